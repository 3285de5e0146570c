"""A card's foot, from the edge up: its small print and tags, between any corners; then its other stats.

Their type has one size whatever the size of the text, so that they are alike on every card. A deck *is crowded* if the
small print of any card needs a row of its own, and then it has one on all of them.
"""

from __future__ import annotations

import math

from aids.geometry import SAFE, Box
from aids.model.blocks import Stat
from aids.model.color import WHITE, ink_on, legible
from aids.model.composed import Part, Words
from aids.model.face import STAMP_ROOM_EM, WIDEST_STAMP_EM, Group, Line, Mark, Role, StampSpot, as_small_print, grouped
from aids.typeset.cards.art import PLATE_PADDING_PT, plate
from aids.typeset.frame.grounds import Proportions
from aids.typeset.layouts import Context, Pile, PlacedSlice, Room
from aids.typeset.text.chunks import Chunk
from aids.typeset.text.lines import MeasuredText, line_width
from aids.typeset.text.typecase import TAG_SCALE
from aids.typeset.text.typesetter import ALIGN_CENTRE

_SMALL_PRINT_PT = 6
_TAG_SIZE_PER_EXTENT, _STAT_SIZE_PER_EXTENT = 0.047, 0.053
_LEAST_SIZE_PT, _MOST_SIZE_PT = 7.5, 14
_LEADING_EM = 1.25
_BELOW_BASELINE_EM = 0.32
_RULE_PT = 0.5
_GAP_BESIDE_PT = 6
_GAP_BEFORE_STAMP_EM = 0.6
_GAP_ABOVE_PT = 3
"""Above the small print and tags, and again above the stats."""
_SMALL_PLATE_PADDING_PT, _SMALL_PLATE_GAP_PT = 3, 1.5
_STATS_OVER_TEXT = 1.1
"""Their values are at least so many times as large."""

# A corner, in the size of the other stats.
_CORNER_VALUE_EM, _LEAST_CORNER_VALUE_EM = 2, 1.3
_MARKED_CORNER_VALUE_EM = 1.6
"""It leaves room for the underline."""
_CORNER_LABEL_EM = 0.8
_CORNER_PADDING_EM = 0.36
_LEAST_CORNER_WIDTH_EM = 3.5
_WIDEST_CORNER_SHARE = 0.36
"""Of the width."""
_OUTLINE_PT, _MARKED_RING_PT = 0.8, 1.2


class _Corner:
    """A value over its label, on a plate of the card's colour. All have one height."""

    def __init__(self, stat: Stat, size: float, widest: float, context: Context) -> None:
        self.stat, self._context, self._size = stat, context, size
        typesetter = context.typesetter
        self._label, self._value = typesetter.measure_text(stat.label), typesetter.measure_text(stat.value, bold=True)
        self._house_mark = next((span.style.mark for span in stat.value.spans if span.style.mark), None)
        self._label_size = typesetter.scaled(size, _CORNER_LABEL_EM)
        padding = 2 * _CORNER_PADDING_EM * size
        self.value_size = min(_CORNER_VALUE_EM * size, (widest - padding) / max(self._value.width, 1))
        label_width = self._label.width * self._label_size
        words_width = max(label_width, self._value.width * self.value_size)
        self.least_width = max(_LEAST_CORNER_WIDTH_EM * size, words_width + padding)
        self.height = _CORNER_VALUE_EM * size + self._label_size + padding
        is_brief = all(text.count(text.width + 1) <= 1 for text in (self._label, self._value))
        self.fits = is_brief and label_width + padding <= widest and self.value_size >= _LEAST_CORNER_VALUE_EM * size

    def paint(self, x: float, width: float, bottom: float) -> tuple[Mark, Mark]:
        """Its plate, and its words: to a reader a row, which its label heads."""
        typesetter, color = self._context.typesetter, self._context.color
        box = Box(x, bottom - self.height, width, self.height)
        ground, ink = color, ink_on(color, typesetter.colors["header-ink"], WHITE)
        shape = plate(box, color, typesetter)
        value_size = self.value_size
        if self._house_mark:  # as a changed cost has it: on the card's colour, the mark might not show
            ground, ink = typesetter.paper, legible(color, typesetter.paper)
            shape = shape._replace(fill=ground, stroke=legible(self._house_mark, ground), stroke_width=_MARKED_RING_PT)
            value_size = min(value_size, _MARKED_CORNER_VALUE_EM * self._size)
        elif typesetter.saves_ink:
            ground, ink = typesetter.paper, legible(color, typesetter.paper)
            shape = shape._replace(fill=None, stroke=ink, stroke_width=_OUTLINE_PT)

        def centred(role: Role, text: MeasuredText, baseline: float, size: float) -> Mark:
            (line,) = text.lines(text.width + 1)
            left = x + (width - line_width(line) * size) / 2
            return Group(role, tuple(typesetter.paint_line(line, left, baseline, size, ink, ground)))

        padding = _CORNER_PADDING_EM * self._size
        middle = box.y + padding + _CORNER_VALUE_EM * self._size / 2
        label = centred(Role.ROW_HEADING, self._label, bottom - 1.2 * padding, self._label_size)
        baseline = middle + typesetter.cap_height * value_size / 2
        return shape, Group(Role.ROW, (label, centred(Role.CELL, self._value, baseline, value_size)))


