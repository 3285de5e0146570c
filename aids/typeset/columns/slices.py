"""Give each layout of a stack its room at one type size, take its slices, and price the breaks between them."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from aids.geometry import Box
from aids.model.color import legible
from aids.model.face import Rect
from aids.model.game import Break
from aids.typeset.columns.stack import GUTTER_EM, Panel, Passage, Stacked
from aids.typeset.layouts import NEVER, RULE_BREAK_COST, SECTION_BREAK_COST, Room, Slice
from aids.typeset.text.typesetter import Typesetter

_HIGHLIGHT_PADDING_EM = 0.2
_DEEPEST_INDENT_SHARE = 0.3
"""Of a column's width; but there is always room for one gutter."""
_NARROWEST_ROOM_EM = 3
TOLERANCE_PT = 1e-6

_SIDE_BREAK_FACTOR = 7.0
"""How many times worse it is to end a side at a place than to end a column there."""
_TORN_RULE_COST = 700.0
_LAST_RESORT_COST = 3000.0
_MOST_INTRODUCTION_SLICES = 2
_FEWEST_SLICES_TO_TEAR = 5
_LONG_RULE_SHARE = 0.8
"""Of all the columns of a side."""
_HEADROOM_EM = 5.5
"""A heading and a short introduction."""
_SCRAP_COST = 30.0
_SCRAP_EM = 7 * 1.22
"""Seven lines. Less of a section than this, on one side of a break, is a scrap."""
_HEADING_EM = 2

_PADDING_EM = 0.75
_LEAST_PADDING_EM = 0.36
"""A highlight overhangs its text, and must stay on the panel."""
_PADDING_SHARE = 0.021
"""Of the shorter side of the room for text, so that a card loses little."""
_RADIUS_EM = 0.3
"""The theme's `corners` is added to it."""
_MOST_RADIUS_TO_PADDING = 1.4
_OUTLINE_PT = 0.5
_OUTLINE_CONTRAST = 2.2


class Columns(NamedTuple):
    """Those of a side, at one type size. Lengths are in points."""

    across: int
    """How many there are."""
    width: float
    gap: float
    full_width: float
    """Of them all together."""
    height: float
    longest_line: float
    """That is easy to read."""
    panel_padding: float = 0
    """On each side of what lies on a panel. Panels are `gap` apart, down as well as across."""
    may_run_on: bool = True
    """Whether a rule's `break` may lead to another side."""

    def padding_of(self, passage: Passage) -> float:
        return self.panel_padding if passage.panel else 0

    def width_for(self, is_spanning: bool) -> float:
        return self.full_width if is_spanning else self.width


class AskedBreaks:
    """Where rules ask for a break: places in a galley, in order."""

    def __init__(self, columns: list[int], sides: list[int]) -> None:
        self.columns = columns
        """Where a column must end. If it is the last, so does its side."""
        self.sides = sides


class TooWideError(Exception):
    def __init__(self, passage: Passage, excess: float, is_formula: bool = False) -> None:
        self.passage, self.excess, self.is_formula = passage, excess, is_formula


@dataclass(slots=True, eq=False, repr=False)
class SizedLayout:
    """A stacked layout at one type size."""

    stacked: Stacked
    passage: Passage
    is_spanning: bool
    indent: float
    """From the column's edge, so with a panel's padding."""
    room: Room
    slices: Sequence[Slice]
    top_padding: float = 0
    """Added to its first slice where a highlight starts, as `bottom_padding` is to its last where one ends."""
    bottom_padding: float = 0


@dataclass(slots=True, eq=False, repr=False)
class GalleySlice:
    """A slice among its neighbours. The gap and the costs are those before it; `price_passages` settles the costs."""

    owner: SizedLayout
    position: int
    """Its index in `owner.slices`."""
    height: float
    stretch: float
    space_above: float
    space_stretch: float
    column_break_cost: float
    side_break_cost: float = NEVER

    @property
    def source(self) -> Slice:
        """As its layout gave it."""
        return self.owner.slices[self.position]


def sized(stacked: Stacked, passage: Passage, size: float, columns: Columns, is_spanning: bool) -> SizedLayout:
    """Raises TooWideError if it has too little room."""
    layout = stacked.layout
    padding = columns.padding_of(passage)
    width = columns.width_for(is_spanning) - 2 * padding
    indent = _indent(stacked, size, width)
    if layout.keeps_to_measure and width > columns.longest_line:
        # A single line is easy to read at any length.
        is_one_line = is_spanning and layout.widths_at(size).natural_em * size <= width - indent
        if not is_one_line:
            width = columns.longest_line
    room = Room(size, width - indent, columns.height)
    widths = layout.widths_at(size)
    least = widths.least_em * size
    if least and least > room.width + TOLERANCE_PT:
        raise TooWideError(passage, excess=least - room.width, is_formula=widths.is_held_by_formula)
    if room.width < _NARROWEST_ROOM_EM * size:
        raise TooWideError(passage, excess=indent + _NARROWEST_ROOM_EM * size - width)
    top_padding = bottom_padding = 0.0
    if highlight := stacked.highlight:
        if layout is highlight.layouts[0]:
            top_padding = _HIGHLIGHT_PADDING_EM * size
        if layout is highlight.layouts[-1]:
            bottom_padding = _HIGHLIGHT_PADDING_EM * size
    slices = layout.slices(room)
    return SizedLayout(stacked, passage, is_spanning, padding + indent, room, slices, top_padding, bottom_padding)


