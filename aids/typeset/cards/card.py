"""One card. Between its head and its foot, the window takes what room the text can spare.

The window stands above the text, or on a wide card at its left. Its *reach* is its height, or there its width.
On full art it is what the plates leave bare.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from aids.geometry import MM, Box
from aids.model.composed import CardPlaces, Part, Phrase, Words
from aids.model.face import OVERSHOOT, CellRegion, Face, Leaf, Line, Mark, Region, Role, Run, grouped, leaves
from aids.typeset.cards.art import (
    PLATE_PADDING_PT,
    Caption,
    paint_cropped,
    paint_full,
    paint_icon,
    paint_picture,
    plate,
)
from aids.typeset.cards.foot import Foot
from aids.typeset.cards.head import Head
from aids.typeset.columns.marks import paint_column
from aids.typeset.columns.placement import place_columns
from aids.typeset.columns.sides import divide
from aids.typeset.columns.story import Story, StoryTrial
from aids.typeset.frame import Frame
from aids.typeset.frame.grounds import proportions
from aids.typeset.layouts import Context
from aids.typeset.parts import with_caption, with_stats_listed, without, without_window
from aids.typeset.sheets import AidSetup
from aids.typeset.stacking import stack

_WIDE_RATIO = 1.15
"""A card whose width is more than this times its height has its window beside the text."""
# The window's reach, as shares of the room that it has with the text.
_LEAST_SHARE_AT_SMALL_TYPE, _LEAST_SHARE_AT_LARGE_TYPE = 0.17, 0.52
"""It shrinks with the type, so that long text takes from both."""
_SMALL_TYPE_PT, _LARGE_TYPE_PT = 7, 12
_LARGE_TYPE_UNDER_ART_PT = 9
"""Cropped art comes before larger type: one wordy card would make the whole deck's window a slit."""
_MOST_SHARE = 0.68
_MOST_SHARE_BESIDE_TEXT = 0.42
_GAP_PT = 4.5
"""Between the window and the text."""
_BELOW_BASELINE_EM = 0.36
_AIR_EM = 0.9
"""What the text keeps above and below it, together, before the window grows."""


class SetCard(NamedTuple):
    face: Face
    fullness: float
    """The share of its room that the text takes, with the window at its least."""


class _Text:
    def __init__(self, marks: list[Mark], regions: list[Region], cells: list[CellRegion]) -> None:
        self.marks, self.regions, self.cells = marks, regions, cells


class Shared(NamedTuple):
    """What all the cards of a deck have alike."""

    is_crowded: bool
    """See `foot.py`."""
    window: Box | None = None
    """Of those whose art is `window`. Until it is chosen, each has its own."""


class StatsStyle(NamedTuple):
    value_scale: float = 1
    """In the strip at the foot."""
    are_listed: bool = False
    """In place of the text."""


