"""Set the fronts and backs of a deck, and choose their type sizes.

A card has fixed places for its title, cost, picture, stats and tags: `card.py` shares its room among them and its
text. A card that those places can't hold flows as any other face does.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from functools import reduce
from typing import NamedTuple

from aids.geometry import Box
from aids.memory import reused
from aids.model.composed import Emblem, Part
from aids.model.face import Face
from aids.typeset.cards.card import FixedCard, Shared, StatsStyle
from aids.typeset.columns.overflows import Overflow
from aids.typeset.columns.type_size import Limits
from aids.typeset.parts import has_only_stats
from aids.typeset.sheets import AidSetup, Misfit, Setting, set_flowing

_STEPS_PER_PT = 10
_STAT_VALUE_SCALE = 1.3


def set_deck(parts: Sequence[Part], limits: Limits, setup: AidSetup) -> Setting | Misfit:
    """Cards have their fixed places where those hold them. The rest flow, as backs do."""
    distinct = {id(part): part for part in parts}
    cards, sizing = _fixed_cards({key: part for key, part in distinct.items() if part.places}, limits, setup)
    others = {key: part for key, part in distinct.items() if key not in cards}
    with_text = [key for key, part in others.items() if _has_text(part)]
    without_text = [key for key, part in others.items() if not _has_text(part)]

    groups = [[key] for key in with_text] if setup.aid.fits_each else [with_text]
    text_limits = limits
    if cards and not setup.aid.fits_each:
        text_limits = _at_most(min(sizing.sizes.values()), limits)
    faces: dict[int, list[Face]] = {}
    settings: list[Setting] = []
    overflows: list[Overflow] = []
    for keys in filter(None, [*groups, without_text]):
        is_sized_as_text = keys is not without_text or not (cards or with_text)
        outcome = set_flowing([others[key] for key in keys], text_limits if is_sized_as_text else limits, setup)
        if isinstance(outcome, Misfit):
            overflows += outcome.overflows
            continue
        faces.update(zip(keys, outcome.faces, strict=True))
        if is_sized_as_text:
            settings.append(outcome)
    if overflows:
        return Misfit(tuple(overflows), limits.least)

    if cards and settings and not setup.aid.fits_each and settings[0].type_size < text_limits.most:
        smaller = _size_cards(list(cards.values()), _at_most(settings[0].type_size, limits), fits_each=False)
        if len(smaller.sizes) == len(cards):
            sizing = smaller
    for key, card in cards.items():
        face, fullness = card.set(sizing.sizes[card], sizing.shared)
        faces[key] = [face]
        settings.append(Setting([[face]], sizing.sizes[card], fullness, relaxed=False))
    return Setting(
        faces=[faces[id(part)] for part in parts],
        type_size=min(setting.type_size for setting in settings),
        fullness=max(setting.fullness for setting in settings),
        relaxed=any(setting.relaxed for setting in settings),
    )


def _has_text(part: Part) -> bool:
    """If not, it has nothing that the size of the text should shrink."""
    return bool(part.places) or not all(isinstance(element, Emblem) for element in part.elements)


def _at_most(size: float, limits: Limits) -> Limits:
    return limits._replace(most=size, comfortable=min(size, limits.comfortable))


class _CardSizes(NamedTuple):
    sizes: dict[FixedCard, float]
    """Of the cards that the fixed places can hold."""
    shared: Shared


def _fixed_cards(parts: Mapping[int, Part], limits: Limits, setup: AidSetup) -> tuple[dict[int, FixedCard], _CardSizes]:
    """Those that the fixed places can hold. Large stats never cost a card those places."""
    best: tuple[dict[int, FixedCard], _CardSizes] | None = None
    # A card that knows no other rules is reused when they change. That halves the time to set 200 cards after a key.
    setup = setup._replace(game=setup.game._replace(rules=(), changes=()))
    styles = [StatsStyle(_STAT_VALUE_SCALE), StatsStyle()]
    if all(map(has_only_stats, parts.values())):
        styles.insert(0, StatsStyle(are_listed=True))
    for style in styles:
        cards = {key: reused(FixedCard, part, setup, style) for key, part in parts.items()}
        sizing = _size_cards(list(cards.values()), limits, setup.aid.fits_each)
        if best is None or len(sizing.sizes) > len(best[0]):
            best = {key: card for key, card in cards.items() if card in sizing.sizes}, sizing
        if not any(part.places and part.places.stats for key, part in parts.items() if key not in best[0]):
            break
    assert best
    return best


def _size_cards(cards: Sequence[FixedCard], limits: Limits, fits_each: bool) -> _CardSizes:
    """The shared window is the largest that every card with one can spare, and the type then has the rest."""
    shared = Shared(is_crowded=any(card.foot.is_crowded for card in cards))
    sizes = _largest_sizes(cards, limits, fits_each, shared)
    if windowed := [card for card in sizes if card.has_shared_window]:
        windows = [card.largest_window(sizes[card], shared) for card in windowed]
        shared = shared._replace(window=reduce(Box.within, windows))
        sizes = _largest_sizes(list(sizes), limits, fits_each, shared)
    return _CardSizes(sizes, shared)


def _largest_sizes(
    cards: Sequence[FixedCard], limits: Limits, fits_each: bool, shared: Shared
) -> dict[FixedCard, float]:
    candidates = _sizes_downward(limits)
    sizes: dict[FixedCard, float] = {}
    for card in cards:
        if size := card.largest_size(candidates, shared):
            sizes[card] = size
            if not fits_each:
                candidates = candidates[candidates.index(size) :]
    if not fits_each:
        # Smaller type may break differently, so even a card that fitted at a larger size is asked again.
        for card, size in sizes.items():
            if size != candidates[0]:
                sizes[card] = card.largest_size(candidates, shared) or size
    return sizes


def _sizes_downward(limits: Limits) -> list[float]:
    steps = range(math.floor(round(limits.most * _STEPS_PER_PT, 6)), math.floor(limits.least * _STEPS_PER_PT), -1)
    return [*(step / _STEPS_PER_PT for step in steps), limits.least]
