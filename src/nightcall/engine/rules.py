"""The whole of one game's rules, with every setting filled in."""

from typing import Annotated, Literal

from msgspec import Meta

from nightcall.engine.data import Data
from nightcall.engine.roles import Role
from nightcall.engine.steps import RuleStep
from nightcall.engine.wins import Win


class Fouls(Data, frozen=True):
    """Which foul costs the next speech, and which removes the player."""

    mute_at: Annotated[int, Meta(ge=1)]
    remove_at: Annotated[int, Meta(ge=1)]


class House(Data, frozen=True):
    reveal: Literal["always", "night", "never"]
    kill_rule: Literal["agree", "most", "leader"]
    dying_check: bool
    ballot: Literal["secret", "open"]
    first_night_kill: bool
    fouls: Fouls | None = None


class Rules(Data, frozen=True):
    """`opening` is played once, then `round` again and again. The first win that holds decides."""

    roles: dict[str, Role]
    opening: tuple[RuleStep, ...]
    round: tuple[RuleStep, ...]
    wins: tuple[Win, ...]
    house: House
