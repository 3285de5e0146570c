"""The choices of one run of the benchmark."""

from __future__ import annotations

import tempfile
from pathlib import Path
from typing import NamedTuple

from benchmarks.games import Author


class Bench(NamedTuple):
    folder: Path
    seed: int
    runs: int
    only: tuple[str, ...]

    def wants(self, title: str) -> bool:
        return not self.only or any(word.lower() in title.lower() for word in self.only)

    def author(self) -> Author:
        """With an empty folder. All of them draw the same words."""
        return Author(Path(tempfile.mkdtemp(dir=self.folder)), self.folder, self.seed)
