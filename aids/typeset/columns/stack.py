"""A story's layouts, one under another. Nothing here depends on the type size."""

from __future__ import annotations

from aids.model.game import Break
from aids.model.resolved import ResolvedRule
from aids.records import NamedTuple
from aids.typeset.blocks.layout import Gap, Layout
from aids.typeset.columns.markers import Marker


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


class ListItem(NamedTuple):
    """What an entry with a marker is to a reader. `Group` explains the fields."""

    level: int
    series: str


class Stacked(NamedTuple):
    """A layout in its place in the stack."""

    layout: Layout
    gap: Gap
    """Above it."""
    ground: str
    indent_em: float = 0
    marker: Marker | None = None
    highlight: Highlight | None = None
    item: ListItem | None = None
    """The innermost that it is in."""

    @property
    def is_held_to_indent(self) -> bool:
        """A marker needs the room at its left, and a highlight has a straight edge there."""
        return self.marker is not None or self.highlight is not None


class SectionHeading(NamedTuple):
    layout: Layout
    reminder: Layout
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
