"""In every language, all that is shown is whole, has its glyphs, and is clear of the rest."""

import pytest

from reforestation import Level, Status
from reforestation.input.events import Motion, Resize
from reforestation.language import _
from reforestation.playthrough.lessons import LESSONS
from reforestation.playthrough.level_set import LevelSet
from reforestation.playthrough.ways.campaign import open_entry
from reforestation.playthrough.ways.way import Way
from reforestation.resources.catalogues import languages, set_language
from reforestation.resources.fonts import can_draw
from reforestation.scene.board_scene import BoardScene
from reforestation.ui.hud import Aside, Hud, arrange
from reforestation.ui.page import Page
from tests.cases import cases
from tests.driver import Driver, texts_of
from tests.every_screen import SCREENS
from tests.layout_checks import check_board_is_clear, check_widgets, is_cut_short, overlap, pages_of
from tests.sweeps import amount, sample

WINDOW = 1280, 720
SIZES = 100, 200


# German has the longest words, and Japanese the widest letters.
@pytest.fixture(params=amount(languages()[1:], ("de", "ja")))
def code(request):
    set_language(request.param)
    return request.param


def sized(driver):
    for size in SIZES:
        driver.app.preferences.change(interface_size=size, reduced_motion=True)
        driver.send(Resize(WINDOW, WINDOW))
        yield size


def unspaced(text):
    return "".join(text.split())


def cut_short(widgets):
    return {text for widget in widgets for text in texts_of(widget) if is_cut_short(text)}


def test_every_screen_fits(code, tmp_path):
    cut = {}
    for name, go in sample(SCREENS.items(), 12, code == "ja"):
        go(driver := Driver(tmp_path / name))
        for size in sized(driver):
            if type(driver.screen.scene) is BoardScene:  # a land is larger than the window
                check_board_is_clear(driver)
            for _page in pages_of(driver):
                check_widgets(driver, may_shorten=True)
                assert can_draw(driver.words, code), name
                if message := driver.widget("message"):
                    names = [w.rect for w in driver.widgets if w.id.startswith("region ")]
                    assert not any(overlap(message.rect, rect) for rect in names), (name, size)
                # A name on the map is shortened to the room between islands, in English too.
                fixed = [widget for widget in driver.widgets if not widget.floating]
                cut |= dict.fromkeys(cut_short(fixed), (name, size))
    assert not cut, cut


@pytest.mark.parametrize(
    "name", ["every mechanic at once", "editor", "solutions", "map", "many wants"]
)
def test_every_tip_fits(code, drive, name):
    SCREENS[name](driver := drive())
    for _size in sized(driver):
        tips = {widget.id: widget.tip for widget in driver.widgets if widget.tip}
        assert tips
        for id, (heading, _body) in tips.items():
            driver.point(id)
            driver.wait(2, 1)
            if name in ("editor", "solutions") and not driver.widget("tip"):
                assert driver.widget("message")  # its verdict keeps the only room that there is
            else:
                assert unspaced(heading) in unspaced(driver.words), id
            check_widgets(driver)
        driver.send(Motion(None))


def hud(**words):
    return Hud("", "", "", "", [], [], 5, [])._replace(**words)


def test_every_name_and_caption_of_ours_fits(code, drive):
    driver, cut = drive(), set()
    base = driver.screen.way
    for size in sized(driver):
        for level_set in (campaign := LevelSet()), campaign.other_sets[0]:
            for entry in level_set.entries:
                # One board serves for all, as making an island is slow and words do not need it.
                driver.screen.way = open_entry(entry)
                driver.send(Motion(None))
                cut |= {(text, size) for text in cut_short(driver.widgets)}
        driver.screen.way = base
    assert not cut, cut


def test_every_lesson_is_shown_with_its_sentence(code, drive):
    driver = drive()
    tools = driver.screen._left_tools(with_plan=False)
    page = Page.for_window(WINDOW)
    for lesson in LESSONS:
        aside = Aside(_(lesson.name), _(lesson.rule), lambda rect: ())
        widgets = arrange(page, hud(aside=aside, left_tools=tools), 1)[0]
        shown = "".join(texts_of(next(widget for widget in widgets if widget.id == "aside")))
        assert shown.replace(" ", "") == (aside.heading + aside.words).replace(" ", "")


def test_every_credit_fits(code, drive):
    SCREENS["credits"](driver := drive())
    headings = set()
    while driver.widget("Skip"):
        for size in SIZES:
            driver.app.preferences.change(interface_size=size)
            driver.send(Resize(WINDOW, WINDOW))
            check_widgets(driver)
        headings.add(texts_of(driver.widgets[0])[0])
        driver.app.update(2)
    assert len(headings) == 6


def test_hints_and_the_idea_on_winning_are_shown_whole_and_clear_of_the_board(code, drive):
    driver = drive()
    wordiest = max(LevelSet().entries, key=lambda entry: len(open_entry(entry).words.idea))
    for way in open_entry(wordiest), Way(Level(**cases("twists")[12]["level"])):
        driver.app.routes.play(way)
        while driver.state.status is Status.PLAYING:
            driver.keys("h")
            driver.finish_jobs()
            clue = driver.screen._hints.clue
            for _size in sized(driver):
                assert clue.text and unspaced(clue.text) in unspaced(driver.words)
                check_widgets(driver)
                check_board_is_clear(driver)
            if clue.plays:
                driver.keys("enter")
        for _size in sized(driver):
            assert unspaced(driver.screen._hints.hinting.last_idea) in unspaced(driver.words)
