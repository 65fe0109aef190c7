from pathlib import Path

from reforestation.resources.shipped import ASSETS
from tools.models import animals, ground, plants, props, water


def write_models(folder: Path) -> None:
    for family in (ground, water, plants, props, animals):
        for name, model in family.models().items():
            (folder / f"{name}.obj").write_text(model.obj_text(name))
            (folder / f"{name}.mtl").write_text(model.mtl_text())


if __name__ == "__main__":
    write_models(ASSETS / "models")
