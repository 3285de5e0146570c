"""`png`: a picture of each face, and of each spread of a folded piece."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from PIL.Image import Image

from aids.art.icons import full_icon_credit
from aids.art.threads import in_threads
from aids.diagnostics import Fault, Progress
from aids.edition import Edition
from aids.fitting.compositor import Compositor
from aids.fitting.pieces import quantities, which_colors
from aids.geometry import Box
from aids.impose.method import inside, outer_bleed, outside
from aids.impose.plan import Plan, Printer, SheetSide, Slot
from aids.impose.services import DPI
from aids.model.face import Bleed, Page, SetAid
from aids.model.game import Aid
from aids.outputs.order import Order, Product, Schedule, Task, joined
from aids.outputs.pages import about_aid, pages_of
from aids.outputs.printing import job_of, least_job_of
from aids.pdf import write_pdf
from aids.pdf.pixels import EDGE_BLEED, as_png, face_page, in_whole_pixels, pixel_count, render

_MEGAPIXEL = 1_000_000
MOST_PIXELS = 300 * _MEGAPIXEL
"""Of one picture, which is twice A0. Drawing takes 7 bytes for each, so this is about what 2 GiB can hold."""


def schedule_pngs(compositor: Compositor, aids: Sequence[Aid], order: Order, printer: Printer) -> Schedule:
    return joined([_schedule_aid(compositor, aid) for aid in aids])


def _schedule_aid(compositor: Compositor, aid: Aid) -> Schedule:
    size = least_job_of(compositor, aid, None, None).open_size
    pixels = pixel_count(size, DPI)
    if pixels > MOST_PIXELS:
        message = (
            f'the aid "{aid.id}" is too large for a PNG: {size} at {DPI} dpi is '
            f"{math.ceil(pixels / _MEGAPIXEL)} megapixels, and the limit is {MOST_PIXELS // _MEGAPIXEL}"
        )
        return Schedule(faults=(Fault(message, aid.place, "Choose a smaller size, or make a PDF."),))
    set_aid, faults = compositor.set(aid)
    if set_aid is None:
        return Schedule(faults=faults)
    return Schedule((Task(partial(_face_pictures, compositor.edition, set_aid), (set_aid,)),), faults)


def _face_pictures(edition: Edition, set_aid: SetAid, progress: Progress) -> Product:
    name = set_aid.aid.id
    pages = {Path(f"{name}-{face + 1}.png"): face_page(set_aid.faces[face], DPI) for face in set_aid.wanted_faces}
    order = ""
    if set_aid.aid.is_folded:
        pages.update(_spreads(set_aid))
        order = ", in reading order, and each spread,"
    return Product(
        png_files(edition, set_aid, pages, progress),
        f"Each face{order} at {DPI} dpi, without bleed.{_how_many(set_aid)}{credit_reminder(set_aid)}",
        numbered="" if set_aid.is_reprint else rf"{re.escape(name)}(-\d+|-(out|in)side(-\d+)?)\.png",
    )


def _spreads(set_aid: SetAid) -> Iterator[tuple[Path, Page]]:
    job = job_of(set_aid)
    whole = Slot(None, Box(0, 0, *job.open_size), 0, Bleed.of(EDGE_BLEED))
    for piece in job.pieces:
        number = f"-{piece.number}" if len(job.pieces) > 1 else ""
        for name, faces in (("outside", outside(job, piece)), ("inside", inside(job, piece))):
            side = SheetSide(tuple(face._replace(bleed=outer_bleed(face, whole)) for face in faces))
            (page,) = pages_of(set_aid, Plan(in_whole_pixels(job.open_size, DPI), (side,), 1))
            yield Path(f"{set_aid.aid.id}-{name}{number}.png"), page


def _how_many(set_aid: SetAid) -> str:
    """Of a deck whose cards have counts. A card that is not to be printed has its pictures too."""
    pieces = set_aid.pieces
    is_whole = sum(len(piece.faces) for piece in pieces) == len(set_aid.wanted_faces)
    fronts = [f"picture {piece.front + 1}" for piece in pieces]
    colors = which_colors(set_aid, fronts)
    if not set_aid.aid.is_deck or (is_whole and all(piece.quantity == 1 for piece in pieces)):
        return colors and f" These are the fronts.{colors}"
    rest = "" if is_whole else " Leave out the cards whose count is 0."
    return f" By their fronts, take {quantities(pieces, fronts, copies=1)}.{colors}{rest}"


def png_files(edition: Edition, set_aid: SetAid, pages: Mapping[Path, Page], progress: Progress) -> dict[Path, bytes]:
    tick = partial(progress, f"Painting {set_aid.aid.id}")
    pdf = write_pdf(list(pages.values()), about_aid(edition.game, set_aid), tick=tick)
    return encode_pictures(set_aid, zip(pages, render(pdf, DPI), strict=True), DPI, progress)


def encode_pictures(
    set_aid: SetAid, pictures: Iterable[tuple[Path, Image]], dpi: float, progress: Progress
) -> dict[Path, bytes]:
    """Other threads encode them while this one draws the next, since PDFium must stay on one."""
    credit = full_icon_credit(set_aid.authors)

    def encode(named: tuple[Path, Image]) -> tuple[Path, bytes]:
        path, picture = named
        return path, as_png(picture, dpi, credit)

    def announced() -> Iterator[tuple[Path, Image]]:
        for path, picture in pictures:
            progress(f"Drawing {path.name}")
            yield path, picture

    with in_threads(encode, announced(), ahead=1) as files:
        return dict(files)


def credit_reminder(set_aid: SetAid) -> str:
    """To end the advice with: a picture has the icons' credit only as metadata, which websites strip."""
    if not set_aid.authors:
        return ""
    return f" If you share them, add the credit. {full_icon_credit(set_aid.authors)}"
