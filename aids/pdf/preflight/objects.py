"""Questions about a PDF's objects: what they are, where they lie, and what a page or a form paints with."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, NamedTuple

from PIL import Image, ImageMath

from aids.geometry import INCH, Point

RGB_COMPONENTS, CMYK_COMPONENTS = 3, 4
_COMPONENTS = {
    "/DeviceRGB": RGB_COMPONENTS,
    "/CalRGB": RGB_COMPONENTS,
    "/Lab": RGB_COMPONENTS,
    "/DeviceCMYK": CMYK_COMPONENTS,
}
_PIXEL_VALUE_PER_PERCENT = 2.55
_FIRST_PNG_PREDICTOR = 10
LARGEST_STREAM_BYTES = 200_000_000
"""A picture of A4 at 600 dpi in CMYK is within this. pypdf's own limit is less than our largest."""

_MOST_AREAS = 1000
"""More places than this in one heavy ink are no printer's marks, and are not told apart."""


def get(dictionary: Any, key: Any) -> Any:
    """An entry with its reference followed; None if there is no such entry, or no dictionary."""
    return dictionary[key] if isinstance(dictionary, dict) and isinstance(key, str) and key in dictionary else None


def _base_space(space: Any) -> Any:
    """The colour space that a palette or a pattern draws on; any other as it is."""
    if not isinstance(space, list):
        return space
    family, *parameters = space
    if not parameters:
        return family
    if family in ("/Indexed", "/I", "/Pattern"):
        return _base_space(parameters[0].get_object())
    return space


def components(space: Any) -> int:
    """3 for the colour spaces of screens, 4 for CMYK, 0 for grey, spot colours and the rest."""
    space = _base_space(space)
    if isinstance(space, str):
        return _COMPONENTS.get(space, 0)
    if not isinstance(space, list):
        return 0
    family, parameter, *_ = space
    if family == "/ICCBased":
        return int(get(parameter.get_object(), "/N"))
    return components(family)


def total_ink(space: Any, values: Sequence[Any]) -> float:
    """Of one colour, in percent; 0 if it isn't made of the four inks."""
    if isinstance(space, list) and space[:2] == ["/Separation", "/All"]:
        return 100 * CMYK_COMPONENTS * float(values[0])
    if len(values) == components(space) == CMYK_COMPONENTS:
        return 100 * sum(map(float, values))
    return 0


def is_embedded(font: Any) -> bool:
    if get(font, "/Subtype") == "/Type3":
        return True
    if descendants := get(font, "/DescendantFonts"):
        return all(is_embedded(descendant.get_object()) for descendant in descendants)
    descriptor = get(font, "/FontDescriptor")
    return any(get(descriptor, key) is not None for key in ("/FontFile", "/FontFile2", "/FontFile3"))


def is_transparency_group(page_or_form: Any) -> bool:
    return bool(get(get(page_or_form, "/Group"), "/S") == "/Transparency")


def is_transparent(state: Any) -> bool:
    is_faint = any(get(state, key) is not None and float(get(state, key)) < 1 for key in ("/ca", "/CA"))
    return (
        is_faint
        or get(state, "/SMask") not in (None, "/None")
        or get(state, "/BM") not in (None, "/Normal", "/Compatible")
    )


class PictureInk:
    """The most ink on any pixel of a CMYK picture. `measure` leaves the PDF's reader alone, so any thread may."""

    def __init__(self, image: Any) -> None:
        self.percent = 0.0
        self._size = width, height = int(get(image, "/Width")), int(get(image, "/Height"))
        self._packed_rows: bytes | None = None
        first_decode_value, *_ = get(image, "/Decode") or [0]
        is_plain, byte_count = first_decode_value == 0, CMYK_COMPONENTS * width * height
        if is_plain and _is_packed_as_png(image) and byte_count <= LARGEST_STREAM_BYTES:
            self._packed_rows = image._data
        elif is_plain and len(data := image.get_data()) == byte_count:
            self.percent = ink_of_heaviest_pixel(Image.frombytes("CMYK", self._size, data))
        else:
            self.percent = ink_of_heaviest_pixel(image.decode_as_image().convert("CMYK"))

    def measure(self) -> None:
        if self._packed_rows is not None:
            # pypdf undoes the predictors byte by byte in Python, which takes a second for a card's photo.
            self.percent = ink_of_heaviest_pixel(Image.frombytes("CMYK", self._size, self._packed_rows, "zip", "CMYK"))
            self._packed_rows = None


def ink_of_heaviest_pixel(picture: Image.Image) -> float:
    """Of a CMYK picture, in percent."""
    bands = dict(zip("cmyk", picture.split(), strict=True))
    total: Any = ImageMath.lambda_eval(lambda v: v["c"] + v["m"] + v["y"] + v["k"], **bands)
    _, heaviest = total.getextrema()
    return float(heaviest) / _PIXEL_VALUE_PER_PERCENT


def _is_packed_as_png(image: Any) -> bool:
    packing = get(image, "/DecodeParms")
    return bool(
        get(image, "/Filter") == "/FlateDecode"
        and (get(packing, "/Predictor") or 0) >= _FIRST_PNG_PREDICTOR
        and get(packing, "/Colors") == CMYK_COMPONENTS
        and get(packing, "/Columns") == get(image, "/Width")
        and get(image, "/BitsPerComponent") == 8
    )


