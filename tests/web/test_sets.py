"""Sets over HTTP: making and changing them, playing them to the end, and their results."""

import csv
import io

import pytest

from hangwise.web.schemas import responses

WEEK = [
    {"word": "otter", "hint": "Otters float", "category": "river"},
    {"word": "ox", "hint": None, "category": "farm"},
    {"word": "Badger", "hint": "digs", "category": None},
]
BY_LENGTH = {len(entry["word"]): entry["word"] for entry in WEEK}


def finish(api, game, *, lose=()):
    """Wins the round at once, unless its word is one to lose."""
    word = BY_LENGTH[len(game["pattern"])]
    return api.play(game, "zq" if word in lose else [word])


def play_through(api, game, **options):
    games = [finish(api, game, **options)]
    while games[-1]["more"]:
        games.append(finish(api, api.post("games", after=games[-1]["id"]), **options))
    return games


@pytest.fixture
def link(api):
    return api.post("links", entries=WEEK, title="Week 1", lives=2)


def test_a_set_comes_back_in_its_own_order_to_its_key_alone(api, link):
    found = api.get(f"sets/{link['key']}")
    responses.Set.model_validate(found, extra="forbid", strict=False)
    assert found.items() >= (link | {"entries": WEEK, "title": "Week 1", "players": []}).items()
    invitation = api.get(f"links/{link['code'].lower()}")
    responses.Invitation.model_validate(invitation, extra="forbid")
    assert (invitation["id"], invitation["rounds"], len(link["code"])) == (link["id"], 3, 6)
    game = api.post("games", link=link["code"])
    assert link["key"] not in str([game, invitation])
    for not_the_key in (link["id"], link["code"], game["id"]):
        for method in ("GET", "PUT", "DELETE"):
            api.line(404, api.http.request(method, f"api/sets/{not_the_key}"))
        api.line(404, api.http.get(f"api/sets/{not_the_key}/results.csv"))


@pytest.mark.parametrize("host", ["honest", "minimax"])
def test_a_pupil_plays_each_word_once_and_then_the_missed_ones(api, host):
    link = api.post("links", entries=WEEK, lives=2, host=host)
    games = play_through(api, api.post("games", link=link["id"]), lose={"ox", "otter"})
    assert [(game["round"], game["rounds"]) for game in games] == [(1, 3), (2, 3), (3, 3)]
    meanings = {game["secret"]: game["meaning"] for game in games}
    assert meanings == {entry["word"]: entry["hint"] for entry in WEEK}
    assert (games[-1]["won"], games[-1]["lost"]) == (1, 2)
    assert "last round" in api.refused(409, "games", after=games[-1]["id"])

    again = play_through(api, api.post("games", after=games[-1]["id"], again=True), lose={"ox"})
    assert {game["secret"] for game in again} == {"ox", "otter"}
    summary = api.get(f"games/{again[-1]['id']}/summary")
    responses.Summary.model_validate(summary, extra="forbid")
    outcomes = {word["word"]: (word["won"], word["learnt"]) for word in summary["words"]}
    assert outcomes == {"otter": (False, True), "ox": (False, False), "Badger": (True, True)}
    (last,) = play_through(api, api.post("games", after=again[-1]["id"], again=True))
    assert "no missed word" in api.refused(409, "games", after=last["id"], again=True)
    assert api.get(f"sets/{link['key']}")["players"][0]["lost"] == 2


def test_asking_twice_for_the_next_word_deals_it_once(open_api, link):
    one, other = open_api(), open_api()
    first = finish(one, one.post("games", link=link["id"]))
    second = one.post("games", after=first["id"])
    assert other.post("games", after=first["id"]) == second


def test_built_in_words_end_too(api):
    for keys, rounds in [({}, 10), ({"rounds": 3}, 3), ({"secret": "ox"}, 1)]:
        assert api.post("games", link=api.post("links", **keys)["id"])["rounds"] == rounds
    assert api.post("games")["rounds"] is None


