"""What the kinds that set text in a box have in common."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from aids.blocks import KINDS
from aids.files.reader import Reader
from aids.format.markup import Paragraphs
from aids.format.reading import items, key_name
from aids.format.rules import RuleKeys
from aids.geometry import Box
from aids.model.blocks import Block, TextBlock
from aids.model.face import Mark, Role, grouped
from aids.model.text import NO_TEXT, Text
from aids.typeset.layouts import (
    DISPLAY_BREAK_COST,
    DISPLAY_SPACE_BELOW_EM,
    NEVER,
    Gap,
    Layout,
    Pile,
    PlacedSlice,
    Room,
    Slice,
)
from aids.yamltext.nodes import Node, Pairs

_SIDE_PADDING_EM = 0.6
_END_PADDING_EM = 0.3
"""Above the first line and below the last."""
_TALLEST_WHOLE_EM, _TALLEST_WHOLE_SHARE = 9, 0.5
"""A box is never divided if it is no taller than both of these; the share is of a column."""
PaintGround = Callable[[Box, float], list[Mark]]
"""Draws the box itself, given its area and the type size."""


@dataclass(frozen=True, eq=False)
class Boxed(Block):
    content: TextBlock

    def texts(self) -> Iterable[Text]:
        return ()

    def with_texts(self, change: Callable[[Text], Text]) -> Self:
        return replace(self, content=self.content.with_texts(change))

    def children(self) -> tuple[Block, ...]:
        return (self.content,)


class BoxedText(Paragraphs):
    """Keys such as `title` or `table` would print as typed, with their colons and braces, so they are refused."""

    def read(self, reader: Reader, node: Node | None) -> Text:
        keys = (key for item in items(node) if isinstance(item, Pairs) for key, _ in item.pairs)
        for key in keys:
            if key.value.islower() and key_name(key.value) in RuleKeys.names(KINDS):
                hint = (
                    f'Put the words straight after the colon. If they start with "{key.value}:", put quotes round them.'
                )
                reader.error(f'{self.what} holds only text, not "{key.value}"', key.place, hint)
                return NO_TEXT
        return super().read(reader, node)


class BoxLayout(Layout):
    """Layouts in a padded box, which may go on in the next column."""

    gap_above = Gap(height_em=0.4)
    space_below_em = DISPLAY_SPACE_BELOW_EM
    break_cost_in_long_rule = DISPLAY_BREAK_COST

    def __init__(self, layouts: Sequence[Layout], paint_ground: PaintGround) -> None:
        self._content, self._paint_ground = Pile(layouts), paint_ground
        self.widths = self._content.widths.padded(2 * _SIDE_PADDING_EM)
        self.keeps_to_measure = self._content.keeps_to_measure
        self.length_em = self._content.length_em
        self.running_text = self._content.running_text

    def slices(self, room: Room) -> list[Slice]:
        slices = self._content.slices(_inside(room))
        if sum(part.height for part in slices) <= min(
            _TALLEST_WHOLE_EM * room.size, _TALLEST_WHOLE_SHARE * room.height
        ):
            slices = [part._replace(break_cost=NEVER) for part in slices]
        for end in (0, -1):
            slices[end] = slices[end]._replace(height=slices[end].height + _END_PADDING_EM * room.size)
        return slices

    def paint(self, placed: Sequence[PlacedSlice], x: float, room: Room) -> list[Mark]:
        padding = _END_PADDING_EM * room.size
        last_position = len(self._content.slices(_inside(room))) - 1
        content = []
        for part in placed:
            if part.position == 0:
                part = part._replace(y=part.y + padding, height=part.height - padding)
            if part.position == last_position:
                part = part._replace(height=part.height - padding)
            content.append(part)
        area = Box(x, placed[0].y, room.width, placed[-1].y + placed[-1].height - placed[0].y)
        ground = grouped(Role.DECORATION, self._paint_ground(area, room.size))
        return ground + self._content.paint(content, x + _SIDE_PADDING_EM * room.size, _inside(room))


def _inside(room: Room) -> Room:
    return room.narrowed(2 * _SIDE_PADDING_EM * room.size)
