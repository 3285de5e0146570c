"""A session of `edit`: it fills the page's forms, saves each change to the game's file, and can take it back."""

from __future__ import annotations

import os
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from aids.diagnostics import Fault, InputError
from aids.edition import Edition, Reading, Styling, read_edition
from aids.edition.selection import GameFiles
from aids.editor import expansions, forms, spreadsheets, starting, translations
from aids.editor.choices import Choices, Query, fixed_menus, heading_of, last_file
from aids.editor.drafts import Draft, draft_of
from aids.editor.gathering import Gathering
from aids.editor.history import History, Step, merged
from aids.editor.house_rules import applied as applied_to_house_rules
from aids.editor.operations import (
    AddLanguage,
    AddRule,
    CopyWorkbook,
    Edit,
    Edited,
    InsertValue,
    Operation,
    Paste,
    PastedRule,
    SetValue,
    Start,
    TickExpansion,
    Translate,
    Travel,
    Upload,
    WholeText,
)
from aids.editor.own_game import applied as applied_to_own_game
from aids.editor.proofs import Proofs
from aids.editor.uploads import copy_beside
from aids.files.games import is_shipped
from aids.files.reader import LARGEST_TEXT, MEGABYTE, Reader
from aids.files.saving import ChangedMeanwhileError, save_file
from aids.format.documents import is_house_rules
from aids.format.themes import theme_names
from aids.model.game import Game
from aids.yamltext.nodes import Written, key_text, written_keys, written_values
from aids.yamltext.text import YamlText
from aids.yamltext.tree import read_tree


class ConflictError(Exception):
    """The change clashes with one that the page didn't know of. Nothing was written."""


