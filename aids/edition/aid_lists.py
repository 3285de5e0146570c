"""Keep an aid's `show`, `front`, `back`, `hide` and `each` in step with rules that come, go and move.

House rules and the editor both go by this. A `relation` is "before" or "after" a neighbour.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from aids.model.blocks import texts_in
from aids.model.game import Aid, Game, Rule, is_within, walk
from aids.model.resolved import shown_rules

SHOWING = ("show", "front", "back")
_LISTS = (*SHOWING, "hide")
NAMING = (*SHOWING, "each", "hide")
"""The keys of an aid that name rules."""


def paths_under(aid: Aid, *keys: str) -> list[str]:
    lists = {key: getattr(aid, key) or () for key in _LISTS} | {"each": (aid.each,) if aid.each else ()}
    return [path for key in keys for path in lists[key]]


def needed_paths(game: Game) -> set[str]:
    """The paths of the rules that an aid or a reference names."""
    referred_to = {target.path for target in game.targets.values() if target.path}
    return referred_to.union(*(paths_under(aid, *NAMING) for aid in game.aids))


def is_shown(path: str, aids: Sequence[Aid], sections: tuple[Rule, ...]) -> bool:
    """Whether any of the aids shows that rule. In the editor they may also name rules that don't exist."""
    unknown = {named for aid in aids for named in paths_under(aid, *NAMING)} - {rule.path for rule in walk(sections)}
    sound_aids = with_paths_changed(aids, dict.fromkeys(unknown))
    return any(rule.path == path for aid in sound_aids for rule in shown_rules(sections, aid))


def with_paths_changed(aids: Iterable[Aid], new_paths: Mapping[str, str | None]) -> list[Aid]:
    """The new path of a rule that is gone is None. A deck goes with its rule."""
    swaps = {old: (new,) if new else () for old, new in new_paths.items()}
    changed = []
    for aid in aids:
        if aid.each and aid.each in new_paths:
            if not new_paths[aid.each]:
                continue
            aid = aid._replace(each=new_paths[aid.each])
        changed.append(_with_swaps(aid, swaps, _LISTS))
    return changed


def without_rules(aid: Aid, paths: Iterable[str]) -> Aid:
    """The aid, no longer naming those rules among the ones that it shows."""
    return _with_swaps(aid, dict.fromkeys(paths, ()), SHOWING)


def with_neighbour(aids: list[Aid], path: str, relation: str, neighbour: str) -> list[Aid]:
    """A new rule goes wherever its neighbour is named, and stays off the aids that hide a neighbour named elsewhere."""
    if not any(_names(aid, neighbour) for aid in aids):
        return aids
    return [_with_name_beside(aid, path, relation, neighbour, _LISTS) for aid in aids]


def with_new_section(aids: list[Aid], path: str) -> list[Aid]:
    """If every aid lists its rules by name, the section goes at the end of the first that isn't a deck."""
    sheets = [aid for aid in aids if not aid.is_deck]
    if not sheets or any(aid.show is None and aid.front is None for aid in sheets):
        return aids
    return [with_name_at_end(aid, path) if aid is sheets[0] else aid for aid in aids]


def with_name_at_end(aid: Aid, path: str) -> Aid:
    """An aid that has no list of rules to show is left as it is."""
    key = next((key for key in reversed(SHOWING) if getattr(aid, key) is not None), None)
    return _with_list(aid, key, (*paths_under(aid, key), path)) if key else aid


def with_rule_shown(aid: Aid, path: str, wanted: bool, sections: tuple[Rule, ...]) -> Aid:
    """No other rule comes or goes, but those inside it, and those around it that were hidden."""
    if is_shown(path, [aid], sections) == wanted:
        return aid
    if not wanted:
        unnamed = without_rules(aid, [path])
        # Without its list, an aid would show every rule.
        aid = unnamed if all(getattr(unnamed, key) != () for key in ("show", "front")) else aid
        return aid._replace(hide=(*aid.hide, path)) if is_shown(path, [aid], sections) else aid
    rules = {rule.path: rule for rule in walk(sections)}
    while hidden := next((other for other in aid.hide if is_within(path, other)), None):
        children = () if hidden == path else tuple(child.path for child in rules[hidden].rules)
        aid = _with_swaps(aid, {hidden: children}, ["hide"])
    if is_shown(path, [aid], sections):
        return aid
    aid = without_rules(aid, [inner.path for inner in walk(rules[path].rules)])
    key = "back" if aid.is_deck else "show" if aid.show is not None else "front"
    order, named = list(rules), paths_under(aid, key)
    index = next((at for at, other in enumerate(named) if order.index(other) > order.index(path)), len(named))
    return _with_list(aid, key, (*named[:index], path, *named[index:]))


def with_blank_front_filled(aid: Aid, section: str) -> Aid:
    """A card whose front has lost its rules takes a new section there, rather than on its back."""
    return without_rules(aid, [section])._replace(front=(section,)) if aid.front == () else aid


