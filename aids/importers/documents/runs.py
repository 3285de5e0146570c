"""Letters as Word or a web page styles them, and the lines that they make."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple

from aids.importers.documents.content import Line, Words, trimmed
from aids.model.text import PLAIN, Span, Style

_SHIFTED = {
    "super": str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"),
    "sub": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉"),
}
_EMS_PER_TAB, _EMS_PER_SPACE = 3, 0.25
_CONTROLS = re.compile("[\0-\x08\x0b\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffc\ufffe\uffff]")


class Look(NamedTuple):
    style: Style = PLAIN
    size: float = 0
    """In points."""
    color: str = ""
    face: str = ""
    is_underlined: bool = False
    is_marked: bool = False
    """Whether it is on a band, or shown in capitals."""
    shift: str = ""
    """`super` or `sub`, if it is raised or lowered."""

    @property
    def ink(self) -> tuple[str, str]:
        """Pasted words are often a dark grey, which passes for black."""
        return "" if re.fullmatch(r"(?i)#?([0-4]\w)\1\1", self.color) else self.color, self.face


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
    """One paragraph. It is divided at a blank line, and where it looks different after a break, as under a heading."""

    def appearance(line: Sequence[Run]) -> tuple[float, bool]:
        lettered = [run for run in line if re.search(r"\w", run.span.text)]
        is_marked = all(run.look.is_underlined or run.look.is_marked or run.look.ink != usual.ink for run in lettered)
        has_label = re.search(r": +\w", "".join(run.span.text for run in line))
        if has_label and lettered and lettered[-1].look.size == usual.size:  # a large label, and then running text
            return usual.size, is_marked
        return usual_look(lettered).size or usual.size, is_marked and bool(lettered)

    is_prose = not like.marker and like.heading_level is None
    parts = _divided(runs, breaks=1) if is_prose else [runs]
    lines = []
    for (size, is_marked), alike in groupby(parts, appearance):
        for paragraph in _divided([run for part in alike for run in part], breaks=2 if is_prose else len(runs)):
            if words := words_of(run if is_marked else _bold_for_underline(run, usual) for run in paragraph):
                line = like._replace(words=words, size=size, indent=like.indent + _typed_indent(paragraph))
                lines.append(line._replace(is_marked=is_marked or like.is_marked))
                like = like._replace(room_before=max(_final_breaks(paragraph) - 1, 0))
    return lines


def _typed_indent(runs: Sequence[Run]) -> float:
    text = "".join(run.span.text for run in runs)
    spaces = text[: len(text) - len(text.lstrip())]
    return spaces.count("\t") * _EMS_PER_TAB + max(spaces.count(" ") + spaces.count("\xa0") - 1, 0) * _EMS_PER_SPACE


def _bold_for_underline(run: Run, usual: Look) -> Run:
    """An aid underlines only house rules. In another colour, it was a link."""
    if not run.look.is_underlined or run.look.color != usual.color or run.span.style.italic:
        return run
    return run._replace(span=run.span._replace(style=run.span.style._replace(bold=True)))


def _divided(runs: Iterable[Run], breaks: int) -> Iterator[Sequence[Run]]:
    """After each so many line breaks, or more."""
    part: list[Run] = []
    for run in runs:
        if run.span.plain.strip() and _final_breaks(part) >= breaks:
            yield part
            part = []
        part.append(run)
    yield part


def _final_breaks(runs: Sequence[Run]) -> int:
    spaces = takewhile(lambda run: not run.span.plain.strip(), reversed(runs))
    return sum(run.span.text.count("\n") for run in spaces)
