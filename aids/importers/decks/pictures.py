"""The pictures that lie with a spreadsheet, which its cells may name without their folder or ending."""

from __future__ import annotations

import os
import re
from functools import cached_property
from pathlib import Path, PurePosixPath

from aids.art.bitmaps import opened
from aids.art.formats import PICTURE_SUFFIXES
from aids.format.ids import slug
from aids.model.art import UnusablePictureError

_MOST_FOLDERS = 200
"""The nearest are searched: a spreadsheet may lie in a home folder."""
_LARGEST_EMBLEM = 256
"""In pixels."""
_WRAPPED = re.compile(r"""(?:\{\{ *|<img[^<>]*?src=["']?|!\[[^\[\]]*\]\()([^"'<>{}()]+\.\w+)[^<>{}()]*(?:\}\}|>|\))""")
"""A file's name in another tool's markup."""


class PictureFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def is_exact(self, typed: str) -> bool:
        """Whether a build finds the picture by this name."""
        return is_picture_name(typed) and os.path.isfile(self.folder / typed.replace("\\", "/"))

    def find(self, typed: str) -> Path | None:
        """Capitals, and the signs between words, make no difference."""
        typed = typed.replace("\\", "/")
        if wrapped := _WRAPPED.fullmatch(typed):
            typed = wrapped[1]
        if self.is_exact(typed):
            return self.folder / typed
        from_project = Path(os.path.abspath(self.folder)).parent / typed  # of which the spreadsheets have a folder
        if "/" in typed and is_picture_name(typed) and os.path.isfile(from_project):
            return from_project
        name = PurePosixPath(typed)
        namesakes = self._by_stem.get(slug(name.stem if is_picture_name(typed) else name.name), [])
        same = [path for path in namesakes if path.as_posix().lower().endswith(f"/{typed.lower()}")]
        return next(iter(same or namesakes), None)

    def is_finished_card(self, file: Path) -> bool:
        """Those that another tool made have their text on them, and a card's shape or a folder of their own."""
        folder = Path(os.path.relpath(file, self.folder)).parts[0]
        if slug(folder) in ("cards", "out", "output", "export", "exports", "build", "renders", "generated"):
            return True
        try:
            with opened(file) as picture:
                return 0.7 < picture.width / picture.height < 0.74  # a poker card, with or without bleed
        except UnusablePictureError:  # a drawing, or a damaged file, which the build names
            return False

    @cached_property
    def _by_stem(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        folders = [self.folder]
        for folder in folders:
            _, inner, files = next(os.walk(folder), ("", [], []))
            folders += [folder / name for name in sorted(inner) if not name.startswith(".")]
            del folders[_MOST_FOLDERS:]
            for path in (folder / name for name in sorted(files) if is_picture_name(name)):
                if stem := slug(path.stem):
                    found.setdefault(stem, []).append(path)
        return found


def is_small(file: Path) -> bool:
    """Too small to fill a card."""
    try:
        with opened(file) as picture:
            return max(picture.size) <= _LARGEST_EMBLEM
    except UnusablePictureError:  # a drawing, or a damaged file, which the build names
        return False


def is_transparent(file: Path) -> bool:
    """Such a picture stands for none, in a tool whose template needs one on every card."""
    try:
        with opened(file) as picture:
            return picture.has_transparency_data and not picture.convert("RGBA").getchannel("A").getbbox()
    except UnusablePictureError:  # a drawing, or a damaged file, which the build names
        return False


def is_picture_name(typed: str) -> bool:
    return typed.lower().endswith(PICTURE_SUFFIXES) and "://" not in typed and "\n" not in typed
