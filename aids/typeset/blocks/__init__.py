"""The layout of each kind of block. A kind's module is imported only when a game uses that kind.

A new kind is a function from the block and a `Context` to its layouts, and a line in `LAYOUTS`. `layout.py` says what
a layout must do. A block that holds blocks gets their layouts from its context, and can stack them in a `Pile`.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from pkgutil import resolve_name

from aids.model.blocks import Block
from aids.model.text import NO_TEXT, Text
from aids.records import NamedTuple
from aids.typeset.blocks.layout import Layout
from aids.typeset.text.typesetter import Typesetter

LAYOUTS = {
    "stats": "aids.typeset.blocks.stats:stats_layouts",
    "text": "aids.typeset.blocks.text:text_layouts",
    "table": "aids.typeset.blocks.table:table_layouts",
    "image": "aids.typeset.blocks.image:image_layouts",
    "flow": "aids.typeset.blocks.flow:flow_layouts",
    "track": "aids.typeset.blocks.track:track_layouts",
    "row": "aids.typeset.blocks.row:row_layouts",
    "example": "aids.typeset.blocks.example:example_layouts",
    "note": "aids.typeset.blocks.note:note_layouts",
}


class Context(NamedTuple):
    """What a block is set with, and on."""

    typesetter: Typesetter
    color: str
    """Of the rule or section that it is in."""
    ground: str
    """The colour beneath it."""
    words: Mapping[str, str]
    """The program's own words, such as "continued", in the game's language."""
    rule_name: Text = NO_TEXT
    """It names a picture that has no words of its own."""
    title_level: int = 0
    """That of a run-in title, as a heading; 0 where it would be none."""

    def on(self, ground: str) -> Context:
        return self._replace(ground=ground)

    def layouts(self, blocks: Iterable[Block]) -> list[Layout]:
        """Those of each block, in order."""
        layouts: list[Layout] = []
        for block in blocks:
            lay_out: Callable[[Block, Context], Sequence[Layout]] = resolve_name(LAYOUTS[block.kind])
            layouts += lay_out(block, self)
        return layouts
