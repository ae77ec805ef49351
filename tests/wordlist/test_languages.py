"""Each language's letters."""

import unicodedata

import pytest

import hangwise
from hangwise import Board, HonestHangman, Outcome, Status, WordList
from hangwise.errors import GuessError, OptionError, WordListError
from hangwise.wordlist.languages import orthography_for, rules_for


def after(guesses, word, **settings):
    game = HonestHangman(WordList([word], **settings))
    for letter in guesses:
        game.guess(letter)
    return game.board.pattern


@pytest.mark.parametrize(
    ("word", "settings", "guesses", "shown"),
    [
        ("Straße", {}, "s", "s_____"),
        ("été", {}, "e", "___"),
        ("e\u0301te\u0301", {}, "é", "é_é"),
        ("été", {"accents": "fold"}, "e", "e_e"),
        ("été", {"language": "fr"}, "e", "e_e"),
        ("été", {"language": "fr", "accents": "keep"}, "e", "___"),
        ("cañón", {"language": "es"}, "no", "___on"),
        ("Käse", {"language": "de"}, "a", "____"),
        ("Käse", {"language": "de", "accents": "fold"}, "a", "_a__"),
        ("åka", {"language": "sv"}, "a", "__a"),
        ("şaş", {"language": "ro"}, "ș", "ș_ș"),
        ("țară", {"language": "ro"}, "ţ", "ț___"),
        ("كيك", {"language": "fa"}, "ک", "ک_ک"),
        ("کیک", {"language": "fa"}, "ي", "_ی_"),
        ("kâğıt", {"language": "tr"}, "ag", "_a___"),
        ("kâğıt", {"language": "tr", "accents": "fold"}, "ag", "_a___"),
        ("KIRMIZI", {"language": "tr"}, "ı", "_ı__ı_ı"),
        ("σοφός", {"language": "el"}, "σ", "σ___σ"),
        ("מלחים", {"language": "he"}, "מ", "מ___מ"),
        ("מלחים", {"language": "he"}, "ם", "מ___מ"),
        ("שָׁלוֹם", {"language": "he"}, "שו", "ש_ו_"),
        ("كِتَابٌ", {"language": "ar"}, "ك", "ك___"),
        ("كتـــاب", {"language": "ar"}, "ك", "ك___"),
        ("سﻻم", {"language": "ar"}, "ا", "__ا_"),
        ("أمان", {"language": "ar"}, "ا", "__ا_"),
        ("أمان", {"language": "ar", "accents": "fold"}, "ا", "ا_ا_"),
        ("إآؤ", {"language": "ar", "accents": "fold"}, "أو", "اا_"),
        ("зелёный", {"language": "ru"}, "е", "_е_____"),
        ("зелёный", {"language": "ru", "accents": "fold"}, "еи", "_е_е___"),
        ("її", {"language": "uk", "accents": "fold"}, "і", "__"),
        ("한글", {"language": "ko"}, "ㅎㄹ", "ㅎ____ㄹ"),
        ("닭과", {"language": "ko"}, "ㄱㅏ", "_ㅏ_ㄱㄱ_ㅏ"),
        ("꽃게", {"language": "ko"}, "ㄱ", "___ㄱ_"),
    ],
)
def test_a_guess_reveals_what_the_language_expects(word, settings, guesses, shown):
    assert after(guesses, word, **settings) == shown


def test_i_misses_a_turkish_capital_i():
    assert HonestHangman(WordList(["KIRMIZI"], language="tr")).guess("i") is Outcome.MISS


@pytest.mark.parametrize("code", ["pt", "PT", "pt-BR", "pt_BR.UTF-8", " pt ", "Português"])
def test_a_region_is_passed_over(code):
    words = WordList(["pão"], language=code)
    assert (words.language, words.accents) == ("pt", "fold")


@pytest.mark.parametrize(
    "settings",
    [
        {"language": "turkic"},
        {"language": "xx"},
        {"language": ""},
        {"language": 3},
        {"accents": "no"},
    ],
)
def test_a_slip_in_a_setting_is_refused(settings):
    with pytest.raises(OptionError, match=next(iter(settings))):
        WordList(["apple"], **settings)


@pytest.mark.parametrize("letters", ["\u0928\u093c", "\u09c7\u09be", "\u0bc6\u0bbe"])
def test_missed_letters_do_not_fuse_into_another(letters):
    assert sorted(hangwise.Board("___", letters).missed) == sorted(letters)


def test_an_accent_that_makes_no_letter_is_dropped():
    assert list(WordList(["молоко\u0301"])) == ["молоко"]


