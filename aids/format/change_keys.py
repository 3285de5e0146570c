"""The keys of a change. They stand outside `changes.py`, since `documents.py` needs them too."""

from __future__ import annotations

from typing import Any, ClassVar

from aids.format.fields import Field, Forms, Keys, Kinds, ListOf, Names, Schema, Switch, Word
from aids.format.markup import Words
from aids.format.rules import RuleKeys

DESTINATIONS = ("before", "after", "into")
"""A move has one of these. In any other change, the first two add a rule."""
_ID = "a rule's id"


class ActionKeys(Keys):
    """A change has one of these, which names its rule."""

    edit = Word(
        _ID,
        help="changes [a phrase](house-rules.md#a-phrase) or [a cell](house-rules.md#tables)",
    )
    replace = Word(_ID, help="sets those of [a rule's keys](game-file.md#rules) that you give, and keeps the rest")
    append = Word(
        _ID,
        help="adds to the end of the rule: `text`, a table's `rows`, any other [block](game-file.md#blocks), "
        "`tags`, `keywords` or `rules`",
    )
    add = Word(
        _ID,
        help="adds a rule with your keys, as that one's last child. `add: top` adds a section; "
        "if no aid would show it, it goes at the end of the first aid that isn't a deck",
    )
    before = Word(_ID, help="adds a rule beside that one, on every aid that has it")
    after = Word(_ID, help=before.help)
    remove = Names(_ID, help="takes the rule, or a list of them, out of every aid")
    move = Word(
        _ID,
        help="[moves](house-rules.md#moving-a-rule) the rule and its children `before`, `after` or `into` another",
    )


class EditKeys(Keys):
    find = Words("the words to find", help="an edit's phrase")
    row = Words("a cell", curls_quotes=False, help="an edit's cell")
    column = Words("a cell", curls_quotes=False, help=row.help)
    to = Words("the new words", help="its new words")
    all = Switch(help="`true`: wherever the phrase is")


class RemoveKeys(Keys):
    struck = Switch(help="`true` leaves a removed rule's title, struck through")


class MoveKeys(Keys):
    into = Word(_ID, help="makes a moved rule that one's last child; with `top`, a section")


class ConditionKeys(Keys):
    only_with = Forms(
        Word().labelled("File"),
        ListOf(Word().labelled("File")).labelled("Several files"),
        help="a file, or a list of them: the change applies only when one is in play, and after it",
    ).labelled("Only with", control="none")


_OF_A_MOVE = {"anyOf": [{"required": [key]} for key in ("move", *MoveKeys.declared)]}
_MOVE = {
    "required": ["move"],
    "propertyNames": {"enum": ["move", *DESTINATIONS, *ConditionKeys.declared]},
    "oneOf": [{"required": [key]} for key in DESTINATIONS],
}
_OTHER_ACTIONS = [{"required": [action], "not": _OF_A_MOVE} for action in ActionKeys.declared if action != "move"]


class ChangeKeys(ActionKeys, EditKeys, RemoveKeys, MoveKeys, ConditionKeys, RuleKeys):
    what = "a change"
    constraints: ClassVar[Schema] = {"oneOf": [*_OTHER_ACTIONS, _MOVE]}

    @classmethod
    def fields(cls, kinds: Kinds) -> dict[str, Field[Any]]:
        """A key of an edit may also be a kind of block, as "row" is."""
        fields = super().fields(kinds)
        for key in EditKeys.declared.keys() & kinds:
            of_block, of_edit = fields[key], cls.declared[key]
            fields[key] = Forms(of_block, of_edit, help=f"{of_block.help}; or, {of_edit.help}")
        return fields
