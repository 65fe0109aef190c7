"""Why a move, a file or a level is wrong, as a code with fields.

Logic picks the code and fills the fields. Only `str` makes a sentence, in the language of the
moment.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any

from reforestation.language import _, ngettext


class Code(Enum):
    """A member's value is its sentence, or its singular and plural. Call it with its fields."""

    def __call__(self, **fields: object) -> "Reason":
        return Reason(self, fields)


@dataclass(frozen=True, slots=True)
class Reason:
    code: Code
    fields: Mapping[str, Any]

    def __str__(self) -> str:
        fields = dict(self.fields)
        if isinstance(self.code.value, str):
            return _(self.code.value, **fields)
        one, many = self.code.value
        return ngettext(one, many, fields.pop("count"), **fields)


class ReasonedError(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(str(reason))
        self.reason = reason


class BadText(ReasonedError, ValueError):
    """Text that does not spell what was wanted."""
