"""Measure everything, and print it as Markdown."""

from __future__ import annotations

import compileall
import os
import platform
import random
import tempfile
from importlib.metadata import version
from pathlib import Path

import click

import aids
from benchmarks import browser, growth, peers
from benchmarks.bench import Bench

PARTS = {
    "peers": peers.print_comparisons,
    "commands": growth.print_commands,
    "python": growth.print_python,
    "editor": browser.print_editor,
    "phone": browser.print_phone,
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
@click.option("--only", multiple=True, help="Only the rows whose title has these words; repeatable.")
@click.option("--seed", type=int, default=lambda: random.randrange(10**6), help="Of the inputs. Default: a new one.")
@click.option("--runs", type=click.IntRange(1), default=9, help="Turns; long jobs get fewer. Default: 9.")
@click.option("--keep", type=click.Path(path_type=Path), help="A folder in which to keep the inputs, for profiling.")
def main(parts: tuple[str, ...], only: tuple[str, ...], seed: int, runs: int, keep: Path | None) -> None:
    compileall.compile_dir(Path(aids.__file__).parent, quiet=1)  # as an installation by pip has it
    libraries = ", ".join(f"{name} {version(name)}" for name in ("typst", "weasyprint"))
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}, {libraries}, seed {seed}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = (keep or Path(scratch)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        for part in parts or PARTS:
            PARTS[part](Bench(folder, seed, runs, only))


if __name__ == "__main__":
    main()
