"""A way to reach each screen, from the first level."""

from reforestation.input.events import Resize
from reforestation.playthrough.expeditions.offers import first_trip
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.progress import take_new_milestones
from reforestation.playthrough.ways.campaign import open_entry
from reforestation.playthrough.ways.daily import Daily
from reforestation.playthrough.ways.way import Way
from reforestation.reasons.levels import Requirement
from reforestation.rules.land import Difficulty
from reforestation.rules.run_moves import Lift, Trade
from reforestation.solver.mechanics import Mechanic
from reforestation.storage.own_levels import add_level
from reforestation.storage.own_packs import add_to_pack, new_pack
from reforestation.storage.saves import Mark
from tests.authoring.test_rivals import BEATEN
from tests.cases import cases, level_of
from tests.inputs import INPUTS
from tests.lands import FIRST_WIN, stock_run
from tests.levels import NURSE, TWO_WAYS, VALLEY, level, made_of, moves

NINE = level("....../....../......", "flrbflrbf", name="Nine")
MANY = level("/".join(["." * 12] * 3), "flrb" * 8, name="Many")

TWIST = level_of(cases("twists")[1])


def through(*keys):
    def go(driver):
        driver.keys("escape")
        for key in keys:
            driver.choose(key)

    return go


def playing(puzzle, *clicks):
    def go(driver):
        driver.app.routes.play(Way(puzzle))
        driver.send(Resize((1280, 720), (1280, 720)))
        driver.click(*clicks)
        driver.screen.scene.finish()

    return go


def editing(keys="", *choices):
    def go(driver):
        driver.app.routes.edit(add_level(driver.folders, NURSE))
        driver.finish_jobs()
        driver.keys(keys)
        for key in choices:
            driver.choose(key)

    return go


def my_levels(*then):
    def go(driver):
        path = add_level(driver.folders, NURSE)
        path.with_name("bad.json").write_text("{")
        through("My levels", *(f"level {path}" if key == "it" else key for key in then))(driver)

    return go


def own_pack(*then):
    def go(driver):
        folder = new_pack(driver.folders, "Many")
        for puzzle in NURSE, VALLEY:
            add_to_pack(folder, puzzle)
        add_level(driver.folders, NURSE)
        through("My levels", f"pack {folder}", *then)(driver)

    return go


def then_waiting(go):
    def waiting(driver):
        go(driver)
        driver.finish_jobs()

    return waiting


def advised(puzzle, keys=""):
    def go(driver):
        driver.app.routes.edit(add_level(driver.folders, puzzle))
        driver.finish_jobs()
        driver.finish_jobs()
        driver.keys(keys)

    return go


def searching(keys="", *results):
    def go(driver):
        advised(TWIST, "u")(driver)
        for made in results:
            driver.machine.jobs[-2].report(made)
        driver.wait(0.2, 2)
        driver.keys(keys)

    return go


def hinted(driver):
    playing(NURSE)(driver)
    driver.keys("down p h")
    driver.finish_jobs()
    driver.keys("h h")


def planned(keys=""):
    def go(driver):
        playing(VALLEY)(driver)
        driver.screen.attempt.replace_plan(moves("l:e2 f:a4 r:c5 b:b2 f:a1"))
        driver.keys(f"f1 {keys}")

    return go


def daily_result(driver):
    driver.app.preferences.change(clock=True)
    driver.app.routes.play(Daily.on(driver.machine.date, driver.app.saves))
    for _ in range(24):
        driver.screen.play(driver.screen.way.level.solution[0])
        driver.keys("z")
    driver.win()
    driver.keys("enter")


def as_a_newcomer(go):
    def forgetting(driver):
        driver.app.saves.journal.forget()
        go(driver)

    return forgetting


def lesson(number):
    def go(driver):
        level_set = LevelSet()
        driver.app.routes.play(open_entry(level_set.entries[number - 1]))

    return as_a_newcomer(go)


def daily_won(driver):
    through("Daily", "today")(driver)
    driver.win()
    driver.keys("enter enter")


def endless_awaited(driver):
    driver.app.preferences.change(endless_without=tuple(Mechanic))
    through("Endless", "Fiendish")(driver)


def tide_out(keys):
    """A returning player, with seven routes solved up to their low tides."""

    def go(driver):
        level_set, saves = LevelSet(), driver.app.saves
        saves.journal.add("returned")
        for entry in (entry for chapter in level_set.chapters[:7] for entry in chapter.route[:-1]):
            saves.award(entry.key, Mark.SOLVED)
        take_new_milestones(level_set, driver.player)
        driver.app.routes.sea_map(level_set, level_set.chapters[6].low_tide)
        driver.keys(keys)

    return go


def on_the_map(keys="", *choices):
    def go(driver):
        driver.win()
        driver.keys(f"m {keys}")
        for key in choices:
            driver.choose(key)

    return go


def ending(keys):
    def go(driver):
        level_set = LevelSet()
        driver.app.routes.play(open_entry(level_set.chapters[-1].low_tide))
        driver.win()
        driver.keys(keys)

    return go


def postcard_saved(driver):
    driver.win()
    driver.keys("f2 enter")
    driver.wait(1, 4)
    driver.keys("down")


