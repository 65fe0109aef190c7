import pytest

from reforestation.resources import models
from reforestation.resources.manifest import manifest
from reforestation.resources.models import mesh, take_notices


@pytest.fixture
def replace_deer(write, tmp_path, monkeypatch):
    def replace(text):
        monkeypatch.setattr(models, "MODELS", tmp_path)
        mesh.cache_clear()
        if text is not None:
            write(manifest().models["deer"].file, text)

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
    assert f"deer.obj: {fault}" in notice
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
