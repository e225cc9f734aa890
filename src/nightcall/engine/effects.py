"""What an ability does to its target."""

from typing import Annotated, Literal

from msgspec import Meta

from nightcall.engine.data import Data


class _Effect(Data, frozen=True, tag_field="do", tag=str.lower):
    @property
    def kind(self) -> str:
        return type(self).__name__.lower()


class Link(_Effect, frozen=True):
    """The two targets learn of each other, and from now on die together."""


class Block(_Effect, frozen=True):
    """The target does nothing tonight. With `team`, a blocked killer stops the whole kill."""

    stops: Literal["team", "leader"] = "team"


class Protect(_Effect, frozen=True):
    """Every attack on the target fails. If `announced`, dawn says that one did."""

    announced: bool = False


class Kill(_Effect, frozen=True):
    """An attack. If `signed`, dawn names the attacker's role beside the victim."""

    signed: bool = False


class Bind(_Effect, frozen=True):
    """If the chooser dies tonight, so does the target, protected or not."""


class Silence(_Effect, frozen=True):
    """The target is told in private not to speak the next day."""


class Inspect(_Effect, frozen=True):
    """The chooser learns the target's role, or which side of `tag` the target is on."""

    tag: str = "mafia"
    learns: Literal["side", "role"] = "side"


class Watch(_Effect, frozen=True):
    """The chooser learns who else visited the target."""


class Peek(_Effect, frozen=True):
    """The chooser spies on the killers: with their own eyes, or by lot where nobody can."""

    caught_one_in: Annotated[int, Meta(ge=1)] = 3


class Spot(_Effect, frozen=True):
    """An attack that only hits a player who peeked."""


Effect = Link | Block | Protect | Kill | Bind | Silence | Inspect | Watch | Peek | Spot
