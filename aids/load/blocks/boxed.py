"""Read the text of a box."""

from __future__ import annotations

from aids.load import keys
from aids.load.blocks.text import read_text_block
from aids.load.fields import items, key_name
from aids.load.nodes import Node, Pairs
from aids.load.reader import Reader
from aids.model.blocks.text import TextBlock


def read_content(reader: Reader, node: Node, what: str) -> TextBlock | None:
    """Keys such as `title` or `table` would print as typed, with their colons and braces, so they are refused."""
    for item in items(node):
        for key, _ in item.pairs if isinstance(item, Pairs) else ():
            if key.value.islower() and key_name(key.value) in keys.RULE:
                hint = (
                    f'Put the words straight after the colon. If they start with "{key.value}:", put quotes round them.'
                )
                reader.error(f'{what} holds only text, not "{key.value}"', key.place, hint)
                return None
    return read_text_block(reader, node, what)
