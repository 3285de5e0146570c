"""Formulas: icons, numbers and signs on one line, set large. They serve a table's cells, and paragraphs.

A formula's scale is how many times larger its icons are than in a line of text. Its pivot is the sign on
which it lines up with others. Lengths are in ems of the text.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from aids.model.color import legible
from aids.model.composed import Words
from aids.model.face import Line, Mark, Role, grouped
from aids.model.text import ARROWS, pivot_among, with_arrows
from aids.typeset.layouts import Room
from aids.typeset.text.lines import MeasuredText
from aids.typeset.text.typesetter import Typesetter

LARGE_SCALE = 1.75
_LARGEST_SCALE = 2.6
"""When it grows into spare room."""
_SCALES_PER_UNIT = 20
_NUMBER_GROWTH_SHARE = 0.5
"""Numbers and signs grow by this share of what icons do."""
# These grow with the scale.
_GAP_EM = 0.05
_SPACE_EM = 0.1
_PIVOT_GAP_EM = 0.2
_ARROW_LENGTH_EM, _ARROW_HEAD_LENGTH_EM = 0.95, 0.48
_ARROW_HEAD_EM, _ARROW_SHAFT_EM = 0.36, 0.14
"""On each side of its middle."""
_SIGN_WITHIN_ARROW_EM = 0.3
"""From the arrow's middle down to the baseline of the sign that it covers."""

_TERM = re.compile(rf" ?(?:[{ARROWS}:=]|[^ {ARROWS}:=]+)| ")


def scales(size: float, typesetter: Typesetter, growth: float = 1, usual: float = 1) -> list[float]:
    """Those to try, from the largest down to 1. As the type nears its least size, the largest falls to `usual`."""
    largest = min((usual + typesetter.ease(size) * (LARGE_SCALE - usual)) * growth, _LARGEST_SCALE)
    most_steps = int(max(largest, 1) * _SCALES_PER_UNIT)
    return [steps / _SCALES_PER_UNIT for steps in range(most_steps, _SCALES_PER_UNIT - 1, -1)]


class _Term(NamedTuple):
    """An icon, a number or a sign."""

    text: MeasuredText
    gap_before: float
    is_large: bool
    is_arrow: bool = False
    """Whether a block arrow is drawn for it: a font's own is too light beside icons."""

    def scale_within(self, scale: float) -> float:
        return scale if self.is_large else 1 + _NUMBER_GROWTH_SHARE * (scale - 1)

    def width(self, scale: float) -> float:
        return self.gap_before * scale + self.own_width(scale)

    def own_width(self, scale: float) -> float:
        return _ARROW_LENGTH_EM * scale if self.is_arrow else self.text.width * self.scale_within(scale)


