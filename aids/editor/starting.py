"""The start screen: what it offers, and the first file that it makes in the working folder, never over another."""

from __future__ import annotations

import os
import re
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from aids.diagnostics import Fault, InputError
from aids.edition import Styling, read_edition
from aids.edition.selection import GameFiles
from aids.editor.choices import Shelf, heading_of
from aids.editor.drafts import free_path, safe_stem
from aids.editor.operations import Start, Upload
from aids.editor.views import in_words
from aids.files.writing import create_files, remove_files
from aids.fitting.compositor import Compositor, Sizing
from aids.format.spreadsheet_keys import SPREADSHEET_SUFFIXES
from aids.geometry import PAPERS
from aids.importers import Started, is_spreadsheet, new_file
from aids.importers.starters import STARTERS
from aids.outputs.pages import about_aid
from aids.pdf import write_pdf
from aids.pdf.pixels import as_png, face_page, render

_PICTURE_DPI = 80


def games_to_extend(games: dict[str, GameFiles]) -> list[dict[str, str]]:
    headings = {name: heading_of(files.path) for name, files in games.items()}
    return [
        {"id": name, "title": heading.title}
        for name, heading in headings.items()
        if heading and not heading.is_house_rules
    ]


@cache
def starter_pictures(name: str) -> list[bytes]:
    """The front of each of its pieces, as a PNG. Raises LookupError if there is no such starter."""
    file = STARTERS[name]
    edition = read_edition(GameFiles(file, roots=(file.parent,)), Styling()).edition
    assert edition is not None
    set_aid = Compositor(edition, Sizing(), PAPERS["a4"]).set(edition.resolved.aids[0]).set_aid
    assert set_aid is not None
    pages = [face_page(set_aid.faces[piece.front], _PICTURE_DPI) for piece in set_aid.pieces]
    pictures = render(write_pdf(pages, about_aid(edition.game, set_aid)), _PICTURE_DPI)
    return [as_png(picture, _PICTURE_DPI) for picture in pictures]


def start(shelf: Shelf, wish: Start) -> dict[str, Any]:
    """Raises InputError, having left no file behind."""
    games = shelf.games()
    if wish.upload:
        started = _start_from(wish.name, wish.upload)
    elif wish.extends in games:
        extends = str(games[wish.extends].path)
        started = new_file(_file_name(wish.name), extends=extends, has_examples=False, root=shelf.root)
    elif wish.extends is None and wish.starter in STARTERS:
        started = new_file(_file_name(wish.name), starter=wish.starter, title=wish.name)
    else:
        raise InputError(Fault(f'there is no game called "{wish.extends or wish.starter}"'))
    remarks = [*started.remarks, *(in_words(warning) for warning in started.warnings)]
    return {"game": shelf.add(GameFiles(started.path)), "remarks": remarks}


def _start_from(name: str, upload: Upload) -> Started:
    """A deck goes on reading its spreadsheet, which is therefore kept beside it. Notes are read only once."""
    file_name = _file_name(name)
    stem, _, ending = re.split(r"[/\\]", upload.name)[-1].rpartition(".")
    stem, suffix = _safe_stem(stem) or Path(file_name).stem, f".{_safe_stem(ending) or 'md'}"
    is_named_after_notes = _safe_stem(name) == stem
    title_of_notes = None if is_named_after_notes else name
    if suffix not in SPREADSHEET_SUFFIXES:
        return _from_notes(file_name, title_of_notes, stem + suffix, upload.data)
    spreadsheet = free_path(stem, suffix)
    create_files({spreadsheet: upload.data})
    try:
        if is_spreadsheet(spreadsheet):
            return new_file(file_name, notes=str(spreadsheet), title=name)
    except BaseException:
        remove_files([spreadsheet])
        raise
    remove_files([spreadsheet])
    return _from_notes(file_name, title_of_notes, stem + suffix, upload.data)


def _from_notes(file_name: str, title: str | None, notes_name: str, data: bytes) -> Started:
    """Without a `title`, the game has that of the notes."""
    with TemporaryDirectory() as folder:

        def without_folder(words: str) -> str:
            return words.replace(folder + os.sep, "")

        notes = Path(folder, notes_name)
        notes.write_bytes(data)
        try:
            started = new_file(file_name, notes=str(notes), title=title)
        except InputError as error:
            faults = (fault._replace(message=without_folder(fault.message)) for fault in error.faults)
            raise InputError(*faults) from None
        return started._replace(remarks=[without_folder(remark) for remark in started.remarks])


def _file_name(name: str) -> str:
    """The name "Our rules!" gives our-rules.yaml. Raises InputError if that is taken."""
    stem = _safe_stem(re.sub(r"(?i)\.ya?ml\s*$", "", name))
    if not re.search(r"\w", stem):
        raise InputError(Fault("the name needs a letter or a figure"))
    file_name = f"{stem}.yaml"
    if os.path.lexists(file_name):
        raise InputError(Fault(f'this folder already has a file called "{file_name}"', None, "Choose another name."))
    return file_name


def _safe_stem(name: str) -> str:
    return safe_stem(name.lower())
