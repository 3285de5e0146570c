"""Set an aid more than once, until its references name the right sides.

A locator takes room, so it can move the very rule that it locates.
"""

from __future__ import annotations

from aids.fitting import AidTrial, SetOnce
from aids.fitting.locators import Link, Locators, likely_locators, links_on, on_faces, on_other_aids, with_locators
from aids.model.game import Aid
from aids.model.resolved import ResolvedGame
from aids.typeset.sheets import Misfit

_MOST_TRIALS = 5
_MOST_GUESSES = 2


def set_with_locators(game: ResolvedGame, aid: Aid, is_card: bool, set_once: SetOnce) -> AidTrial | Misfit:
    """With every locator if they fit and settle; else with those that do. None is ever wrong."""
    links = links_on(game, aid)
    if not links:
        return set_once(game)
    elsewhere = on_other_aids(game, aid, links)
    guess = likely_locators(game, aid, links, has_folios=not is_card)
    guessed = _from_guess(game, aid, links, elsewhere, guess, set_once) if guess else None
    return guessed or _from_none(game, aid, links, elsewhere, set_once)


def _from_guess(
    game: ResolvedGame, aid: Aid, links: set[Link], elsewhere: Locators, guess: Locators, set_once: SetOnce
) -> AidTrial | None:
    """A flawless setting with just the locators that it needs, if that is soon found.

    A right guess saves setting the aid once without them, which is a third of the time to redraw a two-sided sheet.
    """
    for _ in range(_MOST_GUESSES):
        trial = set_once(with_locators(game, {**elsewhere, **guess}))
        if isinstance(trial, Misfit) or trial.warnings:
            return None
        needed = on_faces(game, aid, links, trial.set_aid.faces, trial.has_folios).needed
        if needed == guess:
            return trial
        guess = needed
    return None


def _from_none(
    game: ResolvedGame, aid: Aid, links: set[Link], elsewhere: Locators, set_once: SetOnce
) -> AidTrial | Misfit:
    """Starts without those between its own faces, and keeps the fullest true set that does no harm."""
    first = set_once(with_locators(game, elsewhere) if elsewhere else game)
    if isinstance(first, Misfit):
        return set_once(game) if elsewhere else first
    if elsewhere and first.warnings:
        bare = set_once(with_locators(game, {}))
        if isinstance(bare, AidTrial) and len(bare.warnings) < len(first.warnings):
            return bare

    best, fewest_missing = first, len(links)
    trial: AidTrial | Misfit = first
    tried: list[Locators] = [{}]
    while isinstance(trial, AidTrial) and len(trial.warnings) <= len(first.warnings):
        printed = tried[-1]
        found = on_faces(game, aid, links, trial.set_aid.faces, trial.has_folios)
        missing = len(found.needed.keys() - printed.keys())
        is_true = all(found.true.get(link) == words for link, words in printed.items())
        if is_true and missing <= fewest_missing:
            best, fewest_missing = trial, missing
        if found.needed in tried or len(tried) == _MOST_TRIALS:
            break
        tried.append(found.needed)
        trial = set_once(with_locators(game, {**elsewhere, **found.needed}))
    return best
