"""Numbers of players, and the named values that may depend on them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any

from aids.diagnostics import Place
from aids.files.reader import Reader
from aids.format.fields import ByName, Field, Forms, Keys, Names, Nested, Refer, Schema, Word
from aids.format.icons import icon_key
from aids.format.markup import Words, read_words
from aids.format.reading import is_name_in_braces, key_name, names, pairs
from aids.model.text import Reference, Text
from aids.model.values import Case, PlayerCounts, TableColumn, Value
from aids.yamltext.nodes import Node, Pairs, Scalar

_EMPTY_HINT = "Give a number or some words after the colon."
_BLANK = Text.line([""])
"""An `else` that prints nothing, which is not the same as having none."""
_COUNTS_HINT = "Write a number or a range, such as 2, 2-5 or 1-2, 5+."


class Players(Field[PlayerCounts | None]):
    control = "word"

    def read(self, reader: Reader, node: Node | None) -> PlayerCounts | None:
        typed = ", ".join(name for name, _ in names(reader, node, "a number of players"))
        if node is None or not typed:
            return None
        counts = PlayerCounts.parse(typed, node.place)
        if not counts:
            reader.error(f'"{typed}" is not a number of players', node.place, _COUNTS_HINT)
        return counts

    def schema(self, refer: Refer) -> Schema:
        return Names().schema(refer)


class TableValueKeys(Keys):
    what = "a value from a table"
    required = ("table", "column")

    table = Word("a rule's id", help="the id of the rule whose table has a row for each number of players").labelled(
        "Table", "The rule whose table has a row for each number of players.", common=True, control="named"
    )
    column = Words("a column", curls_quotes=False, help="the heading of the column that holds the figures").labelled(
        "Column", "Its heading.", common=True
    )
    else_ = Words("a value", help="what to print when the number of players is not known").labelled(
        "Otherwise", "What to print when the number of players isn't known.", common=True
    )

    @classmethod
    def is_meant_by(cls, node: Pairs) -> bool:
        return not is_name_in_braces(node) and any(key_name(key.value) in cls.required for key, _ in node.pairs)


_COUNTS = ("1", "2", "3", "4", "5", "6", "else")
_VALUE = Forms(
    Words("a value").labelled("Always the same", new="1"),
    Nested(TableValueKeys).labelled("From a table"),
    ByName("a value", Words("a value").labelled("Value", new="1"))
    .by("Players", lambda _: _COUNTS)
    .labelled("By number of players", new=[{"name": "2", "value": "2"}, {"name": "else", "value": "1"}]),
).labelled("Value", new="1")


class Values(Field[tuple[Value, ...]]):
    """By name: words, a column of a table, or words by the number of players."""

    parts = (ByName("values", _VALUE),)

    def read(self, reader: Reader, node: Node | None) -> tuple[Value, ...]:
        values = []
        for key, value in pairs(reader, node, "values", icon_key):
            if not re.fullmatch(r"\d*[^\W\d_][\w-]*", icon_key(key.value)):
                reader.error(f'"{key.value}" can\'t name a value', key.place, "Use letters, digits and hyphens.")
            values.append(_value(reader, key, value))
        return tuple(values)

    def schema(self, refer: Refer) -> Schema:
        return self.shape.schema(refer)

    @property
    def shape(self) -> Field[Any]:
        return self.parts[0]


def value_scopes(reader: Reader, files: Iterable[Mapping[str, Node]]) -> list[frozenset[str]]:
    """For each file, the names that mean values in its texts: those of the files so far, less its later icons.

    So a value that an update of the game brings can't take over an icon that house rules have named.
    """
    scopes, names_so_far = [], frozenset[str]()
    for given in files:
        icons, values = (_keys_of(given.get(key)) for key in ("icons", "values"))
        for name in sorted(values.keys() & icons.keys()):
            message = f'"{name}" is the name of a value, and of the icon on line {icons[name].line}'
            reader.error(message, values[name], "Rename one of them.")
        names_so_far = names_so_far.difference(icons).union(values)
        scopes.append(names_so_far)
    return scopes


def _keys_of(node: Node | None) -> dict[str, Place]:
    return {icon_key(key.value): key.place for key, _ in node.pairs} if isinstance(node, Pairs) else {}


def _value(reader: Reader, key: Scalar, node: Node) -> Value:
    value = Value(icon_key(key.value), key.place)
    if not isinstance(node, Pairs) or (node.pairs and is_name_in_braces(node)):
        text = read_words(reader, node, "a value")
        if not text:
            reader.error(f'the value "{key.value}" is empty', key.place, _EMPTY_HINT)
        return value._replace(otherwise=text)
    if TableValueKeys.is_meant_by(node):
        return _from_table(reader, value, node)
    cases: list[Case] = []
    with reader.watch() as reading:
        for counts_key, text_node in pairs(reader, node, "a value"):
            text = read_words(reader, text_node, "a value")
            if key_name(counts_key.value) == "else":
                is_blank = not text and isinstance(text_node, Scalar) and text_node.style in ("'", '"')
                value = value._replace(otherwise=_BLANK if is_blank else text)
            elif not text:
                reader.error(f'"{counts_key.value}" has no value', counts_key.place, _EMPTY_HINT)
            elif counts := PlayerCounts.parse(counts_key.value):
                cases.append(Case(counts, text))
            else:
                reader.error(f'"{counts_key.value}" is not a number of players', counts_key.place, _COUNTS_HINT)
    if reading.was_clean and not (cases or value.otherwise.plain):
        reader.error(f'the value "{key.value}" is empty', key.place, _EMPTY_HINT)
    return value._replace(cases=tuple(cases))


def _from_table(reader: Reader, value: Value, node: Pairs) -> Value:
    given = TableValueKeys.read(reader, node)
    rule_id, heading, otherwise = given.table, given.column, given.else_
    if not (rule_id and heading):
        hint = "Write it like this: {table: setup, column: Cards}. The table is named by the id of its rule."
        reader.error('a value from a table needs both "table" and "column"', node.place, hint)
        return value._replace(otherwise=otherwise)
    reference = Reference(rule_id, given.place_of("table"))
    reader.references.append(reference)
    return value._replace(column=TableColumn(reference, heading), otherwise=otherwise)
