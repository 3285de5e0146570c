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
from aids.preflight.content import Scanner, Usage
from aids.preflight.objects import get

INK_LIMIT = 300
LEAST_BLEED = 3 * MM
_LEAST_DPI, _LEAST_PRESS_DPI = 150, 250
_SLACK = 0.05 * MM

logging.getLogger("pypdf").setLevel(logging.CRITICAL)


def preflight(pdf: bytes, name: str, *, press: bool = False, least_bleed: float = LEAST_BLEED) -> list[Fault]:
    """The faults, each with its pages. A file that says it is for a press is checked as one, whatever `press` is."""
    place = Place(Source(name))
    encrypted = Fault("this PDF is encrypted, so it can't be checked", place, "Save a copy without a password.")
    found: dict[Fault, list[int]] = {}
    try:
        reader = PdfReader(io.BytesIO(pdf))
        if reader.is_encrypted:
            return [encrypted]
        if not reader.pages:
            return [Fault("this PDF has no pages", place)]
        press = press or _is_for_press(reader)
        stated = str(get(reader.metadata, "/InkLimit"))
        limit = int(stated) if stated.isdigit() else INK_LIMIT
        scanner = Scanner(reader, press)
        for number, page in enumerate(reader.pages, 1):
            usage = scanner.page(page)
            faults = [*_common(usage, _size(page), _size(reader.pages[0]), press)]
            for fault in (*faults, *_boxes(page, least_bleed), *_colors(usage, limit)) if press else faults:
                found.setdefault(fault, []).append(number)
    except DependencyError:
        return [encrypted]
    except Exception:  # the parser raises all sorts on a damaged file
        return [Fault("this file is damaged, or not a PDF", place, "Build or download it again.")]
    return [fault._replace(message=f"{_pages(pages)}: {fault.message}", place=place) for fault, pages in found.items()]


def _is_for_press(reader: Any) -> bool:
    intents = get(reader.root_object, "/OutputIntents") or ()
    return (
        get(reader.metadata, "/GTS_PDFXVersion") is not None
        or any(get(intent.get_object(), "/S") == "/GTS_PDFX" for intent in intents)
        or any(
            _box(page, key) not in (None, _box(page, "/MediaBox"))
            for page in reader.pages
            for key in ("/TrimBox", "/BleedBox")
        )
    )


def _box(page: Any, key: str) -> tuple[float, float, float, float] | None:
    if get(page, key) is None:
        return None
    x0, y0, x1, y1 = (float(number.get_object()) for number in page[key])
    return min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)


def _size(page: Any) -> Size:
    size = Size(abs(float(page.mediabox.width)), abs(float(page.mediabox.height)))
    return size.turned() if page.rotation % 180 else size


def _pages(numbers: list[int]) -> str:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    return f"page{'s' * (len(numbers) > 1)} " + ", ".join("–".join(map(str, run)) for run in runs)


def _common(usage: Usage, size: Size, first: Size, press: bool) -> Iterator[Fault]:
    for font in sorted(usage.unembedded):
        yield Fault(
            f"the font {font} is not embedded", None, "The printer would swap in another. Export with fonts embedded."
        )
    for dpi in usage.resolutions():
        if dpi < (_LEAST_PRESS_DPI if press else _LEAST_DPI):
            yield warning(f"a picture has a low resolution: {dpi} dpi", None, "It will look blurred; 300 is sharp.")
    if abs(size.width - first.width) > 0.2 * MM or abs(size.height - first.height) > 0.2 * MM:
        yield warning(
            f"the page size is {size}, unlike the first, which is {first}", None, "Backs may miss their fronts."
        )


def _boxes(page: Any, least_bleed: float) -> Iterator[Fault]:
    media, bleed, trim = (_box(page, key) for key in ("/MediaBox", "/BleedBox", "/TrimBox"))
    if trim is None or media is None:
        yield Fault("there is no TrimBox", None, "The shop can't tell where to cut.")
        return
    if bleed is None:
        yield warning("there is no BleedBox", None, "The whole page is taken for the bleed.")

    def rim(outer: tuple[float, ...], inner: tuple[float, ...]) -> float:
        return min(inner[0] - outer[0], inner[1] - outer[1], outer[2] - inner[2], outer[3] - inner[3])

    if min(rim(media, bleed or media), rim(bleed or media, trim)) < -_SLACK:
        yield Fault("the boxes are wrong: the TrimBox must lie within the BleedBox, and that within the MediaBox")
    elif (width := rim(bleed or media, trim)) < least_bleed - _SLACK:
        hint = f"Shops ask for {LEAST_BLEED / MM:g} mm, or a white edge may show."
        yield Fault(f"the bleed is short: {max(width, 0) / MM:.1f} mm", None, hint)


def _colors(usage: Usage, limit: int) -> Iterator[Fault]:
    if usage.rgb:
        yield Fault(f"there are RGB {' and '.join(sorted(usage.rgb))}", None, "A press file takes CMYK only.")
    if usage.transparent:
        yield Fault("there is transparency", None, "PDF/X-1a allows none: flatten it.")
    if usage.ink > limit + 0.5:
        yield Fault(f"too much ink: {usage.ink:.0f} %, where the limit is {limit} %", None, "It would not dry.")
