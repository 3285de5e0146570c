"""The band at the top of a face, with its title and subtitle."""

from typing import NamedTuple

from aids.geometry import SAFE, Box
from aids.model.art import Icon
from aids.model.composed import Part
from aids.model.face import Group, Mark, Role, grouped
from aids.typeset.frame.band_ground import WHOLE_BAND, BandGround, BandShare, Footing
from aids.typeset.frame.grounds import Paper, Proportions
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
_WAVE_ROOM_SHARE = 0.25
_DESCENDER_EM = 0.22

_LOGO_GAP_SHARE = 0.4
_LOGO_PADDING_BELOW_SHARE = 0.3
_LEAST_TITLE_SHARE_BESIDE_LOGO = 0.75
"""Of the size that the title has without one."""
_WIDEST_LOGO_SHARE = 0.3
"""Of the width between the margins."""
_LEAST_LOGO_WIDTH_PT = 10


class _Setting(NamedTuple):
    lines: list[list[Chunk]]
    size: float

    @property
    def width(self) -> float:
        return max(map(line_width, self.lines), default=0) * self.size


class _PlacedLine:
    def __init__(self, chunks: list[Chunk], x: float, baseline: float, size: float) -> None:
        self.chunks, self.x, self.baseline, self.size = chunks, x, baseline, size


