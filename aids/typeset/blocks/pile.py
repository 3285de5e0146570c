"""Several layouts as one, for a block that holds blocks."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from aids.model.face import Mark
from aids.typeset.blocks.layout import Gap, Layout, PlacedSlice, Room, Slice, WidthRange, gap_between


class Pile(Layout):
    """One or more layouts, each under the last, with the gaps and breaks that they would have in a column."""

    def __init__(self, layouts: Sequence[Layout], gap_above: Gap | None = None) -> None:
        """Without a `gap_above` of its own, it has that of the first layout."""
        self._layouts = layouts
        self.widths = _widest([layout.widths for layout in layouts])
        self.may_give_up_indent = any(layout.may_give_up_indent for layout in layouts)
        self.keeps_to_measure = all(layout.keeps_to_measure for layout in layouts)
        self.gap_above = gap_above or layouts[0].gap_above
        self.space_below_em = layouts[-1].space_below_em
        self.length_em = sum(layout.length_em for layout in layouts)
        self.running_text = [text for layout in layouts for text in layout.running_text]

    def widths_at(self, size: float) -> WidthRange:
        return _widest([one.widths_at(size) for one in self._layouts])

    def slices(self, room: Room) -> list[Slice]:
        slices = list(self._layouts[0].slices(room))
        for above, layout in pairwise(self._layouts):
            gap = gap_between(above, layout)
            start = len(slices)
            first, *rest = layout.slices(room)
            slices.append(
                first._replace(
                    break_cost=gap.break_cost,
                    space_above=gap.height_em * room.size,
                    space_stretch=gap.stretch_em * room.size,
                )
            )
            slices += [one._replace(repeats=tuple(start + index for index in one.repeats)) for one in rest]
        return slices

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        marks: list[Mark] = []
        start = 0
        for layout in self._layouts:
            end = start + len(layout.slices(room))
            own = [one._replace(position=one.position - start) for one in placed if start <= one.position < end]
            if own:
                marks += layout.paint(own, x, room)
            start = end
        return marks


def _widest(ranges: Sequence[WidthRange]) -> WidthRange:
    return WidthRange(
        least_em=max(widths.least_em for widths in ranges),
        comfortable_em=max(widths.comfortable_em for widths in ranges),
        natural_em=max(widths.natural_em for widths in ranges),
    )
