"""What a document says, block by block, before it is arranged in rules; its pictures; and what had to be left out.

A block's `at` is its place: a number that grows in reading order, such as its line in a text or its paragraph in Word.
"""

from __future__ import annotations

import os
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from aids.art.pictures import read_art
from aids.diagnostics import Fault, InputError, Place, Source
from aids.files.reader import MEGABYTE, Reader, path_from
from aids.format.ids import free_name
from aids.model.art import Art, Icon
from aids.model.text import Paragraph, Span, inlines_of

TITLE_LEVEL = 0
MOST_PAGES = 100
LARGEST_FILE = 100 * MEGABYTE
"""Packed or unpacked."""
_MOST_PLACES_NAMED = 6

Words = tuple[Span, ...]
"""A line break is "\\n" in a span's text."""


class Line(NamedTuple):
    """A paragraph as it looks, whose meaning `outline` has yet to find. Its wrapped lines are joined."""

    words: Words
    """With any bullet or number that was typed. A tab or a gap between columns is "\\t"."""
    at: int
    size: float = 0
    """Of most of its letters, in points; 0 if the format has none."""
    indent: float = 0
    """Of its first letter or bullet from its column's edge, in ems."""
    room_before: float = 0
    """In blank lines."""
    is_centered: bool = False
    is_marked: bool = False
    """Whether all of it is underlined, on a band, or in another colour or typeface than the running text."""
    is_banded: bool = False
    heading_level: int | None = None
    """If the file states one. 0 is the document's title."""
    marker: str = ""
    """Of an item in a list that the file states: "•", or its number as printed, such as "3." or "b)"."""
    list_level: int = 0
    """Of such an item, from 0."""


class Heading(NamedTuple):
    level: int
    words: Words
    at: int = 0


class Prose(NamedTuple):
    words: Words
    links_line: int = 0
    """Its line, if it has no words but those of links."""
    at: int = 0


class Listing(NamedTuple):
    items: list[list[Block]]
    first_number: int | None


class Table(NamedTuple):
    headings: list[Words]
    rows: list[list[Words]]
    at: int = 0


class Picture(NamedTuple):
    file: str
    alt: str = ""
    width: str = ""
    """As a game file gives it."""
    at: int = 0
    labels: str = ""
    """The words that are painted in it."""
    narrowest_mm: float = 0
    """At which they can be read."""
    side: str = ""
    """`left` or `right`, if the paragraph before it ran beside it."""


class Box(NamedTuple):
    key: str
    """`note` or `example`."""
    blocks: list[Block]


class Contents:
    """Where a table of contents stood."""


Block = Line | Heading | Prose | Listing | Table | Picture | Box | Contents


def plain(words: Iterable[Span]) -> str:
    return "".join(span.plain for span in words)


def trimmed(words: Iterable[Span]) -> Words:
    """Without spaces and line breaks at either end, or spaces beside a line break."""
    spans: list[Span] = []
    for span in words:
        text = re.sub(r" *\n *", "\n", span.text)
        if not spans:
            text = text.lstrip()
        elif spans[-1].text.endswith((" ", "\n")):
            text = text.lstrip(" ")
        if text.startswith("\n"):
            spans[-1] = spans[-1]._replace(text=spans[-1].text.rstrip(" "))
        if text or span.icon:
            spans.append(span._replace(text=text))
    while spans and not spans[-1].plain.strip():
        spans.pop()
    if spans:
        spans[-1] = spans[-1]._replace(text=spans[-1].text.rstrip())
    return tuple(span for span in spans if span.plain)


def without_start(words: Words, length: int) -> Words:
    """Less that many characters of its plain text, which must hold no icon."""
    rest = []
    for span in words:
        rest.append(span._replace(text=span.text[length:]))
        length = max(length - len(span.text), 0)
    return trimmed(rest)


def letters(words: Iterable[Span]) -> str:
    """Their text, with one character for each icon."""
    return "".join("\ufffc" if span.icon else span.text for span in words)


def cut(words: Words, start: int, end: int | None = None) -> Words:
    """Those between these positions in their `letters`."""
    kept = []
    position = 0
    for span in words:
        part = letters([span])[max(start - position, 0) : None if end is None else max(end - position, 0)]
        if part:
            kept.append(span if span.icon else span._replace(text=part))
        position += len(letters([span]))
    return tuple(kept)


def divided(words: Words, separator: str) -> list[Words]:
    edges = [-1, *(found.start() for found in re.finditer(separator, letters(words))), len(letters(words))]
    return [cut(words, before + 1, after) for before, after in pairwise(edges)]


