"""`pdf`: a file for each aid and method; and the kit, unless aids or methods were chosen."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from aids.diagnostics import Progress, counted
from aids.edition import Edition
from aids.fitting.compositor import Compositor
from aids.impose import how_to_fold
from aids.impose.plan import Printer
from aids.model.game import Aid
from aids.outputs.order import Order, Product, Schedule, Task, joined, refused
from aids.outputs.pages import about_aid, home_pages
from aids.outputs.printing import MOST_PAGES, Imposition, Printing, impose, kit_too_long, own_methods
from aids.pdf import write_pdf

if TYPE_CHECKING:
    from aids.outputs.kit.cover import Reprint


def schedule_pdfs(compositor: Compositor, aids: Sequence[Aid], order: Order, printer: Printer) -> Schedule:
    edition = compositor.edition
    has_kit = order.is_reprint or not (order.aids or order.methods)
    schedules = []
    in_kit = []
    for aid in aids:
        printings, findings = _printings(compositor, aid, order, printer)
        tasks = tuple(schedule_own_file(edition, printing, printer, order.is_trial) for printing in printings)
        schedules += [findings, Schedule(tasks)]
        on_paper = [printing for printing in printings if not printing.method.is_for_screen]
        if not has_kit or (on_paper and on_paper[0].method.suits_kit):
            in_kit += on_paper[:1]
        elif printings:
            usual = impose(compositor, aid, None, printer, order.copies)
            schedules.append(_findings(usual, may_skip=True))
            if usual.printing:
                in_kit.append(usual.printing)
    if in_kit and has_kit:
        schedules.append(schedule_kit(edition, in_kit, printer, order))
    return joined([*schedules, Schedule(kit=tuple(in_kit))])


def _printings(compositor: Compositor, aid: Aid, order: Order, printer: Printer) -> tuple[list[Printing], Schedule]:
    """One for each method that suits the aid, and what came up on the way."""
    if order.methods:
        methods = list(order.methods)
        may_skip = not order.aids
        may_fall_back = False
    else:
        methods = own_methods(aid)
        # They were chosen for the aid's own size, and need not suit another.
        may_skip = may_fall_back = bool(compositor.sizing.size)

    attempts = [impose(compositor, aid, method, printer, order.copies) for method in methods]
    findings = [_findings(attempt, may_skip) for attempt in attempts]
    printings = [attempt.printing for attempt in attempts if attempt.printing]
    if not methods or (may_fall_back and not printings):
        usual = impose(compositor, aid, None, printer, order.copies)
        findings.append(_findings(usual, may_skip=False))
        if usual.printing:
            printings.append(usual.printing)
    return printings, joined(findings)


def _findings(attempt: Imposition, may_skip: bool) -> Schedule:
    findings = Schedule(faults=attempt.faults, notes=attempt.notes)
    if attempt.refusal:
        return joined([findings, refused(attempt.refusal, may_skip)])
    return findings


def schedule_own_file(edition: Edition, printing: Printing, printer: Printer, is_trial: bool) -> Task:
    paint = partial(pdf_of, edition, printing, printer, is_trial=is_trial)
    return Task(paint, (printing.set_aid,), printing.method.moves_backs(printer))


def schedule_kit(
    edition: Edition, printings: list[Printing], printer: Printer, order: Order, reprint: Reprint | None = None
) -> Schedule:
    from aids.outputs.kit import kit_pdf, pages_in_kit

    if sum(map(pages_in_kit, printings)) > MOST_PAGES:
        return Schedule(faults=(kit_too_long(),))
    task = Task(
        paint=partial(kit_pdf, edition, printings, printer, order, reprint=reprint),
        set_aids=tuple(printing.set_aid for printing in printings),
        moves_backs=any(printing.method.moves_backs(printer) for printing in printings),
    )
    return Schedule((task,))


def pdf_of(
    edition: Edition, printing: Printing, printer: Printer, progress: Progress, *, is_trial: bool = False
) -> Product:
    """A press file is never a trial, since its pictures are among what is checked."""
    if printing.method.is_for_press:
        from aids.outputs.press import press_pdf

        return press_pdf(edition, printing, printer, progress)
    if printing.method.is_for_screen:
        from aids.outputs.screen import screen_pdf

        return screen_pdf(edition, printing, progress, is_trial=is_trial)
    return _home_pdf(edition, printing, printer, progress, is_trial=is_trial)


def _home_pdf(edition: Edition, printing: Printing, printer: Printer, progress: Progress, *, is_trial: bool) -> Product:
    method, name = printing.method, printing.file_name
    about = about_aid(edition.game, printing.set_aid, printer.flip if method.feed.is_duplex else None)
    pages = home_pages(edition.resolved, printing, printer, method.feed)
    pdf = write_pdf(pages, about, tick=lambda: progress(f"Painting {name}"), is_trial=is_trial)
    advice = method.feed.advice(method.sheets(printing.plan), printer)
    if method.needs_finishing(printing.job):
        advice += f" Then {method.finish_of(printing.job)}: {counted(printing.plan.pieces, method.makes)}."
    if printing.job.is_folded:
        advice += f" {how_to_fold(printing.job)}"
    spares = printing.plan.pieces - printing.job.piece_count
    if method.makes_pairs and spares and printing.set_aid.aid.is_deck:
        advice += f" They come in pairs, which leaves {spares} to spare."
    return Product({Path(name): pdf}, advice)
