"""Read a rule's blocks. A kind's reader is imported only when a file uses that kind."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pkgutil import resolve_name

from aids.load import keys
from aids.load.nodes import Node
from aids.load.reader import Reader
from aids.model.blocks import Block

BlockReader = Callable[[Reader, Node], Block | None]
"""Gives None for an empty value, or after a fault."""

READERS = {
    "text": "aids.load.blocks.text:read_text_block",
    "table": "aids.load.blocks.table:read_table",
    "image": "aids.load.blocks.image:read_image",
}


def read_block(reader: Reader, kind: str, node: Node) -> Block | None:
    read: BlockReader = resolve_name(READERS[kind])
    return read(reader, node)


def read_blocks(reader: Reader, given: Mapping[str, Node]) -> tuple[Block, ...]:
    """The blocks among a rule's keys, in the order of `keys.BLOCKS`."""
    blocks = (read_block(reader, kind, given[kind]) for kind in keys.BLOCKS if kind in given)
    return tuple(block for block in blocks if block)
