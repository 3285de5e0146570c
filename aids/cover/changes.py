"""What the kit's cover says of each change."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from aids.model.listing import ListedChange
from aids.model.text import Inline, Paragraph, Span, Style, Text, inlines_of
from aids.model.theme import Theme
from aids.typeset.text.chunks import INVISIBLE
from aids.typeset.text.typesetter import Typesetter

_LONGEST_QUOTATION = 500
"""In characters: some eight lines. The aids have the rest of the new wording, and the phone page has all of both."""
_SENTENCE_ENDS = tuple(".!?…:;。！？”’\"')")


class ChangeWriter:
    def __init__(self, theme: Theme) -> None:
        self._typesetter = Typesetter(theme)
        self._muted = theme.colors["muted"]

    def title(self, listed: ListedChange) -> Text:
        spans = list(listed.change.title.spans)
        if listed.qualifier:
            spans += [Span(" ("), *listed.qualifier.spans, Span(")")]
        return Text.line(inlines_of(self._printable(span._replace(style=Style()) for span in spans)))

    def wording(self, listed: ListedChange) -> Text:
        """An added, moved or removed rule has only one wording, and the heading of its list says which."""
        change = listed.change
        was = self._quotation(change.was).styled(Style(color=self._muted))
        now = self._quotation(change.now)
        if change.kind == "removed":
            return was
        if change.kind in ("added", "moved"):
            return now
        lines = [self._led(lead, text) for lead, text in (("Was:", was), ("Now:", now)) if text]
        if was and now:
            # A first paragraph runs on from the title. This empty one puts the two wordings one above the other.
            lines.insert(0, Paragraph(()))
        return Text(tuple(lines))

    def names(self, changes: Sequence[ListedChange]) -> Text:
        """Their titles alone, in a run, each with its label if that is not the usual one."""
        inlines: list[Inline] = []
        for change in (listed.change for listed in changes):
            inlines += ["; ", *change.title.inlines]
            if change.label and change.label.text:
                inlines += [" (", *change.label.text.inlines, ")"]
        return self._unlinked(Text.line(inlines[1:]))

    def _led(self, lead: str, quotation: Text) -> Paragraph:
        lead_in = Span(f"{lead}\xa0", Style(bold=True, color=self._muted))
        return Paragraph((lead_in.as_inline(), *quotation.inlines))

    def _quotation(self, text: Text) -> Text:
        return self._unlinked(Text.line(inlines_of(_abridged(_run_together(text)))))

    def _unlinked(self, text: Text) -> Text:
        """The cover has none of the rules that references lead to."""
        return text.with_spans(
            lambda spans: self._printable(span._replace(style=span.style._replace(link=None)) for span in spans)
        )

    def _printable(self, spans: Iterable[Span]) -> Iterator[Span]:
        """A rule may have been reworded just because no font has one of its characters. That one prints as "?"."""
        for span in spans:
            style = self._typesetter.body.style(span.style.bold, span.style.italic)
            missing = {
                ord(character): "?"
                for character in set(span.text)
                if character not in INVISIBLE and (character < " " or not style.font_for(character))
            }
            yield span._replace(text=span.text.translate(missing))


def _run_together(text: Text) -> Iterator[Span]:
    """Sentences follow each other as they are; rows and titles, which have no full stop, get a semicolon."""
    separator = ""
    for paragraph in text.paragraphs:
        line = Text((paragraph,))
        yield Span(separator)
        yield from line.spans
        separator = " " if line.plain.endswith(_SENTENCE_ENDS) else "; "


def _abridged(spans: Iterable[Span]) -> Iterator[Span]:
    """Ends after a whole word where it can, and shows that there is more."""
    room = _LONGEST_QUOTATION
    for span in spans:
        length = 1 if span.icon else len(span.text)
        if length > room:
            start = span.text[:room]
            yield Span(start.rpartition(" ")[0] or start.rstrip(), span.style)
            yield Span(" […]")
            return
        room -= length
        yield span
