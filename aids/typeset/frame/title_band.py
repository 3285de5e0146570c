"""The band at the top of a face, with its title and subtitle."""

from __future__ import annotations

from aids.geometry import SAFE, Box
from aids.model.color import WHITE, ink_on, legible, mix
from aids.model.composed import Part
from aids.model.face import Line, Mark, Rect, Role, grouped
from aids.records import NamedTuple
from aids.typeset.frame.ornaments import band_ornament
from aids.typeset.frame.proportions import Proportions
from aids.typeset.text.chunks import Chunk
from aids.typeset.text.lines import MeasuredText, line_width
from aids.typeset.text.typesetter import Typesetter

# The full size is that of a title short enough not to shrink. The band's other measures follow it, so that the
# cards of a deck have like bands whatever their titles.
_BASE_SIZE_PT = 5.4
_SIZE_PER_EXTENT = 0.037
_LARGEST_SIZE_PT = 30
_DECK_SIZE_PER_EXTENT = 0.088
_LARGEST_DECK_SIZE_PT = 20

# Shares of the full size.
_SUBTITLE_SHARE = 0.44
_LEAST_SHARE_BESIDE_SUBTITLE = 0.8
_LEAST_SHARE_ALONE = 0.7
"""A title that would have to be smaller takes more lines instead."""
_PADDING_ABOVE_SHARE = 0.72
_PADDING_BELOW_SHARE = 0.6
_RULE_WEIGHT_SHARE = 0.07

_LEAST_TITLE_SIZE_PT = 7.5
_LEAST_SUBTITLE_SIZE_PT = 7.0
_LEAST_WIDTH_PT = 20
_ROUNDING_ALLOWANCE_PT = 0.01
"""Taken off a size that fills the line exactly, so that rounding can't break the line."""
_LEAST_TITLE_WIDTH_EM = 0.1
"""Stands in for the width of an empty title."""
_TITLE_LEADING_EM = 1.1
_SUBTITLE_LEADING_EM = 1.3
_GAP_BEFORE_SUBTITLE_EM = 1.5
_ACCENT_ROOM_EM = 0.3
"""Above the capitals, inside the safe area."""

_BASE_RULE_WEIGHT_PT = 0.5
_GAP_BELOW_PT, _GAP_BELOW_GROWTH_PT = 4.5, 6
_SUBTITLE_ACCENT_SHARE = 0.45

# To save ink, the band is only a rule under coloured words.
_INK_SAVER_CONTRAST = 7
_INK_SAVER_RULE_WEIGHT_PT = 0.8
_INK_SAVER_RULE_RISE_PT = 2


class _Setting(NamedTuple):
    lines: list[list[Chunk]]
    size: float


class _Colors(NamedTuple):
    ground: str
    title: str
    subtitle: str


