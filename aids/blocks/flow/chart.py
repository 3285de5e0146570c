"""The measures of a chart in one room. All lengths are in ems.

The boxes are of one width, in one column, which the branches of a fork share. An arrow leaves a box by a side, for a
lane or a question's end; or it drops from its foot, to a box or a tag.
Labels lie between the boxes and the lanes, where no arrow passes.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from aids.blocks.flow.routes import Fork, Port, Route, Side, ports_of, reach
from aids.blocks.flow.value import Arrow, Flow
from aids.blocks.flow.wording import ROUNDEST_EM, Caption, Wording
from aids.typeset.layouts import Room

POINT_EM = 0.95
"""How far the points of a question stand out."""
LABEL_SPACE_EM = 0.35
"""Between a label and the box or arrow that it stands by."""
_LABEL_TO_LANE_EM = 0.5
"""Enough for a bridge over the lane."""
TAG_PADDING_EM = 0.55
_STEP_PADDING_EM = 0.6
_QUESTION_PADDING_EM = POINT_EM + 0.15
_END_PADDING_EM = 0.32
"""Above a box's first line and below its last."""
_TAG_END_PADDING_EM = 0.1
_LOWEST_QUESTION_EM = 2.3
_NARROWEST_BOX_EM, _USUAL_BOX_EM, _WIDEST_BOX_EM = 7.5, 13, 22
_LONGEST_WHOLE_WORD_EM, _LONGEST_WHOLE_TAG_WORD_EM = 9, 4.5
_SLACK_EM = 0.3
"""So that the longest line doesn't quite fill its box."""
_DROP_EM, _LABELLED_DROP_EM = 1.15, 1.75
_BETWEEN_BRANCHES_EM = 0.9
"""Above a box that no arrow drops to."""
_TAG_CLEARANCE_EM = 0.75
_FIRST_LANE_EM, _LANE_PITCH_EM = 1.4, 0.8
_PORT_PITCH_EM, _LABELLED_PORT_PITCH_EM = 0.8, 1.5
_RIM_EM = 0.1
"""Round the whole, for the thickness of its lines."""
_BESIDE_BRANCH_EM = 0.9
_NARROWEST_BRANCH_EM = 6.5
_MOST_LINES_IN_BRANCH = 4
"""A step with a longer paragraph is too much for half the width."""
_MOST_LINES_BESIDE_END = 2
_ABOVE_JOIN_EM = 0.8
_MOST_TYPE_GROWTH = 0.15
"""When it is asked to be twice as large. The rest goes to arrows and padding."""


class Tag(NamedTuple):
    caption: Caption
    width: float
    height: float


class Drop(NamedTuple):
    arrow: Arrow
    x: float
    """From the middle of its box."""
    tag: Tag | None
    joins: bool = False
    """Whether it leaves a branch, and turns to the middle of the chart."""


class EndBeside(NamedTuple):
    """An answer that only ends the flow, with its tag to the right of its question."""

    arrow: Arrow
    length: float
    tag: Tag


class _StepRow(NamedTuple):
    """A step's box, and what hangs under it."""

    x: float
    """Of its middle, from that of the chart."""
    top: float
    """From that of the chart."""
    width: float
    measure: float
    box_height: float
    ports: Mapping[Port, float]
    """How far each is below the middle of the box."""
    drops: Sequence[Drop]
    drop_height: float
    """Down to a tag, or from the turn of an arrow that joins. Labels lie within it."""
    height: float
    end: EndBeside | None

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def leads_down(self) -> bool:
        return any(not drop.tag for drop in self.drops)


