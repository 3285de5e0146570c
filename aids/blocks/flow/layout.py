"""`flow`: a chart of boxes and arrows. A slice is a run of steps that jumps tie together, so no break cuts an arrow.

A jump that has no room, or that would tie together more than a column holds, gives way to a tag: "Go to Supply".
`wording.py` measures the words, `routes.py` finds the ways, `chart.py` places the boxes; here they are painted.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from aids.blocks.flow.chart import LABEL_SPACE_EM, POINT_EM, TAG_PADDING_EM, Chart, Drop, EndBeside, Tag
from aids.blocks.flow.routes import Fork, Port, Route, Side, find_forks, reach, routed
from aids.blocks.flow.value import Arrow, Flow
from aids.blocks.flow.wording import Caption, Look, Wording, look_of
from aids.geometry import Box, Point
from aids.model.color import mix
from aids.model.face import Group, Line, Mark, Rect, Role, grouped
from aids.typeset.layouts import (
    DISPLAY_BREAK_COST,
    DISPLAY_SPACE_BELOW_EM,
    NEVER,
    ROW_BREAK_COST,
    Context,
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
_Forks = tuple[Fork, ...]

_SIDE_LABEL_RISE_EM = 0.36
"""Of its baseline, above its arrow."""
_DROP_LABEL_BASELINE_EM = 1.1
"""Below its box."""

_OUTLINE_EM, _BOLD_LINE_EM = 0.06, 0.085
_HAIRLINE_PT = 0.3
_HAIRLINE_INSET_EM = 0.16
_HAIRLINE_FADE_SHARE = 0.45
_HEAD_LENGTH_EM, _HEAD_HALF_WIDTH_EM = 0.5, 0.25
_SHAFT_IN_HEAD_EM = 0.1
_ROUNDEST_BEND_EM, _CUT_BEND_EM = 0.4, 0.22
_ROUNDEST_TAG_EM = 0.7
_BRIDGE_RADIUS_EM = 0.27
_STROKES_IN_CURVE = 8


def flow_layouts(flow: Flow, context: Context) -> list[Layout]:
    return [_FlowLayout(flow, context)]


class _FlowLayout(Layout):
    gap_above = Gap(height_em=0.5, break_cost=NEVER)
    space_below_em = DISPLAY_SPACE_BELOW_EM
    break_cost_in_long_rule = DISPLAY_BREAK_COST
    may_give_up_indent = True
    grows = True

    def __init__(self, flow: Flow, context: Context) -> None:
        self._flow, self._context, self._look = flow, context, look_of(context)
        self._jumps = tuple(arrow for at in range(len(flow.steps)) for arrow in flow.arrows_from(at) if arrow.is_jump)
        self._drawable = _thinned(self._jumps, len(flow.steps))
        self._forks = find_forks(flow, self._drawable)
        self._nameless = {
            jump for jump in self._jumps if jump.target is not None and not flow.is_known_by_name(jump.target)
        }
        # Every type size that is tried asks for these again.
        self._wordings: dict[bool, Wording] = {}
        self._routes: dict[tuple[_Jumps, _Forks], list[Route]] = {}
        self._charts: dict[Room, Chart] = {}

        full, bare = self._chart_with(self._drawable, (), _ANY_ROOM), self._chart_with((), (), _ANY_ROOM)
        with_lanes = full.least_box_width + full.margins
        least = max(min(with_lanes, _MOST_WIDTH_ASKED_EM), bare.least_box_width + bare.margins)
        widest = self._chart_with(self._drawable, self._forks, _ANY_ROOM) if self._forks else full
        self.widths = WidthRange(least, max(least, with_lanes), max(least, widest.natural_box_width + widest.margins))

    def slices(self, room: Room) -> list[Slice]:
        """Each has room for the tag that a break under it would need. Where there is none, the next takes that back."""
        chart = self._chart_in(room)
        is_short = chart.height(range(len(chart.rows))) * chart.size <= _TALLEST_WHOLE_SHARE * room.height
        cost = NEVER if is_short else _BREAK_COST
        slices = []
        bottom = 0.0
        for run in chart.runs():
            top, height = chart.rows[run.start].top, chart.height(run)
            slices.append(Slice(height * chart.size, break_cost=cost, space_above=(top - bottom) * chart.size))
            bottom = top + height
        return slices

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        chart = self._chart_in(room)
        runs = chart.runs()
        marks: list[Mark] = []
        for one in placed:
            painter = _RunPainter(chart, runs[one.position], (x, one.y), self._context, self._look)
            marks += painter.paint(ends_column=one is placed[-1])
        return grouped(Role.LIST, marks, continues=placed[0].position > 0)

    def _chart_in(self, room: Room) -> Chart:
        if room not in self._charts:
            self._charts[room] = self._fullest_chart(room) if room.growth == 1 else self._grown_chart(room)
        return self._charts[room]

    def _fullest_chart(self, room: Room) -> Chart:
        """With as many of its jumps drawn as the room allows, and as many of its branches side by side."""
        drawn, forks = self._drawable, self._forks
        is_smallest = room.size <= self._context.typesetter.theme.type["min"]
        tallest_em = room.height / room.size - (_SAFE_HEADROOM_EM if is_smallest else _HEADROOM_EM)
        while True:
            chart = self._chart_with(drawn, forks, room)
            if cramped := _cramped_forks(chart, tallest_em):
                forks = tuple(fork for fork in forks if fork not in cramped)
            elif unwanted := _crowded_out(chart, room) or _in_the_way_of_a_break(chart, tallest_em):
                drawn = tuple(jump for jump in drawn if jump not in unwanted)
            else:
                return chart

    def _grown_chart(self, room: Room) -> Chart:
        usual = self._chart_in(room._replace(growth=1))
        return Chart(self._flow, usual.wording, usual.routes, usual.forks, room)

    def _chart_with(self, drawn: _Jumps, forks: _Forks, room: Room) -> Chart:
        is_numbered = any(not any(fork.draws(jump) for fork in forks) for jump in self._nameless.difference(drawn))
        if is_numbered not in self._wordings:
            self._wordings[is_numbered] = Wording(self._flow, self._context, self._look, is_numbered)
        if (drawn, forks) not in self._routes:
            self._routes[drawn, forks] = routed(drawn, forks)
        return Chart(self._flow, self._wordings[is_numbered], self._routes[drawn, forks], forks, room)


def _thinned(jumps: _Jumps, step_count: int) -> _Jumps:
    """Without the longest, wherever too many run side by side."""
    for position in range(step_count):
        abreast = [jump for jump in jumps if reach(jump).passes_above(position)]
        surplus = sorted(abreast, key=lambda jump: reach(jump).length)[_MOST_JUMPS_ABREAST:]
        jumps = tuple(jump for jump in jumps if jump not in surplus)
    return jumps


def _cramped_forks(chart: Chart, tallest_em: float) -> list[Fork]:
    return [
        fork
        for fork in chart.forks
        if chart.least_fork_width(fork) > chart.box_width + _TOLERANCE_EM
        or chart.height(range(fork.question, fork.right.stop)) > tallest_em
    ]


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
        places = chart.outside_branches(run[1:])
        if places and chart.height(run) > tallest_em:
            breaks = [at for at in places if chart.height(range(run.start, at)) <= tallest_em] or places[:1]
            cuts = [chart.passing_above(at) for at in reversed(breaks)]
            fewest = min(cuts, key=len)
            unwanted += fewest
    return unwanted


# Paint a run of a chart's steps, with the jumps among them. Lengths are in points.


class _RunPainter:
    def __init__(self, chart: Chart, run: range, corner: Point, context: Context, look: Look) -> None:
        """`corner` is the top left one of the run's room."""
        self._chart, self._run, self._context, self._look = chart, run, context, look
        self._em = em = chart.size
        self._shapes = _Shapes(look, em)
        x, y = corner
        self._middle, self._bottom = x + chart.middle * em, y + chart.height(run) * em
        self._boxes: dict[int, Box] = {}
        for position in run:
            row = chart.rows[position]
            left, top = self._middle + (row.x - row.width / 2) * em, y + (row.top - chart.rows[run.start].top) * em
            self._boxes[position] = Box(left, top, row.width * em, row.box_height * em)
        self._paths = {route: self._path(route) for route in chart.routes if route.jump.source in run}

    def paint(self, ends_column: bool) -> list[Mark]:
        """An item of a list for each step."""
        items = [self._paint_step(position, box) for position, box in self._boxes.items()]
        if ends_column and self._chart.leads_on(self._run):
            tag = self._chart.break_tag
            items[-1] += self._paint_tag(tag, self._middle, self._bottom - tag.height * self._em)
        return [Group(Role.ITEM, tuple(marks)) for marks in items]

    def _paint_step(self, position: int, box: Box) -> list[Mark]:
        """Its words, then the ways out of it."""
        row, is_question = self._chart.rows[position], self._chart.flow.steps[position].is_question
        marks = grouped(Role.DECORATION, self._shapes.question(box) if is_question else self._shapes.step(box))
        marks += self._paint_caption(self._chart.wording.steps[position], box, row.measure)
        for route in self._paths:
            if route.jump.source == position:
                marks += self._paint_jump(route)
        if row.end:
            marks += self._paint_end(row.end, box)
        for drop in row.drops:
            marks += self._paint_drop(drop)
        return marks

    def _way_out(self, arrow: Arrow, label: list[Mark], strokes: Iterable[Mark]) -> list[Mark]:
        """Any answer, then its arrow, which is read as where it leads."""
        figure = Group(Role.FIGURE, tuple(strokes), alt=self._chart.wording.destination(arrow))
        return grouped(Role.PARAGRAPH, [*label, figure])

    def _path(self, route: Route) -> list[Point]:
        start, end = self._port(Port(route, is_exit=True)), self._port(Port(route, is_exit=False))
        lane_x = self._middle + self._chart.lane_x(route) * self._em
        return [start, (lane_x, start[1]), (lane_x, end[1]), end]

    def _port(self, port: Port) -> Point:
        jump = port.route.jump
        position = jump.source if port.is_exit else jump.target
        assert position is not None
        box, below_middle = self._boxes[position], self._chart.rows[position].ports[port] * self._em
        half_width = box.width / 2
        if self._chart.flow.steps[position].is_question:  # its edges slant
            half_width -= POINT_EM * self._em * abs(below_middle) / (box.height / 2)
        return box.centre[0] + port.route.side.value * half_width, box.centre[1] + below_middle

    def _paint_jump(self, route: Route) -> list[Mark]:
        path = self._paths[route]
        (x, y), *_, (_, end_y) = path
        crossings = []
        for other, (_, (lane_x, from_y), (_, to_y), _) in self._paths.items():
            if other.side is route.side and other.lane < route.lane:
                crossings += [(lane_x, level) for level in (y, end_y) if min(from_y, to_y) < level < max(from_y, to_y)]
        label = self._paint_label(route.jump, x, y - _SIDE_LABEL_RISE_EM * self._em, route.side)
        return self._way_out(route.jump, label, self._shapes.arrow(path, crossings))

    def _paint_drop(self, drop: Drop) -> list[Mark]:
        em, box, row = self._em, self._boxes[drop.arrow.source], self._chart.rows[drop.arrow.source]
        x = box.centre[0] + drop.x * em
        end_y = box.bottom + row.drop_height * em if drop.tag else box.y + row.height * em
        path = [(x, box.bottom), (x, end_y)]
        if drop.joins:
            turn_y = end_y - row.drop_height * em
            path[1:] = [(x, turn_y), (self._middle, turn_y), (self._middle, end_y)]
        strokes = self._shapes.arrow(path)
        side = Side.LEFT if drop.x < 0 else Side.RIGHT
        label = self._paint_label(drop.arrow, x, box.bottom + _DROP_LABEL_BASELINE_EM * em, side)
        if not drop.tag and (label or not drop.arrow.goes_on):
            return self._way_out(drop.arrow, label, strokes)
        marks = grouped(Role.DECORATION, strokes) + grouped(Role.PARAGRAPH, label)
        return marks + self._paint_tag(drop.tag, x, end_y) if drop.tag else marks

    def _paint_end(self, end: EndBeside, question: Box) -> list[Mark]:
        em, y = self._em, question.centre[1]
        tip = question.right + end.length * em
        label = self._paint_label(end.arrow, question.right, y - _SIDE_LABEL_RISE_EM * em, Side.RIGHT)
        marks = grouped(Role.DECORATION, self._shapes.arrow([(question.right, y), (tip, y)]))
        marks += grouped(Role.PARAGRAPH, label)
        return marks + self._paint_tag(end.tag, tip + end.tag.width * em / 2, y - end.tag.height * em / 2)

    def _paint_tag(self, tag: Tag, middle: float, top: float) -> list[Mark]:
        area = Box(middle - tag.width * self._em / 2, top, tag.width * self._em, tag.height * self._em)
        words = self._paint_caption(tag.caption, area, tag.width - 2 * TAG_PADDING_EM)
        return grouped(Role.DECORATION, self._shapes.tag(area)) + words

    def _paint_label(self, arrow: Arrow, x: float, baseline: float, side: Side) -> list[Mark]:
        """To that side of x."""
        if not arrow.answers:
            return []
        wording, em = self._chart.wording, self._em
        left = x + LABEL_SPACE_EM * em
        if side is Side.LEFT:
            left = x - (LABEL_SPACE_EM + wording.label_width(arrow)) * em
        typesetter, ground = self._context.typesetter, self._context.ground
        return typesetter.paint_label(wording.label(arrow), left, baseline, em, self._look.arrow, ground)

    def _paint_caption(self, caption: Caption, box: Box, measure_em: float) -> list[Mark]:
        middle_x, middle_y = box.centre
        height = caption.height(measure_em, self._em) * self._em
        return caption.paint(middle_x - measure_em * self._em / 2, middle_y - height / 2, measure_em, self._em)


