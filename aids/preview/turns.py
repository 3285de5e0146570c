"""Neither PDFium nor reportlab's fonts can serve two threads at once, so requests take turns."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

_LULL_SECONDS = 0.03
"""After a build, the browser asks for its picture within this time."""


class Turns:
    """A lock that serves the picture on show before all that can wait."""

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
