"""An expedition in a terminal, in the plain lines of text mode."""

import re
from itertools import groupby

from reforestation.cli.terminal import grid_lines
from reforestation.cli.text_input import as_typed, read_commands, with_colon
from reforestation.errors import log, printable
from reforestation.language import N_, _, comma_list, ngettext, sentences
from reforestation.playthrough.expeditions.run_log import RunLog
from reforestation.playthrough.expeditions.trip import Trip
from reforestation.playthrough.player import Player
from reforestation.playthrough.resuming import remember_trip
from reforestation.rules import MoveRefused, Status
from reforestation.rules.expedition import Outcome
from reforestation.rules.run_moves import Lift, parse_run_move
from reforestation.words.expeditions import RUN_RULES, about_animal, card_list, news_of, points
from reforestation.words.pieces import CAUSE_WORDS
from reforestation.words.play import describe_tile

# Translators: commands, such as undo, and moves, such as forest:b2, are typed in English.
_HELP = N_("""\
Moves are forest:b2 or f b2, trade lake, lift b, and finish. Tile a1 is at the top left.
try f b2, try lift b: say what a move would do, without making it.
undo, redo: back to the last lift, and on again.
board: show the land. A tile in mist is ?. land: show it all, with heights and districts.
districts: list the gifts and animals. look b2: describe one tile. rules: explain the game.
again: end this run, and start the same land afresh.
quit: leave. Every move is saved.""")
_NOT_UNDERSTOOD = N_(
    "That is not a move or a command. A move is like forest:b2. Type help for more."
)


class TextExpedition:
    def __init__(self, trip: Trip, player: Player) -> None:
        self._trip, self._player = trip, player
        print(_("Reforestation. Type help for the commands."))
        self._begin()

    def run(self) -> None:
        commands = {
            "try": self._try,
            "undo": self._undo,
            "redo": self._redo,
            "board": self._show,
            "land": self._show_all,
            "districts": self._list_districts,
            "look": self._look,
            "rules": self._rules,
            "again": self._again,
            "help": lambda rest: print(_(_HELP)),
        }
        read_commands(commands, self._play, self._player.saves.store)

    def _begin(self) -> None:
        self._log = RunLog(self._trip, self._player)
        self._game = self._log.expedition
        remember_trip(self._trip, self._player.saves)
        log.info("loaded %s", printable(self._trip.land.name))
        print(printable(f"{self._trip.title} · {self._trip.caption}"))
        print(printable(self._trip.land.intro or _(RUN_RULES[0][1])))
        self._show()

    def _show(self, rest: str = "") -> None:
        game, run = self._game, self._log.state
        board = game.board(run)
        rows = list(map(list, board.rows()))
        for x, y in board.cells(board.mist):
            rows[y][x] = "?"
        print(*grid_lines(["".join(row) for row in rows]), sep="\n")
        score = _("Score: {score}.", score=run.score)
        target = "" if run.target is None else _("Target: {target}.", target=run.target)
        hand = _("Hand: {cards}.", cards=comma_list(map(as_typed, run.hand)) or _("no cards"))
        print(sentences(score, target, hand))
        if self._log.status is Status.WON:
            print(sentences(_("You won."), printable(self._trip.land.outro)))
        elif self._log.status is Status.LOST:
            print(sentences(_("You lost."), _("Type undo to try another way, or again.")))
        elif game.can_finish(run):
            print(_("Type finish to win."))
        elif liftable := game.liftable(run):
            print(_("You may lift: {districts}.", districts=comma_list(liftable)))

    def _show_all(self, rest: str) -> None:
        board = self._game.board(self._log.state)
        for rows in filter(None, (board.rows(), board.heights, self._trip.land.map)):
            print(*grid_lines(rows), "", sep="\n")

    def _list_districts(self, rest: str) -> None:
        game, run = self._game, self._log.state
        for letter, district in game.districts.items():
            tiles = game.tiles[letter]
            gift = _("In the mist. It gives: {cards}.", cards=card_list(district.gift))
            animal = _("Its animal is home.") if tiles & run.hearts else about_animal(district)
            state = _("It is open.") if tiles & run.clear else gift
            print(f"{letter}: {sentences(state, animal)}")

    def _look(self, name: str) -> None:
        board = self._game.board(self._log.state)
        if cell := next((cell for cell in board.cells() if str(cell) == name), None):
            tile, rule = describe_tile(board, cell, in_a_run=True)
            district = _("District {letter}.", letter=self._game.district_at(cell).letter)
            print(sentences(district, _("{name}. {rule}", name=tile, rule=rule)))
        else:
            print(_("Name a tile, such as {cell}.", cell=next(board.cells())))

    def _rules(self, rest: str) -> None:
        for heading, rule in RUN_RULES:
            print(_("{name}: {rule}", name=_(heading), rule=_(rule)))

    def _play(self, line: str, for_real: bool = True) -> None:
        game, before = self._game, self._log.state
        try:
            move = parse_run_move(with_colon(line))
            if for_real:
                outcome = self._log.make(move)
            elif isinstance(move, Lift) and move.district in game.letters_in(~before.clear):
                outcome = game.if_lifted(before, move.district)
            else:
                outcome = game.play(before, move)
        except ValueError:
            print(_(_NOT_UNDERSTOOD))
        except MoveRefused as refusal:
            print(_("Refused. {reason}", reason=refusal))
        else:
            _tell(outcome, outcome.run.score - before.score)
            if for_real:
                self._show()

    def _try(self, line: str) -> None:
        print(_("If you did that:"))
        self._play(line, for_real=False)

    def _undo(self, count: str) -> None:
        times = int(count) if re.fullmatch("[0-9]{1,4}", count) else 1
        if self._log.undo(times):
            self._show()
        else:
            print(_("There is nothing to undo."))

    def _redo(self, rest: str) -> None:
        if self._log.redo():
            self._show()
        else:
            print(_("There is nothing to redo."))

    def _again(self, rest: str) -> None:
        self._log.end()
        self._begin()


def _tell(outcome: Outcome, gain: int) -> None:
    for cause, waves in groupby(outcome.events, lambda event: event.cause):
        print(_(CAUSE_WORDS[cause], cells=comma_list(c for wave in waves for c in wave.cells)))
    waves_run = ngettext("{count} wave", "{count} waves", outcome.chain)
    print(sentences(_("{name}.", name=comma_list((points(gain), waves_run))), news_of(outcome)))
