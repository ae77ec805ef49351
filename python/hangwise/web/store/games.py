"""The table of games. A row is one round, held as the last game of a saved `Series`."""

from sqlite3 import Connection

from pydantic import BaseModel

from .. import limits
from ..errors import not_found
from .database import Database
from .results import Result, record_result
from .rows import days_ago, now, parsed, require

_HOUR = 60 * 60
# Expired rows go a few at a time, so that no player waits while a month's worth is deleted.
_DELETED_AT_ONCE = 50


class StoredGame(BaseModel, frozen=True):
    """`setup`, `series` and `progress` are JSON. Only a game of a set has a `player`."""

    id: str
    list: str | None
    player: int | None
    setup: str
    series: str
    progress: str
    used: int

    @property
    def has_expired(self) -> bool:
        return self.used < days_ago(limits.GAME_DAYS)


class GameStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, id: str) -> StoredGame:
        row = await self._database.row("SELECT * FROM games WHERE id = ?", id)
        if row is None or (game := parsed(StoredGame, row, "game")).has_expired:
            raise not_found("game")
        return game

    async def add(self, game: StoredGame) -> None:
        """Adds a game that belongs to no set."""
        await self._database.write(lambda connection: _insert(connection, game))

    async def add_with_player(
        self, game: StoredGame, *, link: str, name: str | None, rounds: int
    ) -> StoredGame:
        """Adds a player to a set, with their first game."""

        def insert(connection: Connection) -> StoredGame:
            require(connection, "link", link)
            player = connection.execute(
                "INSERT INTO players (link, used, name, rounds, game) VALUES (?, ?, ?, ?, ?)",
                (link, now(), name, rounds, game.id),
            ).lastrowid
            _delete_oldest(connection, "players", limits.STORED_PLAYERS, limits.PLAYER_DAYS)
            first = game.model_copy(update={"player": player})
            _insert(connection, first)
            return first

        return await self._database.write(insert)

    async def add_next(self, game: StoredGame, *, after: str, rounds: int | None) -> bool:
        """Moves a player on to their next game. False if another request has done so already."""

        def insert(connection: Connection) -> bool:
            is_first = connection.execute(
                "UPDATE players SET game = ?, used = ?, rounds = coalesce(?, rounds)"
                " WHERE number = ? AND game = ?",
                (game.id, now(), rounds, game.player, after),
            ).rowcount
            if is_first:
                _insert(connection, game)
            return bool(is_first)

        return await self._database.write(insert)

    async def update(
        self, old: StoredGame, series: str, progress: str, result: Result | None
    ) -> StoredGame | None:
        """Writes a move, and with it the `result` if it ends a round of a set.

        Returns None, and writes nothing, if the game has changed or gone since `old` was read.
        """
        changes: dict[str, object] = {"series": series, "progress": progress}
        # Updating the index on `used` doubles the writing, so it is done at most once an hour.
        if old.used < now() - _HOUR:
            changes["used"] = now()
        assignments = ", ".join(f"{column} = ?" for column in changes)

        def write(connection: Connection) -> StoredGame | None:
            is_unchanged = connection.execute(
                f"UPDATE games SET {assignments}"
                " WHERE id = ? AND series = ? AND progress = ? AND used = ?",
                (*changes.values(), old.id, old.series, old.progress, old.used),
            ).rowcount
            if not is_unchanged:
                return None
            if result is not None and old.player is not None:
                record_result(connection, old.player, result)
            return old.model_copy(update=changes)

        return await self._database.write(write)


def _insert(connection: Connection, game: StoredGame) -> None:
    require(connection, "list", game.list)
    connection.execute(
        "INSERT INTO games (id, list, player, setup, series, progress, used)"
        " VALUES (:id, :list, :player, :setup, :series, :progress, :used)",
        game.model_dump(),
    )
    _delete_oldest(connection, "games", limits.STORED_GAMES, limits.GAME_DAYS)


def _delete_oldest(connection: Connection, table: str, most_rows: int, most_days: int) -> None:
    connection.execute(
        f"DELETE FROM {table} WHERE number <= (SELECT max(number) FROM {table}) - ?", (most_rows,)
    )
    connection.execute(
        f"DELETE FROM {table} WHERE number IN (SELECT number FROM {table} WHERE used < ? LIMIT ?)",
        (days_ago(most_days), _DELETED_AT_ONCE),
    )
