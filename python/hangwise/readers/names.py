"""What people call the columns and titles of a word list, in the commoner languages."""

from functools import lru_cache


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


WORD = _names("""
    word words term terms phrase phrases answer answers secret entry lemma token spelling spellings
    vocabulary vocab wordlist headword wordform front solution wort wörter woerter begriff vokabel
    vokabeln lösung mot mots terme palabra palabras término parola parole palavra palavras woord
    woorden ord ordet sana sanat słowo słowa wyraz slovo slova szó cuvânt kelime sözcük λέξη слово
    слова sayings proverbs idioms""")
# One of these may list several right answers to one question.
ANSWER = _names("answer solution lösung loesung réponse respuesta risposta resposta")
# These hold the words where no column says so outright.
NAME = _names("""
    name title text value label puzzle saying proverb idiom movie film country animal titel titre
    título nombre""")
WEIGHT = _names("""
    weight weights count counts frequency frequencies freq freqcount occurrences probability prob
    score popularity häufigkeit haeufigkeit anzahl gewicht fréquence frequence poids frecuencia peso
    frequenza frequência frequentie aantal frekvens antal vikt częstość waga sıklık частота вес""")
HINT = _names("""
    hint hints clue clues definition definitions meaning meanings description translation back
    question hinweis tipp bedeutung übersetzung indice définition traduction pista definición
    traducción significado indizio dica betekenis vertaling ledtråd podpowiedź ipucu anlam подсказка
    перевод значение plot synopsis summary overview desc hinweise pistas dicas""")
CATEGORY = _names("""
    category categories topic topics theme themes group groups genre subject section type kind deck
    week unit lesson chapter kategorie thema gruppe woche catégorie categorie thème semaine tema
    categoría categoria semana kategori kategoria категория тема continent categorias
    categorías kategorien catégories""")
# What else a list tells of its words: neither a hint nor a weight.
DETAIL = _names("""
    year date difficulty level tier length len letters size syllables grade age page points rating
    rated runtime price pos speech ipa pronunciation phonetic image img picture photo icon emoji url
    link audio color colour tags lang language locale author version meta metadata alphabet jahr
    stufe schwierigkeit länge année niveau difficulté año nivel dificultad ano anno livello jaar
    rok poziom długość""")
LEVEL = _names("""
    easy medium normal hard difficult expert beginner intermediate advanced leicht mittel schwer
    facile moyen difficile fácil medio difícil a1 a2 b1 b2 c1 c2 łatwy średni trudny""")
# The usual names of categories, which tell a heading from a word where nothing else does.
TOPIC = LEVEL | _names("""
    animals birds pets insects fruit fruits vegetables food foods drinks colors colours countries
    cities capitals places sports movies films books songs jobs professions tools trees flowers
    plants clothes shapes planets vehicles instruments nouns verbs adjectives tiere obst farben
    länder berufe animaux couleurs pays animales frutas colores países animais cores animali dieren
    zwierzęta owoce животные фрукты страны""")
# These are just as often entries, so they count only where a label is to be expected.
_THEME = _names("""
    ocean sea beach farm zoo jungle forest garden nature weather space science geography history
    kitchen home school classroom body family music sport art transport travel clothing furniture
    technology programming winter spring summer autumn christmas halloween easter monday tuesday
    wednesday thursday friday""")
# Keys and variables that say only that a list follows.
CONTAINER = WORD - _names("phrases sayings proverbs idioms") | _names("""
    data item items list lists entries results cards categories category groups group topics themes
    levels array arr bank pool dictionary dict string strings questions members values all my of
    attributes puzzles answers solutions secrets hangman game possible default exports""")
# Words in the name of a list that is not to be played.
_NOT_FOR_PLAY = _names("""
    banned blocked forbidden excluded blacklist blocklist stopwords profanity guessed ui menu
    messages settings config""")
_NOTES = _names("note notes instruction instructions readme info about settings scores anleitung")
NUMBERING = _names("# no nr num number id index idx rank row line item n° nº № nummer rang numéro")
LANGUAGE = _names("""
    english french german spanish italian portuguese dutch swedish polish russian turkish greek
    latin deutsch englisch französisch spanisch français anglais allemand español inglés italiano
    inglese português nederlands engels svenska engelska polski angielski русский английский
    türkçe""")
