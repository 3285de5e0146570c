"""How a block knows that it lies on a section's panel."""

from __future__ import annotations

from aids.typeset.blocks import Context


def is_on_panel(context: Context) -> bool:
    """A ground of its own is then the colour of the paper, since one tint on another is muddy."""
    typesetter = context.typesetter
    has_panels = typesetter.theme.style["sections"] == "panels"
    return has_panels and context.ground != typesetter.paper
