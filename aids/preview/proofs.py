"""What the preview has built, and the pictures of it."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Collection, Mapping
from typing import Any

from aids.diagnostics import InputError, has_errors
from aids.export.png import as_bmp, render
from aids.geometry import INCH, PAPERS, Size
from aids.impose import METHODS
from aids.load.locate import known_games
from aids.load.reader import not_a_file
from aids.load.themes import theme_names
from aids.model.players import MOST_PLAYERS, PlayerCounts
from aids.pipeline.games import GameFiles, select_games
from aids.preview import views
from aids.preview.proof import Choices, Proof, attempt_proof
from aids.preview.watcher import Watcher
from aids.settings.paper import local_paper

_MOST_KEPT = 6
"""Proofs, so that a second tab, or the picture under a fault, still has its own."""
_PLAYERS_BY_NAME = {str(players): players for players in range(1, MOST_PLAYERS + 1)}
_MOST_PLAYERS_OFFERED = 20
"""For a game that sets no limit."""
_WIDTHS_IN_PIXELS = range(16, 3201)
_TALLEST_IN_PIXELS = 2 * _WIDTHS_IN_PIXELS.stop


class Proofs:
    """The browser only ever chooses from lists: no path of its own reaches a build.

    A method that takes a proof's `key` raises LookupError for what wasn't built.
    """

    def __init__(self, game: str | None, house_rules: tuple[str, ...], players: int | None = None) -> None:
        """`players` holds for the first game, until the browser chooses. Raises InputError if a file isn't there."""
        self.watcher = Watcher()
        self._games = _games_to_offer(game, house_rules)
        self._players = players
        self._kept: dict[str, Proof] = {}
        # Neither PDFium nor reportlab's fonts can serve two threads at once.
        self._lock = threading.Lock()

    def state(self, asked: Mapping[str, str]) -> dict[str, Any]:
        """Builds what is asked for, and gives all that the page needs to show it."""
        menus = {"game": list(self._games), "paper": list(PAPERS), "method": list(METHODS), "theme": theme_names()}
        game = _chosen(asked.get("game"), menus["game"]) or menus["game"][0]
        players = self._players if game == menus["game"][0] else None
        if "players" in asked:
            players = _PLAYERS_BY_NAME.get(asked["players"])
        choices = Choices(
            files=self._games[game],
            aid=asked.get("aid", ""),
            paper=_chosen(asked.get("paper"), menus["paper"]) or local_paper(),
            method=_chosen(asked.get("method"), menus["method"]),
            theme=_chosen(asked.get("theme"), menus["theme"]),
            ink_saver=bool(asked.get("ink")),
            players=players,
        )
        shown = None
        with self._lock:
            started = time.time_ns()
            attempt = attempt_proof(choices)
            self.watcher.follow(attempt.files, started)
            if attempt.proof:
                shown = {**views.shown(attempt.proof, choices), "key": self._keep(attempt.proof)}
        if attempt.aids:
            menus["aid"] = [aid.id for aid in attempt.aids]
        menus["players"] = _players_to_offer(attempt.player_counts, players)
        chosen = {
            "game": game,
            "paper": choices.paper,
            "method": choices.method,
            "theme": choices.theme,
            "players": str(players or ""),
            "aid": attempt.aid.id if attempt.aid else choices.aid,
        }
        return {"lists": menus, "chosen": chosen, "shown": shown, "faults": views.faults(attempt.faults)}

    def details(self, key: str) -> dict[str, Any]:
        """What can wait until the picture is up."""
        with self._lock:
            return views.details(self._kept[key])

    def pdf(self, key: str) -> tuple[str, bytes]:
        """Its name, and the file."""
        with self._lock:
            ((path, data),) = self._kept[key].product.files.items()
        return path.name, data

    def face_picture(self, key: str, number: int, width_in_pixels: int) -> bytes:
        proof = self._kept[key]
        dpi = _dpi(proof.printing.job.open_size, width_in_pixels)
        with self._lock:
            (picture,) = render(proof.side_pdf(number), dpi)
        return as_bmp(picture)

    def sheet_picture(self, key: str, number: int, width_in_pixels: int) -> bytes:
        plan = self._kept[key].printing.plan
        if number >= len(plan.sides):
            raise LookupError
        dpi = _dpi(plan.paper, width_in_pixels)
        _, pdf = self.pdf(key)
        with self._lock:
            (picture,) = render(pdf, dpi, only=number)
        return as_bmp(picture)

    def _keep(self, proof: Proof) -> str:
        """Gives its key."""
        key = os.urandom(8).hex()
        self._kept[key] = proof
        if len(self._kept) > _MOST_KEPT:
            oldest = next(iter(self._kept))
            del self._kept[oldest]
        return key


def _games_to_offer(game: str | None, house_rules: tuple[str, ...]) -> dict[str, GameFiles]:
    """Those that were named, then all the others that are known."""
    selection = select_games((game,) if game else (), house_rules)
    paths = [files.path for files in selection.games]
    paths += [path for files in selection.games for path in files.house_rules]
    faults = [*selection.faults, *(not_a_file(path) for path in paths if not path.is_file())]
    if has_errors(faults):
        raise InputError(*faults)
    games = {files.path.stem: files for files in selection.games}
    for path in known_games():
        games.setdefault(path.stem, GameFiles(path))
    return games


def _players_to_offer(counts: PlayerCounts | None, chosen: int | None) -> list[str]:
    """The chosen number stays on offer even if the game doesn't take it, so that the menu can undo that error."""
    offered = {chosen} if chosen else set()
    if counts:
        offered.update(players for players in counts.each() if counts.most or players <= _MOST_PLAYERS_OFFERED)
    return [str(players) for players in sorted(offered)]


def _chosen(asked: str | None, menu: Collection[str]) -> str:
    return asked if asked and asked in menu else ""


def _dpi(size: Size, width_in_pixels: int) -> float:
    if width_in_pixels not in _WIDTHS_IN_PIXELS:
        raise LookupError
    return INCH * min(width_in_pixels / size.width, _TALLEST_IN_PIXELS / size.height)
