"""Choose the type sizes of a deck's cards."""

from __future__ import annotations

import math
from collections.abc import Sequence

from aids.records import NamedTuple
from aids.typeset.cards.card import Card
from aids.typeset.columns.fitting import Limits

_STEPS_PER_PT = 10


class Sizing(NamedTuple):
    sizes: dict[Card, float]
    """Of the cards that the fixed places can hold."""
    has_tag_row: bool


def size_cards(cards: Sequence[Card], limits: Limits, fits_each: bool) -> Sizing:
    has_tag_row = not all(card.foot.has_tags_beside_footer for card in cards)
    candidates = _sizes_downward(limits)
    sizes: dict[Card, float] = {}
    for card in cards:
        if size := card.largest_size(candidates, has_tag_row):
            sizes[card] = size
            if not fits_each:
                candidates = candidates[candidates.index(size) :]
    if not fits_each:
        # Smaller type may break differently, so even a card that fitted at a larger size is asked again.
        for card, size in sizes.items():
            if size != candidates[0]:
                sizes[card] = card.largest_size(candidates, has_tag_row) or size
    return Sizing(sizes, has_tag_row)


def _sizes_downward(limits: Limits) -> list[float]:
    steps = range(math.floor(round(limits.most * _STEPS_PER_PT, 6)), math.floor(limits.least * _STEPS_PER_PT), -1)
    return [*(step / _STEPS_PER_PT for step in steps), limits.least]
