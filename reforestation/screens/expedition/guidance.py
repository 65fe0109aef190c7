"""What the player is told during a run: what to do next, and what a district in the mist holds."""

from collections.abc import Sequence

from reforestation.generator.lands.biomes import BIOMES
from reforestation.input.actions import Action
from reforestation.input.events import Device
from reforestation.language import _, ngettext, sentences
from reforestation.playthrough.expeditions.trip import Origin, Trip
from reforestation.rules import Card, Move, Status
from reforestation.rules.expedition import MOST_KEPT, RESTORED_POINTS, Expedition, Run, is_on_target
from reforestation.rules.land import Land
from reforestation.rules.run_moves import Lift, RunMove
from reforestation.rules.settling import beside
from reforestation.screens.expedition.aim import Aim
from reforestation.screens.expedition.run_sounds import LONG_CHAIN
from reforestation.screens.expedition.tally import Tally
from reforestation.screens.services import Inputs
from reforestation.solver.mechanics import CARD_OF
from reforestation.ui.run_panels import MistFacts
from reforestation.words.expeditions import (
    MECHANICS_IN_A_RUN,
    MEDAL_NAMES,
    RUN_RULES,
    about_animal,
    card_list,
    news_of,
    points,
)
from reforestation.words.pieces import CARD_WORDS
from reforestation.words.play import describe_tile


def next_step(game: Expedition, run: Run, inputs: Inputs) -> str:
    """Nothing, while all there is to do is to score."""
    if game.status(run) is Status.LOST:
        short = (run.target or 0) - run.score
        if short <= 0:
            return _("Out of cards, and the mist that is left is out of reach.")
        return ngettext(
            "Out of cards, {count} point short. Undo to try another way, or end the run.",
            "Out of cards, {count} points short. Undo to try another way, or end the run.",
            short,
        )
    if game.can_finish(run):
        return _("The whole land is open, and you have enough. Finish when you like.")
    if game.liftable(run):
        return sentences(how_to_lift(inputs), _("You may take up to two cards with you."))
    if is_on_target(run) and game.frontier(run):
        return ngettext(
            "Play or trade {count} more card, and then you can lift the mist.",
            "Play or trade {count} more cards, and then you can lift the mist.",
            len(run.hand) - MOST_KEPT,
        )
    return ""


def how_to_lift(inputs: Inputs) -> str:
    if inputs.device is Device.MOUSE:
        return _("Click golden mist to lift it.")
    return _(
        "Point at golden mist, and lift it with {control}.", control=inputs.prompt(Action.PLAY)
    )


def move_news(tally: Tally, land: Land) -> str:
    outcome, chain = tally.outcome, ""
    if outcome.chain >= LONG_CHAIN:
        chain = ngettext(
            "A chain of {count} wave: {points}.",
            "A chain of {count} waves: {points}.",
            outcome.chain,
            points=points(tally.gain - RESTORED_POINTS * len(outcome.restored)),  # told next
        )
    passed = [medal for medal, least in land.medal_scores if tally.time_of(least) is not None]
    medal = (
        _("{medal}: enough points, if you win.", medal=_(MEDAL_NAMES[passed[-1]])) if passed else ""
    )
    return sentences(medal, chain, news_of(outcome))


def tile_tip(game: Expedition, run: Run, aim: Aim) -> tuple[str, str] | None:
    if not (aim.cell and aim.district):
        return None
    name, rule = describe_tile(game.board(run), aim.cell, in_a_run=True)
    # Where a Beaver cannot go is less plain to see than for the other cards.
    why = (
        isinstance(aim.move, Move)
        and aim.move.card is Card.BEAVER
        and game.objection(run, aim.move)
    )
    return f"{aim.cell} · {name}", sentences(
        str(why or rule), _left_to_fill(game, run, aim.district.letter)
    )


def _left_to_fill(game: Expedition, run: Run, letter: str) -> str:
    tiles = game.tiles[letter] & run.clear & ~run.restored
    if not (count := (tiles & game.terrain.goal & ~run.covers.filled).bit_count()):
        return ""
    return ngettext(
        "Fill the district for {points} points: {count} tile to go.",
        "Fill the district for {points} points: {count} tiles to go.",
        count,
        points=RESTORED_POINTS,
    )


def facts_of_mist(game: Expedition, run: Run, aim: Aim) -> MistFacts | None:
    if not (aim.district and isinstance(aim.move, Lift)):
        return None
    letter, gift, animal, brings = aim.district
    why = game.objection(run, aim.move)
    words = sentences(str(why or ""), _about_next_target(game, run) if is_on_target(run) else "")
    if game.board(run).covers.lake & game.tiles[letter] & beside(run.clear, game.terrain.stride):
        words = sentences(words, _("Lakes under this mist water nothing until you lift it."))
    heading = _("Lifting this mist gives")
    return MistFacts(heading, gift, animal, brings, about_animal(aim.district), words)


def _about_next_target(game: Expedition, run: Run) -> str:
    target, opened = game.next_target(run), len(game.letters_in(run.clear))
    if target is None:
        return ""
    if not (step := game.land.steps and game.land.steps[opened]) or target > run.score + step:
        return _("The next target will be {target}.", target=target)
    return _(
        "The next target will be {target}: your score, and {step} more.", target=target, step=step
    )


def opening_words(trip: Trip) -> str:
    if trip.origin is Origin.OWN:
        return trip.land.intro or _(RUN_RULES[0][1])
    plan = _(
        "Dig long shores, and plant late."
        " Every district asks for new points, however far ahead you are."
    )
    if not trip.land.has_targets:
        plan = _(RUN_RULES[0][1])
    is_a_card = BIOMES[trip.theme.name].featured in CARD_OF  # which `after_a_lift` explains
    return sentences(plan, "" if is_a_card else about_biome(trip.theme.name))


def after_a_lift(game: Expedition, moves: Sequence[RunMove]) -> str:
    """The first lift says what undo can do, and the first gift of a rare card what that does."""
    lifts = [game.districts[move.district] for move in moves if isinstance(move, Lift)]
    if not (moves and isinstance(moves[-1], Lift)):
        return ""
    new = set(lifts[-1].gift).difference(*(earlier.gift for earlier in lifts[:-1]))
    rare = (CARD_WORDS[card] for card in CARD_OF.values() if card in new)
    told = (_("{name}: {rule}", name=_(words.title), rule=_(words.rule)) for words in rare)
    return sentences(*told, "" if lifts[1:] else _("A lift can be undone until you play a card."))


def about_biome(biome: str) -> str:
    featured = BIOMES[biome].featured
    if not featured:
        return _("It has something of every chapter.") if BIOMES[biome].mechanics else ""
    return _(MECHANICS_IN_A_RUN[featured])


def in_one_line(facts: MistFacts) -> str:
    gift = _("In the mist. It gives: {cards}.", cards=card_list(facts.gift))
    return sentences(gift, facts.wants, facts.words)
