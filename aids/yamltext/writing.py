"""Values as a careful person would type them."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from aids.yamltext.nodes import Items, is_in_lines
from aids.yamltext.parser import as_meant
from aids.yamltext.scalars import is_read_as_typed, scalar
from aids.yamltext.values import OnOneLine, TypedInBraces, Value, Verbatim, as_data

_DASH = "- "
WIDEST_INDENT = 9
"""In spaces. The head of a block tells its indent in one digit."""
_LONGEST_ON_A_LINE = 100
"""In characters. A longer list gets a line for each item, and a longer text is wrapped."""
_WRAPPED_LINE = re.compile(r"(.{1,90}|.+?)(?:$|(?<=[^\s\\]) (?=[^\s\d•-]))")
"""It ends at a lone space, and not where the next line would look like an item of a list."""
_NUMBER = re.compile(r"[-+]?[\d.]+%?")


class Habits(NamedTuple):
    """How a file is laid out."""

    indent: int = 2
    """Of a mapping or a block of text under its key, in spaces."""
    list_indent: int = 2
    """Of the dashes under a key. 0 if they are flush with it."""
    may_use_blocks: bool = True
    """False where a block of text would take in the comments below it."""


def indented(text: str, spaces: int) -> str:
    """All lines but the first, which carries on a line that is already there."""
    return re.sub(r"\n(?=[^\n])", "\n" + " " * spaces, text)


def dedented(text: str, spaces: int) -> str:
    return re.sub(rf"\n {{1,{spaces}}}", "\n", text) if spaces else text


def pair(key: str, value: Value, habits: Habits) -> str:
    return f"{scalar(key, bare_numbers=True)}:{after_key(value, habits)}"


def item(value: Value, habits: Habits) -> str:
    return f"-{after_dash(value, habits)}"


def after_key(value: Value, habits: Habits, old_style: str | None = None) -> str:
    """What follows the colon of a key in the first column."""
    text, shape = written(value, habits, old_style)
    if shape == "inline":
        return f" {text}" if text else ""
    return indented(f"\n{text}", habits.list_indent if shape == "list" else habits.indent)


def after_dash(value: Value, habits: Habits, old_style: str | None = None) -> str:
    """A list within a list is a row, which stays on one line however long it is."""
    if isinstance(value, list | tuple) and not isinstance(value, Verbatim) and old_style != "-" and _is_row(value):
        return f" {in_brackets(value)}"
    text, shape = written(value, habits, old_style)
    if shape == "inline":
        return f" {text}" if text else ""
    return " " + indented(text, len(_DASH))


def written(value: Value, habits: Habits, old_style: str | None = None) -> tuple[str, str]:
    """The YAML, and its shape: "list" or "mapping" if each entry starts a line, else "inline"."""
    if value is None:
        return "", "inline"
    if isinstance(value, str):
        return _text(value, habits, old_style or ""), "inline"
    if isinstance(value, Verbatim):
        node = value.node
        shape = "list" if isinstance(node, Items) else "mapping"
        return value.yaml_source.strip("\n"), shape if is_in_lines(node) else "inline"
    if isinstance(value, int | TypedInBraces) or not value:
        return in_brackets(value), "inline"
    if isinstance(value, Mapping):
        wants_braces = old_style == "{" or isinstance(value, OnOneLine) or any(map(_is_point, value.values()))
        if wants_braces and _is_short(list(value.values())):
            return in_brackets(value), "inline"
        return "\n".join(pair(key, child, habits) for key, child in value.items()), "mapping"
    if old_style != "-" and _is_short(value):
        return in_brackets(value), "inline"
    return "\n".join(item(child, habits) for child in value), "list"


def _is_short(values: Sequence[Value]) -> bool:
    has_words = any(isinstance(value, str | int) for value in values)
    return has_words and _is_row(values) and len(in_brackets(values)) <= _LONGEST_ON_A_LINE


def _is_row(values: Sequence[Value]) -> bool:
    """Whether each is words on one line, or a list or mapping of nothing else."""
    return all(_is_words(value) or all(map(_is_words, _members(value))) for value in values)


def _members(value: Value) -> Sequence[Value]:
    if isinstance(value, Mapping):
        return list(value.values())
    return value if isinstance(value, list | tuple) and not isinstance(value, Verbatim) else [value]


def _is_words(value: Value) -> bool:
    return value is None or (isinstance(value, str | int) and "\n" not in str(value))


def _is_point(value: Value) -> bool:
    return isinstance(value, list | tuple) and len(value) == 2 and all(_NUMBER.fullmatch(str(part)) for part in value)


def in_brackets(value: Value, old_style: str = "") -> str:
    """On one line, fit to stand between brackets."""
    if isinstance(value, Verbatim):
        return in_brackets(as_data(value))
    if isinstance(value, TypedInBraces):
        return value.typed
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{in_brackets(key)}: {in_brackets(child)}" for key, child in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(in_brackets, value)) + "]"
    return scalar(as_data(value), old_style, in_brackets=True, bare_numbers=True)


def _text(words: str, habits: Habits, old_style: str) -> str:
    lines = words.removesuffix("\n")
    is_long = len(lines) > _LONGEST_ON_A_LINE and " " in lines
    is_folded = "\n" not in lines and old_style != "|" and lines == lines.strip() and (is_long or old_style == ">")
    if is_folded:
        lines = "\n".join(_WRAPPED_LINE.findall(lines))
    wants_block = "\n" in words or old_style == "|" or (is_folded and is_long)
    if not (wants_block and habits.may_use_blocks and _fits_a_block(words) and _fits_a_block(lines)):
        return scalar(words, old_style, bare_numbers=True)
    sign = ">" if is_folded else "|"
    # Unless it is told, YAML takes the indent of a block from its first line.
    told_indent = str(habits.indent) if lines.lstrip("\n").startswith(" ") else ""
    chomping = "" if words.endswith("\n") else "-"
    return indented(f"{sign}{told_indent}{chomping}\n{lines}", habits.indent)


def _fits_a_block(words: str) -> bool:
    lines = words.removesuffix("\n").split("\n")
    return bool(lines[-1].strip()) and all(
        is_read_as_typed(line) and as_meant(f" {line}") == f" {line}" for line in lines
    )
