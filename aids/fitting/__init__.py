"""A game's aids set in type, again and again until each fits, and divided into pieces."""

from collections.abc import Callable
from typing import NamedTuple

from aids.diagnostics import Fault
from aids.model.face import SetAid
from aids.model.resolved import ResolvedGame
from aids.typeset.sheets import Misfit


class AidTrial(NamedTuple):
    """One setting of an aid."""

    set_aid: SetAid
    warnings: tuple[Fault, ...]
    has_folios: bool
    """Whether its templates ask for a number on every face."""


SetOnce = Callable[[ResolvedGame], AidTrial | Misfit]
