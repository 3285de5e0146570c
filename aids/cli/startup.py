"""Savings that suit only a process that imports in one thread, and ends when its one build does."""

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
    # reportlab imports it, though few builds have a picture. This saves 6 % of the CPU time for one sheet.
    _import_on_first_use("PIL.Image")
    with rare_collection():
        yield
        # Or the last collections would walk every object, on the way out. This saves 20 % for one sheet.
        gc.freeze()


def _import_on_first_use(name: str) -> None:
    if name not in sys.modules and (spec := find_spec(name)) and spec.loader:
        spec.loader = LazyLoader(spec.loader)
        module = sys.modules[name] = module_from_spec(spec)
        spec.loader.exec_module(module)
        package, _, child = name.rpartition(".")
        setattr(sys.modules[package], child, module)
