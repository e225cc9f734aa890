"""A game on paper: the kit to play it with, and the record of how it went."""

from nightcall.printing.box import kit
from nightcall.printing.press import Paper
from nightcall.printing.record import sheet

__all__ = ["Paper", "kit", "sheet"]
