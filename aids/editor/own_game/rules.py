"""Add, remove and move the rules of the user's own game."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from aids.edition.aid_lists import (
    Move,
    is_shown,
    paths_under,
    with_blank_front_filled,
    with_name_at_end,
    with_neighbour,
    with_paths_changed,
    with_stand_ins,
)
from aids.editor.operations import AddRule, Edited, MoveRule, Position
from aids.editor.own_game.fields import as_mapping, new_rule, without_value
from aids.editor.own_game.game_file import TOP, WrittenGame, parent_of, read_written, refusal
from aids.editor.own_game.references import aid_items, with_aids, with_references_followed
from aids.editor.wording import value_of
from aids.format.rules import DEEPEST_RULE
from aids.model.game import Aid, Rule, is_within, walk
from aids.yamltext.text import Address, Value, YamlText


class Vacancy(NamedTuple):
    """A place among a parent's children, as the file has them before the change."""

    parent: str
    above: str | None
    """The child that it follows; None for the first place."""


class Rearrangement:
    """A file whose rules have been changed, and whose aids and references have yet to follow."""

    def __init__(self, file: Path, before: WrittenGame, text: YamlText, order: Iterable[str | None]) -> None:
        """`order` has the old path of each rule of `text` in reading order, and None for a new one."""
        self._file, self._before, self._text = file, before, text
        self.after = read_written(file, text.data)
        old_paths = list(order)
        if len(old_paths) != len(self.after.rules):
            raise refusal("This can't be done to the file as it is written. Change it in the YAML pane.")
        pairs = list(zip(old_paths, self.after.rules, strict=True))
        self.new_paths = {old: new for old, new in pairs if old}
        self.added = [new for old, new in pairs if not old]
        self.aid_items = aid_items(before)
        paths_now = {path: self.new_paths.get(path) for path in before.rules}
        aids = (item.aid for item in self.aid_items)
        self.aids = with_paths_changed((_outliving(aid, paths_now) for aid in aids), paths_now)

    def finished_text(self) -> YamlText:
        text = with_references_followed(self._text, self._before, self.after, self.new_paths)
        return with_aids(text, self.aid_items, self.aids, self.after)

    def edited(self, path: str) -> Edited:
        return Edited(self._file, self.finished_text().data, path)


def _outliving(aid: Aid, paths_now: Mapping[str, str | None]) -> Aid:
    """A deck whose rule is gone stays, with an empty `each`."""
    return aid._replace(each="") if aid.each and paths_now.get(aid.each, aid.each) is None else aid


def add_rule(file: Path, text: YamlText, before: WrittenGame, operation: AddRule) -> Edited:
    vacancy = _vacancy(before, operation.anchor, operation.position)
    _check_depth(vacancy, levels=1)
    text = with_rule_inserted(text, before, vacancy, new_rule(before, operation.title))
    change = Rearrangement(file, before, text, order_with(before, vacancy, [None]))
    (path,) = change.added
    change.aids = _with_new_rule(change, path, operation)
    return change.edited(path)


def _with_new_rule(change: Rearrangement, path: str, operation: AddRule) -> list[Aid]:
    """The player must see the rule. The first sheet takes one that no aid shows, and any section added at the end."""
    aids = change.aids
    if operation.position != "inside":
        aids = with_neighbour(aids, path, operation.position, change.new_paths[operation.anchor])
    waiting = {item.aid.place for item in change.aid_items if item.is_waiting_deck}
    if parent := parent_of(path):
        aids = [aid._replace(each=parent, front=None, show=None) if aid.place in waiting else aid for aid in aids]
    else:
        aids = [with_blank_front_filled(aid, path) for aid in aids]
    first_sheet = next((aid for aid in aids if not aid.is_deck), None)
    if not first_sheet or is_shown(path, [first_sheet] if operation.anchor == TOP else aids, change.after.game.rules):
        return aids
    return [with_name_at_end(aid, path) if aid is first_sheet else aid for aid in aids]


def remove_rule(file: Path, text: YamlText, before: WrittenGame, path: str) -> Edited:
    before.rule(path)
    if [section.path for section in before.game.rules] == [path]:
        raise refusal("A game needs one rule at least. Add another before you remove this one.")
    order = [other for other in before.rules if not is_within(other, path)]
    change = Rearrangement(file, before, _without_rule(text, before, path), order)
    change.aids = with_stand_ins(change.aids, change.after.game.rules)
    return change.edited("")


