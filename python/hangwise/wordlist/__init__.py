"""The words that a secret may be, with their weights, hints and categories."""

from __future__ import annotations

import os

from .. import _core
from .._support.checks import flag, text, texts
from ..board import Board, asked, notes
from ..errors import GuessError, OptionError, WordListError
from .base import ListBase
from .codes import language_code
from .languages import accents_for
from .traits import EDITION, ENGLISH_EDITION, Traits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Mapping
    from typing import Any, TypeAlias

    from ..readers.report import ReadReport

    Words: TypeAlias = "WordList | Iterable[str] | Mapping[str, float]"


class WordList(ListBase):
    """An immutable list of words and phrases, which any number of games and threads can share.

    `words` is an iterable of strings, or a mapping of word to weight. `language` is a code such
    as `de`. `accents` is `fold` (e reveals é) or `keep`, and by default follows the language.
    `hints` and `categories` give some of the words a text, and a name or a list of names.
    An entry that cannot be played is left out, and `report` says so.
    """

    __slots__ = ()

    def __new__(
        cls,
        words: Iterable[str] | Mapping[str, float],
        *,
        language: str | None = None,
        accents: str | None = None,
        hints: Mapping[str, str] | None = None,
        categories: Mapping[str, str | Iterable[str]] | None = None,
    ) -> WordList:
        if isinstance(words, WordList):
            if language is None:
                language, accents = words.language, words.accents if accents is None else accents
            made = cls._respelt(words, language_code(language), accents)
        else:
            from ..readers.objects import read_objects

            made = cls._build(read_objects(words), Traits(language_code(language), accents))
        if hints is None and categories is None:
            return made
        pairs = _pairs(hints, "hints"), _pairs(categories, "categories")
        return made._derive(lambda source: source._engine.annotated(*pairs))

    @classmethod
    def load(
        cls,
        path: str | os.PathLike[str],
        *,
        language: str | None = None,
        accents: str | None = None,
        encoding: str | None = None,
        part: str | Iterable[str] | None = None,
        column: str | int | None = None,
        hint_column: str | int | None = None,
        weight_column: str | int | None = None,
        category_column: str | int | None = None,
    ) -> WordList:
        """Reads a file, or standard input for `-`, and works out its format and encoding.

        `part` names the sheets, arrays, variables or sections to take, of those in `report.parts`.
        `column` holds the words, and like the others is a heading or a number from 1. The others
        may be "none". `report.warnings` tells of every line skipped and every doubtful guess.
        """
        from ..readers.files import read_file
        from ..readers.options import Options

        traits = Traits(language_code(language), accents)
        options = Options(
            language=traits.language,
            encoding=encoding,
            part=part,
            column=column,
            hint_column=hint_column,
            weight_column=weight_column,
            category_column=category_column,
        )
        return cls._build(read_file(path, options), traits)

    @classmethod
    def english(cls) -> WordList:
        """The built-in list, weighted by how likely people are to pick each word."""
        return WordList._of_english(EDITION)

    @classmethod
    def for_language(cls, language: str, *, accents: str | None = None) -> WordList:
        """The words of a language, weighted. All but `en` need the extra `languages`."""
        code = language_code(text(language, "language")) or ""
        if code != "en":
            return cls._of_language(code, accents, EDITION)
        if accents_for(code, accents) == "keep":
            raise OptionError("the built-in English list has no accents to keep")
        return cls.english()

    @staticmethod
    def languages() -> tuple[str, ...]:
        """The codes that `for_language` takes with what is installed."""
        from .vocabulary import languages

        return tuple(sorted(["en", *languages()]))

    # What the list is

    @property
    def language(self) -> str | None:
        """The language's code, or None if none was given."""
        return self._traits.language

    @property
    def accents(self) -> str:
        """`fold` or `keep`."""
        return self._traits.accents

    @property
    def weighted(self) -> bool:
        """Whether the list has weights."""
        return self._engine.weighted

    @property
    def built_in(self) -> bool:
        """Whether it is `english()` itself, with or without its weights."""
        return self._built_in

    @property
    def screened(self) -> bool:
        """Whether its offensive words are marked as such. Those of your own list are not."""
        return self._traits.screened

    @property
    def lengths(self) -> list[int]:
        """The lengths that its entries have, shortest first."""
        return self._engine.lengths()

    @property
    def alphabet(self) -> str:
        """The letters on offer: the list's own, and the rest of their script."""
        return self._engine.alphabet()

    @property
    def keyboard(self) -> str:
        """The letters of `alphabet` in the language's own order: in Spanish, `ñ` follows `n`."""
        from .keyboards import in_order

        return in_order(self.alphabet, self.language)

    @property
    def categories(self) -> list[str]:
        """The names of its categories, in lower case and by alphabet."""
        if "categories" not in self._memo:
            self._memo["categories"] = self._engine.category_names()
        return list(self._memo["categories"])

    @property
    def report(self) -> ReadReport:
        """How the list was read: its format, and what was merged, skipped or assumed."""
        if self._report is None:
            from ..readers.report import ReadReport

            self._report = ReadReport("built-in list", "English, from SCOWL", engine=self._engine)
        return self._report

    # What it says of a word

    def weight(self, word: str) -> float:
        """How likely a listed word is to be the secret, relative to the others."""
        found = self._engine.find(text(word, "a word"))
        if found is None:
            raise WordListError(f"{word[:80]!r} is not in the list")
        return found[1]

    def hint(self, word: str) -> str | None:
        """The list's hint for a word; None if it has none or the word is not listed."""
        found = self._engine.find(text(word, "a word"))
        return found[2] if found else None

    def category(self, word: str) -> str | None:
        """The first category that the list puts a word in; None if there is none."""
        found = self._engine.find(text(word, "a word"))
        return found[3] if found else None

    def spelling(self, word: str) -> str:
        """A word as the list's source spells it: `Käse`. One that is not listed stays as it is."""
        found = self._engine.find(text(word, "a word"))
        return found[4] if found else word

    def is_offensive(self, word: str) -> bool:
        """Whether the list marks a word as offensive."""
        return self._engine.is_offensive(text(word, "a word"))

    # Text in its letters

    def key(self, word: str) -> str:
        """A word as it is played: `ete` for `Été`, where accents fold."""
        return self._engine.orthography.key(text(word, "a word"))

    def letter(self, guess: str) -> str:
        """The one letter that a guess means."""
        return self._engine.orthography.letter(text(guess, "a guess", GuessError))

    def board(
        self,
        pattern: str | Board,
        missed: str | Iterable[str] = "",
        *,
        given: str | Iterable[str] = "",
        free: str | Iterable[str] = "",
        crossword: bool = False,
    ) -> Board:
        """A `Board`, or a pattern as people type it, in this list's letters."""
        return Board._of(
            self._engine.board(asked(pattern), notes(missed, (), given, free, crossword))
        )

    def display(self, pattern: str, secret: str | None = None) -> str:
        """A pattern as its language is written; with the `secret`, with that word's accents."""
        secret = None if secret is None else text(secret, "a secret")
        return self._engine.orthography.display(text(pattern, "a pattern"), secret)

    # Lists made from it, which keep all that it knows of a word

    def uniform(self) -> WordList:
        """The same words, all equally likely."""
        if not self.weighted:
            return self
        words = self._derive(lambda source: source._engine.uniform())
        if self._built_in:
            words._built_in, words._remake = True, lambda edition: _restore_english(False, edition)
        return words

    def reweighted(self, weights: Mapping[str, float]) -> WordList:
        """With new weights for some of its words. It shares this list's index."""
        from ..readers.objects import read_objects

        changes = read_objects(_mapping(weights, "weights"))
        words, amounts = list(changes.words), changes.weights or []
        return self._derive(lambda source: source._engine.reweighted(words, amounts))

    def extended(self, words: WordList | Iterable[str] | Mapping[str, float]) -> WordList:
        """With more words. One that comes without a weight is as likely as a typical secret."""
        given = words if isinstance(words, WordList) else self._like(words)
        more = self._like(given)
        both = self._derive(lambda source: source._engine.extended(source._like(more)._engine))
        if given._remake:
            both._remake_with(self, lambda base, edition: base.extended(given._as_of(edition)))
        return both

    def select(
        self,
        *,
        category: str | None = None,
        familiar: bool | None = None,
        lengths: int | Iterable[int] | None = None,
    ) -> WordList:
        """The entries of a `category`, of some `lengths`, or those that a host may draw."""
        from .lengths import chosen_lengths

        name = None if category is None else text(category, "a category")
        familiar = None if familiar is None else flag(familiar, "familiar")
        chosen = None if lengths is None else chosen_lengths(lengths, self.lengths)
        words = self._derive(lambda source: source._engine.select(chosen, None, 0, name, familiar))
        words._traits = self._traits.but(unknown=0.0)
        if words.lengths:
            return words
        if name is None or self._engine.select(None, None, 0, name).lengths():
            raise WordListError("no word of the list is all that was asked for")
        names = self.categories
        known = ", ".join(names[:100]) + ", ..." * (len(names) > 100)
        choice = f"choose from {known}" if names else "it has none"
        raise WordListError(f"the list has no category {name[:80]!r}: {choice}")

    def _like(self, other: Words) -> WordList:
        """`other` with this list's language and accents, so that both have the same letters."""
        if not isinstance(other, WordList):
            other = WordList(other, language=self.language, accents=self.accents)
        if other._traits.rules() == self._traits.rules():
            return other
        engine = other._engine.respelt(self._traits.orthography())
        return self._of(engine, self._traits, other.report)

    def __len__(self) -> int:
        return len(self._engine)

    def __contains__(self, word: object) -> bool:
        try:
            return isinstance(word, str) and self._engine.find(word) is not None
        except UnicodeEncodeError:
            return False

    def __iter__(self) -> Iterator[str]:
        for length in self.lengths:
            yield from self._engine.spellings(length)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, WordList):
            return NotImplemented
        ours, theirs = self._engine, other._engine
        return self is other or (
            len(self) == len(other)
            and self._fingerprint() == other._fingerprint()
            and (ours.hints(), ours.categories()) == (theirs.hints(), theirs.categories())
        )

    def __hash__(self) -> int:
        return hash(self._fingerprint())

    def __reduce__(self) -> tuple[Any, ...]:
        engine = self._engine
        if self._built_in:
            return _restore_english, (self.weighted, self._edition)
        if self._memo.get("is read lazily"):
            return _restore_language, (self.language, self.accents, self._edition)
        weights, running = (engine.weights(None, running) for running in (False, True))
        columns = {
            "categories": engine.categories(),
            "marks": engine.marks(),
            "running": None if running == weights else running,
            "general": engine.general,
        }
        first = engine.written(), weights if self.weighted else None, engine.hints()
        traits = self._traits.edition, self._traits.unknown, self._traits.screened
        return _restore, (*first, self.language, self.accents, self._report, traits, columns)

    def __repr__(self) -> str:
        if self._built_in and self._edition >= ENGLISH_EDITION:
            return "WordList.english()" + ("" if self.weighted else ".uniform()")
        first = [repr(word) for _, word in zip(range(3), self, strict=False)]
        sample = ", ".join(first) + (", ..." if len(self) > len(first) else "")
        size = f"{len(self):,}{' weighted' * self.weighted} word{'s' * (len(self) != 1)}"
        settings = f", language={self.language!r}" if self.language else ""
        if self.accents != accents_for(self.language, None):
            settings += f", accents={self.accents!r}"
        return f"<WordList of {size} ({sample}){settings}>"


