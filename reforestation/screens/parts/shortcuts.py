"""A screen's own actions."""

from collections.abc import Callable, Mapping

from reforestation.input.actions import Action
from reforestation.input.events import Press
from reforestation.screens.base import Part

ActionTable = Mapping[Action, Callable[[], object]]


class Shortcuts(Part):
    """A held key does those in `once` only when it goes down."""

    def __init__(self, once: ActionTable, repeating: ActionTable | None = None) -> None:
        self._repeating = repeating or {}
        self._all = {**once, **self._repeating}

    def press(self, press: Press, action: Action | None) -> bool:
        acts = self._repeating if press.repeat else self._all
        if act := action and acts.get(action):
            act()
        return bool(act)
