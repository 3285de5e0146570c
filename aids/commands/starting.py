"""`new`: a file to start from, and the schema beside it."""

from __future__ import annotations

import os
import re
from pathlib import Path

from aids.commands.named_game import read_named_game
from aids.diagnostics import Fault, UsageError
from aids.load import load
from aids.load.reader import Reader
from aids.pipeline.writing import create_files
from aids.scaffold import starters
from aids.scaffold.schema import SCHEMA_FILE, schema_text


def new_file(
    name: str, *, extends: str | None = None, copy: str | None = None, notes: str | None = None
) -> tuple[Path, list[Fault]]:
    """The file written, and any warnings. Raises InputError if it exists."""
    path = _path_for(name)
    warnings: list[Fault] = []
    if extends is not None:
        edition = read_named_game(extends)
        text = starters.house_rules(edition.game, edition.files.path, path)
    elif copy is not None:
        text = _copy_of(read_named_game(copy).files.path, path)
    elif notes is not None:
        text, warnings = _from_notes(Path(notes), path)
    else:
        text = starters.game(path)

    files = {path: f"# yaml-language-server: $schema={SCHEMA_FILE}\n{text}".encode()}
    schema = path.with_name(SCHEMA_FILE)
    if not os.path.lexists(schema):
        files[schema] = schema_text().encode()
    create_files(files)
    return path, warnings


def _path_for(name: str) -> Path:
    path = Path(name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml")
    if not re.search(r"\w", path.stem) or path.name.startswith(".") or not name.isprintable():
        raise UsageError(f'"{name}" can\'t name a file. Try a name such as my-game.')
    return path


def _copy_of(original: Path, path: Path) -> str:
    """Only a reader knows where in its text the original names other files."""
    reader = Reader()
    load(reader, original)
    return starters.copied(reader, original, path)


def _from_notes(notes: Path, path: Path) -> tuple[str, list[Fault]]:
    from aids.scaffold.markdown import from_markdown

    reader = Reader()
    text = from_markdown(reader, notes, path)
    return text, reader.faults
