"""Turn words, icons and tags into chunks, in the fonts of one family."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from aids.model.art import Icon
from aids.model.composed import WIDE_SPACE, Phrase, Tag, Words
from aids.model.face import KERN_UNITS_PER_EM
from aids.model.theme import Family
from aids.typeset.text.chunks import (
    ICON_BEARING_EM,
    ICON_SIZE_EM,
    Atom,
    Chunk,
    Pill,
    Style,
    breaks_at_spaces,
    line_atoms,
    may_break_between,
    stay_together,
    unspaced_pieces,
)

if TYPE_CHECKING:
    from aids.typeset.text.icons import ShapeSetter

TAG_SCALE = 0.82
_TAG_PADDING_EM = 0.36
"""Between the letters and each end of the pill."""
_TAG_BEARING_EM = 0.05
"""Blank room outside each end of the pill."""
_GAP_AFTER_EXPANSION_EM = 0.12
"""Its icon leads a word with no space between, so that no line parts the two."""
_WIDE_SPACE_KERN_UNITS = 190
"""What a wide space adds to a plain one."""


class Typecase:
    """A family, with the fonts that stand in for it."""

    def __init__(self, family: Family, fallback: tuple[Family, ...], least_scale: float) -> None:
        self._least_scale = least_scale
        self.tag_scale = max(TAG_SCALE, least_scale)
        self._families = (family, *fallback)
        self._styles: dict[tuple[bool, bool, str | None], Style] = {}

    def style(self, bold: bool = False, italic: bool = False, color: str | None = None) -> Style:
        """The same object each time: words of one style are painted as one run."""
        key = bold, italic, color
        if key not in self._styles:
            fonts = [family.style(bold, italic) for family in self._families]
            fonts += [family.regular for family in self._families]
            self._styles[key] = Style(tuple(dict.fromkeys(fonts)), color)
        return self._styles[key]

    @cached_property
    def shapes(self) -> ShapeSetter:
        from aids.typeset.text.icons import ShapeSetter  # only for a game that has shapes

        return ShapeSetter(self.style(bold=True), self._least_scale)

    def icon_width(self, icon: Icon) -> float:
        """In ems, with the blank room beside it."""
        if icon.shape:
            return self.shapes.inline_width(icon)
        return ICON_SIZE_EM + 2 * ICON_BEARING_EM

    def chunks(self, phrases: Iterable[Phrase], bold: bool = False) -> list[Chunk]:
        stick = _Stick(self)
        after_wide_spaces = []
        for phrase in phrases:
            if phrase is WIDE_SPACE:
                stick.add_space()
                after_wide_spaces.append(len(stick.chunks))
            elif isinstance(phrase, Tag):
                stick.add(self._tag(phrase))
            else:
                stick.add_words(phrase, self.style(phrase.bold or bold, phrase.italic, phrase.color))
        chunks = stick.chunks
        for at in after_wide_spaces:
            if 0 < at < len(chunks):
                chunks[at] = _with_wide_space(chunks[at])
        return chunks

    def _tag(self, tag: Tag) -> Chunk:
        style = Style(self.style(bold=True).fonts, None, self.tag_scale, Pill(tag.color))
        stick = _Stick(self)
        for words in tag.words:
            stick.add_words(words, style)
        padding, bearing = Atom(_TAG_PADDING_EM, style=style), Atom(_TAG_BEARING_EM)
        return Chunk.of([bearing, padding, *line_atoms(stick.chunks), padding, bearing], self.style().space)


# Without this cache, a live rebuild of one sheet takes 22 % more instructions.
@lru_cache(maxsize=16)
def typecase(family: Family, fallback: tuple[Family, ...], least_scale: float) -> Typecase:
    return Typecase(family, fallback, least_scale)


class _Stick:
    """Gathers a paragraph, as a composing stick does, and joins the chunks that a line break must not part."""

    def __init__(self, case: Typecase) -> None:
        self._case = case
        self.chunks: list[Chunk] = []
        self._space_is_due = False

    def add_space(self) -> None:
        self._space_is_due = True

    def add_words(self, words: Words, style: Style) -> None:
        if words.icon:
            self.add(style.icon(words.icon, self._case.icon_width(words.icon)))
            if words.icon.label:
                self.add(Chunk.of([Atom(_GAP_AFTER_EXPANSION_EM, style=style)], None))
            return
        if words.text == " ":  # as between any two tags of a template
            self.add_space()
            return
        if words.text.startswith(" "):
            self.add_space()
        if words.text.strip(" "):
            self._add_text(words.text, style)
        if words.text.endswith(" "):
            self.add_space()

    def _add_text(self, text: str, style: Style) -> None:
        first, *others = filter(None, text.split(" "))
        if breaks_at_spaces(text):
            self.add(style[first])
            self.chunks += map(style.words.__getitem__, others)
            return
        self._add_in_pieces(first, style)
        for word in others:
            self.add_space()
            self._add_in_pieces(word, style)

    def _add_in_pieces(self, word: str, style: Style) -> None:
        first, *others = unspaced_pieces(word)
        self.add(style[first])
        self.chunks += [style[piece].with_space(None) for piece in others]

    def add(self, chunk: Chunk) -> None:
        is_spaced, self._space_is_due = self._space_is_due, False
        if not chunk.atoms:
            return
        if not self.chunks or not self.chunks[-1].atoms:
            self.chunks.append(chunk)
            return
        last = self.chunks[-1]
        if is_spaced:
            may_break = not stay_together(last, chunk)
        else:
            chunk = chunk.with_space(None)
            left, right = last.atoms[-1].text, chunk.atoms[0].text
            may_break = bool(left and right) and may_break_between(left[-1], right[0])
        if may_break:
            self.chunks.append(chunk)
        else:
            self.chunks[-1] = _joined(last, chunk)


def _joined(first: Chunk, second: Chunk) -> Chunk:
    if second.space is None:
        return Chunk(first.width + second.width, (*first.atoms, *second.atoms), first.space)
    width = first.width + second.space.width + second.width
    return Chunk(width, (*first.atoms, second.space, *second.atoms), first.space)


def _with_wide_space(chunk: Chunk) -> Chunk:
    space = chunk.space
    if space is None:
        return chunk
    width = space.width + _WIDE_SPACE_KERN_UNITS / KERN_UNITS_PER_EM
    parts = (*space.parts, -_WIDE_SPACE_KERN_UNITS)
    return chunk.with_space(Atom(width, space.text, parts, space.font, space.style))