class TitleBand:
    """A part with neither title nor subtitle has none, and its text starts at the margin."""

    def __init__(self, typesetter: Typesetter, part: Part, face: Proportions, paper: Paper) -> None:
        self._typesetter, self._face = typesetter, face
        self._header_color, self._logo, self._paper = part.header_color, part.logo, paper
        style = typesetter.theme.style
        title = typesetter.measure(part.title, title=True)
        in_capitals, is_below = style["headings"] == "capitals", style["subtitle"] == "below"
        subtitle = typesetter.measure(part.subtitle, bold=is_below, title=in_capitals)
        self._is_empty = not title.chunks and not subtitle.chunks

        least = typesetter.least_size
        full_size = typesetter.scaled(_full_size(part, face), typesetter.theme.type["title"])
        width = max(face.width, _LEAST_WIDTH_PT)
        subtitle_size = max(_LEAST_SUBTITLE_SIZE_PT, typesetter.scaled(full_size, _SUBTITLE_SHARE))
        # Title and subtitle share a line if the title need shrink only a little; else the subtitle goes below.
        width_beside = width - (subtitle.width + _GAP_BEFORE_SUBTITLE_EM) * subtitle_size
        size_beside = _size_to_fill(title, width_beside)
        logo_room = _LEAST_LOGO_WIDTH_PT + _LOGO_GAP_SHARE * full_size if part.logo else 0
        may_share_line = bool(subtitle.chunks) and not is_below and title.width * least + logo_room <= width_beside
        self._is_side_by_side = may_share_line and size_beside >= _LEAST_SHARE_BESIDE_SUBTITLE * full_size
        title_size = size_beside if self._is_side_by_side else max(_size_alone(title, width, full_size), least)
        self._title = _setting(title, min(full_size, title_size), width)
        if self._title.width * least / self._title.size > width - logo_room:  # it can't shrink enough for the logo
            self._title = _setting(title, self._title.size, max(width - logo_room, _LEAST_WIDTH_PT))
        self._subtitle = _setting(subtitle, subtitle_size, width)

        self._padding_above = max(SAFE + _ACCENT_ROOM_EM * self._title.size, _PADDING_ABOVE_SHARE * full_size)
        self._height = (
            self._padding_above + self._title_height() + self._subtitle_height() + _PADDING_BELOW_SHARE * full_size
        )
        self._rule_weight = _BASE_RULE_WEIGHT_PT + _RULE_WEIGHT_SHARE * full_size
        self._full_size = full_size
        self._words_bottom = face.edge.y + self._height
        if style["header-edge"] == "wave":
            self._height += _WAVE_ROOM_SHARE * full_size

        # A logo takes its room from the title's size, not from the text: the baselines stay where they are.
        self._last_title_baseline = face.edge.y + self._padding_above + self._title_height()
        self._logo_box = self._room_for(part.logo) if part.logo else None
        self._words_right = face.left + face.width
        if self._logo_box:
            self._words_right = self._logo_box.x - _LOGO_GAP_SHARE * full_size
            title_room = self._words_right - face.left - self._width_beside_title()
            if self._title.width > title_room > 0:
                self._title = self._title._replace(size=self._title.size * title_room / self._title.width)

    def _width_beside_title(self) -> float:
        if not self._is_side_by_side:
            return 0
        return self._subtitle.width + _GAP_BEFORE_SUBTITLE_EM * self._subtitle.size

    def _room_for(self, logo: Icon) -> Box:
        """At the right margin, as large as the band's height and the words allow."""
        face = self._face
        top, bottom = face.edge.y + SAFE, self._words_bottom - _LOGO_PADDING_BELOW_SHARE * self._full_size
        room = face.width - _LOGO_GAP_SHARE * self._full_size
        least_title_size = self._typesetter.scaled(self._title.size, _LEAST_TITLE_SHARE_BESIDE_LOGO)
        beside_title = room - self._width_beside_title() - self._title._replace(size=least_title_size).width
        widest = min(max(beside_title, _LEAST_LOGO_WIDTH_PT), _WIDEST_LOGO_SHARE * face.width)
        if not self._is_side_by_side and room - self._subtitle.width < widest:
            if room - self._subtitle.width >= _LEAST_LOGO_WIDTH_PT:
                widest = room - self._subtitle.width
            else:
                bottom = self._last_title_baseline  # the subtitle passes under it
        scale = min(widest / logo.art.width, (bottom - top) / logo.art.height)
        width, height = scale * logo.art.width, scale * logo.art.height
        return Box(face.left + face.width - width, (top + bottom - height) / 2, width, height)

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

    def paint(self, painted_area: Box, share: BandShare, is_later_face: bool) -> list[Mark]:
        """The band runs to the top and sides of `painted_area`.

        Its words are a heading only on a part's first face: on a later one, a section may go on under them.
        """
        if self._is_empty:
            return []
        title, subtitle = self._placed_title(), self._placed_subtitle()
        title_box, subtitle_box = self._box_of(title), self._box_of(subtitle)
        width = self._face.edge.width
        band = self._face.edge._replace(height=self._height)
        ground = BandGround(self._typesetter, self._header_color, self._paper, band, share)
        if not ground.is_filled:
            share = WHOLE_BAND  # with no band to join them, each face needs its own title
        words = [box for box in (title_box, subtitle_box) if box]
        occupied = [share.seen_on(position, box, width) for position in share.titled for box in words]
        if self._logo_box:
            occupied.append(share.seen_on(share.faces - 1, self._logo_box, width))
        decoration = ground.paint(share.widened(painted_area, width), self._face, self._rule_weight, occupied)
        lettering: list[Mark] = []
        if share.position in share.titled:
            under_title = ground.under(title_box, is_subtitle=False)
            under_subtitle = ground.under(subtitle_box, is_subtitle=True)
            decoration += [*under_title.plate, *under_subtitle.plate]
            lettering = self._paint_lines(title, under_title) + self._paint_lines(subtitle, under_subtitle)
        if share.position == share.faces - 1:
            under_logo = ground.under_logo(self._logo_box)
            decoration += [*under_logo.plate, *self._paint_logo(under_logo)]
        if is_later_face and lettering:
            return [*grouped(Role.DECORATION, decoration), Group(Role.PARAGRAPH, tuple(lettering), stands_alone=True)]
        return grouped(Role.DECORATION, decoration) + grouped(Role.HEADING, lettering)

    def _placed_title(self) -> list[_PlacedLine]:
        lines, size = self._title
        first_baseline = self._last_title_baseline - (len(lines) - 1) * _TITLE_LEADING_EM * size
        return [
            _PlacedLine(line, self._face.left, first_baseline + row * _TITLE_LEADING_EM * size, size)
            for row, line in enumerate(lines)
        ]

    def _placed_subtitle(self) -> list[_PlacedLine]:
        lines, size = self._subtitle
        baseline = self._last_title_baseline
        if self._is_side_by_side:
            return [_PlacedLine(line, self._words_right - line_width(line) * size, baseline, size) for line in lines]
        return [
            _PlacedLine(line, self._face.left, baseline + row * _SUBTITLE_LEADING_EM * size, size)
            for row, line in enumerate(lines, 1)
        ]

    def _box_of(self, lines: list[_PlacedLine]) -> Box | None:
        if not lines:
            return None
        first, last = lines[0], lines[-1]
        top = first.baseline - self._typesetter.title_cap_height * first.size
        width = max(line_width(line.chunks) * line.size for line in lines)
        return Box(first.x, top, width, last.baseline + _DESCENDER_EM * last.size - top)

    def _paint_lines(self, lines: list[_PlacedLine], under: Footing) -> list[Mark]:
        marks: list[Mark] = []
        for line in lines:
            marks += self._typesetter.paint_line(line.chunks, line.x, line.baseline, line.size, under.ink, under.ground)
        return marks

    def _paint_logo(self, under: Footing) -> list[Mark]:
        box = self._logo_box
        if self._logo is None or box is None:
            return []
        edge = max(box.width, box.height)
        x, y = box.centre
        return [self._typesetter.paint_icon(self._logo, x - edge / 2, y - edge / 2, edge, under.ink, under.ground)]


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
    return max(on_one_line, _LEAST_SHARE_ALONE * full_size)


def _setting(text: MeasuredText, size: float, width: float) -> _Setting:
    lines = text.lines(width / size, balanced=True) if text.chunks else []
    return _Setting(lines, size)