class FixedCard:
    has_shared_window: bool

    def __init__(self, part: Part, setup: AidSetup, stats: StatsStyle) -> None:
        if stats.are_listed:
            part = with_stats_listed(part)
        assert part.places
        game, typesetter, size, inset = setup.game, setup.typesetter, setup.size, setup.inset
        self._size, self._inset, self._tick = size, inset, setup.tick
        bare = Part((), ground=part.ground, rule=part.rule, glows=part.glows, backdrop=part.backdrop)
        self._frame = Frame(typesetter, bare, size, inset)
        self._painted_area = self._frame.edge if inset else self._frame.edge.grown(OVERSHOOT)
        self._face = proportions(self._frame.edge, game.theme)
        self._column_gap = game.theme.spacing["columns"] * MM
        color = part.header_color or game.theme.colors["header"]
        name = part.rule.name if part.rule else game.title

        art, block = part.places.art, part.places.picture
        picture = block.in_window(name) if block else None
        self._is_full = art == "full" and picture is not None and not typesetter.saves_ink
        self._is_wide = size.width > _WIDE_RATIO * size.height and not self._is_full
        ground = (part.ground or typesetter.paper) if self._is_full else self._frame.ground
        self._context = Context(setup.lay_out, typesetter, color, ground, game.words, name)
        self._head = Head(_title(part, part.places), part.places.cost, color, self._face, typesetter, self._is_full)
        self.foot = Foot(part, self._face, self._context, self._is_full, stats.value_scale)

        self._caption: Caption | None = None
        if picture and picture.caption and art != "whole":
            part = with_caption(part, picture.caption)
        elif picture and picture.caption:
            self._caption = Caption(picture.caption, self._face.width, self._context)
            # A window has room for no words but a short caption under it.
            if self._is_wide or not self._caption.is_short:
                picture = self._caption = None
        if block and not picture:
            part = without_window(part, block)
        assert part.places
        self._part, self._places, self._picture = part, part.places, picture
        self.has_shared_window = art != "whole" and not self._is_full and bool(picture or part.places.icon)
        self._passages = stack(without(part.elements, part.places.blocks), part.rule, self._context)
        self._story: Story | None = None
        # The editor asks a card the same things after each key.
        self._fitting: dict[tuple[float, Shared], bool] = {}
        self._last_set: dict[tuple[float, Shared], SetCard] = {}

    def largest_size(self, sizes: Sequence[float], shared: Shared) -> float | None:
        """Of `sizes`, which run downward. None if the fixed places can't hold the card."""
        room = self._room(shared)
        if not self._head.fits or room.height <= 2 * self._caption_height:
            return None

        def fits(size: float) -> bool:
            if size > max(self.foot.most_text_size, sizes[-1]):
                return False
            if self._passages and (size, shared) not in self._fitting:
                self._fitting[size, shared] = self._trial(room, self._least_reach(room, size, shared), size).fits(1)
            return not self._passages or self._fitting[size, shared]

        if fits(sizes[0]):
            return sizes[0]
        position = bisect_left(sizes, True, lo=1, key=fits)
        return sizes[position] if position < len(sizes) else None

    def largest_window(self, size: float, shared: Shared) -> Box:
        """That its text can spare, at a size that it fits in."""
        room = self._room(shared)
        if not self._passages:
            return room
        reach = self._least_reach(room, size, shared)
        grown = self._grown_reach(room, reach, self._trial(room, reach, size).needs.load, size)
        if grown > reach and self._trial(room, grown, size).fits(1):
            reach = grown
        return room._replace(width=reach) if self._is_wide else room._replace(height=reach)

    def set(self, size: float, shared: Shared) -> SetCard:
        """At a size that `largest_size` has given."""
        if (size, shared) not in self._last_set:
            self._last_set = {(size, shared): self._set_afresh(size, shared)}
        return self._last_set[size, shared]

    def _set_afresh(self, size: float, shared: Shared) -> SetCard:
        room, rule = self._room(shared), self._part.rule
        window = shared.window if self.has_shared_window and shared.window else self.largest_window(size, shared)
        text, fullness = _Text([], [], []), 0.0
        if self._passages:
            least = self._least_reach(room, size, shared)
            fullness = self._trial(room, least, size).needs.load
            if self._is_full:
                text, window = self._text_on_plate(room, least, size)
            else:
                text = self._text(room, window.width if self._is_wide else window.height, size)

        head = self._head.paint(self._painted_area, self._context.ground)
        if self._is_full and self._picture:
            top = paint_full(self._picture, self._frame.edge, window.centre, self._painted_area, self._context) + head
        else:
            top = self._frame.paint_under() + head + self._paint_window(window)
        marks = (*top, *text.marks, *self.foot.paint(shared.is_crowded))
        regions = [Region(self._frame.edge, rule.path)] if rule else []
        face = Face(self._size, marks, (*regions, *text.regions), inset=self._inset, cells=tuple(text.cells))
        return SetCard(face._replace(stamp_spot=self.foot.stamp_spot()), fullness)

    def _text(self, room: Box, reach: float, size: float, lowered_by: float = 0) -> _Text:
        """Under a shared window it starts at one height on every card."""
        galley, area, text = self._trial(room, reach, size).galley, self._text_area(room, reach), _Text([], [], [])
        assert galley
        (column_sets,) = divide(galley, 1).sides
        is_at_top = self._is_full or (self.has_shared_window and not self._is_wide)
        area, stretch_ratio = area._replace(y=area.y + lowered_by), 0 if is_at_top else None
        for column in place_columns(galley, column_sets, area, True, stretch_ratio, starts_at_top=is_at_top):
            painted = paint_column(galley, column, self._context.typesetter)
            text.marks += painted.marks
            text.regions += painted.regions
            text.cells += painted.cells
        return text

    def _text_on_plate(self, room: Box, reach: float, size: float) -> tuple[_Text, Box]:
        """At the foot of the room, and no taller than its words. With what is left of the room."""
        area = self._text_area(room, reach)
        bottom = max(map(_bottom_of, leaves(self._text(room, reach, size).marks)), default=area.bottom)
        spare = max(area.bottom - bottom, 0)
        text, top = self._text(room, reach, size, spare), area.y + spare - PLATE_PADDING_PT
        under = plate(room._replace(y=top, height=room.bottom - top), self._context.ground, self._context.typesetter)
        text.marks[:0] = grouped(Role.DECORATION, [under])
        return text, room._replace(height=top - room.y)

    def _room(self, shared: Shared) -> Box:
        """For the window and the text."""
        top = self._head.bottom
        return Box(self._face.left, top, self._face.width, self.foot.top(shared.is_crowded) - top)

    def _least_reach(self, room: Box, size: float, shared: Shared) -> float:
        if not self._places.icon and not self._picture:
            return 0
        if self.has_shared_window and shared.window:
            return shared.window.width if self._is_wide else shared.window.height
        most_share, large_type = _LEAST_SHARE_AT_LARGE_TYPE, _LARGE_TYPE_PT
        if self._is_wide:
            most_share = _MOST_SHARE_BESIDE_TEXT
        elif self._places.art != "whole":
            most_share, large_type = _MOST_SHARE, _LARGE_TYPE_UNDER_ART_PT
        largeness = max(0.0, min((size - _SMALL_TYPE_PT) / (large_type - _SMALL_TYPE_PT), 1))
        share = _LEAST_SHARE_AT_SMALL_TYPE + largeness * (most_share - _LEAST_SHARE_AT_SMALL_TYPE)
        least = share * (room.width if self._is_wide else room.height) + self._caption_height
        return min(least, self._most_reach(room))

    @property
    def _caption_height(self) -> float:
        return self._caption.height if self._caption else 0

    def _most_reach(self, room: Box) -> float:
        """A whole picture that is as wide as the card, or as high, has no use for more."""
        picture = self._picture if self._places.art == "whole" else None
        if self._is_wide:
            most = _MOST_SHARE_BESIDE_TEXT * room.width
            return min(most, room.height * picture.art.width / picture.art.height) if picture else most
        most = _MOST_SHARE * room.height
        if picture:
            most = min(most, room.width * picture.art.height / picture.art.width)
        return most + self._caption_height

    def _grown_reach(self, room: Box, least: float, fullness: float, size: float) -> float:
        if not least:
            return 0
        if self._is_wide:
            return self._most_reach(room)
        spare = (1 - fullness) * self._text_area(room, least).height - _AIR_EM * size
        return min(least + spare, self._most_reach(room))

    def _text_area(self, room: Box, reach: float) -> Box:
        if not reach:
            return room
        taken = reach + _GAP_PT
        if self._is_wide:
            return Box(room.x + taken + _GAP_PT, room.y, room.width - taken - _GAP_PT, room.height)
        area = Box(room.x, room.y + taken, room.width, room.height - taken)
        return area.grown(-PLATE_PADDING_PT) if self._is_full else area

    def _trial(self, room: Box, reach: float, size: float) -> StoryTrial:
        """The last story is kept, since setting a card asks for the same one several times."""
        area = self._text_area(room, reach)
        if self._story is None or self._story.box != area:
            self._story = Story(self._passages, area, self._column_gap, self._part.columns, self._tick)
        return self._story.trial(size)

    def _paint_window(self, window: Box) -> list[Mark]:
        if not self._picture:
            return paint_icon(self._places.icon, window, self._context) if self._places.icon else []
        if not self.has_shared_window:
            window = window._replace(height=window.height - self._caption_height)
            caption = self._caption.paint(window) if self._caption else []
            return paint_picture(self._picture, window, self._context) + caption
        top = None if self._is_wide else self._head.band_foot
        if top is not None:
            window = self._frame.edge._replace(y=top, height=window.bottom - top)
        return paint_cropped(self._picture, window, top is not None, self._painted_area, self._context)


def _bottom_of(leaf: Leaf) -> float:
    if isinstance(leaf, Run):
        return leaf.y + _BELOW_BASELINE_EM * leaf.size
    if isinstance(leaf, Line):
        return leaf.y + max(0, *(down for _, down in leaf.steps))
    return leaf.y + leaf.height


def _title(part: Part, places: CardPlaces) -> tuple[Phrase, ...]:
    """With any subtitle, and with the icon if a picture has the window."""
    title = part.title
    if part.subtitle:
        title += (Words(" · "), *part.subtitle)
    if places.icon and places.picture:
        title += (Words(" "), Words("", icon=places.icon))
    return title
