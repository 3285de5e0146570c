"""What an operation makes of the file that is being edited, be it a game or house rules."""

from __future__ import annotations

from pathlib import Path

from aids.editing.house_rules import applied as applied_to_house_rules
from aids.editing.operations import Edited, Operation
from aids.editing.own_game.applying import applied as applied_to_own_game
from aids.load.documents import is_house_rules
from aids.load.reader import Reader
from aids.load.tree import read_tree
from aids.pipeline.games import GameFiles


def applied(files: GameFiles, file: Path, data: bytes, original: bytes, operation: Operation) -> Edited:
    """`data` is the text of `file` to start from, and `original` its text when the editor opened it.

    Raises InputError if it can't be done.
    """
    tree = read_tree(Reader({file: data}), file)
    if files.house_rules or (tree and is_house_rules(tree)):
        return applied_to_house_rules(files, file, data, operation)
    return applied_to_own_game(file, data, original, operation)
