"""A YAML file as a tree, in which every value keeps the text that was typed and where it stands.

Those who read a game use `items` and `pairs`, where aliases and merge keys have been followed. Those who change a file
use `written`, where they have not.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from aids.diagnostics import Fault, Place
from aids.yamltext.scalars import quoted

BLOCK_SIGNS = ("|", ">")


class Scalar(NamedTuple):
    place: Place
    """Of its anchor or tag, if it has one."""
    value: str
    style: str
    """"" when unquoted, else the quote or block mark."""
    end_line: int
    end_column: int
    """Just after it. Both count from 1, as a place does."""


class Items(NamedTuple):
    place: Place
    items: "list[Node]"
    typed: str
    """As it stands in the file, if it is written in brackets on one line."""
    style: str = ""
    """"[" if it is written in brackets."""
    end_line: int = 0
    end_column: int = 0
    written: "Sequence[Written]" = ()


class Pairs(NamedTuple):
    place: Place
    pairs: "list[tuple[Scalar, Node]]"
    typed: str
    style: str = ""
    """"{" if it is written in braces, and ":" for a pair that stands bare in a list's brackets."""
    end_line: int = 0
    end_column: int = 0
    written: "Sequence[Written]" = ()
    """Its keys and values in turn."""


class Alias(NamedTuple):
    place: Place
    anchor: str
    node: "Node"
    """The value that it repeats."""
    end_line: int
    end_column: int
    style: str = ""


Node = Scalar | Items | Pairs
Written = Node | Alias


def is_blank(node: Node | None) -> bool:
    return node is None or (isinstance(node, Scalar) and not node.value.strip())


def is_empty(node: Node) -> bool:
    """Blank, or brackets with nothing between them."""
    if isinstance(node, Scalar):
        return is_blank(node)
    return not (node.items if isinstance(node, Items) else node.pairs)


def is_left_out(node: Written) -> bool:
    """Whether it takes up no character of the file, as the value of a key with nothing after it."""
    return (node.place.line, node.place.column) == (node.end_line, node.end_column)


def is_in_lines(node: Written | None) -> bool:
    """Whether it is a list or a mapping without brackets."""
    return isinstance(node, Items | Pairs) and not node.style


def followed(node: Written) -> Node:
    return node.node if isinstance(node, Alias) else node


def key_text(key: Written) -> str:
    """A key such as "{coin}" is taken as typed."""
    key = followed(key)
    return key.value if isinstance(key, Scalar) else key.typed


def written_in(node: Written) -> Sequence[Written]:
    return node.written if isinstance(node, Items | Pairs) else ()


def written_keys(node: Written) -> Sequence[Written]:
    return node.written[::2] if isinstance(node, Pairs) else ()


def written_values(node: Written) -> Sequence[Written]:
    return node.written[1::2] if isinstance(node, Pairs) else written_in(node)


def rest_of_line(node: Scalar) -> str:
    """What follows a scalar on its last line: a comment, or words that YAML took for one."""
    lines = node.place.source.lines
    if node.end_line > len(lines):
        return ""
    return lines[node.end_line - 1][node.end_column - 1 :]


# Hints for a value that YAML can read, but not as it was meant.


def write_instead(line: str) -> str:
    return f"Write the line like this:\n{line}"


def quote_from(place: Place) -> str:
    """The line, with the value that starts at `place` in quotes."""
    line = place.source.lines[place.line - 1]
    before, value = line[: place.column - 1], line[place.column - 1 :].strip()
    is_in_brackets = before.count("[") > before.count("]") or before.count("{") > before.count("}")
    if is_in_brackets:
        item = re.split(r"[,\]}]", value, maxsplit=1)[0]
        return before + quoted(item.strip()) + value[len(item) :]
    if before.strip():
        return f"{before.rstrip()} {quoted(value)}"
    return before + quoted(value)


def stray_words(mapping: Pairs, strays: list[Scalar]) -> Fault:
    """For keys between braces that have no colon. Most are the rest of a value, which YAML ended at a comma."""
    first = strays[0]
    ends_by_start: dict[int, int] = {}
    start = None
    for key, value in mapping.pairs:
        if key not in strays:
            is_bare = isinstance(value, Scalar) and not value.style and not is_blank(value)
            start = value.place.column - 1 if is_bare and value.place.line == first.place.line else None
        elif start is not None and key.end_line == first.place.line:
            ends_by_start[start] = key.end_column - 1
    if not ends_by_start or re.match(r"[\w-]+:\S", first.value):
        hint = "Put a colon, a space and a value after it. If it belongs to the value before it, put quotes round both."
        return Fault(f'"{first.value}" has no colon and space after it', first.place, hint)
    line = first.place.source.lines[first.place.line - 1]
    for start, end in reversed(ends_by_start.items()):
        line = line[:start] + quoted(line[start:end]) + line[end:]
    hint = write_instead(line)
    if mapping.pairs[-1][0] not in strays:
        hint += f'\nOr, if "{first.value}" starts the next key, put quotes round all of that key.'
    return Fault("between { and }, text with a comma in it needs quotes", first.place, hint)
