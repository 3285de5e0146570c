"""Keep the aids' lists of rules in step with rules that come, go and are renamed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from aids.model.game import Aid

SHOWING = ("show", "front", "back")


def with_paths_swapped(aids: Iterable[Aid], swaps: Mapping[str, tuple[str, ...]]) -> list[Aid]:
    """Each path in `swaps` gives way to those that it maps to. A deck whose rule is gone is dropped."""
    swapped = []
    for aid in aids:
        if aid.each is not None and aid.each in swaps:
            if not swaps[aid.each]:
                continue
            aid = aid._replace(each=swaps[aid.each][0])
        swapped.append(_with_lists_swapped(aid, swaps))
    return swapped


def with_neighbour(aids: list[Aid], neighbour: str, both: tuple[str, str]) -> list[Aid]:
    """A new rule goes wherever its neighbour is named, and stays off the aids that hide a neighbour named elsewhere."""
    if not any(neighbour in (getattr(aid, key) or ()) for aid in aids for key in SHOWING):
        return aids
    return [_with_lists_swapped(aid, {neighbour: both}) for aid in aids]


def with_new_section(aids: list[Aid], path: str) -> list[Aid]:
    """If every aid lists its rules by name, the section goes at the end of the first that isn't a deck."""
    sheets = [aid for aid in aids if not aid.is_deck]
    if not sheets or any(aid.show is None and aid.front is None for aid in sheets):
        return aids
    first = sheets[0]
    key = next(key for key in reversed(SHOWING) if getattr(first, key) is not None)
    longer: dict[str, Any] = {key: (*getattr(first, key), path)}
    return [aid._replace(**longer) if aid is first else aid for aid in aids]


def _with_lists_swapped(aid: Aid, swaps: Mapping[str, tuple[str, ...]]) -> Aid:
    lists: dict[str, Any] = {
        key: tuple(new for path in paths for new in swaps.get(path, (path,)))
        for key in (*SHOWING, "hide")
        if (paths := getattr(aid, key)) and not swaps.keys().isdisjoint(paths)
    }
    return aid._replace(**lists)
