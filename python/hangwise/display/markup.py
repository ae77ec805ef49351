"""Users' text inside HTML and SVG."""

import html

from .wording import printable


def escaped(text: object) -> str:
    """Text that shows as it is. Control characters, which XML forbids, are spelt out."""
    return html.escape(printable(str(text)))
