"""PDF/X-1a: CMYK through an ICC profile, within a limit of ink, and the keys that say so."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from PIL import Image, ImageMath
from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    StreamObject,
    TextStringObject,
)

from aids.art.pictures import pixels_of
from aids.art.threads import in_threads
from aids.geometry import Box
from aids.impose.plan import Profile
from aids.model.art import is_photo
from aids.model.color import BLACK, WHITE, channels, luminance
from aids.model.face import Face, Figure, Group, Line, Mark, Rect, Run, leaves
from aids.pdf.images import STAND_IN_KEY
from aids.pdf.ink import Ink, Rendition
from aids.pdf.objects import dictionary, numbers
from aids.pdf.packing import packed_rows
from aids.pdf.preflight.objects import ink_of_heaviest_pixel
from aids.pdf.profile import from_srgb

VERSION = "PDF/X-1a:2003"
REGISTRATION, OVERPRINTING_BLACK = "registration", "overprinting black"
"""Colours that only a press has: all four inks at once, for marks; and black that leaves the other inks beneath it."""
_FULL_INK = 255
"""The value of a pixel of one ink at 100 %."""
_EXCESS_FOR_SOLID_BLACK = 400
"""In pixel values: the excess over the limit that would raise black to full."""
_PNG_PREDICTORS = 15
"""Each row is stored as its differences from its neighbours, as in a PNG."""
_BLACK_INK, _NO_INK = (0, 0, 0, 1), (0, 0, 0, 0)
_ALL_INKS, _OVERPRINT, _KNOCK_OUT = "/AllInks", "/Overprint", "/KnockOut"
"""The names of the resources that `as_pdfx` adds for the operators of `PressInk`."""

_SMALL_TYPE_PT = 9
_DARK_LUMINANCE, _NEARLY_BLACK_LUMINANCE = 0.2, 0.06
_GREY_CHANNEL_SPREAD, _DULL_CHANNEL_SPREAD = 20, 64
"""By how much red, green and blue may differ, out of 255. A colour that is more than dull may have a meaning."""
_SOLID_PERCENT = 100


def _within_limit(inks: Image.Image, limit: int) -> Image.Image:
    """Where a CMYK picture would pass `limit` percent of ink, black takes over from the three colours."""
    most = limit * _FULL_INK // 100 - 1
    if round(ink_of_heaviest_pixel(inks) * _FULL_INK / 100) <= most:
        return inks
    cyan, magenta, yellow, black = inks.split()
    # Each formula is worked out for every pixel; `v` holds the pictures named after it, and `min` and `max`.
    evaluate: Any = ImageMath.lambda_eval
    colors = evaluate(lambda v: v["c"] + v["m"] + v["y"], c=cyan, m=magenta, y=yellow)
    excess = evaluate(lambda v: v["max"](v["colors"] + v["k"] - most, 0), colors=colors, k=black)
    # Grey from the three colours is swapped for black, more of it the less black there already is.
    black = evaluate(
        lambda v: v["k"] + v["excess"] * (_FULL_INK - v["k"]) / _EXCESS_FOR_SOLID_BLACK, k=black, excess=excess
    ).convert("L")
    room = evaluate(lambda v: v["min"](most - v["k"], v["colors"]), k=black, colors=colors)
    reduced = (
        evaluate(lambda v: v["ink"] * v["room"] / v["max"](v["colors"], 1), ink=ink, room=room, colors=colors)
        for ink in (cyan, magenta, yellow)
    )
    return Image.merge("CMYK", [*(ink.convert("L") for ink in reduced), black])


class PressInk(Ink):
    """CMYK, with at most `limit` percent of ink. What is painted with it has to go through `as_pdfx`."""

    fill_operator, stroke_operator = "k", "K"
    is_for_press = True

    def __init__(self, limit: int, profile: Profile) -> None:
        super().__init__()
        self.limit, self._from_srgb = limit, from_srgb(profile)
        # Keeping them saves 2 ms each time that a colour comes again.
        self._inks: dict[str, tuple[float, ...]] = {BLACK: _BLACK_INK, OVERPRINTING_BLACK: _BLACK_INK, WHITE: _NO_INK}

    def operator(self, color: str, *, stroke: bool = False, text: bool = False) -> str:
        if color == REGISTRATION:
            return f"{_ALL_INKS} CS 1 SCN" if stroke else f"{_ALL_INKS} cs 1 scn"
        sets_color = super().operator(color, stroke=stroke, text=text)
        if stroke:
            return sets_color
        return f"{_OVERPRINT if color == OVERPRINTING_BLACK else _KNOCK_OUT} gs {sets_color}"

    def components(self, color: str, text: bool) -> tuple[float, ...]:
        if color not in self._inks:
            pixel = self._separated(Image.new("RGB", (1, 1), color))
            self._inks[color] = tuple(ink / _FULL_INK for ink in pixel.tobytes())
        return self._inks[color]

    def _separated(self, picture: Image.Image) -> Image.Image:
        return _within_limit(self._from_srgb.apply(picture), self.limit)

    def picture(self, rendition: Rendition) -> StreamObject:
        """Flattened onto its ground. Raises InputError."""
        picture = pixels_of(rendition.art, rendition.longest_edge, rendition.color, may_fall_short=False)
        if picture.mode == "RGBA":
            picture = Image.alpha_composite(Image.new("RGBA", picture.size, rendition.ground), picture).convert("RGB")
        image = StreamObject()
        image.update(
            dictionary(
                Type=NameObject("/XObject"),
                Subtype=NameObject("/Image"),
                Width=NumberObject(picture.width),
                Height=NumberObject(picture.height),
                BitsPerComponent=NumberObject(8),
                ColorSpace=NameObject("/DeviceCMYK"),
                Filter=NameObject("/FlateDecode"),  # a JPEG's errors would take dark places over the limit of ink
                DecodeParms=dictionary(
                    Predictor=NumberObject(_PNG_PREDICTORS),
                    Colors=NumberObject(len(_NO_INK)),
                    Columns=NumberObject(picture.width),
                ),
            )
        )
        image.set_data(packed_rows(self._separated(picture), is_grainy=is_photo(rendition.art)))
        return image


class _LatePicture(StreamObject):
    """Is the next of `pictures` as it is written, so that only the file holds them: 1 MB for a card's photo."""

    def __init__(self, pictures: Iterator[StreamObject]) -> None:
        super().__init__()
        self._pictures = pictures

    def write_to_stream(self, stream: Any, encryption_key: str | bytes | None = None) -> None:
        next(self._pictures).write_to_stream(stream)


