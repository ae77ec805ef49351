"""The routes of a set: its link, which lets one play, and its key, which shows and changes it."""

from collections.abc import Callable, Sequence
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from ... import OptionError, WordList
from ...display.output import csv_bytes
from .. import limits
from ..addresses import describe_link, page_addresses
from ..dealing import Dealer
from ..entries import entries_of_list, list_of_entries
from ..list_cache import ListCache
from ..pools import Pool
from ..schemas.requests import EditedList, GameSetup, Setup, Words
from ..store import Store
from ..store.list_format import pack, words_in_order
from ..store.results import ResultRow
from ..store.sets import StoredSet

_CSV_HEADINGS = ("number", "player", "word", "result", "misses", "hints", "tries", "learnt")


class SetRoutes:
    """`address` is the page's public address, if it has one."""

    def __init__(self, store: Store, lists: ListCache, dealer: Dealer, address: str | None) -> None:
        self._store = store
        self._lists = lists
        self._dealer = dealer
        self._address = address
        self._pool = Pool("sets", threads=2, most_waiting=200)

    async def new_link(self, request: Request) -> dict[str, Any]:
        """Makes a set, which each visitor of its link then plays alone."""
        setup = await self._playable(Setup.read(await request.body()))
        return await self._link(request, await self._store.sets.add(setup))

    async def invitation(self, request: Request) -> dict[str, Any]:
        """What a player is told before joining. It takes a link's id or its code."""
        found = await self._store.sets.by_link(request.path_params["id"])
        setup = found.setup
        language = setup.language if setup.list is None else (await self._lists.use(setup)).language
        chosen = setup.page_language or language
        return {
            "id": found.id,
            "title": setup.title,
            "picture": setup.picture,
            "rounds": await self._dealer.rounds_in_set(setup),
            "page_language": None if chosen == "browser" else chosen,
            "has_owner": found.key is not None,
        }

    async def get_set(self, request: Request) -> dict[str, Any]:
        """A set: its setup, its entries, its link and its results."""
        found = await self._owned(request)
        return {
            **found.setup.model_dump(),
            **await self._own_words(found.setup),
            **await self._link(request, found),
            **await self._store.results.totals(found.id),
        }

    async def change_set(self, request: Request) -> dict[str, Any]:
        """Changes the keys that are given. Players get the change from their next round on."""
        changes = Setup.read(await request.body())
        found = await self._owned(request)
        setup = await self._playable(await self._changed(found.setup, changes))
        await self._store.sets.change(found.id, setup)
        return await self.get_set(request)

    async def delete_set(self, request: Request) -> dict[str, Any]:
        """Deletes a set, with its link, its games and its results."""
        await self._store.sets.delete((await self._owned(request)).id)
        return {"deleted": True}

    async def results(self, request: Request) -> dict[str, Any]:
        """Only the results, for a page that follows them live."""
        return await self._store.results.totals((await self._owned(request)).id)

    async def results_csv(self, request: Request) -> Response:
        """A row for each player and word."""
        results = await self._store.results.each((await self._owned(request)).id)
        content = await self._pool.run(
            lambda: csv_bytes([_csv_row(result) for result in results], _CSV_HEADINGS)
        )
        headers = {"Content-Disposition": "attachment", "Cache-Control": "no-store"}
        return Response(content, headers=headers, media_type="text/csv")

    async def _owned(self, request: Request) -> StoredSet:
        return await self._store.sets.by_key(request.path_params["key"])

    async def _link(self, request: Request, found: StoredSet) -> dict[str, Any]:
        opened = str(request.url.replace(query="")).rpartition("/api/")[0] + "/"
        # `hangwise serve` sets this when it listens on every network.
        on_the_network: Callable[[], Sequence[str]] = request.app.state.network_addresses

        def describe() -> dict[str, Any]:
            pages = [self._address] if self._address else page_addresses(opened, on_the_network())
            return describe_link(found.id, pages)

        return await self._pool.run(describe) | {"key": found.key, "code": found.code}

    async def _own_words(self, setup: GameSetup) -> dict[str, Any]:
        if setup.list is None:
            typed = {"word": setup.secret, "hint": setup.hint, "category": setup.category}
            entries = [] if setup.secret is None else [typed]
            return {"accents": None, "count": len(entries) or None, "entries": entries}
        words, packed = await self._lists.use(setup), await self._store.lists.get(setup.list)
        return {
            "language": words.language,
            "accents": words.accents,
            "count": len(words),
            "entries": await self._pool.run(
                lambda: entries_of_list(words, words_in_order(packed)[: limits.TABLE_ROWS])
            ),
        }

    async def _changed(self, old: GameSetup, changes: Setup) -> Setup:
        """The old setup with the changes. New words replace the old, of whatever kind they were."""
        kept = dict(old)
        given = {name: getattr(changes, name) for name in changes.model_fields_set}
        if changes.entries is not None or changes.list not in (None, old.list):
            kept |= {"list": None, "language": None, "secret": None, "hint": None}
        if changes.secret not in (None, old.secret) and old.secret is None:
            kept |= {"list": None, "category": None, "difficulty": None, "host": None}
        elif changes.secret not in (None, old.secret):
            kept["list"] = None
        if changes.entries is not None:
            given.pop("list", None)
            kept |= await self._letter_rules(old, changes)
        return Setup(**kept | given)

    async def _letter_rules(self, old: GameSetup, changes: Setup) -> dict[str, str | None]:
        """New entries keep the language and accents of the old, unless they are told otherwise."""
        if old.list is None:
            return {"language": old.language}
        words = await self._lists.use(old)
        is_same_language = changes.language in (None, words.language)
        return {"language": words.language, "accents": words.accents if is_same_language else None}

    async def _playable(self, asked: Setup) -> GameSetup:
        """Stores the set's own words, and tries a game: a fault is for the teacher to hear of."""
        fields = asked.model_dump(include=set(GameSetup.model_fields))
        if asked.entries is not None or asked.list is not None:
            fields |= {"list": await self._list_of(asked), "language": None}
        elif asked.accents is not None:
            raise OptionError("accents goes with entries or a list")
        setup = await self._dealer.checked(GameSetup(**fields))
        await self._dealer.new_series(setup)
        return setup

    async def _list_of(self, asked: Setup) -> str:
        """The id of a stored list with the words, language and accents that are asked for."""
        if asked.entries is not None:
            if asked.list is not None:
                raise OptionError("give entries or list, not both")
            table = EditedList(
                entries=asked.entries, language=asked.language, accents=asked.accents
            )
            order = [entry.word for entry in table.entries]
            packed = await self._pool.run(lambda: pack(list_of_entries(table), order))
        else:
            assert asked.list is not None
            words = await self._lists.use(Words(list=asked.list, language=None))
            if asked.language in (None, words.language) and asked.accents in (None, words.accents):
                return asked.list
            old = await self._store.lists.get(asked.list)
            packed = await self._pool.run(
                lambda: pack(
                    WordList(words, language=asked.language, accents=asked.accents),
                    words_in_order(old),
                )
            )
        return await self._store.lists.add(packed, is_for_a_set=True)


def _csv_row(result: ResultRow) -> dict[str, Any]:
    return {
        "number": result.number,
        "player": result.name or "",
        "word": result.word,
        "result": "won" if result.won else "lost",
        "misses": result.misses,
        "hints": result.hints,
        "tries": result.tries,
        "learnt": "yes" if result.learnt else "no",
    }
