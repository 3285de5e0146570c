"""`build` and `check`, which are also the Python interface. Each argument is the option of the same name."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from itertools import chain
from pathlib import Path
from typing import Any

from aids.commands.run import Report, run
from aids.diagnostics import Fault, InputError, Progress, UsageError, no_progress
from aids.edition import Styling
from aids.edition.selection import Selection, select_games
from aids.files.reader import MEGABYTE, Reader
from aids.impose.plan import USUAL_BLEED_MM, Profile
from aids.outputs.options import (
    Name,
    parse_name,
    parse_order,
    parse_players,
    parse_printer,
    parse_progress,
    parse_root,
    parse_sizing,
    several,
)

_LARGEST_PDF = 1024 * MEGABYTE
_LARGEST_PROFILE = 32 * MEGABYTE


def build(
    games: Name | Iterable[Name] = (),
    *,
    out: Name | None = "output",
    aids: str | Iterable[str] = (),
    cards: str | Iterable[str] = (),
    paper: str | None = None,
    methods: str | Iterable[str] = (),
    flip: str | None = None,
    offset: str | tuple[float, float] | None = None,
    reverse: bool = False,
    copies: int | None = None,
    bleed: float | None = None,
    size: str | None = None,
    min_type: float | None = None,
    theme: Name | None = None,
    ink_saver: bool = False,
    house_rules: Name | Iterable[Name] = (),
    players: int | None = None,
    language: str | None = None,
    formats: str | Iterable[str] = (),
    service: str | Iterable[str] | None = None,
    profile: Name | None = None,
    root: Name | None = None,
    changed: bool = False,
    strict: bool = False,
    progress: Progress = no_progress,
) -> Report:
    """Write the games' aids under `out`; with `out=None`, do everything but write.

    Raises InputError for faults in the files, having written nothing, and ValueError for a wrong argument.
    """
    return carry_out(dict(locals()))


def carry_out(options: Mapping[str, Any], is_printed: bool = False) -> Report:
    """`options` are all the arguments of `build`. If it `is_printed`, the pieces are recorded and no aid is written."""
    house_rules = several(options["house_rules"], "house_rules")
    selection = select_games(several(options["games"], "games"), house_rules, parse_root(options["root"]))
    if options["language"] is not None:
        from aids.commands.translating import in_language

        selection = in_language(selection, parse_name(options["language"], "language"))
    if not options["changed"] or selection.faults:
        return _run(selection, options, is_printed)
    from aids.commands.reprinting import as_recorded

    # Each game has recorded options of its own. With several, all are tried before any is written.
    runs = [as_recorded(files, options) for files in selection.games]
    for files, own in runs if len(runs) > 1 else ():
        _run(Selection((files,), ()), {**own, "out": None}, is_printed=False)
    reports = [_run(Selection((files,), ()), own, is_printed) for files, own in runs]
    return Report(*(tuple(chain.from_iterable(field)) for field in zip(*reports, strict=True)))


def _run(selection: Selection, options: Mapping[str, Any], is_printed: bool) -> Report:
    theme, out, profile = options["theme"], options["out"], options["profile"]
    styling = Styling(None if theme is None else parse_name(theme, "theme"), options["ink_saver"])
    sizing = parse_sizing(options["size"], options["min_type"])
    lists = {name: several(options[name], name) for name in ("aids", "cards", "methods", "formats")}
    services = several(options["service"] or (), "service")
    order = parse_order(lists["aids"], lists["cards"], lists["methods"], lists["formats"], services, options["copies"])
    if options["changed"] and (order.services or order.formats != ("pdf",)):
        raise UsageError("--changed makes a PDF to print. Leave out --format and --service.")
    if is_printed:
        order = order._replace(formats=("pdf",), services=())
    flip = "long" if options["flip"] is None else options["flip"]
    bleed = USUAL_BLEED_MM if options["bleed"] is None else options["bleed"]
    printer = parse_printer(options["paper"], flip, bleed, options["offset"], options["reverse"])
    if profile is not None:
        printer = printer._replace(profile=_read_profile(Path(parse_name(profile, "profile"))))
    return run(
        selection,
        styling,
        sizing,
        order._replace(is_reprint=bool(options["changed"])),
        printer,
        players=parse_players(options["players"]),
        out=None if out is None else Path(parse_name(out, "out")),
        strict=options["strict"],
        progress=parse_progress(options["progress"]),
        recording={**options, **lists} if is_printed else None,
    )


def check(
    files: Name | Iterable[Name] = (),
    *,
    house_rules: Name | Iterable[Name] = (),
    players: int | None = None,
    language: str | None = None,
    paper: str | None = None,
    theme: Name | None = None,
    root: Name | None = None,
    press: bool = False,
    progress: Progress = no_progress,
) -> tuple[Fault, ...]:
    """Every error and warning in these games and PDFs. Nothing is written."""
    options = {"house_rules": house_rules, "players": parse_players(players), "paper": paper, "theme": theme}
    faults, _ = faults_and_notes(files, press, parse_progress(progress), root=root, language=language, **options)
    return faults


def faults_and_notes(
    files: Name | Iterable[Name], press: bool, progress: Progress, **options: Any
) -> tuple[tuple[Fault, ...], tuple[str, ...]]:
    """The `options` are those of `build`."""
    names = several(files, "files")
    pdfs = [name for name in names if name.lower().endswith(".pdf")]
    games = [name for name in names if name not in pdfs]
    faults: list[Fault] = []
    notes: tuple[str, ...] = ()
    if games or not pdfs:
        try:
            report = build(games, out=None, progress=progress, **options)
            faults += report.warnings
            notes = report.notes
        except InputError as error:
            faults += error.faults
    for name in pdfs:
        progress(f"Checking {name}")
        faults += _faults_of_pdf(name, press)
    return tuple(faults), notes


def _read_profile(path: Path) -> Profile:
    from aids.pdf.profile import shop_profile

    reader = Reader()
    data = reader.read_bytes(path, None, _LARGEST_PROFILE)
    if data is None:
        raise InputError(*reader.faults)
    return shop_profile(data, path)


def _faults_of_pdf(name: str, press: bool) -> Iterable[Fault]:
    from aids.pdf.preflight import preflight

    reader = Reader()
    pdf = reader.read_bytes(Path(name), None, _LARGEST_PDF)
    if pdf is None:
        return reader.faults
    return preflight(pdf, name, press=press)
