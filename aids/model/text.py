"""Users' words, with their markup already read."""

from __future__ import annotations

from typing import NamedTuple

from aids.diagnostics import Place
from aids.model.art import Icon


class Span(NamedTuple):
    """Words in one style, or one icon (whose `text` is empty). Spaces are single and there are no newlines."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: Icon | None = None


class Paragraph(NamedTuple):
    spans: tuple[Span, ...]
    place: Place | None = None
    marker: str = ""
    """"•" or a number as typed ("2.") for a list's item; "" for prose."""
    depth: int = 0
    """How many lists lie around this item's own."""


class Text(NamedTuple):
    """A title, tag or cell has one paragraph at most; a rule's text may have many."""

    paragraphs: tuple[Paragraph, ...]
    place: Place | None = None

    @classmethod
    def of(cls, words: str, place: Place | None = None) -> Text:
        """Words taken literally, with no markup."""
        words = " ".join(filter(None, words.replace("\n", " ").split(" ")))
        return cls((Paragraph((Span(words),), place),) if words else (), place)

    @property
    def spans(self) -> tuple[Span, ...]:
        """All of it as one run of words."""
        out: list[Span] = []
        for paragraph in self.paragraphs:
            if out:
                out.append(Span(" "))
            if paragraph.marker:
                out.append(Span(paragraph.marker + " "))
            out += paragraph.spans
        return tuple(out)

    @property
    def plain(self) -> str:
        """The words without styles; an icon reads `{name}`."""
        return "".join(f"{{{span.icon.name}}}" if span.icon else span.text for span in self.spans)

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
