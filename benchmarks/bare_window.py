"""The yardstick for start-up and memory: import the five packages, open a window, clear, swap."""

import sys
from importlib import import_module

import glfw
import moderngl

for package in "numpy", "pyglm.glm", "pywavefront":
    import_module(package)


class Loader:
    load_opengl_function = staticmethod(lambda name: glfw.get_proc_address(name) or 0)


glfw.init()
glfw.window_hint(glfw.CONTEXT_VERSION_MAJOR, 3)
glfw.window_hint(glfw.CONTEXT_VERSION_MINOR, 3)
glfw.window_hint(glfw.OPENGL_PROFILE, glfw.OPENGL_CORE_PROFILE)
window = glfw.create_window(1280, 720, "Bare", None, None)
glfw.make_context_current(window)
moderngl.init_context(Loader())
moderngl.get_context().clear(0.5, 0.7, 0.8)
glfw.swap_buffers(window)
print("ready", file=sys.stderr, flush=True)
while True:
    glfw.wait_events_timeout(1)
