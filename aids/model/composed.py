"""The closed vocabulary in which templates say what goes where."""

from __future__ import annotations

from typing import NamedTuple

from aids.model.art import Icon, Image
from aids.model.game import Rule, Table


class Words(NamedTuple):
    """Words in one style, or one icon."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: Icon | None = None
    color: str | None = None


class Tag(NamedTuple):
    """A small label on a pill, which is filled with `color` if there is one."""

    words: tuple[Words, ...]
    color: str | None = None


Inline = Words | Tag
WIDE_SPACE = Words("  ")
"""Follows a run-in title."""


class Prose(NamedTuple):
    inlines: tuple[Inline, ...]
    marker: str = ""
    depth: int = 0
    centered: bool = False


class Grid(NamedTuple):
    table: Table


class Picture(NamedTuple):
    image: Image


class Emblem(NamedTuple):
    """A large icon that grows into spare room, over a caption."""

    icon: Icon | None
    caption: tuple[Inline, ...]
    color: str | None = None


class Entry(NamedTuple):
    """Blocks that hang beside an icon, a number or a bullet; on a tinted box if `box` is a colour."""

    blocks: tuple[Block, ...]
    rule: Rule | None = None
    color: str | None = None
    icon: Icon | None = None
    number: str = ""
    bullet: bool = False
    box: str | None = None


class Section(NamedTuple):
    """Blocks under a band."""

    heading: tuple[Inline, ...]
    blocks: tuple[Block, ...]
    rule: Rule | None = None
    color: str | None = None
    icon: Icon | None = None


Block = Prose | Grid | Picture | Emblem | Entry | Section


class Part(NamedTuple):
    """Blocks that start on a face of their own, and what frames each face they flow over."""

    blocks: tuple[Block, ...]
    title: tuple[Inline, ...] = ()
    subtitle: tuple[Inline, ...] = ()
    header_color: str | None = None
    footer: tuple[Inline, ...] = ()
    numbered: bool | None = False
    """Whether each face says which side it is; None for only if the aid takes more than one piece."""
    ground: str | None = None
    columns: int | None = None
    rule: Rule | None = None