def move_rule(file: Path, text: YamlText, before: WrittenGame, operation: MoveRule) -> Edited:
    rule = before.rule(operation.rule)
    if is_within(operation.anchor, rule.path):
        raise refusal("A rule can't go inside itself, or beside itself.")
    vacancy = _vacancy(before, operation.anchor, operation.position)
    if vacancy.above == rule.path:
        return Edited(file, text.data, rule.path)
    family = [member.path for member in walk([rule])]
    _check_depth(vacancy, levels=1 + max(member.count("/") for member in family) - rule.path.count("/"))
    _check_id(before, rule, vacancy)

    order = order_with(before, vacancy, family, leaving=rule.path)
    change = Rearrangement(file, before, _with_rule_moved(text, before, rule.path, vacancy), order)
    neighbour = None if operation.position == "inside" else change.new_paths[operation.anchor]
    move = Move(rule.path, change.new_paths, operation.position, neighbour, before.game.rules, change.after.game.rules)
    followed, _ = move.follow([item.aid for item in change.aid_items])
    pairs = zip(change.aids, followed, strict=True)
    change.aids = [old if _changes_side(move.path, old, new) else new for old, new in pairs]
    return change.edited(move.path)


def _changes_side(path: str, old: Aid, new: Aid) -> bool:
    """A rule is moved a step at a time. It must keep its side of a card, since the step back would not restore that."""
    sides = [side for side in ("front", "back") if path in paths_under(old, side)]
    return bool(sides) and not any(is_within(path, named) for named in paths_under(new, *sides))


def with_rule_inserted(text: YamlText, before: WrittenGame, vacancy: Vacancy, rule: Value) -> YamlText:
    return as_mapping(text, before.spots[vacancy.parent]).with_inserted(*_list_and_index(before, vacancy), rule)


def order_with(
    before: WrittenGame, vacancy: Vacancy, family: Iterable[str | None], leaving: str = ""
) -> list[str | None]:
    """The paths in reading order, with `family` in the vacancy, and without the rule that is `leaving` its place."""
    paths = list(before.rules)
    if vacancy.above:
        start = paths.index(vacancy.above) + len(list(walk([before.rules[vacancy.above]])))
    else:
        start = 0 if vacancy.parent == TOP else paths.index(vacancy.parent) + 1

    def staying(some: list[str]) -> list[str]:
        return [path for path in some if not is_within(path, leaving)]

    return [*staying(paths[:start]), *family, *staying(paths[start:])]


def _vacancy(before: WrittenGame, anchor: str, position: Position) -> Vacancy:
    if anchor != TOP or position != "inside":
        before.rule(anchor)
    parent = anchor if position == "inside" else parent_of(anchor)
    above = [child.path for child in before.children(parent)]
    if position == "after":
        return Vacancy(parent, anchor)
    if position == "before":
        above = above[: above.index(anchor)]
    return Vacancy(parent, above[-1] if above else None)


def _list_and_index(before: WrittenGame, vacancy: Vacancy) -> tuple[Address, int]:
    index = int(before.spots[vacancy.above].address[-1]) + 1 if vacancy.above else 0
    return before.spots[vacancy.parent].address_for("rules"), index


def _without_rule(text: YamlText, before: WrittenGame, path: str) -> YamlText:
    parent = before.spots[parent_of(path)]
    listed = parent.under("rules")
    assert listed, "the rule is in it"
    return without_value(text, [parent, listed, before.spots[path]])


def _with_rule_moved(text: YamlText, before: WrittenGame, path: str, vacancy: Vacancy) -> YamlText:
    """A parent gets the key `rules` with its first child, and loses it with its last."""
    text = as_mapping(text, before.spots[vacancy.parent])
    address = before.spots[path].address
    new_list, index = _list_and_index(before, vacancy)
    text = text.with_moved(address, new_list, index)
    old_list = address[:-1]
    if len(before.children(parent_of(path))) > 1 or old_list == new_list:
        return text
    old_list = _after_insertion(old_list, new_list, index)
    return text if text.value(old_list) else text.without(old_list)


def _after_insertion(address: Address, list_address: Address, index: int) -> Address:
    """What an address becomes when that list gets an item at `index`."""
    depth = len(list_address)
    if address[:depth] != list_address or int(address[depth]) < index:
        return address
    return (*list_address, int(address[depth]) + 1, *address[depth + 1 :])


def _check_depth(vacancy: Vacancy, levels: int) -> None:
    depth = 0 if vacancy.parent == TOP else vacancy.parent.count("/") + 1
    if depth + levels > DEEPEST_RULE:
        raise refusal(f"Rules can't be nested more than {DEEPEST_RULE} levels deep.")


def _check_id(before: WrittenGame, rule: Rule, vacancy: Vacancy) -> None:
    if vacancy.parent == parent_of(rule.path):
        return
    namesakes = [child for child in before.children(vacancy.parent) if child.id == rule.id]
    with_id = [each for each in (rule, *namesakes) if value_of(before.spots[each.path].node, "id")]
    if rule in with_id and len(with_id) > 1:
        raise refusal(f'A rule there has the id "{rule.id}" too. Give one of them another in the YAML pane.')
