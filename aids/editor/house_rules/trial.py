"""Try out texts of one file of house rules in memory, and see what each of their changes does."""

from __future__ import annotations

import os
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from aids.blocks import KINDS
from aids.diagnostics import Fault, InputError, Place
from aids.edition.house_rules import overlay
from aids.edition.house_rules.drafts import Draft
from aids.edition.house_rules.revision import ADDING, Revision
from aids.edition.selection import GameFiles
from aids.files.reader import Reader, path_from
from aids.files.watcher import Stamp, stamp_of
from aids.format.changes import HouseRules, Patch, read_house_rules
from aids.format.documents import Document, HouseRulesKeys
from aids.format.game import load
from aids.format.reading import items
from aids.model.game import Aid
from aids.yamltext.text import YamlText
from aids.yamltext.tree import read_tree

WORDING = ("edit", "replace", "append")
Key = str
"""Stands for one rule in every trial, wherever it is moved. For a rule of the extended game, its path there."""
TOP: Key = ""
"""The parent of the sections."""
Tree = dict[Key, list[Key]]
"""The children of each rule."""


class Placement(NamedTuple):
    relation: str
    """One of `DESTINATIONS`."""
    anchor: Key


class Step(NamedTuple):
    """What one change did to one rule."""

    item: int
    """Its position under `changes`. A `remove` with a list of ids makes several steps."""
    patch: Patch
    rule: Key
    """The one that it changed, added, moved or removed."""
    placement: Placement | None
    """Where it put the rule."""


class Bench:
    """The game that the file changes. It is loaded once, however many texts are tried on it."""

    def __init__(self, files: GameFiles, file: Path, data: bytes) -> None:
        self.file = file
        self.reader = Reader({file: data})
        loaded = load(self.reader, files.path, files.house_rules, kinds=KINDS)
        if loaded is None:
            raise InputError(*self.reader.faults)
        game, layers = loaded
        real_paths = [os.path.realpath(self.reader.sources[layer.place.source]) for layer in layers]
        if real_paths[-1:] != [os.path.realpath(file)]:
            raise InputError(Fault(f'"{file.name}" is not the last file of house rules for this game'))
        *earlier, own = layers
        self.tops = [game.place, *(layer.place for layer in earlier)]
        """Of the game's file, and of the house rules before these."""
        self.expansions = {
            layer.label.mark: path_from(Path(os.path.realpath(file.parent)), Path(real_path))
            for layer, real_path in zip(earlier, real_paths, strict=False)
            if layer.label and layer.is_expansion and not own.is_expansion
        }
        """Those that a player may untick: by their marks, their paths from the file."""
        self._earlier = earlier
        overlaid = overlay(game, earlier)
        self.drafts, extended = overlaid.drafts, overlaid.games[-1]
        self.game = extended._replace(values={**extended.values, **{value.name: value for value in own.values}})
        self._stamps = self._stamps_of_other_files()
        self._data = data
        self._own_trial: Trial | None = None
        """Of the text that it was made with, from which each key of a spell starts, and which each form asks for."""

    def _stamps_of_other_files(self) -> dict[Path, Stamp | None]:
        own = os.path.realpath(self.file)
        return {path: stamp_of(path) for path in self.reader.files if os.path.realpath(path) != own}

    @property
    def is_current(self) -> bool:
        return self._stamps == self._stamps_of_other_files()

    def read(self, text: YamlText) -> tuple[HouseRules, list[Place], Reader]:
        """With the place of each item of `changes`."""
        reader = Reader({self.file: text.data})
        reader.icons, reader.language = self.reader.icons, self.reader.language
        reader.value_names = self.reader.value_names
        tree = read_tree(reader, self.file)
        if tree is None:
            raise InputError(*reader.faults)
        given = HouseRulesKeys.read(reader, tree).nodes
        in_play = {os.path.realpath(path): source for source, path in self.reader.sources.items()}
        document = Document("", tree.place, given, is_game=False, in_play=in_play)
        layer = read_house_rules(reader, document, self.game.theme, KINDS)
        return layer, [item.place for item in items(given.get("changes"))], reader

    def has_made(self, patch: Patch) -> bool:
        """Whether an earlier file has brought the same new words, which print once."""
        return patch.action in (*ADDING, "append") and any(
            (twin.action, twin.target, twin.wording) == (patch.action, patch.target, patch.wording)
            for layer in self._earlier
            for twin in layer.patches
        )

    def tried(self, text: YamlText) -> Trial:
        is_own = text.data == self._data
        if is_own and self._own_trial:
            return self._own_trial
        trial = Trial(self, text)
        for patch in trial.layer.patches:
            trial.apply(patch)
        if is_own:
            self._own_trial = trial
        return trial


_last_bench = lru_cache(maxsize=2)(Bench)  # one for the spell of typing, and one for the form


