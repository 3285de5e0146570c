"""What is painted: marks, the faces that hold them, and the pages that faces are placed on.

Positions are in points from the top left of the trim, y downward. Within a cluster of glyphs they are in ems, with y
upward as in a font.
"""

from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple, TypeGuard

from aids.diagnostics import Place
from aids.geometry import Box, Size
from aids.model.art import Art
from aids.model.composed import Element, Part, Phrase
from aids.model.game import Aid
from aids.model.resolved import ResolvedGame, ResolvedRule
from aids.model.theme import Font

KERN_UNITS_PER_EM = 1000

OVERSHOOT = 100.0
"""How far backgrounds reach past the trim. The painter cuts them back to the bleed, so a face suits any bleed."""


class Glyph(NamedTuple):
    id: int
    x: float = 0
    y: float = 0
    """Both from the start of its cluster."""


class Cluster:
    """The least text that has glyphs of its own: a letter with its accents, a ligature, a syllable, an emoji.

    A font's `Metrics` makes each only once, so they compare by identity.
    """

    __slots__ = ("advance", "glyphs", "kern", "text", "width")

    def __init__(self, text: str, glyphs: tuple[Glyph, ...], advance: float, kern: int) -> None:
        self.text, self.glyphs, self.advance = text, glyphs, advance
        self.kern = kern
        """By how many kern units what follows moves left."""
        self.width = advance - kern / KERN_UNITS_PER_EM


Parts = tuple[Cluster | int, ...]
"""Clusters, and any further kerns between them."""


class Run(NamedTuple):
    """Words in one font and colour, starting at x on the baseline y."""

    x: float
    y: float
    width: float
    parts: Parts
    font: Font
    size: float
    color: str
    is_attached: bool = False
    """Whether it starts a line that goes on from the one above with no space, as the rest of a divided word does."""
    is_hyphenated: bool = False
    """Whether it ends a line with a hyphen that was not typed."""

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts if isinstance(part, Cluster))

    @property
    def typed_text(self) -> str:
        """Without a hyphen that only the line's end put there."""
        return self.text[:-1] if self.is_hyphenated else self.text


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str | None
    radius: float = 0
    stroke: str | None = None
    stroke_width: float = 0.5
    dash: tuple[float, ...] = ()


class Line(NamedTuple):
    """Straight strokes from x, y through `steps`, which count from there. With a `fill` it is a closed shape."""

    x: float
    y: float
    steps: tuple[tuple[float, float], ...]
    stroke: str | None
    stroke_width: float = 0.5
    dash: tuple[float, ...] = ()
    fill: str | None = None


class Figure(NamedTuple):
    """An icon or picture, filling its box."""

    x: float
    y: float
    width: float
    height: float
    art: Art
    color: str
    ground: str
    """The colour beneath, onto which a press file flattens transparent pixels."""
    crop: Box | None = None
    """The part of the art that fills the box, in shares of its width and height. None is all of it."""

    @property
    def whole(self) -> Box:
        """Where all of its art would lie."""
        crop = self.crop or Box(0, 0, 1, 1)
        width, height = self.width / crop.width, self.height / crop.height
        return Box(self.x - crop.x * width, self.y - crop.y * height, width, height)

    def cropped_to(self, area: Box) -> "Figure":
        """Which must overlap it."""
        whole = self.whole
        left, top, width, height = whole.within(area)
        across, down = (left - whole.x) / whole.width, (top - whole.y) / whole.height
        crop = Box(across, down, width / whole.width, height / whole.height)
        return self._replace(x=left, y=top, width=width, height=height, crop=crop)


class Role(Enum):
    """What a group of marks is to a reader."""

    HEADING = auto()
    PARAGRAPH = auto()
    LINK = auto()
    """Words within a line that lead to a rule."""
    STRUCK = auto()
    """Words within a line that no longer hold."""
    LIST = auto()
    ITEM = auto()
    """Of a list: its label, if it has one, and then what it says, which may hold a list."""
    LABEL = auto()
    """An item's bullet, number or icon."""
    TABLE = auto()
    ROW = auto()
    COLUMN_HEADING = auto()
    ROW_HEADING = auto()
    CELL = auto()
    FIGURE = auto()
    DECORATION = auto()
    """Grounds, rules and ornaments, and words that are only said again."""


