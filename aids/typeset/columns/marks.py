"""Paint a placed column, and say where its rules and headings lie."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby

from aids.geometry import Box
from aids.model.color import legible
from aids.model.face import Bookmark, CellRegion, Group, Mark, Rect, Region, Role, grouped, has_role, leaves
from aids.model.resolved import ResolvedRule
from aids.typeset.columns.galley import Galley, Repeat
from aids.typeset.columns.placement import PlacedColumn
from aids.typeset.columns.slices import GalleySlice, SizedLayout, panel_shape
from aids.typeset.columns.stack import ListItem
from aids.typeset.layouts import PlacedSlice
from aids.typeset.text.typesetter import Typesetter

_HIGHLIGHT_OVERHANG_EM = 0.28
_MOST_HIGHLIGHT_OVERHANG_PT = 3.5
_HIGHLIGHT_OUTLINE_PT = 0.5


class PaintedColumn:
    def __init__(
        self, marks: list[Mark], regions: list[Region], bookmarks: list[Bookmark], cells: list[CellRegion]
    ) -> None:
        self.marks, self.regions, self.bookmarks, self.cells = marks, regions, bookmarks, cells


class _PlacedLayout:
    """As much of a layout as one column holds."""

    def __init__(self, owner: SizedLayout, slices: list[PlacedSlice], top: float, bottom: float) -> None:
        self.owner, self.slices = owner, slices
        self.top = top
        """With a highlight's padding, as is `bottom`."""
        self.bottom = bottom


def paint_column(galley: Galley, column: PlacedColumn, typesetter: Typesetter) -> PaintedColumn:
    portion, x = column.portion, column.x
    y = column.y + galley.padding_at(portion.start)
    marks: list[Mark] = []
    slices = galley.slices[portion.start : portion.end]
    group, band = column.group, column.group.band
    repeats = galley.repeats(portion.start, with_reminder=not group.is_shared) if portion.after_break else []
    if band and portion is not group.columns[0]:
        y += group.band_depth(galley)
    elif band and band.is_reminder:
        indent, space_below = galley.padding_at(portion.start), group.band_depth(galley) - band.height
        repeats.insert(0, Repeat(band.layout, 0, band.room, indent, band.height, space_below))
    elif band:
        slices[0] = replace(slices[0], owner=replace(slices[0].owner, room=band.room), height=band.height)
    for repeat in repeats:
        place = PlacedSlice(repeat.position, y, repeat.height)
        marks += _said_again(repeat.layout.paint([place], x + repeat.indent, repeat.room), slices[0].owner.stacked.item)
        y += repeat.height + repeat.space_below

    layouts = _place_layouts(slices, y, column)
    width = galley.columns.width_for(layouts[0].owner.is_spanning)
    padding = galley.columns.panel_padding
    panels: list[Mark] = [panel_shape(one.panel, one.box, padding, galley.size, typesetter) for one in column.panels]
    marks = grouped(Role.DECORATION, panels) + marks
    for neighbours in _sharing(layouts, lambda owner: owner.stacked.highlight):
        marks += _paint_highlight(
            neighbours, x, width - galley.columns.padding_of(neighbours[0].owner.passage), typesetter
        )

    bookmarks = []
    cells: list[CellRegion] = []
    for placed in layouts:
        stacked, room, first = placed.owner.stacked, placed.owner.room, placed.slices[0]
        left = x + placed.owner.indent
        marker: list[Mark] = []
        if first.position == 0 and stacked.marker:
            marker = stacked.marker.paint(typesetter, left, first.y, room.size, stacked.ground)
        if first.position == 0 and stacked.layout.bookmark is not None:
            bookmarks.append(Bookmark(stacked.layout.bookmark, first.y))
        painted = stacked.layout.paint(placed.slices, left, room)
        marks += _in_item(marker + painted, stacked.item)
        if rule := placed.owner.passage.rule:
            cells += _cell_regions(painted, rule)

    regions = []
    for neighbours in _sharing(layouts, lambda owner: owner.passage):
        first_layout, last_layout = neighbours[0], neighbours[-1]
        if rule := first_layout.owner.passage.rule:
            box = Box(x, first_layout.top, width, last_layout.bottom - first_layout.top)
            regions.append(Region(box, rule.path))
        for placed in neighbours:
            owner = placed.owner
            regions += owner.stacked.layout.regions(placed.slices, x + owner.indent, owner.room)
    return PaintedColumn(marks, regions, bookmarks, cells)


