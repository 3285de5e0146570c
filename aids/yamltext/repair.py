"""Report each line that YAML refuses, and mend it in memory, so that the rest of the file can be checked too."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import yaml

from aids.diagnostics import Fault, InputError, Place, Source, counted
from aids.yamltext.nodes import Pairs, write_instead
from aids.yamltext.parser import NO_BREAK_SPACE, place_of, survey
from aids.yamltext.scalars import quoted

MOST_WORK = 150_000_000
"""In characters parsed again. Each guess is tried on the whole file, so a long file full of faults would take hours.

Work is counted, not timed, so that a file always gives the same faults. The worst files tried (very many faults,
values or blank lines) reach this within 3 seconds of CPU.
"""
_WORK_PER_EVENT = 100
_WORK_PER_LINE = 2
_WORK_OF_WEIGHING_DASHES = 50_000
"""A parser's event, a line, and a search for a misplaced item take about as long as this many characters do."""

_TAB_WIDTHS = (2, 4, 1)
"""In spaces, the likeliest first."""
_TOO_LONG_TO_QUOTE = 5000
"""In characters. A hint repeats the whole line."""
_SIGNS_OF_YAML = "*{}[]>|\"'&!%@`,?-:"
_LEAD_AND_VALUE = r"""(?x)
    (?P<lead>
        \s* (?:-[ ]+)*                                  # the indent, and the dashes of lists
        (?: [^\s:'"\[{*&!\#>|] [^:]{0,40}? :[ ]+ )?     # a key that is short and starts with no sign
    )
    (?P<value> \S.* )
"""

_DASH = re.compile(r" *(?P<dash>-(?: +|$))")
_BARE_KEY = re.compile(r" *(?:- +)*(?P<key>[\w-]+): *(?:#.*)?")
_FIRST_KEY = re.compile(r" *(?P<dash>-) +(?P<key>[a-z-]+):(?: |$)")
_USUAL_LIST_INDENT = 2
_LINES_WEIGHED = 150
"""Above an item, and below it."""
_SUPPORT_OF_HABIT = 0.5
"""For a column that is as far from the list's key as is usual in the file. Other items' dashes count as 1."""
_SUPPORT_OF_KEYS = 0.4
"""For a column that puts the item's first key in line with its second."""


class Repaired(NamedTuple):
    lines: list[str] | None
    """None if YAML still can't read them."""
    faults: list[Fault]


def repair(source: Source, lines: list[str], first_error: yaml.MarkedYAMLError) -> Repaired:
    repairer = _Repairer(source, lines)
    error: yaml.MarkedYAMLError | None = first_error
    try:
        while error:
            error = repairer.get_past(error)
    except InputError as last:
        return Repaired(None, [*repairer.faults, *last.faults])
    return Repaired(repairer.lines, repairer.faults)


class _Repairer:
    def __init__(self, source: Source, lines: list[str]) -> None:
        self._source = source
        self._work = 0
        self.lines = lines
        self.faults: list[Fault] = []

    def get_past(self, error: yaml.MarkedYAMLError) -> yaml.MarkedYAMLError | None:
        """Mend a line or an item so the parser gets further; give its next error. Raises InputError to give up."""
        stuck = place_of(self._source, error.problem_mark)
        if self._work > MOST_WORK:
            message = "this line can't be read either, and the rest of the file was not checked"
            raise InputError(Fault(message, stuck, "Mend the faults above, then try again."))
        for fault, mended_lines in self._guesses(stuck, error):
            trial = self.lines.copy()
            for line_number, line in mended_lines.items():
                trial[line_number - 1] = line
            next_error = self._first_error(trial)
            if next_error is None or place_of(self._source, next_error.problem_mark).line > stuck.line:
                self.lines = trial
                self.faults.append(fault)
                return next_error
        raise InputError(_unmended(stuck, self.lines[stuck.line - 1], error))

    def _guesses(self, stuck: Place, error: yaml.MarkedYAMLError) -> Iterator[tuple[Fault, dict[int, str]]]:
        """The cause may be on the line where the parser stopped, where that value began, or on the line above."""
        if opening := _line_of_open_quote(self.lines, stuck.line):
            for mending in _mended_value(Place(self._source, opening), self.lines[opening - 1]):
                yield mending.fault, {opening: mending.line}
        suspects = [stuck.line]
        if error.context_mark:
            suspects.append(place_of(self._source, error.context_mark).line)
        above = range(stuck.line - 1, 0, -1)
        suspects.append(next((number for number in above if self.lines[number - 1].strip()), stuck.line))
        self._work += _WORK_OF_WEIGHING_DASHES
        for shift in _shifts(self._source, self.lines, stuck.line, suspects):
            yield shift.fault, shift.lines
        for line_number in dict.fromkeys(suspects):
            for mending in _mendings(Place(self._source, line_number), self.lines[line_number - 1]):
                yield mending.fault, {line_number: mending.line}

    def _first_error(self, lines: list[str]) -> yaml.MarkedYAMLError | None:
        text = "\n".join(lines)
        found = survey(self._source, text)
        self._work += len(text) + _WORK_PER_LINE * len(lines) + _WORK_PER_EVENT * found.events_read
        return found.syntax_error


