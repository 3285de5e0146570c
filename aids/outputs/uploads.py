"""The files that a card-printing service takes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from aids.diagnostics import Fault, Progress, counted
from aids.edition import Edition
from aids.fitting.compositor import Compositor
from aids.fitting.pieces import cards_of, quantities, which_colors
from aids.format.ids import slug
from aids.impose.plan import Job, Printer, UnsuitedError
from aids.impose.services import Service, card_of, upload_plan
from aids.model.color import color_name
from aids.model.face import Page, SetAid
from aids.model.game import Aid
from aids.outputs.order import Order, Product, Schedule, Task, joined, refused
from aids.outputs.pages import pages_of
from aids.outputs.pngs import credit_reminder, png_files
from aids.outputs.press import ShopTerms, checked_pdfx
from aids.outputs.printing import job_of
from aids.outputs.tabletop import card_sheets
from aids.pdf.profile import swop

_FEWEST_DIGITS = 2
"""In a card's number."""
_LONGEST_CARD_NAME = 40
"""In characters, in a file's name."""


def schedule_uploads(
    compositor: Compositor, aids: Sequence[Aid], service: Service, order: Order, printer: Printer
) -> Schedule:
    return joined([_schedule_aid(compositor, aid, service, order, printer) for aid in aids])


def _schedule_aid(compositor: Compositor, aid: Aid, service: Service, order: Order, printer: Printer) -> Schedule:
    if aid.is_folded:
        message = f'the aid "{aid.id}" can\'t be made as cards: it has panels, and {service.title} gets flat cards'
        hint = 'Use --method press for a print shop, or "sides" in place of "panels" for loose cards.'
        return refused(Fault(message, aid.place, hint), may_skip=not order.aids)
    try:
        if service.cards:
            card_of(service, compositor.trim(aid) or printer.paper)
    except UnsuitedError as error:
        reason = Fault(f'the aid "{aid.id}" can\'t be made as cards: {error}', aid.place, "Choose one with --size.")
        return refused(reason, may_skip=not order.aids)
    set_aid, faults = compositor.set(aid)
    if set_aid is None:
        return Schedule(faults=faults)
    paint = partial(_upload, compositor.edition, set_aid, job_of(set_aid, order.copies), service, printer)
    return Schedule((Task(paint, (set_aid,)),), faults)


def _upload(
    edition: Edition, set_aid: SetAid, job: Job, service: Service, printer: Printer, progress: Progress
) -> Product:
    if not service.cards:
        return card_sheets(edition, set_aid, job, service, progress)
    name = set_aid.aid.id
    card = card_of(service, job.size)
    cards = counted(job.piece_count, f"{card.name} card")
    what_to_order = f"Order {cards} from {service.title}"
    if service.ink_limit:
        path = Path(service.name, f"{name}-reprint.pdf" if set_aid.is_reprint else f"{name}.pdf")
        terms = ShopTerms(service.ink_limit, service.bleed, printer.profile or swop())
        pdf, faults = checked_pdfx(edition, set_aid, upload_plan(service, job), path, terms, progress)
        advice = (
            f"{what_to_order}, and upload this as the deck: back 1, front 1, back 2, and so on."
            f"{_cards_of_each_color(set_aid, job)} Its colours are for {terms.profile.name}. {card.caution}"
        )
        return Product({path: pdf}, advice.strip(), faults=faults)

    one_of_each = job._replace(pieces=tuple(piece._replace(quantity=1) for piece in job.pieces), copies=1)
    pages = pages_of(set_aid, upload_plan(service, one_of_each))
    numbers = _file_numbers(edition, set_aid)
    shared_backs = _shared_backs(set_aid, job)
    pictures: dict[str, Page] = {}
    sharers: dict[str, list[str]] = {}
    for piece, number, back, face in zip(job.pieces, numbers, pages[::2], pages[1::2], strict=True):
        card_name = slug(piece.card.name.plain)[:_LONGEST_CARD_NAME] if piece.card else ""
        ending = f"{number}-{card_name}".rstrip("-")
        if shared := shared_backs.get(piece.back):
            pictures[shared] = back
            sharers.setdefault(shared, []).append(number)
        elif not set_aid.aid.has_only_fronts:
            pictures[f"{name}-back-{ending}.png"] = back
        pictures[f"{name}-face-{ending}.png"] = face
    return Product(
        png_files(edition, set_aid, {Path(service.name, file): page for file, page in pictures.items()}, progress),
        f"{what_to_order}. {_how_to_pair(set_aid, sharers)} Take {quantities(job.pieces, numbers, job.copies)}."
        f"{which_colors(set_aid, numbers)}{credit_reminder(set_aid)}",
        numbered="" if set_aid.is_reprint else rf"{service.name}/{re.escape(name)}-(back|face)-(\d+|shared)(-.+)?\.png",
    )


def _shared_backs(set_aid: SetAid, job: Job) -> dict[int | None, str]:
    """The file's name for each face that several cards have. It is the same whichever cards are printed."""
    shared = [face for face, uses in Counter(job.originals).items() if uses > 1]
    endings = [f"-{number}" for number in range(1, len(shared) + 1)] if len(shared) > 1 else [""]
    names = {face: f"{set_aid.aid.id}-back-shared{ending}.png" for face, ending in zip(shared, endings, strict=False)}
    return {face: names[original] for face, original in enumerate(job.originals) if original in names}


def _how_to_pair(set_aid: SetAid, sharers: Mapping[str, Sequence[str]]) -> str:
    """`sharers` has the numbers of the cards that each shared back is for."""
    if set_aid.aid.has_only_fronts:
        return "Upload the faces, and choose a back there."
    all_share = sum(map(len, sharers.values())) == len(set_aid.pieces)
    if all_share and len(sharers) == 1:
        return f"Upload the faces, and {next(iter(sharers))} as the back of them all."
    pairing = "" if all_share else ", and pair them by number"
    uses = "".join(f" {file} is for {_in_ranges(numbers)}." for file, numbers in sharers.items())
    return f"Upload the faces and the backs apart{pairing}.{uses}"


def _in_ranges(numbers: Sequence[str]) -> str:
    """Such as "01 to 04, 07"."""
    ranges: list[list[str]] = []
    for number in numbers:
        if not ranges or int(number) != int(ranges[-1][-1]) + 1:
            ranges.append([])
        ranges[-1].append(number)
    return ", ".join(f"{first} to {others[-1]}" if others else first for first, *others in ranges)


def _cards_of_each_color(set_aid: SetAid, job: Job) -> str:
    colors = [color_name(color) for color in set_aid.aid.colors]
    return f" It has {job.piece_count // len(colors)} in each colour: {', '.join(colors)}." if colors else ""


def _file_numbers(edition: Edition, set_aid: SetAid) -> list[str]:
    """A card's number is the same whichever others are printed."""
    aid = set_aid.aid
    highest = len(cards_of(edition.resolved, aid)) * (len(aid.colors) or 1) if aid.is_deck else len(set_aid.pieces)
    digits = max(_FEWEST_DIGITS, len(str(highest)))
    return [f"{piece.number:0{digits}}" for piece in set_aid.pieces]
