"""Read any PDF back, and find what would spoil its printing."""

from __future__ import annotations

import io
import logging
from collections.abc import Iterator
from typing import Any

from pypdf import PdfReader
from pypdf.errors import DependencyError

from aids.diagnostics import Fault, Place, Source, warning
from aids.geometry import MM, Size
from aids.preflight.content import Scanner
from aids.preflight.objects import get
from aids.preflight.usage import Usage
from aids.records import NamedTuple

INK_LIMIT = 300
"""In percent, for a file that states none."""
LEAST_BLEED = 3 * MM
_LEAST_DPI, _LEAST_PRESS_DPI = 150, 250
_BOX_TOLERANCE = 0.05 * MM
_PAGE_SIZE_TOLERANCE = 0.2 * MM
_INK_TOLERANCE_PERCENT = 0.5

logging.getLogger("pypdf").setLevel(logging.CRITICAL)


class _PageBox(NamedTuple):
    """With y upward, as in a PDF."""

    left: float
    bottom: float
    right: float
    top: float

    def rim_around(self, inner: _PageBox) -> float:
        """At its narrowest. Negative if `inner` sticks out."""
        return min(inner.left - self.left, inner.bottom - self.bottom, self.right - inner.right, self.top - inner.top)


def preflight(pdf: bytes, name: str, *, press: bool = False, least_bleed: float = LEAST_BLEED) -> list[Fault]:
    """The faults, each with its pages. A file that says it is for a press is checked as one, whatever `press` is."""
    place = Place(Source(name))
    encrypted = Fault("this PDF is encrypted, so it can't be checked", place, "Save a copy without a password.")
    try:
        reader = PdfReader(io.BytesIO(pdf))
        if reader.is_encrypted:
            return [encrypted]
        if not reader.pages:
            return [Fault("this PDF has no pages", place)]
        pages_by_fault = _pages_by_fault(reader, press or _is_for_press(reader), least_bleed)
    except DependencyError:
        return [encrypted]
    except Exception:  # the parser raises all sorts on a damaged file
        return [Fault("this file is damaged, or not a PDF", place, "Build or download it again.")]
    return [
        fault._replace(message=f"{_name_pages(pages)}: {fault.message}", place=place)
        for fault, pages in pages_by_fault.items()
    ]


def _pages_by_fault(reader: Any, press: bool, least_bleed: float) -> dict[Fault, list[int]]:
    stated_limit = str(get(reader.metadata, "/InkLimit"))
    ink_limit = int(stated_limit) if stated_limit.isdigit() else INK_LIMIT
    least_dpi = _LEAST_PRESS_DPI if press else _LEAST_DPI
    first_size = _size(reader.pages[0])
    scanner = Scanner(reader, measure_ink=press)
    pages_by_fault: dict[Fault, list[int]] = {}
    for number, page in enumerate(reader.pages, 1):
        usage = scanner.page(page)
        faults = [*_font_faults(usage), *_picture_faults(usage, least_dpi), *_size_faults(_size(page), first_size)]
        if press:
            faults += [*_box_faults(page, least_bleed), *_color_faults(usage, ink_limit)]
        for fault in faults:
            pages_by_fault.setdefault(fault, []).append(number)
    return pages_by_fault


def _is_for_press(reader: Any) -> bool:
    if get(reader.metadata, "/GTS_PDFXVersion") is not None:
        return True
    intents = get(reader.root_object, "/OutputIntents") or ()
    if any(get(intent.get_object(), "/S") == "/GTS_PDFX" for intent in intents):
        return True
    return any(_is_to_be_trimmed(page) for page in reader.pages)


def _is_to_be_trimmed(page: Any) -> bool:
    media = _box(page, "/MediaBox")
    return any(_box(page, key) not in (None, media) for key in ("/TrimBox", "/BleedBox"))


def _box(page: Any, key: str) -> _PageBox | None:
    if get(page, key) is None:
        return None
    x0, y0, x1, y1 = (float(number.get_object()) for number in page[key])
    return _PageBox(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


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


def _picture_faults(usage: Usage, least_dpi: int) -> Iterator[Fault]:
    for dpi in usage.resolutions():
        if dpi < least_dpi:
            yield warning(f"a picture has a low resolution: {dpi} dpi", None, "It will look blurred; 300 is sharp.")


def _size_faults(size: Size, first: Size) -> Iterator[Fault]:
    if abs(size.width - first.width) > _PAGE_SIZE_TOLERANCE or abs(size.height - first.height) > _PAGE_SIZE_TOLERANCE:
        message = f"the page size is {size}, unlike the first, which is {first}"
        yield warning(message, None, "Backs may miss their fronts.")


def _box_faults(page: Any, least_bleed: float) -> Iterator[Fault]:
    media, bleed, trim = (_box(page, key) for key in ("/MediaBox", "/BleedBox", "/TrimBox"))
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


def _color_faults(usage: Usage, limit: int) -> Iterator[Fault]:
    if usage.rgb:
        yield Fault(f"there are RGB {' and '.join(sorted(usage.rgb))}", None, "A press file takes CMYK only.")
    if usage.transparent:
        yield Fault("there is transparency", None, "PDF/X-1a allows none: flatten it.")
    if usage.ink > limit + _INK_TOLERANCE_PERCENT:
        yield Fault(f"too much ink: {usage.ink:.0f} %, where the limit is {limit} %", None, "It would not dry.")