def test_no_letter_on_offer_is_played_as_another():
    words = WordList(["иней", "мост"], accents="fold")
    assert "й" not in [odds.letter for odds in hangwise.suggest("____", words=words).letters]


@pytest.mark.parametrize(
    ("language", "pattern", "secret", "shown"),
    [
        ("fr", "e_e", "Été", "é_é"),
        ("fr", "e_e", None, "e_e"),
        ("fr", "e_e", "âne", "e_e"),
        ("fr", "e_e", "étés", "e_e"),
        ("fr", "_oe__", "cœur", "_oe__"),
        ("el", "σ___σ", None, "σ___ς"),
        ("he", "מ___מ", None, "מ___ם"),
        ("he", "_מ מ_", None, "_ם מ_"),
        ("he", "_יפ", "טיפ", "_יפ"),
        ("ko", "ㅎㅏㄴㄱㅡㄹ", None, "한글"),
        ("ko", "ㅎㅏㄴㄱ__", None, "한ㄱ__"),
        # The blank may be a vowel, which would make the first syllable 하.
        ("ko", "ㅎㅏㄴ___", None, "ㅎㅏㄴ___"),
        ("ko", "ㅎㅏㄴ___", "한글", "한___"),
        ("ko", "ㅎㅏㄴ_", "하나", "하ㄴ_"),
        ("ko", "ㄷㅏㄹㄱㅑㄹ", None, "달걀"),
        ("ko", "ㄷㅏㄹㄱ ___", None, "닭 ___"),
    ],
)
def test_a_pattern_is_shown_as_people_write(language, pattern, secret, shown):
    assert WordList(["abc"], language=language).display(pattern, secret) == shown


def test_every_korean_syllable_comes_back_from_its_keys():
    words = WordList(["한글"], language="ko")
    syllables = [chr(number) for number in range(ord("가"), ord("힣") + 1)]
    letters = set()
    for word in map("".join, zip(syllables, reversed(syllables), strict=True)):
        key = words.key(word)
        letters.update(key)
        assert words.display(key) == word
    assert letters == set(words.alphabet)
    assert len(letters) == 33


@pytest.mark.parametrize(
    "typed", ["사과", "ㅅㅏㄱㅗㅏ", "ㅅㅏㄱㅘ", unicodedata.normalize("NFD", "사과")]
)
def test_a_korean_word_may_be_typed_in_any_way(typed):
    assert list(WordList([typed], language="ko")) == ["사과"]
    game = HonestHangman(WordList(["사과"], language="ko"))
    game.guess_word(typed)
    assert (game.status, game.reveal()) == (Status.WON, "사과")


@pytest.mark.parametrize("pattern", ["한___", "ㅎㅏㄴ___", "한 _ _ _"])
def test_a_korean_board_may_be_typed_in_syllables(pattern):
    words = WordList(["한글", "한국", "학교", "한복"], language="ko")
    assert hangwise.suggest(pattern, "ㅜㅂ", words=words).words() == ["한글"]


def test_a_korean_guess_of_several_letters_names_them():
    with pytest.raises(GuessError, match="ㅅㅏㄱㅗㅏ"):
        HonestHangman(WordList(["사과"], language="ko")).guess("사과")


@pytest.mark.parametrize(
    ("guess", "outcome", "pattern", "misses"),
    [
        ("과", Outcome.HIT, "_ㅏㄱㅗㅏ", 0),
        ("ㅘ", Outcome.HIT, "_ㅏ_ㅗㅏ", 0),
        (unicodedata.normalize("NFD", "사"), Outcome.HIT, "ㅅㅏ__ㅏ", 0),
        ("닭", Outcome.MISS, "_ㅏㄱ_ㅏ", 1),
        ("물", Outcome.MISS, "_____", 1),
    ],
)
@pytest.mark.parametrize("method", ["guess", "play"])
def test_a_korean_syllable_is_played_as_its_letters(method, guess, outcome, pattern, misses):
    game = HonestHangman(WordList(["사과"], language="ko"))
    assert getattr(game, method)(guess) is outcome
    assert (game.board.pattern, game.board.misses) == (pattern, misses)
    assert HonestHangman.from_json(game.to_json(), game.words).board == game.board


def test_a_korean_syllable_can_repeat_and_can_win_on_the_last_life():
    game = HonestHangman(WordList(["사과"], language="ko"), lives=1)
    assert [game.guess(syllable) for syllable in "과가"] == [Outcome.HIT, Outcome.REPEAT]
    game.guess("숲")
    assert game.status is Status.WON


