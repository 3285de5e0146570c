"""The JSON that the page posts, checked and turned into the editor's own values."""

from __future__ import annotations

import base64
import json
from typing import Any, TypeVar, get_args

from aids.editor.operations import (
    AddRule,
    CopyBlocks,
    Edit,
    FieldName,
    MoveRule,
    Operation,
    Position,
    RemoveRule,
    RevertRule,
    SetCell,
    SetField,
    SetGameTitle,
    Start,
    Travel,
    Upload,
    WholeText,
)
from aids.outputs.printer import KEPT_CHOICES

_Value = TypeVar("_Value")


class MalformedError(Exception):
    """Our own page would never send this."""


def parse_edit(data: bytes) -> Edit:
    body = _parse(data)
    return Edit(body.text("version"), body.text("run") if body.has("run") else "", _action(body))


def parse_start(data: bytes) -> Start:
    body = _parse(data)
    kind, name = body.one_of("kind", ("house-rules", "game", "import")), body.text("name")
    if kind == "house-rules":
        return Start(name, extends=body.text("extends"))
    if kind == "game":
        return Start(name, starter=body.text("starter")) if body.has("starter") else Start(name)
    return Start(name, upload=_upload(body.part("file")))


def parse_upload(data: bytes) -> Upload:
    return _upload(_parse(data))


def parse_choice(data: bytes) -> tuple[str, str]:
    body = _parse(data)
    return body.one_of("name", KEPT_CHOICES), body.text("value")


def _upload(file: _Body) -> Upload:
    try:
        return Upload(file.text("name"), base64.b64decode(file.text("base64"), validate=True))
    except ValueError:
        raise MalformedError("The file must be in base64.") from None


class _Body:
    def __init__(self, given: dict[str, Any]) -> None:
        self._given = given

    def has(self, name: str) -> bool:
        return name in self._given

    def text(self, name: str) -> str:
        return self._of_type(name, str, "a string")

    def texts(self, name: str) -> tuple[str, ...]:
        items = self._of_type(name, list, "a list of strings")
        if not all(isinstance(item, str) for item in items):
            raise MalformedError(f'"{name}" must be a list of strings.')
        return tuple(items)

    def index(self, name: str) -> int:
        number = self._of_type(name, int, "a whole number")
        if number < 0:
            raise MalformedError(f'"{name}" counts from 0.')
        return number

    def one_of(self, name: str, choices: tuple[_Value, ...]) -> _Value:
        for choice in choices:
            if choice == self._given.get(name):
                return choice
        raise MalformedError(f'"{name}" must be one of: {", ".join(map(str, choices))}.')

    def part(self, name: str) -> _Body:
        return _Body(self._of_type(name, dict, "an object"))

    def _of_type(self, name: str, kind: type[_Value], wanted: str) -> _Value:
        value = self._given.get(name)
        if not isinstance(value, kind) or isinstance(value, bool):
            raise MalformedError(f'"{name}" must be {wanted}.')
        return value


def _parse(data: bytes) -> _Body:
    try:
        given = json.loads(data)
        json.dumps(given, ensure_ascii=False).encode()  # JSON can spell half a character, which no file can hold
    except (ValueError, RecursionError):
        raise MalformedError("The request must be JSON, of whole characters.") from None
    if not isinstance(given, dict):
        raise MalformedError("The request must be a JSON object.")
    return _Body(given)


def _action(body: _Body) -> Operation | WholeText | Travel:
    positions: tuple[Position, ...] = get_args(Position)
    fields: tuple[FieldName, ...] = get_args(FieldName)
    match body.text("op"):
        case "set":
            field = body.one_of("field", fields)
            return SetField(body.text("rule"), field, body.texts("value") if field == "tags" else body.text("value"))
        case "cell":
            table, row, column = body.index("table"), body.index("row"), body.index("column")
            return SetCell(body.text("rule"), table, row, column, body.text("value"))
        case "game-title":
            return SetGameTitle(body.text("value"))
        case "add":
            return AddRule(body.text("anchor"), body.one_of("position", positions), body.text("title"))
        case "remove":
            return RemoveRule(body.text("rule"))
        case "move":
            return MoveRule(body.text("rule"), body.text("anchor"), body.one_of("position", positions))
        case "revert":
            return RevertRule(body.text("rule"))
        case "copy-blocks":
            return CopyBlocks(body.text("rule"))
        case "file":
            return WholeText(body.text("text"))
        case "undo" | "redo" as direction:
            return Travel(direction)
    raise MalformedError("There is no such operation.")
