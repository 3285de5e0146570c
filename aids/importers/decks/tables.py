"""The several tables that one sheet may have: below one another, or side by side."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from aids.format.spreadsheets import Area
from aids.format.spreadsheets.cards import Deck
from aids.format.spreadsheets.cells import MOST_COLUMNS, MOST_ROWS
from aids.format.spreadsheets.grid import Row
from aids.format.spreadsheets.headings import HEADINGS, NUMBER, is_like_heading, is_usual_heading, means, names_of_lists


def table_areas(deck: Deck) -> dict[Area, str]:
    """Each starts with its own headings. One of several below one another may have a title."""
    headings, rows = deck.headings, deck.grid.rows
    tops = [headings.number]
    for above, row, below in zip(rows, rows[1:], rows[2:], strict=False):
        if _has_new_headings(row, above, below, headings):
            tops.append(row.number)
    again = [row.number for row in deck.grid.every_row.values() if row.texts == headings.texts]
    if all(_title_row(deck, top) for top in again):  # with no titles, they are repeated for each page
        tops = sorted({*tops, *again})
    titles = [_title_row(deck, top) for top in tops]
    bottoms = [title.number if title else top for top, title in zip(tops, titles, strict=True)][1:]
    lefts = [1, *_lefts_of_later_tables(headings, rows)] if len(tops) == 1 else [1]
    if len(lefts) == len(names := names_of_lists(headings)):
        numbers = range(headings.number, MOST_ROWS + 1)
        spans = pairwise([*lefts, MOST_COLUMNS + 1])
        return {Area(numbers, range(*span)): name for span, name in zip(spans, names, strict=True)}
    return {
        Area(range(top, bottom), range(left, right)): " ".join(title.texts[0].split()) if title and bottoms else ""
        for top, bottom, title in zip(tops, [*bottoms, MOST_ROWS + 1], titles, strict=True)
        for left, right in pairwise([*lefts, MOST_COLUMNS + 1])
    }


def top_of_earlier_table(deck: Deck) -> int | None:
    """Headings are sought among the widest rows, but a narrower table above may start with the same two."""
    above = (row for row in deck.grid.every_row.values() if row.number < deck.headings.number)
    return next((row.number for row in above if row.texts[:2] == deck.headings.texts[:2]), None)


def _title_row(deck: Deck, top: int) -> Row | None:
    """A lone cell above the headings in row `top`. Right below a card it may be one, unless the first table has one."""
    rows = deck.grid.every_row
    above = rows.get(max((number for number in rows if number < top), default=0))
    if above is None or len(above.starts) > 1 or not is_like_heading(above.texts[0]):
        return None
    is_set_apart = above.number - 1 not in rows or top <= deck.headings.number
    return above if is_set_apart or _title_row(deck, deck.headings.number) else None


def _has_new_headings(row: Row, above: Row, below: Row, headings: Row) -> bool:
    """It is set apart, or repeats a heading. A kind of card, such as "Effect", would be in the next rows too."""
    is_after_gap = row.number > above.number + 1
    is_marked = is_after_gap or len(above.starts) == 1 or any(row.text(at) == headings.text(at) for at in row.cells)
    if not (is_marked and all(map(is_like_heading, row.texts))):
        return False
    own = [cell.text for column, cell in row.cells.items() if cell.text not in (above.text(column), below.text(column))]
    known = [text for text in set(own) if is_usual_heading(text) or text in headings.texts]
    return len(known) >= (1 if is_after_gap and len(own) == len(row.cells) > 1 else 2)


def _lefts_of_later_tables(headings: Row, rows: Sequence[Row]) -> list[int]:
    """One starts with the same headings, or has titles again, past a gap.

    With no titles, columns of words are lists if their headings say so, or one runs on below the first.
    """
    titles = [column for column in headings.starts if means(headings.text(column), HEADINGS["title"][0])]
    gaps = [column for column in headings.starts if column - 1 not in headings.cells]
    leads = [(headings.text(gap), headings.text(gap + 1)) for gap in gaps]
    if len(gaps) > 1 and len(set(leads)) == 1 and all(leads[0]):
        return gaps[1:]
    if titles:
        lefts = {max(gap for gap in gaps if gap <= title) for title in titles}
        return sorted(lefts)[1:]
    lengths = []
    for column in headings.starts:
        texts = [row.text(column) for row in rows if column in row.cells]
        is_unbroken = all(column in row.cells for row in rows[: len(texts)])
        if not is_unbroken or any(map(NUMBER.fullmatch, texts)) or 10 * len(set(texts)) <= 9 * len(texts):
            return []
        lengths.append(len(texts))
    return headings.starts[1:] if 1 < lengths[0] < max(lengths) or names_of_lists(headings) else []
