"""PDF/X files for a print shop, each read back by preflight."""

from __future__ import annotations

from pathlib import Path

from aids.diagnostics import Fault, counted, warning
from aids.geometry import MM
from aids.impose.plan import Plan, Printer
from aids.model.face import SetAid
from aids.pdf import write_pdf
from aids.pdf.press import CONDITION, VERSION, PressInk, as_pdfx
from aids.pipeline.order import Progress
from aids.pipeline.pages import about_aid, press_pages
from aids.pipeline.printing import Printing
from aids.pipeline.reading import Edition
from aids.pipeline.schedule import Product
from aids.preflight import INK_LIMIT, LEAST_BLEED, preflight
from aids.records import NamedTuple

_ROUNDING = 1e-6
"""In points."""


class ShopTerms(NamedTuple):
    ink_limit: int
    """In percent."""
    least_bleed: float


def press_pdf(edition: Edition, printing: Printing, printer: Printer, progress: Progress) -> Product:
    path = Path(printing.file_name)
    warnings = []
    if printer.bleed < LEAST_BLEED - _ROUNDING:
        message = f"a bleed of {printer.bleed / MM:g} mm is short for a press"
        warnings.append(warning(message, None, "Ask the shop first, or leave out --bleed."))
    terms = ShopTerms(INK_LIMIT, min(printer.bleed, LEAST_BLEED))
    pdf, faults = checked_pdfx(edition, printing.set_aid, printing.plan, path, terms, progress)
    return Product({path: pdf}, _what_to_order(printing, printer), faults=(*warnings, *faults))


def checked_pdfx(
    edition: Edition, set_aid: SetAid, plan: Plan, path: Path, terms: ShopTerms, progress: Progress
) -> tuple[bytes, tuple[Fault, ...]]:
    """The file, and what preflight finds in it."""
    colors = edition.game.theme.colors
    ink = PressInk(terms.ink_limit, (colors["ink"], colors["muted"]))
    about = about_aid(edition.game, set_aid)
    pdf = write_pdf(press_pages(set_aid, plan), about, ink, lambda: progress(f"Painting {path.name}"))
    pdfx = as_pdfx(pdf, terms.ink_limit)
    progress(f"Checking {path.name}")
    name = f"{edition.files.folder_name}/{path.as_posix()}"
    return pdfx, tuple(preflight(pdfx, name, least_bleed=terms.least_bleed))


def _what_to_order(printing: Printing, printer: Printer) -> str:
    job = printing.job
    if len(job.pieces) > 1:
        quantity = f"{counted(len(job.pieces), 'design')}, {job.copies} of each"
    else:
        quantity = counted(job.copies, "piece")
    sides = "two-sided (4/4), head to head" if job.has_backs else "one-sided (4/0)"
    return (
        f"Order {quantity}: trim size {job.size}, {sides}, on coated card stock of 300 to 350 g/m², "
        f"matt laminated. The file is {VERSION} for {CONDITION}, "
        f"with {printer.bleed / MM:g} mm bleed and at most {INK_LIMIT} % ink."
    )
