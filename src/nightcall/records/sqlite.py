"""The SQLite store: grouped, durable commits on a thread of their own."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

from nightcall.records.store import FORMAT, ConflictError, StoreError

FILE_NAME = "nightcall.sqlite3"
_APPLICATION = int.from_bytes(b"NCAL")
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS entries (
    room TEXT NOT NULL,
    position INTEGER NOT NULL,
    entry BLOB NOT NULL,
    UNIQUE (room, position)
);
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {FORMAT};
COMMIT;
"""
_APPEND = """
INSERT OR IGNORE INTO entries SELECT :room, :position, :entry
WHERE :position = 0
   OR EXISTS (SELECT 1 FROM entries WHERE room = :room AND position = :position - 1)
"""

Result = TypeVar("Result")
Row = dict[str, str | int | bytes]


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        application, version, tables = db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and application != _APPLICATION:
            raise StoreError(
                f"{path} is not a Nightcall database; choose another folder with --data"
            )
        if version > FORMAT:
            raise StoreError(
                f"{path} has format {version}, and this Nightcall reads up to {FORMAT};"
                " upgrade Nightcall, or choose another folder with --data"
            )
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA fullfsync = ON")
        db.execute("PRAGMA secure_delete = ON")
        db.executescript(_SCHEMA)
    except BaseException:
        db.close()
        raise
    return db


class SqliteStore:
    shared = False

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self._db = _connect(self.path)
        except (OSError, sqlite3.Error) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise StoreError(
                f"cannot keep games in {folder} ({cause}); choose a writable folder with --data"
            ) from None
        self._thread = ThreadPoolExecutor(1, "sqlite")
        self._waiting: list[tuple[Row, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, room: str, position: int, entry: bytes) -> None:
        stored: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append(({"room": room, "position": position, "entry": entry}, stored))
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())
        await stored

    async def _write(self) -> None:
        """All that arrives during one commit goes into the next."""
        while self._waiting:
            group, self._waiting = self._waiting, []
            errors: list[Exception | None]
            try:
                errors = await self._run(self._commit, [row for row, _ in group])
            except StoreError as failure:
                errors = [failure] * len(group)
            for (_, stored), error in zip(group, errors, strict=True):
                if stored.cancelled():
                    continue
                if error:
                    stored.set_exception(error)
                else:
                    stored.set_result(None)
        self._writer = None

    def _commit(self, rows: list[Row]) -> list[Exception | None]:
        with self._db as db:
            db.execute("BEGIN IMMEDIATE")
            return [None if db.execute(_APPEND, row).rowcount else ConflictError() for row in rows]

    async def read(self, room: str, start: int = 0) -> list[bytes]:
        query = "SELECT entry FROM entries WHERE room = ? AND position >= ? ORDER BY position"
        return await self._run(lambda: [row[0] for row in self._db.execute(query, (room, start))])

    async def rooms(self) -> list[str]:
        query = "SELECT room FROM entries WHERE position = 0 ORDER BY rowid"
        return await self._run(lambda: [row[0] for row in self._db.execute(query)])

    async def delete(self, room: str) -> None:
        await self._run(self._db.execute, "DELETE FROM entries WHERE room = ?", (room,))
        await self._run(self._db.execute, "PRAGMA wal_checkpoint(TRUNCATE)")

    def watch(self, changed: Callable[[str | None], None]) -> None:
        """Nobody else writes here."""

    async def close(self) -> None:
        if self._writer:
            await self._writer
        await self._run(self._db.close)
        self._thread.shutdown()

    async def _run(self, job: Callable[..., Result], *arguments: object) -> Result:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, job, *arguments)
        except sqlite3.Error as error:
            raise StoreError(f"the database failed ({error}), and nothing was saved") from None
