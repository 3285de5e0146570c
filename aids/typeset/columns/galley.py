"""A stack at one type size and column width: a long column of strips, as flat lists that are quick to search.

Costs of breaks run from 0, between sections, to 90, inside a table; a column that ends visibly short costs more.
"""

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate, pairwise
from operator import add, sub
from typing import NamedTuple

from aids.typeset.blocks.headings import Heading
from aids.typeset.blocks.items import NEVER, Illustration, Item, Paragraph, Room
from aids.typeset.blocks.tables import ROW_BREAK, TableItem
from aids.typeset.columns.spanning import wide_items
from aids.typeset.columns.stack import Group, Stacked

BOX_PADDING = 0.2
_SIDE_FACTOR, _TEAR, _LAST_RESORT = 7.0, 700.0, 3000.0
_SCRAP, _SCRAP_LINES = 30.0, 7
"""The cost of leaving only a scrap of a section on one side of a break."""
_HEADROOM = 5.5
"""In ems: a heading and a short introduction."""
_DEEPEST_INDENT = 0.3
"""As a share of the column."""


class Columns(NamedTuple):
    across: int
    width: float
    gap: float
    full_width: float
    height: float
    longest_line: float


class Laid(NamedTuple):
    """An item at this size."""

    stacked: Stacked
    group: Group
    first: int
    """Its first strip."""
    indent: float
    room: Room
    top_padding: float
    bottom_padding: float


class Repeat(NamedTuple):
    item: Item
    room: Room
    indent: float
    height: float
    gap: float
    """Below it."""


class TooWideError(Exception):
    def __init__(self, group: Group, needed: float, available: float) -> None:
        self.group, self.needed, self.available = group, needed, available


