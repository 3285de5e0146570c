"""Tell a game or house rules from a theme, or from any other YAML that lies in the same folder."""

from __future__ import annotations

import re
from pathlib import Path

from aids.load.documents import read_chain
from aids.load.fields import key_name
from aids.load.nodes import Scalar
from aids.load.reader import Reader
from aids.load.tree import read_tree
from aids.records import NamedTuple


class Heading(NamedTuple):
    is_house_rules: bool
    title: str
    """Of a game, as typed; else the file's name."""


def read_heading(path: Path) -> Heading | None:
    """None for a file of any other kind. Its faults are reported when it is loaded."""
    reader = Reader()
    tree = read_tree(reader, path)
    given = {key_name(key.value): value for key, value in tree.pairs} if tree else {}
    names = set(given) if tree else _keys_at_the_margin(reader)
    if "game" in names:
        title = given.get("game")
        return Heading(is_house_rules=False, title=title.value if isinstance(title, Scalar) else path.name)
    if "extends" in names and ("changes" in names or _extends_a_game(path)):
        return Heading(is_house_rules=True, title=path.name)
    return None


def _keys_at_the_margin(reader: Reader) -> set[str]:
    """Of a file that is too faulty to parse."""
    lines = (line for source in reader.sources for line in source.lines)
    return {found["key"] for line in lines if (found := re.match(r"(?P<key>\w+):", line))}


def _extends_a_game(path: Path) -> bool:
    """Themes, and the settings of other programs, have an `extends` too."""
    chain = read_chain(Reader(), path)
    return chain is not None and "game" in chain[0].given
