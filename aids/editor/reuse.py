"""What one live build hands on to the next.

Each reading makes its blocks and places anew, so inputs are compared by what they hold. Everything that a function is
given counts, so a result is never stale.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from typing import Any

from aids.diagnostics import Place
from aids.model.art import Drawing, PictureFile
from aids.model.blocks import Block
from aids.model.resolved import ResolvedRule
from aids.model.theme import Family
from aids.typeset.sheets import AidSetup
from aids.typeset.text.typesetter import Typesetter

_TAKEN_AS_THEY_ARE = {str, int, float, bool, type(None), Drawing, Family}
_MET_OFTEN = {AidSetup, Typesetter, ResolvedRule}


class Keeper:
    """Serves one build, for `aids.memory.reused`. What that build doesn't ask for is dropped."""

    def __init__(self, earlier: Keeper | None = None) -> None:
        self._earlier: dict[Hashable, list[Any]] = earlier._made if earlier else {}
        self._made: dict[Hashable, list[Any]] = {}
        """Equal inputs within one build get separate results, as they would without a keeper."""
        self._likenesses: dict[int, tuple[object, Hashable]] = {}
        """By identity; with the value itself, so that no other takes its id."""

    def __call__(self, make: Callable[..., Any], inputs: tuple[object, ...]) -> Any:
        key = make, self._likeness(inputs)
        spare = self._earlier.get(key)
        made = spare.pop(0) if spare else make(*inputs)
        self._made.setdefault(key, []).append(made)
        return made

    def _likeness(self, value: object) -> Hashable:
        if type(value) in _TAKEN_AS_THEY_ARE:
            return value
        if type(value) not in _MET_OFTEN:
            return self._likeness_of_parts(value)
        if id(value) not in self._likenesses:
            # A frozenset remembers its hash, as a tuple doesn't.
            self._likenesses[id(value)] = value, frozenset([self._likeness_of_parts(value)])
        return self._likenesses[id(value)][1]

    def _likeness_of_parts(self, value: object) -> Hashable:
        """A type that isn't named here, and has no equality of its own, is never like another."""
        if isinstance(value, Place):
            return value.source.name, value.line, value.column
        if isinstance(value, AidSetup):
            return self._likeness([part for part in value if part is not value.tick])
        if isinstance(value, tuple | list):
            return type(value), *map(self._likeness, value)
        if isinstance(value, Block):
            return type(value), *map(self._likeness, vars(value).values())
        if isinstance(value, Mapping):
            return self._likeness(list(value.items()))
        if isinstance(value, PictureFile):
            return value, value.name, self._likeness(value.place)
        if isinstance(value, Typesetter):
            return self._likeness([value.theme, value.language, value.least_size, value.least_scale])
        return value if isinstance(value, Hashable) else object()
