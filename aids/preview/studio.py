"""What the preview has built, and the pictures of it."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from aids.diagnostics import InputError, has_errors
from aids.export.png import as_bmp, render
from aids.geometry import PAPERS
from aids.impose import METHODS
from aids.load.locate import known_games
from aids.load.reader import Reader
from aids.load.themes import theme_names
from aids.pipeline.games import choose_games
from aids.pipeline.proof import Choices, Proof
from aids.pipeline.settings import local_paper
from aids.preview import views
from aids.preview.watcher import Watcher

_KEPT = 6
"""Good builds, so that a second tab, or the picture under a fault, still has its own."""
_PIXELS = range(16, 3201)


class Studio:
    """The browser only ever chooses from lists: no path of its own reaches a build."""

    def __init__(self, game: str | None, house_rules: tuple[str, ...]) -> None:
        chosen, faults = choose_games((game,) if game else (), house_rules)
        reader = Reader()
        for path in (*chosen, *map(Path, (file for files in chosen.values() for file in files))):
            if not path.is_file():
                reader.read_bytes(path, None, 0)
        if has_errors(faults := faults + reader.faults):
            raise InputError(*faults)
        self._games = {path.stem: Choices(path, files) for path, files in chosen.items()}
        for path in known_games():
            self._games.setdefault(path.stem, Choices(path))
        self.watcher = Watcher()
        self._proofs: dict[str, Proof] = {}
        # Neither PDFium nor reportlab's fonts can serve two threads at once.
        self._lock = threading.Lock()

    def state(self, asked: Mapping[str, str]) -> dict[str, Any]:
        def pick(name: str, choices: Collection[str], otherwise: str = "") -> str:
            return asked[name] if asked.get(name) in choices else otherwise

        game = pick("game", self._games, next(iter(self._games)))
        choices = self._games[game]._replace(
            aid=asked.get("aid", ""),
            paper=pick("paper", PAPERS, local_paper()),
            method=pick("method", METHODS),
            theme=pick("theme", theme_names()),
            ink_saver=bool(asked.get("ink")),
        )
        with self._lock:
            started, key = time.time_ns(), os.urandom(8).hex()
            proof = Proof(choices)
            self.watcher.follow(proof.files, started)
            shown = views.shown(proof, choices) | {"key": key} if proof.printing else None
            if shown:
                self._proofs = dict(list(self._proofs.items())[1 - _KEPT :]) | {key: proof}
        lists = {"game": list(self._games), "paper": list(PAPERS), "method": list(METHODS), "theme": theme_names()}
        if proof.aid:
            lists["aid"] = [aid.id for aid in proof.project.game.aids]
        chosen = {"game": game, "paper": choices.paper, "method": choices.method, "theme": choices.theme}
        chosen["aid"] = proof.aid.id if proof.aid else choices.aid
        return {"lists": lists, "chosen": chosen, "shown": shown, "faults": views.faults(proof)}

    def details(self, key: str) -> dict[str, Any]:
        """What can wait until the picture is up. Like the two below, raises LookupError for what wasn't built."""
        with self._lock:
            return views.details(self._proofs[key])

    def pdf(self, key: str) -> tuple[str, bytes]:
        with self._lock:
            ((name, data),) = self._proofs[key].product.files.items()
        return name.name, data

    def picture(self, key: str, kind: str, number: int, pixels: int) -> bytes:
        """One face or sheet, `pixels` wide."""
        proof = self._proofs[key]
        assert proof.printing
        typeset, plan = proof.printing.typeset, proof.printing.plan
        size, pages = {"faces": (typeset.size, typeset.faces), "sheets": (plan.paper, plan.sides)}[kind]
        if number not in range(len(pages)) or pixels not in _PIXELS:
            raise LookupError
        pdf = self.pdf(key)[1] if kind == "sheets" else None
        dpi = 72 * min(pixels / size.width, 2 * _PIXELS.stop / size.height)
        with self._lock:
            (picture,) = render(pdf, dpi, number) if pdf else render(proof.face_pdf(number), dpi)
        return as_bmp(picture)
