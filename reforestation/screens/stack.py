"""The screens that are open. The top one gets the input."""

from collections.abc import Callable

from reforestation.scene.map.flight import Flight
from reforestation.screens.base import Screen


class ScreenStack:
    def __init__(self) -> None:
        self.screens: list[Screen] = []
        self.running = True
        self.flight: Flight | None = None  # from the screen before, to the bottom one

    def push(self, screen: Screen) -> None:
        for part in self.screens[-1].parts if self.screens else ():
            part.interrupt()
        self.screens.append(screen)

    def pop(self) -> None:
        closed = self.screens.pop()
        for part in closed.parts:
            part.close()
        closed.parts = ()  # they refer back to it, and would keep its scene in memory
        for part in self.screens[-1].parts if self.screens else ():
            part.resume()

    def clear(self) -> None:
        while self.screens:
            self.pop()

    def finish_input(self) -> None:
        for part in self.screens[-1].parts if self.screens else ():
            part.finish_input()

    def leave(self, then: Callable[[], object]) -> None:
        """Do something that closes every screen, once the bottom one agrees."""
        self.finish_input()
        if self.screens:
            self.screens[0].ask_to_leave(then)
        else:
            then()

    def quit(self) -> None:
        self.leave(lambda: setattr(self, "running", False))