def _indent(stacked: Stacked, size: float, width: float) -> float:
    if not stacked.indent_em:
        return 0
    gutter_em = max(GUTTER_EM, stacked.marker.gutter_em if stacked.marker else 0)
    indent = min(stacked.indent_em * size, max(_DEEPEST_INDENT_SHARE * width, gutter_em * size))
    layout = stacked.layout
    may_give_up_indent = layout.may_give_up_indent and not stacked.is_held_to_indent
    if may_give_up_indent and layout.widths_at(size).natural_em * size > width - indent:
        return 0
    return indent


def galley_slices(owner: SizedLayout) -> list[GalleySlice]:
    slices = [
        GalleySlice(owner, position, one.height, one.stretch, one.space_above, one.space_stretch, one.break_cost)
        for position, one in enumerate(owner.slices)
    ]
    first, last = slices[0], slices[-1]
    gap, size = owner.stacked.gap, owner.room.size
    first.space_above = gap.height_em * size
    first.space_stretch = gap.stretch_em * size
    first.column_break_cost = gap.break_cost
    first.height += owner.top_padding
    last.height += owner.bottom_padding
    return slices


# The breaks that rules ask for with `break`, as places in a galley.


def asked_breaks(passages: Sequence[Sequence[GalleySlice]], columns: Columns) -> AskedBreaks:
    """Only those that move something. `passages` has the slices of each."""
    breaks = AskedBreaks(columns=[], sides=[])
    asked = _by_place(passages)
    slices = [one for own in passages for one in own]
    columns_left = columns.across - 1
    for place in range(1, len(slices)):
        if slices[place - 1].owner.is_spanning or slices[place].owner.is_spanning:
            # A column set starts here anyway.
            columns_left = columns.across - 1
        elif asked.get(place) == "column" and (columns.may_run_on or columns_left > 0):
            breaks.columns.append(place)
            columns_left -= 1
        if asked.get(place) == "side" and columns.may_run_on:
            breaks.sides.append(place)
    return breaks


def _by_place(passages: Sequence[Sequence[GalleySlice]]) -> dict[int, Break]:
    """A break just under a heading takes the heading along."""
    asked: dict[int, Break] = {}
    place = place_above_headings = 0
    heading = None
    for slices in passages:
        passage = slices[0].owner.passage
        if passage.heading is not heading:
            heading, place_above_headings = passage.heading, place
        if passage.break_before and asked.get(place_above_headings) != "side":
            asked[place_above_headings] = passage.break_before
        place += len(slices)
        if not passage.members[-1].layout.keeps_with_next:
            place_above_headings = place
    return asked


# What good setting adds to the layouts' own costs of breaks, and what it costs to end a side rather than a column.
#
# Each function here changes the costs of the slices that it is given, while their galley is being made.


def price_passages(passages: Sequence[Sequence[GalleySlice]], size: float, columns: Columns) -> None:
    """`passages` has the slices of each."""
    _keep_introductions_with_their_rules(passages)
    for slices in passages:
        _forbid_lone_slices(_body(slices))
    # The breaks between columns are priced by now, and those between sides follow from them.
    _price_side_breaks_between(passages)
    for slices in passages:
        if _is_too_long_for_a_side(slices, size, columns):
            _allow_tearing(slices)


def _body(slices: Sequence[GalleySlice]) -> Sequence[GalleySlice]:
    """A passage without its heading."""
    opening = slices[0].owner
    return slices[len(opening.slices) :] if opening.stacked.layout.keeps_with_next else slices


def _keep_introductions_with_their_rules(passages: Sequence[Sequence[GalleySlice]]) -> None:
    """A heading or a short introduction stays with the first rule under it. A picture may stand beside its steps."""
    for above, below in pairwise(passages):
        is_under_it = below[0].owner.passage.depth > above[0].owner.passage.depth
        if not is_under_it or len(body := _body(above)) > _MOST_INTRODUCTION_SLICES:
            continue
        if all(one.height < _SCRAP_EM * one.owner.room.size for one in body):
            below[0].column_break_cost = NEVER


def _price_side_breaks_between(passages: Sequence[Sequence[GalleySlice]]) -> None:
    """To part an introduction of any length from all that it introduces is to tear a rule."""
    depth_above = math.inf
    for slices in passages:
        first = slices[0]
        first.side_break_cost = _SIDE_BREAK_FACTOR * first.column_break_cost
        depth = first.owner.passage.depth
        if depth > depth_above and first.side_break_cost:
            first.side_break_cost += _TORN_RULE_COST
        depth_above = depth


