"""The game's own keys after house rules, and what a file must give beside its `changes` to alter them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from aids.diagnostics import Fault, InputError, Place
from aids.edition import aid_lists
from aids.edition.aid_lists import (
    NAMING,
    SHOWING,
    is_shown,
    paths_under,
    with_paths_changed,
)
from aids.editor.consequences import with_operation, with_rule_shown
from aids.editor.data import GAME, HOUSE_RULES, data_of
from aids.editor.house_rules.items import given_data, key_address, spelt_keys, with_data, without_keys
from aids.editor.house_rules.replay import Group, merged_by_name, node_from_here
from aids.editor.house_rules.trial import Trial
from aids.editor.operations import ShowRule, ValueOperation
from aids.editor.wording import value_of
from aids.format.aids import DECK_KEYS, EXCLUSIVE_KEYS, ChangedAidKeys
from aids.format.documents import GameKeys, HouseRulesKeys
from aids.format.ids import slug
from aids.format.reading import items
from aids.model.game import Aid, Game
from aids.yamltext.text import YamlText

_INHERITED = GameKeys.declared.keys() & HouseRulesKeys.declared.keys() - {"format"}
_NOT_SETTINGS = ("extends", "changes", "format", "aids")


def game_data(trial: Trial) -> Group:
    """With this file's `label` and `color`."""
    return _with_file(trial, _base_data(trial), trial.layer.place)


def _base_data(trial: Trial) -> Group:
    """Without what this file gives beside its `changes`. Every aid has its `id`."""
    first, *others = trial.bench.tops
    data: Group = {"aids": [{"id": "summary"}]} | data_of(GAME, node_from_here(trial, first))
    for top in others:
        data = _with_file(trial, data, top)
    written = {_id_of(aid): aid for aid in data["aids"]}
    aids = [_with_lists(trial, {"id": aid.id} | written.get(aid.id, {}) | {"id": aid.id}, aid) for aid in trial.aids]
    return {key: value for key, value in data.items() if key in _INHERITED} | {"aids": aids}


def _with_file(trial: Trial, data: Group, top: Place) -> Group:
    aids = {_id_of(aid): aid for aid in data["aids"]}
    for given in _aid_items(trial, top):
        if "edit" not in given:
            aids[_id_of(given)] = {key: value for key, value in given.items() if value}
        elif _id_of(given) in aids:
            aids[_id_of(given)] = _edited_aid(aids[_id_of(given)], given)
    settings = {key: _overlaid(key, data.get(key), value) for key, value in _settings(trial, top).items()}
    return data | settings | {"aids": list(aids.values())}


def _settings(trial: Trial, top: Place) -> Group:
    given = given_data(HouseRulesKeys, node_from_here(trial, top))
    return {key: value for key, value in given.items() if value and key not in _NOT_SETTINGS}


def _aid_items(trial: Trial, top: Place) -> list[Group]:
    return [given_data(ChangedAidKeys, item) for item in items(value_of(node_from_here(trial, top), "aids"))]


def _overlaid(key: str, old: Any, new: Any) -> Any:
    if key in ("values", "icons"):
        return merged_by_name(old or [], new)
    if key != "theme" or "extends" in new or not old:
        return new
    return old | {name: old.get(name, {}) | new[name] if isinstance(new[name], dict) else new[name] for name in new}


def _id_of(aid: Group) -> str:
    typed = aid.get("edit") or aid.get("id") or slug(aid.get("title", "")) or "summary"
    return "-".join(typed.lower().split())


def _edited_aid(old: Group, edit: Group) -> Group:
    rivals = (*EXCLUSIVE_KEYS, ("color", "colors"))
    displaced = {other for pair in rivals for key, other in (pair, pair[::-1]) if edit.get(key)}
    aid = {"id": _id_of(old)} | {key: value for key, value in old.items() if key not in displaced}
    if edit.get("back") and "show" in old and not edit.get("each"):
        aid["front"] = [name for name in old["show"] if name not in edit["back"]]
    return {key: value for key, value in (aid | edit).items() if value and key != "edit"}


