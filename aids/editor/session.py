"""A session of `edit`: it fills the page's forms, saves each change to the game's file, and can take it back."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from aids.diagnostics import Fault, InputError
from aids.edition import Edition, Reading, Styling, read_edition
from aids.edition.selection import GameFiles
from aids.editor import forms, starting
from aids.editor.choices import Choices, Query, fixed_menus, heading_of, last_file
from aids.editor.drafts import Draft, draft_of, version_of
from aids.editor.house_rules import applied as applied_to_house_rules
from aids.editor.operations import Edit, Edited, Operation, Start, Travel, WholeText
from aids.editor.own_game import applied as applied_to_own_game
from aids.editor.proofs import Proofs
from aids.files.games import is_shipped
from aids.files.reader import LARGEST_TEXT, MEGABYTE, Reader
from aids.files.saving import ChangedMeanwhileError, save_file
from aids.format.documents import is_house_rules
from aids.memory import rare_collection
from aids.yamltext.text import YamlText
from aids.yamltext.tree import read_tree

_MOST_STEPS = 200


class ConflictError(Exception):
    """The file is no longer as the page knows it. Nothing was written."""

    def __init__(self, version: str) -> None:
        super().__init__(version)
        self.version = version


class Editor:
    """Each method works within one turn, so nothing else comes between reading a file and saving it."""

    def __init__(self, proofs: Proofs) -> None:
        self._proofs = proofs
        self._turn = proofs.turns.urgent
        self._histories: dict[str, _UndoHistory] = {}
        """By the real path of each file."""
        self._folder = os.path.realpath(os.curdir)

    def state(self, asked: Query) -> dict[str, Any]:
        with self._turn():
            games = self._proofs.shelf.games()
            is_named = self._proofs.shelf.was_game_named or asked.get("game") in games
            is_start_needed = not is_named and all(is_shipped(last_file(files)) for files in games.values())
            start = {"needed": is_start_needed, "games": starting.games_to_extend(games)}
            choices = self._proofs.choices(asked)
            if is_start_needed:
                return {**_state_without_game(choices, games), "editing": None, "start": start, "folder": self._folder}
            # The file is read before the build. If it changes in between, the next edit is refused, not misapplied.
            try:
                draft = draft_of(choices)
            except InputError:
                draft = None
            state = self._proofs.state(asked)
            editing = self._editing(draft, state["gameTitle"]) if draft else None
            return {**state, "editing": editing, "start": start, "folder": self._folder}

    def rule(self, asked: Query) -> dict[str, Any]:
        """Raises LookupError if there is no such rule, and InputError if the game can't be read."""
        with self._turn():
            draft, edition = self._read(asked)
            if edition is None:
                raise InputError(Fault("the game can't be read until the fault in its file is mended"))
            form = forms.form_of(edition, draft.file, draft.data, self._history(draft).original, asked["path"])
            return {**forms.form_json(form), "version": draft.version}

    def outline(self, asked: Query) -> dict[str, Any]:
        with self._turn():
            draft, edition = self._read(asked)
            entries = forms.outline(edition, draft.file, draft.data, self._history(draft).original) if edition else []
            title = forms.own_game_title(edition, draft.file) if edition else None
            return {"version": draft.version, "gameTitle": title, "rules": forms.outline_json(entries)}

    def file(self, asked: Query) -> dict[str, Any]:
        with self._turn():
            draft = draft_of(self._proofs.choices(asked))
            return {"name": draft.file.name, "version": draft.version, "text": _yaml_text(draft).text}

    @rare_collection()
    def edit(self, asked: Query, edit: Edit) -> dict[str, Any]:
        """Raises ConflictError, InputError if it can't be done, or SaveError."""
        with self._turn():
            choices = self._proofs.choices(asked)
            if asked.get("game") and asked["game"] != choices.game:
                raise InputError(Fault("the game's file has been moved or deleted"))
            draft = draft_of(choices)
            if draft.version != edit.version:
                raise ConflictError(draft.version)
            data, rule = self._carry_out(edit, draft)
            is_new_file = not draft.exists and data != draft.data
            game = self._proofs.add_house_rules(choices.game, draft.files) if is_new_file else choices.game
            state = self.state({**asked, "game": game})
            return {
                "version": version_of(data),
                "rule": rule,
                "game": game,
                "state": state,
                "editing": state["editing"],
            }

    def start(self, start: Start) -> dict[str, Any]:
        """Raises InputError, having left no file behind."""
        with self._turn():
            return starting.start(self._proofs.shelf, start)

    def _carry_out(self, edit: Edit, draft: Draft) -> tuple[bytes, str]:
        """The file's new bytes, once they are saved, and the path of the rule that was changed, if one was."""
        history = self._history(draft)
        if isinstance(edit.action, Travel):
            return _travel(edit.action, draft, history), ""
        if isinstance(edit.action, WholeText):
            data, rule = _yaml_text(draft).with_text(edit.action.text).data, ""
        else:
            start = history.start_of(edit.run, draft.data)
            edited = applied(draft.files, draft.file, start, history.original, edit.action)
            data, rule = edited.data, edited.rule
        _save(draft, data)
        history.record(edit.run, draft.data, data)
        return data, rule

    def _editing(self, draft: Draft, game_title: str) -> dict[str, Any]:
        history = self._history(draft)
        heading = heading_of(draft.file) if draft.exists else None
        is_house_rules = not draft.exists or draft.files.house_rules or (heading and heading.is_house_rules)
        return {
            "file": draft.file.name,
            "version": draft.version,
            "exists": draft.exists,
            "extends": game_title if is_house_rules else None,
            "canUndo": history.text_before(draft.data) is not None,
            "canRedo": history.text_after(draft.data) is not None,
        }

    def _history(self, draft: Draft) -> _UndoHistory:
        real_path = os.path.realpath(draft.file)
        if real_path not in self._histories or not draft.exists:
            self._histories[real_path] = _UndoHistory(draft.data)
        return self._histories[real_path]

    def _read(self, asked: Query) -> tuple[Draft, Edition | None]:
        choices = self._proofs.choices(asked)
        draft = draft_of(choices)
        if draft.exists:
            return draft, self._proofs.attempt(choices).edition
        return draft, read_with(draft.files, {draft.file: draft.data}).edition


