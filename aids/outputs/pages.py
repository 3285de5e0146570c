"""A plan of sheets with the faces put in it: the pages that `pdf` paints, and what a PDF says of itself."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from aids.art.icons import full_icon_credit, icon_credit
from aids.files.reader import Reader
from aids.format.themes import plain_theme
from aids.geometry import INCH, MM, PAPERS, Box, Size
from aids.impose.method import Feed
from aids.impose.plan import Plan, Printer, SheetSide, Stroke
from aids.model.color import BLACK, WHITE
from aids.model.composed import Words
from aids.model.face import Bleed, Face, Line, Mark, Page, Placement, Rect, SetAid
from aids.model.game import Game
from aids.model.resolved import ResolvedGame
from aids.model.theme import Theme
from aids.outputs.printing import Printing
from aids.pdf import About
from aids.typeset.templates import is_card
from aids.typeset.text.chunks import Chunk
from aids.typeset.text.lines import line_width
from aids.typeset.text.typesetter import Typesetter

_HAIRLINE = 0.25
_FOLD_DASH = (1.6, 1.2)
"""Points of ink, then of gap."""
_MARK_CLEARANCE = 1.5 * MM
"""The ruler and its words keep this far from a mark, so that neither seems to be part of the other."""

_SIZE_PT = 6.0
_LEAST_SIZE_PT = 4.5
"""Rather than go below this, the credit gives way, and then the long ruler."""
_SPREAD_SIZES_PT = (_SIZE_PT, 5.5, 5.0, _LEAST_SIZE_PT)
_DOT = "  ·  "
_GAP_PT = 4
"""Between the ruler and the words."""
_BLANK_PT = _GAP_PT + 2
"""The gap, and a little at each end of the strip."""
_BASELINE_RISE_PT = 1.8
_BAR_WEIGHT_PT = 0.5
_TICK_WEIGHT_PT, _TICK_HEIGHT_PT = 0.4, 4
_INCH_PAPERS = (PAPERS["letter"], PAPERS["legal"], PAPERS["tabloid"])


def about(game: Game, title: str, icon_authors: tuple[str, ...], flip: str | None = None) -> About:
    """`flip` is for a file that the printer is to turn over by itself."""
    return About(f"{game.title.plain}: {title}", game.language, full_icon_credit(icon_authors), flip)


def about_aid(game: Game, set_aid: SetAid, flip: str | None = None) -> About:
    return about(game, set_aid.aid.name.plain, set_aid.authors, flip)


def has_small_print(set_aid: SetAid) -> bool:
    """If not, its faces don't credit their icons."""
    return not (set_aid.aid.is_deck or is_card(set_aid.size))


def pages_of(set_aid: SetAid, plan: Plan, captions: tuple[str, ...] = ("",)) -> list[Page]:
    """A margin has the first of the `captions` that it has room for."""
    first, *others = (_page(set_aid, side, plan.paper, captions) for side in plan.sides)
    return [first._replace(bookmark=set_aid.aid.name.plain), *others]


def home_pages(game: ResolvedGame, printing: Printing, printer: Printer, feed: Feed) -> list[Page]:
    """Their margins say how to print them through `feed`, which in the kit is not the method's own."""
    translate: Callable[[str], str] = str
    if game.language != "en":
        from aids.format.instructions import Phrasebook

        translate = Phrasebook("margin", game.language).translate
    settings = feed.settings(printer, translate)
    if printing.method.moves_backs(printer):
        settings += ", " + translate("offset {offset} mm").format(offset=printer.offset_name)
    note = f"{settings}; {translate(printing.method.margin_note)}"
    authors = () if has_small_print(printing.set_aid) else printing.set_aid.authors
    credits = (full_icon_credit(authors, game.words), icon_credit(authors, game.words)) if authors else ()
    return pages_of(printing.set_aid, printing.plan, (*(note + _DOT + credit for credit in credits), note))


