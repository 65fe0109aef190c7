"""Every model's vertices in one texture, so that one call draws any mix of models.

A model is cut into chunks of a few triangles, and each chunk is drawn as an instance.
"""

import moderngl
import numpy as np
from numpy.typing import NDArray

from reforestation.frame import MODEL, Floats
from reforestation.resources.manifest import model_names
from reforestation.resources.models import mesh

CHUNK = 24  # vertices
CHUNKS_A_ROW = 14  # three texels a vertex, within the 1024 that any driver allows
Numbers = NDArray[np.intp]


def numbers_of(instances: Floats) -> Numbers:
    return instances[:, MODEL].astype(np.intp)


class Meshes:
    """Each model is read when it is first drawn, and its leaves when they are."""

    def __init__(self, context: moderngl.Context) -> None:
        self._context, self._used = context, 0
        self._chunks = np.zeros((64 * CHUNKS_A_ROW, CHUNK, 12), np.float32)
        self.texture = self._new_texture()
        # For each model's body, and then for each one's leaves. A count of -1 is yet to be read.
        self._firsts, self._counts = np.full((2, 2 * len(model_names())), -1)

    def chunks(self, instances: Floats, leaves: bool) -> Floats:
        """The instances again for each chunk, with the chunk's number in place of the model's."""
        parts, owners = numbers_of(instances), np.arange(len(instances))
        if leaves:
            parts = np.concatenate((parts + len(model_names()), parts))
            owners = np.concatenate((owners, owners))
        if (unread := self._counts[parts] < 0).any():
            self._read(set(parts[unread].tolist()))
        counts = self._counts[parts]
        rows = instances.take(owners.repeat(counts), axis=0)
        offsets = self._firsts[parts] - counts.cumsum() + counts
        rows[:, MODEL] = offsets.repeat(counts) + np.arange(len(rows))
        return rows

    def _read(self, parts: set[int]) -> None:
        row, room = self._used // CHUNKS_A_ROW, len(self._chunks)
        for part in parts:
            is_leaves, number = divmod(part, len(model_names()))
            model = mesh(model_names()[number])
            vertices = model.leaves if is_leaves else model.vertices
            count = -(-len(vertices) // CHUNK)
            while self._used + count > len(self._chunks):
                self._chunks = np.concatenate((self._chunks, np.zeros_like(self._chunks)))
            # Vertices left at zero make triangles with no area.
            space = self._chunks[self._used :].reshape(-1, 12)
            space[: len(vertices), : vertices.shape[1]] = vertices
            self._firsts[part], self._counts[part] = self._used, count
            self._used += count
        if len(self._chunks) > room:
            self.texture.release()
            self.texture = self._new_texture()
        elif rows := -(-self._used // CHUNKS_A_ROW) - row:
            changed = self._chunks[row * CHUNKS_A_ROW :][: rows * CHUNKS_A_ROW]
            self.texture.write(changed, (0, row, self.texture.width, rows))

    def _new_texture(self) -> moderngl.Texture:
        size = CHUNKS_A_ROW * CHUNK * 3, len(self._chunks) // CHUNKS_A_ROW
        texture = self._context.texture(size, 4, self._chunks, dtype="f4")
        texture.filter = moderngl.NEAREST, moderngl.NEAREST
        return texture
