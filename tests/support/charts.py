"""Read a painted flowchart back, from its marks alone."""

import math
from itertools import pairwise
from typing import NamedTuple

from aids.model.face import Group, Line, Rect, Role, Run, leaves

TOUCH = 0.15
"""In ems."""


class Shape(NamedTuple):
    outline: list
    words: str

    def distance(self, point):
        return min(distance_to(point, *edge) for edge in pairwise(self.outline))

    def holds(self, point, margin=0.0):
        """Every shape is convex, and drawn clockwise."""
        return all(turn(*edge, point) >= 0 for edge in pairwise(self.outline)) and self.distance(point) >= margin


class Arrow(NamedTuple):
    shaft: list
    head: list

    @property
    def strokes(self):
        return [*pairwise(self.shaft), (self.shaft[-1], self.head[0])]


class Drawing(NamedTuple):
    shapes: list
    arrows: list
    runs: list


def points(mark):
    if isinstance(mark, Rect):
        return corners(mark.x, mark.y, mark.x + mark.width, mark.y + mark.height)
    return [(mark.x, mark.y), *((mark.x + across, mark.y + down) for across, down in mark.steps)]


def corners(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def outline_of_words(run):
    return corners(run.x, run.y - 0.75 * run.size, run.x + run.width, run.y + 0.2 * run.size)


def _drawn(marks):
    """A group for each shape or arrow."""
    for mark in marks:
        if isinstance(mark, Group):
            yield from [mark] if mark.role in (Role.DECORATION, Role.FIGURE) else _drawn(mark.marks)


def drawing(marks):
    runs = [mark for mark in leaves(marks) if isinstance(mark, Run) and mark.text.strip()]
    shapes, arrows = [], []
    for group in _drawn(marks):
        first, *rest = leaves(group.marks)
        if isinstance(first, Line) and rest:
            arrows.append(Arrow(points(first), points(rest[0])))
        elif isinstance(first, Rect | Line):
            outline = points(first)
            shape = Shape([*outline, outline[0]], "")
            inside = " ".join(run.text for run in runs if shape.holds((run.x + run.width / 2, run.y)))
            shapes.append(shape._replace(words=" ".join(inside.split())))
    return Drawing(shapes, arrows, runs)


def turn(start, end, point):
    return round((end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0]), 6)


def distance_to(point, start, end):
    length = math.dist(start, end)
    if length < 1e-9:
        return math.dist(point, start)
    along = ((point[0] - start[0]) * (end[0] - start[0]) + (point[1] - start[1]) * (end[1] - start[1])) / length**2
    along = min(1, max(0, along))
    return math.dist(point, (start[0] + along * (end[0] - start[0]), start[1] + along * (end[1] - start[1])))


def cross(one, other):
    return turn(*one, other[0]) * turn(*one, other[1]) <= 0 < -turn(*other, one[0]) * turn(*other, one[1])


def bounds(path):
    xs, ys = zip(*path, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def are_near(one, other, within):
    """Whether the bounds of two paths are."""
    (left, top, right, bottom), (x, y, far_x, far_y) = bounds(one), bounds(other)
    return left < far_x + within and x < right + within and top < far_y + within and y < bottom + within


def enters(stroke, outline, margin):
    """Whether some of the stroke lies inside a convex outline, by more than the margin."""
    first, last = 0.0, 1.0
    for edge in pairwise(outline):
        if (length := math.dist(*edge)) < 1e-9:
            continue
        start, end = (turn(*edge, point) / length - margin for point in stroke)
        if start <= 0 and end <= 0:
            return False
        if start < 0:
            first = max(first, start / (start - end))
        if end < 0:
            last = min(last, start / (start - end))
    return first < last
