"""`image`: a picture that is centred, with any caption and callouts, or that has text running beside it.

`callouts.py` sets the callouts' words, and `leaders.py` finds where they and their lines cover nothing.
"""

from __future__ import annotations

import math
import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from aids.blocks.image.callouts import MARGIN_EM, Callouts, Diagram, Key
from aids.blocks.image.value import Image
from aids.geometry import INCH, Box, Size
from aids.model.art import Bitmap
from aids.model.blocks import Length
from aids.model.color import legible
from aids.model.composed import WIDE_SPACE, Phrase, Words
from aids.model.face import Figure, Group, Mark, Role, grouped
from aids.model.text import ITALIC
from aids.typeset.layouts import (
    DISPLAY_BREAK_COST,
    DISPLAY_SPACE_BELOW_EM,
    LINE_BREAK_COST,
    NEVER,
    Context,
    Gap,
    Layout,
    Pile,
    PlacedSlice,
    Room,
    Slice,
    WidthRange,
    gap_between,
)
from aids.typeset.paragraphs import ParagraphLayout
from aids.typeset.text.lines import line_width

# A picture without a width shrinks with the type, so that a crowded aid can still fit.
_COLUMN_HEIGHT_SHARE_PER_PT = 0.05
_MOST_COLUMN_HEIGHT_SHARE = 0.6
# It is no taller than the greater of these.
_TALLEST_EM = 19
_TALLEST_WIDTH_SHARE = 0.6
_TALLEST_SHARE_WITH_PERCENTAGE = 0.75
"""Of the column's height. It leaves room for a heading and a caption."""
_TOLERANCE_PT = 1e-6
_LEAST_DPI_WHEN_GROWN = 150

_LEAST_SHARE_AMONG_LABELS = 0.48
"""Of the room. A picture without a width shrinks as far as this for its callouts' words."""
_UNTIDINESS_WORTH_SHRINKING = 3.2
_LEAST_SHARE_AMONG_NUMBERS = 0.25
_CAPTION_SHARE = 0.92
"""Of the type size."""
_SPACE_ABOVE_CAPTION_EM = 0.25
_CAPTION_LINES_KEPT = 3
"""No break parts these from the picture."""
_WIDEST_CAPTION_EM = 34
_SHARE_BESIDE_TEXT, _WIDEST_BESIDE_TEXT_EM = 0.36, 12
"""For a picture without a width."""
_NARROWEST_CAPTION_EM = 6

_GAP_EM = 0.8
_NARROWEST_TEXT_EM = 8.5
_LIST_INDENT_EM = 1.5
"""What a word may have to leave for a list's bullet."""
_DROP_EM = 0.2
"""The picture's top is level with the capitals of the first line."""
_SPACE_UNDER_PICTURE_EM = 0.15
_TALLEST_SHARE = 0.8
"""Of a column. No break divides a picture and the lines beside it."""
_WIDEST_IN_MEASURE_EM = 22
"""Beside a wider picture, the text is short enough to read without a limit on the width of the two."""

_BETWEEN_WORDS = re.compile(r"[ \n]+(?![:;!?»%])|(?<=[、。，])(?![」』）])")
_MOST_WORDS_PER_EM = 1
"""No line holds more, so the words beyond need not be tried."""


def image_layouts(image: Image, context: Context) -> list[Layout]:
    if not (image.caption or image.callouts or image.steps or image.side):
        return [_PictureLayout(image, context)]
    return [_CaptionedLayout(image, context)]


# A picture alone, as one slice.


