"""The sets that teachers have made. Their table is named `links`."""

import secrets
from sqlite3 import Connection

from pydantic import BaseModel

from .. import limits
from ..errors import not_found
from ..schemas.requests import GameSetup
from .database import Database
from .rows import days_ago, delete_expired, new_id, now, parsed, renew, require, store_full

# No vowels, so that a code spells no word, and none of 0, 1, 2, 5 and 8, which look like letters.
_CODE_CHARACTERS = "BCDFGHJKMNPQRSTVWXZ34679"
_CODE_LENGTH = 6


class StoredSet(BaseModel):
    """A link that was made before there were sets has neither `key` nor `code`."""

    id: str
    key: str | None
    code: str | None
    setup_json: str

    @property
    def setup(self) -> GameSetup:
        return parsed(GameSetup, self.setup_json, "set")


class SetStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, setup: GameSetup) -> StoredSet:
        def insert(connection: Connection) -> StoredSet:
            delete_expired(connection)
            require(connection, "list", setup.list)
            (count,) = connection.execute("SELECT count(*) FROM links").fetchone()
            if count >= limits.STORED_LINKS:
                raise store_full(f"{limits.STORED_LINKS:,} sets")
            code = _unused_code(connection)
            made = StoredSet(id=new_id(), key=new_id(), code=code, setup_json=setup.to_json())
            connection.execute(
                "INSERT INTO links (id, key, code, used, list, setup) VALUES (?, ?, ?, ?, ?, ?)",
                (made.id, made.key, made.code, now(), setup.list, made.setup_json),
            )
            return made

        return await self._database.write(insert)

    async def by_link(self, id_or_code: str) -> StoredSet:
        """A code may be typed in either case, and with spaces or hyphens."""
        code = "".join(filter(str.isalnum, id_or_code)).upper()
        return await self._find("link", "id = ? OR code = ?", id_or_code, code)

    async def by_key(self, key: str) -> StoredSet:
        return await self._find("set", "key = ?", key)

    async def by_player(self, player: int) -> StoredSet:
        return await self._find("link", "id = (SELECT link FROM players WHERE number = ?)", player)

    async def change(self, id: str, setup: GameSetup) -> None:
        def update(connection: Connection) -> None:
            require(connection, "list", setup.list)
            lists = _lists_used_by(connection, id)
            connection.execute(
                "UPDATE links SET list = ?, setup = ? WHERE id = ?",
                (setup.list, setup.to_json(), id),
            )
            _delete_unused(connection, lists)

        await self._database.write(update)

    async def delete(self, id: str) -> None:
        """Deletes a set with its players, their games and their results, and leaves no trace."""

        def delete(connection: Connection) -> None:
            lists = _lists_used_by(connection, id)
            connection.execute("DELETE FROM links WHERE id = ?", (id,))
            _delete_unused(connection, lists)

        await self._database.write(delete)
        await self._database.erase_deleted()

    async def _find(self, kind: str, condition: str, *values: object) -> StoredSet:
        """Looking a set up counts as using it."""
        row = await self._database.row(
            f"SELECT id, key, code, setup AS setup_json FROM links"
            f" WHERE ({condition}) AND used >= ?",
            *(*values, days_ago(limits.LIST_DAYS)),
        )
        if row is None:
            raise not_found(kind)
        found = parsed(StoredSet, row, "set")
        await renew(self._database, "link", found.id)
        return found


def _unused_code(connection: Connection) -> str:
    while True:
        code = "".join(secrets.choice(_CODE_CHARACTERS) for _ in range(_CODE_LENGTH))
        if not connection.execute("SELECT 1 FROM links WHERE code = ?", (code,)).fetchone():
            return code


def _lists_used_by(connection: Connection, id: str) -> list[str]:
    """The set's list, and the earlier ones that its players' games were dealt from."""
    rows = connection.execute(
        "SELECT list FROM links WHERE id = :id UNION"
        " SELECT list FROM games WHERE player IN (SELECT number FROM players WHERE link = :id)",
        {"id": id},
    )
    return [row["list"] for row in rows if row["list"] is not None]


def _delete_unused(connection: Connection, lists: list[str]) -> None:
    """An uploaded list stays, because whoever uploaded it has its id."""
    connection.executemany(
        "DELETE FROM lists WHERE id = ? AND is_for_a_set"
        " AND NOT EXISTS (SELECT 1 FROM links WHERE list = lists.id)"
        " AND NOT EXISTS (SELECT 1 FROM games WHERE list = lists.id)",
        [(id,) for id in lists],
    )
