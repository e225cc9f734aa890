"""Nightcall: Mafia and Werewolf for a room full of friends.

The names in `__all__` are the public API. Every submodule is internal.
"""

from nightcall.errors import IllegalError, MalformedError, NightcallError
from nightcall.odds.asking import chances
from nightcall.odds.result import Odds
from nightcall.records.game import Answer, Game

__all__ = ["Answer", "Game", "IllegalError", "MalformedError", "NightcallError", "Odds", "chances"]