@pytest.mark.parametrize(
    ("secret", "language", "typed"),
    [
        ("Fußball", "de", "FUSSBALL"),
        ("Fußball", None, "FUSSBALL"),
        ("Fussball", "de", "Fußball"),
        ("Schlossstraße", "de", "SCHLOSSSTRASSE"),
        ("Größe", "de", "groesse"),
        ("fish & chips", None, "fish and chips"),
        ("fish and chips", "en", "Fish & Chips"),
        ("Tom & Jerry", "de", "Tom und Jerry"),
        ("hòa", "vi", "hoà"),
        ("thuỷ", "vi", "THỦY"),
        ("ёжик", "ru", "ежик"),
        ("școală", "ro", "şcoală"),
        ("کتابی", "fa", "كتابي"),
        ("kâğıt", "tr", "KAĞIT"),
    ],
)
@pytest.mark.parametrize("method", ["guess_word", "play"])
def test_another_spelling_of_the_secret_wins(method, secret, language, typed):
    game = HonestHangman(WordList([secret], language=language))
    assert not game.is_slip(typed)
    getattr(game, method)(typed)
    assert (game.status, game.board.misses) == (Status.WON, 0)


def test_a_wrong_word_in_another_spelling_is_a_guess_only_if_it_is_listed():
    words = WordList(["Straße", "Gefäße"], language="de")
    game = HonestHangman(words, word="Gefäße")
    assert game.is_slip("Gassert")
    assert game.play("STRASSE") is Outcome.MISS
    assert game.play("Straße") is Outcome.REPEAT


@pytest.mark.parametrize(
    ("language", "letters"),
    [
        ("es", "abcdefghijklmnñopqrstuvwxyz"),
        ("de", "abcdefghijklmnopqrstuvwxyzäöüß"),
        ("pl", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż"),
        ("sv", "abcdefghijklmnopqrstuvwxyzåäö"),
        ("tr", "abcçdefgğhıijklmnoöpqrsştuüvwxyz"),
        ("ro", "aăâbcdefghiîjklmnopqrsștțuvwxyz"),
        ("ru", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"),
        ("uk", "абвгґдеєжзиіїйклмнопрстуфхцчшщъыьэюя"),
        ("fa", "ابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهی"),
    ],
)
def test_a_keyboard_is_in_the_order_of_its_language(language, letters):
    words = WordList(list(letters), language=language)
    assert words.keyboard == letters
    assert words.alphabet == "".join(sorted(letters))


@pytest.mark.parametrize(("language", "word"), [("ro", "aşa"), ("fa", "يك"), ("tr", "hâlâ")])
def test_a_game_of_the_second_edition_keeps_look_alikes_apart(language, word):
    words = WordList([word], language=language)
    saved = HonestHangman(words._as_of(2)).to_json()
    assert words.key(word) != word
    assert HonestHangman.from_json(saved, words).words.key(word) == word


def test_korean_without_its_language_names_the_remedy():
    with pytest.raises(WordListError, match="language ko"):
        WordList([chr(ord("가") + number) for number in range(200)])


@pytest.mark.parametrize(
    ("language", "word"), [("he", "שָׁלוֹם"), ("ar", "أَمَانٌ"), ("ko", "닭과 꽃"), ("ru", "Ёлочный")]
)
@pytest.mark.parametrize("accents", ["fold", "keep"])
def test_a_key_needs_no_language(language, word, accents):
    key = WordList([word], language=language, accents=accents).key(word)
    assert Board(key).pattern == key


@pytest.mark.parametrize(
    ("language", "word", "shown"),
    [
        ("en", "yearly", "_ea___"),
        ("pl", "łyżką", "_y__ą"),
        ("de", "mühle", "_ü__e"),
        ("ru", "ёлочный", "ё_о__ы_"),
        ("el", "κόσμος", "_ο__ο_"),
        ("ko", "사과", "_ㅏ_ㅗㅏ"),
        ("hi", "किताब", "_ि_ा_"),
        ("he", "שלום", "____"),
    ],
)
def test_each_language_has_its_vowels(language, word, shown):
    words = WordList([word], language=language)
    assert words._engine.opening(words.key(word), "vowels").pattern == shown


@pytest.mark.parametrize(
    ("language", "word", "key"),
    [("he", "מלחים", "מלחים"), ("ar", "أَب", "أَب"), ("ko", "한글", "한글"), ("ru", "йод", "иод")],
)
def test_the_first_edition_keeps_its_rules(language, word, key):
    assert orthography_for(language, "fold", 1).key(word) == key
    assert rules_for(language, "fold", 1) != rules_for(language, "fold", 2)