def _with_lists(trial: Trial, data: Group, aid: Aid) -> Group:
    """Naming the rules that `aid` does. A name that still means its rule stays as it is."""
    lists = {}
    for key in NAMING:
        typed = {trial.drafts.index.path_named(name): name for name in data.get(key, [])}
        lists[key] = [typed.get(path) or trial.name_of(trial.at(path)) for path in paths_under(aid, key)]
    return {key: value for key, value in (data | lists).items() if value}


def _linked(trial: Trial, data: Group) -> Aid:
    """With nothing of `data` but its id, and those of its rules that the game has."""
    lists = {
        key: tuple(filter(None, (trial.drafts.index.path_named(name) for name in data.get(key, [])))) for key in NAMING
    }
    show, front, back = (lists[key] if key in data else None for key in SHOWING)
    each = next(iter(lists["each"]), None)
    game = trial.bench.game
    return Aid(
        _id_of(data), game.title, game.place, None, show=show, front=front, back=back, each=each, hide=lists["hide"]
    )


def _game_of(trial: Trial, data: Group) -> Game:
    aids = tuple(_linked(trial, aid) for aid in data["aids"])
    return trial.bench.game._replace(rules=trial.drafts.frozen(), aids=aids)


# Change them.


def with_game_changed(trial: Trial, operation: ValueOperation) -> YamlText:
    old = game_data(trial)
    wanted = with_operation(_game_of(trial, old), HOUSE_RULES, old, operation)
    text, base, own = trial.text, _base_data(trial), _settings(trial, trial.layer.place)
    for key in wanted | old:
        if key == "aids" or wanted.get(key) == old.get(key):
            continue
        given = _overriding(key, base.get(key), wanted.get(key), own.get(key))
        if not given and key not in own:
            raise _cannot_take_away()
        text = with_data(text, (), HouseRulesKeys, {key: given}) if given else without_keys(text, (), [key])
    return _with_aids(trial, text, wanted.get("aids", []))


def _cannot_take_away() -> InputError:
    message = "house rules can change what the game itself has here, but they can't remove, rename or reorder it"
    return InputError(Fault(message))


def _overriding(key: str, base: Any, wanted: Any, own: Any) -> Any:
    """The least that a file must give. If that is nothing, the game's own value holds."""
    if not base or not wanted:
        return wanted
    if key in ("values", "icons"):
        if [entry["name"] for entry in base] != [entry["name"] for entry in wanted[: len(base)]]:
            raise _cannot_take_away()
        order = [entry["name"] for entry in own or []]
        entries = [entry for entry in wanted[: len(base)] if entry not in base]
        added = iter(wanted[len(base) :])
        by_name = {entry["name"]: entry for entry in entries}
        names = {entry["name"] for entry in base}
        kept = [by_name.pop(name, None) if name in names else next(added, None) for name in order]
        return [entry for entry in (*kept, *by_name.values(), *added) if entry]
    if wanted == base:
        return None
    if key != "theme" or wanted.get("extends") != base.get("extends"):
        return wanted
    changed = _differing(base, wanted)
    return changed if _overlaid(key, base, changed) == wanted else {"extends": "plain"} | wanted


def _differing(old: Group, new: Group) -> Group:
    changed = {key: value for key, value in new.items() if value != old.get(key)}
    return {
        key: _differing(old.get(key, {}), value) if isinstance(value, dict) else value for key, value in changed.items()
    }


def with_shown_rule(trial: Trial, operation: ShowRule) -> YamlText:
    data = game_data(trial)
    return _with_aids(trial, trial.text, with_rule_shown(_game_of(trial, data), data, operation)["aids"])


