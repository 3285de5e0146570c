"""Blocks as the phone page takes them.

A kind has a function here that gives its values, and a macro `html` in `templates/phone/blocks/KIND.html.j2` that
prints them. If it has a `KIND.css` there, that joins the style of the pages that use the kind.
"""

from __future__ import annotations

from collections.abc import Mapping
from pkgutil import resolve_name

from aids.export.phone.colors import Palette
from aids.model.blocks import Block
from aids.records import NamedTuple

VIEWS = {
    "stats": "aids.export.phone.blocks.stats:stats_values",
    "text": "aids.export.phone.blocks.text:text_values",
    "table": "aids.export.phone.blocks.table:table_values",
    "image": "aids.export.phone.blocks.image:image_values",
    "flow": "aids.export.phone.blocks.flow:flow_values",
    "track": "aids.export.phone.blocks.track:track_values",
    "row": "aids.export.phone.blocks.row:row_values",
    "example": "aids.export.phone.blocks.example:example_values",
    "note": "aids.export.phone.blocks.note:note_values",
}


class BlockView(NamedTuple):
    template: str
    values: Mapping[str, object]


class BlockViews:
    """What a kind's function may need: classes for colours, the program's own words, and views of its children."""

    def __init__(self, palette: Palette, words: Mapping[str, str]) -> None:
        self.palette, self.words = palette, words
        self.kinds: set[str] = set()
        """Of all the blocks viewed so far."""

    def view(self, block: Block) -> BlockView:
        self.kinds.add(block.kind)
        return BlockView(f"blocks/{block.kind}.html.j2", resolve_name(VIEWS[block.kind])(block, self))
