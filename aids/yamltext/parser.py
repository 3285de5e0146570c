"""From PyYAML's events to nodes. A survey checks the syntax and the limits before any tree takes up memory."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import yaml

from aids.diagnostics import Fault, InputError, Place, Source, warning
from aids.yamltext.nodes import (
    BLOCK_SIGNS,
    Alias,
    Items,
    Node,
    Pairs,
    Scalar,
    Written,
    followed,
    quote_from,
    write_instead,
)
from aids.yamltext.scalars import quoted

_MOST_NODES = 200_000
_MOST_CHARACTERS = 4_000_000
_DEEPEST_RULE = 12
"""For a hint alone: the reader of rules has the limit itself."""
_DEEPEST = 40
"""Lists and mappings, one inside another: two for each level of rules, and room for the deepest one's blocks."""
NO_BREAK_SPACE = "\xa0"

_Parser: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_OPENING_EVENTS = (yaml.MappingStartEvent, yaml.SequenceStartEvent)
_CLOSING_EVENTS = (yaml.MappingEndEvent, yaml.SequenceEndEvent)

_STRING_TAG = "tag:yaml.org,2002:str"
_MERGE_KEY = "<<"
_THOUSANDS = re.compile(r"[0-9],[0-9]{3}(?![0-9])")


class Survey(NamedTuple):
    syntax_error: yaml.MarkedYAMLError | None
    """The first; the parser can't go past it."""
    events_read: int


class _Size(NamedTuple):
    nodes: int
    characters: int


def as_meant(line: str) -> str:
    """Without what pasting adds: a code fence, a line of tabs, or a no-break space after a key or dash."""
    if "\t" in line and line.isspace():
        return ""
    if line.startswith("```") and re.fullmatch(r"`+\w* *", line):
        return ""
    if NO_BREAK_SPACE in line and (dashes_and_key := re.match(r" *(?:-[ \xa0]+)*(?:[\w-]+:[ \xa0]+)?", line)):
        return dashes_and_key[0].replace(NO_BREAK_SPACE, " ") + line[dashes_and_key.end() :]
    return line


def _events(text: str) -> Iterator[Any]:
    return iter(_Parser(text).get_event, None)


def place_of(source: Source, mark: Any) -> Place:
    """Where one of the parser's marks stands. They count from 0, and may lie past the last line."""
    if mark.line >= len(source.lines):
        return Place(source, max(len(source.lines), 1))
    return Place(source, mark.line + 1, mark.column + 1)


def survey(source: Source, text: str) -> Survey:
    """Raises InputError if `text` is over a limit. An alias counts for as much as the value that it repeats."""
    events_read = nodes = characters = 0
    open_anchors: list[str | None] = []  # one for each list or mapping that is open, the innermost last
    size_before: dict[int, _Size] = {}  # by depth, for those of them that have an anchor
    size_of: dict[str, _Size] = {}  # by anchor
    try:
        for event in _events(text):
            events_read += 1
            kind = type(event)
            if kind is yaml.ScalarEvent:
                nodes += 1
                characters += len(event.value)
                if event.anchor:
                    size_of[event.anchor] = _Size(nodes=1, characters=len(event.value))
            elif kind in _OPENING_EVENTS:
                if event.anchor:
                    size_before[len(open_anchors)] = _Size(nodes, characters)
                open_anchors.append(event.anchor)
                nodes += 1
                if len(open_anchors) > _DEEPEST:
                    raise _too_deep(place_of(source, event.start_mark))
            elif kind in _CLOSING_EVENTS:
                if anchor := open_anchors.pop():
                    before = size_before[len(open_anchors)]
                    size_of[anchor] = _Size(nodes - before.nodes, characters - before.characters)
            elif kind is yaml.AliasEvent:
                if event.anchor not in size_of:
                    unknown = yaml.MarkedYAMLError(problem="unknown alias", problem_mark=event.start_mark)
                    return Survey(unknown, events_read)
                nodes += size_of[event.anchor].nodes
                characters += size_of[event.anchor].characters
            if nodes > _MOST_NODES:
                raise _too_large(f"{_MOST_NODES:,} nodes (keys and values)", place_of(source, event.start_mark))
            if characters > _MOST_CHARACTERS:
                raise _too_large(f"{_MOST_CHARACTERS // 10**6} million characters", place_of(source, event.start_mark))
    except yaml.MarkedYAMLError as error:
        if "depth" in (error.problem or ""):  # the scanner's own limit, met while it looks ahead
            raise _too_deep(place_of(source, error.problem_mark)) from None
        return Survey(error, events_read)
    return Survey(None, events_read)


def _too_large(limit: str, place: Place) -> InputError:
    return InputError(Fault(f"the file is too large: the limit is {limit}, with aliases counted", place))


def _too_deep(place: Place) -> InputError:
    return InputError(Fault("this is nested too deeply", place, f"Rules may be {_DEEPEST_RULE} levels deep at most."))


def build_documents(source: Source, lines: list[str]) -> tuple[list[Node], list[Fault]]:
    """Each document in `lines`, which have passed the survey; and a fault wherever YAML misreads a text."""
    builder = _Builder(source, lines)
    return builder.documents(), builder.faults


