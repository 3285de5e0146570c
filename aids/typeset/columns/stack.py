"""Flatten blocks into a stack of items, each knowing its indent, its rule and what a break before it costs.

Nothing here depends on the type size, so it is done once however many sizes are tried.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from aids.model.blocks.image import Image
from aids.model.blocks.table import Table
from aids.model.composed import Element, Emblem, Entry, Prose, Section, Words
from aids.model.resolved import ResolvedRule
from aids.typeset.blocks.headings import Heading
from aids.typeset.blocks.items import BULLET_GUTTER, GUTTER, NEVER, Illustration, Item, LargeIcon, Marker, Paragraph
from aids.typeset.blocks.legends import Legend
from aids.typeset.blocks.tables import TableItem
from aids.typeset.text.typesetter import Typesetter

SECTION_BREAK, RULE_BREAK, NESTED_BREAK, PARAGRAPH_BREAK = 0.0, 22.0, 32.0, 60.0


class Highlight:
    """One tinted box. The items on it hold the same object."""

    def __init__(self, color: str) -> None:
        self.color = color


class Stacked(NamedTuple):
    item: Item
    gap: float
    """Above it, in ems, as is `give`: how much that may grow."""
    give: float
    joint: float
    indent: float
    marker: Marker | None
    box: Highlight | None


class Group(NamedTuple):
    """A rule's own items, without its children's: they part only where they must."""

    members: list[Stacked]
    rule: ResolvedRule | None
    heading: Heading | None
    """Of the section that it is in."""
    depth: int


class _Context(NamedTuple):
    color: str
    ground: str
    rule: ResolvedRule | None = None
    heading: Heading | None = None
    depth: int = 0
    indent: float = 0
    box: Highlight | None = None


def stack(
    typesetter: Typesetter, blocks: Iterable[Element], rule: ResolvedRule | None, ground: str, continued: str
) -> list[Group]:
    stacker = _Stacker(typesetter, continued)
    stacker.blocks(tuple(blocks), _Context(typesetter.theme.palette[0], ground, rule))
    return stacker.groups


class _Stacker:
    def __init__(self, typesetter: Typesetter, continued: str) -> None:
        self.typesetter, self.continued = typesetter, continued
        self.groups: list[Group] = []
        self.marker: Marker | None = None
        self.opening: tuple[float, float, float] | None = 0, 0, SECTION_BREAK
        """The gap, give and joint of a group that the next item starts."""

    def open(self, depth: int) -> None:
        spacing = self.typesetter.theme.spacing
        if depth == 0:
            self.opening = spacing["sections"], 1.2, SECTION_BREAK
        elif depth == 1:
            self.opening = self.opening or (spacing["rules"], 0.5, RULE_BREAK)
        else:
            self.opening = self.opening or (0.62 * spacing["rules"], 0.26, NESTED_BREAK)

    def add(self, item: Item, context: _Context, gap: float, give: float = 0.1, joint: float = PARAGRAPH_BREAK) -> None:
        item.color, item.ground = context.color, context.ground
        last = self.groups[-1].members[-1].item if self.groups else None
        if self.opening:
            (opening_gap, give, joint), self.opening = self.opening, None
            gap = max(gap, opening_gap)
            self.groups.append(Group([], context.rule, context.heading, context.depth))
        if isinstance(last, Heading) and not isinstance(item, Heading):
            gap, give, joint = 0.42, 0.14, NEVER
        elif isinstance(last, TableItem | Legend | Illustration | LargeIcon) and not isinstance(item, Legend):
            gap = max(gap, 0.5)
        stacked = Stacked(item, gap, give, joint, context.indent, self.marker, context.box)
        self.groups[-1].members.append(stacked)
        self.marker = None

    def blocks(self, blocks: tuple[Element, ...], context: _Context) -> None:
        typesetter = self.typesetter
        markers = {block.marker for block in blocks if isinstance(block, Prose) and block.marker}
        widest = max((typesetter.set((Words(marker),), bold=True).width for marker in markers), default=0)
        # Siblings share one gutter, which bullets alone need less of.
        gutter = GUTTER if any(isinstance(b, Entry) and (b.icon or b.number) for b in blocks) else BULLET_GUTTER
        for block in blocks:
            if not isinstance(block, Entry | Section) and self.groups and self.groups[-1].rule is not context.rule:
                self.open(max(context.depth, 1))
            if isinstance(block, Entry):
                self.entry(block, context, gutter)
            elif isinstance(block, Prose):
                self.add(Paragraph(typesetter, block, max(widest, 0.45)), context, 0.12 if block.marker else 0.3)
            elif isinstance(block, Section):
                self.section(block, context)
            elif isinstance(block, Table):
                self.add(TableItem(typesetter, block), context, 0.36, joint=NEVER)
                if block.legend:
                    self.add(Legend(typesetter, block), context, 0.4, joint=NEVER)
            elif isinstance(block, Image):
                self.add(Illustration(typesetter, block), context, 0.45, joint=NEVER)
            elif isinstance(block, Emblem):
                self.add(LargeIcon(typesetter, block), context, 0.45)

    def section(self, section: Section, context: _Context) -> None:
        heading = Heading(self.typesetter, section, self.continued) if section.heading else None
        context = context._replace(color=section.color or context.color, rule=section.rule, heading=heading, depth=0)
        self.open(0)
        if heading:
            self.add(heading, context, 0)
        self.blocks(section.elements, context)

    def entry(self, entry: Entry, context: _Context, gutter: float) -> None:
        color, ground, rule, heading, depth, indent, box = context
        color = entry.color or color
        has_marker = bool(entry.icon or entry.number or entry.bullet)
        if entry.rule or has_marker:
            rule, depth = entry.rule or rule, depth + 1
            self.open(depth)
        if entry.box and not box:
            box = Highlight(entry.box)
            ground = ground if self.typesetter.saves_ink else self.typesetter.tint(entry.box, 0.11)
        if has_marker:
            if self.marker:  # the entry around this one has no words of its own: its marker needs a line
                self.add(Paragraph(self.typesetter, Prose(()), 0), context, 0)
                self.open(depth)
            self.marker = Marker(gutter, color, entry.icon, entry.number)
            indent += gutter
        self.blocks(entry.elements, _Context(color, ground, rule, heading, depth, indent, box))
