"""A new file to start from, and the schema beside it."""

from __future__ import annotations

import os
import re
from pathlib import Path

from aids.diagnostics import Fault, InputError, UsageError
from aids.load.reader import Reader
from aids.pipeline.games import read_game
from aids.pipeline.writing import write_files
from aids.scaffold import starters
from aids.scaffold.schema import SCHEMA_FILE, schema_text


def new_file(
    name: str, *, extends: str | None = None, copy: str | None = None, notes: str | None = None
) -> tuple[Path, list[Fault]]:
    """The file written, and any warnings. Raises InputError if it exists."""
    path = Path(name if name.lower().endswith((".yaml", ".yml")) else f"{name}.yaml")
    if not re.search(r"\w", path.stem) or path.name.startswith(".") or not name.isprintable():
        raise UsageError(f'"{name}" can\'t name a file. Try a name such as my-game.')
    reader = Reader()
    if extends is not None:
        project = read_game(extends)
        text = starters.house_rules(project.game, project.path, path)
    elif copy is not None:
        project = read_game(copy)
        text = starters.copied(project.reader, project.path, path)
    elif notes is not None:
        from aids.scaffold.markdown import from_markdown

        text = from_markdown(reader, Path(notes), path)
    else:
        text = starters.game(path)
    files = {path: f"# yaml-language-server: $schema={SCHEMA_FILE}\n{text}".encode()}
    if not os.path.lexists(schema := path.with_name(SCHEMA_FILE)):
        files[schema] = schema_text().encode()
    try:
        write_files(files, overwrite=False)
    except InputError as error:
        raise InputError(*(fault._replace(hint="Choose another name.") for fault in error.faults)) from None
    return path, reader.faults


def typed(argument: str) -> str:
    """An argument as it must be typed, in double quotes if need be: the one kind that every shell takes."""
    if re.fullmatch(r"[\w./:,+@-]+", argument):
        return argument
    return '"' + (argument if os.name == "nt" else re.sub(r'[\\"$`]', r"\\\g<0>", argument)) + '"'
