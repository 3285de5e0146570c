"""A story's layouts, one under another, which are the same at every type size; and which of them span the columns."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from aids.model.art import Icon
from aids.model.color import WHITE, ink_on, legible
from aids.model.composed import Element, Entry, Words
from aids.model.face import Group, Mark, Rect, Role, grouped
from aids.model.game import Break
from aids.model.resolved import ResolvedRule
from aids.typeset.layouts import Gap, Layout
from aids.typeset.text.typesetter import ALIGN_CENTRE, Typesetter

GUTTER_EM = 1.8
_BULLET_GUTTER_EM = 0.85
_ICON_EM = 1.4
_ICON_SHARE_ABOVE_MIDDLE = 0.46
_BULLET_EM = 0.34
_BULLET_DROP_EM = 0.07
"""From the middle of the capitals towards that of the small letters."""
_DISC_EM = 1.24
_DISC_OUTLINE_PT = 0.4
_NESTED_SHARE = 0.9
"""The size of a nested number's outline and figure, against those of the outermost."""
_NESTED_OUTLINE_EM = 0.06
_SQUARE_RADIUS_EM = 0.15
_NUMBER_SIZE_EM = 0.88
_WIDEST_NUMBER_EM = 1
_NARROWEST_NUMBER_EM = 0.1
_BESIDE_NUMBER_EM = 0.12
"""A number that leaves its disc less at each side draws it out."""
_NUMBER_RISE_EM = 0.01

_FEW_WORDS_EM = 130.0
"""Less text than this, beside something that spans, goes across the page with it."""


class Highlight:
    """A tinted box behind consecutive layouts, which all hold the same object."""

    def __init__(self, color: str, is_house_rule: bool = False) -> None:
        self.color = color
        self.is_house_rule = is_house_rule
        """Then it always has an outline, since a black-and-white printer may lose its tint."""
        self.layouts: list[Layout] = []


class Panel:
    """The rounded ground of a section, whose passages all hold the same object. Each column has its own part of it."""

    def __init__(self, color: str, fill: str | None, gap_em: float) -> None:
        self.color = color
        self.fill = fill
        """Without one it has an outline."""
        self.gap_em = gap_em
        """From the next panel, where there is room."""


class ListItem:
    """What an entry with a marker is to a reader. `Group` explains the fields."""

    def __init__(self, level: int, series: str) -> None:
        self.level, self.series = level, series


class Stacked(NamedTuple):
    """A layout in its place in the stack."""

    layout: Layout
    gap: Gap
    """Above it."""
    ground: str
    indent_em: float = 0
    marker: "Marker | None" = None
    highlight: Highlight | None = None
    item: ListItem | None = None
    """The innermost that it is in."""
    element: Element | None = None
    """What it was made from."""

    @property
    def is_held_to_indent(self) -> bool:
        """A marker needs the room at its left, and a highlight has a straight edge there."""
        return self.marker is not None or self.highlight is not None


class SectionHeading:
    def __init__(self, layout: Layout, reminder: Layout) -> None:
        self.layout = layout
        self.reminder = reminder
        """One slice, set at the top of each further column of the section."""


class Passage(NamedTuple):
    """A rule's own layouts, without its children's. They part only where they must."""

    members: list[Stacked]
    rule: ResolvedRule | None = None
    heading: SectionHeading | None = None
    """Of the section that it is in."""
    depth: int = 0
    """0 for a section's own passage, 1 for that of a rule in it, and so on."""
    panel: Panel | None = None
    spans_columns: bool = False
    """Whether its rule, or one that it is in, asks to be set across all the columns."""
    break_before: Break | None = None


# The icon, number or bullet that stands in the gutter beside an entry's first line.


class Marker:
    """A bullet, if it has neither icon nor number."""

    def __init__(self, gutter_em: float, color: str, icon: Icon | None, number: str, number_depth: int = 0) -> None:
        self.gutter_em, self.color, self.icon, self.number = gutter_em, color, icon, number
        self.number_depth = number_depth
        """How many of the entries that it is in have a number for their marker."""

    def paint(self, typesetter: Typesetter, x: float, y: float, size: float, ground: str) -> list[Mark]:
        """`x` and `y` are the top left of the entry's first line."""
        left = x - self.gutter_em * size
        middle = y + typesetter.baseline(size) - typesetter.cap_height * size / 2
        if self.icon:
            top = middle - _ICON_SHARE_ABOVE_MIDDLE * _ICON_EM * size
            width = typesetter.icon_width(self.icon, _ICON_EM) * size
            icon = typesetter.paint_icon(self.icon, left, top, _ICON_EM * size, self.color, ground, width)
            return grouped(Role.LABEL, [icon])
        centre = left + (self.gutter_em - GUTTER_EM + _ICON_EM) * size / 2
        if self.number:
            return self._paint_number(typesetter, centre, middle, size, ground)
        bullet = _disc(centre, middle, _BULLET_EM * size, legible(self.color, ground))
        return [Group(Role.LABEL, (bullet._replace(y=bullet.y + _BULLET_DROP_EM * size),), alt="•")]

    def _paint_number(
        self, typesetter: Typesetter, centre: float, middle: float, size: float, ground: str
    ) -> list[Mark]:
        color = ink = legible(self.color, ground)
        form = _form(self.number_depth, typesetter.saves_ink)
        outline, share = _DISC_OUTLINE_PT, 1.0
        if self.number_depth and form != "plain":
            outline, share = _NESTED_OUTLINE_EM * size, _NESTED_SHARE
        width_em = _number_width_em(self.number, typesetter)
        number_size = typesetter.scaled(size, share * min(_NUMBER_SIZE_EM, _WIDEST_NUMBER_EM / width_em))
        disc = _disc(centre, middle, _DISC_EM * share * size, color)
        width = max(disc.width, width_em * number_size + 2 * _BESIDE_NUMBER_EM * share * size)
        disc = disc._replace(x=centre - width / 2, width=width)
        if form == "disc":
            ink = ink_on(color, WHITE)
        else:
            disc = disc._replace(fill=None, stroke=color, stroke_width=outline)
        if form == "square":
            disc = disc._replace(radius=_SQUARE_RADIUS_EM * share * size)
        baseline = middle + typesetter.cap_height * number_size / 2 - _NUMBER_RISE_EM * size
        number = typesetter.paint_label(
            self.number, centre, baseline, number_size, ink, disc.fill or ground, ALIGN_CENTRE
        )
        return grouped(Role.DECORATION, [] if form == "plain" else [disc]) + grouped(Role.LABEL, number)


