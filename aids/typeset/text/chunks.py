"""Words, icons and tags, measured and joined into chunks: the pieces between which a line may break."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from aids.model.art import Icon
from aids.model.composed import WIDE_SPACE, Inline, Tag, Words
from aids.model.text import is_wide
from aids.model.theme import Family, Font
from aids.typeset.text.metrics import Parts, metrics

TAG_SCALE = 0.82
ICON_SIZE, ICON_BEARING = 1.04, 0.07
INVISIBLE = "\xad\u200b"
"""A soft hyphen and a zero-width space: places to break, with nothing to draw."""
_TAG_PADDING, _TAG_BEARING = 0.36, 0.05
_WIDER = 190
"""What a wide space adds, in thousandths of an em."""
_NEVER_FIRST = "、。，．・：；？！ー〜…）〕］｝〉》」』】々ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ％,.:;!?)]}”’%"
_NEVER_LAST = "（〔［｛〈《「『【([{“‘￥"
_LONE_SIGNS = frozenset(("–", "—", ":", ";", "?", "!", "»", "%", "·", "−", "×", "→"))


class Pill:
    """One tag's background. Atoms of the same tag hold the same object."""

    def __init__(self, color: str | None) -> None:
        self.color = color


class Atom(NamedTuple):
    """Letters in one font, an icon, or blank room."""

    width: float
    text: str = ""
    parts: Parts = ()
    font: Font | None = None
    style: Style | None = None
    icon: Icon | None = None


class Chunk(NamedTuple):
    width: float
    atoms: tuple[Atom, ...]
    space: Atom | None
    """Before it, unless it starts a line."""
    hyphen: Atom | None = None
    """After it, if it ends a line."""


class Style(dict[str, Chunk]):
    """A way of setting words, which remembers each word that it has measured."""

    def __init__(self, fonts: tuple[Font, ...], color: str | None, scale: float = 1, pill: Pill | None = None) -> None:
        self.fonts, self.color, self.scale, self.pill = fonts, color, scale, pill
        self.space = self.atoms(" ")[0]

    def __missing__(self, word: str) -> Chunk:
        atoms = self.atoms(word)
        chunk = self[word] = Chunk(atoms[0].width if len(atoms) == 1 else _width(atoms), atoms, self.space)
        return chunk

    def font_for(self, character: str) -> Font | None:
        return next((font for font in self.fonts if metrics(font).advance(character) is not None), None)

    def atoms(self, word: str) -> tuple[Atom, ...]:
        shown = word if word.isascii() else word.translate({0xA0: " ", 0xAD: None, 0x200B: None})
        if measured := metrics(self.fonts[0]).measure(shown):
            return (Atom(measured[0] * self.scale, word, measured[1], self.fonts[0], self),)
        atoms = []
        for font, group in groupby(shown, self.font_for):
            letters = "".join(group)
            # A letter that no font has takes no room: `missing_characters` has reported it.
            if font and (measured := metrics(font).measure(letters)):
                atoms.append(Atom(measured[0] * self.scale, letters, measured[1], font, self))
        return tuple(atoms)


