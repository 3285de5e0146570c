"""`flavor`: italic words after a rule's text, which set the scene and rule nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from aids.blocks.html import BlockViews
from aids.blocks.kind import Kind
from aids.files.reader import Reader
from aids.format.markup import Paragraphs
from aids.model.blocks import Block, TextBlock
from aids.model.text import ITALIC, Style, Text
from aids.typeset.layouts import Context, Layout
from aids.typeset.paragraphs import text_layouts
from aids.yamltext.nodes import Node

_TEXT = Paragraphs("a rule's flavour", help="italic words after the text. `flavour` works too").labelled(
    "Flavour", "Italic words after the text.", common=True, new="Set the scene."
)


@dataclass(frozen=True, eq=False)
class Flavor(Block):
    kind = "flavor"
    stays_in_brief = True
    is_muted = True

    text: Text

    def texts(self) -> Iterable[Text]:
        return (self.text,)

    def with_texts(self, change: Callable[[Text], Text]) -> Flavor:
        return Flavor(self.place, change(self.text))

    def as_prose(self) -> Text:
        return self.text.styled(ITALIC)

    def followed_by(self, more: Flavor) -> tuple[Block, ...]:
        return (Flavor(self.place, self.text.followed_by(more.text)),)


def _read_flavor(reader: Reader, node: Node) -> Flavor | None:
    text = _TEXT.read(reader, node)
    return Flavor(node.place, text) if text else None


def _lay_out_flavor(flavor: Flavor, context: Context) -> Sequence[Layout]:
    muted = Style(color=context.typesetter.colors["muted"])
    return text_layouts(TextBlock(flavor.place, flavor.as_prose().styled(muted)), context)


def _html_values(flavor: Flavor, views: BlockViews) -> dict[str, object]:
    return {"nodes": views.nested_lists(flavor.text)}


KIND = Kind(fields=_TEXT, read=_read_flavor, lay_out=_lay_out_flavor, html_values=_html_values)
