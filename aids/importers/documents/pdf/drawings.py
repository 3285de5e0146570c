"""Sort a page's shapes into grounds for words, boards and pictures, and gather those that belong together."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import product

from aids.geometry import Box
from aids.importers.documents.pdf.icons import BESIDE, LONGEST_LABEL, SMALLEST_PICTURE, TALLEST_ICON
from aids.importers.documents.pdf.labels import caption_of, loose_words
from aids.importers.documents.pdf.page import (
    Page,
    Run,
    Shape,
    around,
    clusters,
    commonest,
    distance,
    gap_across,
    gap_down,
    holds,
    share_a_line,
)

_SMALLEST_GROUND = 4
"""In points. Trying smaller shapes against the words doubles the time for a PDF of 19,000 paths."""
_FEWEST_LETTERS = 8
_FEWEST_LINES = 8
"""Plain shapes that make a drawing, such as a board of squares."""


def fine_print_of(page: Page, type_size: float) -> list[Run]:
    """Words far smaller than the running text, on a bitmap that has no others, such as those of a sample card."""
    tiny = [run for run in page.runs if run.size < 0.6 * type_size]
    rest = page._replace(runs=[run for run in page.runs if run not in tiny])
    pictures = [shape.box for shape in page.shapes if tiny and shape.is_bitmap and is_picture([shape], rest)]
    return [run for run in tiny if any(holds(box, run.box) for box in pictures)]


def sort_shapes(page: Page) -> tuple[list[Shape], list[Shape], list[Shape]]:
    """Of those that are no ground for words: the drawn ones, the plain ones, and the plain ones that make boards."""
    shapes = [shape for shape in page.shapes if not _is_ground(shape.box, page) and not _is_panel(shape, page.runs)]
    plain = [shape for shape in shapes if shape.is_plain]
    cells = [shape.box for shape in page.shapes if shape.is_plain and _is_panel(shape, page.runs)]
    boards = [
        shape for board in clusters(plain, box_of_shape, 1) if _is_board(board, cells, page.runs) for shape in board
    ]
    return [shape for shape in shapes if not shape.is_plain], plain, boards


def lies_within(outer: Box, inner: Box) -> bool:
    return outer.x <= inner.x and outer.y <= inner.y and inner.right <= outer.right and inner.bottom <= outer.bottom


def box_of_shape(shape: Shape) -> Box:
    return shape.box


def box_around(shapes: list[Shape]) -> Box:
    return around(map(box_of_shape, shapes))


def core_of(shape: Shape) -> Box:
    """Its box, less the clear edge that a bitmap often has."""
    return shape.box.grown(-0.1 * min(shape.box.width, shape.box.height)) if shape.is_bitmap else shape.box


def _is_ground(box: Box, page: Page) -> bool:
    """Whether words are printed on it, other than a diagram's labels."""
    if min(box.width, box.height) < _SMALLEST_GROUND:
        return False
    area = box.width * box.height
    words = [run for run in page.runs if holds(box, run.box) or distance(box, run.box) < -0.9 * run.size]
    has_prose = sum(run.text.count(" ") for run in words) > 2
    is_covered = sum(run.box.width * run.size for run in words) > (0.15 if has_prose else 0.35) * area
    is_tile = min(box.width, box.height) > SMALLEST_PICTURE and all(len(run.text) < 3 for run in words)
    if max(box.width, box.height) < TALLEST_ICON * min((run.size for run in words), default=0) and not is_tile:
        return any(holds(box, run.box) and run.box.width < 1.5 * box.width for run in words)
    if box.width > 3 * box.height and any(holds(box, run.box) and run.size > box.height / 3 for run in words):
        return True  # a heading's band
    is_most_of_page = area > 0.7 * page.box.width * page.box.height
    if not words or is_most_of_page:
        return bool(words)
    is_at_edge = not holds(around(run.box for run in words).grown(words[0].size), box)
    return not is_at_edge and (is_covered or sum(len(run.text) > LONGEST_LABEL for run in words) > 1)


def is_picture(shapes: list[Shape], page: Page) -> bool:
    """Whether they are more than a speck, a border, a corner piece or a background."""
    box = box_around(shapes)
    shorter, longer = sorted((box.width, box.height))
    margin = min(box.x, box.y, page.box.right - box.right, page.box.bottom - box.bottom)
    is_at_edge = margin < 2 and box.width * box.height < 0.2 * page.box.width * page.box.height
    return (
        (shorter >= max(SMALLEST_PICTURE, longer / 14) or any(shape.is_lettering for shape in shapes))
        and not is_at_edge
        and (_is_solid(shapes, page.runs) or not _is_ground(box, page))
    )


def _is_board(shapes: list[Shape], cells: list[Box], runs: list[Run]) -> bool:
    """Squares in the same rows as cells with words are more of their table."""
    box = box_around(shapes)
    if len(shapes) < _FEWEST_LINES or any(len(run.text) > 2 and holds(box, run.box) for run in runs):
        return False
    rows = {(round(shape.box.y), round(shape.box.bottom)) for shape in shapes}
    beside = {(round(cell.y), round(cell.bottom)) for cell in cells if distance(box, cell) < BESIDE}
    return len(rows & beside) < 2