def bench_for(files: GameFiles, file: Path, data: bytes) -> Bench:
    """Each key of a spell of typing starts from the same text. Keeping its bench saves 10 ms of some 75 a key."""
    file = file.absolute()
    if not _last_bench(files, file, data).is_current:
        _last_bench.cache_clear()
    return _last_bench(files, file, data)


class Trial:
    """The game's rules while the changes of one text are applied."""

    def __init__(self, bench: Bench, text: YamlText) -> None:
        self.bench, self.text = bench, text
        self.layer, self._item_places, self.reader = bench.read(text)
        self._revision = Revision(bench.game)
        self.drafts = self._revision.drafts
        self.title_of = self._revision.lookup.title_of
        self.steps: list[Step] = []
        """Of the changes that could be applied."""
        self.failures: list[Fault] = []
        """Of those that could not."""
        self.warnings: list[Fault] = []
        self._by_key: dict[Key, Draft] = dict(self.drafts.by_path)
        self._keys = {draft: key for key, draft in self._by_key.items()}

    def apply(self, patch: Patch) -> None:
        lookup, faults = self._revision.lookup, self._revision.faults
        if self.bench.has_made(patch):
            return
        try:
            target = lookup.target_of(patch)
            anchor = lookup.anchor_of(patch, patch.destination) if patch.destination else None
        except InputError as error:
            self.failures += error.faults
            return
        faults.clear()
        self._revision.apply(patch, self.layer)
        if errors := [fault for fault in faults if fault.severity == "error"]:
            self.failures += errors
            return
        self.warnings += faults
        new = self._keyed_newcomers() if patch.action in ADDING or "rules" in patch.keys else []
        item = self._item_places.index(patch.place)
        if target is None or patch.action in ADDING:
            placement = Placement("into" if patch.action == "add" else patch.action, self.key_of(target))
            self.steps.append(Step(item, patch, self.key_of(new[0]), placement))
        else:
            moved_to = Placement(patch.destination.relation, self.key_of(anchor)) if patch.destination else None
            self.steps.append(Step(item, patch, self.key_of(target), moved_to))

    def _keyed_newcomers(self) -> list[Draft]:
        """A new rule is known by its id and title, since its line and its parent may differ in the next trial."""
        new = [draft for draft in self.drafts.by_path.values() if draft not in self._keys]
        for draft in new:
            key = f"+{draft.rule.id} {draft.rule.title.plain}"
            while key in self._by_key:
                key += "+"
            self._by_key[key], self._keys[draft] = draft, key
        return new

    def key_of(self, draft: Draft | None) -> Key:
        return self._keys[draft] if draft else TOP

    def draft_of(self, key: Key) -> Draft | None:
        """None unless the game has that rule now."""
        draft = self._by_key.get(key)
        return draft if draft and self.drafts.by_path.get(draft.rule.path) is draft else None

    def at(self, path: str) -> Draft:
        if path not in self.drafts.by_path:
            raise InputError(Fault(f'the game has no rule "{path}"'))
        return self.drafts.by_path[path]

    def name_of(self, draft: Draft | None) -> str:
        """The shortest by which a further change can call it."""
        return self.drafts.index.name(draft.rule) if draft else "top"

    def steps_on(self, draft: Draft) -> list[Step]:
        return [step for step in self.steps if step.rule == self.key_of(draft)]

    def wordings_of(self, draft: Draft) -> list[Step]:
        """One for each of its `rewordings`."""
        return [step for step in self.steps_on(draft) if step.patch.action in WORDING]

    def gives_brief(self, draft: Draft) -> bool:
        """Whether this file does. The game's own goes by itself, when it can't follow its rule."""
        return any("brief" in step.patch.keys for step in self.steps_on(draft)) or (
            self.has_place(draft.rule.place) and bool(draft.rule.brief)
        )

    def in_order(self) -> list[Draft]:
        return [draft for section in self.drafts.sections for draft in section.with_descendants()]

    @property
    def aids(self) -> list[Aid]:
        """After its `changes`, but before its own `aids`."""
        return self._revision.aids

    def has_place(self, place: Place | None) -> bool:
        """Whether it is in this very text."""
        return place is not None and place.source is self.layer.place.source

    def tree(self) -> Tree:
        parents = (None, *self.drafts.by_path.values())
        return {self.key_of(parent): list(map(self.key_of, self.drafts.children_of(parent))) for parent in parents}

    def removals(self) -> Iterator[tuple[Step, Draft]]:
        """Each `remove` that took a rule out altogether, with that rule."""
        for step in self.steps:
            if step.patch.action == "remove" and not self.draft_of(step.rule):
                yield step, self._by_key[step.rule]


def cannot_be_written(draft: Draft) -> Fault:
    message = f'a house rule can\'t do this to "{draft.rule.name.plain}" without changing something else'
    return Fault(message, None, "Make the change in the file's YAML.")
