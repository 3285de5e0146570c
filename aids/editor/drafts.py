"""The file that the editor works on, as it is at this moment."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from aids.diagnostics import InputError
from aids.edition.selection import GameFiles
from aids.edition.translation import catalogue_languages, catalogue_path
from aids.editor.choices import Choices, is_in_working_folder
from aids.editor.history import Texts, version_of
from aids.files.reader import LARGEST_TEXT, Reader
from aids.format.ids import free_name
from aids.importers.starters import blank_house_rules
from aids.yamltext.nodes import Scalar, Written, written_values
from aids.yamltext.tree import read_tree

_LONGEST_STEM = 50
"""In characters, of up to four bytes each."""


class Draft(NamedTuple):
    files: GameFiles
    """With `file` as the last of them."""
    file: Path
    texts: Texts
    """That of `file` comes first."""
    exists: bool
    """If not, it is house rules with no changes yet, for a game that the editor may not write."""

    @property
    def real_path(self) -> Path:
        return next(iter(self.texts))

    @property
    def data(self) -> bytes:
        return self.texts[self.real_path]

    @property
    def version(self) -> str:
        return version_of(self.texts)


def draft_of(choices: Choices) -> Draft:
    """Raises InputError if the file can't be read."""
    files = choices.files._replace(language=None)
    if choices.edited_file:
        reader = Reader()
        data = reader.read_bytes(choices.edited_file, None, LARGEST_TEXT)
        if data is None:
            raise InputError(*reader.faults)
        texts = {choices.edited_file.resolve(): data, **_spreadsheets(choices.edited_file, data), **_catalogues(files)}
        return Draft(files, choices.edited_file, texts, exists=True)
    file = free_path(f"{files.folder_name}-house-rules", ".yaml")
    with_file = GameFiles(files.path, (*files.house_rules, file)) if files.house_rules else GameFiles(file)
    with_file = with_file._replace(roots=(*files.roots, file.parent))
    return Draft(with_file, file, {file.resolve(): blank_house_rules(files.path, file).encode()}, exists=False)


def _spreadsheets(file: Path, data: bytes) -> Texts:
    """Those that the file names and the editor may write: they are text, and lie in the working folder."""
    reader = Reader({file: data})
    tree = read_tree(reader, file)
    texts = {}
    for name in _spreadsheet_names(tree) if tree else ():
        path = reader.path(name.value, name.place)
        if path and is_in_working_folder(path) and (text := reader.read_bytes(path, None, LARGEST_TEXT)) is not None:
            texts[path.resolve()] = text
    return texts


def _catalogues(files: GameFiles) -> Texts:
    paths = filter(is_in_working_folder, (catalogue_path(files, code) for code in catalogue_languages(files)))
    texts = {path.resolve(): Reader().read_bytes(path, None, LARGEST_TEXT) for path in paths}
    return {path: data for path, data in texts.items() if data is not None}


def _spreadsheet_names(node: Written) -> Iterator[Scalar]:
    if isinstance(node, Scalar) and node.value.lower().endswith((".csv", ".tsv", ".txt")):
        yield node
    for value in written_values(node):
        yield from _spreadsheet_names(value)


def free_path(stem: str, suffix: str) -> Path:
    """In the working folder; numbered, if a file has the name already."""
    return Path(free_name(stem, lambda name: os.path.lexists(name + suffix)) + suffix)


def safe_stem(name: str) -> str:
    """Letters, their accents and figures, in any script, with hyphens between the words."""
    letters = re.sub("['’]", "", unicodedata.normalize("NFC", name))
    spaced = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in letters)
    return "-".join(spaced.split())[:_LONGEST_STEM].rstrip("-")