class Editor:
    """Only `state` and `start` take a turn at the proofs, so neither a save nor a form waits for typesetting."""

    def __init__(self, proofs: Proofs) -> None:
        self._proofs = proofs
        self._turn = proofs.turns.urgent
        self._saving = threading.RLock()
        """Nothing else comes between reading a file and saving it. No turn is awaited while this is held."""
        self._histories: dict[Path, History] = {}
        """By the real path of each file."""
        self._editions: dict[tuple[GameFiles, str, int], Edition | None] = {}
        """The last that was read, which the outline and the forms share."""
        self._last_games: dict[GameFiles, Game] = {}
        self._folder = os.path.realpath(os.curdir)
        self.gathering = Gathering()

    def state(self, asked: Query) -> dict[str, Any]:
        with self._turn():
            games = self._proofs.shelf.games()
            is_named = self._proofs.shelf.was_game_named or asked.get("game") in games
            is_start_needed = not is_named and all(is_shipped(last_file(files)) for files in games.values())
            start = {"needed": is_start_needed, **starting.offers(games)}
            choices = self._proofs.choices(asked)
            if is_start_needed:
                return {**_state_without_game(choices, games), "editing": None, "start": start, "folder": self._folder}
            state = self._proofs.state(asked)
        if state["theme"] in theme_names():
            state["chosen"]["theme"] = state["theme"]
        editing = self._editing_now(asked, state["gameTitle"])
        return {**state, "editing": editing, "start": start, "folder": self._folder}

    def rule(self, asked: Query) -> dict[str, Any]:
        """Raises LookupError if there is no such rule, and InputError if the game can't be read."""
        draft, edition = self._read(asked)
        if edition is None:
            raise InputError(Fault("the game can't be read until the fault in its file is mended"))
        form = forms.form_of(edition, draft.file, draft.data, self._history(draft).original, asked["path"], draft.texts)
        return {**forms.form_json(form), "version": draft.version}

    def outline(self, asked: Query) -> dict[str, Any]:
        draft, edition = self._read(asked)
        entries = forms.outline(edition, draft.file, draft.data, self._history(draft).original) if edition else []
        return {
            "version": draft.version,
            "isReadable": edition is not None,
            "rules": forms.outline_json(entries),
        }

    def file(self, asked: Query) -> dict[str, Any]:
        draft = self._draft(self._proofs.choices(asked))
        return {
            "name": draft.file.name,
            "version": draft.version,
            "text": YamlText.unparsed(draft.data, draft.file).text,
        }

    def expansions(self, asked: Query) -> dict[str, Any]:
        return {"expansions": expansions.ticks(self._draft(self._proofs.choices(asked)))}

    def translation(self, asked: Query) -> dict[str, Any]:
        """Raises InputError."""
        language = self._proofs.choices(asked).files.language
        if not language:
            raise InputError(Fault("the game has no translation into that language"))
        draft, edition = self._read(asked)
        return translations.listing(edition, draft, language)

    def game(self, asked: Query) -> Game | None:
        """For the pickers: as it was when it could last be read."""
        try:
            draft, _ = self._read(asked)
        except InputError:
            return None
        return self._last_games.get(draft.files)

    def edit(self, asked: Query, edit: Edit) -> dict[str, Any]:
        """Raises ConflictError, InputError if it can't be done, or SaveError.

        The `version` of the answer has this change and no other, so the page's addresses still hold in it.
        """
        with self._saving:
            choices = shown = self._choices_to_change(asked)
            if isinstance(edit.action, TickExpansion):
                choices = self._choices_with_house_rules(choices)
            draft = self._draft(choices)
            if isinstance(edit.action, Travel):
                _travel(edit.action, draft, self._history(draft))
                version, rule = None, ""
            elif isinstance(edit.action, TickExpansion):
                _tick(edit.action, draft, self._history(draft))
                version, rule = None, ""
            elif isinstance(edit.action, AddLanguage | Translate):
                version, rule = _translate(edit, edit.action, draft, self._history(draft)), ""
            else:
                version, rule = _carry_out(edit, edit.action, draft, self._history(draft))
            is_new_file = not draft.exists and draft.file.exists()
            if is_new_file:
                choices = self._proofs.choices({"game": self._proofs.add_house_rules(choices.game, draft.files)})
            if choices.game != shown.game:
                translations.carry_over(shown.files, draft.files)
            saved = self._draft(choices)
            return {
                "version": version or saved.version,
                "rule": rule,
                "game": choices.game,
                "editing": self._editing(saved),
            }

    def upload(self, asked: Query, upload: Upload) -> dict[str, Any]:
        """Raises InputError, having written nothing."""
        with self._saving:
            return {"file": copy_beside(self._draft(self._choices_to_change(asked)).file, upload)}

    def start(self, start: Start) -> dict[str, Any]:
        """Raises InputError, having left no file behind."""
        with self._turn():
            return starting.start(self._proofs.shelf, self.gathering, start)

    def _choices_to_change(self, asked: Query) -> Choices:
        if asked.get("game") and asked["game"] not in self._proofs.shelf.games():
            raise InputError(Fault("the game's file has been moved or deleted"))
        return self._proofs.choices(asked)

    def _choices_with_house_rules(self, choices: Choices) -> Choices:
        """In place of a game's own file: the player's house rules for it, which may be yet to be made."""
        heading = heading_of(choices.files.path)
        if choices.files.house_rules or (heading and heading.is_house_rules):
            return choices
        shelf = self._proofs.shelf
        if name := shelf.latest_house_rules(choices.files, shelf.games()):
            return self._proofs.choices({"game": name})
        return choices._replace(edited_file=None)

    def _editing_now(self, asked: Query, game_title: str) -> dict[str, Any] | None:
        """None if the file can't be read."""
        with self._saving:
            try:
                draft = self._draft(self._proofs.choices(asked))
            except InputError:
                return None
            heading = heading_of(draft.file) if draft.exists else None
            is_house_rules = not draft.exists or draft.files.house_rules or (heading and heading.is_house_rules)
            return {**self._editing(draft), "extends": game_title if is_house_rules else None}

    def _editing(self, draft: Draft) -> dict[str, Any]:
        history = self._history(draft)
        saved_in = [draft.file if file == draft.real_path else file for file in history.last_saved] or [draft.file]
        return {
            "file": draft.file.name,
            "savedIn": " and ".join(file.name for file in saved_in),
            "version": draft.version,
            "exists": draft.exists,
            "canUndo": bool(history.done),
            "canRedo": bool(history.undone),
            "overwritten": history.overwritten.name if history.overwritten else None,
        }

    def _draft(self, choices: Choices) -> Draft:
        with self._saving:
            draft = draft_of(choices)
            if draft.real_path not in self._histories or (not draft.exists and self._history(draft).done):
                self._histories[draft.real_path] = History(draft.data)
            self._history(draft).observe(draft.texts)
            return draft

    def _history(self, draft: Draft) -> History:
        return self._histories[draft.real_path]

    def _read(self, asked: Query) -> tuple[Draft, Edition | None]:
        with self._saving:
            draft = self._draft(self._proofs.choices(asked))
            key = draft.files, draft.version, self._proofs.watcher.look()
            if key not in self._editions:
                self._editions = {key: read_with(draft.files, draft.texts).edition}
            if edition := self._editions[key]:
                self._last_games[draft.files] = edition.game
            return draft, edition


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
    return read_edition(files, Styling(), unsaved=texts, allows_gaps=True)


