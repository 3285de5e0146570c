"""A rule's data after house rules: as its file has it, with each change made again, to the data this time.

The game's own values won't serve, since they have lost how they were typed, and all that has a fault.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator, Mapping
from copy import deepcopy
from pathlib import Path
from typing import Any

from aids.blocks import KINDS
from aids.blocks.flavor import Flavor
from aids.blocks.image.value import Image
from aids.blocks.table.value import HEADINGS, Table
from aids.diagnostics import Place, Spreadsheet
from aids.edition.house_rules.bodies import full_body
from aids.edition.house_rules.cells import find_cell, indexes_of
from aids.edition.house_rules.claims import stats_in
from aids.edition.house_rules.drafts import Draft, Rewording
from aids.edition.tables import tables_in
from aids.editor.data import RULE, Data, data_at, data_of, field_at, form_holding, tidy, without_implied_text
from aids.editor.house_rules.items import given_data
from aids.editor.house_rules.phrases import reads_alike
from aids.editor.house_rules.trial import Trial
from aids.editor.wording import cell_of, text_blocks, text_of, value_of, words_of
from aids.format.changes import CellEdit
from aids.format.fields import Forms
from aids.format.markup import CellWords, Paragraphs, Words
from aids.format.rules import RuleKeys
from aids.model.blocks import running_text, texts_in
from aids.model.game import Game, Rule
from aids.model.text import NO_TEXT, Text
from aids.yamltext.nodes import Items, Node, Scalar
from aids.yamltext.text import Address
from aids.yamltext.tree import node_at, tree_of

Group = dict[str, Any]
"""The data of a mapping, such as a rule."""


def rule_data(trial: Trial, draft: Draft) -> Group:
    return stages_of(trial, draft)[-1]


def stages_of(trial: Trial, draft: Draft) -> list[Group]:
    """Its data before this file's rewordings, and after each."""
    game, earlier = trial.bench.game, trial.bench.drafts.by_path.get(trial.key_of(draft))
    if draft.rule.is_struck:
        return [tidy(RULE, {"title": words_of(game, draft.original.title)})]
    history = [*(earlier.rewordings if earlier else ()), *draft.rewordings]
    stages = [_first_data(trial, history[0].before if history else draft.rule)]
    for rewording in history:
        stages.append(_after(trial, stages[-1], rewording))
    stages = stages[len(history) - len(draft.rewordings) :]
    if earlier and not earlier.rule.brief:  # it may have gone for a change to a value, or to a rule under it
        stages[0].pop("brief", None)
    return stages


def node_from_here(trial: Trial, place: Place) -> Node | None:
    """The value at that place, with its paths counted from the edited file."""

    def moved(node: Node) -> Node:
        if isinstance(node, Scalar):
            return node._replace(value=_path_from_here(trial, node.place) or node.value)
        if isinstance(node, Items):
            return node._replace(items=list(map(moved, node.items)))
        return node._replace(pairs=[(key, moved(value)) for key, value in node.pairs])

    node = node_at(place) or tree_of(place.source)
    return moved(node) if node and not trial.has_place(place) else node


def _path_from_here(trial: Trial, place: Place) -> str:
    """Empty if none is named there."""
    named = trial.bench.reader.named.get(place) or trial.reader.named.get(place)
    if named is None:
        return ""
    try:
        return Path(os.path.relpath(named[1], trial.bench.file.parent)).as_posix()
    except ValueError:  # on another drive
        return named[1].absolute().as_posix()


def _first_data(trial: Trial, rule: Rule) -> Group:
    if isinstance(rule.place.source, Spreadsheet):
        return _card_data(trial, rule)
    data: Group = data_of(RULE, node_from_here(trial, rule.place))
    return data if trial.has_place(rule.place) else _with_spreadsheets_read(trial.bench.game, data, rule)


