"""The few words that the program itself prints on an aid, in the game's language."""

from __future__ import annotations

from aids.load.fields import pairs, word
from aids.load.reader import Reader
from aids.load.tree import read_tree
from aids.resources import TEMPLATES


def read_own_words(reader: Reader) -> dict[str, str]:
    """English stands in for a language that `templates/words.yaml` lacks."""
    languages = {key.value: node for key, node in pairs(reader, read_tree(reader, TEMPLATES / "words.yaml"), "words")}
    return {
        key.value: word(reader, value, "a word") or ""
        for language in ("en", reader.language.partition("-")[0])
        for key, value in pairs(reader, languages.get(language), "words")
    }
