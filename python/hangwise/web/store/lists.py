"""The table of word lists. `list_format` says what its blobs hold."""

from sqlite3 import Connection

from .. import limits
from ..errors import not_found
from .database import Database
from .rows import days_ago, delete_expired, new_id, now, renew, store_full


class ListStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, packed: bytes, *, is_for_a_set: bool = False) -> str:
        id = new_id()

        def insert(connection: Connection) -> None:
            delete_expired(connection)
            _make_room(connection, len(packed))
            connection.execute(
                "INSERT INTO lists (id, used, size, entries, is_for_a_set) VALUES (?, ?, ?, ?, ?)",
                (id, now(), len(packed), packed, is_for_a_set),
            )

        await self._database.write(insert)
        return id

    async def get(self, id: str) -> bytes:
        row = await self._database.row("SELECT CAST(entries AS BLOB) FROM lists WHERE id = ?", id)
        if row is None:
            raise not_found("list")
        return bytes(row[0])

    async def renew(self, id: str) -> None:
        await renew(self._database, "list", id)


def _make_room(connection: Connection, size: int) -> None:
    """Deletes the lists that have gone unused for longest, but none that a set or a game needs."""
    (taken,) = connection.execute("SELECT total(size) FROM lists").fetchone()
    while taken + size > limits.STORED_LIST_BYTES:
        spare = connection.execute(
            "SELECT id, CAST(size AS INTEGER) AS size FROM lists"
            " WHERE NOT EXISTS (SELECT 1 FROM links WHERE list = lists.id)"
            " AND NOT EXISTS (SELECT 1 FROM games WHERE list = lists.id AND games.used >= ?)"
            " ORDER BY used, rowid LIMIT 1",
            (days_ago(limits.GAME_DAYS),),
        ).fetchone()
        if spare is None:
            raise store_full(f"{limits.STORED_LIST_BYTES // limits.MB} MB of lists in use")
        connection.execute("DELETE FROM lists WHERE id = ?", (spare["id"],))
        taken -= spare["size"]