def in_bold(words: Words) -> Words:
    return tuple(span._replace(style=span.style._replace(bold=True)) for span in words)


def without_bold(words: Words) -> Words:
    return tuple(span._replace(style=span.style._replace(bold=False)) for span in words)


def text_of(line: Line) -> str:
    return " ".join(letters(line.words).split())


def is_all_bold(words: Words) -> bool:
    with_words = [span for span in words if re.search(r"\w", span.text)]
    return bool(with_words) and all(span.style.bold for span in with_words)


def runs_of_lines(blocks: list[Block], belongs: Callable[[Line], object]) -> Iterator[tuple[list[Line], list[Block]]]:
    """Each run of blocks; and first the same again if they are such lines, or else nothing."""
    for is_run, run in groupby(blocks, lambda block: isinstance(block, Line) and bool(belongs(block))):
        members = list(run)
        yield [line for line in members if is_run and isinstance(line, Line)], members


def reworded(block: Block, change: Callable[[Words, int], Words]) -> Block:
    """`change` is given each of its texts, and that one's place."""
    if isinstance(block, Line | Heading | Prose):
        return block._replace(words=change(block.words, block.at))
    if isinstance(block, Listing):
        return block._replace(items=[[reworded(part, change) for part in entry] for entry in block.items])
    if isinstance(block, Box):
        return block._replace(blocks=[reworded(part, change) for part in block.blocks])
    if isinstance(block, Table):
        headings, *rows = ([change(cell, block.at) for cell in row] for row in (block.headings, *block.rows))
        return block._replace(headings=headings, rows=rows)
    if isinstance(block, Picture):
        return block._replace(alt=plain(change((Span(block.alt),), block.at)))
    return block


def _join_words(parts: Iterable[Words], separator: str) -> Words:
    spans = [span for part in parts if part for span in (Span(separator), *part)]
    return tuple(spans[1:])


def flattened(blocks: Iterable[Block], depth: int = 0) -> Iterator[Paragraph | Table | Picture | Box]:
    """With lists as marked paragraphs, as a rule's text has them."""
    for block in blocks:
        if isinstance(block, Prose | Line):
            yield Paragraph(inlines_of(block.words))
        elif isinstance(block, Heading):
            yield Paragraph(inlines_of(in_bold(block.words)))
        elif isinstance(block, Listing):
            for index, entry in enumerate(block.items):
                marker = "•" if block.first_number is None else f"{block.first_number + index}."
                has_words = bool(entry) and not isinstance(entry[0], Listing)
                yield from _item(list(flattened(entry, depth + has_words)), marker, depth)
        elif not isinstance(block, Contents):
            yield block


def _item(
    parts: list[Paragraph | Table | Picture | Box], marker: str, depth: int
) -> Iterator[Paragraph | Table | Picture | Box]:
    """The paragraphs that open an item are its lines, so that they keep its indent."""
    lines = []
    for part in parts:
        if not isinstance(part, Paragraph) or part.marker:
            break
        lines.append(part.spans)
    if lines:
        yield Paragraph(inlines_of(_join_words(lines, "\n")), marker=marker, depth=depth)
    yield from parts[len(lines) :]


def as_lines(blocks: Iterable[Block]) -> Words:
    """For a cell or a title, which holds no blocks."""
    lines: list[Words] = []
    for part in flattened(blocks):
        if isinstance(part, Paragraph):
            lines.append((Span(f"{part.marker} "), *part.spans) if part.marker else part.spans)
        elif isinstance(part, Table):
            lines += [_join_words(row, " · ") for row in (part.headings, *part.rows)]
        elif isinstance(part, Box):
            lines.append(as_lines(part.blocks))
    return _join_words(lines, "\n")


# What the user is told about their notes: warnings, and what was left out.


class Omission(Enum):
    FRONT_MATTER = "front matter"
    COMMENT = "comments"
    LINK_TARGET = "link targets (their words are kept)"
    NAVIGATION = "links for getting round a site"
    CONTENTS = "a table of contents"
    BADGE = "badges"
    WEB_PICTURE = "pictures from the web"
    EMBED = "embedded notes, drawings and media"
    SITE_CODE = "code for a site (Liquid, scripts, styles, queries)"
    RUNNING_HEAD = "running heads and page numbers"
    COPY = "further copies of the same card"
    DECORATION = "backgrounds and ornaments"
    DRAWING = "drawings and charts"
    PICTURE = "pictures that can't be printed"
    DELETION = "words that were deleted or hidden"