def applied(files: GameFiles, file: Path, data: bytes, original: bytes, operation: Operation) -> Edited:
    """What an operation makes of the edited file, be it a game or house rules. Raises InputError if it can't be done.

    `data` is the text of `file` to start from, and `original` its text when the editor opened it.
    """
    tree = read_tree(Reader({file: data}), file)
    if files.house_rules or (tree and is_house_rules(tree)):
        return applied_to_house_rules(files, file, data, operation)
    return applied_to_own_game(file, data, original, operation)


def read_with(files: GameFiles, texts: Mapping[Path, bytes]) -> Reading:
    """The game as it would be with these bytes in place of the files' own. Those files need not exist."""
    return read_edition(files, Styling(), unsaved=texts)


def _yaml_text(draft: Draft) -> YamlText:
    return YamlText.unparsed(draft.data, draft.file)


def _travel(direction: Travel, draft: Draft, history: _UndoHistory) -> bytes:
    is_back = direction is Travel.UNDO
    data = history.text_before(draft.data) if is_back else history.text_after(draft.data)
    if data is None:
        raise InputError(Fault(f"there is nothing to {direction.value} since the file was last changed elsewhere"))
    _save(draft, data)
    if is_back:
        history.step_back()
    else:
        history.step_forward()
    return data


def _save(draft: Draft, data: bytes) -> None:
    if data == draft.data:
        return
    if len(data) > LARGEST_TEXT:
        raise InputError(Fault(f"the file would be too large: the limit is {LARGEST_TEXT // MEGABYTE} MB"))
    try:
        save_file(draft.file, data, replacing=draft.data if draft.exists else None)
    except ChangedMeanwhileError as error:
        raise ConflictError(version_of(error.data)) from None


def _state_without_game(choices: Choices, games: dict[str, GameFiles]) -> dict[str, Any]:
    return {
        "lists": {"game": list(games), **fixed_menus(), "players": []},
        "chosen": {**choices.as_chosen, "game": ""},
        "gameTitle": "",
        "shown": None,
        "faults": [],
        "unsuitable": {},
        "offsetNote": "",
    }


# Undo and redo for one file. A step is taken back only from the very bytes that it left.


class _Step(NamedTuple):
    before: bytes
    after: bytes
    run: str
    """The page's name for a spell of typing in one field, or ""."""


class _UndoHistory:
    def __init__(self, original: bytes) -> None:
        self.original = original
        """The file as the editor first saw it."""
        self._done: deque[_Step] = deque(maxlen=_MOST_STEPS)
        self._undone: list[_Step] = []

    def start_of(self, run: str, data: bytes) -> bytes:
        """The text to apply an operation to: within a spell of typing, that from before the spell."""
        return self._done[-1].before if self._continues(run, data) else data

    def record(self, run: str, data: bytes, changed: bytes) -> None:
        if changed == data:
            return
        before = self._done.pop().before if self._continues(run, data) else data
        self._undone.clear()
        if changed != before:
            self._done.append(_Step(before, changed, run))

    def text_before(self, data: bytes) -> bytes | None:
        """None if there is nothing to undo, or another program has changed the file since."""
        return self._done[-1].before if self._done and self._done[-1].after == data else None

    def text_after(self, data: bytes) -> bytes | None:
        """Likewise, to redo."""
        return self._undone[-1].after if self._undone and self._undone[-1].before == data else None

    def step_back(self) -> None:
        self._undone.append(self._done.pop())

    def step_forward(self) -> None:
        self._done.append(self._undone.pop())

    def _continues(self, run: str, data: bytes) -> bool:
        return bool(run) and self.text_before(data) is not None and self._done[-1].run == run
