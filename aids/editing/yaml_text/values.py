"""What can be put into a file, and what the file's data should then be."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from aids.load.tree.spans import Span, TypedInBraces, read_spans
from aids.records import NamedTuple

Address: TypeAlias = tuple[str | int, ...]
"""The keys and indexes that lead from the top of a file to a value."""


class Verbatim(NamedTuple):
    """A value as YAML, to be written as it is but for its indent."""

    yaml_source: str


Value: TypeAlias = "str | bool | int | Verbatim | Sequence[Value] | Mapping[str, Value] | None"


def span_of(value: Verbatim) -> Span | None:
    return read_spans("the copied text", value.yaml_source.rstrip("\n") + "\n")


def as_data(value: Value) -> Any:
    """As it reads back: strings, lists and dictionaries, all of them new."""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, int):
        return str(value).lower()
    if isinstance(value, Verbatim):
        span = span_of(value)
        return as_data(span.data) if span else ""
    if isinstance(value, TypedInBraces):
        return TypedInBraces(value, value.typed)
    if isinstance(value, Mapping):
        return {key: as_data(child) for key, child in value.items()}
    return [as_data(child) for child in value]


def data_at(data: Any, address: Address) -> Any:
    """Raises LookupError."""
    for step in address:
        is_in_mapping = isinstance(data, dict) and step in data
        is_in_list = isinstance(data, list) and isinstance(step, int) and 0 <= step < len(data)
        if not is_in_mapping and not is_in_list:
            raise LookupError(address)
        data = data[step]
    return data


def changed_at(data: Any, address: Address, change: Callable[[Any], Any]) -> Any:
    """A copy that differs at this address alone, even where an alias shares the value."""
    if not address:
        return change(data)
    copy = data.copy()
    copy[address[0]] = changed_at(data[address[0]], address[1:], change)
    return copy


def nested(address: Address, value: Value) -> Value:
    """The value inside parents that have nothing else."""
    for step in reversed(address):
        if isinstance(step, str):
            value = {step: value}
        elif step == 0:
            value = [value]
        else:
            raise LookupError(address)
    return value
