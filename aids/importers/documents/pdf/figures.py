"""Tell what a page's bitmaps and drawings are: pictures, icons among words, bullets, or mere decoration."""

from __future__ import annotations

import io
import re
from collections.abc import Hashable, Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from PIL import Image

from aids.geometry import INCH, MM, Box
from aids.importers.documents.content import Document, Omission, Picture
from aids.importers.documents.pdf.icons import (
    BESIDE,
    LONGEST_LABEL,
    SMALLEST_PICTURE,
    TALLEST_ICON,
    is_in_key,
    place_among_words,
)
from aids.importers.documents.pdf.labels import (
    caption_of,
    captions_of,
    framed_pictures,
    labelled_diagrams,
    loose_words,
    painted_scenes,
    ruled_boards,
)
from aids.importers.documents.pdf.page import (
    WIDEST_SPACE,
    Letter,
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
    join_runs,
    share_a_line,
)
from aids.importers.documents.pdf.paragraphs import Typesetting
from aids.importers.documents.pdf.pdfium import UNKNOWN, PageReader
from aids.model.art import Art
from aids.model.text import Span

WHOLE_PAGE = 0.6
"""The share of a page that a scan of it covers."""
_DPI = 300
_MOST_PIXELS = 2000
"""Along a picture's longer side."""
_MOST_COLORS = 20_000
"""A picture with more is a photograph, and is saved as a JPEG."""
_SMALLEST_GROUND = 4
"""In points. Trying smaller shapes against the words doubles the time for a PDF of 19,000 paths."""
_USUAL_TYPE_SIZE, _SMALLEST_LABEL = 11, 6
_FEWEST_LETTERS = 8
_FEWEST_LINES = 8
"""Plain shapes that make a drawing, such as a board of squares."""


class Figure(NamedTuple):
    box: Box
    picture: Picture


def mark_runs(runs: list[Run], shapes: list[Shape]) -> None:
    """Note those that are underlined, or alone on a band."""
    shapes = [shape._replace(box=shape.rules[0]) if len(shape.rules) == 1 else shape for shape in shapes]
    strokes = [shape for shape in shapes if shape.box.height < min(3, shape.box.width)]
    underlines = [pieces[0]._replace(box=_box_of(pieces)) for pieces in clusters(strokes, _box, 1)]
    for shape in underlines + [shape for shape in shapes if shape.box.height >= 3]:
        box = shape.box
        if box.width < 2 * box.height:
            continue
        if box.height < 3:
            near = [run for run in runs if holds(box._replace(y=box.y - run.size, height=run.size), run.box)]
        else:
            near = [run for run in runs if holds(box, run.box)]
        lines = join_runs(near, WIDEST_SPACE)
        if len(lines) != 1:
            continue
        (line,) = lines
        is_underlined = abs(box.width - line.box.width) < line.size and box.height < 3
        is_on_band = line.size < box.height < 3 * line.size and box.width > line.box.width - line.size
        if is_underlined or (is_on_band and not shape.is_blank):
            for run in near:
                run.is_marked = True
                run.is_banded = run.is_banded or (is_on_band and box.width > line.box.width + line.size / 2)


