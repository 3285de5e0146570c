"""A print method, as a value. Whatever differs from one method to the next is a field here.

Its words that print, in a sheet's margin or on the kit's cover, have their translations in templates/instructions.yaml.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from aids.diagnostics import counted
from aids.geometry import Box, Size
from aids.impose.plan import Job, Plan, Printer, SheetSide, Slot, Stroke, UnsuitedError, on_sheet
from aids.model.face import Bleed, Piece
from aids.model.game import FOLDER_PANELS

NO_PANELS = "a piece with panels is one strip of paper, printed on both sides"
"""Why a method can't make one."""

_DECIMALS = 4
"""Folds whose places agree to this many decimals of a point are one fold."""


class Binding(NamedTuple):
    """A bound aid is set afresh, on pages of the binding's own size. Cards can't be bound."""

    page_size: Callable[[Size], Size]
    """Given the paper's."""
    pages_per_sheet: int


class Assembly:
    """A section of the kit's cover, on how to put printed sheets together. *Stars* give emphasis."""

    def __init__(self, title: str, diagram: str, steps: tuple[str, ...], offer: str = "") -> None:
        self.title = title
        self.diagram = diagram
        """The name of one of the cover's drawings, or "" for none."""
        self.steps = steps
        self.offer = offer
        """Points to the method's own `{files}`, where the kit has those aids by another method."""


class Method(NamedTuple):
    name: str
    """As `--method` and game files give it, and the end of its files' names."""
    impose: Callable[[Job, Printer], Plan]
    """For flat pieces. `plan` takes folded ones too."""
    feed: "Feed"
    binding: Binding | None = None
    is_for_press: bool = False
    """Its file is a PDF/X for a print shop."""
    is_for_screen: bool = False
    """Its file is a tagged PDF, to be read and not printed. Each page is one face, even of a folded piece."""
    makes_pairs: bool = False
    """It makes an even number of each piece."""
    takes_panels: bool = False
    """It can make a folded piece, since it prints a flat one's back behind its front."""

    finish: str = "cut"
    """What to do with the printed sheets."""
    makes: str = "piece"
    """What to call one of the finished things."""
    margin_note: str = "cut from mark to mark"

    cutting_step: str = ""
    """For the kit's cover, after the usual steps of cutting."""
    assembly: Assembly | None = None
    can_be_laminated: bool = True

    @property
    def makes_copies(self) -> bool:
        """If not, its file has each design once."""
        return not (self.is_for_press or self.is_for_screen)

    @property
    def suits_kit(self) -> bool:
        """The kit goes through a home printer once."""
        return self.feed.passes == 1 and self.makes_copies

    def plan(self, job: Job, printer: Printer) -> Plan:
        """Raises UnsuitedError for a job that it can't make."""
        if not job.is_folded or self.is_for_screen:
            return self.impose(job, printer)
        if not self.takes_panels:
            raise UnsuitedError(NO_PANELS)
        return _impose_spreads(self.impose, job, printer)

    def panels_of(self, job: Job) -> int:
        """Of a finished piece. A booklet of one sheet is a folder, with nothing to staple."""
        if self.binding is None:
            return job.panels
        pages = sum(len(piece.faces) for piece in job.pieces if piece.color_number == job.pieces[0].color_number)
        return FOLDER_PANELS if pages <= self.binding.pages_per_sheet else 1

    def finish_of(self, job: Job) -> str:
        if self.panels_of(job) == 1:
            return self.finish
        return "fold" if job.is_whole_page else f"score, {self.finish}, fold"

    def file_name(self, aid_id: str, is_reprint: bool = False) -> str:
        return f"{aid_id}-{self.name}-reprint.pdf" if is_reprint else f"{aid_id}-{self.name}.pdf"

    def sheets(self, plan: Plan) -> int:
        return len(plan.sides) // self.feed.sides_per_sheet

    def needs_finishing(self, job: Job) -> bool:
        """A whole page is ready as it leaves the printer, unless it is to be bound or folded."""
        return self.binding is not None or job.is_folded or not job.is_whole_page

    def moves_backs(self, printer: Printer) -> bool:
        return self.feed.sides_per_sheet == 2 and any(printer.offset)


# The ways in which sheets go through a printer, and what to tell the person who feeds it.


class Feed(NamedTuple):
    sides_per_sheet: int
    passes: int
    """How often each sheet is put in the printer."""
    setting: str
    """For the print dialogue. `{flip}` stands for the printer's edge."""
    page_pairs: Callable[[int], list[tuple[int, int]]]
    """Given a number of sheets, the pages on the front and the back of each, counted from 0."""
    advice: Callable[[int, Printer], str]
    """How to print that many sheets."""

    @property
    def is_duplex(self) -> bool:
        """Whether the printer turns the sheet over by itself."""
        return self.sides_per_sheet == 2 and self.passes == 1

    def settings(self, printer: Printer, translate: Callable[[str], str] = str) -> str:
        """Such as "A4, 100 %, two-sided, flip on long edge"."""
        return f"{printer.paper_name}, 100 %, {translate(self.setting.format(flip=printer.flip))}"


def _one_sided_advice(sheets: int, printer: Printer) -> str:
    return f"Print {counted(sheets, 'sheet')}: {ONE_SIDED.settings(printer)}."


def _two_sided_advice(sheets: int, printer: Printer) -> str:
    return f"Print {counted(sheets, 'sheet')}: {TWO_SIDED.settings(printer)}."