# Boxes, questions and arrows as marks. Lengths are in points.


class _Shapes:
    def __init__(self, look: Look, size: float) -> None:
        self._look, self._em = look, size
        self._bend = size * (_CUT_BEND_EM if look.is_cut else min(look.corner_em, _ROUNDEST_BEND_EM))

    def step(self, box: Box) -> list[Mark]:
        look, em = self._look, self._em
        corner, weight = look.corner_em * em, _OUTLINE_EM * em
        if look.is_cut:
            left, top, right, bottom = box.x, box.y, box.right, box.bottom
            points = [(left + corner, top), (right, top), (right, bottom - corner)]
            points += [(right - corner, bottom), (left, bottom), (left, top + corner)]
            return [_polygon(points, look.step_fill, look.outline, weight)]
        marks: list[Mark] = [Rect(*box, look.step_fill, corner, look.outline, weight)]
        if look.is_double and look.step_fill:
            inset = _HAIRLINE_INSET_EM * em
            faint = mix(look.outline, look.step_fill, _HAIRLINE_FADE_SHARE)
            marks.append(Rect(*box.grown(-inset), None, max(corner - inset, 0), faint, _HAIRLINE_PT))
        return marks

    def question(self, box: Box) -> list[Mark]:
        """A hexagon: a diamond would waste most of a narrow column."""
        look, point = self._look, POINT_EM * self._em
        radius = 0 if look.is_cut else self._bend
        # Rounding blunts the points, which must still meet their arrows.
        overshoot = radius * point / math.hypot(point, box.height / 2) / 2
        middle_x, middle_y = box.centre
        points = [(middle_x, box.y), (box.right - point, box.y), (box.right + overshoot, middle_y)]
        points += [(box.right - point, box.bottom), (box.x + point, box.bottom), (box.x - overshoot, middle_y)]
        points += [(box.x + point, box.y), (middle_x, box.y)]
        outline = _softened(points, radius, _STROKES_IN_CURVE)[:-1]
        return [_polygon(outline, look.question_fill, look.question_outline, _BOLD_LINE_EM * self._em)]

    def tag(self, box: Box) -> list[Mark]:
        """Round in every theme, as the ends of a flowchart are."""
        radius = min(_ROUNDEST_TAG_EM * self._em, box.height / 2)
        outline = None if self._look.tag_fill else self._look.outline
        return [Rect(*box, self._look.tag_fill, radius, outline, _OUTLINE_EM * self._em)]

    def arrow(self, path: Sequence[Point], crossings: Sequence[Point] = ()) -> list[Mark]:
        """Its shaft and its head. A level stretch goes over each of the `crossings` on it by a little bridge."""
        look, em = self._look, self._em
        tip, before = path[-1], path[-2]
        base = _towards(tip, before, _HEAD_LENGTH_EM * em)
        share = _HEAD_HALF_WIDTH_EM / _HEAD_LENGTH_EM
        across, down = share * (tip[1] - base[1]), share * (base[0] - tip[0])
        head = [tip, (base[0] + across, base[1] + down), (base[0] - across, base[1] - down)]

        shaft = [*path[:-1], _towards(base, tip, _SHAFT_IN_HEAD_EM * em)]
        shaft = _softened(shaft, self._bend, 1 if look.is_cut else _STROKES_IN_CURVE)
        (x, y), *rest = _bridged(shaft, crossings, _BRIDGE_RADIUS_EM * em)
        line = Line(x, y, tuple((to_x - x, to_y - y) for to_x, to_y in rest), look.arrow, _BOLD_LINE_EM * em)
        return [line, _polygon(head, look.arrow, None, 0)]


