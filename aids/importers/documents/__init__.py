"""Notes in Markdown to a game file: headings become rules, no markup is printed, and no visible word is lost.

`leftovers` gives plain Markdown, `html` renders it, `elements` makes a tree of that, and `blocks` reads the tree
into the values of `content`. Here they are arranged in rules, and written as YAML.

Markdown is turned into HTML first, so that one reader serves both it and the HTML that is typed among it.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise, takewhile
from pathlib import Path
from typing import NamedTuple

from aids.blocks import KINDS
from aids.diagnostics import Fault, InputError, Place
from aids.files.reader import Reader
from aids.format.fields import FORMAT
from aids.format.game import own_words
from aids.format.markup_writer import item, markup, text_lines
from aids.format.rules import DEEPEST_RULE
from aids.importers.documents.content import (
    Block,
    Box,
    Contents,
    Document,
    Heading,
    Listing,
    Omission,
    Picture,
    Prose,
    Remarks,
    Table,
    Words,
    flattened,
    plain,
    trimmed,
    without_start,
)
from aids.importers.documents.markdown import read_markdown
from aids.importers.starters import title_of
from aids.model.text import Paragraph, Span
from aids.yamltext.scalars import scalar

_LONGEST_LEAD = 60
"""In characters: longer bold words are no title."""
_DEEPEST_LEADS = DEEPEST_RULE - 4
"""From this depth a list stays text, which leaves levels for the rules that its items may need."""
_FEWEST_REPEATS = 3
"""Of a link that is taken for a way round the site."""
_AFTER_A_LEAD = re.compile(r"\s*(?:[:.：]|\s[-–—])(?:\s|$)|：")
_CONTENTS = re.compile(r"(?i)\W*(?:table of contents|contents|toc)\W*")


class Converted(NamedTuple):
    text: str
    """Of the game file."""
    left_out: list[str]
    """A line for each kind of thing, such as "comments: lines 3, 8"."""
    language: str | None


def from_markdown(reader: Reader, notes: Path, path: Path, language: str | None = None) -> Converted:
    """The game file to be saved at `path`. Warnings go to `reader`; raises InputError."""
    source = reader.read_source(notes)
    if source is None:
        raise InputError(*reader.faults)
    document = Document(reader, notes, path, source)
    document.language = language
    blocks = read_markdown(document)
    remarks, language = document.remarks, document.language
    words = own_words(language) if language else {}
    title, blocks = _split_title(_without_navigation(blocks, remarks), document.title, remarks)
    sections = [line for rule in _arrange_in_rules(blocks) for line in (*_rule_lines(rule), "")]
    if not any(sections):
        raise InputError(Fault("these notes are empty", Place(source, 1), 'Write a heading such as "## Setup".'))

    written = [
        f"format: {FORMAT}",
        f"game: {scalar(markup(title) or title_of(path))}",
        f"language: {language or 'en'}  # a code such as en, de, fr or pt-BR",
        "",
    ]
    if document.icons:
        written += ["icons:", *(f"  {icon.name}: {scalar(file)}" for file, icon in document.icons.items()), ""]
    written += ["rules:", *sections]
    if not words:  # the aid that a game has by default would get an English title
        written += ["aids:", "  - id: summary", "    # title: Rules summary", ""]
    return Converted("\n".join(written), remarks.left_out(), language)


# Arrange blocks in rules: the title, a rule for each heading, and one for each item that is led by bold words.


@dataclass
class _Rule:
    """One that is still being put together."""

    title: Words = ()
    depth: int = 0
    blocks: list[Block] = field(default_factory=list)
    numbered: bool = False
    rules: list[_Rule] = field(default_factory=list)

    def child(self, title: Words = ()) -> _Rule:
        if self.numbered:  # what follows the last step is no step
            steps = _Rule((), self.depth + 1, numbered=True, rules=self.rules)
            self.numbered, self.rules = False, [steps]
        self.rules.append(_Rule(title, self.depth + 1))
        return self.rules[-1]

    def tail(self) -> _Rule:
        """Where the next block goes. A rule shows its blocks before its children."""
        if self.depth and not self.rules:
            return self
        last = self.rules[-1] if self.rules else None
        return last if last and not (last.title or last.rules) else self.child()


class _Led(NamedTuple):
    title: Words
    blocks: list[Block]


def _split_title(blocks: list[Block], given: str, remarks: Remarks) -> tuple[Words, list[Block]]:
    """The game's title, and the other blocks. `given` is the front matter's."""
    title = trimmed([Span(" ".join(given.split()))])
    heading = _title_heading(blocks, given)
    if heading is None:
        return title, blocks
    at = blocks.index(heading)
    before = []
    for block in blocks[:at]:
        if isinstance(block, Prose) and block.links_line:
            remarks.leave_out(Omission.NAVIGATION, block.links_line)
        else:
            before.append(block)
    if title and plain(heading.words).casefold() not in plain(title).casefold():
        levels = [block.level for block in blocks if isinstance(block, Heading) and block is not heading]
        before.append(heading._replace(level=min(levels, default=1)))
    return title or heading.words, before + blocks[at + 1 :]


def _title_heading(blocks: list[Block], given: str) -> Heading | None:
    headings = [block for block in blocks if isinstance(block, Heading)]
    if not headings or len(blocks) == 1:
        return None
    first, *others = headings
    first_level = [heading for heading in headings if heading.level == 1]
    if len(first_level) == 1:
        return first_level[0]
    if plain(first.words).casefold() == given.casefold():
        return first
    if given or blocks[0] is not first or not others:
        return None
    is_above_all = all(heading.level > first.level for heading in others)
    heads_nothing = blocks[1] is others[0] and others[0].level <= first.level
    return first if is_above_all or heads_nothing else None


def _without_navigation(blocks: list[Block], remarks: Remarks) -> list[Block]:
    """A link that stands alone again and again, such as "Back to the index", is no rule."""
    counts = Counter(plain(block.words) for block in blocks if isinstance(block, Prose) and block.links_line)
    kept: list[Block] = []
    for block in blocks:
        if isinstance(block, Prose) and block.links_line and counts[plain(block.words)] >= _FEWEST_REPEATS:
            remarks.leave_out(Omission.NAVIGATION, block.links_line)
        else:
            kept.append(block)
    return kept


def _arrange_in_rules(blocks: list[Block]) -> list[_Rule]:
    root = _Rule()
    open_rules = [(0, root)]
    for block in _with_headings(_without_contents(blocks)):
        if isinstance(block, Heading):
            open_rules = [(level, rule) for level, rule in open_rules if level < block.level]
            _, parent = open_rules[-1]
            open_rules.append((block.level, parent.child(block.words)))
        else:
            _, rule = open_rules[-1]
            _add(block, rule)
    return root.rules


def _without_contents(blocks: list[Block]) -> list[Block]:
    """The heading of a table of contents goes with it."""
    kept: list[Block] = []
    for (block, following), (_, third) in pairwise(pairwise([*blocks, None, None])):
        if isinstance(block, Heading):
            if isinstance(following, Contents) and not isinstance(third, Prose | Listing):
                continue
            is_empty = isinstance(following, Heading) and following.level <= block.level
            if is_empty and _CONTENTS.fullmatch(plain(block.words)):
                continue
        if block is not None and not isinstance(block, Contents):
            kept.append(block)
    return kept


def _with_headings(blocks: list[Block]) -> list[Block]:
    """In notes that have none, a short line in bold is a heading."""
    if any(isinstance(block, Heading) for block in blocks):
        return blocks
    headed: list[Block] = []
    for block in blocks:
        led = _led([block])
        headed.append(Heading(1, led.title) if led and not led.blocks else block)
    return headed


def _add(block: Block, rule: _Rule) -> None:
    if not isinstance(block, Listing) or not (items := _led_items(block)) or rule.depth >= _DEEPEST_LEADS:
        rule.tail().blocks.append(block)
        return
    is_numbered = block.first_number is not None
    parent = rule.tail() if is_numbered or not rule.depth or rule.numbered else rule
    for led in items:
        child = parent.child(led.title)
        for inner in led.blocks:
            _add(inner, child)
    parent.numbered = is_numbered


def _led_items(listing: Listing) -> list[_Led]:
    """None at all, unless each item is led by bold words."""
    items = [led for entry in listing.items if (led := _led(entry))]
    return items if len(items) == len(listing.items) and listing.first_number in (None, 1) else []


def _led(blocks: list[Block]) -> _Led | None:
    """The few bold words that these blocks open with, and the rest."""
    if not blocks or not isinstance(blocks[0], Prose):
        return None
    words = blocks[0].words
    lead = tuple(takewhile(lambda span: span.style.bold, words))
    rest = words[len(lead) :]
    title = plain(lead).strip().rstrip(":：")
    if not title or len(title) > _LONGEST_LEAD or re.match(r"[\w,;)’'/-]", plain(rest)):
        return None
    if separator := _AFTER_A_LEAD.match(plain(rest)):
        rest = without_start(rest, separator.end())
    *others, last = (span._replace(style=span.style._replace(bold=False)) for span in lead)
    opening: list[Block] = [Prose(trimmed(rest))] if trimmed(rest) else []
    return _Led(trimmed([*others, last._replace(text=last.text.rstrip(":： "))]), opening + blocks[1:])


# Write the rules as YAML.


class _BlockLines(NamedTuple):
    key: str
    lines: list[str]


def _rule_lines(rule: _Rule) -> list[str]:
    """As an item of `rules`; none if it is empty."""
    lines = [f"title: {scalar(markup(rule.title))}"] if rule.title else []
    blocks = list(_block_lines(rule.blocks, "text"))
    keys = [block.key for block in blocks]
    if keys == [key for key in KINDS if key in keys]:
        lines += [line for block in blocks for line in block.lines]
    else:
        lines += ["body:", *(line for block in blocks for line in item(block.lines))]
    if children := [line for child in rule.rules for line in _rule_lines(child)]:
        if rule.numbered:
            lines.append("numbered: true")
        lines += ["rules:", *children]
    return item(lines)


def _block_lines(blocks: Iterable[Block], text_key: str) -> Iterator[_BlockLines]:
    """A box holds only text, so it is closed before a table or a picture and opened again after it."""
    for _, run in groupby(flattened(blocks), type):
        parts = list(run)
        if paragraphs := [part for part in parts if isinstance(part, Paragraph)]:
            yield _BlockLines(text_key, text_lines(text_key, paragraphs))
        for part in parts:
            if isinstance(part, Table):
                yield _BlockLines("table", _table_lines(part))
            elif isinstance(part, Picture):
                yield _BlockLines("image", _picture_lines(part))
            elif isinstance(part, Box):
                yield from _block_lines(part.blocks, part.key)


def _picture_lines(picture: Picture) -> list[str]:
    """Its description is its caption too, so that every word of the notes prints."""
    alt = " ".join(picture.alt.split())
    given = {"width": picture.width, "caption": markup((Span(alt),)) if alt else "", "alt": alt}
    if more := [f"  {key}: {scalar(value)}" for key, value in given.items() if value]:
        return ["image:", f"  file: {scalar(picture.file)}", *more]
    return [f"image: {scalar(picture.file)}"]


def _table_lines(table: Table) -> list[str]:
    columns = [f"  columns: {_row(table.headings)}"] if table.headings else []
    return ["table:", *columns, "  rows:", *(f"    - {_row(row)}" for row in table.rows)]


def _row(cells: list[Words]) -> str:
    return f"[{', '.join(scalar(markup(cell), in_brackets=True) for cell in cells)}]"
