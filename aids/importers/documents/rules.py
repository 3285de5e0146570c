"""Arrange blocks in rules, one for each heading and for each item that is led by bold words; and write them as YAML."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate, groupby, islice, takewhile
from typing import NamedTuple

from aids.blocks import KINDS
from aids.format.markup_writer import item, markup, text_lines
from aids.format.rules import DEEPEST_RULE
from aids.importers.documents.content import (
    TITLE_LEVEL,
    Block,
    Box,
    Contents,
    Heading,
    Listing,
    Omission,
    Picture,
    Prose,
    Remarks,
    Table,
    Words,
    cut,
    flattened,
    in_bold,
    letters,
    plain,
    trimmed,
    without_bold,
    without_start,
)
from aids.importers.documents.headings import FIRST_FOUND_LEVEL
from aids.model.text import Paragraph, Span
from aids.yamltext.scalars import scalar

_LONGEST_LEAD = 60
"""In characters: longer bold words are no title."""
_DEEPEST_LEADS = DEEPEST_RULE - 4
"""From this depth a list stays text, which leaves levels for the rules that its items may need."""
_FEWEST_REPEATS = 3
"""Of a link that is taken for a way round the site."""
_ROW_MM, _GAP_MM = 60, 3
_AFTER_A_LEAD = re.compile(r"\s*(?:[:.：]|\s[-–—])(?:\s|$)|：")
_CONTENTS = re.compile(r"(?i)\W*(?:table of contents|contents|toc)\W*")


@dataclass
class DraftRule:
    """One that is still being put together."""

    title: Words = ()
    depth: int = 0
    blocks: list[Block] = field(default_factory=list)
    numbered: bool = False
    rules: list[DraftRule] = field(default_factory=list)
    at: int = 0
    comments: list[str] = field(default_factory=list)

    def walk(self) -> Iterator[DraftRule]:
        yield self
        for child in self.rules:
            yield from child.walk()

    def child(self, title: Words = (), at: int = 0) -> DraftRule:
        if self.numbered:  # what follows the last step is no step
            steps = DraftRule((), self.depth + 1, numbered=True, rules=self.rules)
            self.numbered, self.rules = False, [steps]
        self.rules.append(DraftRule(title, self.depth + 1, at=at))
        return self.rules[-1]

    def tail(self) -> DraftRule:
        """Where the next block goes. A rule shows its blocks before its children."""
        if self.depth and not self.rules:
            return self
        last = self.rules[-1] if self.rules else None
        return last if last and not (last.title or last.rules) else self.child()


class _Led(NamedTuple):
    title: Words
    blocks: list[Block]
    at: int


def split_title(blocks: list[Block], given: str, remarks: Remarks) -> tuple[Words, list[Block]]:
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
    return title or _as_title(heading.words), before + blocks[at + 1 :]


def _title_heading(blocks: list[Block], given: str) -> Heading | None:
    headings = [block for block in blocks if isinstance(block, Heading)]
    if not headings or len(blocks) == 1:
        return None
    first, *others = headings
    if found := [heading for heading in headings if heading.level == TITLE_LEVEL]:
        return found[0]
    if first.level >= FIRST_FOUND_LEVEL:
        return None
    first_level = [heading for heading in headings if heading.level == 1]
    if len(first_level) == 1 and first_level[0] in headings[:2]:
        return first_level[0]
    if plain(first.words).casefold() == given.casefold():
        return first
    if given or blocks[0] is not first or not others:
        return None
    is_above_all = all(heading.level > first.level for heading in others)
    heads_nothing = blocks[1] is others[0] and others[0].level <= first.level
    return first if is_above_all or heads_nothing or others[0].level < first.level else None


def without_navigation(blocks: list[Block], remarks: Remarks) -> list[Block]:
    """A link that stands alone again and again, such as "Back to the index", is no rule."""
    counts = Counter(plain(block.words) for block in blocks if isinstance(block, Prose) and block.links_line)
    kept: list[Block] = []
    for block in blocks:
        if isinstance(block, Prose) and block.links_line and counts[plain(block.words)] >= _FEWEST_REPEATS:
            remarks.leave_out(Omission.NAVIGATION, block.links_line)
        else:
            kept.append(block)
    return kept


def arrange_in_rules(blocks: list[Block]) -> list[DraftRule]:
    root = DraftRule()
    open_rules = [(0, root)]
    kept = _with_several_sections(_without_contents(blocks))
    for is_heading, run in groupby(kept, lambda block: isinstance(block, Heading)):
        members = list(run)
        for heading in members:
            if isinstance(heading, Heading):
                open_rules = [(level, rule) for level, rule in open_rules if level < heading.level]
                _, parent = open_rules[-1]
                open_rules.append((heading.level, parent.child(_as_title(heading.words), heading.at)))
        if not is_heading:
            _, rule = open_rules[-1]
            _fill(rule, members)
    return root.rules


def _as_title(words: Words) -> Words:
    """Without a closing colon, or a slant that all of it has."""
    if all(span.style.italic for span in words if span.text.strip()):
        words = tuple(span._replace(style=span.style._replace(italic=False)) for span in words)
    return trimmed(cut(words, 0, len(letters(words).rstrip(":：> ")))) or words


def _with_several_sections(blocks: list[Block]) -> list[Block]:
    """One heading over all the others would make the whole aid one section, so it joins them."""
    levels = sorted(block.level for block in blocks if isinstance(block, Heading))
    if len(levels) < _FEWEST_REPEATS or levels[0] == levels[1]:
        return blocks
    top = next(index for index, block in enumerate(blocks) if isinstance(block, Heading) and block.level == levels[0])
    heading, following = blocks[top], blocks[top + 1 : top + 2]
    assert isinstance(heading, Heading)
    heads_text = not any(isinstance(block, Heading) for block in following)
    lowered = heading._replace(level=levels[1]) if heads_text else Prose(in_bold(heading.words), at=heading.at)
    return _with_several_sections([*blocks[:top], lowered, *blocks[top + 1 :]])


def add_comments(sections: list[DraftRule], remarks: Remarks) -> None:
    """Each goes over the last rule that starts before its place."""
    rules = [rule for section in sections for rule in section.walk()]
    starts = list(accumulate((rule.at for rule in rules), max))
    for at, comment in remarks.comments():
        rules[max(bisect_right(starts, at) - 1, 0)].comments.append(comment)


def _without_contents(blocks: list[Block]) -> list[Block]:
    """The heading of a table of contents goes with it, unless it heads more."""
    kept: list[Block] = []
    for index, block in enumerate(blocks):
        if isinstance(block, Heading):
            following = next((one for one in islice(blocks, index + 1, None) if not isinstance(one, Contents)), None)
            is_empty = following is None or (isinstance(following, Heading) and following.level <= block.level)
            held_contents = any(isinstance(one, Contents) for one in blocks[index + 1 : index + 2])
            says_contents = bool(_CONTENTS.fullmatch(plain(block.words)))
            if is_empty + held_contents + says_contents >= 2:
                continue
        if not isinstance(block, Contents):
            kept.append(block)
    return kept


def _fill(rule: DraftRule, blocks: list[Block]) -> None:
    """A rule's text can't go on after its children, so only the lists after its last text become rules."""
    leads = [
        _led_items(block) if isinstance(block, Listing) and rule.depth < _DEEPEST_LEADS else [] for block in blocks
    ]
    texts = [index for index, block in enumerate(blocks) if isinstance(block, Prose | Listing) and not leads[index]]
    parent, holder = rule, None
    for index, (block, items) in enumerate(zip(blocks, leads, strict=True)):
        if isinstance(block, Listing) and items and index > max(texts, default=-1):
            is_numbered = block.first_number is not None
            if is_numbered or parent.numbered or not parent.depth:
                parent = rule.tail()
            for led in items:
                holder = parent.child(led.title, led.at)
                _fill(holder, led.blocks)
            parent.numbered = is_numbered
            continue
        tail = (holder or rule).tail()
        is_one_rule = isinstance(block, Listing) and len(items) == 1 and block.first_number is None
        tail.blocks += block.items[0] if isinstance(block, Listing) and is_one_rule else [block]
        tail.at = tail.at or (block.at if isinstance(block, Prose | Table | Picture) else 0)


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
    *others, last = without_bold(lead)
    opening: list[Block] = [Prose(trimmed(rest))] if trimmed(rest) else []
    return _Led(trimmed([*others, last._replace(text=last.text.rstrip(":：–—- "))]), opening + blocks[1:], blocks[0].at)


# Write the rules as YAML.


class _BlockLines(NamedTuple):
    key: str
    lines: list[str]


def rule_lines(rule: DraftRule) -> list[str]:
    """As an item of `rules`; none if it is empty."""
    lines = [f"title: {scalar(markup(rule.title))}"] if rule.title else []
    blocks = list(_block_lines(rule.blocks, "text"))
    keys = [block.key for block in blocks]
    if keys == [key for key in KINDS if key in keys]:
        lines += [line for block in blocks for line in block.lines]
    else:
        lines += ["body:", *(line for block in blocks for line in item(block.lines))]
    if children := [line for child in rule.rules for line in rule_lines(child)]:
        if rule.numbered:
            lines.append("numbered: true")
        lines += ["rules:", *children]
    return [*(f"  # {comment}" for comment in dict.fromkeys(rule.comments)), *item(lines)] if lines else []


def _block_lines(blocks: Iterable[Block], text_key: str) -> Iterator[_BlockLines]:
    """A box holds only text, so it is closed before a table or a picture and opened again after it."""
    paragraphs: list[Paragraph] = []
    for _, run in groupby(flattened(blocks), type):
        parts = list(run)
        pictures = [part for part in parts if isinstance(part, Picture)]
        if len(pictures) > 1 or len(paragraphs) != 1 or text_key != "text":  # it would stand by the first, not its own
            pictures = [picture._replace(side="") for picture in pictures]
        if paragraphs := [part for part in parts if isinstance(part, Paragraph)]:
            yield _BlockLines(text_key, text_lines(text_key, paragraphs))
        for first, *others in _side_by_side(pictures):
            cells = [line for picture in (first, *others) for line in item(_picture_lines(picture))]
            yield _BlockLines("row", ["row:", *cells]) if others else _BlockLines("image", _picture_lines(first))
        for part in parts:
            if isinstance(part, Table):
                yield _BlockLines("table", _table_lines(part))
            elif isinstance(part, Box):
                yield from _block_lines(part.blocks, part.key)


def _side_by_side(pictures: list[Picture]) -> list[list[Picture]]:
    """In rows that a narrow column holds."""
    rows: list[list[Picture]] = []
    room = 0.0
    for picture in pictures:
        width = float(picture.width.removesuffix("mm")) + _GAP_MM if picture.width.endswith("mm") else _ROW_MM
        if width > room:
            rows.append([])
            room = _ROW_MM
        rows[-1].append(picture)
        room -= width
    return rows


def _picture_lines(picture: Picture) -> list[str]:
    """Its description is its caption too, so that every word of the notes prints."""
    alt = " ".join(picture.alt.split())
    described = " ".join(f"{alt} {picture.labels}".split())
    caption = markup((Span(alt),)) if alt else ""
    given = {"width": picture.width, "side": picture.side, "caption": caption, "alt": described}
    if more := [f"  {key}: {scalar(value)}" for key, value in given.items() if value]:
        return ["image:", f"  file: {scalar(picture.file)}", *more]
    return [f"image: {scalar(picture.file)}"]


def _table_lines(table: Table) -> list[str]:
    columns = [f"  columns: {_row(table.headings)}"] if table.headings else []
    return ["table:", *columns, "  rows:", *(f"    - {_row(row)}" for row in table.rows)]


def _row(cells: list[Words]) -> str:
    return f"[{', '.join(scalar(markup(cell), in_brackets=True) for cell in cells)}]"
