"""A card that is a row of a spreadsheet: its form, and what an operation makes of its file."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path

from aids.editor.controls import Control, Controls
from aids.editor.data import RULE, Data, changed, kind_of
from aids.editor.operations import AddRule, Move, MoveRule, RemoveRule, ValueOperation
from aids.editor.own_game.game_file import refusal
from aids.editor.spreadsheets.sources import Source
from aids.files.reader import path_from
from aids.format.spreadsheet_keys import CardColumnKeys
from aids.format.spreadsheets.cards import BETWEEN_ITEMS, LISTED_KEYS
from aids.format.spreadsheets.grid import Row
from aids.format.spreadsheets.rewriting import NewRow
from aids.model.game import Game


def card_control(game: Game, source: Source, number: int) -> Control:
    """A rule's usual one, with only what the columns can hold."""
    keys = source.key_columns or {}
    root = Controls(game, lambda _: source.why_read_only).of(RULE, _data_of(source, _row(source, number)))
    root["parts"] = [part | {"isCommon": True} for part in root["parts"] if part["key"] in (*keys, "body")]
    for part in root["parts"]:
        if part["key"] in LISTED_KEYS:  # a cell can't hold an empty one
            part["adds"] = [offer | {"value": "Tag" if part["key"] == "tags" else "word"} for offer in part["adds"]]
    body = next(part for part in root["parts"] if part["key"] == "body")
    body |= {"adds": [], "isFixed": True}
    for block in body["parts"]:
        if block["key"] == "text" and "text" not in keys:
            block["readOnly"] = f"{source.path.name} has no column for a text."
        elif block["key"] == "image":
            block["parts"] = [part for part in block["parts"] if part["key"] == "file"]
            if "focus" not in keys:  # the picture itself is shown only to place that
                block["control"] = "group"
        elif block["key"] == "stats":
            values = [stat["parts"][1] | {"label": stat["label"], "help": ""} for stat in block["parts"]]
            block |= {"control": "group", "parts": [value | {"key": value["label"]} for value in values], "adds": []}
    return root


def offer_columns(control: Control, source: Source) -> None:
    """In the form of the rule that has `from`, so that a wrong guess is mended by choosing a heading."""
    headings = source.headings[0]
    choices = [{"value": heading, "label": heading} for heading in headings.texts]
    match control["address"]:
        case ["from", key] if key in CardColumnKeys.declared:
            control |= {"choices": choices, "placeholder": headings.text((source.key_columns or {}).get(key))}
        case ["from", "skip", _] | ["from", "colors", _, "name"]:
            control["choices"] = choices
    for part in control.get("parts", ()):
        offer_columns(part, source)


def _row(source: Source, number: int) -> Row:
    return source.grid.rows[source.numbers.index(number)]


def _stat_columns(source: Source) -> dict[str, int]:
    keyed = (source.key_columns or {}).values()
    return {
        " ".join(source.headings[0].text(column).split()): column for column in source.columns if column not in keyed
    }


def _data_of(source: Source, row: Row) -> Data:
    data: Data = {key: row.text(column) for key, column in (source.key_columns or {}).items()}
    for key in data.keys() & LISTED_KEYS:
        data[key] = [item.strip() for item in BETWEEN_ITEMS.split(data[key]) if item.strip()]
    body = [{"text": data.pop("text", "")}]
    if "flavor" in data:
        body.append({"flavor": data.pop("flavor")})
    focus = [number.strip() for number in data.pop("focus", "").split(",") if number.strip()]
    if "image" in data:
        file = _counted_from(source.game_file, source.path, data.pop("image"))
        body.append({"image": {"file": file} | ({"focus": focus} if focus else {})})
    if stats := _stat_columns(source):
        body.append({"stats": [{"name": name, "value": row.text(column)} for name, column in stats.items()]})
    return data | {"body": body}


def _counted_from(new_file: Path, old_file: Path, picture: str) -> str:
    """In a form a picture's path counts from the game's file, and in a cell from the spreadsheet."""
    if not picture or new_file.parent == old_file.parent or os.path.isabs(picture):
        return picture
    return path_from(new_file.parent, old_file.parent / picture)


def _cells_of(source: Source, data: Data) -> dict[int, str]:
    """Raises InputError if the data has something that no column holds."""
    columns = {("key", key): column for key, column in (source.key_columns or {}).items()}
    columns |= {("stat", name): column for name, column in _stat_columns(source).items()}
    values = [
        (("key", key), ", ".join(value) if key in LISTED_KEYS else value)
        for key, value in data.items()
        if key != "body"
    ]
    for block in data["body"]:
        kind = kind_of(block)
        if kind == "stats":
            values += [(("stat", stat["name"]), stat["value"]) for stat in block[kind]]
        elif kind == "image" and block[kind].keys() <= {"file", "focus"}:
            values.append((("key", "focus"), ", ".join(block[kind].get("focus", ()))))
            values.append((("key", kind), _counted_from(source.path, source.game_file, block[kind].get("file", ""))))
        else:
            values.append((("key", kind), block[kind]))
    cells = dict.fromkeys(columns.values(), "")
    for name, value in values:
        if value and (name not in columns or not isinstance(value, str) or cells[columns[name]]):
            raise refusal(f'{source.path.name} has no column for "{name[1]}". Add one in a spreadsheet program.')
        if value:
            cells[columns[name]] = value
    return cells


def rows_after(
    source: Source, numbers: Mapping[str, int], operation: ValueOperation | AddRule | MoveRule | RemoveRule
) -> tuple[list[NewRow], int | None]:
    """The deck's rows, and the index among them of the card that was changed. `numbers` has its cards, by path."""
    rows = [NewRow(number, {}) for number in source.numbers]
    if isinstance(operation, AddRule):
        keys = source.key_columns or {}
        column = keys.get("title") or keys.get("text") or source.columns[0]
        card = NewRow(None, {column: operation.title.strip() or "New card"})
    else:
        number = numbers[operation.rule]
        index = source.numbers.index(number)
        card = rows.pop(index)
        if isinstance(operation, RemoveRule):
            return rows, None
        if not isinstance(operation, MoveRule):
            data = _data_of(source, _row(source, number))
            old, new = _cells_of(source, data), _cells_of(source, changed(RULE, data, operation))
            rows.insert(index, NewRow(number, {column: new[column] for column in new if new[column] != old[column]}))
            return rows, index
    origins = [row.origin for row in rows]
    index = len(rows)
    if numbers.get(operation.anchor) in origins:
        index = origins.index(numbers[operation.anchor]) + (operation.position != "before")
    elif isinstance(operation, MoveRule):
        raise refusal(f"This card is a row of {source.path.name}, so it moves only among the others there.")
    rows.insert(index, card)
    return rows, index


def moves_among(paths: list[str], path: str) -> dict[str, Move]:
    index = paths.index(path)
    moves = {"up": Move(paths[index - 1], "before")} if index else {}
    return moves | ({"down": Move(paths[index + 1], "after")} if index + 1 < len(paths) else {})
