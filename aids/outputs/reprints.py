"""Compare a kit with the record of what was printed, say what differs, and plan a kit of just that."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from math import gcd
from typing import Literal, NamedTuple

from aids.diagnostics import counted
from aids.edition import Edition
from aids.impose.plan import Printer, UnsuitedError
from aids.model.color import color_name
from aids.model.face import Piece
from aids.outputs.kit.cover import Discard, Reprint, piece_names
from aids.outputs.order import Order, Schedule, joined
from aids.outputs.pdfs import schedule_kit, schedule_own_file
from aids.outputs.printing import Printing
from aids.outputs.record import PrintedPiece, Record, pieces_at_issue

_MOST_LINES = 20


class Difference(NamedTuple):
    """A piece that has to be printed."""

    kind: Literal["new", "changed", "more"]
    piece: PrintedPiece
    old: PrintedPiece | None
    """The one that it takes the place of."""
    copies: int
    """How many are missing."""

    @property
    def words(self) -> str:
        name = full_name(self.piece)
        if self.kind == "more":
            return f"{self.copies} more: {name} ({self.piece.stamp})"
        if self.old:
            return f"changed: {name} ({self.old.stamp} is now {self.piece.stamp})"
        return f"new: {name} ({self.piece.stamp})"


class Comparison(NamedTuple):
    needed: list[Difference]
    gone: list[PrintedPiece]
    spare: list[PrintedPiece]
    """Those that are still wanted in smaller numbers, each with the `copies` that are too many."""

    def summary(self, record: Record) -> str:
        since = f"since you printed on {_day(record.date)}"
        count = len(self.needed) + len(self.gone)
        if not count:
            return f"Nothing has changed {since}"
        return f"{counted(count, 'piece')} {'has' if count == 1 else 'have'} changed {since}"

    def lines(self) -> list[str]:
        lines = [difference.words for difference in self.needed]
        lines += [f"gone: {full_name(piece)} ({piece.stamp})" for piece in self.gone]
        lines += [f"{piece.copies} too many: {full_name(piece)} ({piece.stamp})" for piece in self.spare]
        return lines


def full_name(piece: PrintedPiece) -> str:
    return ", ".join(filter(None, (piece.title, piece.color and color_name(piece.color), piece.name)))


def _day(day: date) -> str:
    year = "" if day.year == date.today().year else f" {day.year}"
    return f"{day.day} {day:%B}{year}"


def pieces_of_kit(kit: Sequence[Printing], language: str = "en") -> list[PrintedPiece]:
    return [printed for printing in kit for printed in dict.fromkeys(_as_printed(printing, language).values())]


def _as_printed(printing: Printing, language: str) -> dict[int, PrintedPiece]:
    """By the number of each piece. The leaves of a booklet are all one."""
    aid, is_bound = printing.set_aid.aid, printing.method.binding is not None
    names = piece_names(printing.set_aid, language, is_bound)
    positions: Counter[tuple[str, ...]] = Counter()
    firsts: dict[int, PrintedPiece] = {}
    by_number = {}
    for piece in printing.job.pieces:
        color = aid.colors[piece.color_number] if aid.colors else ""
        if is_bound and piece.color_number in firsts:
            by_number[piece.number] = firsts[piece.color_number]
            continue
        group = (piece.card.path if piece.card else "", color)
        positions[group] += 1
        key = " ".join(filter(None, (*group, str(positions[group]))))
        name, copies = names[piece.number].spoken, piece.quantity * printing.job.copies
        printed = PrintedPiece(aid.id, key, name, piece.stamp, piece.digest, copies, aid.name.spoken, color)
        by_number[piece.number] = firsts[piece.color_number] = printed
    return by_number


def compare(record: Record, pieces: Sequence[PrintedPiece]) -> Comparison:
    """Any piece of the aid that says the same will serve, so a card that only has a new id is not printed again."""
    in_box: Counter[tuple[str, str]] = Counter()
    for old in record.pieces:
        in_box[old.aid, old.digest] += old.copies
    wanted = {(piece.aid, piece.digest) for piece in pieces}
    outdated = {(old.aid, old.key): old for old in record.pieces if (old.aid, old.digest) not in wanted}
    needed = []
    for piece in pieces:
        kind = (piece.aid, piece.digest)
        missing = max(piece.copies - in_box[kind], 0)
        replaced = outdated.pop((piece.aid, piece.key), None) if missing else None
        if missing:
            is_known = kind in in_box and not replaced
            needed.append(
                Difference("more" if is_known else "changed" if replaced else "new", piece, replaced, missing)
            )
        if kind in in_box:
            in_box[kind] -= piece.copies - missing
    by_kind = {(piece.aid, piece.digest): piece for piece in pieces}
    spare = [piece._replace(copies=in_box[kind]) for kind, piece in by_kind.items() if in_box[kind]]
    return Comparison(needed, list(outdated.values()), spare)


def compare_kit(record: Record, edition: Edition, kit: Sequence[Printing], order: Order) -> Comparison:
    """Of just the aids or cards that were ordered."""
    pieces = pieces_of_kit(kit, edition.game.language)
    at_issue = pieces_at_issue(record, edition, pieces, is_some_cards=bool(order.cards))
    return compare(record._replace(pieces=tuple(at_issue)), pieces)


def describe(comparison: Comparison, record: Record) -> str:
    """A sentence, and an indented line for each piece."""
    lines = comparison.lines()
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES - 1 :] = [f"and {len(lines) - _MOST_LINES + 1} more"]
    options = f" (with {record.typed_options})" if record.options else ""
    return "\n    ".join([f"{comparison.summary(record)}{options}{':' if lines else '.'}", *lines])


def schedule_reprint(
    edition: Edition, whole: Schedule, record: Record, comparison: Comparison, order: Order, printer: Printer
) -> Schedule:
    """In place of the tasks of the `whole` kit. A method that no kit can hold gets a file of its own too."""
    printings = list(_cut_down(whole.kit, comparison, printer, edition.game.language))
    if not printings:
        return whole._replace(tasks=(), notes=())
    discards = [_discard(one.old, one.piece.stamp) for one in comparison.needed if one.old]
    discards += [_discard(piece, "") for piece in comparison.gone]
    schedules = [schedule_kit(edition, printings, printer, order, Reprint(record.date, tuple(discards), whole.kit))]
    others = (method for method in order.methods if not method.suits_kit and not method.is_for_screen)
    for method in others:
        for printing in printings:
            with suppress(UnsuitedError):  # the whole kit's schedule has said why
                own = Printing(printing.set_aid, method, printing.job, method.plan(printing.job, printer))
                schedules.append(Schedule((schedule_own_file(edition, own, printer, order.is_trial),)))
    return joined([whole._replace(tasks=(), notes=()), *schedules])


def _discard(old: PrintedPiece, successor: str) -> Discard:
    return Discard(old.title, old.name, old.stamp, successor, color=old.color)


def _cut_down(kit: Sequence[Printing], comparison: Comparison, printer: Printer, language: str) -> Iterator[Printing]:
    missing = {(one.piece.aid, one.piece.key): one.copies for one in comparison.needed}
    for printing in kit:
        as_printed = _as_printed(printing, language)
        pieces: list[Piece] = []
        for piece in printing.job.pieces:
            printed = as_printed[piece.number]
            if copies := missing.get((printed.aid, printed.key)):
                pieces.append(piece._replace(quantity=copies))
        if not pieces:
            continue
        # Whole sets are printed one after another, as in the kit. A booklet is only ever made so.
        quantities = [piece.quantity for piece in pieces]
        sets = max(quantities) if printing.method.binding else gcd(printing.job.copies, *quantities)
        chosen = tuple(piece._replace(quantity=max(piece.quantity // sets, 1)) for piece in pieces)
        job = printing.job._replace(pieces=chosen, copies=sets)
        set_aid = printing.set_aid._replace(pieces=chosen, is_reprint=True)
        yield Printing(set_aid, printing.method, job, printing.method.plan(job, printer))
