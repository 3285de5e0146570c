"""A file of house rules as patches, each checked for the keys that its action takes."""

from __future__ import annotations

import os
import zlib
from typing import NamedTuple

from aids.diagnostics import Fault, Place, Source
from aids.files.reader import Reader
from aids.format.aids import AidKeys, ChangedAidKeys, WrittenAid, read_aids
from aids.format.change_keys import DESTINATIONS, ActionKeys, ChangeKeys, EditKeys, MoveKeys, RemoveKeys
from aids.format.documents import Document, HouseRulesKeys, named_files
from aids.format.fields import Kinds
from aids.format.icons import colored_icon
from aids.format.reading import items, key_name
from aids.format.rules import RuleKeys, read_rule
from aids.model.art import Icon, Shape
from aids.model.game import Label, Rule
from aids.model.text import Reference, Text, clusters
from aids.model.theme import Theme
from aids.model.values import PlayerCounts, Value
from aids.yamltext.nodes import Node, Pairs, Scalar, is_blank

_EDIT_HINT = 'Give "find" and "to" for a phrase, or "row", "column" and "to" for a cell of a table.'
_COLORS = ("#1f6fb5", "#7a3f9a", "#1d7a5f", "#9a5b13", "#3f51a3", "#5d7317")
"""For an expansion that names none. Its label picks one, so that it is the same whatever else is in play."""


class PhraseEdit(NamedTuple):
    find: Text
    to: Text
    is_for_all: bool


class CellEdit(NamedTuple):
    row: Text
    column: Text
    """Empty if it was left out, as it may be for a table of two columns."""
    to: Text


class Destination(NamedTuple):
    """Where a move takes its rule."""

    relation: str
    """One of `DESTINATIONS`."""
    anchor: str
    anchor_at: Place


class Patch(NamedTuple):
    """One item of `changes`, for one rule."""

    action: str
    target: str
    target_at: Place
    rule: Rule
    keys: frozenset[str]
    """Which of the rule's keys were given. `from` counts as `rules`."""
    edit: PhraseEdit | CellEdit | None = None
    is_struck: bool = False
    destination: Destination | None = None
    only_with: frozenset[Source] = frozenset()
    """Those files of its `only-with` that are in play."""
    references: tuple[Reference, ...] = ()
    """Those that its texts make."""
    wording: object = None
    """What it writes, in a form that is equal for the same change in another file."""

    @property
    def place(self) -> Place:
        return self.rule.place


class HouseRules(NamedTuple):
    place: Place
    extended: frozenset[Source]
    """The files that it extends, at any remove."""
    label: Label | None
    patches: tuple[Patch, ...]
    aids: tuple[WrittenAid, ...]
    values: tuple[Value, ...]
    players: PlayerCounts | None
    logo: Icon | None
    theme: Theme
    notice: Text
    version: Text
    url: str | None
    """None keeps the game's."""
    references: tuple[Reference, ...]
    """All that its texts and values make."""

    @property
    def is_expansion(self) -> bool:
        return bool(self.label and self.label.icon)


def read_house_rules(
    reader: Reader, document: Document, theme: Theme, kinds: Kinds, later_values: frozenset[str] = frozenset()
) -> HouseRules:
    """A change with `only-with` may also use `later_values`, the names of those that later files give."""
    given = HouseRulesKeys(reader, document.given)
    earlier_references = len(reader.references)
    return HouseRules(
        place=document.place,
        extended=document.extended,
        label=_label(given),
        patches=tuple(
            patch
            for item in items(given.changes)
            for patch in _patches_in_play(reader, item, document, kinds, later_values)
        ),
        aids=read_aids(reader, given.aids, ChangedAidKeys),
        values=given.values,
        players=given.players,
        logo=given.logo,
        theme=theme,
        notice=given.notice,
        version=given.version,
        url=given.url,
        references=tuple(reader.references[earlier_references:]),
    )


def _label(given: HouseRulesKeys) -> Label | None:
    """None for a file that marks nothing."""
    text, reader = given.label, given.reader
    if given.expansion and text:
        name = " ".join(text.plain.split())
        color = given.color or (given.icon and given.icon.color) or _COLORS[zlib.crc32(name.encode()) % len(_COLORS)]
        return Label(text, color, colored_icon(given.icon or _initial(text.spoken), color), name)
    if given.expansion:
        reader.error(
            'an expansion needs a "label"', given.place_of("expansion"), 'Add its name, as in "label: The Coast".'
        )
    elif given.icon:
        reader.error(
            'only an expansion has an "icon"', given.place_of("icon"), 'Add "expansion: true", or did you mean "logo"?'
        )
    return None if "label" in given and not text else Label(text, given.color)