# Places on a page, with y upward as in a PDF.


class Area(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> Area:
        across, up = zip(*points, strict=True)
        return cls(min(across), min(up), max(across), max(up))

    @classmethod
    def of(cls, rectangle: Iterable[Any]) -> Area:
        """From a PDF's array of two opposite corners."""
        x0, y0, x1, y1 = (float(number.get_object()) for number in rectangle)
        return cls.around([(x0, y0), (x1, y1)])

    def corners(self) -> list[Point]:
        return [(x, y) for x in (self.left, self.right) for y in (self.bottom, self.top)]

    def rim_around(self, inner: Area) -> float:
        """At its narrowest. Negative if `inner` sticks out."""
        return min(inner.left - self.left, inner.bottom - self.bottom, self.right - inner.right, self.top - inner.top)

    def overlaps(self, other: Area) -> bool:
        return (
            self.left < other.right and other.left < self.right and self.bottom < other.top and other.bottom < self.top
        )


class Matrix(NamedTuple):
    """`a` to `d` scale and turn; `e` and `f` shift."""

    a: float
    b: float
    c: float
    d: float
    e: float
    f: float

    @classmethod
    def of(cls, numbers: Iterable[Any]) -> Matrix:
        return cls(*map(float, numbers))

    def then(self, outer: Matrix) -> Matrix:
        return Matrix(
            self.a * outer.a + self.b * outer.c,
            self.a * outer.b + self.b * outer.d,
            self.c * outer.a + self.d * outer.c,
            self.c * outer.b + self.d * outer.d,
            *outer.moved(self.e, self.f),
        )

    def moved(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def moved_area(self, area: Area) -> Area:
        return Area.around(self.moved(x, y) for x, y in area.corners())


IDENTITY = Matrix(1, 0, 0, 1, 0, 0)
UNIT_SQUARE = Area(0, 0, 1, 1)
"""Where a picture lies before its matrix moves it."""


class Picture(NamedTuple):
    identity: Hashable
    """The same wherever one picture is used."""
    pixels_across: int
    pixels_down: int
    matrix: Matrix
    """From a square of one point to its shape on the page."""

    def dots_per_inch(self) -> int | None:
        """None if it has no area, or is a single stretched pixel, which is a fill."""
        width, height = math.hypot(self.matrix.a, self.matrix.b), math.hypot(self.matrix.c, self.matrix.d)
        if not width or not height or self.pixels_across * self.pixels_down <= 1:
            return None
        return round(INCH * min(self.pixels_across / width, self.pixels_down / height))

    def moved(self, matrix: Matrix) -> Picture:
        """Where it stands doesn't change its resolution, so the shift is left out and its repeats are equal."""
        return self._replace(matrix=self.matrix.then(matrix)._replace(e=0, f=0))


class Usage:
    def __init__(self) -> None:
        self.unembedded_fonts: set[str] = set()
        self.rgb: set[str] = set()
        """What is in RGB, in words for the user: "colours", "gradients", "pictures"."""
        self.untagged_rgb: set[str] = set()
        """Those of them with no profile to say which RGB it is."""
        self.transparent = False
        self.pictures: set[Picture] = set()
        self._heavy_inks: dict[float | PictureInk, list[Area | None]] = {}

    def include(self, other: Usage, matrix: Matrix | None) -> None:
        """Without a matrix `other` is a pattern, whose ink may lie anywhere."""
        self.unembedded_fonts |= other.unembedded_fonts
        self.rgb |= other.rgb
        self.untagged_rgb |= other.untagged_rgb
        self.transparent |= other.transparent
        self.pictures |= {picture.moved(matrix) if matrix else picture for picture in other.pictures}
        for ink, areas in other._heavy_inks.items():
            for area in areas:
                self.add_heavy_ink(ink, matrix.moved_area(area) if matrix and area else None)

    def add_color_space(self, space: Any, used_for: str, resources: Any) -> None:
        if components(space) != RGB_COMPONENTS:
            return
        self.rgb.add(used_for)
        if _base_space(space) == "/DeviceRGB" and get(get(resources, "/ColorSpace"), "/DefaultRGB") is None:
            self.untagged_rgb.add(used_for)

    def add_heavy_ink(self, ink: float | PictureInk, area: Area | None) -> None:
        """For a percentage over the limit, or a picture that may have one. Without an area, it may lie anywhere."""
        areas = self._heavy_inks.setdefault(ink, [])
        if None in areas[:1]:
            return
        if area is None or len(areas) >= _MOST_AREAS:
            areas[:] = [None]
        else:
            areas.append(area)

    def heaviest_ink(self, within: Area) -> float:
        """In percent, once its pictures are measured."""
        inks = (
            ink.percent if isinstance(ink, PictureInk) else ink
            for ink, areas in self._heavy_inks.items()
            if any(area is None or area.overlaps(within) for area in areas)
        )
        return max(inks, default=0)

    def add_picture(self, image: Any, identity: Hashable, matrix: Matrix) -> None:
        width, height = get(image, "/Width") or get(image, "/W"), get(image, "/Height") or get(image, "/H")
        self.pictures.add(Picture(identity, int(width), int(height), matrix))
        if get(image, "/SMask") is not None or get(image, "/SMaskInData"):
            self.transparent = True
