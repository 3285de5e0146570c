"""Whole processes. Each result is read back, so that no program can be quick by leaving words out."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pypdfium2

from benchmarks.work import FONT_FOLDER, WORDS_A_SHEET, write_work

OURS = "player-aids"
RIVALS = Path(__file__).parent / "rivals"


class Cost(NamedTuple):
    seconds: float
    """Of CPU time, on all threads."""
    mebibytes: float
    """At its peak. It never reads below that of the process which started it."""
    type_size: float


def cost_of(command: list[str | Path]) -> Cost:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        said = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    size = re.search(r"([\d.]+) pt", said)
    if status or not size:
        raise SystemExit(f"This failed: {' '.join(map(str, command))}")
    unit = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / unit, float(size[1]))


def _check(pdf: Path, sheets: int) -> None:
    document = pypdfium2.PdfDocument(pdf)
    pages, words = len(document), sum(len(page.get_textpage().get_text_range().split()) for page in document)
    document.close()
    if pages != 2 * sheets or words < WORDS_A_SHEET * sheets:
        raise SystemExit(f"{pdf.name} has {pages} pages and {words} words, which is not {sheets} sheets")


def job(folder: Path, sheets: int, program: str) -> Callable[[], Cost]:
    work, sides, pdf = write_work(folder, sheets), str(2 * sheets), folder / f"{program}.pdf"
    options = "--aid", "summary", "--paper", "a4", "--offset", "0,0", "--out", folder
    arguments = {
        OURS: ("-m", "aids", "build", work["yaml"], *options),
        "Typst": (RIVALS / "with_typst.py", work["typ"], sides, pdf, FONT_FOLDER),
        "WeasyPrint": (RIVALS / "with_weasyprint.py", work["html"], sides, pdf),
    }[program]
    # One run that isn't timed, so that each program has whatever bytecode a first run leaves.
    may_write = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    if sheets == 1:
        subprocess.run([sys.executable, *arguments], env=may_write, stdout=subprocess.DEVNULL, check=True)

    def run() -> Cost:
        cost = cost_of([sys.executable, *arguments])
        _check(folder / work["yaml"].stem / "summary-duplex.pdf" if program == OURS else pdf, sheets)
        return cost

    return run
