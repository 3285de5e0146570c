"""What can be put into a file, and the plain data by which a change is checked: strings, lists and dictionaries."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from aids.yamltext.nodes import Items, Node, Scalar, is_left_out
from aids.yamltext.tree import read_unmended

Address: TypeAlias = tuple[str | int, ...]
"""The keys and indexes that lead from the top of a file to a value."""
Value: TypeAlias = "str | bool | int | Verbatim | Sequence[Value] | Mapping[str, Value] | None"


class Verbatim(NamedTuple):
    """A value as YAML, to be written as it is but for its indent."""

    yaml_source: str

    @property
    def node(self) -> Node | None:
        """Raises InputError if it isn't YAML."""
        return read_unmended("", self.yaml_source.rstrip("\n") + "\n")


class OnOneLine(dict[str, Any]):
    """A mapping to be written between braces, if it fits on a line."""


class TypedInBraces(dict[str, Any]):
    """What YAML makes of a word such as {coin}. The loader prints it as typed, so it must be copied as typed."""

    def __init__(self, pairs: dict[str, Any], typed: str) -> None:
        super().__init__(pairs)
        self.typed = typed


def data_of(node: Node | None) -> Any:
    """With aliases and merge keys followed. No value at all is ""."""
    if node is None:
        return ""
    if isinstance(node, Scalar):
        return node.value
    if isinstance(node, Items):
        return [data_of(item) for item in node.items]
    data = {key.value: data_of(value) for key, value in node.pairs}
    if node.style == "{" and node.typed and len(data) == 1 and is_left_out(node.written[-1]):
        return TypedInBraces(data, node.typed[node.typed.index("{") :])  # without any anchor
    return data


def as_data(value: Value) -> Any:
    """As it reads back: strings, lists and dictionaries, all of them new."""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, int):
        return str(value).lower()
    if isinstance(value, Verbatim):
        return data_of(value.node)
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


def changed_at(data: Any, address: Address, new: Any) -> Any:
    """A copy that differs at this address alone, even where an alias shares the value."""
    if not address:
        return new
    copy = data.copy()
    copy[address[0]] = changed_at(data[address[0]], address[1:], new)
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
