"""Flatten a template's nested elements into a stack of layouts. It is done once, however many sizes are tried."""

from collections.abc import Sequence
from typing import NamedTuple

from aids.model.color import contrast, mix
from aids.model.composed import WIDE_SPACE, Element, Emblem, Entry, Grid, Prose, Section, Tag
from aids.model.game import Break
from aids.model.resolved import ResolvedRule
from aids.typeset.columns.stack import (
    Highlight,
    ListItem,
    Marker,
    Panel,
    Passage,
    SectionHeading,
    Stacked,
    shared_gutter_em,
)
from aids.typeset.headings import HeadingLayout, SubheadingLayout
from aids.typeset.layouts import (
    NESTED_RULE_BREAK_COST,
    RULE_BREAK_COST,
    SECTION_BREAK_COST,
    Context,
    Gap,
    Layout,
    gap_between,
)
from aids.typeset.paragraphs import BlankLine, Neighbours, paragraph_layouts

_FIRST_GAP = Gap(height_em=0, stretch_em=0, break_cost=SECTION_BREAK_COST)
_SECTION_GAP_STRETCH_EM = 1.2
_RULE_GAP_STRETCH_EM = 0.5
_NESTED_GAP_STRETCH_EM = 0.26
_NESTED_GAP_SHARE = 0.62
"""Of the gap between rules."""
_LONGEST_INTRODUCTION_EM = 100
"""Under more text than this, a grid doesn't grow to fill its face."""
_HIGHLIGHT_TINT_SHARE = 0.11
_PANEL_TINT_SHARES = (0.1, 0.13, 0.16, 0.2)
_PANEL_CONTRAST = 1.12
"""A panel has the first of those tints that stands out this much from its ground: a pale colour needs more."""


class _Nesting(NamedTuple):
    """What an element takes from the sections and entries around it."""

    context: Context
    rule: ResolvedRule | None
    heading: SectionHeading | None = None
    depth: int = 0
    indent_em: float = 0
    highlight: Highlight | None = None
    panel: Panel | None = None
    spans_columns: bool = False
    number_depth: int = 0
    is_under_subheading: bool = False
    heading_level: int = 1
    """Of the nearest title above it, which is at least that of the face."""
    item: ListItem | None = None
    formulas: Neighbours | None = None
    """Of the entry that it is in, and of that entry's siblings."""


def stack(elements: Sequence[Element], rule: ResolvedRule | None, context: Context) -> list[Passage]:
    """`rule` is the one that the elements belong to, unless they name their own."""
    stacker = _Stacker(context, _final_element(elements))
    stacker.add_elements(elements, _Nesting(context, rule))
    return stacker.passages


