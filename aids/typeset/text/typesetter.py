"""A theme, ready for setting type: it measures paragraphs and turns their lines into marks."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from operator import attrgetter

from aids.geometry import Box
from aids.model.art import Art, Drawing, Icon, Illustration
from aids.model.color import WHITE, contrast, ink_on, legible, mix
from aids.model.composed import Phrase, Words, split_at_line_breaks
from aids.model.face import Cluster, Figure, Group, Line, Mark, Rect, Role, Run, grouped, has_role
from aids.model.text import Text, needs_slanted_stroke
from aids.model.theme import Theme
from aids.typeset.text.chunks import (
    ICON_BEARING_EM,
    ICON_SIZE_EM,
    NO_FINISH,
    Atom,
    Chunk,
    Pill,
    line_atoms,
    total_width,
)
from aids.typeset.text.finishes import finishes_of, rejoined
from aids.typeset.text.lines import MeasuredText, joined_by_line_breaks, line_width
from aids.typeset.text.metrics import capitals, metrics
from aids.typeset.text.typecase import TAG_SCALE, Typecase, typecase

ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT = 0.0, 0.5, 1.0
"""The share of a label's width that lies to the left of its x."""
FORMULA_HEIGHT_EM = 1.34
"""Of its line, when its icons are no larger than in text."""
_BASELINE_BELOW_MIDDLE_EM = 0.29

_ICON_CONTRAST = 3.0
_INK_SAVER_ICON_CONTRAST = 2.2
_INK_SAVER_ICON_WHITE_SHARE = 0.45
_INK_SAVER_TEXT_CONTRAST = 10

_PILL_HEIGHT_EM = 1.04
_PILL_ABOVE_BASELINE_EM = 0.8
_PILL_GROWTH_SHARE = 0.3
"""Of what its letters are larger than usual, it grows this much upward, and downward too."""
_PILL_RADIUS_EM = 0.12
"""The theme's `corners` is added to it."""
_PILL_TEXT_RISE_EM = 0.03
_PLAIN_PILL_INK_SHARE = 0.06
_PLAIN_PILL_TEXT_FADE_SHARE = 0.15
_COLORED_PILL_OUTLINE_PT = 0.7
_PLAIN_PILL_OUTLINE_PT = 0.25

_MARK_TINT_SHARE = 0.16
_MARK_ABOVE_BASELINE_EM = 0.86
_MARK_BELOW_BASELINE_EM = 0.27
"""To the foot of its underline. The whole is less than a line high, so it covers no letter of the line above."""
_MARK_OVERHANG_EM = 0.04
_STRUCK_MARK_OVERHANG_EM = 0.09
_MARK_RADIUS_EM = 0.1
_MARK_UNDERLINE_EM = 0.085
_STRIKE_EM = 0.075
_STRIKE_ABOVE_BASELINE_EM = 0.31
_SLANT_TOP_EM = 0.7
_SLANT_DROP_EM = 0.74
_STRUCK_FADE_SHARE = 0.4
_END_OF_LINE = Atom(0)


# Without this cache, a live rebuild of one sheet takes 14 % more instructions.
@lru_cache(maxsize=2048)
def _measured(case: Typecase, phrases: tuple[Phrase, ...], bold: bool, language: str, prose: bool) -> MeasuredText:
    stretches = split_at_line_breaks(phrases)
    return joined_by_line_breaks([_measured_stretch(case, stretch, bold, language, prose) for stretch in stretches])


def _measured_stretch(case: Typecase, phrases: list[Phrase], bold: bool, language: str, prose: bool) -> MeasuredText:
    if finishes := finishes_of(phrases):
        return MeasuredText(case.chunks(rejoined(phrases), bold), language, prose, finishes)
    return MeasuredText(case.chunks(phrases, bold), language, prose)


