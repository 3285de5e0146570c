"""The numbers of players that the phone page's picker offers, each with the game as it is for that many."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from aids.diagnostics import has_errors
from aids.model.game import Game
from aids.model.resolved import ResolvedGame
from aids.records import NamedTuple
from aids.resolve import resolve
from aids.resolve.players import players_words

ANY_NUMBER = 0
"""In place of a count: the game as it is without `--players`."""


class Choice(NamedTuple):
    count: int
    label: str
    game: ResolvedGame
    """With just the aids whose rules the page shows, or with none if it shows every rule."""


class Picker(NamedTuple):
    choices: list[Choice]
    start: int
    """The count that the page is built for."""

    def games(self) -> Mapping[int, ResolvedGame]:
        return {choice.count: choice.game for choice in self.choices}


def players_picker(game: Game, players: int | None, aid_ids: Collection[str] = ()) -> Picker | None:
    """None if there is nothing to choose. A count with an error, such as a value with no figure, is left out."""
    if not game.players or len(game.players.each()) == 1:
        return None
    # A page makes no pieces, so it doesn't matter if an aid has too few colours, or copies that can't be counted.
    aids = (aid._replace(colors=(), copy_per_player=False) for aid in game.aids if aid.id in aid_ids)
    for_page = game._replace(aids=tuple(aids))
    start = players or ANY_NUMBER
    choices = []
    for count in sorted({ANY_NUMBER, start, *game.players.to_offer()}):
        resolution = resolve(for_page, count or None)
        if resolution.game.rules and not has_errors(resolution.faults):
            choices.append(Choice(count, players_words(count or game.players, game.words), resolution.game))
    return Picker(choices, start) if len(choices) > 1 else None
