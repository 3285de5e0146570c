"""`html`: the phone page. It is made from the resolved game, with nothing set in type."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from aids.export.phone import phone_page
from aids.export.phone.players import players_picker
from aids.impose.plan import Printer
from aids.model.game import Aid
from aids.pipeline.compositor import Compositor
from aids.pipeline.order import Order, Progress
from aids.pipeline.schedule import Product, Schedule, Task


def schedule(compositor: Compositor, aids: Sequence[Aid], order: Order, printer: Printer) -> Schedule:
    def paint(progress: Progress) -> Product:
        progress("Making the phone page")
        edition = compositor.edition
        picker = players_picker(edition.game, edition.players, order.aids)
        page = phone_page(edition.resolved, aids if order.aids else None, picker)
        return Product({Path("index.html"): page.encode()}, "Send this one file to a phone; it works offline.")

    return Schedule((Task(paint),))
