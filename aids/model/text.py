"""Users' words, with their markup already read: paragraphs, each a tree of inlines."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from aids.diagnostics import Place
from aids.model.art import Icon


class Emphasis(NamedTuple):
    """Inlines in bold, in italic, or in both."""

    inlines: tuple[Inline, ...]
    bold: bool = False
    italic: bool = False


Inline = str | Icon | Emphasis
"""In a string, spaces are single and there are no newlines."""


class Span(NamedTuple):
    """A leaf of the tree with all the styles around it: words, or one icon (whose `text` is empty)."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: Icon | None = None

    def as_inline(self) -> Inline:
        leaf = self.icon or self.text
        if self.bold or self.italic:
            return Emphasis((leaf,), self.bold, self.italic)
        return leaf


def spans_of(inlines: Iterable[Inline], bold: bool = False, italic: bool = False) -> Iterator[Span]:
    """The leaves in reading order, as type is set."""
    for inline in inlines:
        if isinstance(inline, str):
            yield Span(inline, bold, italic)
        elif isinstance(inline, Icon):
            yield Span("", bold, italic, inline)
        else:
            yield from spans_of(inline.inlines, bold or inline.bold, italic or inline.italic)


class Paragraph(NamedTuple):
    inlines: tuple[Inline, ...]
    place: Place | None = None
    marker: str = ""
    """"•" or a number as typed ("2.") for a list's item; "" for prose."""
    depth: int = 0
    """How many lists lie around this item's own."""

    @property
    def spans(self) -> tuple[Span, ...]:
        return tuple(spans_of(self.inlines))


class Text(NamedTuple):
    """A title, tag or cell has one paragraph at most; a rule's text may have many."""

    paragraphs: tuple[Paragraph, ...]
    place: Place | None = None

    @classmethod
    def of(cls, words: str, place: Place | None = None) -> Text:
        """Words taken literally, with no markup."""
        words = " ".join(filter(None, words.replace("\n", " ").split(" ")))
        return cls.line([words] if words else [], place)

    @classmethod
    def line(cls, inlines: Iterable[Inline], place: Place | None = None) -> Text:
        """One paragraph, or none if there are no inlines."""
        paragraph = Paragraph(tuple(inlines), place)
        return cls((paragraph,) if paragraph.inlines else (), place)

    @property
    def inlines(self) -> tuple[Inline, ...]:
        """All of it as one run of words."""
        inlines: list[Inline] = []
        for paragraph in self.paragraphs:
            if inlines:
                inlines.append(" ")
            if paragraph.marker:
                inlines.append(paragraph.marker + " ")
            inlines += paragraph.inlines
        return tuple(inlines)

    @property
    def spans(self) -> tuple[Span, ...]:
        return tuple(spans_of(self.inlines))

    @property
    def plain(self) -> str:
        """The words without styles; an icon reads `{name}`."""
        return "".join(f"{{{span.icon.name}}}" if span.icon else span.text for span in spans_of(self.inlines))

    def followed_by(self, more: Text) -> Text:
        """Prose carries on in the same paragraph; a list's item is never joined to its neighbour."""
        if not self or not more:
            return self or more
        last, first = self.paragraphs[-1], more.paragraphs[0]
        if last.marker or first.marker:
            return self._replace(paragraphs=self.paragraphs + more.paragraphs)
        joined = last._replace(inlines=(*last.inlines, " ", *first.inlines))
        return self._replace(paragraphs=(*self.paragraphs[:-1], joined, *more.paragraphs[1:]))

    def __bool__(self) -> bool:
        return bool(self.paragraphs)


NO_TEXT = Text(())


def is_wide(character: str) -> bool:
    """Whether it belongs to Chinese or Japanese, which put no spaces between words."""
    return (
        "\u2e80" <= character <= "\u312f"
        or "\u3190" <= character <= "\u9fff"
        or "\uf900" <= character <= "\ufaff"
        or "\uff00" <= character <= "\uff9f"
        or "\U00020000" <= character <= "\U0003ffff"
    )