class Gallery:
    """Keeps the pictures of one document."""

    def __init__(self, document: Document, setting: Typesetting) -> None:
        type_size, self._setting = setting.look.size, setting
        self._scale = min(_USUAL_TYPE_SIZE / type_size, 1)  # a poster's pictures shrink with its words
        self._document, self._type_size = document, type_size
        self._kept: dict[Hashable, tuple[str, Art] | None] = {}
        self._fine_print: list[Run] = []
        """That of the page in hand."""
        self._painted: set[Run] = set()

    def take_figures(self, reader: PageReader, page: Page, at: int) -> tuple[list[Figure], list[Run]]:
        """The page's pictures; and its runs, with their icons, less those that are labels in a picture."""
        page = page._replace(runs=[self._with_signs_as_icons(reader, run, at) for run in page.runs])
        self._fine_print = _fine_print(page, self._type_size)
        page = page._replace(runs=[run for run in page.runs if run not in self._fine_print])
        figures, page = self._take_labelled_diagrams(reader, page, at)
        runs = list(page.runs)
        walls = [rule for shape in page.shapes for rule in shape.rules if rule.height > SMALLEST_PICTURE]
        drawn, plain, loose = _sort_shapes(page)
        is_decorated = len(drawn) < sum(not shape.is_plain for shape in page.shapes)
        diagrams = [box for group in _gather(drawn + loose, page) if _is_diagram(box := _box_of(group), runs)]
        drawings = clusters(drawn, _core, 0)
        unplaced = []
        for group in sorted(drawings, key=lambda group: -group[0].box.x):
            if any(holds(diagram, group[0].box) for diagram in diagrams):
                loose += group
            elif not self._place_among_words(reader, _with_details(group, plain), runs, walls, at):
                unplaced.append(group)
        for group in reversed(unplaced):  # each icon of a row lengthens its line, to reach the next
            if not self._place_among_words(reader, _with_details(group, plain), runs, walls, at):
                loose += group
        if _has_drawn_letters(drawings, runs) or any(shape.is_lettering for shape in loose):
            self._document.remarks.doubt(
                "some words on this page may be drawings, so they are kept as icons or pictures", at
            )
        groups = list(_gather(loose, page._replace(runs=runs)))
        pictures = [group for group in groups if _is_picture(group, page)]
        if is_decorated or len(pictures) < len(groups):
            self._document.remarks.leave_out(Omission.DECORATION, at)
        for group in _join_rows([_with_its_field(group, plain, runs) for group in pictures], runs):
            found = captions_of(_box_of(group), runs, self._setting.look)
            captions = [run for caption in found for run in caption.runs]
            labels = _labels_of(_box_of(group), [run for run in runs if run not in captions])
            labels = [run for run in labels if not self._is_heading_under(_box_of(group), run)]
            if found[1:]:  # each must stay under its own part
                labels, captions = labels + captions, []
            box = around([_box_of(group), *(run.box.grown(1) for run in labels)])
            if kept := self._keep(reader, box, _with_details(group, plain), labels, at):
                caption = "".join(span.text for span in self._setting.join_lines(captions)) if captions else ""
                figures.append(self._figure(kept[0], box, labels, caption))
                runs = [run for run in runs if run not in labels + captions]
        strays = [label for label in loose_words(runs, self._type_size) if label.text.count(" ") < 3] if figures else []
        if sum(any(distance(label.box, figure.box) < BESIDE / 3 for figure in figures) for label in strays) > 2:
            self._document.remarks.doubt("some labels on this page may have come apart from their pictures", at)
        shares = [figure.box.width * figure.box.height / (page.box.width * page.box.height) for figure in figures]
        if any(1 / 3 < share < WHOLE_PAGE for share in shares):
            self._document.remarks.doubt("a picture fills much of this page, and may now be too small to use", at)
        return figures, runs + [run for run in self._fine_print if run not in self._painted]

    def _with_signs_as_icons(self, reader: PageReader, run: Run, at: int) -> Run:
        """Those that their font gives no meaning."""

        def as_icon(sign: Letter) -> Letter:
            box = Box(sign.left, sign.baseline - sign.look.size, max(sign.right - sign.left, 1), 1.3 * sign.look.size)
            kept = self._keep(reader, box, [Shape(box, sign.painter, (sign.glyph, sign.look.color))], [], at)
            return sign._replace(span=Span("", icon=self._document.icon(*kept)) if kept else Span("□"))

        if UNKNOWN not in run.text:
            return run
        self._document.remarks.doubt("the PDF doesn't say what some signs on this page are, so they are icons", at)
        return replace(run, letters=[as_icon(one) if one.span.text == UNKNOWN else one for one in run.letters])

    def _is_heading_under(self, picture: Box, run: Run) -> bool:
        """The glow round a heading may be taken for a part of the picture above it."""
        is_at_foot = picture.bottom - run.box.bottom < run.size
        return is_at_foot and run.look in self._setting.heading_looks and run.text.replace(" ", "").isalpha()

    def _fine_print_in(self, box: Box) -> list[Run]:
        return [run for run in self._fine_print if holds(box, run.box)]

    def _figure(self, file: str, box: Box, labels: list[Run], caption: str = "") -> Figure:
        words = " ".join(run.text for run in labels + self._fine_print_in(box))
        legible = box.width * min(_SMALLEST_LABEL / commonest(run.size for run in labels), 1) if labels else 0
        width = f"{round(box.width * self._scale / MM)}mm"
        return Figure(box, Picture(file, caption, width, labels=words, narrowest_mm=legible / MM))

    def _take_labelled_diagrams(self, reader: PageReader, page: Page, at: int) -> tuple[list[Figure], Page]:
        """Each is kept whole, since its labels mean nothing away from their places."""
        drawn, _, boards = _sort_shapes(page)
        groups = _gather(drawn + boards, page)
        pictures = [_box_of(group) for group in groups if _is_picture(group, page)]
        pictures = [box for box in pictures if not is_in_key(box, page.runs)]
        figures = []
        scenes = list(painted_scenes(page, self._setting.look))
        found = [
            *ruled_boards(pictures, page),
            *framed_pictures(pictures, page),
            *labelled_diagrams(pictures + [scene.box for scene in scenes], page.runs, self._type_size),
            *scenes,
        ]
        for labels, box in found:
            if not all(run in page.runs for run in labels):
                continue
            edges = box.grown(SMALLEST_PICTURE / 2)
            parts = [shape for shape in page.shapes if holds(box, shape.box) and _lies_within(edges, shape.box)]
            whole = around([box, *map(_box, parts)]).grown(1)
            if kept := self._keep(reader, whole, parts, labels, at):
                self._document.remarks.doubt("the words round a diagram on this page are kept in its picture", at)
                figures.append(self._figure(kept[0], whole, labels))
                page = page._replace(
                    runs=[run for run in page.runs if run not in labels],
                    shapes=[shape for shape in page.shapes if shape not in parts],
                )
        return figures, page

    def _place_among_words(
        self, reader: PageReader, shapes: list[Shape], runs: list[Run], walls: list[Box], at: int
    ) -> bool:
        """Put a small figure in the run beside it, as an icon or a bullet, if there is such a run."""

        def icon() -> Span | None:
            kept = self._keep(reader, _box_of(shapes), shapes, [], at)
            return kept and Span("", icon=self._document.icon(*kept))

        return place_among_words(_box_of(shapes), icon, runs, walls)

    def _keep(
        self, reader: PageReader, box: Box, shapes: list[Shape], labels: list[Run], at: int
    ) -> tuple[str, Art] | None:
        labels = labels + self._fine_print_in(box)
        places = [((shape.box.x - box.x) / box.width, (shape.box.y - box.y) / box.height) for shape in shapes]
        likeness = (
            frozenset((one.likeness, round(x, 1), round(y, 1)) for one, (x, y) in zip(shapes, places, strict=True)),
            tuple(run.text for run in labels),
            box.height > 3 * SMALLEST_PICTURE,  # a small copy is too coarse for a large one
        )
        if likeness not in self._kept:
            painters = {painter for shape in shapes for painter in (shape.painter, *shape.other_painters)}
            painters |= {letter.painter for run in labels for letter in run.letters}
            if any(min(run.look.color) > 200 for run in labels):  # pale words need their ground
                painters |= {shape.painter for shape in reader.page.shapes}
            longest = max(box.width, box.height)
            scale = min(max(_DPI / INCH, 200 / longest), _MOST_PIXELS / longest)
            picture = reader.render(box, painters, scale)
            is_white = not any(_on_paper(picture).convert("L").histogram()[:250])
            shown = None if is_white else picture.getbbox()
            if is_white:
                self._document.remarks.leave_out(Omission.DECORATION, at)
            self._kept[likeness] = shown and self._document.keep_picture(*_encode(picture.crop(shown)), at)
        self._painted.update(labels if self._kept[likeness] else ())
        return self._kept[likeness]


