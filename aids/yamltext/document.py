"""A text and its values. Each change is read again, and refused unless its data is what was meant."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from aids.diagnostics import Fault, InputError, Place, Source
from aids.yamltext import writing
from aids.yamltext.layout import Entry, Layout, walk
from aids.yamltext.nodes import Alias, Items, Node, Written, key_text, written_in, written_keys, written_values
from aids.yamltext.splices import (
    insert_in_brackets,
    insert_in_lines,
    item_source,
    keeping_comments,
    remove_from_brackets,
    remove_from_lines,
    replace_in_brackets,
    replace_in_lines,
)
from aids.yamltext.stored import Splice, Stored
from aids.yamltext.values import Address, Value, Verbatim, as_data, changed_at, data_at

_KEYS_THAT_COME_FIRST = ("title", "id")
_KEYS_THAT_COME_LAST = ("rules", "changes", "aids")
_BELOW_A_CHANGE = re.compile(r"(?:[ \t]*(?:#.*)?\n)*")
_INDENT = re.compile(r"^[ \t]+", re.MULTILINE)
_MOST_TEXTS_KEPT = 8

# Every keystroke of a spell of typing starts from the same text. Not reading it again halves the time of a change.
_layout_once = lru_cache(maxsize=_MOST_TEXTS_KEPT)(Layout)


def _place_for(key: str, names: list[str], leading_keys: tuple[str, ...]) -> int:
    """The index for a new key among these. What says which rule is meant comes first, and long lists come last."""
    if key in _KEYS_THAT_COME_FIRST:
        earlier = leading_keys + _KEYS_THAT_COME_FIRST[: _KEYS_THAT_COME_FIRST.index(key)]
        return max((index + 1 for index, name in enumerate(names) if name in earlier), default=0)
    if key in _KEYS_THAT_COME_LAST:
        return len(names)
    return next((index for index, name in enumerate(names) if name in _KEYS_THAT_COME_LAST), len(names))


def _index_of(parent: Written, step: str | int) -> int | None:
    """None for what is not written there, though an alias or a merge key may bring it in."""
    if isinstance(parent, Items) and isinstance(step, int):
        return step
    return max((index for index, key in enumerate(written_keys(parent)) if key_text(key) == step), default=None)


class _Found(NamedTuple):
    """The value at an address, or else the innermost one on the way to it that is written in the file."""

    address: Address
    node: Written
    parent: Written | None = None
    position: int = 0
    """Among the parent's entries."""


