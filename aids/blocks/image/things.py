"""What a picture shows at the places that its callouts name, so that no line or number need cover it.

A *shape* is a connected stretch of the picture's edges, or a plain area between them. The *thing* at a place is the
shape round it, with the like shapes next to that: all the letters of a word, or a row of cards. Boxes are in shares of
the picture's width and height.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageChops

from aids.art.pictures import sample_of
from aids.geometry import Box, Point
from aids.model.art import Art
from aids.model.color import BLACK, WHITE

_LEAST_CONTRAST = 20
"""Between the pixels at an edge, of 255."""
_LARGEST_AREA, _LONGEST_SIDE = 0.16, 0.8
"""A larger shape is a frame, a board or a photograph's texture: things lie on it."""
_MOST_SHAPES = 120
_OUTLINE = 0.008
_NEAR = 0.03
"""A place may miss its thing by this much."""
_GAP_SHARE = 0.8
"""Of the longer side of the smaller of two shapes. With no more between them, they are one thing."""
_MOST_UNLIKE = 1.6
"""As the ratio of their longer sides."""


class Scene:
    def __init__(self, art: Art) -> None:
        self._edges = _edges(sample_of(art, WHITE, BLACK))
        patches = _patches(self._edges)
        outlines = [box for box in patches if _is_small(box)]
        self._boards = [box for box in patches if area(box) > _LARGEST_AREA]
        # These find a piece whose outline touches another's. Those at the rim are its ground.
        areas = [box.grown(_OUTLINE) for box in _patches(ImageChops.invert(self._edges)) if _is_small(box)]
        areas = [box for box in _largest(areas) if min(box.x, box.y) > 0 and max(box.right, box.bottom) < 1]
        areas = [box for box in areas if not any(holds(one, box.centre) for one in outlines)]
        self.shapes = _largest(outlines + areas)

    def detail_in(self, box: Box) -> float:
        """The share of its pixels that are on an edge. Beyond the picture, none is."""
        width, height = self._edges.size
        part = self._edges.crop(
            (int(box.x * width), int(box.y * height), int(box.right * width) + 1, int(box.bottom * height) + 1)
        )
        return part.histogram()[-1] / (part.width * part.height)

    def thing_at(self, place: Point, places: Sequence[Point]) -> Box | None:
        """It takes in no more of the `places` than it must."""
        others = [other for other in places if other != place]
        around = [shape for shape in self.shapes if holds(shape, place)]
        around = around or [shape for shape in self.shapes if holds(shape.grown(_NEAR), place)]
        if not around:
            return None
        first = next((shape for shape in around if not any(holds(shape, other) for other in others)), around[-1])
        thing = union([first, Box(*place, 0, 0)])
        others = [other for other in others if not holds(thing, other)]
        for shape in sorted(self.shapes, key=lambda shape: self._gap(first, shape)):
            shorter, longer = sorted((self._length(first), self._length(shape)))
            if longer <= _MOST_UNLIKE * shorter and self._gap(thing, shape) <= _GAP_SHARE * shorter:
                joined = union([thing, shape])
                is_parted = any(holds(board, first.centre) != holds(board, shape.centre) for board in self._boards)
                takes_place = any(holds(joined.grown(_NEAR), other) for other in others)
                if _is_small(joined) and not is_parted and not takes_place:
                    thing = joined
        return thing

    def _length(self, box: Box) -> float:
        return max(box.width * self._edges.width, box.height * self._edges.height)

    def _gap(self, one: Box, other: Box) -> float:
        across, down = max(one.x - other.right, other.x - one.right), max(one.y - other.bottom, other.y - one.bottom)
        return max(across * self._edges.width, down * self._edges.height)


# A picture is laid out once for each aid, card and trial.
scene_of = lru_cache(maxsize=32)(Scene)


def _edges(picture: Image.Image) -> Image.Image:
    """White where a pixel differs from the one to its left, or above it."""
    left, above = picture.copy(), picture.copy()
    left.paste(picture, (1, 0))
    above.paste(picture, (0, 1))
    change = ImageChops.lighter(ImageChops.difference(picture, left), ImageChops.difference(picture, above))
    red, green, blue = change.split()
    return ImageChops.lighter(red, ImageChops.lighter(green, blue)).point(lambda by: 255 * (by >= _LEAST_CONTRAST))


def _patches(mask: Image.Image) -> list[Box]:
    """Each connected white part. It is followed from one run of pixels to those above and below."""
    width, height = mask.size
    pixels = mask.tobytes()
    unseen = [[run.span() for run in re.finditer(b"\xff+", pixels[y * width : (y + 1) * width])] for y in range(height)]
    patches = []
    for top in range(height):
        while unseen[top]:
            found = [(top, *unseen[top].pop())]
            for y, start, end in found:
                for row in range(max(y - 1, 0), min(y + 2, height)):
                    for run in [run for run in unseen[row] if run[0] < end and start < run[1]]:
                        unseen[row].remove(run)
                        found.append((row, *run))
            rows, starts, ends = zip(*found, strict=True)
            left, right = min(starts), max(ends) - 1
            patches.append(Box(left / width, top / height, (right - left) / width, (max(rows) - top) / height))
    return patches


def _largest(boxes: list[Box]) -> list[Box]:
    return sorted(boxes, key=area, reverse=True)[:_MOST_SHAPES]


def _is_small(box: Box) -> bool:
    return 0 < area(box) <= _LARGEST_AREA and max(box.width, box.height) <= _LONGEST_SIDE


def area(box: Box) -> float:
    return box.width * box.height


def holds(box: Box, point: Point) -> bool:
    return box.x <= point[0] <= box.right and box.y <= point[1] <= box.bottom


def overlap(one: Box, other: Box) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


def union(boxes: Sequence[Box]) -> Box:
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(left, top, max(box.right for box in boxes) - left, max(box.bottom for box in boxes) - top)
