"""Files of earlier builds that still lie beside the new ones."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from aids.pipeline.report import Product
from aids.pipeline.writing import remove_files

_MOST_NAMED = 5


def remove_surplus(folder: Path, product: Product) -> None:
    """A card left over from a longer deck would be uploaded with the rest."""
    if product.numbered:
        written = {folder / path for path in product.files}
        beside = next(iter(written)).parent.iterdir()
        remove_files([path for path in beside if re.fullmatch(product.numbered, path.name) and path not in written])


def outdated(folder: Path, sources: Iterable[Path], written: Collection[Path]) -> list[str]:
    """A note on the PDFs and pages in `folder` that are older than the last edit, lest one be printed."""
    with suppress(OSError, ValueError):
        others = [path for path in folder.iterdir() if path.suffix in (".pdf", ".html") and path not in written]
        edited = max(path.stat().st_mtime_ns for path in sources) if others else 0
        if old := sorted(path.name for path in others if path.stat().st_mtime_ns < edited):
            names = ", ".join(old[:_MOST_NAMED]) + ", …" * (len(old) > _MOST_NAMED)
            return [f"Not rebuilt, and older than your last edit, in {folder}: {names}."]
    return []
