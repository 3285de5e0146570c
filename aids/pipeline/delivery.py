"""Put a build's products in their folders, and deal with what earlier builds left there."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Sequence
from pathlib import Path

from aids.impose.services import SERVICES
from aids.pipeline.order import Progress
from aids.pipeline.painting import PaintedGame
from aids.pipeline.reading import Inputs
from aids.pipeline.schedule import Product
from aids.pipeline.staging import clear_abandoned
from aids.pipeline.writing import remove_files, write_files

_MOST_FILES_NAMED = 5
_PRODUCT_SUFFIXES = (".pdf", ".html", ".png")
_PICTURE_NUMBER = r"(-back|-face)?-\d+\.png$"


def deliver(games: Sequence[PaintedGame], out: Path, progress: Progress) -> list[str]:
    """Gives notes on old files that the user might print by mistake. Raises InputError, having written nothing."""
    files = {
        out / game.folder_name / path: data
        for game in games
        for product in game.products
        for path, data in product.files.items()
    }
    progress(f"Writing to {out}")
    write_files(files)
    notes = []
    for game in games:
        folder = out / game.folder_name
        for product in game.products:
            remove_files(_surplus(folder, product))
        for place in (folder, *(folder / service for service in SERVICES)):
            clear_abandoned(place)
            if names := _outdated(place, game.planned.reading.inputs, files):
                notes.append(f"Not rebuilt, and older than your last edit, in {place}: {_listed(names)}.")
    return notes


def _surplus(folder: Path, product: Product) -> list[Path]:
    """Numbered files from a longer build. A card left over from a longer deck would be uploaded with the rest."""
    if not product.numbered:
        return []
    written = {folder / path for path in product.files}
    (parent,) = {path.parent for path in written}
    return [path for path in parent.iterdir() if re.fullmatch(product.numbered, path.name) and path not in written]


def _outdated(folder: Path, inputs: Inputs, written: Collection[Path]) -> list[str]:
    """The names of the PDFs, pages and pictures in `folder` that are older than the last edit of any input."""
    try:
        others = [path for path in folder.iterdir() if path.suffix in _PRODUCT_SUFFIXES and path not in written]
        if not others:
            return []
        sources = {os.path.abspath(path) for path in (*inputs.opened, *inputs.named) if os.path.isfile(path)}
        last_edit = max((os.stat(path).st_mtime_ns for path in sources), default=0)
        products = [path for path in others if os.path.abspath(path) not in sources and path.is_file()]
        return sorted(path.name for path in products if path.stat().st_mtime_ns < last_edit)
    except OSError:
        return []


def _listed(names: Sequence[str]) -> str:
    """An aid's numbered pictures are named as one, so that they don't crowd out the other files."""
    by_series: dict[str, list[str]] = {}
    for name in names:
        by_series.setdefault(re.sub(_PICTURE_NUMBER, "", name), []).append(name)
    entries = [f"{first} and {len(rest)} more" if rest else first for first, *rest in by_series.values()]
    if len(entries) > _MOST_FILES_NAMED:
        entries = [*entries[:_MOST_FILES_NAMED], "…"]
    return ", ".join(entries)
