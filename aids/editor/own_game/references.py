"""Where a game's file names its rules, its values and its icons. A name is rewritten only if need be."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from aids.edition.aid_lists import NAMING, paths_under
from aids.editor.data import Spot
from aids.editor.own_game.game_file import WrittenGame, refusal
from aids.editor.wording import typed_words
from aids.files.reader import Reader
from aids.format.icons import icon_key
from aids.format.ids import Index
from aids.format.reading import items, names
from aids.model.game import Aid
from aids.model.text import NO_TEXT
from aids.yamltext.nodes import Items, Scalar
from aids.yamltext.text import YamlText

_UNKNOWN = "?"
"""Before a name that means no rule, or several. That then stands in for a path, and is left as it is."""
_REFERENCE = re.compile(r"(?<!\\)\{see:(?P<rule>[\w/-]+)\}")
_NAME_IN_BRACES = re.compile(r"(?<=(?<!\\)\{)[\w-]+(?=\}|:[^\s\"'])")
"""With a space after its colon, it is a key of YAML's."""


class AidItem:
    """An item of `aids`, whatever faults it has."""

    def __init__(self, spot: Spot, index: Index) -> None:
        self.spot = spot
        self._typed = {key: _names_under(spot, key) for key in NAMING}
        self._spellings = {key: list(typed) for key, typed in self._typed.items()}
        """By key, the names to write for as long as they mean their rules."""
        paths = {
            key: tuple(index.path_named(name) or _UNKNOWN + name for name in typed)
            for key, typed in self._typed.items()
        }
        named = spot.under("id") or spot.under("title")
        self.aid = Aid(
            id=typed_words(named.node) if named else "",
            title=NO_TEXT,
            place=spot.node.place,
            size=None,
            show=paths["show"] or None,
            front=paths["front"] or self._blank("front"),
            back=paths["back"] or None,
            each=next(iter(paths["each"]), None),
            hide=paths["hide"],
        )
        """It has nothing but its name, its place and its lists."""
        self.is_waiting_deck = self._blank("each") is not None
        """Whether it is a deck whose cards have been removed, with no others to stand in."""

    def _blank(self, key: str) -> tuple[()] | None:
        """Empty if the list is there with nothing in it, as it is once its rules are removed."""
        listed = self.spot.under(key)
        return () if listed and isinstance(listed.node, Items) and not listed.node.items else None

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
            if spot and not new and key != "each" and (key in ("back", "hide") or aid.is_deck):
                text = text.without(spot.address)
            elif key == "each" and new and not (spot and spot.members()):
                text = text.with_value(self.spot.address_for(key), new[0])
            elif spot is None:
                text = text.with_value(self.spot.address_for(key), [*new])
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
    """`aids` are what has become of the `written` ones."""
    by_place = {aid.place: aid for aid in aids}
    index = Index(after.game.rules)
    for old in written:
        text = old.with_lists_of(by_place[old.aid.place], text, index, after)
    return text


def with_references_followed(
    text: YamlText, before: WrittenGame, after: WrittenGame, new_paths: Mapping[str, str]
) -> YamlText:
    """A reference to a rule that is gone stays as it is, and is reported at its line."""
    old_index, new_index = Index(before.game.rules), Index(after.game.rules)

    def renamed(typed: str) -> str:
        path = new_paths.get(old_index.path_named(typed) or "")
        return _name_for(path, [typed], new_index, after) if path else typed

    values = after.root.under("values")
    tables = [value.under("table") for value in values.members()] if values else []
    for name in (*tables, *_rules_of_callouts(after.root)):
        if name and isinstance(name.node, Scalar) and renamed(name.node.value) != name.node.value:
            text = text.with_value(name.address, renamed(name.node.value))
    followed = _REFERENCE.sub(lambda reference: f"{{see:{renamed(reference['rule'])}}}", text.text)
    return text if followed == text.text else text.with_text(followed)


def _rules_of_callouts(spot: Spot) -> Iterator[Spot | None]:
    """At any depth, since a picture may be in a row, or on a card's back."""
    for member in spot.members():
        if member.key == "callouts":
            yield from (callout.under("rule") for callout in member.listed())
        yield from _rules_of_callouts(member)


def with_name_followed(text: YamlText, before: WrittenGame, old_name: str, new_name: str) -> YamlText:
    """Of a value or an own icon. While its name is one that braces can't hold, its uses keep the old.

    Raises InputError if the uses of two names would become one set, which no later renaming could part.
    """
    old, new = icon_key(old_name), icon_key(new_name)
    if old == new or not all(re.fullmatch(r"[^\W\d_][\w-]*", name) for name in (old, new)):
        return text
    spots = (before.root.under("logo"), *(spot.under("icon") for spot in before.spots.values()))
    icons = {spot.address: spot.node.value.partition(":") for spot in spots if spot and isinstance(spot.node, Scalar)}
    in_braces = _NAME_IN_BRACES.findall(text.text)
    used = {icon_key(name) for name in (*in_braces, *(name for name, _, _ in icons.values()))}
    named = (before.root.under(key) for key in ("values", "icons"))
    if new in {icon_key(member.key) for spot in named if spot for member in spot.members()}:
        raise refusal(f'There is a value or an icon called "{new}" already.')
    if {old, new} <= used:
        raise refusal(f"The game uses {{{new}}} already. Choose another name, or change those uses first.")
    for address, (name, colon, figure) in icons.items():
        if icon_key(name) == old:
            text = text.with_value(address, new + colon + figure)

    def renamed(use: re.Match[str]) -> str:
        return new if icon_key(use[0]) == old else use[0]

    return text.with_text(_NAME_IN_BRACES.sub(renamed, text.text))


def _names_under(aid: Spot, key: str) -> list[str]:
    value = aid.under(key)
    return [typed for typed, _ in names(Reader(), value.node, "a rule's id")] if value else []


def _name_for(path: str, spellings: Iterable[str], index: Index, after: WrittenGame) -> str:
    """The first of `spellings` that means that rule, or else its shortest name."""
    if path.startswith(_UNKNOWN):
        return path.removeprefix(_UNKNOWN)
    return next((typed for typed in spellings if index.path_named(typed) == path), index.name(after.rules[path]))
