"""A tick for each of a game's expansions. Those that are ticked stand under `extends` in the player's house rules."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from aids.diagnostics import Fault, InputError
from aids.edition import Styling, read_edition
from aids.editor.choices import heading_of, is_expansion
from aids.editor.drafts import Draft
from aids.editor.house_rules.items import key_address, with_condition, with_items_listed
from aids.editor.operations import TickExpansion
from aids.editor.rewriting import with_new_key
from aids.editor.wording import value_of
from aids.files.games import find_game, shipped_name, yaml_files
from aids.files.reader import Reader, path_from
from aids.format.documents import Document, HouseRulesKeys, read_chain
from aids.format.reading import ACTIONS, items, word
from aids.yamltext.nodes import Items
from aids.yamltext.text import Verbatim, YamlText
from aids.yamltext.tree import read_tree


class _File(NamedTuple):
    """A game, an expansion or house rules."""

    name: str
    """As the edited file calls it, or would."""
    path: Path
    """Its real one."""
    chain: list[Document]
    """It and all that it extends, the game first. Empty if a fault hides them."""

    @property
    def brought(self) -> set[Path]:
        """The files that are in play whenever it is."""
        return {self.path, *(Path(document.real_path) for document in self.chain)}


def _file_at(path: Path, draft: Draft, name: str = "") -> _File:
    folder, real_path = draft.file.parent, Path(os.path.realpath(path))
    name = name or shipped_name(path, folder) or path_from(Path(os.path.realpath(folder)), real_path)
    return _File(name, real_path, read_chain(Reader(), path) or [])


def _brought_by(files: Iterable[_File]) -> set[Path]:
    return {path for file in files for path in file.brought}


class _Combination:
    """What the edited file is played with."""

    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        reader = Reader(draft.texts)
        given = items(value_of(read_tree(reader, draft.file), "extends"))
        named = [(name, item.place) for item in given if (name := word(reader, item, "a file"))]
        self.listed = [_file_at(find_game(reader, name, place) or Path(name), draft, name) for name, place in named]
        """Under its `extends`."""
        self._named = [_file_at(path, draft) for path in (draft.files.path, *draft.files.house_rules)[:-1]]
        """Before it, on the command line."""
        self.in_play = _brought_by([*self.listed, *self._named]) | {draft.real_path}

    def expansions(self) -> list[_File]:
        """Those in play, and the game's others in the working folder or beside one of its files."""
        folders = {Path(), *(path.parent for path in self.in_play)}
        nearby = {Path(os.path.realpath(path)) for folder in folders for path in yaml_files(folder)}
        files = [_file_at(path, self._draft) for path in nearby | self.in_play if is_expansion(path)]
        games = {path for path in self.in_play if (heading := heading_of(path)) and not heading.is_house_rules}
        usable = [file for file in files if self._draft.real_path not in file.brought - games]
        return sorted((file for file in usable if file.brought & games or file.path in self.in_play), key=_order)

    def needing(self, expansion: _File) -> str:
        """What keeps it in play, whatever its tick says. Empty if nothing does."""
        if expansion.path in _brought_by(self._named):
            return "the command that started the editor"
        others = (file for file in self.listed if file.path != expansion.path)
        return next((_label_of(file) for file in others if expansion.path in file.brought), "")

    def listed_with(self, expansion: _File) -> list[_File]:
        """The order of the ticking leaves no trace, so that the same choice always prints the same."""
        if expansion.path in self.in_play:
            return self.listed
        later = (file for file in self.listed if is_expansion(file.path) and _order(file) > _order(expansion))
        position = next(map(self.listed.index, later), len(self.listed))
        return [*self.listed[:position], expansion, *self.listed[position:]]

    def listed_without(self, expansion: _File) -> list[_File]:
        """What it alone brought, such as the game, takes its place."""
        others = [file for file in self.listed if file.path != expansion.path]
        if len(others) == len(self.listed):
            return others
        position = [file.path for file in self.listed].index(expansion.path)
        for document in reversed(expansion.chain[:-1]):
            if Path(document.real_path) not in _brought_by(others):
                others.insert(position, _file_at(Path(document.real_path), self._draft))
        return others


def _order(file: _File) -> tuple[str, Path]:
    return file.path.name, file.path


