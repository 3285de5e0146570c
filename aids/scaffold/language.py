"""The language of a new game."""

from __future__ import annotations

import re

from aids.load.fields import pairs, word
from aids.load.reader import Reader
from aids.load.tree import read_tree
from aids.resources import TEMPLATES


def language_code(typed: str) -> str | None:
    """As a game file has it, or None if it is no code."""
    parts = re.fullmatch(r"([A-Za-z]{2,3})((?:-[A-Za-z0-9]{2,8}){0,3})", typed.strip().replace("_", "-"))
    return parts[1].lower() + parts[2] if parts else None


def own_words(code: str) -> dict[str, str]:
    """The labels that the program has in this very language, with no English standing in."""
    reader = Reader()
    tree = read_tree(reader, TEMPLATES / "words.yaml", only=(code.partition("-")[0],))
    return {
        key.value: word(reader, value, "a word") or ""
        for _, words in pairs(reader, tree, "words")
        for key, value in pairs(reader, words, "words")
    }
