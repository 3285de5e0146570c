"""`image` on the phone page. Callouts are numbers at its sides, with a list under it, which reads at any width."""

from __future__ import annotations

from aids.export.phone.blocks import BlockViews
from aids.geometry import Size
from aids.model.blocks.image import Image

_POINTS_PER_REM = 8
"""A true width grows about as much as the type does."""
# The numbers are spaced for the narrowest picture, and the page scales their places with it.
_NARROWEST_PX = 100
_REACH_PX = 4
_PITCH_PX = 21
_TALLEST_VIEWPORT_PERCENT = 70


def image_values(image: Image, views: BlockViews) -> dict[str, object]:
    return {"image": image, "width": _css_width(image), "diagram": _diagram(image) if image.callouts else None}


def _css_width(image: Image) -> str:
    if image.width is None:
        return ""
    if image.width.points:
        return f"{image.width.points / _POINTS_PER_REM:.2f}rem"
    return f"{100 * image.width.share:g}%"


def _diagram(image: Image) -> dict[str, object]:
    """`left`, `top`, `width` and `height` are of the frame that holds the picture and its leaders."""
    from aids.typeset.blocks.image.leaders import leaders_to_discs

    picture = Size(_NARROWEST_PX, _NARROWEST_PX * image.art.height / image.art.width)
    points = [(callout.at[0] * picture.width, callout.at[1] * picture.height) for callout in image.callouts]
    leaders = leaders_to_discs(points, picture, _REACH_PX, _PITCH_PX)
    levels = [leader.start[1] for leader in leaders]
    top, bottom = min(0, min(levels) - _PITCH_PX / 2), max(picture.height, max(levels) + _PITCH_PX / 2)
    width = picture.width + 2 * _REACH_PX
    return {
        "picture": picture,
        "leaders": leaders,
        "left": -_REACH_PX,
        "top": top,
        "width": width,
        "height": bottom - top,
        "widest_vh": _TALLEST_VIEWPORT_PERCENT * width / (bottom - top),
    }
