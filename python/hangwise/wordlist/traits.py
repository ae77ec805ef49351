"""What a word list is besides its entries: its language, its edition and how far it is trusted."""

from __future__ import annotations

from .. import _core
from ..errors import SavedDataError
from .languages import accents_for, orthography_for, rules_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# The edition of the shipped lists and the letter rules. Saved games, trees and pickles name theirs,
# so a change to either makes a new one, and keeps the way to make each older one.
EDITION = 3
# The latest edition that changed the built-in English list.
ENGLISH_EDITION = 2
# The prior chance that a friend's secret is not among the words of a whole language.
USUAL_UNKNOWN = 0.02


class Traits:
    """`unknown` is a solver's default, and `screened` tells that offensive words are marked."""

    def __init__(
        self,
        language: str | None,
        accents: str | None,
        edition: int = EDITION,
        unknown: float = 0.0,
        screened: bool = False,
    ) -> None:
        if not 1 <= edition <= EDITION:
            raise SavedDataError(
                f"it needs edition {edition} of the word lists, and this hangwise has 1 to "
                f"{EDITION}: upgrade"
            )
        self.language = language
        self.accents = accents_for(language, accents)
        self.edition = edition
        self.unknown = unknown
        self.screened = screened

    def but(self, **changes: Any) -> Traits:
        return Traits(**vars(self) | changes)

    def rules(self) -> tuple[Any, ...]:
        """Equal wherever the letter rules are."""
        return rules_for(self.language, self.accents, self.edition)

    def has_changed(self) -> bool:
        """Whether the letter rules differ between editions."""
        return self.but(edition=1).rules() != self.but(edition=EDITION).rules()

    def orthography(self) -> _core.Orthography:
        return orthography_for(self.language, self.accents, self.edition)


def fingerprint(engine: _core.Words, traits: Traits, built_in: bool) -> str:
    """Names a list by its letter rules, words and weights. Saved games hold it: never alter."""
    import hashlib
    import struct

    turkish, fold, *rest = traits.rules()
    digest = hashlib.sha256(f"{built_in:d}{turkish:d}{fold:d}{''.join(rest)}".encode())
    for length in engine.lengths():
        weights = engine.weights(length)
        digest.update("\n".join(["", *engine.spellings(length), ""]).encode())
        digest.update(struct.pack(f"<{len(weights)}d", *weights))
    return digest.hexdigest()[:32]
