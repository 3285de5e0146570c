"""Type for a press, whose four plates may slip against one another.

Small type in several inks would blur, so where it is nearly black it prints in black alone. Black type overprints: it
leaves the ground beneath it whole, so that no white edge can show.
"""

from __future__ import annotations

from collections.abc import Iterable

from aids.geometry import Box
from aids.model.color import BLACK, channels, luminance
from aids.model.face import Face, Figure, Group, Line, Mark, Rect, Run, leaves
from aids.pdf.press import OVERPRINTING_BLACK, PressInk
from aids.records import NamedTuple

_SMALL_TYPE_PT = 9
_DARK_LUMINANCE, _NEARLY_BLACK_LUMINANCE = 0.2, 0.06
_GREY_CHANNEL_SPREAD, _DULL_CHANNEL_SPREAD = 20, 64
"""By how much red, green and blue may differ, out of 255. A colour that is more than dull may have a meaning."""
_SOLID_PERCENT = 100


class _Ground(NamedTuple):
    box: Box
    takes_black: bool
    """Whether solid black on top of it stays within the limit of ink."""
    is_opaque: bool
    """Whether it hides all that is beneath its box."""


def for_plates(face: Face, ink: PressInk, text_colors: tuple[str, ...]) -> Face:
    """`text_colors` are the theme's for running text: if dark they print in black, whatever their tinge."""
    grounds: list[_Ground] = []
    colors: dict[int, str] = {}
    for mark in leaves(face.marks):
        if not isinstance(mark, Run):
            grounds += _grounds(mark, ink)
        elif _prints_in_black(mark, text_colors):
            colors[id(mark)] = OVERPRINTING_BLACK if _may_overprint(mark, grounds) else BLACK
    return face._replace(marks=_recolored(face.marks, colors))


def _prints_in_black(run: Run, text_colors: tuple[str, ...]) -> bool:
    spread = max(channels(run.color)) - min(channels(run.color))
    if spread < _GREY_CHANNEL_SPREAD or run.color in text_colors:
        return luminance(run.color) < _DARK_LUMINANCE
    return (
        run.size < _SMALL_TYPE_PT and spread < _DULL_CHANNEL_SPREAD and luminance(run.color) < _NEARLY_BLACK_LUMINANCE
    )


def _grounds(mark: Rect | Line | Figure, ink: PressInk) -> list[_Ground]:
    def takes_black(color: str) -> bool:
        return _SOLID_PERCENT * (sum(ink.components(color, text=False)) + 1) <= ink.limit

    if isinstance(mark, Line):
        across, down = zip((0, 0), *mark.steps, strict=True)
        box = Box(mark.x + min(across), mark.y + min(down), max(across) - min(across), max(down) - min(down))
        return [_Ground(box, takes_black(color), is_opaque=False) for color in (mark.fill, mark.stroke) if color]
    box = Box(mark.x, mark.y, mark.width, mark.height)
    if isinstance(mark, Rect):
        return [_Ground(box, takes_black(mark.fill), is_opaque=True)] if mark.fill else []
    return [_Ground(box, takes_black=False, is_opaque=False)]


def _may_overprint(run: Run, grounds: list[_Ground]) -> bool:
    top = run.y - run.size / 2
    for ground in reversed(grounds):
        box = ground.box
        if box.right <= run.x or run.x + run.width <= box.x or box.bottom <= top or run.y <= box.y:
            continue
        if not ground.takes_black:
            return False
        if (
            ground.is_opaque
            and box.x <= run.x
            and run.x + run.width <= box.right
            and box.y <= top
            and run.y <= box.bottom
        ):
            return True
    return True


def _recolored(marks: Iterable[Mark], colors: dict[int, str]) -> tuple[Mark, ...]:
    """`colors` has the new ones, by the identity of their runs."""
    result: list[Mark] = []
    for mark in marks:
        if isinstance(mark, Group):
            result.append(mark._replace(marks=_recolored(mark.marks, colors)))
        elif isinstance(mark, Run):
            result.append(mark._replace(color=colors.get(id(mark), mark.color)))
        else:
            result.append(mark)
    return tuple(result)
