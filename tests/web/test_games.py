"""Games over HTTP."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from hangwise import Board, Solver, WordList, rate
from hangwise.web.schemas import responses

RHYMES = "bake\ncake\nfake\nlake\nmake\nrake\ntake\nwake\n"
ANIMALS = "word,hint,category\notter,floats,River\nheron,wades,River\nbadger,digs,Wood\n"


def test_a_game_needs_no_options(api):
    game = api.http.post("api/games").json()
    responses.Game.model_validate(game, extra="forbid")
    assert (game["status"], game["missed"], set(game["pattern"])) == ("playing", "", {"_"})
    assert game["lives_left"] >= 6
    assert len(game["id"]) >= 22
    assert api.get(f"games/{game['id']}") == game


def test_a_game_is_won_by_letters_or_whole(api):
    game = api.play(api.post("games", secret="Café"), "zEz")
    responses.Guessed.model_validate(game, extra="forbid")
    assert (game["pattern"], game["display"], game["missed"]) == ("___e", "___é", "z")
    assert (game["outcome"], game["lives_left"]) == ("repeat", 5)
    game = api.play(game, ["cake", "cafe"])
    responses.Guessed.model_validate(game, extra="forbid")
    assert (game["status"], game["secret"], game["denied"]) == ("won", "Café", ["cake"])
    assert api.refused(409, f"games/{game['id']}/guesses", guess="a") == "the game is over"


@pytest.mark.parametrize("guess", ["", "7", "hello everyone", "\x00"])
def test_a_slip_is_refused_and_costs_nothing(api, guess):
    game = api.post("games", secret="otter")
    api.refused(400, f"games/{game['id']}/guesses", guess=guess)
    assert api.get(f"games/{game['id']}") == game


def test_no_reply_holds_the_secret_or_its_list_before_the_end(api):
    words = api.post("lists", text="quokka\n")["id"]
    link = api.post("links", list=words, lives=2)
    game = api.post("games", link=link["id"])
    route = f"games/{game['id']}"
    seen = [
        link,
        api.get(f"links/{link['id']}"),
        game,
        api.play(game, "z"),
        api.get(route),
        api.post(f"{route}/hints"),
    ]
    seen.append(api.line(409, api.http.get(f"api/{route}/review")))
    seen.append(api.refused(409, "games", after=game["id"]))
    seen.append(api.refused(400, f"{route}/guesses", guess="far too long"))
    for hidden in ("quokka", words, '"secret"', '"solved"', '"host"'):
        assert hidden not in json.dumps(seen)
    assert len(game["alphabet"]) == 26
    for id in (link["id"], game["id"]):
        api.refused(404, "suggest", pattern="______", list=id)
    lost = api.play(game, "x")
    assert (lost["status"], lost["pattern"], lost["secret"]) == ("lost", "______", "quokka")


def test_each_visitor_of_a_link_plays_alone(api):
    link = api.post("links", secret="otter", hint="floats", title="Monday", picture="snowman")
    responses.Link.model_validate(link, extra="forbid")
    assert (link["address"], link["local"]) == (f"http://127.0.0.1:8000/#join/{link['id']}", True)
    first, second = (api.post("games", link=link["id"]) for _ in range(2))
    assert api.play(first, "t")["pattern"] == "_tt__"
    assert api.get(f"games/{second['id']}")["pattern"] == "_____"
    assert (second["hint"], second["title"], second["picture"]) == ("floats", "Monday", "snowman")
    assert "nothing else" in api.refused(400, "games", link=link["id"], lives=99)


def test_a_link_that_could_not_be_played_is_not_made(api):
    words = api.post("lists", text=RHYMES)["id"]
    assert "length 9" in api.refused(400, "links", list=words, length=9)


def test_a_secret_in_another_script_gets_a_whole_keyboard(api):
    game = api.post("games", secret="кот")
    assert set("абвкотя") <= set(game["alphabet"])
    assert api.play(game, "кот")["status"] == "won"


def test_rounds_keep_the_tally_and_do_not_repeat(api):
    words = api.post("lists", text=ANIMALS)["id"]
    game, secrets = api.post("games", list=words, category="river", lives=1), set()
    for lost in (1, 2):
        game = api.play(game, "z")
        assert (game["won"], game["lost"], game["category"]) == (0, lost, "river")
        secrets.add(game["secret"])
        game = api.post("games", after=game["id"])
    assert secrets == {"otter", "heron"}


def test_hints_are_the_lists_and_then_the_solvers(api):
    game = api.post("games", list=api.post("lists", text=ANIMALS)["id"], category="wood")
    assert game["hint"] is None
    first, second = (api.post(f"games/{game['id']}/hints") for _ in range(2))
    responses.Hinted.model_validate(second, extra="forbid")
    assert (first["hint"], first["letter"]) == ("digs", None)
    assert second["letter"] in "badger"
    assert (second["chance"], second["lives_left"]) == (1, game["lives_left"])
    assert api.get(f"games/{game['id']}")["hint"] == "digs"


@pytest.mark.parametrize("host", ["dishonest", "minimax"])
def test_a_cheat_dodges_and_owns_up(api, host):
    game = api.post("games", list=api.post("lists", text=RHYMES)["id"], host=host, lives=7)
    game = api.play(game, "bcflmrt")
    assert (game["status"], game["secret"]) == ("lost", "wake")
    review = responses.Review.model_validate(api.get(f"games/{game['id']}/review"), extra="forbid")
    assert review.host == host
    assert [turn["words_after"] for turn in review.turns] == [7, 6, 5, 4, 3, 2, 1]


def test_given_letters_may_hide_again(api):
    game = api.post("games", secret="elephant", give="ends")
    assert (game["pattern"], game["guessed"]) == ("e______t", "")
    assert api.play(game, "e")["pattern"] == "e_e____t"


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"host": "os:system"}, "host should be 'honest'"),
        ({"host": "minimax", "secret": "otter"}, "honest"),
        ({"effort": 10**12}, "unknown key 'effort'"),
        ({"words": "list.txt"}, "unknown key 'words'"),
        ({"lives": 0}, "lives should be greater"),
        ({"lives": True}, "lives should be a valid integer"),
        ({"length": 150}, "length 150"),
        ({"difficulty": "brutal"}, "difficulty"),
        ({"category": "no such"}, "category"),
        ({"language": "../en"}, "language"),
        ({"secret": "123"}, "secret"),
        ({"secret": "a" * 201}, "secret should have at most 200"),
        ({"secret": "otter", "difficulty": "easy"}, "not drawn"),
        ({"hint": "floats"}, "goes with a secret"),
    ],
)
def test_a_bad_setup_gets_its_cause(api, keys, cause):
    assert cause in api.refused(400, "games", **keys)


@pytest.mark.parametrize("host", ["honest", "dishonest"])
def test_guesses_at_once_on_two_workers_are_all_kept(open_api, host):
    workers = [open_api(), open_api()]
    words = workers[0].post("lists", text=RHYMES)["id"]
    game = workers[0].post("games", list=words, host=host, lives=20)
    letters = "dghijnopqsuvxyz"
    with ThreadPoolExecutor(len(letters)) as threads:
        answers = threads.map(lambda each: workers[ord(each) % 2].play(game, each), letters)
        assert sorted(answer["lives_left"] for answer in answers) == list(range(5, 20))
    assert sorted(workers[1].get(f"games/{game['id']}")["missed"]) == list(letters)


def test_slow_searches_hold_up_no_player(api, monkeypatch):
    words = api.post("lists", text=RHYMES)["id"]
    searching, go_on = threading.Event(), threading.Event()
    suggest = Solver.suggest

    def slow(*arguments, **options):
        searching.set()
        assert go_on.wait(60)
        return suggest(*arguments, **options)

    monkeypatch.setattr(Solver, "suggest", slow)
    with ThreadPoolExecutor(8) as threads:
        asked = [threads.submit(api.post, "suggest", pattern="_ake", list=words) for _ in range(8)]
        try:
            assert searching.wait(60)
            for host in ("honest", "minimax"):
                game = api.post("games", list=words, host=host, lives=6)
                assert api.play(game, "a")["pattern"] == "_a__"
            assert not any(each.done() for each in asked)
        finally:
            go_on.set()
    assert {each.result()["count"] for each in asked} == {8}


def test_advice_is_the_librarys(api):
    keys = {"missed": "s", "clue": "animal", "given": "et", "free": "r"}
    advice = api.post("suggest", pattern="e??????t", lives=3, **keys)
    assert advice == Solver(lives=3).suggest("e______t", **keys).to_dict()
    assert "elephant" in advice["words"]


def test_advice_has_details_on_request(api):
    words = api.post("lists", text=RHYMES)["id"]
    advice = api.post("suggest", pattern="_AKE", missed="b,c f l", list=words, details=True)
    details = responses.Details.model_validate(advice["details"], extra="forbid")
    assert (details.tiles, details.lives_left, details.status) == ("_ake", 2, "playing")
    expected = Solver(WordList(RHYMES.split())).suggest(Board("_ake", "bcfl")).chances(10)
    assert responses.Advice.model_validate(advice).chances == expected


def test_a_rating_is_the_librarys(api):
    words = api.post("lists", text=RHYMES)["id"]
    rating = api.post("ratings", secret="wake", list=words, lives=3)
    responses.Rating.model_validate(rating, extra="forbid")
    assert rating == rate("wake", RHYMES.split(), lives=3).to_dict()
    assert "alphabet" in api.refused(400, "ratings", secret="кот", list=words)


def test_a_crossword_is_noticed(api):
    assert api.post("suggest", pattern="c_o_s_o_d")["loose"]
    assert "crossword" in api.post("suggest", pattern="c_o_s_o_d", crossword=True)["words"]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({}, "pattern is missing"),
        ({"pattern": 5}, "pattern should be a valid string"),
        ({"pattern": "_a_", "missed": "a"}, "missed"),
        ({"pattern": "___", "clue": "x" * 1001}, "clue should have at most 1000"),
        ({"pattern": "___", "strategy": "os:system"}, "unknown key 'strategy'"),
    ],
)
def test_a_bad_board_gets_its_cause(api, keys, cause):
    assert cause in api.refused(400, "suggest", **keys)
