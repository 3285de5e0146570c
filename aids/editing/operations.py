"""What a player can do to a game in the editor. A rule is named by its path, as the page's regions name it."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

from aids.records import NamedTuple

FieldName = Literal["title", "text", "brief", "tags", "color", "icon"]
Position = Literal["before", "after", "inside"]


class SetField(NamedTuple):
    rule: str
    field: FieldName
    value: str | tuple[str, ...]
    """As typed, with its markup; a tuple for tags. An empty one clears the field."""


class SetCell(NamedTuple):
    rule: str
    table: int
    """From 0, among the rule's own tables, with those in its rows."""
    row: int
    """From 0, below the headings."""
    column: int
    """From 0: the first column that the cell covers."""
    value: str


class AddRule(NamedTuple):
    anchor: str
    """The rule beside or inside which the new one goes. Inside "" is the end of the game."""
    position: Position
    title: str


class RemoveRule(NamedTuple):
    rule: str


class MoveRule(NamedTuple):
    rule: str
    anchor: str
    position: Position


class RevertRule(NamedTuple):
    """Back to the original: the extended game's rule, or the user's own as it was when the editor opened it."""

    rule: str


class CopyBlocks(NamedTuple):
    """Puts an extended game's blocks into the house rules, where they can be changed as YAML."""

    rule: str


class SetGameTitle(NamedTuple):
    """Of the user's own game."""

    value: str


Operation = SetGameTitle | SetField | SetCell | AddRule | RemoveRule | MoveRule | RevertRule | CopyBlocks


class Edited(NamedTuple):
    """What an operation comes to. One that can't be done raises InputError instead."""

    file: Path
    data: bytes
    """All of the file, as it should now be."""
    rule: str
    """The path, from now on, of the rule that was changed or added; "" if it is gone."""
