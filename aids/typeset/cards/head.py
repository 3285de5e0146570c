"""A card's head, which is alike on every card of a deck: the title at the left, and the cost in the right corner."""

from __future__ import annotations

from aids.geometry import SAFE, Box
from aids.model.art import Icon
from aids.model.color import WHITE, ink_on, legible
from aids.model.composed import Phrase, Words
from aids.model.face import Line, Mark, Rect, Role, grouped
from aids.typeset.cards.art import plate
from aids.typeset.frame.band_ground import band_edge
from aids.typeset.frame.grounds import Proportions
from aids.typeset.frame.ornaments import band_ornament
from aids.typeset.text.chunks import Chunk
from aids.typeset.text.lines import line_width
from aids.typeset.text.typesetter import Typesetter

# The depth of the room for the title and the cost.
_DEPTH_PER_EXTENT = 0.132
_LEAST_DEPTH_PT, _MOST_DEPTH_PT = 17.5, 40
_LEAST_DEPTH_EM = 2.1
"""In the least size of type: two lines of a title."""
_SPACE_ABOVE_PT = 0.6
"""Inside the safe area."""
# Shares of that depth.
_TITLE_SIZE_SHARE = 0.66
_COST_SIZE_SHARE = 0.62
_COST_PADDING_SHARE = 0.22
_GAP_BEFORE_COST_SHARE = 0.16
_RING_INSET_SHARE = 0.075
_BAND_BELOW_SHARE = 0.2
_BAND_RULE_SHARE = 0.06
_WAVE_ROOM_SHARE = 0.12
_GAP_BELOW_SHARE = 0.2
_SIZE_STEP_PT = 0.25
_LEADING_EM = 1.05
_LEADING_WITH_SHAPE_EM = 1.16
"""A shaped icon is taller than the letters, and would touch the line above."""
_LINE_SHORTFALL_EM = 0.1
"""By how much the room may fall short of the lines' leading: the first line has no line above it."""
_WIDEST_COST_SHARE = 0.42
"""Of the width."""
_RING_PT = 0.5
_MARKED_RING_PT = 1.2
_MARKED_COST_SCALE = 0.88
"""A cost that a house rule changed is smaller, so that its mark stays inside the disc."""
_INK_SAVER_RULE_PT = 0.8
_PLATE_RIM_SHARE, _PLATE_PADDING_SHARE = 0.09, 0.3
"""Of the depth: round the room, and before the title."""


