"""Every route of the API, with its handler and its schemas."""

from functools import partial

from ..dealing import Dealer
from ..game_cache import GameCache
from ..list_cache import ListCache
from ..openapi import Operation
from ..pools import Pool
from ..schemas import requests, responses
from ..store import Store
from .games import GameRoutes
from .lists import ListRoutes
from .new_games import NewGameRoutes
from .sets import SetRoutes
from .solver import SolverRoutes

_GAME = "/api/games/{id}"
_SET = "/api/sets/{key}"


def operations(store: Store, address: str | None) -> list[Operation]:
    list_cache = ListCache(store.lists)
    game_cache = GameCache(store.games, list_cache)
    dealer = Dealer(store.lists, list_cache)
    searches = Pool("searches", threads=3, most_waiting=400)

    games = GameRoutes(game_cache, store.results, searches)
    new_games = NewGameRoutes(store, list_cache, game_cache, dealer)
    sets = SetRoutes(store, list_cache, dealer, address)
    lists = ListRoutes(store.lists, list_cache)
    solver = SolverRoutes(list_cache, searches)

    slow = partial(Operation, abandonable=True)
    # Routes are tried in order, so the most frequent comes first.
    return [
        Operation("POST", f"{_GAME}/guesses", games.guess, requests.Guess, responses.Guessed),
        Operation("GET", _GAME, games.game, None, responses.Game),
        Operation("POST", f"{_GAME}/skip", games.skip, None, responses.Game),
        Operation("POST", f"{_GAME}/reveal", games.reveal, None, responses.Game),
        Operation("GET", f"{_GAME}/summary", games.summary, None, responses.Summary),
        slow("POST", f"{_GAME}/hints", games.hint, None, responses.Hinted),
        slow("GET", f"{_GAME}/review", games.review, None, responses.Review),
        slow("POST", "/api/games", new_games.new_game, requests.NewGame, responses.Game),
        slow("POST", "/api/links", sets.new_link, requests.Setup, responses.Link),
        Operation("GET", "/api/links/{id}", sets.invitation, None, responses.Invitation),
        Operation("GET", _SET, sets.get_set, None, responses.Set),
        slow("PUT", _SET, sets.change_set, requests.Setup, responses.Set),
        Operation("DELETE", _SET, sets.delete_set, None, responses.Deleted),
        slow("GET", f"{_SET}/results", sets.results, None, responses.Results),
        slow("GET", f"{_SET}/results.csv", sets.results_csv, None, None),
        slow("POST", "/api/suggest", solver.suggest, requests.BoardQuestion, responses.Advice),
        slow("POST", "/api/ratings", solver.rating, requests.SecretQuestion, responses.Rating),
        slow("POST", "/api/lists", lists.add_list, requests.PastedList, responses.StoredList),
        slow(
            "POST", "/api/lists/check", lists.check_list, requests.EditedList, responses.CheckedList
        ),
        Operation("GET", "/api/languages", lists.languages, None, responses.Languages),
        Operation("GET", "/api/languages/{code}", lists.language, None, responses.Language),
    ]
