"""Read YAML into nodes. Nothing is constructed, so nothing runs and `1:3` stays `1:3`."""

from __future__ import annotations

import time
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from aids.diagnostics import Fault, InputError, Place, Source
from aids.load.keys import DEEPEST_RULE
from aids.load.mend import as_meant, mendings, quote_from, write_instead
from aids.load.nodes import Items, Node, Pairs, Scalar, is_blank
from aids.load.reader import LARGEST_KEPT, Reader

MOST_NODES = 200_000
MOST_CHARACTERS = 4_000_000
DEEPEST = 40
_MENDING_SECONDS = 3
_Parser: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_OPENS = (yaml.MappingStartEvent, yaml.SequenceStartEvent)
_CLOSES = (yaml.MappingEndEvent, yaml.SequenceEndEvent)


def read_tree(reader: Reader, path: Path, named_at: Place | None = None) -> Pairs | None:
    """The keys and values of a file, or None after a fault that leaves nothing to read."""
    source = reader.read_text(path, named_at)
    if source is None:
        return None
    tree, faults = (_kept if sum(map(len, source.lines)) <= LARGEST_KEPT else _parsed)(source)
    reader.faults += faults
    return tree


def _parsed(source: Source) -> tuple[Pairs | None, tuple[Fault, ...]]:
    reader = Reader()
    return _tree(reader, source), tuple(reader.faults)


_kept = lru_cache(maxsize=16)(_parsed)


def _tree(reader: Reader, source: Source) -> Pairs | None:
    try:
        text = _readable(reader, source)
        documents = [node for node in _Builder(reader, source, text).documents() if not is_blank(node)]
    except InputError as error:
        reader.faults += error.faults
        return None
    if not documents:
        reader.error("the file is empty", Place(source, 1), '"player-aids new NAME" writes a file to start from.')
        return None
    if len(documents) > 1:
        reader.error('a second document starts here, after "---"', documents[1].place, 'Remove that line of "---".')
    if not isinstance(documents[0], Pairs):
        reader.error("this is not a game file", documents[0].place, 'It should start with a key, as in "game: Chess".')
        return None
    return documents[0]


def _events(text: str) -> Iterator[Any]:
    return iter(_Parser(text).get_event, None)


def _at(source: Source, mark: Any) -> Place:
    if mark.line >= len(source.lines):
        return Place(source, max(len(source.lines), 1))
    return Place(source, mark.line + 1, mark.column + 1)


def _survey(source: Source, text: str) -> yaml.MarkedYAMLError | None:
    """The first syntax error. Limits are checked here, before any tree takes up memory."""
    nodes = characters = 0
    anchors: dict[str, tuple[int, int]] = {}
    opened: list[tuple[str | None, int, int]] = []
    try:
        for event in _events(text):
            kind = type(event)
            if kind is yaml.ScalarEvent:
                nodes += 1
                characters += len(event.value)
                if event.anchor:
                    anchors[event.anchor] = 1, len(event.value)
            elif kind in _OPENS:
                opened.append((event.anchor, nodes, characters))
                nodes += 1
                if len(opened) > DEEPEST:
                    raise _too_deep(_at(source, event.start_mark))
            elif kind in _CLOSES:
                anchor, nodes_before, characters_before = opened.pop()
                if anchor:
                    anchors[anchor] = nodes - nodes_before, characters - characters_before
            elif kind is yaml.AliasEvent:
                if event.anchor not in anchors:
                    return yaml.MarkedYAMLError(problem="unknown alias", problem_mark=event.start_mark)
                nodes += anchors[event.anchor][0]
                characters += anchors[event.anchor][1]
            if nodes > MOST_NODES or characters > MOST_CHARACTERS:
                limit = f"{MOST_NODES:,} nodes (keys and values)" if nodes > MOST_NODES else "4 million characters"
                message = f"the file is too large: the limit is {limit}, with aliases counted"
                raise InputError(Fault(message, _at(source, event.start_mark)))
    except yaml.MarkedYAMLError as error:
        if "depth" in (error.problem or ""):  # the scanner's own limit, met while it looks ahead
            raise _too_deep(_at(source, error.problem_mark)) from None
        return error
    return None


def _too_deep(place: Place) -> InputError:
    return InputError(Fault("this is nested too deeply", place, f"Rules may be {DEEPEST_RULE} levels deep at most."))