def _label_of(file: _File) -> str:
    heading = heading_of(file.path)
    return heading.label if heading and heading.label else file.path.name


def ticks(draft: Draft) -> list[dict[str, Any]]:
    """None for an expansion's own file: what that extends is no player's choice."""
    if is_expansion(draft.file):
        return []
    combination = _Combination(draft)
    return [
        {
            "id": str(expansion.path),
            "label": _label_of(expansion),
            "color": HouseRulesKeys(Reader(), expansion.chain[-1].given).color if expansion.chain else None,
            "isTicked": expansion.path in combination.in_play,
            "neededBy": combination.needing(expansion),
        }
        for expansion in combination.expansions()
    ]


def with_tick(draft: Draft, tick: TickExpansion) -> bytes:
    """The text of the draft's house rules. Raises InputError if it can't be done."""
    combination = _Combination(draft)
    expansion = next((file for file in combination.expansions() if str(file.path) == tick.expansion), None)
    if expansion is None:
        raise InputError(Fault("that expansion's file has been moved or deleted"))
    text = YamlText.of(draft.data, draft.file, ACTIONS)
    if tick.is_ticked:
        return _with_failing_changes_put_by(draft, _with_extends(text, combination.listed_with(expansion))).data
    if needing := combination.needing(expansion):
        raise InputError(Fault(f"{_label_of(expansion)} is needed by {needing}"))
    listed = combination.listed_without(expansion)
    if not listed:
        raise InputError(Fault(f'"{expansion.path.name}" has a fault, and only it says which game this is'))
    unticked = _with_failing_changes_put_by(draft, _with_extends(text, listed))
    if (errors := _errors(draft, unticked)) and not _errors(draft, text):
        # Only a change can wait for an expansion, and not an aid that names one of its rules.
        message = f"your house rules still need {_label_of(expansion)}: without it, {errors[0].message}"
        raise InputError(Fault(message, errors[0].place, "Take that out first."))
    return unticked.data


def _with_extends(text: YamlText, listed: list[_File]) -> YamlText:
    address, wanted = key_address(text, (), "extends"), [file.name for file in listed]
    if not text.has(address):
        text = with_new_key(text, (), HouseRulesKeys, "extends", wanted[0])
    if len(listed) == 1 and not is_expansion(listed[0].path):
        return text.with_value(address, wanted[0])
    if not isinstance(text.node(address), Items):
        text = text.with_value(address, Verbatim("[game]"))  # so that the list stays on this line
    return text.with_value(address, wanted)


# The changes that can't do without an expansion that isn't ticked.


def _with_failing_changes_put_by(draft: Draft, text: YamlText) -> YamlText:
    """Each change that has begun to fail gets `only-with`, naming every expansion with which it would hold.

    One that needs two at once can't say so, and always names the one that is missing.
    """
    failing = _failing_changes(draft, text)
    if failing:
        failing -= _failing_changes(draft, YamlText.of(draft.data, draft.file))
    if not failing:
        return text
    combination = _Combination(draft._replace(texts={**draft.texts, draft.real_path: text.data}))
    failing_with = {
        expansion.name: _failing_changes(draft, _with_extends(text, combination.listed_with(expansion)))
        for expansion in combination.expansions()
        if expansion.path not in combination.in_play
    }
    text = with_items_listed(text)
    for item in failing:
        helping = [name for name, still_failing in failing_with.items() if item not in still_failing]
        if helping:
            text = with_condition(text, item, helping)
    return text


def _errors(draft: Draft, text: YamlText) -> list[Fault]:
    reading = read_edition(draft.files, Styling(), unsaved={draft.real_path: text.data}, allows_gaps=True)
    return [fault for fault in reading.faults if fault.severity == "error"]


def _failing_changes(draft: Draft, text: YamlText) -> set[int]:
    """By their positions under `changes`."""
    places = [fault.place for fault in _errors(draft, text) if fault.place]
    own_places = [place for place in places if Path(os.path.realpath(place.source.name)) == draft.real_path]
    address = key_address(text, (), "changes")
    if not text.has(address):
        return set()
    starts = [(item.place.line, item.place.column) for item in items(text.node(address))]
    in_changes = [(place.line, place.column) for place in own_places if place.line in text.lines_of(address)]
    return {sum(start <= spot for start in starts) - 1 for spot in in_changes} - {-1}
