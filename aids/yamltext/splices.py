"""The characters to change so that one entry of a list or a mapping is replaced, inserted or removed."""

from __future__ import annotations

import re

from aids.yamltext import writing
from aids.yamltext.layout import Entry, Layout
from aids.yamltext.nodes import (
    BLOCK_SIGNS,
    Items,
    Pairs,
    Scalar,
    Written,
    followed,
    is_in_lines,
    is_left_out,
    written_in,
    written_values,
)
from aids.yamltext.scalars import scalar
from aids.yamltext.stored import Splice
from aids.yamltext.values import Value, Verbatim, data_of
from aids.yamltext.writing import Habits, dedented, indented

_HEAD_OF_BLOCK = re.compile(r"[|>][-+\d]*")
_CLOSE_COMMENT = re.compile(r" #| +#\S")
"""After words without quotes, the loader warns that this may be the rest of them."""
_COMMENT_AFTER_ITEM = re.compile(r",?(?P<comment> +#.*)")
_COMMENTED_ITEM = re.compile(r"\n( *)# ?( *)- ")


def keeping_comments(layout: Layout, entry: Entry, splices: list[Splice]) -> list[Splice]:
    """With one more, which gives each comment that these would delete a line of its own, above the entry."""
    line = layout.line(entry.start)
    indent = " " * (len(line) - len(line.lstrip(" ")))
    comments = [comment for splice in splices for comment in layout.comments(splice.start, splice.end)]
    top = layout.line_start(min(entry.start, splices[0].start))
    return [Splice(top, top, "".join(f"{indent}{comment}\n" for comment in comments)), *splices]


def _style_by_choice(old: Written, *, in_brackets: bool) -> str:
    """Quotes that the old words needed say nothing of how the author likes to write."""
    if isinstance(old, Scalar) and old.style == '"':
        return '"' if scalar(old.value, in_brackets=in_brackets, bare_numbers=True) == old.value else ""
    return "-" if isinstance(old, Items) and not old.style else old.style


# Splices for lists and mappings whose entries each start a line.


def replace_in_lines(layout: Layout, entry: Entry, value: Value, habits: Habits) -> list[Splice]:
    """The comment at the end of the value's line stays on the first line, which is the only one that may have it."""
    old, text = entry.value, layout.text
    column = layout.column(entry.start)
    habits = _habits_at(layout, entry, habits)
    write = writing.after_key if entry.key else writing.after_dash
    style = _style_by_choice(old, in_brackets=False)
    if (old.style or not data_of(followed(old))) and _CLOSE_COMMENT.match(text, layout.end(old)):
        style = style or '"'
    new = indented(write(value, habits, style), column)
    first_line, line_end, other_lines = new.partition("\n")
    other_lines = line_end + other_lines

    start = layout.value_start(entry)
    end_of_head = layout.line_end(start)
    end = layout.line_end(layout.end(old))
    brings_all_comments = is_in_lines(old) and isinstance(value, Verbatim)  # as `value_source` gives them
    if brings_all_comments:
        end = layout.bottom(entry) - 1
    if layout.body(old) > end_of_head:  # the old value starts on a later line
        top = layout.top(layout.entry(old, 0), old) if brings_all_comments else layout.line_start(layout.body(old))
        old_lines_start = top - 1
        return [Splice(start, start, first_line), Splice(old_lines_start, end, other_lines)]
    if first_line and layout.body(old) < layout.end(old) and text[start : layout.body(old)].isspace():
        start, first_line = layout.body(old), first_line.removeprefix(" ")
    if old.style in BLOCK_SIGNS and (head := _HEAD_OF_BLOCK.match(text, layout.body(old))):
        stop = end_of_head if _brings_comment(value, text[head.end() : end_of_head]) else head.end()
        return [Splice(start, stop, first_line), Splice(end_of_head, end, other_lines)]
    if layout.end(old) == end or brings_all_comments or _brings_comment(value, text[layout.end(old) : end]):
        return [Splice(start, end, first_line + other_lines)]
    if start == layout.end(old):
        return [Splice(start, start, first_line), Splice(end, end, other_lines)]
    return [Splice(start, layout.end(old), first_line), Splice(end, end, other_lines)]


