"""A first pass over a file's YAML: its syntax and its limits are checked before any tree takes up memory."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import yaml

from aids.diagnostics import Fault, InputError, Place, Source
from aids.load.keys import DEEPEST_RULE
from aids.records import NamedTuple

MOST_NODES = 200_000
MOST_CHARACTERS = 4_000_000
DEEPEST = 40
"""Lists and mappings, one inside another."""

_Parser: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_OPENING_EVENTS = (yaml.MappingStartEvent, yaml.SequenceStartEvent)
CLOSING_EVENTS = (yaml.MappingEndEvent, yaml.SequenceEndEvent)


class Survey(NamedTuple):
    syntax_error: yaml.MarkedYAMLError | None
    """The first; the parser can't go past it."""
    events_read: int


class _Size(NamedTuple):
    nodes: int
    characters: int


def parser_events(text: str) -> Iterator[Any]:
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
        for event in parser_events(text):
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
                if len(open_anchors) > DEEPEST:
                    raise _too_deep(place_of(source, event.start_mark))
            elif kind in CLOSING_EVENTS:
                if anchor := open_anchors.pop():
                    before = size_before[len(open_anchors)]
                    size_of[anchor] = _Size(nodes - before.nodes, characters - before.characters)
            elif kind is yaml.AliasEvent:
                if event.anchor not in size_of:
                    unknown = yaml.MarkedYAMLError(problem="unknown alias", problem_mark=event.start_mark)
                    return Survey(unknown, events_read)
                nodes += size_of[event.anchor].nodes
                characters += size_of[event.anchor].characters
            if nodes > MOST_NODES:
                raise _too_large(f"{MOST_NODES:,} nodes (keys and values)", place_of(source, event.start_mark))
            if characters > MOST_CHARACTERS:
                raise _too_large(f"{MOST_CHARACTERS // 10**6} million characters", place_of(source, event.start_mark))
    except yaml.MarkedYAMLError as error:
        if "depth" in (error.problem or ""):  # the scanner's own limit, met while it looks ahead
            raise _too_deep(place_of(source, error.problem_mark)) from None
        return Survey(error, events_read)
    return Survey(None, events_read)


def _too_large(limit: str, place: Place) -> InputError:
    return InputError(Fault(f"the file is too large: the limit is {limit}, with aliases counted", place))


def _too_deep(place: Place) -> InputError:
    return InputError(Fault("this is nested too deeply", place, f"Rules may be {DEEPEST_RULE} levels deep at most."))
