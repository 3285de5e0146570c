"""Files to start from. Their comments are in `templates/new/`."""

from __future__ import annotations

import os
from pathlib import Path
from string import Template

from aids.load.ids import Index
from aids.load.locate import find_file
from aids.load.mend import quoted
from aids.load.reader import Reader
from aids.model.blocks.text import running_text
from aids.model.game import Game, Rule, walk
from aids.model.text import Span
from aids.resources import CONTENT, TEMPLATES
from aids.scaffold.emit import item, markup, path_from, scalar, text_lines


def _filled(name: str, **values: str) -> str:
    return Template((TEMPLATES / "new" / name).read_text(encoding="utf-8")).substitute(values)


def title_of(path: Path) -> str:
    words = path.stem.replace("-", " ").replace("_", " ")
    return markup([Span(" ".join(word.capitalize() for word in words.split()) if words.islower() else words)])


def game(path: Path) -> str:
    return _filled("game.yaml", title=scalar(title_of(path)), file=path.name)


def house_rules(base: Game, base_path: Path, path: Path) -> str:
    """Its examples name rules that the game really has."""
    index = Index(base.rules)
    rules = [rule for rule in walk(base.rules) if running_text(rule.body) and not rule.rules] or list(base.rules)
    rules = [rule for rule in rules if rule.brief] or rules
    parent = next((one for one in walk(base.rules) if rules[0] in one.rules), None)
    first, second, third = (scalar(index.name(rules[at % len(rules)])) for at in range(3))
    # By name a bundled game is found on any computer, and after any update.
    is_bundled = base_path.resolve().parent == CONTENT
    return _filled(
        "house-rules.yaml",
        extends=scalar(base_path.stem if is_bundled else path_from(path.parent, base_path)),
        first=first,
        second=second,
        third=third,
        parent=scalar(index.name(parent)) if parent else "top",
        file=path.name,
    )


def copied(reader: Reader, original: Path, path: Path) -> str:
    """The original's text, with each path in it made to count from the copy."""
    source = next(source for source, file in reader.sources.items() if file == original)
    lines = list(source.lines)
    named = {place: target for place, target in reader.named.items() if place.source is source}
    is_moved = original.resolve().parent != path.resolve().parent
    for place in sorted(named, key=lambda place: place[1:], reverse=True) if is_moved else ():
        name, target = named[place]
        line = lines[place.line - 1]
        start = line.find(name, place.column - 1)
        if start >= 0 and (os.path.exists(target) or find_file(target)):
            quotes = line[start - 1] in "\"'"
            moved = quoted(path_from(path.parent, target))
            lines[place.line - 1] = line[: start - quotes] + moved + line[start + len(name) + quotes :]
    return "\n".join(line for line in lines if not line.startswith("# yaml-language-server:"))


def snippet(rule: Rule, name: str) -> str:
    """A change that replaces the rule with itself, to paste under `changes:` and edit."""
    text = text_lines("text", (running_text(rule.body) or running_text(rule.brief)).paragraphs) or [
        "text: Write your rule here."
    ]
    return "\n".join(item([f"replace: {scalar(name)}", *text])) + "\n"
