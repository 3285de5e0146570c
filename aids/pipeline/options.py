"""What a build is asked for, checked and in the program's own units."""

from __future__ import annotations

import math
import os
from collections.abc import Collection, Iterable
from typing import NamedTuple

from aids.diagnostics import UsageError, did_you_mean
from aids.geometry import MM, PAPERS, SIZES, Size, parse_size
from aids.impose import METHODS
from aids.impose.plan import Printer
from aids.impose.services import SERVICES
from aids.load.aids import aid_size, size_hint
from aids.model.game import MOST_COPIES
from aids.pipeline.settings import LARGEST_OFFSET, local_paper

FORMATS = ("pdf", "png", "html")
FLIPS = ("long", "short")
LARGEST_BLEED = 20
Name = str | os.PathLike[str]


class Edition(NamedTuple):
    """What changes the faces."""

    house_rules: tuple[str, ...] = ()
    theme: str | None = None
    ink_saver: bool = False
    size: str | None = None
    min_type: float | None = None


class Order(NamedTuple):
    """Which files to make of them."""

    aids: tuple[str, ...] = ()
    methods: tuple[str, ...] = ()
    formats: tuple[str, ...] = ("pdf",)
    service: str | None = None
    copies: int | None = None


def several(values: Name | Iterable[Name]) -> tuple[str, ...]:
    """One value or many, each once."""
    names: Iterable[Name] = [values] if isinstance(values, str | os.PathLike) else values
    return tuple(dict.fromkeys(os.fspath(name) for name in names))


def _choice(value: str, choices: Collection[str], option: str) -> str:
    if value.lower() not in choices:
        raise UsageError(
            f'--{option} takes {", ".join(choices)}, not "{value}". {did_you_mean(value, choices)}'.strip()
        )
    return value.lower()


def _within(value: float, least: float, most: float, option: str) -> float:
    if not least <= value <= most:
        raise UsageError(f"--{option} takes a number from {least:,g} to {most:,g}, not {value:g}.")
    return value


def edition(
    house_rules: tuple[str, ...], theme: str | None, ink_saver: bool, size: str | None, min_type: float | None
) -> Edition:
    try:
        aid_size(size or "sheet", False)
    except ValueError as error:
        raise UsageError(f"--size: {error}. {size_hint(size or '')}") from None
    return Edition(
        house_rules, theme, ink_saver, size, None if min_type is None else _within(min_type, 5, 48, "min-type")
    )


def order(
    aids: tuple[str, ...], methods: tuple[str, ...], formats: tuple[str, ...], service: str | None, copies: int | None
) -> Order:
    chosen = [_choice(one, FORMATS, "format") for one in formats]
    # A service's upload comes alone, unless more is asked for.
    if methods or not (formats or service):
        chosen.insert(0, "pdf")
    return Order(
        tuple(aid.lower() for aid in aids),
        tuple(dict.fromkeys(_choice(one, METHODS, "method") for one in methods)),
        tuple(dict.fromkeys(chosen)),
        service and _choice(service, SERVICES, "service"),
        None if copies is None else int(_within(copies, 1, MOST_COPIES, "copies")),
    )


def printer(paper: str | None, flip: str, bleed: float, offset: tuple[float, float], reverse: bool = False) -> Printer:
    """`bleed` and `offset` are in millimetres."""
    return Printer(
        _paper(paper or local_paper()),
        _choice(flip, FLIPS, "flip"),
        _within(bleed, 0, LARGEST_BLEED, "bleed") * MM,
        (offset[0] * MM, offset[1] * MM),
        reverse,
    )


def _paper(name: str) -> Size:
    try:
        return parse_size(name, PAPERS | {small: SIZES[small] for small in ("a5", "a6")}).portrait()
    except ValueError as error:
        choices = f"The papers are {', '.join(PAPERS)}, or measures such as 148x210mm or 8x10in."
        raise UsageError(f"--paper: {error}. {did_you_mean(name, PAPERS)} {choices}".replace("  ", " ")) from None


def parse_offset(value: str | tuple[float, float], option: str = "offset") -> tuple[float, float]:
    """Millimetres, from a pair or from "X,Y" as the test sheet prints its numbers."""
    try:
        parts = value.replace("−", "-").replace("mm", "").split(",") if isinstance(value, str) else value
        right, down = map(float, parts)
    except ValueError:
        right = down = math.nan
    if not (abs(right) <= LARGEST_OFFSET and abs(down) <= LARGEST_OFFSET):
        raise UsageError(
            f'--{option} takes two numbers of mm up to {LARGEST_OFFSET}, such as 0.5,-1.25, not "{value}".'
        )
    return right, down
