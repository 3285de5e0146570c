"""What lies under a title: the band's colour, picture, ornament and edge; and the colour of type that reads on them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from aids.geometry import Box
from aids.model.color import READABLE, WHITE, channels, contrast, ink_on, legible, mix
from aids.model.face import Line, Mark, Rect
from aids.model.theme import Theme
from aids.typeset.frame.grounds import Paper, Proportions, covering_band
from aids.typeset.frame.ornaments import band_ornament
from aids.typeset.text.typesetter import Typesetter

_SUBTITLE_ACCENT_SHARE = 0.45
_LEAST_ACCENT_CONTRAST = 3
"""On the band. A weaker accent would only muddy the subtitle."""
_BUSY_CONTRAST = 2.2
"""Between the shades of a picture. Words get a plate on more, even where they have contrast enough."""
_PLATE_PADDING_PT = 3
_PLATE_RADIUS_PT = 2.5
# To save ink, the band is only a rule under coloured words.
_INK_SAVER_CONTRAST = 7
_INK_SAVER_RULE_WEIGHT_PT = 0.8
_INK_SAVER_RULE_RISE_PT = 2

_LEAST_VISIBLE_LEVELS = 40
"""Of 255. A colour that is nearer than this to the paper in red, green and blue is easily taken for it."""
_EDGE_CONTRAST = 2
# Times the weight of the plain line.
_THICK_LINE, _THIN_LINE = 0.5, 0.2
_LOZENGE_HALF_WIDTH, _LOZENGE_HALF_HEIGHT = 3.0, 1.7
_WAVE_HEIGHT = 3.2
_WAVES_ACROSS = 1.25
_WAVE_STEPS = 96


class BandShare:
    """A face's part in a band that runs across several. Positions count from 0, at the left."""

    def __init__(self, position: int, faces: int, titled: tuple[int, ...]) -> None:
        self.position, self.faces = position, faces
        self.titled = titled
        """The positions that have the title. The last face has the logo."""

    def widened(self, box: Box, face_width: float) -> Box:
        return box._replace(x=box.x - self.position * face_width, width=box.width + (self.faces - 1) * face_width)

    def seen_on(self, position: int, box: Box, face_width: float) -> Box:
        """Where a box of the face at `position` lies, measured on this one."""
        return box._replace(x=box.x + (position - self.position) * face_width)


WHOLE_BAND = BandShare(position=0, faces=1, titled=(0,))


class Footing(NamedTuple):
    """For some words, or the logo."""

    ink: str
    ground: str
    """Of a picture, the shade on which the ink reads worst."""
    plate: tuple[Mark, ...] = ()
    """Hides a picture on which nothing would read."""


