"""The items under `changes` and `aids`, as they are written. Their keys may be in any case or spelling."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from aids.blocks import KINDS
from aids.editor.data import Data, Spot, blocks_in, data_of, key_order, kind_of, spelt, spelt_block
from aids.editor.rewriting import rewritten, with_new_key
from aids.format.fields import Keys
from aids.format.reading import key_name
from aids.yamltext.nodes import Node, Pairs
from aids.yamltext.text import Address, Value, YamlText

Item = Mapping[str, Value]


def key_address(text: YamlText, mapping: Address, key: str) -> Address:
    """With the key as that mapping spells it, if it has it."""
    given = text.value(mapping)
    spellings = (typed for typed in given if key_name(typed) == key) if isinstance(given, dict) else iter(())
    return (*mapping, next(spellings, key))


def address_of(text: YamlText, item: int) -> Address:
    return (*key_address(text, (), "changes"), item)


def with_items_listed(text: YamlText) -> YamlText:
    """A file may give its one change or aid without a dash."""
    for key in ("changes", "aids"):
        address = key_address(text, (), key)
        if text.has(address) and isinstance(text.value(address), dict):
            text = text.with_value(address, [text.source_of(address)])
    return text


def given_data(keys: type[Keys], node: Node | None) -> dict[str, Data]:
    """With the keys that are given empty, by which house rules take something away."""
    fields = keys.fields(KINDS)
    given = {key_name(key.value): value for key, value in node.pairs} if isinstance(node, Pairs) else {}
    return {
        key: data_of(fields[key], value)
        for key, value in given.items()
        if key in fields and key not in ("rules", "changes")
    }


def spelt_keys(keys: type[Keys], data: Mapping[str, Data]) -> dict[str, Value]:
    fields, order = keys.fields(KINDS), key_order(keys)
    return {
        key: list(map(spelt_block, value)) if key == "body" else spelt(fields[key], value) if value else value
        for key, value in sorted(data.items(), key=lambda pair: order.index(pair[0]))
    }


def with_data(text: YamlText, mapping: Address, keys: type[Keys], data: Mapping[str, Data]) -> YamlText:
    """Sets those keys, the empty ones too."""
    for key, value in data.items():
        address = key_address(text, mapping, key)
        written = blocks_in(Spot(address, text.node(address))) if key == "body" and text.has(address) else []
        if written and [block.kind for block in written] == list(map(kind_of, value)):
            for (kind, spot), block in zip(written, value, strict=True):
                text = rewritten(text, spot.address, KINDS[kind].fields, block[kind])
        elif value and key != "body" and text.has(address):
            text = rewritten(text, address, keys.fields(KINDS)[key], value)
        elif not text.has(address):
            text = with_new_key(text, mapping, keys, key, spelt_keys(keys, {key: value})[key])
        else:
            text = with_keys(text, mapping, spelt_keys(keys, {key: value}))
    return text


def changes_in(text: YamlText) -> list[Value]:
    changes = key_address(text, (), "changes")
    listed = text.value(changes) if text.has(changes) else None
    return listed if isinstance(listed, list) else []


def with_item(text: YamlText, item: Item, position: int | None = None) -> YamlText:
    """Last, unless `position` is given."""
    changes, count = key_address(text, (), "changes"), len(changes_in(text))
    if not count:
        return text.with_value(changes, [dict(item)])
    return text.with_inserted(changes, count if position is None else position, dict(item))


def with_keys(text: YamlText, mapping: Address, values: Item) -> YamlText:
    """A value that is there already stays as it is written."""
    for key, value in values.items():
        address = key_address(text, mapping, key)
        if not text.has(address) or text.value(address) != value:
            text = text.with_value(address, value)
    return text


def with_condition(text: YamlText, item: int, files: list[str]) -> YamlText:
    """The change then applies only while one of these is in play."""
    return with_keys(text, address_of(text, item), {"only-with": files if len(files) > 1 else files[0]})


def without_keys(text: YamlText, mapping: Address, names: Iterable[str]) -> YamlText:
    for key in names:
        address = key_address(text, mapping, key)
        if text.has(address):
            text = text.without(address)
    return text


def with_key_renamed(text: YamlText, mapping: Address, old: str, new: str) -> YamlText:
    """Its value and its comments stay."""
    return text if old == new else text.with_key_renamed(key_address(text, mapping, old), new)


def without_item(text: YamlText, address: Address) -> YamlText:
    """Its comments stay, for the change that has taken over from it."""
    items = text.value(address[:-1])
    return text.with_value(address[:-1], [item for index, item in enumerate(items) if index != address[-1]])
