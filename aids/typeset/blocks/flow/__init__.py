"""`flow`: a chart of boxes and arrows. A slice is a run of steps that jumps tie together, so no break cuts an arrow.

    lanes     the side and lane of each jump
    wording   the words, measured
    chart     the measures in one room
    look      colours and corners, from the theme
    painting  a run as marks, by way of `shapes`

A jump that has no room, or that would tie together more than a column holds, gives way to a tag: "Go to Supply".
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from aids.model.blocks.flow import Arrow, Flow
from aids.model.face import Mark, Role, grouped
from aids.typeset.blocks import Context
from aids.typeset.blocks.flow.chart import Chart
from aids.typeset.blocks.flow.lanes import Route, reach, routed
from aids.typeset.blocks.flow.look import look_of
from aids.typeset.blocks.flow.painting import RunPainter
from aids.typeset.blocks.flow.wording import Wording
from aids.typeset.blocks.layout import (
    DISPLAY_BREAK_COST,
    DISPLAY_SPACE_BELOW_EM,
    NEVER,
    ROW_BREAK_COST,
    Gap,
    Layout,
    PlacedSlice,
    Room,
    Slice,
    WidthRange,
)

_MOST_JUMPS_ABREAST = 6
"""No eye follows more."""
_MOST_WIDTH_ASKED_EM = 14
"""For the sake of its lanes. A mini card has this much, at the smallest type."""
_HEADROOM_EM, _SAFE_HEADROOM_EM = 2.7, 5.5
"""For a heading over a run. If that is too little the type gets smaller, so the smallest type allows for two."""
_TALLEST_WHOLE_SHARE = 0.6
"""Of a column. A chart that is no taller is only divided as a last resort."""
_BREAK_COST = 2 * ROW_BREAK_COST
_ANY_ROOM = Room(size=1, width=1000, height=math.inf)
_TOLERANCE_EM = 1e-6

_Jumps = tuple[Arrow, ...]


def flow_layouts(flow: Flow, context: Context) -> list[Layout]:
    return [FlowLayout(flow, context)]


class FlowLayout(Layout):
    gap_above = Gap(height_em=0.5, break_cost=NEVER)
    space_below_em = DISPLAY_SPACE_BELOW_EM
    break_cost_in_long_rule = DISPLAY_BREAK_COST
    may_give_up_indent = True

    def __init__(self, flow: Flow, context: Context) -> None:
        self._flow, self._context, self._look = flow, context, look_of(context)
        self._jumps = tuple(arrow for at in range(len(flow.steps)) for arrow in flow.arrows_from(at) if arrow.is_jump)
        self._drawable = _thinned(self._jumps, len(flow.steps))
        self._nameless = {
            jump for jump in self._jumps if jump.target is not None and not flow.is_known_by_name(jump.target)
        }
        # Every type size that is tried asks for these again.
        self._wordings: dict[bool, Wording] = {}
        self._routes: dict[_Jumps, list[Route]] = {}
        self._charts: dict[Room, Chart] = {}

        full, bare = self._chart_with(self._drawable, _ANY_ROOM), self._chart_with((), _ANY_ROOM)
        with_lanes = full.least_box_width + full.margins
        least = max(min(with_lanes, _MOST_WIDTH_ASKED_EM), bare.least_box_width + bare.margins)
        self.widths = WidthRange(least, max(least, with_lanes), max(least, full.natural_box_width + full.margins))

    def slices(self, room: Room) -> list[Slice]:
        chart = self._chart_in(room)
        is_short = chart.height(range(len(chart.rows))) * room.size <= _TALLEST_WHOLE_SHARE * room.height
        slices = []
        space_above = 0.0
        for run in chart.runs():
            cost = NEVER if is_short else _BREAK_COST
            slices.append(Slice(chart.height(run) * room.size, break_cost=cost, space_above=space_above))
            space_above = chart.rows[run[-1]].space_below * room.size
        return slices

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        chart = self._chart_in(room)
        runs = chart.runs()
        marks: list[Mark] = []
        for one in placed:
            marks += RunPainter(chart, runs[one.position], (x, one.y), room.size, self._context, self._look).paint()
        return grouped(Role.LIST, marks, continues=placed[0].position > 0)

    def _chart_in(self, room: Room) -> Chart:
        """With as many of its jumps drawn as the room allows."""
        if room not in self._charts:
            drawn = self._drawable
            chart = self._chart_with(drawn, room)
            is_smallest = room.size <= self._context.typesetter.theme.type["min"]
            tallest_em = room.height / room.size - (_SAFE_HEADROOM_EM if is_smallest else _HEADROOM_EM)
            while unwanted := _crowded_out(chart, room) or _in_the_way_of_a_break(chart, tallest_em):
                drawn = tuple(jump for jump in drawn if jump not in unwanted)
                chart = self._chart_with(drawn, room)
            self._charts[room] = chart
        return self._charts[room]

    def _chart_with(self, drawn: _Jumps, room: Room) -> Chart:
        is_numbered = not self._nameless.issubset(drawn)
        if is_numbered not in self._wordings:
            self._wordings[is_numbered] = Wording(self._flow, self._context, self._look, is_numbered)
        if drawn not in self._routes:
            self._routes[drawn] = routed(drawn)
        return Chart(self._flow, self._wordings[is_numbered], self._routes[drawn], room)


def _thinned(jumps: _Jumps, step_count: int) -> _Jumps:
    """Without the longest, wherever too many run side by side."""
    for position in range(step_count):
        abreast = [jump for jump in jumps if reach(jump).passes_above(position)]
        surplus = sorted(abreast, key=lambda jump: reach(jump).length)[_MOST_JUMPS_ABREAST:]
        jumps = tuple(jump for jump in jumps if jump not in surplus)
    return jumps


def _crowded_out(chart: Chart, room: Room) -> list[Arrow]:
    """The outermost jumps, if the lanes leave the boxes too narrow. Of those in the first lane, only the longest."""
    if not chart.routes or chart.least_box_width + chart.margins <= room.width_em + _TOLERANCE_EM:
        return []
    outermost = max(chart.routes, key=lambda route: (route.lane, reach(route.jump).length))
    if outermost.lane == 0:
        return [outermost.jump]
    return [route.jump for route in chart.routes if (route.side, route.lane) == (outermost.side, outermost.lane)]


def _in_the_way_of_a_break(chart: Chart, tallest_em: float) -> list[Arrow]:
    """For each run that no column holds, the fewest jumps that let a column end within it."""
    unwanted: list[Arrow] = []
    for run in chart.runs():
        if len(run) > 1 and chart.height(run) > tallest_em:
            breaks = [at for at in run[1:] if chart.height(range(run.start, at)) <= tallest_em] or [run[1]]
            cuts = [chart.passing_above(at) for at in reversed(breaks)]
            fewest = min(cuts, key=len)
            unwanted += fewest
    return unwanted
