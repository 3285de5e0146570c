"""A game's tasks, carried out in memory."""

from __future__ import annotations

from aids.diagnostics import Fault
from aids.pipeline.order import Progress
from aids.pipeline.planning import PlannedGame
from aids.pipeline.schedule import Product
from aids.records import NamedTuple


class PaintedGame(NamedTuple):
    planned: PlannedGame
    products: tuple[Product, ...]

    @property
    def folder_name(self) -> str:
        return self.planned.reading.files.folder_name

    @property
    def faults(self) -> tuple[Fault, ...]:
        """Of every stage so far."""
        return (*self.planned.faults, *(fault for product in self.products for fault in product.faults))


def paint(game: PlannedGame, progress: Progress) -> PaintedGame:
    return PaintedGame(game, tuple(task.paint(progress) for task in game.schedule.tasks))
