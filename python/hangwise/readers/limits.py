"""What is refused as too large. The engine limits the letters."""

from ..errors import WordListError

MAX_BYTES = 256 * 2**20
MAX_ENTRIES = 10_000_000
MAX_VALUES = 4 * MAX_ENTRIES
MAX_DEPTH = 32
# A longer hint is cut. A longer entry is left as it is, and the engine skips it.
LONGEST_TEXT = 1000
# The report lists this many entries one by one, and this many skipped lines.
LISTED_LINES = 10_000


def check(*, size: int = 0, entries: int = 0, values: int = 0, depth: int = 0) -> None:
    """Raises WordListError if any of the amounts passes its limit."""
    if size > MAX_BYTES:
        raise WordListError(f"the text passes the limit of {MAX_BYTES >> 20} MB")
    if values > MAX_VALUES:
        raise WordListError(f"the file passes the limit of {MAX_VALUES:,} cells or values")
    if entries > MAX_ENTRIES:
        raise WordListError(f"the list passes the limit of {MAX_ENTRIES:,} entries")
    if depth > MAX_DEPTH:
        raise too_deep()


def too_deep() -> WordListError:
    return WordListError(f"the nesting passes the limit of {MAX_DEPTH} levels")


def check_lines(text: str) -> None:
    """Refuses too many lines before any is read. A blank line between entries does not count."""
    if len(text) > MAX_ENTRIES and text.count("\n") >= MAX_ENTRIES:
        lines = text.count("\n") + (not text.endswith("\n"))
        check(entries=lines - text.count("\n\n"))
