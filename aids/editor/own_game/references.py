"""Where a game's file names its rules: in aids, in `{see:…}` and in values. A name is rewritten only if need be."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence

from aids.edition.aid_lists import NAMING, SHOWING, paths_under
from aids.editor.data import Spot
from aids.editor.own_game.game_file import WrittenGame
from aids.editor.wording import typed_words
from aids.files.reader import Reader
from aids.format.ids import Index
from aids.format.reading import items, names
from aids.model.game import Aid
from aids.model.text import NO_TEXT
from aids.yamltext.nodes import Items, Scalar
from aids.yamltext.text import YamlText

_UNKNOWN = "?"
"""Before a name that means no rule, or several. That then stands in for a path, and is left as it is."""
_REFERENCE = re.compile(r"(?<!\\)\{see:(?P<rule>[\w/-]+)\}")


class AidItem:
    """An item of `aids`, whatever faults it has."""

    def __init__(self, spot: Spot, index: Index) -> None:
        self.spot = spot
        self._typed = {key: _names_under(spot, key) for key in NAMING}
        self._spellings = {key: list(typed) for key, typed in self._typed.items()}
        """By key, the names to write for as long as they mean their rules."""
        paths = {
            key: tuple(_path_named(name, index) or _UNKNOWN + name for name in typed)
            for key, typed in self._typed.items()
        }
        named = spot.under("id") or spot.under("title")
        self.aid = Aid(
            id=typed_words(named.node) if named else "",
            title=NO_TEXT,
            place=spot.node.place,
            size=None,
            show=paths["show"] or None,
            front=paths["front"] or (() if self._has_blank_front() else None),
            back=paths["back"] or None,
            each=next(iter(paths["each"]), None),
            hide=paths["hide"],
        )
        """It has nothing but its name, its place and its lists."""

    def _has_blank_front(self) -> bool:
        """As a card has once the rules on its front are removed."""
        front = self.spot.under("front")
        return front is not None and isinstance(front.node, Items) and bool(self._typed["back"])

    def learn_spellings(self, other: AidItem) -> None:
        for key in NAMING:
            self._spellings[key] += other._typed[key]

    def with_lists_of(self, aid: Aid, text: YamlText, index: Index, after: WrittenGame) -> YamlText:
        for key in NAMING:
            if key == "each" and len(self._typed[key]) > 1:  # a fault, which is reported at its line
                continue
            new = [_name_for(path, self._spellings[key], index, after) for path in paths_under(aid, key)]
            spot = self.spot.under(key)
            if new == self._typed[key]:
                continue
            if spot is None:
                text = text.with_value(self.spot.address_for(key), [*new])
            elif not new and key in ("back", "hide"):
                text = text.without(spot.address)
            elif isinstance(spot.node, Items):
                text = text.with_value(spot.address, [*new])
            else:
                text = text.with_value(spot.address, ", ".join(new) or [])
        return text


def aid_items(written: WrittenGame) -> list[AidItem]:
    aids = written.root.under("aids")
    if aids is None or not items(aids.node):
        return []
    index = Index(written.game.rules)
    return [AidItem(spot, index) for spot in (aids.members() if isinstance(aids.node, Items) else [aids])]


def with_aids(text: YamlText, written: Sequence[AidItem], aids: Iterable[Aid], after: WrittenGame) -> YamlText:
    """`aids` are what has become of the `written` ones. An aid goes with the last of its rules."""
    by_place = {aid.place: aid for aid in aids if not _is_emptied(aid)}
    if written and not by_place:
        return text.without(after.root.address_for("aids"))
    index = Index(after.game.rules)
    for old in reversed(written):
        aid = by_place.get(old.aid.place)
        text = old.with_lists_of(aid, text, index, after) if aid else text.without(old.spot.address)
    return text


def _is_emptied(aid: Aid) -> bool:
    """Whether all that it was to show is gone. Without its list it would show every rule."""
    names_its_rules = aid.show is not None or aid.front is not None
    return names_its_rules and not paths_under(aid, *SHOWING, "each")


def with_references_followed(
    text: YamlText, before: WrittenGame, after: WrittenGame, new_paths: Mapping[str, str]
) -> YamlText:
    """A reference to a rule that is gone stays as it is, and is reported at its line."""
    old_index, new_index = Index(before.game.rules), Index(after.game.rules)

    def renamed(typed: str) -> str:
        path = new_paths.get(_path_named(typed, old_index) or "")
        return _name_for(path, [typed], new_index, after) if path else typed

    values = after.root.under("values")
    for value in values.members() if values else []:
        table = value.under("table")
        if table and isinstance(table.node, Scalar) and renamed(table.node.value) != table.node.value:
            text = text.with_value(table.address, renamed(table.node.value))
    followed = _REFERENCE.sub(lambda reference: f"{{see:{renamed(reference['rule'])}}}", text.text)
    return text if followed == text.text else text.with_text(followed)


def _names_under(aid: Spot, key: str) -> list[str]:
    value = aid.under(key)
    return [typed for typed, _ in names(Reader(), value.node, "a rule's id")] if value else []


def _name_for(path: str, spellings: Iterable[str], index: Index, after: WrittenGame) -> str:
    """The first of `spellings` that means that rule, or else its shortest name."""
    if path.startswith(_UNKNOWN):
        return path.removeprefix(_UNKNOWN)
    return next((typed for typed in spellings if _path_named(typed, index) == path), index.name(after.rules[path]))


def _path_named(typed: str, index: Index) -> str | None:
    matches = index.matches(typed)
    return matches[0].path if len(matches) == 1 else None
