"""Icons and pictures in a PDF. Pixels are made for a picture's printed size, as the file is written.

`press` stores a press file's pictures itself.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFObject, PDFStream

from aids.art.shapes import EDGE_SHARE, edged
from aids.art.threads import in_threads
from aids.geometry import INCH, Box
from aids.model.art import Drawing, Illustration, Outline, is_photo
from aids.model.color import BLACK, WHITE, contrast, legible
from aids.model.face import Face, Figure
from aids.pdf.ink import Ink, Rendition, paint_operator
from aids.pdf.packing import Packed, packed_in_rgb

_MOST_DPI = 600
_PRESS_PHOTO_DPI = 300
"""What shops ask for. In CMYK a photo is stored without loss, and is large."""
_PRESS_PHOTO_STEP = 16
"""In pixels, between the sizes that it is stored in."""
STAND_IN_KEY = "PutOff"
_LONGEST_EDGE = 4400
"""In pixels: 375 dpi along a sheet of A4. More would only swell the PDF."""
_LEAST_ILLUSTRATION_DPI = 300
_LARGE_ILLUSTRATION_EDGE = 2048
"""In pixels. An illustration has more only as far as it needs them to keep the least dpi."""
_LARGE_PHOTO_EDGE, _LEAST_PHOTO_DPI = 2400, 288
"""A photo of more pixels is halved while it keeps that dpi. A JPEG is halved as it is decoded, in half the time."""
_TRIAL_EDGE = 16
"""In pixels. A decoder reads the whole file for any size, and so meets any damage."""
_SIZES_PER_DOUBLING = 4
"""A picture is stored in one of a few sizes, so that figures of nearly one size share it."""
_COLOR_SPACES = {"L": "DeviceGray", "RGB": "DeviceRGB"}

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_LEAST_CONTRAST = 2
"""A picture gets an edge if none of its colours has this much on its ground."""
_WIDEST_EDGE_PT = 0.6


class ArtStore:
    """Knows what one document already holds, so that each icon and picture is stored once, as a form."""

    def __init__(self, canvas: Any, ink: Ink, is_trial: bool = False) -> None:
        self._canvas, self._ink, self._is_trial = canvas, ink, is_trial
        self._forms: dict[Drawing | Rendition, str] = {}
        self._edged: dict[Figure, Figure] = {}
        self._late: list[Rendition] = []
        self._packed: Iterator[Packed] = iter(())

    def prepare(self, figure: Figure, face: Face) -> None:
        """Forms can't be begun inside one another, so this comes before the face's own."""
        if _is_lost_on_its_ground(figure) and not figure.crop and not _is_backdrop(figure, face):
            figure = self._edged.setdefault(figure, _with_edge(figure))
        stored = self._stored_as(figure)
        if stored in self._forms:
            return
        art, name = figure.art, f"art{len(self._forms)}"
        if isinstance(stored, Drawing):
            self._canvas.beginForm(name, 0, 0, art.width, art.height)
            self._canvas.addLiteral(self._drawing(stored))
        else:
            self._canvas._doc.addForm(f"{name}pixels", self._image(stored))
            self._canvas.beginForm(name, 0, 0, art.width, art.height)
            self._canvas.addLiteral(f"{art.width:.4f} 0 0 {art.height:.4f} 0 0 cm")
            self._canvas.doForm(f"{name}pixels")
        self._canvas.endForm()
        self._forms[stored] = name

    def paint(self, figure: Figure, height: float) -> None:
        figure = self._edged.get(figure, figure)
        self._canvas.addLiteral(f"q {self._figure_state(figure, height)}")
        self._canvas.doForm(self._forms[self._stored_as(figure)])
        self._canvas.addLiteral("Q")

    def finish(self, tick: Callable[[], None]) -> bytes:
        """The whole file. `tick` is called before each picture. Raises InputError."""
        with in_threads(packed_in_rgb, self._late, tick) as self._packed:
            pdf: bytes = self._canvas.getpdfdata()
        return pdf

    def _image(self, rendition: Rendition) -> Any:
        """An object that `doForm` paints in the unit square. `drawImage` would decode it again."""
        if not self._ink.is_for_press:
            self._late.append(rendition)
            return _LateImage(lambda: next(self._packed))
        stand_in = {"Type": PDFName("XObject"), "Subtype": PDFName("Image"), STAND_IN_KEY: len(self._ink.put_off)}
        self._ink.put_off.append(rendition)
        return PDFStream(PDFDictionary(stand_in), b"")

    def _stored_as(self, figure: Figure) -> Drawing | Rendition:
        if isinstance(figure.art, Drawing):
            return figure.art
        rendition = _rendition_of(figure, self._ink)
        return _for_trial(rendition) if self._is_trial else rendition

    def _drawing(self, drawing: Drawing) -> str:
        """What is drawn in "ink" sets no colour, and so takes that of the place where it is used."""
        # With y downward, round joins and round ends.
        code = [f"1 0 0 -1 0 {drawing.height:.2f} cm 1 j 1 J"]
        for outline in drawing.outlines:
            colors = []
            if outline.fill and outline.fill != "ink":
                colors.append(self._ink.operator(outline.fill))
            if outline.stroke and outline.stroke != "ink":
                colors.append(self._ink.operator(outline.stroke, stroke=True))
            operator = paint_operator(outline.fill, outline.stroke, outline.even_odd)
            code.append(f"q {' '.join(colors)} {_stroke_state(outline)} {outline.path} {operator} Q")
        return "\n".join(code)

    def _figure_state(self, figure: Figure, height: float) -> str:
        """Sets the colour of its "ink", any cropping, its scale and its place."""
        colors = f"{self._ink.operator(figure.color)} {self._ink.operator(figure.color, stroke=True)}"
        whole, clip = figure.whole, ""
        if figure.crop:
            bottom = height - figure.y - figure.height
            clip = f" {figure.x:.2f} {bottom:.2f} {figure.width:.2f} {figure.height:.2f} re W n"
        scale = whole.width / figure.art.width
        return f"{colors}{clip} {scale:.6f} 0 0 {scale:.6f} {whole.x:.2f} {height - whole.y - whole.height:.2f} cm"


def _is_lost_on_its_ground(figure: Figure) -> bool:
    contrasts = [contrast(shade, figure.ground) for shade in figure.art.shades]
    return bool(contrasts) and max(contrasts) < _LEAST_CONTRAST


def _is_backdrop(figure: Figure, face: Face) -> bool:
    """A picture that runs off its face is itself a ground, and may be as faint as it likes."""
    inside = Box(0, 0, *face.size).grown(-face.inset)
    return figure.x < inside.x or figure.y < inside.y or figure.x + figure.width > inside.right


def _with_edge(figure: Figure) -> Figure:
    """The edge lies outside its box, so that a picture stays true to size."""
    longer = max(figure.width, figure.height)
    share = min(EDGE_SHARE, round(_WIDEST_EDGE_PT / longer, 4))
    box = Box(figure.x, figure.y, figure.width, figure.height).grown(share * longer)
    art = edged(figure.art, legible(figure.art.shades[0], figure.ground), share)
    return Figure(*box, art, figure.color, figure.ground)


def _stroke_state(outline: Outline) -> str:
    width = f"{outline.stroke_width:.2f} w"
    if outline.cap == outline.join == "round":
        return width
    return f"{width} {_CAPS[outline.cap]} J {_JOINS[outline.join]} j {outline.miter_limit:g} M"


# A picture's pixels.


class _LateImage(PDFObject):
    """Takes its pixels as it is written, which is in the order of adding, so that only the file holds them."""

    __RefOnly__ = 1

    def __init__(self, take_pixels: Callable[[], Packed]) -> None:
        self._take_pixels = take_pixels

    def format(self, document: Any) -> Any:
        image = self._take_pixels()
        stream = _stream(image)
        if image.alpha:
            stream.dictionary["SMask"] = document.Reference(_stream(image.alpha))
        return stream.format(document)


def _rendition_of(figure: Figure, ink: Ink) -> Rendition:
    art = figure.art
    assert not isinstance(art, Drawing)
    inches = max(figure.whole.width, figure.whole.height) / INCH
    most = min(inches * _MOST_DPI, _LONGEST_EDGE)
    stored = _size_below(most)
    if is_photo(art) and ink.is_for_press:
        steps = math.floor(inches * _PRESS_PHOTO_DPI / _PRESS_PHOTO_STEP) + 1
        most = stored = min(steps * _PRESS_PHOTO_STEP, _LONGEST_EDGE)
    ground = figure.ground if ink.is_for_press and not is_photo(art) else WHITE
    if isinstance(art, Illustration):
        enough = max(_LARGE_ILLUSTRATION_EDGE, math.ceil(inches * _LEAST_ILLUSTRATION_DPI))
        return Rendition(art, min(stored, enough), figure.color if art.has_ink else BLACK, ground)
    edge = max(art.width, art.height)
    while art.is_photo and not ink.is_for_press and edge > max(_LARGE_PHOTO_EDGE, 2 * _LEAST_PHOTO_DPI * inches):
        edge = math.ceil(edge / 2)
    return Rendition(art, edge if edge <= most else stored, BLACK, ground)


def _for_trial(rendition: Rendition) -> Rendition:
    """The cheapest that has the same faults. A costly illustration may break a limit only at its printed size."""
    if isinstance(rendition.art, Illustration) and rendition.art.is_costly:
        return rendition
    return Rendition(rendition.art, _TRIAL_EDGE, BLACK, WHITE)


def _size_below(pixels: float) -> int:
    steps = math.floor(math.log2(max(pixels, 1)) * _SIZES_PER_DOUBLING)
    return int(2 ** (steps / _SIZES_PER_DOUBLING))


def _stream(image: Packed) -> Any:
    entries = {
        "Type": PDFName("XObject"),
        "Subtype": PDFName("Image"),
        "Width": image.width,
        "Height": image.height,
        "BitsPerComponent": 8,
        "ColorSpace": PDFName(_COLOR_SPACES[image.mode]),
        "Filter": PDFName(image.filter),
    }
    return PDFStream(PDFDictionary(entries), image.data)