def _fine_print(page: Page, type_size: float) -> list[Run]:
    """Words far smaller than the running text, on a bitmap that has no others, such as those of a sample card."""
    tiny = [run for run in page.runs if run.size < 0.6 * type_size]
    rest = page._replace(runs=[run for run in page.runs if run not in tiny])
    pictures = [shape.box for shape in page.shapes if tiny and shape.is_bitmap and _is_picture([shape], rest)]
    return [run for run in tiny if any(holds(box, run.box) for box in pictures)]


def _sort_shapes(page: Page) -> tuple[list[Shape], list[Shape], list[Shape]]:
    """Of those that are no ground for words: the drawn ones, the plain ones, and the plain ones that make boards."""
    shapes = [shape for shape in page.shapes if not _is_ground(shape.box, page) and not _is_panel(shape, page.runs)]
    plain = [shape for shape in shapes if shape.is_plain]
    cells = [shape.box for shape in page.shapes if shape.is_plain and _is_panel(shape, page.runs)]
    boards = [shape for board in clusters(plain, _box, 1) if _is_board(board, cells, page.runs) for shape in board]
    return [shape for shape in shapes if not shape.is_plain], plain, boards


def _lies_within(outer: Box, inner: Box) -> bool:
    return outer.x <= inner.x and outer.y <= inner.y and inner.right <= outer.right and inner.bottom <= outer.bottom


