"""What imposing takes and gives: sizes and numbers of faces, with nothing drawn."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from aids.geometry import MM, PAPERS, Box, Size
from aids.model.face import Bleed, Piece

FLIPS = ("long", "short")
USUAL_BLEED_MM = 3
_Item = TypeVar("_Item")

_VERSION_BYTE = 8


class Offset(NamedTuple):
    """How far backs are moved, as seen on the back page."""

    right: float = 0
    down: float = 0


class Printer(NamedTuple):
    paper: Size = PAPERS["a4"]
    flip: str = "long"
    """The edge that a sheet is turned over on: one of `FLIPS`."""
    bleed: float = USUAL_BLEED_MM * MM
    offset: Offset = Offset()
    offset_is_saved: bool = False
    """The offset comes from the user's settings, not from this command."""
    reverse: bool = False
    """A second pass takes the last sheet first."""
    profile: "Profile | None" = None
    """The shop's own, for a press."""

    @property
    def paper_name(self) -> str:
        for name, size in PAPERS.items():
            if size == self.paper:
                return name.title()
        return str(self.paper)

    @property
    def offset_name(self) -> str:
        """Such as "0.5,-1", in millimetres."""
        return ",".join(f"{round(length / MM, 2):zg}" for length in self.offset)

    @property
    def offset_phrase(self) -> str:
        whose = "your saved" if self.offset_is_saved else "the"
        return f"{whose} offset {self.offset_name} mm"


class Job(NamedTuple):
    """One aid to impose."""

    size: Size
    pieces: tuple[Piece, ...]
    """Each design once."""
    copies: int = 1
    is_whole_page: bool = False
    """Each face is the paper itself, so nothing is cut."""
    panels: int = 1
    """Of each piece. A folded one has two faces to a panel, of which its `front` and `back` are the first two."""
    originals: tuple[int, ...] = ()
    """For each face, the first that is the very same, as a deck's backs may be. Empty until the aid is set in type."""
    is_spread: bool = False
    """Each face stands for one side of a folded piece that lies open."""

    @property
    def is_folded(self) -> bool:
        return self.panels > 1

    @property
    def open_size(self) -> Size:
        """Of a piece that lies flat. Panels are joined by their long edges."""
        if self.is_landscape:
            return Size(self.size.width, self.panels * self.size.height)
        return Size(self.panels * self.size.width, self.size.height)

    @property
    def one_copy(self) -> list[Piece]:
        """Each piece as often as one copy of the aid has it."""
        return [piece for piece in self.pieces for _ in range(piece.quantity)]

    @property
    def faces(self) -> list[int]:
        """Those of one copy."""
        return [face for piece in self.one_copy for face in piece.faces]

    def faces_of(self, piece: Piece) -> Sequence[int]:
        """In reading order, with all those of a folded one."""
        if self.is_folded:
            return range(piece.front, piece.front + 2 * self.panels)
        return piece.faces

    @property
    def piece_count(self) -> int:
        """In all the copies."""
        return sum(piece.quantity for piece in self.pieces) * self.copies

    @property
    def face_count(self) -> int:
        """In all the copies."""
        return sum(len(piece.faces) * piece.quantity for piece in self.pieces) * self.copies

    @property
    def has_backs(self) -> bool:
        return any(piece.back is not None for piece in self.pieces)

    @property
    def is_landscape(self) -> bool:
        return self.size.width > self.size.height


class Slot(NamedTuple):
    """The place of one face on a sheet."""

    face: int | None
    """None leaves the place blank."""
    box: Box
    turn: int
    """Degrees clockwise."""
    bleed: Bleed


def on_sheet(box: Box, slot: Slot) -> Box:
    """Where a box on a face lies, once the face is turned and in its slot."""
    place = slot.box
    turn = slot.turn % 360
    if turn == 90:
        return Box(place.right - box.bottom, place.y + box.x, box.height, box.width)
    if turn == 180:
        return Box(place.right - box.right, place.bottom - box.bottom, box.width, box.height)
    if turn == 270:
        return Box(place.x + box.y, place.bottom - box.right, box.height, box.width)
    return Box(place.x + box.x, place.y + box.y, box.width, box.height)


class Stroke(NamedTuple):
    """A trim mark or a fold mark: a box with no width or no height."""

    box: Box
    is_fold: bool = False


class SheetSide(NamedTuple):
    """One side of a sheet of paper, and so one page of the PDF."""

    slots: tuple[Slot, ...]
    strokes: tuple[Stroke, ...] = ()
    strip: Box | None = None
    """Free margin for the ruler and the instructions; upright if it is wide, turned if it is tall."""
    is_back: bool = False


class Plan(NamedTuple):
    paper: Size
    sides: tuple[SheetSide, ...]
    pieces: int
    """How many finished pieces it makes."""


class UnsuitedError(Exception):
    """The method can't make this aid. The message says why."""


def by_sheet(items: Sequence[_Item], per_sheet: int) -> list[Sequence[_Item]]:
    """The items that go on each sheet. The last sheet may have fewer."""
    return [items[first : first + per_sheet] for first in range(0, len(items), per_sheet)]


class Profile(NamedTuple):
    """An ICC profile, which says how one press prints on one paper."""

    data: bytes
    name: str
    """For people."""
    condition: str | None = None
    """Its printing condition in the ICC's registry, if it is known to be there."""

    @property
    def version(self) -> int:
        return self.data[_VERSION_BYTE]
