"""`example`: text in a box, led by that word."""

from __future__ import annotations

from aids.model.blocks.boxed import Boxed


class Example(Boxed):
    kind = "example"
