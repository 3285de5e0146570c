"""Each feature at a usual size and at ten times that, from the command line and from Python."""

from __future__ import annotations

import re
import time
from collections.abc import Sequence
from itertools import count
from pathlib import Path

import aids
from benchmarks import costs
from benchmarks.bench import Bench
from benchmarks.costs import Cost, Job
from benchmarks.features import FEATURES, Feature, Prepare, WriteGame, house_rules
from benchmarks.games import Author


def edited(text: str, turn: int) -> str:
    """With other words in the first rule, or on the first card."""
    return re.sub(r"(?m)^( +text: |Spell 0,.*,)(?=[A-Z])", rf"\1Edit {turn}. ", text, count=1)


def _rebuilding(write_game: WriteGame, edited_file: str, out: Path | None = Path("output")) -> Prepare:
    def prepare(author: Author, size: int) -> Job:
        game, source, turns = write_game(author, size), author.folder / edited_file, count()
        text = source.read_text(encoding="utf-8")

        def run() -> Cost:
            source.write_text(edited(text, next(turns)), encoding="utf-8")
            clock, cpu = time.perf_counter(), time.process_time()
            aids.build(game, out=out and author.folder / out, aids="aid", paper="a4", offset=(0, 0))
            return Cost(time.perf_counter() - clock, time.process_time() - cpu, 0)

        run()
        return run

    return prepare


_REBUILDS = (
    Feature("sheets", 1, _rebuilding(Author.sheets, "game.yaml")),
    Feature("sheets, writing nothing", 1, _rebuilding(Author.sheets, "game.yaml", out=None)),
    Feature("references", 70, _rebuilding(Author.references, "game.yaml")),
    Feature("house rules", 70, _rebuilding(house_rules, "ours.yaml")),
    Feature("cards", 100, _rebuilding(Author.deck, "cards.csv")),
    Feature("photo cards", 10, _rebuilding(Author.photo_deck, "cards.csv")),
)


def _at_both_sizes(feature: Feature, bench: Bench) -> Sequence[Cost]:
    jobs = [feature.prepare(bench.author(), times * feature.usual_size) for times in (1, 10)]
    return [costs.typical(runs) for runs in costs.in_turns(jobs, max(bench.runs // 3, 1))]


def print_commands(bench: Bench) -> None:
    costs.print_headings("command", "usual size", "its cost", "ten times that", "time", "memory")
    for feature in FEATURES:
        if bench.wants(feature.title):
            usual, large = _at_both_sizes(feature, bench)
            growth = f"{large.clock / usual.clock:.1f} ×", f"{large.mebibytes / usual.mebibytes:.1f} ×"
            costs.print_row(feature.title, feature.usual_size, usual, large, *growth)


def print_python(bench: Bench) -> None:
    costs.print_headings("a rebuild in Python, after an edit", "usual size", "its time", "ten times that", "time")
    for feature in _REBUILDS:
        if bench.wants(feature.title):
            usual, large = (cost.clock for cost in _at_both_sizes(feature, bench))
            costs.print_row(
                feature.title, feature.usual_size, f"{usual:.3f} s", f"{large:.3f} s", f"{large / usual:.1f} ×"
            )
