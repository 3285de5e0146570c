"""YAML to a game, and to the house rules that will change it."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from aids.files import TEMPLATES
from aids.files.reader import Reader
from aids.format.aids import AidKeys, WrittenAid, linked_aid, linked_references, read_aids, with_own_themes
from aids.format.documents import Document, GameKeys, read_documents
from aids.format.fields import Kinds
from aids.format.icons import read_icons
from aids.format.ids import Index, with_paths
from aids.format.reading import pairs, word
from aids.format.rules import read_rules
from aids.format.themes import named_theme, plain_theme, read_theme
from aids.format.values import value_scopes
from aids.geometry import SIZES
from aids.model.blocks import running_text
from aids.model.game import Aid, Change, Game, Rule, walk
from aids.model.text import Text
from aids.model.theme import Theme
from aids.yamltext.nodes import Node
from aids.yamltext.tree import read_tree

if TYPE_CHECKING:
    from aids.format.changes import HouseRules


def load(
    reader: Reader,
    path: Path,
    house_rules: Iterable[Path] = (),
    theme: str | None = None,
    *,
    kinds: Kinds,
    translation: str | None = None,
) -> tuple[Game, list[HouseRules]] | None:
    """Faults go to `reader`. None if they leave nothing to check further. `theme` overrules all others."""
    documents = read_documents(reader, path, house_rules)
    if documents is None:
        return None
    languages = _languages(reader, documents)
    reader.language = languages[-1]
    words = _program_words(reader)
    reader.language = translation or reader.language  # fonts have forms of their own for some languages
    # All icons first: house rules may redefine one that the game's own text uses.
    icons = [read_icons(reader, document.given.get("icons")) for document in documents]
    chosen = named_theme(reader, theme, None) if theme else None
    themes = [plain_theme(reader)]
    for document in documents:
        themes.append(chosen or read_theme(reader, document.given.get("theme"), themes[-1]))
    scopes = value_scopes(reader, (document.given for document in documents))
    reader.language, reader.value_names = languages[0], scopes[0]
    game = _game(reader, documents[0], themes[1], words, kinds, reads_aid_themes=not chosen)
    game = game._replace(language=languages[-1])
    layers = []
    for position, document in enumerate(documents[1:], 1):
        from aids.format.changes import read_house_rules

        reader.language, reader.value_names = languages[position], scopes[position]
        layer = read_house_rules(reader, document, themes[position + 1], kinds, scopes[-1])
        if not chosen:
            layer = layer._replace(aids=with_own_themes(reader, layer.aids, document.given.get("aids"), layer.theme))
        layers.append(layer)
    if sum(layer.is_expansion for layer in layers) > 1:
        from aids.format.expansions import clashes

        reader.faults += clashes(layers, icons[1:])
    return game, layers


def _languages(reader: Reader, documents: list[Document]) -> list[str]:
    """Each file's own, or that of the file before. It decides that file's quotes; the last one decides the rest."""
    languages = ["en"]
    for document in documents:
        languages.append(_language(reader, document.given.get("language"), languages[-1]))
    return languages[1:]


def _language(reader: Reader, node: Node | None, inherited: str) -> str:
    typed = GameKeys.language.read(reader, node) or inherited
    code = language_code(typed)
    if node and not code:
        hint = "Write a code such as en, de, pl or pt-BR."
        reader.error(f'"{typed}" is not a language code', node.place, hint)
    return code or inherited


def _game(
    reader: Reader, document: Document, theme: Theme, words: dict[str, str], kinds: Kinds, reads_aid_themes: bool
) -> Game:
    given, place = GameKeys(reader, document.given), document.place
    if not given.game:
        reader.error('the game has no title: the key "game" is missing or empty', place, 'Add "game: My Game".')
    with reader.watch() as reading:
        rules = with_paths(read_rules(reader, given.rules, kinds), "")
    if not rules and reading.was_clean:
        hint = "Add them like this:\nrules:\n  - title: Setup\n    text: Shuffle the cards."
        reader.error('the game has no rules: the key "rules" is missing or empty', place, hint)
    written_aids = read_aids(reader, given.aids, AidKeys)
    if reads_aid_themes:
        written_aids = with_own_themes(reader, written_aids, given.aids, theme)
    game = Game(
        title=given.game,
        place=place,
        theme=theme,
        rules=rules,
        aids=(Aid("summary", Text.of(words["summary"]), place, SIZES["sheet"]),),
        words=words,
        publisher=given.publisher,
        notice=given.notice,
        version=given.version,
        url=given.url or "",
        changes=tuple(_marked_in_place(rule) for rule in walk(rules) if rule.labels),
        logo=given.logo,
        players=given.players,
        values={value.name: value for value in given.values},
        icons=reader.icons,
    )
    return _linked(reader, game, written_aids)


def _marked_in_place(rule: Rule) -> Change:
    return Change("changed", rule.path, rule.name, rule.labels[0], rule.place, now=running_text(rule.body))


def _linked(reader: Reader, game: Game, written_aids: tuple[WrittenAid, ...]) -> Game:
    index = Index(game.rules)
    aids: dict[str, Aid] = {}
    for written in written_aids:
        aid, faults = linked_aid(written, index)
        reader.faults += faults
        aids.setdefault(aid.id, aid)
    targets, faults = linked_references(reader.references, index)
    reader.faults += faults
    return game._replace(aids=tuple(aids.values()) or game.aids, targets=targets)


# Languages, and the few words that the program itself prints on an aid.


def _program_words(reader: Reader) -> dict[str, str]:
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


def language_code(typed: str) -> str | None:
    """As a game file has it, or None if it is no code."""
    parts = re.fullmatch(r"([A-Za-z]{2,3})((?:-[A-Za-z0-9]{2,8}){0,3})", typed.strip().replace("_", "-"))
    return parts[1].lower() + parts[2] if parts else None


def languages() -> list[str]:
    """The codes of those in which the program has its own words."""
    reader = Reader()
    return [code.value for code, _ in pairs(reader, read_tree(reader, TEMPLATES / "words.yaml"), "words")]


def own_words(code: str, file: str = "words.yaml") -> dict[str, str]:
    """The labels that the program has in this very language, with no English standing in."""
    reader = Reader()
    tree = read_tree(reader, TEMPLATES / file, only=(code.partition("-")[0],))
    return {
        key.value: word(reader, value, "a word") or ""
        for _, words in pairs(reader, tree, "words")
        for key, value in pairs(reader, words, "words")
    }
