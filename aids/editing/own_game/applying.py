"""What each operation makes of the user's own game."""

from __future__ import annotations

from pathlib import Path

from aids.editing.operations import (
    AddRule,
    Edited,
    MoveRule,
    Operation,
    RemoveRule,
    RevertRule,
    SetCell,
    SetField,
    SetGameTitle,
)
from aids.editing.own_game import arranging, fields
from aids.editing.own_game.originals import Originals
from aids.editing.own_game.reverting import reverted
from aids.editing.own_game.titles import with_game_title, with_title
from aids.editing.own_game.written import WrittenGame, read_original, read_written, refusal
from aids.editing.yaml_text import YamlText


def applied(file: Path, data: bytes, original: bytes, operation: Operation) -> Edited:
    text, written = YamlText.of(data, file), read_written(file, data)
    match operation:
        case SetField():
            return _with_field(file, text, written, original, operation)
        case SetGameTitle():
            return Edited(file, with_game_title(text, written, operation.value).data, "")
        case SetCell():
            return Edited(file, fields.with_cell(text, written, operation).data, operation.rule)
        case AddRule():
            return arranging.added(file, text, written, operation)
        case RemoveRule():
            return arranging.removed(file, text, written, operation.rule)
        case MoveRule():
            return arranging.moved(file, text, written, operation)
        case RevertRule():
            then = read_original(file, original)
            if then is None:
                raise refusal("The file couldn't be read when the editor opened it, so there is no original.")
            return reverted(file, text, YamlText.of(original, file), Originals(written, then), operation.rule)
    raise refusal("This is your own game, so its blocks are in the YAML pane already.")


def _with_field(file: Path, text: YamlText, written: WrittenGame, original: bytes, operation: SetField) -> Edited:
    path, field, value = operation
    parts = [value] if isinstance(value, str) else list(value)
    if field == "tags":
        tags = [tag for tag in parts if tag.strip()]
        return Edited(file, fields.with_tags(text, written, path, tags).data, path)
    typed = " ".join(parts)
    if field != "title":
        return Edited(file, fields.with_field(text, written, path, field, typed).data, path)
    text, new_id = with_title(text, Originals(written, read_original(file, original)), path, typed)
    if new_id == written.rules[path].id:
        return Edited(file, text.data, path)
    change = arranging.Rearrangement(file, written, text, written.rules)
    return change.edited(change.new_paths[path])
