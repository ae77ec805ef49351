"""Loads rounds from the store and saves them, with the latest kept in memory."""

from collections import OrderedDict
from typing import Any

from .. import HangwiseError, Series
from .errors import damaged
from .list_cache import ListCache
from .rounds import Progress, Round
from .schemas.requests import GameSetup
from .store.games import GameStore
from .store.rows import parsed

_MOST_ROUNDS = 1000


class GameCache:
    """The store is always right, so any worker can answer any request.

    The cache only saves parsing a series, which is most of the work of a guess. A request takes
    its round out of the cache, so that no other request sees its unsaved changes.
    """

    def __init__(self, store: GameStore, lists: ListCache) -> None:
        self._store = store
        self._lists = lists
        self._cached: OrderedDict[str, Round] = OrderedDict()
        # Cached rounds would keep a dropped list in memory.
        lists.on_drop = self._cached.clear

    def take_unchecked(self, id: str) -> Round | None:
        """A round under way, without reading the store. `save` finds out if it was out of date."""
        cached = self._cached.get(id)
        if cached is None or cached.stored.has_expired or cached.is_over:
            return None
        return self._cached.pop(id)

    async def take(self, id: str) -> Round:
        """A round as the store has it."""
        stored = await self._store.get(id)
        cached = self._cached.pop(id, None)
        if cached is not None and cached.stored == stored:
            return cached
        setup = parsed(GameSetup, stored.setup, "game")
        progress = parsed(Progress, stored.progress, "game")
        try:
            series = Series.from_json(stored.series, await self._lists.get(setup))
        except HangwiseError:
            raise damaged("game") from None
        return Round(stored, setup, series, progress)

    async def save(self, current: Round) -> bool:
        """False, and nothing is written, if another request changed the round first."""
        old, series, progress = current.stored, current.series.to_json(), current.progress.to_json()
        if (series, progress) == (old.series, old.progress):
            return await self._store.get(old.id) == old
        new = await self._store.update(old, series, progress, current.result())
        if new is not None:
            current.stored = new
        return new is not None

    def put_back(self, current: Round) -> dict[str, Any]:
        """Caches a round that has no unsaved changes, and returns its response."""
        response = current.response()
        self._cached[current.stored.id] = current
        if len(self._cached) > _MOST_ROUNDS:
            self._cached.popitem(last=False)
        return response
