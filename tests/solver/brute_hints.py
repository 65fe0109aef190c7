"""Checks what hints say against real plays, by the game's own `play`. `python -m` runs more."""

import random
import re
import sys
from collections import Counter
from dataclasses import replace
from itertools import permutations

from reforestation import Card, Cause, Cell, Cover, Level, MoveRefused, Status, play, start
from reforestation.rules.game import legal_moves
from reforestation.solver.hints import WayOn, find_hint
from reforestation.solver.ideas import Trick, idea_of
from reforestation.solver.purposes import Act, Aim, Means, purposes_of
from reforestation.words.ideas import idea_in_words, purpose_in_words
from tests.solver.brute_claims import every_win, tight_position

CELL = re.compile(r"\b[a-z]\d+\b")


def most_cells_in_a_sentence(text):
    return max(len(set(CELL.findall(sentence))) for sentence in re.split(r"[.?]", text))


def beside(cell):
    return {Cell(cell.x + dx, cell.y + dy) for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))}


class Turn:
    """A move as a player sees it. A refused one changes nothing."""

    def __init__(self, before, move):
        self.before, self.move = before, move
        try:
            self.after, self.events = play(before, move)
        except MoveRefused:
            self.after, self.events = before, ()

    def cells(self, *causes):
        return {cell for event in self.events if event.cause in causes for cell in event.cells}

    @property
    def was(self):
        return self.before.board.cover(self.move.cell)


def turns_of(state, moves):
    turns = []
    for move in moves:
        turns.append(Turn(turns[-1].after if turns else state, move))
    return turns


def all_cells(turns, *causes):
    return set().union(*(turn.cells(*causes) for turn in turns))


def check_act(act, turn):
    card, grew, doused = turn.move.card, turn.cells(Cause.GREW), turn.cells(Cause.DOUSED)
    alone = not (grew or doused or turn.cells(Cause.SPILLED))
    was_watered = turn.before.board.watered & turn.before.board.bit(turn.move.cell)
    assert {
        Act.SEED: (card, turn.was, alone) == (Card.FOREST, None, True),
        Act.SPREAD: (card, turn.was) == (Card.FOREST, None) and grew and was_watered,
        Act.DRAIN: (card, turn.was, alone) == (Card.FOREST, Cover.LAKE, True),
        Act.CROSS: (card, turn.was) == (Card.FOREST, Cover.LAKE) and grew,
        Act.DIG: (card, turn.was, alone) == (Card.LAKE, None, True),
        Act.WATER: (card, turn.was) == (Card.LAKE, None) and grew,
        Act.DROWN: (card, turn.was, alone) == (Card.LAKE, Cover.FOREST, True),
        Act.DROWN_AND_WATER: (card, turn.was) == (Card.LAKE, Cover.FOREST) and grew,
        Act.SPILL: card is Card.LAKE and turn.cells(Cause.SPILLED),
        Act.DOUSE: card is Card.LAKE and doused,
        Act.RAIN_ON_FIRE: card is Card.RAIN and doused,
        Act.RAIN_ON_TREES: card is Card.RAIN and grew,
        Act.FLOOD: card is Card.BEAVER and turn.cells(Cause.FLOODED),
    }[act], act


