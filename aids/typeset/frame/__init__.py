"""What frames the text of a face: its ground, title band and small print."""

from __future__ import annotations

from aids.geometry import MM, SAFE, Box, Size
from aids.model.color import WHITE, ink_on, legible, mix
from aids.model.composed import Part
from aids.model.face import OVERSHOOT, Line, Mark, Rect
from aids.typeset.frame.ornaments import ornament
from aids.typeset.text.lines import line_width
from aids.typeset.text.typesetter import Typesetter

_LEAST_MARGIN = SAFE + 0.85 * MM
_CARD, _SHEET = 63.5 * MM, 184 * MM
_NUMBER_ROOM = 5.0
"""In ems of the small print."""


class Frame:
    def __init__(self, typesetter: Typesetter, part: Part, size: Size, inset: float) -> None:
        self.typesetter, self.part = typesetter, part
        self.edge = Box(0, 0, *size).grown(-inset)
        self.ground = typesetter.paper if typesetter.saves_ink else part.ground or typesetter.paper
        self._inset = inset
        # Everything scales with the face, from a poker card to a sheet.
        extent = min(self.edge.width, 0.9 * self.edge.height)
        scale = max(0.0, min((extent - _CARD) / (_SHEET - _CARD), 1))
        self.margin = max(
            _LEAST_MARGIN, _LEAST_MARGIN + scale * (typesetter.theme.spacing["margin"] * MM - _LEAST_MARGIN)
        )
        self._width = self.edge.width - 2 * self.margin
        self._title, self._subtitle = typesetter.set(part.title, title=True), typesetter.set(part.subtitle)
        self._footer = typesetter.set(part.footer)
        self._small = 6 + 0.4 * scale
        # On a card of a deck the title is the rule's own, and must be seen first.
        title = max(5.4 + 0.037 * extent, min(0.088 * extent, 20) if part.rule else 0)
        self._fit_header(min(title, 30) * typesetter.theme.type["title"])
        top = self.edge.y + (self._band + self._rule + 4.5 + 6 * scale if self._band else self.margin)
        self._footer_measure = max(self._width / self._small - _NUMBER_ROOM * bool(part.numbered), 3)
        lines = self._footer.count(self._footer_measure) if part.footer or part.numbered else 0
        self._footer_top = self.edge.bottom - SAFE - 1 - 4 * scale - lines * 1.2 * self._small
        bottom = self._footer_top - 3.5 - 7 * scale if lines else self.edge.bottom - self.margin
        self.text = Box(self.edge.x + self.margin, top, self._width, bottom - top)

    def _fit_header(self, size: float) -> None:
        """Title and subtitle share a line if the title need shrink only a little; else the subtitle goes below."""
        title, subtitle, width = self._title, self._subtitle, max(self._width, 20)
        self._subtitle_size = small = max(7.0, 0.44 * size)
        beside = (width - (subtitle.width + 1.5) * small) / max(title.width, 0.1) if subtitle.chunks else 0
        self._side_by_side = beside >= 0.8 * size
        alone = width / max(title.width, 0.1) - 0.01
        self._title_size = min(size, beside if self._side_by_side else max(alone, 0.7 * size, 7.5))
        self._title_lines = title.lines(width / self._title_size, balanced=True) if title.chunks else []
        self._subtitle_lines = subtitle.lines(width / small, balanced=True) if subtitle.chunks else []
        self._top = max(SAFE + 0.3 * self._title_size, 0.72 * size)
        words = (
            self.typesetter.title_cap_height * self._title_size + (len(self._title_lines) - 1) * 1.1 * self._title_size
        )
        below = 0 if self._side_by_side else len(self._subtitle_lines) * 1.3 * small
        self._band = self._top + words + below + 0.6 * size if title.chunks or subtitle.chunks else 0
        self._rule = 0.5 + 0.07 * size

    def paint(self, number: str) -> tuple[list[Mark], list[Mark]]:
        """What goes under the text, and what follows it in reading order."""
        typesetter = self.typesetter
        whole = self.edge.grown(0 if self._inset else OVERSHOOT)
        under: list[Mark] = [Rect(*whole, self.ground)] if self.ground != WHITE else []
        if self.part.ground and not typesetter.saves_ink:
            under += ornament(typesetter, self.edge, self.ground, centered=True)
        if self._band:
            under += self._header(whole)
        return under, self._small_print(number)

    def _header(self, whole: Box) -> list[Mark]:
        typesetter, left, bottom = self.typesetter, self.text.x, self.edge.y + self._band
        ground = self.part.header_color or typesetter.colors["header"]
        marks: list[Mark] = []
        if typesetter.saves_ink:
            ink = small_ink = legible(ground, WHITE, 7)
            marks.append(Line(left, bottom - 2, ((self._width, 0),), ink, 0.8))
            ground = WHITE
        else:
            ink = ink_on(ground, typesetter.colors["header-ink"], WHITE)
            small_ink = mix(ink, typesetter.colors["accent"], 0.45)
            marks.append(Rect(whole.x, whole.y, whole.width, bottom - whole.y, ground))
            marks += ornament(typesetter, self.edge._replace(height=self._band), ground, centered=False)
            marks.append(Rect(whole.x, bottom, whole.width, self._rule, typesetter.colors["accent"]))
        y = self.edge.y + self._top + (typesetter.title_cap_height - 1.1) * self._title_size
        for line in self._title_lines:
            y += 1.1 * self._title_size
            marks += typesetter.line(line, left, y, self._title_size, ink, ground)
        for line in self._subtitle_lines:
            x = left
            if self._side_by_side:
                x += self._width - line_width(line) * self._subtitle_size
            else:
                y += 1.3 * self._subtitle_size
            marks += typesetter.line(line, x, y, self._subtitle_size, small_ink, ground)
        return marks

    def _small_print(self, number: str) -> list[Mark]:
        typesetter, size, left = self.typesetter, self._small, self.text.x
        marks: list[Mark] = []
        y = self._footer_top + 0.9 * size
        if self.part.numbered:
            color = typesetter.colors["muted"] if typesetter.saves_ink else typesetter.colors["accent"]
            marks.append(
                Line(left, self._footer_top - 2.5, ((self._width, 0),), color, 0.2 if typesetter.saves_ink else 0.5)
            )
        for row, line in enumerate(self._footer.lines(self._footer_measure)):
            marks += typesetter.line(line, left, y + row * 1.2 * size, size, typesetter.colors["muted"], self.ground)
        if self.part.numbered:
            marks += typesetter.label(number, left + self._width, y, size, typesetter.colors["muted"], self.ground, 1)
        return marks
