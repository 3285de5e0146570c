"""Read a file of house rules."""

from __future__ import annotations

from typing import NamedTuple

from aids.diagnostics import Place
from aids.load import keys
from aids.load.aids import WrittenAid, read_aids
from aids.load.documents import Document
from aids.load.fields import color, fields, items, names, word
from aids.load.markup import read_text, read_words
from aids.load.nodes import Node, Pairs
from aids.load.reader import Reader
from aids.load.rules import read_rule
from aids.model.game import Label, Rule
from aids.model.text import Text
from aids.model.theme import Theme


class Patch(NamedTuple):
    """One item of `changes`."""

    action: str
    target: str
    target_at: Place
    rule: Rule
    keys: frozenset[str]
    """Which of the rule's keys were given."""


class HouseRules(NamedTuple):
    place: Place
    label: Label | None
    patches: tuple[Patch, ...]
    theme: Theme
    notice: Text
    version: Text
    aids: tuple[WrittenAid, ...]


def read_house_rules(reader: Reader, document: Document, theme: Theme) -> HouseRules:
    given = document.given
    words = read_words(reader, given.get("label"), "a label")
    shade = color(reader, given.get("color"))
    return HouseRules(
        document.place,
        None if "label" in given and not words else Label(words, shade),
        tuple(patch for item in items(given.get("changes")) for patch in _patches(reader, item)),
        theme,
        read_text(reader, given.get("notice"), "the notice"),
        read_words(reader, given.get("version"), "the version"),
        read_aids(reader, given.get("aids")),
    )


def _patches(reader: Reader, node: Node) -> list[Patch]:
    """One for each rule that the change names."""
    faults = len(reader.faults)
    given = fields(reader, node, keys.ACTIONS | keys.RULE, "a change")
    actions = [key for key in given if key in keys.ACTIONS]
    if len(actions) != 1:
        if len(actions) > 1:
            message = f'a change does one thing, and this has both "{actions[0]}" and "{actions[1]}"'
            reader.error(message, given[actions[1]].place, "Start each change with a dash.")
        elif faults == len(reader.faults) and isinstance(node, Pairs):
            reader.error("this change doesn't say what to do", node.place, f"Give one of: {', '.join(keys.ACTIONS)}.")
        return []
    action, named = actions[0], given.pop(actions[0])
    if action == "remove":
        targets = names(reader, named, "a rule's id")
    else:
        targets = [(target, named.place)] if (target := word(reader, named, "a rule's id")) else []
    rule = read_rule(reader, given, node.place, 1)
    if not targets:
        if faults == len(reader.faults):
            reader.error(f'"{action}" needs the id of a rule after its colon', named.place)
    elif action == "remove" and given:
        hint = 'Use "replace" to change the rule.'
        reader.error(f'a removed rule can\'t be given "{next(iter(given))}"', node.place, hint)
    elif action != "remove" and not (given if action in ("replace", "append") else rule.has_content):
        if faults == len(reader.faults):
            reader.error(
                f'this "{action}" has nothing new', node.place, f'Add "text:" below it, in line with "{action}".'
            )
    else:
        return [Patch(action, *target, rule, frozenset(given)) for target in targets]
    return []