class Typesetter:
    """Positions and sizes are in points; `leading` and the heights of capitals are in ems."""

    def __init__(self, theme: Theme, language: str = "en", least_size: float = 0, least_scale: float = 0) -> None:
        self.theme, self.language = theme, language
        self.least_size = least_size
        """Of all type but small print."""
        self.least_scale = least_scale
        """Of tags and figures, against the line that they are in: that is measured before its size is known."""
        self.saves_ink = theme.ink_saver
        self.colors = dict(theme.colors)
        if self.saves_ink:
            self.colors["paper"] = WHITE
            self.colors["ink"] = legible(self.colors["ink"], WHITE, _INK_SAVER_TEXT_CONTRAST)
        self.paper, self.ink = self.colors["paper"], self.colors["ink"]
        self.leading = theme.type["leading"]
        self.body = typecase(theme.body, theme.fallback, least_scale)
        self.title = typecase(theme.title, (theme.body, *theme.fallback), least_scale)
        self.cap_height = metrics(theme.body.regular).cap_height
        self.title_cap_height = metrics(theme.title.bold).cap_height

    def measure(
        self, phrases: Iterable[Phrase], *, bold: bool = False, title: bool = False, prose: bool = False
    ) -> MeasuredText:
        """A paragraph, measured. A `title` is bold, in the title font; only `prose` is hyphenated for its rag."""
        if title and self.theme.style["headings"] == "capitals":
            phrases = map(self._in_capitals, phrases)
        case = self.title if title else self.body
        return _measured(case, tuple(map(self._in_color, phrases)), bold or title, self.language, prose)

    def _in_color(self, phrase: Phrase) -> Phrase:
        if isinstance(phrase, Words) and phrase.is_muted and not (phrase.color or phrase.mark):
            return phrase._replace(color=self.colors["muted"])
        return phrase

    def _in_capitals(self, phrase: Phrase) -> Phrase:
        """Words stay as typed if no font has their capitals. A tag always does."""
        if not isinstance(phrase, Words):
            return phrase
        text = capitals(phrase.text, self.language)
        style = self.title.style(bold=True, italic=phrase.italic)
        if text == phrase.text or not all(map(style.font_for, set(text) - set(phrase.text))):
            return phrase
        return phrase._replace(text=text)

    def measure_text(self, text: Text, *, bold: bool = False) -> MeasuredText:
        return self.measure([Words.of(span) for span in text.spans], bold=bold)

    def scaled(self, size: float, share: float) -> float:
        """That share of a type size, but never under the least."""
        return max(share * size, self.least_size)

    def ease(self, size: float) -> float:
        """The share that a block gets of the room which it would only like, as for large icons.

        It falls from 1 in comfortable type to 0 in the least, so that ease is never why an aid doesn't fit.
        """
        least, comfortable = self.theme.type["min"], self.theme.type["comfortable"]
        if size <= least:
            return 0
        return (size - least) / (comfortable - least) if size < comfortable else 1

    def baseline(self, size: float) -> float:
        """Below the top of a line."""
        return (self.leading / 2 + _BASELINE_BELOW_MIDDLE_EM) * size

    def tint(self, color: str, share: float) -> str:
        """The paper with a little of `color`."""
        return mix(self.paper, color, share)

    def icon_width(self, icon: Icon, height_em: float) -> float:
        """In ems, of one that stands beside text. It is a square, unless its figure would be too small in that."""
        if not (icon.shape and icon.figure):
            return height_em
        return max(height_em, self.body.shapes.width_for_figure(icon.shape, icon.figure, height_em))

    def paint_icon(
        self, icon: Icon, x: float, y: float, size: float, color: str, ground: str, width: float | None = None
    ) -> Group:
        """An icon centred in a square. It is in `color` unless it has its own, which is never shaded.

        A shape may be given the `width` that `icon_width` asks for.
        """
        if icon.shape:
            return self.paint_shape(icon, Box(x, y, width or size, size), color, ground, self.least_size)
        art = icon.art
        if icon.color:
            color = icon.color
            if contrast(color, ground) < _ICON_CONTRAST and _has_ink(art):
                from aids.art.shapes import edged  # few icons are lost on their ground

                art = edged(art, legible(color, ground))
        elif icon.label:  # in black and white, it is all that tells an expansion
            color = legible(color, ground)
        elif self.saves_ink:
            color = legible(mix(color, WHITE, _INK_SAVER_ICON_WHITE_SHARE), ground, _INK_SAVER_ICON_CONTRAST)
        else:
            color = legible(color, ground, _ICON_CONTRAST)
        scale = size / max(art.width, art.height)
        width, height = art.width * scale, art.height * scale
        figure = Figure(x + (size - width) / 2, y + (size - height) / 2, width, height, art, color, ground)
        return Group(Role.FIGURE, (figure,), alt=icon.spoken)

    def paint_shape(self, icon: Icon, room: Box, color: str, ground: str, least_size: float) -> Group:
        """An icon that has a shape, as large as fits `room`. `least_size` is its figure's."""
        return self.body.shapes.paint(icon, room, color, ground, least_size, self.saves_ink)

    def paint_label(
        self, text: str, x: float, y: float, size: float, color: str, ground: str, align: float = ALIGN_LEFT
    ) -> list[Mark]:
        """A few bold words on one line."""
        line = self.measure((Words(text),), bold=True).chunks
        return self.paint_line(line, x - align * line_width(line) * size, y, size, color, ground)

    def paint_line(
        self, line: list[Chunk], x: float, y: float, size: float, color: str, ground: str, accent: str | None = None
    ) -> list[Mark]:
        """A line from x on the baseline y. Its icons are in `accent`, unless they have a colour."""
        atoms = line_atoms(line)
        if [atom for atom in atoms if atom.finish is not NO_FINISH or (atom.style and atom.style.pill)]:
            marks = self._paint_with_pills(atoms, x, y, size, color, ground, accent or color)
        else:  # as in most lines, which need no grouping
            marks, _ = self._paint_atoms(atoms, x, y, size, color, ground, accent or color)
        if line and line[0].space is None:
            marks = _with_end_run(marks, is_last=False, change=lambda run: run._replace(is_attached=True))
        if line and line[-1].hyphen:
            marks = _with_end_run(marks, is_last=True, change=lambda run: run._replace(is_hyphenated=True))
        return marks

    def _paint_with_pills(
        self, atoms_of_line: list[Atom], x: float, y: float, size: float, color: str, ground: str, accent: str
    ) -> list[Mark]:
        marks: list[Mark] = []
        for pill, group in groupby(atoms_of_line, _pill_of):
            atoms = list(group)
            if pill is None:
                words, x = self._paint_finished(atoms, x, y, size, color, ground, accent)
            else:
                shape, ink = self._paint_pill(pill, x, y, total_width(atoms) * size, size, ground)
                marks += grouped(Role.DECORATION, [shape])
                raised = y - _PILL_TEXT_RISE_EM * size
                words, x = self._paint_finished(atoms, x, raised, size, ink, shape.fill or ground, accent=ink)
            marks += words
        return marks

    def _paint_pill(self, pill: Pill, x: float, y: float, width: float, size: float, ground: str) -> tuple[Rect, str]:
        """Its shape, and the colour for the words on it."""
        radius = (_PILL_RADIUS_EM + self.theme.spacing["corners"]) * size
        growth = _PILL_GROWTH_SHARE * (self.body.tag_scale - TAG_SCALE)
        top, height = y - (_PILL_ABOVE_BASELINE_EM + growth) * size, (_PILL_HEIGHT_EM + 2 * growth) * size
        shape = Rect(x, top, width, height, fill=None, radius=radius)
        if self.saves_ink:
            ink = legible(pill.color or self.colors["muted"], ground)
            outline = _COLORED_PILL_OUTLINE_PT if pill.color else _PLAIN_PILL_OUTLINE_PT
            return shape._replace(stroke=ink, stroke_width=outline), ink
        if pill.color:
            return shape._replace(fill=pill.color), ink_on(pill.color, WHITE)
        untinted = self.colors["panel"] if ground == self.paper else ground
        fill = mix(untinted, self.ink, _PLAIN_PILL_INK_SHARE)
        if self.theme.style["sections"] == "panels" and ground != self.paper:
            fill = self.paper
        return shape._replace(fill=fill), mix(self.ink, fill, _PLAIN_PILL_TEXT_FADE_SHARE)

    def _paint_finished(
        self, atoms: list[Atom], x: float, y: float, size: float, color: str, ground: str, accent: str
    ) -> tuple[list[Mark], float]:
        """As `_paint_atoms`, with their finishes. Every house rule's mark lies under all the words, as it overhangs."""
        marks = grouped(Role.DECORATION, self._paint_house_marks(atoms, x, y, size, ground))
        for link, linked in groupby(atoms, attrgetter("finish.link")):
            words: list[Mark] = []
            for finish, alike in groupby(linked, attrgetter("finish")):
                ink, under, icon_ink = color, ground, accent
                if finish.mark:
                    ink, under, icon_ink = finish.mark, self._mark_fill(finish.mark) or ground, finish.mark
                stretch, start, full_ink = list(alike), x, ink
                if finish.struck:
                    ink = icon_ink = mix(ink, under, _STRUCK_FADE_SHARE)
                painted, x = self._paint_atoms(stretch, x, y, size, ink, under, icon_ink)
                if finish.struck:
                    strokes = _strokes_through(painted, y, size)
                    if needs_slanted_stroke("".join(atom.text for atom in stretch if not atom.icon)):
                        em = size * max((atom.style.scale for atom in stretch if atom.style), default=1)
                        strokes = [_slanted_stroke(start, x, y, em, self._readable(full_ink, under))]
                    words += [Group(Role.STRUCK, (mark,)) for mark in painted]
                    words += grouped(Role.DECORATION, strokes)
                else:
                    words += painted
            marks += [Group(Role.LINK, tuple(words), link)] if link else words
        return marks, x

    def _mark_fill(self, color: str) -> str | None:
        """A tint of the paper, whatever it lies on, so that it shows on a band or a coloured cell too."""
        return None if self.saves_ink else self.tint(color, _MARK_TINT_SHARE)

    def _paint_house_marks(self, atoms: list[Atom], x: float, y: float, size: float, ground: str) -> list[Mark]:
        """A tint and an underline for each stretch of marked atoms. The underline is what shows in black and white.

        Struck ones have only the tint.
        """
        marks: list[Mark] = []
        for (color, is_struck), group in groupby(atoms, attrgetter("finish.mark", "finish.struck")):
            stretch = list(group)
            width = total_width(stretch) * size
            if color:
                em = size * max(atom.style.scale for atom in stretch if atom.style)
                overhang = (_STRUCK_MARK_OVERHANG_EM if is_struck else _MARK_OVERHANG_EM) * em
                left, full_width = x - overhang, width + 2 * overhang
                top, bottom = y - _MARK_ABOVE_BASELINE_EM * em, y + _MARK_BELOW_BASELINE_EM * em
                fill, weight = self._mark_fill(color), _MARK_UNDERLINE_EM * em
                if fill:
                    marks.append(Rect(left, top, full_width, bottom - top - weight / 2, fill, _MARK_RADIUS_EM * em))
                if not is_struck:
                    marks.append(Rect(left, bottom - weight, full_width, weight, legible(color, fill or ground)))
            x += width
        return marks

    def _paint_atoms(
        self, atoms: list[Atom], x: float, y: float, size: float, color: str, ground: str, accent: str
    ) -> tuple[list[Mark], float]:
        """Their marks, with neighbours of one font and style as one run; and the x at which they end."""
        marks: list[Mark] = []
        start = x
        parts: list[Cluster | int] = []
        for atom, following in pairwise([*atoms, _END_OF_LINE]):
            font, style = atom.font, atom.style
            if atom.icon and style:
                marks.append(self._inline_icon(atom, x, y, size, style.color or accent, ground))
            parts += atom.parts
            x += atom.width * size
            if following.style is not style or following.font is not font:
                if font and style:
                    ink = self._readable(style.color or color, ground)
                    marks.append(Run(start, y, x - start, tuple(parts), font, size * style.scale, ink))
                start, parts = x, []
        return marks, x

    def _inline_icon(self, atom: Atom, x: float, y: float, size: float, color: str, ground: str) -> Mark:
        """Centred on the capitals and figures beside it."""
        assert atom.icon and atom.style
        icon, scale = atom.icon, atom.style.scale
        if icon.shape:
            box = self.body.shapes.inline_box(atom, x, y, size, self.leading, self.cap_height)
            return self.paint_shape(icon, box, color, ground, least_size=self.least_scale * scale * size)
        edge = ICON_SIZE_EM * size * scale
        top = y - (self.cap_height * size * scale + edge) / 2
        return self.paint_icon(icon, x + ICON_BEARING_EM * size * scale, top, edge, color, ground)

    def _readable(self, color: str, ground: str) -> str:
        if color == self.ink:
            # On a dark cell, white reads better than the usual ink lightened just enough.
            return ink_on(ground, color, WHITE)
        return legible(color, ground)


