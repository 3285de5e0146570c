"""A rule or a game as plain data, in one spelling whatever its file's: read it, change it, and spell it for a file.

Every single value is a string, as a player would type it. Shorthand is spelt out, and a mapping has no empty keys.
One whose keys the user chooses is a list of `{name, value}`. A rule's blocks are its `body`, a list of `{KIND: value}`
in the order of printing, which always has a text.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from aids.blocks import KINDS
from aids.blocks.row import names_a_block
from aids.diagnostics import Fault, InputError
from aids.editor.operations import InsertValue, MoveValue, RemoveValue, SetValue, ValueOperation
from aids.editor.wording import as_stored, pair_of, typed_text, typed_words
from aids.format.aids import OneRuleName
from aids.format.documents import GameKeys, HouseRulesKeys
from aids.format.fields import (
    BlockList,
    Blocks,
    ByName,
    Choice,
    Color,
    CommaList,
    Field,
    Forms,
    Keys,
    ListOf,
    Nested,
    Switch,
)
from aids.format.fields import Data as Data
from aids.format.markup import Paragraphs
from aids.format.reading import is_name_in_braces, items, key_name, unquoted_color
from aids.format.rules import RuleKeys
from aids.format.values import Players
from aids.yamltext.nodes import Items, Node, Pairs, Scalar, is_blank, is_empty
from aids.yamltext.text import Address, Value

RULE = Nested(RuleKeys, short="text")
GAME = Nested(GameKeys)
HOUSE_RULES = Nested(HouseRulesKeys)

_NO_TEXT = {"text": ""}
_ENDS_OF_FILE = (("format", "game", "extends", "publisher", "label", "color", "theme"), ("rules", "changes", "aids"))
_FIRST_AND_LAST_KEYS: dict[type[Keys], tuple[tuple[str, ...], tuple[str, ...]]] = {
    RuleKeys: (("title", "id"), ("text", *KINDS, "body", "brief", "back", "from", "rules")),
    GameKeys: _ENDS_OF_FILE,
    HouseRulesKeys: _ENDS_OF_FILE,
}


class Spot(NamedTuple):
    """A value of the file, and the way to it."""

    address: Address
    node: Node

    def under(self, key: str) -> Spot | None:
        """The value of that key, however the file spells it."""
        pair = pair_of(self.node, key)
        return Spot((*self.address, pair[0].value), pair[1]) if pair else None

    def address_for(self, key: str) -> Address:
        """Where that key is, or would go."""
        value = self.under(key)
        return value.address if value else (*self.address, key)

    def members(self) -> list[Spot]:
        """The items of a list, or the values of a mapping."""
        if isinstance(self.node, Items):
            return [Spot((*self.address, index), item) for index, item in enumerate(self.node.items)]
        if isinstance(self.node, Pairs):
            return [Spot((*self.address, key.value), value) for key, value in self.node.pairs]
        return []

    def listed(self) -> list[Spot]:
        """One value alone counts as a list of one."""
        return self.members() if isinstance(self.node, Items) else [self] * len(items(self.node))

    @property
    def key(self) -> str:
        return key_name(str(self.address[-1]))


class WrittenBlock(NamedTuple):
    kind: str
    spot: Spot

    @property
    def data(self) -> Data:
        return {self.kind: data_of(KINDS[self.kind].fields, self.spot.node)}


# What a field holds.


def control_of(field: Field[Any]) -> str:
    return field.control or field.shape.control or "either"


def holds_blocks(group: Nested[Any]) -> bool:
    return any(isinstance(field, Blocks) for field in group.keys.declared.values())


def fields_of(group: Nested[Any]) -> dict[str, Field[Any]]:
    """By the keys of its data. Those that no form shows, such as `rules`, are not among them."""
    blocks = (*KINDS, "blocks") if holds_blocks(group) else ()
    declared = group.keys.declared.items()
    return {key: field for key, field in declared if key not in blocks and field.control != "none"}


def empty(field: Field[Any]) -> Data:
    shape = field.shape
    if isinstance(shape, Forms):
        return empty(shape.parts[0])
    return [] if isinstance(shape, ListOf | ByName) else {} if isinstance(shape, Nested) else ""


def form_holding(field: Field[Any], data: Data) -> Field[Any]:
    """The field itself, or that of its forms which the data is in."""
    shape = field.shape
    if not isinstance(shape, Forms):
        return field
    return next((form for form in shape.parts if type(empty(form)) is type(data)), shape.parts[0])


def field_at(field: Field[Any], data: Data, address: Address) -> Field[Any]:
    """Raises LookupError. The pairs of a `ByName`, and blocks, have fields only for what is in them."""
    if not address:
        return field
    shape = form_holding(field, data).shape
    if isinstance(shape, Nested):
        return field_at(fields_of(shape)[str(address[0])], data_at(data, address[:1]), address[1:])
    if isinstance(shape, BlockList | ByName):
        inner = shape.value if isinstance(shape, ByName) else KINDS[str(address[1])].fields
        return field_at(inner, data_at(data, address[:2]), address[2:])
    if isinstance(shape, ListOf):
        return field_at(shape.item, data_at(data, address[:1]), address[1:])
    raise LookupError(address)


def data_at(data: Data, address: Address) -> Data:
    """A key that is left out gives "". Raises LookupError for an item that isn't there."""
    for step in address:
        if not isinstance(data or {}, list if isinstance(step, int) else dict):
            raise LookupError(address)
        data = data[step] if isinstance(step, int) else (data or {}).get(step, "")
    return data


