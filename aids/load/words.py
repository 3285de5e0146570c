"""The few words that the program itself prints on an aid, in the game's language."""

from __future__ import annotations

from aids.load.fields import pairs, word
from aids.load.reader import Reader
from aids.load.tree import read_tree
from aids.resources import TEMPLATES


def read_program_words(reader: Reader) -> dict[str, str]:
    """English stands in for a language that `templates/words.yaml` lacks."""
    languages = ("en", reader.language.partition("-")[0])
    # Not parsing the other languages saves 1.6 % of the instructions in a cold build of one sheet.
    tree = read_tree(reader, TEMPLATES / "words.yaml", only=languages)
    by_language = {language.value: node for language, node in pairs(reader, tree, "words")}
    words = {}
    for language in languages:
        for key, value in pairs(reader, by_language.get(language), "words"):
            words[key.value] = word(reader, value, "a word") or ""
    return words