def check_aim(purpose, turn, later):
    board, cell = turn.before.board, turn.move.cell
    stake = set(board.cells(purpose.stake))
    without = turns_of(turn.before, [each.move for each in later])
    end = (without[-1].after if without else turn.before).board
    left, covered = set(board.cells(end.unfilled)), set(board.cells(end.spoiled))
    refused = [each for each in without if not each.events and each.move.cell in stake]
    rains = [each for each in later if each.move.card is Card.RAIN]
    beavers = [each for each in refused if each.move.card is Card.BEAVER]
    around_growth = [tile for grown in turn.cells(Cause.GREW) for tile in beside(grown)]
    filled_in = [c for c in all_cells(later, Cause.PLANTED) if board.cover(c) is Cover.LAKE]
    overgrown = stake <= covered & all_cells(without, Cause.GREW)
    wall = turn.cells(Cause.DUG, Cause.SPILLED, Cause.FLOODED) & set().union(*map(beside, stake))
    assert stake or purpose.aim is Aim.LAST
    assert {
        Aim.DRIES_MEADOW: overgrown and (turn.move.card, turn.was) == (Card.FOREST, Cover.LAKE),
        Aim.WALLS_MEADOW: overgrown and any(end.cover(tile) is Cover.FOREST for tile in wall),
        Aim.GROWTH_IN_MEADOW: overgrown,
        Aim.WATER_IN_MEADOW: stake <= covered & all_cells(without, Cause.SPILLED),
        Aim.BURNING: stake <= left & all_cells(without, Cause.BURNED),
        Aim.NO_ASHES: refused and stake <= turn.cells(Cause.DOUSED),
        Aim.NO_LODGE: beavers and stake <= turn.cells(Cause.DUG, Cause.SPILLED, Cause.FLOODED),
        Aim.NO_TREES_TO_FLOOD: stake
        <= turn.cells(Cause.PLANTED, Cause.GREW) & all_cells(later, Cause.FLOODED),
        Aim.NO_DAM: stake
        <= turn.cells(Cause.PLANTED, Cause.GREW) & all_cells(without, Cause.SPILLED),
        Aim.RAIN_FALLS_SHORT: stake <= left & all_cells(rains, Cause.GREW),
        Aim.GROWTH_FALLS_SHORT: stake <= left & all_cells(later, Cause.GREW),
        Aim.UNFILLED: stake <= left,
        Aim.TOO_DRY: any(beside(lake) & set(around_growth) for lake in filled_in),
        Aim.OWN_TILE: left == {cell},
        Aim.LAST: turn.after.status is Status.WON,
    }[purpose.aim], purpose.aim
    if purpose.replaced_by in (Card.FOREST, Card.LAKE):
        assert (purpose.replaced_by, cell) in [each.move for each in later]


