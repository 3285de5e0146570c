"""What is painted on a page of a PDF: runs of letters and shapes, with their boxes. y grows downward."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Container, Hashable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, TypeVar

from aids.geometry import Box
from aids.model.text import Span

Thing = TypeVar("Thing")

BULLETS = "•⚫❍❑❒⬧⧫⬥◻✦◦▪▫■□●○◆◇♦❖➢➤►▶▸‣⁃✓✔★☐∙·*"
MARKER = re.compile(rf"•|(?:[{BULLETS}»–—-]|\(?(?:\d{{1,2}}|[a-zA-Z]|[ivx]{{2,4}})[.)])(?=\s|$)")
"""What opens an item of a list."""
WIDEST_SPACE = 0.95
"""In ems: a wider gap may lie between cells."""
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Look(NamedTuple):
    size: float
    typeface: str
    color: tuple[int, ...]


class Tag(NamedTuple):
    """The paragraph that a tagged PDF says some words are in."""

    page: int
    paragraph: int
    heading_level: int | None


class Letter(NamedTuple):
    """A letter, a space or an icon."""

    span: Span
    left: float
    right: float
    baseline: float
    look: Look
    painter: int = 0
    """The address of the object that paints it; 0 for a space that is only a gap."""
    tag: Tag | None = None
    glyph: Hashable = None
    """Of a sign that its font gives no meaning: the same wherever it is used."""


@dataclass(eq=False)
class Run:
    """Letters that follow each other on one line."""

    letters: list[Letter]
    order: int
    """Grows as the page is painted, which mostly follows the order of reading."""
    is_marked: bool = False
    """Whether it is underlined, or alone on a band."""
    is_banded: bool = False
    """Whether that band is wider than a highlight."""
    is_led: bool = False
    """Whether it opens with an icon that stands beside the next lines too."""
    panel: Box | None = None
    """The smallest drawn box that holds it and other lines."""

    @cached_property
    def text(self) -> str:
        return "".join(letter.span.text for letter in self.letters)

    @cached_property
    def look(self) -> Look:
        return commonest(letter.look for letter in self.letters)

    @cached_property
    def tag(self) -> Tag | None:
        return commonest(letter.tag for letter in self.letters)

    @property
    def size(self) -> float:
        return self.look.size

    @cached_property
    def box(self) -> Box:
        """One em high."""
        baseline = commonest(letter.baseline for letter in self.letters if letter.look.size == self.size)
        left, right = min(letter.left for letter in self.letters), max(letter.right for letter in self.letters)
        return Box(left, baseline - 0.8 * self.size, right - left, self.size)

    @property
    def is_bold(self) -> bool:
        return all(letter.span.style.bold for letter in self.letters if letter.span.text.isalpha())

    def split_at_gaps(self) -> list[Run]:
        """Where its words stand further apart than a space would set them."""
        inked = [(index, letter) for index, letter in enumerate(self.letters) if letter.span.text != " "]
        parts, start = [], 0
        for (end, last), (index, letter) in pairwise(inked):
            if letter.left - last.right > 0.6 * self.size:
                parts.append(self.letters[start : end + 1])
                start = index
        return [replace(self, letters=letters) for letters in (*parts, self.letters[start:])]

    def followed_by(self, other: Run, separator: str = " ") -> Run:
        between = self.letters[-1]._replace(span=Span(separator, self.letters[-1].span.style), left=self.box.right)
        letters = [*self.letters, between, *other.letters]
        letters = with_figures_raised(letters) if separator == " " else letters
        return replace(self, letters=letters, is_marked=self.is_marked and other.is_marked)


class Shape(NamedTuple):
    """A bitmap or a path."""

    box: Box
    painter: int
    likeness: Hashable
    """The same for the same shape in another place."""
    is_plain: bool = False
    """Whether it is only upright and level lines, as a rule or a panel is."""
    is_bitmap: bool = False
    is_blank: bool = False
    """Whether it is filled with white, as word processors paint behind pasted words."""
    is_lettering: bool = False
    """Whether it is as flat and as intricate as a line of words whose letters were turned into outlines."""
    rules: tuple[Box, ...] = ()
    """The upright and level lines that it shows."""
    other_painters: tuple[int, ...] = ()
    """Of many small paths that are taken as one."""


class Page(NamedTuple):
    box: Box
    runs: list[Run]
    shapes: list[Shape]
    is_recognized: bool
    """Whether its words are unseen ones, which a scanner's program has laid over a picture."""
    is_crowded: bool
    """Whether it has too many paths to sort out, so that `shapes` has only its bitmaps."""


def with_figures_raised(letters: list[Letter]) -> list[Letter]:
    """Small figures above the line, such as a footnote's, become the characters for them."""
    tidy: list[Letter] = []
    for letter in letters:
        last, text = tidy[-1] if tidy else letters[:2][-1], letter.span.text  # the first goes by the next
        is_raised = letter.look.size < 0.9 * last.look.size and (last.baseline - letter.baseline) / last.look.size > 0.2
        if text.isdigit() and is_raised:
            raised = letter.span._replace(text=text.translate(_RAISED))
            tidy.append(letter._replace(span=raised, look=last.look, baseline=last.baseline))
        else:
            tidy.append(letter)
    return tidy


