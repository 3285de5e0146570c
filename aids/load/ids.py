"""Rule ids: how they are made, and how a typed one finds its rule."""

from __future__ import annotations

import re
from collections.abc import Iterable

from aids.diagnostics import Fault, Place, did_you_mean
from aids.model.game import Rule, walk

_MOST_CHOICES = 20


def slug(words: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", words.lower())))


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


class Index:
    """Finds rules by the ends of their paths."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._rules = {rule.path: rule for rule in walk(rules)}
        self._by_id: dict[str, list[Rule]] = {}
        for rule in self._rules.values():
            for name in {rule.id, rule.path.rpartition("/")[2]}:
                self._by_id.setdefault(name, []).append(rule)

    def matches(self, typed: str) -> list[Rule]:
        name = "/".join(slug(part) for part in typed.strip("/").split("/"))
        if name in self._rules:
            return [self._rules[name]]
        *parents, last = name.split("/")
        return [r for r in self._by_id.get(last, ()) if set(parents) <= set(r.path.split("/")[:-1])]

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
            choices = ", ".join(self.name(rule) for rule in found[:_MOST_CHOICES])
            return f'the id "{typed}" is ambiguous: {len(found)} rules have it', f"Say which: {choices}."
        if titled := next((rule for rule in self._rules.values() if slug(rule.title.plain) == slug(typed)), None):
            near = f'Did you mean "{self.name(titled)}"?'
        else:
            near = did_you_mean(typed, self._rules if "/" in typed else self._by_id)
        return f'unknown rule id "{typed}"', f'{near} "player-aids list GAME" shows the ids.'.strip()