class _Stacker:
    def __init__(self, context: Context, final_element: Element | None) -> None:
        self._final_element = final_element
        spacing = context.typesetter.theme.spacing
        self._section_gap = Gap(spacing["sections"], _SECTION_GAP_STRETCH_EM, SECTION_BREAK_COST)
        self._rule_gap = Gap(spacing["rules"], _RULE_GAP_STRETCH_EM, RULE_BREAK_COST)
        self._nested_gap = Gap(_NESTED_GAP_SHARE * spacing["rules"], _NESTED_GAP_STRETCH_EM, NESTED_RULE_BREAK_COST)
        self.passages: list[Passage] = []
        # These wait for the next layout: the gap and break of the passage that it starts, and the marker beside it.
        self._opening: Gap | None = _FIRST_GAP
        self._marker: Marker | None = None
        self._break_before: Break | None = None

    def add_elements(self, siblings: Sequence[Element], nesting: _Nesting, has_subheading: bool = False) -> None:
        """With `has_subheading`, the first of them heads the others."""
        entries = [one for one in siblings if isinstance(one, Entry)]
        gutter_em = shared_gutter_em(entries, nesting.context.typesetter)
        own_layouts = _own_layouts(siblings, nesting.context, nesting.formulas)
        if has_subheading:
            # A highlight is ground enough, and a paragraph beside a picture has no layout of its own.
            if isinstance(siblings[0], Prose) and own_layouts[0] and not nesting.highlight:
                own_layouts[0] = [self._subheading(siblings[0], nesting)]
            nesting = nesting._replace(is_under_subheading=True)
        among_entries = nesting._replace(formulas=Neighbours()) if entries else nesting
        for element, layouts in zip(siblings, own_layouts, strict=True):
            if isinstance(element, Section):
                self._add_section(element, nesting)
            elif isinstance(element, Entry):
                self._add_entry(element, among_entries, gutter_em)
            elif isinstance(element, Grid):
                self._add_grid(element, nesting)
            elif layouts:
                self._add_content(layouts, nesting, element)

    def _subheading(self, prose: Prose, nesting: _Nesting) -> Layout:
        marker, self._marker = self._marker, None
        return SubheadingLayout(prose, nesting.context, marker, is_nested=nesting.is_under_subheading)

    def _add_grid(self, grid: Grid, nesting: _Nesting) -> None:
        from aids.typeset.icon_keys import GridLayout

        alone_under = None
        if grid is self._final_element and len(self.passages) <= 1:
            above = [stacked.layout for passage in self.passages for stacked in passage.members]
            if sum(layout.length_em for layout in above if not layout.keeps_with_next) <= _LONGEST_INTRODUCTION_EM:
                alone_under = above
        self._add_content([GridLayout(grid, nesting.context, alone_under)], nesting, grid)

    def _add_section(self, section: Section, outer: _Nesting) -> None:
        name = section.rule.name if section.rule else outer.context.rule_name
        context = outer.context._replace(color=section.color or outer.context.color, rule_name=name, title_level=0)
        panel = outer.panel
        if context.typesetter.theme.style["sections"] == "panels" and not (panel or outer.highlight):
            fill = None if context.typesetter.saves_ink else _panel_tint(context.color, context.ground)
            panel = Panel(context.color, fill, self._section_gap.height_em)
            context = context.on(fill or context.ground)
        heading, level = None, outer.heading_level
        if section.heading:
            level += 1
            reminder = HeadingLayout(section, context, level, is_reminder=True)
            heading = SectionHeading(HeadingLayout(section, context, level), reminder)
        inner = outer._replace(
            context=context, rule=section.rule, heading=heading, depth=0, panel=panel, heading_level=level
        )
        inner = self._placed_as_asked(section.rule, inner)
        self._opening = self._section_gap
        if heading:
            self._add_layout(heading.layout, inner, section)
        self.add_elements(section.elements, inner)

    def _add_entry(self, entry: Entry, outer: _Nesting, gutter_em: float) -> None:
        depth, indent_em, highlight = outer.depth, outer.indent_em, outer.highlight
        context = _context_in(entry, outer)
        has_marker = bool(entry.icon or entry.number or entry.bullet)
        if entry.rule or has_marker:
            depth += 1
            self._start_passage(depth)
        if entry.box and not highlight:
            rule = entry.rule or outer.rule
            is_house_rule = rule is not None and any(label.color == entry.box for label in rule.labels)
            highlight = Highlight(entry.box, is_house_rule)
            if not context.typesetter.saves_ink:
                context = context.on(context.typesetter.tint(entry.box, _HIGHLIGHT_TINT_SHARE))
        if has_marker:
            if self._marker:
                self._add_layout(BlankLine(outer.context), outer, entry)
                self._start_passage(depth)
            self._marker = Marker(gutter_em, context.color, entry.icon, entry.number, outer.number_depth)
            indent_em += gutter_em
        inner = outer._replace(
            context=context,
            rule=entry.rule or outer.rule,
            depth=depth,
            indent_em=indent_em,
            highlight=highlight,
            heading_level=context.title_level or outer.heading_level,
            item=_item_in(outer) if has_marker else outer.item,
        )
        if entry.number and not entry.icon:
            inner = inner._replace(number_depth=outer.number_depth + 1)
        self.add_elements(entry.elements, self._placed_as_asked(entry.rule, inner), entry.is_subheading)

    def _placed_as_asked(self, rule: ResolvedRule | None, nesting: _Nesting) -> _Nesting:
        """With the `span` of the rule that starts here. Its `break` waits for the next passage."""
        if rule is None:
            return nesting
        if rule.break_before and self._break_before != "side":
            self._break_before = rule.break_before
        return nesting._replace(spans_columns=True) if rule.spans_columns else nesting

    def _add_content(self, layouts: Sequence[Layout], nesting: _Nesting, element: Element) -> None:
        if self.passages and self.passages[-1].rule is not nesting.rule:
            # A rule goes on after its children.
            self._start_passage(nesting.depth)
        for layout in layouts:
            self._add_layout(layout, nesting, element)

    def _start_passage(self, depth: int) -> None:
        """Where several start at the same place, the outermost sets the gap."""
        if self._opening is None:
            self._opening = self._rule_gap if depth <= 1 else self._nested_gap

    def _add_layout(self, layout: Layout, nesting: _Nesting, element: Element) -> None:
        if self.passages and self.passages[-1].panel is not nesting.panel:
            self._start_passage(nesting.depth)
        above = self.passages[-1].members[-1].layout if self.passages else None
        gap = gap_between(above, layout, self._opening)
        if self._opening:
            self.passages.append(
                Passage(
                    members=[],
                    rule=nesting.rule,
                    heading=nesting.heading,
                    depth=nesting.depth,
                    panel=nesting.panel,
                    spans_columns=nesting.spans_columns,
                    break_before=self._break_before,
                )
            )
            self._break_before = None
        stacked = Stacked(
            layout,
            gap,
            nesting.context.ground,
            nesting.indent_em,
            self._marker,
            nesting.highlight,
            nesting.item,
            element,
        )
        self.passages[-1].members.append(stacked)
        if nesting.highlight:
            nesting.highlight.layouts.append(layout)
        self._opening = self._marker = None


