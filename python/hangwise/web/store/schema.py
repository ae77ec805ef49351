"""The tables of the store, as the steps that lead from an empty file to each version.

A new file takes every step, and an older store the steps that it lacks. A released step is never
edited. Each `used` column is a Unix time.
"""

from sqlite3 import Connection

APPLICATION_ID = int.from_bytes(b"hang")

_VERSION_1 = (
    """CREATE TABLE lists (
        id TEXT PRIMARY KEY,
        used INTEGER NOT NULL,
        size INTEGER NOT NULL,
        entries BLOB NOT NULL
    )""",
    """CREATE TABLE links (
        id TEXT PRIMARY KEY,
        used INTEGER NOT NULL,
        list TEXT REFERENCES lists ON DELETE CASCADE,
        setup TEXT NOT NULL
    )""",
    """CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        used INTEGER NOT NULL,
        list TEXT REFERENCES lists ON DELETE CASCADE,
        setup TEXT NOT NULL,
        series TEXT NOT NULL
    )""",
    "CREATE INDEX games_by_use ON games (used)",
    "CREATE INDEX games_by_list ON games (list) WHERE list IS NOT NULL",
    "CREATE INDEX links_by_list ON links (list) WHERE list IS NOT NULL",
    f"PRAGMA application_id = {APPLICATION_ID}",
)

# A row of `links` is now a set. Those from version 1 have neither a key nor a code.
_VERSION_2 = (
    "ALTER TABLE links ADD COLUMN key TEXT",
    "ALTER TABLE links ADD COLUMN code TEXT",
    "CREATE UNIQUE INDEX links_by_key ON links (key)",
    "CREATE UNIQUE INDEX links_by_code ON links (code)",
    # A list that was made for a set, and not uploaded, is deleted with the set.
    "ALTER TABLE lists ADD COLUMN is_for_a_set INTEGER NOT NULL DEFAULT 0",
    # `game` is the id of the player's latest game.
    """CREATE TABLE players (
        number INTEGER PRIMARY KEY,
        link TEXT NOT NULL REFERENCES links ON DELETE CASCADE,
        used INTEGER NOT NULL,
        name TEXT,
        rounds INTEGER NOT NULL,
        game TEXT NOT NULL
    )""",
    "CREATE INDEX players_by_link ON players (link)",
    "CREATE INDEX players_by_use ON players (used)",
    # `won`, `misses` and `hints` are of the first try. `learnt` is whether any try was won.
    """CREATE TABLE results (
        player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        word TEXT NOT NULL,
        meaning TEXT,
        won INTEGER NOT NULL,
        misses INTEGER NOT NULL,
        hints INTEGER NOT NULL,
        tries INTEGER NOT NULL,
        learnt INTEGER NOT NULL,
        UNIQUE (player, word)
    )""",
    "ALTER TABLE games ADD COLUMN player INTEGER REFERENCES players ON DELETE CASCADE",
    "ALTER TABLE games ADD COLUMN progress TEXT NOT NULL DEFAULT '{}'",
    "CREATE INDEX games_by_player ON games (player) WHERE player IS NOT NULL",
)

_STEPS = (_VERSION_1, _VERSION_2)
VERSION = len(_STEPS)
TABLES = {
    1: {"lists", "links", "games"},
    2: {"lists", "links", "games", "players", "results"},
}


def migrate(connection: Connection) -> None:
    """Brings the file up to date in one transaction, so a kill leaves it old or new, and whole."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        for step in _STEPS[version:]:
            for statement in step:
                connection.execute(statement)
        if version < VERSION:
            connection.execute(f"PRAGMA user_version = {VERSION}")
