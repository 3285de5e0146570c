"""Read `example`."""

from __future__ import annotations

from aids.load.blocks.boxed import read_content
from aids.load.nodes import Node
from aids.load.reader import Reader
from aids.model.blocks.example import Example


def read_example(reader: Reader, node: Node) -> Example | None:
    content = read_content(reader, node, "an example")
    return Example(node.place, content) if content else None
