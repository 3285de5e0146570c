"""Part the ornament of a coloured face round its words, which are placed only after the frame is made."""

from __future__ import annotations

from aids.geometry import Box, Point, clipped
from aids.model.face import Face, Group, Line, Mark, Run, leaves

# Of the words. The reach above and below the baseline leaves no sliver between two lines of a caption.
_CLEAR_ABOVE_EM = 1.1
_CLEAR_BELOW_EM = 0.55
_CLEAR_BESIDE_EM = 0.4
_FAR_PT = 1e6
_SHORTEST_REMNANT_PT = 3


def with_clear_words(face: Face) -> Face:
    """For a face whose first group is its ground, in which every line is ornament."""
    ground, *others = face.marks
    assert isinstance(ground, Group)
    clearings = [_clearing(run) for run in leaves(others) if isinstance(run, Run)]
    marks: list[Mark] = []
    for mark in ground.marks:
        marks += _parted(mark, clearings) if isinstance(mark, Line) else [mark]
    return face._replace(marks=(ground._replace(marks=tuple(marks)), *others))


def _clearing(run: Run) -> Box:
    beside, above = _CLEAR_BESIDE_EM * run.size, _CLEAR_ABOVE_EM * run.size
    return Box(run.x - beside, run.y - above, run.width + 2 * beside, above + _CLEAR_BELOW_EM * run.size)


def _parted(line: Line, clearings: list[Box]) -> list[Mark]:
    whole = [(line.x + right, line.y + down) for right, down in ((0, 0), *line.steps)]
    paths = [whole]
    for clearing in clearings:
        paths = [remnant for path in paths for remnant in _outside(path, clearing)]
    if paths == [whole]:
        return [line]
    lines: list[Mark] = []
    for (start_x, start_y), *rest in paths:
        steps = tuple((x - start_x, y - start_y) for x, y in rest)
        if max(max(abs(right), abs(down)) for right, down in steps) >= _SHORTEST_REMNANT_PT:
            lines.append(line._replace(x=start_x, y=start_y, steps=steps))
    return lines


def _outside(path: list[Point], box: Box) -> list[list[Point]]:
    if not clipped(path, box):
        return [path]
    above = Box(-_FAR_PT, box.y - _FAR_PT, 2 * _FAR_PT, _FAR_PT)
    below = above._replace(y=box.bottom)
    left = box._replace(x=box.x - _FAR_PT, width=_FAR_PT)
    right = left._replace(x=box.right)
    return [remnant for region in (above, below, left, right) for remnant in clipped(path, region)]
