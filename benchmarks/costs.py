"""What a whole process costs, and how two costs compare."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pypdfium2

_TIMED = Path(__file__).parent / "timed.py"
_LONG_SECONDS = 20
"""No turn is begun after this, unless it is the second."""
ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
ENVIRONMENT["PYTHONPATH"] = str(Path(__file__).parent.parent)
PRINTER = ("--paper", "a4", "--offset", "0,0")


class Cost(NamedTuple):
    clock: float
    cpu: float
    """In seconds, on all threads."""
    mebibytes: float

    def __str__(self) -> str:
        return f"{self.clock:.2f} s ({self.cpu:.2f} of CPU), {self.mebibytes:.0f} MiB"


Job = Callable[[], Cost]


def python_job(folder: Path, *arguments: str | Path) -> Job:
    def run() -> Cost:
        command = [sys.executable, "-S", _TIMED, sys.executable, *arguments]
        done = subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True, check=False)
        if done.returncode:
            raise SystemExit(f"This failed: {' '.join(map(str, arguments))}\n{done.stderr}")
        return Cost(*map(float, done.stdout.split()))

    return run


def command_job(folder: Path, *words: str | Path) -> Job:
    return python_job(folder, "-m", "aids", *words)


def in_turns(jobs: Sequence[Job], runs: int) -> list[list[Cost]]:
    """The costs of each job. A computer's speed drifts, so each turn runs them all."""
    turns: list[list[Cost]] = []
    while len(turns) < runs and (len(turns) < 2 or sum(cost.clock for turn in turns for cost in turn) < _LONG_SECONDS):
        turns.append([job() for job in jobs])
    return [list(costs) for costs in zip(*turns, strict=True)]


def typical(costs: Sequence[Cost]) -> Cost:
    return Cost(*map(median, zip(*costs, strict=True)))


def ratios(costs: Sequence[Cost], others: Sequence[Cost]) -> Cost:
    """The median of those within a turn."""
    turns = zip(costs, others, strict=True)
    return typical([Cost(*(one / other for one, other in zip(*turn, strict=True))) for turn in turns])


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_headings(*headings: str) -> None:
    print()
    print_row(*headings)
    print("|---" * len(headings) + "|")


def require_words(pdf: Path, pages: int, words: int) -> None:
    """So that no program can be quick by leaving something out."""
    document = pypdfium2.PdfDocument(pdf)
    found = len(document), sum(len(page.get_textpage().get_text_range().split()) for page in document)
    document.close()
    if found[0] != pages or found[1] < words:
        raise SystemExit(f"{pdf.name} has {found[0]} pages and {found[1]} words, not {pages} and {words}")
