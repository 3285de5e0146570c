"""The JSON that the page posts, checked and turned into the editor's own values."""

from __future__ import annotations

import base64
import json
from typing import Any, TypeVar, get_args

from aids.diagnostics import Fault, InputError
from aids.editor.operations import (
    Action,
    AddLanguage,
    AddRule,
    CopyWorkbook,
    Edit,
    InsertValue,
    MoveRule,
    MoveValue,
    Paste,
    PastedRule,
    Piece,
    Position,
    RemoveRule,
    RemoveValue,
    RevertRule,
    SetValue,
    ShowRule,
    Start,
    TickExpansion,
    Translate,
    Travel,
    Upload,
    WholeText,
)
from aids.format.fields import Data
from aids.format.game import language_code
from aids.outputs.printer import KEPT_CHOICES
from aids.yamltext.text import Address

_Value = TypeVar("_Value")
_DEEPEST_DATA = 32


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
    language = body.text("language") if body.has("language") else None
    if language is not None and language_code(language) is None:
        raise MalformedError('"language" must be a code such as de.')
    start = Start(name, language=language)
    if kind == "game":
        return start._replace(starter=body.text("starter")) if body.has("starter") else start
    return start._replace(batch=body.text("batch"), document=body.text("document"))


def parse_pieces(data: bytes) -> tuple[str, list[Piece]]:
    """With the id of their batch."""
    body = _parse(data)
    return body.text("batch"), [Piece(*_upload(part), part.switch("isContinuation")) for part in body.parts("pieces")]


def parse_html(data: bytes) -> str:
    return _parse(data).text("html")


def parse_upload(data: bytes) -> Upload:
    return _upload(_parse(data))


def parse_choice(data: bytes) -> tuple[str, str]:
    body = _parse(data)
    return body.one_of("name", KEPT_CHOICES), body.text("value")


def _language(typed: str) -> str:
    """Raises InputError. A code goes into a file's name."""
    code = language_code(typed)
    if code is None:
        raise InputError(
            Fault(f'"{typed}" is not a language', None, "Choose from the list, or type a code such as pt-BR.")
        )
    return code


def _translation(body: _Body) -> Translate:
    match body.address():
        case (str(language), str(context), str(source)):
            return Translate(_language(language), context, source, body.text("value"))
    raise MalformedError('"address" must be a language, a context and a source.')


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

    def data(self, name: str) -> Data:
        if not _is_data(self._given.get(name), depth=0):
            raise MalformedError(f'"{name}" must be a string, or lists and objects of strings.')
        return self._given[name]

    def blocks(self, name: str) -> list[Data]:
        self.data(name)
        return self._of_type(name, list, "a list")

    def address(self, *, of_item: bool = False) -> Address:
        steps = self._of_type("address", list, "a list")
        if len(steps) > _DEEPEST_DATA or not all(
            type(step) is str or (type(step) is int and step >= 0) for step in steps
        ):
            raise MalformedError('"address" must be a list of keys and indexes.')
        if not steps or (of_item and not isinstance(steps[-1], int)):
            raise MalformedError(f'"address" must end in {"an index" if of_item else "a key or an index"}.')
        return tuple(steps)

    def switch(self, name: str) -> bool:
        value = self._given.get(name, False)
        if not isinstance(value, bool):
            raise MalformedError(f'"{name}" must be true or false.')
        return value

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

    def parts(self, name: str) -> list[_Body]:
        parts = self._of_type(name, list, "a list")
        if not all(isinstance(part, dict) for part in parts):
            raise MalformedError(f'"{name}" must be a list of objects.')
        return [_Body(part) for part in parts]

    def _of_type(self, name: str, kind: type[_Value], wanted: str) -> _Value:
        value = self._given.get(name)
        if not isinstance(value, kind) or isinstance(value, bool):
            raise MalformedError(f'"{name}" must be {wanted}.')
        return value


def _is_data(value: object, depth: int) -> bool:
    if isinstance(value, list | dict):
        members = value.values() if isinstance(value, dict) else value
        return depth < _DEEPEST_DATA and all(_is_data(member, depth + 1) for member in members)
    return isinstance(value, str)


def _parse(data: bytes) -> _Body:
    try:
        given = json.loads(data)
        json.dumps(given, ensure_ascii=False).encode()  # JSON can spell half a character, which no file can hold
    except (ValueError, RecursionError):
        raise MalformedError("The request must be JSON, of whole characters.") from None
    if not isinstance(given, dict):
        raise MalformedError("The request must be a JSON object.")
    return _Body(given)


def _pasted_rules(body: _Body) -> list[PastedRule]:
    body.data("rules")  # limits their depth
    return [PastedRule(rule.text("title"), rule.blocks("body"), _pasted_rules(rule)) for rule in body.parts("rules")]


def _action(body: _Body) -> Action:
    positions: tuple[Position, ...] = get_args(Position)
    match body.text("op"):
        case "set":
            return SetValue(body.text("rule"), body.address(), body.data("value"))
        case "insert":
            return InsertValue(body.text("rule"), body.address(of_item=True), body.data("value"))
        case "remove":
            return RemoveValue(body.text("rule"), body.address())
        case "move":
            return MoveValue(body.text("rule"), body.address(of_item=True), body.index("to"))
        case "paste":
            rules = _pasted_rules(body)
            return Paste(body.text("rule"), body.index("index"), body.text("text"), body.blocks("blocks"), rules)
        case "show-rule":
            return ShowRule(body.text("rule"), body.text("aid"), body.switch("isShown"))
        case "add-rule":
            return AddRule(body.text("anchor"), body.one_of("position", positions), body.text("title"))
        case "remove-rule":
            return RemoveRule(body.text("rule"), body.switch("struck"))
        case "move-rule":
            return MoveRule(body.text("rule"), body.text("anchor"), body.one_of("position", positions))
        case "revert-rule":
            return RevertRule(body.text("rule"))
        case "copy-workbook":
            return CopyWorkbook(body.text("rule"))
        case "tick-expansion":
            return TickExpansion(body.text("expansion"), body.switch("isTicked"))
        case "add-language":
            return AddLanguage(_language(body.text("language")))
        case "translate":
            return _translation(body)
        case "file":
            return WholeText(body.text("text"))
        case "undo" | "redo" as direction:
            return Travel(direction)
    raise MalformedError("There is no such operation.")
