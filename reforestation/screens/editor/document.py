"""The level in the editor, with its verdict, and the questions that guard its file."""

import logging
from collections.abc import Callable
from functools import partial

from reforestation.errors import printable
from reforestation.rules.level import Level
from reforestation.screens.base import Game
from reforestation.screens.editor.verdicts import Judging
from reforestation.screens.parts.question import Question
from reforestation.screens.parts.rows import Choice
from reforestation.storage.draft import Draft

log = logging.getLogger("reforestation")


class Document:
    def __init__(self, game: Game, draft: Draft) -> None:
        self._game, self.draft = game, draft
        self.judging = Judging(game.machine, draft.level)
        self.fault = ""  # what is wrong with the file, until it is mended
        self._saved_before_verdict = False
        if draft.recovered:
            game.tell("Your unsaved work is back. Undo returns to the saved level.", lasting=True)
        log.info("loaded %s", printable(draft.level.name))

    @property
    def level(self) -> Level:
        return self.judging.filled_in(self.draft.level)

    @property
    def wake_in(self) -> float:
        return min(self.judging.wake_in, self.draft.watcher.wake_in)

    def change(self, level: Level, same_stroke: bool = False) -> None:
        if level != self.draft.level:
            self.draft.change(level, same_stroke)
            self.judging.consider(level)

    def step(self, steps: int) -> None:
        self.draft.step(steps)
        self.judging.consider(self.draft.level)

    def copy_code(self) -> None:
        self._game.copy_code(self.level)

    def update(self, seconds: float) -> bool:
        draft = self.draft
        if reloaded := draft.watcher.changed(seconds):
            self._take_file()
        if judged := self.judging.arrived(seconds):
            log.info("verdict %s: %s", self.judging.headline(), self.judging.details())
            if self._saved_before_verdict and not draft.unsaved and not draft.changed_on_disk:
                self._write()
            self._saved_before_verdict = False
        return reloaded or judged

    def _take_file(self, over_unsaved: bool = False) -> None:
        self._saved_before_verdict = False
        self.fault = self.draft.take_file(over_unsaved)
        if not self.fault:
            self.judging.consider(self.draft.level)
            log.info("loaded %s", printable(self.draft.level.name))

    def save(self, then: Callable[[], object] | None = None) -> None:
        if not self.draft.changed_on_disk:
            self._write(then)
            return
        question = Question(
            self._game,
            "The file has changed",
            f"{self.draft.path.name} was changed by something else since you opened it.",
            Choice("Cancel", None, primary=True),
            Choice("Save over it", partial(self._write, then)),
            Choice("Load it (undo brings mine back)", partial(self._take_file, over_unsaved=True)),
        )
        self._game.push(question)

    def _write(self, then: Callable[[], object] | None = None) -> None:
        if self._game.trying(partial(self.draft.save, self.level)):
            self.fault, self._saved_before_verdict = "", self.judging.report is None
            self._game.tell(f"Saved as {self.draft.path.name}.")
            log.info("saved %s", printable(self.draft.path.name))
            if then:
                then()

    def ask_to_leave(self, then: Callable[[], object]) -> None:
        def discard() -> None:
            self.draft.discard()
            then()

        game = self._game
        if not self.draft.unsaved:
            then()
        elif not isinstance(game.screens[-1], _SaveFirst):
            answers = (
                Choice("Save", partial(self.save, then), primary=True),
                Choice("Leave without saving", discard),
                Choice("Keep editing", None),
            )
            game.push(_SaveFirst(game, "Save your changes?", self.draft.level.name, *answers))


class _SaveFirst(Question):
    pass