def _said_again(marks: list[Mark], item: ListItem | None) -> list[Mark]:
    """It is not read twice, unless it is the headings of cells: the rows under them can't do without."""
    result: list[Mark] = []
    for mark in marks:
        if has_role(mark, Role.TABLE):
            result += _in_item([mark], item)
        else:
            result += grouped(Role.DECORATION, leaves([mark]))
    return result


def _in_item(marks: list[Mark], item: ListItem | None) -> list[Mark]:
    return [Group(Role.ITEM, tuple(marks), level=item.level, series=item.series)] if item else marks


def _cell_regions(marks: list[Mark], rule: ResolvedRule) -> list[CellRegion]:
    cells = [cell for mark in marks if isinstance(mark, Group) for cell in mark.cells]
    if not cells:
        return []
    tables = rule.table_places
    return [
        CellRegion(cell.box, rule.path, tables.index(cell.table), cell.row, cell.column)
        for cell in cells
        if cell.table in tables  # a brief may show just the rows that a house rule added
    ]


def _place_layouts(slices: Sequence[GalleySlice], y: float, column: PlacedColumn) -> list[_PlacedLayout]:
    stretch_ratio = column.stretch_ratio
    layouts: list[_PlacedLayout] = []
    for _, neighbours in groupby(slices, lambda one: one.owner.stacked.layout):
        own = list(neighbours)
        owner = own[0].owner
        panel_above = layouts[-1].owner.passage.panel if layouts else None
        if panel_above and panel_above is not owner.passage.panel:
            y += column.panel_foot
        placed = []
        layout_top = y
        for one in own:
            if one is not slices[0]:
                y += one.space_above + stretch_ratio * one.space_stretch
            if one is own[0]:
                layout_top = y
            top = y + owner.top_padding if one.position == 0 else y
            y = y + one.height + stretch_ratio * one.stretch
            height = y - top
            if one.position == len(owner.slices) - 1:
                height -= owner.bottom_padding
            placed.append(PlacedSlice(one.position, top, height))
        layouts.append(_PlacedLayout(owner, placed, layout_top, bottom=y))
    return layouts


def _sharing(layouts: Sequence[_PlacedLayout], get: Callable[[SizedLayout], object]) -> list[list[_PlacedLayout]]:
    """In lists of neighbours, for each of which `get` gives the very same object."""
    return [list(neighbours) for _, neighbours in groupby(layouts, lambda placed: id(get(placed.owner)))]


def _paint_highlight(layouts: Sequence[_PlacedLayout], x: float, width: float, typesetter: Typesetter) -> list[Mark]:
    """The box behind layouts that share one; nothing if they have none."""
    first, last = layouts[0], layouts[-1]
    stacked, size = first.owner.stacked, first.owner.room.size
    if not stacked.highlight:
        return []
    indent = first.owner.indent
    if stacked.marker:
        indent -= stacked.marker.gutter_em * size
    overhang = min(_HIGHLIGHT_OVERHANG_EM * size, _MOST_HIGHLIGHT_OVERHANG_PT)
    box = Box(x + indent - overhang, first.top, width - indent + 2 * overhang, last.bottom - first.top)
    shape = Rect(*box, fill=stacked.ground, radius=typesetter.theme.spacing["corners"] * size)
    if typesetter.saves_ink:
        shape = shape._replace(fill=None)
    if typesetter.saves_ink or stacked.highlight.is_house_rule or first.owner.passage.panel:
        outline = legible(stacked.highlight.color, stacked.ground)
        shape = shape._replace(stroke=outline, stroke_width=_HIGHLIGHT_OUTLINE_PT)
    return grouped(Role.DECORATION, [shape])