def _line_of_open_quote(lines: Sequence[str], stuck: int) -> int | None:
    """A text that lacks its closing mark runs on to the next such mark, and YAML stumbles only there."""
    for mark in "\"'":
        number = next((number for number in range(stuck - 1, 0, -1) if mark in lines[number - 1]), None)
        if number and mark in lines[stuck - 1]:
            parts = re.fullmatch(_LEAD_AND_VALUE, lines[number - 1].rstrip())
            if parts and parts["value"].startswith(mark) and parts["value"].count(mark) == 1:
                return number
    return None


def _unmended(stuck: Place, line: str, error: yaml.MarkedYAMLError) -> Fault:
    """The best that can be said of a line that no guess mends."""
    if "\t" in line:
        return next(_mendings(stuck, line)).fault
    if error.context and error.context_mark:
        start = place_of(stuck.source, error.context_mark)
        how_to_close = "Close it, and put quotes round any text inside that has signs such as : # * { }."
        if "quoted" in error.context:
            return Fault("this quotation mark is not closed properly", start, how_to_close)
        if "flow" in error.context:
            return Fault("this bracket is not closed properly", start, how_to_close)
        if "simple key" in error.context:
            hint = "Start it with a key and a colon. If it carries on the text above, indent it further than that key."
            return Fault("this line has no key", start, hint)
    hint = (
        "Keys of one rule start in the same column, and so do the dashes of one list.\n"
        'If this line carries on a text, write "text: |" and put all of the text on indented lines below it.'
    )
    return Fault("the indent of this line doesn't fit the lines above", stuck, hint)


# YAML's traps within one line, told in a player's words, each with the mended line.


class _Mending(NamedTuple):
    """A guess at why YAML can't read a line."""

    fault: Fault
    line: str
    """As it should have been written."""


def _mendings(place: Place, line: str) -> Iterator[_Mending]:
    """Guesses at why YAML can't read `line`, likeliest first."""
    indent = line.removesuffix(line.lstrip())
    if "\t" in indent or NO_BREAK_SPACE in indent:
        yield from _mended_indents(place, indent, line.lstrip())
    else:
        yield from _mended_signs(place, line)
        yield from _mended_value(place, line)


def _mending(message: str, place: Place, characters_before: int, mended: str) -> _Mending:
    at_cause = Place(place.source, place.line, characters_before + 1)
    return _Mending(Fault(message, at_cause, write_instead(mended)), mended)


def _mended_indents(place: Place, indent: str, rest: str) -> Iterator[_Mending]:
    indents = [indent.replace("\t", " " * width).replace(NO_BREAK_SPACE, " ") for width in _TAB_WIDTHS]
    # Under a line with a key and its whole value, another key most likely belongs in line with that one.
    line_above = place.source.lines[place.line - 2]
    key_above = re.match(r"(?P<before_key> *(?:- +)?)\w+: +[^\s|>]", line_above)
    if key_above and not rest.startswith("-"):
        indents.insert(0, " " * len(key_above["before_key"]))
    what = "a tab" if "\t" in indent else "a no-break space"
    for spaces in indents:
        yield _mending(f"{what} in the indent: indent with spaces only", place, 0, spaces + rest)


def _mended_signs(place: Place, line: str) -> Iterator[_Mending]:
    if "\t" in line:
        yield _mending("a tab: use spaces only", place, line.index("\t"), line.replace("\t", " "))
    color_after_key = r"(?<=: )#[0-9a-fA-F]{3,6}\b"
    if color := re.search(color_after_key, line):
        mended = re.sub(color_after_key, r'"\g<0>"', line)
        yield _mending("a colour needs quotes here, since # starts a comment", place, color.start(), mended)
    if stars := re.match(r"(?P<indent> *)(?P<sign>\*+): ", line):
        mended = f'{stars["indent"]}"{stars["sign"]}"{line[stars.end("sign") :]}'
        yield _mending(f"the sign {stars['sign']} needs quotes", place, stars.start("sign"), mended)
    if up_to_colon := re.match(r"\s*(?:- +)*[A-Za-z]+:(?=\S)", line):
        yield _with_space("a key needs a space after its colon", place, line, up_to_colon.end())
    if up_to_dash := re.match(r"\s*-(?=[A-Za-z]+:)", line):
        yield _with_space("a dash needs a space after it", place, line, up_to_dash.end())


