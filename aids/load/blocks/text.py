"""Read `text`."""

from __future__ import annotations

from aids.load.markup import read_text
from aids.load.nodes import Node
from aids.load.reader import Reader
from aids.model.blocks.text import TextBlock


def read_text_block(reader: Reader, node: Node, what: str = "a rule's text") -> TextBlock | None:
    text = read_text(reader, node, what)
    return TextBlock(node.place, text) if text else None
