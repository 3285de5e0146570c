"""Which layouts go across all the columns."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby

from aids.typeset.blocks.layout import Layout
from aids.typeset.columns.stack import Passage, Stacked

_FEW_WORDS_EM = 130.0
"""Less text than this, beside something that spans, goes across the page with it."""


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
    """Whether they are a few lines, with one compact layout at most."""
    compact = [layout for layout in layouts if layout.is_compact]
    others = [layout for layout in layouts if not layout.is_compact and not layout.is_attached]
    return len(compact) <= 1 and _are_few_words(others)


def _are_few_words(layouts: Iterable[Layout]) -> bool:
    length_em = 0.0
    for layout in layouts:
        length_em += layout.length_em
        if length_em >= _FEW_WORDS_EM:
            return False
    return True
