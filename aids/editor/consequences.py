"""What else must change with a value, so that a player who changes one thing is not left with a fault in another."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from aids.blocks.flow.fields import EXIT_KEYS, FLOW, step_names
from aids.blocks.table.fields import TABLE, CellKeys
from aids.blocks.track.fields import TRACK
from aids.diagnostics import Fault, InputError
from aids.edition import aid_lists
from aids.editor.data import Data, changed, data_at, field_at
from aids.editor.operations import SetValue, ShowRule, ValueOperation
from aids.editor.wording import as_block, reader_for
from aids.format.aids import DECK_KEYS, EXCLUSIVE_KEYS, AidKeys
from aids.format.fields import Field, Nested
from aids.format.ids import Index, slug
from aids.model.game import Game, walk

_RIVALS_IN_AID = (*EXCLUSIVE_KEYS, ("color", "colors"), ("sides", "panels"), ("each", "panels"))
_RIVALS_IN_TRACK = (("spaces", "from"), ("spaces", "to"))
_RIVALS_IN_TABLE = (("from", "rows"), ("from", "columns"))
_SPANS = {str(span) for span in range(1, CellKeys.span.most + 1)}
_IGNORED_IN_HEADING = re.compile(r"[\s*†‡§¶/:,]")


def with_operation(game: Game, field: Field[Any], data: Data, operation: ValueOperation) -> Data:
    """Raises InputError if it can't be done."""
    new_data = changed(field, data, operation)
    for depth in reversed(range(len(operation.address) + 1)):
        address = operation.address[:depth]
        if depth == len(operation.address) and not isinstance(operation, SetValue):
            continue
        try:
            holder, old, new = field_at(field, new_data, address), data_at(data, address), data_at(new_data, address)
        except LookupError:
            continue
        if old and new and (followed := _followed(game, holder, old, new)) != new:
            new_data = changed(field, new_data, SetValue(operation.rule, address, followed))
    return new_data


def _followed(game: Game, field: Field[Any], old: Data, new: Data) -> Data:
    if field is FLOW:
        return _with_jumps_followed(game, old, new)
    if field is TABLE:
        return _with_headings_followed(old, _without_rivals(old, new, _RIVALS_IN_TABLE))
    if field is TRACK:
        return _without_rivals(old, new, _RIVALS_IN_TRACK)
    if isinstance(field, Nested) and issubclass(field.keys, AidKeys):
        return _with_aid_sound(old, new)
    return new


def _without_rivals(old: Data, new: Data, rivals: tuple[tuple[str, str], ...]) -> Data:
    """Of two keys that exclude each other, the one that was there gives way."""
    fresh = new.keys() - old.keys()
    ousted = {key for pair in rivals if fresh.intersection(pair) for key in pair} - fresh
    return {key: value for key, value in new.items() if key not in ousted}


def _with_aid_sound(old: Data, new: Data) -> Data:
    aid = _without_rivals(old, new, _RIVALS_IN_AID)
    if "show" in old and "back" in aid and not aid.keys() & {"show", "front", "each"}:
        aid["front"] = [name for name in old["show"] if name not in aid["back"]]
    if "each" in old and "each" not in aid:
        aid = {key: value for key, value in aid.items() if key not in DECK_KEYS}
    placing = (aid.keys() - old.keys()) & {"front", "back", "each"}
    if placing and aid.get("sides") != "2" and (aid.get("sides") != "1" or "back" in placing):
        aid.pop("sides", None)
    return aid


# Widths, alignments and values name their columns by heading.


def _with_headings_followed(old: Data, new: Data) -> Data:
    """One whose heading is retyped takes the new name, or the column's number while no name is the column's alone."""
    before, after = _names_by_column(old), _names_by_column(new)

    def names_now(name: str) -> list[str]:
        columns = _columns_named(before, name)
        if not columns or _columns_named(after, name):
            return [name]
        if len(before) != len(after):
            return []
        own = _name_of(after, columns)
        return [own] if own else [str(column + 1) for column in columns]

    table = dict(new)
    for key in table.keys() & {"widths", "align"}:
        settings = {name: pair["value"] for pair in table[key] for name in names_now(pair["name"])}
        table[key] = [{"name": name, "value": value} for name, value in settings.items()]
    return table


def values_following(game: Game, values: Data, path: str, old: Data, new: Data) -> Data:
    """The game's `values`, once the rule at `path` has the data `new` in place of `old`."""
    before, after = (
        [names for block in rule["body"] for names in _names_by_column(block.get("table", {}))] for rule in (old, new)
    )
    if before == after or len(before) != len(after):
        return values
    index = Index(game.rules)

    def following(value: Data) -> Data:
        if not isinstance(value, dict) or index.path_named(value.get("table", "")) != path:
            return value
        name = value.get("column", "")
        # A heading may have been emptied on its way to a new one.
        columns = _columns_named(before, name) or [at for at, names in enumerate(after) if names and not before[at]]
        if not columns or _columns_named(after, name):
            return value
        return value | {"column": _name_of(after, columns[:1]) or name}

    return [pair | {"value": following(pair["value"])} for pair in values]


