"""All that a screen, a part or a menu may use."""

from dataclasses import dataclass

from reforestation.playthrough.player import Player
from reforestation.playthrough.ways.way import Routes
from reforestation.screens.machine import Machine
from reforestation.screens.parts.menu import Menus
from reforestation.screens.services import Inputs, Notices, Preferences
from reforestation.screens.stack import ScreenStack


@dataclass(frozen=True)
class Context:
    machine: Machine
    player: Player
    preferences: Preferences
    inputs: Inputs
    notices: Notices
    stack: ScreenStack
    menus: Menus
    routes: Routes
