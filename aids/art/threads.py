"""Work on pixels, shared between two cores. Pillow, zlib and lcms let other threads run meanwhile."""

from __future__ import annotations

import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sized
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

_THREADS = 2
"""Each holds a whole picture, so more would need more memory."""

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


@contextmanager
def in_threads(
    work: Callable[[_Item], _Result], items: Iterable[_Item], tick: Callable[[], None] = lambda: None, ahead: int = 4
) -> Iterator[Iterator[_Result]]:
    """Gives what `map` would: the results in order, and any error in its turn.

    Items are drawn by the calling thread, at most `ahead` before their results are asked for, and it calls `tick` for
    each. On leaving the block, as at an error or Ctrl-C, work that has begun is finished and the rest is dropped.
    """
    if isinstance(items, Sized) and len(items) <= 1:
        tick()
        yield map(work, items)
        return
    from concurrent.futures import ThreadPoolExecutor

    # Decoders silence their warnings, but all threads share the filters, and each would put back the other's.
    with warnings.catch_warnings(action="ignore"):
        pool = ThreadPoolExecutor(_THREADS)
        try:
            yield _results(pool, work, items, tick, ahead)
        finally:
            pool.shutdown(cancel_futures=True)


def _results(
    pool: Executor, work: Callable[[_Item], _Result], items: Iterable[_Item], tick: Callable[[], None], ahead: int
) -> Iterator[_Result]:
    waiting: deque[Future[_Result]] = deque()
    for item in items:
        tick()
        try:
            waiting.append(pool.submit(work, item))
        except RuntimeError:  # there is no room for a thread's stack
            raise MemoryError from None
        if len(waiting) > ahead:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()
