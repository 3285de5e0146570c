"""What an operation makes of the file that is being edited, be it a game or house rules."""

from __future__ import annotations

from pathlib import Path

from aids.editing.operations import Edited, Operation
from aids.editing.own_game import applying as own_game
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
        from aids.editing import house_rules

        return house_rules.applied(files, file, data, operation)
    return own_game.applied(file, data, original, operation)