def _box(shape: Shape) -> Box:
    return shape.box


def _box_of(shapes: list[Shape]) -> Box:
    return around(map(_box, shapes))


def _core(shape: Shape) -> Box:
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


def _is_picture(shapes: list[Shape], page: Page) -> bool:
    """Whether they are more than a speck, a border, a corner piece or a background."""
    box = _box_of(shapes)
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
    box = _box_of(shapes)
    if len(shapes) < _FEWEST_LINES or any(len(run.text) > 2 and holds(box, run.box) for run in runs):
        return False
    rows = {(round(shape.box.y), round(shape.box.bottom)) for shape in shapes}
    beside = {(round(cell.y), round(cell.bottom)) for cell in cells if distance(box, cell) < BESIDE}
    return len(rows & beside) < 2


def _has_drawn_letters(drawings: list[list[Shape]], runs: list[Run]) -> bool:
    """Whether many different drawings, each about as high as small letters, stand alone among the words."""
    alone = [group[0] for group in drawings if len(group) == 1 and not group[0].is_bitmap]
    pairs = product(alone, runs)
    small = {one.likeness for one, run in pairs if run.size / 3 < one.box.height < run.size and holds(run.box, one.box)}
    return len(small) >= _FEWEST_LETTERS


def _is_panel(shape: Shape, runs: list[Run]) -> bool:
    if shape.is_bitmap or shape.box.width < _SMALLEST_GROUND:
        return False
    return any(len(run.text) > 8 and holds(shape.box, run.box) for run in runs)


def _is_diagram(box: Box, runs: list[Run]) -> bool:
    is_large = min(box.width, box.height) > 2.5 * SMALLEST_PICTURE
    return is_large and not any(len(run.text) > 3 and distance(box, run.box) < 0 for run in runs)


