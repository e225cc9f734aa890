"""The ways in which a side can win."""

from typing import Annotated, Literal

from msgspec import Meta

from nightcall.engine.data import Data

DRAW = "draw"


class _Win(Data, frozen=True, tag_field="when"):
    side: str

    @property
    def reason(self) -> str:
        return str(self.__struct_config__.tag)


class VotedOut(_Win, frozen=True, tag="voted-out"):
    """The day vote has just put one of this side out."""


class NobodyLeft(_Win, frozen=True, tag="nobody-left"):
    pass


class LastStanding(_Win, frozen=True, tag="last-standing"):
    """One of this side lives, and at most `among` players do."""

    among: Annotated[int, Meta(ge=1)] = 1


class NoneLeft(_Win, frozen=True, tag="none-left"):
    """No living player has any of these tags."""

    tags: Annotated[tuple[str, ...], Meta(min_length=1)]


class Outnumber(_Win, frozen=True, tag="outnumber"):
    """A player with `tag` lives, and this side matches or exceeds all the others."""

    tag: str
    at: Literal["parity", "majority"] = "parity"


Win = VotedOut | NobodyLeft | LastStanding | NoneLeft | Outnumber
