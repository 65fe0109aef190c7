import dataclasses

import pytest

from reforestation import ReforestationError
from reforestation.resources import models
from reforestation.resources.asset_notices import take_notices
from reforestation.resources.manifest import manifest, read_manifest
from reforestation.resources.models import mesh


@pytest.fixture
def replace_deer(write, tmp_path, monkeypatch):
    def replace(text):
        monkeypatch.setattr(models, "MODELS", tmp_path / "models")
        monkeypatch.setattr("reforestation.resources.asset_notices.ASSETS", tmp_path)
        mesh.cache_clear()
        if text is not None:
            write("models" / manifest().models["deer"].file, text)

    yield replace
    mesh.cache_clear()


@pytest.mark.parametrize(
    ("text", "fault"),
    [(None, "cannot be read"), ("v 0 0 0\nf 1 2 3", "line 2"), ("\0\1", "the model has no faces")],
)
def test_a_broken_model_is_empty_and_is_reported_once(replace_deer, text, fault):
    replace_deer(text)
    assert mesh("deer").vertices.shape == (0, 11)
    (notice,) = take_notices()
    assert notice.startswith(f"{'models' / manifest().models['deer'].file}: {fault}")
    assert mesh("deer").triangles.shape == (0, 3, 3)
    assert not take_notices()


def test_the_game_wakes_to_show_a_fault_found_while_drawing(replace_deer, drive):
    game = drive()
    game.wait()
    assert game.app.wake_in > 0
    replace_deer("v 0 0 0\nf 1 2 3")
    mesh("deer")
    assert game.app.wake_in == 0
    game.app.update(0)
    assert "deer.obj: line 2" in game.words
    assert game.app.wake_in > 0


@pytest.mark.parametrize(
    ("corners", "room", "warning"),
    [
        ("0 0 0, 148 0 0, 0 1 0", 1.6, "148 tiles wide and 1 tall, and 1.6 is the most"),
        ("0 0 0, 0 0 -8, 0 1 0", 1.6, "8 tiles wide and 1 tall"),
        ("0 0 0, 1 0 0, 0 4 0", 1.6, "4 tall, and 1.6 is the most that fits. Scale it by 0.4."),
        ("0 0 0, 1 0 0, 0 1 0", 0.5, "0.5 is the most"),
        ("-31 0 0, -30 0 0, -30 1 0", 1.6, "30 tiles from its origin"),
        ("0 0 0, 1.7 0 0, 0 1.7 0", 1.6, ""),
        ("0 0 0, 1 0 0, 0 4 0", 4, ""),
    ],
)
def test_a_model_far_outside_its_room_loads_with_a_warning(
    replace_deer, monkeypatch, corners, room, warning
):
    listed = manifest().models
    monkeypatch.setitem(listed, "deer", dataclasses.replace(listed["deer"], room=room))
    replace_deer("".join(f"v {corner}\n" for corner in corners.split(",")) + "f 1 2 3")
    assert len(mesh("deer").triangles) == 1
    assert [warning in notice for notice in take_notices()] == ([True] if warning else [])


@pytest.mark.parametrize("room", ['"wide"', "0"])
def test_room_must_be_a_size(write, room):
    with pytest.raises(ReforestationError, match="room = "):
        read_manifest(write("manifest.toml", f"[models.animals]\ndeer = {{ room = {room} }}"))
