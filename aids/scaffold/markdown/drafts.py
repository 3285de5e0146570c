"""Rules that are still being put together, and their YAML."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from aids.load.keys import BLOCKS
from aids.model.text import Paragraph, Span
from aids.records import NamedTuple
from aids.scaffold.emit import item, markup, scalar, text_lines
from aids.scaffold.markdown.content import Block, Box, Picture, Table, Words, flattened


@dataclass
class Draft:
    title: Words = ()
    depth: int = 0
    blocks: list[Block] = field(default_factory=list)
    numbered: bool = False
    rules: list[Draft] = field(default_factory=list)

    def child(self, title: Words = ()) -> Draft:
        if self.numbered:  # what follows the last step is no step
            steps = Draft((), self.depth + 1, numbered=True, rules=self.rules)
            self.numbered, self.rules = False, [steps]
        self.rules.append(Draft(title, self.depth + 1))
        return self.rules[-1]

    def tail(self) -> Draft:
        """Where the next block goes. A rule shows its blocks before its children."""
        if self.depth and not self.rules:
            return self
        last = self.rules[-1] if self.rules else None
        return last if last and not (last.title or last.rules) else self.child()


class _Written(NamedTuple):
    key: str
    lines: list[str]


def rule_lines(rule: Draft) -> list[str]:
    """As an item of `rules`; none if it is empty."""
    lines = [f"title: {scalar(markup(rule.title))}"] if rule.title else []
    blocks = list(_written(rule.blocks, "text"))
    keys = [block.key for block in blocks]
    if keys == [key for key in BLOCKS if key in keys]:
        lines += [line for block in blocks for line in block.lines]
    else:
        lines += ["body:", *(line for block in blocks for line in item(block.lines))]
    if children := [line for child in rule.rules for line in rule_lines(child)]:
        if rule.numbered:
            lines.append("numbered: true")
        lines += ["rules:", *children]
    return item(lines)


def _written(blocks: Iterable[Block], text_key: str) -> Iterator[_Written]:
    """A box holds only text, so it is closed before a table or a picture and opened again after it."""
    for _, run in groupby(flattened(blocks), type):
        parts = list(run)
        if paragraphs := [part for part in parts if isinstance(part, Paragraph)]:
            yield _Written(text_key, text_lines(text_key, paragraphs))
        for part in parts:
            if isinstance(part, Table):
                yield _Written("table", _table_lines(part))
            elif isinstance(part, Picture):
                yield _Written("image", _picture_lines(part))
            elif isinstance(part, Box):
                yield from _written(part.blocks, part.key)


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
