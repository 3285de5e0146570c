"""`row`: blocks side by side."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise, repeat
from typing import NamedTuple, Protocol, Self, runtime_checkable

from aids.blocks import KINDS
from aids.blocks.html import BlockViews
from aids.blocks.kind import Kind
from aids.files.reader import Reader
from aids.format.fields import BlockList, Forms, ListOf, Nested
from aids.format.reading import items, key_name, pairs
from aids.format.rules import BlockKeys, RuleKeys, read_body
from aids.model.blocks import Block, TextBlock, texts_in, walk_blocks
from aids.model.composed import Element, prose_of
from aids.model.face import Mark
from aids.model.text import NO_TEXT, Text
from aids.typeset.layouts import (
    DISPLAY_BREAK_COST,
    DISPLAY_SPACE_BELOW_EM,
    NEVER,
    Context,
    Gap,
    Layout,
    Pile,
    PlacedSlice,
    Room,
    Slice,
    WidthRange,
)
from aids.typeset.paragraphs import BlankLine
from aids.typeset.stacking import set_beside_text
from aids.yamltext.nodes import Items, Node, Pairs, Scalar, is_blank

_MOST_CELLS = 12
_DEEPEST_ROW = 3

_GUTTER_EM = 1.1
_STACKED_GAP = Gap(height_em=0.55)
_HEADING_HEIGHT_EM = 4
"""Of a column, what a row leaves for the heading above it."""
# The widths of a cell that could take any, as text can.
_NARROWEST_EM = 8
_COMFORTABLE_EM = 11
_WIDEST_EM = 32
_UNMEASURED = WidthRange(least_em=4, comfortable_em=6, natural_em=12)
"""For a cell that names no width at all, as a picture may not."""
_LEAST_SHARE_OF_COMFORT = 0.5
"""A cell with less than this of its comfortable width reads better under its neighbour."""


@dataclass(frozen=True, eq=False)
class Row(Block):
    kind = "row"

    cells: tuple[tuple[Block, ...], ...]
    """From left to right. Each has one block at least, and stacks them."""

    def texts(self) -> Iterable[Text]:
        return ()

    def children(self) -> tuple[Block, ...]:
        return tuple(block for cell in self.cells for block in cell)

    def with_children(self, change: Callable[[Block], Block]) -> Self:
        return replace(self, cells=tuple(tuple(map(change, cell)) for cell in self.cells))

    def with_replacement(self, old: Block, new: tuple[Block, ...]) -> tuple[Block, ...]:
        """A cell that is left empty goes, and so does a row."""
        if old not in walk_blocks(self.children()):
            return super().with_replacement(old, new)
        cells = (tuple(part for block in cell for part in block.with_replacement(old, new)) for cell in self.cells)
        left = tuple(filter(None, cells))
        return (replace(self, cells=left),) if left else ()

    def beside_brief(self) -> tuple[Block, ...]:
        if self.stays_in_brief:
            return (self,)
        cells = (tuple(part for block in cell for part in block.beside_brief()) for cell in self.cells)
        left = tuple(filter(None, cells))
        return (StayingRow(self.place, left),) if len(left) > 1 else tuple(chain(*left))

    def with_texts(self, change: Callable[[Text], Text]) -> Self:
        return self.with_children(lambda block: block.with_texts(change))

    def translated(self, translate: Callable[[Text], Text], translate_spoken: Callable[[str], str]) -> Self:
        return self.with_children(lambda block: block.translated(translate, translate_spoken))

    def for_players(self, players: int) -> Self:
        return self.with_children(lambda block: block.for_players(players))

    def with_deleted_rows(self) -> Self:
        return self.with_children(lambda block: block.with_deleted_rows())

    def predecessors(self, old: Row) -> Iterator[Text]:
        """Each of its blocks follows on from the next old one of the same kind."""
        unpaired = list(old.children())
        for block in self.children():
            old_texts: Iterable[Text] = ()
            if before := next((other for other in unpaired if other.kind == block.kind), None):
                unpaired.remove(before)
                old_texts = block.predecessors(before) or texts_in((before,))
            yield from islice(chain(old_texts, repeat(NO_TEXT)), len(list(texts_in((block,)))))


@dataclass(frozen=True, eq=False)
class StayingRow(Row):
    """A row of nothing but pictures and the like, for which a brief doesn't stand in."""

    stays_in_brief = True


class RowCellKeys(BlockKeys):
    body = RuleKeys.body.with_help("blocks to stack in one cell")


_CELLS = Forms(
    ListOf(BlockList(Nested(RowCellKeys, short="text")).labelled("Column", new=[{"text": "Say what happens."}])),
    help="[blocks side by side](diagrams.md#rows), or stacked under `body`",
).labelled("Side by side", common=True, new=[[{"text": "On the left."}], [{"text": "On the right."}]])


