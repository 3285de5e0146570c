"""Keeps Python's garbage collector out of a build's way."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_RARE_THRESHOLDS = (500_000, 50, 100)
"""As `gc.set_threshold` takes them: first, the new objects between two collections."""


@contextmanager
def rare_collection() -> Iterator[None]:
    """A build makes many small objects and little garbage: this saves 3 % of the CPU time for one sheet."""
    thresholds = gc.get_threshold()
    gc.set_threshold(*_RARE_THRESHOLDS)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
