"""House rules applied to a game, giving a game like any other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from aids.diagnostics import Fault
from aids.model.game import Game
from aids.records import NamedTuple

if TYPE_CHECKING:
    from aids.load.changes import HouseRules


class Overlaid(NamedTuple):
    games: list[Game]
    """The game as it stands before the first file and after each: the last is the one to print."""
    faults: list[Fault]
    notes: list[str]


def overlay(game: Game, layers: list[HouseRules]) -> Overlaid:
    if not layers:
        return Overlaid([game], [], [])
    # Imported here, since most builds have no house rules.
    from aids.overlay.revision import Revision
    from aids.overlay.settings import Settings
    from aids.overlay.summary import changes_to

    revision, settings = Revision(game), Settings()
    games = [game]
    for layer in layers:
        for patch in layer.patches:
            revision.apply(patch, layer)
        revision.finish_file(layer)
        revised = games[-1]._replace(
            rules=revision.drafts.frozen(), aids=tuple(revision.aids), targets=revision.lookup.targets()
        )
        revised = settings.applied(layer, revised, before=games[-1])
        revision.aids = list(revised.aids)
        games.append(revised._replace(changes=(*changes_to(revision.touched), *settings.changes.values())))
    return Overlaid(games, revision.faults + settings.faults, settings.notes)