def _two_pass_advice(sheets: int, printer: Printer) -> str:
    if sheets == 1:
        fronts, backs = "page 1", "page 2"
    else:
        fronts, backs = f"pages 1–{sheets}", f"pages {sheets + 1}–{2 * sheets}"
    edge = "the same edge" if printer.flip == "long" else "the other short edge"
    advice = (
        f"Print {fronts}: {ONE_SIDED.settings(printer)}. Put the stack back in without reordering it, "
        f"turned over so that the blank sides get printed, with {edge} going in first. Print {backs}."
    )
    if sheets == 1:
        return advice
    if printer.reverse:
        which, remedy = "last", "without --reverse"
    else:
        which, remedy = "first", "with --reverse"
    return f"{advice} The {which} sheet printed must feed first; if your stack lies the other way, build {remedy}."


ONE_SIDED = Feed(
    sides_per_sheet=1,
    passes=1,
    setting="one-sided",
    page_pairs=lambda sheets: [],
    advice=_one_sided_advice,
)
TWO_SIDED = Feed(
    sides_per_sheet=2,
    passes=1,
    setting="two-sided, flip on {flip} edge",
    page_pairs=lambda sheets: [(2 * sheet, 2 * sheet + 1) for sheet in range(sheets)],
    advice=_two_sided_advice,
)
TWO_PASSES = Feed(
    sides_per_sheet=2,
    passes=2,
    setting="one-sided, in two passes, turned on the {flip} edge",
    page_pairs=lambda sheets: [(sheet, sheets + sheet) for sheet in range(sheets)],
    advice=_two_pass_advice,
)


# A piece of several panels. Its two spreads are imposed as any front and back are, and then divided into faces.
#
# The inside has the faces from 2 on. The outside has the rest, and then face 1, which is so the back of face 2.


def _impose_spreads(impose: Callable[[Job, Printer], Plan], job: Job, printer: Printer) -> Plan:
    """`impose` is a method's way with flat pieces."""
    try:
        plan = impose(job._replace(size=job.open_size, panels=1, is_spread=True), printer)
    except UnsuitedError as error:
        raise UnsuitedError(f"with its {job.panels} panels open, {error}") from None
    spreads: dict[int | None, Sequence[Slot]] = {}
    for piece in job.pieces:
        spreads[piece.front] = outside(job, piece)
        spreads[piece.back] = _as_a_back(job, inside(job, piece))
    return plan._replace(sides=tuple(_divided(side, spreads) for side in plan.sides))


def inside(job: Job, piece: Piece) -> list[Slot]:
    """Its faces as they are read, measured from the spread's own corner."""
    return _in_a_row(job, range(piece.front + 1, piece.front + job.panels + 1))


def outside(job: Job, piece: Piece) -> list[Slot]:
    """The same for the other side of the paper."""
    slots = _in_a_row(job, [*range(piece.front + job.panels + 1, piece.front + 2 * job.panels), piece.front])
    if job.is_landscape and job.panels == FOLDER_PANELS:
        # Head to head with the cover, so that a closed folder turns over like any card.
        slots[0] = slots[0]._replace(turn=180)
    return slots


def _in_a_row(job: Job, faces: Iterable[int]) -> list[Slot]:
    width, height = job.size
    slots = []
    for position, face in enumerate(faces):
        x, y = (0.0, position * height) if job.is_landscape else (position * width, 0.0)
        slots.append(Slot(face, Box(x, y, width, height), 0, Bleed.of(0)))
    return slots


def _as_a_back(job: Job, faces: list[Slot]) -> list[Slot]:
    """A method's backs are turned like a book's page. Panels that hang one below another are turned head over foot."""
    if not job.is_landscape:
        return faces
    upside_down = Slot(None, Box(0, 0, *job.open_size), 180, Bleed.of(0))
    return [_within(upside_down, face) for face in faces]


def _within(spread: Slot, face: Slot) -> Slot:
    return face._replace(box=on_sheet(face.box, spread), turn=(spread.turn + face.turn) % 360)


def _divided(side: SheetSide, spreads: dict[int | None, Sequence[Slot]]) -> SheetSide:
    slots = []
    folds_down, folds_across = set(), set()
    for spread in side.slots:
        for face in spreads[spread.face]:
            placed = _within(spread, face)
            slots.append(placed._replace(bleed=outer_bleed(placed, spread)))
            if not _is_level(placed.box.x, spread.box.x):
                folds_down.add(round(placed.box.x, _DECIMALS))
            if not _is_level(placed.box.y, spread.box.y):
                folds_across.add(round(placed.box.y, _DECIMALS))
    fold_marks = _fold_marks(side.strokes, folds_down, folds_across)
    return side._replace(slots=tuple(slots), strokes=side.strokes + fold_marks)


def outer_bleed(face: Slot, spread: Slot) -> Bleed:
    """Only at the face's edges that are the spread's too."""
    own, whole = face.box, spread.box
    clockwise_from_top = ((own.y, whole.y), (own.right, whole.right), (own.bottom, whole.bottom), (own.x, whole.x))
    on_paper = [max(spread.bleed) if _is_level(*edges) else 0 for edges in clockwise_from_top]
    quarter_turns = face.turn // 90
    return Bleed(*on_paper[quarter_turns:], *on_paper[:quarter_turns])


def _is_level(edge: float, other: float) -> bool:
    return round(edge - other, _DECIMALS) == 0


def _fold_marks(trim_marks: Sequence[Stroke], down: set[float], across: set[float]) -> tuple[Stroke, ...]:
    """In line with the trim marks, at both ends of each fold."""
    upright = {mark.box._replace(x=x) for mark in trim_marks if mark.box.height for x in down}
    level = {mark.box._replace(y=y) for mark in trim_marks if mark.box.width for y in across}
    return tuple(Stroke(box, is_fold=True) for box in sorted(upright | level))
