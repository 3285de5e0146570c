"""What the kinds that set text in a box have in common."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Self

from aids.model.blocks import Block
from aids.model.blocks.text import TextBlock
from aids.model.text import Text


@dataclass(frozen=True, eq=False)
class Boxed(Block):
    content: TextBlock

    def texts(self) -> Iterable[Text]:
        return ()

    def with_texts(self, change: Callable[[Text], Text]) -> Self:
        return replace(self, content=self.content.with_texts(change))

    def children(self) -> tuple[Block, ...]:
        return (self.content,)