def as_pdfx(pdf: bytes, ink: PressInk, profile: Profile, tick: Callable[[], None]) -> bytes:
    """From what was painted with that ink. `tick` is called before each picture. Raises InputError."""
    writer = PdfWriter(clone_from=io.BytesIO(pdf))
    # PDF/X-1a is PDF 1.4, which has no settings for a print dialogue.
    writer.pdf_header = "%PDF-1.4"
    for key in ("/PrintScaling", "/Duplex"):
        _entry(writer.root_object, "/ViewerPreferences").pop(key, None)
    writer.root_object[NameObject("/OutputIntents")] = ArrayObject([_output_intent(writer, profile)])
    _add_ink_resources(writer)
    # /InkLimit is this program's own key: `check` holds the file to it.
    writer.add_metadata({"/GTS_PDFXVersion": VERSION, "/GTS_PDFXConformance": VERSION, "/InkLimit": str(ink.limit)})
    assert writer._info is not None
    writer._info[NameObject("/Trapped")] = NameObject("/False")
    out = io.BytesIO()
    stand_ins = _stand_ins(writer)
    with in_threads(ink.picture, [ink.put_off[index] for index in stand_ins.values()], tick) as pictures:
        for number in stand_ins:
            writer._replace_object(number, _LatePicture(pictures))
        writer.write(out)
    return out.getvalue()


def _stand_ins(writer: PdfWriter) -> dict[int, int]:
    """The index of each one's picture, by the number of its object, which is the order of writing."""
    return {
        number: index
        for number, stored in enumerate(writer._objects, 1)
        if isinstance(stored, StreamObject) and (index := stored.get(f"/{STAND_IN_KEY}")) is not None
    }


def _output_intent(writer: PdfWriter, profile: Profile) -> DictionaryObject:
    stream = StreamObject()
    stream.set_data(profile.data)
    stream[NameObject("/N")] = NumberObject(len(_NO_INK))
    intent = dictionary(
        Type=NameObject("/OutputIntent"),
        S=NameObject("/GTS_PDFX"),
        OutputConditionIdentifier=TextStringObject(profile.condition or "Custom"),
        OutputCondition=TextStringObject(profile.name),
        Info=TextStringObject(profile.name),
        DestOutputProfile=writer._add_object(stream.flate_encode()),
    )
    if profile.condition:
        intent[NameObject("/RegistryName")] = TextStringObject("http://www.color.org")
    return intent


