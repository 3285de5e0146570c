"""Undo what printing did to a document: booklets, several pages or copies on a sheet, running heads and numbers."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import product

from aids.geometry import Box
from aids.importers.documents.content import Omission, Remarks
from aids.importers.documents.pdf.page import (
    Page,
    Run,
    Shape,
    around,
    gap_down,
    holds,
    join_runs,
)
from aids.importers.documents.pdf.paragraphs import Typesetting
from aids.importers.documents.pdf.pdfium import PageReader

_MARGIN = 0.16
"""The share of a page's height, at its top and at its foot, in which running heads stand."""
_EDGE = 0.04
"""The share in which little else stands."""
_FEWEST_COPIED_RUNS = 4
_SHEET_LAYOUTS = ((2, 4), (4, 2), (3, 3), (2, 3), (3, 2), (2, 2))
"""The columns and rows in which a printer puts several pages on a sheet."""
_PAGE_NUMBER = re.compile(
    r"(?i)[\W_]*(?:(?:page|seite|página|pagina|strona|p\.):?\s*)?(\d+)(?:\s*(?:/|of)\s*\d+)?[\W_]*"
)


def in_booklet_order(readers: list[PageReader], remarks: Remarks) -> list[tuple[PageReader, Page]] | None:
    """The halves of sheets that are meant to be folded, less the numbers at their feet.

    Those numbers tell a booklet; or, if it has none, a title at the right of its first sheet.
    """
    sheets = [[(reader, half) for half in _halves(reader.page)] for reader in readers]
    # Reading goes in to the middle by the right, left, right… halves, and back out by the others.
    inward = [left if index % 2 else right for index, (left, right) in enumerate(sheets)]
    outward = [right if index % 2 else left for index, (left, right) in enumerate(sheets)]
    halves = inward + outward[::-1]
    feet = {page: foot for page, (_, half) in enumerate(halves) if (foot := _number_at_foot(half))}
    counts_on = len({int(foot.text) - page for page, foot in feet.items()}) == 1
    has_numbered_pair = any(len(halves) - 1 - page in feet for page in feet)
    if not (counts_on and has_numbered_pair and len(feet) >= max(len(halves) / 2, 3)):
        if feet or len(readers) % 2 or not all(map(_is_spread, readers)) or not _is_cover([one for _, one in halves]):
            return None
        remarks.doubt("these sheets are read as those of a folded booklet", 1)
    return [
        (reader, half._replace(runs=[run for run in half.runs if run not in feet.values()])) for reader, half in halves
    ]


def _halves(page: Page) -> Iterator[Page]:
    cells = [Box(x, 0, page.box.width / 2, page.box.height) for x in (0, page.box.width / 2)]
    for side in range(2):
        runs = [run for run in page.runs if _nearest(cells, run.box) == side]
        yield page._replace(runs=runs, shapes=[shape for shape in page.shapes if _nearest(cells, shape.box) == side])


def _number_at_foot(page: Page) -> Run | None:
    low = (run for run in page.runs if run.box.y > (1 - _MARGIN) * page.box.height)
    return max((run for run in low if re.fullmatch("[0-9]{1,3}", run.text)), key=lambda run: run.box.y, default=None)


def _is_spread(reader: PageReader) -> bool:
    box = reader.page.box
    return box.width > box.height and not any(run.box.x < box.centre[0] < run.box.right for run in reader.page.runs)


def _is_cover(pages: list[Page]) -> bool:
    """Whether the first has clearly the largest type."""
    first, *others = (max((run.size for run in page.runs if len(run.text) > 2), default=0) for page in pages)
    return first > 1.2 * max(others)


def without_copies(page: Page, remarks: Remarks, at: int) -> Page:
    """An aid is often on its sheet once for each player. The places of its longest line tell the copies apart."""
    longest = max((run.text for run in page.runs), key=len, default="")
    places = [run.box for run in page.runs if run.text == longest]
    first = min(places, key=lambda box: (round(box.y), box.x), default=page.box)
    shifts = [(box.x - first.x, box.y - first.y) for box in places if box != first]
    originals = [run for run in page.runs if all(_has_twin(run, shift, page.runs) for shift in shifts)]
    if not shifts or len(originals) < _FEWEST_COPIED_RUNS or len(originals) * len(places) != len(page.runs):
        return page
    remarks.leave_out(Omission.COPY, at)
    box = around(run.box for run in originals)
    areas = [box._replace(x=box.x + across, y=box.y + down) for across, down in [(0.0, 0.0), *shifts]]
    return page._replace(runs=originals, shapes=[shape for shape in page.shapes if _nearest(areas, shape.box) == 0])


def _has_twin(run: Run, shift: tuple[float, float], runs: list[Run]) -> bool:
    place = run.box.x + shift[0], run.box.y + shift[1]
    return any(other.text == run.text and math.dist(other.box[:2], place) < 2 for other in runs)