def check_trick(idea, purpose, turns):
    """What its sentence claims beyond the act and the aim, which are checked apart."""
    turn, earlier, later = turns[idea.at], turns[: idea.at], turns[idea.at + 1 :]
    cell, board = turn.move.cell, turn.before.board
    here = [each.move.card for each in turns if each.move.cell == cell]
    water = turn.cells(Cause.DUG, Cause.SPILLED, Cause.FLOODED)
    trees, burned = turn.cells(Cause.PLANTED, Cause.GREW), turn.cells(Cause.BURNED)
    shore = set().union(*map(beside, board.cells(purpose.stake)))
    is_planted_over = cell in all_cells(later, Cause.PLANTED)
    is_flooded = cell in all_cells(later, Cause.DUG, Cause.FLOODED)
    hasty = turns_of(turns[0].before, [each.move for each in (turn, *earlier, *later)])
    quiet = not turn.cells(Cause.GREW)
    first = turns[0].before.board
    round_it = [first.cover(tile) for tile in beside(cell) if tile in first]
    claims = {
        Trick.BURN_FOR_MEADOW: burned and board.terrain.meadow,
        Trick.USEFUL_BURN: burned and burned <= all_cells(later, Cause.DOUSED),
        Trick.SPARE_BURN: burned & all_cells([*earlier, turn], Cause.GREW, Cause.PLANTED)
        and burned <= all_cells(later, Cause.DOUSED),
        Trick.DRAIN_FOR_MEADOW: purpose.aim is Aim.DRIES_MEADOW,
        Trick.MOAT: water & shore and purpose.aim is Aim.WALLS_MEADOW,
        Trick.FIREBREAK: water == {cell} and quiet and purpose.aim is Aim.BURNING,
        Trick.THREE_CARDS: len(here) >= 3 and {Card.FOREST, Card.LAKE} <= set(here),
        Trick.DOUSE_THEN_PLANT: turn.cells(Cause.DOUSED) and is_planted_over,
        Trick.LAKE_FOR_NOW: cell in water and is_planted_over,
        Trick.BORROWED_LAKE: turn.was is Cover.LAKE and not quiet and is_flooded,
        Trick.DAM_FOR_MEADOW: trees and purpose.aim is Aim.WATER_IN_MEADOW,
        Trick.GUARD_MEADOW: purpose.aim in (Aim.GROWTH_IN_MEADOW, Aim.WATER_IN_MEADOW),
        Trick.BEAVER_RELAY: turn.move.card is Card.BEAVER
        and water & set(board.cells(purpose.stake)),
        Trick.NEW_LODGE: purpose.stake & ~turns[0].before.board.covers.lake,
        Trick.FEED_BEAVER: trees & all_cells(later, Cause.FLOODED),
        Trick.NURSE_TREE: cell in trees and not quiet and is_flooded,
        Trick.DAM: trees and purpose.aim is Aim.NO_DAM,
        Trick.LAKE_SEED_FOR_RAIN: turn.was is Cover.LAKE and quiet and Card.RAIN in turn.after.hand,
        Trick.LAKE_SEED: turn.was is Cover.LAKE and quiet and all_cells(later, Cause.GREW),
        Trick.LONG_SHORE: quiet and beside(cell) & all_cells(later, Cause.GREW, Cause.PLANTED),
        Trick.LATE_CROSSING: turn.was is Cover.LAKE and hasty[-1].after.status is not Status.WON,
        Trick.TREES_FOR_RAIN: trees and purpose.aim is Aim.RAIN_FALLS_SHORT,
        Trick.ASHES: turn.cells(Cause.DOUSED) & {each.move.cell for each in later},
        Trick.FIRE_FIRST: turn.cells(Cause.DOUSED) and purpose.aim is Aim.BURNING,
        Trick.DROWN: turn.was is Cover.FOREST and cell in water,
        Trick.CROSSING: turn.was is Cover.LAKE and not quiet,
        Trick.BEAVER: turn.cells(Cause.FLOODED),
        Trick.RAIN_ON_FIRE: turn.move.card is Card.RAIN and turn.cells(Cause.DOUSED),
        Trick.DRY_SEED: quiet and not turn.after.board.watered & board.bit(cell),
        Trick.RAIN: turn.move.card is Card.RAIN and not quiet,
        Trick.SPILL: turn.cells(Cause.SPILLED),
        Trick.DOUSE: turn.move.card is Card.LAKE and turn.cells(Cause.DOUSED),
        Trick.WAKE: turn.move.card is Card.LAKE and not quiet and Cover.FOREST in round_it,
        Trick.SPREAD: turn.move.card is Card.FOREST and not quiet and Cover.LAKE in round_it,
        Trick.PAIR: not quiet and {Card.FOREST, Card.LAKE} <= {each.move.card for each in turns},
        Trick.TILE_BY_TILE: not all_cells(turns, Cause.GREW, Cause.SPILLED),
    }
    assert claims[idea.trick], idea


def check_help(help, turn, later):
    """The named tree stands, and a later move's growth appears beside it."""
    (cell,) = turn.before.board.cells(help.tile)
    shore = set().union(*map(beside, turn.cells(Cause.DUG, Cause.SPILLED, Cause.FLOODED)))
    assert cell in (turn.cells(Cause.PLANTED, Cause.GREW) if help.means is Means.TREE else shore)
    grown = (each for each in later if beside(cell) & each.cells(Cause.GREW))
    assert any(each.after.board.cover(cell) is Cover.FOREST for each in grown)


