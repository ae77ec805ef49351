"""POST /api/games: a new game, a player who joins a set, or the next round of either."""

from typing import Any

from starlette.requests import Request

from ... import OptionError
from ..dealing import Dealer
from ..errors import conflict
from ..game_cache import GameCache
from ..list_cache import ListCache
from ..rounds import Progress, Round
from ..schemas.requests import GameSetup, NewGame
from ..store import Store

_TYPED_EACH_ROUND = {"secret", "hint", "category"}


class NewGameRoutes:
    def __init__(self, store: Store, lists: ListCache, games: GameCache, dealer: Dealer) -> None:
        self._store = store
        self._lists = lists
        self._games = games
        self._dealer = dealer

    async def new_game(self, request: Request) -> dict[str, Any]:
        """Deals a game."""
        asked = NewGame.read(await request.body())
        keys = asked.model_dump(exclude_none=True).keys()
        if asked.link is not None:
            if not keys <= {"link", "player"}:
                raise OptionError("link settles the whole game: give nothing else but player")
            return self._games.put_back(await self._join(asked.link, asked.player))
        if asked.after is not None:
            return await self._next(await self._games.take(asked.after), asked)
        if keys & {"player", "again"}:
            raise OptionError("player goes with link, and again with after")
        return self._games.put_back(await self._start(asked))

    async def _start(self, asked: NewGame) -> Round:
        setup = GameSetup(**asked.model_dump(include=set(GameSetup.model_fields)))
        setup = await self._dealer.checked(setup)
        series = await self._dealer.new_series(setup, players=asked.players)
        is_one_secret = setup.secret is not None and not asked.players
        first = Round.new(setup, series, Progress(rounds=None if is_one_secret else setup.rounds))
        await self._store.games.add(first.stored)
        return first

    async def _join(self, link: str, name: str | None) -> Round:
        joined = await self._store.sets.by_link(link)
        setup = joined.setup
        rounds = await self._dealer.rounds_in_set(setup)
        first = Round.new(setup, await self._dealer.new_series(setup), Progress(rounds=rounds))
        # A name that no owner could read or delete is not kept.
        name = _tidied(name) if name and joined.key else None
        first.stored = await self._store.games.add_with_player(
            first.stored, link=joined.id, name=name, rounds=rounds
        )
        return first

    async def _next(self, last: Round, asked: NewGame) -> dict[str, Any]:
        player = last.stored.player
        allowed = {"again"} if player is not None else set()
        if last.series.setter:
            allowed |= _TYPED_EACH_ROUND
        if not asked.model_dump(exclude_none=True).keys() <= {"after", *allowed}:
            raise OptionError("after settles the whole game: give nothing else")
        if not last.is_over:
            raise conflict("that game is not over yet")
        if player is None:
            # Not cached, because a series in memory holds on to every game that it has dealt.
            return (await self._next_in_series(last, asked)).response()
        return self._games.put_back(await self._next_in_set(last, player, bool(asked.again)))

    async def _next_in_series(self, last: Round, asked: NewGame) -> Round:
        if not last.has_more:
            raise conflict("that was the last round, and there is no next round")
        setup = last.setup
        if last.series.setter:
            if asked.secret is None:
                raise OptionError("secret is missing: the players take turns to type one")
            setup = setup.model_copy(update=asked.model_dump(include=_TYPED_EACH_ROUND))
        await self._dealer.deal_next(last.series, setup)
        following = Round.new(setup, last.series, Progress(rounds=last.progress.rounds))
        await self._store.games.add(following.stored)
        return following

    async def _next_in_set(self, last: Round, player: int, again: bool) -> Round:
        """Asked twice, as after a lost response or from two tabs, it gives the same game."""
        if await self._store.results.latest_game(player) == last.stored.id:
            setup = (await self._store.sets.by_player(player)).setup
            if again or last.progress.retrying is not None:
                following, rounds = await self._missed_word(last, player, setup, again), None
            else:
                following = await self._unplayed_word(last, player, setup)
                rounds = following.rounds
            games = self._store.games
            if await games.add_next(following.stored, after=last.stored.id, rounds=rounds):
                return following
        return await self._games.take(await self._store.results.latest_game(player))

    async def _unplayed_word(self, last: Round, player: int, setup: GameSetup) -> Round:
        played = [result.word for result in await self._store.results.of_player(player)]
        rounds = last.rounds
        if rounds is None or setup != last.setup:
            rounds = await self._dealer.rounds_in_set(setup, played)
        if last.number >= rounds:
            raise conflict("that was the last round, and there is no next round")
        progress = Progress(rounds=rounds, won_before=last.won, lost_before=last.lost)
        series = await self._dealer.new_series(setup, avoid=played)
        return Round.new(setup, series, progress, player)

    async def _missed_word(self, last: Round, player: int, setup: GameSetup, again: bool) -> Round:
        """With `again` it starts on the missed words, and otherwise it goes on with them."""
        if again and last.has_more and setup == last.setup:
            raise conflict("the missed words come after the last round")
        if again:
            results = await self._store.results.of_player(player)
            missed, won, lost = [result.word for result in results if not result.learnt], 0, 0
        else:
            missed, won, lost = last.progress.retrying or [], last.won, last.lost
        missed = await self._still_in_set(missed, setup)
        if not missed:
            raise conflict("no missed word is left to try again")
        rounds = won + lost + len(missed)
        progress = Progress(rounds=rounds, won_before=won, lost_before=lost, retrying=missed[1:])
        # The set's lengths may have changed since the word was missed.
        any_length = setup.model_copy(update={"length": None})
        series = await self._dealer.new_series(any_length, word=missed[0])
        return Round.new(setup, series, progress, player)

    async def _still_in_set(self, played: list[str], setup: GameSetup) -> list[str]:
        words = await self._lists.use(setup)
        if setup.secret is not None:
            return [word for word in played if words.key(word) == words.key(setup.secret)]
        return [word for word in played if word in words]


def _tidied(name: str) -> str | None:
    """On one line, and without control characters."""
    return "".join(filter(str.isprintable, " ".join(name.split()))) or None
