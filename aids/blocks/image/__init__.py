"""`image`: a picture. On the phone page its callouts are numbers, with a list under it."""

from __future__ import annotations

import math
from typing import NamedTuple

from aids.blocks.html import BlockViews
from aids.blocks.image.callouts import MARGIN_EM
from aids.blocks.image.fields import IMAGE, read_image
from aids.blocks.image.layout import image_layouts
from aids.blocks.image.leaders import Pinboard, Pins
from aids.blocks.image.value import Image
from aids.blocks.kind import Kind
from aids.geometry import Size

_POINTS_PER_REM = 8
"""A true width grows about as much as the type does."""
_PX_PER_REM = 16
# The numbers are placed for a narrow picture. On a wider one they keep their size, and so cover less.
_NARROW_PX, _FULL_PX = 100, 270
_TALLEST_PX = 420
_EM_PX = 15.5
_TALLEST_VIEWPORT_PERCENT = 70


class Disc(NamedTuple):
    name: str
    color: str
    """A class; none for the colour of the picture's rule."""
    style: str


class Diagram(NamedTuple):
    """A picture with its leaders, as an SVG, and the discs that lie over that."""

    view_box: str
    picture: Size
    leaders: str
    """A path."""
    discs: list[Disc]
    style: str


def _html_values(image: Image, views: BlockViews) -> dict[str, object]:
    diagram = _diagram(image, views) if image.callouts or image.steps else None
    return {"image": image, "style": _style(image), "diagram": diagram}


def _style(image: Image) -> str:
    """Beside text, a share is still of the whole rule's width."""
    if image.width is None:
        return ""
    if image.width.points:
        width = f"{image.width.points / _POINTS_PER_REM:.2f}rem"
        return f"--width: {width}; --beside: {width}"
    percent = f"{100 * image.width.share:g}"
    return f"--width: {percent}%; --beside: {percent}cqw"


def _pin_numbers(image: Image, widest: float) -> tuple[Pinboard, Pins]:
    shape = image.art.height / image.art.width
    width = min(widest, _TALLEST_PX / shape)
    if image.width:
        given = image.width.points * _PX_PER_REM / _POINTS_PER_REM + image.width.share * _FULL_PX
        width = min(width, max(given, _NARROW_PX))
    picture = Size(round(width, 2), round(width * shape, 2))
    board, margin = Pinboard(image, picture, _EM_PX), MARGIN_EM * _EM_PX
    return board, board.pin_discs({}, -margin, width + margin)


def _roomy_pins(image: Image) -> tuple[Pinboard, Pins]:
    """Placed for a narrow picture, numbers keep their size on any screen. Steps need more, and so may a crowd."""
    tried = []
    for widest in (_FULL_PX,) if image.steps else (_NARROW_PX, _FULL_PX):
        board, pins = _pin_numbers(image, widest)
        if all(math.dist(pin.start, board.places[index]) <= board.longest_leader(index) for index, pin in pins.items()):
            return board, pins
        tried.append((board, pins))
    return tried[0]


def _diagram(image: Image, views: BlockViews) -> Diagram:
    board, pins = _roomy_pins(image)
    picture, view = Size(board.picture.width, board.picture.height), board.extent(pins)
    names = [(image.key_name(index), "") for index in range(len(image.callouts))]
    names += [(str(step.rule.number), views.palette.name(step.rule.color)) for step in image.steps]
    discs, leaders = [], ""
    for index, (name, color) in enumerate(names):
        (x, y), end = pins[index].box.centre, pins[index].end
        discs.append(Disc(name, color, f"left: {(x - view.x) / view.width:.2%}; top: {(y - view.y) / view.height:.2%}"))
        leaders += f"M{x:.2f} {y:.2f}L{end[0]:.2f} {end[1]:.2f}"
    widest = _TALLEST_VIEWPORT_PERCENT * view.width / view.height
    style = f"--widest: {widest:.0f}vh; --drawn: {view.width:.2f}; --scale: {view.width / picture.width:.2f}"
    return Diagram(" ".join(f"{length:.2f}" for length in view), picture, leaders, discs, style)


KIND = Kind(fields=IMAGE, read=read_image, lay_out=image_layouts, html_values=_html_values)
