from pathlib import Path

from reforestation.resources.manifest import MODELS, manifest
from tools.models import (
    animals,
    coast,
    ground,
    homecomers,
    homes,
    homesteads,
    landmarks,
    peaks,
    plan,
    plants,
    props,
    relics,
    sea_life,
    trees,
    water,
)

FAMILIES = (
    animals,
    coast,
    ground,
    homecomers,
    homes,
    homesteads,
    landmarks,
    peaks,
    plan,
    plants,
    props,
    relics,
    sea_life,
    trees,
    water,
)


def write_models(folder: Path) -> None:
    for family in FAMILIES:
        for name, model in family.models().items():
            path = folder / manifest().models[name].file
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(model.obj_text(name))
            path.with_suffix(".mtl").write_text(model.mtl_text())


if __name__ == "__main__":
    write_models(MODELS)
