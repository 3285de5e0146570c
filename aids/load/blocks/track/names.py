"""Find the spaces that a key of `labels` or `colors` names: one, a range such as `5-6`, or a list such as `2, 4-5`."""

from __future__ import annotations

import re
from collections.abc import Sequence

from aids.diagnostics import did_you_mean
from aids.model.text import Text

_RANGE_SIGN = re.compile(r"-|\.\.+|…")
_MOST_RANGE_SIGNS_TRIED = 8
_MOST_LISTED = 12


def folded(name: str) -> str:
    """The same in any case, with any dash, and with or without the plus sign of a number."""
    name = re.sub("[−–—]", "-", name.strip().casefold())
    return re.sub(r"^\+(?=[0-9])", "", name)


class SpaceNames:
    def __init__(self, names: Sequence[Text]) -> None:
        self._names = [name.plain for name in names]
        self._positions: dict[str, list[int]] = {}
        for position, name in enumerate(self._names):
            if name:
                self._positions.setdefault(folded(name), []).append(position)

    def positions(self, key: str) -> list[int]:
        """None at all if any part of the key is unknown."""
        if whole := self._one_or_range(key):
            return whole
        parts = [self._one_or_range(part) for part in dict.fromkeys(key.split(","))]
        return sorted({position for part in parts for position in part}) if all(parts) else []

    def _one_or_range(self, key: str) -> list[int]:
        key = folded(key)
        if key in self._positions:
            return self._positions[key]
        # A dash may also be a minus sign or a hyphen, so each is tried.
        for sign in list(_RANGE_SIGN.finditer(key))[:_MOST_RANGE_SIGNS_TRIED]:
            starts = self._positions.get(folded(key[: sign.start()]))
            ends = self._positions.get(folded(key[sign.end() :]))
            if starts and ends:
                return list(range(min(starts[0], ends[0]), max(starts[-1], ends[-1]) + 1))
        return []

    def hint_for(self, unknown: str, labels: Sequence[str] = ()) -> str:
        """The nearest name, or else what there is to choose from."""
        words = {name.lower(): name for name in (*labels, *self._names) if any(map(str.isalpha, name))}
        if near := did_you_mean(unknown, words):
            return next((f'Did you mean "{name}"?' for low, name in words.items() if f'"{low}"' in near), near)
        hint = f"Its spaces run from {self._names[0]} to {self._names[-1]}."
        if any(name.lower() in words for name in self._names):
            hint = f"Its spaces are: {_listed(self._names)}."
        return f"Its labels are: {_listed(labels)}. {hint}" if labels else hint


def _listed(names: Sequence[str]) -> str:
    distinct = [name for name in dict.fromkeys(names) if name]
    return ", ".join(distinct[:_MOST_LISTED]) + (", …" if len(distinct) > _MOST_LISTED else "")
