"""Splices for lists and mappings that are written between brackets, on one line or several."""

from __future__ import annotations

from aids.editing.yaml_text import writing
from aids.editing.yaml_text.layout import Entry, Layout
from aids.editing.yaml_text.stored import Splice
from aids.editing.yaml_text.values import Value
from aids.load.tree.spans import Span


def replaced(layout: Layout, entry: Entry, value: Value) -> list[Splice]:
    old = entry.value
    new = writing.in_brackets(value, old.style)
    if entry.key and old.start == old.end:
        return [Splice(entry.key.end, _end(layout, entry), f": {new}")]
    needs_space = entry.key and not layout.text[old.body - 1].isspace()
    return [Splice(old.body, old.end, f" {new}" if needs_space else new)]


def inserted(layout: Layout, parent: Span, index: int, new: str) -> list[Splice]:
    entries = layout.entries(parent)
    if not entries:
        return [Splice(parent.body + 1, parent.body + 1, new)]
    neighbour = entries[min(index, len(entries) - 1)]
    has_own_line = layout.starts_line(neighbour.start)
    new_line = "\n" + " " * layout.column(neighbour.start)
    separator = "," + new_line if has_own_line else ", "
    if index < len(entries):
        return [Splice(neighbour.start, neighbour.start, new + separator)]
    end = _end(layout, neighbour)
    line_end = layout.line_end(end)
    if not has_own_line or parent.end <= line_end:
        return [Splice(end, end, separator + new)]
    comma = _comma_after(layout, neighbour)
    if comma is not None and comma < line_end:
        return [Splice(line_end, line_end, f"{new_line}{new},")]
    return [Splice(end, end, ","), Splice(line_end, line_end, new_line + new)]


def removed(layout: Layout, parent: Span, index: int) -> list[Splice]:
    entries = layout.entries(parent)
    entry, text = entries[index], layout.text
    start, end = entry.start, _end(layout, entry)
    others: list[Splice] = []
    comma = _comma_after(layout, entry)
    if comma is not None and comma < layout.line_end(end):
        end = comma + 1
    elif comma is not None:
        others.append(Splice(comma, comma + 1))
    elif index and (comma := _comma_after(layout, entries[index - 1])) is not None:
        if "#" not in text[comma:start]:
            if layout.starts_line(start) and parent.end > layout.line_end(end):
                end = layout.line_end(end)
            return [Splice(comma, end)]
        others.append(Splice(comma, comma + 1))

    rest = text[end : layout.line_end(end)]
    ends_line = not rest.strip() or rest.lstrip().startswith("#")
    if ends_line and layout.starts_line(start):
        start, end = layout.line_start(start), layout.line_end(end) + 1
    elif ends_line:
        start = len(text[:start].rstrip(" "))
    else:
        end += len(rest) - len(rest.lstrip(" "))
    return sorted([Splice(start, end), *others])


def _end(layout: Layout, entry: Entry) -> int:
    """A key may have no value, and then needs no colon either."""
    if entry.key and entry.value.start == entry.value.end:
        sign = layout.next_sign(entry.key.end)
        return sign + 1 if layout.text[sign] == ":" else entry.key.end
    return entry.value.end


def _comma_after(layout: Layout, entry: Entry) -> int | None:
    sign = layout.next_sign(_end(layout, entry))
    return sign if layout.text[sign] == "," else None