class Galley:
    """`relaxed` allows, at a high cost, the breaks that good setting forbids."""

    def __init__(self, groups: list[Group], size: float, columns: Columns, relaxed: bool = False) -> None:
        self.size, self.columns = size, columns
        self.heights: list[float] = []
        self.gaps: list[float] = []
        self.gives: list[float] = []
        self.swells: list[float] = []
        self.column_costs: list[float] = []
        self.side_costs: list[float] = []
        self.owners: list[Laid] = []
        self.runs: list[tuple[int, bool]] = []
        """Where each run of wide or narrow strips ends, and whether it is wide."""
        self._reminders: dict[tuple[Heading, bool], Repeat] = {}
        self._origins: dict[int, float] = {}
        wide = wide_items(groups, columns.width / size) if columns.across > 1 else set()
        keep = False
        for at, group in enumerate(groups):
            following = groups[at + 1] if at + 1 < len(groups) else None
            lines = self._add(group, following, wide, keep, relaxed)
            # A heading or a short introduction stays with the first rule under it.
            keep = following is not None and following.depth > group.depth and lines <= 2
        self.count = len(self.heights)
        self.column_costs.append(0)
        self.side_costs.append(0)
        self.bottoms: list[float] = list(accumulate(map(add, self.gaps, self.heights)))
        self.tops: list[float] = list(map(sub, self.bottoms, self.heights))
        self._stretches: list[float] = list(accumulate(map(add, self.gives, self.swells), initial=0.0))
        self._charge_for_scraps()

    def _charge_for_scraps(self) -> None:
        scrap = _SCRAP_LINES * 1.22 * self.size
        starts = [strip for strip, cost in enumerate(self.column_costs) if not cost]
        for start, end in pairwise(starts):
            head = bisect_right(self.tops, self.tops[start] + scrap + 2 * self.size, start, end)
            tail = bisect_right(self.tops, self.bottoms[end - 1] - scrap, head, end)
            for strip in (*range(start + 1, head), *range(tail, end)):
                self.column_costs[strip] += _SCRAP
                self.side_costs[strip] += _SIDE_FACTOR * _SCRAP

    def _add(self, group: Group, following: Group | None, wide: set[int], keep: bool, relaxed: bool) -> int:
        size, columns, heights, costs = self.size, self.columns, self.heights, self.column_costs
        start, members = len(heights), group.members
        for at, stacked in enumerate(members):
            item, gap, give, joint, indent, marker, box = stacked
            is_wide = id(item) in wide
            width = columns.full_width if is_wide else columns.width
            indent = min(indent * size, max(_DEEPEST_INDENT * width, marker.gutter * size if marker else 0, 1.8 * size))
            if isinstance(item, TableItem):
                if item.natural_width * size > width - indent and not marker and not box:
                    indent = 0
                if item.least_width * size > width - indent + 1e-6:
                    raise TooWideError(group, item.least_width * size, width - indent)
            elif width > columns.longest_line and isinstance(item, Paragraph) and not item.prose.centered:
                # Bands, tables and a single line may take the whole width; longer prose would be hard to read.
                is_one_line = is_wide and item.setting.width * size <= width - indent
                width = width if is_one_line else columns.longest_line
            if width - indent < 3 * size:
                raise TooWideError(group, indent + 3 * size, width)
            room = Room(size, width - indent, columns.height)
            own = item.heights(room)
            costs += NEVER if keep and not at else joint, *item.joints(own, room)
            above = below = 0.0
            if box:
                before = self.owners[-1].stacked.box if self.owners else None
                after = members[at + 1].box if at + 1 < len(members) else following and following.members[0].box
                above, below = BOX_PADDING * size * (before is not box), BOX_PADDING * size * (after is not box)
                own[0] += above
                own[-1] += below
            rest = [0.0] * (len(own) - 1)
            self.owners += [Laid(stacked, group, len(heights), indent, room, above, below)] * len(own)
            heights += own
            self.gaps += gap * size, *rest
            self.gives += give * size, *rest
            self.swells += [item.swell * size] * len(own)
            if self.runs and self.runs[-1][1] == is_wide:
                self.runs.pop()
            self.runs.append((len(heights), is_wide))
        end = len(heights)
        body = start + isinstance(members[0].item, Heading)
        for alone, joint_at in ((body, body + 1), (end - 1, end - 1)) if end - body > 1 else ():
            if isinstance(self.owners[alone].stacked.item, Paragraph):  # no single line of a rule stands alone
                costs[joint_at] = NEVER
        self._add_side_costs(start, end, relaxed)
        return end - body

    def _add_side_costs(self, start: int, end: int, relaxed: bool) -> None:
        costs = self.column_costs
        # Only a rule that no side could hold may be torn over two.
        room = self.columns.height * (self.columns.across if not self.runs[-1][1] else 1)
        room = max(0.8 * room, self.columns.height - _HEADROOM * self.size)
        if end - start > 4 and sum(self.heights[start:end]) + sum(self.gaps[start:end]) > room:
            for strip in range(start + 3, end):  # rather after an introduction than through a table
                laid = self.owners[strip]
                if laid.first == strip and isinstance(laid.stacked.item, TableItem | Illustration):
                    costs[strip] = min(costs[strip], ROW_BREAK / 2)
            self.side_costs += _SIDE_FACTOR * costs[start], *(cost + _TEAR for cost in costs[start + 1 : end])
        else:
            self.side_costs += _SIDE_FACTOR * costs[start], *[NEVER] * (end - start - 1)
        for strip in range(start, end) if relaxed else ():
            if strip and not isinstance(self.owners[strip - 1].stacked.item, Heading):
                self.side_costs[strip] = min(self.side_costs[strip], costs[strip] + _LAST_RESORT, 2 * _LAST_RESORT)
                costs[strip] = min(costs[strip], _LAST_RESORT)

    def is_wide(self, strip: int) -> bool:
        return self.run_at(strip)[1]

    def run_at(self, strip: int) -> tuple[int, bool]:
        return self.runs[bisect_right(self.runs, (strip, True))]

    def repeats(self, strip: int) -> list[Repeat]:
        """What a column that starts at this strip says again first: its section's name, its table's header."""
        laid, found = self.owners[strip], []
        item, heading = laid.stacked.item, laid.group.heading
        if heading and heading is not item:
            found.append(self._reminder(heading, self.is_wide(strip)))
        if isinstance(item, TableItem) and item.has_header and strip > laid.first:
            found.append(Repeat(item, laid.room, laid.indent, self.heights[laid.first] - laid.top_padding, 0))
        return found

    def _reminder(self, heading: Heading, is_wide: bool) -> Repeat:
        if (heading, is_wide) not in self._reminders:
            room = Room(self.size, self.columns.full_width if is_wide else self.columns.width, self.columns.height)
            height = heading.reminder.heights(room)[0]
            self._reminders[heading, is_wide] = Repeat(heading.reminder, room, 0, height, 0.42 * self.size)
        return self._reminders[heading, is_wide]

    def origin(self, strip: int, fresh: bool = True) -> float:
        """Where, on the galley's scale, a column that starts at this strip has its top."""
        if not fresh:
            return self.tops[strip]
        if strip not in self._origins:
            self._origins[strip] = self.tops[strip] - sum(repeat.height + repeat.gap for repeat in self.repeats(strip))
        return self._origins[strip]

    def height(self, start: int, end: int, fresh: bool = True) -> float:
        return self.bottoms[end - 1] - self.origin(start, fresh) if end > start else 0

    def stretch(self, start: int, end: int) -> float:
        """How much taller a column of these strips may be made."""
        return self._stretches[end] - self._stretches[start] - self.gives[start] if end > start else 0
