"""What frames the text of a face: its ground, title band and small print."""

from __future__ import annotations

from collections.abc import Sequence

from aids.geometry import SAFE, Box, Size
from aids.model.composed import Part, Words
from aids.model.face import OVERSHOOT, STAMP_ROOM_EM, Face, Line, Mark, Role, StampSpot, as_small_print, grouped
from aids.typeset.frame.band_ground import WHOLE_BAND, BandShare
from aids.typeset.frame.grounds import Proportions, paper, proportions
from aids.typeset.frame.ornaments import back_ornament, glow, with_plates
from aids.typeset.frame.title_band import TitleBand
from aids.typeset.text.typesetter import ALIGN_RIGHT, Typesetter

_GLOW_WHITE_SHARE = 0.09

_SIZE_PT, _SIZE_GROWTH_PT = 6, 0.4
_GAP_ABOVE_PT, _GAP_ABOVE_GROWTH_PT = 3.5, 7
_LEAST_GAP_UNDER_PANELS_PT = 6.5
"""A panel reaches the very end of the room, where a line of text has its leading."""
_GAP_BELOW_PT, _GAP_BELOW_GROWTH_PT = 1, 4
"""Down to the limit of the safe area."""
_LEADING_EM = 1.2
_FIRST_BASELINE_EM = 0.9
_NUMBER_ROOM_EM = 5.0
_GAP_BEFORE_NUMBER_EM = 0.9
_LEAST_MEASURE_EM = 3
_LEAST_MEASURE_BESIDE_TILE_EM = 10
_GAP_ABOVE_TILE_PT = 2
_RULE_RISE_PT = 2.5
_RULE_WEIGHT_PT = 0.5
_INK_SAVER_RULE_WEIGHT_PT = 0.2


class Frame:
    """The same on every face of a part, but for the number of the side."""

    ground: str
    """The colour under the text."""
    edge: Box
    """The face, without the unpainted rim `inset`."""
    text_area: Box
    """The room that is left for the text."""
    is_too_narrow: bool
    """For its QR code and the words beside that."""

    def __init__(self, typesetter: Typesetter, part: Part, size: Size, inset: float) -> None:
        self._typesetter = typesetter
        self._colored_ground = None if typesetter.saves_ink else part.ground
        self._is_adorned = bool(self._colored_ground) and not part.backdrop
        self._glows = part.glows
        self.edge = Box(0, 0, size.width, size.height).grown(-inset)
        self._painted_area = self.edge if inset else self.edge.grown(OVERSHOOT)

        face = proportions(self.edge, typesetter.theme)
        self._paper = paper(typesetter, self._colored_ground, part.backdrop, part.focus, self.edge, self._painted_area)
        self.ground = self._paper.ground
        self._title_band = TitleBand(typesetter, part, face, self._paper)
        self._small_print = _SmallPrint(typesetter, part, face)
        self.is_too_narrow = self._small_print.is_too_narrow
        top, bottom = self._title_band.text_top(), self._small_print.text_bottom()
        self.text_area = Box(face.left, top, face.width, bottom - top)

    def paint(self, number: str, is_later_face: bool = False) -> tuple[list[Mark], list[Mark]]:
        """What goes under the text, and what follows it in reading order."""
        return self.paint_under(is_later_face=is_later_face), self._small_print.paint(number, self.ground)

    def stamp_spot(self, number: str) -> StampSpot | None:
        return self._small_print.stamp_spot(number, self.ground)

    def paint_under(self, share: BandShare = WHOLE_BAND, is_later_face: bool = False) -> list[Mark]:
        return self._paint_ground() + self._title_band.paint(self._painted_area, share, is_later_face)

    def with_plates(self, face: Face) -> Face:
        """A face that was set in this frame, with any plates that its picture needs under its words."""
        if not self._paper.needs_plates:
            return face
        return with_plates(face, self.ground)

    def _paint_ground(self) -> list[Mark]:
        marks = list(self._paper.marks)
        theme = self._typesetter.theme
        if self._is_adorned and theme.style["ornament"] != "none":
            marks += back_ornament(theme, self.edge, self.ground)
        elif self._is_adorned and self._glows:
            marks += glow(self.edge, self.ground, _GLOW_WHITE_SHARE)
        return grouped(Role.DECORATION, marks)


# One title band across the faces that lie side by side on a folded piece, so that its art runs over the folds.


