"""What a win adds to the journal: a day of the streak, or one more of Endless."""

from datetime import date, timedelta
from itertools import count

from reforestation.language import _, ngettext
from reforestation.playthrough.open_level import OpenLevel
from reforestation.rules import Level
from reforestation.storage.saves import Mark, Saves, level_key


def record_start(opened: OpenLevel, saves: Saves, today: date) -> None:
    if opened.day == today:
        saves.journal.add(f"begun.{today}")


def record_win(opened: OpenLevel, saves: Saves, today: date) -> None:
    """A daily that was begun on its day counts for that day, whenever it is won."""
    if opened.day == today or f"begun.{opened.day}" in saves.journal:
        saves.journal.add(f"daily.{opened.day}")
    if difficulty := opened.endless_difficulty:
        saves.journal.add(f"endless.{difficulty}.{level_key(opened.level)}")


def endless_wins(difficulty: int, saves: Saves) -> int:
    return saves.journal.count(f"endless.{difficulty}.")


def streak(saves: Saves, today: date) -> int:
    """Days in a row whose daily counts. Today's can still be, so it breaks nothing."""
    last = today if f"daily.{today}" in saves.journal else today - timedelta(1)
    return next(days for days in count() if f"daily.{last - timedelta(days)}" not in saves.journal)


def daily_result(day: date, level: Level, saves: Saves) -> str:
    """To be sent to others, so it names no card and no tile."""
    key = level_key(level)
    lines = [_("Reforestation daily, {date}", date=day.isoformat())]
    moves = saves.winning_moves(key)
    solved = ngettext("Solved with {count} card", "Solved with {count} cards", len(moves or ()))
    lines.append("🌳 " + (solved if moves else _("Solved")))
    lines.append("⭐ " + _("No hints") if saves.has(key, Mark.UNAIDED) else "💡 " + _("With hints"))
    if f"daily.{day}" in saves.journal:
        days = ngettext("{count} day in a row", "{count} days in a row", streak(saves, day))
        lines.append(f"🔥 {days}")
    return "\n".join(lines)