def _polygon(points: Sequence[Point], fill: str | None, stroke: str | None, weight: float) -> Line:
    """With no fill, a line is not closed for us."""
    x, y = points[0]
    rest = points[1:] if fill else [*points[1:], points[0]]
    return Line(x, y, tuple((to_x - x, to_y - y) for to_x, to_y in rest), stroke, weight, fill=fill)


def _towards(start: Point, end: Point, distance: float) -> Point:
    return _between(start, end, distance / math.dist(start, end))


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def _softened(path: Sequence[Point], radius: float, strokes: int) -> list[Point]:
    """With each bend as a curve of that many strokes. One stroke cuts it off."""
    if not radius:
        return list(path)
    points = [path[0]]
    for before, corner, after in zip(path, path[1:], path[2:], strict=False):
        start, end = _towards(corner, before, radius), _towards(corner, after, radius)
        for stroke in range(strokes + 1):
            share = stroke / strokes
            points.append(_between(_between(start, corner, share), _between(corner, end, share), share))
    return [*points, path[-1]]


def _bridged(path: Sequence[Point], crossings: Sequence[Point], radius: float) -> list[Point]:
    points = [path[0]]
    for end_x, end_y in path[1:]:
        start_x, start_y = points[-1]
        on_it = [x for x, y in crossings if math.isclose(y, start_y) and math.isclose(y, end_y)]
        direction = math.copysign(1, end_x - start_x)
        for x in sorted(on_it, reverse=end_x < start_x):
            if min(start_x, end_x) < x < max(start_x, end_x):
                angles = (math.pi * stroke / _STROKES_IN_CURVE for stroke in range(_STROKES_IN_CURVE + 1))
                points += [(x - direction * radius * math.cos(at), end_y - radius * math.sin(at)) for at in angles]
        points.append((end_x, end_y))
    return points
