"""`note`: on the theme's panel, in a frame of its rule's colour."""

from __future__ import annotations

from aids.geometry import Box
from aids.model.blocks.note import Note
from aids.model.color import legible
from aids.model.face import Mark, Rect
from aids.typeset.blocks import Context
from aids.typeset.blocks.box import BoxLayout
from aids.typeset.blocks.layout import Layout
from aids.typeset.blocks.on_panel import is_on_panel

_FRAME_PT = 0.5


def note_layouts(note: Note, context: Context) -> list[Layout]:
    typesetter = context.typesetter
    fill = None if typesetter.saves_ink else typesetter.colors["panel"]
    if is_on_panel(context):
        fill = typesetter.paper

    def paint_ground(area: Box, size: float) -> list[Mark]:
        radius = typesetter.theme.spacing["corners"] * size
        return [Rect(*area.grown(-_FRAME_PT / 2), fill, radius, legible(context.color, context.ground), _FRAME_PT)]

    return [BoxLayout(context.on(fill or context.ground).layouts(note.children()), paint_ground)]
