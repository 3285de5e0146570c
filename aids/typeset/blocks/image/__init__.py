"""`image`: a picture, centred.

`picture.py` sets one alone. `captioned.py` adds the caption and callouts: `labels.py` puts their words at the picture's
sides, or else `key.py` numbers them, and `leaders.py` keeps the lines of both from crossing. `beside.py` runs text
round a picture that has a side.
"""

from __future__ import annotations

from aids.model.blocks.image import Image
from aids.typeset.blocks import Context
from aids.typeset.blocks.image.picture import PictureLayout
from aids.typeset.blocks.layout import Layout


def image_layouts(image: Image, context: Context) -> list[Layout]:
    if not (image.caption or image.callouts or image.side):
        return [PictureLayout(image, context)]
    from aids.typeset.blocks.image.captioned import CaptionedLayout

    return [CaptionedLayout(image, context)]
