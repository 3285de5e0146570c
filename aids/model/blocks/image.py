"""`image`: a picture."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from aids.model.art import Art
from aids.model.blocks import Block
from aids.model.text import Text


@dataclass(frozen=True, eq=False)
class Image(Block):
    kind = "image"
    stays_in_brief = True
    takes_append = False

    art: Art

    def texts(self) -> Iterable[Text]:
        return ()

    def with_texts(self, change: Callable[[Text], Text]) -> Image:
        return self

    def pictures(self) -> Iterable[Art]:
        return (self.art,)
