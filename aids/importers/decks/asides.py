"""What stands beside the cards of a spreadsheet: tallies, glossaries and jottings, of which a few are rules."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from aids.format.spreadsheets.cards import Deck
from aids.format.spreadsheets.grid import consecutive_runs
from aids.format.spreadsheets.headings import means
from aids.importers.decks.columns import TEXT, Column, is_phrase

ASIDE = "something beside the cards"
_WIDEST_GAP = 3
"""In empty columns, within a table."""
_FEWEST_STRAY_RULES = 3
_STAR, _FOOTNOTE = re.compile(r"[^*]+\*[^*]*"), re.compile(r"\*[^*]+")


def is_aside(column: Column, columns: Sequence[Column], deck: Deck) -> bool:
    """Tallies and jottings stand to the right of the cards, past a column that has no heading."""
    if not any(cell.row for cell in deck.headings.cells.values()):
        return False  # the sheet has no headings at all
    if means(column.stem, TEXT) and not _follows_other_table(column, columns):
        return False  # a long text is often given room by empty columns
    if _is_in_glossary(column, columns):
        return True
    hidden = {cell.column for cell in deck.grid.hidden_cells}
    headed = {other.number for other in columns if other.has_heading}
    full = {other.number for other in columns if 2 * len(other.cells) >= len(column.rows)}
    first = min(headed, default=column.number)
    neighbours = pairwise(sorted({*deck.columns, *hidden}))
    gaps = [right - left - 1 for left, right in neighbours if first < right <= column.number]
    if max(gaps, default=0) > _WIDEST_GAP:
        return True
    last = max((other for other in full & headed if other < column.number), default=first)
    is_past_gap = not (headed | hidden).issuperset(range(last, column.number))
    is_sparse = column.number not in full
    if not column.has_heading:
        is_within = not any(gaps) and any(other > column.number for other in full & headed)
        return is_sparse or (is_past_gap and not is_within)
    return is_past_gap and is_sparse and not all(other.has_heading for other in columns if other.number > last)


def _is_in_glossary(column: Column, columns: Sequence[Column]) -> bool:
    """Terms and their meanings: two columns apart from the cards' text, which end together above the last card."""
    first_run, *later_runs = consecutive_runs([other.number for other in columns])
    if not any(other.is_headed(TEXT) for other in columns if other.number in first_run):
        return False
    run = next((run for run in later_runs if column.number in run), ())
    pair = [other for other in columns if other.number in run]
    if len(pair) != 2 or len(pair[0].cells) != len(pair[1].cells) or len(column.cells) == len(column.rows):
        return False
    is_unbroken = all(column.number in row.cells for row in column.rows[: len(column.cells)])
    return is_unbroken and pair[0].has_words() and pair[1].mean_length > 2 * pair[0].mean_length


def _follows_other_table(column: Column, columns: Sequence[Column]) -> bool:
    """Such as the "Effect" of a glossary, right after its terms."""
    before = [other for other in columns if other.number == column.number - 1]
    return any(not means(other.stem, TEXT) for other in before)


def rows_with_stray_rules(column: Column, others: Collection[int], prose: Collection[int]) -> set[int]:
    """Sentences under no heading are rules if, unlike notes, they stand only by cards that have no text.

    `others` are the columns of the text and of the other asides.
    """
    rows = [row for row in column.rows if is_phrase(row.text(column.number))]
    has_prose = any(is_phrase(row.text(other)) for row in rows for other in prose)
    has_more = has_prose or any(row.text(other) for row in rows for other in others)
    are_rules = len(rows) >= _FEWEST_STRAY_RULES and not (has_more or column.has_heading)
    return {row.number for row in rows} if are_rules else set()


def rows_with_footnotes(column: Column, printed: Collection[int]) -> set[int]:
    """Notes for players: those that mostly stand by a stat of "*", and "*Once" on a card that has "Draw*"."""
    noted = [row for row in column.rows if row.text(column.number)]
    by_stars = {row.number for row in noted if "*" in map(row.text, printed)}
    if len(by_stars) >= max(2, len(noted) / 2) and column.is_headed("notes?"):
        return by_stars
    starred = (row for row in noted if any(_STAR.fullmatch(row.text(at)) for at in printed))
    return {row.number for row in starred if _FOOTNOTE.fullmatch(row.text(column.number))}