def _with_space(message: str, place: Place, line: str, index: int) -> _Mending:
    return _mending(message, place, index, f"{line[:index]} {line[index:]}")


def _mended_value(place: Place, line: str) -> Iterator[_Mending]:
    if len(line) >= _TOO_LONG_TO_QUOTE:
        return
    parts = re.fullmatch(_LEAD_AND_VALUE, line.rstrip())
    if not parts or not parts["lead"].strip():
        return
    lead, value = parts["lead"], parts["value"]
    key_takes_text = re.search(r"\b(?:text|brief|title|notice): +$", lead)
    guess = _mend_list(value) if value.startswith("[") and not key_takes_text else _mend_text(value)
    if guess:
        message, mended_value = guess
        yield _mending(message, place, len(lead), lead + mended_value)


def _mend_list(value: str) -> tuple[str, str]:
    """What is wrong with a value that starts with a square bracket, and the value mended."""
    if "]" not in value:
        return "this [ is never closed", f"{value}]"
    if not value.endswith("]"):
        return "text that starts with [ needs quotes", quoted(value)
    quoted_or_up_to_comma = r'\s*"[^"]*"\s*(?=,|$)|[^,]+'
    harmless_or_quoted = r'[\w +./-]*\w\+?|".*"'
    items = [item.strip() for item in re.findall(quoted_or_up_to_comma, value[1:-1])]
    safe_items = [item if re.fullmatch(harmless_or_quoted, item) else quoted(item) for item in items]
    return "an item with signs in it needs quotes", f"[{', '.join(safe_items)}]"


def _mend_text(value: str) -> tuple[str, str] | None:
    """What is wrong with a text, and the text mended. None if it holds no known trap."""
    if value.startswith('"') and value.endswith('"') and "\\" in value:
        return "a backslash needs single quotes round the text", quoted(value[1:-1])
    if value.startswith('"') and value.count('"') == 1:
        return "this quotation mark is never closed", quoted(value[1:])
    if value.startswith(('"', "'")):
        return "text that starts with a quotation mark needs quotes", quoted(value)
    if value.startswith("**"):
        return "text that starts with ** needs quotes", quoted(value)
    if value[0] in _SIGNS_OF_YAML:
        return f"text that starts with {value[0]} needs quotes", quoted(value)
    if ": " in value or value.endswith(":"):
        return "text with a colon in it needs quotes", quoted(value)
    return None


# Find a list's item that is indented wrongly. YAML often reads such a line, and stumbles only on a later one.


class _Shift(NamedTuple):
    """A guess at where an item belongs."""

    fault: Fault
    lines: dict[int, str]
    """As they should have been written, by their numbers."""
    gain: float
    """How much better the item fits there."""


class _Line(NamedTuple):
    number: int
    text: str
    indent: int
    dash_width: int
    """With the spaces after it. 0 if the line has no dash."""


def _shifts(source: Source, lines: Sequence[str], stuck: int, suspects: Iterable[int]) -> list[_Shift]:
    """For the items on the suspect lines, and the last one above the line where YAML is stuck. The likeliest first."""
    near = _lines_near(lines, stuck)
    items = [line for line in near if line.dash_width]
    numbers = {*suspects, *[line.number for line in items if line.number < stuck][-1:]}
    found = [shift for item in items if item.number in numbers for shift in _shifts_of(source, item, near)]
    return sorted(found, key=lambda shift: -shift.gain)


def swallowed_item(mapping: Pairs, first: Place, again: Place, opening_keys: Container[str]) -> Fault | None:
    """Why a key may be in an item twice: the next item's dash is so far in that the value above it took that line.

    `opening_keys` are those with which an item usually starts.
    """
    lines = mapping.place.source.lines
    dash = _DASH.fullmatch(lines[mapping.place.line - 1][: mapping.place.column - 1])
    if not dash:
        return None
    for key, _ in mapping.pairs:
        if first.line < key.place.line - 1 < again.line and (item := _FIRST_KEY.match(lines[key.place.line - 2])):
            starts_item = item["key"] in opening_keys and item["key"] != key.value
            if starts_item and item.start("dash") >= key.place.column - 1:
                return _misplaced_item(Place(key.place.source, key.place.line - 1), dash.start("dash"))
    return None


