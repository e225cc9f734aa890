"""Grouped commits: one flush of the disk for all the moves that are waiting."""

import logging
import time

from nightcall.records.store import StoreError

# A room, a position and an entry.
Row = tuple[str, int, bytes]
_SECONDS_BETWEEN_COMMITS = 0.005

log = logging.getLogger(__name__)


def pause_before(room: str, last_room: str, last_commit: float) -> float:
    """While several rooms are writing, commits are spaced out, so that each takes more moves.

    A room writes one entry at a time, so one that is alone has nothing to wait for.
    """
    return 0 if room == last_room else last_commit + _SECONDS_BETWEEN_COMMITS - time.monotonic()


class Health:
    """Logs once an outage: a line a move would flood the log, and show when players act."""

    def __init__(self) -> None:
        self.failing = False

    def failed(self, error: Exception) -> None:
        if isinstance(error, StoreError) and not self.failing:
            self.failing = True
            log.error("Moves are being refused: %s", error)

    def worked(self) -> None:
        if self.failing:
            self.failing = False
            log.warning("Moves are being saved again.")
