"""Tell what a page's bitmaps and drawings are: pictures, icons among words, bullets, or mere decoration."""

from __future__ import annotations

import io
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from PIL import Image

from aids.geometry import INCH, MM, Box
from aids.importers.documents.content import Document, Omission, Picture
from aids.importers.documents.pdf.page import (
    Letter,
    Page,
    Run,
    Shape,
    around,
    clusters,
    distance,
    gap_across,
    gap_down,
    holds,
)
from aids.importers.documents.pdf.pdfium import PageReader
from aids.model.art import Art
from aids.model.text import Span

_DPI = 300
_MOST_PIXELS = 2000
"""Along a picture's longer side."""
_MOST_COLORS = 20_000
"""A picture with more is a photograph, and is saved as a JPEG."""
_SMALLEST_PICTURE = 24
"""In points, along its shorter side."""
_TALLEST_ICON = 4.6
"""In ems of the words beside it."""
_LONGEST_LABEL = 24
_FEWEST_LINES = 8
"""Plain shapes that make a drawing, such as a board of squares."""


class Figure(NamedTuple):
    box: Box
    picture: Picture


def mark_runs(runs: list[Run], shapes: list[Shape]) -> None:
    """Note those that are underlined, or alone on a band."""
    for shape in shapes:
        box = shape.box
        if box.width < 2 * box.height:
            continue
        near = [run for run in runs if holds(box.grown(run.size * 0.7) if box.height < 3 else box, run.box)]
        for run in near:
            is_underlined = box.y > run.box.centre[1] and abs(box.width - run.box.width) < run.size and box.height < 3
            is_on_band = len(near) == 1 and run.size < box.height < 3 * run.size and not shape.is_blank
            run.is_marked = run.is_marked or is_underlined or is_on_band


class Gallery:
    """Keeps the pictures of one document."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._kept: dict[Hashable, tuple[str, Art] | None] = {}

    def take_figures(self, reader: PageReader, page: Page, at: int) -> tuple[list[Figure], list[Run]]:
        """The page's pictures; and its runs, with their icons, less those that are labels in a picture."""
        runs = list(page.runs)
        shapes = [shape for shape in page.shapes if not _is_ground(shape.box, page)]
        drawn = [shape for shape in shapes if not shape.is_plain]
        plain = [shape for shape in shapes if shape.is_plain]
        is_decorated = len(drawn) < sum(not shape.is_plain for shape in page.shapes)
        loose = [shape for board in clusters(plain, _box, 1) if _is_board(board, runs) for shape in board]
        for group in clusters(drawn, _box, 0):
            if not self._place_among_words(reader, _with_details(group, plain), runs, at):
                loose += group
        figures = []
        for group in _gather(loose, page._replace(runs=runs)):
            box = around(map(_box, group))
            if min(box.width, box.height) < _SMALLEST_PICTURE or _is_ground(box, page) or _is_at_edge(box, page):
                is_decorated = True
                continue
            labels = [run for run in runs if holds(box, run.box)]
            box = around([box, *(run.box for run in labels)])
            if kept := self._keep(reader, box, _with_details(group, plain), labels, at):
                alt = " ".join(run.text for run in labels)
                figures.append(Figure(box, Picture(kept[0], alt, f"{round(box.width / MM)}mm")))
                runs = [run for run in runs if run not in labels]
        if is_decorated:
            self._document.remarks.leave_out(Omission.DECORATION, at)
        return figures, runs

    def _place_among_words(self, reader: PageReader, shapes: list[Shape], runs: list[Run], at: int) -> bool:
        """Put a small figure in the run beside it, as an icon or a bullet, if there is such a run."""
        box = around(map(_box, shapes))
        beside = [run for run in runs if _is_beside(box, run)]
        if not beside:
            return False
        run = min(beside, key=lambda run: gap_across(box, run.box) + abs(run.box.centre[1] - box.centre[1]))
        if box.height > 2.5 * run.size:  # it leads the lines to its right
            led = [run for run in beside if run.box.x > box.centre[0]]
            if not led:
                return False
            run = min(led, key=lambda run: run.box.y)
        labels = [other for other in runs if holds(box, other.box) and other.box.width < box.width]
        if labels:
            return False
        if max(box.width, box.height) < 0.55 * run.size:
            if box.x > run.box.x:
                return False
            span = Span("•")
        elif kept := self._keep(reader, box, shapes, [], at):
            span = Span("", icon=self._document.icon(*kept))
        else:
            return False
        runs[runs.index(run)] = _with_span(run, span, box)
        return True

    def _keep(
        self, reader: PageReader, box: Box, shapes: list[Shape], labels: list[Run], at: int
    ) -> tuple[str, Art] | None:
        places = [((shape.box.x - box.x) / box.width, (shape.box.y - box.y) / box.height) for shape in shapes]
        likeness = (
            frozenset((one.likeness, round(x, 1), round(y, 1)) for one, (x, y) in zip(shapes, places, strict=True)),
            tuple(run.text for run in labels),
            box.height > 3 * _SMALLEST_PICTURE,  # a small copy is too coarse for a large one
        )
        if likeness not in self._kept:
            painters = {shape.painter for shape in shapes} | {one.painter for run in labels for one in run.letters}
            longest = max(box.width, box.height)
            scale = min(max(_DPI / INCH, 200 / longest), _MOST_PIXELS / longest)
            picture = reader.render(box, painters, scale)
            shown = picture.getbbox()
            self._kept[likeness] = shown and self._document.keep_picture(*_encode(picture.crop(shown)), at)
        return self._kept[likeness]


