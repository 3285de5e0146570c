"""`new --from` a spreadsheet: the deck is tried before it is written, so that it builds at once."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from aids.diagnostics import Fault, InputError, distinct, has_errors, in_file_order
from aids.geometry import PAPERS
from aids.load.reader import Reader
from aids.load.spreadsheets import read_grid
from aids.load.spreadsheets.cards import KEYS_BY_HEADING, has_sound_headings, sheet_name
from aids.pipeline.compositor import Compositor
from aids.pipeline.games import GameFiles
from aids.pipeline.order import Progress, Sizing, Styling
from aids.pipeline.reading import Edition, Reading, read_edition
from aids.scaffold import decks
from aids.scaffold.emit import path_from

_SIZES = ("poker", "tarot", "jumbo", "a6", "half-sheet")
"""Smallest first."""
_SMALLEST_TYPE_PT = 7
"""For the fullest card. Below it, a larger card is chosen."""


def started_deck(
    spreadsheet: Path, path: Path, language: str, progress: Progress
) -> tuple[str, list[Fault], list[str]]:
    """The file's text, the spreadsheet's warnings, and remarks on what was chosen. Raises InputError."""
    progress(f"Reading {spreadsheet.name}")
    reader = Reader()
    grid = read_grid(reader, spreadsheet, known_headings=KEYS_BY_HEADING)
    if grid is None or not has_sound_headings(reader, grid):
        raise InputError(*reader.faults)

    named = decks.headings_to_name(grid)
    remarks = [f'The column "{heading}" gives each card its {key}.' for key, heading in named.items()]
    if sheet := sheet_name(grid):
        remarks.append(f'The cards come from the sheet "{sheet}". For another, add "sheet: NAME" below "file".')
    reading = _trial_reading(spreadsheet, path, named, language, progress)
    if misleading := decks.misleading_headings(grid, named, reading.faults):
        remarks += [
            f'The column "{heading}" is a stat: its cells name no {key}.' for key, heading in misleading.items()
        ]
        named |= dict.fromkeys(misleading, "")
        reading = _trial_reading(spreadsheet, path, named, language, progress)
    if reading.edition is None or has_errors(reading.faults):
        raise InputError(*in_file_order(reading.faults))

    size, of_setting = _smallest_size(reading.edition, progress)
    faults = in_file_order(distinct((*reading.faults, *of_setting)))
    if has_errors(faults):
        raise InputError(*faults)
    if size != _SIZES[0]:
        remarks.append(f"The cards are of the size {size}, since a smaller one doesn't hold their text.")
    return decks.deck(path, path_from(path.parent, spreadsheet), named, size, language), list(faults), remarks


def _trial_reading(
    spreadsheet: Path, path: Path, named: Mapping[str, str], language: str, progress: Progress
) -> Reading:
    with TemporaryDirectory() as folder:
        trial = Path(folder, path.name)
        trial.write_text(decks.deck(path, os.path.abspath(spreadsheet), named, _SIZES[0], language), encoding="utf-8")
        return read_edition(GameFiles(trial, ()), Styling(), progress=progress)


def _smallest_size(edition: Edition, progress: Progress) -> tuple[str, tuple[Fault, ...]]:
    """With the faults of the deck at that size. If none holds the text, they name the cards that overflow."""
    (aid,) = edition.resolved.aids
    for size in _SIZES:
        compositor = Compositor(edition, Sizing(size, _SMALLEST_TYPE_PT), PAPERS["a4"], progress)
        if not compositor.overflows(aid):
            break
    return size, compositor.set(aid).faults
