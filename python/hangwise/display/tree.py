"""A strategy tree as a file: whole as JSON, or its top as a picture."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any

from .._support.checks import whole
from ..errors import OptionError
from ..wordlist import WordList
from .markup import escaped
from .wording import counted

# Names that promise what neither JSON nor SVG is.
_OTHER_PICTURES = ".bmp .dot .eps .gif .gv .htm .html .jpeg .jpg .pdf .png .svgz .tif .tiff .webp"
_DEPTH, _BRANCHES = 3, 4
# In pixels. A character of the monospaced font is _CELL wide.
_FONT, _CELL, _BOX, _ROW, _PADDING, _GAP = 13, 8, 24, 30, 8, 36
_STYLE = (
    f'font-family="ui-monospace,Menlo,Consolas,DejaVu Sans Mono,monospace" font-size="{_FONT}"'
    ' fill="#1a1a1a"'
)
_FILLS = {"guess": "#e3eff8", "miss": "#fbe9dd", "word": "#dff3ec", "rest": "#f2f2f2"}


class Drawing(str):
    """SVG text, which a notebook shows as the picture."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        return str(self)


def tree_format(path: str) -> str:
    """`svg` or `json`, by a file's name. Raises for the name of any other kind of picture."""
    suffix = PurePath(path).suffix.lower()
    if suffix in _OTHER_PICTURES.split():
        raise OptionError(f"a tree is saved as .json or drawn as .svg, and {path!r} is neither")
    return "svg" if suffix == ".svg" else "json"


def draw_tree(
    document: Mapping[str, Any], depth: int = _DEPTH, branches: int = _BRANCHES
) -> Drawing:
    """The first `depth` guesses from each opening, each with its largest `branches` answers."""
    sketch = _Sketch(whole(branches, "branches"), document["built_in"])
    depth = whole(depth, "depth")
    roots = [
        box for each in document["results"] for box in sketch.boxes(each["trees"], None, depth)
    ]
    widths: list[int] = []
    rows = _lay_out(roots, 0, 0, widths)
    width, height = sum(widths) + _GAP * len(widths[1:]) + 2 * _PADDING, rows * _ROW + 2 * _PADDING
    return Drawing(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" {_STYLE}>\n'
        "<title>The top of a strategy tree</title>\n"
        '<rect width="100%" height="100%" fill="white"/>\n'
        + "".join(f"{shape}\n" for root in roots for shape in _shapes(root, _PADDING, widths))
        + "</svg>\n"
    )


@dataclass
class _Box:
    """A board and what is done there."""

    kind: str
    board: str
    remark: str = ""
    letter: str = ""
    children: list[_Box] = field(default_factory=list)
    y: float = 0

    @property
    def width(self) -> int:
        text = f"{self.board} {self.remark} {self.letter}".strip()
        cells = sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text)
        return cells * _CELL + len(self.board) + 2 * _PADDING


@dataclass
class _Sketch:
    """Chooses what of a tree is shown."""

    branches: int
    built_in: bool

    def boxes(self, answers: Mapping[str, Any], before: str | None, depth: int) -> list[_Box]:
        """The largest answers to a guess made at `before`, and one box for all the others."""
        sizes = {pattern: _size(node) for pattern, node in answers.items()}
        ranked = sorted(answers, key=lambda pattern: (-sizes[pattern], pattern))
        # A box for the others is worth its place only if it stands for several.
        shown = len(ranked) if len(ranked) == self.branches + 1 else self.branches
        boxes = [self._box(p, answers[p], sizes[p], p == before, depth) for p in ranked[:shown]]
        if others := ranked[shown:]:
            words = counted(sum(sizes[pattern] for pattern in others), "word")
            boxes.append(_Box("rest", "", f"{len(others):,} more boards, {words}"))
        return boxes

    def _box(self, pattern: str, node: Any, size: int, missed: bool, depth: int) -> _Box:
        board = "miss:" if missed else pattern
        if isinstance(node, str):
            if self.built_in and WordList.english().is_offensive(node):
                return _Box("word", "", "a hidden word")
            return _Box("miss" if missed else "word", board, "it is", node)
        children = self.boxes(node["answers"], pattern, depth - 1) if depth > 1 else []
        remark = f"{counted(size, 'word')}, guess"
        return _Box("miss" if missed else "guess", board, remark, node["guess"], children)


def _size(node: Any) -> int:
    return 1 if isinstance(node, str) else sum(map(_size, node["answers"].values()))


def _lay_out(boxes: list[_Box], column: int, row: int, widths: list[int]) -> int:
    """Gives each leaf a row, and widens each column to its boxes. Returns the next free row."""
    for box in boxes:
        if column == len(widths):
            widths.append(0)
        widths[column] = max(widths[column], box.width)
        if box.children:
            row = _lay_out(box.children, column + 1, row, widths)
            box.y = (box.children[0].y + box.children[-1].y) / 2
        else:
            box.y, row = _PADDING + (row + 0.5) * _ROW, row + 1
    return row


def _shapes(box: _Box, x: int, widths: list[int]) -> Iterator[str]:
    yield (
        f'<rect x="{x}" y="{box.y - _BOX / 2:g}" width="{widths[0]}" height="{_BOX}" rx="5" '
        f'fill="{_FILLS[box.kind]}"/>'
    )
    # Spaced, so that blanks can be counted, and isolated, so that it runs in its own direction.
    board = f'<tspan letter-spacing="1">&#x2068;{escaped(box.board)}&#x2069;</tspan> '
    yield (
        f'<text x="{x + _PADDING}" y="{box.y + _FONT / 3:.1f}">{board if box.board else ""}'
        f'<tspan fill="#555">{box.remark}</tspan> '
        f'<tspan font-weight="bold">{escaped(box.letter)}</tspan></text>'
    )
    right = x + widths[0]
    for child in box.children:
        turn = f"H{right + _GAP // 2}V{child.y:g}H{right + _GAP}"
        yield f'<path d="M{right} {box.y:g}{turn}" fill="none" stroke="#999"/>'
        yield from _shapes(child, right + _GAP, widths[1:])
