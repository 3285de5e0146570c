"""Read `image`."""

from __future__ import annotations

from aids.load.fields import word
from aids.load.nodes import Node
from aids.load.pictures import read_art
from aids.load.reader import Reader
from aids.model.blocks.image import Image


def read_image(reader: Reader, node: Node) -> Image | None:
    file_name = word(reader, node, "an image")
    art = read_art(reader, file_name, node.place) if file_name else None
    return Image(node.place, art) if art else None
