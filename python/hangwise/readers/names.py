"""What people call the columns and titles of a word list, in the commoner languages."""

from __future__ import annotations


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


WORD = _names("""
    word words term terms phrase phrases answer answers secret entry lemma token spelling spellings
    vocabulary vocab wordlist headword wordform front solution wort wörter woerter begriff vokabel
    vokabeln lösung mot mots terme palabra palabras término parola parole palavra palavras woord
    woorden ord ordet sana sanat słowo słowa wyraz slovo slova szó cuvânt kelime sözcük λέξη слово
    слова
""")
WEIGHT = _names("""
    weight weights count counts frequency frequencies freq freqcount occurrences probability prob
    score popularity häufigkeit haeufigkeit anzahl gewicht fréquence frequence poids frecuencia peso
    frequenza frequência frequentie aantal frekvens antal vikt częstość waga sıklık частота вес
""")
HINT = _names("""
    hint hints clue clues definition definitions meaning meanings description translation back
    question hinweis tipp bedeutung übersetzung indice définition traduction pista definición
    traducción significado indizio dica betekenis vertaling ledtråd podpowiedź ipucu anlam подсказка
    перевод значение
""")
NUMBERING = _names("# no nr num number id index idx rank row line item n° nº № nummer rang numéro")
LANGUAGE = _names("""
    english french german spanish italian portuguese dutch swedish polish russian turkish greek
    latin deutsch englisch französisch spanisch français anglais allemand español inglés italiano
    inglese português nederlands engels svenska engelska polski angielski русский английский türkçe
""")
TITLE = _names("""
    words list wordlist spelling spellings vocabulary vocab week unit lesson chapter grade hangman
    wörter wortliste liste vokabeln lernwörter woche lektion mots vocabulaire semaine leçon palabras
    lista vocabulario semana parole woorden woordenlijst glosor vecka słówka kelimeler слова список
""")
PART_OF_SPEECH = _names("""
    n v adj adv art conj det interj num prep pron noun verb adjective adverb article conjunction
    determiner interjection preposition pronoun
""")

_ROLES = (("word", WORD), ("weight", WEIGHT), ("hint", HINT), ("numbering", NUMBERING))


def plain_name(cell: str) -> str:
    """A heading without its capitals and decoration."""
    return " ".join(cell.replace("İ", "i").replace("_", " ").lower().strip("*`'\":. ").split())


def role_of(cell: str) -> str | None:
    """What a column of this name holds. In `Spelling word` or `word_count`, the last word says."""
    parts = plain_name(cell[:60].partition("(")[0]).split()
    if not 1 <= len(parts) <= 3:
        return None
    for role, names in _ROLES:
        if parts[-1] in names or "".join(parts) in names:
            return role
    if parts[0] in WEIGHT:
        return "weight"
    return "language" if len(parts) == 1 and parts[0] in LANGUAGE else None