class Document(NamedTuple):
    name: str
    stored: Stored
    """To be changed, its text must end with a line end."""
    leading_keys: tuple[str, ...] = ()

    @property
    def layout(self) -> Layout:
        return _layout_once(self.name, self.stored.text)

    @property
    def root(self) -> Node | None:
        return self.layout.root

    @property
    def data(self) -> Any:
        return self.layout.data

    def find(self, address: Address) -> _Found:
        if self.root is None:
            raise LookupError(address)
        found = _Found((), self.root)
        for step in address:
            position = _index_of(found.node, step)
            if position is None:
                break
            found = _Found((*found.address, step), written_values(found.node)[position], found.node, position)
        return found

    def replaced(self, address: Address, value: Value) -> Document:
        """A value that an alias or a merge key brings in gets a copy of its own.

        The old value's comments stay, unless the new one is Verbatim, and so has those that are wanted.
        """
        if not address:
            return self._with_root(value)
        found = self.find(address)
        if found.address != address:
            copy = changed_at(data_at(self.data, found.address), address[len(found.address) :], value)
            if isinstance(found.node, Alias):
                return self.replaced(found.address, copy)
            key = str(address[len(found.address)])
            return self.added(found.address, key, copy[key])
        assert found.parent is not None
        entry = self.layout.entry(found.parent, found.position)
        if found.parent.style:
            attempts = [replace_in_brackets(self.layout, entry, value)]
        else:
            attempts = [replace_in_lines(self.layout, entry, value, habits) for habits in self._habits()]
        if not isinstance(value, Verbatim):
            attempts = [keeping_comments(self.layout, entry, splices) for splices in attempts]
        return self.checked(attempts, address, as_data(value))

    def added(self, address: Address, key: str, value: Value) -> Document:
        """With a new key in the mapping at `address`."""
        old = data_at(self.data, address) or {}
        if not self._has_entries(address):
            return self.replaced(address, {**old, key: value})
        mapping = self.find(address).node
        index = _place_for(key, [key_text(name) for name in written_keys(mapping)], self.leading_keys)
        if mapping.style:
            new = f"{writing.in_brackets(key)}: {writing.in_brackets(value)}"
            attempts = [insert_in_brackets(self.layout, mapping, index, new)]
        else:
            pairs = [writing.pair(key, value, habits) for habits in self._habits()]
            attempts = [insert_in_lines(self.layout, mapping, index, pair) for pair in pairs]
        return self.checked(attempts, address, {**old, key: as_data(value)})

    def inserted(self, address: Address, index: int, value: Value, source: str = "") -> Document:
        """`source` is the item as it was written elsewhere, with its dash, to be used if it reads the same here."""
        old = data_at(self.data, address) or []
        meant = [*old[:index], as_data(value), *old[index:]]
        if not self._has_entries(address):
            return self._with_new_list(address, [*old[:index], value, *old[index:]], source)
        items = self.find(address).node
        if items.style and self._reads_better_in_lines(address, value, source):
            return self._in_lines(address).inserted(address, index, value, source)
        if items.style:
            attempts = [insert_in_brackets(self.layout, items, index, writing.in_brackets(value))]
        else:
            sources = [source, *(writing.item(value, habits) for habits in self._habits())]
            attempts = [insert_in_lines(self.layout, items, index, new) for new in sources if new]
        return self.checked(attempts, address, meant)

    def _reads_better_in_lines(self, address: Address, value: Value, source: str) -> bool:
        """Whether a list in brackets should make way for an item with lines or comments of its own."""
        found = self.find(address)
        written = value.yaml_source if isinstance(value, Verbatim) else source
        has_own_lines = "\n" in written.strip() or " #" in written
        return has_own_lines and found.parent is not None and not found.parent.style

    def _in_lines(self, address: Address) -> Document:
        """With a dash for each item of a list that is in brackets."""
        items = self.find(address).node
        sources = [item_source(self.layout, items, index) for index in range(len(written_values(items)))]
        changed = self.replaced(address, Verbatim("\n".join(sources)))
        changed.check_comments_kept(self, address)
        return changed

    def check_comments_kept(self, before: Document, address: Address) -> None:
        if self.stored.text.count("#") < before.stored.text.count("#"):
            message = "a comment would be lost, because of a list in brackets"
            raise before.refusal(address, message, "Make this change in the file's text.")

    def _with_new_list(self, address: Address, items: Sequence[Value], source: str) -> Document:
        if source and len(items) == 1:
            with suppress(InputError):
                if as_data(Verbatim(source)) == as_data(items):
                    return self.replaced(address, Verbatim(source))
        return self.replaced(address, items)

    def removed(self, address: Address, *, keeps_comments: bool) -> Document:
        parent_address, step = address[:-1], address[-1]
        meant = data_at(self.data, parent_address).copy()
        del meant[step]
        if not self._has_entries(parent_address):
            return self.replaced(parent_address, meant)
        found = self.find(address)
        if found.address != address or found.parent is None:
            raise self.refusal(address, f'"{step}" comes from another place, by "<<"', "Remove it in the file's text.")
        remove = remove_from_brackets if found.parent.style else remove_from_lines
        splices = remove(self.layout, found.parent, found.position)
        if keeps_comments:
            splices = keeping_comments(self.layout, self.entry(address), splices)
        if found.parent.style or len(written_values(found.parent)) > 1:
            return self.checked([splices], parent_address, meant)
        # "changes:" with nothing after it is ready for an item that is typed by hand, which "changes: []" is not.
        if not parent_address or (len(parent_address) == 1 and isinstance(meant, list)):
            return self.checked([splices], parent_address, "")
        if not self.layout.starts_line(self.layout.body(found.parent)):
            return self.replaced(parent_address, meant)
        sign = self.layout.value_start(self.entry(parent_address))
        return self.checked([[Splice(sign, sign, f" {writing.in_brackets(meant)}"), *splices]], parent_address, meant)

    def entry(self, address: Address) -> Entry:
        found = self.find(address)
        assert found.parent is not None
        return self.layout.entry(found.parent, found.position)

    def _has_entries(self, address: Address) -> bool:
        """Whether a list or mapping is written there that can take one more entry, or one fewer."""
        if self.root is None:
            return False
        found = self.find(address)
        return found.address == address and bool(written_in(found.node)) and found.node.style != ":"

    def _with_root(self, value: Value) -> Document:
        layout, root, end = self.layout, self.root, len(self.stored.text)
        old = Splice(layout.start(root), layout.line_end(layout.end(root)) + 1) if root else Splice(end, end)
        attempts = [[old._replace(text=writing.written(value, habits)[0] + "\n")] for habits in self._habits()]
        if root and not isinstance(value, Verbatim):
            attempts = [keeping_comments(layout, Entry(old.start, root), splices) for splices in attempts]
        return self.checked(attempts, (), as_data(value))

    def _habits(self) -> list[writing.Habits]:
        """The file's own, then those to fall back on."""
        habits = self.layout.habits()
        return [habits, habits._replace(may_use_blocks=False)]

    def checked(self, attempts: Sequence[list[Splice]], address: Address, value: Any) -> Document:
        """The first attempt that gives `value` at `address`, and changes no other."""
        meant = changed_at(self.data, address, value)
        for splices in chain(attempts, map(self._with_comments_outdented, attempts)):
            changed = self._replace(stored=self.stored.spliced(splices))
            with suppress(InputError):
                if changed.data == meant:
                    return changed
        raise self._failure(address)

    def _with_comments_outdented(self, splices: list[Splice]) -> list[Splice]:
        """A block of text takes in the comments that come to stand under it, unless they are further out."""
        text, end = self.stored.text, splices[-1].end
        start = end if self.layout.line_start(end) == end else self.layout.line_end(end) + 1
        below = _BELOW_A_CHANGE.match(text, start)
        indents = _INDENT.finditer(text, start, below.end() if below else start)
        return [*splices, *(Splice(indent.start(), indent.end()) for indent in indents)]

    def _failure(self, address: Address) -> InputError:
        if anchor := self._repeated_anchor(address):
            message = f"this is used in another place too, as *{anchor}, which would change with it"
            return self.refusal(address, message, f"In the file's text, write it out in place of *{anchor}.")
        return self.refusal(address, "this can't be changed the way it is written", "Change it in the file's text.")

    def _repeated_anchor(self, address: Address) -> str:
        """One around or inside the value that an alias names."""
        if self.root is None:
            return ""
        layout, target = self.layout, self.find(address).node
        aliases = [node for _, node in walk(self.root) if isinstance(node, Alias)]
        for alias in sorted(aliases, key=lambda alias: layout.start(alias.node)):
            if layout.start(alias.node) < layout.end(target) and layout.start(target) < layout.end(alias.node):
                return alias.anchor
        return ""

    def refusal(self, address: Address, message: str, hint: str = "") -> InputError:
        offset = self.layout.start(self.find(address).node) if self.root else 0
        line = self.stored.text.count("\n", 0, offset) + 1
        place = Place(Source(self.name, self.stored.text), line, self.layout.column(offset) + 1)
        return InputError(Fault(message, place, hint))
