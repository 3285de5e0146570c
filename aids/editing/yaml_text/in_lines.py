"""Splices for lists and mappings whose entries each start a line."""

from __future__ import annotations

import re

from aids.editing.yaml_text import writing
from aids.editing.yaml_text.layout import Entry, Layout
from aids.editing.yaml_text.stored import Splice
from aids.editing.yaml_text.values import Value, Verbatim, span_of
from aids.editing.yaml_text.writing import Habits, dedented, indented
from aids.load.tree.spans import Span

_BLOCK_SIGNS = ("|", ">")
_HEAD_OF_BLOCK = re.compile(r"[|>][-+\d]*")
_CLOSE_COMMENT = re.compile(r" #| +#\S")
"""After words without quotes, the loader warns that this may be the rest of them."""
_COMMENT_AFTER_ITEM = re.compile(r",?(?P<comment> +#.*)")
_COMMENTED_ITEM = re.compile(r"\n( *)# ?( *)- ")


def replaced(layout: Layout, entry: Entry, value: Value, habits: Habits) -> list[Splice]:
    """The comment at the end of the value's line stays on the first line, which is the only one that may have it."""
    old, text = entry.value, layout.text
    column = layout.column(entry.start)
    is_in_lines = bool(old.children) and not old.style
    habits = _habits_at(layout, entry, habits)
    write = writing.after_key if entry.key else writing.after_dash
    style = "-" if is_in_lines and old.kind == "list" else old.style
    if not old.data and _CLOSE_COMMENT.match(text, old.end):
        style = style or '"'
    new = indented(write(value, habits, style), column)
    first_line, line_end, other_lines = new.partition("\n")
    other_lines = line_end + other_lines

    start = layout.value_start(entry)
    end_of_head = layout.line_end(start)
    end = layout.line_end(old.end)
    brings_all_comments = is_in_lines and isinstance(value, Verbatim)  # as `value_source` gives them
    if brings_all_comments:
        end = layout.bottom(entry) - 1
    if old.body > end_of_head:  # the old value starts on a later line
        top = layout.top(layout.entry(old, 0), old) if brings_all_comments else layout.line_start(old.body)
        old_lines_start = top - 1
        return [Splice(start, start, first_line), Splice(old_lines_start, end, other_lines)]
    if first_line and old.body < old.end and text[start : old.body].isspace():
        start, first_line = old.body, first_line.removeprefix(" ")
    if old.style in _BLOCK_SIGNS and (head := _HEAD_OF_BLOCK.match(text, old.body)):
        stop = end_of_head if _brings_comment(value, text[head.end() : end_of_head]) else head.end()
        return [Splice(start, stop, first_line), Splice(end_of_head, end, other_lines)]
    if old.end == end or brings_all_comments or _brings_comment(value, text[old.end : end]):
        return [Splice(start, end, first_line + other_lines)]
    if start == old.end:
        return [Splice(start, start, first_line), Splice(end, end, other_lines)]
    return [Splice(start, old.end, first_line), Splice(end, end, other_lines)]


def _brings_comment(value: Value, old_comment: str) -> bool:
    """Whether it has the old value's comment already, or one of its own in that place."""
    if not isinstance(value, Verbatim) or not old_comment.strip():
        return False
    source, span = value.yaml_source, span_of(value)
    if f"{old_comment.strip()}\n" in f"{source}\n":
        return True
    return span is not None and span.style not in _BLOCK_SIGNS and "#" in source[span.end :].partition("\n")[0]


def _habits_at(layout: Layout, entry: Entry, habits: Habits) -> Habits:
    """The old value's own indent, or that of the examples which stand in for it, goes before the file's."""
    old, column = entry.value, layout.column(entry.start)
    if old.style in _BLOCK_SIGNS and (line := re.search(r"\n( +)\S", layout.text[old.body : old.end])):
        indent = len(line[1]) - column
        return habits._replace(indent=indent) if 0 < indent <= writing.WIDEST_INDENT else habits
    if old.kind == "list" and not old.style:
        return habits._replace(list_indent=max(layout.column(old.body) - column, 0))
    if not old.data and (example := _COMMENTED_ITEM.search(layout.text, old.end, layout.next_sign(old.end))):
        indent = len(example[1]) + len(example[2]) - column
        return habits._replace(list_indent=indent) if indent > 0 else habits
    return habits