class Chart:
    def __init__(
        self, flow: Flow, wording: Wording, routes: Sequence[Route], forks: Sequence[Fork], room: Room
    ) -> None:
        """A jump that neither a route nor a fork draws gets a tag."""
        self.flow, self.wording, self.routes, self.forks = flow, wording, routes, forks
        self._first_lanes = {side: self._first_lane(side) for side in Side}
        drawn = {route.jump for route in routes}
        positions = range(len(flow.steps))
        self._dropping = [[one for one in flow.arrows_from(at) if one not in drawn] for at in positions]
        self._fork_of = {at: fork for fork in forks for at in fork.steps}

        self.margins = self._margin(Side.LEFT) + self._margin(Side.RIGHT)
        self.least_box_width = max(_NARROWEST_BOX_EM, *map(self._least_box_width, positions))
        natural = max(map(self._natural_box_width, positions))
        self.natural_box_width = max(min(natural, _WIDEST_BOX_EM), _USUAL_BOX_EM, self.least_box_width)
        most_size = room.size * (1 + _MOST_TYPE_GROWTH * (room.growth - 1))
        self.size = max(room.size, min(most_size, room.width / (self.natural_box_width + self.margins)))
        """Of its type: the em of all its lengths. It grows only as far as no more words wrap."""
        self._growth = room.growth
        width = room.width / self.size - self.margins
        self.box_width = max(min(self.natural_box_width, width), _NARROWEST_BOX_EM)
        self.middle = width / 2 + self._margin(Side.LEFT)
        """Of the boxes, from the room's left edge."""
        self._right_of_middle = room.width / self.size - self.middle - _RIM_EM
        self.break_tag = self._tag(wording.at_break, self.box_width)
        """What an arrow leads to if a column ends under it."""
        self.rows = self._rows()

    def lane_x(self, route: Route) -> float:
        """From the middle of the boxes."""
        return route.side.value * (self.box_width / 2 + self._first_lanes[route.side] + route.lane * _LANE_PITCH_EM)

    def passing_above(self, position: int) -> list[Arrow]:
        """The jumps that a break above that step would cut."""
        return [route.jump for route in self.routes if reach(route.jump).passes_above(position)]

    def outside_branches(self, steps: range) -> list[int]:
        return [position for position in steps if position not in self._fork_of]

    def runs(self) -> list[range]:
        """The positions of the steps, parted wherever no fork or drawn jump would be cut."""
        starts = [at for at in self.outside_branches(range(len(self.rows))) if not self.passing_above(at)]
        return [range(start, end) for start, end in pairwise([*starts, len(self.rows)])]

    def leads_on(self, run: range) -> bool:
        """Whether an arrow drops from it to the next step."""
        fork = self._fork_of.get(run[-1])
        return self.rows[run[-1]].leads_down or bool(fork and self.rows[fork.left[-1]].leads_down)

    def height(self, run: range) -> float:
        """If a column ends under it."""
        height = max(self.rows[at].bottom for at in run) - self.rows[run.start].top
        return height + self.break_tag.height if self.leads_on(run) else height

    def least_fork_width(self, fork: Fork) -> float:
        widths = [_NARROWEST_BRANCH_EM, *map(self._least_box_width, fork.steps)]
        widths += [self.wording.steps[at].width / _MOST_LINES_IN_BRANCH + 2 * _STEP_PADDING_EM for at in fork.steps]
        return 2 * max(widths) + _BESIDE_BRANCH_EM

    def _first_lane(self, side: Side) -> float:
        labels = (self.wording.label_width(route.jump) for route in self.routes if route.side is side)
        return max(_FIRST_LANE_EM, max(labels, default=0) + LABEL_SPACE_EM + _LABEL_TO_LANE_EM)

    def _margin(self, side: Side) -> float:
        lanes = [route.lane for route in self.routes if route.side is side]
        return self._first_lanes[side] + max(lanes) * _LANE_PITCH_EM + _RIM_EM if lanes else _RIM_EM

    def _padding(self, position: int) -> float:
        return _QUESTION_PADDING_EM if self.flow.steps[position].is_question else _STEP_PADDING_EM

    def _has_tag(self, arrow: Arrow) -> bool:
        """For one that drops."""
        return not arrow.goes_on and not any(fork.draws(arrow) for fork in self.forks)

    def _least_box_width(self, position: int) -> float:
        """For its longest word, and for the labels and tags under it, which share its width."""
        dropping = self._dropping[position]
        words = self.wording.steps[position]
        word = max(min(words.longest_word, _LONGEST_WHOLE_WORD_EM), words.longest_formula)
        widths = [word + 2 * self._padding(position)]
        for arrow in dropping:
            widths.append(len(dropping) * 2 * (self.wording.label_width(arrow) + LABEL_SPACE_EM))
            if self._has_tag(arrow):
                word = min(self.wording.tag(arrow).longest_word, _LONGEST_WHOLE_TAG_WORD_EM)
                widths.append(len(dropping) * (word + 2 * TAG_PADDING_EM + _TAG_CLEARANCE_EM))
        return max(widths)

    def _natural_box_width(self, position: int) -> float:
        """For none of its words to wrap, nor those of its tags."""
        dropping = self._dropping[position]
        own = self.wording.steps[position].width + 2 * self._padding(position) + _SLACK_EM
        tag = max((self.wording.tag(arrow).width for arrow in dropping if self._has_tag(arrow)), default=0)
        width = max(own, len(dropping) * (tag + 2 * TAG_PADDING_EM + _TAG_CLEARANCE_EM + _SLACK_EM))
        if fork := self._fork_of.get(position):
            return max(2 * width + _BESIDE_BRANCH_EM, self.least_fork_width(fork))
        return width

    def _rows(self) -> list[_StepRow]:
        rows: list[_StepRow] = []
        top = 0.0
        while (position := len(rows)) < len(self.flow.steps):
            fork = self._fork_of.get(position)
            added = self._branch_rows(fork, top) if fork else [self._row(position, 0, top)]
            rows += added
            ends = [rows[fork.left[-1]], rows[-1]] if fork else added
            top = max(row.bottom for row in added)
            if not any(row.leads_down for row in ends):
                top += _BETWEEN_BRANCHES_EM * self._growth
        return rows

    def _branch_rows(self, fork: Fork, top: float) -> list[_StepRow]:
        """Boxes that stand side by side are of one height, and the branches join below all else."""
        branches = {Side.LEFT: fork.left, Side.RIGHT: fork.right}
        rows: dict[int, _StepRow] = {}
        for level in range(max(len(fork.left), len(fork.right))):
            abreast = {steps[level]: self._branch_x(side) for side, steps in branches.items() if level < len(steps)}
            box_height = max(self._row(at, x, top).box_height for at, x in abreast.items())
            rows |= {at: self._row(at, x, top, box_height) for at, x in abreast.items()}
            top += box_height + _DROP_EM * self._growth
        under_boxes = max(row.top + row.box_height + _ABOVE_JOIN_EM + row.drop_height for row in rows.values())
        bottom = max(under_boxes, *(row.bottom + _TAG_CLEARANCE_EM * self._growth for row in rows.values()))
        for last in (fork.left[-1], fork.right[-1]):
            if (row := rows[last]).leads_down:
                rows[last] = row._replace(height=bottom - row.top)
        return [rows[at] for at in fork.steps]

    def _branch_x(self, side: Side) -> float:
        return side.value * (self.box_width + _BESIDE_BRANCH_EM) / 4

    def _row(self, position: int, x: float, top: float, least_box_height: float = 0) -> _StepRow:
        width, dropping = self.box_width - 2 * abs(x), self._dropping[position]
        if end := self._end_beside(position):
            width = min(width, self._width_beside(end))
        measure = width - 2 * self._padding(position)
        ports = {**self._ports(position, Side.LEFT), **self._ports(position, Side.RIGHT)}
        box_height = max(
            self.wording.steps[position].height(measure, self.size) + 2 * _END_PADDING_EM * self._growth,
            2 * (max(map(abs, ports.values()), default=0) + ROUNDEST_EM),
            _LOWEST_QUESTION_EM if self.flow.steps[position].is_question else least_box_height,
        )
        drops = [drop for drop in self._drops(position, width) if not (end and drop.arrow == end.arrow)]
        drop_height = _LABELLED_DROP_EM if any(arrow.answers for arrow in dropping) else _DROP_EM
        drop_height += _DROP_EM * (self._growth - 1)
        height = box_height + drop_height if drops else box_height
        tag_height = max((drop.tag.height for drop in drops if drop.tag), default=0)
        height += tag_height
        if tag_height and any(arrow.goes_on for arrow in dropping):
            height += _TAG_CLEARANCE_EM
        return _StepRow(x, top, width, measure, box_height, ports, drops, drop_height, height, end)

    def _end_beside(self, position: int) -> EndBeside | None:
        """Where no lane is in the way, and the question has room enough."""
        arrows = self._dropping[position]
        ends = [arrow for arrow in arrows if arrow.target is None and arrow.answers]
        if len(ends) != 1 or any(position in (fork.question, *fork.steps) for fork in self.forks):
            return None
        if not any(arrow.goes_on for arrow in arrows):
            return None
        for route in self.routes:
            jump = reach(route.jump)
            if route.side is Side.RIGHT and (jump.passes_above(position) or jump.passes_above(position + 1)):
                return None
        (arrow,) = ends
        length = self.wording.label_width(arrow) + 2 * LABEL_SPACE_EM + _LABEL_TO_LANE_EM
        end = EndBeside(arrow, length, self._tag(self.wording.tag(arrow), self.box_width))
        words = self.wording.steps[position]
        least = max(words.longest_word, words.width / _MOST_LINES_BESIDE_END + _SLACK_EM) + 2 * _QUESTION_PADDING_EM
        return end if self._width_beside(end) >= max(least, _NARROWEST_BOX_EM) else None

    def _width_beside(self, end: EndBeside) -> float:
        """The most that its question may have."""
        return 2 * (self._right_of_middle - end.length - end.tag.width)

    def _ports(self, position: int, side: Side) -> dict[Port, float]:
        """They are spread about the middle of the edge; but an answer leaves by the point, with its label above."""
        ports = ports_of(position, side, self.routes)
        depths: dict[Port, float] = {}
        depth = 0.0
        for port in ports:
            if depths:
                depth += _LABELLED_PORT_PITCH_EM if _is_answer(port) else _PORT_PITCH_EM
            depths[port] = depth
        middle = next((depths[port] for port in ports if _is_answer(port)), depth / 2)
        return {port: depths[port] - middle for port in ports}

    def _drops(self, position: int, width: float) -> list[Drop]:
        """The way on keeps to the middle. Tags that have a neighbour take a half of the width, the left one first."""
        arrows = self._dropping[position]
        if any(fork.question == position for fork in self.forks):
            return [Drop(one, self._branch_x(Side.LEFT if one.goes_on else Side.RIGHT), None) for one in arrows]
        if len(arrows) == 1:
            room, places = width, [0.0]
        else:
            room, places = width / 2 - _TAG_CLEARANCE_EM, [-width / 4, width / 4]
        tagged = zip(filter(self._has_tag, arrows), places, strict=False)
        drops = [Drop(arrow, x, self._tag(self.wording.tag(arrow), room)) for arrow, x in tagged]
        fork = self._fork_of.get(position)
        return drops + [Drop(one, 0, None, bool(fork and fork.draws(one))) for one in arrows if not self._has_tag(one)]

    def _tag(self, caption: Caption, room: float) -> Tag:
        width = min(caption.width + 2 * TAG_PADDING_EM + _SLACK_EM, room)
        return Tag(caption, width, caption.height(width - 2 * TAG_PADDING_EM, self.size) + 2 * _TAG_END_PADDING_EM)


def _is_answer(port: Port) -> bool:
    return port.is_exit and bool(port.route.jump.answers)
