"""`png`: a picture of each face."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from aids.export.png import as_png, face_page, render
from aids.impose.plan import Printer
from aids.impose.services import DPI
from aids.model.face import SetAid
from aids.model.game import Aid
from aids.model.page import Page
from aids.pdf import write_pdf
from aids.pipeline.compositor import Compositor
from aids.pipeline.order import Order, Progress
from aids.pipeline.pages import about_aid
from aids.pipeline.reading import Edition
from aids.pipeline.schedule import Product, Schedule, Task
from aids.resources.icons import icon_credit


def schedule(compositor: Compositor, aids: Sequence[Aid], order: Order, printer: Printer) -> Schedule:
    typesettings = [compositor.set(aid) for aid in aids]
    set_aids = [typesetting.set_aid for typesetting in typesettings if typesetting.set_aid]
    return Schedule(
        tasks=tuple(Task(partial(_face_pictures, compositor.edition, set_aid), (set_aid,)) for set_aid in set_aids),
        faults=tuple(fault for typesetting in typesettings for fault in typesetting.faults),
    )


def _face_pictures(edition: Edition, set_aid: SetAid, progress: Progress) -> Product:
    name = set_aid.aid.id
    pages = {Path(f"{name}-{number}.png"): face_page(face, DPI) for number, face in enumerate(set_aid.faces, 1)}
    return Product(
        png_files(edition, set_aid, pages, progress),
        f"Each face at {DPI} dpi, without bleed.{credit_reminder(set_aid)}",
        numbered=rf"{re.escape(name)}-\d+\.png",
    )


def png_files(edition: Edition, set_aid: SetAid, pages: Mapping[Path, Page], progress: Progress) -> dict[Path, bytes]:
    pdf = write_pdf(list(pages.values()), about_aid(edition.game, set_aid))
    files = {}
    for path, picture in zip(pages, render(pdf, DPI), strict=True):
        progress(f"Drawing {path.name}")
        files[path] = as_png(picture, DPI)
    return files


def credit_reminder(set_aid: SetAid) -> str:
    """To end the advice with: a PDF has the icons' credit in it, and a picture has not."""
    if not set_aid.authors:
        return ""
    return f" If you share them, add the credit. {icon_credit(set_aid.authors)}"
