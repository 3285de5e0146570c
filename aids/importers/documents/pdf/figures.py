"""Tell what a page's bitmaps and drawings are: pictures, icons among words, bullets, or mere decoration."""

from __future__ import annotations

import io
from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from PIL import Image

from aids.geometry import INCH, MM, Box
from aids.importers.documents.content import Document, Omission, Picture
from aids.importers.documents.pdf.drawings import (
    box_around,
    box_of_shape,
    core_of,
    fine_print_of,
    gather_pictures,
    has_drawn_letters,
    is_diagram,
    is_picture,
    join_rows,
    labels_of,
    lies_within,
    sort_shapes,
    with_details,
    with_its_field,
)
from aids.importers.documents.pdf.fonts import UNKNOWN
from aids.importers.documents.pdf.icons import (
    BESIDE,
    SMALLEST_PICTURE,
    is_in_key,
    place_among_words,
)
from aids.importers.documents.pdf.labels import (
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
    holds,
    join_runs,
)
from aids.importers.documents.pdf.paragraphs import Typesetting
from aids.importers.documents.pdf.pdfium import PageReader
from aids.model.art import Art
from aids.model.text import Span

WHOLE_PAGE = 0.6
"""The share of a page that a scan of it covers."""
_DPI = 300
_MOST_PIXELS = 2000
"""Along a picture's longer side."""
_MOST_COLORS = 20_000
"""A picture with more is a photograph, and is saved as a JPEG."""
_USUAL_TYPE_SIZE, _SMALLEST_LABEL = 11, 6


class Figure(NamedTuple):
    box: Box
    picture: Picture


def mark_runs(runs: list[Run], shapes: list[Shape]) -> None:
    """Note those that are underlined, or alone on a band."""
    shapes = [shape._replace(box=shape.rules[0]) if len(shape.rules) == 1 else shape for shape in shapes]
    strokes = [shape for shape in shapes if shape.box.height < min(3, shape.box.width)]
    underlines = [pieces[0]._replace(box=box_around(pieces)) for pieces in clusters(strokes, box_of_shape, 1)]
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
        self._fine_print = fine_print_of(page, self._type_size)
        page = page._replace(runs=[run for run in page.runs if run not in self._fine_print])
        figures, page = self._take_labelled_diagrams(reader, page, at)
        runs = list(page.runs)
        walls = [rule for shape in page.shapes for rule in shape.rules if rule.height > SMALLEST_PICTURE]
        drawn, plain, loose = sort_shapes(page)
        is_decorated = len(drawn) < sum(not shape.is_plain for shape in page.shapes)
        diagrams = [box for group in gather_pictures(drawn + loose, page) if is_diagram(box := box_around(group), runs)]
        drawings = clusters(drawn, core_of, 0)
        unplaced = []
        for group in sorted(drawings, key=lambda group: -group[0].box.x):
            if any(holds(diagram, group[0].box) for diagram in diagrams):
                loose += group
            elif not self._place_among_words(reader, with_details(group, plain), runs, walls, at):
                unplaced.append(group)
        for group in reversed(unplaced):  # each icon of a row lengthens its line, to reach the next
            if not self._place_among_words(reader, with_details(group, plain), runs, walls, at):
                loose += group
        if has_drawn_letters(drawings, runs) or any(shape.is_lettering for shape in loose):
            self._document.remarks.doubt(
                "some words on this page may be drawings, so they are kept as icons or pictures", at
            )
        groups = list(gather_pictures(loose, page._replace(runs=runs)))
        pictures = [group for group in groups if is_picture(group, page)]
        if is_decorated or len(pictures) < len(groups):
            self._document.remarks.leave_out(Omission.DECORATION, at)
        for group in join_rows([with_its_field(group, plain, runs) for group in pictures], runs):
            found = captions_of(box_around(group), runs, self._setting.look)
            captions = [run for caption in found for run in caption.runs]
            labels = labels_of(box_around(group), [run for run in runs if run not in captions])
            labels = [run for run in labels if not self._is_heading_under(box_around(group), run)]
            if found[1:]:  # each must stay under its own part
                labels, captions = labels + captions, []
            box = around([box_around(group), *(run.box.grown(1) for run in labels)])
            if kept := self._keep(reader, box, with_details(group, plain), labels, at):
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
        drawn, _, boards = sort_shapes(page)
        groups = gather_pictures(drawn + boards, page)
        pictures = [box_around(group) for group in groups if is_picture(group, page)]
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
            parts = [shape for shape in page.shapes if holds(box, shape.box) and lies_within(edges, shape.box)]
            whole = around([box, *map(box_of_shape, parts)]).grown(1)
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
            kept = self._keep(reader, box_around(shapes), shapes, [], at)
            return kept and Span("", icon=self._document.icon(*kept))

        return place_among_words(box_around(shapes), icon, runs, walls)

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
