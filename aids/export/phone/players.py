"""The numbers of players that the phone page's picker offers, each with the game as it is for that many."""

from __future__ import annotations

from collections.abc import Collection

from aids.diagnostics import has_errors
from aids.model.game import Game
from aids.model.players import PlayerCounts
from aids.model.resolved import ResolvedGame
from aids.records import NamedTuple
from aids.resolve import resolve
from aids.resolve.players import players_words

ANY_NUMBER = 0
"""In place of a count: the game as it is without `--players`."""
_MOST_OF_AN_OPEN_RANGE = 20


class Choice(NamedTuple):
    players: int
    label: str
    game: ResolvedGame
    """With just the aids whose rules the page shows, or with none if it shows every rule."""


class Picker(NamedTuple):
    choices: list[Choice]
    start: int
    """The count that the page is built for."""

    @property
    def games(self) -> list[ResolvedGame]:
        return [choice.game for choice in self.choices]


def players_picker(game: Game, players: int | None, aid_ids: Collection[str] = ()) -> Picker | None:
    """None if there is nothing to choose. A count with an error, such as a value with no figure, is left out."""
    if not game.players or len(game.players.each()) == 1:
        return None
    # A page makes no pieces, so it doesn't matter if an aid has too few colours, or copies that can't be counted.
    aids = (aid._replace(colors=(), copy_per_player=False) for aid in game.aids if aid.id in aid_ids)
    for_page = game._replace(aids=tuple(aids))
    start = players or ANY_NUMBER
    choices = []
    for count in sorted({ANY_NUMBER, start, *_counts(game.players)}):
        resolution = resolve(for_page, count or None)
        if resolution.game.rules and not has_errors(resolution.faults):
            choices.append(Choice(count, players_words(count or game.players, game.words), resolution.game))
    offered = [choice.players for choice in choices]
    return Picker(choices, start) if start in offered and len(offered) > 1 else None


def _counts(taken: PlayerCounts) -> list[int]:
    """A range such as "2+" has to stop somewhere."""
    most = taken.most or max(_MOST_OF_AN_OPEN_RANGE, *(high or low for low, high in taken.ranges))
    return [count for count in taken.each() if count <= most]