def _misplaced_item(place: Place, column: int, *, has_moved_keys: bool = False) -> Fault:
    """The fault of the line at `place`, whose dash belongs after `column` spaces."""
    line = place.source.lines[place.line - 1]
    indent = len(line) - len(line.lstrip())
    spaces = counted(abs(indent - column), "space")
    message = f"this item is indented {spaces} too {'far' if indent > column else 'little'}"
    hint = "The dashes of one list start in the same column, and so do the keys of one item.\n"
    if has_moved_keys:
        hint += f"Move all lines of this item {spaces} to the {'left' if indent > column else 'right'}."
    else:
        hint += write_instead(" " * column + line.lstrip())
    return Fault(message, Place(place.source, place.line, indent + 1), hint)


def _lines_near(lines: Sequence[str], stuck: int) -> list[_Line]:
    """Without blank lines and comments."""
    near = []
    for number in range(max(stuck - _LINES_WEIGHED, 1), min(stuck + _LINES_WEIGHED, len(lines)) + 1):
        text = lines[number - 1]
        if text.strip() and not text.lstrip().startswith("#"):
            dash = _DASH.match(text)
            near.append(_Line(number, text, len(text) - len(text.lstrip(" ")), len(dash["dash"]) if dash else 0))
    return near


def _shifts_of(source: Source, item: _Line, near: list[_Line]) -> list[_Shift]:
    position = near.index(item)
    above, below = near[:position], near[position + 1 :]
    keys_column = below[0].indent if below and not below[0].dash_width else None
    has_keys_in_line = keys_column == item.indent + item.dash_width
    if not has_keys_in_line and _has_later_key_in_line(item, below):
        return []
    key_above = _BARE_KEY.fullmatch(above[-1].text) if above else None
    usual_column = key_above.start("key") + _usual_list_indent(above, below) if key_above else None

    columns = {line.indent for line in near if line.dash_width}
    if keys_column is not None and keys_column >= item.dash_width:
        columns.add(keys_column - item.dash_width)
    support: dict[int, float] = {}
    for column in sorted({*columns, item.indent}):
        support[column] = 1 if _has_dash_at(column, reversed(above)) or _has_dash_at(column, below) else 0
        if key_above and column < key_above.start("key"):  # that key would be left without its list
            support[column] = 0
        if column == usual_column:
            support[column] += _SUPPORT_OF_HABIT
        if not has_keys_in_line and keys_column == column + item.dash_width:
            support[column] += _SUPPORT_OF_KEYS

    found = []
    for column in support:
        gain = support[column] - support[item.indent]
        if gain > 0:
            moved = [item, *_rest_of_item(item, below, column)] if has_keys_in_line else [item]
            mended = {line.number: " " * (line.indent + column - item.indent) + line.text.lstrip(" ") for line in moved}
            fault = _misplaced_item(Place(source, item.number), column, has_moved_keys=has_keys_in_line)
            found.append(_Shift(fault, mended, gain))
    return found


def _has_later_key_in_line(item: _Line, below: list[_Line]) -> bool:
    """Or the value of its second key. Then that key is the line that is out of place."""
    if len(below) <= 1 or below[0].dash_width:
        return False
    second_key, following = below[:2]
    if _opens(second_key):
        return item.indent + item.dash_width <= following.indent < second_key.indent
    return not following.dash_width and following.indent == item.indent + item.dash_width


def _opens(line: _Line) -> bool:
    return bool(_BARE_KEY.fullmatch(line.text)) or line.text.rstrip("-+ ").endswith(("|", ">"))


def _has_dash_at(column: int, lines: Iterable[_Line]) -> bool:
    """Whether a list goes on in this column."""
    for line in lines:
        if line.indent <= column:
            return line.indent == column and line.dash_width > 0
    return False


def _usual_list_indent(above: list[_Line], below: list[_Line]) -> int:
    """From a key to the dashes under it, going by the file's other lists."""
    indents: Counter[int] = Counter()
    for upper, lower in [*pairwise(above), *pairwise(below)]:
        if lower.dash_width and (other_key := _BARE_KEY.fullmatch(upper.text)):
            indents[lower.indent - other_key.start("key")] += 1
    return indents.most_common(1)[0][0] if indents else _USUAL_LIST_INDENT


def _rest_of_item(item: _Line, below: list[_Line], new_column: int) -> list[_Line]:
    rest = []
    for line in below:
        if line.indent < item.indent + item.dash_width or (line.dash_width and line.indent == new_column):
            break
        rest.append(line)
    return rest
