"""`note` on the phone page."""

from __future__ import annotations

from aids.export.phone.blocks import BlockViews
from aids.model.blocks.note import Note


def note_values(note: Note, views: BlockViews) -> dict[str, object]:
    return {"content": [views.view(note.content)]}
