"""A piece of several panels. Its two spreads are imposed as any front and back are, and then divided into faces.

The inside has the faces from 2 on. The outside has the rest, and then face 1, which is so the back of face 2.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from aids.geometry import Box
from aids.impose.plan import Job, Plan, Printer, SheetSide, Slot, Stroke, UnsuitedError, on_sheet
from aids.model.face import Piece
from aids.model.game import FOLDER_PANELS
from aids.model.page import Bleed

_DECIMALS = 4
"""Folds whose places agree to this many decimals of a point are one fold."""


def impose_spreads(impose: Callable[[Job, Printer], Plan], job: Job, printer: Printer) -> Plan:
    """`impose` is a method's way with flat pieces."""
    try:
        plan = impose(job._replace(size=job.open_size, panels=1), printer)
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
            slots.append(placed._replace(bleed=_outer_bleed(placed, spread)))
            if not _is_level(placed.box.x, spread.box.x):
                folds_down.add(round(placed.box.x, _DECIMALS))
            if not _is_level(placed.box.y, spread.box.y):
                folds_across.add(round(placed.box.y, _DECIMALS))
    fold_marks = _fold_marks(side.strokes, folds_down, folds_across)
    return side._replace(slots=tuple(slots), strokes=side.strokes + fold_marks)


def _outer_bleed(face: Slot, spread: Slot) -> Bleed:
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
