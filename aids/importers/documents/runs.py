"""Letters as Word or a web page styles them, and the lines that they make."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from aids.importers.documents.content import Line, Words, trimmed
from aids.model.text import PLAIN, Span, Style

_SHIFTED = {
    "super": str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"),
    "sub": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
}
_CONTROLS = re.compile("[\0-\x08\x0b\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffc\ufffe\uffff]")


class Look(NamedTuple):
    style: Style = PLAIN
    size: float = 0
    """In points."""
    color: str = ""
    face: str = ""
    is_marked: bool = False
    """Whether it is underlined, on a band, or shown in capitals."""
    shift: str = ""
    """`super` or `sub`, if it is raised or lowered."""

    @property
    def ink(self) -> tuple[str, str]:
        return self.color, self.face


class Run(NamedTuple):
    span: Span
    look: Look


def run_of(text: str, look: Look) -> Run:
    if look.shift in _SHIFTED and text.strip().isdecimal():
        text = text.translate(_SHIFTED[look.shift])
    return Run(Span(_CONTROLS.sub(" ", text), look.style), look)


def usual_look(runs: Iterable[Run]) -> Look:
    """That of most letters."""
    letters: Counter[Look] = Counter()
    for run in runs:
        letters[run.look._replace(style=PLAIN)] += len(run.span.text.strip())
    return max(letters, key=letters.__getitem__, default=Look())


def words_of(runs: Iterable[Run]) -> Words:
    return trimmed(run.span for run in runs)


def lines_of(runs: Sequence[Run], like: Line, usual: Look) -> list[Line]:
    """One paragraph. It is divided where it looks different after a line break, as under a heading."""

    def appearance(line: Sequence[Run]) -> tuple[float, bool]:
        lettered = [run for run in line if re.search(r"\w", run.span.text)]
        is_marked = all(run.look.is_marked or run.look.ink != usual.ink for run in lettered)
        return usual_look(lettered).size or usual.size, is_marked and bool(lettered)

    parts = [runs] if like.marker or like.heading_level is not None else _divided_at_breaks(runs)
    lines = []
    for (size, is_marked), alike in groupby(parts, appearance):
        if words := words_of(run for part in alike for run in part):
            lines.append(like._replace(words=words, size=size, is_marked=is_marked or like.is_marked))
            like = like._replace(room_before=0)
    return lines


def _divided_at_breaks(runs: Iterable[Run]) -> Iterator[Sequence[Run]]:
    """Each part keeps the breaks that follow it."""
    part: list[Run] = []
    for run in runs:
        if part and part[-1].span.text == "\n" and run.span.text != "\n":
            yield part
            part = []
        part.append(run)
    yield part
