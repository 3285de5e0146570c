"""Changes to a YAML file that leave every other byte of it as it was."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from aids.diagnostics import InputError
from aids.yamltext import writing
from aids.yamltext.document import Document
from aids.yamltext.keys import key_moved_up, key_renamed
from aids.yamltext.layout import walk
from aids.yamltext.nodes import Alias, Items, Node, Pairs, is_in_lines, key_text, written_keys
from aids.yamltext.scalars import check_whole_characters
from aids.yamltext.splices import item_source, value_source
from aids.yamltext.stored import Splice, decoded
from aids.yamltext.values import Address, OnOneLine, Value, Verbatim, as_data, data_at, nested

__all__ = ["Address", "OnOneLine", "Value", "Verbatim", "YamlText"]


class YamlText:
    """Immutable. An address that leads nowhere raises LookupError; a change that can't be made safely, InputError."""

    def __init__(self, document: Document) -> None:
        self._document = document

    @classmethod
    def of(cls, data: bytes, path: Path | str, leading_keys: Iterable[str] = ()) -> YamlText:
        """Raises InputError if it isn't YAML. A new title or id goes first in its mapping, but after `leading_keys`."""
        yaml_text = cls(Document(str(path), decoded(data, str(path)), tuple(leading_keys)))
        yaml_text.has(())  # reads it, so that a fault is raised here
        return yaml_text

    @classmethod
    def unparsed(cls, data: bytes, path: Path | str) -> YamlText:
        """For `text` and `with_text`, which work on a file that isn't YAML at the moment."""
        return cls(Document(str(path), decoded(data, str(path))))

    @property
    def data(self) -> bytes:
        return self._document.stored.encoded()

    @property
    def text(self) -> str:
        """With \\n for each line end, and no byte-order mark."""
        return self._document.stored.text

    def with_text(self, text: str) -> YamlText:
        """It need not be YAML. The encoding stays, and so do the ends of unchanged lines."""
        check_whole_characters(text)
        return YamlText(self._document._replace(stored=self._document.stored.with_text(text)))

    def value(self, address: Address) -> Any:
        """Lists, dictionaries and strings. An empty value is ""."""
        return as_data(data_at(self._document.data, address))

    def node(self, address: Address) -> Node:
        """With aliases and merge keys followed."""
        node = self._document.root
        for step in address:
            if isinstance(node, Pairs):
                node = {key.value: value for key, value in node.pairs}.get(str(step))
            else:
                node = node.items[step] if isinstance(node, Items) and isinstance(step, int) else None
        if node is None:
            raise LookupError(address)
        return node

    def has(self, address: Address) -> bool:
        try:
            data_at(self._document.data, address)
        except LookupError:
            return False
        return True

    def address_at(self, line: int, column: int) -> Address:
        """Of the outermost value that starts at a place of the loader's; else of the one whose key starts there."""
        if root := self._document.root:
            for address, node in walk(root):
                if (node.place.line, node.place.column) == (line, column):
                    return address
                for key in written_keys(node):
                    if (key.place.line, key.place.column) == (line, column):
                        return (*address, key_text(key))
        raise LookupError((line, column))

    def source_of(self, address: Address) -> Verbatim:
        """The value's own YAML with its comments, dedented. If it has aliases, it is written out afresh."""
        document = self._closed()
        data = data_at(document.data, address)
        found = document.find(address)
        has_aliases = any(isinstance(node, Alias) for _, node in walk(found.node))
        if found.address == address and not has_aliases:
            if found.parent is None:
                return Verbatim(self.text[document.layout.body(found.node) :])
            source = Verbatim(value_source(document.layout, found.parent, document.entry(address)))
            with suppress(InputError):
                if as_data(source) == data:
                    return source
        return Verbatim(writing.written(data, writing.Habits())[0])

    def lines_of(self, address: Address) -> range:
        """Counted from 1: from the line of its key or dash to its last."""
        document = self._closed()
        data_at(document.data, address)
        found = document.find(address)
        start = document.entry(found.address).start if found.address else document.layout.start(found.node)
        return range(self.text.count("\n", 0, start) + 1, self.text.count("\n", 0, document.layout.end(found.node)) + 2)

    def with_value(self, address: Address, value: Value) -> YamlText:
        """Sets a value, or adds its key, with any parents that are missing. Every comment stays."""
        if isinstance(value, Verbatim) and self.has(address) and self.source_of(address) == value:
            return self
        return self._reopened(_with_value(self._closed(), address, value))

    def without(self, address: Address) -> YamlText:
        """An item takes its comments along, and a key leaves them.

        A list at the top that loses its last item is left as a bare key; any other becomes [].
        """
        if not address or not self.has(address):
            raise LookupError(address)
        return self._reopened(self._closed().removed(address, keeps_comments=isinstance(address[-1], str)))

    def without_copied(self, address: Address) -> YamlText:
        """The comments that `source_of` gives go with it."""
        document = self._closed()
        found, layout = document.find(address), document.layout
        if isinstance(address[-1], int) or found.address != address or found.parent is None or found.parent.style:
            return self.without(address)
        if is_in_lines(found.node):
            return self.with_value(address, Verbatim("[]")).without(address)
        start, end = layout.body(found.node), layout.end(found.node)
        splices = [Splice(start, layout.line_end(end), "[]")] if start < end else []
        return self._reopened(document._replace(stored=document.stored.spliced(splices))).without(address)

    def with_source(self, address: Address, value: Value) -> YamlText:
        """For a value made of the old one's parts, which bring their comments."""
        return self.with_value(address, Verbatim(writing.written(value, self._document.layout.habits())[0]))

    def with_key_renamed(self, address: Address, name: str) -> YamlText:
        return self._reopened(key_renamed(self._closed(), address, name))

    def with_key_moved_up(self, address: Address, above: str) -> YamlText:
        return self._reopened(key_moved_up(self._closed(), address, above))

    def with_inserted(self, list_address: Address, index: int, value: Value) -> YamlText:
        """Before the item that is now at `index`, or at the end if none is. A list that is missing is created."""
        return self._reopened(_with_inserted(self._closed(), list_address, index, value))

    def with_moved(self, address: Address, list_address: Address, index: int) -> YamlText:
        """Moves an item with its comments. Both addresses and the index count as things stand before the move."""
        document = self._closed()
        data = data_at(document.data, address)
        own_list, own_index = address[:-1], address[-1]
        if not isinstance(own_index, int):
            raise LookupError(address)
        if list_address[: len(address)] == address:
            raise document.refusal(address, "this can't be moved into itself")
        if list_address == own_list and min(index, len(data_at(document.data, own_list))) - own_index in (0, 1):
            return self
        found = document.find(address)
        source = ""
        if found.address == address and found.parent:
            source = item_source(document.layout, found.parent, found.position)
        copied = _with_inserted(document, list_address, index, data, source)
        moved = copied.removed(_after_insertion(address, list_address, index), keeps_comments=False)
        moved.check_comments_kept(document, address)
        return self._reopened(moved)

    def _closed(self) -> Document:
        """With a line end after its last line."""
        document, end = self._document, len(self.text)
        if not self.text or self.text.endswith("\n"):
            return document
        return document._replace(stored=document.stored.spliced([Splice(end, end, "\n")]))

    def _reopened(self, changed: Document) -> YamlText:
        """A file that had no last line end gets none, unless a new block of text needs it."""
        end = len(changed.stored.text)
        if not self.text or self.text.endswith("\n") or not end:
            return YamlText(changed)
        opened = changed._replace(stored=changed.stored.spliced([Splice(end - 1, end)]))
        if opened.data == changed.data or _last_text(changed.data) == _last_text(self._closed().data):
            return YamlText(opened)
        return YamlText(changed)


