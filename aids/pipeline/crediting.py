"""Set an aid with the address of the icons' licence in its small print, unless that costs too much."""

from __future__ import annotations

from collections.abc import Callable

from aids.model.resolved import ResolvedGame
from aids.pipeline.locating import Trial
from aids.typeset import Misfit

_LEAST_TYPE_PT = 8.5
"""The address may make the type smaller, down to this."""
_FACE_COUNTS_IN_DOUBT = (2, 3)
"""The address may be what gave such an aid a back, or a second piece."""


def set_with_credit(
    game: ResolvedGame, has_free_sides: bool, set_game: Callable[[ResolvedGame], Trial | Misfit]
) -> Trial | Misfit:
    """`has_free_sides` says that the aid is given more sides before its type gets small."""
    full = set_game(game._replace(prints_licence_address=True))
    if isinstance(full, Misfit):
        return set_game(game)
    may_have_grown = has_free_sides and len(full.set_aid.faces) in _FACE_COUNTS_IN_DOUBT
    is_cramped = full.set_aid.type_size < _LEAST_TYPE_PT or bool(full.warnings)
    if not full.set_aid.authors or not (may_have_grown or is_cramped):
        return full
    short = set_game(game)
    return short if isinstance(short, Trial) and _is_better(short, full) else full


def _is_better(short: Trial, full: Trial) -> bool:
    if len(short.warnings) < len(full.warnings) or len(short.set_aid.faces) < len(full.set_aid.faces):
        return True
    return full.set_aid.type_size < min(_LEAST_TYPE_PT, short.set_aid.type_size)
