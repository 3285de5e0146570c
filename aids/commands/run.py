"""A whole build. A check is a build that writes nothing.

load → overlay → lint → resolve → compose → typeset → impose → pdf → preflight → write
                           └───────────────────────────────→ phone page ───────→ write
"""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from aids.diagnostics import (
    Fault,
    InputError,
    Progress,
    did_you_mean,
    distinct,
    has_errors,
    in_file_order,
    needing_memory,
    needing_working_folder,
)
from aids.edition import Edition, Styling, read_edition
from aids.edition.selection import Selection
from aids.fitting.compositor import Sizing
from aids.impose.plan import Printer
from aids.memory import rare_collection
from aids.outputs.folder import deliver, folder_faults, options_of, remove_reprint, unbuilt_warnings
from aids.outputs.order import Order
from aids.outputs.plan import PaintedGame, PlannedGame, card_faults, paint, plan_game
from aids.outputs.printing import find_record


@rare_collection()
@needing_working_folder()
@needing_memory()
def run(
    selection: Selection,
    styling: Styling,
    sizing: Sizing,
    order: Order,
    printer: Printer,
    *,
    players: int | None,
    out: Path | None,
    strict: bool,
    progress: Progress,
    recording: Mapping[str, object] | None = None,
) -> "Report":
    """Raises InputError with every fault, having written nothing. With `out` None it never writes.

    With `recording`, the options as they were given, it paints nothing and records the pieces as printed.
    """
    order = order._replace(is_trial=out is None)

    # load → overlay → lint → resolve
    readings = [read_edition(files, styling, players, progress) for files in selection.games]

    # compose → typeset → impose
    planned = [plan_game(reading, sizing, order, printer, progress) for reading in readings]
    of_order = _order_faults(selection, order, planned, out)
    warnings = _stop_at_errors([*of_order, *(fault for game in planned for fault in game.faults)], strict)
    options = options_of(styling, sizing, printer, players)
    if recording is not None:
        from aids.commands.reprinting import record_printing

        unbuilt = [fault for reading in readings if out for fault in unbuilt_warnings(reading, out, options)]
        warnings = _stop_at_errors([*warnings, *unbuilt], strict)
        return Report((), (), record_printing(planned, order, recording, out), warnings)
    news, of_records = _news(planned, order) if out or order.is_reprint else ([], [])

    # pdf → preflight, and the phone page. Painting is slow, so it waits until the plans are known to be sound.
    painted = [paint(game, progress) for game in planned]
    warnings = _stop_at_errors([*(fault for game in painted for fault in game.faults), *of_records], strict)

    # write
    leftover_notes = deliver(painted, out, options, progress) if out else []
    if out and order.is_reprint:
        unchanged = (game for game in painted if not game.products)
        leftover_notes += [note for game in unchanged for note in remove_reprint(game.folder_name, out)]
    return _report_of(painted, printer, out or Path(), leftover_notes + news, warnings)


def _news(games: Sequence[PlannedGame], order: Order) -> tuple[list[str], list[Fault]]:
    """Notes on how the games differ from what was printed of them, and warnings of records that can't be read."""
    if not any(game.reading.edition and find_record(game.reading.edition) for game in games):
        return [], []
    from aids.commands.reprinting import news_of

    return news_of(games, order)


def _stop_at_errors(faults: list[Fault], strict: bool) -> tuple[Fault, ...]:
    """The warnings, if the build may go on. Otherwise raises InputError."""
    listed = in_file_order(distinct(faults))
    if has_errors(listed) or (strict and listed):
        raise InputError(*listed)
    return listed


