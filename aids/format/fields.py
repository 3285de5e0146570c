"""Typed fields. Each key of the format is declared once, as a field of a class of `Keys`.

    class CellKeys(Keys):
        what = "a cell"
        span = Count(1, 100, default=1, help="how many columns it takes")

`CellKeys.read(reader, node).span` reads the value, and reports it if it is bad. `CellKeys.span` is the field itself,
from which the schema, the manual and the editor's forms are made. A field of text, icons or players is in the module
of that subject.
"""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from copy import copy
from types import MappingProxyType
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar, overload

from aids.diagnostics import Place
from aids.files.reader import Reader
from aids.format.reading import choice, color, is_name_in_braces, items, key_name, names, nearest_key, pairs, word
from aids.geometry import MM
from aids.model.blocks import Block, Length
from aids.yamltext.nodes import Node, Pairs, Scalar

FORMAT = 1
_HIGHEST_FORMAT = 1_000_000
_YES = ("true", "yes", "on", "y", "1")
_NO = ("false", "no", "off", "n", "0")
_POINTS_IN = {"mm": MM, "cm": 10 * MM, "in": 72.0, '"': 72.0, "pt": 1.0}
_LENGTH = r'(?P<figure>[0-9]{1,6}(?:[.,][0-9]{1,6})?|\.[0-9]{1,6})\s*(?P<unit>mm|cm|in|"|pt|%)?'
_LONGEST_MM = 2000

T = TypeVar("T")
Default = TypeVar("Default")
K = TypeVar("K", bound="Keys")

Schema = dict[str, Any]
Data = Any
"""A value as the editor has it: strings, lists and dictionaries, in the spelling of `aids/editor/data.py`."""
Refer = Callable[[type["Keys"]], Schema]
"""Gives the schema that refers to a mapping's definition."""
ANY_SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}
"""Every scalar is read as typed, whatever type an editor takes it for."""


def any_of(*schemas: Schema) -> Schema:
    return {"anyOf": [choice for schema in schemas for choice in schema.get("anyOf", [schema])]}


class Field(ABC, Generic[T]):
    """`what` is its name in messages, if not its key. `help` is its row of the manual, in Markdown."""

    key = ""
    default: object = None
    parts: tuple[Field[Any], ...] = ()
    """The fields of what it holds."""
    control = ""
    """What stands for it in a form, if not that of its `shape`. "none" keeps it out of forms."""
    label = tip = ""
    """Its name in a form, and its help there, in a player's words."""
    is_common = False
    new: Data = ""
    """What the editor starts one with."""

    def __init__(self, what: str = "", *, help: str = "") -> None:
        self.what, self.help = what, help

    def __set_name__(self, owner: type, attribute: str) -> None:
        self.attribute = attribute
        self.key = attribute.rstrip("_").replace("_", "-")
        self.what = self.what or self.key

    @overload
    def __get__(self, given: Keys, owner: type) -> T: ...
    @overload
    def __get__(self, given: object, owner: type) -> Self: ...
    def __get__(self, given: object, owner: type) -> Self | T:
        """The value is read when it is first asked for, and kept, so that its faults are reported once."""
        if not isinstance(given, Keys):
            return self
        value = vars(given)[self.attribute] = self.read(given.reader, given.nodes.get(self.key))
        return value

    @abstractmethod
    def read(self, reader: Reader, node: Node | None) -> T:
        """A bad value is reported, and gives the same as one that is left out."""

    def schema(self, refer: Refer) -> Schema:
        return ANY_SCALAR

    def with_help(self, help: str) -> Self:
        """For a mapping in which the key means something else."""
        field = copy(self)
        field.help = help
        return field

    def labelled(self, label: str, tip: str = "", *, common: bool = False, new: Data = "", control: str = "") -> Self:
        """Says how a form shows it. One that isn't `common` is folded away."""
        self.label, self.tip, self.is_common, self.new = label, tip, common, new
        self.control = control or self.control
        return self

    @property
    def shape(self) -> Field[Any]:
        """The field that says how it is laid out in a file, for one that does its own reading."""
        return self


# Single values.


class Word(Field[str | None]):
    """A value that isn't printed, such as an id or a path."""

    control = "word"

    def read(self, reader: Reader, node: Node | None) -> str | None:
        return word(reader, node, self.what)


class Named(Field[str]):
    """One of the names that it offers, or other words, such as a path."""

    control = "named"
    default: str

    def __init__(self, what: str, offers: Callable[[], Iterable[str]], *, default: str = "", help: str = "") -> None:
        super().__init__(what, help=help)
        self.offers, self.default = offers, default

    def read(self, reader: Reader, node: Node | None) -> str:
        return word(reader, node, self.what) or self.default

    def schema(self, refer: Refer) -> Schema:
        return any_of({"enum": list(self.offers())}, {"type": "string"})


