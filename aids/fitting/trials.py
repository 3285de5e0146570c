"""Set an aid more than once, until its references name the right sides.

A locator takes room, so it can move the very rule that it locates.
"""

from __future__ import annotations

import math
from collections.abc import Callable

from aids.fitting import AidTrial, SetOnce
from aids.fitting.locators import (
    Locators,
    Whereabouts,
    likely_locators,
    links_on,
    on_faces,
    on_other_aids,
    with_locators,
)
from aids.geometry import Size
from aids.model.game import Aid
from aids.model.resolved import ResolvedGame
from aids.typeset.sheets import Misfit

_MOST_TRIALS = 7
_MOST_FRESH_TRIALS = 3
"""After these a locator stays though it is no longer needed, or those of a long aid may come and go for ever."""


def set_with_locators(game: ResolvedGame, aid: Aid, size: Size, set_once: SetOnce) -> AidTrial | Misfit:
    """With every locator if they fit and settle; else with those that do. None is ever wrong."""
    links = links_on(game, aid)
    if not links:
        return set_once(game)
    elsewhere = on_other_aids(game, aid, links)

    def set_with(locators: Locators) -> AidTrial | Misfit:
        return set_once(with_locators(game, {**elsewhere, **locators}))

    def locate(trial: AidTrial) -> Whereabouts:
        return on_faces(game, aid, links, trial.set_aid.faces, trial.has_folios)

    # A close guess saves setting the aid once without them, which is a quarter of the time for ten sheets.
    if guess := likely_locators(game, aid, links, size):
        guessed, missing = _fullest_true(set_with(guess), guess, 0, set_with, locate)
        if guessed and not missing:
            return guessed

    first = set_with({}) if elsewhere else set_once(game)
    if isinstance(first, Misfit):
        return set_once(game) if elsewhere else first
    if elsewhere and first.warnings:
        bare = set_once(with_locators(game, {}))
        if isinstance(bare, AidTrial) and len(bare.warnings) < len(first.warnings):
            return bare
    fullest, _ = _fullest_true(first, {}, len(first.warnings), set_with, locate)
    return fullest or first


def _fullest_true(
    trial: AidTrial | Misfit,
    printed: Locators,
    most_warnings: int,
    set_with: Callable[[Locators], AidTrial | Misfit],
    locate: Callable[[AidTrial], Whereabouts],
) -> tuple[AidTrial | None, float]:
    """Of this trial and those that correct it, the one with no wrong locator and fewest missing; and their number."""
    best, fewest_missing = None, math.inf
    tried = [printed]
    while isinstance(trial, AidTrial) and len(trial.warnings) <= most_warnings:
        found = locate(trial)
        still_true = {link: found.true[link] for link in printed if link in found.true}
        missing = len(found.needed.keys() - printed.keys())
        if still_true == printed and missing <= fewest_missing:
            best, fewest_missing = trial, missing
        printed = found.needed if len(tried) < _MOST_FRESH_TRIALS else {**still_true, **found.needed}
        if printed in tried or len(tried) == _MOST_TRIALS:
            break
        tried.append(printed)
        trial = set_with(printed)
    return best, fewest_missing
