"""The cards and tables that the user's own game reads from spreadsheets, which are edited in those files."""

from __future__ import annotations

import re
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from aids.blocks import KINDS
from aids.diagnostics import Spreadsheet
from aids.edition.aid_lists import with_paths_changed
from aids.editor.controls import Control, Controls
from aids.editor.data import RULE, Data, changed, data_at, data_of
from aids.editor.history import Texts
from aids.editor.operations import (
    AddRule,
    CopyWorkbook,
    Edited,
    Move,
    MoveRule,
    Operation,
    RemoveRule,
    RevertRule,
    SetValue,
    ShowRule,
    ValueOperation,
)
from aids.editor.own_game.game_file import TOP, WrittenGame, parent_of, refusal
from aids.editor.own_game.references import aid_items, with_aids, with_references_followed
from aids.editor.spreadsheets import cards, tables
from aids.editor.spreadsheets.sources import Source, read_source, sources_of, with_csv_copy, with_rows
from aids.files.reader import Reader
from aids.files.watcher import stamp_of
from aids.format.game import load
from aids.format.ids import Index
from aids.format.spreadsheets.rewriting import NewRow
from aids.yamltext.text import Address, YamlText
from aids.yamltext.values import changed_at

_NAME_IN_REFERENCE = re.compile(r"(?<=(?<!\\)\{see:)[\w/-]+(?=\})")


class SheetForm(NamedTuple):
    root: Control
    read_only: str | None
    offers: list[dict[str, Any]]
    moves: dict[str, Move] | None
    """None for a rule of the game's own file."""


class _Table(NamedTuple):
    address: Address
    source: Source
    cells: Data


def form_of(written: WrittenGame, file: Path, texts: Texts, path: str) -> SheetForm:
    """Of any rule. Raises InputError if it is a card, and its spreadsheet can't be read."""
    if path not in written.spots:
        deck = parent_of(path)
        source, numbers = read_source(file, texts, written.spots[deck], is_deck=True), _cards_of(written, deck)
        moves = {} if source.why_read_only else cards.moves_among(list(numbers), path)
        root = cards.card_control(written.game, source, numbers[path])
        return SheetForm(root, source.why_read_only, _offers([source], deck), moves)
    sources = list(sources_of(file, texts, written.spots[path]))
    data, found = _with_cells(data_of(RULE, written.spots[path].node), sources)
    locks = {(*table.address, key): table.source.why_read_only for table in found for key in table.cells}
    root = Controls(written.game, locks.get).of(RULE, data)
    for source in sources:
        if source.key_columns is not None:
            cards.offer_columns(root, source)
    return SheetForm(root, None, _offers(sources, path), None)


def _offers(sources: list[Source], path: str) -> list[dict[str, Any]]:
    command = {"op": "copy-workbook", "rule": path}
    labels = [f"Edit a CSV copy of {source.path.name}" for source in sources if source.can_be_copied]
    return [{"label": label, "command": command} for label in labels[:1]]


def _cards_of(written: WrittenGame, deck: str) -> dict[str, int]:
    """The numbers of their rows, by path."""
    children = written.rules[deck].rules if deck in written.rules else ()
    return {card.path: card.place.line for card in children if isinstance(card.place.source, Spreadsheet)}


def _with_cells(data: Data, sources: list[Source]) -> tuple[Data, list[_Table]]:
    """A rule's data, with the `columns` and `rows` that its tables read."""
    found = []
    for address, table in list(tables.tables_in(data)):
        for source in sources:
            if source.key_columns is None and data_of(KINDS["table"].fields, source.holder.node) == table:
                found.append(_Table(address, source, tables.cells_of(source, table)))
                data = changed_at(data, address, table | found[-1].cells)
                break
    return data, found


def applied(file: Path, texts: Texts, operation: Operation) -> Edited | Operation:
    """What it makes of a spreadsheet; or else the operation to apply to the game's file."""
    if isinstance(operation, ShowRule | RevertRule):
        return operation
    is_whole_table = isinstance(operation, SetValue) and operation.address[-1:] == ("table",)
    written = _read(file, texts) if len(texts) > 1 or is_whole_table else None
    path = operation.anchor if isinstance(operation, AddRule) else operation.rule
    if written is None or path not in written.rules:
        return operation
    if path not in written.spots:
        return _applied_to_deck(written, file, texts, parent_of(path), operation)
    is_new_card = isinstance(operation, AddRule) and operation.position == "inside" and _cards_of(written, path)
    if is_new_card and not _reading(file, texts).deck(path).why_read_only:
        return _applied_to_deck(written, file, texts, path, operation)
    if isinstance(operation, ValueOperation):
        return _applied_to_tables(written, file, texts, operation)
    return operation


def with_workbook_copied(file: Path, texts: Texts, operation: CopyWorkbook) -> Edited:
    written = _read(file, texts)
    if written and operation.rule in written.spots:
        for source in sources_of(file, texts, written.spots[operation.rule]):
            if source.can_be_copied:
                return Edited(file, with_csv_copy(source, texts), operation.rule)
    raise refusal("This rule reads no workbook that can be copied.")


