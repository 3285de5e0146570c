"""Read users' text into paragraphs and lists."""

from __future__ import annotations

import re

from aids.diagnostics import Place
from aids.load.fields import as_typed
from aids.load.inlines import read_inlines
from aids.load.nodes import Items, Node, Scalar
from aids.load.reader import Reader
from aids.model.text import NO_TEXT, Paragraph, Text, is_wide
from aids.records import NamedTuple

_LIST_ITEM = re.compile(r"(?P<indent> *)(?:[-•]|(?P<number>\d{1,3}\.)) +(?=\S)")


class _TypedParagraph(NamedTuple):
    lines: list[str]
    place: Place
    marker: str = ""
    depth: int = 0


def read_words(reader: Reader, node: Node | None, what: str, *, curls_quotes: bool = True) -> Text:
    """A title, tag or cell: one run of words."""
    if node is None:
        return NO_TEXT
    typed = as_typed(reader, node, what)
    return Text.line(read_inlines(reader, typed, node.place, curls_quotes=curls_quotes), node.place)


def read_text(reader: Reader, node: Node | None, what: str) -> Text:
    if node is None:
        return NO_TEXT
    if isinstance(node, Items) and not _is_word_in_brackets(node):
        return Text(tuple(_bullets(reader, node, what, 0)), node.place)
    if isinstance(node, Items) and " " in node.typed[1:-1].strip():
        bullet = f'["{node.typed[1:-1].strip()}"]'
        hint = f'For one bullet, write {bullet}. For plain text, leave them out. To keep them, write "{node.typed}".'
        reader.warn("this list has one item, and is printed with its brackets", node.place, hint)
    paragraphs = []
    for typed in _typed_paragraphs(reader, node, what):
        if inlines := read_inlines(reader, _unwrapped(typed.lines), typed.place):
            paragraphs.append(Paragraph(inlines, typed.place, typed.marker, typed.depth))
    return Text(tuple(paragraphs), node.place)


def _is_word_in_brackets(node: Items) -> bool:
    """Such as "[City]", which YAML takes for a list of one."""
    if not node.typed or len(node.items) != 1:
        return False
    (item,) = node.items
    return not (isinstance(item, Scalar) and item.style)


def _bullets(reader: Reader, node: Items, what: str, depth: int) -> list[Paragraph]:
    bullets: list[Paragraph] = []
    for item in node.items:
        if isinstance(item, Items) and not item.typed:
            bullets += _bullets(reader, item, what, depth + 1)
        elif inlines := read_inlines(reader, as_typed(reader, item, what), item.place):
            bullets.append(Paragraph(inlines, item.place, "•", depth))
    return bullets


def _typed_paragraphs(reader: Reader, node: Node, what: str) -> list[_TypedParagraph]:
    # Only a "|" block keeps the typed line ends; elsewhere YAML has folded them, and a newline was a blank line.
    keeps_line_ends = isinstance(node, Scalar) and node.style == "|"
    paragraphs: list[_TypedParagraph] = []
    list_indents: list[int] = []
    is_in_paragraph = False
    for row, line in enumerate(as_typed(reader, node, what).split("\n")):
        place = Place(node.place.source, node.place.line + 1 + row) if keeps_line_ends else node.place
        if item := _LIST_ITEM.match(line):
            indent = len(item["indent"])
            list_indents = [outer for outer in list_indents if outer < indent] + [indent]
            marker = item["number"] or "•"
            paragraphs.append(_TypedParagraph([line[item.end() :]], place, marker, len(list_indents) - 1))
        elif line.strip() and is_in_paragraph:
            paragraphs[-1].lines.append(line)
        elif line.strip():
            list_indents = []
            paragraphs.append(_TypedParagraph([line], place))
        is_in_paragraph = keeps_line_ends and bool(line.strip())
    return paragraphs


def _unwrapped(lines: list[str]) -> str:
    """Lines joined by spaces, except in scripts that have none."""
    first, *others = (line.strip() for line in lines)
    parts = [first]
    for line in others:
        if not (is_wide(parts[-1][-1:]) and is_wide(line[0])):
            parts.append(" ")
        parts.append(line)
    return "".join(parts)
