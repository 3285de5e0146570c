"""One card. Between its head and its foot, the window takes what room the text can spare.

The window stands above the text, or on a wide card at its left. Its *reach* is its height, or there its width.
"""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from aids.geometry import MM, Box
from aids.model.blocks import WindowPicture
from aids.model.composed import CardPlaces, Part, Phrase, Words
from aids.model.face import OVERSHOOT, CellRegion, Face, Mark, Region
from aids.typeset.cards.art import Caption, paint_icon, paint_picture
from aids.typeset.cards.places import Foot, Head
from aids.typeset.columns.marks import paint_column
from aids.typeset.columns.placement import place_columns
from aids.typeset.columns.sides import divide
from aids.typeset.columns.story import Story, StoryTrial
from aids.typeset.frame import Frame
from aids.typeset.frame.grounds import proportions
from aids.typeset.layouts import Context
from aids.typeset.parts import without, without_window
from aids.typeset.sheets import AidSetup
from aids.typeset.stacking import stack

_WIDE_RATIO = 1.15
"""A card whose width is more than this times its height has its window beside the text."""
# The window's reach, as shares of the room that it has with the text.
_LEAST_SHARE_AT_SMALL_TYPE, _LEAST_SHARE_AT_LARGE_TYPE = 0.17, 0.52
"""It shrinks with the type, so that long text takes from both."""
_SMALL_TYPE_PT, _LARGE_TYPE_PT = 7, 12
_MOST_SHARE = 0.68
_MOST_SHARE_BESIDE_TEXT = 0.42
_GAP_PT = 4.5
"""Between the window and the text."""
_AIR_EM = 0.9
"""What the text keeps above and below it, together, before the window grows."""


class SetCard(NamedTuple):
    face: Face
    fullness: float
    """The share of its room that the text takes, with the window at its least."""


