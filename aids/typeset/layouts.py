"""All that columns know of a block: a layout, which cuts itself into slices and paints them where they are placed.

Lengths are in points unless their name says ems. An em is the type size, which is not known until an aid is fitted.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from aids.diagnostics import InputError
from aids.model.blocks import Block
from aids.model.face import Mark, Region
from aids.model.text import NO_TEXT, Text
from aids.typeset.text.lines import MeasuredText
from aids.typeset.text.typesetter import Typesetter

# What it costs to end a column at each kind of place. A column that ends visibly short costs more than any of them.
SECTION_BREAK_COST = 0.0
"""No other break is free: columns find the sections by it."""
RULE_BREAK_COST = 22.0
NESTED_RULE_BREAK_COST = 32.0
DISPLAY_BREAK_COST = 45.0
"""Before a table or picture, in a rule so long that it must break somewhere."""
_PARAGRAPH_BREAK_COST = 60.0
LINE_BREAK_COST = 80.0
ROW_BREAK_COST = 90.0
NEVER = math.inf
DISPLAY_SPACE_BELOW_EM = 0.5
"""Under a table, a picture or the like."""


class NoRoomError(InputError):
    """Something of a fixed size can't hold its words at the least size of type."""


class Room(NamedTuple):
    """Where a layout is set."""

    size: float
    """Of the type."""
    width: float
    height: float
    """Of a whole column."""
    growth: float = 1
    """How many times its usual size a layout that `grows` may be drawn, as far as the width allows."""

    @property
    def width_em(self) -> float:
        return self.width / self.size

    def narrowed(self, by: float) -> "Room":
        return self._replace(width=self.width - by)


class WidthRange(NamedTuple):
    least_em: float = 0
    """With less it spans the columns, and if that is not enough the aid doesn't fit."""
    comfortable_em: float = 0
    """In a narrower column it would be cramped, so it spans the columns."""
    natural_em: float = 0
    """What it takes if nothing in it wraps."""
    is_held_by_formula: bool = False
    """Whether a formula is the widest thing in `least_em`, and so the thing to shorten."""

    def padded(self, by_em: float) -> "WidthRange":
        return self._replace(
            least_em=self.least_em + by_em,
            comfortable_em=self.comfortable_em + by_em,
            natural_em=self.natural_em + by_em,
        )


class Gap(NamedTuple):
    """What lies between two layouts. It vanishes where a column ends."""

    height_em: float
    stretch_em: float = 0.1
    break_cost: float = _PARAGRAPH_BREAK_COST


class Slice(NamedTuple):
    """A line, a row, a picture: as much of a layout as no break divides.

    Before a layout's first slice comes its `Gap`, so that slice's own `break_cost` and space are not read.
    """

    height: float
    stretch: float = 0
    """How much taller it may be made, to take up spare room. All of an aid takes the same share of that."""
    break_cost: float = NEVER
    """Of ending a column before it."""
    repeats: tuple[int, ...] = ()
    """The indexes of earlier slices that are painted again above it, if it starts a column."""
    may_stand_alone: bool = True
    """Whether a break may leave it as all that a column has of its rule. A line of prose may not."""
    space_above: float = 0
    """It vanishes at the top of a column. Below 0, it takes back room that the slice above needs only at a break."""
    space_stretch: float = 0


class PlacedSlice(NamedTuple):
    position: int
    """Its index among its layout's slices."""
    y: float
    height: float
    """As stretched."""


