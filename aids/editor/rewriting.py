"""Make a value in a file read as some data. Only what differs is written, so comments and all other bytes stay."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import takewhile
from typing import Any

from aids.blocks import KINDS
from aids.diagnostics import InputError
from aids.editor.data import (
    Data,
    Spot,
    WrittenBlock,
    blocks_in,
    blocks_on,
    can_stand_straight,
    data_of,
    fields_of,
    form_holding,
    form_written,
    holds_blocks,
    is_shorthand,
    key_order,
    kind_of,
    spelt,
    spelt_block,
    without_implied_text,
)
from aids.editor.wording import as_stored
from aids.format.fields import BlockList, ByName, Color, CommaList, Field, Keys, ListOf, Nested
from aids.format.markup import Paragraphs, is_bullets
from aids.format.markup_writer import BULLET
from aids.format.reading import unquoted_color
from aids.yamltext.nodes import Items, Node, Pairs, Scalar, is_blank, is_empty
from aids.yamltext.text import Address, Value, YamlText

_Origins = list[int | None]
"""For each item of a new list, its index in the old one. None for one that is new."""


def rewritten(text: YamlText, address: Address, field: Field[Any], new: Data) -> YamlText:
    """`new` is tidy. Keys that the field doesn't declare stay."""
    if not text.has(address):
        return text.with_value(address, spelt(field, new))
    return _with_data(text, _spot(text, address), field, new)


def _spot(text: YamlText, address: Address) -> Spot:
    return Spot(address, text.node(address))


def _with_data(text: YamlText, spot: Spot, field: Field[Any], new: Data) -> YamlText:
    node = spot.node
    if data_of(field, node) == new:
        return text
    form = form_holding(field, new)
    shape = form.shape
    if isinstance(shape, Color) and is_blank(node):
        text = _without_unquoted_color(text, node)
    if isinstance(shape, Nested) and (holds_blocks(shape) or not is_empty(node)):
        if form_written(field, node) is form:
            return _with_keys(text, spot, shape, new)
    elif isinstance(shape, BlockList):
        return _with_cell(text, spot, form, new)
    elif isinstance(shape, ListOf) and new and not is_empty(node):
        return _with_list(text, spot, form, shape, new)
    elif isinstance(shape, ByName) and new and isinstance(node, Pairs) and form_written(field, node) is form:
        return _with_pairs(text, spot, shape, new)
    elif isinstance(shape, Paragraphs) and _stays_bullets(node, new.split("\n")):
        return text.with_value(spot.address, [line.removeprefix(BULLET) for line in new.split("\n")])
    return text.with_value(spot.address, spelt(field, new))


def _without_unquoted_color(text: YamlText, node: Node) -> YamlText:
    """YAML takes such a code for a comment, which would outlive its value."""
    code, lines = unquoted_color(node), text.text.split("\n")
    if not code:
        return text
    # Earlier changes may have moved its line.
    old_line = node.place.source.lines[node.place.line - 1]
    row = min((at for at, line in enumerate(lines) if line == old_line), key=lambda at: abs(at - node.place.line))
    before, _, after = lines[row].partition(code)
    lines[row] = before.rstrip() + after
    return text.with_text("\n".join(lines))


def _stays_bullets(node: Node, lines: list[str]) -> bool:
    if not isinstance(node, Items) or not is_bullets(node):
        return False
    if node.typed and len(lines) == 1:  # a word alone in brackets would be printed with them
        return False
    are_bullets = all(line.startswith(BULLET) and line.removeprefix(BULLET).strip() for line in lines)
    return are_bullets and all(isinstance(item, Scalar) for item in node.items)


# Mappings.


def _with_keys(text: YamlText, spot: Spot, group: Nested[Any], new: Data) -> YamlText:
    if is_shorthand(spot.node):
        value = spelt(group, new)
        if not group.short or isinstance(value, str):
            return text.with_value(spot.address, value)
        if isinstance(value, dict) and holds_blocks(group) and list(value) == [group.short]:
            return _with_data(text, spot, KINDS[group.short].fields, new["body"][0][group.short])
        text = text.with_source(spot.address, {group.short: text.source_of(spot.address)})
        spot = _spot(text, spot.address)
    fields, gone = fields_of(group), []
    for key, field in fields.items():
        old = spot.under(key)
        if key == "body" and holds_blocks(group):
            continue
        if old and key in new:
            text = _with_data(text, old, field, new[key])
        elif key in new:
            text = with_new_key(text, spot.address, group.keys, key, spelt(field, new[key]))
        elif old and data_of(field, old.node):
            gone.append(old)
    if holds_blocks(group) and data_of(group, spot.node)["body"] != new["body"]:
        text = _with_body(text, spot.address, group, new["body"])
    for old in gone:
        text = (
            _without_unquoted_color(text, old.node).without(old.address)
            if is_blank(old.node)
            else text.without(old.address)
        )
    if gone and not holds_blocks(group) and text.value(spot.address).keys() <= {group.short} and group.short:
        return text.with_value(spot.address, spelt(group, new))
    return text