def _box(shape: Shape) -> Box:
    return shape.box


def _is_ground(box: Box, page: Page) -> bool:
    """Whether words are printed on it, other than a diagram's labels."""
    area = box.width * box.height
    words = [run for run in page.runs if holds(box, run.box) or distance(box, run.box) < -run.size / 2]
    is_covered = sum(run.box.width * run.size for run in words) > 0.15 * area
    if max(box.width, box.height) < _TALLEST_ICON * min((run.size for run in words), default=0):
        return any(holds(box, run.box) and run.box.width < 1.5 * box.width for run in words)
    is_most_of_page = area > 0.7 * page.box.width * page.box.height
    return is_covered or (is_most_of_page and bool(words)) or sum(len(run.text) > _LONGEST_LABEL for run in words) > 1


def _is_at_edge(box: Box, page: Page) -> bool:
    """Whether it is a border or a corner piece."""
    margin = min(box.x, box.y, page.box.right - box.right, page.box.bottom - box.bottom)
    is_strip = max(box.width, box.height) > 12 * min(box.width, box.height)
    return is_strip or (margin < 2 and box.width * box.height < 0.2 * page.box.width * page.box.height)


def _is_board(shapes: list[Shape], runs: list[Run]) -> bool:
    box = around(map(_box, shapes))
    return len(shapes) >= _FEWEST_LINES and not any(len(run.text) > 2 and holds(box, run.box) for run in runs)


def _gather(shapes: list[Shape], page: Page) -> Iterable[list[Shape]]:
    """Shapes that lie near each other are one picture, unless that would take in running text."""
    for group in clusters(shapes, _box, _SMALLEST_PICTURE / 2):
        if _is_ground(around(map(_box, group)), page):
            yield from clusters(group, _box, -1)
        else:
            yield group


def _with_details(shapes: list[Shape], plain: list[Shape]) -> list[Shape]:
    box = around(map(_box, shapes))
    inside = [shape for shape in plain if holds(box, shape.box)]
    return shapes + [shape for shape in inside if shape.box.width < box.width + 4 and shape.box.height < box.height + 4]


def _is_beside(box: Box, run: Run) -> bool:
    is_small = 1 < box.height < _TALLEST_ICON * run.size and box.height / 4 < box.width < 4 * box.height
    is_level = -gap_down(box, run.box) > min(run.size, box.height) / 2
    return is_small and is_level and gap_across(box, run.box) < 2.5 * run.size


def _with_span(run: Run, span: Span, box: Box) -> Run:
    before = [letter for letter in run.letters if letter.left + letter.right < 2 * box.centre[0]]
    after = run.letters[len(before) :]
    icon = Letter(span, box.x, box.right, run.box.y + 0.8 * run.size, run.look)
    if box.height > 2.5 * run.size:  # the lines that it leads are still one under the other
        icon = icon._replace(left=run.box.x, right=run.box.x)
    space = icon._replace(span=Span(" "))
    return Run([*before, *[space] * bool(before), icon, *[space] * bool(after), *after], run.order, run.is_marked)


def _encode(picture: Image.Image) -> tuple[bytes, str]:
    """Its file's bytes and suffix."""
    out = io.BytesIO()
    solid = picture.getchannel("A").histogram()[255] / (picture.width * picture.height)
    if solid > 0.97 and picture.getcolors(_MOST_COLORS) is None:
        paper = Image.new("RGBA", picture.size, "white")
        Image.alpha_composite(paper, picture).convert("RGB").save(out, "JPEG", quality=90)
        return out.getvalue(), ".jpg"
    picture.save(out, "PNG", compress_level=3)
    return out.getvalue(), ".png"
