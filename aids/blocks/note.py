"""`note`: text on the theme's panel, in a frame of its rule's colour."""

from __future__ import annotations

from aids.blocks.boxed import Boxed, BoxedText, BoxLayout
from aids.blocks.html import BlockViews
from aids.blocks.kind import Kind
from aids.files.reader import Reader
from aids.geometry import Box
from aids.model.blocks import TextBlock
from aids.model.color import legible
from aids.model.face import Mark, Rect
from aids.typeset.layouts import Context, Layout, is_on_panel
from aids.yamltext.nodes import Node

_FRAME_PT = 0.5
_TEXT = BoxedText("a note", help="text in a box, for a reminder or an exception").labelled(
    "Note", "In a box, for a reminder or an exception.", common=True, new="Remember this."
)


class Note(Boxed):
    kind = "note"


def _read_note(reader: Reader, node: Node) -> Note | None:
    text = _TEXT.read(reader, node)
    return Note(node.place, TextBlock(node.place, text)) if text else None


def _lay_out_note(note: Note, context: Context) -> list[Layout]:
    typesetter = context.typesetter
    fill = None if typesetter.saves_ink else typesetter.colors["panel"]
    if is_on_panel(context):
        fill = typesetter.paper

    def paint_ground(area: Box, size: float) -> list[Mark]:
        radius = typesetter.theme.spacing["corners"] * size
        return [Rect(*area.grown(-_FRAME_PT / 2), fill, radius, legible(context.color, context.ground), _FRAME_PT)]

    return [BoxLayout(context.on(fill or context.ground).layouts(note.children()), paint_ground)]


def _html_values(note: Note, views: BlockViews) -> dict[str, object]:
    return {"content": [views.view(note.content)]}


KIND = Kind(fields=_TEXT, read=_read_note, lay_out=_lay_out_note, html_values=_html_values)
