"""Read any PDF back, and find what would spoil its printing."""

from __future__ import annotations

import io
import logging
import re
from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple

from pypdf import PdfReader, apply_configuration
from pypdf.errors import DependencyError, LimitReachedError

from aids.diagnostics import Fault, Place, Source, warning
from aids.geometry import MM, Size
from aids.memory import raise_if_out_of_memory
from aids.pdf.preflight.content import Scanner
from aids.pdf.preflight.objects import LARGEST_STREAM_BYTES, RGB_COMPONENTS, Area, Usage, get

INK_LIMIT = 300
"""In percent, for a file that states none."""
LEAST_BLEED = 3 * MM
_LEAST_DPI, _LEAST_PRESS_DPI = 150, 250
_BOX_TOLERANCE = 0.05 * MM
_PAGE_SIZE_TOLERANCE = 0.2 * MM
_INK_TOLERANCE_PERCENT = 0.5

_VERSION_IN_XMP = re.compile(rb"GTS_PDFXVersion[^P]{1,200}(PDF/X-\d)")

logging.getLogger("pypdf").setLevel(logging.CRITICAL)


class _Coarse(NamedTuple):
    """A picture of too low a resolution, where it is used."""

    identity: Hashable
    dpi: int
    page: int


def preflight(pdf: bytes, name: str, *, press: bool = False, least_bleed: float = LEAST_BLEED) -> list[Fault]:
    """The faults, each with its pages. A file that says it is for a press is checked as one, whatever `press` is."""
    place = Place(Source(name))
    try:
        reader = PdfReader(io.BytesIO(pdf))
        # A file with only an owner's password opens with the empty one, as it does in any viewer.
        if reader.is_encrypted and not reader.decrypt(""):
            return [Fault("this PDF is encrypted, so it can't be checked", place, "Save a copy without a password.")]
        if not reader.pages:
            return [Fault("this PDF has no pages", place)]
        with apply_configuration(
            maximum_declared_stream_length=LARGEST_STREAM_BYTES, zlib_maximum_output_length=LARGEST_STREAM_BYTES
        ):
            faults = _faults(reader, press, least_bleed)
    except DependencyError:
        return [Fault("this PDF is packed in a way that can't be checked", place, "Export it again as PDF/X.")]
    except LimitReachedError:
        return [Fault("a part of this PDF is too large or too tangled to be checked", place)]
    except Exception as error:  # the parser raises all sorts on a damaged file
        raise_if_out_of_memory(error)
        return [Fault("this file is damaged, or not a PDF", place, "Build or download it again.")]
    return [fault._replace(place=place) for fault in faults]


def _faults(reader: Any, press: bool, least_bleed: float) -> list[Fault]:
    claimed = _claimed_standard(reader)
    if claimed or _output_intent(reader) is not None or any(_is_to_be_trimmed(page) for page in reader.pages):
        press = True
    stated_limit = str(get(reader.metadata, "/InkLimit"))
    ink_limit = int(stated_limit) if stated_limit.isdigit() else INK_LIMIT
    least_dpi = _LEAST_PRESS_DPI if press else _LEAST_DPI
    first_size = _size(reader.pages[0])
    scanner = Scanner(reader, ink_limit + _INK_TOLERANCE_PERCENT if press else None)
    pages_by_fault: dict[Fault, list[int]] = {}
    coarse: list[_Coarse] = []
    for number, (page, usage) in enumerate(zip(reader.pages, scanner.usages(), strict=True), 1):
        coarse += _coarse_pictures(usage, least_dpi, number)
        faults = [*_font_faults(usage), *_size_faults(_size(page), first_size)]
        if press:
            faults += _box_faults(page, least_bleed)
            faults += _color_faults(usage, claimed or _X_1A, _is_for_rgb_printer(reader))
            faults += _ink_faults(usage, page, ink_limit)
        for fault in faults:
            pages_by_fault.setdefault(fault, []).append(number)
    if coarse:
        pages_by_fault[_resolution_warning(coarse)] = sorted({picture.page for picture in coarse})
    of_pages = [
        fault._replace(message=f"{_name_pages(pages)}: {fault.message}") for fault, pages in pages_by_fault.items()
    ]
    return [*_claim_faults(reader, claimed), *of_pages] if claimed else of_pages


def _is_to_be_trimmed(page: Any) -> bool:
    media = _box(page, "/MediaBox")
    return any(_box(page, key) not in (None, media) for key in ("/TrimBox", "/BleedBox"))


def _box(page: Any, key: str) -> Area | None:
    return None if get(page, key) is None else Area.of(page[key])


def _trim(page: Any) -> Area | None:
    """PDF/X lets an ArtBox stand for the TrimBox."""
    return _box(page, "/TrimBox") or _box(page, "/ArtBox")


def _size(page: Any) -> Size:
    size = Size(abs(float(page.mediabox.width)), abs(float(page.mediabox.height)))
    return size.turned() if page.rotation % 180 else size


def _name_pages(numbers: list[int]) -> str:
    """Such as "pages 1–3, 7"."""
    runs: list[range] = []
    for number in numbers:
        start = runs.pop().start if runs and runs[-1].stop == number else number
        runs.append(range(start, number + 1))
    names = [str(run.start) if len(run) == 1 else f"{run.start}–{run.stop - 1}" for run in runs]
    noun = "page" if len(numbers) == 1 else "pages"
    return f"{noun} {', '.join(names)}"


def _font_faults(usage: Usage) -> Iterator[Fault]:
    hint = "The printer would swap in another. Export with fonts embedded."
    for font in sorted(usage.unembedded_fonts):
        yield Fault(f"the font {font} is not embedded", None, hint)


