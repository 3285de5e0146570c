"""The Python interface. Each argument is the command's option of the same name."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

from aids.diagnostics import Fault, InputError
from aids.load.reader import MEGABYTE, Reader
from aids.pipeline import options
from aids.pipeline.options import Name, several
from aids.pipeline.project import Progress
from aids.pipeline.report import Report
from aids.pipeline.run import run
from aids.pipeline.settings import saved_offset

_LARGEST_PDF = 1024 * MEGABYTE


def build(
    games: Name | Iterable[Name] = (),
    *,
    out: Name | None = "output",
    aids: str | Iterable[str] = (),
    paper: str | None = None,
    methods: str | Iterable[str] = (),
    flip: str = "long",
    offset: str | tuple[float, float] | None = None,
    reverse: bool = False,
    copies: int | None = None,
    bleed: float = 3,
    size: str | None = None,
    min_type: float | None = None,
    theme: Name | None = None,
    ink_saver: bool = False,
    house_rules: Name | Iterable[Name] = (),
    formats: str | Iterable[str] = (),
    service: str | None = None,
    strict: bool = False,
    progress: Progress = lambda _: None,
) -> Report:
    """Write the games' aids under `out`; with `out=None`, do everything but write.

    Raises InputError for faults in the files, having written nothing, and ValueError for a wrong argument.
    """
    edition = options.edition(several(house_rules), None if theme is None else str(theme), ink_saver, size, min_type)
    order = options.order(several(aids), several(methods), several(formats), service, copies)
    shift = saved_offset() if offset is None else options.parse_offset(offset)
    printer = options.printer(paper, flip, bleed, shift, reverse)
    report = run(several(games), edition, order, printer, None if out is None else Path(out), strict, progress)
    if offset is None:
        report = report._replace(notes=tuple(n.replace("by the offset", "by your saved offset") for n in report.notes))
    return report


def check(
    files: Name | Iterable[Name] = (),
    *,
    house_rules: Name | Iterable[Name] = (),
    paper: str | None = None,
    theme: Name | None = None,
    press: bool = False,
    progress: Progress = lambda _: None,
) -> tuple[Fault, ...]:
    """Every error and warning in these games and PDFs. Nothing is written."""
    names = several(files)
    pdfs = [name for name in names if name.lower().endswith(".pdf")]
    reader = Reader()
    if len(pdfs) < len(names) or not names:
        games = [name for name in names if name not in pdfs]
        try:
            report = build(games, out=None, house_rules=house_rules, paper=paper, theme=theme, progress=progress)
            reader.faults += report.warnings
        except InputError as error:
            reader.faults += error.faults
    for name in pdfs:
        from aids.preflight import preflight

        progress(f"Checking {name}")
        if (data := reader.read_bytes(Path(name), None, _LARGEST_PDF)) is not None:
            reader.faults += preflight(data, name, press=press)
    return tuple(reader.faults)
