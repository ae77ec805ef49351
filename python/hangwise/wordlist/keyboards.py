"""The order in which a language lists its letters."""

from __future__ import annotations

import unicodedata

# Where a language departs from the rule that a marked letter follows its plain one. Each run lists
# the letters that come right after its first.
_RUNS = {
    "az": "eə hxıi kq",
    "be": "зій",
    "da": "zæøå",
    "de": "zäöüß",
    "es": "uúü",
    "et": "sšzž wõäöü",
    "fa": "بپ جچ زژ قکگ نوهی",
    "fi": "zåäö",
    "fo": "dð zæø",
    "hu": "oóöő uúüű",
    "is": "dð zþæö",
    "kk": "аә гғ кқ нң оө уұү хһ ыі",
    "ky": "нң оө уү",
    "lt": "eęė iįy uųū",
    "mk": "дѓ зѕ иј лљ нњ тќ чџ",
    "nb": "zæøå",
    "nn": "zæøå",
    "pl": "lł",
    "ro": "aăâ",
    "sh": "cčć dđ",
    "sr": "cčć dđ дђ иј лљ нњ тћ чџ",
    "sv": "zåäö",
    "tr": "hı",
    "uk": "гґ еє иіїй",
    "ur": "بپ تٹ جچ دڈ رڑ زژ قکگ نںوہۂۃھءیئےۓ",
    "vi": "aàảãáạăằẳẵắặâầẩẫấậ dđ eèẻẽéẹêềểễếệ iìỉĩíị oòỏõóọôồổỗốộơờởỡớợ uùủũúụưừửữứự yỳỷỹýỵ",
}
_RUNS |= dict.fromkeys(["bs", "hr", "sl"], _RUNS["sh"])


def in_order(letters: str, language: str | None) -> str:
    if language is None:
        return letters
    runs = _RUNS.get(language, "").split()
    placed = {letter: (run[0], place) for run in runs for place, letter in enumerate(run)}

    def position(letter: str) -> tuple[str, int]:
        if letter in placed:
            return placed[letter]
        plain = unicodedata.normalize("NFD", letter)[0]
        return plain, 0 if plain == letter else ord(letter)

    return "".join(sorted(letters, key=position))