def _name_of(names_by_column: list[list[str]], columns: list[int]) -> str:
    """One that means those columns and no others, or else ""."""
    return next((name for name in names_by_column[columns[0]] if _columns_named(names_by_column, name) == columns), "")


def _names_by_column(table: Data) -> list[list[str]]:
    """Its heading, that after its group's, and its group's."""
    names = []
    for item in table.get("columns", []):
        groups: Data = item if isinstance(item, list) else [{"name": "", "value": [item]}]
        for group in groups:
            for cell in group["value"]:
                keys = cell if isinstance(cell, dict) else {"text": cell}
                heading, span = keys.get("text", ""), keys.get("span", "")
                in_group = [f"{group['name']} / {heading}", group["name"]] if group["name"] else []
                names += [[heading, *in_group] if heading else in_group[1:]] * (int(span) if span in _SPANS else 1)
    return names


def _columns_named(names_by_column: list[list[str]], name: str) -> list[int]:
    def key(words: str) -> str:
        return _IGNORED_IN_HEADING.sub("", words).casefold()

    return [column for column, names in enumerate(names_by_column) if key(name) in map(key, names)]


# Which aids show a rule.


def with_rule_shown(game: Game, data: Data, operation: ShowRule) -> Data:
    """The game's data, in which that aid's lists show the rule or leave it out. Raises InputError."""
    position = next((at for at, aid in enumerate(game.aids) if aid.id == operation.aid), None)
    rules = {rule.path: rule for rule in walk(game.rules)}
    if position is None or operation.rule not in rules or len(data["aids"]) != len(game.aids):
        raise InputError(Fault("that aid or that rule is no longer there, or the aids have a fault to mend first"))
    old = game.aids[position]
    new = aid_lists.with_rule_shown(old, operation.rule, operation.is_shown, game.rules)
    if aid_lists.is_shown(operation.rule, [new], game.rules) != operation.is_shown:
        raise InputError(Fault("this aid can't show that rule"))
    index, aid = Index(game.rules), dict(data["aids"][position])
    for key in aid_lists.NAMING:
        typed = {index.path_named(name): name for name in aid.get(key, [])}
        if (paths := aid_lists.paths_under(new, key)) != aid_lists.paths_under(old, key):
            unknown = [name for name in aid.get(key, []) if not index.path_named(name)]
            aid[key] = [typed.get(path) or index.name(rules[path]) for path in paths] + unknown
    aid = {key: value for key, value in aid.items() if value}
    return {**data, "aids": [*data["aids"][:position], aid, *data["aids"][position + 1 :]]}


# Flows.


def names_of_steps(game: Game, steps: Data) -> list[tuple[str, str]]:
    """The id of each, and its first words."""
    nodes = [{key: as_block(typed) for key, typed in step.items()} for step in steps]
    return [(step_id, name.plain) for step_id, name in step_names(reader_for(game), nodes)]


def _with_jumps_followed(game: Game, old: Data, new: Data) -> Data:
    """A jump stays with its step. If that goes, it leads to the one that came next."""
    old_ids, new_ids = ([step_id for step_id, _ in names_of_steps(game, steps)] for steps in (old, new))
    positions = _positions_now(old, new)
    targets = {}
    for index, old_id in enumerate(old_ids):
        position = next((at for at in positions[index:] if at is not None), None)
        targets[old_id] = "end" if position is None else new_ids[position]
    steps = [dict(step) for step in new]
    for before, position in zip(old, positions, strict=True):
        if position is None:
            continue
        step = steps[position]
        for key in EXIT_KEYS:
            target = slug(step.get(key, ""))
            if step.get(key) == before.get(key) and targets.get(target, target) != target:
                step[key] = targets[target]
        if "ask" in step and "ask" not in before and "next" in step:
            step.setdefault("yes", step.pop("next"))
        elif "ask" in before and "ask" not in step:
            step.pop("no", None)
            step.setdefault("next", step.pop("yes", ""))
    return steps


def _positions_now(old: Data, new: Data) -> list[int | None]:
    """Of each old step. One that was changed is known by its words, or else by being the one left over."""

    def wording(step: Data) -> Data:
        return {key: value for key, value in step.items() if key not in EXIT_KEYS}

    if len(old) == len(new) and sum(one != other for one, other in zip(old, new, strict=True)) == 1:
        return list(range(len(old)))
    positions: list[int | None] = [None] * len(old)
    likenesses: list[Callable[[Data], Data]] = [dict, wording]
    if len(old) == len(new):
        likenesses.append(lambda _: "left over")
    for likeness in likenesses:
        for index, step in enumerate(old):
            if positions[index] is None:
                alike = (
                    at for at, other in enumerate(new) if at not in positions and likeness(other) == likeness(step)
                )
                positions[index] = next(alike, None)
    return positions