def _readable(reader: Reader, source: Source) -> str:
    """The file's text, with each line that YAML refuses reported and mended, so that the rest can be checked."""
    lines = [as_meant(line) for line in source.lines]
    deadline = time.monotonic() + _MENDING_SECONDS
    error = _survey(source, "\n".join(lines))
    while error:
        stuck = _at(source, error.problem_mark)
        rows = [_at(source, error.context_mark).line] if error.context_mark else []
        above = next((row for row in range(stuck.line - 1, 0, -1) if lines[row - 1].strip()), stuck.line)
        for fault, mended in _guesses(source, lines, [stuck.line, *rows, above]):
            assert fault.place
            row = fault.place.line - 1
            trial = [*lines[:row], mended, *lines[row + 1 :]]
            later = _survey(source, "\n".join(trial))
            if later is None or _at(source, later.problem_mark).line > stuck.line:
                reader.faults.append(fault)
                lines, error = trial, later
                break
        else:
            raise InputError(_unexplained(stuck, lines[stuck.line - 1], error))
        if error and time.monotonic() > deadline:
            raise InputError
    return "\n".join(lines)


def _guesses(source: Source, lines: list[str], rows: list[int]) -> Iterator[tuple[Fault, str]]:
    for row in dict.fromkeys(rows):
        yield from mendings(Place(source, row), lines[row - 1])


def _unexplained(place: Place, line: str, error: yaml.MarkedYAMLError | None) -> Fault:
    if "\t" in line:
        return next(mendings(place, line))[0]
    context = (error and error.context) or ""
    if error and error.context_mark and ("flow" in context or "quoted" in context):
        what = "quotation mark" if "quoted" in context else "bracket"
        hint = "Close it, and put quotes round any text inside that has signs such as : # * { }."
        return Fault(f"this {what} is not closed properly", _at(place.source, error.context_mark), hint)
    if error and error.context_mark and "simple key" in context:
        hint = "Start it with a key and a colon. If it carries on the text above, indent it further than that key."
        return Fault("this line has no key", _at(place.source, error.context_mark), hint)
    hint = (
        "Keys of one rule start in the same column, and so do the dashes of one list.\n"
        'If this line carries on a text, write "text: |" and put all of the text on indented lines below it.'
    )
    return Fault("the indent of this line doesn't fit the lines above", place, hint)


class _Builder:
    def __init__(self, reader: Reader, source: Source, text: str) -> None:
        self.reader, self.source = reader, source
        self.lines = text.split("\n")
        self.events = _events(text)
        self.anchors: dict[str, Node] = {}
        self.unused: list[tuple[str, Place]] = []
        self.used: set[str] = set()

    def documents(self) -> list[Node]:
        found = [self.node(next(self.events)) for event in self.events if type(event) is yaml.DocumentStartEvent]
        for anchor, place in self.unused:
            if anchor not in self.used:
                self.needs_quotes("&", place)
        return found

    def needs_quotes(self, sign: str, place: Place) -> None:
        self.reader.error(f"text that starts with {sign} needs quotes", place, write_instead(quote_from(place)))

    def node(self, event: Any) -> Node:
        kind = type(event)
        if kind is yaml.AliasEvent:
            self.used.add(event.anchor)
            return self.anchors[event.anchor]
        place = _at(self.source, event.start_mark)
        node: Node
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            self.needs_quotes("!", place)
        if kind is yaml.ScalarEvent:
            node = Scalar(place, event.value, event.style or "", (event.end_mark.line, event.end_mark.column))
            if event.anchor:
                self.unused.append((event.anchor, place))
            # ">5" is the head of an empty block to YAML.
            if node.style in (">", "|") and not node.value and self.lines[place.line - 1][place.column :].strip("-+ "):
                self.needs_quotes(node.style, place)
        else:
            children = []
            while type(last := next(self.events)) not in _CLOSES:
                children.append(self.node(last))
            start, end = event.start_mark, last.end_mark
            on_one_line = event.flow_style and start.line == end.line
            typed = self.lines[start.line][start.column : end.column] if on_one_line else ""
            is_list = kind is yaml.SequenceStartEvent
            node = Items(place, children, typed) if is_list else Pairs(place, self.pairs(children), typed)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def pairs(self, children: list[Node]) -> list[tuple[Scalar, Node]]:
        pairs: list[tuple[Scalar, Node]] = []
        merged: dict[str, tuple[Scalar, Node]] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                pairs.append((Scalar(key.place, key.typed, '"', (0, 0)), value))
            elif key.value == "<<" and not key.style and not isinstance(value, Scalar):
                for other in value.items if isinstance(value, Items) else [value]:
                    for pair in other.pairs if isinstance(other, Pairs) else [(key, other)]:
                        merged.setdefault(pair[0].value, pair)
            else:
                pairs.append((key, value))
        own = {key.value for key, _ in pairs} if merged else ()
        return pairs + [pair for name, pair in merged.items() if name not in own]
