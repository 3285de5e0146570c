"""What the preview has built, and the pictures of it. Requests take turns at it."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from aids.diagnostics import Fault, InputError
from aids.edition.selection import GameFiles
from aids.edition.translation import catalogue_languages, command_for
from aids.editor import views
from aids.editor.choices import FOLDERS_OF_GAMES, Choices, Query, Shelf, choices_of, fixed_menus, players_to_offer
from aids.editor.proof import Attempt, Proof, attempt_proof, refuse_gaps
from aids.editor.reuse import Keeper
from aids.files.watcher import Watcher
from aids.geometry import INCH, Size
from aids.memory import reusing
from aids.pdf.pixels import render_as_bmp

_MOST_CURRENT = 6
"""Views, such as those of several tabs, that are shown again without a build."""
_WIDTHS_IN_PIXELS = range(16, 3201)
_TALLEST_IN_PIXELS = 2 * _WIDTHS_IN_PIXELS.stop

_RANDOM_BYTES = 8
_MOST_KEPT = 12

_LULL_SECONDS = 0.03
"""After a build, the browser asks for its picture within this time."""


class _Built(NamedTuple):
    attempt: Attempt
    key: str


class Proofs:
    """A method that takes a proof's `key` raises LookupError for what wasn't built."""

    def __init__(
        self,
        game: str | None,
        house_rules: tuple[str, ...],
        players: int | None = None,
        is_for_editing: bool = False,
        root: Path | None = None,
        language: str | None = None,
    ) -> None:
        """`players` and `language` hold until the browser chooses. Raises InputError if a file isn't there."""
        self.shelf = Shelf(game, house_rules, is_for_editing, root)
        self.watcher = Watcher(FOLDERS_OF_GAMES)
        self.turns = Turns()
        self._players = {next(iter(self.shelf.games())): players}
        """By the id of a game."""
        self._language = language or ""
        files = next(iter(self.shelf.games().values()))
        if language and language not in catalogue_languages(files):
            hint = f"To start one: {command_for('translate', files, language)}"
            raise InputError(Fault(f'there is no translation into "{language}"', None, hint))
        self._kept = _KeptProofs()
        self._current: dict[Choices, _Built] = {}
        """What has been built since a file last changed."""
        self._changes_seen = 0
        self._keeper = Keeper()

    def choices(self, asked: Query) -> Choices:
        games = self.shelf.games()
        named = asked["game"] if asked.get("game") in games else next(iter(games))
        game = self.shelf.game_to_open(named, games)
        players = self._players.get(game) or self._players.get(named)
        asked = {"language": self._language, **asked}
        return choices_of(asked, game, games[game], self.shelf.editable_file(games[game]), players)

    def add_house_rules(self, game: str, files: GameFiles) -> str:
        """Gives the id of the game with its new file, which goes on with the same number of players."""
        new_game = self.shelf.add(files)
        self._players[new_game] = self._players.get(game)
        return new_game

    def attempt(self, choices: Choices) -> Attempt:
        return self._built(choices).attempt

    def state(self, asked: Query) -> dict[str, Any]:
        """Builds what is asked for, and gives all that the page needs to show it."""
        with self.turns.urgent():
            choices = self.choices(asked)
            attempt, key = self._built(choices)
            menus = {"game": list(self.shelf.games()), **fixed_menus()}
        if attempt.aids:
            menus["aid"] = [aid.id for aid in attempt.aids]
        game = attempt.edition.game if attempt.edition else None
        menus["players"] = players_to_offer(game.players if game else None, choices.players)
        menus["language"] = catalogue_languages(choices.files)
        return {
            "lists": menus,
            "aidTitles": {aid.id: aid.name.plain for aid in attempt.aids},
            "chosen": attempt.choices.as_chosen,
            "gameTitle": attempt.edition.resolved.title.plain if attempt.edition else choices.files.path.name,
            "theme": game.theme.name if game else "",
            "shown": {**views.shown(attempt.proof), "key": key} if attempt.proof else None,
            "faults": views.faults(attempt.faults, choices.edited_file),
            "askedMethod": choices.method,
            "unsuitable": {choices.method: attempt.objection} if attempt.objection else {},
            "offsetNote": views.offset_note(attempt.proof) if attempt.proof else "",
        }

    def details(self, key: str) -> dict[str, Any]:
        """What can wait until the picture is up. Between its steps, a keystroke goes first."""
        proof = self._proof(key)
        typesettings = {}
        for aid in proof.edition.resolved.aids:
            with self.turns.patient():
                typesettings[aid.id] = proof.typesetting(aid)
        with self.turns.patient():
            product = proof.product
        with self.turns.patient():
            unsuitable = proof.unsuitable
        return {**views.details(proof, typesettings, product), "unsuitable": unsuitable}

    def download(self, key: str) -> tuple[str, bytes]:
        """The name of its PDF, and the file. Raises InputError while a translation is unfinished."""
        with self.turns.urgent():
            proof = self._proof(key)
            refuse_gaps(proof.edition)
            ((path, data),) = proof.product.files.items()
        return path.name, data

    def face_picture(self, key: str, number: int, width_in_pixels: int) -> bytes:
        with self.turns.urgent():
            proof = self._proof(key)
            return render_as_bmp(proof.side_pdf(number), _dpi(proof.printing.job.open_size, width_in_pixels))

    def sheet_picture(self, key: str, number: int, width_in_pixels: int) -> bytes:
        with self.turns.urgent():
            plan = self._proof(key).printing.plan
            if number >= len(plan.sides):
                raise LookupError
            (pdf,) = self._proof(key).product.files.values()
            return render_as_bmp(pdf, _dpi(plan.paper, width_in_pixels), number)

    def _built(self, choices: Choices) -> _Built:
        """Builds only if a file has changed, so a save and the watcher's news of it come to one build."""
        with self.turns.urgent():
            if (changes := self.watcher.look()) != self._changes_seen:
                self._current.clear()
                self._changes_seen = changes
            built = self._current.pop(choices, None)
            if built is None:
                started = time.time_ns()
                self._keeper = Keeper(self._keeper)
                with reusing(self._keeper):
                    attempt = attempt_proof(choices)
                self.watcher.follow(attempt.files, started)
                built = _Built(attempt, _new_key(attempt.choices))
            self._current[choices] = built
            if len(self._current) > _MOST_CURRENT:
                del self._current[next(iter(self._current))]
            if built.attempt.proof:
                self._kept.keep(built.key, built.attempt.proof)
            return built

    def _proof(self, key: str) -> Proof:
        """One that has left memory is built again from the files as they are now, which may raise InputError."""
        with self.turns.urgent():
            proof = self._kept.get(key)
            if proof is None:
                asked = _query_in(key)
                choices = self.choices(asked)
                if choices.game != asked.get("game"):
                    raise LookupError(key)
                attempt = self.attempt(choices)
                if attempt.proof is None:
                    raise InputError(*attempt.faults or [Fault("this game has no aids")])
                proof = attempt.proof
            self._kept.keep(key, proof)
            return proof


