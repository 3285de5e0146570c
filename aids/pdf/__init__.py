"""Pages to the bytes of a PDF."""

from __future__ import annotations

import io
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from aids.geometry import Box
from aids.model.page import Bleed, Page, Placement
from aids.pdf.fonts import embedded_fonts, initial_font
from aids.pdf.ink import Ink
from aids.pdf.paint import Painter

rl_config.useA85 = 0  # a quarter smaller, and quicker
_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", None: "Simplex"}


class About(NamedTuple):
    title: str
    language: str = "en"
    credit: str = ""
    flip: str | None = None
    """How the print dialogue should offer to turn the paper; None for one-sided."""


def write_pdf(
    pages: Sequence[Page], about: About, ink: Ink | None = None, tick: Callable[[], None] = lambda: None
) -> bytes:
    """The same pages always give the same bytes. A face is stored once, however often it is placed."""
    out = io.BytesIO()
    initial: Any = initial_font()  # the stubs take it for a number
    canvas: Any = Canvas(out, invariant=1, initialFontName=initial, lang=about.language, pdfVersion=(1, 4))
    canvas.setTitle(about.title)
    canvas.setAuthor("")
    canvas.setSubject(about.credit)
    canvas.setCreator("player-aids")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX[about.flip])
    canvas.setViewerPreference("DisplayDocTitle", "true")
    faces = {id(placement.face): placement.face for page in pages for placement in page.placements}
    fonts = embedded_fonts(chain(*(face.marks for face in faces.values()), *(page.marks for page in pages)))
    painter = Painter(canvas, ink or Ink(), fonts)
    forms: dict[tuple[int, Bleed], str] = {}
    for placement in (placement for page in pages for placement in page.placements):
        if (key := (id(placement.face), placement.bleed)) not in forms:
            tick()
            forms[key] = _store(painter, placement, f"face{len(forms)}")
    listed: set[int] = set()
    for number, page in enumerate(pages):
        canvas.setPageSize(page.size)
        for box, set_box in ((page.trim_box, canvas.setTrimBox), (page.bleed_box, canvas.setBleedBox)):
            set_box(box and (box.x, page.size.height - box.bottom, box.right, page.size.height - box.y))
        for placement in page.placements:
            canvas.addLiteral(f"q {_matrix(placement, page.size.height)} cm")
            canvas.doForm(forms[id(placement.face), placement.bleed])
            canvas.addLiteral("Q")
        painter.paint(page.marks, page.size.height, Box(0, 0, *page.size))
        _bookmark(canvas, page, number, about.title, listed)
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def _store(painter: Painter, placement: Placement, name: str) -> str:
    face, (top, right, bottom, left) = placement.face, placement.bleed
    width, height = face.size
    visible = Box(-left, -top, left + width + right, top + height + bottom)
    if face.inset:
        visible = Box(0, 0, width, height).grown(-face.inset)
    painter.prepare(face.marks)
    painter.canvas.beginForm(name, visible.x, height - visible.bottom, visible.right, height - visible.y)
    painter.paint(face.marks, height, visible)
    painter.canvas.endForm()
    return name


def _matrix(placement: Placement, page_height: float) -> str:
    box = placement.box
    top, bottom = page_height - box.y, page_height - box.bottom
    turn, x, y = {
        0: ("1 0 0 1", box.x, bottom),
        90: ("0 -1 1 0", box.x, top),
        180: ("-1 0 0 -1", box.right, top),
        270: ("0 1 -1 0", box.right, bottom),
    }[placement.turn]
    return f"{turn} {x:.4f} {y:.4f}"


def _bookmark(canvas: Any, page: Page, number: int, title: str, listed: set[int]) -> None:
    """An entry for each aid, and under it one for each section, where it first appears."""
    if page.bookmark or not number:
        canvas.bookmarkPage(f"page{number}")
        canvas.addOutlineEntry(page.bookmark or title, f"page{number}", 0)
    for placement in page.placements:
        if id(placement.face) not in listed:
            listed.add(id(placement.face))
            for at, (section, y) in enumerate(placement.face.bookmarks):
                key = f"section{len(listed)}.{at}"
                top = page.size.height - placement.box.y - (0 if placement.turn else y)
                canvas.bookmarkPage(key, fit="FitH", top=top)
                canvas.addOutlineEntry(section or "…", key, 1)
