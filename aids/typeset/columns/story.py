"""A story is a stack that starts on a face of its own and runs on over others. It can be tried at any type size."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from copy import copy

from aids.geometry import Box
from aids.typeset.columns.galley import Galley
from aids.typeset.columns.sides import Division, SideCount, count_sides, divide
from aids.typeset.columns.slices import Columns, TooWideError, panel_spacing
from aids.typeset.columns.stack import Passage
from aids.typeset.layouts import Layout

# Across the text of a column. The rag takes a few, which brings real lines to between 35 and 60.
_SHORTEST_LINE_CHARACTERS = 40
_LONGEST_LINE_CHARACTERS = 61
_SHORTEST_PLACED_LINE_CHARACTERS = 34
"""Where a rule spans the columns or starts one, which takes it for granted that there are several."""
_SHORTEST_ROOMY_LINE_CHARACTERS = 31
"""Where longer lines would keep the type small, and leave much of the aid blank."""
_PASSAGES_SAMPLED = 60
# A story with few words is judged as if it also had a line of ordinary ones.
_ORDINARY_LINE_CHARACTERS = 40
_ORDINARY_CHARACTER_EM = 0.43
_NARROWEST_CHARACTER_EM = 0.38
_WIDEST_CHARACTER_EM = 0.56
"""This makes a Chinese or Japanese character count as two."""
_DEEPEST_MEAN_INDENT_EM = 6
_LONG_STORY_PASSAGES = 2000
_FEWEST_COLUMNS_BETWEEN_SPANS = 2

_SPARSE_SHARE = 0.55
"""Of its sides. Less text than this fills them better in fewer columns than in shallow ones."""
_RAGGED_COST_PER_SIDE = 300.0
"""More than a few reminders cost: some column is far from level."""


class StoryTrial:
    """A story at one type size. It has either a `galley` or a `too_wide`."""

    def __init__(self, galley: Galley | None, needs: SideCount, too_wide: TooWideError | None = None) -> None:
        self.galley, self.needs, self.too_wide = galley, needs, too_wide

    def fits(self, sides: int) -> bool:
        return self.needs.stuck_at is None and self.needs.sides <= sides


class _TypicalLine:
    def __init__(self, character_em: float, indent_em: float) -> None:
        self.character_em, self.indent_em = character_em, indent_em

    def width_em(self, characters: int) -> float:
        return characters * self.character_em + self.indent_em


class Story:
    def __init__(
        self,
        passages: Sequence[Passage],
        box: Box,
        column_gap: float,
        fixed_across: int | None = None,
        tick: Callable[[], None] = lambda: None,
        may_run_on: bool = False,
    ) -> None:
        """`box` is its room on each face; `fixed_across` is the number of columns, if the user has chosen it.

        Unless it `may_run_on`, its face has been chosen for it, and a `break` that would leave that face is ignored.
        """
        self._may_run_on = may_run_on
        is_placed = any(passage.spans_columns or passage.break_before == "column" for passage in passages)
        self.counts_on_columns = is_placed or bool(fixed_across)
        """Whether the user has said how many there are, or how a rule stands in them."""
        self._shortest_line = _SHORTEST_PLACED_LINE_CHARACTERS if self.counts_on_columns else _SHORTEST_LINE_CHARACTERS
        self.box, self.fixed_across = box, fixed_across
        self._passages, self._column_gap, self._tick = passages, column_gap, tick
        self._typical_line = _typical_line(passages[:_PASSAGES_SAMPLED])
        self._panel = next((passage.panel for passage in passages if passage.panel), None)
        # Without this cache, a cold build of ten sheets takes 12 % more instructions.
        self._trials: dict[tuple[float, bool, int | None], StoryTrial] = {}

    @property
    def layouts(self) -> list[Layout]:
        return [stacked.layout for passage in self._passages for stacked in passage.members]

    @property
    def passages_with_breaks(self) -> list[Passage]:
        return [passage for passage in self._passages if passage.break_before]

    def with_first_breaks(self, count: int) -> Story:
        """The same, but that the later passages with breaks have lost them."""
        lost = {id(passage) for passage in self.passages_with_breaks[count:]}
        passages = [one._replace(break_before=None) if id(one) in lost else one for one in self._passages]
        return Story(passages, self.box, self._column_gap, self.fixed_across, self._tick, self._may_run_on)

    def with_shorter_lines(self) -> Story:
        """The same, but that it keeps its number of columns up to a larger size."""
        story = copy(self)
        story._shortest_line, story._trials = _SHORTEST_ROOMY_LINE_CHARACTERS, {}
        return story

    def columns(self, size: float, across: int | None = None) -> Columns:
        """As many as the user chose, or else `across`, or else as many as give lines of a readable length."""
        longest_line = self._typical_line.width_em(_LONGEST_LINE_CHARACTERS) * size
        gap, padding = self._column_gap, 0.0
        if self._panel:
            gap, padding = panel_spacing(self._panel, size, self.box, self._column_gap)
        across = max(self.fixed_across or across or self._readable_across(size, longest_line, gap, padding), 1)
        width = self._column_width(across, gap)
        if self.fixed_across:
            longest_line = max(longest_line, width)
        return Columns(across, width, gap, self.box.width, self.box.height, longest_line, padding, self._may_run_on)

    def _column_width(self, across: int, gap: float) -> float:
        return (self.box.width + gap) / across - gap

    def _readable_across(self, size: float, longest_line: float, gap: float, padding: float) -> int:
        across = math.ceil((self.box.width + gap) / (longest_line + 2 * padding + gap))
        shortest_line = self._typical_line.width_em(self._shortest_line) * size + padding
        # Between one count whose lines are too long and the next, whose are too short, the rag grows instead.
        if across > 1 and self._column_width(across, gap) < shortest_line:
            across -= 1
        return across

    def trial(self, size: float, relaxed: bool = False, across: int | None = None) -> StoryTrial:
        key = size, relaxed, across
        if key not in self._trials:
            self._tick()
            if len(self._passages) > _LONG_STORY_PASSAGES:
                # Their galleys are large and seldom wanted twice: at forty sheets this saves 8 MiB of 106.
                self._trials = dict(list(self._trials.items())[-1:])
            trial = self._try(size, relaxed, across)
            self._trials[key] = trial if across else self._in_wider_columns_if_shorter(trial, size, relaxed)
        return self._trials[key]

    def _in_wider_columns_if_shorter(self, trial: StoryTrial, size: float, relaxed: bool) -> StoryTrial:
        """Smaller type has narrower columns, and tables that then span them could take more sides than larger type."""
        galley = trial.galley
        if not galley or trial.fits(1) or len(galley.segments) == 1 or self.fixed_across or galley.asked_breaks.columns:
            return trial
        if galley.columns.across <= _FEWEST_COLUMNS_BETWEEN_SPANS:
            return trial
        wider = self._try(size, relaxed, galley.columns.across - 1)
        return wider if wider.fits(trial.needs.sides - 1) else trial

    def _try(self, size: float, relaxed: bool, across: int | None) -> StoryTrial:
        try:
            galley = Galley(self._passages, size, self.columns(size, across), relaxed)
        except TooWideError as error:
            return StoryTrial(None, SideCount(sides=0, load=math.inf, stuck_at=0), error.with_traceback(None))
        return StoryTrial(galley, count_sides(galley))


def _typical_line(passages: Sequence[Passage]) -> _TypicalLine:
    characters = _ORDINARY_LINE_CHARACTERS
    width_em = _ORDINARY_CHARACTER_EM * _ORDINARY_LINE_CHARACTERS
    indents_by_width = 0.0
    for passage in passages:
        for stacked in passage.members:
            for text in stacked.layout.running_text:
                spaces = len(text.chunks) - 1
                characters += spaces + sum([len(atom.text) for chunk in text.chunks for atom in chunk.atoms])
                width_em += text.width
                indents_by_width += text.width * stacked.indent_em
    return _TypicalLine(
        character_em=max(_NARROWEST_CHARACTER_EM, min(width_em / characters, _WIDEST_CHARACTER_EM)),
        indent_em=min(indents_by_width / width_em, _DEEPEST_MEAN_INDENT_EM),
    )


# Divide a story among its sides at one type size, in fewer columns than usual if it fills those better.


def division_of(story: Story, sides: int, size: float, relaxed: bool) -> Division:
    """For a story that fits at this size."""
    trial = story.trial(size, relaxed)
    assert trial.galley
    across = trial.galley.columns.across
    while across > 1 and trial.needs.load < _SPARSE_SHARE * sides and not story.counts_on_columns:
        in_fewer_columns = story.trial(size, relaxed, across - 1)
        if not in_fewer_columns.fits(sides):
            break
        trial, across = in_fewer_columns, across - 1
    assert trial.galley
    division = divide(trial.galley, sides)

    # A few diagrams between blocks that span can't be levelled in many columns, as prose can.
    is_ragged = len(trial.galley.segments) > 1 and division.cost > _RAGGED_COST_PER_SIDE * sides
    is_free = not story.fixed_across and not trial.galley.asked_breaks.columns
    if is_ragged and is_free and across > _FEWEST_COLUMNS_BETWEEN_SPANS:
        in_fewer_columns = story.trial(size, relaxed, across - 1)
        if in_fewer_columns.galley and in_fewer_columns.fits(sides):
            return min(division, divide(in_fewer_columns.galley, sides), key=lambda one: one.cost)
    return division
