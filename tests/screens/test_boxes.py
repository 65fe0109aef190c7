from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reforestation.ui.boxes import Box, centred, column, padded, row, share, wrapped
from reforestation.ui.page import Page, Rect
from reforestation.ui.widgets import Font

ROOM = Rect(10, 20, 500, 400)


def slot(width, height, grow=0):
    return Box(width, height, lambda rect: [rect], grow)


slots = st.builds(slot, st.integers(0, 60), st.integers(0, 60), st.integers(0, 3))


@given(st.lists(slots, min_size=1, max_size=6), st.integers(0, 9))
def test_a_row_is_as_large_as_its_boxes_and_gives_spare_room_to_those_that_grow(boxes, gap):
    whole = row(*boxes, gap=gap)
    snug, roomy = whole.placed(ROOM, 0, 0), list(whole.fill(ROOM))
    assert [rect.width for rect in snug] == [box.width for box in boxes]
    assert (snug[-1].right, snug[0].height) == (10 + whole.width, max(b.height for b in boxes))
    assert all(b.x - a.right == pytest.approx(gap) for a, b in pairwise(roomy))
    assert [r.width > b.width for r, b in zip(roomy, boxes, strict=True)] == [
        b.grow > 0 for b in boxes
    ]
    if any(box.grow for box in boxes):
        assert roomy[-1].right == pytest.approx(ROOM.right)


def test_boxes_nest():
    top = row(share(slot(99, 10)), share(slot(0, 30), 3), gap=4)
    whole = padded(column(top, centred(slot(20, 10)), gap=2), 5, 1)
    assert whole[:2] == (30, 44)
    assert list(whole.fill(Rect(0, 0, 54, 44))) == [
        (5, 1, 10, 30),
        (19, 1, 30, 30),
        (17, 33, 20, 10),
    ]


def test_text_is_as_high_as_the_lines_that_it_wraps_to():
    page = Page.for_window((1280, 720))
    heights = [wrapped(page, "word " * count, Font(10), 90, 3).height for count in (0, 1, 5, 50)]
    assert heights == [0, 13, 26, 39]
