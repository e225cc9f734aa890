"""Choosing a store."""

from pathlib import Path

from nightcall.records.sqlite import SqliteStore
from nightcall.records.store import Store, StoreError


async def open_store(data: Path, database: str | None, *, serving: bool = False) -> Store:
    """PostgreSQL at `database`, or else SQLite in `data`. Close it when done.

    Only one server may use a SQLite file, but anything else can open it beside that server.
    """
    if database:
        raise StoreError("this Nightcall keeps games only in SQLite; leave out --database")
    return SqliteStore(data)
