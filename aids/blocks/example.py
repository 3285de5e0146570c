"""`example`: text led by that word, on a faint tint of its rule's colour, with a bar at the left."""

from __future__ import annotations

from aids.blocks.boxed import Boxed, BoxedText, BoxLayout
from aids.blocks.html import BlockViews
from aids.blocks.kind import Kind
from aids.files.reader import Reader
from aids.geometry import Box
from aids.model.blocks import TextBlock
from aids.model.color import legible, mix
from aids.model.composed import WIDE_SPACE, Prose, Words, prose_of
from aids.model.face import Mark, Rect
from aids.typeset.layouts import Context, Layout, is_on_panel
from aids.typeset.paragraphs import paragraph_layouts
from aids.yamltext.nodes import Node

_TINT_SHARE = 0.07
_BAR_WIDTH_EM = 0.18
_INK_SAVER_BAR_WIDTH_EM = 0.07
_TEXT = BoxedText("an example", help='text in a box, led by the word "Example" in the game\'s language').labelled(
    "Example", common=True, new="Show how it goes."
)


class Example(Boxed):
    kind = "example"


def _read_example(reader: Reader, node: Node) -> Example | None:
    text = _TEXT.read(reader, node)
    return Example(node.place, TextBlock(node.place, text)) if text else None


def _lay_out_example(example: Example, context: Context) -> list[Layout]:
    saves_ink = context.typesetter.saves_ink
    ground = context.ground if saves_ink else mix(context.ground, context.color, _TINT_SHARE)
    if is_on_panel(context):
        ground = context.typesetter.paper

    def paint_ground(area: Box, size: float) -> list[Mark]:
        bar_width = size * (_INK_SAVER_BAR_WIDTH_EM if saves_ink else _BAR_WIDTH_EM)
        bar = Rect(area.x, area.y, bar_width, area.height, legible(context.color, ground))
        return [bar] if saves_ink else [Rect(*area, ground), bar]

    lead = (Words(context.words["example"], bold=True, color=context.color), WIDE_SPACE)
    first, *others = prose_of(example.content.text)
    if first.marker:
        paragraphs = [Prose(lead), first, *others]
    else:
        paragraphs = [first._replace(phrases=(*lead, *first.phrases)), *others]
    inside = context._replace(ground=ground, title_level=0)
    return [BoxLayout(paragraph_layouts(paragraphs, inside), paint_ground)]


def _html_values(example: Example, views: BlockViews) -> dict[str, object]:
    return {"lead": views.words["example"], "content": [views.view(example.content)]}


KIND = Kind(fields=_TEXT, read=_read_example, lay_out=_lay_out_example, html_values=_html_values)
