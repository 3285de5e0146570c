"""`note`: text in a box."""

from __future__ import annotations

from aids.model.blocks.boxed import Boxed


class Note(Boxed):
    kind = "note"
