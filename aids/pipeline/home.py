"""PDFs for a home printer: one for each aid and method, and the kit."""

from __future__ import annotations

from pathlib import Path

from aids.diagnostics import counted
from aids.impose import METHODS, settings
from aids.impose.plan import Printer
from aids.model.face import SetAid
from aids.model.game import Game
from aids.model.page import Page
from aids.pdf import About, write_pdf
from aids.pipeline.project import Project, set_in_type
from aids.pipeline.report import Product
from aids.pipeline.sheets import Printing, home_pages, job_of, pages_of
from aids.resources.icons import icon_credit
from aids.typeset.columns.fitting import Limits


def about(game: Game, title: str, authors: tuple[str, ...], flip: str | None = None) -> About:
    return About(f"{game.title.plain}: {title}", game.language, icon_credit(authors), flip)


def aid_about(game: Game, typeset: SetAid, flip: str | None = None) -> About:
    return about(game, typeset.aid.name.plain, typeset.authors, flip)


def home_pdf(project: Project, one: Printing, printer: Printer) -> Product:
    method, name = METHODS[one.method], f"{one.typeset.aid.id}-{one.method}.pdf"
    facts = aid_about(project.game, one.typeset, printer.flip if method.is_duplex else None)
    pdf = write_pdf(home_pages(one, printer), facts, tick=lambda: project.progress(f"Painting {name}"))
    sheets = len(one.plan.sides) // method.pages_per_sheet
    advice = f"Print {counted(sheets, 'sheet')}: {settings(one.method, printer)}."
    if one.method == "manual":
        advice = _two_passes(sheets, printer)
    if one.method == "booklet" or not one.job.is_whole_page:
        advice += (
            f" Then {method.finish}: {counted(one.plan.pieces, 'booklet' if one.method == 'booklet' else 'piece')}."
        )
    return Product({Path(name): pdf}, advice)


def _two_passes(sheets: int, printer: Printer) -> str:
    fronts, backs = (f"pages 1–{sheets}", f"pages {sheets + 1}–{2 * sheets}") if sheets > 1 else ("page 1", "page 2")
    edge = "the same edge going in first" if printer.flip == "long" else "the other short edge going in first"
    advice = (
        f"Print {fronts}: {printer.paper_name}, 100 %, one-sided. Put the stack back in without reordering it, "
        f"turned over so that the blank sides get printed, with {edge}. Print {backs}."
    )
    if sheets > 1:
        first, other = ("last", "without") if printer.reverse else ("first", "with")
        advice += (
            f" The {first} sheet printed must feed first; if your stack lies the other way, build {other} --reverse."
        )
    return advice


def kit_pdf(project: Project, printings: list[Printing], printer: Printer) -> Product:
    """A cover, then each aid from an odd page; a one-sided aid gets blank backs."""
    from aids.cover.kit import Content, cover

    blank, body, contents = Page(printer.paper), list[Page](), []
    for one in printings:
        pages = home_pages(one, printer, in_kit=True)
        if not METHODS[one.method].is_duplex:
            pages = [side for page in pages for side in (page, blank)]
        contents.append(Content(one.typeset, one.method, len(body) + 1, len(pages), one.plan.pieces))
        body += pages
    front: list[Page] = []
    length = 2
    while len(front) != length:  # the cover names page numbers, which its own length moves
        length = max(length, len(front))
        numbered = [content._replace(first_page=content.first_page + length) for content in contents]
        game, aid = cover(project.resolved, numbered, printer, length)
        limits = Limits(game.theme.type["min"], game.theme.type["comfortable"], game.theme.type["max"], None)
        typeset, _ = set_in_type(game, aid, printer.paper, limits, True, lambda: None)
        front = pages_of(typeset, METHODS["single"].impose(job_of(typeset, 1), printer))
        front += [blank] * max(len(front) % 2, length - len(front))
    authors = tuple(author for one in printings for author in one.typeset.authors)
    facts = about(project.game, "player aids", authors, printer.flip)
    pdf = write_pdf(front + body, facts, tick=lambda: project.progress("Painting kit.pdf"))
    advice = f"Instructions, then every aid, as one job: {settings('duplex', printer)}."
    return Product({Path("kit.pdf"): pdf}, advice)