# Reading.


def data_of(field: Field[Any], node: Node | None) -> Data:
    """Keys that the field doesn't declare are left out. A bad value is given as it was typed."""
    if node is None:
        return tidy(field, "")
    shape = form_written(field, node).shape
    if isinstance(shape, BlockList):
        return [block.data for block in blocks_in(Spot((), node))]
    if isinstance(shape, CommaList) and isinstance(node, Scalar):
        return [part.strip() for part in node.value.split(",") if part.strip()]
    if isinstance(shape, ListOf):
        return [data_of(shape.item, item) for item in _items_of(shape, node)]
    if isinstance(shape, ByName):
        pairs = {key.value: value for key, value in node.pairs} if isinstance(node, Pairs) else {}
        return [{"name": name, "value": data_of(shape.value, value)} for name, value in pairs.items()]
    if isinstance(shape, Nested):
        return _shortened(field, shape, _data_of_group(shape, Spot((), node)))
    return _typed(shape, node)


def form_written(field: Field[Any], node: Node) -> Field[Any]:
    """The field itself, or that of its forms which the node is in."""
    shape = field.shape
    if not isinstance(shape, Forms):
        return field
    if is_empty(node):
        return shape.parts[0]
    if isinstance(node, Pairs):
        for form in sorted(shape.parts, key=lambda form: isinstance(form, ByName)):
            if isinstance(form, Nested) and form.keys.is_meant_by(node):
                return form
            if isinstance(form, ByName) and not is_name_in_braces(node):
                has_lists = any(isinstance(value, Items) for _, value in node.pairs)
                if has_lists or not isinstance(form.value.shape, ListOf):
                    return form
    return form_holding(field, "")


def is_shorthand(node: Node) -> bool:
    """Where a mapping may stand."""
    return not isinstance(node, Pairs) or (bool(node.pairs) and is_name_in_braces(node))


def _items_of(shape: ListOf[Any], node: Node) -> list[Node]:
    """Blocks that stand under `row` with no dashes are side by side too."""
    if isinstance(shape.item, BlockList) and isinstance(node, Pairs) and len(node.pairs) > 1:
        return [Pairs(key.place, [(key, value)], "") for key, value in node.pairs]
    return items(node)


def _data_of_group(group: Nested[Any], spot: Spot) -> Data:
    fields = fields_of(group)
    if is_shorthand(spot.node):
        data = {group.short: data_of(fields[group.short], spot.node)} if group.short in fields else {}
    else:
        data = {key: data_of(field, value.node) for key, field in fields.items() if (value := spot.under(key))}
    if holds_blocks(group):
        data["body"] = _with_text([block.data for block in blocks_on(spot)])
    return {key: value for key, value in data.items() if value}