class Layout(ABC):
    """A block, or a part of one, measured and ready for any room. It doesn't change once it is made.

    Only `slices` and `paint` must be written. The defaults suit something that takes the width that it is given.
    """

    widths: WidthRange = WidthRange()
    may_give_up_indent: bool = False
    """Whether it takes the whole column if its natural width is more than its indent leaves."""
    keeps_to_measure: bool = False
    """Whether it stays within a readable length of line, however wide the column."""
    grows: bool = False
    """Whether it heeds `Room.growth`, by which it is offered spare room. It must keep its number of slices."""
    grows_last: bool = False
    """The same, but that it is offered only what is left once the gaps have stretched."""

    gap_above: Gap = Gap(height_em=0.45)
    space_below_em: float = 0
    """The least height of the gap under it."""
    keeps_with_next: bool = False
    """Whether it is a heading: what follows sits close under it, and not even a last resort parts them."""
    is_attached: bool = False
    """Whether it belongs to the layout before it, as a legend does: it keeps its own gap, and spans if that does."""
    break_cost_in_long_rule: float = NEVER
    """The most that a break before it costs, in a rule that no side can hold."""

    length_em: float = math.inf
    """How much there is to read, as one line. What is short spans the columns along with a neighbour that must."""
    is_compact: bool = False
    """Whether it is so shallow that, left between things that span, it had better span too."""

    running_text: Sequence[MeasuredText] = ()
    """Its prose, by which the number of columns is chosen."""
    bookmark: str | None = None
    """Its title in the PDF's outline."""

    stands_beside_text: bool = False
    """Whether `beside` is to be asked for one layout of it and its rule's text."""

    @property
    def family(self) -> "type[Layout]":
        """Those of one family grow alike."""
        return type(self)

    def widths_at(self, size: float) -> WidthRange:
        """They differ from `widths` where something has a true size, which is fewer ems in larger type."""
        return self.widths

    def beside(self, text: "Sequence[Layout]") -> "Sequence[Layout]":
        """What stands in place of it and of those paragraphs."""
        return (*text, self)

    @abstractmethod
    def slices(self, room: Room) -> Sequence[Slice]:
        """From the top down; one at least. It is called for every type size that is tried."""

    @abstractmethod
    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        """The marks of some consecutive slices: those that one column holds, or one that is repeated."""

    def regions(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> Sequence[Region]:
        """Where other rules than its own lie in those slices, as a grid's children do."""
        return ()


GAP_UNDER_HEADING = Gap(height_em=0.42, stretch_em=0, break_cost=NEVER)
"""It never stretches, so that the text under a heading starts level with that under a reminder."""


def gap_between(above: Layout | None, below: Layout, opening: Gap | None = None) -> Gap:
    """`opening` is the gap before the section or rule that `below` starts, if it starts one."""
    if above and above.keeps_with_next and not below.keeps_with_next:
        return GAP_UNDER_HEADING
    height_em = below.gap_above.height_em
    if above and not below.is_attached:
        height_em = max(height_em, above.space_below_em)
    gap = opening or below.gap_above
    return gap if gap.height_em >= height_em else gap._replace(height_em=height_em)


class Context(NamedTuple):
    """What a block is set with, and on."""

    lay_out: "LayOut"
    typesetter: Typesetter
    color: str
    """Of the rule or section that it is in."""
    ground: str
    """The colour beneath it."""
    words: Mapping[str, str]
    """The program's own words, such as "continued", in the game's language."""
    rule_name: Text = NO_TEXT
    """It names a picture that has no words of its own."""
    title_level: int = 0
    """That of a run-in title, as a heading; 0 where it would be none."""

    def on(self, ground: str) -> "Context":
        return self._replace(ground=ground)

    def layouts(self, blocks: Iterable[Block]) -> list[Layout]:
        """Those of each block, in order."""
        return [layout for block in blocks for layout in self.lay_out(block, self)]


# How a block knows that it lies on a section's panel.


def is_on_panel(context: Context) -> bool:
    """A ground of its own is then the colour of the paper, since one tint on another is muddy."""
    typesetter = context.typesetter
    has_panels = typesetter.theme.style["sections"] == "panels"
    return has_panels and context.ground != typesetter.paper


# Several layouts as one, for a block that holds blocks.


class Pile(Layout):
    """One or more layouts, each under the last, with the gaps and breaks that they would have in a column."""

    def __init__(self, layouts: Sequence[Layout], gap_above: Gap | None = None) -> None:
        """Without a `gap_above` of its own, it has that of the first layout."""
        self._layouts = layouts
        self.widths = _widest([layout.widths for layout in layouts])
        self.may_give_up_indent = any(layout.may_give_up_indent for layout in layouts)
        self.keeps_to_measure = all(layout.keeps_to_measure for layout in layouts)
        self.grows = any(layout.grows for layout in layouts)
        self.gap_above = gap_above or layouts[0].gap_above
        self.space_below_em = layouts[-1].space_below_em
        self.length_em = sum(layout.length_em for layout in layouts)
        self.running_text = [text for layout in layouts for text in layout.running_text]

    @property
    def family(self) -> type[Layout]:
        return next((layout.family for layout in self._layouts if layout.grows), Pile)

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
    return max(ranges, key=lambda widths: widths.least_em)._replace(
        comfortable_em=max(widths.comfortable_em for widths in ranges),
        natural_em=max(widths.natural_em for widths in ranges),
    )


LayOut = Callable[[Block, Context], Sequence[Layout]]
"""Gives the layouts of a block of any kind."""
