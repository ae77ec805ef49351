"""Who has played a set, and how each of their words went."""

from sqlite3 import Connection, Row
from typing import Any, NamedTuple

from pydantic import BaseModel

from .. import limits
from ..errors import not_found
from ..schemas.responses import PlayedWord, PlayerResult, WordResult
from .database import Database
from .rows import days_ago, now, parsed

# A set's players who have not expired, numbered from 1 in the order in which they joined.
_WITH_MEMBERS = """
    WITH members AS (
        SELECT number AS player, row_number() OVER (ORDER BY number) AS number, name, rounds
        FROM players WHERE link = ? AND used >= ?
    )
"""
_BY_PLAYER = """
    SELECT number, name, rounds,
        total(won) AS won, total(NOT won) AS lost, total(misses) AS misses, total(hints) AS hints
    FROM members LEFT JOIN results USING (player) GROUP BY number ORDER BY number
"""
_BY_WORD = """
    SELECT word, count(*) AS played,
        total(NOT won) AS lost, total(misses) AS misses, total(hints) AS hints
    FROM members JOIN results USING (player)
    GROUP BY word ORDER BY avg(won), avg(results.misses) DESC, word
"""
_EACH_RESULT = """
    SELECT number, name, word, won, misses, hints, tries, learnt
    FROM members JOIN results USING (player) ORDER BY number, results.rowid
"""


class Result(NamedTuple):
    """How one round went."""

    word: str
    meaning: str | None
    won: bool
    misses: int
    hints: int


class ResultRow(BaseModel):
    number: int
    name: str | None
    word: str
    won: bool
    misses: int
    hints: int
    tries: int
    learnt: bool


class ResultStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def latest_game(self, player: int) -> str:
        row = await self._database.row("SELECT game FROM players WHERE number = ?", player)
        if row is None:
            raise not_found("game")
        return str(row["game"])

    async def of_player(self, player: int) -> list[PlayedWord]:
        """In the order played."""
        query = "SELECT * FROM results WHERE player = ? ORDER BY rowid"
        rows = await self._database.rows(query, player)
        return [parsed(PlayedWord, row, "result") for row in rows]

    async def totals(self, link: str) -> dict[str, Any]:
        """A set's results by player and by word."""

        def read(connection: Connection) -> dict[str, Any]:
            players, words = (_select(connection, query, link) for query in (_BY_PLAYER, _BY_WORD))
            return {
                "players": [parsed(PlayerResult, row, "result") for row in players],
                "words": [parsed(WordResult, row, "result") for row in words],
            }

        return await self._database.read_in_thread(read)

    async def each(self, link: str) -> list[ResultRow]:
        """A set's results, one for each player and word."""

        def read(connection: Connection) -> list[ResultRow]:
            rows = _select(connection, _EACH_RESULT, link)
            return [parsed(ResultRow, row, "result") for row in rows]

        return await self._database.read_in_thread(read)


def record_result(connection: Connection, player: int, result: Result) -> None:
    """A later try at a word leaves the figures of the first as they are."""
    connection.execute(
        "INSERT INTO results (player, word, meaning, won, misses, hints, tries, learnt)"
        " VALUES (:player, :word, :meaning, :won, :misses, :hints, 1, :won)"
        " ON CONFLICT (player, word) DO UPDATE SET tries = tries + 1, learnt = learnt OR :won",
        {"player": player, **result._asdict()},
    )
    connection.execute("UPDATE players SET used = ? WHERE number = ?", (now(), player))


def _select(connection: Connection, query: str, link: str) -> list[Row]:
    values = (link, days_ago(limits.PLAYER_DAYS))
    return connection.execute(_WITH_MEMBERS + query, values).fetchall()