def _typed(field: Field[Any], node: Node) -> str:
    if isinstance(field, Players) and isinstance(node, Items):
        return ", ".join(map(typed_words, node.items))
    if isinstance(field, Color) and is_blank(node):
        return unquoted_color(node) or ""
    return _tidy_words(field, typed_text(node) if isinstance(field, Paragraphs) else typed_words(node))


def blocks_on(rule: Spot) -> list[WrittenBlock]:
    """In the order of printing. Those that stand straight on it go before or after its `body`, as typed."""
    if is_shorthand(rule.node):
        return [WrittenBlock("text", rule)]
    values, body = rule.members(), rule.under("body")
    body_at = values.index(body) if body else len(values)

    def straight(some: list[Spot]) -> list[WrittenBlock]:
        return [WrittenBlock(kind, value) for kind in KINDS for value in some if value.key == kind]

    listed = [block for item in body.listed() for block in _blocks_of_item(item)] if body else []
    return [*straight(values[:body_at]), *listed, *straight(values[body_at:])]


def blocks_in(cell: Spot) -> list[WrittenBlock]:
    """Of a row's cell. A list in which nothing names a block is bullets."""
    if isinstance(cell.node, Items):
        blocks = [block for item in cell.members() for block in _blocks_of_item(item)]
        if not blocks or any(map(names_a_block, cell.node.items)):
            return blocks
    return list(_blocks_of_item(cell))


def _blocks_of_item(item: Spot) -> Iterator[WrittenBlock]:
    if is_shorthand(item.node):
        yield WrittenBlock("text", item)
        return
    for value in item.members():
        if value.key in KINDS:
            yield WrittenBlock(value.key, value)
        elif value.key == "body":
            yield from (block for inner in value.listed() for block in _blocks_of_item(inner))


def kind_of(block: Data) -> str:
    return str(next(iter(block)))


def _with_text(body: Data) -> Data:
    """An empty one stands where a text would print."""
    kinds = [kind_of(block) for block in body]
    if "text" in kinds:
        return body
    ranks = list(KINDS)
    index = next((at for at, kind in enumerate(kinds) if ranks.index(kind) > ranks.index("text")), len(body))
    return [*body[:index], dict(_NO_TEXT), *body[index:]]


def without_implied_text(body: Data) -> Data:
    others = [block for block in body if block != _NO_TEXT]
    return others if _with_text(others) == body else body


# Changing.


def changed(field: Field[Any], data: Data, operation: ValueOperation) -> Data:
    """Raises InputError if the address leads nowhere, or the value doesn't suit its field."""
    try:
        return tidy(field, _changed_at(data, operation.address, operation))
    except LookupError:
        raise InputError(Fault("what you changed is no longer there")) from None


def _changed_at(data: Data, address: Address, operation: ValueOperation) -> Data:
    if not address:
        return operation.value if isinstance(operation, SetValue) else ""
    step = address[0]
    if isinstance(step, str):
        keys = {"text": data} if data and isinstance(data, str) else data or {}  # a cell's words, about to get keys
        return {**keys, step: _changed_at(data_at(keys, (step,)), address[1:], operation)}
    if not isinstance(data or [], list):
        raise LookupError(address)
    listed = list(data)
    if len(address) > 1 or isinstance(operation, SetValue):
        listed[step] = _changed_at(listed[step], address[1:], operation)
    elif isinstance(operation, InsertValue):
        listed.insert(step, operation.value)
    elif isinstance(operation, MoveValue):
        listed.insert(operation.to, listed.pop(step))
    elif isinstance(operation, RemoveValue):
        del listed[step]
    return listed


