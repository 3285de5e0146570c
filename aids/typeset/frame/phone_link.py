"""The QR code of a game's phone page, on a white tile, and the words beside it."""

from __future__ import annotations

from aids.art.qr import qr_code
from aids.geometry import INCH
from aids.model.color import BLACK, WHITE
from aids.model.composed import PhoneLink, Words
from aids.model.face import Figure, Group, Mark, Rect, Role, grouped
from aids.typeset.text.typesetter import Typesetter

_MODULE_PT = INCH / 60
"""0.42 mm: a whole number of dots at 300, 600 and 720 dpi."""
_RIM_PT = 1.0
"""Of the tile, beyond the code's own blank rim: room for its outline and round corners."""
_RADIUS_PT = 3
_OUTLINE_PT = 0.5
_GAP_BESIDE_PT = 7
_CAPTION_SIZE_PT, _ADDRESS_SIZE_PT = 9, 7
_LEADING_EM = 1.25
_FIRST_BASELINE_EM = 0.95
_GAP_BELOW_WORDS_PT = 3
_LEAST_MEASURE_PT = 60


class PhoneTile:
    """Black on white in every theme, which a press prints in one ink."""

    def __init__(self, typesetter: Typesetter, link: PhoneLink, width: float) -> None:
        self._typesetter, self._link = typesetter, link
        self._code = qr_code(link.url)
        self.edge = self._code.width * _MODULE_PT + 2 * _RIM_PT
        self.indent = self.edge + _GAP_BESIDE_PT
        """Of the words beside it."""
        measure = max(width - self.indent, _LEAST_MEASURE_PT)
        caption = typesetter.measure((Words(link.caption),), bold=True)
        self._lines = [(line, _CAPTION_SIZE_PT) for line in caption.lines(measure / _CAPTION_SIZE_PT)]
        # An address that was broken would be typed with its hyphen.
        address = typesetter.measure((Words(link.url.partition("://")[2].removesuffix("/")),))
        if address.width * _ADDRESS_SIZE_PT <= measure:
            self._lines.append((address.chunks, _ADDRESS_SIZE_PT))
        self.words_height = sum(_LEADING_EM * size for _, size in self._lines) + _GAP_BELOW_WORDS_PT

    def paint(self, left: float, top: float, ground: str) -> list[Mark]:
        typesetter, url = self._typesetter, self._link.url
        outline = typesetter.colors["muted" if typesetter.saves_ink else "accent"]
        tile = Rect(left, top, self.edge, self.edge, WHITE, _RADIUS_PT, outline, _OUTLINE_PT)
        code_edge = self._code.width * _MODULE_PT
        code = Figure(left + _RIM_PT, top + _RIM_PT, code_edge, code_edge, self._code, BLACK, WHITE)
        words: list[Mark] = []
        for line, size in self._lines:
            baseline = top + _FIRST_BASELINE_EM * size
            words += typesetter.paint_line(line, left + self.indent, baseline, size, typesetter.ink, ground)
            top += _LEADING_EM * size
        figure = Group(Role.FIGURE, (code,), alt=self._link.alt)
        link = Group(Role.LINK, (figure, *words), url=url)
        return [*grouped(Role.DECORATION, [tile]), Group(Role.PARAGRAPH, (link,), is_small_print=True)]