class Formula:
    def __init__(self, phrases: Iterable[Words], typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        terms = _split_into_terms(phrases)
        self.pivot = pivot_among([words.text for words, _ in terms])
        """The position of that term, if it has one."""
        self._terms = []
        set_apart = {self.pivot, *(position for position, (words, _) in enumerate(terms) if words.text == "→")}
        for position, (words, is_spaced) in enumerate(terms):
            gap = _SPACE_EM if is_spaced else _GAP_EM
            if set_apart & {position, position - 1}:
                gap = _PIVOT_GAP_EM
            is_large = position == self.pivot or bool(words.icon and not words.icon.label)
            is_arrow = words.text == "→" and not (words.mark or words.struck)
            self._terms.append(
                _Term(typesetter.measure([words], bold=True), gap if position else 0, is_large, is_arrow)
            )

    @property
    def is_lone_icon(self) -> bool:
        return len(self._terms) == 1

    def width(self, scale: float = LARGE_SCALE) -> float:
        return sum(term.width(scale) for term in self._terms)

    def sides(self, scale: float) -> tuple[float, float, float]:
        """The widths of what comes before its pivot, of the pivot, and of what follows."""
        assert self.pivot is not None
        pivot = self._terms[self.pivot]
        before = sum(term.width(scale) for term in self._terms[: self.pivot]) + pivot.gap_before * scale
        own = pivot.own_width(scale)
        return before, own, self.width(scale) - before - own

    def paint(
        self, x: float, middle: float, size: float, scale: float, inks: tuple[str, str], ground: str, slot: float = 0
    ) -> list[Mark]:
        """Every term is centred on `middle`. `inks` are for numbers, and for icons and the pivot.

        The pivot stands in the middle of a `slot`, so that a colon takes the room of the arrows above it.
        """
        typesetter, (ink, accent) = self._typesetter, inks
        marks: list[Mark] = []
        for position, term in enumerate(self._terms):
            is_pivot = position == self.pivot
            own_size, width = size * term.scale_within(scale), term.own_width(scale) * size
            margin = max(0, slot * size - width) / 2 if is_pivot else 0
            x += term.gap_before * scale * size + margin
            baseline = middle + typesetter.cap_height * own_size / 2
            color = legible(accent, ground) if is_pivot or term.is_arrow else ink
            (line,) = term.text.lines(term.text.width)
            if term.is_arrow:  # the sign itself lies within it, to be searched for, copied and spoken
                left = x + (width - term.text.width * size) / 2
                marks += typesetter.paint_line(line, left, middle + _SIGN_WITHIN_ARROW_EM * size, size, color, ground)
                marks += grouped(Role.DECORATION, [_arrow(x, middle, scale * size, color)])
            else:
                marks += typesetter.paint_line(line, x, baseline, own_size, color, ground, accent)
            x += width + margin
        return marks


def _arrow(x: float, middle: float, em: float, color: str) -> Line:
    tip, neck = _ARROW_LENGTH_EM * em, (_ARROW_LENGTH_EM - _ARROW_HEAD_LENGTH_EM) * em
    shaft, head = _ARROW_SHAFT_EM * em, _ARROW_HEAD_EM * em
    steps = ((0, -shaft), (neck, -shaft), (neck, -head), (tip, 0), (neck, head), (neck, shaft), (0, shaft))
    return Line(x, middle, steps, stroke=None, fill=color)


def _split_into_terms(phrases: Iterable[Words]) -> list[tuple[Words, bool]]:
    """Each with whether a space comes before it."""
    terms = []
    is_spaced = False
    for words in phrases:
        for typed in [""] if words.icon else _TERM.findall(with_arrows(words.text)):
            is_spaced = is_spaced or typed.startswith(" ")
            if typed != " ":
                terms.append((words._replace(text=typed.strip(" ")), is_spaced))
                is_spaced = False
    return terms


class Lineup:
    """Formulas one under another at one scale, with their pivots in line. Any without one is centred on that line."""

    def __init__(self, formulas: Sequence[Formula], scale: float) -> None:
        self.scale = scale
        sides = [formula.sides(scale) for formula in formulas if formula.pivot is not None]
        self._before, self.slot, after = (max(side) for side in zip((0, 0, 0), *sides, strict=True))
        self.widest = max((formula.width(scale) for formula in formulas), default=0)
        self.width = max(self._before + self.slot + after, self.widest)

    def place(self, formula: Formula, measure: float, side: float) -> tuple[float, float]:
        """Its indent, and its pivot's slot. Where `measure` has no room to line them up, each stands by itself.

        `side` is the share of the spare width that lies to the left.
        """
        width = formula.width(self.scale)
        if not self.slot or self.width > measure + _GAP_EM:
            return side * (measure - width), 0
        if formula.pivot is None:
            indent = max(0, min(self._before + (self.slot - width) / 2, self.width - width))
        else:
            before, _, _ = formula.sides(self.scale)
            indent = self._before - before
        return side * (measure - self.width) + indent, self.slot


def largest_lineup(formulas: Sequence[Formula], room: Room, typesetter: Typesetter) -> Lineup:
    """The largest that fits, or else the smallest."""
    for scale in scales(room.size, typesetter, room.growth):
        lineup = Lineup(formulas, scale)
        if lineup.width <= room.width_em:
            break
    return lineup