class Names(Field[list[tuple[str, Place]]]):
    """A list of ids or the like, each with its place."""

    def read(self, reader: Reader, node: Node | None) -> list[tuple[str, Place]]:
        return names(reader, node, self.what)

    def schema(self, refer: Refer) -> Schema:
        return self.shape.schema(refer)

    @property
    def shape(self) -> Field[Any]:
        return CommaList(Word().labelled("Entry"))


class Switch(Field[bool]):
    control = "switch"

    @staticmethod
    def spelt_out(typed: str) -> str:
        return "true" if typed.lower() in _YES else "false" if typed.lower() in _NO else typed

    def read(self, reader: Reader, node: Node | None) -> bool:
        typed = (word(reader, node, self.what) or "no").lower()
        if node and typed not in _YES + _NO:
            reader.error(f'{self.what} should be true or false, not "{typed}"', node.place)
        return typed in _YES

    def schema(self, refer: Refer) -> Schema:
        return any_of({"type": "boolean"}, {"enum": ["yes", "no", "on", "off"]})


class Count(Field[int | Default]):
    """A whole number. It may `also` be one word, which reads as the default: `Keys.says` tells the two apart."""

    control = "number"
    default: Default

    def __init__(
        self, least: int, most: int, *, default: Default, also: str = "", what: str = "", help: str = ""
    ) -> None:
        super().__init__(what, help=help)
        self.least, self.most, self.default, self.also = least, most, default, also

    def read(self, reader: Reader, node: Node | None) -> int | Default:
        typed = word(reader, node, self.what)
        if node is None or typed is None or typed.lower() == self.also:
            return self.default
        figure = re.fullmatch(r"(?P<whole>[0-9]{1,9})(?:[.,]00?)?", typed)
        if figure and self.least <= int(figure["whole"]) <= self.most:
            return int(figure["whole"])
        self.refuse(reader, typed, node.place)
        return self.default

    def refuse(self, reader: Reader, typed: str, place: Place) -> None:
        reader.error(f'{self.what} should be a whole number from {self.least} to {self.most:,}, not "{typed}"', place)

    def schema(self, refer: Refer) -> Schema:
        number = {"type": "integer", "minimum": self.least, "maximum": self.most}
        return any_of(number, {"enum": [self.also]}) if self.also else number


class Number(Field[float | None]):
    control = "number"

    def __init__(self, least: float, most: float, *, help: str = "") -> None:
        super().__init__(help=help)
        self.least, self.most = least, most

    def read(self, reader: Reader, node: Node | None) -> float | None:
        typed = word(reader, node, self.what)
        if node is None or typed is None:
            return None
        if match := re.fullmatch(r"(?P<figure>[0-9]*[.,]?[0-9]+) *(?:mm|pt)?", typed):
            figure = float(match["figure"].replace(",", "."))
            if self.least <= figure <= self.most:
                return figure
        reader.error(f'{self.what} should be a number from {self.least:g} to {self.most:g}, not "{typed}"', node.place)
        return None

    def schema(self, refer: Refer) -> Schema:
        return {"type": "number", "minimum": self.least, "maximum": self.most}


class Choice(Field[str | Default]):
    """One of a few words."""

    control = "choice"
    default: Default

    def __init__(self, choices: Collection[str], *, default: Default, what: str = "", help: str = "") -> None:
        super().__init__(what, help=help)
        self.choices, self.default = choices, default

    def read(self, reader: Reader, node: Node | None) -> str | Default:
        typed = word(reader, node, self.key or self.what)
        if node is None or typed is None:
            return self.default
        return choice(reader, typed, node.place, self.what, self.choices) or self.default

    def schema(self, refer: Refer) -> Schema:
        return {"enum": list(self.choices)}


class Color(Field[str | None]):
    control = "color"

    def read(self, reader: Reader, node: Node | None) -> str | None:
        return color(reader, node)

    def schema(self, refer: Refer) -> Schema:
        return {"type": ["string", "integer", "null"]}


class Measure(Field[Length | None]):
    """A bare number is in mm. With `takes_share`, it may be a percentage of the room that there is."""

    control = "word"

    def __init__(self, what: str = "", *, takes_share: bool, help: str = "") -> None:
        super().__init__(what, help=help)
        self.takes_share = takes_share

    def read(self, reader: Reader, node: Node | None) -> Length | None:
        typed = word(reader, node, self.what)
        if node is None or typed is None:
            return None
        if found := re.fullmatch(_LENGTH, typed.lower()):
            figure, unit = float(found["figure"].replace(",", ".")), found["unit"] or "mm"
            if unit == "%" and self.takes_share and 0 < figure <= 100:
                return Length(share=figure / 100)
            if unit != "%" and 0 < figure * _POINTS_IN[unit] <= _LONGEST_MM * MM:
                return Length(points=figure * _POINTS_IN[unit])
        hint = f"Write a measure such as 26mm or 1in, of up to {_LONGEST_MM:,} mm"
        hint += ", or a share such as 40%." if self.takes_share else "."
        reader.error(f'{self.what} can\'t be "{typed}"', node.place, hint)
        return None


