"""A whole build, or a check, which is a build that writes nothing."""

from __future__ import annotations

from pathlib import Path

from aids.diagnostics import Fault, InputError, did_you_mean, distinct, has_errors
from aids.impose.plan import Printer
from aids.pipeline.collector import rare_collection
from aids.pipeline.games import choose_games
from aids.pipeline.leftovers import outdated, remove_surplus
from aids.pipeline.options import Edition, Order
from aids.pipeline.products import Workshop
from aids.pipeline.project import Progress, Project
from aids.pipeline.report import AidSummary, Made, Report
from aids.pipeline.writing import write_files


@rare_collection()
def run(
    games: tuple[str, ...],
    edition: Edition,
    order: Order,
    printer: Printer,
    out: Path | None,
    strict: bool,
    progress: Progress,
) -> Report:
    """Raises InputError with every fault, having written nothing. With `out` None it never writes."""
    chosen, faults = choose_games(games, edition.house_rules)
    projects = [Project(path, edition._replace(house_rules=rules), progress) for path, rules in chosen.items()]
    shops = [Workshop(project, order, printer) for project in projects if project.is_read]
    recipes = [(shop.project, recipe) for shop in shops for recipe in shop.recipes()]

    def found() -> tuple[Fault, ...]:
        everything = distinct([*faults, *(fault for project in projects for fault in project.reader.faults)])
        if has_errors(everything) or (strict and everything):
            raise InputError(*_in_order(everything))
        return _in_order(everything)

    if len(shops) == len(projects) and not faults:
        faults += _unknown_aids(order, shops) + (_shared_folders(shops) if out else [])
    skipped = [fault for shop in shops for fault in shop.skipped]
    faults += [] if recipes else skipped
    found()
    products = [((out or Path()) / project.stem, recipe()) for project, recipe in recipes]
    warnings = found()
    notes = [f"Skipped: {fault.message}. {fault.hint}" for fault in skipped] + [n for shop in shops for n in shop.notes]
    if out:
        files = {folder / path: data for folder, product in products for path, data in product.files.items()}
        write_files(files)
        for folder, product in products:
            remove_surplus(folder, product)
        for project in projects:
            notes += outdated(out / project.stem, project.reader.sources.values(), files)
    if any(shop.moves_backs for shop in shops):
        notes.append(f"Backs are moved by the offset {printer.offset_name} mm (right, down).")
    return Report(
        tuple(Made(tuple(folder / path for path in product.files), product.advice) for folder, product in products),
        tuple(
            AidSummary(shop.project.stem, one.aid.id, str(one.size), len(one.faces), one.type_size, one.fullness)
            for shop in shops
            for one in shop.typeset.values()
        ),
        tuple(dict.fromkeys(notes)),
        warnings,
    )


def _in_order(faults: tuple[Fault, ...]) -> tuple[Fault, ...]:
    """File by file, from the top down."""
    files = list(dict.fromkeys(fault.place and fault.place.source.name for fault in faults))
    return tuple(
        sorted(faults, key=lambda f: (files.index(f.place and f.place.source.name), f.place[1:] if f.place else ()))
    )


def _unknown_aids(order: Order, shops: list[Workshop]) -> list[Fault]:
    known = list(dict.fromkeys(aid.id for shop in shops for aid in shop.project.game.aids))
    return [
        Fault(
            f'there is no aid "{name}"', None, f"{did_you_mean(name, known)} The aids are: {', '.join(known)}.".strip()
        )
        for name in order.aids
        if name not in known
    ]


def _shared_folders(shops: list[Workshop]) -> list[Fault]:
    stems = [shop.project.stem.lower() for shop in shops]
    hint = "Rename one of the files, or build them apart with --out."
    return [Fault(f'two games would be written to "{stem}"', None, hint) for stem in stems if stems.count(stem) > 1]
