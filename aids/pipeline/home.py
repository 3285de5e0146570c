"""The PDF of one aid for a home printer."""

from __future__ import annotations

from pathlib import Path

from aids.diagnostics import counted
from aids.impose.advice import how_to_fold
from aids.impose.plan import Printer
from aids.pdf import write_pdf
from aids.pipeline.order import Progress
from aids.pipeline.pages import about_aid, home_pages
from aids.pipeline.printing import Printing
from aids.pipeline.reading import Edition
from aids.pipeline.schedule import Product


def home_pdf(edition: Edition, printing: Printing, printer: Printer, progress: Progress, *, is_trial: bool) -> Product:
    method, name = printing.method, printing.file_name
    about = about_aid(edition.game, printing.set_aid, printer.flip if method.feed.is_duplex else None)
    pdf = write_pdf(
        home_pages(printing, printer, method.feed), about, tick=lambda: progress(f"Painting {name}"), is_trial=is_trial
    )
    advice = method.feed.advice(method.sheets(printing.plan), printer)
    if method.needs_finishing(printing.job):
        advice += f" Then {method.finish_of(printing.job)}: {counted(printing.plan.pieces, method.makes)}."
    if printing.job.is_folded:
        advice += f" {how_to_fold(printing.job)}"
    spares = printing.plan.pieces - printing.job.piece_count
    if method.makes_pairs and spares and printing.set_aid.aid.is_deck:
        advice += f" They come in pairs, which leaves {spares} to spare."
    return Product({Path(name): pdf}, advice)
