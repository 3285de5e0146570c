"""`image` on the phone page."""

from __future__ import annotations

from aids.export.phone.blocks import BlockViews
from aids.model.blocks.image import Image


def image_values(image: Image, views: BlockViews) -> dict[str, object]:
    return {"art": image.art}
