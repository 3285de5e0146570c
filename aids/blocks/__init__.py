"""The kinds of block. Each is a module or folder here, with its fields, value, layout, lints and HTML."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

from aids.blocks.kind import Kind
from aids.diagnostics import Fault
from aids.model.blocks import Block
from aids.typeset.layouts import Context, Layout

if TYPE_CHECKING:
    from aids.blocks.html import BlockViews

_NAMES = (
    "stats",
    "text",
    "table",
    "image",
    "flow",
    "track",
    "row",
    "example",
    "note",
    "flavor",
)
"""In the order in which they print, where they stand straight on a rule."""


class _Kinds(Mapping[str, Kind[Any]]):
    """The `KIND` of each module, imported when it is first looked up. To import them all takes some 28 ms."""

    def __init__(self) -> None:
        self._imported: dict[str, Kind[Any]] = {}

    def __getitem__(self, name: str) -> Kind[Any]:
        if name not in self._imported and name in _NAMES:
            self._imported[name] = import_module(f"{__name__}.{name}").KIND
        return self._imported[name]

    def __contains__(self, name: object) -> bool:
        return name in _NAMES

    def __iter__(self) -> Iterator[str]:
        return iter(_NAMES)

    def __len__(self) -> int:
        return len(_NAMES)


KINDS: Mapping[str, Kind[Any]] = _Kinds()


def lay_out_block(block: Block, context: Context) -> Sequence[Layout]:
    return KINDS[block.kind].lay_out(block, context)


def html_values(block: Block, views: BlockViews) -> Mapping[str, object]:
    return KINDS[block.kind].html_values(block, views)


def lint_block(block: Block) -> Iterator[Fault]:
    for find_faults in KINDS[block.kind].lints:
        yield from find_faults(block)
