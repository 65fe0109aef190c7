"""The lengths that differ between a page of the usual height and a short one."""

from enum import Enum


class Length(Enum):
    """A length in units on a usual page, and on a short one. `page[length]` gives the right one."""

    MARGIN = 20, 8
    MENU_MARGIN = 24, 6
    MENU_PADDING = 22, 10
    BANNER_PADDING = 20, 12
    ASIDE_PADDING = 10, 5
    # Heights that are kept free, so that the scene holds still when a line is added.
    TITLE_ROOM = 84, 42
    BANNER_ROOM = 104, 70

    ROW = 44, 36
    CORNER_BUTTON = 42, 34
    BUTTON = 50, 36
    TOOL = 54, 36
    TOOL_WIDTH = 60, 38
    EDITORS_TOOL = 36.6, 25.5
    CARD_WIDTH = 60, 46
    TRAY = 102, 66
    EDITORS_TRAY = 118, 64
    LOW_TRAY = 78, 42
    THUMBNAIL = 150, 76
    EXAMPLE_WIDTH = 146, 112
    EXAMPLE_HEIGHT = 80, 66
    PORTRAIT = 44, 28
    ASIDE_WIDTH = 190, 128
    ASIDE_HEIGHT = 104, 62

    SMALL_TEXT = 15, 12
    NAME_TEXT = 14.5, 13
    LABEL_TEXT = 17, 12
    CALLOUT_TEXT = 17, 13
    TEXT = 17, 15
    MESSAGE_TEXT = 18, 14
    CREDITS_TEXT = 19, 13
    LARGE_TEXT = 21, 16
    HEADING_TEXT = 32, 20