# Fields that hold others.


class ListOf(Field[list[T]]):
    """One value alone counts as a list of one."""

    control = "list"

    def __init__(self, item: Field[T], *, help: str = "") -> None:
        super().__init__(help=help)
        self.item, self.parts = item, (item,)

    def read(self, reader: Reader, node: Node | None) -> list[T]:
        return [self.item.read(reader, item) for item in items(node)]

    def schema(self, refer: Refer) -> Schema:
        item = self.item.schema(refer)
        return any_of({"type": ["array", "null"], "items": item}, item)


class CommaList(ListOf[T]):
    """The shape of a list whose reader takes `a, b` without brackets for two items."""


class BlockList(ListOf[K]):
    """The shape of a list of blocks, each under the key of its kind."""


class ByName(Field[list[tuple[Scalar, T]]]):
    """A mapping whose keys the user chooses. `example` shows one, in the hint for a value that is none."""

    control = "list"
    name_label = "Name"
    offers: Callable[[Data], Iterable[str]] | None = None
    """The names that a form offers, given the data of the mapping that it is a key of."""

    def __init__(self, what: str, value: Field[T], *, example: str = "", help: str = "") -> None:
        super().__init__(what, help=help)
        self.value, self.parts, self.example = value, (value,), example

    def by(self, name_label: str, offers: Callable[[Data], Iterable[str]] | None = None) -> Self:
        """Says what its names are, for a form."""
        self.name_label, self.offers = name_label, offers
        return self

    def read(self, reader: Reader, node: Node | None) -> list[tuple[Scalar, T]]:
        named = pairs(reader, node, self.what, example=self.example)
        return [(name, self.value.read(reader, value)) for name, value in named]

    def schema(self, refer: Refer) -> Schema:
        return {"type": ["object", "null"], "additionalProperties": self.value.schema(refer)}


class Nested(Field[K]):
    """A mapping with keys of its own. A value alone may be `short` for one of them."""

    control = "group"

    def __init__(self, keys: type[K] | Callable[[], type[K]], *, short: str = "", help: str = "") -> None:
        """`keys` is a function if the mapping holds itself, or is loaded on first use."""
        super().__init__(help=help)
        self._keys, self.short = keys, short

    @property
    def keys(self) -> type[K]:
        return self._keys if isinstance(self._keys, type) else self._keys()

    def read(self, reader: Reader, node: Node | None) -> K:
        if self.short and node is not None and not isinstance(node, Pairs):
            return self.keys(reader, {self.short: node})
        return self.keys.read(reader, node)

    def schema(self, refer: Refer) -> Schema:
        return any_of(ANY_SCALAR, refer(self.keys)) if self.short else refer(self.keys)


class Forms(Field[Node | None]):
    """A value in any of these forms, which can't be read without what is round it. So it reads as its node."""

    def __init__(self, *forms: Field[Any], help: str = "") -> None:
        super().__init__(help=help)
        self.parts = forms

    def read(self, reader: Reader, node: Node | None) -> Node | None:
        return node

    def schema(self, refer: Refer) -> Schema:
        return any_of(*(form.schema(refer) for form in self.parts))

    @property
    def shape(self) -> Field[Any]:
        return self.parts[0].shape if len(self.parts) == 1 else self


class ListOfForms(Forms):
    """A list of such values. One alone can't stand for it."""

    def schema(self, refer: Refer) -> Schema:
        return {"type": ["array", "null"], "items": super().schema(refer)}

    @property
    def shape(self) -> Field[Any]:
        forms = (form for part in self.parts for form in (part.parts if type(part) is Forms else [part]))
        return ListOf(Forms(*forms))


class Blocks(Forms):
    """Stands among a mapping's fields for one key of each kind of block."""


# Mappings.


class BlockKind(Protocol):
    """What the format is told of a kind of block."""

    @property
    def fields(self) -> Field[Any]: ...
    @property
    def read(self) -> Callable[[Reader, Node], Block | None]: ...


Kinds = Mapping[str, BlockKind]
"""By key, in the order of printing. Looking one up imports it, so ask for no more than is needed."""
_NO_KINDS: Kinds = MappingProxyType({})


