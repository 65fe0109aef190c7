import tempfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given

from reforestation.resources.models import MODELS, read_mesh
from reforestation.resources.obj_text import ModelError
from reforestation.resources.themes import themes
from tests.mutation import mutated
from tools.models.__main__ import write_models

# A concave L on the ground, then a triangle in another face format, as Blender might write them.
BLENDER = """\ufeff# Blender
mtllib my tree.mtl
o Tree
v 2 0 0
v 2 0 -1
v 1 0 -1
v 1 0 -2
v 0 0 -2
v 0 0 0
v 0 3 0
vn 0 1 0
vt 0 0
s off
g group
usemtl Tint Leaf.001
f 1/1/1 2/1/1 3/1/1 4/1/1 5/1/1 6/1/1
f -2 -7 -1
"""
LIBRARY = "newmtl Tint Leaf.001\nKd 0.1 0.8 0.2\nPr 0.5\nmap_Kd missing.png\n"


def test_a_blender_export_reads_rightly_and_quietly(write, caplog):
    write("my tree.mtl", LIBRARY)
    mesh = read_mesh(write("tree.obj", BLENDER))
    a, b, c = mesh.triangles[:4].transpose(1, 0, 2)
    areas = np.cross(b - a, c - a)[:, 2] / 2
    assert (areas >= 0).all() and areas.sum() == 3
    assert mesh.vertices[:, 2].max() == 3
    assert np.allclose(np.linalg.norm(mesh.vertices[:, 3:6], axis=1), 1)
    assert mesh.vertices[:, 9].all()
    assert not caplog.records


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (BLENDER, "", "tree.obj: the model has no faces"),
        ("v 2 0 0", "v nan 0 0", "tree.obj: line 4: a number is not finite"),
        ("2/1/1", "2/1/9", 'tree.obj: line 16: the face uses normal "9"'),
        ("f -2 -7 -1", "f 1 2 99", 'tree.obj: line 17: the face uses vertex "99"'),
        ("usemtl Tint", "usemtl No", "tree.obj: line 15: the material"),
        ("my tree.mtl", "gone.mtl", "gone.mtl: cannot be read"),
    ],
    ids=range(6),
)
def test_a_broken_model_is_reported_by_name(write, old, new, fault):
    write("my tree.mtl", LIBRARY)
    with pytest.raises(ModelError, match=fault):
        read_mesh(write("tree.obj", BLENDER.replace(old, new)))


@given(mutated(BLENDER), mutated(LIBRARY))
def test_any_bytes_give_a_sound_mesh_or_our_error(model, library):
    with tempfile.TemporaryDirectory() as name:
        for files in (model, LIBRARY.encode()), (BLENDER.encode(), library):
            for file, data in zip(("a.obj", "my tree.mtl"), files, strict=True):
                (Path(name) / file).write_bytes(data)
            try:
                assert np.isfinite(read_mesh(Path(name) / "a.obj").vertices).all()
            except ModelError as error:
                assert name in str(error)


def test_the_committed_models_are_what_the_tool_makes(tmp_path):
    write_models(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in MODELS.iterdir()}
    for path in tmp_path.glob("*.obj"):
        assert np.allclose(
            read_mesh(path).vertices, read_mesh(MODELS / path.name).vertices, atol=0.02
        )


def test_nine_themes_differ_and_name_real_trees():
    assert len({(theme.sky, theme.sun, theme.trees) for theme in themes()}) == 9
    assert all((MODELS / f"{name}.obj").exists() for theme in themes() for name, _ in theme.trees)