def _initial(label: str) -> Icon:
    from aids.art.shapes import shaped_icon  # only for a game that has shapes

    letters = clusters(label)
    letter = next((letter for letter in letters if letter[0].isalnum()), "?")
    return shaped_icon("expansion", Shape("square"))._replace(figure=letter.upper())


def _patches_in_play(
    reader: Reader, node: Node, document: Document, kinds: Kinds, later_values: frozenset[str]
) -> list[Patch]:
    """Of a change that doesn't apply, only the keys are checked: its words may need the icons of the other file."""
    if _has_misplaced_key(reader, node, kinds):
        return []
    with reader.watch() as reading:
        nodes = dict(ChangeKeys.read(reader, node, kinds).nodes)
    condition = nodes.pop("only-with", None)
    only_with = _files_in_play(reader, condition, document) if condition else frozenset()
    if condition and not only_with:
        return []
    own_values, earlier_references, earlier_files = reader.value_names, len(reader.references), len(reader.named)
    if only_with:
        reader.value_names |= later_values
    patches = _patches(ChangeKeys(reader, nodes), node.place, kinds, has_known_keys=reading.was_clean)
    reader.value_names = own_values
    references = tuple(reader.references[earlier_references:])
    written = {key: _as_data(value) for key, value in nodes.items() if key not in ActionKeys.declared}
    files = {os.path.realpath(path) for _, path in list(reader.named.values())[earlier_files:]}
    return [patch._replace(only_with=only_with, references=references, wording=(written, files)) for patch in patches]


def _files_in_play(reader: Reader, condition: Node, document: Document) -> frozenset[Source]:
    if not items(condition):
        reader.error('"only-with" needs the name of a file after its colon', condition.place)
    real_paths = []
    for path, place in named_files(reader, condition, "only-with"):
        if path and os.path.isfile(path):
            real_paths.append(os.path.realpath(path))
        elif path:
            reader.error(f'there is no file "{path}"', place, "Its path counts from the file that names it.")
    return frozenset(document.in_play[path] for path in real_paths if path in document.in_play)


def _as_data(node: Node) -> object:
    """Without its places, or the way in which it is quoted and wrapped."""
    if isinstance(node, Scalar):
        return node.value.split()
    if isinstance(node, Pairs):
        return {key.value: _as_data(value) for key, value in node.pairs}
    return [_as_data(item) for item in items(node)]


def _patches(given: ChangeKeys, place: Place, kinds: Kinds, has_known_keys: bool) -> list[Patch]:
    """One for each rule that the change names."""
    reader = given.reader
    with reader.watch() as reading:
        found = _move(given, place) if "move" in given else _other_action(given, place, kinds)
    if not isinstance(found, Fault):
        return found
    if has_known_keys and reading.was_clean:  # else a misspelt key may be why
        reader.faults.append(found)
    return []


def _other_action(given: ChangeKeys, place: Place, kinds: Kinds) -> list[Patch] | Fault:
    """The fault says what the change lacks. Other faults go to the reader."""
    reader = given.reader
    actions = [key for key in given.nodes if key in ActionKeys.declared]
    if len(actions) > 1:
        message = f'a change does one thing, and this has both "{actions[0]}" and "{actions[1]}"'
        means_to = "find" in given and "to" not in given
        hint = 'The new words of an "edit" go under "to".' if means_to else "Start each change with a dash."
        reader.error(message, given.place_of(actions[1]), hint)
    if len(actions) != 1:
        return Fault("this change doesn't say what to do", place, f"Give one of: {', '.join(ActionKeys.declared)}.")
    (action,) = actions
    targets = _targets(given, action)
    # "row" is a kind of block, but in an edit it names a row of a table.
    keys_of_rule = set(RuleKeys.names(kinds)).difference(EditKeys.declared if action == "edit" else ())
    rule_nodes = {key: value for key, value in given.nodes.items() if key in keys_of_rule}
    rule = read_rule(RuleKeys(reader, rule_nodes), place, kinds, 1)
    if not targets:
        return Fault(f'"{action}" needs the id of a rule after its colon', given.place_of(action))
    if not _has_only_its_keys(given, action, place, kinds):
        return []
    edit = _edit(given) if action == "edit" else None
    if action == "edit" and edit is None:
        return Fault('this "edit" doesn\'t say what to change, and into what', place, _EDIT_HINT)
    is_empty = not rule_nodes if action in ("replace", "append") else not rule.has_content
    if is_empty and action not in ("remove", "edit"):
        return Fault(f'this "{action}" has nothing new', place, f'Add "text:" below it, in line with "{action}".')
    given_keys = frozenset("rules" if key == "from" else key for key in rule_nodes)
    return [Patch(action, target, target_at, rule, given_keys, edit, given.struck) for target, target_at in targets]


