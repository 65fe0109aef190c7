"""Models as people export them: where their colours come from, and when any are lost."""

import io
import tempfile
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from PIL import Image

from reforestation.resources.asset_notices import take_notices
from reforestation.resources.model_files import ModelError
from reforestation.resources.models import read_mesh
from tests.mutation import mutated

RED, GREEN, BLUE, GREY = (1, 0, 0), (0, 1, 0), (0, 0, 1), (0.8, 0.8, 0.8)
ORANGE = (1, 0.22, 0)  # #FF8000 in linear light
POINTS = "v 0 0 0{0}\nv 1 0 0{0}\nv 0 1 0{0}\n"
TWO_MATERIALS = POINTS.format("") + "usemtl a\nf 1 2 3\nusemtl b\nf 1 2 3\n"
A, B = "newmtl a\nKd 1 0 0\n", "newmtl b\nKd 0 1 0\n"
# The first face fills the top left swatch to its edges. The second is a point in the bottom right.
UVS = "vt 0 0.5\nvt 0.5 0.5\nvt 0.5 1\nvt 0.75 0.25\n"
FACES = "mtllib m.mtl\nusemtl a\nf 1/1 2/2 3/3\nf 1/4 2/4 3/4\n"
TEXTURED = POINTS.format("") + UVS + FACES


def palette(mode="RGB"):
    image, data = Image.new("RGB", (2, 2)), io.BytesIO()
    image.putdata([(255, 128, 0), (255, 0, 0), (0, 255, 0), (0, 0, 255)])
    (image.quantize() if mode == "P" else image.convert(mode)).save(data, "PNG")
    return data.getvalue()


@pytest.fixture
def check(write):
    """That a model's triangles have these colours, with this one warning or none."""

    def check(text, files, colours, warning=None):
        for name, content in files.items():
            write(f"models/{name}", content)
        found = read_mesh(write("models/deer.obj", text)).vertices[:, 6:9]
        assert found == pytest.approx(np.repeat(colours, 3, axis=0), abs=0.005)
        notices = take_notices()
        assert len(notices) == bool(warning) and all(warning in notice for notice in notices)

    return check


@pytest.mark.parametrize(
    ("libraries", "files"),
    [
        ("Stag_01.mtl", {"deer.mtl": A + B}),
        ("", {"Deer.MTL": A + B}),
        ("m.mtl", {"m.mtl": A + B, "deer.mtl": "newmtl a\nKd 0 0 1"}),
        ("bird.mtl", {"bird.mtl": "newmtl wing", "deer.mtl": A + B}),
        ("materials/m.mtl", {"materials/m.mtl": A + B, "m.mtl": "newmtl a"}),
        (".\\Materials\\M.mtl", {"materials/m.mtl": A + B, "m.mtl": "newmtl a"}),
        ("m.mtl", {"materials/m.mtl": A + B}),
        ("../m.mtl", {"../m.mtl": A + B}),
        ("my_stag.mtl", {"my stag.mtl": A + B}),
        ("one.mtl and two.mtl", {"one.mtl": A, "and two.mtl": B}),
        ('"one.mtl" "and two.mtl"', {"one.mtl": A, "and two.mtl": B}),
        ("one.mtl\nmtllib gone.mtl\nmtllib two.mtl", {"one.mtl": A, "two.mtl": B}),
        ("m.mtl", {"m.mtl": "newmtl a\n\tkd 255 0 0\nnewmtl unused\nKd x\n" + B + "map_Kd ."}),
    ],
)
def test_materials_are_found_wherever_their_libraries_are(check, libraries, files):
    check(f"mtllib {libraries}\n{TWO_MATERIALS}", files, [RED, GREEN])


@pytest.mark.parametrize(
    ("files", "colours", "warning"),
    [
        ({}, [GREY, GREY], 'deer.obj: the material "a" is in no .mtl file'),
        ({"m.mtl": A}, [RED, GREY], 'the material "b"'),
        ({"m.mtl": "newmtl a\nKd nan 0 0\n" + B}, [GREY, GREEN], "m.mtl: line 2: three numbers"),
        ({"m.mtl": "newmtl a\nKd 1 0\n" + B}, [GREY, GREEN], "m.mtl: line 2: three numbers"),
        ({"m.mtl": "newmtl a\nKd 0.5\n" + B}, [(0.5, 0.5, 0.5), GREEN], None),
    ],
)
def test_a_material_that_cannot_be_had_is_grey_with_a_warning(check, files, colours, warning):
    check(f"mtllib m.mtl\n{TWO_MATERIALS}", files, colours, warning)


@pytest.mark.parametrize("use", ["", "usemtl None", "usemtl (null)", "usemtl"])
def test_a_missing_library_is_no_loss_to_a_model_with_no_materials(check, use):
    check(f"mtllib gone.mtl\n{POINTS.format('')}{use}\nf 1 2 3", {}, [GREY])


