"""`example` on the phone page."""

from __future__ import annotations

from aids.export.phone.blocks import BlockViews
from aids.model.blocks.example import Example


def example_values(example: Example, views: BlockViews) -> dict[str, object]:
    return {"lead": views.words["example"], "content": [views.view(example.content)]}
