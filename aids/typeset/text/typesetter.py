"""A theme, ready for setting type: it measures paragraphs and turns their lines into marks."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from aids.model.art import Icon
from aids.model.color import WHITE, ink_on, legible, mix
from aids.model.composed import Inline, Words
from aids.model.face import Figure, Mark, Rect, Run
from aids.model.text import Text
from aids.model.theme import Font, Theme
from aids.typeset.text.chunks import ICON_BEARING, ICON_SIZE, Atom, Chunk, Pill, Style, Typecase, typecase
from aids.typeset.text.lines import MeasuredText, line_width
from aids.typeset.text.metrics import metrics

_ICON_CONTRAST = 3.0


@lru_cache(maxsize=2048)
def _setting(case: Typecase, inlines: tuple[Inline, ...], bold: bool, language: str, prose: bool) -> MeasuredText:
    """Remembered, since cells repeat, and since a live process sees most paragraphs again after an edit."""
    return MeasuredText(case.chunks(inlines, bold), language, prose)


class Typesetter:
    def __init__(self, theme: Theme, language: str = "en") -> None:
        self.theme, self.language = theme, language
        self.saves_ink = theme.ink_saver
        self.colors = dict(theme.colors)
        if self.saves_ink:
            self.colors |= {"paper": WHITE, "ink": legible(self.colors["ink"], WHITE, 10)}
        self.paper, self.ink = self.colors["paper"], self.colors["ink"]
        self.leading = theme.type["leading"]
        self.body = typecase(theme.body, theme.fallback)
        self.title = typecase(theme.title, (theme.body, *theme.fallback))
        self.cap_height = metrics(theme.body.regular).cap_height
        self.title_cap_height = metrics(theme.title.bold).cap_height

    def set(
        self, inlines: Iterable[Inline], *, bold: bool = False, title: bool = False, prose: bool = False
    ) -> MeasuredText:
        return _setting(self.title if title else self.body, tuple(inlines), bold or title, self.language, prose)

    def set_text(self, text: Text, *, bold: bool = False) -> MeasuredText:
        return self.set((Words(*span) for span in text.spans), bold=bold)

    def baseline(self, size: float) -> float:
        """Below the top of a line."""
        return (self.leading / 2 + 0.29) * size

    def tint(self, color: str, share: float) -> str:
        """The paper with a little of `color`."""
        return mix(self.paper, color, share)

    def icon(self, icon: Icon, x: float, y: float, size: float, color: str, ground: str) -> Figure:
        """An icon centred in a square."""
        scale = size / max(icon.art.width, icon.art.height)
        width, height = icon.art.width * scale, icon.art.height * scale
        color = icon.color or color
        color = legible(
            mix(color, WHITE, 0.45) if self.saves_ink else color, ground, 2.2 if self.saves_ink else _ICON_CONTRAST
        )
        return Figure(x + (size - width) / 2, y + (size - height) / 2, width, height, icon.art, color, ground)

    def label(
        self, text: str, x: float, y: float, size: float, color: str, ground: str, align: float = 0
    ) -> list[Mark]:
        """A few bold words on one line; `align` 0 puts their left end at x, and 1 their right."""
        line = self.set((Words(text),), bold=True).chunks
        return self.line(line, x - align * line_width(line) * size, y, size, color, ground)

    def line(
        self, line: list[Chunk], x: float, y: float, size: float, color: str, ground: str, accent: str | None = None
    ) -> list[Mark]:
        """A line from x on the baseline y. Its icons are in `accent`, unless they have a colour."""
        atoms: list[Atom] = []
        for chunk in line:
            if chunk.space and atoms:
                atoms.append(chunk.space)
            atoms += chunk.atoms
        if line and line[-1].hyphen:
            atoms.append(line[-1].hyphen)
        marks: list[Mark] = []
        for pill, group in groupby(atoms, lambda atom: None if atom.style is None else atom.style.pill):
            inside = list(group)
            if pill is None:
                x = self._atoms(inside, x, y, size, color, ground, accent or color, marks)
            else:
                shape, ink = self._pill(pill, x, y, sum(atom.width for atom in inside) * size, size, ground)
                marks.append(shape)
                x = self._atoms(inside, x, y - 0.03 * size, size, ink, shape.fill or ground, ink, marks)
        return marks

    def _pill(self, pill: Pill, x: float, y: float, width: float, size: float, ground: str) -> tuple[Rect, str]:
        shape = Rect(x, y - 0.8 * size, width, 1.04 * size, None, (0.12 + self.theme.spacing["corners"]) * size)
        if self.saves_ink:
            ink = legible(pill.color or self.colors["muted"], ground)
            return shape._replace(stroke=ink, stroke_width=0.7 if pill.color else 0.25), ink
        if pill.color:
            return shape._replace(fill=pill.color), ink_on(pill.color, WHITE)
        fill = mix(self.colors["panel"] if ground == self.paper else ground, self.ink, 0.06)
        return shape._replace(fill=fill), mix(self.ink, fill, 0.15)

    def _atoms(
        self, atoms: list[Atom], x: float, y: float, size: float, color: str, ground: str, accent: str, out: list[Mark]
    ) -> float:
        """Adds the atoms to `out`, neighbours of one font as one run, and returns where they end."""
        parts: list[str | int] = []
        start = x
        current: tuple[Font | None, Style | None] = None, None

        def close() -> None:
            font, style = current
            if parts and font and style is not None:
                # On a dark cell, white reads better than the usual ink lightened just enough.
                shade = style.color or color
                ink = ink_on(ground, shade, WHITE) if shade == self.ink else legible(shade, ground)
                out.append(Run(start, y, x - start, tuple(parts), font, size * style.scale, ink))
            parts.clear()

        for width, _, letters, font, style, icon in atoms:
            if font is not current[0] or style is not current[1]:
                close()
                start, current = x, (font, style)
            parts += letters
            if icon and style is not None:
                # Centred on the capitals and figures beside it.
                edge = ICON_SIZE * size * style.scale
                top = y - (self.cap_height * size * style.scale + edge) / 2
                out.append(
                    self.icon(icon, x + ICON_BEARING * size * style.scale, top, edge, style.color or accent, ground)
                )
            x += width * size
        close()
        return x
