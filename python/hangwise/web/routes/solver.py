"""The routes that ask the solver about a board, or about a secret."""

from typing import Any

from starlette.requests import Request

from ... import Advice, Board, Solver, WordList, rate
from ...constants import USUAL_LIVES
from ..list_cache import ListCache
from ..pools import Pool, check_still_wanted
from ..schemas.requests import BoardQuestion, SecretQuestion
from ..tiles import tiles


class SolverRoutes:
    def __init__(self, lists: ListCache, searches: Pool) -> None:
        self._lists = lists
        self._searches = searches
        self._ratings = Pool("ratings", threads=2, most_waiting=64)

    async def suggest(self, request: Request) -> dict[str, Any]:
        """The letter to guess next, and the odds behind it."""
        question = BoardQuestion.read(await request.body())
        words = await self._lists.use(question)
        return await self._searches.run(lambda: _advise(words, question))

    async def rating(self, request: Request) -> dict[str, Any]:
        """How hard a secret is to guess."""
        question = SecretQuestion.read(await request.body())
        words, lives = await self._lists.use(question), question.lives or USUAL_LIVES
        rating = await self._ratings.run(
            lambda: rate(question.secret, words, lives=lives, progress=check_still_wanted)
        )
        return rating.to_dict()


def _advise(words: WordList, question: BoardQuestion) -> dict[str, Any]:
    solver = Solver(words, lives=question.lives or USUAL_LIVES)
    advice = solver.suggest(_board(words, question), clue=question.clue)
    response = advice.to_dict()
    if question.answers is not None:
        chances = advice.chances(question.answers)
        response |= {"chances": chances, "words": [word for word, _ in chances]}
    if question.details:
        response["details"] = _details(solver, advice)
    return response


def _board(words: WordList, question: BoardQuestion) -> Board:
    board = words.board(
        question.pattern,
        question.missed or "",
        given=question.given or "",
        free=question.free or "",
        crossword=bool(question.crossword),
    )
    if not question.denied:
        return board
    denied = map(words.key, question.denied)
    return Board(board.pattern, board.missed, denied=denied, given=board.given, free=board.free)


def _details(solver: Solver, advice: Advice) -> dict[str, Any]:
    words, board = solver.words, advice.board
    return {
        "alphabet": words.keyboard,
        "language": words.language,
        "tiles": tiles(board.pattern, words.display(board.pattern)),
        "status": board.status(solver.lives).value,
        "lives_left": board.lives_left(solver.lives),
        "summary": advice.summary.to_dict(),
    }