class _Reading:
    def __init__(self, file: Path, texts: tuple[tuple[Path, bytes], ...]) -> None:
        self._file, self._texts = file, dict(texts)
        reader = Reader(self._texts)
        game, house_rules = load(reader, file, kinds=KINDS) or (None, [])
        self.written = WrittenGame(game) if game and not house_rules else None
        """None for house rules, which change cards and cells without touching their files."""
        self._stamps = {path: stamp_of(path) for path in reader.files if path.resolve() not in self._texts}
        self._decks: dict[str, Source] = {}

    @property
    def is_current(self) -> bool:
        return all(stamp == stamp_of(path) for path, stamp in self._stamps.items())

    def deck(self, path: str) -> Source:
        assert self.written
        if path not in self._decks:
            self._decks[path] = read_source(self._file, self._texts, self.written.spots[path], is_deck=True)
        return self._decks[path]


_last_reading = lru_cache(maxsize=2)(_Reading)


def _reading(file: Path, texts: Texts) -> _Reading:
    """Each key of a spell of typing starts from the same texts. Keeping them read halves a save among 200 cards."""
    key = file, tuple(texts.items())
    if not _last_reading(*key).is_current:
        _last_reading.cache_clear()
    return _last_reading(*key)


def _read(file: Path, texts: Texts) -> WrittenGame | None:
    return _reading(file, texts).written


def _applied_to_deck(
    written: WrittenGame,
    file: Path,
    texts: Texts,
    deck: str,
    operation: ValueOperation | AddRule | MoveRule | RemoveRule,
) -> Edited:
    source = _reading(file, texts).deck(deck)
    rows, index = cards.rows_after(source, _cards_of(written, deck), operation)
    data = with_rows(source, texts, rows)
    if isinstance(operation, ValueOperation) and operation.address[0] not in ("title", "id"):
        return Edited(source.path, data, operation.rule)  # no card has a new path
    after = _read(file, {**texts, source.path.resolve(): data})
    paths = list(_cards_of(after, deck)) if after else []
    if after is None or len(paths) != len(rows):
        raise refusal(f"With this change, the cards of {source.path.name} couldn't be read.")
    edited = Edited(source.path, data, TOP if index is None else paths[index])
    if not isinstance(operation, ValueOperation) or edited.rule == operation.rule:
        return edited
    game = _with_cards_followed(YamlText.of(texts[file.resolve()], file), written, after)
    sheets = _with_cells_followed(file, {**texts, source.path.resolve(): data}, written, after)
    return edited._replace(followers=(*sheets.items(), (file, game.data)))


def _with_cells_followed(file: Path, texts: Texts, before: WrittenGame, after: WrittenGame) -> Texts:
    """The spreadsheets whose references change, when the same rules have new ids."""
    old_index, new_index = Index(before.game.rules), Index(after.game.rules)
    rules_now = dict(zip(before.rules, after.rules.values(), strict=True))

    def followed(reference: re.Match[str]) -> str:
        meant = [rules_now[rule.path] for rule in old_index.matches(reference[0])]
        is_lost = len(meant) == 1 and [rule.path for rule in new_index.matches(reference[0])] != [meant[0].path]
        return new_index.name(meant[0]) if is_lost else reference[0]

    sheets: dict[Path, bytes] = {}
    for spot in after.spots.values():
        for source in sources_of(file, texts, spot):
            rows = []
            for row in source.grid.rows:
                cells = {column: _NAME_IN_REFERENCE.sub(followed, row.text(column)) for column in source.columns}
                rows.append(NewRow(row.number, {at: words for at, words in cells.items() if words != row.text(at)}))
            if not source.why_read_only and any(cells for _, cells in rows):
                sheets[source.path.resolve()] = with_rows(source, {**texts, **sheets}, rows)
    return sheets


def _with_cards_followed(text: YamlText, before: WrittenGame, after: WrittenGame) -> YamlText:
    """The game's references and aids, when the same rules have new ids."""
    new_paths = dict(zip(before.rules, after.rules, strict=True))
    items = aid_items(before)
    aids = with_paths_changed((item.aid for item in items), new_paths)
    return with_aids(with_references_followed(text, before, after, new_paths), items, aids, after)


def _applied_to_tables(written: WrittenGame, file: Path, texts: Texts, operation: ValueOperation) -> Edited | Operation:
    spot = written.spots[operation.rule]
    data, found = _with_cells(data_of(RULE, spot.node), list(sources_of(file, texts, spot)))
    for address, source, cells in found:
        if operation.address[: len(address)] != address:
            continue
        old, new = data_at(data, address), data_at(changed(RULE, data, operation), address) or {}
        new_cells = {key: new.get(key, []) for key in cells}
        rest = {key: value for key, value in new.items() if key not in cells}
        if new_cells == cells or not new:
            return SetValue(operation.rule, address, rest)
        if rest != {key: value for key, value in old.items() if key not in cells}:
            raise refusal(f"This would change both {source.path.name} and the game. Change the table's settings first.")
        return Edited(
            source.path, with_rows(source, texts, *tables.rows_after(source, cells, new_cells)), operation.rule
        )
    return operation