class _PictureLayout(Layout):
    gap_above = Gap(height_em=0.45, break_cost=NEVER)
    space_below_em = DISPLAY_SPACE_BELOW_EM
    break_cost_in_long_rule = DISPLAY_BREAK_COST

    def __init__(self, image: Image, context: Context) -> None:
        self._image, self._art, self._context = image, image.art, context
        self._true_width = image.width.points if image.width else 0
        self.may_give_up_indent = bool(self._true_width)
        self.grows = not image.width
        self.widths = self.widths_at(context.typesetter.theme.type["min"])

    def widths_at(self, size: float) -> WidthRange:
        return WidthRange(least_em=self._true_width / size, natural_em=self._true_width / size)

    def picture_size(self, room: Room) -> Size:
        art, width = self._art, self._image.width
        if self._true_width:
            return self._size_at(self._true_width)
        if width:
            tallest = _TALLEST_SHARE_WITH_PERCENTAGE * room.height
            return self._size_at(min(width.within(room.width), tallest * art.width / art.height))
        at_full_width = room.width * art.height / art.width
        column_share = min(_COLUMN_HEIGHT_SHARE_PER_PT * room.size, _MOST_COLUMN_HEIGHT_SHARE)
        tallest = max(_TALLEST_EM * room.size, _TALLEST_WIDTH_SHARE * room.width)
        height = min(at_full_width, room.height * column_share, tallest)
        sharp = art.height * INCH / _LEAST_DPI_WHEN_GROWN if isinstance(art, Bitmap) else math.inf
        grown = min(height * room.growth, at_full_width, sharp, _TALLEST_SHARE_WITH_PERCENTAGE * room.height)
        return self._size_at(max(height, grown) * art.width / art.height)

    def picture_top(self, room: Room) -> float:
        """Within its first slice. By this a row sets its pictures level."""
        return 0

    def _size_at(self, width: float) -> Size:
        return Size(width, width * self._art.height / self._art.width)

    def slices(self, room: Room) -> list[Slice]:
        if self._true_width > room.width + _TOLERANCE_PT:
            # `widths` tells columns of this only down to the theme's least type size. Below that, no column holds it.
            return [Slice(room.height + self._true_width - room.width)]
        return self._slices(room)

    def _slices(self, room: Room) -> list[Slice]:
        return [Slice(self.picture_size(room).height)]

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        (place,) = placed
        width, height = self.picture_size(room)
        return [_paint_figure(self._image, Box(x + (room.width - width) / 2, place.y, width, height), self._context)]


def _paint_figure(image: Image, box: Box, context: Context) -> Group:
    figure = Figure(*box, image.art, legible(context.color, context.ground), context.ground)
    return Group(Role.FIGURE, (figure,), alt=image.spoken(context.rule_name))


# A picture with its callouts, as one slice; then the lines of its caption, and the rows of any key.


