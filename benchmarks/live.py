"""A rebuild in a process that is already running. The file changes every time."""

from __future__ import annotations

import re
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

import aids
from benchmarks.cold import Cost
from benchmarks.work import as_game, sections

WARM_UP = 2


def edited(text: str, turn: int) -> str:
    return re.sub(r"(?m)^( +text: )(?=[A-Z])", rf"\1Edit {turn}. ", text, count=1)


def rebuild_job(folder: Path) -> Callable[[], Cost]:
    """From YAML to the written PDF of one sheet, in this process."""
    game, turns = folder / "live.yaml", count()
    text = as_game(sections(1), 2)

    def run() -> Cost:
        game.write_text(edited(text, next(turns)), encoding="utf-8")
        start = time.process_time()
        report = aids.build(game, out=folder, aids="summary", paper="a4", offset=(0, 0))
        return Cost(time.process_time() - start, 0, report.aids[0].type_size)

    for _ in range(WARM_UP):
        run()
    return run
