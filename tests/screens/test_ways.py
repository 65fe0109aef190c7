"""What docs/architecture.md promises of ways to play, and of routes."""

import pkgutil
from importlib import import_module

from reforestation.formats.looks import Look
from reforestation.playthrough import ways
from reforestation.playthrough.resuming import WAYS, remember, resume
from reforestation.playthrough.ways.way import Routes, Way
from reforestation.screens.router import Router
from tests.driver import player_in
from tests.levels import NURSE


def test_every_way_that_is_saved_can_resume_under_a_name_of_its_own():
    for module in pkgutil.iter_modules(ways.__path__):
        names = vars(import_module(f"{ways.__name__}.{module.name}")).values()
        for way in (each for each in names if isinstance(each, type) and issubclass(each, Way)):
            assert way is Way or way.is_test or way in WAYS, f"add {way.__name__} to WAYS"
    assert len({way.kind for way in (Way, *WAYS)}) == len(WAYS) + 1


def test_a_level_of_a_way_that_this_release_lacks_still_resumes(home):
    saves = player_in(home).saves
    remember(type("Later", (Way,), {"kind": "later"})(NURSE, look=Look("embers")), saves)
    assert resume(player_in(home)) == Way(NURSE, look=Look("embers"))


def test_the_router_does_nothing_but_open_screens():
    public = {name for name in vars(Router) if not name.startswith("_")}
    assert public == {name for name in vars(Routes) if not name.startswith("_")} | {"title"}