class BandGround:
    """`own_color` is the part's. It is printed as it is, with no picture, even in a theme that has open titles."""

    def __init__(
        self, typesetter: Typesetter, own_color: str | None, paper: Paper, band: Box, share: BandShare = WHOLE_BAND
    ) -> None:
        theme, colors = typesetter.theme, typesetter.colors
        self._typesetter, self._paper, self._band = typesetter, paper, share.widened(band, band.width)
        self._color = own_color or colors["header"]
        self._has_own_color = own_color is not None
        # A header colour that doesn't read on the paper can only be shown as a band.
        reads_on_paper = contrast(self._color, paper.ground) >= READABLE
        self._is_open = theme.style["header"] == "open" and not own_color and reads_on_paper
        backdrop = None if own_color or self._is_open else theme.backdrop("header")
        self._covering = None
        if backdrop:
            self._covering = covering_band(backdrop, band, colors["accent"], has_folds=share.faces > 1)

    @property
    def is_filled(self) -> bool:
        """Or else the title stands on the paper."""
        return not (self._is_open or self._typesetter.saves_ink)

    def under(self, words: Box | None, is_subtitle: bool) -> Footing:
        footing = self._footing(words, _BUSY_CONTRAST)
        colors = self._typesetter.colors
        if not is_subtitle or self._typesetter.saves_ink or footing.ink != colors["header-ink"]:
            return footing
        if contrast(colors["accent"], footing.ground) < _LEAST_ACCENT_CONTRAST:
            return footing
        tinged = mix(footing.ink, colors["accent"], _SUBTITLE_ACCENT_SHARE)
        return footing._replace(ink=ink_on(footing.ground, tinged, footing.ink))

    def under_logo(self, logo: Box | None) -> Footing:
        return self._footing(logo, busy_contrast=math.inf)

    def _footing(self, box: Box | None, busy_contrast: float) -> Footing:
        colors = self._typesetter.colors
        if self._typesetter.saves_ink:
            shaded = legible(self._color, WHITE, _INK_SAVER_CONTRAST)
            return Footing(shaded if self._has_own_color else ink_on(WHITE, colors["header-ink"], shaded), WHITE)
        if self._is_open:
            return Footing(self._color, self._paper.ground)
        on_band = Footing(ink_on(self._color, colors["header-ink"], WHITE, colors["ink"]), self._color)
        if self._covering is None or box is None:
            return on_band
        shades = self._covering.shades(box)
        ink = shades.ink(colors["header-ink"], colors["ink"])
        if ink and contrast(*shades) <= busy_contrast:
            return Footing(ink, shades.worst_for(ink))
        return on_band._replace(plate=(Rect(*box.grown(_PLATE_PADDING_PT), self._color, _PLATE_RADIUS_PT),))

    def paint(self, area: Box, face: Proportions, weight: float, occupied: Sequence[Box]) -> list[Mark]:
        """It runs to the top and sides of `area`. `weight` is its edge's; no ornament enters the `occupied` boxes."""
        band = self._band
        if self._typesetter.saves_ink:
            color = self._color
            if _looks_like(color, WHITE):
                color = legible(color, WHITE, _EDGE_CONTRAST)
            y = band.bottom - _INK_SAVER_RULE_RISE_PT
            return [Line(face.left, y, ((face.width, 0),), color, _INK_SAVER_RULE_WEIGHT_PT)]
        if self._is_open:
            return _open_edge(self._typesetter.theme, Box(face.left, band.bottom, face.width, weight), self._color)
        marks: list[Mark] = [Rect(area.x, area.y, area.width, band.bottom - area.y, self._color)]
        if self._covering:
            marks += self._covering.paint()
        has_ornament = self._typesetter.theme.style["ornament"] != "none"
        if has_ornament and (self._covering is None or self._covering.backdrop.takes_ornament):
            marks += band_ornament(self._typesetter.theme, band, self._color, occupied)
        line, plain_color = Box(area.x, band.bottom, area.width, weight), None if self._covering else self._color
        return marks + band_edge(self._typesetter.theme, line, band, plain_color, self._paper.ground)


# The foot of a title band, in the theme's `header-edge`. `line` is always where a plain one lies.


def band_edge(theme: Theme, line: Box, band: Box, color: str | None, paper: str) -> list[Mark]:
    """`color` is the band's, or None for a picture. One that looks like the paper has a line, whatever the style."""
    style, accent = theme.style["header-edge"], theme.colors["accent"]
    if color and _looks_like(color, paper):
        return [Rect(*line, legible(accent, paper, _EDGE_CONTRAST))]
    if style == "wave":
        return [_wave(line, band, paper)]
    return _ruled(theme, line, lozenge_color=None)


def _open_edge(theme: Theme, line: Box, title_color: str) -> list[Mark]:
    """Under a title that stands on the paper."""
    return _ruled(theme, line, lozenge_color=title_color)


def _ruled(theme: Theme, line: Box, lozenge_color: str | None) -> list[Mark]:
    style, accent = theme.style["header-edge"], theme.colors["accent"]
    if style == "line":
        return [Rect(*line, accent)]
    if style == "double":
        return _double_line(line, accent, lozenge_color)
    return []


def _looks_like(color: str, paper: str) -> bool:
    pairs = zip(channels(color), channels(paper), strict=True)
    return all(abs(level - of_paper) < _LEAST_VISIBLE_LEVELS for level, of_paper in pairs)


def _double_line(line: Box, color: str, lozenge_color: str | None) -> list[Mark]:
    thick = line._replace(height=_THICK_LINE * line.height)
    thin = Box(line.x, line.bottom - _THIN_LINE * line.height, line.width, _THIN_LINE * line.height)
    marks: list[Mark] = [Rect(*thick, color), Rect(*thin, color)]
    if lozenge_color:
        x, y = line.centre
        across, down = _LOZENGE_HALF_WIDTH * line.height, _LOZENGE_HALF_HEIGHT * line.height
        steps = ((across, -down), (2 * across, 0), (across, down))
        marks.append(Line(x - across, y, steps, stroke=None, fill=lozenge_color))
    return marks


def _wave(line: Box, band: Box, paper: str) -> Line:
    """The paper, lapping over the band's foot."""
    steps = []
    for step in range(_WAVE_STEPS + 1):
        across = line.width * step / _WAVE_STEPS
        angle = 2 * math.pi * _WAVES_ACROSS * (line.x + across - band.x) / band.width
        rise = _WAVE_HEIGHT * line.height * (1 + math.sin(angle)) / 2
        steps.append((across, -line.height - rise))
    return Line(line.x, line.bottom, (*steps, (line.width, 0)), stroke=None, fill=paper)
