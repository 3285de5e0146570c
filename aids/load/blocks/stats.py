"""Read `stats`."""

from __future__ import annotations

from aids.load.fields import pairs
from aids.load.markup import read_cell, read_words
from aids.load.nodes import Node
from aids.load.reader import Reader
from aids.model.blocks.stats import Stat, Stats


def read_stats(reader: Reader, node: Node) -> Stats | None:
    stats = tuple(
        Stat(read_words(reader, label, "a label"), read_cell(reader, value))
        for label, value in pairs(reader, node, "stats")
    )
    return Stats(node.place, stats) if stats else None