class Keys:
    """The class declares a mapping's keys. An instance is one such mapping in a file."""

    what: ClassVar[str]
    """Its name in messages."""
    declared: ClassVar[dict[str, Field[Any]]] = {}
    """By key: those of its bases, then its own."""
    required: ClassVar[tuple[str, ...]] = ()
    constraints: ClassVar[Schema] = {}
    """Like `required`, what the schema can say of the checks that its reader makes across fields."""

    def __init_subclass__(cls) -> None:
        inherited = [field for base in cls.__bases__ if issubclass(base, Keys) for field in base.declared.values()]
        own = [field for field in vars(cls).values() if isinstance(field, Field)]
        cls.declared = {field.key: field for field in inherited + own}

    def __init__(self, reader: Reader, nodes: Mapping[str, Node]) -> None:
        self.reader, self.nodes = reader, dict(nodes)

    @classmethod
    def names(cls, kinds: Kinds = _NO_KINDS) -> list[str]:
        keys = (name for key, field in cls.declared.items() for name in (kinds if type(field) is Blocks else [key]))
        return list(dict.fromkeys(keys))

    @classmethod
    def _takes(cls, name: str, kinds: Kinds) -> bool:
        """Whether it is among `names`. Listing those for each rule would cost a cold build of one sheet 0.8 %."""
        return (name in cls.declared and type(cls.declared[name]) is not Blocks) or name in cls.names(kinds)

    @classmethod
    def fields(cls, kinds: Kinds) -> dict[str, Field[Any]]:
        """By key, with those of the kinds of block if it takes them."""
        takes_blocks = any(type(field) is Blocks for field in cls.declared.values())
        return {
            key: kinds[key].fields if takes_blocks and key in kinds else cls.declared[key] for key in cls.names(kinds)
        }

    @classmethod
    def read(cls, reader: Reader, node: Node | None, kinds: Kinds = _NO_KINDS) -> Self:
        """Its keys may be in any case or spelling. Unknown ones are reported."""
        nodes = {}
        for key, value in pairs(reader, node, cls.what, key_name, blocks=kinds):
            name = key_name(key.value)
            if cls._takes(name, kinds):
                nodes[name] = value
                continue
            known = cls.names(kinds)
            hint = _hint_for_key_of_block(name, nodes, kinds) or nearest_key(name, known)
            hint = hint or f"The keys of {cls.what} are: {', '.join(known)}."
            reader.error(f'unknown key "{key.value}" in {cls.what}', key.place, hint)
        return cls(reader, nodes)

    @classmethod
    def is_meant_by(cls, node: Pairs) -> bool:
        """Where words may stand as well: YAML makes keys of `{anchor}`, and of words with a colon."""
        return not is_name_in_braces(node) and any(key_name(key.value) in cls.declared for key, _ in node.pairs)

    def __contains__(self, key: str) -> bool:
        return key in self.nodes

    def place_of(self, key: str) -> Place:
        return self.nodes[key].place

    def says(self, key: str, expected: str) -> bool:
        node = self.nodes.get(key)
        return isinstance(node, Scalar) and node.value.strip().lower() == expected

    def filled(self, sort: type[Field[T | None]]) -> dict[str, T]:
        """The good values of its fields of one sort, by key."""
        fields = (self.declared[key] for key in self.nodes)
        values = {field.key: getattr(self, field.attribute) for field in fields if isinstance(field, sort)}
        return {key: value for key, value in values.items() if value is not None}


def _hint_for_key_of_block(name: str, keys_above: Collection[str], kinds: Kinds) -> str:
    """For a key that stands level with its block, where it should be under it."""
    for kind in kinds:
        field = kinds[kind].fields if kind in keys_above else None
        if isinstance(field, Nested) and name in field.keys.declared:
            hint = f'"{name}" is a key of the {kind}: indent it further than the word "{kind}".'
            if short := field.short:
                hint += f'\nThe name of the {short} then goes on a line of its own there too, after "{short}:".'
            return hint
    return ""


def format_field() -> Count[int]:
    """For the top of each kind of file."""
    field = Count(1, FORMAT, default=FORMAT, help="a later one is refused, with advice to upgrade")
    return field.labelled("File format", control="none")


def has_known_format(reader: Reader, tree: Pairs) -> bool:
    """Asked before any other key is read, since a later format's keys would only make noise."""
    node = next((value for key, value in tree.pairs if key_name(key.value) == "format"), None)
    version = Count(1, _HIGHEST_FORMAT, default=FORMAT, what="format").read(reader, node)
    if node and version > FORMAT:
        message = f"this file has format {version}, and this version of player-aids reads format {FORMAT}"
        reader.error(message, node.place, "Upgrade player-aids.")
        return False
    return True
