"""Colours a model's corners: from a texture, or else from its vertices, or else from Kd.

Each replaces the next, and does not multiply it, because exporters fill what they do not use.
Beside a texture, Kd may be white, Blender's grey or Maya's black, and vertices may all be white.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pywavefront.texture import TextureOptions

from reforestation.errors import printable
from reforestation.language import N_, _
from reforestation.resources.colours import GAMMA
from reforestation.resources.model_files import find_named_file
from reforestation.resources.mtl_files import GREY, MaterialColour, read_materials
from reforestation.resources.obj_files import Doubles, Geometry

Pixels = NDArray[np.uint8]
# What exporters call having no material.
_UNNAMED = ("", "none", "(null)", "default")
# A face's corners often lie on the very edge of its swatch, so look this far towards its middle.
_INWARDS = 0.05
_NO_MATERIAL = N_(
    '{path}: the material "{name}" is in no .mtl file, so it is grey. '
    "Put the model's .mtl file beside it."
)
_NO_TEXTURE = N_(
    '{path}: the texture "{name}" is missing, so its colours are lost. Put it beside the model.'
)
_BAD_TEXTURE = N_(
    '{path}: the texture "{name}" cannot be read, so its colours are lost. Save it as a PNG file.'
)
_NO_UVS = N_(
    '{path}: some faces have no place on the texture "{name}", so its colours are lost. '
    "Export the model with UV coordinates."
)


def corner_colours(path: Path, geometry: Geometry) -> tuple[Doubles, list[str]]:
    """The colours in linear light, and one warning for each way in which colour was lost."""
    materials = read_materials(path, geometry.libraries, {name for name, _rows in geometry.runs})
    of_vertices = _vertex_colours(geometry)
    colours = np.empty_like(geometry.points)
    warnings: dict[str, str] = {}
    pixels_of = cache(_read_pixels)
    for name, rows in geometry.runs:
        material = materials.get(name) or MaterialColour(path.parent)
        colour, texture = material.colour, material.texture
        colours[rows] = GREY if texture and not any(colour) else colour
        lost = np.ones(rows.stop - rows.start, bool)
        if of_vertices is not None and (of_vertices[rows] < 1).any():
            lost = _overlay(colours[rows], of_vertices[rows])
        if texture:
            textured, why = _from_texture(
                path, material.folder, texture, geometry.uvs[rows], pixels_of
            )
            if (lost & _overlay(colours[rows], textured)).any():
                warnings.setdefault(why, _(why, path=path, name=texture.name))
        elif material.fault and lost.any():
            warnings.setdefault("", material.fault)
        elif name not in materials and name.lower() not in _UNNAMED and lost.any():
            warnings.setdefault(_NO_MATERIAL, _(_NO_MATERIAL, path=path, name=name))
    return colours, [printable(warning) for warning in warnings.values()]


def _overlay(colours: Doubles, better: Doubles) -> NDArray[np.bool_]:
    """Takes the rows that are not NaN, and says which were."""
    absent: NDArray[np.bool_] = np.isnan(better.sum(axis=1))
    colours[~absent] = better[~absent]
    return absent


def _vertex_colours(geometry: Geometry) -> Doubles | None:
    if geometry.colours is None or not (geometry.colours > 0).any():
        return None
    # Rounding and bright paint go a little over 1.
    full = 255 if (geometry.colours > 2).any() else 1
    return np.power(np.clip(geometry.colours / full, 0, 1), GAMMA)


def _from_texture(
    model: Path,
    folder: Path,
    texture: TextureOptions,
    uvs: Doubles,
    pixels_of: Callable[[str, Path, Path], Pixels | str],
) -> tuple[Doubles, str]:
    """NaN where it gives no colour, and the warning that would explain that."""
    colours = np.full((len(uvs), 3), np.nan)
    if isinstance(pixels := pixels_of(texture.name, folder, model), str):
        return colours, pixels
    faces = uvs.reshape(-1, 3, 2)
    faces = faces + (faces.mean(axis=1, keepdims=True) - faces) * _INWARDS
    uvs = faces.reshape(-1, 2) * texture.s[:2] + texture.o[:2]
    placed = np.isfinite(uvs).all(axis=1)
    uvs = uvs[placed]
    if texture.clamp != "on":
        uvs = np.where(uvs == 1, uvs, uvs % 1)
    size = np.array(pixels.shape[1::-1])
    across, up = np.minimum(uvs.clip(0, 1) * size, size - 1).astype(int).T
    colours[placed] = (pixels[::-1][up, across] / 255) ** GAMMA
    return colours, _NO_UVS


def _read_pixels(name: str, folder: Path, model: Path) -> Pixels | str:
    """A texture's pixels, or else the warning to give."""
    from PIL import Image  # few models have a texture

    file = (
        find_named_file(name, folder)
        or find_named_file(name, model.parent)
        # It may have been renamed along with the model.
        or find_named_file(model.stem + Path(name.strip('"')).suffix, model.parent)
    )
    if not file:
        return _NO_TEXTURE
    try:
        with Image.open(file) as image:
            return np.asarray(image.convert("RGB"))
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        return _BAD_TEXTURE
