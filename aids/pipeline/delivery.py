"""Put a build's products in their folders, and deal with what earlier builds left there."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from pathlib import Path

from aids.pipeline.painting import PaintedGame
from aids.pipeline.schedule import Product
from aids.pipeline.writing import remove_files, write_files

_MOST_FILES_NAMED = 5


def deliver(games: Sequence[PaintedGame], out: Path) -> list[str]:
    """Gives notes on old files that the user might print by mistake. Raises InputError, having written nothing."""
    files = {
        out / game.folder_name / path: data
        for game in games
        for product in game.products
        for path, data in product.files.items()
    }
    write_files(files)
    notes = []
    for game in games:
        folder = out / game.folder_name
        for product in game.products:
            remove_files(_surplus(folder, product))
        if names := _outdated(folder, game.planned.reading.inputs.texts, files):
            if len(names) > _MOST_FILES_NAMED:
                names = [*names[:_MOST_FILES_NAMED], "…"]
            notes.append(f"Not rebuilt, and older than your last edit, in {folder}: {', '.join(names)}.")
    return notes


def _surplus(folder: Path, product: Product) -> list[Path]:
    """Numbered files from a longer build. A card left over from a longer deck would be uploaded with the rest."""
    if not product.numbered:
        return []
    written = {folder / path for path in product.files}
    (parent,) = {path.parent for path in written}
    return [path for path in parent.iterdir() if re.fullmatch(product.numbered, path.name) and path not in written]


def _outdated(folder: Path, sources: Sequence[Path], written: Collection[Path]) -> list[str]:
    """The names of the PDFs and pages in `folder` that are older than the last edit."""
    try:
        others = [path for path in folder.iterdir() if path.suffix in (".pdf", ".html") and path not in written]
        last_edit = max((path.stat().st_mtime_ns for path in sources), default=0)
        return sorted(path.name for path in others if path.stat().st_mtime_ns < last_edit)
    except (OSError, ValueError):
        return []