def _card_data(trial: Trial, card: Rule) -> Group:
    """Of a spreadsheet's row."""
    game = trial.bench.game
    stats = [{"name": words_of(game, label), "value": words_of(game, value)} for label, value, _ in stats_in(card.body)]
    body: list[Data] = [{"stats": stats}] if stats else []
    body.append({"text": text_of(game, running_text(card.body))})
    for block in card.body:
        if isinstance(block, Image):
            focus = [f"{100 * share:g}" for share in block.focus or ()]
            body.append({"image": _filled({"file": _path_from_here(trial, block.place), "focus": focus})})
        elif isinstance(block, Flavor):
            body.append({"flavor": text_of(game, block.text)})
    return _filled(
        {
            "title": words_of(game, card.title),
            "brief": text_of(game, running_text(card.brief)),
            "icon": card.icon.name if card.icon else "",
            "color": card.color,
            "tags": [words_of(game, tag) for tag in card.tags],
            "keywords": list(card.keywords),
            "count": "" if card.copies == 1 else str(card.copies),
            "cost": words_of(game, card.cost),
            "back": text_of(game, running_text(card.back)),
            "art": card.art,
            "body": body,
        }
    )


def _with_spreadsheets_read(game: Game, data: Group, rule: Rule) -> Group:
    """House rules change a table's cells, and never the spreadsheet that they came from."""

    def cells(table: Table, row: int) -> list[Data]:
        texts = table.columns if row == HEADINGS else table.rows[row]
        typed = ((cell_of(game, texts[cell.start]), len(cell)) for cell in table.cells_in(row))
        return [{"text": text, "span": str(span)} if span > 1 else text for text, span in typed]

    for table, address in table_addresses(data, rule).items():
        given = data_at(data, address)
        if given.pop("from", None):
            given["rows"] = [cells(table, row) for row in range(len(table.rows))]
            if "columns" not in given:
                given["columns"] = headings = cells(table, HEADINGS)
                for group in reversed(table.groups):
                    under = slice(group.columns.start, group.columns.stop)
                    headings[under] = [[{"name": cell_of(game, group.text), "value": headings[under]}]]
    return data


def _filled(data: Mapping[str, Any]) -> Group:
    return {key: value for key, value in data.items() if value}


def _blocks_in(body: list[Group], address: Address = ("body",)) -> Iterator[Address]:
    """The address of each block's value, which ends with its kind; those in a row follow it."""
    for index, block in enumerate(body):
        for kind, value in block.items():
            yield (*address, index, kind)
            for number, cell in enumerate(value if kind == "row" else ()):
                yield from _blocks_in(cell, (*address, index, kind, number))


def table_addresses(data: Group, rule: Rule) -> dict[Table, Address]:
    """A table without rows is in the data alone."""
    addresses = (address for address in _blocks_in(data["body"]) if address[-1] == "table")
    with_rows = (address for address in addresses if {"rows", "from"} & set(data_at(data, address)))
    return dict(zip(tables_in(rule.body), with_rows, strict=False))