class TitleBand:
    """A part with neither title nor subtitle has none, and its text starts at the margin."""

    def __init__(self, typesetter: Typesetter, part: Part, face: Proportions) -> None:
        self._typesetter, self._face = typesetter, face
        self._colors = _colors(typesetter, part)
        title, subtitle = typesetter.measure(part.title, title=True), typesetter.measure(part.subtitle)
        self._is_empty = not title.chunks and not subtitle.chunks

        full_size = _full_size(part, face) * typesetter.theme.type["title"]
        width = max(face.width, _LEAST_WIDTH_PT)
        subtitle_size = max(_LEAST_SUBTITLE_SIZE_PT, _SUBTITLE_SHARE * full_size)
        # Title and subtitle share a line if the title need shrink only a little; else the subtitle goes below.
        size_beside = _size_to_fill(title, width - (subtitle.width + _GAP_BEFORE_SUBTITLE_EM) * subtitle_size)
        self._is_side_by_side = bool(subtitle.chunks) and size_beside >= _LEAST_SHARE_BESIDE_SUBTITLE * full_size
        title_size = size_beside if self._is_side_by_side else _size_alone(title, width, full_size)
        self._title = _setting(title, min(full_size, title_size), width)
        self._subtitle = _setting(subtitle, subtitle_size, width)

        self._padding_above = max(SAFE + _ACCENT_ROOM_EM * self._title.size, _PADDING_ABOVE_SHARE * full_size)
        self._height = (
            self._padding_above + self._title_height() + self._subtitle_height() + _PADDING_BELOW_SHARE * full_size
        )
        self._rule_weight = _BASE_RULE_WEIGHT_PT + _RULE_WEIGHT_SHARE * full_size

    def _title_height(self) -> float:
        """From the top of its capitals to its last baseline."""
        lines, size = self._title.lines, self._title.size
        return self._typesetter.title_cap_height * size + (len(lines) - 1) * _TITLE_LEADING_EM * size

    def _subtitle_height(self) -> float:
        if self._is_side_by_side:
            return 0
        return len(self._subtitle.lines) * _SUBTITLE_LEADING_EM * self._subtitle.size

    def text_top(self) -> float:
        """Where the text under it may start."""
        face = self._face
        if self._is_empty:
            return face.edge.y + face.margin
        depth = self._height + self._rule_weight + _GAP_BELOW_PT + _GAP_BELOW_GROWTH_PT * face.scale
        return face.edge.y + depth

    def paint(self, painted_area: Box) -> list[Mark]:
        """The band runs to the top and sides of `painted_area`."""
        if self._is_empty:
            return []
        title, last_baseline = self._paint_title()
        return [
            *grouped(Role.DECORATION, self._paint_band(painted_area)),
            *grouped(Role.HEADING, title),
            *grouped(Role.PARAGRAPH, self._paint_subtitle(last_baseline)),
        ]

    def _paint_band(self, area: Box) -> list[Mark]:
        typesetter, face, colors = self._typesetter, self._face, self._colors
        bottom = face.edge.y + self._height
        if typesetter.saves_ink:
            y = bottom - _INK_SAVER_RULE_RISE_PT
            return [Line(face.left, y, ((face.width, 0),), colors.title, _INK_SAVER_RULE_WEIGHT_PT)]
        return [
            Rect(area.x, area.y, area.width, bottom - area.y, colors.ground),
            *band_ornament(typesetter.theme, face.edge._replace(height=self._height), colors.ground),
            Rect(area.x, bottom, area.width, self._rule_weight, typesetter.colors["accent"]),
        ]

    def _paint_title(self) -> tuple[list[Mark], float]:
        """Its marks, and its last baseline."""
        typesetter, face, colors, size = self._typesetter, self._face, self._colors, self._title.size
        marks: list[Mark] = []
        # One line above the first baseline.
        y = face.edge.y + self._padding_above + (typesetter.title_cap_height - _TITLE_LEADING_EM) * size
        for line in self._title.lines:
            y += _TITLE_LEADING_EM * size
            marks += typesetter.paint_line(line, face.left, y, size, colors.title, colors.ground)
        return marks, y

    def _paint_subtitle(self, title_baseline: float) -> list[Mark]:
        face, colors, size = self._face, self._colors, self._subtitle.size
        marks: list[Mark] = []
        y = title_baseline
        for line in self._subtitle.lines:
            x = face.left
            if self._is_side_by_side:
                x += face.width - line_width(line) * size
            else:
                y += _SUBTITLE_LEADING_EM * size
            marks += self._typesetter.paint_line(line, x, y, size, colors.subtitle, colors.ground)
        return marks


def _full_size(part: Part, face: Proportions) -> float:
    size = _BASE_SIZE_PT + _SIZE_PER_EXTENT * face.extent
    if part.rule:
        # On a card of a deck the title is the rule's own, and must be seen first.
        size = max(size, min(_DECK_SIZE_PER_EXTENT * face.extent, _LARGEST_DECK_SIZE_PT))
    return min(size, _LARGEST_SIZE_PT)


def _size_to_fill(title: MeasuredText, width: float) -> float:
    return width / max(title.width, _LEAST_TITLE_WIDTH_EM)


def _size_alone(title: MeasuredText, width: float, full_size: float) -> float:
    on_one_line = _size_to_fill(title, width) - _ROUNDING_ALLOWANCE_PT
    return max(on_one_line, _LEAST_SHARE_ALONE * full_size, _LEAST_TITLE_SIZE_PT)


def _setting(text: MeasuredText, size: float, width: float) -> _Setting:
    lines = text.lines(width / size, balanced=True) if text.chunks else []
    return _Setting(lines, size)


def _colors(typesetter: Typesetter, part: Part) -> _Colors:
    band = part.header_color or typesetter.colors["header"]
    if typesetter.saves_ink:
        ink = legible(band, WHITE, _INK_SAVER_CONTRAST)
        return _Colors(ground=WHITE, title=ink, subtitle=ink)
    ink = ink_on(band, typesetter.colors["header-ink"], WHITE)
    return _Colors(ground=band, title=ink, subtitle=mix(ink, typesetter.colors["accent"], _SUBTITLE_ACCENT_SHARE))