def with_stand_ins(aids: Sequence[Aid], sections: tuple[Rule, ...]) -> list[Aid]:
    """An aid that has lost all its rules shows the shortest that suits it, so that it stays and still prints."""
    section = min(sections, key=length_of)
    decks = {aid.each for aid in aids}
    cards = shortest_deck(rule for rule in walk(sections) if rule.path not in decks)

    def filled(aid: Aid) -> Aid:
        if aid.each == "":
            return aid._replace(each=cards.path) if cards else aid._replace(each=None, front=(section.path,))
        if paths_under(aid, *SHOWING, "each") or (aid.show is None and aid.front is None):
            return aid
        return _with_list(aid, "show" if aid.front is None else "front", [section.path])

    return list(map(filled, aids))


def shortest_deck(rules: Iterable[Rule]) -> Rule | None:
    """The one whose children are the likeliest to fit on cards."""
    parents = (rule for rule in rules if rule.rules)
    return min(parents, key=lambda rule: max(map(length_of, rule.rules)), default=None)


def length_of(rule: Rule) -> int:
    return sum(len(text.plain) for member in walk([rule]) for text in (member.title, *texts_in(member.body)))


def with_names_restored(aid: Aid, old_aid: Aid, returned: Mapping[str, str], stayed: Mapping[str, str]) -> Aid:
    """Each rule that `returned` is named again, after the one that it followed. Both map old paths to new ones."""
    named = paths_under(old_aid, "each") or paths_under(old_aid, *SHOWING)
    if returned.keys() & named and stayed.keys().isdisjoint(named):  # what it shows now is a stand-in
        if old_aid.each:
            aid = aid._replace(each=returned[old_aid.each], front=None)
        elif len(paths_under(aid, *SHOWING)) == 1:
            aid = without_rules(aid, paths_under(aid, *SHOWING))
    for key in _LISTS:
        paths, position = paths_under(aid, key), 0
        for old_path in paths_under(old_aid, key):
            if old_path in returned:
                paths.insert(position, returned[old_path])
                position += 1
                aid = _with_list(aid, key, paths)
            elif stayed.get(old_path) in paths:
                position = paths.index(stayed[old_path]) + 1
    return aid


class Move:
    """A rule that has gone to another place. It stays on the aids that showed it, but a card leaves its deck."""

    def __init__(
        self,
        old_path: str,
        new_paths: Mapping[str, str],
        relation: str,
        neighbour: str | None,
        old_sections: tuple[Rule, ...],
        sections: tuple[Rule, ...],
    ) -> None:
        self.old_path = old_path
        self.new_paths = new_paths
        """By the old ones, for at least the rules whose paths changed."""
        self.relation = relation
        self.neighbour = neighbour
        """Its path after the move. None if the rule went into a parent."""
        self.old_sections, self.sections = old_sections, sections

    @property
    def path(self) -> str:
        return self.new_paths.get(self.old_path, self.old_path)

    def follow(self, aids: Sequence[Aid]) -> tuple[list[Aid], bool]:
        """Returns the aids as they must now be, and whether the rule is lost from all that showed it."""
        showed_it = [is_shown(self.old_path, [aid], self.old_sections) for aid in aids]
        renamed = zip(with_paths_changed(aids, self.new_paths), showed_it, strict=True)
        kept = [self._still_showing(aid) if was_shown else aid for aid, was_shown in renamed]
        if not any(showed_it) or is_shown(self.path, kept, self.sections):
            return kept, False
        kept = with_new_section(kept, self.path)
        return kept, not is_shown(self.path, kept, self.sections)

    def _still_showing(self, aid: Aid) -> Aid:
        """The aid shows the rule once: with its new parent, or else by name."""
        path = self.path
        unnamed = without_rules(aid, [path])
        if self.neighbour and _names(aid, self.neighbour):
            return _with_name_beside(unnamed, path, self.relation, self.neighbour, SHOWING)
        is_section_on_back_alone = "/" not in path and aid.front is None and path in paths_under(aid, "back")
        if is_shown(path, [unnamed], self.sections) and not is_section_on_back_alone:
            return unnamed
        if _names(aid, path) or aid.is_deck:
            return aid
        former_parent = self.old_path
        while former_parent := former_parent.rpartition("/")[0]:
            holder = self.new_paths.get(former_parent, former_parent)
            if _names(aid, holder):
                return _with_name_beside(aid, path, "after", holder, SHOWING)
        return aid


def _names(aid: Aid, path: str) -> bool:
    return path in paths_under(aid, *SHOWING)


def _with_name_beside(aid: Aid, path: str, relation: str, neighbour: str, keys: Iterable[str]) -> Aid:
    return _with_swaps(aid, {neighbour: (path, neighbour) if relation == "before" else (neighbour, path)}, keys)


def _with_swaps(aid: Aid, swaps: Mapping[str, tuple[str, ...]], keys: Iterable[str]) -> Aid:
    """In the lists under `keys`, each path in `swaps` gives way to those that it maps to."""
    for key in keys:
        paths = getattr(aid, key)
        if paths and not swaps.keys().isdisjoint(paths):
            aid = _with_list(aid, key, (new for path in paths for new in swaps.get(path, (path,))))
    return aid


def _with_list(aid: Aid, key: str, paths: Iterable[str]) -> Aid:
    field: dict[str, Any] = {key: tuple(paths)}
    return aid._replace(**field)