class FixedCard:
    def __init__(self, part: Part, setup: AidSetup) -> None:
        assert part.places
        game, typesetter, size, inset = setup.game, setup.typesetter, setup.size, setup.inset
        self._size, self._inset, self._tick = size, inset, setup.tick
        bare = Part(elements=(), ground=part.ground, rule=part.rule, glows=part.glows, backdrop=part.backdrop)
        self._frame = Frame(typesetter, bare, size, inset)
        self._face = proportions(self._frame.edge, game.theme)
        self._is_wide = size.width > _WIDE_RATIO * size.height
        self._column_gap = game.theme.spacing["columns"] * MM
        color = part.header_color or game.theme.colors["header"]
        name = part.rule.name if part.rule else game.title
        self._context = Context(setup.lay_out, typesetter, color, self._frame.ground, game.words, name)
        self._head = Head(_title(part, part.places), part.places.cost, color, self._face, typesetter)
        self.foot = Foot(part.places, part.footer, part.is_stamped, self._face, self._context)

        self._picture: WindowPicture | None = None
        self._caption: Caption | None = None
        if block := part.places.picture:
            picture = block.in_window(name)
            caption = Caption(picture.caption, self._face.width, self._context) if picture and picture.caption else None
            # A window has room for no words but a short caption under it.
            if picture and (caption is None or (caption.is_short and not self._is_wide)):
                self._picture, self._caption = picture, caption
            else:
                part = without_window(part, block)
        assert part.places
        self._part, self._places = part, part.places
        self._passages = stack(without(part.elements, part.places.blocks), part.rule, self._context)

    def largest_size(self, sizes: Sequence[float], has_tag_row: bool) -> float | None:
        """Of `sizes`, which run downward. None if the fixed places can't hold the card."""
        room = self._room(has_tag_row)
        if not self._head.fits or room.height <= 2 * self._caption_height:
            return None

        def fits(size: float) -> bool:
            return not self._passages or self._trial(room, self._least_reach(room, size), size).fits(1)

        if fits(sizes[0]):
            return sizes[0]
        position = bisect_left(sizes, True, lo=1, key=fits)
        return sizes[position] if position < len(sizes) else None

    def set(self, size: float, has_tag_row: bool) -> SetCard:
        """At a size that `largest_size` has given."""
        room, rule = self._room(has_tag_row), self._part.rule
        regions = [Region(self._frame.edge, rule.path, rule.last_written_at)] if rule else []
        if not self._passages:
            return SetCard(self._painted(self._paint_window(room), regions, has_tag_row), fullness=0)

        reach = self._least_reach(room, size)
        trial = self._trial(room, reach, size)
        fullness = trial.needs.load
        grown = self._grown_reach(room, reach, fullness, size)
        if grown > reach and (tighter := self._trial(room, grown, size)).fits(1):
            reach, trial = grown, tighter

        window = room._replace(width=reach) if self._is_wide else room._replace(height=reach)
        marks = self._paint_window(window)
        cells: list[CellRegion] = []
        assert trial.galley
        (column_sets,) = divide(trial.galley, 1).sides
        for column in place_columns(trial.galley, column_sets, self._text_area(room, reach), in_deck=True):
            painted = paint_column(trial.galley, column, self._context.typesetter)
            marks += painted.marks
            regions += painted.regions
            cells += painted.cells
        return SetCard(self._painted(marks, regions, has_tag_row)._replace(cells=tuple(cells)), fullness)

    def _room(self, has_tag_row: bool) -> Box:
        """For the window and the text."""
        top = self._head.bottom
        return Box(self._face.left, top, self._face.width, self.foot.top(has_tag_row) - top)

    def _least_reach(self, room: Box, size: float) -> float:
        if not self._places.icon and not self._picture:
            return 0
        largeness = max(0.0, min((size - _SMALL_TYPE_PT) / (_LARGE_TYPE_PT - _SMALL_TYPE_PT), 1))
        most_share = _MOST_SHARE_BESIDE_TEXT if self._is_wide else _LEAST_SHARE_AT_LARGE_TYPE
        share = _LEAST_SHARE_AT_SMALL_TYPE + largeness * (most_share - _LEAST_SHARE_AT_SMALL_TYPE)
        least = share * (room.width if self._is_wide else room.height) + self._caption_height
        return min(least, self._most_reach(room))

    @property
    def _caption_height(self) -> float:
        return self._caption.height if self._caption else 0

    def _most_reach(self, room: Box) -> float:
        """A picture that is as wide as the card, or as high, has no use for more."""
        picture = self._picture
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
        return Box(room.x, room.y + taken, room.width, room.height - taken)

    def _trial(self, room: Box, reach: float, size: float) -> StoryTrial:
        story = Story(self._passages, self._text_area(room, reach), self._column_gap, self._part.columns, self._tick)
        return story.trial(size)

    def _paint_window(self, window: Box) -> list[Mark]:
        if self._picture:
            window = window._replace(height=window.height - self._caption_height)
            caption = self._caption.paint(window) if self._caption else []
            return paint_picture(self._picture, window, self._context) + caption
        return paint_icon(self._places.icon, window, self._context) if self._places.icon else []

    def _painted(self, middle: list[Mark], regions: list[Region], has_tag_row: bool) -> Face:
        frame = self._frame
        paper, _ = frame.paint("")
        painted_area = frame.edge if self._inset else frame.edge.grown(OVERSHOOT)
        marks = (
            *paper,
            *self._head.paint(painted_area, frame.ground),
            *middle,
            *self.foot.paint(has_tag_row),
        )
        return Face(self._size, marks, tuple(regions), inset=self._inset, stamp_spot=self.foot.stamp_spot())


def _title(part: Part, places: CardPlaces) -> tuple[Phrase, ...]:
    """With any subtitle, and with the icon if a picture has the window."""
    title = part.title
    if part.subtitle:
        title += (Words(" · "), *part.subtitle)
    if places.icon and places.picture:
        title += (Words(" "), Words("", icon=places.icon))
    return title