def as_word_list(words: Words | None) -> WordList:
    """Whatever a `words` argument may be, as a list. None is the built-in one."""
    if words is None:
        return WordList.english()
    return words if isinstance(words, WordList) else WordList(words)


def list_engine(words: WordList) -> _core.Words:
    """A list as the engine takes it."""
    return words._engine


def _mapping(value: Any, name: str) -> Mapping[Any, Any]:
    if not hasattr(value, "items"):
        raise WordListError(f"{name} must be a mapping from words, not {type(value).__name__}")
    return dict(value.items())


def _pairs(notes: object, name: str) -> list[tuple[str, str]]:
    """Each word with its note. Several names of categories stand on a line each."""
    pairs = []
    for word, note in ({} if notes is None else _mapping(notes, name)).items():
        parts = texts("" if note is None else note, name, WordListError)
        lines = [" ".join(part.split()) for part in parts]
        pairs.append((text(word, "a word", WordListError), "\n".join(lines)))
    return pairs


# Pickles name these. Those of version 1.0 give no more than the arguments without defaults.


def _restore(
    entries: list[str],
    weights: list[float] | None,
    hints: list[str] | None,
    language: str | None,
    accents: str,
    report: ReadReport | None,
    traits: tuple[int, float, bool] = (1, 0.0, False),
    columns: dict[str, Any] | None = None,
) -> WordList:
    restored = Traits(language, accents, *traits)
    engine = _core.Words(entries, weights, hints, restored.orthography(), **columns or {})
    return WordList._of(engine, restored, report)


def _restore_english(weighted: bool, edition: int = 1) -> WordList:
    words = WordList._of_english(edition)
    return words if weighted else words.uniform()


def _restore_language(language: str, accents: str, edition: int) -> WordList:
    return WordList._of_language(language, accents, edition)
