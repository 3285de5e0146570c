"""The files that make up one game: its own, then those that extend it, in the order they apply."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from aids.diagnostics import Place
from aids.load import keys
from aids.load.fields import fields, has_known_format, key_name, word
from aids.load.locate import find_game
from aids.load.nodes import Node, Scalar
from aids.load.reader import Reader
from aids.load.tree import read_tree

_LONGEST_CHAIN = 50


class Document(NamedTuple):
    real_path: str
    place: Place
    given: dict[str, Node]
    is_game: bool


def read_chain(reader: Reader, path: Path) -> list[Document] | None:
    """The file and all that it extends, the furthest first. None after a fault."""
    chain: list[Document] = []
    named_at = None
    while True:
        real = os.path.realpath(path)
        if any(document.real_path == real for document in chain):
            cycle = " → ".join([*(Path(document.real_path).name for document in chain), path.name])
            reader.error(f"the files extend each other in a cycle: {cycle}", named_at, "One must extend the game.")
            return None
        if len(chain) == _LONGEST_CHAIN:
            reader.error(f"more than {_LONGEST_CHAIN} files extend each other", named_at)
            return None
        tree = read_tree(reader, path, named_at)
        if tree is None or not has_known_format(reader, tree):
            return None
        is_game = not {"extends", "changes"} & {key_name(key.value) for key, _ in tree.pairs}
        given = fields(reader, tree, *((keys.GAME, "a game") if is_game else (keys.HOUSE_RULES, "house rules")))
        chain.append(Document(real, tree.place, given, is_game))
        parent = word(reader, given.get("extends"), "extends")
        if parent is None:
            return chain[::-1]
        named_at = given["extends"].place
        found = find_game(reader, parent, named_at)
        if found is None:
            return None
        path = found


def read_documents(reader: Reader, path: Path, house_rules: Iterable[Path]) -> list[Document] | None:
    """A file that two chains share applies once."""
    documents = read_chain(reader, path)
    chains = [read_chain(reader, file) for file in house_rules]
    if documents is None or None in chains:
        return None
    if not documents[0].is_game:
        hint = 'Add a line such as "extends: my-game.yaml", or build the game with --with and this file.'
        reader.error("these house rules don't say which game they change", documents[0].place, hint)
        return None
    for chain in filter(None, chains):
        if chain[-1].is_game:
            reader.error("this is a game, and --with takes house rules", chain[-1].place)
        elif chain[0].is_game and title(chain[0]) != title(documents[0]):
            message = f"these house rules are for {title(chain[0])}, not {title(documents[0])}"
            reader.error(message, chain[1].given["extends"].place)
        else:
            applied = {document.real_path for document in documents}
            documents += [document for document in chain if not document.is_game and document.real_path not in applied]
    return documents


def title(game: Document) -> str:
    node = game.given.get("game")
    return node.value if isinstance(node, Scalar) else Path(game.real_path).stem