def with_gaps(driver):
    path = add_level(driver.folders, NURSE)
    path.write_bytes((INPUTS / "refused/gaps-in-rows.json").read_bytes())
    driver.app.routes.edit(path)


def newer_pack(driver):
    for name in "woods.zip", "woods-v2.zip":
        driver.open(str(INPUTS / "zips" / name))
        through("Keep this pack")(driver)


def expeditions(*then):
    def go(driver):
        driver.app.preferences.change(open_all_levels=True)
        through("Expeditions", *then)(driver)

    return go


def running(count, keys="", *choices, first=False):
    """So many moves into a run that goes on to win."""

    def go(driver):
        trip, moves = (first_trip(), FIRST_WIN) if first else stock_run()
        driver.set_out(trip, moves[:count])
        driver.keys(keys)
        for key in choices:
            driver.choose(key)

    return go


def with_many_wants(driver):
    """Nothing but trades and lifts, so that few animals come."""
    driver.set_out(stock_run(difficulty=Difficulty.CALM)[0])
    log = driver.screen.log
    while len(log.expedition.frontier(log.state)) > 1 or len(log.moves) < 20:
        liftable = log.expedition.liftable(log.state)
        driver.screen.make(Lift(liftable[0]) if liftable else Trade(log.state.hand[0]))
    driver.wait(20, 4)
    driver.keys("n")


def after_runs(*then):
    def go(driver):
        running(-1, "n x")(driver)
        running(3)(driver)
        expeditions(*then)(driver)

    return go


def making_a_land(driver):
    expeditions("seed")(driver)
    driver.type("moss")
    driver.keys("enter")
    driver.choose("go")


SCREENS = {
    "first level": lambda driver: None,
    "first lesson": lesson(1),
    "fifth lesson": lesson(5),
    "every mechanic at once": as_a_newcomer(playing(VALLEY)),
    "one card": playing(level("./././././L", "f")),
    "heights": playing(VALLEY),
    "nine cards": playing(NINE),
    "32 cards": playing(MANY),
    "won": playing(NURSE, "b2", "b2"),
    "postcard": through("Postcard"),
    "postcard saved": postcard_saved,
    "lost": playing(NURSE, "a1", "a2"),
    "pause": through(),
    "title": lambda driver: driver.app.routes.title(),
    "map": on_the_map(),
    "mist": on_the_map("tab"),
    "tide out": tide_out(""),
    "low tide": tide_out("enter"),
    "list with news": tide_out("v"),
    "whole map": on_the_map("home"),
    "map menu": on_the_map("escape"),
    "list": on_the_map("v"),
    "locked chapter": on_the_map("v", "chapter"),
    "daily": through("Daily"),
    "daily won": daily_won,
    "endless": through("Endless"),
    "endless awaited": endless_awaited,
    "expeditions locked": through("Expeditions"),
    "expeditions": expeditions(),
    "expeditions later": after_runs(),
    "kinds of land": expeditions("biome"),
    "field guide": after_runs("guide"),
    "records": after_runs("past"),
    "making a land": making_a_land,
    "first expedition": running(0, first=True),
    "mist to lift": running(1, first=True),
    "run lost": running(0, "c", first=True),
    "run": running(0, "down"),
    "mist pointed at": running(0, "n"),
    "many wants": with_many_wants,
    "run's menu": running(2, "escape"),
    "how to play": running(0, "h"),
    "ending a run": running(2, "r"),
    "finale": running(-1, "n", first=True),
    "results": running(-1, "n x"),
    "run over": running(-1, "n x escape", first=True),
    "looking back": running(-1, "n x", "replay", first=True),
    "first edition": on_the_map("v", "set first-edition"),
    "first edition's map": on_the_map("escape", "set first-edition"),
    "hint": hinted,
    "plan": planned(),
    "plan list": planned("shift+p"),
    "daily result": daily_result,
    "rules": through("Rules"),
    "settings": through("Settings"),
    "languages": through("Settings", "language"),
    "reset": through("Settings", "Reset progress"),
    "controls": through("Settings", "Controls"),
    "listening": through("Settings", "Controls", "undo gamepad"),
    "my levels": my_levels(),
    "one of my levels": my_levels("it"),
    "rename": my_levels("it", "Rename"),
    "credits": ending("enter"),
    "ending": ending("enter enter"),
    "editor": editing(),
    "editor menu": editing("escape"),
    "gaps": with_gaps,
    "test play": editing("t"),
    "solutions": editing("h"),
    "no solution": advised(level("...../.....", "fl", name="Nine")),
    "best attempt": advised(level("...../.....", "fl", name="Nine"), "h enter enter"),
    "edits": then_waiting(advised(TWO_WAYS, "h r")),
    "rivals": advised(BEATEN, "h tab"),
    "edits together": then_waiting(advised(BEATEN, "h r")),
    "intended line": advised(BEATEN, "p"),
    "report": editing("escape", "report"),
    "save as": editing("ctrl+shift+s"),
    "searching": searching(),
    "search options": searching("u"),
    "found": searching("", made_of(TWIST)),
    "near miss": searching("r", made_of(TWIST, Requirement.HOVERER, Requirement.REASONED)),
    "pack": then_waiting(own_pack()),
    "newer pack": newer_pack,
    "adding levels": own_pack("add"),
    "exporting": own_pack("export"),
    "exported": then_waiting(own_pack("export")),
}