def press_pages(set_aid: SetAid, plan: Plan) -> list[Page]:
    """For a plan with one face or spread to a page. Each page says where its trim and bleed are."""
    pages = []
    for page, side in zip(pages_of(set_aid, plan), plan.sides, strict=True):
        first, last = min(slot.box for slot in side.slots), max(slot.box for slot in side.slots)
        trim = Box(first.x, first.y, last.right - first.x, last.bottom - first.y)
        pages.append(page._replace(trim_box=trim, bleed_box=trim.grown(max(side.slots[0].bleed))))
    return pages


def _page(set_aid: SetAid, side: SheetSide, paper: Size, captions: tuple[str, ...]) -> Page:
    placements = [
        Placement(set_aid.faces[slot.face], slot.box, slot.turn, slot.bleed)
        for slot in side.slots
        if slot.face is not None
    ]
    if side.strip:
        placements.append(_placed_strip(side.strip, side.strokes, captions, paper))
    return Page(paper, tuple(placements), tuple(_line(stroke) for stroke in side.strokes))


def _line(stroke: Stroke) -> Line:
    box = stroke.box
    return Line(box.x, box.y, ((box.width, box.height),), BLACK, _HAIRLINE, _FOLD_DASH if stroke.is_fold else ())


def _placed_strip(box: Box, strokes: Sequence[Stroke], captions: tuple[str, ...], paper: Size) -> Placement:
    surroundings = (stroke.box.grown(_MARK_CLEARANCE) for stroke in strokes)
    near = [around for around in surroundings if _overlap(around, box)]
    if box.height > box.width:  # it reads upward
        size, turn = Size(box.height, box.width), 270
        marks = {Stretch(box.bottom - around.bottom, box.bottom - around.y) for around in near}
    else:
        size, turn = Size(box.width, box.height), 0
        marks = {Stretch(around.x - box.x, around.right - box.x) for around in near}
    return Placement(_strip(size, captions, paper, tuple(sorted(marks))), box, turn, Bleed.of(0))


def _overlap(one: Box, other: Box) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


@lru_cache(maxsize=32)
def _strip(size: Size, captions: tuple[str, ...], paper: Size, marks: "tuple[Stretch, ...]") -> Face:
    """One object for all the pages that have it, so that a PDF stores it once.

    That also saves setting it for each page, at 0.3 ms of CPU time each.
    """
    return _margin_strip(plain_theme(Reader()), size, captions, paper, marks)


# The ruler and the line of instructions in the margin of a printed sheet.


class _Ruler:
    def __init__(self, name: str, step: float, steps: int) -> None:
        self.name, self.step, self.steps = name, step, steps

    @property
    def length(self) -> float:
        return self.step * self.steps


_INCH_RULER = _Ruler("2 in", INCH / 2, 4)
_METRIC_RULER = _Ruler("50 mm", 10 * MM, 5)
_SHORTER_RULERS = (_Ruler("40 mm", 10 * MM, 4), _Ruler("20 mm", 10 * MM, 2), _Ruler("10 mm", 10 * MM, 1))


class Stretch(NamedTuple):
    """Part of the strip's length."""

    start: float
    end: float

    @property
    def length(self) -> float:
        return self.end - self.start


class _Arrangement:
    def __init__(
        self, ruler: _Ruler, ruler_x: float, type_size: float, letterings: list[tuple[float, list[Chunk]]]
    ) -> None:
        self.ruler, self.ruler_x, self.type_size = ruler, ruler_x, type_size
        self.letterings = letterings
        """The x of each stretch of words, and its chunks."""


