"""`new`: a file to start from, and the schema beside it."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import NamedTuple

from aids.blocks import KINDS
from aids.diagnostics import Fault, Progress, UsageError, distinct, in_file_order, no_progress
from aids.edition import Styling, read_edition, read_named_game
from aids.edition.selection import GameFiles
from aids.files.reader import Reader
from aids.files.writing import create_files
from aids.format.game import language_code, load, own_words
from aids.format.schema import SCHEMA_FILE, schema_text
from aids.format.spreadsheet_keys import SPREADSHEET_SUFFIXES
from aids.importers import starters
from aids.yamltext.text import YamlText

DOCUMENT_SUFFIXES = (".docx", ".pdf", ".html", ".htm", ".md", ".markdown", ".txt")
_UNREAD_SPREADSHEETS = (".xls", ".xlsm", ".xlsb", ".numbers")
"""They get the message that names the formats to save in, rather than being read as notes."""


class Started(NamedTuple):
    path: Path
    warnings: list[Fault]
    remarks: list[str]
    """Lines for the user: what was left out of their notes, and what they may need to set."""
    root_needed: Path | None
    """If it reads files outside its own folder."""


class _Text(NamedTuple):
    text: str
    warnings: list[Fault]
    remarks: list[str]
    files: dict[Path, bytes]


def new_file(
    name: str,
    *,
    extends: str | None = None,
    copy: str | None = None,
    notes: str | None = None,
    starter: str | None = None,
    language: str | None = None,
    title: str | None = None,
    has_examples: bool = True,
    root: Path | None = None,
    progress: Progress = no_progress,
) -> Started:
    """Raises InputError if the file exists. `notes` may be a spreadsheet, of which a deck is made.

    `title` is for a new game, and `has_examples` for house rules.
    """
    path = _path_for(name)
    code = None if language is None else _checked_language(language)
    warnings: list[Fault] = []
    remarks: list[str] = []
    files: dict[Path, bytes] = {}
    if extends is not None:
        edition = read_named_game(extends, root=root, progress=progress)
        if has_examples:
            text = starters.house_rules(edition.game, edition.files.path, path)
        else:
            text = starters.blank_house_rules(edition.files.path, path)
    elif copy is not None:
        text = _copy_of(read_named_game(copy, root=root, progress=progress).files.path, path)
    elif notes is not None and is_spreadsheet(Path(notes)):
        from aids.importers.decks import started_deck

        text, warnings, remarks, files = started_deck(Path(notes), path, code, progress)
    elif notes is not None:
        progress(f"Reading {Path(notes).name}")
        text, warnings, remarks, files = _from_notes(Path(notes), path, code, title, progress)
    else:
        text = starters.game(path) if starter is None else starters.STARTERS[starter].read_text(encoding="utf-8")
        if code:
            text = YamlText.of(text.encode(), path).with_value(("language",), code).text
    if title:
        text = starters.with_title(text, path, title)

    files = {path: f"# yaml-language-server: $schema={SCHEMA_FILE}\n{text}".encode(), **files}
    schema = path.with_name(SCHEMA_FILE)
    if not os.path.lexists(schema):
        files[schema] = schema_text(KINDS).encode()
    create_files(files)
    reading = read_edition(GameFiles(path, roots=(path.parent,)), Styling(), progress=progress)
    return Started(path, warnings, remarks, reading.inputs.root_needed)


def _path_for(name: str) -> Path:
    path = Path(name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml")
    if not re.search(r"\w", path.stem) or path.name.startswith(".") or not name.isprintable():
        raise UsageError(f'"{name}" can\'t name a file. Try a name such as my-game.')
    return path


def is_spreadsheet(path: Path) -> bool:
    """Excel's "Unicode Text" has the same ending as notes may have."""
    if path.suffix.lower() != ".txt":
        return path.suffix.lower() in (*SPREADSHEET_SUFFIXES, *_UNREAD_SPREADSHEETS)
    from aids.format.spreadsheets.delimited import is_tabbed

    source = Reader().read_source(path)
    if source is None or not is_tabbed(source):
        return False
    first_row = next(line for line in source.lines if line.strip())
    return "\t" in first_row and ":\t" not in first_row  # and so neither a title nor "Net:  2"


def _copy_of(original: Path, path: Path) -> str:
    """Only a reader knows where in its text the original names other files."""
    reader = Reader()
    load(reader, original, kinds=KINDS)
    return starters.copy_of_game(reader, original, path)


def _checked_language(typed: str) -> str:
    code = language_code(typed)
    if code is None:
        raise UsageError(f'"{typed}" is not a language code. Give one such as en, de, pl or pt-BR.')
    return code


def _from_notes(notes: Path, path: Path, language: str | None, title: str | None, progress: Progress) -> _Text:
    from aids.importers.documents import from_document

    reader = Reader()
    converted = from_document(reader, notes, path, language, title, progress)
    remarks = []
    if converted.left_out:
        remarks += [f"Left out of {notes}:", *(f"    {line}" for line in converted.left_out)]
    if converted.unsure:
        remarks += ["To check:", *(f"    {line}" for line in converted.unsure)]
    if converted.language is None:
        remarks.append(
            f'The notes name no language, so English is assumed. For another, change "language: en" in {path},'
            " or give a code such as --language de."
        )
    elif converted.is_language_guessed and converted.language != "en":
        remarks.append(f'By its words, the language is "{converted.language}". If not, change "language" in {path}.')
    elif not own_words(converted.language):
        remarks.append(f'There are no labels in "{converted.language}", so any "continued" is printed in English.')
    return _Text(converted.text, list(in_file_order(distinct(reader.faults))), remarks, converted.files)