def with_new_key(text: YamlText, address: Address, keys: type[Keys], key: str, value: Value) -> YamlText:
    """It goes below the last key that should stand above it, in whatever order the others are."""
    text = text.with_value((*address, key), value)
    order, members = key_order(keys), _spot(text, address).members()
    later = order[order.index(key) + 1 :]
    above = takewhile(lambda member: member.key != key, members)
    if passed := list(takewhile(lambda member: member.key in later, reversed(list(above)))):
        with suppress(InputError):  # it means the same where it is
            return text.with_key_moved_up((*address, key), str(passed[-1].address[-1]))
    return text


def _with_pairs(text: YamlText, spot: Spot, shape: ByName[Any], new: Data) -> YamlText:
    values = {str(value.address[-1]): value for value in spot.members()}
    names = [pair["name"] for pair in new]
    gone, fresh = [name for name in values if name not in names], [name for name in names if name not in values]
    old_names = dict(zip(fresh, gone, strict=True)) if len(gone) == len(fresh) else {}
    for pair in new:
        name = pair["name"]
        if old := values.get(old_names.get(name, name)):
            text = _with_data(text, old, shape.value, pair["value"])
            text = text.with_key_renamed(old.address, name) if name in old_names else text
        else:
            text = text.with_value((*spot.address, name), spelt(shape.value, pair["value"]))
    for name in [] if old_names else gone:
        text = text.without(values[name].address)
    for index, name in enumerate(names):
        if (there := list(text.value(spot.address))[index]) != name:
            text = text.with_key_moved_up((*spot.address, name), there)
    return text


# Lists.


def _with_list(text: YamlText, spot: Spot, field: Field[Any], shape: ListOf[Any], new: Data) -> YamlText:
    if not isinstance(spot.node, Items):
        if isinstance(spot.node, Scalar):
            stays_alone = len(new) == 1 and isinstance(new[0], str) and new[0] and "," not in new[0]
            if stays_alone and not isinstance(shape.item.shape, ListOf):
                return text.with_value(spot.address, as_stored(new[0]))
        if isinstance(shape, CommaList) or isinstance(shape.item, BlockList) or is_shorthand(spot.node):
            return text.with_value(spot.address, spelt(field, new))
        text = text.with_source(spot.address, [text.source_of(spot.address)])
        spot = _spot(text, spot.address)
    written = spot.members()
    old = [data_of(shape.item, item.node) for item in written]
    is_first_group = any(isinstance(item, list) for item in new) and all(isinstance(item, str) for item in old)
    if is_first_group and len(text.lines_of(spot.address)) == 1:  # among headings: it would be brackets in brackets
        return text.with_source(spot.address, spelt(field, new))
    origins = _origins(old, new)
    for origin, item in zip(origins, new, strict=True):
        if origin is not None:
            text = _with_data(text, written[origin], shape.item, item)
    return _with_order(text, spot.address, origins, lambda index: spelt(shape.item, new[index]))


def _origins(old: Data, new: Data, sort_of: Callable[[Data], str] = lambda _: "") -> _Origins:
    """An item is the old one that it equals, or else one of its sort that stood in its place."""
    before, after = ([json.dumps(item, sort_keys=True) for item in listed] for listed in (old, new))
    if len(old) == len(new) and sorted(before) != sorted(after) and sum(map(str.__ne__, before, after)) == 1:
        stretches = [(range(len(old)), range(len(new)))]
        origins: _Origins = [at if before[at] == after[at] else None for at in range(len(new))]
    else:
        opcodes = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
        stretches = [(range(*spans[1:3]), range(*spans[3:])) for spans in opcodes]
        origins = [None] * len(new)
        for tag, old_start, old_stop, new_start, new_stop in opcodes:
            if tag == "equal":
                origins[new_start:new_stop] = range(old_start, old_stop)

    def pair_off(olds: range, news: range, are_alike: Callable[[int, int], bool]) -> None:
        for at in (at for at in news if origins[at] is None):
            origins[at] = next((was for was in olds if was not in origins and are_alike(was, at)), None)

    pair_off(range(len(old)), range(len(new)), lambda was, at: before[was] == after[at])
    for olds, news in stretches:
        pair_off(olds, news, lambda was, at: sort_of(old[was]) == sort_of(new[at]))
    return origins


