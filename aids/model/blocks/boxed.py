"""What the kinds that set text in a box have in common."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from aids.model.blocks import Block
from aids.model.blocks.text import TextBlock
from aids.model.text import Text


@dataclass(frozen=True, eq=False)
class Boxed(Block):
    content: TextBlock

    def texts(self) -> Iterable[Text]:
        return ()

    def children(self) -> tuple[Block, ...]:
        return (self.content,)
