"""Numbers and users' text as messages put them."""

# Python calls these unprintable, but Persian and Indic spelling and French spacing need them.
_HARMLESS = "\u200c\u200d\u00a0\u202f"


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """`1 word`, `2,048 words`, `3 entries`."""
    plural = plural or (f"{noun[:-1]}ies" if noun.endswith("y") else f"{noun}s")
    return f"{number:,} {noun if number == 1 else plural}"


def spans(numbers: list[int]) -> str:
    """[2, 3, 4, 7] as `2-4, 7`."""
    firsts = [number for number in numbers if number - 1 not in numbers]
    lasts = [number for number in numbers if number + 1 not in numbers]
    runs = zip(firsts, lasts, strict=True)
    return ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in runs)


def percent(chance: float, digits: int = 0) -> str:
    """A chance that is never rounded to certainty or to nothing."""
    step = 10.0**-digits
    if 1e-12 < chance < step / 200:
        return f"<{step:.{digits}f}%"
    if 1e-12 < 1 - chance <= step / 200:
        return f">{100 - step:.{digits}f}%"
    return f"{chance:.{digits}%}"


def printable(text: str) -> str:
    """`text` on one line, with control characters spelt out so that no terminal obeys them."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in _HARMLESS else ascii(c)[1:-1] for c in text)
