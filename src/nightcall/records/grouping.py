"""Grouped commits: all that arrives during one commit goes into the next."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from nightcall.records.store import ConflictError, StoreError

# A room, a position and an entry.
Row = tuple[str, int, bytes]
_Waiting = tuple[Row, asyncio.Future[None]]
_LARGEST_GROUP = 500

log = logging.getLogger(__name__)


class Grouper:
    """`commit` is given at most one row a room, and says of each whether it went in."""

    def __init__(self, commit: Callable[[list[Row]], Awaitable[list[bool]]]) -> None:
        self._commit = commit
        self._waiting: list[_Waiting] = []
        self._writer: asyncio.Task[None] | None = None
        self.failing = False

    def add(self, row: Row) -> asyncio.Future[None]:
        loop = asyncio.get_running_loop()
        stored: asyncio.Future[None] = loop.create_future()
        self._waiting.append((row, stored))
        self._writer = self._writer or loop.create_task(self._write())
        return stored

    async def drain(self) -> None:
        if self._writer:
            await self._writer

    async def _write(self) -> None:
        while self._waiting:
            group = self._next_group()
            try:
                went_in = await self._commit([row for row, _ in group])
            except Exception as error:
                self._fail(group, error)
                continue
            if self.failing:
                self.failing = False
                log.warning("Moves are being saved again.")
            for (_, stored), accepted in zip(group, went_in, strict=True):
                if stored.cancelled():
                    continue
                if accepted:
                    stored.set_result(None)
                else:
                    stored.set_exception(ConflictError())
        self._writer = None

    def _next_group(self) -> list[_Waiting]:
        group: dict[str, _Waiting] = {}
        later = self._waiting[_LARGEST_GROUP:]
        again = [w for w in self._waiting[:_LARGEST_GROUP] if group.setdefault(w[0][0], w) is not w]
        self._waiting = again + later
        return list(group.values())

    def _fail(self, group: list[_Waiting], error: Exception) -> None:
        # Once an outage: a line a move would flood the log, and show when players act.
        if isinstance(error, StoreError) and not self.failing:
            self.failing = True
            log.error("Moves are being refused: %s", error)
        for _, stored in group:
            if not stored.cancelled():
                stored.set_exception(error)
