from pathlib import Path

from reforestation.resources.manifest import MODELS, manifest
from tools.models import animals, ground, plants, props, water


def write_models(folder: Path) -> None:
    for family in (ground, water, plants, props, animals):
        for name, model in family.models().items():
            path = folder / manifest().models[name].file
            path.parent.mkdir(exist_ok=True)
            path.write_text(model.obj_text(name))
            path.with_suffix(".mtl").write_text(model.mtl_text())


if __name__ == "__main__":
    write_models(MODELS)