def _add_ink_resources(writer: PdfWriter) -> None:
    # For viewers, which have no plates: a tint from 0 to 1 is that much of each ink.
    tint_to_inks = dictionary(
        FunctionType=NumberObject(2),
        Domain=numbers(0, 1),
        C0=numbers(0, 0, 0, 0),
        C1=numbers(1, 1, 1, 1),
        N=NumberObject(1),
    )
    all_inks = ArrayObject([*map(NameObject, ("/Separation", "/All", "/DeviceCMYK")), tint_to_inks])
    # `OP` is for strokes and `op` for fills. With `OPM` 1, an ink at 0 % leaves its plate as it is.
    overprint = dictionary(OP=BooleanObject(False), op=BooleanObject(True), OPM=NumberObject(1))
    knock_out = dictionary(OP=BooleanObject(False), op=BooleanObject(False))
    for page in writer.pages:
        resources = _entry(page, "/Resources")
        _entry(resources, "/ColorSpace")[NameObject(_ALL_INKS)] = all_inks
        for each in _with_those_of_forms(resources):
            _entry(each, "/ExtGState").update({NameObject(_OVERPRINT): overprint, NameObject(_KNOCK_OUT): knock_out})


def _with_those_of_forms(resources: Any) -> Iterator[Any]:
    yield resources
    if "/XObject" in resources:
        for reference in resources["/XObject"].values():
            placed = reference.get_object()
            if placed["/Subtype"] == "/Form":
                yield from _with_those_of_forms(_entry(placed, "/Resources"))


def _entry(parent: Any, key: str) -> Any:
    """The dictionary under that key, which is added if it is missing."""
    return parent.setdefault(NameObject(key), DictionaryObject()).get_object()


# Type for a press, whose four plates may slip against one another.
#
# Small type in several inks would blur, so where it is nearly black it prints in black alone. Black type overprints: it
# leaves the ground beneath it whole, so that no white edge can show.


class _Ground(NamedTuple):
    box: Box
    takes_black: bool
    """Whether solid black on top of it stays within the limit of ink."""
    is_opaque: bool
    """Whether it hides all that is beneath its box."""


def for_plates(face: Face, ink: PressInk, text_colors: tuple[str, ...]) -> Face:
    """`text_colors` are the theme's for running text: if dark they print in black, whatever their tinge."""
    grounds: list[_Ground] = []
    colors: dict[int, str] = {}
    for mark in leaves(face.marks):
        if not isinstance(mark, Run):
            grounds += _grounds(mark, ink)
        elif _prints_in_black(mark, text_colors):
            colors[id(mark)] = OVERPRINTING_BLACK if _may_overprint(mark, grounds) else BLACK
    return face._replace(marks=_recolored(face.marks, colors))


def _prints_in_black(run: Run, text_colors: tuple[str, ...]) -> bool:
    spread = max(channels(run.color)) - min(channels(run.color))
    if spread < _GREY_CHANNEL_SPREAD or run.color in text_colors:
        return luminance(run.color) < _DARK_LUMINANCE
    return (
        run.size < _SMALL_TYPE_PT and spread < _DULL_CHANNEL_SPREAD and luminance(run.color) < _NEARLY_BLACK_LUMINANCE
    )


def _grounds(mark: Rect | Line | Figure, ink: PressInk) -> list[_Ground]:
    def takes_black(color: str) -> bool:
        return _SOLID_PERCENT * (sum(ink.components(color, text=False)) + 1) <= ink.limit

    if isinstance(mark, Line):
        across, down = zip((0, 0), *mark.steps, strict=True)
        box = Box(mark.x + min(across), mark.y + min(down), max(across) - min(across), max(down) - min(down))
        return [_Ground(box, takes_black(color), is_opaque=False) for color in (mark.fill, mark.stroke) if color]
    box = Box(mark.x, mark.y, mark.width, mark.height)
    if isinstance(mark, Rect):
        return [_Ground(box, takes_black(mark.fill), is_opaque=True)] if mark.fill else []
    return [_Ground(box, takes_black=False, is_opaque=False)]


def _may_overprint(run: Run, grounds: list[_Ground]) -> bool:
    top = run.y - run.size / 2
    for ground in reversed(grounds):
        box = ground.box
        if box.right <= run.x or run.x + run.width <= box.x or box.bottom <= top or run.y <= box.y:
            continue
        if not ground.takes_black:
            return False
        if (
            ground.is_opaque
            and box.x <= run.x
            and run.x + run.width <= box.right
            and box.y <= top
            and run.y <= box.bottom
        ):
            return True
    return True


def _recolored(marks: Iterable[Mark], colors: dict[int, str]) -> tuple[Mark, ...]:
    """`colors` has the new ones, by the identity of their runs."""
    result: list[Mark] = []
    for mark in marks:
        if isinstance(mark, Group):
            result.append(mark._replace(marks=_recolored(mark.marks, colors)))
        elif isinstance(mark, Run):
            result.append(mark._replace(color=colors.get(id(mark), mark.color)))
        else:
            result.append(mark)
    return tuple(result)
