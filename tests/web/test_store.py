"""What the store keeps, what it lets go, and which files it will not touch."""

import errno
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from hangwise import FileError, SavedDataError
from hangwise.web import create_app, limits
from hangwise.web.store import database, schema

STORES = Path(__file__).parent / "stores"


def sql(store, *statements):
    with closing(sqlite3.connect(store, isolation_level=None)) as connection:
        return [connection.execute(statement).fetchall() for statement in statements][-1]


def age(store, days):
    older = f"SET used = used - {days * limits.DAY + 60}"
    sql(store, *(f"UPDATE {table} {older}" for table in ("games", "links", "lists", "players")))


@pytest.mark.parametrize("saved", sorted(STORES.glob("*.sqlite3")), ids=lambda path: path.stem)
def test_the_store_of_each_version_plays_on(open_api, store, saved):
    """These files, and the account beside each, are never edited."""
    shutil.copyfile(saved, store)
    renewed = "SET used = strftime('%s')"
    ((version,),) = sql(store, "PRAGMA user_version")
    sql(store, *(f"UPDATE {table} {renewed}" for table in schema.TABLES[version] - {"results"}))
    api, account = open_api(), json.loads(saved.with_suffix(".json").read_text("utf-8"))
    for then in account["games"]:
        game = api.get(f"games/{then['game']['id']}")
        assert game.items() >= then["game"].items()
        game = api.play(game, then["guesses"])
        assert game.items() >= then["end"].items()
        assert api.get(f"games/{game['id']}/review")["host"] == then["host"]
        if game["more"]:
            typed = {"secret": "emu"} if game["setter"] else {}
            assert api.post("games", after=game["id"], **typed)["status"] == "playing"
    for id, secret in account["links"].items():
        assert api.play(api.post("games", link=id), [secret])["status"] == "won"
    for id, (pattern, words) in account["lists"].items():
        assert api.post("suggest", pattern=pattern, list=id)["words"] == words
    for key, results in account.get("sets", {}).items():
        found = api.get(f"sets/{key}")
        assert found["players"][: len(results["players"])] == results["players"]
        assert found["entries"] == results["entries"]


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_a_kill_in_the_middle_of_the_migration_leaves_the_old_store(store):
    shutil.copyfile(STORES / "version-1.sqlite3", store)
    content = ("SELECT sql FROM sqlite_master", "SELECT * FROM games", "PRAGMA user_version")
    before = [sql(store, query) for query in content]
    program = """
import os, sqlite3, sys
from hangwise.web.store import schema
connection = sqlite3.connect(sys.argv[1], isolation_level=None)
connection.execute("PRAGMA cache_size = 1")  # So that changes reach the disk before the commit.
connection.set_trace_callback(lambda statement: statement == "COMMIT" and os.kill(os.getpid(), 9))
schema.migrate(connection)
"""
    assert subprocess.run([sys.executable, "-c", program, store]).returncode == -9
    assert [sql(store, query) for query in content] == before
    create_app(store=store)
    assert sql(store, "PRAGMA user_version") == [(2,)]


def test_a_pupils_name_and_results_expire_before_the_set(api, store):
    link = api.post("links", secret="ox")
    api.play(api.post("games", link=link["id"], player="Ann"), "ox")
    age(store, limits.PLAYER_DAYS)
    assert api.get(f"sets/{link['key']}/results") == {"players": [], "words": []}
    api.post("games", link=link["id"])
    assert sql(store, "SELECT name FROM players UNION SELECT word FROM results") == [(None,)]


def test_a_game_expires_after_its_last_guess_and_a_link_after_its_last_visit(api, store):
    link = api.post("links", list=api.post("lists", text="otter")["id"])["id"]
    idle, active = (api.post("games", link=link) for _ in range(2))
    age(store, limits.GAME_DAYS - 1)
    api.play(active, "t")
    age(store, 1)
    assert "expired" in api.line(404, api.http.get(f"api/games/{idle['id']}"))
    assert api.get(f"games/{active['id']}")["pattern"] == "_tt__"
    api.post("games", link=link)
    assert sql(store, "SELECT count(*) FROM games") == [(2,)]
    age(store, limits.LIST_DAYS - 1)
    api.post("games", link=link)
    age(store, limits.LIST_DAYS)
    api.refused(404, "games", link=link)
    api.post("lists", text="heron")
    counts = ", ".join(f"(SELECT count(*) FROM {table})" for table in ("games", "links", "lists"))
    assert sql(store, f"SELECT {counts}") == [(0, 0, 1)]


def test_at_the_cap_the_oldest_game_goes(api, monkeypatch):
    monkeypatch.setattr(limits, "STORED_GAMES", 3)
    games = [api.post("games", secret="otter") for _ in range(5)]
    found = [api.http.get(f"api/games/{game['id']}").status_code for game in games]
    assert found == [404, 404, 200, 200, 200]


def test_a_full_store_drops_only_lists_that_nobody_plays(api, store, monkeypatch):
    linked, spare = (api.post("lists", text="otter")["id"] for _ in range(2))
    link = api.post("links", list=linked)["id"]
    monkeypatch.setattr(
        limits, "STORED_LIST_BYTES", sql(store, "SELECT sum(size) FROM lists")[0][0]
    )
    api.post("games", list=api.post("lists", text="otter")["id"])
    api.refused(404, "games", list=spare)
    assert "full" in api.refused(507, "lists", text="otter")
    monkeypatch.setattr(limits, "STORED_LINKS", 1)
    assert "full" in api.refused(507, "links", secret="otter")
    assert api.post("games", link=link)["pattern"] == "_____"


