"""Put a side's strips in their places, stretched so that its columns end level, and paint them."""

from __future__ import annotations

from itertools import groupby

from aids.geometry import MM, Box
from aids.model.color import legible
from aids.model.face import Bookmark, Mark, Rect, Region
from aids.typeset.blocks.headings import Heading
from aids.typeset.blocks.items import Strip
from aids.typeset.columns.breaks import Filler, Tier
from aids.typeset.text.typesetter import Typesetter

_MOST_STRETCH, _MOST_ALONE = 1.7, 1.2
"""How far a column stretches at most, times its usual give; and how much further, if it has no neighbour."""
_BOX_OVERHANG = 0.28
_TALLEST_CARD = 135 * MM


class Side:
    """One side's marks, regions and bookmarks."""

    def __init__(self, typesetter: Typesetter, filler: Filler, tiers: list[Tier], box: Box, in_deck: bool) -> None:
        self._typesetter, self._galley = typesetter, filler.galley
        self.marks: list[Mark] = []
        self.regions: list[Region] = []
        self.bookmarks: list[Bookmark] = []
        galley, columns = filler.galley, filler.galley.columns
        heights = [filler.heights(tier) for tier in tiers]
        gaps = [0.0 if tier.fresh else filler.tier_gap(tier.breaks[0]) for tier in tiers]
        gap_gives = [0.0 if tier.fresh else galley.gives[tier.breaks[0]] for tier in tiers]
        # A tier may grow as far as its stiffest column can follow.
        gives = [
            max(
                0.0,
                min(h + _MOST_STRETCH * galley.stretch(*span) for h, span in zip(own, _spans(tier), strict=True) if h)
                - max(own),
            )
            for tier, own in zip(tiers, heights, strict=True)
        ]
        spare = box.height - sum(gaps) - sum(map(max, heights))
        total = sum(gives) + sum(gap_gives)
        share = max(0.0, min(spare / total, _MOST_ALONE if columns.across == 1 else 1)) if total else 0
        spare -= share * total
        # On a card, what little text there is sits at the optical centre. A page is read from its top.
        # A band that floats only a little below the title looks like a slip, so it takes more room to move one.
        is_banded = bool(tiers) and galley.owners[tiers[0].breaks[0]].group.heading is not None
        is_centred = (in_deck or box.height < _TALLEST_CARD) and spare > (0.33 if is_banded else 0.12) * box.height
        y = box.y + 0.44 * spare * is_centred
        for tier, own, gap, gap_give, give in zip(tiers, heights, gaps, gap_gives, gives, strict=True):
            y += gap + share * gap_give
            target = max(own) + share * give
            for column, (start, end) in enumerate(_spans(tier)):
                if start < end:
                    x = box.x + column * (columns.width + columns.gap)
                    stretch = galley.stretch(start, end)
                    ratio = min((target - own[column]) / stretch, _MOST_STRETCH * max(1, share)) if stretch else 0
                    self._column(start, end, x, y, ratio, tier.fresh or start > tier.breaks[0])
            y += target

    def _column(self, start: int, end: int, x: float, y: float, ratio: float, fresh: bool) -> None:
        galley, size = self._galley, self._galley.size
        for repeat in galley.repeats(start) if fresh else ():
            self.marks += repeat.item.paint([Strip(0, y, repeat.height)], x + repeat.indent, repeat.room)
            y += repeat.height + repeat.gap
        tops, bottoms = {}, {}
        for at in range(start, end):
            tops[at] = y = y + (galley.gaps[at] + ratio * galley.gives[at] if at > start else 0)
            bottoms[at] = y = y + galley.heights[at] + ratio * galley.swells[at]
        width = galley.columns.full_width if galley.is_wide(start) else galley.columns.width
        owners = galley.owners
        for box, group in groupby(range(start, end), lambda at: owners[at].stacked.box):
            if box:
                first, *_, last = 2 * list(group)
                laid = owners[first]
                left = laid.indent - (laid.stacked.marker.gutter * size if laid.stacked.marker else 0)
                area = Box(x + left, tops[first], width - left, bottoms[last] - tops[first])
                self.marks.append(self._highlight(area, box.color, laid.stacked.item.ground))
        for _, group in groupby(range(start, end), lambda at: owners[at].first):
            self._item(list(group), tops, bottoms, x)
        for _, group in groupby(range(start, end), lambda at: id(owners[at].group)):
            first, *_, last = 2 * list(group)
            if rule := owners[first].group.rule:
                area = Box(x, tops[first], width, bottoms[last] - tops[first])
                self.regions.append(Region(area, rule.path, rule.last_written_at))

    def _highlight(self, area: Box, color: str, ground: str) -> Rect:
        size = self._galley.size
        overhang = min(_BOX_OVERHANG * size, 3.5)
        radius = self._typesetter.theme.spacing["corners"] * size
        shape = Rect(area.x - overhang, area.y, area.width + 2 * overhang, area.height, ground, radius)
        return (
            shape._replace(fill=None, stroke=legible(color, ground), stroke_width=0.5)
            if self._typesetter.saves_ink
            else shape
        )

    def _item(self, placed: list[int], tops: dict[int, float], bottoms: dict[int, float], x: float) -> None:
        galley = self._galley
        laid = galley.owners[placed[0]]
        item, marker = laid.stacked.item, laid.stacked.marker
        strips = []
        for at in placed:
            top = tops[at] + (laid.top_padding if at == laid.first else 0)
            is_last = at + 1 == galley.count or galley.owners[at + 1] is not laid
            strips.append(Strip(at - laid.first, top, bottoms[at] - top - (laid.bottom_padding if is_last else 0)))
        if placed[0] == laid.first:
            if marker:
                self.marks += marker.paint(self._typesetter, x + laid.indent, strips[0].y, galley.size, item.ground)
            if isinstance(item, Heading):
                self.bookmarks.append(Bookmark(item.title, strips[0].y))
        self.marks += item.paint(strips, x + laid.indent, laid.room)


def _spans(tier: Tier) -> list[tuple[int, int]]:
    return list(zip(tier.breaks, tier.breaks[1:], strict=False))
