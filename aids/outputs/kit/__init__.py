"""The kit: a cover with instructions, then every aid, as one two-sided job."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from aids.diagnostics import InputError, Progress
from aids.edition import Edition
from aids.fitting.compositor import set_in_type
from aids.fitting.misfits import misfit_faults
from aids.fitting.pieces import as_one
from aids.geometry import UNPRINTABLE
from aids.impose.flat import SINGLE
from aids.impose.method import TWO_SIDED
from aids.impose.plan import Printer
from aids.model.face import Page
from aids.model.resolved import ResolvedGame
from aids.outputs.kit.cover import KitEntry, Reprint, cover
from aids.outputs.kit.sharing import print_runs
from aids.outputs.order import REPRINT_NAME, Order, Product
from aids.outputs.pages import about, home_pages, pages_of
from aids.outputs.printing import Printing, job_of
from aids.pdf import write_pdf
from aids.typeset.columns.type_size import Limits
from aids.typeset.sheets import Misfit


def kit_pdf(
    edition: Edition,
    printings: Sequence[Printing],
    printer: Printer,
    order: Order,
    progress: Progress,
    reprint: Reprint | None = None,
) -> Product:
    name = REPRINT_NAME if reprint else "kit.pdf"
    entries = []
    aid_pages: list[Page] = []
    for run in print_runs(printings, printer):
        pages = _two_sided_pages(edition.resolved, run.printing, printer)
        names_by_page: dict[int, list[str]] = {}
        for one, sheets in run.sheets_of_members():
            first = 2 * sheets.start
            entries.append(
                KitEntry(one.set_aid, one.method, one.job, one.plan.pieces, len(aid_pages) + first, 2 * len(sheets))
            )
            names_by_page.setdefault(first, []).append(one.set_aid.aid.name.plain)
        for page, names in names_by_page.items():
            pages[page] = pages[page]._replace(bookmark=", ".join(names))
        aid_pages += pages
    progress("Setting the kit's cover")
    pages = _cover_pages(edition.resolved, entries, printer, order, reprint) + aid_pages
    authors = tuple(author for printing in printings for author in printing.set_aid.authors)
    about_kit = about(edition.game, "player aids", authors, printer.flip)
    pdf = write_pdf(pages, about_kit, tick=lambda: progress(f"Painting {name}"), is_trial=order.is_trial)
    contents = "what has changed" if reprint else "every aid"
    advice = f"Instructions, then {contents}, as one job: {TWO_SIDED.settings(printer)}."
    return Product({Path(name): pdf}, advice)


def pages_in_kit(printing: Printing) -> int:
    """Every sheet takes two, whether or not it has a back."""
    return 2 * printing.method.sheets(printing.plan)


def _two_sided_pages(game: ResolvedGame, printing: Printing, printer: Printer) -> list[Page]:
    """A one-sided aid gets blank backs, so that every aid starts on an odd page."""
    pages = home_pages(game, printing, printer, TWO_SIDED)
    if printing.method.feed.is_duplex:
        return pages
    return [page for front in pages for page in (front, Page(printer.paper))]


def _cover_pages(
    game: ResolvedGame, entries: Sequence[KitEntry], printer: Printer, order: Order, reprint: Reprint | None
) -> list[Page]:
    try:
        return _set_cover(game, entries, printer, order, reprint, with_wording=True)
    except InputError:  # the old wording of a rule never had to fit an aid, and must not stop the kit
        return _set_cover(game, entries, printer, order, reprint, with_wording=False)


def _set_cover(
    game: ResolvedGame,
    entries: Sequence[KitEntry],
    printer: Printer,
    order: Order,
    reprint: Reprint | None,
    with_wording: bool,
) -> list[Page]:
    """Whole sheets. The cover gives page numbers, which its own length moves, so it may be set again."""
    length = 2
    while True:
        cover_game, aid = cover(game, entries, printer, order, length, with_wording, reprint)
        sizes = cover_game.theme.type
        limits = Limits(sizes["min"], sizes["comfortable"], sizes["max"], sides=None)
        trial = set_in_type(cover_game, aid, printer.paper, limits, UNPRINTABLE)
        if isinstance(trial, Misfit):
            raise InputError(*misfit_faults(aid, trial))
        set_aid = as_one(cover_game, aid, [trial.set_aid])
        pages = pages_of(set_aid, SINGLE.impose(job_of(set_aid), printer))
        if len(pages) <= length:
            return pages + [Page(printer.paper)] * (length - len(pages))
        length = len(pages) + len(pages) % 2
