"""What all commands share: exit statuses, faults on standard error, and progress."""

from __future__ import annotations

import io
import shutil
import sys
import textwrap
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from aids.diagnostics import Fault, InputError, UsageError, counted, printable

WIDEST_LINE = 110
"""In characters."""
PATIENCE = 1.0
"""Seconds of work before progress is shown."""


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # a console may lack "×", or a game's own letters
                stream.reconfigure(errors="replace")
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UsageError as error:
            raise click.UsageError(str(error)) from None
        except InputError as error:
            show_faults(error.faults)
            click.echo(f"{tally(error.faults)}. Nothing was written.", err=True)
            ctx.exit(1)


class Measure(click.ParamType[float]):
    """A number, which may have its unit after it."""

    def __init__(self, unit: str) -> None:
        self.name = unit

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        try:
            return float(str(value).lower().removesuffix(self.name).replace(",", "."))
        except ValueError:
            self.fail(f'"{value}" is not a number of {self.name}.', param, ctx)


def say(line: str = "") -> None:
    click.echo(printable(line))


def say_wrapped(words: str, indent: int) -> None:
    """Wrapped on a terminal only, so that a script can search what it reads."""
    width = min(shutil.get_terminal_size().columns - 1, WIDEST_LINE) if sys.stdout.isatty() else sys.maxsize
    margin = " " * indent
    say(textwrap.fill(words, width, initial_indent=margin, subsequent_indent=margin, break_on_hyphens=False))


def show_faults(faults: Iterable[Fault]) -> None:
    for fault in faults:
        first, newline, rest = str(fault).partition("\n")
        color = "red" if fault.severity == "error" else "yellow"
        click.echo(click.style(first, fg=color, bold=True) + newline + rest + "\n", err=True)


def tally(faults: tuple[Fault, ...]) -> str:
    """Such as "1 error, 2 warnings"."""
    counts = Counter(fault.severity for fault in faults)
    return ", ".join(counted(count, severity) for severity, count in sorted(counts.items()))


@contextmanager
def progress() -> Iterator[Callable[[str], None]]:
    """Gives a function that names the step at hand, on one line of a terminal, once the work has taken a while."""
    start = time.monotonic()
    is_terminal = sys.stderr.isatty()
    shown = ""

    def step(what: str) -> None:
        nonlocal shown
        if is_terminal and (seconds := time.monotonic() - start) >= PATIENCE:
            line = printable(f"{what} … {seconds:.0f} s")[: shutil.get_terminal_size().columns - 1]
            if line != shown:
                click.echo(f"\r{line:{len(shown)}}", nl=False, err=True)
                shown = line

    try:
        yield step
    finally:
        if shown:
            click.echo(f"\r{'':{len(shown)}}\r", nl=False, err=True)