class Remarks:
    def __init__(self, reader: Reader, source: Source) -> None:
        self._reader, self._source = reader, source
        self._places: dict[Omission, set[int]] = {}
        self.doubts: list[tuple[int, str]] = []
        self.unit = "line"
        """What `at` counts, as the user is told."""
        self.page_starts: list[int] = []
        """The first `at` of each page. With these, the user is told of pages."""

    def warn(self, message: str, line: int, hint: str = "") -> None:
        self._reader.warn(message, Place(self._source, line), hint)

    def leave_out(self, what: Omission, at: int) -> None:
        self._places.setdefault(what, set()).add(at)

    def doubt(self, message: str, at: int) -> None:
        """Such as "these columns may be a table"."""
        self.doubts.append((at, message))

    def left_out(self) -> list[str]:
        return [f"{what.value}: {self._named(self._places[what])}" for what in Omission if what in self._places]

    def unsure(self) -> list[str]:
        messages = dict.fromkeys(message for _, message in sorted(self.doubts))
        return [f"{one}: {self._named(at for at, message in self.doubts if message == one)}" for one in messages]

    def comments(self) -> list[tuple[int, str]]:
        """For the game file, each with its place. What belongs to the pages has no place in the text."""
        omitted = [(at, what) for what, places in self._places.items() for at in places]
        comments = [(at, f"Left out: {what.value}") for at, what in omitted if what is not Omission.RUNNING_HEAD]
        return sorted([*comments, *((at, f"Unsure: {message}") for at, message in self.doubts)])

    def _named(self, places: Iterable[int]) -> str:
        unit = "page" if self.page_starts else self.unit
        numbers = sorted({bisect_right(self.page_starts, at) if self.page_starts else at for at in places})
        if len(numbers) == 1:
            return f"{unit} {numbers[0]}"
        named = ", ".join(map(str, numbers[:_MOST_PLACES_NAMED]))
        if len(numbers) > _MOST_PLACES_NAMED:
            return f"{unit}s {named} and {len(numbers) - _MOST_PLACES_NAMED} more"
        return f"{unit}s {named}"


class Document:
    """One that is being read. A format's reader takes this, gives blocks, and raises InputError to refuse the file."""

    def __init__(self, reader: Reader, path: Path, game: Path, source: Source, data: bytes = b"") -> None:
        """A text has the lines of its `source`, and any other file its `data`."""
        self.reader, self.path, self.game, self.source, self.data = reader, path, game, source, data
        self.remarks = Remarks(reader, source)
        self.title = ""
        """If the file states one outside its text."""
        self.language: str | None = None
        """As the user gave it, or else as the file states it."""
        self.icons: dict[str, Icon] = {}
        """The pictures that stand among words, by their files."""
        self.files: dict[Path, bytes] = {}
        """Pictures that are to be saved with the game."""
        self.arts: dict[str, Art] = {}
        """Of those, by their paths from the game file."""

    def refusal(self, message: str, hint: str) -> InputError:
        return InputError(Fault(message, Place(self.source), hint))

    def keep_picture(self, data: bytes, suffix: str, at: int) -> tuple[str, Art] | None:
        """Its path from the game file, and its art; None, with a remark, if it can't be printed."""
        stem = "-".join(re.findall(r"\w+", self.game.stem))
        folder = Path(free_name(str(self.game.with_name(f"{stem}-pictures")), os.path.lexists))
        new_path = folder / f"picture-{len(self.files) + 1}{suffix.lower()}"
        path = next((path for path, kept in self.files.items() if kept == data), new_path)
        file = path_from(self.game.parent, path)
        trial = Reader(unsaved={path: data})
        trial.sources[self.source] = self.game
        art = read_art(trial, file, Place(self.source))
        if art is None:
            self.remarks.leave_out(Omission.PICTURE, at)
            return None
        self.files[path], self.arts[file] = data, art
        return file, art

    def icon(self, file: str, art: Art) -> Icon:
        """For a picture among words: `Span("", icon=...)`."""
        if file not in self.icons:
            stem = "-".join(re.findall(r"[a-z0-9]+", Path(file).stem.lower()))
            name = stem if stem[:1].isalpha() and stem != "br" else f"picture-{stem}".rstrip("-")
            while name in (icon.name for icon in self.icons.values()):
                name += f"-{len(self.icons)}"
            self.icons[file] = Icon(name, art)
        return self.icons[file]
