"""Moving the camera and the sun, and saving pictures, in the window."""

from dataclasses import replace

from PIL import Image

from reforestation.playthrough.expeditions.offers import first_trip
from tests.lands import FIRST_WIN
from tests.levels import NURSE


def world(driver):
    return driver.app.frame().world


def saved(driver):
    while driver.widget("progress"):
        driver.wait(0.1, 1)
    return sorted(path.name for path in driver.folders.pictures.iterdir())


def test_a_drag_in_the_sky_moves_the_sun_and_one_in_the_sea_the_camera(drive):
    driver = drive(NURSE)
    playing = world(driver)
    driver.keys("escape")
    driver.choose("Postcard")
    driver.wait()
    before = world(driver)
    driver.drag((600, 200), (640, 100), (700, 60))
    assert world(driver).light.sun_seen[2] > before.light.sun_seen[2]
    assert (world(driver).view_projection == before.view_projection).all()
    light = world(driver).light
    driver.drag((600, 500), (700, 500), (800, 520))
    assert world(driver).light == light
    assert (world(driver).view_projection != before.view_projection).any()
    driver.keys("escape")
    assert world(driver).light == playing.light
    assert (world(driver).view_projection == playing.view_projection).all()


def test_the_sun_can_be_set_until_it_is_night(drive):
    driver = drive(NURSE)
    driver.keys("f2" + " down" * 20)
    driver.wait()
    assert world(driver).light.night == 1 and world(driver).light.towards_sun[2] > 0


def test_a_postcard_is_the_view_with_no_interface_and_replaces_no_file(drive):
    driver = drive(replace(NURSE, name="../Nurse: tree"))
    driver.win()
    driver.click("Postcard")
    driver.keys("up q")
    driver.wait()
    for _ in range(2):
        driver.click("Save postcard")
        names = saved(driver)
    assert names == ["nurse-tree-2.png", "nurse-tree.png"]
    assert "nurse-tree-2.png" in driver.app.notices.text
    frame = driver.machine.captured[-1]
    assert frame.size == (1920, 1080) and not frame.quads
    assert frame.world.light == world(driver).light
    assert driver.screen.scene.viewpoint.size == (1280, 720)


def test_a_moving_picture_runs_from_the_bare_board_to_the_postcard(drive):
    driver = drive(NURSE)
    driver.keys("f2")
    assert not driver.widget("film").on_press
    driver.keys("escape")
    driver.win()
    driver.keys("f2")
    driver.click("film")
    (name,) = saved(driver)
    first, *_, last = driver.machine.captured
    assert (first.world.scenic, last.world.scenic) == (0, 1)
    assert Image.open(driver.folders.pictures / name).n_frames > 40


def test_an_expedition_has_its_pictures_too(drive):
    driver = drive()
    driver.set_out(first_trip(), FIRST_WIN[:3])
    view = world(driver).view_projection
    driver.keys("f2 y")
    assert saved(driver)[0].endswith(".webp") and driver.machine.captured[0].mist
    driver.keys("escape")
    assert (world(driver).view_projection == view).all()


def test_a_folder_that_cannot_be_written_is_a_notice(drive):
    driver = drive(NURSE)
    driver.folders.pictures.write_text("in the way")
    driver.keys("f2 enter")
    driver.wait()
    assert "cannot be written" in driver.words and driver.folders.pictures.read_text()
