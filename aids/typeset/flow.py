"""A part on its way onto faces: its frame and stack, and a trial of them at any type size."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import NamedTuple

from aids.geometry import MM, Size
from aids.model.blocks import Part
from aids.typeset.columns import Filler
from aids.typeset.frame import Frame
from aids.typeset.galley import Columns, Galley, TooWideError
from aids.typeset.items import Paragraph
from aids.typeset.look import Look
from aids.typeset.sides import Count, count_sides
from aids.typeset.stack import stack

SHORTEST_LINE, LONGEST_LINE = 38, 62
"""In characters across a column. The gutter and the rag take a few, which brings real lines to between 35 and 60."""


class Trial(NamedTuple):
    filler: Filler | None
    needs: Count
    too_wide: TooWideError | None = None

    def fits(self, sides: int) -> bool:
        return self.needs.stuck is None and self.needs.sides <= sides


class Flow:
    def __init__(
        self, look: Look, part: Part, size: Size, inset: float, continued: str, tick: Callable[[], None]
    ) -> None:
        self.look, self.part, self._tick = look, part, tick
        self.frame = Frame(look, part, size, inset)
        self.groups = stack(look, part.blocks, part.rule, self.frame.ground, continued)
        self._character = self._mean_character()
        self._trials: dict[tuple[float, bool, int | None], Trial] = {}

    def _mean_character(self) -> float:
        """The width of a character of this text, in ems; a Chinese or Japanese one counts as two."""
        paragraphs = (m.item for group in self.groups[:60] for m in group.members if isinstance(m.item, Paragraph))
        width, characters = 0.43 * 40, 40
        for paragraph in paragraphs:
            width += paragraph.setting.width
            characters += sum(len(atom.text) for chunk in paragraph.setting.chunks for atom in chunk.atoms)
            characters += len(paragraph.setting.chunks) - 1
        return max(0.38, min(width / characters, 0.56))

    def columns(self, size: float, across: int | None = None) -> Columns:
        box, gap = self.frame.text, self.look.theme.spacing["columns"] * MM
        character = self._character * size
        longest = LONGEST_LINE * character
        if self.part.columns:
            across, longest = self.part.columns, math.inf
        elif across is None:
            across = math.ceil((box.width + gap) / (longest + gap))
            # Between one count whose lines are too long and the next, whose are too short, the margins grow instead.
            across -= across > 1 and ((box.width + gap) / across - gap) < SHORTEST_LINE * character
        across = max(across, 1)
        width = min((box.width + gap) / across - gap, longest)
        return Columns(across, width, gap, box.width, box.height, LONGEST_LINE * character)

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
