"""Titles, and the ids that are made from them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import count

from aids.editing.own_game import values
from aids.editing.own_game.originals import Originals
from aids.editing.own_game.written import Spot, WrittenGame
from aids.editing.typed import as_stored, value_of
from aids.editing.wording import reader_for
from aids.editing.yaml_text import Value, YamlText
from aids.load.markup import read_words
from aids.load.nodes import Pairs, Scalar, is_blank
from aids.load.rules import id_from_title
from aids.model.game import Rule

NEW_TITLE = "New rule"
_ID_OF_NEW_TITLE = re.compile(r"new-rule(-\d+)?")


def new_rule(written: WrittenGame, title: str) -> dict[str, Value]:
    """With an id only if its title would give one that is taken."""
    title = title if title.strip() else NEW_TITLE
    derived = _derived_id(written, title)
    free = _free_id(derived, written.rules.values())
    return {"title": as_stored(title)} if free == derived else {"title": as_stored(title), "id": free}


def with_game_title(text: YamlText, written: WrittenGame, title: str) -> YamlText:
    """A game must have one, so an emptied field leaves the old title until another is typed."""
    if not title.strip():
        return text
    return text.with_value(written.root.address_for("game"), as_stored(title))


def with_title(text: YamlText, originals: Originals, path: str, title: str) -> tuple[YamlText, str]:
    """Also the rule's id from now on. If that is another, the aids and references have yet to follow."""
    rule = originals.now.rule(path)
    derived = _derived_id(originals.now, title)
    wanted_id = _id_to_write(originals, rule, derived)
    return _with_title_and_id(text, originals.now.spots[path], rule, title, wanted_id), wanted_id or derived


def _with_title_and_id(text: YamlText, spot: Spot, rule: Rule, title: str, wanted_id: str | None) -> YamlText:
    old_title, old_id = spot.under("title"), spot.under("id")
    if old_title and title.strip():
        text = values.with_words(text, old_title, title)
    elif title.strip():
        text = _with_first_title(text, spot, title)
    elif not old_title:
        return text

    if wanted_id and wanted_id != _given_id(spot, rule):
        text = text.with_value(spot.address_for("id"), wanted_id)
    elif old_id and not wanted_id:
        text = text.without(old_id.address)
    if old_title and not title.strip():
        has_other_keys = wanted_id or any(member not in (old_title, old_id) for member in spot.members())
        text = text.without(old_title.address) if has_other_keys else text.with_value(old_title.address, "")
    return text


def _with_first_title(text: YamlText, spot: Spot, title: str) -> YamlText:
    if isinstance(spot.node, Pairs):
        return text.with_value((*spot.address, "title"), as_stored(title))
    return text.with_value(spot.address, {"title": as_stored(title), "text": text.source_of(spot.address)})


def _id_to_write(originals: Originals, rule: Rule, derived: str) -> str | None:
    """None leaves it to the title.

    House rules in any folder may name a rule that was there when the editor opened, so that one keeps its id.
    """
    now = originals.now
    given = _given_id(now.spots[rule.path], rule)
    is_fresh = originals.is_new(rule.path) or _ID_OF_NEW_TITLE.fullmatch(rule.id)
    if is_fresh:
        is_numbered_namesake = given and re.fullmatch(re.escape(id_from_title(rule.title)) + r"-\d+", given)
        if given and not is_numbered_namesake:
            return given
        free = _free_id(derived, (other for other in now.rules.values() if other is not rule))
        return None if free == derived else free
    if given is None:
        return None if derived == rule.id else rule.path.rpartition("/")[2]
    old_path = originals.path_then[rule.path]
    was_pinned_since = is_blank(value_of(originals.then.spots[old_path].node, "id"))
    return None if was_pinned_since and derived == given else given


def _given_id(spot: Spot, rule: Rule) -> str | None:
    return None if is_blank(value_of(spot.node, "id")) else rule.id


def _derived_id(written: WrittenGame, title: str) -> str:
    place = written.game.place
    node = Scalar(place, title, '"', place.line, place.column)
    return id_from_title(read_words(reader_for(written.game), node, "a title"))


def _free_id(wanted: str, others: Iterable[Rule]) -> str:
    taken = {name for other in others for name in (other.id, other.path.rpartition("/")[2])}
    if wanted not in taken:
        return wanted
    return next(numbered for number in count(2) if (numbered := f"{wanted}-{number}") not in taken)