def tidy(field: Field[Any], data: Data) -> Data:
    """As it will read back from a file. Raises InputError if it doesn't suit the field."""
    shape = form_holding(field, data).shape
    if isinstance(shape, Nested) and isinstance(data, str) and shape.short in fields_of(shape):
        data = {shape.short: data}
    data = data or empty(shape)
    _check(type(data) is type(empty(shape)))
    if isinstance(shape, BlockList):
        _check(all(isinstance(block, dict) and len(block) == 1 and kind_of(block) in KINDS for block in data))
        return [{kind: tidy(KINDS[kind].fields, value)} for block in data for kind, value in block.items()]
    if isinstance(shape, ListOf):
        return [tidy(shape.item, item) for item in data]
    if isinstance(shape, ByName):
        return _tidy_pairs(shape, data) or empty(field)
    if isinstance(shape, Nested):
        fields = fields_of(shape)
        _check(data.keys() <= fields.keys())
        keys = {key: tidy(inner, data[key]) for key, inner in fields.items() if key in data}
        if holds_blocks(shape):
            keys["body"] = _with_text(keys.get("body", []))
        return _shortened(field, shape, {key: value for key, value in keys.items() if value})
    return _tidy_words(shape, data) or empty(field)


def _tidy_pairs(shape: ByName[Any], data: Data) -> Data:
    _check(all(isinstance(pair, dict) and isinstance(pair.get("name", ""), str) for pair in data))
    names = [pair.get("name", "").replace("\n", " ") for pair in data]
    if twice := [name for name in names if names.count(name) > 1]:
        raise InputError(Fault(f'there is one called "{twice[0]}" already'))
    values = (tidy(shape.value, pair.get("value", "")) for pair in data)
    return [{"name": name, "value": value} for name, value in zip(names, values, strict=True)]


def _tidy_words(field: Field[Any], typed: str) -> str:
    if isinstance(field, Switch):
        return field.spelt_out(typed.strip())
    if isinstance(field, Choice) and key_name(typed) in field.choices:
        return key_name(typed)
    return typed if typed.strip() else ""


def _shortened(field: Field[Any], group: Nested[Any], data: Data) -> Data:
    """Where words are one of a field's forms, keys that say no more than words do are those words."""
    if isinstance(field.shape, Forms) and data.keys() <= {group.short}:
        return data.get(group.short, "")
    return data


def _check(suits: bool) -> None:
    if not suits:
        raise InputError(Fault("such a value can't stand there"))


# Spelling.


def spelt(field: Field[Any], data: Data) -> Value:
    """As a careful person would write it: with shorthand where that serves."""
    shape = form_holding(field, data).shape
    if isinstance(shape, BlockList):
        blocks = [spelt_block(block) for block in data]
        return blocks[0] if len(blocks) == 1 else {"body": blocks}
    if isinstance(shape, ListOf):
        if isinstance(field, OneRuleName) and len(data) == 1 and data[0] and "," not in data[0]:
            return as_stored(data[0])
        return [spelt(shape.item, item) for item in data]
    if isinstance(shape, ByName):
        return {pair["name"]: spelt(shape.value, pair["value"]) for pair in data}
    if isinstance(shape, Nested):
        return _spelt_group(shape, data)
    return as_stored(data)


def spelt_block(block: Data) -> Value:
    """As an item of a `body`. An empty text is bare, since `text: ""` would be warned of."""
    return "" if block == _NO_TEXT else {kind: spelt(KINDS[kind].fields, value) for kind, value in block.items()}


def _spelt_group(group: Nested[Any], data: Data) -> Value:
    fields = fields_of(group)
    keys = {
        key: spelt(fields[key], value) for key, value in data.items() if not isinstance(fields[key].shape, BlockList)
    }
    if holds_blocks(group):
        body = without_implied_text(data.get("body", []))
        if can_stand_straight(body):
            keys |= {kind: spelt(KINDS[kind].fields, value) for block in body for kind, value in block.items()}
        else:
            keys["body"] = [spelt_block(block) for block in body]
    elif group.short and keys.keys() <= {group.short}:
        return keys.get(group.short, "")
    return {key: keys[key] for key in key_order(group.keys) if key in keys}


def key_order(keys: type[Keys]) -> list[str]:
    """As a careful person writes them: what the thing is, its settings, what it says, and then what it holds."""
    first, last = _FIRST_AND_LAST_KEYS.get(keys, ((), ()))
    return list(dict.fromkeys([*first, *(key for key in keys.names(KINDS) if key not in last), *last]))


def can_stand_straight(body: Data) -> bool:
    """Whether the blocks print in this order as keys of their rule."""
    kinds = [kind_of(block) for block in body]
    return kinds == [kind for kind in KINDS if kind in kinds]