def _read_row(reader: Reader, node: Node) -> Row | None:
    cells = tuple(filter(None, (_cell(reader, item) for item in _cell_nodes(reader, node))))
    if not cells:
        return None
    if len(cells) > _MOST_CELLS:
        message = f"this row has {len(cells)} blocks side by side, and the limit is {_MOST_CELLS}"
        reader.error(message, node.place, 'Make several rows of them, each as "- row:" under "body:".')
        return None
    row = Row(node.place, cells)
    if _depth(row) > _DEEPEST_ROW:
        hint = "To stack blocks within a row, list them under one of its dashes."
        reader.error(f"rows are nested more than {_DEEPEST_ROW} deep here", node.place, hint)
        return None
    if all(block.stays_in_brief for block in row.children()):
        return StayingRow(node.place, cells)
    return row


def _cell_nodes(reader: Reader, node: Node) -> list[Node]:
    """Blocks that stand under "row" with no dashes are side by side too."""
    if isinstance(node, Pairs) and len(node.pairs) > 1:
        return [Pairs(key.place, [(key, value)], "") for key, value in pairs(reader, node, "a row", key_name)]
    return items(node)


def _cell(reader: Reader, item: Node) -> tuple[Block, ...]:
    """One block, or several to stack: as a list, under "body", or as keys after one dash."""
    if isinstance(item, Items) and any(map(names_a_block, item.items)):
        return read_body(reader, item, KINDS)
    if isinstance(item, Pairs) and (title := _title_key(item)):
        hint = 'Start its text with the words in **bold**. For titled rules side by side, use "break: column".'
        reader.error("a cell of a row has no title", title.place, hint)
        return ()
    if not isinstance(item, Pairs) or all(key_name(key.value) != "body" for key, _ in item.pairs):
        return read_body(reader, Items(item.place, [item], ""), KINDS)
    blocks: tuple[Block, ...] = ()
    for key, value in pairs(reader, item, "a block", key_name):
        body = value if key_name(key.value) == "body" else Pairs(key.place, [(key, value)], "")
        blocks += read_body(reader, body, KINDS)
    return blocks


def _title_key(item: Pairs) -> Scalar | None:
    """Not the icon or value `{title}`, which YAML takes for a key with no value."""
    return next((key for key, value in item.pairs if key_name(key.value) == "title" and not is_blank(value)), None)


def names_a_block(node: Node) -> bool:
    """A list in which nothing does is bullets, as it is in a rule's body."""
    return isinstance(node, Pairs) and any(key_name(key.value) in KINDS for key, _ in node.pairs)


def _depth(block: Block) -> int:
    """Of the rows within rows."""
    if not isinstance(block, Row):
        return 0
    return 1 + max(map(_depth, block.children()))


# In print: side by side, as one slice; or each under the last, where the room is too narrow or too low.


class _SetCell(NamedTuple):
    layout: Pile
    left: float
    """From the row's own edge."""
    room: Room
    placed: list[PlacedSlice]
    """From the row's top."""

    @property
    def height(self) -> float:
        return self.placed[-1].y + self.placed[-1].height


@runtime_checkable
class _Picture(Protocol):
    def picture_top(self, room: Room) -> float: ...


def _lay_out_row(row: Row, context: Context) -> list[Layout]:
    return [_RowLayout([_layouts(cell, context) for cell in row.cells], context)]


def _layouts(cell: Sequence[Block], context: Context) -> list[Layout]:
    """A picture with a side stands beside the text of its own cell, as it does beside that of a rule."""
    siblings: list[Element] = []
    layouts: list[list[Layout]] = []
    for block in cell:
        if isinstance(block, TextBlock):
            siblings += prose_of(block.text)
            layouts += [[paragraph] for paragraph in context.layouts([block])]
        else:
            siblings.append(block)
            layouts.append(context.layouts([block]))
    return [layout for own in set_beside_text(siblings, layouts) for layout in own] or [BlankLine(context)]


