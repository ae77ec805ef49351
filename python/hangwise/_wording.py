"""Numbers as messages put them."""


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
