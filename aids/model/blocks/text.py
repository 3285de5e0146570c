"""`text`: paragraphs and lists."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from aids.model.blocks import Block
from aids.model.text import Text


@dataclass(frozen=True, eq=False)
class TextBlock(Block):
    """Paragraphs and lists."""

    kind = "text"

    text: Text

    def texts(self) -> Iterable[Text]:
        return (self.text,)

    def with_texts(self, change: Callable[[Text], Text]) -> TextBlock:
        return TextBlock(self.place, change(self.text))

    def followed_by(self, more: TextBlock) -> tuple[Block, ...]:
        return (TextBlock(self.place, self.text.followed_by(more.text)),)


def running_text(blocks: Iterable[Block]) -> Text:
    """The paragraphs of those blocks that are plain text, as one text."""
    texts = [block.text for block in blocks if isinstance(block, TextBlock)]
    if len(texts) == 1:
        return texts[0]
    return Text(tuple(paragraph for text in texts for paragraph in text.paragraphs))