def commonest(values: Iterable[Thing]) -> Thing:
    return Counter(values).most_common(1)[0][0]


def around(boxes: Iterable[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*((box.x, box.y, box.right, box.bottom) for box in boxes), strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def gap_across(one: Box, other: Box) -> float:
    """Negative if one stands over the other."""
    return max(one.x, other.x) - min(one.right, other.right)


def gap_down(one: Box, other: Box) -> float:
    """Negative if they stand side by side."""
    return max(one.y, other.y) - min(one.bottom, other.bottom)


def distance(one: Box, other: Box) -> float:
    return max(gap_across(one, other), gap_down(one, other))


def holds(outer: Box, inner: Box) -> bool:
    """Whether the centre of `inner` is in `outer`."""
    x, y = inner.centre
    return outer.x <= x <= outer.right and outer.y <= y <= outer.bottom


def share_a_line(one: Run, other: Run) -> bool:
    return -gap_down(one.box, other.box) > min(one.size, other.size) / 2


def is_next_line(above: Run, below: Run, widest_gap: float) -> bool:
    """`widest_gap` is in ems."""
    gap = (below.box.y - above.box.bottom) / min(above.size, below.size)
    return -0.5 < gap < widest_gap and gap_across(above.box, below.box) < 0


def wrapped_lines(runs: list[Run]) -> list[tuple[Run, Run]]:
    """Each line whose sentence plainly goes on in the next, with that one."""
    return [
        (above, below)
        for above, below in pairwise(runs)
        if below.text[:1].islower() and len(above.text) > 20 and is_next_line(above, below, 1.6)
    ]


def usual_line_gap(runs: list[Run]) -> float:
    """Between the lines of a paragraph, in ems."""
    gaps = [round((below.box.y - above.box.bottom) / below.size, 2) for above, below in wrapped_lines(runs)]
    return commonest(gaps) if gaps else 0.2


def clusters(things: Iterable[Thing], box_of: Callable[[Thing], Box], reach: float) -> list[list[Thing]]:
    """Groups whose boxes lie within `reach` of each other.

    They are kept by their bare edges: with `distance`, a page of 6,000 dots takes three times as long.
    """
    groups: dict[tuple[float, float, float, float], list[Thing]] = {}
    for thing in things:
        box, members = box_of(thing), [thing]
        left, top, right, bottom = box.x, box.y, box.right, box.bottom
        while near := [
            edges
            for edges in groups
            if edges[0] - right <= reach
            and left - edges[2] <= reach
            and edges[1] - bottom <= reach
            and top - edges[3] <= reach
        ]:
            for edges in near:
                members = groups.pop(edges) + members
                left, top = min(left, edges[0]), min(top, edges[1])
                right, bottom = max(right, edges[2]), max(bottom, edges[3])
        groups.setdefault((left, top, right, bottom), []).extend(members)
    return list(groups.values())


def lines_in_turn(runs: Iterable[Run]) -> list[list[Run]]:
    """Those that are painted one after the other, from left to right, however far apart."""
    lines: list[list[Run]] = []
    for run in runs:
        if lines and share_a_line(lines[-1][-1], run) and run.box.x > lines[-1][-1].box.x:
            lines[-1].append(run)
        else:
            lines.append([run])
    return lines


def join_runs(runs: Iterable[Run], widest_gap: float, apart: Container[Run] = ()) -> list[Run]:
    """Join those that are painted in turn on one line, up to that many ems apart; and an item to its marker."""
    joined: list[Run] = []
    for run in runs:
        if joined and share_a_line(joined[-1], run) and run not in apart and run.panel == joined[-1].panel:
            last = joined[-1]
            gap = (run.box.x - last.box.right) / max(last.size, run.size)
            is_first = len(joined) == 1 or not share_a_line(joined[-2], last)
            is_marker = MARKER.fullmatch(last.text) and (is_first or (last.text in BULLETS and last.text != "*"))
            is_item = is_marker and any(map(str.isalnum, run.text))
            if -0.5 < gap < (max(widest_gap, 3) if is_item else widest_gap):
                joined[-1] = last.followed_by(run)
                continue
        joined.append(run)
    return joined


def find_panels(page: Page) -> None:
    """Give each run its panel. The page's ground is none, nor is a cell that touches another in its row."""
    rules = [rule for shape in page.shapes for rule in shape.rules]
    frames = [around(frame) for frame in clusters(rules, lambda rule: rule, 1) if len(frame) > 3]
    drawn = {shape.box for shape in page.shapes if not shape.is_bitmap and shape.box.height > 12}
    plain = {shape.box for shape in page.shapes if shape.is_plain}
    for box in sorted({*drawn, *frames}, key=lambda box: -box.width * box.height):
        runs = [run for run in page.runs if holds(box, run.box)]
        if not 1 < len(runs) < len(page.runs) or all(share_a_line(runs[0], run) for run in runs):
            continue
        is_cell = any(abs(gap_across(box, other)) < 2 and abs(box.height + gap_down(box, other)) < 2 for other in plain)
        is_crossed = any(run.box.x < box.x - 3 or run.box.right > box.right + 3 for run in runs)
        if not (is_crossed or (is_cell and box in plain)) and any(" " in run.text for run in runs):
            for run in runs:
                run.panel = box