def _dpi(size: Size, width_in_pixels: int) -> float:
    if width_in_pixels not in _WIDTHS_IN_PIXELS:
        raise LookupError
    return INCH * min(width_in_pixels / size.width, _TALLEST_IN_PIXELS / size.height)


class _KeptProofs:
    """By their keys. A key spells out its choices, so a proof that has left memory can be built again."""

    def __init__(self) -> None:
        self._proofs: dict[str, Proof] = {}
        """The one that has gone unused for longest comes first."""

    def get(self, key: str) -> Proof | None:
        return self._proofs.get(key)

    def keep(self, key: str, proof: Proof) -> None:
        """Each aid's last proof is the last to go: while its file has an error, it couldn't be built again."""
        self._proofs.pop(key, None)
        self._proofs[key] = proof
        if len(self._proofs) > _MOST_KEPT:
            last_of_aids = {(kept.choices.game, kept.choices.aid): name for name, kept in self._proofs.items()}
            spare = [name for name in self._proofs if name not in last_of_aids.values()]
            del self._proofs[spare[0] if spare else next(iter(self._proofs))]


def _new_key(choices: Choices) -> str:
    """No two are alike, so the browser never takes an old picture for a new one."""
    query = urlencode(choices.as_chosen, errors="surrogateescape")
    return f"{os.urandom(_RANDOM_BYTES).hex()}_{query.encode().hex()}"


def _query_in(key: str) -> Query:
    """Raises LookupError for what is no key."""
    try:
        _, spelled = key.split("_")
        return dict(parse_qsl(bytes.fromhex(spelled).decode(), keep_blank_values=True, errors="surrogateescape"))
    except ValueError:
        raise LookupError(key) from None


class Turns:
    """A lock that serves the picture on show before all that can wait.

    Neither PDFium nor reportlab's fonts can serve two threads at once.
    """

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._queue = threading.Condition()
        self._urgent_count = 0
        self._lull_ends = 0.0

    @contextmanager
    def urgent(self) -> Iterator[None]:
        with self._queue:
            self._urgent_count += 1
        try:
            with self._lock:
                yield
        finally:
            with self._queue:
                self._urgent_count -= 1
                self._lull_ends = time.monotonic() + _LULL_SECONDS
                self._queue.notify_all()

    @contextmanager
    def patient(self) -> Iterator[None]:
        """For one step of a longer job. It must not be taken within another turn."""
        with self._queue:
            while self._urgent_count or time.monotonic() < self._lull_ends:
                self._queue.wait(None if self._urgent_count else self._lull_ends - time.monotonic())
        with self._lock:
            yield
