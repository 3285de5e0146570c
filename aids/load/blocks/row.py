"""Read `row`."""

from __future__ import annotations

from aids.load import keys
from aids.load.blocks import read_body
from aids.load.fields import items, key_name, pairs
from aids.load.nodes import Items, Node, Pairs, Scalar, is_blank
from aids.load.reader import Reader
from aids.model.blocks import Block
from aids.model.blocks.row import Row, StayingRow

MOST_CELLS = 12
DEEPEST_ROW = 3


def read_row(reader: Reader, node: Node) -> Row | None:
    cells = tuple(filter(None, (_cell(reader, item) for item in _cell_nodes(reader, node))))
    if not cells:
        return None
    if len(cells) > MOST_CELLS:
        message = f"this row has {len(cells)} blocks side by side, and the limit is {MOST_CELLS}"
        reader.error(message, node.place, 'Make several rows of them, each as "- row:" under "body:".')
        return None
    row = Row(node.place, cells)
    if _depth(row) > DEEPEST_ROW:
        hint = "To stack blocks within a row, list them under one of its dashes."
        reader.error(f"rows are nested more than {DEEPEST_ROW} deep here", node.place, hint)
        return None
    if all(block.stays_in_brief for block in row.children()):
        return StayingRow(node.place, cells)
    return row


def _cell_nodes(reader: Reader, node: Node) -> list[Node]:
    """Blocks that stand under "row" with no dashes are side by side too."""
    if isinstance(node, Pairs) and len(node.pairs) > 1:
        return [Pairs(key.place, [(key, value)], "") for key, value in pairs(reader, node, "a row", key_name)]
    return items(node)


def _cell(reader: Reader, item: Node) -> tuple[Block, ...]:
    """One block, or several to stack: as a list, under "body", or as keys after one dash."""
    if isinstance(item, Items) and any(map(_names_a_block, item.items)):
        return read_body(reader, item)
    if isinstance(item, Pairs) and (title := _title_key(item)):
        hint = 'Start its text with the words in **bold**. For titled rules side by side, use "break: column".'
        reader.error("a cell of a row has no title", title.place, hint)
        return ()
    if not isinstance(item, Pairs) or all(key_name(key.value) != "body" for key, _ in item.pairs):
        return read_body(reader, Items(item.place, [item], ""))
    blocks: tuple[Block, ...] = ()
    for key, value in pairs(reader, item, "a block", key_name):
        blocks += read_body(reader, value if key_name(key.value) == "body" else Pairs(key.place, [(key, value)], ""))
    return blocks


def _title_key(item: Pairs) -> Scalar | None:
    """Not the icon or value `{title}`, which YAML takes for a key with no value."""
    return next((key for key, value in item.pairs if key_name(key.value) == "title" and not is_blank(value)), None)


def _names_a_block(node: Node) -> bool:
    """A list in which nothing does is bullets, as it is in a rule's body."""
    return isinstance(node, Pairs) and any(key_name(key.value) in keys.BLOCKS for key, _ in node.pairs)


def _depth(block: Block) -> int:
    """Of the rows within rows."""
    if not isinstance(block, Row):
        return 0
    return 1 + max(map(_depth, block.children()))