def _has_ink(art: Art) -> bool:
    """Whether any of it takes the colour that it is given."""
    if isinstance(art, Drawing):
        return any("ink" in (outline.fill, outline.stroke) for outline in art.outlines)
    return isinstance(art, Illustration) and art.has_ink


def _with_end_run(marks: Sequence[Mark], is_last: bool, change: Callable[[Run], Run]) -> list[Mark]:
    """The marks of a line, with the run at one end changed. It may lie in a link; an icon there is left as it is."""
    result = list(marks)
    read = [at for at, mark in enumerate(marks) if not has_role(mark, Role.DECORATION)]
    if not read:
        return result
    at = read[-1] if is_last else read[0]
    end = marks[at]
    if isinstance(end, Run):
        result[at] = change(end)
    elif isinstance(end, Group) and end.role is not Role.FIGURE:
        result[at] = end._replace(marks=tuple(_with_end_run(end.marks, is_last, change)))
    return result


def _strokes_through(painted: list[Mark], baseline: float, size: float) -> list[Mark]:
    """Each in the colour of what it strikes."""
    top = baseline - _STRIKE_ABOVE_BASELINE_EM * size
    outermost = (mark.marks[0] if isinstance(mark, Group) else mark for mark in painted)  # of a group, its shape
    struck = (mark for mark in outermost if isinstance(mark, Run | Figure))
    return [Rect(mark.x, top, mark.width, _STRIKE_EM * size, mark.color) for mark in struck]


def _slanted_stroke(start: float, end: float, baseline: float, em: float, color: str) -> Line:
    """It falls, since a rising one would run along a 4, a 7 or a slash. It juts out at both ends."""
    overhang = _STRUCK_MARK_OVERHANG_EM * em
    step = (end - start + 2 * overhang, _SLANT_DROP_EM * em)
    return Line(start - overhang, baseline - _SLANT_TOP_EM * em, (step,), color, _MARK_UNDERLINE_EM * em)


def _pill_of(atom: Atom) -> Pill | None:
    return atom.style.pill if atom.style else None