def _brings_comment(value: Value, old_comment: str) -> bool:
    """Whether it has the old value's comment already, or one of its own in that place."""
    if not isinstance(value, Verbatim) or not old_comment.strip():
        return False
    source = value.yaml_source
    if f"{old_comment.strip()}\n" in f"{source}\n":
        return True
    copied = Layout("", source.rstrip("\n") + "\n")
    if copied.root is None or copied.root.style in BLOCK_SIGNS:
        return False
    return "#" in source[copied.end(copied.root) :].partition("\n")[0]


def _habits_at(layout: Layout, entry: Entry, habits: Habits) -> Habits:
    """The old value's own indent, or that of the examples which stand in for it, goes before the file's."""
    old, column = entry.value, layout.column(entry.start)
    if old.style in BLOCK_SIGNS and (line := re.search(r"\n( +)\S", layout.text[layout.body(old) : layout.end(old)])):
        indent = len(line[1]) - column
        return habits._replace(indent=indent) if 0 < indent <= writing.WIDEST_INDENT else habits
    if isinstance(old, Items) and not old.style:
        return habits._replace(list_indent=max(layout.column(layout.body(old)) - column, 0))
    end = layout.end(old)
    if not data_of(followed(old)) and (example := _COMMENTED_ITEM.search(layout.text, end, layout.next_sign(end))):
        indent = len(example[1]) + len(example[2]) - column
        return habits._replace(list_indent=indent) if indent > 0 else habits
    return habits


def insert_in_lines(layout: Layout, parent: Written, index: int, new: str) -> list[Splice]:
    """`new` is an entry as it would stand in the first column."""
    entries = layout.entries(parent)
    column = layout.column(entries[0].start)
    lines = indented(f"\n{new}", column).removeprefix("\n") + "\n"
    gap = "\n" if _wants_gap(layout, parent, index, new) else ""
    if index == 0 and not layout.starts_line(entries[0].start):
        return [Splice(entries[0].start, entries[0].start, lines.lstrip(" ") + " " * column)]
    if index == 0 or (isinstance(parent, Items) and index < len(entries)):
        top = layout.top(entries[index], parent)
        return [Splice(top, top, lines + gap)]
    bottom = layout.bottom(entries[index - 1])
    if "+" in _last_head(layout, entries[index - 1].value):  # such a block would take in the blank line
        gap = ""
    return [Splice(bottom, bottom, gap + lines)]


def _last_head(layout: Layout, node: Written) -> str:
    while children := written_in(node):
        node = children[-1]
    head = _HEAD_OF_BLOCK.match(layout.text, layout.body(node), layout.end(node))
    return head[0] if head else ""


def _wants_gap(layout: Layout, parent: Written, index: int, new: str) -> bool:
    if isinstance(parent, Pairs):
        is_top = layout.column(layout.body(parent)) == 0
        return is_top and "\n" in new and "\n\n" in layout.text[layout.body(parent) : layout.end(parent)]
    count = len(written_values(parent))
    if count == 1:
        return False
    below = min(max(index, 1), count - 1)
    return layout.has_gap(layout.entry(parent, below - 1), layout.entry(parent, below))


def remove_from_lines(layout: Layout, parent: Written, index: int) -> list[Splice]:
    """An item goes with its comments; those above a key stay. So does one of two gaps."""
    entries = layout.entries(parent)
    entry, is_last = entries[index], index == len(entries) - 1
    bottom = layout.bottom(entry)
    if not layout.starts_line(entry.start):  # it shares a line with a dash, which the next entry takes over
        if is_last:
            return [Splice(entry.start, layout.end(entry.value))]
        following = len(layout.text) - len(layout.text[bottom:].lstrip())
        return [Splice(entry.start, following)]
    top = layout.line_start(entry.start) if entry.key else layout.top(entry, parent)
    above, below = layout.blanks_above(top), layout.blanks_below(bottom)
    if index:
        above = min(max(above, layout.line_end(layout.end(entries[index - 1].value)) + 1), top)
    if is_last or (index and below > bottom):
        return [Splice(above, bottom)]
    return [Splice(top, bottom if index else below)]


