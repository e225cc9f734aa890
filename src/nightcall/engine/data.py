"""The base of everything that a rule file can say."""

from msgspec import Struct


class Data(Struct, frozen=True, forbid_unknown_fields=True):
    """Stored with every field, so that a later change of a default cannot alter an old game."""
