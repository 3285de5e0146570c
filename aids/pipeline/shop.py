"""Files for a print shop or a card service, and pictures of faces."""

from __future__ import annotations

import re
from pathlib import Path

from aids.diagnostics import counted, warning
from aids.export.png import as_png, face_page, render
from aids.geometry import MM
from aids.impose.plan import Printer
from aids.impose.services import DPI, SERVICES, card_name, upload
from aids.model.face import SetAid
from aids.model.page import Page
from aids.pdf import write_pdf
from aids.pdf.press import CONDITION, VERSION, PressInk, as_pdfx
from aids.pipeline.home import aid_about
from aids.pipeline.project import Project
from aids.pipeline.report import Product
from aids.pipeline.sheets import Printing, job_of, pages_of
from aids.preflight import INK_LIMIT, LEAST_BLEED, preflight
from aids.resources.icons import icon_credit


def press_pdf(project: Project, one: Printing, printer: Printer) -> Product:
    path = Path(f"{one.typeset.aid.id}-press.pdf")
    if printer.bleed < LEAST_BLEED - 1e-6:
        hint = "Ask the shop first, or leave out --bleed."
        project.reader.faults.append(warning(f"a bleed of {printer.bleed / MM:g} mm is short for a press", None, hint))
    pages = pages_of(one.typeset, one.plan, with_boxes=True)
    pdf = _pdfx(project, one.typeset, pages, path, INK_LIMIT, min(printer.bleed, LEAST_BLEED))
    designs = len(one.job.pieces)
    sides = "two-sided (4/4), head to head" if len(pages) > designs else "one-sided (4/0)"
    order = (
        f"{counted(designs, 'design')}, {one.job.copies} of each" if designs > 1 else counted(one.job.copies, "piece")
    )
    advice = (
        f"Order {order}: trim size {one.typeset.size}, {sides}, on coated card stock of 300 to 350 g/m², "
        f"matt laminated. The file is {VERSION} for {CONDITION}, "
        f"with {printer.bleed / MM:g} mm bleed and at most {INK_LIMIT} % ink."
    )
    return Product({path: pdf}, advice)


def _pdfx(project: Project, typeset: SetAid, pages: list[Page], path: Path, limit: int, least_bleed: float) -> bytes:
    colors = project.game.theme.colors
    ink = PressInk(limit, (colors["ink"], colors["muted"]))
    pdf = write_pdf(pages, aid_about(project.game, typeset), ink, lambda: project.progress(f"Painting {path.name}"))
    pdf = as_pdfx(pdf, limit)
    project.progress(f"Checking {path.name}")
    project.reader.faults += preflight(pdf, f"{project.stem}/{path.as_posix()}", least_bleed=least_bleed)
    return pdf


def _pictures(project: Project, typeset: SetAid, pages: list[Page], paths: list[Path]) -> dict[Path, bytes]:
    files = {}
    for path, picture in zip(paths, render(write_pdf(pages, aid_about(project.game, typeset)), DPI), strict=True):
        project.progress(f"Drawing {path.name}")
        files[path] = as_png(picture, DPI)
    return files


def _credit(typeset: SetAid) -> str:
    return f" If you share them, add the credit. {icon_credit(typeset.authors)}" if typeset.authors else ""


def face_pictures(project: Project, typeset: SetAid) -> Product:
    name = typeset.aid.id
    paths = [Path(f"{name}-{number}.png") for number in range(1, len(typeset.faces) + 1)]
    files = _pictures(project, typeset, [face_page(face, DPI) for face in typeset.faces], paths)
    return Product(files, f"Each face at {DPI} dpi, without bleed.{_credit(typeset)}", rf"{re.escape(name)}-\d+\.png")


def service_upload(project: Project, typeset: SetAid, key: str, copies: int | None) -> Product:
    """Raises UnsuitedError for a size that the service lacks."""
    service, job, name = SERVICES[key], job_of(typeset, copies), typeset.aid.id
    card = card_name(service, typeset.size)
    cards = f"{counted(len(job.pieces) * job.copies, card + ' card')} from {service.name}"
    if service.ink_limit:
        path = Path(key, f"{name}.pdf")
        pages = pages_of(typeset, upload(service, job), with_boxes=True)
        pdf = _pdfx(project, typeset, pages, path, service.ink_limit, service.bleed)
        return Product({path: pdf}, f"Order {cards}, and upload this as the deck: back 1, front 1, back 2, and so on.")
    pages = pages_of(typeset, upload(service, job._replace(copies=1)))
    digits = max(2, len(str(len(job.pieces))))
    paths = [
        Path(key, f"{name}-{side}-{number:0{digits}}.png")
        for number in range(1, len(job.pieces) + 1)
        for side in ("back", "face")
    ]
    advice = f"Order {cards}. Upload the faces and the backs apart, pair them by number, and take {job.copies} of each."
    pattern = rf"{re.escape(name)}-(back|face)-\d+\.png"
    return Product(_pictures(project, typeset, pages, paths), advice + _credit(typeset), pattern)
