"""The rules of one game, in words."""

from nightcall.wording.house import house_rules

__all__ = ["house_rules"]