def with_aids_following(old: Trial, text: YamlText, path: str = "", model: str = "") -> YamlText:
    """The game's aids follow rules that come, go and move. Those for which this file names the rules must be told.

    The rule at `path` is to be on the aids that showed `model`: itself before it moved, or the one that it is added by.
    """
    own = {_id_of(item) for item in _aid_items(old, old.layer.place) if item.keys() & set(NAMING)}
    if not own:
        return text
    new = old.bench.tried(text)
    drafts = {was: new.draft_of(old.key_of(draft)) for was, draft in old.drafts.by_path.items()}
    new_paths = {was: draft.rule.path if draft else None for was, draft in drafts.items()}
    before, sections = _game_of(old, game_data(old)), new.drafts.frozen()
    first_sheet = next((aid for aid in before.aids if not aid.is_deck), None)
    wanted = {_id_of(data): data for data in game_data(new)["aids"]}
    for aid in (aid for aid in before.aids if aid.id in own & wanted.keys()):
        followed = next(iter(with_paths_changed([aid], new_paths)), None)
        showed_model = is_shown(model, [aid], before.rules) if model else aid is first_sheet
        if followed and path and showed_model and not aid.is_deck:
            followed = aid_lists.with_rule_shown(followed, path, True, sections)
        if followed is None:
            del wanted[aid.id]
        elif followed != aid:
            wanted[aid.id] = _with_lists(new, wanted[aid.id], followed)
    return _with_aids(new, text, list(wanted.values()))


def _with_aids(trial: Trial, text: YamlText, wanted: Sequence[Group]) -> YamlText:
    base, old = ({_id_of(aid): aid for aid in data["aids"]} for data in (_base_data(trial), game_data(trial)))
    if [_id_of(aid) for aid in wanted if _id_of(aid) in base] != list(base):
        raise _cannot_take_away()
    own = _aid_items(trial, trial.layer.place)
    new = list(own)
    for aid in (aid for aid in wanted if _id_of(aid) in base and aid != old[_id_of(aid)]):
        earlier = [item for item in new if _id_of(item) == _id_of(aid)]
        item = aid if any("edit" not in item for item in earlier) else _aid_edit(base[_id_of(aid)], aid)
        new = _in_place_of(new, earlier, [item] if aid != base[_id_of(aid)] else [])
    added = [aid for aid in wanted if _id_of(aid) not in base]
    if added != [aid for aid_id, aid in old.items() if aid_id not in base]:
        new = _in_place_of(new, [item for item in new if _id_of(item) in old.keys() - base.keys()], added)
    return _with_aid_items(text, own, new)


def _aid_edit(old: Group, new: Group) -> Group:
    edit = {"edit": _id_of(old)} | {key: value for key, value in new.items() if value != old.get(key)}
    cleared = [key for key in _edited_aid(old, edit) if key not in new and ("each" in new or key not in DECK_KEYS)]
    return edit | dict.fromkeys(cleared, "")


def _in_place_of(listed: list[Group], old: list[Group], new: Iterable[Group]) -> list[Group]:
    """Each of `new` where one of `old` stood, and the rest at the end."""
    waiting = iter(new)
    return list(filter(None, (*(next(waiting, None) if item in old else item for item in listed), *waiting)))


def _with_aid_items(text: YamlText, old: list[Group], new: list[Group]) -> YamlText:
    """Those that stay are left as they are written."""
    address = key_address(text, (), "aids")
    if not new:
        return without_keys(text, (), ["aids"]) if old else text
    listed = list(old)
    for index in reversed(range(len(old))):
        if len(listed) > len(new) and old[index] not in new:
            text = text.without((*address, index))
            del listed[index]
    for index, item in enumerate(new):
        if item in listed[index:]:
            position = listed.index(item, index)
            text = text.with_moved((*address, position), address, index)
            listed.insert(index, listed.pop(position))
        elif len(listed) < len(new) and (index == len(listed) or listed[index] in new):
            text = text.with_inserted(address, index, spelt_keys(ChangedAidKeys, item))
            listed.insert(index, item)
        else:
            text = with_data(text, (*address, index), ChangedAidKeys, item)
            text = without_keys(text, (*address, index), listed[index].keys() - item.keys())
            listed[index] = item
    return text
