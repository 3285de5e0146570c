"""`track`: spaces in rows that read from left to right. Each row is a slice."""

from __future__ import annotations

import math
import textwrap
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from aids.blocks.track.value import Space, Track
from aids.diagnostics import Fault
from aids.geometry import MM, Box, Size
from aids.model.color import WHITE, legible, luminance, mix
from aids.model.composed import Phrase, Prose, Words
from aids.model.face import Group, Line, Mark, Rect, Role, grouped
from aids.model.text import NO_TEXT, Span, Text
from aids.typeset.layouts import (
    DISPLAY_BREAK_COST,
    DISPLAY_SPACE_BELOW_EM,
    NEVER,
    ROW_BREAK_COST,
    Context,
    Gap,
    Layout,
    NoRoomError,
    PlacedSlice,
    Room,
    Slice,
    WidthRange,
)
from aids.typeset.paragraphs import paragraph_layouts
from aids.typeset.text.chunks import NO_BREAK_SPACE
from aids.typeset.text.lines import MeasuredText, line_width
from aids.typeset.text.typesetter import ALIGN_CENTRE, ALIGN_LEFT

# Of a space, where the file gives no `box`.
_LEAST_EDGE_EM = 2.4
_USUAL_WIDTH_EM = 5.5
_MOST_HEIGHT_EM = 4.0
_MOST_TYPE_GROWTH = 0.25
"""When it is asked to be twice as large."""
_NEARLY_FULL_SHARE = 0.7
"""A row of such spaces that would take more than this of its room takes just all of it."""
_MOST_GAP_SHARE = 0.2
"""Of a space's width. If gaps up to this wide bring a row out to both margins, it has them."""
_RADIUS_TO_GAP = 1.5
_RETURN_HEIGHT_EM = 1.1
_LONGEST_SINGLE_ROW_PT = 175 * MM
"""About the width of a sheet. A score track that is longer asks for room for ten spaces, not for all."""
_LONG_TRACK_SHARE = 0.45
"""Of a column's height. A shorter track is never divided."""
_TOLERANCE_PT = 1e-6
_HINT_GROWTH = 1.04
"""From one box to the next that is tried for a hint, so that very long words don't take long."""
_LONGEST_QUOTED = 60
_BETWEEN_ENTRIES = Words(f"{NO_BREAK_SPACE}· ")
_GAP_ABOVE_KEY = Gap(height_em=0.3, stretch_em=0, break_cost=NEVER)

_OUTLINE_PT = 0.6
_LIGHT_PAPER_LUMINANCE = 0.5
_WHITE_SHARE = 0.7
"""In a space on light paper, so that it stands out as a place for a marker."""
_INK_SAVER_OUTLINE_PT = 0.35
_INK_SAVER_INSET_PT = 1.1
_INK_SAVER_RIM_PT = 1.1
_INK_SAVER_RIM_CONTRAST = 2.2
_ARROWHEAD_SHARE = 0.4
"""Of the distance between two rows: its length, and its width."""
_TURN_SHARE = 0.35
"""Of that distance: where the arrow runs back."""

_TEN = 10
_FIVE = 5
_FEWEST_IN_TENS = 30
"""A shorter count has even rows, so that 0 to 20 doesn't end with one space alone."""

_SIZE_STEP_PT = 0.25
# As shares of the size of the lettering, which is the type size unless the box is too small for that.
_NUMBER_SHARE = 1.25
_LABEL_SHARE = 0.85
_PADDING_SHARE = 0.3
_LEAST_PADDING_PT = 1.8
_ICON_HEIGHT_EM = 1.4
_MOST_ICON_GROWTH = 2.4
_MOST_NUMBER_GROWTH = 1.4
_NUMBER_EDGE_SHARE = 0.3
"""In a large box, a number grows towards this share of its edge."""
_LABEL_ASPECT = 2.5
"""Left to itself, a long label wraps to a block that is about this many times as wide as it is high."""