class _CaptionedLayout(_PictureLayout):
    def __init__(self, image: Image, context: Context) -> None:
        self._caption = context.typesetter.measure_text(image.caption.styled(ITALIC)) if image.caption else None
        self._callouts, self._key = Callouts(image, context), Key(image, context)
        self._diagrams: dict[tuple[Size, float, float], Diagram] = {}
        super().__init__(image, context)
        self.stands_beside_text = image.side is not None
        self.grows = self.grows and not image.side
        # Only the picture itself is worth the indent: labels can wrap.
        self.may_give_up_indent = self.may_give_up_indent and not image.callouts

    def widths_at(self, size: float) -> WidthRange:
        """The numbers of a key need a margin at each side of the picture, or else a row above and below it."""
        if not self._true_width:
            return WidthRange()
        picture_em = self._true_width / size
        least_em = max(picture_em, min(self._key.row_of_numbers_em, picture_em + 2 * MARGIN_EM))
        comfortable_em = picture_em + self._callouts.least_margins_em() if self._image.callouts else 0
        return WidthRange(least_em, comfortable_em, max(least_em, picture_em + self._callouts.margins_em()))

    def beside(self, text: Sequence[Layout]) -> Sequence[Layout]:
        return [_BesideLayout(self, text, is_on_left=self._image.side == "left")]

    def narrowed(self, room: Room) -> tuple[Layout, float]:
        """As it stands beside text in that room, and the width that it then takes with its labels and caption."""
        width = self.picture_size(room).width
        if not self._image.width:
            width = min(width, _SHARE_BESIDE_TEXT * room.width, _WIDEST_BESIDE_TEXT_EM * room.size)
        whole = width + self._callouts.margins_em() * room.size
        if self._caption:
            caption_em = max(self._caption.widest, min(self._caption.width, _NARROWEST_CAPTION_EM))
            whole = max(whole, caption_em * self._caption_size(room))
        layout = _CaptionedLayout(replace(self._image, width=Length(points=width)), self._context)
        return layout, max(whole, layout.widths_at(room.size).least_em * room.size)

    def picture_top(self, room: Room) -> float:
        return self._diagram(room).picture.y

    def _diagram(self, room: Room) -> Diagram:
        picture = self.picture_size(room)
        key = picture, room.width, room.size  # a picture that can grow no more is not drawn again
        if key not in self._diagrams:
            self._diagrams[key] = self._draw_diagram(picture, room)
        return self._diagrams[key]

    def _draw_diagram(self, picture: Size, room: Room) -> Diagram:
        if not self._image.callouts:
            if self._image.steps:
                return self._callouts.as_numbers(picture, room)
            return Diagram(Box((room.width - picture.width) / 2, 0, *picture), picture.height, {})
        diagram = self._callouts.as_words(picture, room)
        smaller = self._leaving(self._callouts.margins_em(), picture, room, _LEAST_SHARE_AMONG_LABELS)
        is_untidy = not diagram or diagram.untidiness > _UNTIDINESS_WORTH_SHRINKING
        if is_untidy and not self._image.width and smaller.width < picture.width:
            diagram = self._callouts.as_words(smaller, room) or diagram
        if diagram:
            return diagram
        if not self._true_width and (not self._image.width or self._key.row_of_numbers_em > room.width_em):
            picture = self._leaving(2 * MARGIN_EM, picture, room, _LEAST_SHARE_AMONG_NUMBERS)
        return self._callouts.as_numbers(picture, room)

    def _leaving(self, margins_em: float, picture: Size, room: Room, least_share: float) -> Size:
        width = max(room.width - margins_em * room.size, least_share * room.width)
        return self._size_at(min(picture.width, width))

    def _slices(self, room: Room) -> list[Slice]:
        diagram = self._diagram(room)
        key = self._key.slices(room) if self._image.callouts and not diagram.label_size else []
        return [Slice(diagram.height), *self._caption_slices(room), *key]

    def _caption_slices(self, room: Room) -> list[Slice]:
        count = self._caption.count(self._caption_measure_em(room)) if self._caption else 0
        height = self._context.typesetter.leading * self._caption_size(room)
        return [
            Slice(
                height,
                break_cost=NEVER if line < _CAPTION_LINES_KEPT else LINE_BREAK_COST,
                may_stand_alone=False,
                space_above=_SPACE_ABOVE_CAPTION_EM * room.size if line == 0 else 0,
            )
            for line in range(count)
        ]

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        diagram = self._diagram(room)
        key_start = 1 + len(self._caption_slices(room))
        figure: list[Mark] = []
        caption: list[Mark] = []
        callouts: list[Mark] = []
        for place in placed:
            if place.position == 0:
                box = diagram.picture._replace(x=x + diagram.picture.x, y=place.y + diagram.picture.y)
                corner = box.x, box.y
                figure.append(_paint_figure(self._image, box, self._context))
                figure += self._callouts.paint_pins(diagram, corner, room.size)
                callouts += self._callouts.paint_labels(diagram, corner)
            elif place.position < key_start:
                caption += self._paint_caption_line(place.position - 1, diagram, x, place.y, room)
            else:
                callouts += self._key.paint_row(place.position - key_start, x, place.y, room)
        return figure + grouped(Role.PARAGRAPH, caption, continues=placed[0].position > 1) + callouts

    def _paint_caption_line(self, row: int, diagram: Diagram, x: float, y: float, room: Room) -> list[Mark]:
        """Centred under the picture, as far as the room lets it be."""
        assert self._caption
        typesetter, size = self._context.typesetter, self._caption_size(room)
        lines = self._caption.lines(self._caption_measure_em(room), balanced=True)
        half = max(map(line_width, lines)) * size / 2
        centre = max(half, min(diagram.picture.centre[0], room.width - half))
        left, baseline = x + centre - line_width(lines[row]) * size / 2, y + typesetter.baseline(size)
        color, ground = self._context.color, self._context.ground
        return typesetter.paint_line(lines[row], left, baseline, size, typesetter.ink, ground, color)

    def _caption_size(self, room: Room) -> float:
        return self._context.typesetter.scaled(room.size, _CAPTION_SHARE)

    def _caption_measure_em(self, room: Room) -> float:
        return min(room.width / self._caption_size(room), _WIDEST_CAPTION_EM)