class PaintedCell(NamedTuple):
    box: Box
    table: Place
    row: int
    column: int


class Group(NamedTuple):
    """Marks that belong together. It paints nothing of its own, and moves nothing.

    Groups are made as columns are painted, so a list or a paragraph may lie in several. `reading_order` joins those
    up, by `continues`, `series` and `phrases`, for a file that needs it.
    """

    role: Role
    marks: "tuple[Mark, ...]"
    link: str | None = None
    """The path of the rule that it leads to."""
    alt: str = ""
    """What is said in place of a figure, a bullet or struck words, to those who can't see them."""
    cells: tuple[PaintedCell, ...] = ()
    """Of a table that a rule gives: those below its headings."""
    level: int = 1
    """Of a heading or a run-in title: 1 for an aid's, and more the deeper its rule lies. Of an item: 1 if outermost."""
    column_span: int = 1
    row_span: int = 1
    """How many columns and rows a cell of any kind covers."""
    continues: bool = False
    """Whether it is more of the paragraph, list, item or table before it."""
    series: str = ""
    """Of an item that is not in its list yet: what that list's items share. With no label, it is more of one."""
    phrases: tuple[Phrase, ...] = ()
    """Of a paragraph that may open with its rule's title: what it was set from."""
    stands_alone: bool = False
    """Whether nothing after it can be its rest, as with the title of a later face."""
    is_small_print: bool = False
    """Whether it may be smaller than the least size of type."""
    url: str = ""
    """Of a link that leads to the web."""


Leaf = Run | Rect | Line | Figure
"""A mark that puts ink on the paper."""
Mark = Leaf | Group


class Region(NamedTuple):
    """Where a rule's own words lie, without its children's. A rule that crosses columns has several."""

    box: Box
    path: str


class CellRegion(NamedTuple):
    """Where a cell of a rule's table lies. Its numbers count from 0."""

    box: Box
    path: str
    table: int
    """Among the rule's own tables, with those in its rows."""
    row: int
    """Below the headings."""
    column: int
    """The first that it covers."""


class Bookmark(NamedTuple):
    title: str
    y: float


WIDEST_STAMP_EM = 3.2
"""In a font that is wider than the bundled ones, it is made smaller."""
STAMP_ROOM_EM = WIDEST_STAMP_EM + 0.6
"""What small print keeps free for a stamp, whatever its letters."""


class StampSpot:
    """Where a stamp is to stand, on the baseline y. It follows from all of a piece's faces, so it is painted last."""

    def __init__(self, x: float, y: float, size: float, ground: str, align: float = 0) -> None:
        self.x, self.y, self.size, self.ground = x, y, size, ground
        self.align = align
        """The share of its width that lies to the left of x."""


class Origin:
    """What some faces were set from."""

    def __init__(self, part: Part, game: ResolvedGame) -> None:
        self.part, self.game = part, game


class Excerpt:
    """As much of an element as one face has."""

    def __init__(self, element: Element, paint: Callable[[], list[Mark]]) -> None:
        self.element = element
        self.paint = paint
        """Gives its marks alone, which only an element that two pieces share is asked for."""


class Face(NamedTuple):
    size: Size
    marks: tuple[Mark, ...]
    """In painting order."""
    regions: tuple[Region, ...] = ()
    bookmarks: tuple[Bookmark, ...] = ()
    inset: float = 0
    """A rim left unpainted, on a face that is the paper itself and has nothing to cut."""
    cells: tuple[CellRegion, ...] = ()
    stamp_spot: StampSpot | None = None
    """Like `origin` and `excerpts`, it is kept only until the face is stamped."""
    origin: Origin | None = None
    excerpts: tuple[Excerpt, ...] = ()
    """Of an aid that takes several pieces."""


