"""The pieces that results are drawn from. Each escapes the text that it is given.

Styles are inline and colours are tints, so that they suit any notebook, light or dark.
"""

from collections.abc import Iterable, Sequence

from ..markup import escaped
from ..wording import percent

_TILE = "display:inline-block;min-width:1.1em;margin:0 .1em;text-align:center"


class Html(str):
    """Markup that needs no more escaping."""

    __slots__ = ()


def _markup(content: object) -> str:
    return content if isinstance(content, Html) else escaped(content)


def tag(name: str, *content: object, style: str = "") -> Html:
    attribute = f' style="{style}"' if style else ""
    return Html(f"<{name}{attribute}>{''.join(map(_markup, content))}</{name}>")


def page(*parts: Html | None) -> str:
    # The classes keep a notebook from reading dollar signs as mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(filter(None, parts))}</div>'


def line(*content: object) -> Html:
    return tag("p", *content, style="margin:.4em 0")


def words(texts: Iterable[str], separator: str = ", ") -> Html:
    """Each in its own direction of writing."""
    return Html(separator.join(tag("bdi", text) for text in texts))


def tiles(pattern: str, size: str = "1em") -> Html:
    """A cell for each character, so that blanks can be counted."""
    cells = (tag("span", cell, style=_TILE) for cell in pattern)
    return tag("bdi", *cells, style=f"font-family:monospace;font-size:{size}")


def bar(chance: float, digits: int = 0) -> Html:
    filled = f"{100 * chance:.1f}%"
    tint = f"linear-gradient(90deg,#0072b255 {filled},transparent {filled})"
    return tag("div", percent(chance, digits), style=f"min-width:8em;background:{tint}")


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], left: int = 1) -> Html:
    """The first `left` columns hold text, and the others figures."""

    def row(name: str, cells: Sequence[object]) -> Html:
        sides = ("left" if n < left else "right;white-space:nowrap" for n in range(len(cells)))
        looks = (f"padding:.2em .6em;text-align:{side}" for side in sides)
        return tag("tr", *(tag(name, c, style=look) for c, look in zip(cells, looks, strict=True)))

    body = (row("td", cells) for cells in rows)
    return tag(
        "table", tag("thead", row("th", headings)), tag("tbody", *body), style="margin-left:0"
    )