TITLE = _names("""
    words list wordlist spelling spellings vocabulary vocab week unit lesson chapter grade hangman
    wörter wortliste liste vokabeln lernwörter woche lektion mots vocabulaire semaine leçon palabras
    lista vocabulario semana parole woorden woordenlijst glosor vecka słówka kelimeler слова
    список""")
PART_OF_SPEECH = _names("""
    n v adj adv art conj det interj num prep pron noun verb adjective adverb article conjunction
    determiner interjection preposition pronoun""")

# In the order in which a name is looked up.
_ROLES = {
    "word": WORD,
    "weight": WEIGHT,
    "hint": HINT,
    "numbering": NUMBERING,
    "category": CATEGORY,
    "detail": DETAIL,
}
_LONGEST_HEADING = 3
_LONGEST_CATEGORY = 6


def plain_name(cell: str) -> str:
    """A heading without its capitals and decoration."""
    return " ".join(cell.replace("İ", "i").replace("_", " ").lower().strip("*`'\":. ").split())


def _words_of(name: str) -> list[str]:
    """The words of `Word count`, `word_count`, `wordCount` or `word-count2`."""
    spaced = "".join(
        f" {char}" if before.islower() and char.isupper() else char
        for before, char in zip(f" {name}", name, strict=False)
    )
    words = plain_name(spaced.replace("-", " ")).split()
    return [word.rstrip("0123456789") or word for word in words]


@lru_cache(1000)
def role_of(heading: str) -> str | None:
    """What a column of this name holds: one of `_ROLES`, "name", "language" or None.

    In `Spelling word` or `word_count`, the last word tells.
    """
    words = _words_of(heading[:60].partition("(")[0])
    if not 1 <= len(words) <= _LONGEST_HEADING:
        return None
    for role, names in _ROLES.items():
        if words[-1] in names or "".join(words) in names:
            return role
    if len(words) > 1:
        return _role_by_first_word(words[0], words[-1])
    if words[0] in NAME:
        return "name"
    return "language" if words[0] in LANGUAGE else None


def _role_by_first_word(first: str, last: str) -> str | None:
    """For `count per million`, `category name` or `hintEs`."""
    if first in WEIGHT:
        return "weight"
    if last in NAME:
        return role_of(first) or "name"
    is_language_code = len(last) == 2
    return "hint" if first in HINT and is_language_code else None


def is_topic(text: str) -> bool:
    """Whether the text is such as `Farm animals` or `Week 2`."""
    first, _, last = plain_name(text).rpartition(" ")
    if last.isdecimal():
        return first in TITLE or first in CATEGORY or first == "level"
    return last in TOPIC


def may_be_topic(label: str) -> bool:
    """Whether a label is a topic, a plural, a theme such as `Kitchen`, or such as `Long o`."""
    last = plain_name(label).rpartition(" ")[2]
    is_plural = last.endswith("s") and not last.endswith(("ss", "us", "is"))
    return is_topic(label) or last in _THEME or is_plural or len(last) == 1


def is_notes(title: str) -> bool:
    """Whether a sheet or section of this title is meant for the reader, as `How to use them`."""
    name = plain_name(title)
    return name.replace(" ", "") in _NOTES or name.startswith(("how to use", "how to play"))


def is_not_for_play(key: str) -> bool:
    """Whether a list's name is such as `banned_words` or `uiCopy`."""
    words = _words_of(key[:100])
    # `Menu` alone may well be a category of dishes.
    return not _NOT_FOR_PLAY.isdisjoint(words) and not (key.istitle() and len(words) == 1)


def is_header(cells: list[str]) -> bool:
    """Whether the cells name a column of words and one of something else."""
    roles = set(map(role_of, cells[:50])) - {None}
    return "word" in roles and len(roles) > 1


@lru_cache(1000)
def category_in(key: str) -> str:
    """The category that a key names: `easy` for `easyWords`, and none for `word_list` or `A`."""
    words = _words_of(key[:100])
    telling = " ".join(word for word in words if word not in CONTAINER)
    if len(words) > _LONGEST_CATEGORY or len(telling) < 2 or telling.isdecimal():
        return key if is_topic(key) else ""
    return key if " " in key or len(words) == 1 else telling
