"""Undo and redo for one file. A step is taken back only from the very bytes that it left."""

from __future__ import annotations

from collections import deque

from aids.records import NamedTuple

_MOST_STEPS = 200


class _Step(NamedTuple):
    before: bytes
    after: bytes
    run: str
    """The page's name for a spell of typing in one field, or ""."""


class History:
    def __init__(self, original: bytes) -> None:
        self.original = original
        """The file as the editor first saw it."""
        self._done: deque[_Step] = deque(maxlen=_MOST_STEPS)
        self._undone: list[_Step] = []

    def start_of(self, run: str, data: bytes) -> bytes:
        """The text to apply an operation to: within a spell of typing, that from before the spell."""
        return self._done[-1].before if self._continues(run, data) else data

    def record(self, run: str, data: bytes, changed: bytes) -> None:
        if changed == data:
            return
        before = self._done.pop().before if self._continues(run, data) else data
        self._undone.clear()
        if changed != before:
            self._done.append(_Step(before, changed, run))

    def text_before(self, data: bytes) -> bytes | None:
        """None if there is nothing to undo, or another program has changed the file since."""
        return self._done[-1].before if self._done and self._done[-1].after == data else None

    def text_after(self, data: bytes) -> bytes | None:
        """Likewise, to redo."""
        return self._undone[-1].after if self._undone and self._undone[-1].before == data else None

    def step_back(self) -> None:
        self._undone.append(self._done.pop())

    def step_forward(self) -> None:
        self._done.append(self._undone.pop())

    def _continues(self, run: str, data: bytes) -> bool:
        return bool(run) and self.text_before(data) is not None and self._done[-1].run == run