def _carry_out(
    edit: Edit, action: Operation | Paste | WholeText | CopyWorkbook, draft: Draft, history: History
) -> tuple[str, str]:
    """Applies it to the version that it was made on, and saves that merged with what has happened since.

    Gives the version that it made, and the path of the rule that was changed, if one was.
    """
    base = history.texts_at(edit.version)
    if base is None:
        raise ConflictError
    start = history.start_of(edit.run, edit.version)
    data = start[draft.real_path]
    if isinstance(action, WholeText):
        edited = Edited(draft.file, YamlText.unparsed(data, draft.file).with_text(action.text).data, "")
    elif isinstance(action, CopyWorkbook):
        edited = spreadsheets.with_workbook_copied(draft.file, start, action)
    elif isinstance(action, Paste):
        edited = _with_pasted(draft, data, history.original, action)
    elif isinstance(outcome := spreadsheets.applied(draft.file, start, action), Edited):
        edited = outcome
    else:
        edited = applied(draft.files, draft.file, data, history.original, outcome)
    changed = {file.resolve(): data for file, data in ((edited.file, edited.data), *edited.followers)}
    if not changed.keys() <= base.keys():
        raise InputError(Fault(f'"{edited.file.name}" is not a file that the editor may change'))
    # What an earlier key of the spell changed in another file, and this one doesn't, goes back.
    changed |= {file: data for file, data in start.items() if file not in changed and data != base.get(file, data)}
    first, *others = _save_merged([Step(file, base[file], data) for file, data in changed.items()], draft, history)
    if any(step.before != step.after for step in (first, *others)):
        history.record(first._replace(run=edit.run, followers=tuple(others)))
    own_version = history.remember({**base, **changed})
    history.continue_spell(edit.run, start, own_version)
    return own_version, edited.rule


def _with_pasted(draft: Draft, data: bytes, original: bytes, action: Paste) -> Edited:
    def do(operation: Operation) -> str:
        nonlocal data
        edited = applied(draft.files, draft.file, data, original, operation)
        data = edited.data
        return edited.rule

    def add_rules(rules: list[PastedRule], parent: str) -> None:
        for rule in rules:
            path = do(AddRule(parent, "inside", rule.title))
            if rule.body:
                do(SetValue(path, ("body",), rule.body))
            add_rules(rule.rules, path)

    for index, block in enumerate(action.blocks, action.index_of_text + 1):
        do(InsertValue(action.rule, ("body", index), block))
    do(SetValue(action.rule, ("body", action.index_of_text, "text"), action.text))
    add_rules(action.rules, action.rule)
    return Edited(draft.file, data, action.rule)


def _tick(tick: TickExpansion, draft: Draft, history: History) -> None:
    """It means the same in any version, so it is made in the present one."""
    (step,) = _save_merged([Step(draft.real_path, draft.data, expansions.with_tick(draft, tick))], draft, history)
    if step.before != step.after:
        history.record(step)


