"""Keep the garbage collector out of a build's way, reuse work, and tell a want of memory from a damaged file."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar, TypeVarTuple

_RARE_THRESHOLDS = (500_000, 2, 2)
"""As `gc.set_threshold` takes them: first, the new objects between two collections."""

_LEAST_SPARE_BYTES = 100_000_000

_Inputs = TypeVarTuple("_Inputs")
_Made = TypeVar("_Made")
_Keeper = Callable[[Callable[..., Any], tuple[object, ...]], Any]
_keeper: ContextVar[_Keeper | None] = ContextVar("keeper", default=None)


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


@contextmanager
def reusing(keeper: _Keeper) -> Iterator[None]:
    token = _keeper.set(keeper)
    try:
        yield
    finally:
        _keeper.reset(token)


def reused(make: Callable[[*_Inputs], _Made], *inputs: *_Inputs) -> _Made:
    """`make(*inputs)`, which must depend on nothing else. A live build may be given what the last one made."""
    keeper = _keeper.get()
    made: _Made = keeper(make, inputs) if keeper else make(*inputs)
    return made


def raise_if_out_of_memory(error: BaseException, needed_bytes: int = 0) -> None:
    """Raises MemoryError if that is what a decoder's `error` comes of.

    Decoders in C report it in words of their own, or as damage. So this asks for about as much as they would have.
    """
    if isinstance(error, MemoryError):
        raise error
    bytes(_LEAST_SPARE_BYTES + needed_bytes)
