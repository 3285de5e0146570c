"""The game-icons.net set. `scripts/pack_icons.py` writes the two files read here."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Mapping
from functools import cache

from aids.files import FONTS
from aids.model.art import Drawing, Icon, Outline

GRID = 2048
"""The edge of an icon, in the units of its path."""
_LICENCE_ADDRESS = "creativecommons.org/licenses/by/3.0"
"""It has to go with every copy."""
_IN_ENGLISH = {"icons": "Icons: {}", "licence": "Licence: {}"}
"""For what is not printed in the game's language, such as a file's metadata."""
_FOLDER = FONTS / "game-icons"
_MOST_LETTERS_COMPARED = 60
"""Of a word for which near ones are sought."""


# The cache saves 13 million instructions, about 1 %, in a cold build of a bundled game.
@cache
def _index() -> str:
    """Each icon's name, offset, length and authors, after a newline and between tabs."""
    return "\n" + (_FOLDER / "index.tsv").read_text(encoding="utf-8")


def icon_names() -> list[str]:
    return [line.partition("\t")[0] for line in _index().split("\n") if line]


def find_icons(words: Iterable[str]) -> tuple[list[str], list[str]]:
    """The names that hold every word, whole words first; and, if there are none, some words to try instead."""
    from difflib import get_close_matches

    wanted = " ".join(words).lower().replace("-", " ").replace("_", " ").split()
    names = icon_names()
    found = [name for name in names if all(word in name for word in wanted)]
    if found:
        as_whole_words = [name for name in found if set(wanted) <= set(name.split("-"))]
        within_words = [name for name in found if not set(wanted) <= set(name.split("-"))]
        return as_whole_words + within_words, []
    known = sorted({word for name in names for word in name.split("-")})
    return [], [near for word in wanted for near in get_close_matches(word[:_MOST_LETTERS_COMPARED], known)]


# Without this cache, a live rebuild of a bundled game takes 1.2 % more instructions.
@cache
def bundled_icon(name: str) -> Icon | None:
    """The icon of that name, unpacked alone so that a build pays only for those it uses."""
    index = _index()
    start = index.find(f"\n{name}\t")
    if start < 0 or not name.isprintable():
        return None
    _, offset, length, authors = index[start + 1 : index.index("\n", start + 1)].split("\t")
    with (_FOLDER / "paths.bin").open("rb") as paths:
        paths.seek(int(offset))
        path = zlib.decompress(paths.read(int(length))).decode("ascii")
    return Icon(name, Drawing(GRID, GRID, (Outline(path),), origin=name), None, tuple(authors.split(",")))


def icon_credit(authors: Iterable[str], words: Mapping[str, str] = _IN_ENGLISH) -> str:
    """For small print, where the licence's address stands for its name too; "" without authors."""
    names = _listed(authors)
    return words["icons"].format(f"{names} (game-icons.net, {_LICENCE_ADDRESS}).") if names else ""


def full_icon_credit(authors: Iterable[str], words: Mapping[str, str] = _IN_ENGLISH) -> str:
    """Where there is room; "" without authors."""
    names = _listed(authors)
    licence = words["licence"].format(f"https://{_LICENCE_ADDRESS}/")
    return words["icons"].format(f"{names} (game-icons.net, CC\xa0BY\xa03.0). {licence}") if names else ""


def _listed(authors: Iterable[str]) -> str:
    return ", ".join(sorted(set(authors), key=str.lower))
