"""The ways in which sheets go through a printer, and what to tell the person who feeds it."""

from __future__ import annotations

from collections.abc import Callable

from aids.diagnostics import counted
from aids.impose.plan import Printer
from aids.records import NamedTuple


class Feed(NamedTuple):
    sides_per_sheet: int
    passes: int
    """How often each sheet is put in the printer."""
    setting: str
    """For the print dialogue. `{flip}` stands for the printer's edge."""
    page_pairs: Callable[[int], list[tuple[int, int]]]
    """Given a number of sheets, the pages on the front and the back of each, counted from 0."""
    advice: Callable[[int, Printer], str]
    """How to print that many sheets."""

    @property
    def is_duplex(self) -> bool:
        """Whether the printer turns the sheet over by itself."""
        return self.sides_per_sheet == 2 and self.passes == 1

    def settings(self, printer: Printer) -> str:
        """Such as "A4, 100 %, two-sided, flip on long edge"."""
        return f"{printer.paper_name}, 100 %, {self.setting.format(flip=printer.flip)}"


def _one_sided_advice(sheets: int, printer: Printer) -> str:
    return f"Print {counted(sheets, 'sheet')}: {ONE_SIDED.settings(printer)}."


def _two_sided_advice(sheets: int, printer: Printer) -> str:
    return f"Print {counted(sheets, 'sheet')}: {TWO_SIDED.settings(printer)}."


def _two_pass_advice(sheets: int, printer: Printer) -> str:
    if sheets == 1:
        fronts, backs = "page 1", "page 2"
    else:
        fronts, backs = f"pages 1–{sheets}", f"pages {sheets + 1}–{2 * sheets}"
    edge = "the same edge" if printer.flip == "long" else "the other short edge"
    advice = (
        f"Print {fronts}: {ONE_SIDED.settings(printer)}. Put the stack back in without reordering it, "
        f"turned over so that the blank sides get printed, with {edge} going in first. Print {backs}."
    )
    if sheets == 1:
        return advice
    if printer.reverse:
        which, remedy = "last", "without --reverse"
    else:
        which, remedy = "first", "with --reverse"
    return f"{advice} The {which} sheet printed must feed first; if your stack lies the other way, build {remedy}."


ONE_SIDED = Feed(
    sides_per_sheet=1,
    passes=1,
    setting="one-sided",
    page_pairs=lambda sheets: [],
    advice=_one_sided_advice,
)
TWO_SIDED = Feed(
    sides_per_sheet=2,
    passes=1,
    setting="two-sided, flip on {flip} edge",
    page_pairs=lambda sheets: [(2 * sheet, 2 * sheet + 1) for sheet in range(sheets)],
    advice=_two_sided_advice,
)
TWO_PASSES = Feed(
    sides_per_sheet=2,
    passes=2,
    setting="one-sided, in two passes, turned on the {flip} edge",
    page_pairs=lambda sheets: [(sheet, sheets + sheet) for sheet in range(sheets)],
    advice=_two_pass_advice,
)