def check_effects(said, turn):
    for cause, pattern in {
        Cause.FLOODED: r"floods (\d+)",
        Cause.DOUSED: r"puts out (\d+)",
        Cause.SPILLED: r"spills over (\d+)",
        Cause.GREW: r"spread to (\d+)",
        Cause.BURNED: r"Fire takes (\d+)",
    }.items():
        assert sum(map(int, re.findall(pattern, said))) == len(turn.cells(cause)), said
    assert ("goes on a lake" in said) == ((turn.move.card, turn.was) == (Card.FOREST, Cover.LAKE))
    assert ("goes on a tree" in said) == ((turn.move.card, turn.was) == (Card.LAKE, Cover.FOREST))


def check_win(state, win):
    """Gives the acts, the aims and the trick that it met."""
    turns, purposes = turns_of(state, win), purposes_of(state.board, win)
    assert turns[-1].after.status is Status.WON
    for at, (turn, purpose) in enumerate(zip(turns, purposes, strict=True)):
        check_act(purpose.act, turn)
        check_aim(purpose, turn, turns[at + 1 :])
        said = purpose_in_words(state.board, purpose)
        assert most_cells_in_a_sentence(said) <= 3
        check_effects(said, turn)
        if purpose.help:
            check_help(purpose.help, turn, turns[at + 1 :])
    idea = idea_of(state.board, purposes)
    check_trick(idea, purposes[idea.at], turns)
    assert not CELL.search(idea_in_words(idea))
    return {idea.trick, *(p.act for p in purposes), *(p.aim for p in purposes)}


def can_fill(state, tiles):
    if state.board.spoiled or not tiles & state.board.unfilled:
        return not state.board.spoiled
    return any(can_fill(play(state, move)[0], tiles) for move in legal_moves(state))


def check_way_back(state, blunder, hint):
    after = play(state, blunder)[0]
    assert not every_win(after) and (hint.blunder, hint.undo) == (blunder, 1)
    assert not (hint.doomed and can_fill(after, hint.doomed))
    assert not hint.too_soon or any(blunder in win[1:] for win in every_win(state))
    assert not (hint.misplaced and any(blunder in win for win in every_win(state)))
    return {"doomed"} if hint.doomed else {"too soon"} if hint.too_soon else set()


def in_turn(marks, win):
    rest = iter(win)
    return all(mark in rest for mark in marks)


def check_marks(state, marks, hint, shortest):
    assert hint.win in shortest and not any(mark in win for mark in hint.wrong for win in shortest)
    kept = tuple(mark for mark in marks if mark not in hint.wrong)
    if Counter(kept) <= Counter(hint.win):
        orders = {*permutations(hint.win)} & shortest
        assert hint.win[: hint.in_order] == kept[: hint.in_order]
        assert bool(hint.too_soon) == (not any(in_turn(kept, order) for order in orders))
        assert hint.too_soon or in_turn(kept, hint.win)


def audit_hints(seed):
    rng = random.Random(seed)
    state = tight_position(rng)
    level = Level(state.rows, state.hand, state.board.heights)
    if (
        start(level) != state
        or state.status is not Status.PLAYING
        or not (wins := every_win(state))
    ):
        return set()
    shortest = {win for win in wins if len(win) == min(map(len, wins))}
    seen = {met for win in sorted(shortest)[:12] for met in check_win(state, win)}
    choices = list(legal_moves(state))
    marks = rng.sample([*min(shortest), rng.choice(choices)], rng.randint(1, len(min(shortest))))
    check_marks(state, marks, find_hint(level, (), tuple(marks)), shortest)
    for move in {*rng.choices(choices, k=3), *(set(min(shortest)) & set(choices))}:
        if play(state, move)[0].status is not Status.WON:
            hint = find_hint(replace(level, solution=min(shortest)), (move,))
            if not isinstance(hint, WayOn):
                seen |= check_way_back(state, move, hint)
    return seen


if __name__ == "__main__":
    met = Counter()
    for seed in range(int(sys.argv[1])):
        try:
            met.update(audit_hints(seed))
        except AssertionError as error:
            print("seed", seed, error)
    print(met)