# Text that runs beside a picture, and takes the full width under it. In too narrow a column, it goes above it.


class _Wrap(NamedTuple):
    """The first slice is the picture with the text beside it. The others are those of the text under it."""

    picture: Layout
    picture_room: Room
    beside: Layout
    beside_room: Room
    height: float
    under: Layout | None
    space_between: float
    """Between the last line beside the picture and the first one under it."""


class _BesideLayout(Layout):
    def __init__(self, picture: _CaptionedLayout, text: Sequence[Layout], is_on_left: bool) -> None:
        self._picture, self._text, self._is_on_left = picture, text, is_on_left
        self._stacked = Pile([*text, picture])
        self._wraps: dict[Room, _Wrap | None] = {}
        self.widths = self._stacked.widths
        self.keeps_to_measure = picture.widths.least_em <= _WIDEST_IN_MEASURE_EM
        self.gap_above = text[0].gap_above
        self.space_below_em = DISPLAY_SPACE_BELOW_EM
        self.running_text = self._stacked.running_text

    def widths_at(self, size: float) -> WidthRange:
        return self._stacked.widths_at(size)

    def _wrap(self, room: Room) -> _Wrap | None:
        """None if they must be stacked. Finding where to divide a paragraph sets it several times, so it is kept."""
        if room not in self._wraps:
            self._wraps[room] = self._wrapped(room)
        return self._wraps[room]

    def _wrapped(self, room: Room) -> _Wrap | None:
        picture, width = self._picture.narrowed(room)
        picture_room, narrow = room._replace(width=width), room.narrowed(width + _GAP_EM * room.size)
        longest_word_em = max((text.widest for text in self.running_text), default=0)
        longest_formula_em = max(layout.widths.least_em for layout in self._text)
        if narrow.width_em < max(_NARROWEST_TEXT_EM, longest_word_em + _LIST_INDENT_EM, longest_formula_em):
            return None
        picture_height = _DROP_EM * room.size + _height(picture, picture_room)
        if picture_height > _TALLEST_SHARE * room.height:
            return None

        clear_at = picture_height + _SPACE_UNDER_PICTURE_EM * room.size
        beside: list[Layout] = []
        under = list(self._text)
        y = space = 0.0
        while under and y + space < clear_at:
            y += space
            lines = math.ceil((clear_at - y) / under[0].slices(narrow)[0].height)
            head, rest = divided(under.pop(0), lines, narrow)
            beside.append(head)
            y += _height(head, narrow)
            if rest:
                under.insert(0, rest)
                space = 0
                break
            space = gap_between(head, under[0]).height_em * room.size if under else 0
        height = max(y, picture_height)
        if height > room.height:
            return None
        space = max(0, y + space - height)
        return _Wrap(picture, picture_room, Pile(beside), narrow, height, Pile(under) if under else None, space)

    def slices(self, room: Room) -> Sequence[Slice]:
        wrap = self._wrap(room)
        if wrap is None:
            return self._stacked.slices(room)
        if wrap.under is None:
            return [Slice(wrap.height)]
        first, *rest = wrap.under.slices(room)
        first = first._replace(space_above=wrap.space_between)
        if rest:
            first = first._replace(break_cost=LINE_BREAK_COST)
        return [Slice(wrap.height), first, *rest]

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        wrap = self._wrap(room)
        if wrap is None:
            return self._stacked.paint(placed, x, room)
        text: list[Mark] = []
        picture: list[Mark] = []
        if placed[0].position == 0:
            y = placed[0].y
            if self._is_on_left:
                picture_x, text_x = x, x + room.width - wrap.beside_room.width
            else:
                picture_x, text_x = x + room.width - wrap.picture_room.width, x
            text += _paint_whole(wrap.beside, text_x, y, wrap.beside_room)
            picture += _paint_whole(wrap.picture, picture_x, y + _DROP_EM * room.size, wrap.picture_room)
        if wrap.under and (under := [one._replace(position=one.position - 1) for one in placed if one.position]):
            text += wrap.under.paint(under, x, room)
        if picture or not text or not isinstance(first := text[0], Group):
            return text + picture
        # The picture was read after the lines in the column before, so these can't be joined to them.
        return [first._replace(continues=False), *text[1:]]