def with_shared_bands(faces: Sequence[Face], frame: Frame) -> list[Face]:
    """`faces` are all those of the piece, set in `frame`. Landscape ones lie one below another, and share nothing."""
    if frame.edge.width > frame.edge.height:
        return list(faces)
    panels = len(faces) // 2
    cover, *others = faces
    inside, outside = others[:panels], others[panels:]
    own_band = len(frame.paint_under())

    def banded(face: Face, position: int, titled: tuple[int, ...]) -> Face:
        under = frame.paint_under(BandShare(position, panels, titled), is_later_face=face is not cover)
        return face._replace(marks=(*under, *face.marks[own_band:]))

    # The cover ends the outside, and has the title too.
    on_outside = (0, panels - 1)
    return [
        banded(cover, panels - 1, on_outside),
        *(banded(face, position, titled=(0,)) for position, face in enumerate(inside)),
        *(banded(face, position, on_outside) for position, face in enumerate(outside)),
    ]


# The foot of a face: its QR code, its footer, its stamp and, under a rule, the number of the side.


class _SmallPrint:
    """A part with no QR code, footer, stamp or numbers has none, and its text ends at the margin."""

    def __init__(self, typesetter: Typesetter, part: Part, face: Proportions) -> None:
        self._typesetter, self._face = typesetter, face
        self._is_numbered, self._is_stamped = part.numbered, part.is_stamped
        self._tile = None
        if part.phone_link and not part.omits_qr_code:
            from aids.typeset.frame.phone_link import PhoneTile  # reportlab's bar codes are slow to load

            self._tile = PhoneTile(typesetter, part.phone_link, face.width)
        self._indent = self._tile.indent if self._tile else 0
        self._is_empty = not (part.footer or part.numbered or part.is_stamped or self._tile)
        self._footer = typesetter.measure(part.footer)
        self._size = _SIZE_PT + _SIZE_GROWTH_PT * face.scale

        measure = (face.width - self._indent) / self._size
        if part.numbered:
            measure -= _NUMBER_ROOM_EM
        if part.is_stamped:
            measure -= STAMP_ROOM_EM
        self._measure = max(measure, _LEAST_MEASURE_EM)
        bottom = face.edge.bottom - SAFE - _GAP_BELOW_PT - _GAP_BELOW_GROWTH_PT * face.scale
        self._footer_top = bottom - max(self._footer.count(self._measure), part.is_stamped) * _LEADING_EM * self._size
        self.is_too_narrow = bool(self._tile) and measure < _LEAST_MEASURE_BESIDE_TILE_EM
        self._top = self._footer_top
        if self._tile:
            self._footer_top = min(self._footer_top, bottom - _LEADING_EM * self._size)  # a line for the number
            self._top = min(bottom - self._tile.edge, self._footer_top - self._tile.words_height) - _GAP_ABOVE_TILE_PT

    def stamp_spot(self, number: str, ground: str) -> StampSpot | None:
        """At the end of the first line, before the number of the side."""
        if not self._is_stamped:
            return None
        taken = 0.0
        if self._is_numbered and number:
            taken = _GAP_BEFORE_NUMBER_EM + self._typesetter.measure((Words(number),), bold=True).width
        x = self._face.left + self._face.width - taken * self._size
        return StampSpot(x, self._footer_top + _FIRST_BASELINE_EM * self._size, self._size, ground, ALIGN_RIGHT)

    def text_bottom(self) -> float:
        """Where the text above it must end."""
        face = self._face
        if self._is_empty:
            return face.edge.bottom - face.margin
        gap = _GAP_ABOVE_PT + _GAP_ABOVE_GROWTH_PT * face.scale
        if self._typesetter.theme.style["sections"] == "panels":
            gap = max(gap, _LEAST_GAP_UNDER_PANELS_PT)
        return self._top - gap

    def paint(self, number: str, ground: str) -> list[Mark]:
        typesetter, face, size = self._typesetter, self._face, self._size
        color = typesetter.colors["muted"]
        first_baseline = self._footer_top + _FIRST_BASELINE_EM * size
        footer: list[Mark] = []
        for row, line in enumerate(self._footer.lines(self._measure)):
            footer += typesetter.paint_line(
                line, face.left + self._indent, first_baseline + row * _LEADING_EM * size, size, color, ground
            )
        tile = self._tile.paint(face.left, self._top + _GAP_ABOVE_TILE_PT, ground) if self._tile else []
        if not self._is_numbered:
            return [*tile, *as_small_print(footer)]
        label = typesetter.paint_label(number, face.left + face.width, first_baseline, size, color, ground, ALIGN_RIGHT)
        return [
            *grouped(Role.DECORATION, [self._rule()]),
            *tile,
            *as_small_print(footer),
            *as_small_print(label),
        ]

    def _rule(self) -> Line:
        colors, face = self._typesetter.colors, self._face
        if self._typesetter.saves_ink:
            color, weight = colors["muted"], _INK_SAVER_RULE_WEIGHT_PT
        else:
            color, weight = colors["accent"], _RULE_WEIGHT_PT
        return Line(face.left, self._top - _RULE_RISE_PT, ((face.width, 0),), color, weight)