def has_drawn_letters(drawings: list[list[Shape]], runs: list[Run]) -> bool:
    """Whether many different drawings, each about as high as small letters, stand alone among the words."""
    alone = [group[0] for group in drawings if len(group) == 1 and not group[0].is_bitmap]
    pairs = product(alone, runs)
    small = {one.likeness for one, run in pairs if run.size / 3 < one.box.height < run.size and holds(run.box, one.box)}
    return len(small) >= _FEWEST_LETTERS


def _is_panel(shape: Shape, runs: list[Run]) -> bool:
    if shape.is_bitmap or shape.box.width < _SMALLEST_GROUND:
        return False
    return any(len(run.text) > 8 and holds(shape.box, run.box) for run in runs)


def is_diagram(box: Box, runs: list[Run]) -> bool:
    is_large = min(box.width, box.height) > 2.5 * SMALLEST_PICTURE
    return is_large and not any(len(run.text) > 3 and distance(box, run.box) < 0 for run in runs)


def labels_of(box: Box, runs: list[Run]) -> list[Run]:
    """The few words that are printed on a picture, and the lone figures and letters along a diagram's edges."""
    inside = [run for run in runs if holds(box, run.box)]
    labels = inside if all(len(run.text) <= LONGEST_LABEL for run in inside) else []
    if labels:  # the end of a line of text may reach into its box
        prose = [run for run in runs if len(run.text) > LONGEST_LABEL]
        labels = [run for run in labels if not any(_adjoins(run, line) for line in prose)]
    if not is_diagram(box, runs):
        return labels
    signs = [run for run in runs if run not in inside and re.fullmatch(r"\w\d?(?: \w\d?)*", run.text)]
    words = [run for run in runs if run not in inside and run not in signs]
    for sign in signs:
        is_near = distance(box, sign.box) < 3 * sign.size
        if is_near and not any(share_a_line(sign, run) and gap_across(sign.box, run.box) < box.width for run in words):
            labels.append(sign)
    return labels


def _adjoins(run: Run, line: Run) -> bool:
    return run.look == line.look and distance(run.box, line.box) < run.size / 2


def gather_pictures(shapes: list[Shape], page: Page) -> Iterator[list[Shape]]:
    """Shapes that lie near each other are one picture, unless that would take in running text."""
    for group in clusters(shapes, box_of_shape, SMALLEST_PICTURE / 2):
        if _is_ground(box_around(group), page) and not _is_solid(group, page.runs):
            yield from clusters(group, core_of, 0)
        else:
            yield from _split_key(group, page.runs)


def _is_solid(shapes: list[Shape], runs: list[Run]) -> bool:
    """Whether they are a few bitmaps that fill much of their box, as tiles do that words flow round."""
    box, bitmaps = box_around(shapes), [shape.box for shape in shapes if shape.is_bitmap]
    are_joined = len(bitmaps) > 1 and len(clusters(bitmaps, lambda one: one, 3)) == 1
    is_frame = any(run.text.count(" ") > 2 and lies_within(box, run.box) for run in runs)
    return are_joined and not is_frame and sum(one.width * one.height for one in bitmaps) > box.width * box.height / 2


def join_rows(groups: list[list[Shape]], runs: list[Run]) -> list[list[Shape]]:
    """Pictures side by side, with no words between them, stay side by side."""
    rows: list[list[Shape]] = []
    for group in sorted(groups, key=lambda group: box_around(group).x):
        for row in rows:
            both = box_around(row + group)
            is_level = -gap_down(box_around(row), box_around(group)) > 0.7 * both.height
            is_near = gap_across(box_around(row), box_around(group)) < 2 * BESIDE
            if (
                is_level
                and is_near
                and not any(len(run.text) > 3 and distance(both, run.box) < -0.9 * run.size for run in runs)
            ):
                row += group
                break
        else:
            rows.append(list(group))
    return rows


def _split_key(shapes: list[Shape], runs: list[Run]) -> list[list[Shape]]:
    """Pictures one under the other are not one if they have words at their right, or captions between them."""
    rows = clusters(shapes, lambda shape: core_of(shape)._replace(x=0, width=2), -1)
    boxes = [box_around(row) for row in rows]
    words = [run.box for run in runs if len(run.text) > 3]
    led = [box for box in boxes if any(gap_down(box, line) < 0 < line.x - box.right < BESIDE for line in words)]
    is_key = len(led) > len(rows) / 2 and all(box.height > SMALLEST_PICTURE for box in led)
    loose = loose_words(runs, commonest(run.size for run in runs)) if runs and len(rows) > 1 else []
    return rows if is_key or all(caption_of(box, loose) for box in boxes) else [shapes]


def with_its_field(shapes: list[Shape], plain: list[Shape], runs: list[Run]) -> list[Shape]:
    """With a wordless rectangle that they stand on and fill much of, as pieces do on a board."""
    box = box_around(shapes)
    near = [one for one in plain if lies_within(one.box.grown(1), box) and lies_within(box.grown(BESIDE), one.box)]
    return shapes + [one for one in near if not one.is_blank and not any(holds(one.box, run.box) for run in runs)]


def with_details(shapes: list[Shape], plain: list[Shape]) -> list[Shape]:
    box = box_around(shapes)
    inside = [shape for shape in plain if holds(box, shape.box)]
    return shapes + [shape for shape in inside if shape.box.width < box.width + 4 and shape.box.height < box.height + 4]
