"""What each operation makes of the user's own game."""

from __future__ import annotations

from pathlib import Path

from aids.edition.aid_lists import with_names_restored
from aids.editor.consequences import with_rule_shown
from aids.editor.operations import (
    AddRule,
    Edited,
    MoveRule,
    Operation,
    RemoveRule,
    RevertRule,
    SetValue,
    ShowRule,
)
from aids.editor.own_game.fields import game_data, with_game_changed, with_key, with_rule_changed, without_key
from aids.editor.own_game.game_file import (
    TOP,
    Originals,
    parent_of,
    read_original,
    read_written,
    refusal,
)
from aids.editor.own_game.references import aid_items
from aids.editor.own_game.rules import (
    Rearrangement,
    Vacancy,
    add_rule,
    move_rule,
    order_with,
    remove_rule,
    with_rule_inserted,
)
from aids.model.game import is_within, walk
from aids.yamltext.text import YamlText


def applied(file: Path, data: bytes, original: bytes, operation: Operation) -> Edited:
    text, written = YamlText.of(data, file), read_written(file, data)
    match operation:
        case ShowRule():
            aids = with_rule_shown(written.game, game_data(written), operation)["aids"]
            return Edited(file, with_game_changed(text, written, SetValue(TOP, ("aids",), aids)).data, operation.rule)
        case AddRule():
            return add_rule(file, text, written, operation)
        case RemoveRule():
            return remove_rule(file, text, written, operation.rule)
        case MoveRule():
            return move_rule(file, text, written, operation)
        case RevertRule():
            then = read_original(file, original)
            if then is None:
                raise refusal("The file couldn't be read when the editor opened it, so there is no original.")
            return _with_rule_reverted(
                file, text, YamlText.of(original, file), Originals(written, then), operation.rule
            )
    if operation.rule == TOP:
        return Edited(file, with_game_changed(text, written, operation).data, TOP)
    written.rule(operation.rule)  # raises unless the file itself has it
    text = with_rule_changed(file, text, Originals(written, read_original(file, original)), operation)
    if operation.address[0] not in ("title", "id"):
        return Edited(file, text.data, operation.rule)
    change = Rearrangement(file, written, text, written.rules)
    return change.edited(change.new_paths[operation.rule])


# Put a rule of the user's own game back as it was when the editor opened it.


def _with_rule_reverted(file: Path, text: YamlText, old_text: YamlText, originals: Originals, path: str) -> Edited:
    if old_path := originals.removed().get(path):
        return _with_rule_brought_back(file, text, old_text, originals, old_path)
    now = originals.now
    rule = now.rule(path)
    if originals.is_new(path):
        if any(member.path in originals.path_then for member in walk([rule])):
            raise refusal("This rule is new, but older ones are inside it. Move those out first.")
        return remove_rule(file, text, now, path)
    if not originals.is_changed(path):
        return Edited(file, text.data, path)
    change = Rearrangement(file, now, _with_old_keys(text, old_text, originals, path), now.rules)
    return change.edited(change.new_paths[path])


def _with_old_keys(text: YamlText, old_text: YamlText, originals: Originals, path: str) -> YamlText:
    """The whole of the old rule, and then the children that it has now."""
    spot, old_spot = originals.now.spots[path], originals.then.spots[originals.path_then[path]]
    children, old_children = spot.under("rules"), old_spot.under("rules")
    restored = text.with_value(spot.address, old_text.source_of(old_spot.address))
    restored_spot = old_spot._replace(address=spot.address)
    if children is None:
        return without_key(restored, restored_spot, "rules")
    source = text.source_of(children.address)
    if old_children and old_text.source_of(old_children.address) == source:
        return restored
    return with_key(restored, restored_spot, "rules", source)


def _with_rule_brought_back(
    file: Path, text: YamlText, old_text: YamlText, originals: Originals, old_path: str
) -> Edited:
    """With its children, but for those that were moved elsewhere before it went."""
    now, then = originals.now, originals.then
    family = [member.path for member in walk([then.rules[old_path]])]
    elsewhere = [member for member in family if member in originals.path_now]
    returning = [member for member in family if not any(is_within(member, other) for other in elsewhere)]
    trimmed = old_text
    for member in reversed(elsewhere):
        if parent_of(member) in returning:
            trimmed = trimmed.without(then.spots[member].address)

    vacancy = Vacancy(originals.path_now[parent_of(old_path)], originals.former_neighbour(old_path))
    text = with_rule_inserted(text, now, vacancy, trimmed.source_of(then.spots[old_path].address))
    change = Rearrangement(file, now, text, order_with(now, vacancy, [None] * len(returning)))
    returned = dict(zip(returning, change.added, strict=True))
    stayed = {old: change.new_paths[new] for old, new in originals.path_now.items() if new in change.new_paths}

    items = {item.aid.id: item for item in change.aid_items}
    for old_item in aid_items(then):
        if item := items.get(old_item.aid.id):
            position = [aid.place for aid in change.aids].index(item.aid.place)
            change.aids[position] = with_names_restored(change.aids[position], old_item.aid, returned, stayed)
            item.learn_spellings(old_item)
    return change.edited(returned[old_path])