def shared_gutter_em(entries: Iterable[Entry], typesetter: Typesetter) -> float:
    """For the markers of siblings. A long number or figure makes it wider."""
    widths = []
    for entry in entries:
        if entry.icon:
            widths.append(typesetter.icon_width(entry.icon, _ICON_EM))
        elif entry.number:
            widths.append(_number_width_em(entry.number, typesetter) * typesetter.least_scale + 2 * _BESIDE_NUMBER_EM)
    return GUTTER_EM + max(0, max(widths) - _ICON_EM) if widths else _BULLET_GUTTER_EM


def _number_width_em(number: str, typesetter: Typesetter) -> float:
    return max(typesetter.measure((Words(number),), bold=True).width, _NARROWEST_NUMBER_EM)


def _form(number_depth: int, saves_ink: bool) -> Literal["disc", "ring", "square", "plain"]:
    """Never that of the number above it."""
    if number_depth == 0:
        return "ring" if saves_ink else "disc"
    if number_depth % 2:
        return "plain" if saves_ink else "ring"
    return "square" if saves_ink else "plain"


def _disc(centre: float, middle: float, diameter: float, color: str) -> Rect:
    radius = diameter / 2
    return Rect(centre - radius, middle - radius, diameter, diameter, color, radius)


# Which layouts go across all the columns.


def spanning_layouts(passages: Sequence[Passage], column_width_em: float, size: float) -> set[Layout]:
    """Those that ask to, those too wide for a column, and the few words that lead into and out of them."""
    spanning: set[Layout] = set()
    for _, section in groupby(passages, lambda passage: passage.heading):
        spanning |= _spanning_in_section(list(section), column_width_em, size)
    if not spanning:
        return spanning
    # What lies between them and couldn't fill its columns spans too, rather than leave a hole beside it.
    shallow: list[Layout] = []
    column_starts = _column_starts(passages)
    for is_spanning, neighbours in groupby(_layouts_of(passages), spanning.__contains__):
        layouts = list(neighbours)
        if not is_spanning and column_starts.isdisjoint(layouts) and _is_shallow(layouts):
            shallow += layouts
    return spanning.union(shallow)


def _spanning_in_section(passages: Sequence[Passage], column_width_em: float, size: float) -> set[Layout]:
    layouts = _layouts_of(passages)
    if all(passage.spans_columns for passage in passages):
        return set(layouts)
    spanning: set[Layout] = set()

    def few_words_between(start: int, end: int) -> bool:
        between = (layout for layout in layouts[start:end] if layout not in spanning)
        return _are_few_words(between) and _column_starts(passages).isdisjoint(layouts[start + 1 : end])

    passage_start = 0
    for passage in passages:
        for index, stacked in enumerate(passage.members, passage_start):
            if not passage.spans_columns and not _is_too_wide(stacked, column_width_em, size):
                continue
            # It takes along a few words that lead into it: from the start of its section, or else of its rule.
            if few_words_between(0, index):
                start = 0
            elif few_words_between(passage_start, index):
                start = passage_start
            else:
                start = index
            end = index + 1
            while end < len(layouts) and layouts[end].is_attached:
                end += 1
            if few_words_between(end, len(layouts)):
                end = len(layouts)
            while start > 0 and layouts[start - 1].keeps_with_next:
                start -= 1
            spanning.update(layouts[start:end])
        passage_start += len(passage.members)
    return spanning


def _layouts_of(passages: Iterable[Passage]) -> list[Layout]:
    return [stacked.layout for passage in passages for stacked in passage.members]


def _column_starts(passages: Iterable[Passage]) -> set[Layout]:
    """Those that ask for a new column. They are never taken across for being few words."""
    return {passage.members[0].layout for passage in passages if passage.break_before == "column"}


def _is_too_wide(stacked: Stacked, column_width_em: float, size: float) -> bool:
    layout = stacked.layout
    widths = layout.widths_at(size)
    if widths.comfortable_em > max(column_width_em, 0):
        return True
    if not widths.least_em:
        return False
    if layout.may_give_up_indent and not stacked.is_held_to_indent:
        return widths.least_em > column_width_em
    return widths.least_em > column_width_em - stacked.indent_em


def _is_shallow(layouts: Sequence[Layout]) -> bool:
    """Whether they are a few lines, with one compact layout at most, and no second section to stand beside that."""
    compact = [layout for layout in layouts if layout.is_compact]
    others = [layout for layout in layouts if not layout.is_compact and not layout.is_attached]
    if compact and sum(layout.bookmark is not None for layout in layouts) > 1:
        return False
    return len(compact) <= 1 and _are_few_words(others)


def _are_few_words(layouts: Iterable[Layout]) -> bool:
    length_em = 0.0
    for layout in layouts:
        length_em += layout.length_em
        if length_em >= _FEW_WORDS_EM:
            return False
    return True