class _Grid(NamedTuple):
    """The spaces in one room. Lengths are in points."""

    across: int
    width: float
    height: float
    gap: float
    letter_sizes: LetterSizes


def track_layouts(track: Track, context: Context) -> list[Layout]:
    """Labels that its `box` can't hold go in a key under it. Raises NoRoomError if words still don't fit."""
    lettering = Lettering(track, context)
    key: list[Layout] = []
    if (box := track.box) and lettering.misfit(box) is not None:
        if _can_have_key(track):
            key = [_key(track, context)]
            track = replace(track, spaces=tuple(space._replace(label=NO_TEXT) for space in track.spaces))
            lettering = Lettering(track, context)
        _check_box(track, box, lettering)
    return [_TrackLayout(track, lettering, context), *key]


def _can_have_key(track: Track) -> bool:
    """Whether each space with a label has a name that means it alone."""
    uses = Counter(space.name.plain for space in track.spaces)
    return all(space.name and uses[space.name.plain] == 1 for space in track.spaces if space.label)


def _key(track: Track, context: Context) -> Layout:
    """One paragraph, such as "1 Start · 5–6 Mud"."""
    phrases: list[Phrase] = []
    for label, alike in groupby(track.spaces, lambda space: space.label.spans):
        if label:
            first, *others = alike
            names = (*first.name.spans, Span("–"), *others[-1].name.spans) if others else first.name.spans
            phrases += [_BETWEEN_ENTRIES] if phrases else []
            phrases += [Words.of(span)._replace(bold=True, color=context.color) for span in names]
            phrases += [Words(NO_BREAK_SPACE), *map(Words.of, label)]
    (key,) = paragraph_layouts([Prose(tuple(phrases))], context._replace(title_level=0))
    key.gap_above, key.space_below_em, key.is_attached = _GAP_ABOVE_KEY, DISPLAY_SPACE_BELOW_EM, True
    return key


def _check_box(track: Track, box: float, lettering: Lettering) -> None:
    words = lettering.misfit(box)
    if words is None:
        return
    enough_mm = math.floor(box / MM) + 1
    while lettering.misfit(enough_mm * MM) is not None:
        enough_mm = max(enough_mm + 1, math.floor(enough_mm * _HINT_GROWTH))
    quoted = textwrap.shorten(words.plain, _LONGEST_QUOTED, placeholder="…")
    message = f'"{quoted}" doesn\'t fit in a box of {round(box / MM, 2):g} mm, even at {lettering.least_size:g} pt'
    hint = f'Shorten it, give "box: {enough_mm}mm" or more, or leave "box" out.'
    raise NoRoomError(Fault(message, words.place or track.place, hint))


