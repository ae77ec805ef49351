"""Language codes, and each language's habits with capitals and accents."""

from __future__ import annotations

from .. import _core
from .._support.checks import text
from ..errors import OptionError

Rules = tuple[bool, bool, str] | tuple[bool, bool, str, str]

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
_ALIASES = {"in": "id", "iw": "he", "no": "nb", "tl": "fil"}

# ISO 639-1, and a few that have no code there. A slip must not pass for a language with no habits.
_CODES = """
aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dv
dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie
ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv
mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn nr nv ny oc oj om or os pa pi pl ps pt qu rm rn
ro ru rw sa sc sd se sg sh si sk sl sm sn so sq sr ss st su sv sw ta te tg th ti tk tn to tr ts tt
tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu ast ceb fil gsw haw nds
"""


def language_code(language: str | None) -> str | None:
    """The bare code of a language: `pt` for `pt`, `PT-br` or `pt_BR.UTF-8`."""
    if language is None:
        return None
    code = text(language, "language").strip().lower()
    for mark in "-_.@":
        code = code.partition(mark)[0]
    code = _ALIASES.get(code, code)
    if code not in _CODES.split():
        raise OptionError(
            f"unknown language {language[:40]!r}: give a two-letter code, such as de, fr or tr"
        )
    return code


def accents_for(code: str | None, accents: str | None) -> str:
    """`accents` if it is given, or else the language's habit."""
    if accents is None:
        return "fold" if code in _FOLDING else "keep"
    if text(accents, "accents") not in ("fold", "keep"):
        raise OptionError(f"accents must be 'fold' or 'keep', not {accents[:40]!r}")
    return accents


def rules_for(language: str | None, accents: str | None, edition: int = 2) -> Rules:
    """Whether `I` is `ı`, whether accents fold, the letters that stay whole if they do, and the
    writing system if it has rules of its own. Games saved under edition 1 need it as it is.
    """
    code = language_code(language) or ""
    fold = accents_for(code, accents) == "fold"
    whole = _FOLDING if edition == 1 else _FOLDING | _NEVER_FOLDED
    rules = code in _DOTLESS_I, fold, whole.get(code, "") if fold else ""
    return (*rules, _WRITING[code]) if edition > 1 and code in _WRITING else rules


def orthography_for(
    language: str | None, accents: str | None, edition: int = 2
) -> _core.Orthography:
    """How the engine is to turn text into letters."""
    vowels = _MORE_VOWELS.get(language_code(language) or "", "")
    return _core.Orthography(*rules_for(language, accents, edition), vowels=vowels)
