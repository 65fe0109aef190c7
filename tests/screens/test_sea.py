"""Islands on the screens: thumbnails, pointing and painting."""

import numpy as np
import pytest

from reforestation.resources.themes import themes
from reforestation.ui.thumbnails import paint_board


@pytest.mark.parametrize("scale", [1, 10])
def test_a_thumbnail_shows_nothing_where_the_sea_is(scale):
    rows = tuple(row for row in ("~" * scale + "." * scale, "." * 2 * scale) for _ in range(scale))
    pixels = np.frombuffer(paint_board(100, 100, rows, None, themes()[0]), np.uint8)
    alpha = pixels.reshape(100, 100, 4)[:, :, 3]
    assert not alpha[:40, :40].any()
    assert alpha[20:80, 60:85].min() == alpha[60:80, 15:85].min() == 255
