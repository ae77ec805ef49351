"""The word lists in use, kept in memory by id or by language."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from functools import partial

from .. import OptionError, WordList
from .pools import Pool
from .schemas.requests import Words
from .store.list_format import unpack
from .store.lists import ListStore

# Beyond these, the list that was used longest ago is dropped, and loaded again when it is needed.
_MOST_LISTS = 200
_MOST_WORDS = 3_000_000

# A stored list's id, or None and the language of a built-in list.
_Key = tuple[str | None, str]


class ListCache:
    def __init__(self, store: ListStore) -> None:
        self.on_drop: Callable[[], None] = lambda: None
        self._store = store
        self._pool = Pool("lists", threads=2, most_waiting=100)
        self._cached: OrderedDict[_Key, WordList] = OrderedDict()
        self._loading: dict[tuple[asyncio.AbstractEventLoop, _Key], asyncio.Task[WordList]] = {}

    async def use(self, which: Words) -> WordList:
        """The list for a new game or question. Using it postpones its expiry."""
        if which.list is not None:
            if which.language is not None:
                raise OptionError("a list has its own language: give list or language, not both")
            await self._store.renew(which.list)
        return await self.get(which)

    async def get(self, which: Words) -> WordList:
        """The list of a game under way."""
        key = which.list, (which.language or "en")
        if (words := self._cached.get(key)) is not None:
            self._cached.move_to_end(key)
            return words
        # A class asks for the same list at the same moment, and one load serves them all.
        load = asyncio.get_running_loop(), key
        if load not in self._loading:
            self._loading[load] = asyncio.create_task(self._load(*key))
            self._loading[load].add_done_callback(lambda _: self._loading.pop(load))
        return await asyncio.shield(self._loading[load])

    async def _load(self, id: str | None, language: str) -> WordList:
        if id is None:
            words = await self._pool.run(partial(WordList.for_language, language))
        else:
            words = await self._pool.run(partial(_unpacked, await self._store.get(id)))
        while self._is_full():
            self._cached.popitem(last=False)
            self.on_drop()
        self._cached[id, language] = words
        return words

    def _is_full(self) -> bool:
        lists = self._cached.values()
        return len(lists) >= _MOST_LISTS or sum(map(len, lists)) > _MOST_WORDS


def _unpacked(packed: bytes) -> WordList:
    words = unpack(packed)
    # Saving a game needs the list's hash. Made here, it does not hold up the event loop later.
    hash(words)
    return words