class _TrackLayout(Layout):
    gap_above = Gap(height_em=0.45, break_cost=NEVER)
    space_below_em = DISPLAY_SPACE_BELOW_EM
    break_cost_in_long_rule = DISPLAY_BREAK_COST
    may_give_up_indent = True

    def __init__(self, track: Track, lettering: Lettering, context: Context) -> None:
        self._track, self._lettering, self._context = track, lettering, context
        self._count = len(track.spaces)
        self.widths = self.widths_at(context.typesetter.theme.type["min"])
        self.is_compact = self._count <= 2 * _TEN
        self.grows = not track.box

    def _least_width(self, size: float) -> float:
        """Of a space."""
        return self._track.box or max(_LEAST_EDGE_EM * size, self._lettering.wanted_width(size))

    def widths_at(self, size: float) -> WidthRange:
        width = self._least_width(size)
        in_a_row = self._count
        if _runs_in_tens(self._count, self._track.is_counted) and self._count * width > _LONGEST_SINGLE_ROW_PT:
            in_a_row = _TEN
        return WidthRange(width / size, in_a_row * width / size, in_a_row * width / size)

    def _grid(self, room: Room) -> _Grid:
        most_across = max(1, math.floor((room.width + _TOLERANCE_PT) / self._least_width(room.size)))
        across = spaces_across(self._count, most_across, self._track.is_counted)
        if box := self._track.box:
            gap = (room.width - across * box) / max(across - 1, 1)
            if not 0 < gap <= _MOST_GAP_SHARE * box:
                gap = 0
            return _Grid(across, box, box, gap, self._lettering.sizes_in_box(box, room.size))
        width = max(_USUAL_WIDTH_EM * room.size * room.growth, self._least_width(room.size))
        if across * width > _NEARLY_FULL_SHARE * room.width:
            width = room.width / across
        size = room.size * (1 + _MOST_TYPE_GROWTH * (room.growth - 1))
        if self._least_width(size) > width:
            size = room.size
        height = max(self._lettering.height(width, size), min(width, _MOST_HEIGHT_EM * room.size * room.growth))
        return _Grid(across, width, height, 0, self._lettering.sizes(size))

    def slices(self, room: Room) -> list[Slice]:
        grid = self._grid(room)
        row_count = math.ceil(self._count / grid.across)
        # Numbers show by themselves which way they run; names need an arrow from each row to the next.
        arrow, gap = (0, grid.gap) if self._track.is_counted else (_RETURN_HEIGHT_EM * room.size, 0)
        heights = [grid.height + arrow] * (row_count - 1) + [grid.height]
        cost = ROW_BREAK_COST if sum(heights) > _LONG_TRACK_SHARE * room.height else NEVER
        return [Slice(height, break_cost=cost, space_above=gap) for height in heights]

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        grid = self._grid(room)
        radius = min(self._context.typesetter.theme.spacing["corners"] * room.size, _RADIUS_TO_GAP * grid.gap)
        if grid.across < self._count:  # rows that can't reach both margins stand between them
            x += max(0, room.width + grid.gap - grid.across * (grid.width + grid.gap)) / 2
        lefts = [x + column * (grid.width + grid.gap) for column in range(grid.across)]
        outlines: list[Mark] = []
        spaces: list[Mark] = []
        for place in placed:
            positions = range(self._count)[place.position * grid.across :][: grid.across]
            boxes = [Box(left, place.y, grid.width, grid.height) for left in lefts]
            for position, box in zip(positions, boxes, strict=False):
                space = _paint_space(box, radius, self._track.spaces[position].color, self._context)
                outlines += space.marks
                words = self._lettering.paint(position, box, grid.letter_sizes, space.ground)
                spaces.append(Group(Role.ITEM, tuple(words)))
            if not self._track.is_counted and positions.stop < self._count:
                outlines += _paint_return(boxes[-1], boxes[0], _RETURN_HEIGHT_EM * room.size, self._context)
        return grouped(Role.LIST, grouped(Role.DECORATION, outlines) + spaces, continues=placed[0].position > 0)


# What is drawn of a track, apart from its words.


class _PaintedSpace(NamedTuple):
    marks: list[Mark]
    ground: str
    """What its words stand on."""


def _paint_space(box: Box, radius: float, color: str | None, context: Context) -> _PaintedSpace:
    """The middle of its outline is the true edge. To save ink, a colour is only a rim inside that."""
    typesetter = context.typesetter
    outline = Rect(*box, None, radius, legible(context.color, context.ground), _OUTLINE_PT)
    if typesetter.saves_ink:
        marks: list[Mark] = [outline._replace(stroke=typesetter.ink, stroke_width=_INK_SAVER_OUTLINE_PT)]
        if color:
            rim = legible(color, WHITE, _INK_SAVER_RIM_CONTRAST)
            inner_radius = max(0, radius - _INK_SAVER_INSET_PT)
            marks.append(Rect(*box.grown(-_INK_SAVER_INSET_PT), None, inner_radius, rim, _INK_SAVER_RIM_PT))
        return _PaintedSpace(marks, context.ground)
    blank = typesetter.colors["panel"]
    if luminance(typesetter.paper) > _LIGHT_PAPER_LUMINANCE:
        blank = mix(typesetter.paper, WHITE, _WHITE_SHARE)
    return _PaintedSpace([outline._replace(fill=color or blank)], color or blank)


