"""What stands around the values of a file: dashes, colons, comments and blank lines."""

from __future__ import annotations

import re
from collections.abc import Iterator

from aids.editing.yaml_text.values import Address
from aids.editing.yaml_text.writing import WIDEST_INDENT, Habits
from aids.load.mend import as_meant
from aids.load.tree.spans import Span, key_name
from aids.records import NamedTuple

_SPACE_AND_COMMENTS = re.compile(r"(?:[\s\ufeff]+|#.*|^```.*)*", re.MULTILINE)
_NOT_ABOUT_ONE_ITEM = re.compile(r"\s*#+\s*(?:- |[a-z-]+:(?: |$)|[-=#*─]{3})")
"""A comment that is YAML put out of use, or a ruled line."""


class Entry(NamedTuple):
    """An item with its dash, or a value with its key."""

    start: int
    value: Span
    key: Span | None = None


class Layout(NamedTuple):
    text: str
    """Ends with a line end."""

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

    def entry(self, parent: Span, index: int) -> Entry:
        if parent.kind == "mapping":
            key = parent.children[2 * index]
            return Entry(key.start, parent.children[2 * index + 1], key)
        value = parent.children[index]
        if parent.style:
            return Entry(value.start, value)
        return Entry(self.next_sign(parent.children[index - 1].end if index else parent.body), value)

    def entries(self, parent: Span) -> list[Entry]:
        return [self.entry(parent, index) for index in range(len(values_of(parent)))]

    def index_of(self, parent: Span, step: str | int) -> int | None:
        """None for what is not written there, though an alias or a merge key may bring it in."""
        if parent.kind == "list" and isinstance(step, int):
            return step
        names = [key_name(self.text, key) for key in parent.children[::2]]
        return max((index for index, name in enumerate(names) if name == step), default=None)

    def walk(self, span: Span, address: Address = ()) -> Iterator[tuple[Address, Span]]:
        """Every value that is written, each before those inside it."""
        yield address, span
        for index, value in enumerate(values_of(span)):
            step = key_name(self.text, span.children[2 * index]) if span.kind == "mapping" else index
            yield from self.walk(value, (*address, step))

    def after_sign(self, entry: Entry) -> int:
        """Just after its dash or colon."""
        return (self.next_sign(entry.key.end) if entry.key else entry.start) + 1

    def value_start(self, entry: Entry) -> int:
        """Where a new value goes: after the dash or colon, and after the old value's anchor, which stays."""
        old = entry.value
        if old.start == old.body:
            return self.after_sign(entry)
        return old.start + len(self.text[old.start : old.body].split("#")[0].rstrip())

    def top(self, entry: Entry, parent: Span) -> int:
        """The start of its first line, or of the comments about it that stand straight above."""
        top = first_line = self.line_start(entry.start)
        earlier = [child.end for child in parent.children if child.end <= entry.start]
        floor = earlier[-1] if earlier else 0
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
        bottom = after_last_line = self.line_end(entry.value.end) + 1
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
        between = self.text[self.line_end(above.value.end) : self.line_start(below.start)]
        return any(not as_meant(line).strip() for line in between.split("\n")[1:-1])

    def habits(self, root: Span | None) -> Habits:
        """As the first list and the first mapping under a key show them."""
        indents: dict[str, int] = {}
        waiting = [root] if root else []
        while waiting and indents.keys() != {"list", "mapping"}:
            parent = waiting.pop(0)
            for value in values_of(parent):
                if value.children and not value.style:
                    waiting.append(value)
                    if parent.kind == "mapping":
                        indents.setdefault(value.kind, self.column(value.body) - self.column(parent.body))
        usual = Habits()
        indent = indents.get("mapping") or indents.get("list") or usual.indent
        return Habits(min(max(indent, 1), WIDEST_INDENT), max(indents.get("list", indent), 0))


def values_of(parent: Span) -> tuple[Span, ...]:
    return parent.children[1::2] if parent.kind == "mapping" else parent.children


def _comment_column(line: str) -> int:
    """-1 if the line is not a comment."""
    return line.index("#") if line.lstrip(" ").startswith("#") else -1