def _move(given: ChangeKeys, place: Place) -> list[Patch] | Fault:
    reader = given.reader
    stray = next((key for key in given.nodes if key not in ("move", *DESTINATIONS)), None)
    if stray:
        hint = 'A moved rule keeps all that it has. Start another change with a dash, such as "- replace:".'
        reader.error(f'"move" can\'t be given "{stray}"', given.place_of(stray), hint)
        return []
    relations = [key for key in given.nodes if key in DESTINATIONS]
    if len(relations) > 1:
        message = f'a rule moves to one place, and this has both "{relations[0]}" and "{relations[1]}"'
        reader.error(message, given.place_of(relations[1]))
        return []
    if not relations:
        return Fault('this "move" doesn\'t say where to', place, 'Give "before: ID", "after: ID" or "into: ID".')
    (relation,) = relations
    target, anchor = (_needed_id(given, key) for key in ("move", relation))
    if not (target and anchor):
        return []
    destination = Destination(relation, anchor, given.place_of(relation))
    no_keys = read_rule(RuleKeys(reader, {}), place, {}, 1)
    return [Patch("move", target, given.place_of("move"), no_keys, frozenset(), destination=destination)]


def _needed_id(given: ChangeKeys, key: str) -> str | None:
    if is_blank(given.nodes[key]):
        given.reader.error(f'"{key}" needs the id of a rule after its colon', given.place_of(key))
    return next((typed for typed, _ in _targets(given, key)), None)


def _has_misplaced_key(reader: Reader, node: Node, kinds: Kinds) -> bool:
    """Reports a key that belongs to a table or an aid."""
    for key, _ in node.pairs if isinstance(node, Pairs) else ():
        name = key_name(key.value)
        if name in ("rows", "legend"):
            hint = f'It goes inside "table":\ntable:\n  {name}: …'
        elif name in AidKeys.declared and name not in (*ChangeKeys.names(kinds), "columns"):
            hint = f'An aid is changed under "aids", not "changes":\naids:\n  - edit: ID\n    {name}: …'
        else:
            continue
        reader.error(f'unknown key "{key.value}" in a change', key.place, hint)
        return True
    return False


def _targets(given: ChangeKeys, key: str) -> list[tuple[str, Place]]:
    if key == "remove":
        return given.remove
    target: str | None = getattr(given, key)
    return [(target, given.place_of(key))] if target else []


def _has_only_its_keys(given: ChangeKeys, action: str, place: Place, kinds: Kinds) -> bool:
    reader, keys_of_rule = given.reader, RuleKeys.names(kinds)
    allowed = {"edit": [*EditKeys.declared, "brief"], "remove": RemoveKeys.names()}.get(action, keys_of_rule)
    stray = next((key for key in given.nodes if key != action and key not in allowed), None)
    if stray is None:
        return True
    if stray not in keys_of_rule:
        owners = {"edit": EditKeys.declared, "remove": RemoveKeys.declared, "move": MoveKeys.declared}
        owner = next(name for name, own_keys in owners.items() if stray in own_keys)
        reader.error(f'"{stray}" goes with "{owner}", not with "{action}"', given.place_of(stray))
    elif action == "remove":
        reader.error(f'a removed rule can\'t be given "{stray}"', place, 'Use "replace" to change the rule.')
    else:
        reader.error(
            f'"edit" can\'t be given "{stray}"', given.place_of(stray), f'{_EDIT_HINT} "replace" sets other keys.'
        )
    return False


def _edit(given: ChangeKeys) -> PhraseEdit | CellEdit | None:
    """None unless it has "to", and either a phrase or a row."""
    if "to" not in given or ("find" in given) == ("row" in given or "column" in given):
        return None
    if given.find:
        return PhraseEdit(given.find, given.to, given.all)
    row, column = given.row, given.column
    cell = EditKeys.row.read(given.reader, given.nodes["to"])  # a cell's quotes stay straight
    return CellEdit(row, column, cell) if row else None
