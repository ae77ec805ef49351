"""The routes of a game that has been dealt."""

from collections.abc import Awaitable, Callable
from http import HTTPStatus
from typing import Any

from starlette.requests import Request

from ... import review
from ..errors import ApiError, conflict
from ..game_cache import GameCache
from ..pools import Pool, check_still_wanted
from ..rounds import Round, hint_rule
from ..schemas.requests import Guess
from ..store.results import ResultStore

# Changes a round in memory, and returns the keys to add to the response.
_Move = Callable[[Round], Awaitable[dict[str, Any]]]


class GameRoutes:
    def __init__(self, games: GameCache, results: ResultStore, searches: Pool) -> None:
        self._games = games
        self._results = results
        self._searches = searches
        self._cheats = Pool("guesses", threads=4, most_waiting=1000)

    async def game(self, request: Request) -> dict[str, Any]:
        """A game as it stands."""
        return self._games.put_back(await self._take(request))

    async def guess(self, request: Request) -> dict[str, Any]:
        """Plays a letter, or the whole secret."""
        guess = Guess.read(await request.body()).guess

        async def play(current: Round) -> dict[str, Any]:
            # An honest host answers at once, but a cheat has to search.
            if current.series.host == "honest":
                outcome = current.series.play(guess)
            else:
                outcome = await self._cheats.run(lambda: current.series.play(guess))
            return {"outcome": outcome.value}

        return await self._make_move(request, play)

    async def hint(self, request: Request) -> dict[str, Any]:
        """Shows the secret's hint, or after that names one of its letters. It costs no life."""

        async def give(current: Round) -> dict[str, Any]:
            if hint_rule(current.setup) == "none":
                raise conflict("this game has no hints")
            letter = await self._searches.run(lambda: _give_hint(current))
            return {"letter": letter, "chance": 1.0 if letter else None}

        return await self._make_move(request, give)

    async def skip(self, request: Request) -> dict[str, Any]:
        """Passes the turn to the next of the `players`."""

        async def pass_turn(current: Round) -> dict[str, Any]:
            current.series.pass_turn()
            return {}

        return await self._make_move(request, pass_turn)

    async def reveal(self, request: Request) -> dict[str, Any]:
        """Gives the round up, which shows the secret and counts as a loss."""

        async def give_up(current: Round) -> dict[str, Any]:
            current.series.give_up()
            return {}

        return await self._make_move(request, give_up)

    async def review(self, request: Request) -> dict[str, Any]:
        """Once a game is over: who hosted it, and each guess beside the solver's."""
        current = await self._take(request)
        if not current.is_over:
            raise conflict("the review comes when the game is over")
        turns = await self._searches.run(
            lambda: review(current.game, current.series.solver, progress=check_still_wanted)
        )
        return {"host": current.series.host, "turns": [turn.to_dict() for turn in turns]}

    async def summary(self, request: Request) -> dict[str, Any]:
        """The words of a set that this game's player has finished."""
        current = await self._take(request)
        if current.stored.player is None:
            raise ApiError(HTTPStatus.NOT_FOUND, "only a game of a set has a summary")
        words = await self._results.of_player(current.stored.player)
        # A word that is being tried again is a secret once more.
        return {"words": words if current.is_over or current.progress.retrying is None else []}

    async def _take(self, request: Request) -> Round:
        return await self._games.take(request.path_params["id"])

    async def _make_move(self, request: Request, move: _Move) -> dict[str, Any]:
        """Responds only once the move is stored. If another move came first, it is made again."""
        while True:
            current = self._games.take_unchecked(request.path_params["id"])
            if current is None:
                current = await self._take(request)
                if current.is_over:
                    raise conflict("the game is over")
            extra = await move(current)
            if await self._games.save(current):
                return self._games.put_back(current) | extra


def _give_hint(current: Round) -> str | None:
    """Returns the letter, or None if the hint was the text. The same hint counts only once."""
    game, progress = current.game, current.progress
    if game.view().hint is None and hint_rule(current.setup) == "asked":
        game.hint()
        if game.view().hint is not None:
            progress.asked_for_text = True
            return None
    unplayed = [letter for letter in progress.hinted_letters if letter not in game.board.guessed]
    if unplayed:
        return unplayed[0]
    letter = current.series.hint_letter()
    progress.hinted_letters += letter
    return letter
