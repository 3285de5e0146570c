"""Set a rule's keys, in whatever way the rule is written."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from aids.editing.own_game.written import Spot
from aids.editing.typed import BULLET, as_stored, typed_text, typed_words
from aids.editing.yaml_text import Value, YamlText
from aids.load.markup import is_bullets
from aids.load.nodes import Items, Node, Pairs, Scalar


def as_mapping(text: YamlText, rule: Spot) -> YamlText:
    """A rule that is bare words gets the key `text`, so that it can have others."""
    if isinstance(rule.node, Pairs):
        return text
    return text.with_value(rule.address, {"text": text.source_of(rule.address)})


def with_key(text: YamlText, rule: Spot, key: str, value: Value) -> YamlText:
    return as_mapping(text, rule).with_value(rule.address_for(key), value)


def without_key(text: YamlText, rule: Spot, key: str) -> YamlText:
    value = rule.under(key)
    return without_value(text, [rule, value]) if value else text


def without_value(text: YamlText, way: Sequence[Spot]) -> YamlText:
    """`way` leads from a rule to the value. What held nothing else goes too, but for the rule itself."""
    for holder, value in reversed(list(pairwise(way))):
        if len(holder.members()) > 1:
            return text.without(value.address)
    return text.with_value(way[1].address, "")


def with_words(text: YamlText, spot: Spot, typed: str) -> YamlText:
    """A title, tag or cell."""
    return text if typed_words(spot.node) == typed else text.with_value(spot.address, as_stored(typed))


def with_paragraphs(text: YamlText, spot: Spot, typed: str) -> YamlText:
    """A list of bullets stays a list for as long as it is one."""
    if typed_text(spot.node) == typed:
        return text
    lines = typed.split("\n")
    if _stays_a_list(spot.node, lines):
        return text.with_value(spot.address, [line.removeprefix(BULLET) for line in lines])
    return text.with_value(spot.address, as_stored(typed))


def _stays_a_list(node: Node, lines: list[str]) -> bool:
    if not isinstance(node, Items) or not is_bullets(node):
        return False
    if node.typed and len(lines) == 1:  # a word alone in brackets would be printed with them
        return False
    return all(isinstance(item, Scalar) for item in node.items) and all(map(_is_bullet, lines))


def _is_bullet(line: str) -> bool:
    return line.startswith(BULLET) and bool(line.removeprefix(BULLET).strip())
