"""The Windows desktop, worked with those of xdotool's words that the tests use."""

import ctypes
import time
from ctypes import byref, c_void_p, create_unicode_buffer, wintypes

KEYS = {
    "Return": 0x0D, "Escape": 0x1B, "End": 0x23, "Home": 0x24, "Left": 0x25, "F11": 0x7A,
    "shift": 0x10, "ctrl": 0x11, "alt": 0x12,
}  # fmt: skip
EXTENDED, KEY_UP = 1, 2
LEFT_DOWN, LEFT_UP, WHEEL, SIDEWAYS_WHEEL = 0x2, 0x4, 0x800, 0x1000
NOTCHES = {"4": (WHEEL, 120), "6": (SIDEWAYS_WHEEL, -120)}
MAXIMISE, MINIMISE, RESTORE = 3, 6, 9
KEEP_SIZE, KEEP_PLACE, KEEP_ORDER = 1, 2, 4
CLOSE, TEXT = 0x10, 13
user, kernel = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
user.GetClipboardData.restype = kernel.GlobalAlloc.restype = kernel.GlobalLock.restype = c_void_p
user.SetProcessDPIAware()


def windows_called(title):
    found, window = [], 0
    while window := user.FindWindowExW(None, window, None, title):
        found += [str(window)] * bool(user.IsWindowVisible(window))
    return found


def read_clipboard():
    if not user.OpenClipboard(None):
        return ""
    data = c_void_p(user.GetClipboardData(TEXT))
    text = ctypes.wstring_at(kernel.GlobalLock(data)) if data else ""
    kernel.GlobalUnlock(data)
    user.CloseClipboard()
    return text


def write_clipboard(text):
    letters = create_unicode_buffer(text)
    data = c_void_p(kernel.GlobalAlloc(2, ctypes.sizeof(letters)))
    ctypes.memmove(kernel.GlobalLock(data), letters, ctypes.sizeof(letters))
    kernel.GlobalUnlock(data)
    assert user.OpenClipboard(None) and user.EmptyClipboard() and user.SetClipboardData(TEXT, data)
    user.CloseClipboard()


class Hands:
    """Each method is named after a command of xdotool, and gives what that prints."""

    def __init__(self, window):
        self.window = int(window)

    def do(self, words):
        commands = []
        for word in words.split():
            if word.isalpha() and word != "do" and hasattr(Hands, word):
                commands.append([word])
            elif word not in ("--window", "--sync", "WINDOW"):
                commands[-1].append(word)
        printed = ""
        for name, *arguments in commands:
            printed += getattr(self, name)(*arguments) or ""
            time.sleep(0.03)
        return printed

    def _corner_and_size(self):
        corner, inside = wintypes.POINT(), wintypes.RECT()
        user.ClientToScreen(self.window, byref(corner))
        user.GetClientRect(self.window, byref(inside))
        return corner.x, corner.y, inside.right, inside.bottom

    def _key(self, name, flags):
        code = KEYS.get(name) or ord(name.upper())
        user.keybd_event(
            code, user.MapVirtualKeyW(code, 0), flags | EXTENDED * (0x23 <= code <= 0x28), 0
        )

    def keydown(self, name):
        self._key(name, 0)

    def keyup(self, name):
        self._key(name, KEY_UP)

    def key(self, names):
        for name in names.split("+"):
            self.keydown(name)
        time.sleep(0.15)  # GLFW asks whether Ctrl is down when it reads the key, which is later
        for name in reversed(names.split("+")):
            self.keyup(name)

    type = key

    def mousemove(self, x, y):
        left, top, *_ = self._corner_and_size()
        user.SetCursorPos(left + int(x), top + int(y))
        user.mouse_event(1, 0, 0, 0, 0)

    def mousedown(self, button):
        user.mouse_event(LEFT_DOWN, 0, 0, 0, 0)

    def mouseup(self, button):
        user.mouse_event(LEFT_UP, 0, 0, 0, 0)

    def click(self, *options):
        if options[-1] in NOTCHES:
            wheel, amount = NOTCHES[options[-1]]
            user.mouse_event(wheel, 0, 0, amount, 0)
            return
        for _ in range(int(options[1]) if "--repeat" in options else 1):
            self.mousedown(1)
            self.mouseup(1)

    def getmouselocation(self):
        user.GetCursorPos(byref(at := wintypes.POINT()))
        return f"x:{at.x} y:{at.y}"

    def getactivewindow(self):
        return str(user.GetForegroundWindow())

    def getwindowgeometry(self):
        return "{2}x{3}".format(*self._corner_and_size())

    def windowactivate(self):
        if user.IsIconic(self.window):
            self.windowrestore()
        user.SetForegroundWindow(self.window)

    def windowminimize(self):
        user.ShowWindow(self.window, MINIMISE)

    def windowmaximize(self):
        user.ShowWindow(self.window, MAXIMISE)

    def windowrestore(self):
        user.ShowWindow(self.window, RESTORE)

    def windowclose(self):
        user.PostMessageW(self.window, CLOSE, 0, 0)

    def windowmove(self, x, y):
        user.SetWindowPos(self.window, None, int(x), int(y), 0, 0, KEEP_SIZE | KEEP_ORDER)

    def windowsize(self, width, height):
        user.GetWindowRect(self.window, byref(outside := wintypes.RECT()))
        *_, inner_width, inner_height = self._corner_and_size()
        width = int(width) + outside.right - outside.left - inner_width
        height = int(height) + outside.bottom - outside.top - inner_height
        user.SetWindowPos(self.window, None, 0, 0, width, height, KEEP_PLACE | KEEP_ORDER)
