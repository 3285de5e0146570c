"""What the browser's menus are set to."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from pathlib import Path

from aids.geometry import PAPERS
from aids.impose import METHODS
from aids.impose.plan import FLIPS
from aids.load.themes import theme_names
from aids.model.players import MOST_PLAYERS, PlayerCounts
from aids.pipeline.games import GameFiles
from aids.pipeline.order import Styling
from aids.records import NamedTuple
from aids.settings.paper import local_paper

Query = Mapping[str, str]

USUAL_FLIP = FLIPS[0]
_PLAYERS_BY_NAME = {str(players): players for players in range(1, MOST_PLAYERS + 1)}
_MOST_PLAYERS_OFFERED = 20
"""For a game that sets no limit."""


class Choices(NamedTuple):
    """An empty one is left to the game."""

    game: str
    files: GameFiles
    edited_file: Path | None
    """The one of `files` that the editor writes, if any."""
    aid: str
    paper: str
    flip: str
    method: str
    theme: str
    ink_saver: bool
    players: int | None

    @property
    def styling(self) -> Styling:
        return Styling(self.theme or None, self.ink_saver)

    @property
    def as_chosen(self) -> dict[str, str]:
        """By the names of the menus."""
        return {
            "game": self.game,
            "aid": self.aid,
            "paper": self.paper,
            "flip": self.flip,
            "method": self.method,
            "theme": self.theme,
            "players": str(self.players or ""),
        }


def fixed_menus() -> dict[str, list[str]]:
    """Those that are the same for every game."""
    return {"paper": list(PAPERS), "flip": list(FLIPS), "method": list(METHODS), "theme": theme_names()}


def choices_of(asked: Query, game: str, files: GameFiles, edited_file: Path | None, players: int | None) -> Choices:
    """What isn't on a menu counts as not asked for. `players` holds until the browser chooses."""
    menus = fixed_menus()
    return Choices(
        game=game,
        files=files,
        edited_file=edited_file,
        aid=asked.get("aid", ""),
        paper=_chosen(asked.get("paper"), menus["paper"]) or local_paper(),
        flip=_chosen(asked.get("flip"), menus["flip"]) or USUAL_FLIP,
        method=_chosen(asked.get("method"), menus["method"]),
        theme=_chosen(asked.get("theme"), menus["theme"]),
        ink_saver=bool(asked.get("ink")),
        players=_PLAYERS_BY_NAME.get(asked["players"]) if "players" in asked else players,
    )


def players_to_offer(counts: PlayerCounts | None, chosen: int | None) -> list[str]:
    """The chosen number stays on offer even if the game doesn't take it, so that the menu can undo that error."""
    offered = {chosen} if chosen else set()
    if counts:
        offered.update(players for players in counts.each() if counts.most or players <= _MOST_PLAYERS_OFFERED)
    return [str(players) for players in sorted(offered)]


def _chosen(asked: str | None, menu: Collection[str]) -> str:
    return asked if asked and asked in menu else ""
