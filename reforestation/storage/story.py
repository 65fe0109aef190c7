"""How a level came to be won, in a form that gives nothing of it away."""

from dataclasses import asdict, dataclass

from reforestation.storage.store import JsonObject

SPOILED = -1


@dataclass(frozen=True, slots=True)
class Story:
    tries: tuple[int, ...] = ()  # those that were given up: the percentage filled, or SPOILED
    hints: int = 0
    seconds: float = 0.0

    def stored(self) -> JsonObject:
        return asdict(self)

    @classmethod
    def restored(cls, stored: JsonObject) -> "Story":
        tries = tuple(map(int, stored["tries"]))
        return cls(tries, int(stored["hints"]), float(int(stored["seconds"])))
