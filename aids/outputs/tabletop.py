"""Card sheets for Tabletop Simulator: pictures that it cuts into equal places, row by row."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import product
from pathlib import Path

from PIL import Image

from aids.diagnostics import Progress, counted
from aids.edition import Edition
from aids.geometry import INCH, Size
from aids.impose.plan import Job, by_sheet
from aids.impose.services import DPI, Service
from aids.model.face import Piece, SetAid
from aids.outputs.order import Product
from aids.outputs.pages import about_aid
from aids.outputs.pngs import credit_reminder, encode_pictures
from aids.pdf import write_pdf
from aids.pdf.pixels import face_page, render

_GRIDS = tuple(product(range(2, 11), range(2, 8)))
"""Columns and rows."""
_MOST_CARDS = 10 * 7 - 1
"""The last place is what other players see of a card in a hand, so no card may have it."""
_LONGEST_EDGE_PX = 4096
_BLANK = "#808080"
"""For a card with no back, and for the last place where the backs differ."""


class _Sheet:
    def __init__(self, job: Job, pieces: Sequence[Piece], dpi: float, name: str) -> None:
        self.name = name
        self.fronts = [job.originals[piece.front] for piece in pieces]
        self.backs = [None if piece.back is None else job.originals[piece.back] for piece in pieces]
        self.has_unique_backs = len(set(self.backs)) > 1
        grids = (grid for grid in _grids_for(len(pieces)) if _finest_dpi(job.size, grid) >= dpi)
        self.columns, self.rows = min(grids, key=math.prod)

    @property
    def settings(self) -> str:
        """In the words of the game's own dialogue."""
        backs = "on" if self.has_unique_backs else "off"
        return f"Width {self.columns}, Height {self.rows}, Number {len(self.fronts)}, Unique Backs {backs}"

    def pictures(self, faces: Mapping[int, Image.Image]) -> Iterator[tuple[str, Image.Image]]:
        blank = Image.new("RGB", faces[self.fronts[0]].size, _BLANK)
        backs = [blank if back is None else faces[back] for back in self.backs]
        hidden = blank if self.has_unique_backs else backs[0]
        yield self.name.format("face"), self._tiled([faces[front] for front in self.fronts], hidden)
        yield self.name.format("back"), self._tiled(backs, hidden) if self.has_unique_backs else hidden

    def _tiled(self, cards: Sequence[Image.Image], hidden: Image.Image) -> Image.Image:
        width, height = hidden.size
        sheet = Image.new("RGB", (self.columns * width, self.rows * height), _BLANK)
        for place, card in (*enumerate(cards), (self.columns * self.rows - 1, hidden)):
            row, column = divmod(place, self.columns)
            sheet.paste(card, (column * width, row * height))
        return sheet


def card_sheets(edition: Edition, set_aid: SetAid, job: Job, service: Service, progress: Progress) -> Product:
    """A card is there as often as the deck has it. All are of one size in pixels, so that they stack as one deck."""
    name = f"{set_aid.aid.id}-reprint" if set_aid.is_reprint else set_aid.aid.id
    batches = by_sheet(job.one_copy * job.copies, _MOST_CARDS)
    dpi = max(_finest_dpi(job.size, grid) for grid in _grids_for(len(batches[0])))
    sheets = [_Sheet(job, pieces, dpi, f"{name}-{{}}-{number}.png") for number, pieces in enumerate(batches, 1)]

    def pictures() -> Iterator[tuple[Path, Image.Image]]:
        for sheet in sheets:
            faces = [face for face in dict.fromkeys((*sheet.fronts, *sheet.backs)) if face is not None]
            pages = [face_page(set_aid.faces[face], dpi) for face in faces]
            pdf = write_pdf(pages, about_aid(edition.game, set_aid), tick=partial(progress, f"Painting {name}"))
            for file, picture in sheet.pictures(dict(zip(faces, render(pdf, dpi), strict=True))):
                yield Path(service.name, file), picture

    settings = " ".join(f"{sheet.name.format('face')}: {sheet.settings}." for sheet in sheets)
    return Product(
        encode_pictures(set_aid, pictures(), dpi, progress),
        f"{counted(job.piece_count, 'card')} for {service.title}. Under Objects > Components > Custom > Deck, give "
        f"each Face the Back of its number, and turn on Back is Hidden. {settings}{credit_reminder(set_aid)}",
        numbered=rf"{service.name}/{re.escape(name)}-(back|face)-\d+\.png",
    )


def _grids_for(cards: int) -> list[tuple[int, int]]:
    return [grid for grid in _GRIDS if math.prod(grid) > cards]


def _finest_dpi(card: Size, grid: tuple[int, int]) -> float:
    return min(DPI, *(_LONGEST_EDGE_PX // count * INCH / length for count, length in zip(grid, card, strict=True)))