def _paint_return(last: Box, first: Box, drop: float, context: Context) -> list[Mark]:
    """An arrow from under the last space of a row to the place of the next row's first, which is `drop` lower."""
    color = legible(context.color, context.ground)
    head, turn, back = _ARROWHEAD_SHARE * drop, _TURN_SHARE * drop, first.x - last.x
    x, y = last.x + last.width / 2, last.y + last.height
    shaft = Line(x, y, ((0, turn), (back, turn), (back, drop - head)), color, _OUTLINE_PT)
    return [shaft, Line(x + back, y + drop, ((-head / 2, -head), (head / 2, -head)), None, fill=color)]


# How many spaces stand in each row of a track.


def _runs_in_tens(count: int, is_counted: bool) -> bool:
    """Whether it is a score track, on which a number is found by its row and its last digit."""
    return is_counted and count > _TEN and (count % _TEN == 0 or count >= _FEWEST_IN_TENS)


def spaces_across(count: int, most_across: int, is_counted: bool) -> int:
    """Every row but the last has this many."""
    if count <= most_across:
        return count
    if _runs_in_tens(count, is_counted) and most_across >= _FIVE:
        for across in range(most_across // _TEN * _TEN, 0, -_TEN):
            empty_places = -count % across
            if empty_places < _TEN or count % across == 1:
                return across
        return _FIVE
    row_count = math.ceil(count / most_across)
    return math.ceil(count / row_count)


# The name and the label in a track's spaces: how large they can be, and where they stand.


class LetterSizes(NamedTuple):
    """In points."""

    name: float
    label: float
    padding: float


class _Lettered(NamedTuple):
    space: Space
    name: MeasuredText
    label: MeasuredText | None
    is_icon: bool
    """Whether its name is icons alone, which print large."""


class Lettering:
    """All the spaces of a track have one size of name, and one of label."""

    def __init__(self, track: Track, context: Context) -> None:
        self._context, self._is_counted = context, track.is_counted
        self._spaces = [self._measured(space) for space in track.spaces]
        self._has_labels = any(space.label for space in track.spaces)
        self.least_size = context.typesetter.least_size
        self._least_lettering = self.least_size / _NUMBER_SHARE
        """At this, names and labels both have the least size."""

    def _measured(self, space: Space) -> _Lettered:
        typesetter, spans = self._context.typesetter, space.name.spans
        name = typesetter.measure(map(Words.of, spans), bold=True, title=self._is_counted)
        label = typesetter.measure_text(space.label) if space.label else None
        return _Lettered(space, name, label, bool(spans) and all(span.icon or span.text.isspace() for span in spans))

    def sizes(self, size: float) -> LetterSizes:
        name = _NUMBER_SHARE * size if self._is_counted else size
        return LetterSizes(
            max(name, self.least_size),
            max(_LABEL_SHARE * size, self.least_size),
            max(_PADDING_SHARE * size, _LEAST_PADDING_PT),
        )

    def wanted_width(self, size: float) -> float:
        """Of a space in which no word is divided, and no label is a narrow strip."""
        sizes = self.sizes(size)
        widths = [_wanted_width_em(one.name) * sizes.name for one in self._spaces]
        widths += [_wanted_width_em(one.label) * sizes.label for one in self._spaces if one.label]
        return max(widths) + 2 * sizes.padding

    def height(self, width: float, size: float) -> float:
        """That the fullest space needs."""
        sizes = self.sizes(size)
        return max(self._needs(one, width, sizes).height for one in self._spaces)

    def misfit(self, edge: float) -> Text | None:
        """The first words that a square of that edge can't hold, however small they are set."""
        sizes = self.sizes(self._least_lettering)
        for one in self._spaces:
            if max(self._needs(one._replace(label=None), edge, sizes)) > edge:
                return one.space.name
            if max(self._needs(one, edge, sizes)) > edge:
                return one.space.label
        return None

    def sizes_in_box(self, edge: float, type_size: float) -> LetterSizes:
        """The largest that fit, for an edge that has no `misfit`."""
        size = type_size
        while size > self._least_lettering and not self._fits(edge, self.sizes(size)):
            size -= _SIZE_STEP_PT
        sizes = self.sizes(max(size, self._least_lettering))
        grown = sizes._replace(name=min(_NUMBER_EDGE_SHARE * edge, _MOST_NUMBER_GROWTH * sizes.name))
        if self._is_counted and grown.name > sizes.name and self._fits(edge, grown):
            return grown
        return sizes

    def _fits(self, edge: float, sizes: LetterSizes) -> bool:
        return all(max(self._needs(one, edge, sizes)) <= edge for one in self._spaces)

    def _needs(self, one: _Lettered, width: float, sizes: LetterSizes) -> Size:
        widest = max(one.name.widest * sizes.name, one.label.widest * sizes.label if one.label else 0)
        measure = max(width - 2 * sizes.padding, widest, sizes.label)
        height = self._text_height(one.name, measure, sizes.name) + self._text_height(one.label, measure, sizes.label)
        return Size(widest + 2 * sizes.padding, height + sizes.padding)

    def _text_height(self, text: MeasuredText | None, measure: float, size: float) -> float:
        if text is None or not text.chunks:
            return 0
        return text.count(measure / size) * self._context.typesetter.leading * size

    def paint(self, position: int, box: Box, sizes: LetterSizes, ground: str) -> list[Mark]:
        """The label is at the foot. Numbers with labels stand in the corner; other names are centred above theirs."""
        one = self._spaces[position]
        # The leading gives the rest of the padding above and below.
        inside = Box(
            box.x + sizes.padding, box.y + sizes.padding / 2, box.width - 2 * sizes.padding, box.height - sizes.padding
        )
        above_label = inside.height - self._text_height(one.label, inside.width, sizes.label)
        name_size = sizes.name
        if one.is_icon:
            largest = min(above_label / _ICON_HEIGHT_EM, inside.width / one.name.width, _MOST_ICON_GROWTH * sizes.name)
            name_size = max(sizes.name, largest)
        align, drop = ALIGN_LEFT, 0.0
        if not (self._is_counted and self._has_labels):
            # Names stay level from space to space, as far as the labels allow.
            name_height = self._text_height(one.name, inside.width, name_size)
            label_line = self._context.typesetter.leading * sizes.label if self._has_labels else 0
            centred = (inside.height - label_line - name_height) / 2
            align, drop = ALIGN_CENTRE, max(0, min(centred, above_label - name_height))
        name = self._paint_text(one.name, inside._replace(y=inside.y + drop), name_size, align, ground)
        if not one.label:
            return grouped(Role.PARAGRAPH, name)
        label = self._paint_text(one.label, inside._replace(y=inside.y + above_label), sizes.label, align, ground)
        return grouped(Role.LABEL, name) + grouped(Role.PARAGRAPH, label)

    def _paint_text(self, text: MeasuredText, area: Box, size: float, align: float, ground: str) -> list[Mark]:
        typesetter = self._context.typesetter
        marks: list[Mark] = []
        for number, line in enumerate(text.lines(area.width / size, balanced=True) if text.chunks else ()):
            left = area.x + align * (area.width - line_width(line) * size)
            baseline = area.y + typesetter.baseline(size) + number * typesetter.leading * size
            marks += typesetter.paint_line(line, left, baseline, size, typesetter.ink, ground, self._context.color)
        return marks


def _wanted_width_em(text: MeasuredText) -> float:
    return max(text.widest, min(text.width, math.sqrt(_LABEL_ASPECT * text.width)))