def item_source(layout: Layout, parent: Written, index: int) -> str:
    """An item with its dash and its comments, as it would stand in the first column."""
    entry = layout.entry(parent, index)
    if parent.style:
        end = layout.end(entry.value)
        comment = _COMMENT_AFTER_ITEM.match(layout.text, end) if layout.starts_line(entry.start) else None
        first, *others = layout.text[entry.start : end].split("\n")
        return "\n    ".join([f"- {first}", *map(str.lstrip, others)]) + (comment["comment"] if comment else "")
    column, bottom = layout.column(entry.start), layout.bottom(entry)
    if not layout.starts_line(entry.start):
        return dedented(layout.text[entry.start : bottom - 1], column)
    return dedented("\n" + layout.text[layout.top(entry, parent) : bottom - 1], column).removeprefix("\n")


def value_source(layout: Layout, parent: Written, entry: Entry) -> str:
    """A value with its comments, as it would stand in the first column."""
    value = entry.value
    body, end = layout.body(value), layout.end(value)
    if is_in_lines(value):
        column, end = layout.column(body), layout.bottom(entry) - 1
        if entry.key and layout.starts_line(body):
            top = layout.top(layout.entry(value, 0), value)
            return dedented("\n" + layout.text[top:end], column).removeprefix("\n")
        return dedented(layout.text[body:end], column)
    if not parent.style and body < end:
        end = layout.line_end(end)
    return dedented(layout.text[body:end], layout.column(entry.start))


# Splices for lists and mappings that are written between brackets, on one line or several.


def replace_in_brackets(layout: Layout, entry: Entry, value: Value) -> list[Splice]:
    old = entry.value
    new = writing.in_brackets(value, _style_by_choice(old, in_brackets=True))
    if entry.key and is_left_out(old):
        return [Splice(layout.end(entry.key), _end(layout, entry), f": {new}")]
    needs_space = entry.key and not layout.text[layout.body(old) - 1].isspace()
    return [Splice(layout.body(old), layout.end(old), f" {new}" if needs_space else new)]


def insert_in_brackets(layout: Layout, parent: Written, index: int, new: str) -> list[Splice]:
    entries = layout.entries(parent)
    if not entries:
        return [Splice(layout.body(parent) + 1, layout.body(parent) + 1, new)]
    neighbour = entries[min(index, len(entries) - 1)]
    has_own_line = layout.starts_line(neighbour.start)
    new_line = "\n" + " " * layout.column(neighbour.start)
    separator = "," + new_line if has_own_line else ", "
    if index < len(entries):
        return [Splice(neighbour.start, neighbour.start, new + separator)]
    end = _end(layout, neighbour)
    line_end = layout.line_end(end)
    if not has_own_line or layout.end(parent) <= line_end:
        return [Splice(end, end, separator + new)]
    comma = _comma_after(layout, neighbour)
    if comma is not None and comma < line_end:
        return [Splice(line_end, line_end, f"{new_line}{new},")]
    return [Splice(end, end, ","), Splice(line_end, line_end, new_line + new)]


def remove_from_brackets(layout: Layout, parent: Written, index: int) -> list[Splice]:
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
            if layout.starts_line(start) and layout.end(parent) > layout.line_end(end):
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
    if entry.key and is_left_out(entry.value):
        sign = layout.next_sign(layout.end(entry.key))
        return sign + 1 if layout.text[sign] == ":" else layout.end(entry.key)
    return layout.end(entry.value)


def _comma_after(layout: Layout, entry: Entry) -> int | None:
    sign = layout.next_sign(_end(layout, entry))
    return sign if layout.text[sign] == "," else None
