"""How `hangwise serve` bears a crowd, on loopback.

    python benchmarks/server.py [waiting] [lesson] [memory]

Each part starts a server of its own, on a store in a temporary folder. The players are coroutines
of this process that speak bare HTTP, so that they take little of the machine from the server.
Memory is read from /proc, so that part needs Linux.
"""

import argparse
import asyncio
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple

from common import print_heading, print_row

PLAYERS = 200
LETTERS = "etaoinshrdlcumwfgypbvkjxqz"
GAMES = 50_000
# Seconds between a player's guesses, on average.
PAUSE = 0.5
LESSON = ["otter", "heron", "badger", "beaver", "salmon", "willow", "meadow", "thistle", "minnow"]
WAIT_HEADINGS = ["Host", "Players", "Guesses", "Median", "95% within", "Longest"]
# The longest board that the server takes, and all blank.
SLOW_BOARD = {"pattern": " ".join(["____"] * 40)}


class Server(NamedTuple):
    port: int
    pid: int
    store: Path


@contextmanager
def serving(folder: str) -> Iterator[Server]:
    """A server on the store in `folder`, which is killed at the end."""
    store = Path(folder, "store.sqlite3")
    command = [sys.executable, "-m", "hangwise", "serve", "--port=0", "--no-browser"]
    with subprocess.Popen([*command, f"--store={store}"], stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout is not None
            port = int(process.stdout.readline().rpartition(b":")[2].strip(b"/\r\n"))
            yield Server(port, process.pid, store)
        finally:
            process.kill()


class Player:
    """One connection. Any reply but a 200 ends the benchmark."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    async def ask(self, route: str, keys: dict[str, Any] | None = None) -> Any:
        method, body = ("GET", "") if keys is None else ("POST", json.dumps(keys))
        head = f"{method} /api/{route} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}"
        self.writer.write(f"{head}\r\n\r\n{body}".encode())
        headers = await self.reader.readuntil(b"\r\n\r\n")
        length = int(headers.partition(b"content-length:")[2].partition(b"\r")[0])
        reply = json.loads(await self.reader.readexactly(length))
        if not headers.startswith(b"HTTP/1.1 200"):
            raise RuntimeError(f"{route}: {reply}")
        return reply


@asynccontextmanager
async def crowd(server: Server, size: int, *, apart: bool = False) -> AsyncIterator[list[Player]]:
    """All behind one address, or `apart`, each with an address and an allowance of its own."""
    players = []
    for number in range(size):
        source = (f"127.0.0.{number + 1 if apart else 1}", 0)
        streams = await asyncio.open_connection("127.0.0.1", server.port, local_addr=source)
        players.append(Player(*streams))
    try:
        yield players
    finally:
        for player in players:
            player.writer.close()


async def play(player: Player, game: Any) -> list[float]:
    """The waits of a whole game, of which the store must then have every guess."""
    waits: list[float] = []
    chance = random.Random(game["id"])
    for letter in LETTERS:
        await asyncio.sleep(chance.uniform(0, 2 * PAUSE))
        start = time.perf_counter()
        game = await player.ask(f"games/{game['id']}/guesses", {"guess": letter})
        waits.append(time.perf_counter() - start)
        if game["status"] != "playing":
            break
    stored = await player.ask(f"games/{game['id']}")
    if set(stored["guessed"]) != set(LETTERS[: len(waits)]):
        raise RuntimeError(f"a guess was lost: {stored}")
    return waits


async def search_on(player: Player) -> None:
    while True:
        await player.ask("suggest", SLOW_BOARD)


async def measure_waits(host: str, searching: bool) -> list[float]:
    with tempfile.TemporaryDirectory() as folder, serving(folder) as server:
        async with crowd(server, PLAYERS) as players, crowd(server, 1) as (solver,):
            games = [await player.ask("games", {"host": host}) for player in players]
            searches = [asyncio.create_task(search_on(solver))] if searching else []
            played = await asyncio.gather(*map(play, players, games))
            for search in searches:
                if not search.cancel():
                    search.result()
    return [wait for waits in played for wait in waits]


def print_waits(host: str, pace: str, waits: list[float]) -> None:
    figures = statistics.median(waits), statistics.quantiles(waits, n=20)[-1], max(waits)
    print_row(host, pace, f"{len(waits):,}", *(f"{1000 * each:.0f} ms" for each in figures))


def waiting() -> None:
    title = f"{PLAYERS} players at once, behind one address; no error, no guess lost"
    print_heading(title, WAIT_HEADINGS)
    for host, searching in (("honest", True), ("minimax", False)):
        pace = f"{1 / PAUSE:g} guesses a second each" + ", beside endless searches" * searching
        print_waits(host, pace, asyncio.run(measure_waits(host, searching)))


async def play_set(pupil: Player, code: str, name: str) -> list[float]:
    await asyncio.sleep(random.Random(name).uniform(0, 4 * PAUSE))
    game = await pupil.ask("games", {"link": code, "player": name})
    waits = await play(pupil, game)
    for _ in range(game["rounds"] - 1):
        game = await pupil.ask("games", {"after": game["id"]})
        waits += await play(pupil, game)
    return waits


async def watch(teacher: Player, key: str) -> None:
    while True:
        await teacher.ask(f"sets/{key}/results")
        await asyncio.sleep(3)


async def measure_lesson(rounds: int) -> list[float]:
    """Pupils play a set while the teacher watches. The server is killed after their last word."""
    with tempfile.TemporaryDirectory() as folder:
        with serving(folder) as server:
            async with crowd(server, PLAYERS) as pupils, crowd(server, 1) as (teacher,):
                entries = [{"word": word} for word in LESSON]
                link = await teacher.ask("links", {"entries": entries, "rounds": rounds})
                watching = asyncio.create_task(watch(teacher, link["key"]))
                names = [f"pupil {number}" for number in range(PLAYERS)]
                played = await asyncio.gather(*map(play_set, pupils, repeat(link["code"]), names))
                if not watching.cancel():
                    watching.result()
        with serving(folder) as server:
            async with crowd(server, 1) as (teacher,):
                results = await teacher.ask(f"sets/{link['key']}/results")
    if [each["won"] + each["lost"] for each in results["players"]] != [rounds] * PLAYERS:
        raise RuntimeError("a result was lost")
    return [wait for waits in played for wait in waits]


def lesson() -> None:
    title = f"{PLAYERS} pupils on one set, watched by the teacher; no result lost to a kill"
    print_heading(title, WAIT_HEADINGS)
    print_waits("honest", f"{1 / PAUSE:g} guesses a second each", asyncio.run(measure_lesson(3)))


async def play_briefly(player: Player, games: int) -> None:
    for _ in range(games):
        game = await player.ask("games", {})
        await player.ask(f"games/{game['id']}/guesses", {"guess": "e"})


async def measure_memory(games: int) -> None:
    steps, size = 5, 20
    with tempfile.TemporaryDirectory() as folder, serving(folder) as server:
        async with crowd(server, size, apart=True) as players:
            for step in range(1, steps + 1):
                await asyncio.gather(
                    *(play_briefly(each, games // steps // size) for each in players)
                )
                status = Path(f"/proc/{server.pid}/status").read_text()
                resident = int(status.partition("VmRSS:")[2].split()[0]) / 2**10
                on_disk = server.store.stat().st_size / 2**20
                print_row(f"{games * step // steps:,}", f"{resident:.1f} MB", f"{on_disk:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="waiting|lesson|memory")
    parser.add_argument("--games", type=int, default=GAMES, help="how many, for memory")
    args = parser.parse_args()
    parts = args.parts or ["waiting", "lesson", "memory"]
    if not set(parts) <= {"waiting", "lesson", "memory"}:
        parser.error("the parts are waiting, lesson and memory")
    if "waiting" in parts:
        waiting()
    if "lesson" in parts:
        lesson()
    if "memory" in parts:
        print_heading("Memory, as games are dealt and played", ["Games", "Resident", "Store"])
        asyncio.run(measure_memory(args.games))


if __name__ == "__main__":
    main()
