"""A role is a side, some tags and some abilities."""

from typing import Annotated, Literal

from msgspec import Meta

from nightcall.engine.data import Data
from nightcall.engine.effects import Effect

TOWN = "town"
MAFIA = "mafia"

# The tags that the engine itself reads.
KILLER = "killer"
LEADER = "leader"
ERRAND = "errand"


class Ability(Data, frozen=True):
    """One question that a role is asked at night."""

    verb: str
    effects: Annotated[tuple[Effect, ...], Meta(min_length=1)]
    picks: Literal["none", "one", "two", "several"] = "one"
    on_self: Literal["always", "once", "never"] = "never"
    on_allies: bool = True
    repeat: bool = True
    when: Literal["every-night", "first-night", "once"] = "every-night"
    team: bool = False

    def does(self, *kinds: type[Effect]) -> bool:
        return any(isinstance(effect, kinds) for effect in self.effects)


class Role(Data, frozen=True):
    side: str
    tags: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()
    revenge: bool = False
    unique: bool = False
    shows_as: str | None = None