def inserted(layout: Layout, parent: Span, index: int, new: str) -> list[Splice]:
    """`new` is an entry as it would stand in the first column."""
    entries = layout.entries(parent)
    column = layout.column(entries[0].start)
    lines = indented(f"\n{new}", column).removeprefix("\n") + "\n"
    gap = "\n" if _wants_gap(layout, parent, index, new) else ""
    if index == 0 and not layout.starts_line(entries[0].start):
        return [Splice(entries[0].start, entries[0].start, lines.lstrip(" ") + " " * column)]
    if index == 0 or (parent.kind == "list" and index < len(entries)):
        top = layout.top(entries[index], parent)
        return [Splice(top, top, lines + gap)]
    bottom = layout.bottom(entries[index - 1])
    if "+" in _last_head(layout, entries[index - 1].value):  # such a block would take in the blank line
        gap = ""
    return [Splice(bottom, bottom, gap + lines)]


def _last_head(layout: Layout, span: Span) -> str:
    while span.children:
        span = span.children[-1]
    head = _HEAD_OF_BLOCK.match(layout.text, span.body, span.end)
    return head[0] if head else ""


def _wants_gap(layout: Layout, parent: Span, index: int, new: str) -> bool:
    if parent.kind == "mapping":
        is_top = layout.column(parent.body) == 0
        return is_top and "\n" in new and "\n\n" in layout.text[parent.body : parent.end]
    count = len(parent.children)
    if count == 1:
        return False
    below = min(max(index, 1), count - 1)
    return layout.has_gap(layout.entry(parent, below - 1), layout.entry(parent, below))


def removed(layout: Layout, parent: Span, index: int) -> list[Splice]:
    """An item goes with its comments; those above a key stay. So does one of two gaps."""
    entries = layout.entries(parent)
    entry, is_last = entries[index], index == len(entries) - 1
    bottom = layout.bottom(entry)
    if not layout.starts_line(entry.start):  # it shares a line with a dash, which the next entry takes over
        if is_last:
            return [Splice(entry.start, entry.value.end)]
        following = len(layout.text) - len(layout.text[bottom:].lstrip())
        return [Splice(entry.start, following)]
    top = layout.line_start(entry.start) if entry.key else layout.top(entry, parent)
    above, below = layout.blanks_above(top), layout.blanks_below(bottom)
    if index:
        above = min(max(above, layout.line_end(entries[index - 1].value.end) + 1), top)
    if is_last or (index and below > bottom):
        return [Splice(above, bottom)]
    return [Splice(top, bottom if index else below)]


def item_source(layout: Layout, parent: Span, index: int) -> str:
    """An item with its dash and its comments, as it would stand in the first column."""
    entry = layout.entry(parent, index)
    if parent.style:
        comment = _COMMENT_AFTER_ITEM.match(layout.text, entry.value.end) if layout.starts_line(entry.start) else None
        first, *others = layout.text[entry.start : entry.value.end].split("\n")
        return "\n    ".join([f"- {first}", *map(str.lstrip, others)]) + (comment["comment"] if comment else "")
    column, bottom = layout.column(entry.start), layout.bottom(entry)
    if not layout.starts_line(entry.start):
        return dedented(layout.text[entry.start : bottom - 1], column)
    return dedented("\n" + layout.text[layout.top(entry, parent) : bottom - 1], column).removeprefix("\n")


def value_source(layout: Layout, parent: Span, entry: Entry) -> str:
    value = entry.value
    if value.children and not value.style:
        first = layout.entry(value, 0)
        column = layout.column(value.body)
        if entry.key and layout.starts_line(value.body):
            source = "\n" + layout.text[layout.top(first, value) : layout.bottom(entry) - 1]
            return dedented(source, column).removeprefix("\n")
        return dedented(layout.text[value.body : layout.bottom(entry) - 1], column)
    end = value.end if parent.style or value.body == value.end else layout.line_end(value.end)
    return dedented(layout.text[value.body : end], layout.column(entry.start))
