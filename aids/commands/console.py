"""What all commands share: exit statuses, faults on standard error, and progress."""

from __future__ import annotations

import errno
import io
import os
import shutil
import sys
import textwrap
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, TextIO

import click

from aids.diagnostics import Fault, InputError, UsageError, counted, needing_memory, needing_working_folder, printable

WIDEST_LINE = 110
"""In characters."""
PATIENCE = 1.0
"""Seconds of work before progress is shown."""
_REDRAW_SECONDS = 0.2
_OUTPUT_FAILURES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EFBIG: "the file is too large",
    errno.EPIPE: "the program that was reading it has closed the pipe",
}
if sys.platform == "win32":
    _OUTPUT_FAILURES[errno.EINVAL] = _OUTPUT_FAILURES[errno.EPIPE]


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # a console may lack "×", or a game's own letters
                stream.reconfigure(errors="replace")
        return super().main(*args, **kwargs)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _output_may_fail():  # --help and --version print here
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _output_may_fail():
            try:
                with needing_working_folder(), needing_memory():
                    return super().invoke(ctx)
            except UsageError as error:
                raise click.UsageError(str(error)) from None
            except InputError as error:
                show_faults(error.faults)
                click.echo(f"{tally(error.faults)}. Nothing was written.", err=True)
                ctx.exit(1)


@contextmanager
def _output_may_fail() -> Iterator[None]:
    """Ends with a message and status 1 if printing fails. A file that fails has become an InputError by now."""
    try:
        yield
    except OSError as error:
        if error.errno not in _OUTPUT_FAILURES or error.filename:
            raise
        with suppress(OSError):
            click.echo(Fault(f"standard output can't be written: {_OUTPUT_FAILURES[error.errno]}"), err=True)
        # Python would try again on its way out, complain, and change the status.
        with open(os.devnull, "wb") as nowhere:
            for stream in filter(None, (sys.stdout, sys.stderr)):
                try:
                    stream.flush()
                except OSError:
                    os.dup2(nowhere.fileno(), stream.fileno())
        raise SystemExit(1) from None


def _is_terminal(stream: TextIO | None) -> bool:
    """A stream is None if the program was started without it."""
    return stream is not None and stream.isatty()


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
    width = min(shutil.get_terminal_size().columns - 1, WIDEST_LINE) if _is_terminal(sys.stdout) else sys.maxsize
    margin = " " * indent
    for line in words.split("\n"):
        say(textwrap.fill(line, width, initial_indent=margin, subsequent_indent=margin, break_on_hyphens=False))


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
    if not _is_terminal(sys.stderr):
        yield lambda step: None
        return
    line = _ProgressLine()
    is_done = threading.Event()

    def keep_drawing() -> None:
        while not is_done.wait(_REDRAW_SECONDS):
            line.draw()

    # A thread keeps the clock going through a step that never reports, such as parsing a large file.
    clock = threading.Thread(target=keep_drawing, daemon=True)
    clock.start()
    try:
        yield line.name_step
    finally:
        is_done.set()
        clock.join()
        line.erase()


class _ProgressLine:
    def __init__(self) -> None:
        self._start = time.monotonic()
        self._step = "Starting"
        self._shown = ""
        self._drawing = threading.Lock()

    def name_step(self, step: str) -> None:
        if step != self._step:
            self._step = step
            self.draw()

    def draw(self) -> None:
        with self._drawing:
            seconds = time.monotonic() - self._start
            if seconds < PATIENCE:
                return
            line = printable(f"{self._step} … {seconds:.0f} s")[: shutil.get_terminal_size().columns - 1]
            if line != self._shown:
                click.echo(f"\r{line.ljust(len(self._shown))}", nl=False, err=True)
                self._shown = line

    def erase(self) -> None:
        if self._shown:
            click.echo(f"\r{' ' * len(self._shown)}\r", nl=False, err=True)