def _order_faults(selection: Selection, order: Order, games: Sequence[PlannedGame], out: Path | None) -> list[Fault]:
    """All of them are errors."""
    faults = list(selection.faults)
    editions = [game.reading.edition for game in games if game.reading.edition]
    if not selection.faults and len(editions) == len(games):
        faults += _unknown_aids(order, editions)
        if order.cards:
            faults += card_faults(order, editions)
        if out:
            faults += _shared_folders(editions)
            faults += [fault for edition in editions for fault in folder_faults(edition, out, order.services)]
    if not any(game.schedule.tasks or game.schedule.kit for game in games):
        # An aid may be skipped only while there is something else to make.
        faults += [reason for game in games for reason in game.schedule.skipped]
    return faults


def _unknown_aids(order: Order, editions: list[Edition]) -> list[Fault]:
    known = list(dict.fromkeys(aid.id for edition in editions for aid in edition.game.aids))
    faults = []
    for name in order.aids:
        if name not in known:
            hint = f"{did_you_mean(name, known)} The aids are: {', '.join(known)}."
            faults.append(Fault(f'there is no aid "{name}"', None, hint.strip()))
        elif not any(aid.id == name for edition in editions for aid in edition.resolved.aids):
            faults.append(Fault(f'the aid "{name}" has no rule for {editions[0].resolved.players.plain}'))
    return faults


def _shared_folders(editions: list[Edition]) -> list[Fault]:
    names = [edition.files.folder_name.lower() for edition in editions]
    hint = "Rename one of the files, or build them apart with --out."
    return [Fault(f'two games would be written to "{name}"', None, hint) for name in names if names.count(name) > 1]


# What a build gives back.


class Made(NamedTuple):
    """A product, once it is written."""

    files: tuple[Path, ...]
    advice: str


class AidSummary(NamedTuple):
    game: str
    id: str
    size: str
    faces: int
    type_size: float
    fullness: float
    most_blank: float | None


class Report(NamedTuple):
    made: tuple[Made, ...]
    aids: tuple[AidSummary, ...]
    notes: tuple[str, ...]
    warnings: tuple[Fault, ...]

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(file for made in self.made for file in made.files)


def _report_of(
    games: Sequence[PaintedGame], printer: Printer, out: Path, leftover_notes: list[str], warnings: tuple[Fault, ...]
) -> Report:
    made = tuple(
        Made(tuple(out / game.folder_name / path for path in product.files), product.advice)
        for game in games
        for product in game.products
    )
    summaries = tuple(summary for game in games for summary in _summaries(game))
    schedules = [game.planned.schedule for game in games]
    notes = [f"Skipped: {reason.message}. {reason.hint}" for schedule in schedules for reason in schedule.skipped]
    notes += [note for schedule in schedules for note in schedule.notes]
    for set_aid in (set_aid for schedule in schedules for task in schedule.tasks for set_aid in task.set_aids):
        lacking = f'The aid "{set_aid.aid.id}" has no room for'
        if set_aid.omits_deletions:
            notes.append(f"{lacking} the words that house rules deleted, so it leaves them out.")
        if set_aid.omits_qr_code:
            notes.append(f"{lacking} the QR code, so it leaves it out.")
        if set_aid.omits_stamp:
            notes.append(f"{lacking} its stamp, so it leaves it out. Its changes are still tracked.")
    notes += leftover_notes
    if any(task.moves_backs for schedule in schedules for task in schedule.tasks):
        notes.append(f"Backs are moved by {printer.offset_phrase} (right, down).")
    return Report(made, summaries, tuple(dict.fromkeys(notes)), warnings)


def _summaries(game: PaintedGame) -> list[AidSummary]:
    """One for each time that an aid was set, though several products may show it."""
    by_identity = {id(set_aid): set_aid for task in game.planned.schedule.tasks for set_aid in task.set_aids}
    return [
        AidSummary(
            game=game.folder_name,
            id=set_aid.aid.id,
            size=str(set_aid.size),
            faces=len(set_aid.wanted_faces),
            type_size=set_aid.type_size,
            fullness=set_aid.fullness,
            most_blank=set_aid.most_blank,
        )
        for set_aid in by_identity.values()
    ]
