"""Change a value of a rule or of the game itself. Whatever names a rule follows its id."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path

from aids.diagnostics import Spreadsheet
from aids.edition.aid_lists import NAMING
from aids.editor.consequences import values_following, with_operation
from aids.editor.data import GAME, RULE, Data, Spot, changed, data_at, data_of
from aids.editor.operations import SetValue, ValueOperation
from aids.editor.own_game.briefs import followed
from aids.editor.own_game.game_file import Originals, WrittenGame, is_stand_in
from aids.editor.own_game.references import with_name_followed
from aids.editor.rewriting import rewritten
from aids.editor.wording import as_block, as_stored, reader_for, value_of
from aids.files.games import yaml_files
from aids.format.aids import EXCLUSIVE_KEYS
from aids.format.documents import GameKeys, read_heading
from aids.format.ids import free_name, slug
from aids.format.markup import read_words
from aids.format.rules import id_from_title
from aids.model.game import Game, Rule
from aids.yamltext.nodes import Pairs, is_blank, is_empty
from aids.yamltext.text import Value, YamlText

_NEW_TITLE = "New rule"


def game_data(written: WrittenGame) -> Data:
    """With the aid that a game has if it lists none, which must not vanish when a second is added."""
    data = data_of(GAME, written.root.node)
    return {"aids": [{"id": aid.id, "title": aid.title.plain} for aid in written.game.aids]} | data


def with_game_changed(text: YamlText, written: WrittenGame, operation: ValueOperation) -> YamlText:
    old = game_data(written)
    new = with_operation(written.game, GAME, old, operation)
    if "game" in old:  # a game must have one, so an emptied field leaves the old title until another is typed
        new.setdefault("game", old["game"])
    if new.get("aids") == old["aids"] and not data_of(GAME, written.root.node).get("aids"):
        del new["aids"]
    elif operation.address[:1] == ("aids",) and operation.address[2:] == ("title",):
        _let_id_follow_title(old["aids"], new["aids"], int(operation.address[1]))
    text = _without_ousted_blanks(rewritten(text, (), GAME, new))
    if operation.address[0] in ("values", "icons") and operation.address[2:] == ("name",):
        return with_name_followed(text, written, data_at(old, operation.address), data_at(new, operation.address))
    return text


def _without_ousted_blanks(text: YamlText) -> YamlText:
    """An aid whose rules were removed has an empty list, which must give way when it gets a list of another kind."""
    aids = Spot((), text.node(())).under("aids")
    for aid in aids.listed() if aids else []:
        lists = {key: spot for key in NAMING if (spot := aid.under(key))}
        filled = {key for key, spot in lists.items() if not is_empty(spot.node)}
        ousted = {key for pair in EXCLUSIVE_KEYS if filled.intersection(pair) for key in pair}
        for key in (ousted & lists.keys()) - filled - {"each"}:  # an empty `each` still allows a deck's keys
            text = text.without(lists[key].address)
    return text


def _let_id_follow_title(old_aids: Data, new_aids: Data, index: int) -> None:
    """An aid has an id only if it was given one of its own, or its title would give one that is taken."""

    def id_of(aid: Data) -> str:
        return slug(aid.get("id") or aid.get("title", "")) or "summary"

    old, new = old_aids[index], new_aids[index]
    if _is_made_from(id_of(old), id_of({"title": old.get("title", "")})):
        new.pop("id", None)
        free = free_name(id_of(new), lambda name: any(id_of(other) == name for other in new_aids if other is not new))
        if free != id_of(new):
            new["id"] = free


def with_rule_changed(file: Path, text: YamlText, originals: Originals, operation: ValueOperation) -> YamlText:
    """If its id is now another, the aids and references have yet to follow."""
    now = originals.now
    rule, spot = now.rule(operation.rule), now.spots[operation.rule]
    old = data_of(RULE, spot.node)
    new = with_operation(now.game, RULE, old, operation)
    if "brief" in old and new.get("brief") == old["brief"]:
        new["brief"] = followed(now.game, rule, old, new).brief
    if new.get("title") != old.get("title") and new.get("id") == old.get("id"):
        wanted = _id_to_write(file, originals, rule, new.get("title", ""))
        if wanted != _given_id(spot, rule):
            new = changed(RULE, new, SetValue(rule.path, ("id",), wanted or ""))
    text = rewritten(text, spot.address, RULE, new)
    if values := now.root.under("values"):
        following = values_following(now.game, data_of(GameKeys.values, values.node), rule.path, old, new)
        text = rewritten(text, values.address, GameKeys.values, following)
    return text


def is_brief_stale(originals: Originals, path: str) -> bool:
    """Whether the rule's words have changed since the editor opened it, in a way that its short form doesn't show."""
    if path not in originals.path_then:
        return False
    then, old_path = originals.then, originals.path_then[path]
    old, new = data_of(RULE, then.spots[old_path].node), data_of(RULE, originals.now.spots[path].node)
    brief, is_whole = followed(then.game, then.rules[old_path], old, new)
    if new.get("brief") == brief:
        return not is_whole
    return "brief" in new and new["brief"] == old.get("brief")


def new_rule(written: WrittenGame, title: str) -> dict[str, Value]:
    """With an id only if its title would give one that is taken."""
    title = title if title.strip() else _NEW_TITLE
    derived = _derived_id(written, title)
    free = _free_id(derived, written.rules.values())
    return {"title": as_stored(title)} if free == derived else {"title": as_stored(title), "id": free}


def _id_to_write(file: Path, originals: Originals, rule: Rule, title: str) -> str | None:
    """None leaves it to the title. A rule keeps an id that its author chose, or that another file may name."""
    now = originals.now
    given, derived = _given_id(now.spots[rule.path], rule), _derived_id(now, title)
    name = rule.path.rpartition("/")[2]
    if not originals.is_new(rule.path) and _may_be_named_elsewhere(file, originals, rule):
        was_pinned_since = is_blank(value_of(originals.then.spots[originals.path_then[rule.path]].node, "id"))
        return None if derived == rule.id and (was_pinned_since or not given) else given or name
    if given and not _is_made_from(given, id_from_title(rule.title)):
        return given
    if not title.strip():
        return given
    free = _free_id(derived, (other for other in now.rules.values() if other is not rule))
    return None if free == derived else free


def _may_be_named_elsewhere(file: Path, originals: Originals, rule: Rule) -> bool:
    """House rules in any folder may. But a stand-in's id is not to outlive its title, unless it is seen to be used."""
    if not is_stand_in(originals.then.rules[originals.path_then[rule.path]]):
        return True
    return _is_named_in_spreadsheet(originals.now.game, rule) or _is_named_beside(file, rule.path.rpartition("/")[2])