class Typecase:
    """A family, with the fonts that stand in for it."""

    def __init__(self, family: Family, fallback: tuple[Family, ...]) -> None:
        self.family, self._fallback = family, fallback
        self._styles: dict[tuple[bool, bool, str | None], Style] = {}

    def style(self, bold: bool = False, italic: bool = False, color: str | None = None) -> Style:
        style = self._styles.get((bold, italic, color))
        if style is None:
            families = (self.family, *self._fallback)
            fonts = [family.style(bold, italic) for family in families] + [family.regular for family in families]
            style = self._styles[bold, italic, color] = Style(tuple(dict.fromkeys(fonts)), color)
        return style

    def chunks(self, inlines: Iterable[Inline], bold: bool = False) -> list[Chunk]:
        chunks: list[Chunk] = []
        spaced, widened = False, []
        for inline in inlines:
            if inline is WIDE_SPACE:
                spaced = True
                widened.append(len(chunks))
            elif isinstance(inline, Tag):
                _add(chunks, self._tag(inline), spaced)
                spaced = False
            elif inline.text == " ":
                spaced = True
            else:
                spaced = _add_words(
                    chunks, inline, self.style(inline.bold or bold, inline.italic, inline.color), spaced
                )
        for at in widened:
            if 0 < at < len(chunks) and (space := chunks[at].space):
                wide = space._replace(width=space.width + _WIDER / 1000, parts=(*space.parts, -_WIDER))
                chunks[at] = chunks[at]._replace(space=wide)
        return chunks

    def _tag(self, tag: Tag) -> Chunk:
        style = Style(self.style(True).fonts, None, TAG_SCALE, Pill(tag.color))
        inner: list[Chunk] = []
        spaced = False
        for words in tag.words:
            spaced = _add_words(inner, words, style, spaced)
        padding, bearing = Atom(_TAG_PADDING, style=style), Atom(_TAG_BEARING)
        letters = [atom for chunk in inner for atom in (chunk.space, *chunk.atoms) if atom][1:]
        atoms = (bearing, padding, *letters, padding, bearing)
        return Chunk(_width(atoms), atoms, self.style().space)


@lru_cache(maxsize=16)
def typecase(family: Family, fallback: tuple[Family, ...]) -> Typecase:
    return Typecase(family, fallback)


def _width(atoms: Iterable[Atom]) -> float:
    return sum(atom.width for atom in atoms)


def _add_words(chunks: list[Chunk], words: Words, style: Style, spaced: bool) -> bool:
    """Returns whether a space is due before whatever comes next."""
    if words.icon:
        width = (ICON_SIZE + 2 * ICON_BEARING) * style.scale
        _add(chunks, Chunk(width, (Atom(width, style=style, icon=words.icon),), style.space), spaced)
        return False
    text = words.text
    first, *others = text.strip(" ").split(" ")
    if not first:
        return spaced or bool(text)
    spaced = spaced or text[0] == " "
    if text.isascii() or not (max(text) >= "\u2e80" or re.search("\u200b|—| [–:;?!»%·−×→](?: |$)|« ", text)):
        _add(chunks, style[first], spaced)
        chunks += map(style.__getitem__, filter(None, others))
    else:
        for word in filter(None, (first, *others)):
            head, *tail = _unspaced_pieces(word)
            _add(chunks, style[head], spaced)
            chunks += (style[piece]._replace(space=None) for piece in tail)
            spaced = True
    return text[-1] == " "


def _may_break(before: str, after: str) -> bool:
    """Between two letters with no space: in Chinese and Japanese, and after a dash."""
    if after in _NEVER_FIRST or before in _NEVER_LAST:
        return False
    return is_wide(before) or is_wide(after) or before == "\u200b" or (before == "—" and after.isalpha())


def _unspaced_pieces(word: str) -> list[str]:
    cuts = [0, *(at for at in range(1, len(word)) if _may_break(word[at - 1], word[at])), len(word)]
    return [word[cuts[at] : cuts[at + 1]] for at in range(len(cuts) - 1)]


def _add(chunks: list[Chunk], chunk: Chunk, spaced: bool) -> None:
    """Add a chunk, joined to the last where a line must not break between them."""
    if not chunk.atoms:
        return
    if not chunks or not chunks[-1].atoms:
        chunks.append(chunk)
        return
    last = chunks[-1]
    left, right = last.atoms[-1], chunk.atoms[0]
    if spaced:
        # A number stays with its icon, and an icon with the word that it stands before.
        is_counted = len(last.atoms) > 1 and any(atom.text[-1:].isdigit() for atom in last.atoms[-3:-1])
        is_bound = (left.icon and not right.icon and not is_counted) or (right.icon and left.text[-1:].isdigit())
        if not (is_bound or right.text in _LONE_SIGNS or left.text == "«"):
            chunks.append(chunk)
            return
    elif left.text and right.text and _may_break(left.text[-1], right.text[0]):
        chunks.append(chunk._replace(space=None))
        return
    between = (chunk.space,) if spaced and chunk.space else ()
    chunks[-1] = Chunk(last.width + _width(between) + chunk.width, (*last.atoms, *between, *chunk.atoms), last.space)
