"""Paint a run of a chart's steps, with the jumps among them. Lengths are in points."""

from __future__ import annotations

from collections.abc import Iterable

from aids.geometry import Box, Point
from aids.model.blocks.flow import Arrow
from aids.model.face import Group, Mark, Role, grouped
from aids.typeset.blocks import Context
from aids.typeset.blocks.flow.chart import LABEL_SPACE_EM, POINT_EM, TAG_PADDING_EM, Chart, Drop
from aids.typeset.blocks.flow.lanes import Port, Route, Side
from aids.typeset.blocks.flow.look import Look
from aids.typeset.blocks.flow.shapes import Shapes
from aids.typeset.blocks.flow.wording import Caption

_SIDE_LABEL_RISE_EM = 0.36
"""Of its baseline, above its arrow."""
_DROP_LABEL_BASELINE_EM = 1.1
"""Below its box."""


class RunPainter:
    def __init__(self, chart: Chart, run: range, corner: Point, size: float, context: Context, look: Look) -> None:
        """`corner` is the top left one of the run's room."""
        self._chart, self._em, self._context, self._look = chart, size, context, look
        self._shapes = Shapes(look, size)
        x, y = corner
        self._middle, width = x + chart.middle * size, chart.box_width * size
        self._boxes: dict[int, Box] = {}
        for position in run:
            row = chart.rows[position]
            self._boxes[position] = Box(self._middle - width / 2, y, width, row.box_height * size)
            y += (row.height + row.space_below) * size
        self._paths = {route: self._path(route) for route in chart.routes if route.jump.source in run}

    def paint(self) -> list[Mark]:
        """An item of a list for each step."""
        return [Group(Role.ITEM, tuple(self._paint_step(position, box))) for position, box in self._boxes.items()]

    def _paint_step(self, position: int, box: Box) -> list[Mark]:
        """Its words, then the ways out of it."""
        row, is_question = self._chart.rows[position], self._chart.flow.steps[position].is_question
        marks = grouped(Role.DECORATION, self._shapes.question(box) if is_question else self._shapes.step(box))
        marks += self._paint_caption(self._chart.wording.steps[position], box, row.measure)
        for route in self._paths:
            if route.jump.source == position:
                marks += self._paint_jump(route)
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
        return self._middle + port.route.side.value * half_width, box.centre[1] + below_middle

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
        x = self._middle + drop.x * em
        end_y = box.bottom + row.drop_height * em if drop.tag else box.y + row.height * em
        strokes = self._shapes.arrow([(x, box.bottom), (x, end_y)])
        side = Side.LEFT if drop.x < 0 else Side.RIGHT
        label = self._paint_label(drop.arrow, x, box.bottom + _DROP_LABEL_BASELINE_EM * em, side)
        if label and not drop.tag:
            return self._way_out(drop.arrow, label, strokes)
        marks = grouped(Role.DECORATION, strokes) + grouped(Role.PARAGRAPH, label)
        if tag := drop.tag:
            area = Box(x - tag.width * em / 2, end_y, tag.width * em, tag.height * em)
            marks += grouped(Role.DECORATION, self._shapes.tag(area))
            marks += self._paint_caption(tag.caption, area, tag.width - 2 * TAG_PADDING_EM)
        return marks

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