def _forbid_lone_slices(body: Sequence[GalleySlice]) -> None:
    if len(body) < 2:
        return
    if not body[0].source.may_stand_alone:
        body[1].column_break_cost = NEVER
    if not body[-1].source.may_stand_alone:
        body[-1].column_break_cost = NEVER


def _is_too_long_for_a_side(slices: Sequence[GalleySlice], size: float, columns: Columns) -> bool:
    if len(slices) < _FEWEST_SLICES_TO_TEAR:
        return False
    height = sum([one.height for one in slices]) + sum([one.space_above for one in slices])
    side = columns.height if slices[-1].owner.is_spanning else columns.height * columns.across
    return height > max(_LONG_RULE_SHARE * side, columns.height - _HEADROOM_EM * size)


def _allow_tearing(slices: Sequence[GalleySlice]) -> None:
    """Let a side end inside this passage; rather before a layout than through it, once past the introduction."""
    for one in slices[_MOST_INTRODUCTION_SLICES + 1 :]:
        if one.position == 0:
            one.column_break_cost = min(one.column_break_cost, one.owner.stacked.layout.break_cost_in_long_rule)
    for one in slices[1:]:
        one.side_break_cost = one.column_break_cost + _TORN_RULE_COST


def allow_last_resorts(slices: Sequence[GalleySlice]) -> None:
    """Allow, at a high cost, every break that good setting forbids, except under a heading."""
    for above, one in pairwise(slices):
        if not above.owner.stacked.layout.keeps_with_next:
            one.column_break_cost = min(one.column_break_cost, _LAST_RESORT_COST)
            one.side_break_cost = min(one.side_break_cost, one.column_break_cost + _LAST_RESORT_COST)


def allow_asked_breaks(slices: Sequence[GalleySlice], breaks: AskedBreaks) -> None:
    """What the user asks for is free, whatever good setting says."""
    for place in breaks.columns:
        one = slices[place]
        one.column_break_cost = SECTION_BREAK_COST
        one.side_break_cost = min(one.side_break_cost, _SIDE_BREAK_FACTOR * RULE_BREAK_COST)
    for place in breaks.sides:
        slices[place].side_break_cost = SECTION_BREAK_COST


def charge_for_scraps(slices: Sequence[GalleySlice], bottoms: Sequence[float], size: float) -> None:
    """Add to the cost of each break near the start or end of a section. `bottoms` are those of the slices."""
    tops = [bottom - one.height for bottom, one in zip(bottoms, slices, strict=True)]
    scrap = _SCRAP_EM * size
    section_starts = [index for index, one in enumerate(slices) if one.column_break_cost == SECTION_BREAK_COST]
    for start, end in pairwise([*section_starts, len(slices)]):
        head_end = bisect_right(tops, tops[start] + scrap + _HEADING_EM * size, start, end)
        tail_start = bisect_right(tops, bottoms[end - 1] - scrap, head_end, end)
        for one in (*slices[start + 1 : head_end], *slices[tail_start:end]):
            one.column_break_cost += _SCRAP_COST
            one.side_break_cost += _SIDE_BREAK_FACTOR * _SCRAP_COST


# Sections on panels: the room that they take, and their shapes.


class PlacedPanel(NamedTuple):
    panel: Panel
    box: Box


def panel_spacing(panel: Panel, size: float, box: Box, column_gap: float) -> tuple[float, float]:
    """The gap and the padding, which shrink together. `box` is the room for text on a face."""
    full_padding = _PADDING_EM * size
    padding = max(_LEAST_PADDING_EM * size, min(_PADDING_SHARE * min(box.width, box.height), full_padding))
    return min(panel.gap_em * size * padding / full_padding, column_gap), padding


def part_panels(slices: Sequence[GalleySlice], columns: Columns) -> None:
    """Where a panel ends or starts, make the space between the slices its padding and a gap that never stretches."""
    for above, below in pairwise(slices):
        upper, lower = above.owner.passage, below.owner.passage
        if upper.panel is not lower.panel:
            below.space_above = columns.padding_of(upper) + columns.gap + columns.padding_of(lower)
            below.space_stretch = 0


def panel_shape(panel: Panel, box: Box, padding: float, size: float, typesetter: Typesetter) -> Rect:
    radius = min((_RADIUS_EM + typesetter.theme.spacing["corners"]) * size, _MOST_RADIUS_TO_PADDING * padding)
    if panel.fill:
        return Rect(*box, panel.fill, radius)
    outline = legible(panel.color, typesetter.paper, _OUTLINE_CONTRAST)
    return Rect(*box.grown(-_OUTLINE_PT / 2), None, radius, outline, _OUTLINE_PT)