def small_pages(page: Page, remarks: Remarks, at: int) -> list[Page]:
    """The small pages that were printed on one sheet, known by their numbers, which go; or else the page itself."""
    for columns, rows in _SHEET_LAYOUTS:
        width, height = page.box.width / columns, page.box.height / rows
        cells = [
            Box(column * width, row * height, width, height) for row, column in product(range(rows), range(columns))
        ]
        held: list[list[Run]] = [[] for _ in cells]
        for run in page.runs:
            held[_nearest(cells, run.box)].append(run)
        lowest = {index: max(runs, key=lambda run: run.box.y) for index, runs in enumerate(held) if runs}
        numbers = {
            run: int(run.text) - index
            for index, run in lowest.items()
            if re.fullmatch("[0-9]{1,3}", run.text) and abs(run.box.centre[0] - cells[index].centre[0]) < width / 10
        }
        if len(numbers) >= max(3, 0.7 * len(lowest)) and len(set(numbers.values())) == 1:
            remarks.leave_out(Omission.RUNNING_HEAD, at)
            return [
                page._replace(
                    runs=[run for run in runs if run not in numbers],
                    shapes=[shape for shape in page.shapes if _nearest(cells, shape.box) == index],
                )
                for index, runs in enumerate(held)
            ]
    return [page]


def _nearest(cells: list[Box], box: Box) -> int:
    return min(range(len(cells)), key=lambda index: math.dist(cells[index].centre, box.centre))


def without_running_heads(pages: list[Page], setting: Typesetting) -> Iterator[Page]:
    """What stands in the margin of many pages in the same place, or is the page's number or section."""
    margins = [list(_lines_in_margins(page)) for page in pages]
    repeats: Counter[tuple[Hashable, ...]] = Counter()
    shape_repeats: Counter[Hashable] = Counter()
    for number, (page, lines) in enumerate(zip(pages, margins, strict=True), 1):
        repeats.update({key for line in lines for key in _keys(line, number)})
        shape_repeats.update({_place_of(shape) for shape in page.shapes})
    often = max(2, len(pages) / 3)
    heights = {key[0] for key, count in repeats.items() if count >= often}
    large = (run for page in pages for run in page.runs if run.size > setting.look.size)
    headings = set(map(_bare, join_runs(large, 2))) - {""}
    titles = set()
    for number, (page, lines) in enumerate(zip(pages, margins, strict=True), 1):
        outermost = [line for line in lines if not _EDGE < line.box.centre[1] / page.box.height < 1 - _EDGE]
        is_from_browser = any(re.search(r"(?:https?|file)://", line.text) for line in outermost)
        heads = [line.box.grown(1) for line in outermost if is_from_browser and (line.size < 9 or "://" in line.text)]
        for line in lines:
            same, *counted = _keys(line, number)
            stated = _PAGE_NUMBER.fullmatch(line.text)
            is_large = line.size > 1.15 * setting.look.size
            is_repeated = any(repeats[key] >= often for key in (same, *counted))
            names_section = same[0] in heights and not (is_large or line.is_bold) and _bare(line) in headings
            if is_large and line.box.y < page.box.centre[1] and not stated and line.text not in titles:
                titles.add(line.text)
            elif is_repeated or names_section or (stated and int(stated[1]) == number):
                heads.append(line.box.grown(1))
        runs = [run for run in page.runs if not any(holds(head, run.box) for head in heads)]
        shapes = [
            shape
            for shape in page.shapes
            if shape.is_plain or shape_repeats[_place_of(shape)] < often or not _may_be_running_head(shape, page)
        ]
        yield page._replace(runs=runs, shapes=shapes)


def _bare(line: Run) -> str:
    return re.sub(r"[\W\d]", "", line.text).casefold()


def _lines_in_margins(page: Page) -> Iterator[Run]:
    """Those at the top and the foot that a clear strip parts from the rest."""
    lines = join_runs(page.runs, 2)
    for depths in (
        {line: line.box.bottom for line in lines},
        {line: page.box.height - line.box.y for line in lines},
    ):
        inward = sorted(lines, key=depths.__getitem__)
        parted = 0
        for index, line in enumerate(inward, 1):
            if depths[line] > _MARGIN * page.box.height * (1.2 if line.text.isdigit() else 1) or index > 6:
                break
            gap = gap_down(line.box, inward[index].box) if index < len(inward) else page.box.height
            least_gap = 0.8 if index < 3 else 1.5  # many cells on a line may be a table's headings
            if gap > line.size * least_gap or (gap > 0 and depths[line] < _EDGE * page.box.height):
                parted = index
        yield from inward[:parted]


def _keys(line: Run, page_number: int) -> list[tuple[Hashable, ...]]:
    """What is the same for a running head on each page: its words, or those with a number that counts the pages."""
    height = round(line.box.y / 6)
    keys: list[tuple[Hashable, ...]] = [(height, line.text)]
    if not line.is_bold or _PAGE_NUMBER.fullmatch(line.text):  # "Round 2" may head the second page
        words = re.sub(r"\d+", "", line.text)
        keys += [(height, words, int(number) - page_number) for number in re.findall(r"\d{1,4}", line.text)]
    return keys


def _place_of(shape: Shape) -> Hashable:
    return shape.likeness, round(shape.box.x), round(shape.box.y)


def _may_be_running_head(shape: Shape, page: Page) -> bool:
    """It stands in the margin, and is no bullet, which may be at the same place on many pages by chance."""
    is_bullet = max(shape.box.width, shape.box.height) < 7
    return not (is_bullet or _MARGIN < shape.box.centre[1] / page.box.height < 1 - _MARGIN)
