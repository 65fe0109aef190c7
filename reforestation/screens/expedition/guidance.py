"""What the player is told during a run: what to do next, and what a district in the mist holds."""

from reforestation.input.actions import Action
from reforestation.input.events import Device
from reforestation.language import _, ngettext, sentences
from reforestation.rules import Status
from reforestation.rules.expedition import MOST_KEPT, Expedition, Run, is_on_target
from reforestation.rules.run_moves import Lift
from reforestation.screens.expedition.aim import Aim
from reforestation.screens.expedition.run_sounds import LONG_CHAIN
from reforestation.screens.expedition.tally import Tally
from reforestation.screens.services import Inputs
from reforestation.ui.run_panels import MistFacts
from reforestation.words.expeditions import about_animal, card_list, news_of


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
        keep = _("You keep your cards.") if run.hand else ""
        return sentences(how_to_lift(inputs), keep)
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


def move_news(tally: Tally) -> str:
    outcome, chain = tally.outcome, ""
    if outcome.chain >= LONG_CHAIN:
        chain = ngettext(
            "A chain of {count} wave, for {points}.",
            "A chain of {count} waves, for {points}.",
            outcome.chain,
            points=tally.gain,
        )
    return sentences(chain, news_of(outcome))


def facts_of_mist(game: Expedition, run: Run, aim: Aim) -> MistFacts | None:
    if not (aim.district and isinstance(aim.move, Lift)):
        return None
    letter, gift, animal, brings = aim.district
    target = game.if_lifted(run, letter).run.target
    words = str(game.objection(run, aim.move) or "")
    if not words and target is not None:
        words = _("The next target will be {target}.", target=target)
    heading = _("Lifting this mist gives")
    return MistFacts(heading, gift, animal, brings, about_animal(aim.district), words)


def in_one_line(facts: MistFacts) -> str:
    gift = _("In the mist. It gives {cards}.", cards=card_list(facts.gift))
    return sentences(gift, facts.wants, facts.words)
