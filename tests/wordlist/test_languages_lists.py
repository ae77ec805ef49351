"""The lists that come from wordfreq, and what hangwise knows of their words."""

import hashlib
import sys
from functools import cache

import pytest

import hangwise
from hangwise import HonestHangman, Solver, WordList
from hangwise._support.shipped import SCREENED
from hangwise.errors import MissingExtraError, WordListError
from hangwise.wordlist.vocabulary import files, kinds
from hangwise.wordlist.vocabulary.german import with_sharp_s

pytest.importorskip("wordfreq")
for_language = cache(WordList.for_language)


@pytest.mark.parametrize(
    "words",
    [
        "straße größer fußball weiß heißen außerdem maßnahme schließlich süß dreißig",
        "wasser masse aussehen preissenkung diesseits schloss müssen fluss dass eisschrank",
    ],
)
def test_german_gets_its_sharp_s_back(words):
    assert list(map(with_sharp_s, words.casefold().split())) == words.split()


@pytest.mark.parametrize(
    ("code", "listed", "junk"),
    [
        (
            "de",
            ["straße", "mädchen", "wasser", "aussehen", "maßband"],
            ["strasse", "the", "00", "x", "z.b"],
        ),
        ("el", ["κόσμος", "πρωτεΐνη"], ["facebook"]),
        ("tr", ["kırmızı", "izmir"], ["www"]),
        ("ko", ["사과", "학교"], ["tv", "ㅋㅋ"]),
        ("hr", ["čovjek"], ["0000"]),
    ],
)
def test_wordfreq_gives_spelt_words_without_junk(code, listed, junk):
    words = for_language(code)
    spellings = set(words)
    assert words.weighted
    assert words.language == code
    assert spellings.issuperset(listed)
    assert spellings.isdisjoint(junk)


def test_every_alphabetic_language_of_wordfreq_has_its_letters():
    from hangwise.wordlist.vocabulary.letters import LETTERS

    wordfreq = pytest.importorskip("wordfreq")
    assert set(wordfreq.available_languages("small")) - set(LETTERS) == {"ja", "ko", "zh"}


@pytest.mark.parametrize(("code", "message"), [("zh", "needs an alphabet"), ("cy", "give a file")])
def test_a_language_without_a_list_says_why(code, message):
    with pytest.raises(WordListError, match=message):
        WordList.for_language(code)


def test_a_missing_extra_gives_the_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "wordfreq", None)
    with pytest.raises(MissingExtraError, match=r"extra 'languages'.*: pip install wordfreq$"):
        WordList.for_language("de")


@pytest.mark.parametrize(
    ("code", "dealt", "scraps", "offensive", "innocent"),
    [
        ("de", "giraffe haus", "er et peter häuser the", "neger negern arschloch", "marsch esel"),
        ("es", "jirafa casa", "el etc juan casas", "maricón sudacas puta", "disputa cebolla"),
        ("fr", "girafe maison", "et etc paul maisons", "nègres pédé salope", "dispute coq"),
        ("it", "tigre casa", "ed ecc marco case", "froci negro cazzo", "pesce tettonica"),
        ("nl", "giraffe huis", "er bv jan huizen", "negers klootzak", "negeren ezel"),
        ("pl", "żyrafa dom", "np się piotr domu", "czarnuchy kurwa", "pisarz podsłuchuje"),
        ("pt", "girafa casa", "de etc pedro casas", "viado caralho", "viaduto aranha"),
        ("ru", "жираф ёжик", "не ежик иван дома", "жиды пидор хуй", "рубля жидкость"),
    ],
)
def test_a_screened_language(code, dealt, scraps, offensive, innocent):
    words = for_language(code)
    familiar = words.select(familiar=True)
    assert words.screened
    assert not words.report.warnings
    assert len(words) > 200_000
    assert 3_000 < len(familiar) < 5_000
    assert set(familiar) >= set(dealt.split())
    assert set(familiar).isdisjoint(scraps.split())
    assert all(map(words.is_offensive, offensive.split()))
    assert all(word in words and not words.is_offensive(word) for word in innocent.split())
    # Words that differ only in accents are merged, which must not bring in another spelling.
    known = kinds.kinds_of(code)
    assert {known.get(words.spelling(word).lower()) for word in familiar} == {
        kinds.PICTURED,
        kinds.FAMILIAR,
    }


def test_hosts_draw_only_familiar_words():
    words = for_language("fr")
    familiar = words.select(familiar=True)
    assert all(HonestHangman(words, seed=seed).reveal() in familiar for seed in range(200))


def test_advice_hides_offensive_words():
    words = for_language("fr")
    assert "salope" not in Solver(words).suggest("salo_e").words()
    assert "salope" in Solver(words, offensive=True).suggest("salo_e").words()


def test_a_base_form_is_likelier_than_a_commoner_inflection():
    words = for_language("fr")
    assert words.weight("girafe") > words.weight("avaient")


def test_an_unlisted_word_still_gets_advice():
    advice = hangwise.suggest("zorglubisseme_t", words=for_language("fr"))
    assert (advice.words(), advice.letter) == ([], "n")


def test_an_unscreened_language_keeps_hosts_to_common_words():
    words = for_language("hr")
    familiar = words.select(familiar=True)
    assert not words.screened
    assert "čovjek" in familiar
    assert min(familiar.lengths) == 3
    assert len(familiar) < len(words) / 3


def test_the_codes_on_offer_are_those_with_a_list():
    assert {"ko", "de", "sr", "en"} <= set(WordList.languages())
    assert {"ja", "zh", "et"}.isdisjoint(WordList.languages())


@pytest.mark.parametrize("keep", [0, 5, 1000])
def test_a_damaged_file_of_wordfreq_is_refused(keep, tmp_path, monkeypatch):
    with open(files.path_of("sh", "small"), "rb") as file:
        (tmp_path / "list.gz").write_bytes(file.read(keep))
    monkeypatch.setattr(files, "path_of", lambda *_: str(tmp_path / "list.gz"))
    with pytest.raises(WordListError, match=r"list\.gz .*reinstall wordfreq$"):
        WordList.for_language("hr")


@pytest.mark.parametrize("code", ["el", "fa", "ko", "tr", "vi", "hi", "fr"])
def test_the_engine_reads_the_words_that_python_did(code):
    """Edition 2 is read in Python, which makes it a plain twin of the engine's reader."""
    words = for_language(code)
    today = set(map(words.key, words))
    before = {words.key(word) for word in words._as_of(2) if "'" not in word}
    assert before <= today
    # Only the words of one letter, the elided ones and the categories' members are new.
    new = {key for key in today - before if len(key) > 1 and key.isalpha()}
    assert all(map(words.category, new))
    assert words.lengths == sorted({len(key) for key in today})


def test_the_lexicons_still_give_the_kinds_of_the_second_edition():
    text = "".join(repr(sorted(kinds.kinds_of(code).items())) for code in SCREENED)
    digest = hashlib.sha256(text.encode()).hexdigest()
    assert digest == "351f30355fa9771f584493e6e2c96922f80691a1bed4d0bfca044cf1deb4b3f2"