def _coarse_pictures(usage: Usage, least_dpi: int, page: int) -> Iterator[_Coarse]:
    for picture in usage.pictures:
        dpi = picture.dots_per_inch()
        if dpi is not None and dpi < least_dpi:
            yield _Coarse(picture.identity, dpi, page)


def _resolution_warning(coarse: list[_Coarse]) -> Fault:
    count = len({picture.identity for picture in coarse})
    lowest, highest = min(picture.dpi for picture in coarse), max(picture.dpi for picture in coarse)
    dpi = f"{lowest} dpi" if lowest == highest else f"{lowest} to {highest} dpi"
    if count == 1:
        return warning(f"a picture has a low resolution: {dpi}", None, "It will look blurred; 300 is sharp.")
    return warning(f"{count} pictures have a low resolution: {dpi}", None, "They will look blurred; 300 is sharp.")


def _size_faults(size: Size, first: Size) -> Iterator[Fault]:
    if abs(size.width - first.width) > _PAGE_SIZE_TOLERANCE or abs(size.height - first.height) > _PAGE_SIZE_TOLERANCE:
        message = f"the page size is {size}, unlike the first, which is {first}"
        yield warning(message, None, "Backs may miss their fronts.")


def _box_faults(page: Any, least_bleed: float) -> Iterator[Fault]:
    media, bleed, trim = _box(page, "/MediaBox"), _box(page, "/BleedBox"), _trim(page)
    if trim is None or media is None:
        yield Fault("there is no TrimBox", None, "The shop can't tell where to cut.")
        return
    if bleed is None:
        yield warning("there is no BleedBox", None, "The whole page is taken for the bleed.")
        bleed = media
    width = bleed.rim_around(trim)
    if min(media.rim_around(bleed), width) < -_BOX_TOLERANCE:
        yield Fault("the boxes are wrong: the TrimBox must lie within the BleedBox, and that within the MediaBox")
    elif width < least_bleed - _BOX_TOLERANCE:
        hint = f"Shops ask for {LEAST_BLEED / MM:g} mm, or a white edge may show."
        yield Fault(f"the bleed is short: {max(width, 0) / MM:.1f} mm", None, hint)


def _color_faults(usage: Usage, standard: Standard, for_rgb_printer: bool) -> Iterator[Fault]:
    if usage.rgb and not standard.allows_tagged_rgb:
        yield Fault(f"there are RGB {' and '.join(sorted(usage.rgb))}", None, "A press file takes CMYK only.")
    elif usage.untagged_rgb and not for_rgb_printer:
        message = f"there are RGB {' and '.join(sorted(usage.untagged_rgb))} without a profile"
        yield Fault(message, None, f"{standard.name} takes RGB only with its ICC profile.")
    if usage.transparent and not standard.allows_transparency:
        yield Fault("there is transparency", None, f"{standard.name} allows none: flatten it.")


def _ink_faults(usage: Usage, page: Any, limit: int) -> Iterator[Fault]:
    """Only what reaches the finished piece counts: the printer's marks around it are in all four inks on purpose."""
    ink = usage.heaviest_ink(_trim(page) or Area.of(page.mediabox))
    if ink > limit + _INK_TOLERANCE_PERCENT:
        yield Fault(f"too much ink: {ink:.0f} %, where the limit is {limit} %", None, "It would not dry.")


# Which kind of PDF/X a file says that it is, and what that kind asks of it.


class Standard(NamedTuple):
    name: str
    allows_tagged_rgb: bool = False
    allows_transparency: bool = False
    needs_info: bool = False
    """Whether the title and the trapping must be in the Info dictionary; later kinds keep them in XMP."""


_X_1A = Standard("PDF/X-1a", needs_info=True)
"""The strictest, to which a press file is held if it names none."""
_STANDARDS = {
    "PDF/X-1": _X_1A,
    "PDF/X-3": Standard("PDF/X-3", allows_tagged_rgb=True, needs_info=True),
    **{
        name: Standard(name, allows_tagged_rgb=True, allows_transparency=True)
        for name in ("PDF/X-4", "PDF/X-5", "PDF/X-6")
    },
}


def _claimed_standard(reader: Any) -> Standard | None:
    version = get(reader.metadata, "/GTS_PDFXVersion")
    xmp = get(reader.root_object, "/Metadata")
    if version is None and hasattr(xmp, "get_data") and (found := _VERSION_IN_XMP.search(xmp.get_data())):
        version = found[1].decode("ascii")
    if version is None:
        return None
    return next((standard for name, standard in _STANDARDS.items() if str(version).startswith(name)), _X_1A)


def _output_intent(reader: Any) -> Any:
    """The dictionary that names the printing condition, or None."""
    intents = (intent.get_object() for intent in get(reader.root_object, "/OutputIntents") or ())
    return next((intent for intent in intents if get(intent, "/S") == "/GTS_PDFX"), None)


def _is_for_rgb_printer(reader: Any) -> bool:
    return bool(get(get(_output_intent(reader), "/DestOutputProfile"), "/N") == RGB_COMPONENTS)


def _claim_faults(reader: Any, standard: Standard) -> Iterator[Fault]:
    """Of the file as a whole."""
    lacks = []
    if _output_intent(reader) is None:
        lacks.append("has no output intent")
    if standard.needs_info and not get(reader.metadata, "/Title"):
        lacks.append("has no Title")
    if standard.needs_info and get(reader.metadata, "/Trapped") not in ("/True", "/False"):
        lacks.append("has no Trapped key of True or False")
    if reader.is_encrypted:
        lacks.append("is encrypted")
    for lack in lacks:
        yield Fault(
            f"this file says that it is {standard.name}, but {lack}", None, f"Export it as {standard.name} again."
        )
