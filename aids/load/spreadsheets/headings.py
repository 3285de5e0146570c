"""Find the row of headings, which may have a title above it."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from aids.load.fields import key_name

_ROWS_SEARCHED = 20
_SURE_NUMBER_KNOWN = 2
"""One known word may be a card's name, such as "Back". So many in a row are headings."""


def heading_name(heading: str) -> str:
    """The same whatever its case and spaces."""
    return key_name(" ".join(heading.casefold().split()))


def number_known(row: Iterable[str], known_headings: Collection[str]) -> int:
    return len({heading_name(text) for text in row}.intersection(known_headings))


def heading_position(rows: Sequence[Sequence[str]], known_headings: Collection[str]) -> int:
    """Each of `rows` is the texts of its filled cells, of which it has one at least."""
    rows = rows[:_ROWS_SEARCHED]
    known = [number_known(row, known_headings) for row in rows]
    widest = max(map(len, rows))
    if max(known) >= _SURE_NUMBER_KNOWN or widest == 1:
        return known.index(max(known))
    # A title fills half of the columns at most.
    first_wide = next(position for position, row in enumerate(rows) if 2 * len(row) > widest)
    return next((position for position in reversed(range(first_wide + 1)) if known[position]), first_wide)
