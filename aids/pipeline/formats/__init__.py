"""What `--format` chooses from. A new format is a module here, with a `schedule` function, and a line in `FORMATS`."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING

from aids.records import NamedTuple

if TYPE_CHECKING:
    from aids.impose.plan import Printer
    from aids.model.game import Aid
    from aids.pipeline.compositor import Compositor
    from aids.pipeline.order import Order
    from aids.pipeline.schedule import Schedule


class Format(NamedTuple):
    name: str
    """As `--format` gives it, and the name of its module."""
    shows_faces: bool
    """Whether the aids are set in type for it."""

    def schedule(self, compositor: Compositor, aids: Sequence[Aid], order: Order, printer: Printer) -> Schedule:
        # Imported only now, so that a build loads the libraries of its own formats alone, and `--help` none.
        module = import_module(f"{__name__}.{self.name}")
        schedule: Schedule = module.schedule(compositor, aids, order, printer)
        return schedule


PDF = Format("pdf", shows_faces=True)
FORMATS = {
    format.name: format
    for format in (
        PDF,
        Format("png", shows_faces=True),
        Format("html", shows_faces=False),
    )
}
