"""The instructions for printing, in a game's language: the reader of `templates/instructions.yaml`."""

from __future__ import annotations

from functools import cache
from typing import Literal

from aids.files import TEMPLATES
from aids.files.reader import Reader
from aids.format.reading import pairs
from aids.yamltext.nodes import Scalar
from aids.yamltext.tree import read_tree

Section = Literal["margin", "cover"]


class Phrasebook:
    """The program has each phrase in English, which stands in for a language that the file lacks."""

    def __init__(self, section: Section, language: str) -> None:
        code = language.partition("-")[0]
        self._translations = {} if code == "en" else _translations(section, code)

    def translate(self, english: str) -> str:
        """With its places still to be filled."""
        return self._translations.get(english, english)

    def say(self, english: str, **places: object) -> str:
        return self.translate(english).format(**places)


@cache
def _translations(section: Section, code: str) -> dict[str, str]:
    reader = Reader()
    tree = read_tree(reader, TEMPLATES / "instructions.yaml", only=(section,))
    return {
        english.value: translation.value
        for _, phrases in pairs(reader, tree, "instructions")
        for english, by_language in pairs(reader, phrases, "phrases")
        for language, translation in pairs(reader, by_language, "translations")
        if language.value == code and isinstance(translation, Scalar)
    }