class _Builder:
    def __init__(self, source: Source, lines: list[str]) -> None:
        self._source = source
        self._lines = lines
        self._events = _events("\n".join(lines))
        self._by_anchor: dict[str, Node] = {}
        self._anchored_scalars: list[tuple[str, Place]] = []
        self._used_anchors: set[str] = set()
        self.faults: list[Fault] = []

    def documents(self) -> list[Node]:
        starts = (event for event in self._events if type(event) is yaml.DocumentStartEvent)
        documents = [followed(self._node(next(self._events))) for _ in starts]
        # An anchor that nothing uses is most likely the first word of a text, as in "&c".
        for anchor, place in self._anchored_scalars:
            if anchor not in self._used_anchors:
                self._needs_quotes("&", place)
        return documents

    def _node(self, event: Any) -> Written:
        kind = type(event)
        place = place_of(self._source, event.start_mark)
        if kind is yaml.AliasEvent:
            self._used_anchors.add(event.anchor)
            end = event.end_mark
            return Alias(place, event.anchor, self._by_anchor[event.anchor], end.line + 1, end.column + 1)
        if event.tag and event.tag != _STRING_TAG:
            self._needs_quotes("!", place)
        node = self._scalar(event, place) if kind is yaml.ScalarEvent else self._collection(event, place)
        if event.anchor:
            self._by_anchor[event.anchor] = node
        return node

    def _scalar(self, event: Any, place: Place) -> Scalar:
        style, end = event.style or "", event.end_mark
        if event.anchor:
            self._anchored_scalars.append((event.anchor, place))
        if style in BLOCK_SIGNS and not event.value:
            after_sign = self._lines[place.line - 1][place.column :]
            if after_sign.strip("-+ "):  # ">5" is the head of an empty block to YAML
                self._needs_quotes(style, place)
        is_quoted_over_lines = style in ("'", '"') and end.line >= place.line
        if is_quoted_over_lines and self._lines[end.line].startswith("#", end.column):  # it ran on to a colour's mark
            self.faults.append(Fault("this quotation mark is never closed", place, "Close it at the end of the text."))
        return Scalar(place, event.value, style, end.line + 1, end.column + 1)

    def _collection(self, opening: Any, place: Place) -> Items | Pairs:
        written: list[Any] = []
        while type(event := next(self._events)) not in _CLOSING_EVENTS:
            written.append(self._node(event))
        children: list[Node] = list(map(followed, written)) if self._used_anchors else written
        start, end = opening.start_mark, event.end_mark
        typed = ""
        if opening.flow_style and start.line == end.line:
            typed = self._lines[start.line][start.column : end.column]
        style = self._bracket(opening) if opening.flow_style else ""
        if type(opening) is yaml.MappingStartEvent:
            return Pairs(place, _paired(children), typed, style, end.line + 1, end.column + 1, written)
        if " " in typed.strip("[ ]"):
            self._check_thousands(children)
        return Items(place, children, typed, style, end.line + 1, end.column + 1, written)

    def _bracket(self, opening: Any) -> str:
        if type(opening) is yaml.SequenceStartEvent:
            return "["
        after = opening.end_mark
        return "{" if self._lines[after.line].endswith("{", 0, after.column) else ":"

    def _check_thousands(self, items: list[Node]) -> None:
        """In [Pay 1,000 gold], YAML ends an item at the comma."""
        for before, after in pairwise(item for item in items if isinstance(item, Scalar) and not item.style):
            if after.place.column == before.end_column + 1 and _THOUSANDS.match(f"{before.value[-1:]},{after.value}"):
                whole = f"{before.value},{after.value}"
                hint = f"For one, write {quoted(whole)}. For two, put a space after the comma."
                self.faults.append(warning(f"{whole} is read as two items", before.place, hint))

    def _needs_quotes(self, sign: str, place: Place) -> None:
        self.faults.append(Fault(f"text that starts with {sign} needs quotes", place, write_instead(quote_from(place))))


def _paired(keys_and_values: list[Node]) -> list[tuple[Scalar, Node]]:
    """A mapping's own pairs, then those that it merges in under keys that it lacks."""
    written: list[tuple[Scalar, Node]] = []
    merged: list[tuple[Scalar, Node]] = []
    for key, value in zip(keys_and_values[::2], keys_and_values[1::2], strict=True):
        if not isinstance(key, Scalar):  # such as "{coin}: 3", which is taken as typed
            written.append((Scalar(key.place, key.typed, '"', key.place.line, key.place.column), value))
        elif key.value == _MERGE_KEY and not key.style and not isinstance(value, Scalar):
            merged += _merged_pairs(key, value)
        else:
            written.append((key, value))
    if not merged:
        return written
    taken = {key.value for key, _ in written}
    for key, value in merged:
        if key.value not in taken:
            taken.add(key.value)
            written.append((key, value))
    return written


def _merged_pairs(merge_key: Scalar, value: Items | Pairs) -> list[tuple[Scalar, Node]]:
    """What is no mapping stays under the merge key, to be reported as an unknown key."""
    if isinstance(value, Pairs):
        return value.pairs
    pairs: list[tuple[Scalar, Node]] = []
    for item in value.items:
        pairs += item.pairs if isinstance(item, Pairs) else [(merge_key, item)]
    return pairs
