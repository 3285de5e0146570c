"""Read `note`."""

from __future__ import annotations

from aids.load.blocks.boxed import read_content
from aids.load.nodes import Node
from aids.load.reader import Reader
from aids.model.blocks.note import Note


def read_note(reader: Reader, node: Node) -> Note | None:
    content = read_content(reader, node, "a note")
    return Note(node.place, content) if content else None