def _with_order(text: YamlText, address: Address, origins: _Origins, new_item: Callable[[int], Value]) -> YamlText:
    """Items are removed last, so that the list never stands empty and loses its layout."""
    there: _Origins = list(range(len(text.value(address))))
    index = 0
    for position, origin in enumerate(origins):
        while index < len(there) and there[index] not in origins:
            index += 1
        if origin is None:
            text = text.with_inserted(address, index, new_item(position))
            there.insert(index, None)
        elif there[index] != origin:
            text = text.with_moved((*address, there.index(origin)), address, index)
            there.insert(index, there.pop(there.index(origin)))
        index += 1
    for index in reversed(range(len(there))):
        if there[index] not in origins:
            text = text.without((*address, index))
    return text


# Blocks.


def _with_blocks_changed(text: YamlText, written: Sequence[WrittenBlock], new: Data) -> tuple[YamlText, _Origins]:
    """Each where it stands. The text has yet to get the new blocks and their order."""
    origins = _origins([block.data for block in written], new, kind_of)
    for origin, block in zip(origins, new, strict=True):
        if origin is not None:
            kind, spot = written[origin]
            text = _with_data(text, spot, KINDS[kind].fields, block[kind])
    return text, origins


def _with_body(text: YamlText, address: Address, group: Nested[Any], new: Data) -> YamlText:
    """Blocks stand straight on their rule, unless their order or a repetition needs a `body`."""
    written = blocks_on(_spot(text, address))
    if {"text": ""} not in [block.data for block in written]:
        new = without_implied_text(new)
    text, origins = _with_blocks_changed(text, written, new)
    if origins == list(range(len(written))):
        return text
    rule = _spot(text, address)
    if can_stand_straight(new) and not rule.under("body"):
        written, kinds = blocks_on(rule), [kind_of(block) for block in new]
        for origin, block, kind in zip(origins, new, kinds, strict=True):
            if origin is None and rule.under(kind):
                text = rewritten(text, rule.address_for(kind), KINDS[kind].fields, block[kind])
            elif origin is None:
                text = with_new_key(text, address, group.keys, kind, spelt(KINDS[kind].fields, block[kind]))
        for kind, spot in written:
            text = text if kind in kinds else text.without(spot.address)
        return text
    body = rule.address_for("body")
    text = _with_order(_with_blocks_listed(text, rule, group), body, origins, lambda index: spelt_block(new[index]))
    return _with_blocks_straight(text, address, group) if can_stand_straight(new) else text


def _with_blocks_listed(text: YamlText, rule: Spot, group: Nested[Any]) -> YamlText:
    """Each is an item of the rule's `body`."""
    written, body = blocks_on(rule), rule.under("body")
    straight = [block for block in written if block.spot in rule.members() and block.spot != body]
    if body is None:
        text = with_new_key(text, rule.address, group.keys, "body", [_as_item(text, block) for block in written])
    elif not _has_an_item_each(body, [block for block in written if block not in straight]):
        text = text.with_source(body.address, [_as_item(text, block) for block in written])
    else:
        for block in straight:
            text = text.with_inserted(body.address, written.index(block), _as_item(text, block))
    for block in straight:
        text = text.without_copied(block.spot.address)
    return text


def _with_blocks_straight(text: YamlText, address: Address, group: Nested[Any]) -> YamlText:
    """Unless a comment would have no place then."""
    rule, straight = _spot(text, address), text
    for kind, spot in blocks_on(rule):
        straight = with_new_key(straight, address, group.keys, kind, text.source_of(spot.address))
    straight = straight.without_copied(rule.address_for("body"))
    return straight if straight.text.count("#") == text.text.count("#") else text


def _with_cell(text: YamlText, cell: Spot, field: Field[Any], new: Data) -> YamlText:
    """Of a row: one block, or several under `body`."""
    written = blocks_in(cell)
    text, origins = _with_blocks_changed(text, written, new)
    if origins == list(range(len(written))):
        return text
    cell = _spot(text, cell.address)
    written, listed = blocks_in(cell), cell.under("body") or cell
    if len(new) > 1 and _has_an_item_each(listed, written) and listed != cell:
        return _with_order(text, listed.address, origins, lambda index: spelt_block(new[index]))
    pairs = zip(origins, new, strict=True)
    blocks = [spelt_block(block) if origin is None else _as_item(text, written[origin]) for origin, block in pairs]
    return text.with_source(cell.address, blocks[0] if len(blocks) == 1 else {"body": blocks})


def _has_an_item_each(listed: Spot, blocks: Sequence[WrittenBlock]) -> bool:
    indexes = [block.spot.address[len(listed.address) :][:1] for block in blocks]
    is_list = isinstance(listed.node, Items)
    return is_list and indexes == [item.address[-1:] for item in listed.members()]


def _as_item(text: YamlText, block: WrittenBlock) -> Value:
    return {block.kind: text.source_of(block.spot.address)}
