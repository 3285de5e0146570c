"""`text`: paragraphs and lists. Its value and its layout serve all the kinds, and are in `model` and `typeset`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from aids.blocks.kind import Kind
from aids.files.reader import Reader
from aids.format.markup import Paragraphs
from aids.model.blocks import TextBlock
from aids.typeset.paragraphs import text_layouts
from aids.yamltext.nodes import Node

if TYPE_CHECKING:
    from aids.blocks.html import BlockViews

_TEXT = Paragraphs("a rule's text", help="[text](game-file.md#text). A list of texts makes bullets").labelled(
    "Text", common=True, new="Say what happens."
)


def _read_text(reader: Reader, node: Node) -> TextBlock | None:
    text = _TEXT.read(reader, node)
    return TextBlock(node.place, text) if text else None


def _html_values(block: TextBlock, views: BlockViews) -> dict[str, object]:
    return {"nodes": views.nested_lists(block.text)}


KIND = Kind(fields=_TEXT, read=_read_text, lay_out=text_layouts, html_values=_html_values)
