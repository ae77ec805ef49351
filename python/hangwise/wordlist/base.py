"""How a word list comes to be, and how it is made again as another edition has it."""

from __future__ import annotations

from .. import _core
from .._support.shipped import SHIPPED
from .traits import ENGLISH_EDITION, USUAL_UNKNOWN, Traits, fingerprint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Self

    from ..readers.entries import Entries
    from ..readers.report import ReadReport

# A list that is more steps than this from a shipped one counts as your own, in every edition.
_LONGEST_RECIPE = 20

_english: dict[int, ListBase] = {}


class ListBase:
    """The state of a `WordList`. Each way of making one leaves a recipe for other editions."""

    __slots__ = ("_built_in", "_engine", "_memo", "_remake", "_report", "_traits")

    _engine: _core.Words
    _traits: Traits
    _built_in: bool
    _report: ReadReport | None
    # Makes the list as another edition has it; None where only the letter rules could differ.
    _remake: Callable[[int], Self] | None
    # What has been worked out from the list, and is to live as long as it does.
    _memo: dict[Any, Any]

    @classmethod
    def _of(
        cls,
        engine: _core.Words,
        traits: Traits,
        report: ReadReport | None,
        remake: Callable[[int], Self] | None = None,
    ) -> Self:
        words = object.__new__(cls)
        words._engine, words._traits, words._report = engine, traits, report
        words._built_in, words._remake, words._memo = False, remake, {}
        return words

    @classmethod
    def _build(cls, entries: Entries, traits: Traits) -> Self:
        from ..readers import earlier

        was_different = earlier.was_different(entries)
        if was_different and traits.edition <= earlier.LAST_EDITION:
            engine, report = earlier.build_as_before(entries, traits.orthography())
        else:
            engine, report = entries.build(traits.orthography())
        words = cls._of(engine, traits, report)
        # One edition's letters may also merge entries that another's keep apart.
        if was_different or traits.has_changed():
            words._remake = lambda edition: cls._build(entries, traits.but(edition=edition))
        return words

    @classmethod
    def _of_english(cls, edition: int) -> Self:
        if edition not in _english:
            traits = Traits("en", "fold", edition, USUAL_UNKNOWN, screened=True)
            source: _core.Shipped | bytes = SHIPPED
            if edition < ENGLISH_EDITION:
                from .editions import english_text

                source = english_text(edition)
            words = cls._of(_core.Words.built_in(source), traits, None, cls._of_english)
            words._built_in = True
            _english.setdefault(edition, words)
        return _english[edition]  # type: ignore[return-value]

    @classmethod
    def _of_language(cls, code: str, accents: str | None, edition: int) -> Self:
        from .vocabulary import is_screened, read_language

        traits = Traits(code, accents, edition)
        if edition > 1:
            traits = traits.but(unknown=USUAL_UNKNOWN, screened=is_screened(code))
        engine, report = read_language(code, traits)
        words = cls._of(
            engine, traits, report, lambda other: cls._of_language(code, accents, other)
        )
        words._memo["is read lazily"] = edition >= 3
        return words

    def _derive(self, make: Callable[[Self], _core.Words]) -> Self:
        words = self._of(make(self), self._traits, self._report)
        # Only the recipe is kept, and not this list, so a long chain of lists holds no memory.
        if (remake := self._remake) and (depth := self._memo.get("depth", 0)) < _LONGEST_RECIPE:
            words._remake = lambda edition: remake(edition)._derive(make)
            words._memo["depth"] = depth + 1
        return words

    def _remake_with(self, base: Self, make: Callable[[Self, int], Self]) -> None:
        """For a list that was made from `base` and from another list that editions differ on."""
        depth = base._memo.get("depth", 0)
        if depth >= _LONGEST_RECIPE:
            return

        def remake(edition: int) -> Any:
            words = make(base._as_of(edition), edition)
            words._traits = words._traits.but(edition=edition)
            return words

        self._remake, self._memo["depth"] = remake, depth + 1

    @classmethod
    def _respelt(cls, source: ListBase, language: str | None, accents: str | None) -> Self:
        traits = source._traits.but(language=language, accents=accents)
        is_alike = traits.rules() == source._traits.rules()
        engine = source._engine if is_alike else source._engine.respelt(traits.orthography())
        words = cls._of(engine, traits, source._report)
        words._built_in = source._built_in and is_alike and language == source._traits.language
        if remake := source._remake:
            words._remake = lambda edition: cls._respelt(remake(edition), language, accents)
        return words

    # Editions, for what was saved

    @property
    def _edition(self) -> int:
        return self._traits.edition

    @property
    def _has_editions(self) -> bool:
        return self._remake is not None or self._traits.has_changed()

    def _as_of(self, edition: int) -> Self:
        """The list as another edition of the lists and the letter rules has it."""
        traits = self._traits.but(edition=edition)
        if edition == self._edition or not self._has_editions:
            return self
        if edition not in self._memo:
            self._memo[edition] = (
                self._remake(edition)
                if self._remake
                else self._of(self._engine.respelt(traits.orthography()), traits, self._report)
            )
        words: Self = self._memo[edition]
        return words

    def _fingerprint(self) -> str:
        if "fingerprint" not in self._memo:
            self._memo["fingerprint"] = fingerprint(self._engine, self._traits, self._built_in)
        return str(self._memo["fingerprint"])
