"""A YAML file as a tree that keeps every scalar as typed, and where it stands."""

from __future__ import annotations

from typing import NamedTuple

from aids.diagnostics import Place


class Scalar(NamedTuple):
    place: Place
    value: str
    style: str
    """"" when unquoted, else the quote or block mark."""
    end: tuple[int, int]
    """The line and column just after it, counted from 0."""


class Items(NamedTuple):
    place: Place
    items: list[Node]
    typed: str
    """As it stands in the file, if it is written in brackets on one line."""


class Pairs(NamedTuple):
    place: Place
    pairs: list[tuple[Scalar, Node]]
    typed: str


Node = Scalar | Items | Pairs


def is_blank(node: Node | None) -> bool:
    return node is None or (isinstance(node, Scalar) and not node.value.strip())


def rest_of_line(node: Scalar) -> str:
    """What follows a scalar on its last line: a comment, or words that YAML took for one."""
    lines = node.place.source.lines
    return lines[node.end[0]][node.end[1] :] if node.end[0] < len(lines) else ""
