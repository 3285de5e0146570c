"""Rename a mapping's keys, and change their order. Each keeps its value and its comments."""

from __future__ import annotations

from aids.yamltext.document import Document
from aids.yamltext.nodes import is_in_lines
from aids.yamltext.scalars import scalar
from aids.yamltext.stored import Splice
from aids.yamltext.values import Address, data_at


def key_renamed(document: Document, address: Address, name: str) -> Document:
    old = data_at(document.data, address[:-1])
    meant = {name if key == address[-1] else key: value for key, value in old.items()}
    found = document.find(address)
    if found.address != address or found.parent is None:
        return document.replaced(address[:-1], meant)
    layout, key = document.layout, document.entry(address).key
    assert key is not None, "it is in a mapping"
    written = scalar(name, in_brackets=bool(found.parent.style), bare_numbers=True)
    return document.checked([[Splice(layout.body(key), layout.end(key), written)]], address[:-1], meant)


def key_moved_up(document: Document, address: Address, above: str) -> Document:
    """To just before the key `above`. Keys that an alias or a merge key brings in stay as they are."""
    layout, text, other = document.layout, document.stored.text, (*address[:-1], above)
    parent = document.find(address).parent
    if parent is None or any(document.find(each).address != each for each in (address, other)):
        return document
    entry, first = document.entry(address), document.entry(other)
    if not is_in_lines(parent):
        end, previous = layout.end(entry.value), layout.entry(parent, document.find(address).position - 1)
        comma = layout.next_sign(layout.end(previous.value))
        if "#" in text[comma : entry.start]:
            return document
        splices = [Splice(first.start, first.start, f"{text[entry.start : end]}, "), Splice(comma, end)]
    else:
        top, bottom = layout.top(entry, parent), layout.bottom(entry)
        lines, start = text[top:bottom], first.start
        if layout.starts_line(start):
            start = layout.top(first, parent)
        else:  # it shares a line with a dash
            lines = lines.lstrip(" ") + " " * layout.column(start)
        splices = [Splice(start, start, lines), Splice(top, bottom)]
        gap_top = layout.blanks_above(top)
        if gap_top < top and (layout.blanks_below(bottom) > bottom or bottom == len(text)):
            # Its gap would join the next one, or end the file: it goes along.
            gap = text[gap_top:top] if layout.starts_line(first.start) else ""
            with_gap = [Splice(start, start, lines + gap), Splice(gap_top, bottom)]
            return document.checked([with_gap, splices], address[:-1], data_at(document.data, address[:-1]))
    return document.checked([splices], address[:-1], data_at(document.data, address[:-1]))
