"""A part on its way onto faces: its frame and stack, and a trial of them at any type size."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

from aids.geometry import MM, Size
from aids.model.composed import Part
from aids.typeset.blocks.items import Paragraph
from aids.typeset.columns.breaks import Filler
from aids.typeset.columns.galley import Columns, Galley, TooWideError
from aids.typeset.columns.sides import Count, count_sides
from aids.typeset.columns.stack import stack
from aids.typeset.frame import Frame
from aids.typeset.text.typesetter import Typesetter

SHORTEST_LINE, LONGEST_LINE = 40, 61
"""In characters across the text of a column. The rag takes a few, which brings real lines to between 35 and 60."""


class Trial(NamedTuple):
    filler: Filler | None
    needs: Count
    too_wide: TooWideError | None = None

    def fits(self, sides: int) -> bool:
        return self.needs.stuck is None and self.needs.sides <= sides


class Flow:
    def __init__(
        self, typesetter: Typesetter, part: Part, size: Size, inset: float, continued: str, tick: Callable[[], None]
    ) -> None:
        self.typesetter, self.part, self._tick = typesetter, part, tick
        self.frame = Frame(typesetter, part, size, inset)
        self.groups = stack(typesetter, part.elements, part.rule, self.frame.ground, continued)
        self._character, self._indent = self._means()
        self._trials: dict[tuple[float, bool, int | None], Trial] = {}

    def _means(self) -> tuple[float, float]:
        """The width of a character of this text, and the indent of a line, in ems."""
        width, characters, indents = 0.43 * 40, 40, 0.0
        for stacked in (member for group in self.groups[:60] for member in group.members):
            if isinstance(stacked.item, Paragraph):
                setting = stacked.item.setting
                width += setting.width
                indents += setting.width * stacked.indent
                characters += sum([len(atom.text) for chunk in setting.chunks for atom in chunk.atoms])
                characters += len(setting.chunks) - 1
        # The upper bound makes a Chinese or Japanese character count as two.
        return max(0.38, min(width / characters, 0.56)), min(indents / width, 6)

    def columns(self, size: float, across: int | None = None) -> Columns:
        box, gap = self.frame.text, self.typesetter.theme.spacing["columns"] * MM
        shortest, longest = ((count * self._character + self._indent) * size for count in (SHORTEST_LINE, LONGEST_LINE))
        if self.part.columns:
            across = self.part.columns
        elif across is None:
            across = math.ceil((box.width + gap) / (longest + gap))
            # Between one count whose lines are too long and the next, whose are too short, the rag grows instead.
            across -= across > 1 and ((box.width + gap) / across - gap) < shortest
        across = max(across, 1)
        width = (box.width + gap) / across - gap
        return Columns(across, width, gap, box.width, box.height, max(longest, width) if self.part.columns else longest)

    def trial(self, size: float, relaxed: bool = False, across: int | None = None) -> Trial:
        key = size, relaxed, across
        if key not in self._trials:
            self._tick()
            if len(self.groups) > 2000:  # a long galley is large, and seldom wanted twice
                self._trials = dict(list(self._trials.items())[-1:])
            try:
                filler = Filler(Galley(self.groups, size, self.columns(size, across), relaxed))
                self._trials[key] = Trial(filler, count_sides(filler))
            except TooWideError as error:
                self._trials[key] = Trial(None, Count(0, math.inf, 0), error.with_traceback(None))
        return self._trials[key]
