"""What a build is asked for, the tasks that planning makes of it, and the products that painting makes of those."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from aids.diagnostics import Fault, Progress
from aids.impose.method import Method
from aids.impose.services import Service
from aids.model.face import SetAid

if TYPE_CHECKING:
    from aids.outputs.printing import Printing

FORMATS = ("pdf", "png", "html")
REPRINT_NAME = "reprint.pdf"
PAGE_NAME, MANIFEST_NAME, WORKER_NAME = "index.html", "manifest.json", "service-worker.js"
APP_ICON_PIXELS = {"apple-touch-icon.png": 180, "icon-192px.png": 192, "icon-512px.png": 512}
"""By file name. None is a name that an aid's picture could have."""
HOSTING_NAMES = (MANIFEST_NAME, WORKER_NAME, *APP_ICON_PIXELS)


class Order(NamedTuple):
    """Which files to make."""

    aids: tuple[str, ...]
    """Their ids. Empty for all."""
    methods: tuple[Method, ...]
    """Empty for each aid's own."""
    formats: tuple[str, ...]
    services: tuple[Service, ...]
    copies: int | None
    """None for each aid's own."""
    cards: tuple[str, ...] = ()
    """Their ids, as typed. Empty for whole aids."""
    is_trial: bool = False
    """Whether the files are made only to find faults, so that their pictures need not be fit to print."""
    is_download: bool = False
    """Whether its reader gets one file from the browser, and so has neither the others nor a command line."""
    is_reprint: bool = False
    """Whether its kit has only the pieces that differ from those printed."""

    @property
    def needs_faces(self) -> bool:
        return bool(self.services) or any(format != "html" for format in self.formats)


class Product:
    """One thing made: a PDF, a page, a set of pictures."""

    def __init__(
        self, files: Mapping[Path, bytes], advice: str, numbered: str = "", faults: tuple[Fault, ...] = ()
    ) -> None:
        self.files = files
        """By their paths from the game's folder."""
        self.advice = advice
        """How to print or use it."""
        self.numbered = numbered
        """A pattern for the paths of its numbered files: any other that matches is left from a longer build."""
        self.faults = faults


class Task:
    """A product that is planned, and not yet painted."""

    def __init__(
        self, paint: Callable[[Progress], Product], set_aids: tuple[SetAid, ...] = (), moves_backs: bool = False
    ) -> None:
        self.paint = paint
        self.set_aids = set_aids
        """Those that it shows."""
        self.moves_backs = moves_backs
        """Whether the printer's offset shifts any of its pages."""


class Schedule(NamedTuple):
    """The tasks for some part of an order, and what came up in planning them."""

    tasks: tuple[Task, ...] = ()
    faults: tuple[Fault, ...] = ()
    skipped: tuple[Fault, ...] = ()
    """Why aids were left out. These are errors only if the build makes nothing else."""
    notes: tuple[str, ...] = ()
    kit: tuple[Printing, ...] = ()
    """Each aid that it puts on paper, once: as the kit has it, if there is one."""


def joined(schedules: Sequence[Schedule]) -> Schedule:
    return Schedule(
        tasks=tuple(task for schedule in schedules for task in schedule.tasks),
        faults=tuple(fault for schedule in schedules for fault in schedule.faults),
        skipped=tuple(reason for schedule in schedules for reason in schedule.skipped),
        notes=tuple(note for schedule in schedules for note in schedule.notes),
        kit=tuple(printing for schedule in schedules for printing in schedule.kit),
    )


def refused(reason: Fault, may_skip: bool) -> Schedule:
    """For an aid that can't be made in the way that was asked."""
    return Schedule(skipped=(reason,)) if may_skip else Schedule(faults=(reason,))