class Foot:
    most_text_size: float
    """Larger text would outweigh the stats."""

    def __init__(self, part: Part, face: Proportions, context: Context, is_on_art: bool, value_scale: float) -> None:
        """`value_scale` enlarges the values of the strip. If it `is_on_art`, all its words have plates."""
        places, typesetter = part.places, context.typesetter
        assert places
        self._context, self._face, self._is_on_art = context, face, is_on_art
        self._is_centred = is_on_art or bool(places.corners)
        self._stamp_room = STAMP_ROOM_EM * _SMALL_PRINT_PT if part.is_stamped else 0
        self._footer, self._tags = typesetter.measure(part.footer), typesetter.measure(places.tags)
        self._has_bare_words = any(isinstance(tag, Words) and (tag.icon or tag.text.strip()) for tag in places.tags)
        """Among its tags, which are their own plates."""
        letter_size = typesetter.scaled(_clamped(_TAG_SIZE_PER_EXTENT * face.extent), TAG_SCALE)
        self._tag_size = letter_size / typesetter.body.tag_scale
        """Of the line that the tags are in."""
        self._last_baseline = face.edge.bottom - SAFE - _BELOW_BASELINE_EM * self._tag_size

        size = max(_clamped(_STAT_SIZE_PER_EXTENT * face.extent), typesetter.least_size)
        self._corners: list[tuple[float, _Corner]] = []
        """Each with its x. A stat that is too long for its corner stays in the strip."""
        by_position = {
            position: corner
            for position, stat in enumerate(places.corner_stats, 1)
            if stat and (corner := _Corner(stat, size, _WIDEST_CORNER_SHARE * face.width, context)).fits
        }
        self._corner_width = max((corner.least_width for corner in by_position.values()), default=0)
        for position, corner in by_position.items():
            is_last = position == len(places.corners)
            self._corners.append((face.left + (face.width - self._corner_width if is_last else 0), corner))
        self._between = face.width - (2 * self._corner_width + _GAP_BESIDE_PT if self._corners else 0)
        """The width that the corners leave."""

        in_corners = [corner.stat for _, corner in self._corners]
        strips = context.layouts(block.at_foot(in_corners, value_scale) for block in places.stats)
        self._stats = Pile(strips) if strips else None
        self._padding = PLATE_PADDING_PT if is_on_art else 0
        self._stats_room = Room(size, face.width - 2 * self._padding, face.edge.height)
        self._stat_rows = self._stats.slices(self._stats_room) if self._stats else []
        values = [corner.value_size for _, corner in self._corners]
        if strips:
            values.append(value_scale * size)
        self.most_text_size = min(values, default=math.inf) / _STATS_OVER_TEXT

    @property
    def is_crowded(self) -> bool:
        """Whether its small print has no room beside the tags, or else between the corners."""
        small_print = self._footer.width * _SMALL_PRINT_PT + self._stamp_room
        if self._is_centred:
            return bool(self._corners) and small_print + 2 * _SMALL_PLATE_PADDING_PT > self._between
        needed = small_print + _GAP_BESIDE_PT + self._tags.width * self._tag_size
        return bool(self._tags.chunks) and needed > self._face.width

    def top(self, is_crowded: bool) -> float:
        """Where the text must end."""
        bottom = self._stats_bottom(is_crowded)
        return bottom - self._stats_height() - _GAP_ABOVE_PT if self._stats else bottom

    def _stats_height(self) -> float:
        return sum(row.space_above + row.height for row in self._stat_rows) + self._padding

    def _stats_bottom(self, is_crowded: bool) -> float:
        tags_bottom = self._tags_baseline(is_crowded) + _BELOW_BASELINE_EM * self._tag_size
        tags_top = tags_bottom - len(self._tag_lines()) * _LEADING_EM * self._tag_size
        return min(tags_top, self._footer_top(), self._corners_top(is_crowded)) - _GAP_ABOVE_PT

    def _corners_bottom(self, is_crowded: bool) -> float:
        return self._footer_top() - _GAP_ABOVE_PT if is_crowded else self._face.edge.bottom - SAFE

    def _corners_top(self, is_crowded: bool) -> float:
        if not self._corners:
            return math.inf
        return self._corners_bottom(is_crowded) - self._corners[0][1].height

    def _has_tags_between_corners(self) -> bool:
        return self._tags.widest * self._tag_size <= self._between

    def _tag_lines(self) -> list[list[Chunk]]:
        width = self._between if self._has_tags_between_corners() else self._face.width
        return self._tags.lines(width / self._tag_size)

    def _tags_baseline(self, is_crowded: bool) -> float:
        """Of their last line."""
        if not is_crowded and not self._is_centred:
            return self._last_baseline
        bottom = self._footer_top() - (_GAP_ABOVE_PT if self._is_centred else 0)
        if not self._has_tags_between_corners():
            bottom = min(bottom, self._corners_top(is_crowded) - _GAP_ABOVE_PT)
        return bottom - _BELOW_BASELINE_EM * self._tag_size

    def _footer_lines(self) -> list[list[Chunk]]:
        width = self._face.width - self._stamp_room - (2 * _SMALL_PLATE_PADDING_PT if self._is_on_art else 0)
        return self._footer.lines(width / _SMALL_PRINT_PT)

    def _footer_top(self) -> float:
        height = max(len(self._footer_lines()), bool(self._stamp_room)) * _LEADING_EM * _SMALL_PRINT_PT
        return self._face.edge.bottom - SAFE - height

    def _footer_span(self) -> tuple[float, float]:
        """Where it starts, and its width with the stamp."""
        *above, last = [line_width(line) * _SMALL_PRINT_PT for line in self._footer_lines()] or [0]
        width = max([*above, last + self._stamp_room])
        return self._face.left + ((self._face.width - width) / 2 if self._is_centred else 0), width

    def stamp_spot(self) -> StampSpot | None:
        """After the last words of the small print."""
        if not self._stamp_room:
            return None
        lines, (left, _) = self._footer_lines(), self._footer_span()
        taken = (line_width(lines[-1]) + _GAP_BEFORE_STAMP_EM) * _SMALL_PRINT_PT if lines else 0
        if self._is_centred:  # most stamps are narrower than their room
            middle = left + taken + WIDEST_STAMP_EM * _SMALL_PRINT_PT / 2
            return StampSpot(middle, self._last_baseline, _SMALL_PRINT_PT, self._context.ground, ALIGN_CENTRE)
        return StampSpot(left + taken, self._last_baseline, _SMALL_PRINT_PT, self._context.ground)

    def paint(self, is_crowded: bool) -> list[Mark]:
        corners = [corner.paint(x, self._corner_width, self._corners_bottom(is_crowded)) for x, corner in self._corners]
        return [
            *self._paint_stats(self.top(is_crowded) + _GAP_ABOVE_PT),
            *grouped(Role.DECORATION, (shape for shape, _ in corners)),
            *grouped(Role.TABLE, (words for _, words in corners)),
            *self._paint_tags(is_crowded),
            *self._paint_footer(),
        ]

    def _paint_stats(self, top: float) -> list[Mark]:
        if not self._stats:
            return []
        face, context = self._face, self._context
        left, y = face.left + self._padding, top + self._padding / 2
        under: list[Mark] = []
        if self._is_on_art:
            box = Box(face.left, top, face.width, self._stats_height())
            under.append(plate(box, context.ground, context.typesetter))
        under.append(Line(left, y, ((self._stats_room.width, 0),), context.color, _RULE_PT))
        placed = []
        for position, row in enumerate(self._stat_rows):
            placed.append(PlacedSlice(position, y + row.space_above, row.height))
            y += row.space_above + row.height
        words = self._stats.paint(placed, left, self._stats_room)
        return grouped(Role.DECORATION, under) + words

    def _paint_tags(self, is_crowded: bool) -> list[Mark]:
        face, size, lines = self._face, self._tag_size, self._tag_lines()
        typesetter, ground = self._context.typesetter, self._context.ground
        spare_share = 0.5 if self._is_centred else 0 if is_crowded else 1
        plates: list[Mark] = []
        words: list[Mark] = []
        for number, line in enumerate(lines, 1):
            width = line_width(line) * size
            left = face.left + spare_share * (face.width - width)
            baseline = self._tags_baseline(is_crowded) - (len(lines) - number) * _LEADING_EM * size
            if self._is_on_art and self._has_bare_words:
                top = baseline + (_BELOW_BASELINE_EM - _LEADING_EM) * size
                plates.append(plate(Box(left, top, width, _LEADING_EM * size).grown(1), ground, typesetter))
            words += typesetter.paint_line(line, left, baseline, size, typesetter.ink, ground)
        return grouped(Role.DECORATION, plates) + grouped(Role.PARAGRAPH, words)

    def _paint_footer(self) -> list[Mark]:
        typesetter, ground = self._context.typesetter, self._context.ground
        lines, (left, width) = self._footer_lines(), self._footer_span()
        plates: list[Mark] = []
        if self._is_on_art and width:
            top = self._footer_top() - _SMALL_PLATE_GAP_PT
            height = self._face.edge.bottom - SAFE - top
            box = Box(left - _SMALL_PLATE_PADDING_PT, top, width + 2 * _SMALL_PLATE_PADDING_PT, height)
            plates.append(plate(box, ground, typesetter))
        words: list[Mark] = []
        for number, line in enumerate(lines, 1):
            baseline = self._last_baseline - (len(lines) - number) * _LEADING_EM * _SMALL_PRINT_PT
            words += typesetter.paint_line(line, left, baseline, _SMALL_PRINT_PT, typesetter.colors["muted"], ground)
        return grouped(Role.DECORATION, plates) + as_small_print(words)


def _clamped(size: float) -> float:
    return max(_LEAST_SIZE_PT, min(size, _MOST_SIZE_PT))
