"""Measure everything, and print it as Markdown beside the targets."""

from __future__ import annotations

import compileall
import os
import platform
import tempfile
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from statistics import median

import click

import aids
from aids.resources import CONTENT
from benchmarks import cold, live
from benchmarks.cold import OURS, Cost

LIVE = "player-aids, a rebuild in a live process"
Work = tuple[int, str]
"""A number of sheets, and the program that sets them."""
RATIOS: tuple[tuple[str, Work, Work, float, str], ...] = (
    ("1 sheet, against Typst", (1, OURS), (1, "Typst"), 2, "1 ×"),
    ("10 sheets, against Typst", (10, OURS), (10, "Typst"), 1, "0.5 ×"),
    ("1 sheet, against WeasyPrint", (1, OURS), (1, "WeasyPrint"), 0.25, ""),
    ("10 sheets, against WeasyPrint", (10, OURS), (10, "WeasyPrint"), 0.25, ""),
    ("a rebuild, against Typst's cold build", (1, LIVE), (1, "Typst"), 0.3, "0.1 ×"),
    ("100 sheets, against 10", (100, OURS), (10, OURS), 12, ""),
)


def in_turns(folder: Path, runs: int, quick: bool) -> dict[Work, list[Cost]]:
    """A computer's speed drifts, so each turn runs every job that has runs left, and ratios are taken within a turn."""
    few = max(runs // 3, 1)
    wanted = {(1, OURS): runs, (1, "Typst"): runs, (1, LIVE): runs, (1, "WeasyPrint"): 0 if quick else few}
    wanted |= {(10, "Typst"): runs, (10, OURS): runs, (100, OURS): few, (10, "WeasyPrint"): 0 if quick else 1}
    jobs: dict[Work, Callable[[], Cost]] = {
        work: live.rebuild_job(folder) if work[1] == LIVE else cold.job(folder, *work)
        for work in wanted
        if wanted[work]
    }
    costs: dict[Work, list[Cost]] = {work: [] for work in sorted(jobs, key=lambda work: work[0])}
    for turn in range(runs):
        for work in (work for work in jobs if turn < wanted[work]):
            costs[work].append(jobs[work]())
    return costs


def report(what: str, value: float, unit: str, must: float, goal: str = "") -> None:
    figure = f"{value:.2f}" if unit == "×" else f"{value:.0f}"
    print(f"| {what} | {figure} {unit}{' (missed)' * (value > must)} | {must:g} {unit} | {goal} |")


@click.command()
@click.option("--runs", type=click.IntRange(1), default=15, help="Turns; the longest jobs get fewer. Default: 15.")
@click.option("--quick", is_flag=True, help="Leave out WeasyPrint and the browser.")
def main(runs: int, quick: bool) -> None:
    compileall.compile_dir(Path(aids.__file__).parent, quiet=1)  # as an installation by pip has it
    libraries = ", ".join(f"{name} {version(name)}" for name in ("typst", "weasyprint"))
    print(
        f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}, {libraries}\n", flush=True
    )
    with tempfile.TemporaryDirectory() as name:
        costs = in_turns(Path(name), runs, quick)
        print("| sheets | program | CPU time | type size |\n|---|---|---|---|")
        for (sheets, program), own in costs.items():
            print(f"| {sheets} | {program} | {median(cost.seconds for cost in own):.3f} s | {own[0].type_size:g} pt |")
        print("\n| measure | result | must | goal |\n|---|---|---|---|")
        for what, one, other, must, goal in RATIOS:
            if other in costs:
                pairs = zip(costs[one], costs[other], strict=False)
                report(what, median(a.seconds / b.seconds for a, b in pairs), "×", must, goal)
        report("100 sheets, memory", max(cost.mebibytes for cost in costs[100, OURS]), "MiB", 300)
        for game in () if quick else sorted(CONTENT.glob("*.yaml")):
            if (seconds := live.redraw_seconds(Path(name), game.stem, 2 * runs)) is None:
                print(f"| preview of {game.stem} | skipped: Chromium is not installed | | |")
            else:
                report(f"preview of {game.stem}, from save to picture", 1000 * seconds, "ms", 150)


main()
