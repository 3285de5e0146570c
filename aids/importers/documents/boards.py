"""A board that is typed with signs, which means something only in type of one width, becomes a picture."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby

from aids.importers.documents.content import Document, Picture

_WORDLESS = re.compile(r"(?!.*([^\W\d_]{3}|\S\t)).*\S.*")
_PLACE = re.compile(r"(?<![^\s|])[.·_](?![^\s|])|[|│] +(?=[|│])|\[ +\]|\w--+(?=\w)|^ *--+\+(?=--)")
"""An empty square or point, or a line between two: what a table of figures doesn't have."""
_PIECE = re.compile(r"(?<!\w)[^\W_]{1,2}(?!\w)")
_FEWEST_ROWS, _FEWEST_PLACES, _FEWEST_PIECES = 3, 2, 2
_MM_PER_SIGN = 1.8
_ARMS = {"h-1": "-─═┼┬┴┐┘┤", "h1": "-─═┼┬┴┌└├", "v-2": "|│║┼┴└┘├┤", "v2": "|│║┼┬┌┐├┤"}
_ARMS |= {"l1-2": "/", "l-1 2": "/", "l1 2": "\\", "l-1-2": "\\", "m-1 2h2": "_"}
"""The signs that have each stroke from their middle. A sign is 2 wide and 4 high."""


def boards_in(document: Document) -> Iterator[tuple[range, Picture]]:
    """Each with the numbers of its lines."""
    lines = document.source.lines
    for is_wordless, run in groupby(range(len(lines)), lambda at: bool(_WORDLESS.fullmatch(lines[at]))):
        first, *others = run
        rows = [lines[at].expandtabs().rstrip() for at in (first, *others)]
        is_in_table = first and re.search(r"[|│]|\S   +\S", lines[first - 1])
        if is_wordless and not is_in_table and _is_board(rows):
            margin = min(len(row) - len(row.lstrip()) for row in rows)
            kept = document.keep_picture(_drawn([row[margin:] for row in rows]).encode(), ".svg", first + 1)
            width = f"{(max(map(len, rows)) - margin) * _MM_PER_SIGN:.0f}mm"
            if kept:
                yield range(first + 1, first + len(rows) + 1), Picture(kept[0], width=width, at=first + 1)


def _is_board(rows: Sequence[str]) -> bool:
    places, pieces = (sum(len(pattern.findall(row)) for row in rows) for pattern in (_PLACE, _PIECE))
    return len(rows) >= _FEWEST_ROWS and places >= _FEWEST_PLACES and pieces >= _FEWEST_PIECES


def _drawn(rows: Sequence[str]) -> str:
    """As SVG. A "+" also joins the bars above and below it."""
    signs = {(2 * x + 1, 4 * y + 2): sign for y, row in enumerate(rows) for x, sign in enumerate(row) if sign.strip()}
    strokes, texts = "", ""
    for (x, y), sign in signs.items():
        arms = [arm for arm, signs_with_arm in _ARMS.items() if sign in signs_with_arm]
        if sign == "+":
            steps = {"h-1": (x - 2, y), "h1": (x + 2, y), "v-2": (x, y - 4), "v2": (x, y + 4)}
            arms = [arm for arm, neighbour in steps.items() if signs.get(neighbour, " ") in _ARMS[arm]]
        strokes += "".join(f"M{x} {y}{arm}" for arm in arms)
        texts += "" if arms else f'<text x="{x}" y="{y + 1}">{escape("·" if sign == "." else sign)}</text>'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {2 * max(map(len, rows))} {4 * len(rows)}">'
        f'<path d="{strokes}" fill="none" stroke="black" stroke-width="0.15" stroke-linecap="square"/>'
        f'<g font-family="sans-serif" font-size="3" text-anchor="middle">{texts}</g></svg>'
    )
