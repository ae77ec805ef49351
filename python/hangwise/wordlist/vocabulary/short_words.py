"""The words that wordfreq does not tell from scraps: those of one letter, and those with marks."""

# The mark that a word may hold between its letters. Editions 1 and 2 depend on this one.
INSIDE_WORDS = {"ca": "·", "fa": "\u200c", "tr": "'", "uk": "'", "fr": "'", "nl": "'"}

LONE_LETTERS = {
    "ar": "و",
    "bg": "авеиосуя",
    "bn": "ওএ",
    "ca": "aio",
    "cs": "aikosuvz",
    "da": "iåø",
    "el": "οηή",
    "es": "aeouy",
    "fa": "و",
    "fil": "o",
    "fr": "aàyô",
    "hi": "नवआ",
    "hu": "aős",
    "is": "áí",
    "it": "aeèio",
    "lt": "įo",
    "mk": "аеиѝ",
    "nb": "iå",
    "nl": "u",
    "pl": "aiouwz",
    "pt": "aàeéoó",
    "ro": "aeo",
    "ru": "авиксоуя",
    "sh": "aikosu",
    "sk": "aikosuvz",
    "sl": "ahkosvz",
    "sv": "iåö",
    "tr": "o",
    "uk": "авзійоуєя",
    "ur": "وآ",
    "vi": "àảôơởừýạéêủú",
}

# Each with about the rarity that wordfreq's counts give it: 300 is once in 10³ words.
WITH_APOSTROPHES = {
    "ca": {"l'": 174, "d'": 177, "s'": 244, "m'": 295, "t'": 302, "n'": 325}
    | {"'n": 340, "'s": 370, "'l": 370, "'m": 400, "'t": 400, "'ls": 400, "'ns": 400},
    "fr": {"l'": 174, "d'": 186, "c'": 213, "qu'": 224, "j'": 235, "n'": 235, "s'": 247}
    | {"t'": 272, "m'": 273, "jusqu'": 332, "quelqu'": 355, "lorsqu'": 393, "puisqu'": 426}
    | {"presqu'": 567, "aujourd'hui": 338},
    "it": {"l'": 201, "dell'": 269, "d'": 274, "c'": 278, "all'": 289, "un'": 290, "nell'": 329}
    | {"dall'": 337, "quest'": 369, "sull'": 384, "anch'": 407, "com'": 418, "cos'": 421}
    | {"quell'": 432, "m'": 440, "t'": 440, "s'": 440, "dov'": 452, "tutt'": 454, "mezz'": 469}
    | {"sant'": 473, "senz'": 492, "nient'": 502},
    "nl": {"'t": 310, "'s": 350, "'n": 380},
}