def _context_in(entry: Entry, outer: _Nesting) -> Context:
    color = entry.color or outer.context.color
    if entry.rule is None:
        return outer.context._replace(color=color)
    title_level = outer.heading_level + 1 if entry.rule.title else 0
    return outer.context._replace(color=color, rule_name=entry.rule.name, title_level=title_level)


def _item_in(outer: _Nesting) -> ListItem:
    """An entry with a marker is in one list with the other children of its parent."""
    level = outer.item.level + 1 if outer.item else 1
    return ListItem(level, series=f"rules of {outer.rule.path}" if outer.rule else "rules")


def _final_element(elements: Sequence[Element]) -> Element | None:
    if not elements:
        return None
    last = elements[-1]
    return _final_element(last.elements) if isinstance(last, Section | Entry) else last


def _own_layouts(siblings: Sequence[Element], context: Context, formulas: Neighbours | None) -> list[list[Layout]]:
    """Those of each sibling. Sections, entries and grids get theirs as they are added."""
    paragraphs = iter(paragraph_layouts([one for one in siblings if isinstance(one, Prose)], context, formulas))
    layouts: list[list[Layout]] = []
    for element in siblings:
        if isinstance(element, Section | Entry | Grid):
            layouts.append([])
        elif isinstance(element, Prose):
            layouts.append([next(paragraphs)])
        elif isinstance(element, Emblem):
            from aids.typeset.icon_keys import EmblemLayout

            layouts.append([EmblemLayout(element, context)])
        else:
            layouts.append(context.layouts([element]))
    if any(own[0].stands_beside_text for own in layouts if own):
        return set_beside_text(siblings, layouts)
    return layouts


def _panel_tint(color: str, ground: str) -> str:
    tints = [mix(ground, color, share) for share in _PANEL_TINT_SHARES]
    return next((tint for tint in tints if contrast(tint, ground) >= _PANEL_CONTRAST), tints[-1])


# Join a layout that stands beside text, such as a picture with a side, to the paragraphs next to it.


def set_beside_text(siblings: Sequence[Element], layouts: Sequence[Sequence[Layout]]) -> list[list[Layout]]:
    """`layouts` has those of each sibling, and so has the result. A paragraph that was joined is left with none."""
    result = [list(own) for own in layouts]
    free = {position for position, element in enumerate(siblings) if isinstance(element, Prose)}
    for position, own in enumerate(layouts):
        if not own or not own[0].stands_beside_text:
            continue
        neighbours = _run(free, position, step=-1)
        if not any(_has_text(siblings[neighbour]) for neighbour in neighbours):
            neighbours += _run(free, position, step=1)
        text = []
        for neighbour in sorted(neighbours):
            text += result[neighbour]
            result[neighbour] = []
            free.remove(neighbour)
        if text:
            result[position] = [*own[0].beside(text), *own[1:]]
    return result


def _run(free: set[int], start: int, step: int) -> list[int]:
    """The positions that follow `start` in one direction, as far as they are free."""
    positions = []
    position = start + step
    while position in free:
        positions.append(position)
        position += step
    return positions


def _has_text(element: Element) -> bool:
    """Whether it is a paragraph with more than a run-in title and tags."""
    if not isinstance(element, Prose):
        return False
    for phrase in reversed(element.phrases):
        if phrase is WIDE_SPACE:
            break
        if not isinstance(phrase, Tag) and (phrase.icon or phrase.text.strip()):
            return True
    return False
