"""One game as it is kept: its header and its facts."""

from msgspec import Struct

from nightcall.engine.facts import Ended, Fact
from nightcall.rulesets.rulebook import Rulebook


class Record(Struct):
    """`people` holds each seat's person, or None while it is vacant. Times are in Unix ms."""

    number: int
    book: Rulebook
    names: list[str]
    people: list[int | None]
    started: int
    finished: int = 0
    facts: list[Fact] = []
    # By night, then by seat: whom that player suspected.
    hunches: dict[int, dict[int, int]] = {}

    @property
    def ending(self) -> Ended | None:
        last = self.facts[-1] if self.facts else None
        return last if isinstance(last, Ended) else None
