"""A game file for the deck in a spreadsheet."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from aids.diagnostics import Fault, Spreadsheet
from aids.load.spreadsheets import Grid
from aids.load.spreadsheets.cards import columns_of_keys
from aids.load.spreadsheets.headings import heading_name
from aids.scaffold.emit import scalar
from aids.scaffold.starters import filled, title_of

_LONGEST_STAT = 24
"""In characters. A column with a longer cell is taken for prose."""
_KEYS_WITH_SET_FORMS = ("icon", "color", "image", "count", "id")
_USUAL_HEADINGS = {
    "title": ("card name", "card title", "card"),
    "text": ("card text", "rules text", "effect", "ability", "rules", "description"),
    "count": ("copies",),
    "image": ("picture", "art", "artwork"),
}
"""Other words for a key's column, the likeliest first."""
_PICTURE_FILE = re.compile(r".+\.(svg|png|jpe?g|gif|webp)", re.IGNORECASE)


def deck(path: Path, spreadsheet: str, named: Mapping[str, str], size: str, language: str) -> str:
    """`named` gives the headings that `from` must name, by key."""
    source = {"file": spreadsheet, **named}
    return filled(
        "deck.yaml",
        file=path.name,
        title=scalar(title_of(path)),
        language=language,
        source="\n".join(f"      {key}: {_one_line(value)}" for key, value in source.items()),
        size=size,
    )


def _one_line(words: str) -> str:
    return scalar(" ".join(words.splitlines())) if words else '""'


def headings_to_name(grid: Grid) -> dict[str, str]:
    """Where no heading says so, the title is the first spare column, and the text is the spare one with most prose."""
    known = columns_of_keys(grid, {})
    spare = [column for column in range(len(grid.headings)) if column not in known.values()]
    chosen = {}
    for key, usual in _USUAL_HEADINGS.items():
        by_name = {heading_name(grid.headings[column].value): column for column in spare}
        found = [by_name[name] for name in map(heading_name, usual) if name in by_name]
        if key not in known and found and (key != "image" or _names_pictures(grid, found[0])):
            chosen[key] = found[0]
            spare.remove(found[0])
    if "title" not in known | chosen:
        chosen["title"] = spare.pop(0) if spare else 0
    prose = [column for column in spare if any(len(row[column].value) > _LONGEST_STAT for row in grid.rows)]
    if "text" not in known | chosen and prose:
        chosen["text"] = max(prose, key=lambda column: sum(len(row[column].value) for row in grid.rows))
    return {key: grid.headings[column].value for key, column in chosen.items()}


def _names_pictures(grid: Grid, column: int) -> bool:
    return any(_PICTURE_FILE.fullmatch(row[column].value) for row in grid.rows)


def misleading_headings(grid: Grid, named: Mapping[str, str], faults: Iterable[Fault]) -> dict[str, str]:
    """By key: those such as a "Color" of "Hearts", most of whose cells that key refuses. A few would be slips."""
    places = (fault.place for fault in faults if fault.severity == "error")
    faulty = {(place.line, place.column) for place in places if place and isinstance(place.source, Spreadsheet)}
    misleading = {}
    for key, column in columns_of_keys(grid, named).items():
        if key == "image" and _names_pictures(grid, column):
            continue
        cells = [row[column] for row in grid.rows if row[column].value]
        refused = [cell for cell in cells if (cell.place.line, cell.place.column) in faulty]
        if key in _KEYS_WITH_SET_FORMS and len(refused) > max(1, len(cells) / 2):
            misleading[key] = grid.headings[column].value
    return misleading
