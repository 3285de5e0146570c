"""Measure everything, and print it as Markdown beside the targets."""

from __future__ import annotations

import compileall
import os
import platform
import tempfile
from importlib.metadata import version
from pathlib import Path

import click

import aids
from aids.resources import CONTENT
from benchmarks import cold, live
from benchmarks.cold import OURS


@click.command()
@click.option("--runs", default=11, help="Turns at one sheet; longer work gets fewer. Default: 11.")
@click.option("--quick", is_flag=True, help="Leave out WeasyPrint and the browser.")
def main(runs: int, quick: bool) -> None:
    # As an installation by pip has it.
    compileall.compile_dir(Path(aids.__file__).parent, quiet=1)
    libraries = ", ".join(f"{name} {version(name)}" for name in ("typst", "weasyprint"))
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}, {libraries}\n")
    print("| sheets | program | CPU time | memory | type size |\n|---|---|---|---|---|")
    few = max(runs // 3, 1)
    turns = {1: (runs, runs, few), 10: (runs, runs, 1), 100: (few, 0, 0)}
    with tempfile.TemporaryDirectory() as name:
        folder, costs = Path(name), {}
        for sheets, (ours, typst, weasyprint) in turns.items():
            wanted = {OURS: ours, "Typst": typst, "WeasyPrint": 0 if quick else weasyprint}
            for program, cost in cold.measure(folder, sheets, {k: n for k, n in wanted.items() if n}).items():
                costs[sheets, program] = cost
                figures = f"{cost.seconds:.3f} s | {cost.mebibytes:.0f} MiB | {cost.type_size:g} pt"
                print(f"| {sheets} | {program} | {figures} |", flush=True)
        rebuild = live.rebuild_seconds(folder, 2 * runs)
        print(f"| 1 | {OURS}, a rebuild in a live process | {rebuild:.3f} s | | |")
        print("\n| measure | result | must | goal |\n|---|---|---|---|")

        def report(what: str, value: float, unit: str, must: float, goal: str = "") -> None:
            figure = f"{value:.2f}" if unit == "×" else f"{value:.0f}"
            print(f"| {what} | {figure} {unit}{' (missed)' * (value > must)} | {must:g} {unit} | {goal} |")

        for sheets, rival, must, goal in (
            (1, "Typst", 2, "1 ×"),
            (10, "Typst", 1, "0.5 ×"),
            (1, "WeasyPrint", 0.25, ""),
            (10, "WeasyPrint", 0.25, ""),
        ):
            if (sheets, rival) in costs:
                ratio = costs[sheets, OURS].seconds / costs[sheets, rival].seconds
                report(f"{sheets} sheet{'s' * (sheets > 1)}, against {rival}", ratio, "×", must, goal)
        report("a rebuild, against Typst's cold build", rebuild / costs[1, "Typst"].seconds, "×", 0.3, "0.1 ×")
        report("100 sheets, against 10", costs[100, OURS].seconds / costs[10, OURS].seconds, "×", 12)
        report("100 sheets, memory", costs[100, OURS].mebibytes, "MiB", 300)
        for game in () if quick else sorted(CONTENT.glob("*.yaml")):
            if (seconds := live.redraw_seconds(folder, game.stem, 2 * runs)) is None:
                print(f"| preview of {game.stem} | skipped: Chromium is not installed | | |")
            else:
                report(f"preview of {game.stem}, from save to picture", 1000 * seconds, "ms", 150)


main()