def _translate(edit: Edit, action: AddLanguage | Translate, draft: Draft, history: History) -> str:
    """Gives the version that it made. No lines are merged: after a conflict, the page compares the entry itself."""
    version = edit.version if isinstance(action, Translate) else draft.version
    base = history.texts_at(version)
    if base is None:
        raise ConflictError
    # Or an entry with the same source would be offered the first letter of the translation, and keep that.
    start = history.start_of(edit.run, version)
    file, data = translations.applied(action, read_with(draft.files, start).edition, draft, start)
    step = Step(file, base.get(file, b""), data, edit.run)
    if step.before != draft.texts.get(file, b""):
        raise ConflictError
    if not draft.exists:
        _save(draft.file, draft.data, None)
    _save_merged([step], draft, history)
    if step.before != step.after:
        history.record(step)
    own_version = history.remember({**base, file: data})
    history.continue_spell(edit.run, start, own_version)
    return own_version


def _travel(direction: Travel, draft: Draft, history: History) -> None:
    """Only the step itself is taken back or made again: what another program has changed since stays."""
    is_back = direction is Travel.UNDO
    steps = history.done if is_back else history.undone
    if not steps:
        raise InputError(Fault(f"there is nothing to {direction.value}"))
    parts = [Step(part.file, part.after, part.before) if is_back else part for part in steps[-1].parts]
    try:
        _save_merged(parts, draft, history)
    except ConflictError:
        raise InputError(Fault(f"{direction.value} would take away what another program has changed since")) from None
    (history.undone if is_back else history.done).append(steps.pop()._replace(run=""))


def _save_merged(steps: list[Step], draft: Draft, history: History) -> list[Step]:
    """Gives the steps as they were made in the files. If one of them clashes, none is saved."""
    made = [_merged_step(step, draft) for step in steps]
    changes = [step for step in made if step.before != step.after]
    for step in changes:
        _save(step.file, step.after, draft.texts.get(step.file) if draft.exists else None)
        history.note_save(step)
    history.last_saved = [step.file for step in changes] or history.last_saved
    return made


def _merged_step(step: Step, draft: Draft) -> Step:
    present = draft.texts.get(step.file, None if step.before else b"")
    data = None if present is None else merged(step.before, step.after, present)
    if present is None or data is None:
        raise ConflictError
    # Two changes may be far apart and still not go together, as when each gives one rule the same key.
    is_mixed_yaml = step.file == draft.real_path and data not in (step.after, present)
    if is_mixed_yaml and _count_of_faults(data) > _count_of_faults(step.after) + _count_of_faults(present):
        raise ConflictError
    return Step(step.file, present, data)


def _count_of_faults(data: bytes) -> int:
    path = Path("merged.yaml")
    reader = Reader({path: data})
    tree = read_tree(reader, path)
    return len(reader.faults) + (_count_of_repeated_keys(tree) if tree else 0)


def _count_of_repeated_keys(node: Written) -> int:
    keys = [key_text(key) for key in written_keys(node)]
    return len(keys) - len(set(keys)) + sum(map(_count_of_repeated_keys, written_values(node)))


def _save(file: Path, data: bytes, replacing: bytes | None) -> None:
    if len(data) > LARGEST_TEXT:
        raise InputError(Fault(f"the file would be too large: the limit is {LARGEST_TEXT // MEGABYTE} MB"))
    try:
        save_file(file, data, replacing=replacing)
        if not data and file.suffix == ".po":  # adding its language has been undone
            file.unlink()
    except ChangedMeanwhileError:
        raise ConflictError from None


def _state_without_game(choices: Choices, games: dict[str, GameFiles]) -> dict[str, Any]:
    return {
        "lists": {"game": list(games), **fixed_menus(), "players": []},
        "chosen": {**choices.as_chosen, "game": ""},
        "aidTitles": {},
        "gameTitle": "",
        "shown": None,
        "faults": [],
        "unsuitable": {},
        "offsetNote": "",
    }