class Piece(NamedTuple):
    """One design: the positions of its faces among its aid's."""

    front: int
    back: int | None
    quantity: int = 1
    """In one copy of the aid."""
    number: int = 1
    """From 1, among all the aid's pieces, printed or not."""
    color_number: int = 0
    """From 0, among the aid's `colors`."""
    card: ResolvedRule | None = None
    """In a deck."""
    stamp: str = ""
    """Four letters and digits that follow from what it says and shows. The leaves of a booklet share one."""
    digest: str = ""
    """The longer hash that the stamp is cut from, by which pieces are compared."""

    @property
    def faces(self) -> tuple[int, ...]:
        return (self.front,) if self.back is None else (self.front, self.back)


class SetAid(NamedTuple):
    """An aid in type. Its faces run front, back, front…, a colour at a time; a deck's shared back is one object."""

    aid: Aid
    size: Size
    faces: tuple[Face, ...]
    type_size: float
    fullness: float
    """The share of its room that the text takes at that size; of its fullest side, where rules are placed by hand."""
    authors: tuple[str, ...] = ()
    """Of the icons on it."""
    pieces: tuple[Piece, ...] = ()
    """Those to print. `fitting` gives them, once the faces are set."""
    is_reprint: bool = False
    """Whether `pieces` are only some chosen ones. `faces` are still those of the whole aid."""
    omits_deletions: bool = False
    """Whether it had no room for the words that house rules deleted."""
    omits_stamp: bool = False
    omits_qr_code: bool = False
    """Whether it had no room for those."""
    most_blank: float | None = None
    """The share of its emptiest face that is left blank, as printed. None for a deck."""

    @property
    def wanted_faces(self) -> list[int]:
        """The positions of all of them, or of those of a reprint."""
        if self.is_reprint:
            return [face for piece in self.pieces for face in piece.faces]
        return list(range(len(self.faces)))


def has_role(mark: Mark, role: Role) -> TypeGuard[Group]:
    return isinstance(mark, Group) and mark.role is role


def grouped(role: Role, marks: Iterable[Mark], continues: bool = False) -> list[Mark]:
    """One group of these marks, or nothing if there are none."""
    members = tuple(marks)
    return [Group(role, members, continues=continues)] if members else []


def as_small_print(marks: Iterable[Mark]) -> list[Mark]:
    """One paragraph of these marks, or nothing if there are none."""
    members = tuple(marks)
    return [Group(Role.PARAGRAPH, members, is_small_print=True)] if members else []


def moved(marks: Iterable[Mark], right: float, down: float) -> list[Mark]:
    result: list[Mark] = []
    for mark in marks:
        if isinstance(mark, Group):
            result.append(mark._replace(marks=tuple(moved(mark.marks, right, down))))
        else:
            result.append(mark._replace(x=mark.x + right, y=mark.y + down))
    return result


def leaves(marks: Iterable[Mark]) -> Iterator[Leaf]:
    """The marks in painting order, with each group's own in its place."""
    waiting = list(marks)[::-1]
    while waiting:
        mark = waiting.pop()
        if isinstance(mark, Group):
            waiting += mark.marks[::-1]
        else:
            yield mark


# A page of a PDF: faces placed on paper, and the marks around them.


class Bleed(NamedTuple):
    """By the edges of the face itself, however it is turned."""

    top: float
    right: float
    bottom: float
    left: float

    @classmethod
    def of(cls, all_round: float) -> "Bleed":
        return cls(all_round, all_round, all_round, all_round)


class Placement(NamedTuple):
    face: Face
    box: Box
    """Its trim on the page."""
    turn: int
    """Degrees clockwise."""
    bleed: Bleed


class Page(NamedTuple):
    size: Size
    placements: tuple[Placement, ...] = ()
    marks: tuple[Mark, ...] = ()
    bookmark: str = ""
    trim_box: Box | None = None
    bleed_box: Box | None = None
