"""Opens the window while the rest of the game loads, as each takes about as long."""

import contextlib
import gc
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, TypeVar

from reforestation.host.placement import WindowPlace

if TYPE_CHECKING:
    from reforestation.host.window import Window

T = TypeVar("T")


@contextlib.contextmanager
def window_while_loading(
    load: Callable[[], T], title: str, placement: WindowPlace
) -> Iterator[tuple["Window", T]]:
    """`load` runs in another thread, since a window must be made in the main one."""
    with contextlib.ExitStack() as stack:
        with _without_collecting(), ThreadPoolExecutor(1) as other_thread:
            loading = other_thread.submit(load)
            from reforestation.host.window import Window

            window = stack.enter_context(contextlib.closing(Window(title, placement)))
        yield window, loading.result()


@contextlib.contextmanager
def _without_collecting() -> Iterator[None]:
    """Importing makes no garbage, and what it does make need never be searched for any."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