def _height(layout: Layout, room: Room) -> float:
    return sum(one.space_above + one.height for one in layout.slices(room))


def _paint_whole(layout: Layout, x: float, y: float, room: Room) -> list[Mark]:
    placed = []
    for position, one in enumerate(layout.slices(room)):
        placed.append(PlacedSlice(position, y + one.space_above, one.height))
        y += one.space_above + one.height
    return layout.paint(placed, x, room)


# Divide a paragraph after some of its lines, so that the rest can be set to another width.


class _Cut(NamedTuple):
    phrase: int
    start: int
    end: int
    """Of the space in that phrase's text."""


class _Portion(ParagraphLayout):
    """Some of a paragraph's words, with its indent. Only the first portion has its bullet or number."""

    def __init__(self, whole: ParagraphLayout, phrases: Sequence[Phrase], is_first: bool) -> None:
        vars(self).update(vars(whole))
        self._prose = self._prose._replace(phrases=tuple(phrases), marker=self._prose.marker if is_first else "")
        self._starts_paragraph = is_first
        self._text = self._context.typesetter.measure(phrases, prose=not self._prose.centered)


def divided(paragraph: Layout, lines: int, room: Room) -> tuple[Layout, Layout | None]:
    """The words that fill that many lines, and the rest. It stays whole if it is no longer, or can't be cut there."""
    if not isinstance(paragraph, ParagraphLayout) or len(paragraph.slices(room)) <= lines:
        return paragraph, None
    phrases = paragraph._prose.phrases
    every_cut = (
        _Cut(position, *space.span())
        for position, phrase in enumerate(phrases)
        if isinstance(phrase, Words) and phrase is not WIDE_SPACE
        for space in _BETWEEN_WORDS.finditer(phrase.text)
    )
    cuts = list(islice(every_cut, int(lines * room.width_em * _MOST_WORDS_PER_EM)))

    def head(cut: _Cut) -> Layout:
        return _Portion(paragraph, _before(cut, phrases), is_first=True)

    def line_count(cut: _Cut) -> int:
        return len(head(cut).slices(room))

    last = bisect_right(cuts, lines, key=line_count) - 1
    # The rest must start clear of the picture, so a head that is a line short won't do.
    cut = next((cut for cut in cuts[max(last, 0) :] if line_count(cut) >= lines), None)
    if cut is None or not (rest := _after(cut, phrases)):
        return paragraph, None
    return head(cut), _Portion(paragraph, rest, is_first=False)


def _before(cut: _Cut, phrases: Sequence[Phrase]) -> list[Phrase]:
    return [*phrases[: cut.phrase], *_part_of(phrases[cut.phrase], slice(cut.start))]


def _after(cut: _Cut, phrases: Sequence[Phrase]) -> list[Phrase]:
    return [*_part_of(phrases[cut.phrase], slice(cut.end, None)), *phrases[cut.phrase + 1 :]]


def _part_of(words: Phrase, characters: slice) -> list[Phrase]:
    assert isinstance(words, Words)
    return [words._replace(text=words.text[characters])] if words.text[characters] else []
