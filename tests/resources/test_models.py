import re
import tempfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given

from reforestation import ReforestationError
from reforestation.resources.asset_notices import take_notices
from reforestation.resources.manifest import MODELS, manifest, read_manifest
from reforestation.resources.model_files import ModelError
from reforestation.resources.models import mesh, read_mesh
from reforestation.resources.themes import themes
from tests.inputs import INPUTS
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
usemtl Leaves.001
f 1/1/1 2/1/1 3/1/1 4/1/1 5/1/1 6/1/1
f -2 -7 -1
"""
LIBRARY = "newmtl Old Bark\nnewmtl Leaves.001\nKd 0.1 0.8 0.2\nPr 0.5\nmap_Ks missing.png\n"


def test_a_blender_export_reads_rightly_and_quietly(write, caplog):
    write("my tree.mtl", LIBRARY)
    tree = read_mesh(write("tree.obj", BLENDER))
    a, b, c = tree.triangles[:4].transpose(1, 0, 2)
    areas = np.cross(b - a, c - a)[:, 2] / 2
    assert (areas >= 0).all() and areas.sum() == 3
    assert tree.vertices[:, 2].max() == 3
    assert np.allclose(np.linalg.norm(tree.vertices[:, 3:6], axis=1), 1)
    assert tree.vertices[:, 9].all()
    assert not caplog.records and not take_notices()


@pytest.mark.parametrize("name", ["utf16.obj", "no-normals.obj"])
def test_a_model_in_utf16_or_without_the_normals_that_it_names_is_read(write, name):
    clean = write("clean.obj", b"# \x81\xff\nv -0.4 0 0.4\nv 0.4 0 0.4\nv 0 0.8 0\nf 1 2 3")
    assert (read_mesh(INPUTS / "models" / name).vertices == read_mesh(clean).vertices).all()


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (BLENDER, "", "tree.obj: the model has no faces"),
        ("v 2 0 0", "v nan 0 0", "tree.obj: line 4: a number is not finite"),
        ("2/1/1", "9/1/1", "tree.obj: line 16: the face uses a vertex"),
        ("f -2 -7 -1", "f 1 2 99", "tree.obj: line 17: the face uses a vertex"),
        ("f -2 -7 -1", "f 1 2 -9", "tree.obj: line 17: the face uses a vertex"),
        ("f -2 -7 -1", "f 1 2", "tree.obj: line 17: a face needs from 3"),
        ("v 0 3 0", "v", "tree.obj: line 10: three numbers"),
        ("2/1/1", "2//x", "tree.obj: line 16: the face uses"),
        ("v 0 3 0", "v 0 3", "tree.obj: line 10: three numbers"),
        ("v 2 0 0", "v", "tree.obj: line 4: three numbers"),
        ("v 0 3 0", "v 0 1e30 0", "tree.obj: line 10: a number is not finite"),
        ("f -2 -7 -1", "f 1 2 0", "tree.obj: line 17: the face uses"),
        ("f -2 -7 -1", "f 1 \\\n2 3\nf 1 2 x\nv 0 0 0", "tree.obj: line 19: the face uses"),
    ],
    ids=range(13),
)
def test_a_broken_model_is_reported_by_name(write, old, new, fault):
    write("my tree.mtl", LIBRARY)
    with pytest.raises(ModelError, match=fault):
        read_mesh(write("tree.obj", BLENDER.replace(old, new)))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("f -2 -7 -1", "mtllib my tree.mtl\nf -2 -7 -1"),
        ("f -2 -7 -1", "f 6// 1// 7//"),
        ("1/1/1 2/1/1", "1 2//-1"),
        ("2/1/1", "2/9/1"),
        ("vt 0 0", "vt 0.5"),
        ("v 0 0 0", "v 0 0 0 # the foot"),
        ("v 0 3 0", "v 0 3 0 1"),
        ("vn 0 1 0", "vn nan nan nan"),
        ("f -2 -7 -1", "f -2 \\\n-7 -1 # a note"),
        ("f -2 -7 -1", "f -2 -7 -1\nv 9 9 9\nvn 1 0 0"),
        ("f -2 -7 -1", "v 0 3 0\nf -3 -8 -1"),
        ("\n", " \r\n\t"),
        ("my tree.mtl", "C:\\models\\my  tree.mtl"),
    ],
)
def test_other_ways_of_writing_a_model_give_the_same_mesh(write, old, new):
    write("my tree.mtl", LIBRARY)
    write("my  tree.mtl", LIBRARY)
    usual = read_mesh(write("a.obj", BLENDER)).vertices
    assert np.allclose(read_mesh(write("b.obj", BLENDER.replace(old, new))).vertices, usual)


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
    listed = {model.file for model in manifest().models.values()}
    for folder in tmp_path, MODELS:
        assert {path.relative_to(folder) for path in folder.rglob("*.obj")} == listed
    for name, model in manifest().models.items():
        assert np.allclose(
            read_mesh(tmp_path / model.file).vertices, mesh(name).vertices, atol=0.02
        )


def test_the_manifest_names_only_materials_that_exist():
    libraries = "".join(path.read_text() for path in MODELS.rglob("*.mtl"))
    styles = manifest()
    named = {*styles.tinted, *styles.darker_at_foot, *styles.motions}
    assert named <= set(re.findall("newmtl (.*)", libraries))


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("pours", "poors"), ('"peak_far"', '"peak_fa"'), ("sway =", "swey ="), ("{", "(")],
)
def test_a_slip_in_the_manifest_is_reported(write, right, wrong):
    text = (MODELS / "manifest.toml").read_text().replace(right, wrong, 1)
    word = wrong.strip('" =') if wrong != "(" else "line"
    with pytest.raises(ReforestationError, match=f"manifest.toml: .*{word}"):
        read_manifest(write("manifest.toml", text))


def test_a_name_with_spaces_and_faces_with_no_material_read(write):
    write("my tree.mtl", LIBRARY + "newmtl Red Berry\nKd 1 0 0\n")
    text = BLENDER.replace("g group", "f 1 2 3") + "usemtl Red Berry\nf 1//1 2//1 3//1"
    colours = read_mesh(write("tree.obj", text)).vertices[:, 6:9].astype(float).round(1)
    assert (colours[:3] == 0.8).all() and (colours[-3:] == (1, 0, 0)).all()


def test_each_of_nine_biomes_has_its_own_life_and_light():
    assert len(themes()) == 9
    for key in "geology", "landmark", "animal", "flier", "weather", "deep":
        assert len({getattr(theme, key) for theme in themes()}) == 9, key
    assert len({(theme.sun, theme.ambient) for theme in themes()}) == 9
    species = [{name for name, _ in theme.trees} for theme in themes()]
    assert len(set().union(*species)) == sum(map(len, species)) == 18


def test_the_themes_name_only_models_that_exist():
    for theme in themes():
        rocks = (f"{theme.geology}_{kind}" for kind in ("peak_1", "peak_2", "ridge", "rock"))
        listed = (name for name, *_ in (*theme.trees, *theme.fittings) if name != "smoke")
        single = theme.landmark, theme.animal, theme.flier, theme.swimmer, theme.weather.model
        assert {*rocks, *listed, *single, *theme.relics} <= manifest().models.keys()
