"""Savings that suit only a process with one thread, which ends when its one build does."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import LazyLoader, find_spec, module_from_spec

from aids.pipeline.collector import rare_collection


@contextmanager
def one_build() -> Iterator[None]:
    """Import the pipeline inside this."""
    _defer("PIL.Image")  # reportlab imports it, though few builds have a picture
    with rare_collection():
        yield
        gc.freeze()  # or the last collection would walk everything, on the way out


def _defer(name: str) -> None:
    if name not in sys.modules and (spec := find_spec(name)) and spec.loader:
        spec.loader = LazyLoader(spec.loader)
        module = sys.modules[name] = module_from_spec(spec)
        spec.loader.exec_module(module)
        package, _, child = name.rpartition(".")
        setattr(sys.modules[package], child, module)
