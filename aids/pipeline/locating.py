"""Set an aid until its references name the sides that their rules are on.

A locator takes room, so it can move the very rule that it locates.
"""

from __future__ import annotations

from collections.abc import Callable

from aids.diagnostics import Fault, InputError, only_overflows
from aids.model.face import SetAid
from aids.model.game import Aid
from aids.model.resolved import ResolvedGame
from aids.records import NamedTuple
from aids.resolve.locators import Locators, links_on, on_faces, on_other_aids, with_locators

_MOST_TRIALS = 5


class Trial(NamedTuple):
    """One setting of an aid."""

    set_aid: SetAid
    warnings: tuple[Fault, ...]
    has_folios: bool
    """Whether its templates ask for a number on every face."""


def set_with_locators(game: ResolvedGame, aid: Aid, set_once: Callable[[ResolvedGame], Trial]) -> Trial:
    """With every locator if they fit and settle; else with those that do. None is ever wrong. Raises InputError."""
    links = links_on(game, aid)
    if not links:
        return set_once(game)

    elsewhere = on_other_aids(game, aid, links)
    first = _unless_overflowing(game, elsewhere, set_once) if elsewhere else set_once(game)
    if first is None:
        return set_once(game)
    if elsewhere and first.warnings:
        bare = _unless_overflowing(game, {}, set_once)
        if bare and len(bare.warnings) < len(first.warnings):
            return bare

    best, fewest_missing = first, len(links)
    trial: Trial | None = first
    tried: list[Locators] = [{}]
    while trial and len(trial.warnings) <= len(first.warnings):
        printed = tried[-1]
        found = on_faces(game, aid, links, trial.set_aid.faces, trial.has_folios)
        missing = len(found.needed.keys() - printed.keys())
        is_true = all(found.true.get(link) == words for link, words in printed.items())
        if is_true and missing <= fewest_missing:
            best, fewest_missing = trial, missing
        if found.needed in tried or len(tried) == _MOST_TRIALS:
            break
        tried.append(found.needed)
        trial = _unless_overflowing(game, {**elsewhere, **found.needed}, set_once)
    return best


def _unless_overflowing(
    game: ResolvedGame, locators: Locators, set_once: Callable[[ResolvedGame], Trial]
) -> Trial | None:
    try:
        return set_once(with_locators(game, locators))
    except InputError as error:
        if only_overflows(error.faults):
            return None
        raise