class Head:
    bottom: float
    """Where the picture or the text may start."""
    band_foot: float | None
    """Where a picture may meet its band, if that has a straight edge."""
    fits: bool
    """Whether it holds the title and the cost."""

    def __init__(
        self,
        title: tuple[Phrase, ...],
        cost: tuple[Phrase, ...],
        color: str,
        face: Proportions,
        typesetter: Typesetter,
        is_on_art: bool,
    ) -> None:
        """If it `is_on_art`, it has a plate in place of a band."""
        self._is_on_art = is_on_art
        self._typesetter, self._face, self._color = typesetter, face, color
        self._has_band = typesetter.theme.style["cards"] == "band" and not is_on_art
        least = typesetter.least_size
        depth = max(_LEAST_DEPTH_PT, _LEAST_DEPTH_EM * least, min(_DEPTH_PER_EXTENT * face.extent, _MOST_DEPTH_PT))
        self._room = Box(face.left, face.edge.y + SAFE + _SPACE_ABOVE_PT, face.width, depth)
        if is_on_art:
            rim, padding = _PLATE_RIM_SHARE * depth, _PLATE_PADDING_SHARE * depth
            self._plate = Box(face.left, self._room.y, face.width, depth + 2 * rim)
            self._room = Box(face.left + padding, self._room.y + rim, face.width - padding - rim, depth)
        self._band_bottom = self._room.bottom + _BAND_BELOW_SHARE * depth
        edge_style = typesetter.theme.style["header-edge"]
        self.band_foot = None
        if self._has_band and edge_style != "wave" and not typesetter.saves_ink:
            self.band_foot = self._band_bottom + (0 if edge_style == "none" else _BAND_RULE_SHARE * depth)
        if edge_style == "wave":
            self._band_bottom += _WAVE_ROOM_SHARE * depth
        self.bottom = self._room.bottom + _GAP_BELOW_SHARE * depth
        if self._has_band:
            self.bottom = self._band_bottom + (_BAND_RULE_SHARE + _GAP_BELOW_SHARE) * depth

        self._cost = typesetter.measure(cost, bold=True)
        self._cost_shape = _lone_shape(cost)
        self._house_mark = next((words.mark for words in cost if isinstance(words, Words) and words.mark), None)
        self._cost_size = _COST_SIZE_SHARE * depth
        self._title_width = self._room.width
        if cost:
            widest = _WIDEST_COST_SHARE * face.width - 2 * _COST_PADDING_SHARE * depth
            self._cost_size = min(self._cost_size, widest / self._cost.width)
            self._title_width -= self._badge().width + _GAP_BEFORE_COST_SHARE * depth

        self._title = typesetter.measure(title, title=True)
        has_shape = any(isinstance(words, Words) and words.icon and words.icon.shape for words in title)
        self._leading = _LEADING_WITH_SHAPE_EM if has_shape else _LEADING_EM
        full_size = min(_TITLE_SIZE_SHARE * typesetter.theme.type["title"], 1 / _LEADING_EM) * depth
        self._title_size = max(full_size, least)
        while self._title_size > least and not self._holds_title():
            self._title_size = max(self._title_size - _SIZE_STEP_PT, least)
        self.fits = self._holds_title() and self._cost_size >= least

    def _holds_title(self) -> bool:
        """On any number of lines, with no word cut."""
        title, size, width = self._title, self._title_size, self._title_width
        if title.widest * size > width:
            return False
        return (title.count(width / size) * self._leading - _LINE_SHORTFALL_EM) * size <= self._room.height

    def _badge(self) -> Box:
        """A disc, drawn out sideways for a long cost."""
        room = self._room
        if self._cost_shape:
            width = max(room.height, self._cost.width * self._cost_size)
            return Box(room.right - width, room.y, width, room.height)
        width = max(room.height, self._cost.width * self._cost_size + 2 * _COST_PADDING_SHARE * room.height)
        return Box(room.right - width, room.y, width, room.height)

    def paint(self, painted_area: Box, paper: str) -> list[Mark]:
        """A band runs to the top and sides of `painted_area`."""
        typesetter = self._typesetter
        is_filled = typesetter.theme.style["cards"] == "band" and not typesetter.saves_ink
        ground = self._color if is_filled else paper
        ink = ink_on(ground, typesetter.colors["header-ink"], WHITE) if is_filled else legible(self._color, paper)
        return [
            *grouped(Role.DECORATION, self._paint_band(painted_area, ink, paper)),
            *grouped(Role.HEADING, self._paint_title(ink, ground)),
            *self._paint_cost(paper, is_on_band=is_filled),
        ]

    def _paint_band(self, area: Box, ink: str, paper: str) -> list[Mark]:
        typesetter, face, bottom = self._typesetter, self._face, self._band_bottom
        if self._is_on_art:
            return [plate(self._plate, self._color if typesetter.theme.style["cards"] == "band" else paper, typesetter)]
        if not self._has_band:
            return []
        if typesetter.saves_ink:
            return [Line(face.left, bottom, ((face.width, 0),), ink, _INK_SAVER_RULE_PT)]
        band = face.edge._replace(height=bottom - face.edge.y)
        line = Box(area.x, bottom, area.width, _BAND_RULE_SHARE * self._room.height)
        return [
            Rect(area.x, area.y, area.width, bottom - area.y, self._color),
            *band_ornament(typesetter.theme, band, self._color, self._occupied()),
            *band_edge(typesetter.theme, line, band, self._color, paper),
        ]

    def _occupied(self) -> list[Box]:
        """By the title and the cost."""
        widest = max(map(line_width, self._title_lines()), default=0)
        title = self._room._replace(width=widest * self._title_size)
        return [title, self._badge()] if self._cost.chunks else [title]

    def _title_lines(self) -> list[list[Chunk]]:
        return self._title.lines(self._title_width / self._title_size, balanced=True)

    def _paint_title(self, ink: str, ground: str) -> list[Mark]:
        typesetter, size = self._typesetter, self._title_size
        lines = self._title_lines()
        _, middle = self._room.centre
        first_baseline = middle + (typesetter.title_cap_height - (len(lines) - 1) * self._leading) * size / 2
        marks: list[Mark] = []
        for number, line in enumerate(lines):
            baseline = first_baseline + number * self._leading * size
            marks += typesetter.paint_line(line, self._room.x, baseline, size, ink, ground)
        return marks

    def _paint_cost(self, paper: str, is_on_band: bool) -> list[Mark]:
        if not self._cost.chunks:
            return []
        typesetter, badge, size = self._typesetter, self._badge(), self._cost_size
        if self._cost_shape:
            ground = self._color if is_on_band else paper
            return [typesetter.paint_shape(self._cost_shape, badge, self._color, ground, typesetter.least_size)]
        if is_on_band or typesetter.saves_ink or self._house_mark:
            fill, ink = typesetter.paper, legible(self._color, typesetter.paper)
        else:
            fill, ink = self._color, ink_on(self._color, paper, WHITE, typesetter.ink)
        if self._house_mark:
            size = typesetter.scaled(size, _MARKED_COST_SCALE)
            ring, ring_color, ring_weight = badge, legible(self._house_mark, paper), _MARKED_RING_PT
        else:
            ring, ring_color, ring_weight = badge.grown(-_RING_INSET_SHARE * badge.height), ink, _RING_PT
        shapes = [Rect(*badge, fill, badge.height / 2), Rect(*ring, None, ring.height / 2, ring_color, ring_weight)]
        (line,) = self._cost.lines(self._face.width / size)
        centre, middle = badge.centre
        left, baseline = centre - line_width(line) * size / 2, middle + typesetter.cap_height * size / 2
        words = typesetter.paint_line(line, left, baseline, size, ink, fill)
        return grouped(Role.DECORATION, shapes) + grouped(Role.PARAGRAPH, words)


def _lone_shape(cost: tuple[Phrase, ...]) -> Icon | None:
    """Such a cost is its own badge, unless it needs the ring that marks a house rule."""
    match cost:
        case [Words(icon=icon, mark=None)] if icon and icon.shape:
            return icon
    return None
