"""Everything that an order asks for of one game: planned, which sets it in type and imposes it, and then painted."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from aids.diagnostics import Fault, InputError, Progress
from aids.edition import Edition, Reading
from aids.fitting.compositor import Compositor, Sizing
from aids.fitting.pieces import cards_of
from aids.format.ids import Index
from aids.impose.plan import Printer
from aids.impose.services import Service
from aids.model.game import Aid, walk
from aids.outputs.order import Order, Product, Schedule, joined
from aids.outputs.printing import MOST_PAGES, least_job_of, too_many_pages

if TYPE_CHECKING:
    from aids.outputs.record import PrintedPiece, Record
    from aids.outputs.reprints import Comparison


class PlannedGame:
    def __init__(self, reading: Reading, schedule: Schedule, comparison: Comparison | None = None) -> None:
        self.reading, self.schedule = reading, schedule
        self.comparison = comparison
        """Of a reprint."""

    @property
    def pieces(self) -> list[PrintedPiece]:
        """All that its aids have on paper, whether or not a reprint leaves them out."""
        from aids.outputs.reprints import pieces_of_kit

        edition = self.reading.edition
        return pieces_of_kit(self.schedule.kit, edition.game.language) if edition else []

    @property
    def faults(self) -> tuple[Fault, ...]:
        return (*self.reading.faults, *self.schedule.faults)


def plan_game(reading: Reading, sizing: Sizing, order: Order, printer: Printer, progress: Progress) -> PlannedGame:
    if reading.edition is None:
        return PlannedGame(reading, Schedule())
    aids = list(reading.edition.resolved.aids)
    try:
        record = _record_for_reprint(reading.edition) if order.is_reprint else None
    except InputError as error:
        return PlannedGame(reading, Schedule(faults=error.faults))
    if record and "aids" in record.options and not (order.aids or order.cards):
        aids = [aid for aid in aids if aid.id in record.options["aids"]]
    card_paths: frozenset[str] = frozenset()
    if order.cards:
        card_paths = _named_cards(reading.edition, order)
        aids = _decks_with(reading.edition, order, card_paths)
        order = order._replace(aids=tuple(aid.id for aid in aids))
    compositor = Compositor(reading.edition, sizing, printer.paper, progress, card_paths)
    schedules = [Schedule(notes=reading.edition.notes)]
    if order.aids:
        aids = [aid for aid in aids if aid.id in order.aids]
    elif sizing.min_type and order.needs_faces:
        aids, trials = _fit_for_large_print(compositor, aids, sizing.min_type)
        schedules.append(trials)
    if aids:
        schedules += [_scheduler(format)(compositor, aids, order, printer) for format in order.formats]
        schedules += [_uploads(compositor, aids, service, order, printer) for service in order.services]
    if record is None:
        return PlannedGame(reading, joined(schedules))
    from aids.outputs.reprints import compare_kit, schedule_reprint

    whole = joined(schedules)
    comparison = compare_kit(record, reading.edition, whole.kit, order)
    return PlannedGame(
        reading, schedule_reprint(reading.edition, whole, record, comparison, order, printer), comparison
    )


def _record_for_reprint(edition: Edition) -> Record:
    from aids.outputs.record import read_record

    record = read_record(edition)
    if record is None:
        hint = 'Print the kit, and run "player-aids printed" with the game and the options that you built it with.'
        raise InputError(
            Fault(f'there is no record of what you have printed of "{edition.files.folder_name}"', None, hint)
        )
    return record


def _scheduler(format: str) -> Callable[[Compositor, Sequence[Aid], Order, Printer], Schedule]:
    """A build loads the libraries of its own formats alone."""
    if format == "png":
        from aids.outputs.pngs import schedule_pngs

        return schedule_pngs
    if format == "html":
        from aids.outputs.phone import schedule_phone_page

        return schedule_phone_page
    from aids.outputs.pdfs import schedule_pdfs

    return schedule_pdfs


def _uploads(compositor: Compositor, aids: list[Aid], service: Service, order: Order, printer: Printer) -> Schedule:
    from aids.outputs.uploads import schedule_uploads

    def is_too_long(aid: Aid) -> bool:
        """A service's PDF has a page for each side of each copy, and a virtual table's sheets a place."""
        job = least_job_of(compositor, aid, None, order.copies)
        return 2 * job.piece_count > MOST_PAGES

    repeats_cards = service.ink_limit is not None or not service.cards
    if repeats_cards and (too_long := [aid for aid in aids if not aid.is_folded and is_too_long(aid)]):
        return Schedule(faults=tuple(too_many_pages(aid) for aid in too_long))
    return schedule_uploads(compositor, aids, service, order, printer)


def _fit_for_large_print(compositor: Compositor, aids: list[Aid], min_type: float) -> tuple[list[Aid], Schedule]:
    """The aids to go on with, and what trying the decks and folded pieces brought up.

    Neither can be given more sides. That must not keep the game's other aids from being made.
    """
    kept = []
    faults: list[Fault] = []
    skipped = []
    for aid in aids:
        if aid.is_deck or aid.is_folded:
            if compositor.overflows(aid):
                parts = "cards" if aid.is_deck else "panels"
                message = f'the {parts} of "{aid.id}" don\'t hold their text at {min_type:g} pt'
                skipped.append(Fault(message, aid.place, f"Try --aid {aid.id} with a larger --size."))
                continue
            faults += compositor.set(aid).faults
        kept.append(aid)
    return kept, Schedule(faults=tuple(faults), skipped=tuple(skipped))


# The cards that `--card` names.


def _named_cards(edition: Edition, order: Order) -> frozenset[str]:
    """The paths of those that this game can print. `card_faults` tells of the others."""
    index = _index_of_cards(edition, order)
    matches = [index.matches(name) for name in order.cards]
    return frozenset(found[0].path for found in matches if len(found) == 1 and found[0].copies)


def _decks_with(edition: Edition, order: Order, card_paths: frozenset[str]) -> list[Aid]:
    return [
        deck
        for deck in _decks(edition, order)
        if any(card.path in card_paths for card in cards_of(edition.resolved, deck))
    ]


def card_faults(order: Order, editions: Sequence[Edition]) -> list[Fault]:
    indexes = [_index_of_cards(edition, order) for edition in editions if _decks(edition, order)]
    if not indexes:
        hint = 'A deck is an aid with "each". Choose any other aid with --aid alone.'
        return [Fault("--card takes a card of a deck, and there is no deck to build", None, hint)]
    return [fault for name in order.cards for fault in _faults_of_name(name, indexes)]


def _faults_of_name(name: str, indexes: Sequence[Index]) -> list[Fault]:
    """It need be in only one of the games."""
    if not any(index.matches(name) for index in indexes):
        fullest_hint = max((index.explain_miss(name)[1] for index in indexes), key=len)
        return [Fault(f'no deck has a card "{name}"', None, fullest_hint)]
    faults = []
    for index in indexes:
        found = index.matches(name)
        if len(found) > 1:
            _, hint = index.explain_miss(name)
            faults.append(Fault(f'the id "{name}" is ambiguous: {len(found)} cards have it', None, hint))
        elif found and not found[0].copies:
            message = f'the card "{name}" has a count of 0'
            faults.append(Fault(message, found[0].last_written_at, "Give it a count of 1 or more to print it."))
    return faults


def _decks(edition: Edition, order: Order) -> list[Aid]:
    return [aid for aid in edition.resolved.aids if aid.is_deck and (not order.aids or aid.id in order.aids)]


def _index_of_cards(edition: Edition, order: Order) -> Index:
    paths = {card.path for deck in _decks(edition, order) for card in cards_of(edition.resolved, deck)}
    return Index(rule._replace(rules=()) for rule in walk(edition.game.rules) if rule.path in paths)


class PaintedGame:
    def __init__(self, planned: PlannedGame, products: tuple[Product, ...]) -> None:
        self.planned, self.products = planned, products

    @property
    def folder_name(self) -> str:
        return self.planned.reading.files.folder_name

    @property
    def faults(self) -> tuple[Fault, ...]:
        """Of every stage so far."""
        return (*self.planned.faults, *(fault for product in self.products for fault in product.faults))


def paint(game: PlannedGame, progress: Progress) -> PaintedGame:
    return PaintedGame(game, tuple(task.paint(progress) for task in game.schedule.tasks))
