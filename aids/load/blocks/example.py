"""Read `example`."""

from __future__ import annotations

from aids.load.blocks.text import read_text_block
from aids.load.nodes import Node
from aids.load.reader import Reader
from aids.model.blocks.example import Example


def read_example(reader: Reader, node: Node) -> Example | None:
    content = read_text_block(reader, node, "an example")
    return Example(node.place, content) if content else None
