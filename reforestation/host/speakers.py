"""The sound device. It opens on a thread of its own, and without one the game is just silent."""

import contextlib
import ctypes
import sys
import threading
import wave
from collections.abc import Generator, Sequence
from typing import Any

from reforestation.host.mixer import RATE, Mixer, sound

# JACK is left out: it prints its complaints, and the systems that have it also offer one of these.
_BACKENDS = "WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO"
_BAD_FILE = OSError, EOFError, ValueError, wave.Error
# ALSA prints to standard error unless it has a handler, which must then stay alive.
_ALSA_SILENCER = ctypes.CFUNCTYPE(None)(lambda: None)


class Speakers:
    def __init__(self, backends: Sequence[str] = _BACKENDS) -> None:
        self.mixer = Mixer()
        self.device: Any = None
        self._backends = backends
        self._changed = threading.Event()
        self._closing = False
        self._thread: threading.Thread | None = None

    def set_volumes(self, effects: float, ambience: float) -> None:
        """From 0 to 1. While both are 0 the device is closed, and costs nothing."""
        if (effects, ambience) == (self.mixer.effects, self.mixer.ambience):
            return
        self.mixer.effects, self.mixer.ambience = effects, ambience
        self._changed.set()
        if self._thread is None:
            self._thread = threading.Thread(target=self._tend_device, daemon=True)
            self._thread.start()

    def play(self, name: str, delay: float = 0.0) -> None:
        if self.device:
            with contextlib.suppress(*_BAD_FILE):
                self.mixer.play(name, delay)

    def close(self) -> None:
        self._closing = True
        self.mixer.effects = self.mixer.ambience = 0.0
        self._changed.set()
        if self._thread:
            self._thread.join(1.0)

    def _tend_device(self) -> None:
        while self.device or not self._closing:
            self._changed.wait()
            self._changed.clear()
            wanted = self.mixer.effects or self.mixer.ambience
            if wanted and not self.device:
                self.device = self._open()
            elif self.device and not wanted:
                self._changed.wait(0.1)  # lets the fade to silence play
                device, self.device = self.device, None
                device.close()

    def _open(self) -> Any:
        if sys.platform == "linux":
            with contextlib.suppress(OSError, AttributeError):
                ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_ALSA_SILENCER)
        try:
            import miniaudio  # it is compiled, and the game is playable if it will not load
        except (ImportError, OSError):
            return None
        try:
            sound("ambience")
            device = miniaudio.PlaybackDevice(
                miniaudio.SampleFormat.FLOAT32,
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=30,
                backends=[miniaudio.Backend[name] for name in self._backends],
                app_name="Reforestation",
            )
            stream = self._stream()
            next(stream)
            device.start(stream)
        except (miniaudio.MiniaudioError, *_BAD_FILE):
            return None
        return device

    def _stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield self.mixer.mix(frames).tobytes()
