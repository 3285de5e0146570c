"""A picture, a font or a spreadsheet that the player hands to the page: it is checked, and copied beside the game."""

from __future__ import annotations

import os
import re
from pathlib import Path

from aids.art.fonts import read_font
from aids.art.formats import PICTURE_SUFFIXES
from aids.art.pictures import read_art
from aids.diagnostics import Fault, InputError, Place, Source, has_errors
from aids.editor.choices import is_in_working_folder
from aids.editor.drafts import free_path, safe_stem
from aids.editor.operations import Upload
from aids.files.reader import MEGABYTE, Reader
from aids.files.writing import create_files
from aids.format.spreadsheet_keys import SPREADSHEET_SUFFIXES
from aids.format.spreadsheets import Request, read_grid

_LARGEST = 10 * MEGABYTE
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".woff", ".woff2")


def copy_beside(game_file: Path, upload: Upload) -> str:
    """Gives the name for the game to use, which may be that of an equal file. Raises InputError."""
    name = re.split(r"[/\\]", upload.name)[-1]
    stem, suffix = safe_stem(Path(name).stem) or "file", Path(name).suffix.lower()
    if suffix not in (*PICTURE_SUFFIXES, *_FONT_SUFFIXES, *SPREADSHEET_SUFFIXES):
        hint = "Choose a file such as a PNG, JPEG, SVG, TTF or CSV."
        raise InputError(Fault(f'"{name}" is not a picture, a font or a spreadsheet that can be read', None, hint))
    if len(upload.data) > _LARGEST:
        raise InputError(Fault(f'"{name}" is too large: the limit is {_LARGEST // MEGABYTE} MB'))
    folder = game_file.parent
    if not is_in_working_folder(folder):
        raise InputError(Fault("the game's folder is outside the one where the editor was started"))
    path = free_path(str(folder / stem), suffix)
    _check(game_file, path, upload.data)
    if equal := next((file for file in sorted(folder.glob(f"[!.]*{suffix}")) if _holds(file, upload.data)), None):
        return equal.name
    create_files({path: upload.data})
    return path.name


def _holds(file: Path, data: bytes) -> bool:
    if file.is_symlink() or not file.is_file() or not os.access(file, os.R_OK):
        return False
    return file.stat().st_size == len(data) and file.read_bytes() == data


def _check(game_file: Path, path: Path, data: bytes) -> None:
    """By reading it as a build would."""
    reader = Reader({path: data})
    place = Place(Source(str(game_file)))
    reader.sources[place.source] = game_file
    if path.suffix in PICTURE_SUFFIXES:
        read_art(reader, path.name, place)
    elif path.suffix in _FONT_SUFFIXES:
        read_font(reader, path.name, place)
    else:
        try:
            read_grid(reader, Request(path, {}))
        except InputError as error:
            reader.faults += error.faults
    if has_errors(reader.faults):
        raise InputError(*reader.faults)
