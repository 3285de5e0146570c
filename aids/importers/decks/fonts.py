"""Find a font on this computer for letters that the bundled ones lack."""

from __future__ import annotations

import os
from collections.abc import Collection
from pathlib import Path

from fontTools.ttLib import TTFont

from aids.art.fonts import read_font
from aids.diagnostics import Place, Source
from aids.files.reader import Reader

FONT_FOLDERS = (
    "~/.local/share/fonts",
    "~/.fonts",
    "/usr/share/fonts",
    "~/Library/Fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
    "$WINDIR/Fonts",
)


def installed_font_with(letters: Collection[str]) -> Path | None:
    """One that has them all, and that may be put in a PDF. Regular faces come before others."""
    folders = (Path(os.path.expanduser(os.path.expandvars(folder))) for folder in FONT_FOLDERS)
    files = [file for folder in folders for file in folder.rglob("*.[ot]t[fc]") if "LastResort" not in file.name]
    files.sort(key=lambda file: ("regular" not in file.name.lower(), len(file.name), file))
    return next((file for file in files if _has_all(file, letters) and _is_usable(file)), None)


def _has_all(file: Path, letters: Collection[str]) -> bool:
    try:
        with TTFont(file, fontNumber=0, lazy=True) as font:
            return set(map(ord, letters)).issubset(font.getBestCmap())
    except Exception:  # font parsers raise all sorts on a damaged file
        return False


def _is_usable(file: Path) -> bool:
    reader, source = Reader(), Source(str(file))
    reader.sources[source] = file
    return read_font(reader, file.name, Place(source)) is not None
