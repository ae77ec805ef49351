"""Puts back the `ß` that case folding turned into `ss`."""

import re

# What stands before it. `ß` follows a long vowel, which spelling does not show, so stems it is.
_BEFORE_SHARP_S = re.compile(
    r"""(
        stra | gr[oöuü] | f[uü](?!sse?l) | sp[aä] | sü | st[oö] | bl[oö] | klo | bü | mü(?=ssig)
      | mä | ge[fs]ä | preu | str[aä]u | drei(?=ssig) | äu(?=sser) | au(?=sse[nr](?!d[eu]n))
      | (?:schl|fl|g|gen|sch|l|h|st|spr?|gr)ie
      | (?:w|h|b|fl|schm|schl|(?<![pkg])r)ei(?=ss(?:e|ig|ung|t$|te[nt]?$|$|lich|bar))
      | (?:^w|sch|schw|^h|^r)ei
      | ma(?=ss(?:$|nahm|st[aä]b|geb|geschn|gabe|los|voll))
      | (?:er|aus|an|mut|glied)ma(?=ss(?:e|lich|ung))
      | (?:^|^s|bes|verg|^fr)a(?=ss(?:en)?$) | so(?=ssen?$) | bu(?=ssgeld) | (?:ein|geld)bu
    )ss""",
    re.VERBOSE,
)
# Every such stem ends so. This test is far quicker, and settles most words.
_MAY_BE_SHARP = re.compile("(?:[öüä]|[rst]o|[bk]lo|[bfreä]u|rau|ie|ei|^a|[gmprs]a)ss|ausse[nr]")


def with_sharp_s(word: str) -> str:
    return _BEFORE_SHARP_S.sub(r"\1ß", word) if _MAY_BE_SHARP.search(word) else word
