"""Keep the garbage collector out of a build's way, and tell a want of memory from a damaged file."""

from __future__ import annotations

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_RARE_THRESHOLDS = (500_000, 2, 2)
"""As `gc.set_threshold` takes them: first, the new objects between two collections."""

_LEAST_SPARE_BYTES = 100_000_000


@contextmanager
def rare_collection() -> Iterator[None]:
    """A build makes many small objects and little garbage: this saves 3 % of the CPU time for one sheet.

    In the editor it saves a third of the time for a key in ten sheets.
    """
    thresholds = gc.get_threshold()
    gc.set_threshold(*_RARE_THRESHOLDS)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


def raise_if_out_of_memory(error: BaseException, needed_bytes: int = 0) -> None:
    """Raises MemoryError if that is what a decoder's `error` comes of.

    Decoders in C report it in words of their own, or as damage. So this asks for about as much as they would have.
    """
    if isinstance(error, MemoryError):
        raise error
    bytes(_LEAST_SPARE_BYTES + needed_bytes)
