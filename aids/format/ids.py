"""Rule ids: how they are made, and how a typed one finds its rule."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from itertools import count

from aids.diagnostics import Fault, Place, did_you_mean
from aids.model.game import Rule, walk

_MOST_CHOICES = 20


def slug(words: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", words.lower().replace("'", "").replace("’", "")))


def with_paths(rules: Iterable[Rule], parent: str, taken: Iterable[str] = ()) -> tuple[Rule, ...]:
    """The rules as children of `parent`, each with a path of its own: a second "Move" is `move-2`."""
    used, counts, out = set(taken), dict[str, int](), []
    for rule in rules:
        path = first = f"{parent}/{rule.id}" if parent else rule.id
        while path in used:
            counts[first] = counts.get(first, 1) + 1
            path = f"{first}-{counts[first]}"
        used.add(path)
        out.append(rule._replace(path=path, rules=with_paths(rule.rules, path)))
    return tuple(out)


def free_name(wanted: str, is_taken: Callable[[str], object], gap: str = "-") -> str:
    """Numbered from 2, if need be."""
    names = (f"{wanted}{gap}{number}" if number > 1 else wanted for number in count(1))
    return next(name for name in names if not is_taken(name))


class Index:
    """Finds rules by the ends of their paths."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._rules: dict[str, Rule] = {}
        self._by_id: dict[str, dict[str, Rule]] = {}
        for rule in walk(rules):
            self.add(rule)

    def add(self, rule: Rule) -> None:
        """Without its children. It takes the place of any rule with the same path and id."""
        self._rules[rule.path] = rule
        for name in _names(rule):
            self._by_id.setdefault(name, {})[rule.path] = rule

    def discard(self, rule: Rule) -> None:
        del self._rules[rule.path]
        for name in _names(rule):
            del self._by_id[name][rule.path]
            if not self._by_id[name]:
                del self._by_id[name]

    def matches(self, typed: str) -> list[Rule]:
        name = "/".join(slug(part) for part in typed.strip("/").split("/"))
        if name in self._rules:
            return [self._rules[name]]
        *parents, last = name.split("/")
        namesakes = self._by_id.get(last, {}).values()
        found = [rule for rule in namesakes if _is_under(parents, rule.path)]
        if len(found) == 1:
            return found
        moved_from_there = [rule for rule in self._rules.values() if name in rule.former_paths]
        if moved_from_there or found:
            return moved_from_there or found
        return [rule for rule in namesakes if any(_is_under(parents, path) for path in rule.former_paths)]

    def path_named(self, typed: str) -> str | None:
        """None unless it means just one rule."""
        matches = self.matches(typed)
        return matches[0].path if len(matches) == 1 else None

    def name(self, rule: Rule) -> str:
        """The shortest id that means this rule alone."""
        parts = rule.path.split("/")
        ends = ("/".join(parts[start:]) for start in reversed(range(len(parts))))
        return next(end for end in ends if [match.path for match in self.matches(end)] == [rule.path])

    def find(self, typed: str, place: Place) -> Rule | Fault:
        found = self.matches(typed)
        if len(found) == 1:
            return found[0]
        message, hint = self.explain_miss(typed)
        return Fault(message, place, hint)

    def explain_miss(self, typed: str) -> tuple[str, str]:
        """A message and a hint, for an id that names no rule or several."""
        if found := self.matches(typed):
            choices = ", ".join(sorted(self.name(rule) for rule in found[:_MOST_CHOICES]))
            return f'the id "{typed}" is ambiguous: {len(found)} rules have it', f"Say which: {choices}."
        if titled := next((rule for rule in self._rules.values() if slug(rule.title.plain) == slug(typed)), None):
            near = f'Did you mean "{self.name(titled)}"?'
        else:
            near = did_you_mean(typed, self._rules if "/" in typed else self._by_id)
        return f'unknown rule id "{typed}"', f'{near} "player-aids list GAME" shows the ids.'.strip()


def _is_under(parents: Iterable[str], path: str) -> bool:
    return set(parents) <= set(path.split("/")[:-1])


def _names(rule: Rule) -> set[str]:
    """A second "Move" answers to `move-2` as well as to `move`."""
    return {rule.id, rule.path.rpartition("/")[2]}
