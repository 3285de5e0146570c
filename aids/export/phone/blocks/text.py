"""`text` on the phone page."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from aids.export.phone.blocks import BlockViews
from aids.model.blocks.text import TextBlock
from aids.model.text import Paragraph, Span


class Passage(NamedTuple):
    """A paragraph, a list, or an item of one."""

    tag: str
    spans: tuple[Span, ...]
    inside: list[Passage]
    """A list's items, or the lists within an item."""
    number: str = ""


def text_values(block: TextBlock, views: BlockViews) -> dict[str, object]:
    return {"passages": nested_lists(block.text.paragraphs)}


def nested_lists(paragraphs: Iterable[Paragraph]) -> list[Passage]:
    """Paragraphs, with list items gathered into lists within lists."""
    passages: list[Passage] = []
    open_lists: list[Passage] = []
    for paragraph in paragraphs:
        if not paragraph.marker:
            passages.append(Passage("p", paragraph.spans, []))
            open_lists = []
            continue
        tag = "ul" if paragraph.marker == "•" else "ol"
        depth = min(paragraph.depth, len(open_lists))
        open_lists = open_lists[: depth + 1]
        if depth == len(open_lists) or open_lists[-1].tag != tag:
            open_lists = open_lists[:depth]
            around = open_lists[-1].inside[-1].inside if open_lists else passages
            around.append(Passage(tag, (), []))
            open_lists.append(around[-1])
        open_lists[-1].inside.append(Passage("li", paragraph.spans, [], paragraph.marker.strip("•.")))
    return passages