def test_a_name_in_a_warning_stays_text(check):
    check(POINTS.format("") + "usemtl \x1b[2J{x}\nf 1 2 3", {}, [GREY], '"\\x1b[2J{x}"')


@pytest.mark.parametrize("kd", ["", "Kd 1 1 1", "Kd 0.64 0.64 0.64", "Kd 0 0 0"])
@pytest.mark.parametrize("mode", ["RGBA", "P"])
def test_a_texture_replaces_kd_and_vertex_colours(check, kd, mode):
    files = {"m.mtl": f"newmtl a\n{kd}\nmap_Kd p.png", "p.png": palette(mode)}
    check(POINTS.format(" 1 0.5 1") + UVS + FACES, files, [ORANGE, BLUE])


@pytest.mark.parametrize(
    ("statement", "file"),
    [
        ("map_Kd Textures/colormap.png", "Textures/colormap.png"),
        ("map_Kd Textures/colormap.png", "colormap.png"),
        ("map_kd ..\\\\Textures\\\\p.png", "../Textures/p.png"),
        ("map_Kd textures\\P.PNG", "Textures/p.png"),
        ("map_Kd C:\\Users\\Ann Lee\\my palette.png", "my palette.png"),
        ("map_Kd /gone/p.png", "maps/p.png"),
        ("map_Kd {here}/elsewhere/p.png", "../elsewhere/p.png"),
        ('map_Kd -bm 0.5 -s 1 1 -o 0 -blendu on "my palette.png"', "my palette.png"),
        ("map_Kd castle.png", "deer.png"),
    ],
)
def test_a_texture_is_found_however_it_is_named(check, tmp_path, statement, file):
    library = f"newmtl a\n{statement.format(here=tmp_path)}"
    check(TEXTURED, {"m.mtl": library, file: palette()}, [ORANGE, BLUE])


@pytest.mark.parametrize(
    ("options", "colours"),
    [("-o 0.5", [RED, GREEN]), ("-o 0.5 -clamp on", [RED, BLUE]), ("-s 1 -1 1", [GREEN, RED])],
)
def test_a_texture_can_be_moved_and_scaled(check, options, colours):
    check(TEXTURED, {"m.mtl": f"newmtl a\nmap_Kd {options} p.png", "p.png": palette()}, colours)


@pytest.mark.parametrize(
    ("text", "files", "colours", "warning"),
    [
        (TEXTURED, {}, [RED, RED], 'deer.obj: the texture "p.png" is missing'),
        (TEXTURED, {"p.png": palette()[:45]}, [RED, RED], '"p.png" cannot be read'),
        (TEXTURED.replace("/4", ""), {"p.png": palette()}, [ORANGE, RED], "UV coordinates"),
        (POINTS.format(" 0 1 0") + UVS + FACES, {}, [GREEN, GREEN], None),
    ],
    ids=["missing", "cut short", "no uvs", "vertex colours stand in"],
)
def test_a_texture_that_cannot_be_used_gives_way(check, text, files, colours, warning):
    check(text, {"m.mtl": A + "map_Kd p.png", **files}, colours, warning)


@pytest.mark.parametrize("colour", [" 1 0.502 0", " 255 128 0", " 1 0.502 0 1"])
@pytest.mark.parametrize("files", [{}, {"deer.mtl": B}])
def test_vertex_colours_need_no_material(check, colour, files):
    check(POINTS.format(colour) + "usemtl b\nf 1 2 3", files, [ORANGE])


@pytest.mark.parametrize("filler", [" 1 1 1", " 255 255 255", " 0 0 0"])
def test_blank_vertex_colours_leave_the_materials_own(check, filler):
    check(POINTS.format(filler) + "usemtl b\nf 1 2 3", {"deer.mtl": B}, [GREEN])


def test_only_some_vertices_need_have_colours(check):
    text = POINTS.format("") + POINTS.format(" 0 0 1") + "usemtl b\nf 1 2 3\nf 4 5 6"
    check(text, {"deer.mtl": B}, [GREEN, BLUE])


COLOURFUL = POINTS.format(" 1 0.5 0") + UVS + FACES
LIBRARY = A + "map_Kd -s 1 1 1 -o 0 0 ./p.png\n"


@given(mutated(COLOURFUL), mutated(LIBRARY))
def test_any_bytes_give_sound_colours_or_our_error(model, library):
    with tempfile.TemporaryDirectory() as name:
        for files in (model, LIBRARY.encode()), (COLOURFUL.encode(), library):
            for file, data in zip(("a.obj", "m.mtl", "p.png"), (*files, palette()), strict=True):
                Path(name, file).write_bytes(data)
            try:
                colours = read_mesh(Path(name, "a.obj")).vertices[:, 6:9]
            except ModelError:
                assert files[0] is model
            else:
                assert ((colours >= 0) & (colours <= 1)).all()
