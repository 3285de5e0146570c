"""The printer's test sheet, and saving what it reads."""

from __future__ import annotations

from pathlib import Path

from aids.cover.calibration import SMALLEST_PAPER, calibration_faces
from aids.diagnostics import UsageError
from aids.geometry import Box
from aids.impose import settings
from aids.load.reader import Reader
from aids.load.themes import plain_theme
from aids.model.page import Bleed, Page, Placement
from aids.pdf import About, write_pdf
from aids.pipeline import options
from aids.pipeline.report import Made, Report
from aids.pipeline.settings import saved_offset, settings_file, settings_text
from aids.pipeline.writing import write_files


def write_sheet(out: str, paper: str | None, flip: str, offset: str | None) -> Report:
    printer = options.printer(paper, flip, 0, saved_offset() if offset is None else options.parse_offset(offset))
    if printer.paper.width < SMALLEST_PAPER.width or printer.paper.height < SMALLEST_PAPER.height:
        raise UsageError("The test sheet needs A4 or Letter paper, or larger.")
    how = settings("duplex", printer)
    pages = [
        Page(printer.paper, (Placement(face, Box(0, 0, *printer.paper), 0, Bleed.of(0)),))
        for face in calibration_faces(plain_theme(Reader()), printer, how)
    ]
    path = Path(out, "calibration.pdf")
    write_files({path: write_pdf(pages, About("Printer test", flip=printer.flip))})
    advice = (
        f"Print 1 sheet: {how}. Hold it to the light and follow the steps on side 2, "
        'then run "player-aids calibrate --save X,Y".'
    )
    whose = "your saved" if offset is None else "the"
    note = f"Its back is moved by {whose} offset {printer.offset_name} mm, so it should read 0 and 0."
    return Report((Made((path,), advice),), (), (note,) if any(printer.offset) else (), ())


def save_offset(readings: str) -> Report:
    right, down = offset = options.parse_offset(readings, "save")
    write_files({settings_file(): settings_text(offset).encode()})
    advice = (
        f"Saved the offset {right:g},{down:g} mm: builds now move backs right and down by that much. "
        'To be sure, run "player-aids calibrate" again: the new sheet should read 0 and 0.'
    )
    return Report((Made((settings_file(),), advice if any(offset) else "Cleared the offset: it is 0,0."),), (), (), ())
