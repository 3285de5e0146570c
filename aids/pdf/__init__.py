"""Pages to the bytes of a PDF."""

from __future__ import annotations

import io
import zlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfbase.pdfdoc import PDFStream
from reportlab.pdfgen.canvas import Canvas

from aids.geometry import Box
from aids.model.face import Bleed, Page, Placement
from aids.pdf.fonts import embedded_fonts
from aids.pdf.ink import Ink
from aids.pdf.paint import Painter

# Binary streams: with ASCII85, one sheet's file is 12 % larger and its cold build takes 1.2 % more instructions.
rl_config.useA85 = 0
_COMPRESSION_LEVEL = 4
"""Of a face. zlib's usual 6 takes twice as long, for a stream that is 15 % smaller."""
_DUPLEX = {"long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge", None: "Simplex"}
_FormKey = tuple[int, Bleed]
"""The identity of a face, and how much of it shows past the trim."""


class About:
    def __init__(self, title: str, language: str = "en", credit: str = "", flip: str | None = None) -> None:
        self.title, self.language, self.credit = title, language, credit
        self.flip = flip
        """How the print dialogue should offer to turn the paper; None for one-sided."""


class _File(pdfdoc.PDFFile):
    """reportlab's own joins its parts at the end, and so holds them twice: 110 MB more for 100 large photos."""

    def __init__(self, version: tuple[int, int]) -> None:
        super().__init__(version)
        self._buffer = io.BytesIO()
        self._buffer.writelines(self.strings)
        self.write = self._buffer.write  # type: ignore[assignment]

    def format(self, document: Any) -> bytes:
        return self._buffer.getvalue()


pdfdoc.PDFFile = _File  # type: ignore[misc, assignment]


class _Canvas(Canvas):
    _code: list[str]
    _preamble: str

    def _make_preamble(self) -> None:
        """reportlab's own selects Helvetica, which would get into the file unembedded."""
        self._preamble = ""

    def endForm(self, **attributes: Any) -> None:
        # Our operators are ASCII, and reportlab's own codec looks each character up in a dictionary.
        # Encoding them here saves 6 % of the instructions in a cold build of ten sheets.
        stream = "\n".join([self._preamble, *self._code]).encode("ascii")
        self._code = []
        contents = PDFStream(content=zlib.compress(stream, _COMPRESSION_LEVEL))
        contents.dictionary["Filter"] = "/FlateDecode"
        super().endForm(Contents=contents, **attributes)


def write_pdf(
    pages: Sequence[Page],
    about: About,
    ink: Ink | None = None,
    tick: Callable[[], None] = lambda: None,
    *,
    is_trial: bool = False,
) -> bytes:
    """The same pages always give the same bytes. A face is stored once, however often it is placed.

    A trial is made only to find faults, and is not fit to print: its pictures have a few pixels each.
    """
    canvas = new_canvas(about)
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("Duplex", _DUPLEX[about.flip])
    placements = [placement for page in pages for placement in page.placements]
    faces = {id(placement.face): placement.face for placement in placements}
    fonts = embedded_fonts(canvas._doc, (mark for surface in (*faces.values(), *pages) for mark in surface.marks))
    painter = Painter(canvas, ink or Ink(), fonts, is_trial)
    forms: dict[_FormKey, str] = {}
    for placement in placements:
        key = _form_key(placement)
        if key not in forms:
            tick()
            forms[key] = f"face{len(forms)}"
            _store_face(painter, placement, forms[key])
    outline = _Outline(canvas, about.title)
    for number, page in enumerate(pages):
        _paint_page(painter, page, forms)
        outline.add(page, number)
        canvas.showPage()
    return painter.finish(tick)


def new_canvas(about: About) -> Any:
    canvas: Any = _Canvas(io.BytesIO(), invariant=1, lang=about.language, pdfVersion=(1, 7))
    canvas.setTitle(about.title)
    canvas.setAuthor("")
    canvas.setSubject(about.credit)
    canvas.setCreator("player-aids")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    return canvas


def _form_key(placement: Placement) -> _FormKey:
    return id(placement.face), placement.bleed


def _store_face(painter: Painter, placement: Placement, name: str) -> None:
    face, bleed = placement.face, placement.bleed
    width, height = face.size.width, face.size.height
    if face.inset:
        visible = Box(0, 0, width, height).grown(-face.inset)
    else:
        visible = Box(-bleed.left, -bleed.top, bleed.left + width + bleed.right, bleed.top + height + bleed.bottom)
    painter.prepare(face)
    painter.canvas.beginForm(name, *corners(visible, height))
    painter.paint(face.marks, height, visible)
    painter.canvas.endForm()


def _paint_page(painter: Painter, page: Page, forms: Mapping[_FormKey, str]) -> None:
    canvas, height = painter.canvas, page.size.height
    canvas.setPageSize(page.size)
    canvas.setTrimBox(corners(page.trim_box, height) if page.trim_box else None)
    canvas.setBleedBox(corners(page.bleed_box, height) if page.bleed_box else None)
    for placement in page.placements:
        canvas.addLiteral(f"q {_matrix(placement, height)} cm")
        canvas.doForm(forms[_form_key(placement)])
        canvas.addLiteral("Q")
    painter.paint(page.marks, height, Box(0, 0, page.size.width, height))


def corners(box: Box, height: float) -> tuple[float, float, float, float]:
    """Left, bottom, right and top, with y upward as in a PDF."""
    return box.x, height - box.bottom, box.right, height - box.y


def _matrix(placement: Placement, page_height: float) -> str:
    """Turns a face, and moves its bottom left corner to where the turn takes it."""
    left, bottom, right, top = corners(placement.box, page_height)
    turn, x, y = {
        0: ("1 0 0 1", left, bottom),
        90: ("0 -1 1 0", left, top),
        180: ("-1 0 0 -1", right, top),
        270: ("0 1 -1 0", right, bottom),
    }[placement.turn]
    return f"{turn} {x:.4f} {y:.4f}"


class _Outline:
    """An entry for each aid, and under it one for each section, where it first appears."""

    def __init__(self, canvas: Any, title: str) -> None:
        self._canvas, self._title = canvas, title
        self._listed_faces: set[int] = set()

    def add(self, page: Page, number: int) -> None:
        if page.bookmark or number == 0:
            self._canvas.bookmarkPage(f"page{number}")
            self._canvas.addOutlineEntry(page.bookmark or self._title, f"page{number}", level=0)
        for placement in page.placements:
            if id(placement.face) not in self._listed_faces:
                self._listed_faces.add(id(placement.face))
                self._add_sections(placement, page.size.height)

    def _add_sections(self, placement: Placement, page_height: float) -> None:
        for at, bookmark in enumerate(placement.face.bookmarks):
            key = f"section{len(self._listed_faces)}.{at}"
            top = page_height - placement.box.y
            if placement.turn == 0:
                top -= bookmark.y
            self._canvas.bookmarkPage(key, fit="FitH", top=top)
            self._canvas.addOutlineEntry(bookmark.title or "…", key, level=1)