def _labels_of(box: Box, runs: list[Run]) -> list[Run]:
    """The few words that are printed on a picture, and the lone figures and letters along a diagram's edges."""
    inside = [run for run in runs if holds(box, run.box)]
    labels = inside if all(len(run.text) <= LONGEST_LABEL for run in inside) else []
    if labels:  # the end of a line of text may reach into its box
        prose = [run for run in runs if len(run.text) > LONGEST_LABEL]
        labels = [run for run in labels if not any(_adjoins(run, line) for line in prose)]
    if not _is_diagram(box, runs):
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


def _gather(shapes: list[Shape], page: Page) -> Iterator[list[Shape]]:
    """Shapes that lie near each other are one picture, unless that would take in running text."""
    for group in clusters(shapes, _box, SMALLEST_PICTURE / 2):
        if _is_ground(_box_of(group), page) and not _is_solid(group, page.runs):
            yield from clusters(group, _core, 0)
        else:
            yield from _split_key(group, page.runs)


def _is_solid(shapes: list[Shape], runs: list[Run]) -> bool:
    """Whether they are a few bitmaps that fill much of their box, as tiles do that words flow round."""
    box, bitmaps = _box_of(shapes), [shape.box for shape in shapes if shape.is_bitmap]
    are_joined = len(bitmaps) > 1 and len(clusters(bitmaps, lambda one: one, 3)) == 1
    is_frame = any(run.text.count(" ") > 2 and _lies_within(box, run.box) for run in runs)
    return are_joined and not is_frame and sum(one.width * one.height for one in bitmaps) > box.width * box.height / 2


def _join_rows(groups: list[list[Shape]], runs: list[Run]) -> list[list[Shape]]:
    """Pictures side by side, with no words between them, stay side by side."""
    rows: list[list[Shape]] = []
    for group in sorted(groups, key=lambda group: _box_of(group).x):
        for row in rows:
            both = _box_of(row + group)
            is_level = -gap_down(_box_of(row), _box_of(group)) > 0.7 * both.height
            is_near = gap_across(_box_of(row), _box_of(group)) < 2 * BESIDE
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
    rows = clusters(shapes, lambda shape: _core(shape)._replace(x=0, width=2), -1)
    boxes = [_box_of(row) for row in rows]
    words = [run.box for run in runs if len(run.text) > 3]
    led = [box for box in boxes if any(gap_down(box, line) < 0 < line.x - box.right < BESIDE for line in words)]
    is_key = len(led) > len(rows) / 2 and all(box.height > SMALLEST_PICTURE for box in led)
    loose = loose_words(runs, commonest(run.size for run in runs)) if runs and len(rows) > 1 else []
    return rows if is_key or all(caption_of(box, loose) for box in boxes) else [shapes]


def _with_its_field(shapes: list[Shape], plain: list[Shape], runs: list[Run]) -> list[Shape]:
    """With a wordless rectangle that they stand on and fill much of, as pieces do on a board."""
    box = _box_of(shapes)
    near = [one for one in plain if _lies_within(one.box.grown(1), box) and _lies_within(box.grown(BESIDE), one.box)]
    return shapes + [one for one in near if not one.is_blank and not any(holds(one.box, run.box) for run in runs)]


def _with_details(shapes: list[Shape], plain: list[Shape]) -> list[Shape]:
    box = _box_of(shapes)
    inside = [shape for shape in plain if holds(box, shape.box)]
    return shapes + [shape for shape in inside if shape.box.width < box.width + 4 and shape.box.height < box.height + 4]


def _on_paper(picture: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")


def _encode(picture: Image.Image) -> tuple[bytes, str]:
    """Its file's bytes and suffix."""
    out = io.BytesIO()
    solid = picture.getchannel("A").histogram()[255] / (picture.width * picture.height)
    if solid > 0.97 and picture.getcolors(_MOST_COLORS) is None:
        _on_paper(picture).save(out, "JPEG", quality=90)
        return out.getvalue(), ".jpg"
    picture.save(out, "PNG", compress_level=3)
    return out.getvalue(), ".png"
