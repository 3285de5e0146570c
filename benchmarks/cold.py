"""Whole processes, in turns. Each result is read back, so that no program can be quick by leaving words out."""

from __future__ import annotations

import os
import re
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

import pypdfium2

from benchmarks.work import FONT_FOLDER, WORDS_A_SHEET, write_work

OURS = "player-aids"
_RIVALS = Path(__file__).parent / "rivals"


class Cost(NamedTuple):
    seconds: float
    """Of CPU time, on all threads."""
    mebibytes: float
    type_size: float


def _run(command: list[str | Path]) -> Cost:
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


def measure(folder: Path, sheets: int, runs: dict[str, int]) -> dict[str, Cost]:
    """The median cost for each program, over its number of runs."""
    work, sides = write_work(folder, sheets), str(2 * sheets)
    pdfs = {name: folder / f"{name}.pdf" for name in runs} | {OURS: folder / work["yaml"].stem / "summary-duplex.pdf"}
    options = "--aid", "summary", "--paper", "a4", "--offset", "0,0", "--out", folder
    arguments = {
        OURS: ("-m", "aids", "build", work["yaml"], *options),
        "Typst": (_RIVALS / "with_typst.py", work["typ"], sides, pdfs.get("Typst"), FONT_FOLDER),
        "WeasyPrint": (_RIVALS / "with_weasyprint.py", work["html"], sides, pdfs.get("WeasyPrint")),
    }
    costs: dict[str, list[Cost]] = {name: [] for name in runs}
    for turn in range(max(runs.values())):
        for name in (name for name in runs if turn < runs[name]):
            costs[name].append(_run([sys.executable, *arguments[name]]))
    for name in runs:
        _check(pdfs[name], sheets)
    return {name: Cost(*map(median, zip(*own, strict=True))) for name, own in costs.items()}
