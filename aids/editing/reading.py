"""Read a game as it would be with a text that isn't saved."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from aids.pipeline.games import GameFiles
from aids.pipeline.order import Styling
from aids.pipeline.reading import Reading, read_edition


def read_with(files: GameFiles, texts: Mapping[Path, bytes]) -> Reading:
    """With these bytes in place of the files' own. Those files need not exist."""
    return read_edition(files, Styling(), unsaved=texts)
