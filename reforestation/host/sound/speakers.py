"""The sound device, and the thread that opens and feeds it. Until there is one, all is silent."""

import contextlib
import ctypes
import sys
import threading
from collections import deque
from collections.abc import Generator, Sequence
from random import Random
from time import perf_counter
from typing import TYPE_CHECKING, Any

from reforestation.host.sound.mixer import RATE, Mixer, Volumes

if TYPE_CHECKING:
    from reforestation.host.sound.conductor import Conductor

# JACK is left out: it prints its complaints, and the systems that have it also offer one of these.
_BACKENDS = "WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO"
# ALSA prints to standard error unless it has a handler, which must then stay alive.
_ALSA_SILENCER = ctypes.CFUNCTYPE(None)(lambda: None)
_POLL_SECONDS, _RETRY_SECONDS = 0.25, 3.0
_STALL_SECONDS = 2.0  # a wireless device may take over a second to begin


class Speakers:
    """The game's thread only leaves word here, so sound never holds up a frame."""

    def __init__(self, backends: Sequence[str] = _BACKENDS) -> None:
        self.mixer = Mixer()
        self.device: Any = None
        self._backends = backends
        self._biome, self._greenness = "", 0.0
        # A name and when it starts, or None to call off those that still wait.
        self._requests: deque[tuple[str, int] | None] = deque()
        self._conductor: Conductor | None = None
        self._changed = threading.Event()
        self._closing = False
        self._last_heard = 0, 0.0  # the mixer's clock, and when it got there
        self._thread: threading.Thread | None = None

    def set_volumes(self, effects: float, ambience: float, music: float) -> None:
        """Volumes run from 0 to 1. While all are 0 the device is closed, and costs nothing."""
        if (effects, ambience, music) == self.mixer.volumes:
            return
        self.mixer.volumes = Volumes(effects, ambience, music)
        self._changed.set()
        if self._thread is None:
            self._thread = threading.Thread(target=self._tend_device, daemon=True)
            self._thread.start()

    def set_music(self, biome: str, greenness: float) -> None:
        before, self._biome, self._greenness = self._biome, biome, greenness
        if biome != before and self.device:
            self._changed.set()

    def play(self, name: str, delay: float = 0.0) -> None:
        self._request((name, self.mixer.clock + round(delay * RATE)))

    def cancel_waiting(self) -> None:
        self._request(None)

    def close(self) -> None:
        self._closing = True
        self.mixer.volumes = Volumes()
        self._changed.set()
        if self._thread:
            self._thread.join(1.0)

    def _request(self, request: tuple[str, int] | None) -> None:
        if self.device:
            self._requests.append(request)
            self._changed.set()

    def _tend_device(self) -> None:
        while self.device or not self._closing:
            # A device may come at any time, as headphones do.
            away = _RETRY_SECONDS if any(self.mixer.volumes) else None
            self._changed.wait(_POLL_SECONDS if self.device else away)
            self._changed.clear()
            wanted = any(self.mixer.volumes)
            if self.device and (not wanted or self._has_stopped()):
                self._changed.wait(0.1)  # lets the fade to silence play
                device, self.device = self.device, None
                device.close()
            if wanted and not self.device:
                self.device, self._last_heard = self._open(), (self.mixer.clock, perf_counter())
            if self.device and self._conductor:
                self._feed(self._conductor)

    def _has_stopped(self) -> bool:
        """When the system changes device, miniaudio drops the stream and tells nobody."""
        clock, since = self._last_heard
        if self.mixer.clock != clock:
            self._last_heard = self.mixer.clock, perf_counter()
            return False
        return perf_counter() - since > _STALL_SECONDS

    def _feed(self, conductor: "Conductor") -> None:
        conductor.set_biome(self._biome)
        while self._requests:
            if request := self._requests.popleft():
                conductor.set_biome(self._biome)  # it may have changed while the last was made
                conductor.play(*request)
            else:
                self.mixer.cancel_waiting()
        conductor.keep_ahead(self._greenness)

    def _open(self) -> Any:
        if sys.platform == "linux":
            with contextlib.suppress(OSError, AttributeError):
                ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_ALSA_SILENCER)
        try:
            import miniaudio  # it is compiled, and the game is playable if it will not load

            from reforestation.host.sound.conductor import Conductor
        except (ImportError, OSError):
            return None
        try:
            device = miniaudio.PlaybackDevice(
                miniaudio.SampleFormat.FLOAT32,
                nchannels=2,
                sample_rate=RATE,
                buffersize_msec=30,
                backends=[miniaudio.Backend[name] for name in self._backends],
                app_name="Reforestation",
            )
            self._conductor = self._conductor or Conductor(self.mixer, Random())
            stream = self._stream()
            next(stream)
            device.start(stream)
        except miniaudio.MiniaudioError:
            return None
        return device

    def _stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield self.mixer.mix(frames).tobytes()
