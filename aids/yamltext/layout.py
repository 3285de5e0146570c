"""Where a tree's values stand in the text as it was typed, and what stands around them: dashes, comments and gaps."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import Any, NamedTuple

from aids.files.reader import uniform
from aids.yamltext.nodes import (
    BLOCK_SIGNS,
    Items,
    Pairs,
    Scalar,
    Written,
    is_in_lines,
    key_text,
    written_in,
    written_keys,
    written_values,
)
from aids.yamltext.parser import as_meant
from aids.yamltext.tree import read_unmended
from aids.yamltext.values import Address, data_of
from aids.yamltext.writing import WIDEST_INDENT, Habits

_ANCHOR_AND_TAG = re.compile(r"(?:[&!][^\s,\[\]{}]*(?:\s+(?:#.*\s+)*)?){1,2}")
_SPACE_AND_COMMENTS = re.compile(r"(?:[\s\ufeff]+|#.*|^```.*)*", re.MULTILINE)
_NOT_ABOUT_ONE_ITEM = re.compile(r"\s*#+\s*(?:- |[a-z-]+:(?: |$)|[-=#*─]{3})")
"""A comment that is YAML put out of use, or a ruled line."""


class Entry(NamedTuple):
    """An item with its dash, or a value with its key."""

    start: int
    value: Written
    key: Written | None = None


class Layout:
    """Offsets count the characters of `text`. To be asked about lines, that must end with a line end."""

    def __init__(self, name: str, text: str) -> None:
        """Raises InputError if `text` isn't YAML."""
        self.text = text
        self.root = read_unmended(name, text)
        self._lines = text.split("\n")
        self._line_starts = [0, *accumulate(len(line) + 1 for line in self._lines)]
        self._is_uniform = uniform(text) == text

    @cached_property
    def data(self) -> Any:
        """Shared, so never to be changed."""
        return data_of(self.root)

    def offset(self, line: int, column: int) -> int:
        """Of a place, whose column may lag behind: the reader composes accents and drops byte-order marks."""
        if line > len(self._lines):
            return len(self.text)
        typed, before = self._lines[line - 1], column - 1
        if not self._is_uniform and not typed.isascii():
            before = bisect_right(range(len(typed) + 1), before, key=lambda end: len(uniform(typed[:end]))) - 1
        return self._line_starts[line - 1] + before

    def start(self, node: Written) -> int:
        """Of its anchor or tag, if it has one."""
        return self.offset(node.place.line, node.place.column)

    def body(self, node: Written) -> int:
        """After its anchor and tag."""
        if isinstance(node, Pairs) and node.style != "{":
            return self.start(node.written[0])
        start = self.start(node)
        properties = _ANCHOR_AND_TAG.match(self.text, start)
        return min(properties.end(), self.offset(node.end_line, node.end_column)) if properties else start

    def end(self, node: Written) -> int:
        """Just after its last character: no comment or blank line that follows is in it."""
        if is_in_lines(node) or node.style == ":":
            return self.end(written_in(node)[-1])
        end = self.offset(node.end_line, node.end_column)
        return self._end_of_block(self.body(node), end) if node.style in BLOCK_SIGNS else end

    def _end_of_block(self, body: int, parsed_end: int) -> int:
        """The parser takes in the blank lines after a block, which belong to it only if its head has a "+"."""
        head, *lines = self.text[body:parsed_end].split("\n")
        signs = head.split("#")[0].rstrip()
        if "+" in signs and lines:
            return self.text.rfind("\n", body, parsed_end) if not lines[-1].strip() else parsed_end
        indents = [len(line) - len(line.lstrip(" ")) for line in lines if as_meant(line).strip(" ")]
        if not indents:
            return body + len(signs)
        while not as_meant(lines[-1])[min(indents) :]:
            lines.pop()
        return body + len("\n".join([head, *lines]))

    def line_start(self, offset: int) -> int:
        return self.text.rfind("\n", 0, offset) + 1

    def line_end(self, offset: int) -> int:
        return self.text.index("\n", offset)

    def line(self, offset: int) -> str:
        return self.text[self.line_start(offset) : self.line_end(offset)]

    def column(self, offset: int) -> int:
        return len(self.text[self.line_start(offset) : offset].replace("\ufeff", ""))

    def starts_line(self, offset: int) -> bool:
        return not self.text[self.line_start(offset) : offset].strip(" \t\ufeff")

    def next_sign(self, offset: int) -> int:
        """The next character that is neither space nor comment."""
        skipped = _SPACE_AND_COMMENTS.match(self.text, offset)
        return skipped.end() if skipped else offset

    def comments(self, start: int, end: int) -> Iterator[str]:
        """Those that start between the two offsets."""
        while (sign := self.text.find("#", start, end)) >= 0:
            scalar = next((words for words in self._scalars if sign in words), None)
            start = scalar.stop if scalar else self.line_end(sign)
            if not scalar:
                yield self.text[sign:start]

    @cached_property
    def _scalars(self) -> list[range]:
        """The offsets of each, but for the head of a block, which may have a comment."""
        nodes = [node for _, value in walk(self.root) for node in (value, *written_keys(value))] if self.root else []
        return [
            range(self.line_end(self.body(node)) if node.style in BLOCK_SIGNS else self.body(node), self.end(node))
            for node in nodes
            if isinstance(node, Scalar)
        ]

    def entry(self, parent: Written, index: int) -> Entry:
        values = written_values(parent)
        if isinstance(parent, Pairs):
            key = parent.written[2 * index]
            return Entry(self.start(key), values[index], key)
        if parent.style:
            return Entry(self.start(values[index]), values[index])
        return Entry(self.next_sign(self.end(values[index - 1]) if index else self.body(parent)), values[index])

    def entries(self, parent: Written) -> list[Entry]:
        return [self.entry(parent, index) for index in range(len(written_values(parent)))]

    def _after_sign(self, entry: Entry) -> int:
        """Just after its dash or colon."""
        return (self.next_sign(self.end(entry.key)) if entry.key else entry.start) + 1

    def value_start(self, entry: Entry) -> int:
        """Where a new value goes: after the dash or colon, and after the old value's anchor, which stays."""
        old = entry.value
        if self.start(old) == self.body(old):
            return self._after_sign(entry)
        return self.start(old) + len(self.text[self.start(old) : self.body(old)].split("#")[0].rstrip())

    def top(self, entry: Entry, parent: Written) -> int:
        """The start of its first line, or of the comments about it that stand straight above."""
        top = first_line = self.line_start(entry.start)
        floor = max((end for end in map(self.end, written_in(parent)) if end <= entry.start), default=0)
        while top > floor and self.line_start(top - 1) >= floor:
            line = self.line(top - 1)
            if _comment_column(line) != self.column(entry.start):
                break
            if _NOT_ABOUT_ONE_ITEM.match(line):
                return first_line
            top = self.line_start(top - 1)
        return top

    def bottom(self, entry: Entry) -> int:
        """The start of the line after it, and after the comments that are indented under it."""
        bottom = after_last_line = self.line_end(self.end(entry.value)) + 1
        while bottom < len(self.text) and _comment_column(self.line(bottom)) > self.column(entry.start):
            if self.line(bottom).lstrip("# ").startswith("- "):
                return after_last_line
            bottom = self.line_end(bottom) + 1
        return bottom

    def blanks_above(self, line_start: int) -> int:
        """The start of the blank lines that end here."""
        while line_start and not self.line(line_start - 1).strip():
            line_start = self.line_start(line_start - 1)
        return line_start

    def blanks_below(self, line_start: int) -> int:
        while line_start < len(self.text) and not self.line(line_start).strip():
            line_start = self.line_end(line_start) + 1
        return line_start

    def has_gap(self, above: Entry, below: Entry) -> bool:
        between = self.text[self.line_end(self.end(above.value)) : self.line_start(below.start)]
        return any(not as_meant(line).strip() for line in between.split("\n")[1:-1])

    def habits(self) -> Habits:
        """As the first list and the first mapping under a key show them."""
        indents: dict[type, int] = {}
        waiting: list[Written] = [self.root] if self.root else []
        while waiting and indents.keys() != {Items, Pairs}:
            parent = waiting.pop(0)
            for value in written_values(parent):
                if is_in_lines(value):
                    waiting.append(value)
                    if isinstance(parent, Pairs):
                        indents.setdefault(type(value), self.column(self.body(value)) - self.column(self.body(parent)))
        usual = Habits()
        indent = indents.get(Pairs) or indents.get(Items) or usual.indent
        return Habits(min(max(indent, 1), WIDEST_INDENT), max(indents.get(Items, indent), 0))


def walk(node: Written, address: Address = ()) -> Iterator[tuple[Address, Written]]:
    """Every value that is written, each before those inside it."""
    yield address, node
    keys = written_keys(node)
    for index, value in enumerate(written_values(node)):
        yield from walk(value, (*address, key_text(keys[index]) if keys else index))


def _comment_column(line: str) -> int:
    """-1 if the line is not a comment."""
    return line.index("#") if line.lstrip(" ").startswith("#") else -1