def _margin_strip(theme: Theme, size: Size, captions: Sequence[str], paper: Size, marks: Sequence[Stretch]) -> Face:
    """A ruler, and the first of the captions that there is room for.

    They keep out of `marks`, the stretches beside trim and fold marks, unless the marks leave no room for them at all.
    """
    typesetter = Typesetter(theme)

    def caption(ruler: _Ruler, words: str) -> list[Chunk]:
        return typesetter.measure((Words(ruler.name + _DOT + words),)).chunks

    whole = Stretch(0, size.width)
    free = _between(marks, whole)
    usual_ruler = _INCH_RULER if paper in _INCH_PAPERS else _METRIC_RULER
    options = product((usual_ruler, *_SHORTER_RULERS), captions)
    arrangements = (_arranged(ruler, caption(ruler, words), free) for ruler, words in options)
    last_resort = _SHORTER_RULERS[-1]
    arrangement = next(filter(None, arrangements), None)
    if arrangement is None:
        arrangement = _centred(last_resort, caption(last_resort, captions[-1]), whole)

    baseline = size.height - _BASELINE_RISE_PT
    painted = _paint_ruler(arrangement.ruler, arrangement.ruler_x, baseline)
    for x, chunks in arrangement.letterings:
        painted += typesetter.paint_line(chunks, x, baseline, arrangement.type_size, BLACK, WHITE)
    return Face(size, tuple(painted))


def _between(marks: Sequence[Stretch], whole: Stretch) -> list[Stretch]:
    free = []
    start = whole.start
    for mark in sorted(marks):
        free.append(Stretch(start, mark.start))
        start = max(start, mark.end)
    return [*free, Stretch(start, whole.end)]


def _arranged(ruler: _Ruler, line: list[Chunk], free: list[Stretch]) -> _Arrangement | None:
    """In one stretch if that will hold it, or else over several."""
    centred = _centred(ruler, line, max(free, key=lambda stretch: stretch.length))
    if centred.type_size >= _LEAST_SIZE_PT:
        return centred
    return next(filter(None, (_spread(ruler, line, size, free) for size in _SPREAD_SIZES_PT)), None)


def _centred(ruler: _Ruler, line: list[Chunk], stretch: Stretch) -> _Arrangement:
    type_size = min(_SIZE_PT, (stretch.length - ruler.length - _BLANK_PT) / line_width(line))
    x = stretch.start + (stretch.length - ruler.length - _GAP_PT - line_width(line) * type_size) / 2
    return _Arrangement(ruler, x, type_size, [(x + ruler.length + _GAP_PT, line)])


def _spread(ruler: _Ruler, line: list[Chunk], type_size: float, free: list[Stretch]) -> _Arrangement | None:
    """The ruler in the first stretch that holds it, and whole words in as many as they need from there."""
    first = next((number for number, stretch in enumerate(free) if stretch.length >= ruler.length), None)
    if first is None:
        return None
    ruler_x, end = free[first]
    words = _words_of(line)
    letterings = []
    for stretch in (Stretch(ruler_x + ruler.length + _GAP_PT, end), *free[first + 1 :]):
        held: list[Chunk] = []
        while words and line_width(held + words[0]) * type_size <= stretch.length:
            held += words.pop(0)
        if held:
            letterings.append((stretch.start, held))
    return None if words else _Arrangement(ruler, ruler_x, type_size, letterings)


def _words_of(line: list[Chunk]) -> list[list[Chunk]]:
    """An address has several chunks, which must stay together to be copied."""
    words: list[list[Chunk]] = []
    for chunk in line:
        if chunk.space or not words:
            words.append([])
        words[-1].append(chunk)
    return words


def _paint_ruler(ruler: _Ruler, x: float, baseline: float) -> list[Mark]:
    """It is made of filled bars, so that nothing on it can be taken for a trim mark."""
    marks: list[Mark] = [Rect(x, baseline - _BAR_WEIGHT_PT, ruler.length, _BAR_WEIGHT_PT, BLACK)]
    for tick in range(ruler.steps + 1):
        along = min(tick * ruler.step, ruler.length - _TICK_WEIGHT_PT)
        marks.append(Rect(x + along, baseline - _TICK_HEIGHT_PT, _TICK_WEIGHT_PT, _TICK_HEIGHT_PT, BLACK))
    return marks
