"""Files to start from. Their comments are in `templates/new/`."""

from __future__ import annotations

import os
import re
from functools import cache
from pathlib import Path
from string import Template

from aids.diagnostics import Place
from aids.files import TEMPLATES
from aids.files.games import find_file, shipped_name
from aids.files.reader import Reader, path_from
from aids.format.ids import slug
from aids.format.markup_writer import markup
from aids.importers.example_changes import example_changes
from aids.model.game import Game
from aids.model.text import Span
from aids.yamltext.scalars import quoted, scalar
from aids.yamltext.text import YamlText

STARTERS = {file.stem: file for file in (TEMPLATES / "new" / "starters").glob("*.yaml")}
"""The start screen's games. They have no comments and nothing else that a player can't see, and so overwrite."""


@cache
def starter_ids() -> set[str]:
    """Of the rules in those games."""
    texts = (file.read_text(encoding="utf-8") for file in STARTERS.values())
    return {slug(title) for text in texts for title in re.findall(r"- title: (.+)", text)}


def filled_template(name: str, **values: str) -> str:
    return Template((TEMPLATES / "new" / name).read_text(encoding="utf-8")).substitute(values)


def title_of(path: Path) -> str:
    words = path.stem.replace("-", " ").replace("_", " ")
    if words.islower():
        words = " ".join(word.capitalize() for word in words.split())
    return markup([Span(words)])


def game(path: Path) -> str:
    return filled_template("game.yaml", title=scalar(title_of(path)), file=path.name)


def with_title(text: str, path: Path, title: str) -> str:
    """It prints as it was typed, whatever signs it has."""
    return YamlText.of(text.encode(), path).with_value(("game",), markup([Span(" ".join(title.split()))])).text


def house_rules(base: Game, base_path: Path, path: Path) -> str:
    """Its examples name rules that the game really has."""
    return filled_template(
        "house-rules.yaml",
        extends=_extends(base_path, path),
        aid=scalar(base.aids[-1].id),
        changes=example_changes(base),
        file=path.name,
    )


def blank_house_rules(base_path: Path, path: Path) -> str:
    """They change nothing yet."""
    return filled_template("blank-house-rules.yaml", extends=_extends(base_path, path))


def _extends(base_path: Path, path: Path) -> str:
    """By name a shipped game is found on any computer, and after any update."""
    return scalar(shipped_name(base_path, path.parent) or path_from(path.parent, base_path))


def copy_of_game(reader: Reader, original: Path, path: Path) -> str:
    """The original's text, with each path in it made to count from the copy."""
    source = next(source for source, file in reader.sources.items() if file == original)
    lines = list(source.lines)
    if original.resolve().parent != path.resolve().parent:
        places = [place for place in reader.named if place.source is source]
        # The last first, so that a change moves no column that is still needed.
        for place in sorted(places, key=lambda place: (place.line, place.column), reverse=True):
            typed, target = reader.named[place]
            if os.path.exists(target) or find_file(target):
                lines[place.line - 1] = _with_path(lines[place.line - 1], place, typed, path_from(path.parent, target))
    return "\n".join(line for line in lines if not line.startswith("# yaml-language-server:"))


def _with_path(line: str, place: Place, old_path: str, new_path: str) -> str:
    """The line with `new_path`, in quotes, for the `old_path` at `place` and any quotes round it."""
    start = line.find(old_path, place.column - 1)
    if start < 0:
        return line
    end = start + len(old_path)
    if line[start - 1] in "\"'":
        start, end = start - 1, end + 1
    return line[:start] + quoted(new_path) + line[end:]
