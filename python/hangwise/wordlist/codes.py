"""Language codes, and the names that people give instead."""

from __future__ import annotations

from .._support.checks import text
from ..errors import OptionError

# ISO 639-1, and a few that have no code there. A slip must not pass for a language with no habits.
_CODES = """
aa ab ae af ak am an ar as av ay az ba be bg bi bm bn bo br bs ca ce ch co cr cs cu cv cy da de dv
dz ee el en eo es et eu fa ff fi fj fo fr fy ga gd gl gn gu gv ha he hi ho hr ht hu hy hz ia id ie
ig ii ik io is it iu ja jv ka kg ki kj kk kl km kn ko kr ks ku kv kw ky la lb lg li ln lo lt lu lv
mg mh mi mk ml mn mr ms mt my na nb nd ne ng nl nn nr nv ny oc oj om or os pa pi pl ps pt qu rm rn
ro ru rw sa sc sd se sg sh si sk sl sm sn so sq sr ss st su sv sw ta te tg th ti tk tn to tr ts tt
tw ty ug uk ur uz ve vi vo wa wo xh yi yo za zh zu ast ceb fil gsw haw nds
"""
_OLD_CODES = {"in": "id", "iw": "he", "no": "nb", "tl": "fil"}

# Each line has a code, and its language's names in English and in itself.
_NAMES = """
af afrikaans
ar arabic العربية
bg bulgarian български
bn bengali bangla বাংলা
bs bosnian bosanski
ca catalan català catala
cs czech čeština cestina
cy welsh cymraeg
da danish dansk
de german deutsch
el greek ελληνικά
en english
eo esperanto
es spanish español espanol castellano
et estonian eesti
eu basque euskara
fa persian farsi فارسی
fi finnish suomi
fil filipino tagalog
fr french français francais
ga irish gaeilge
gl galician galego
he hebrew עברית
hi hindi हिन्दी हिंदी
hr croatian hrvatski
hu hungarian magyar
id indonesian
is icelandic íslenska
it italian italiano
ja japanese 日本語
ko korean 한국어
la latin latina
lt lithuanian lietuvių
lv latvian latviešu
mk macedonian македонски
ms malay melayu
nb norwegian norsk bokmål
nl dutch nederlands
pl polish polski
pt portuguese português portugues
ro romanian română romana
ru russian русский
sk slovak slovenčina
sl slovenian slovene slovenščina
sr serbian srpski српски
sv swedish svenska
ta tamil தமிழ்
tr turkish türkçe turkce
uk ukrainian українська
ur urdu اردو
vi vietnamese
zh chinese 中文
"""


def language_code(language: str | None) -> str | None:
    """The bare code of a language: `pt` for `pt`, `PT-br`, `pt_BR.UTF-8` or `Portuguese`."""
    if language is None:
        return None
    given = text(language, "language").strip().lower()
    for mark in "-_.@":
        given = given.partition(mark)[0]
    if given in _CODES.split():
        return given
    if code := _OLD_CODES.get(given) or _code_of_name(given):
        return code
    raise OptionError(
        f"unknown language {language[:40]!r}: give a two-letter code, such as de, fr or tr"
    )


def _code_of_name(name: str) -> str | None:
    lines = map(str.split, _NAMES.strip().splitlines())
    return next((code for code, *names in lines if name in names), None)