def _is_named_in_spreadsheet(game: Game, rule: Rule) -> bool:
    references = (reference for reference, target in game.targets.items() if target.path == rule.path)
    return any(isinstance(reference.place.source, Spreadsheet) for reference in references)


def _is_named_beside(file: Path, rule_id: str) -> bool:
    """Whether house rules in the game's folder have those words, in any spelling."""
    others = (other for other in yaml_files(file.parent) if other.name != file.name)
    house_rules = (other for other in others if (heading := read_heading(other)) and heading.is_house_rules)
    texts = (other.read_text(encoding="utf-8", errors="replace") for other in house_rules)
    return any(f"-{rule_id}-" in f"-{slug(text)}-" for text in texts)


def _is_made_from(given: str, derived: str) -> bool:
    return bool(re.fullmatch(re.escape(derived) + r"(-\d+)?", given))


def _given_id(spot: Spot, rule: Rule) -> str | None:
    return None if is_blank(value_of(spot.node, "id")) else rule.id


def _derived_id(written: WrittenGame, title: str) -> str:
    return id_from_title(read_words(reader_for(written.game), as_block(title), "a title"))


def _free_id(wanted: str, others: Iterable[Rule]) -> str:
    taken = {name for other in others for name in (other.id, other.path.rpartition("/")[2])}
    return free_name(wanted, lambda name: name in taken)


# Set a rule's keys, in whatever way the rule is written.


def as_mapping(text: YamlText, rule: Spot) -> YamlText:
    """A rule that is bare words gets the key `text`, so that it can have others."""
    if isinstance(rule.node, Pairs):
        return text
    return text.with_value(rule.address, {"text": text.source_of(rule.address)})


def with_key(text: YamlText, rule: Spot, key: str, value: Value) -> YamlText:
    return as_mapping(text, rule).with_value(rule.address_for(key), value)


def without_key(text: YamlText, rule: Spot, key: str) -> YamlText:
    value = rule.under(key)
    return without_value(text, [rule, value]) if value else text


def without_value(text: YamlText, way: Sequence[Spot]) -> YamlText:
    """`way` leads from a rule to the value. What held nothing else goes too, but for the rule itself."""
    for holder, value in reversed(list(pairwise(way))):
        if len(holder.members()) > 1:
            return text.without_copied(value.address)
    return text.with_value(way[1].address, "")