def differences(old: Data, new: Data, address: Address = ()) -> Iterator[Address]:
    """The innermost values that differ. A list that has another length is one such."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from differences(old.get(key, ""), new.get(key, ""), (*address, key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from differences(*pair, (*address, index))
    elif not (reads_alike(old, new) if isinstance(old, str) and isinstance(new, str) else old == new):
        yield address


def is_alike(old: Data, new: Data) -> bool:
    return next(differences(old, new), None) is None


def merged_by_name(old: list[Group], new: list[Group]) -> list[Group]:
    names = {entry["name"].casefold(): entry["name"] for entry in (*new, *old)}
    values = {entry["name"].casefold(): entry for entry in (*old, *new)}
    return [entry | {"name": names[key]} for key, entry in values.items()]


# One change, made to the data.


def _after(trial: Trial, before: Group, rewording: Rewording) -> Group:
    game, patch, data = trial.bench.game, rewording.patch, deepcopy(before)
    data["body"] = without_implied_text(data["body"])
    gives_text = patch.action == "replace" and patch.keys & {"text", "body"}
    gets_text = text_blocks(rewording.after.body) and not text_blocks(rewording.before.body)
    if "brief" in data and gets_text and not gives_text:  # its brief was all its wording, and stays as its text
        data["body"].insert(0, {"text": data["brief"]})
    if isinstance(patch.edit, CellEdit):
        _edit_cell(game, data, rewording.before, patch.edit)
    elif patch.edit:
        _edit_phrase(game, data, rewording)
    else:
        _set_keys(trial, data, rewording)
    data["brief"] = text_of(game, running_text(rewording.after.brief))
    tidied: Group = tidy(RULE, data)
    return tidied


def _edit_cell(game: Game, data: Group, rule: Rule, edit: CellEdit) -> None:
    table, row, column = find_cell(rule, edit, indexes_of(rule, known={}))
    address = table_addresses(data, rule).get(table)
    cells = data_at(data, (*address, "rows", row)) if address else []
    index = [cell.start for cell in table.cells_in(row)].index(column)
    if index < len(cells):
        typed, old = cell_of(game, edit.to), cells[index]
        cells[index] = typed if isinstance(old, str) else _filled(old | {"text": typed})
        if isinstance(old, dict) and table.is_symbol(row, column):
            cells[index].pop("image", None)


def _edit_phrase(game: Game, data: Group, rewording: Rewording) -> None:
    """Texts that read the same have had the same edit."""
    old_texts, new_texts = (list(_texts_of(rule)) for rule in (rewording.before, rewording.after))
    if len(old_texts) != len(new_texts):  # a tag or a label has lost all its words
        by_place = {text.place: text for text in new_texts}
        new_texts = [by_place.get(text.place, NO_TEXT) for text in old_texts]
    edited = [(old, new) for old, new in zip(old_texts, new_texts, strict=True) if old.plain != new.plain]
    for address in list(_words_in(data)):
        if typed := wording_at(data, address):
            leaf = data_at(data, address)
            new = next((typed(game, new) for old, new in edited if reads_alike(typed(game, old), leaf)), leaf)
            data_at(data, address[:-1])[address[-1]] = new
    data["tags"] = list(filter(None, data.get("tags", [])))


def wording_at(data: Group, address: Address) -> Callable[[Game, Text], str] | None:
    """How the words that are printed there are typed. None for what isn't printed, and so no `edit` reaches."""
    if address[-1] == "name":
        return cell_of
    field = field_at(RULE, data, address)
    while isinstance(field.shape, Forms):
        field = form_holding(field, "")
    sorts = {Paragraphs: text_of, CellWords: cell_of, Words: words_of}
    return next((typed for sort, typed in sorts.items() if isinstance(field, sort)), None)


def _texts_of(rule: Rule) -> tuple[Text, ...]:
    return (rule.title, *rule.tags, rule.cost, *texts_in(full_body(rule) + rule.back))


def _words_in(data: Data, address: Address = ()) -> Iterator[Address]:
    if isinstance(data, str):
        yield address
        return
    for step, inner in data.items() if isinstance(data, dict) else enumerate(data):
        yield from _words_in(inner, (*address, step))


def _set_keys(trial: Trial, data: Group, rewording: Rewording) -> None:
    """For `replace` and `append`."""
    game, (patch, _, after) = trial.bench.game, rewording
    node, is_append = node_from_here(trial, patch.place), patch.action == "append"
    given = given_data(RuleKeys, node)
    lists = {key: data.get(key, []) + given.get(key, []) for key in ("tags", "keywords")}
    data |= {key: value for key, value in given.items() if key != "body" and key not in KINDS}
    if is_append:
        data |= lists | {"back": text_of(game, running_text(after.back))}
    written = data_of(RULE, node)
    if not trial.has_place(patch.place):
        written = _with_spreadsheets_read(game, written, patch.rule)
    if "body" in given:
        data["body"] = (data["body"] if is_append else []) + without_implied_text(written["body"])
        return
    if "text" in given and not is_append and not text_blocks(rewording.before.body):
        giving_way = {block.kind for block in rewording.before.body if block.stands_for_text} - given.keys()
        data["body"] = [block for block in data["body"] if giving_way.isdisjoint(block)]
    blocks = {kind: value for block in written["body"] for kind, value in block.items()}
    for kind in KINDS:
        if kind in given:
            _set_block(trial, data, kind, blocks.get(kind), rewording)


