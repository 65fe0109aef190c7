"""Where the eye is, and how the sea's far edge and the sky lie in its picture."""

from math import hypot

import numpy as np

from reforestation.frame import SEA_LEVEL, Floats, Size, World

_LOOKOUT = 0.42  # the height over the sea from which far islands are seen
_FAR_DEPTHS = 0.9985, 0.9998  # they lie behind the land, and in front of the sea


def outlook(world: World, size: Size) -> dict[str, object]:
    """Uniforms. Sky and far islands are seen by a level camera, whose horizon is the sea's edge."""
    matrix, (bend, brink, spread) = world.view_projection.astype(float), world.horizon
    sides = matrix[(0, 1, 3), :]
    eye_x, eye_y, eye_z = np.linalg.solve(sides[:, :3], -sides[:, 3]).tolist()
    x, y = (matrix[3, :2] / hypot(*matrix[3, :2])).tolist()
    edge = matrix @ (eye_x + x * brink, eye_y + y * brink, SEA_LEVEL, 1)
    horizon, across = float(edge[1] / edge[3]), spread * size[0] / size[1]
    near, far = _FAR_DEPTHS
    level = np.array((x, y, 0, 0))
    far_view = (
        np.array((y, -x, 0, 0)) / across,
        np.array((0, 0, 1, -SEA_LEVEL - _LOOKOUT)) / spread + horizon * level,
        level * (2 * far - 1) - (0, 0, 0, 2 * (far - near) * 10),
        level,
    )
    wide, behind = brink * 3 + 300, eye_z * 4 + 30
    return {
        "eye": (eye_x, eye_y, eye_z),
        "ahead": (x, y),
        "curve": (bend, 1 / (brink - bend)),
        "horizon": horizon,
        "sky_spread": (across, spread),
        "far_view": np.array(far_view),
        "frame_size": size,
        "sea_middle": (eye_x + x * (brink - behind) / 2, eye_y + y * (brink - behind) / 2),
        "sea_reach": (y * wide, -x * wide, x * (brink + behind) / 2, y * (brink + behind) / 2),
    }


def mirrored(view_projection: Floats) -> Floats:
    """It sees the world upside down in the sea. Left and right swap too, so faces keep sides."""
    matrix: Floats = view_projection.copy()
    matrix[:, 3] += matrix[:, 2] * 2 * SEA_LEVEL
    matrix[:, 2] *= -1
    matrix[0] *= -1
    return matrix