def _with_value(document: Document, address: Address, value: Value) -> Document:
    """Changes as little as it can, so that the comments inside a list or a mapping stay where they are."""
    depth = _depth_present(document, address)
    old = data_at(document.data, address[:depth])
    if depth < len(address):
        parent, step, new = address[:depth], address[depth], nested(address[depth + 1 :], value)
        if isinstance(step, str) and (isinstance(old, dict) or not old):
            return document.added(parent, step, new)
        if isinstance(old, str) and old:
            raise document.refusal(parent, "this is a text, where keys or a list were expected")
        if isinstance(old, dict) or step != len(old):
            raise LookupError(address)
        return document.inserted(parent, len(old), new)
    if isinstance(value, Verbatim):
        return document.replaced(address, value)
    if as_data(value) == old:
        return document
    if isinstance(old, dict) and isinstance(value, Mapping) and old.keys() & value.keys():
        for key, child in value.items():
            document = _with_value(document, (*address, key), child)
        for key in [key for key in old if key not in value]:
            document = document.removed((*address, key), keeps_comments=True)
        return document
    if isinstance(old, list) and isinstance(value, list | tuple) and old and value:
        return _with_items(document, address, value)
    return document.replaced(address, value)


def _with_items(document: Document, address: Address, items: Sequence[Value]) -> Document:
    """Items that are still there stay untouched. It works from the end, so that the indexes hold."""
    old, new = data_at(document.data, address), as_data(items)
    matcher = SequenceMatcher(None, list(map(repr, old)), list(map(repr, new)), autojunk=False)
    for _, old_start, old_stop, new_start, new_stop in reversed(matcher.get_opcodes()):
        for index, item in enumerate(items[new_start:new_stop], old_start):
            if index < old_stop:
                document = _with_value(document, (*address, index), item)
            else:
                document = document.inserted(address, index, item)
        for index in reversed(range(old_start + new_stop - new_start, old_stop)):
            document = document.removed((*address, index), keeps_comments=True)
    return document


def _with_inserted(document: Document, address: Address, index: int, value: Value, source: str = "") -> Document:
    if _depth_present(document, address) < len(address):
        document = _with_value(document, address, None)
    items = data_at(document.data, address) or []
    if not isinstance(items, list):
        raise document.refusal(address, "this is not a list", 'Start each of its items with "- ".')
    if index < 0:
        raise LookupError((*address, index))
    return document.inserted(address, min(index, len(items)), value, source)


def _depth_present(document: Document, address: Address) -> int:
    """How many steps of the address lead somewhere."""
    for depth in range(len(address), 0, -1):
        with suppress(LookupError):
            data_at(document.data, address[:depth])
            return depth
    return 0


def _after_insertion(address: Address, list_address: Address, index: int) -> Address:
    depth = len(list_address)
    if address[:depth] == list_address and isinstance(step := address[depth], int) and step >= index:
        return (*list_address, step + 1, *address[depth + 1 :])
    return address


def _last_text(data: Any) -> Any:
    while data and not isinstance(data, str):
        data = list(data.values())[-1] if isinstance(data, dict) else data[-1]
    return data
