"""Each language's habits with capitals and accents."""

from __future__ import annotations

from .. import _core
from .._support.checks import text
from ..errors import OptionError
from .codes import language_code

Rules = tuple[bool, bool, str] | tuple[bool, bool, str, str] | tuple[bool, bool, str, str, str]

# Where players pass over accents, and the marked letters that they still count as their own.
_FOLDING = {
    "af": "",
    "ca": "ç",
    "el": "",
    "en": "",
    "es": "ñ",
    "eu": "ñ",
    "fil": "ñ",
    "fr": "",
    "gl": "ñ",
    "id": "",
    "it": "",
    "la": "",
    "ms": "",
    "nl": "",
    "pt": "",
}
# Where accents are kept unless asked to fold, the marked letters that stay whole even so.
_NEVER_FOLDED = {"be": "йў", "bg": "й", "kk": "й", "ky": "й", "mk": "ѓќ", "ru": "й", "uk": "йї"}
_WRITING = {
    "ar": "arabic",
    "fa": "arabic",
    "he": "hebrew",
    "ko": "hangul",
    "ps": "arabic",
    "ur": "arabic",
    "yi": "hebrew",
}
# Letters that are vowels in some languages and not in others.
_MORE_VOWELS = {"bg": "ъ", "cy": "wy"} | dict.fromkeys(
    ["af", "cs", "da", "fi", "fo", "fr", "is", "lt", "nb", "nn", "pl", "sk", "sq", "sv", "vi"], "y"
)
_DOTLESS_I = ("az", "tr")
# Pairs of a look-alike and the letter that it is played as, from edition 3 on.
_SAME_LETTERS = {
    "ar": "کك" "یي",
    "fa": "كک" "يی" "ىی",
    "ps": "كک",
    "ro": "şș" "ţț",
    "tr": "âa" "îi" "ûu" "șş",
    "ur": "كک" "يی" "ىی",
}  # fmt: skip
# Likewise, more letters that never fold.
_NEVER_FOLDED_SINCE_3 = {"az": "çğöşü", "tr": "çğöşü"}


def accents_for(code: str | None, accents: str | None) -> str:
    """`accents` if it is given, or else the language's habit."""
    if accents is None:
        return "fold" if code in _FOLDING else "keep"
    if text(accents, "accents") not in ("fold", "keep"):
        raise OptionError(f"accents must be 'fold' or 'keep', not {accents[:40]!r}")
    return accents


def rules_for(language: str | None, accents: str | None, edition: int) -> Rules:
    """Whether `I` is `ı`, whether accents fold, the letters that stay whole if they do, the writing
    system, and the letters that are played as others. The last two are left out where there are
    none. Saved games hold a digest of this, so it must stay as it is for each edition.
    """
    code = language_code(language) or ""
    fold = accents_for(code, accents) == "fold"
    whole = _FOLDING | (_NEVER_FOLDED if edition >= 2 else {})
    whole |= _NEVER_FOLDED_SINCE_3 if edition >= 3 else {}
    rules = code in _DOTLESS_I, fold, whole.get(code, "") if fold else ""
    if edition >= 3 and code in _SAME_LETTERS:
        return *rules, _WRITING.get(code, ""), _SAME_LETTERS[code]
    return (*rules, _WRITING[code]) if edition >= 2 and code in _WRITING else rules


def orthography_for(language: str | None, accents: str | None, edition: int) -> _core.Orthography:
    """How the engine is to turn text into letters."""
    vowels = _MORE_VOWELS.get(language_code(language) or "", "")
    return _core.Orthography(*rules_for(language, accents, edition), vowels=vowels)
