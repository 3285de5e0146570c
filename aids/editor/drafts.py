"""The file that the editor works on, as it is at this moment."""

from __future__ import annotations

import hashlib
import os
from itertools import count
from pathlib import Path
from typing import NamedTuple

from aids.diagnostics import InputError
from aids.edition.selection import GameFiles
from aids.editor.choices import Choices
from aids.files.reader import LARGEST_TEXT, Reader
from aids.importers.starters import blank_house_rules


class Draft(NamedTuple):
    files: GameFiles
    """With `file` as the last of them."""
    file: Path
    data: bytes
    exists: bool
    """If not, it is house rules with no changes yet, for a game that the editor may not write."""

    @property
    def version(self) -> str:
        return version_of(self.data)


def version_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def draft_of(choices: Choices) -> Draft:
    """Raises InputError if the file can't be read."""
    files = choices.files
    if choices.edited_file:
        reader = Reader()
        data = reader.read_bytes(choices.edited_file, None, LARGEST_TEXT)
        if data is None:
            raise InputError(*reader.faults)
        return Draft(files, choices.edited_file, data, exists=True)
    file = free_path(f"{files.folder_name}-house-rules", ".yaml")
    with_file = GameFiles(files.path, (*files.house_rules, file)) if files.house_rules else GameFiles(file)
    with_file = with_file._replace(roots=(*files.roots, file.parent))
    return Draft(with_file, file, blank_house_rules(files.path, file).encode(), exists=False)


def free_path(stem: str, suffix: str) -> Path:
    """In the working folder; numbered, if a file has the name already."""
    paths = (Path(f"{stem}{suffix}" if number == 1 else f"{stem}-{number}{suffix}") for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))
