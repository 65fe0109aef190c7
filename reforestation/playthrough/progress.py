"""How far the player has come through a set of levels, and what lies next."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from reforestation.language import N_, _, ngettext
from reforestation.playthrough.level_set import Chapter, Entry, LevelSet
from reforestation.playthrough.player import Player
from reforestation.rules import Board, Level, Move, Status, start
from reforestation.rules.game import states_along
from reforestation.storage.saves import Saves

_IN_SIGHT = 12  # islands, so that a long chapter's files need not all be read


def board_to_show(level: Level, key: str, saves: Saves) -> Board:
    """The board as it begins, or as it was won."""
    return won_board(level, saves.winning_moves(key)) if saves.has(key) else start(level).board


def won_board(level: Level, winning: Sequence[Move] | None) -> Board:
    """As those moves leave it, or its solution. If neither wins, forest fills what is bare."""
    first = start(level)
    for moves in winning, level.solution:
        if (last := states_along(level, moves or ())[-1]).status is Status.WON:
            return last.board
    covers = first.board.covers
    forest = covers.forest | first.board.unfilled
    return replace(first.board, covers=covers._replace(forest=forest, fire=0))


def share_built(chapter: Chapter, route: list[Entry], saves: Saves) -> float:
    """How much of a landmark stands, given the part of the chapter's route that it belongs to."""
    if chapter.low_tide and Milestone(Feat.FINISHED, chapter).name in saves.journal:
        return 1.0  # even if it was finished before the route had its twists
    playable = [entry for entry in route if entry.level]
    return sum(saves.has(entry.key) for entry in playable) / (len(playable) or 1)


def surroundings_of(entry: Entry, player: Player) -> tuple[tuple[tuple[Board, bool], ...], float]:
    """The nearest islands of its route, each with whether it is solved, and `share_built`."""
    chapter, saves = entry.chapter, player.saves
    near = sorted(chapter.route, key=lambda other: abs(other.number - entry.number))[:_IN_SIGHT]
    others = [other for other in near if other not in (entry, chapter.low_tide)]
    islands = ((start(each.level).board, saves.has(each.key)) for each in others if each.level)
    return tuple(islands), share_built(chapter, near, saves)


def what_is_needed(level_set: LevelSet, player: Player) -> str:
    """What will open the next chapter. Empty if all are open."""
    *passed, last = level_set.open_chapters(player)
    if not (closed := level_set.chapters[len(passed) + 1 :]):
        return ""
    return ngettext(
        "Solve {count} more level in {chapter} to open {next}.",
        "Solve {count} more levels in {chapter} to open {next}.",
        last.needed_to_pass - last.solved(player.saves),
        chapter=last.name,
        next=closed[0].name,
    )


def what_the_tide_needs(chapter: Chapter, player: Player) -> str:
    """Empty until the player has seen one go out, as the first is a surprise."""
    has_seen_one = player.saves.journal.count(f"{Feat.EBBED}.")
    if not has_seen_one or not (left := list(chapter.level_set.tide_waits_for(chapter, player))):
        return ""
    if left[0].chapter is not chapter:
        elsewhere = N_("Solve {level}, in {chapter}, and the tide will go out.")
        return _(elsewhere, level=left[0].name, chapter=left[0].chapter.name)
    return ngettext(
        "Solve {count} more numbered island, and the tide will go out.",
        "Solve {count} more numbered islands, and the tide will go out.",
        len(left),
    )


def solved_of(solved: int, total: int) -> str:
    return _("{solved} of {total} solved", solved=solved, total=total)


class Feat(StrEnum):
    FINISHED = "finished"  # its route
    OPENED = "opened"
    EBBED = "ebbed"  # its low tide can be played
    ENDED = "ended"  # the last level of the route is solved
    PERFECTED = "perfected"  # every level is


class Milestone(NamedTuple):
    feat: Feat
    chapter: Chapter

    @property
    def name(self) -> str:
        """Its name in the journal goes by a puzzle, so that a pack may be moved or renamed."""
        keys = (entry.key for entry in reversed(self.chapter.route) if entry.level)
        return f"{self.feat}.{next(keys, '')}"


def milestones(level_set: LevelSet, player: Player) -> Iterator[Milestone]:
    chapters, saves = level_set.chapters, player.saves
    finished = [chapter for chapter in chapters if all_solved(chapter.route, saves)]
    yield from (Milestone(Feat.FINISHED, chapter) for chapter in finished)
    if level_set.is_campaign and not player.all_open:
        opened = list(level_set.open_chapters(player))[1:]
        yield from (Milestone(Feat.OPENED, chapter) for chapter in opened)
        for chapter in chapters[: len(opened) + 1]:
            if chapter.low_tide and not level_set.is_hidden(chapter.low_tide, player):
                yield Milestone(Feat.EBBED, chapter)
    backwards = (entry for chapter in reversed(chapters) for entry in reversed(chapter.route))
    last = next((entry for entry in backwards if entry.level), None)
    if last and saves.has(last.key):
        yield Milestone(Feat.ENDED, last.chapter)
        if level_set.is_campaign and all_solved(level_set.entries, saves):
            yield Milestone(Feat.PERFECTED, last.chapter)


def new_milestones(level_set: LevelSet, player: Player) -> list[Milestone]:
    """The milestones that the map has yet to show."""
    return [m for m in milestones(level_set, player) if m.name not in player.saves.journal]


def take_new_milestones(level_set: LevelSet, player: Player) -> list[Milestone]:
    """Gives the new milestones, and notes them as shown."""
    news = new_milestones(level_set, player)
    for milestone in news:
        player.saves.journal.add(milestone.name)
    return news


def all_solved(entries: list[Entry], saves: Saves) -> bool:
    """Files that cannot be played are passed over. It reads no further than it must."""
    playable = (entry for entry in entries if entry.level)
    first = next(playable, None)
    return first is not None and saves.has(first.key) and all(saves.has(e.key) for e in playable)
