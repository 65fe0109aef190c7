"""Some lines about a daily's win, to send to others. They name no card and no tile."""

from datetime import date

from reforestation.language import _, ngettext
from reforestation.playthrough.ways.daily import streak
from reforestation.rules import Level
from reforestation.storage.saves import Mark, Saves, level_key
from reforestation.storage.story import SPOILED, Story
from reforestation.words.play import clock_time

_MOST_SQUARES = 20
# For each kind of try: its square in a message, and its colour in the game.
COVERED_MEADOW, FAR, NEAR, WON = (
    ("🟥", "#D6342A"),
    ("🟫", "#A9764A"),
    ("🟨", "#F2C230"),
    ("🟩", "#3FA556"),
)


def squares_of(story: Story) -> list[tuple[str, str]]:
    """One for each of the latest tries, and last the win."""
    tries = (COVERED_MEADOW if t == SPOILED else NEAR if t >= 50 else FAR for t in story.tries)
    return [*tries, WON][-_MOST_SQUARES:]


def facts_of(story: Story, with_time: bool) -> list[tuple[str, str]]:
    """Each has a symbol, for a message."""
    tries = ngettext("{count} try", "{count} tries", len(story.tries) + 1)
    hints = ngettext("{count} hint", "{count} hints", story.hints)
    facts = [("🌳", tries), ("💡", hints) if story.hints else ("⭐", _("No hints"))]
    return [*facts, ("⏱", clock_time(story.seconds))] if with_time else facts


def daily_result(day: date, level: Level, saves: Saves, with_time: bool) -> str:
    key = level_key(level)
    lines = [_("Reforestation daily, {date}", date=day.isoformat())]
    if story := saves.story_of_win(key):
        lines.append("".join(square for square, _colour in squares_of(story)))
        facts = facts_of(story, with_time)
    else:  # it was won before stories were kept
        unaided = saves.has(key, Mark.UNAIDED)
        facts = [("🌳", _("Solved")), ("⭐", _("No hints")) if unaided else ("💡", _("With hints"))]
    if f"daily.{day}" in saves.journal:
        days = ngettext("{count} day in a row", "{count} days in a row", streak(saves, day))
        facts.append(("🔥", days))
    return "\n".join([*lines, *map(" ".join, facts)])
