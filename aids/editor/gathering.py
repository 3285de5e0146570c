"""The files that a player drops on the start screen. They arrive in pieces, and wait outside the working folder."""

from __future__ import annotations

import re
import secrets
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from aids.diagnostics import Fault, InputError
from aids.editor.operations import Piece
from aids.files.reader import MEGABYTE
from aids.files.writing import create_files

MOST_BYTES = 500 * MEGABYTE
MOST_FILES = 5000

_UNSAFE_PART = re.compile(r"[. ]*|.*[\\\0].*|[A-Za-z]:.*", re.DOTALL)
"""One that could lead out of its folder, on some system."""


class _Batch:
    def __init__(self) -> None:
        self.id = secrets.token_urlsafe()
        self.folder = TemporaryDirectory(prefix="player-aids-", ignore_cleanup_errors=True)
        self.files: dict[str, Path] = {}
        """By the names that the page gave, which have "/" after each folder."""
        self._size = 0

    def add(self, piece: Piece) -> None:
        self._size += len(piece.data)
        if self._size > MOST_BYTES or (piece.name not in self.files and len(self.files) == MOST_FILES):
            message = f"that is too much: the limit is {MOST_BYTES // MEGABYTE} MB, in {MOST_FILES} files"
            raise InputError(Fault(message, None, "Choose only the document and its pictures."))
        unfit = InputError(Fault(f'"{piece.name}" can\'t be copied', None, "Rename it, or make room on the disk."))
        if any(map(_UNSAFE_PART.fullmatch, piece.name.split("/"))):
            raise unfit
        try:
            if piece.is_continuation and piece.name in self.files:
                with self.files[piece.name].open("ab") as file:
                    file.write(piece.data)
            else:
                self.files[piece.name] = Path(self.folder.name, piece.name)
                create_files({self.files[piece.name]: piece.data})
        except (InputError, OSError):
            raise unfit from None


class Gathering:
    """It holds one batch at a time, so that one which was abandoned gives way to the next."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._batch: _Batch | None = None

    def add(self, batch_id: str, pieces: list[Piece]) -> str:
        """To a new batch, if the id is "". Gives the id. Raises InputError, having thrown the batch away."""
        with self._lock:
            if batch_id:
                batch = self._find(batch_id)
            else:
                self._discard()
                batch = self._batch = _Batch()
            try:
                for piece in pieces:
                    batch.add(piece)
            except InputError:
                self._discard()
                raise
            return batch.id

    @contextmanager
    def taken(self, batch_id: str) -> Iterator[dict[str, Path]]:
        """The batch's files by name. They are deleted after the `with`."""
        with self._lock:
            batch = self._find(batch_id)
            try:
                yield batch.files
            finally:
                self._discard()

    def _find(self, batch_id: str) -> _Batch:
        if self._batch is None or self._batch.id != batch_id:
            raise InputError(Fault("the files didn't all arrive", None, "Try again."))
        return self._batch

    def _discard(self) -> None:
        if self._batch:
            self._batch.folder.cleanup()
        self._batch = None
