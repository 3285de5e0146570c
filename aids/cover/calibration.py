"""A two-sided sheet that, held to the light, reads how far a printer shifts the back.

The front has one long line for each direction. Behind each, the back has a staircase of gates, every one a quarter
of a millimetre further over than the last and labelled with that distance. The gate that the line runs through is
the one that the shift has carried onto it, so its label is the correction itself, sign and all. A long line
doesn't care about the shift along it, so neither reading disturbs the other.
"""

from __future__ import annotations

from aids.cover.text import starred
from aids.geometry import MM, Box, Size
from aids.impose.backs import behind
from aids.impose.plan import Printer
from aids.model.color import BLACK, WHITE
from aids.model.face import Face, Line, Mark, Rect, moved
from aids.model.theme import Theme
from aids.typeset.text.typesetter import Typesetter

STEP, STEPS = 0.25 * MM, 20
SMALLEST_PAPER = Size(205 * MM, 275 * MM)
_PITCH, _GATE, _GREY = 4 * MM, 3 * MM, "#555555"
_LENGTH = (2 * STEPS + 1) * _PITCH + 12 * MM


def calibration_faces(theme: Theme, printer: Printer, settings: str) -> tuple[Face, Face]:
    typesetter, (width, height) = Typesetter(theme), printer.paper
    left, top = width / 2 - 88 * MM, height / 2 - 124 * MM
    upright = Box(left + 24 * MM, top + 20 * MM, 0, _LENGTH)
    level = Box(width / 2 - _LENGTH / 2, top + 222 * MM, _LENGTH, 0)
    steps = _instructions(printer, settings)
    back = [*_scale(typesetter, upright, "X"), *_scale(typesetter, level, "Y")]
    back += typesetter.label("Printer test, side 2: read this side", left, top + 4 * MM, 17, BLACK, WHITE)
    back += _paragraphs(typesetter, steps, left + 62 * MM, top + 22 * MM, 112 * MM)
    front: list[Mark] = []
    for line in (behind(upright, printer), behind(level, printer)):
        front.append(Line(line.x, line.y, ((line.width, line.height),), BLACK, 0.2 * MM))
    # The front's words lie behind a blank part of the back, and leave the scales clear.
    note = behind(Box(left + 62 * MM, top + 172 * MM, 112 * MM, 22 * MM), printer)
    front += _paragraphs(
        typesetter, [f"*Printer test, side 1.* Print {settings}. Then turn over."], note.x, note.y, note.width
    )
    return Face(printer.paper, tuple(front)), Face(printer.paper, tuple(moved(back, *printer.offset)))


def _instructions(printer: Printer, settings: str) -> list[str]:
    save = "player-aids calibrate --save X,Y"
    last = f"*5.* Run *{save}* with your two numbers and their signs, for example --save -1.25,0.5."
    if any(printer.offset):
        last = (
            f"*5.* This sheet already has the offset *{printer.offset_name}* applied, so both should read *0*. If not, "
            f"add each reading, with its sign, to that offset, and run *{save}* with the sums."
        )
    return [
        f"*1.* Print both pages on one sheet of plain paper: {settings}.",
        "*2.* Hold it against a window or a lamp, with *this side towards you* and these words upright. Two long lines "
        "show through from the other side.",
        "*3.* On the tall scale at the left, find the gate that the line passes through the very middle of. The number "
        "beside it is *X*.",
        "*4.* Do the same on the wide scale at the bottom. That number is *Y*.",
        last,
        "Copy the signs as they are printed: the numbers are the correction, in millimetres. "
        "A plus moves backs right (X) or down (Y); a minus moves them left or up.",
        "From then on every build for this printer moves its backs by that much. Run *player-aids calibrate* "
        "again for a second sheet, which should read 0 and 0.",
        "If a line misses its whole scale, check the paper size, the scale and the flip edge.",
    ]


def _scale(typesetter: Typesetter, line: Box, name: str) -> list[Mark]:
    marks: list[Mark] = []
    bar, opening = 0.5 * MM, 0.25 * MM
    for at in range(-STEPS, STEPS + 1):
        label = f"{at * STEP / MM:+g}".replace("-", "−") if at else "0"
        color = _GREY if at % 4 else BLACK
        if name == "X":
            x, y = line.x + at * STEP, line.y + line.height / 2 + at * _PITCH
            marks += (Rect(x + edge, y - _GATE / 2, bar, _GATE, BLACK) for edge in (-opening - bar, opening))
            marks += typesetter.label(label, line.x + 19 * MM, y + 2.6, 8, color, WHITE, 1)
            marks.append(Line(x + 2 * MM, y, (((STEPS - at) * STEP + 3 * MM, 0),), _GREY, 0.2, (0.5, 1.5)))
        else:
            x, y = line.x + line.width / 2 + at * _PITCH, line.y + at * STEP
            marks += (Rect(x - _GATE / 2, y + edge, _GATE, bar, BLACK) for edge in (-opening - bar, opening))
            foot = line.y + (9 + 4 * (at % 2)) * MM
            marks += typesetter.label(label, x, foot + 8, 7.5, color, WHITE, 0.5)
            marks.append(Line(x, y + 2 * MM, ((0, foot - y - 2 * MM),), _GREY, 0.2, (0.5, 1.5)))
    x, y = (line.x - 18 * MM, line.y + line.height / 2) if name == "X" else (line.x + line.width / 2, line.y - 11 * MM)
    return marks + typesetter.label(name, x, y + 6, 18, BLACK, WHITE, 0.5)


def _paragraphs(typesetter: Typesetter, paragraphs: list[str], x: float, y: float, width: float) -> list[Mark]:
    size, marks = 11.5, list[Mark]()
    for paragraph in paragraphs:
        setting = typesetter.set_text(starred(paragraph))
        for line in setting.lines(width / size):
            y += 1.3 * size
            marks += typesetter.line(line, x, y, size, BLACK, WHITE)
        y += 0.7 * size
    return marks