class _RowLayout(Layout):
    gap_above = Gap(height_em=0.45, break_cost=NEVER)
    space_below_em = DISPLAY_SPACE_BELOW_EM
    break_cost_in_long_rule = DISPLAY_BREAK_COST

    def __init__(self, layouts: Sequence[Sequence[Layout]], context: Context) -> None:
        cells = [Pile(own, _STACKED_GAP) for own in layouts]
        self._pictures = {at: own[0] for at, own in enumerate(layouts) if isinstance(own[0], _Picture)}
        """By the index of the cell that each opens."""
        self._cells, self._stacked = cells, Pile(cells)
        self._gutters_em = (len(cells) - 1) * _GUTTER_EM
        self.widths = self.widths_at(context.typesetter.theme.type["min"])
        self.length_em, self.grows = self._stacked.length_em, self._stacked.grows
        self.may_give_up_indent = any(cell.may_give_up_indent for cell in cells)
        # Every depth of nesting asks for its cells' slices again, to place them and to paint them.
        self._by_room: dict[Room, list[_SetCell] | None] = {}

    def widths_at(self, size: float) -> WidthRange:
        """Its least is that of its blocks when they are stacked."""
        needs = [_needs(cell, size) for cell in self._cells]
        return self._stacked.widths_at(size)._replace(
            comfortable_em=sum(need.comfortable_em for need in needs) + self._gutters_em,
            natural_em=sum(need.natural_em for need in needs) + self._gutters_em,
        )

    def _side_by_side(self, room: Room) -> list[_SetCell] | None:
        """None where the cells must be stacked."""
        if room not in self._by_room:
            self._by_room[room] = self._set_cells(room)
        return self._by_room[room]

    def _set_cells(self, room: Room) -> list[_SetCell] | None:
        widths_em = _shared([_needs(cell, room.size) for cell in self._cells], room.width_em - self._gutters_em)
        if widths_em is None or len(self._cells) == 1:
            return None
        cells = []
        left = 0.0
        for cell, width_em in zip(self._cells, widths_em, strict=True):
            own_room = room._replace(width=width_em * room.size)
            cells.append(_SetCell(cell, left, own_room, _placed(cell.slices(own_room))))
            left += (width_em + _GUTTER_EM) * room.size
        self._level_pictures(cells)
        if max(cell.height for cell in cells) > room.height - _HEADING_HEIGHT_EM * room.size:
            return None
        return cells

    def _level_pictures(self, cells: list[_SetCell]) -> None:
        """Their tops, whatever labels stand above them; and then their captions, or whatever else is under them."""
        tops = {at: picture.picture_top(cells[at].room) for at, picture in self._pictures.items()}
        drops = {at: max(tops.values()) - top for at, top in tops.items()}
        bottom = max((drop + cells[at].placed[0].height for at, drop in drops.items()), default=0)
        for at, drop in drops.items():
            first, *rest = cells[at].placed
            under = (one._replace(y=one.y + bottom - first.height) for one in rest)
            cells[at] = cells[at]._replace(placed=[first._replace(y=drop), *under])

    def slices(self, room: Room) -> list[Slice]:
        if cells := self._side_by_side(room):
            return [Slice(max(cell.height for cell in cells))]
        return [one._replace(stretch=0, space_stretch=0) for one in self._stacked.slices(room)]

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        cells = self._side_by_side(room)
        if not cells:
            return self._stacked.paint(placed, x, room)
        (place,) = placed
        marks: list[Mark] = []
        for cell in cells:
            lowered = [one._replace(y=place.y + one.y) for one in cell.placed]
            marks += cell.layout.paint(lowered, x + cell.left, cell.room)
        return marks


def _needs(cell: Pile, size: float) -> WidthRange:
    """A cell's widths beside others. None of the three is 0, nor less than the one before it."""
    own = cell.widths_at(size)
    if not own.natural_em:
        own = _UNMEASURED._replace(least_em=max(own.least_em, _UNMEASURED.least_em))
    least = max(own.least_em, _LEAST_SHARE_OF_COMFORT * own.comfortable_em)
    comfortable, natural = own.comfortable_em, own.natural_em
    if cell.running_text:
        widest_word_em = max(text.widest for text in cell.running_text)
        least = max(least, min(natural, max(_NARROWEST_EM, widest_word_em)))
    comfortable = max(least, comfortable, min(natural, _COMFORTABLE_EM))
    return WidthRange(least, comfortable, max(comfortable, min(natural, _WIDEST_EM)))


def _shared(needs: Sequence[WidthRange], width_em: float) -> list[float] | None:
    """All the cells go the same part of the way from one of their widths to the next. None if they can't all fit."""
    least = [need.least_em for need in needs]
    comfortable = [need.comfortable_em for need in needs]
    natural = [need.natural_em for need in needs]
    if width_em < sum(least):
        return None
    for narrow, wide in pairwise((least, comfortable, natural)):
        if width_em < sum(wide):
            share = (width_em - sum(narrow)) / (sum(wide) - sum(narrow))
            return [start + share * (end - start) for start, end in zip(narrow, wide, strict=True)]
    return _levelled(natural, width_em)


def _levelled(widths_em: Sequence[float], total_em: float) -> list[float]:
    """What is to spare goes to the narrowest, so that cells are equal where they can be."""
    sharing = sorted(widths_em)
    while len(sharing) > 1 and sharing[-1] > total_em / len(sharing):
        total_em -= sharing.pop()
    return [max(width_em, total_em / len(sharing)) for width_em in widths_em]


def _placed(slices: Sequence[Slice]) -> list[PlacedSlice]:
    placed = []
    y = 0.0
    for position, one in enumerate(slices):
        if position:
            y += one.space_above
        placed.append(PlacedSlice(position, y, one.height))
        y += one.height
    return placed


def _html_values(row: Row, views: BlockViews) -> dict[str, object]:
    return {
        "cells": [[views.view(block) for block in cell] for cell in row.cells],
        "is_gallery": all(block.kind == "image" for block in row.children()),
    }


KIND = Kind(fields=_CELLS, read=_read_row, lay_out=_lay_out_row, html_values=_html_values)