def overwrite(store, start, data):
    with store.open("r+b") as file:
        file.seek(start)
        file.write(data)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda store: store.write_text("my diary\n" * 99), "is damaged"),
        (lambda store: store.write_text("x"), "(other program|is damaged)"),
        (lambda store: os.truncate(store, 5000), "is damaged"),
        (lambda store: overwrite(store, 4096 * 3, b"\xff" * 4096), "is damaged"),
        (lambda store: sql(store, "DROP TABLE links"), "is damaged"),
        (lambda store: sql(store, "PRAGMA user_version = 3"), "newer hangwise"),
        (lambda store: sql(store, "PRAGMA application_id = 0"), "other program"),
    ],
)
def test_a_damaged_or_newer_store_is_left_as_it_is(store, spoil, cause):
    create_app(store=store)
    spoil(store)
    before = store.read_bytes()
    with pytest.raises(SavedDataError, match=f"{cause}.*left as it is"):
        create_app(store=store)
    assert store.read_bytes() == before


def test_a_store_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    for path in (tmp_path, tmp_path / "file" / "store"):
        with pytest.raises(FileError, match="cannot open the store"):
            create_app(store=path)


@pytest.mark.parametrize("column", ["setup", "series", "progress", "used", "player"])
@pytest.mark.parametrize(
    "damage",
    [
        '\'{"rounds": "otter"\'',
        '\'{"rounds": "otter"}\'',
        "CAST(x'ff' || 'otter' AS TEXT)",
    ],
)
def test_a_damaged_game_gets_a_line_without_its_data_and_spoils_no_other(
    api, store, column, damage
):
    spoilt, sound = (api.post("games", secret="otter") for _ in range(2))
    sql(store, f"UPDATE games SET {column} = {damage} WHERE id = '{spoilt['id']}'")
    line = api.line(500, api.http.get(f"api/games/{spoilt['id']}"))
    assert line in ("the stored game is damaged", "the stored data is damaged")
    assert api.play(sound, "t")["pattern"] == "_tt__"


@pytest.mark.parametrize(
    "damage",
    [
        'links SET setup = \'{"lives": "otter"}\'',
        "lists SET entries = 'otter'",
        "players SET rounds = 'otter'",
    ],
)
def test_a_damaged_set_gets_a_line_without_its_data(open_api, store, damage):
    link = open_api().post("links", entries=[{"word": "otter"}])
    open_api().post("games", link=link["id"])
    sql(store, f"UPDATE {damage}")
    api = open_api()
    line = api.line(500, api.http.get(f"api/sets/{link['key']}"))
    assert "damaged" in line
    assert "otter" not in line


def test_a_full_disk_is_named(open_api, monkeypatch):
    api = open_api()

    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device", "/private/folder")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", full)
        assert api.refused(507, "lists", text="otter") == "the server's disk is full"

    connect = database.Database._connect

    def without_room(self):
        connection = connect(self)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    monkeypatch.setattr(database.Database, "_connect", without_room)
    entries = [{"word": "ox", "hint": os.urandom(20_000).hex()}]
    assert open_api().refused(507, "links", entries=entries) == "the server's disk is full"


def test_a_locked_store_refuses_a_guess_rather_than_lose_it(api, store, monkeypatch):
    game = api.post("games", secret="otter")
    monkeypatch.setattr(database, "_LOCK_TIMEOUT", 0.05)
    with closing(sqlite3.connect(store)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "locked" in api.refused(503, f"games/{game['id']}/guesses", guess="t")
        assert api.get(f"games/{game['id']}") == game
    assert api.play(game, "t")["outcome"] == "hit"


@pytest.mark.parametrize(("guess", "pattern"), [("t", "ott__"), ("e", "otte_"), ("o", "ott__")])
def test_a_worker_that_remembers_an_older_game_answers_by_the_store(open_api, guess, pattern):
    one, other = open_api(), open_api()
    game = one.play(one.post("games", secret="otter"), "t")
    other.play(game, "o")
    assert one.play(game, guess)["pattern"] == pattern
    other.play(game, ["otter"])
    one.refused(409, f"games/{game['id']}/guesses", guess=guess)


@pytest.mark.parametrize("guess", ["t", "o"])
def test_a_remembered_game_expires_too(api, store, guess):
    game = api.play(api.post("games", secret="otter"), "t")
    age(store, limits.GAME_DAYS)
    api.refused(404, f"games/{game['id']}/guesses", guess=guess)


def test_workers_may_start_together(store):
    with ThreadPoolExecutor(6) as threads:
        list(threads.map(lambda _: database.Database(store), range(6)))
    assert sql(store, "PRAGMA user_version") == [(2,)]


@pytest.mark.skipif(os.name != "posix" or os.uname().sysname != "Linux", reason="XDG's folders")
def test_the_default_store_is_private_and_in_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    create_app()
    assert (tmp_path / "hangwise" / "store.sqlite3").stat().st_mode & 0o777 == 0o600