def _set_block(trial: Trial, data: Group, kind: str, new: Any, rewording: Rewording) -> None:
    is_append = rewording.patch.action == "append"
    of_kind = [address for address in _blocks_in(data["body"]) if address[-1] == kind]
    own = [address for address in of_kind if len(address) == len(("body", 0, kind))]
    targets = own or (of_kind if is_append or "row" not in rewording.patch.keys else [])
    if not new:
        for *holder, index, _ in reversed([] if is_append and kind != "stats" else targets):
            del data_at(data, tuple(holder))[index]
    elif not targets:
        _insert_block(data["body"], kind, new)
    else:
        *holder, index, _ = targets[-1]
        tables = {address: table for table, address in table_addresses(data, rewording.before).items()}
        joined = _joined(trial, kind, data_at(data, targets[-1]), new, rewording, tables.get(targets[-1]))
        data_at(data, tuple(holder))[index : int(index) + 1] = [{kind: value} for value in joined]


def _insert_block(body: list[Group], kind: str, value: Data) -> None:
    """After the last block of an earlier kind."""
    earlier = set(list(KINDS)[: list(KINDS).index(kind)])
    position = max((index + 1 for index, block in enumerate(body) if earlier & block.keys()), default=0)
    body.insert(position, {kind: value})


def _joined(trial: Trial, kind: str, old: Any, new: Any, rewording: Rewording, table: Table | None) -> list[Any]:
    """What stands in the place of a block, as its kind's `replaced_by` and `followed_by` have it."""
    is_append = rewording.patch.action == "append"
    if kind == "stats":
        return [merged_by_name(old, new)]
    if kind == "image":
        node = value_of(node_at(rewording.patch.place), kind)
        lost = {key for key in old if value_of(node, key)}
        if new.get("file", old.get("file")) != old.get("file"):
            lost |= {"alt", "callouts", "focus"}
        callouts = {"callouts": old.get("callouts", []) + new.get("callouts", [])} if is_append else {}
        return [_filled({key: old[key] for key in old if key not in lost} | new | callouts)]
    tables = tables_in(rewording.before.body)
    if table and "rows" in new and len(tables) == len(tables_in(rewording.after.body)):
        return [_joined_table(old, new, table, tables_in(rewording.after.body)[tables.index(table)], is_append)]
    if not is_append:
        return [new]
    if kind == "text":
        return [text_of(trial.bench.game, text_blocks(rewording.after.body)[-1].text)]
    return [old + new] if kind == "flow" else [old, new]


def _joined_table(old: Group, new: Group, before: Table, after: Table, is_append: bool) -> Group:
    """Of all that the two give, what the table is seen to have."""
    table = old | new
    if is_append:
        rows, count = old.get("rows", []), len(after.rows) - len(new["rows"])
        above = count - 1 if after.rows[-1] is before.rows[-1] else count  # a total stays last
        table["rows"] = rows[:above] + new["rows"] + rows[above:count]
    names = {
        "legend": [entry.code.plain for entry in after.legend],
        "notes": [note.code.plain for note in after.notes],
        "colors": after.colors,
        "widths": [setting.name.plain for setting in after.settings if setting.width],
        "align": [setting.name.plain for setting in after.settings if setting.alignment],
    }
    for key, kept in names.items():
        entries, more = old.get(key, []), new.get(key, [])
        if isinstance(entries, list) and isinstance(more, list):
            left = [entry for entry in entries if re.sub(r"(?<=\w)\*+|\*+(?=\w)", "", entry["name"]) in kept]
            is_whole = {entry["name"] for entry in left} <= {entry["name"] for entry in more}
            table[key] = more if is_whole else merged_by_name(left, more)
    has = {"columns": after.columns, "by": after.by_players, "total": after.has_total, "notes": after.notes}
    return _filled({key: value for key, value in table.items() if key in new or has.get(key, True)})