def test_results_are_by_player_and_by_word_and_names_stay_text(api, link):
    play_through(api, api.post("games", link=link["id"], player=" =1+1\n"), lose={"ox"})
    play_through(api, api.post("games", link=link["id"], player="Zoë"), lose={"ox", "otter"})
    api.post("games", link=link["id"])
    results = api.get(f"sets/{link['key']}/results")
    responses.Results.model_validate(results, extra="forbid")
    players = [
        [each[key] for key in ("name", "won", "lost", "misses")] for each in results["players"]
    ]
    assert players == [["=1+1", 2, 1, 2], ["Zoë", 1, 2, 4], [None, 0, 0, 0]]
    words = [[each[key] for key in ("word", "played", "lost")] for each in results["words"]]
    assert words == [["ox", 2, 2], ["otter", 2, 1], ["Badger", 2, 0]]
    sheet = api.http.get(f"api/sets/{link['key']}/results.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(io.StringIO(sheet)))
    assert [row["player"] for row in rows] == ["'=1+1"] * 3 + ["Zoë"] * 3
    assert [row["result"] for row in rows if row["word"] == "otter"] == ["won", "lost"]


@pytest.mark.parametrize(
    ("rule", "at_first", "counted"), [("shown", "___s float", 1), ("asked", None, 2)]
)
def test_hints_follow_the_sets_rule_and_are_counted_once(api, rule, at_first, counted):
    link = api.post("links", entries=WEEK[:1], hints=rule)
    game = api.post("games", link=link["id"])
    assert game["hint"] == at_first
    *_, hinted = (api.post(f"games/{game['id']}/hints") for _ in range(3))
    assert (hinted["hint"], hinted["hints_used"]) == ("___s float", counted)
    assert api.play(game, hinted["letter"])["lives_left"] == game["lives"]
    finish(api, game)
    assert api.get(f"sets/{link['key']}")["players"][0]["hints"] == counted


@pytest.mark.parametrize("words", [{"entries": WEEK[:1]}, {"secret": "otter", "hint": "floats"}])
def test_without_hints_the_meaning_comes_only_at_the_end(api, words):
    game = api.post("games", link=api.post("links", **words, hints="none")["id"])
    assert "float" not in str(game)
    assert "no hints" in api.refused(409, f"games/{game['id']}/hints")
    assert "float" in finish(api, game)["meaning"]


def test_a_change_keeps_the_link_and_reaches_a_pupil_at_the_next_word(api):
    link = api.post("links", entries=WEEK[:2], title="Week 1", language="es", accents="keep")
    game = api.post("games", link=link["id"], player="Ann")
    changed = api.put(f"sets/{link['key']}", entries=WEEK, hints="none")
    assert changed.items() >= (link | {"entries": WEEK, "title": "Week 1"}).items()
    assert (changed["language"], changed["accents"]) == ("es", "keep")
    games = play_through(api, game)
    assert [(game["rounds"], game["hints"]) for game in games] == [(2, "asked"), *[(3, "none")] * 2]
    assert len({game["secret"] for game in games}) == 3

    assert "length 9" in api.line(400, api.http.put(f"api/sets/{link['key']}", json={"length": 9}))
    changed = api.put(f"sets/{link['key']}", title=None)
    assert (changed["title"], changed["length"], changed["entries"]) == (None, None, WEEK)
    assert api.put(f"sets/{link['key']}", secret="heron")["entries"][0]["word"] == "heron"
    uploaded = api.post("lists", text="stoat")["id"]
    assert api.put(f"sets/{link['key']}", list=uploaded)["secret"] is None


def test_accents_decide_which_rows_are_one_word(api):
    rows = [{"word": "sí", "hint": "yes"}, {"word": "si", "hint": "if"}, {"word": "123"}]
    checked = api.post("lists/check", entries=rows, language="es")
    responses.CheckedList.model_validate(checked, extra="forbid")
    assert (checked["count"], checked["accents"], checked["has_accents"]) == (1, "fold", True)
    assert [each["same_as"] for each in checked["entries"]] == [None, 0, None]
    assert "no letters" in checked["entries"][2]["skipped"]
    for accents, hints in [("fold", ["yes"]), ("keep", ["yes", "if"])]:
        key = api.post("links", entries=rows, language="es", accents=accents)["key"]
        assert [entry["hint"] for entry in api.get(f"sets/{key}")["entries"]] == hints
    assert "no word" in api.refused(400, "links", entries=rows[2:])
    assert api.refused(400, "links", entries=[{}]) == "word of entries[0] is missing"


def test_deleting_leaves_nothing_of_the_pupils_in_the_files(api, link, store):
    copy = api.post("links", list=api.get(f"sets/{link['key']}")["list"])
    game = finish(api, api.post("games", link=link["id"], player="Wilhelmina"))
    under_way = api.post("games", after=game["id"])

    def stored():
        return b"".join(file.read_bytes() for file in store.parent.iterdir())

    assert b"Wilhelmina" in stored()
    assert api.http.delete(f"api/sets/{link['key']}").status_code == 200
    assert b"Wilhelmina" not in stored()
    api.refused(404, "games", link=link["code"])
    api.refused(404, f"games/{under_way['id']}/guesses", guess="e")
    shared = api.get(f"sets/{copy['key']}")
    assert shared["entries"] == WEEK
    api.http.delete(f"api/sets/{copy['key']}")
    api.refused(404, "games", list=shared["list"])


def test_teams_take_turns_skip_and_reveal(api):
    words = api.post("lists", text="otter\notter")["id"]
    game = api.post("games", list=words, players=["Red", "Blue"], rounds=2)
    game = api.post(f"games/{api.play(game, 't')['id']}/skip")
    responses.Game.model_validate(game, extra="forbid")
    assert (game["turn"], [each["score"] for each in game["players"]]) == ("Red", [2, 0])
    assert api.post(f"games/{game['id']}/reveal")["secret"] == "otter"
    game = api.play(api.post("games", after=game["id"]), ["otter"])
    assert (game["more"], [each["score"] for each in game["players"]]) == (False, [2, 5])


def test_friends_take_turns_to_type_a_secret(api):
    game = api.post("games", players=["Ann", "Bob"], secret="ox", category="Farm")
    assert (game["setter"], game["turn"], game["category"]) == ("Ann", "Bob", "Farm")
    game = api.play(game, "ox")
    assert (game["setter"], game["more"]) == ("Bob", True)
    assert "secret is missing" in api.refused(400, "games", after=game["id"])
    assert "keyboard lacks" in api.refused(400, "games", after=game["id"], secret="кот")
    game = api.post("games", after=game["id"], secret="emu", hint="runs")
    assert (game["turn"], game["hint"], game["category"]) == ("Ann", "runs", None)


def test_a_range_of_lengths(api):
    link = api.post("links", entries=WEEK, length=[5, 9])
    games = play_through(api, api.post("games", link=link["id"]))
    assert {game["secret"] for game in games} == {"otter", "Badger"}
