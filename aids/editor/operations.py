"""What a player can do to a game in the editor. A rule is named by its path, as the page's regions name it."""

from __future__ import annotations

from enum import Enum
from pathlib import Path
from typing import Literal, NamedTuple

from aids.diagnostics import Spreadsheet
from aids.format.fields import Data
from aids.format.rules import DEEPEST_RULE
from aids.model.game import Game, Rule, walk
from aids.yamltext.text import Address

Position = Literal["before", "after", "inside"]

DIRECTIONS = ("up", "down", "in", "out")


class SetValue(NamedTuple):
    rule: str
    """Its path; "" for the game itself."""
    address: Address
    """In its data."""
    value: Data
    """An empty one clears a key."""


class InsertValue(NamedTuple):
    rule: str
    address: Address
    """It ends in the index that the new item will have."""
    value: Data


class RemoveValue(NamedTuple):
    rule: str
    address: Address


class MoveValue(NamedTuple):
    rule: str
    address: Address
    to: int
    """The index that the item will have."""


ValueOperation = SetValue | InsertValue | RemoveValue | MoveValue


class ShowRule(NamedTuple):
    rule: str
    aid: str
    """Its id."""
    is_shown: bool


class AddRule(NamedTuple):
    anchor: str
    """The rule beside or inside which the new one goes. Inside "" is the end of the game."""
    position: Position
    title: str


class RemoveRule(NamedTuple):
    rule: str
    struck: bool = False
    """Whether house rules leave its title, struck through."""


class MoveRule(NamedTuple):
    rule: str
    anchor: str
    position: Position


class RevertRule(NamedTuple):
    """Back to the original: the extended game's rule, or the user's own as it was when the editor opened it."""

    rule: str


Operation = ValueOperation | ShowRule | AddRule | RemoveRule | MoveRule | RevertRule


class Edited(NamedTuple):
    """What an operation comes to. One that can't be done raises InputError instead."""

    file: Path
    data: bytes
    """All of the file, as it should now be."""
    rule: str
    """The path, from now on, of the rule that was changed or added; "" if it is gone."""
    followers: tuple[tuple[Path, bytes], ...] = ()
    """Other files that change with it, as they should now be."""


class Move(NamedTuple):
    """Where a rule can go in one step."""

    anchor: str
    position: Position


def moves_of(game: Game, rule: Rule, *, among_rows: bool) -> dict[str, Move]:
    """By direction. `among_rows` says whether rules from a spreadsheet may move, and be passed."""
    parent = next((other for other in walk(game.rules) if any(child is rule for child in other.rules)), None)
    siblings = [
        sibling.path
        for sibling in (parent.rules if parent else game.rules)
        if among_rows or not isinstance(sibling.place.source, Spreadsheet)
    ]
    if rule.path not in siblings:
        return {}
    index = siblings.index(rule.path)
    deepest = max(member.path.count("/") + 1 for member in walk([rule]))
    moves = {}
    if index > 0:
        moves["up"] = Move(siblings[index - 1], "before")
    if index + 1 < len(siblings):
        moves["down"] = Move(siblings[index + 1], "after")
    if index > 0 and deepest < DEEPEST_RULE:
        moves["in"] = Move(siblings[index - 1], "inside")
    if parent:
        moves["out"] = Move(parent.path, "after")
    return moves


# What a session is asked to do.


class Travel(Enum):
    UNDO = "undo"
    REDO = "redo"


class WholeText(NamedTuple):
    text: str


class CopyWorkbook(NamedTuple):
    """Has a rule's cards or table read a CSV copy of their workbook, which can be edited."""

    rule: str


class TickExpansion(NamedTuple):
    expansion: str
    """Its id, as the ticks have it."""
    is_ticked: bool


class AddLanguage(NamedTuple):
    language: str


class Translate(NamedTuple):
    """Also confirms the translation of a text that has changed."""

    language: str
    context: str
    source: str
    text: str


class PastedRule(NamedTuple):
    title: str
    body: list[Data]
    rules: list[PastedRule]


class Paste(NamedTuple):
    """A new text for the block that is pasted into, new blocks after it, and new rules inside: all one step."""

    rule: str
    index_of_text: int
    text: str
    blocks: list[Data]
    rules: list[PastedRule]


Action = Operation | Paste | WholeText | CopyWorkbook | TickExpansion | AddLanguage | Translate | Travel


class Edit(NamedTuple):
    version: str
    run: str
    action: Action


class Upload(NamedTuple):
    name: str
    data: bytes


class Piece(NamedTuple):
    """A file for the start screen, or as much of one as a request holds."""

    name: str
    data: bytes
    is_continuation: bool


class Start(NamedTuple):
    name: str
    """With a document it may be empty, which leaves the game the document's own title."""
    extends: str | None = None
    """The id of a game."""
    starter: str = "summary"
    language: str | None = None
    batch: str | None = None
    """The id of the files that were gathered, of which `document` names the one to read."""
    document: str = ""
