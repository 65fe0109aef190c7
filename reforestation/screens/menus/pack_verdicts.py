"""The solver's verdict on each level of a pack, as they come from another process."""

from collections.abc import Sequence

from reforestation.authoring.packing import appraisals
from reforestation.errors import JobFailed
from reforestation.language import _
from reforestation.playthrough.level_set import Entry
from reforestation.screens.base import Part
from reforestation.screens.machine import Job, Machine
from reforestation.solver.rating import Appraisal
from reforestation.solver.verdict import Result, Verdict
from reforestation.words.advice import in_brief

_SECONDS_A_LEVEL = 10.0


class PackVerdicts(Part):
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._found: dict[str, Appraisal] = {}  # by the level's key
        self._awaited: list[str] = []
        self._job: Job | None = None

    def consider(self, entries: Sequence[Entry]) -> None:
        new = {e.key: e.level for e in entries if e.level and e.key not in self._found}
        if new.keys() - set(self._awaited):
            self.close()
            self._awaited = list(new)
            self._job = self._machine.start_job(appraisals, [*new.values()], _SECONDS_A_LEVEL)

    @property
    def are_all_in(self) -> bool:
        return not self._awaited

    def update(self, seconds: float) -> bool:
        before = len(self._awaited)
        try:
            while self._awaited and self._job and self._job.done:
                self._found[self._awaited[0]] = self._job.result()
                del self._awaited[0]
        except JobFailed:  # the log has it
            self._found |= dict.fromkeys(self._awaited, Appraisal(Verdict(Result.UNKNOWN)))
            self._awaited = []
        return len(self._awaited) != before

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def in_words(self, entry: Entry) -> str:
        if not entry.level:
            return _("It cannot be read")
        return in_brief(self._found[entry.key]) if entry.key in self._found else _("Solving…")

    def easiest_first(self, entries: Sequence[Entry]) -> list[Entry]:
        """Those with no rating go last, in the order that they had."""

        def hardness(entry: Entry) -> tuple[bool, int]:
            points = self._found[entry.key].points if entry.key in self._found else None
            return points is None, points or 0

        return sorted(entries, key=hardness)
