"""Break a paragraph into lines. All lengths are in ems; the measure is the width that a line may take.

Fitting needs only the number of lines, which filling each in turn gives at once. The breaks themselves are chosen once,
at the end, over the whole paragraph and for that same number, so they never change a height.
"""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from aids.typeset.text.chunks import Chunk, Finish
from aids.typeset.text.cuts import narrowed
from aids.typeset.text.finishes import finished
from aids.typeset.text.long_line import TOLERANCE_EM, Fit, LongLine
from aids.typeset.text.rag import even_breaks, filled_breaks, hyphenated


class MeasuredText:
    """A paragraph, measured."""

    width: float
    """On one line."""
    widest: float
    """The width of its widest chunk."""

    def __init__(
        self, chunks: list[Chunk], language: str, is_prose: bool = False, finishes: Sequence[Finish] = ()
    ) -> None:
        """Only prose is hyphenated for the sake of its rag. `finishes` show in its `lines`, not in its `chunks`."""
        self._finishes = finishes
        self.chunks, self.language, self.is_prose = chunks, language, is_prose
        self._uncut = LongLine(chunks)
        self.width, self.widest = self._uncut.width, self._uncut.widest
        # Without this cache, a cold build of one sheet takes 1.7 % more instructions.
        self._fits: dict[float, Fit] = {}
        # Without this cache, a live rebuild of one sheet takes 6 % more instructions.
        self._lines: dict[tuple[float, bool, bool], list[list[Chunk]]] = {}

    def count(self, measure: float) -> int:
        """Its number of lines."""
        if self.width <= measure + TOLERANCE_EM:
            return 1
        return len(self._fit(measure).latest_breaks)

    def lines(self, measure: float, *, balanced: bool = False, filled: bool = False) -> list[list[Chunk]]:
        """`count(measure)` lines with an even rag.

        `balanced` evens out the last line too, as headings need; `filled` takes all that fits on each, as a narrow
        cell needs.
        """
        lines = self._bare_lines(measure, balanced, filled)
        return finished(lines, self._finishes) if self._finishes else lines

    def _bare_lines(self, measure: float, balanced: bool = False, filled: bool = False) -> list[list[Chunk]]:
        if self.width <= measure + TOLERANCE_EM:
            return [self.chunks]
        key = measure, balanced, filled
        if key not in self._lines:
            fit = self._fit(measure)
            if filled:
                breaks = filled_breaks(fit.text, fit.latest_breaks, measure)
            else:
                breaks = even_breaks(fit.text, fit.latest_breaks, measure, balanced)
            self._lines[key] = [fit.text.chunks[start:end] for start, end in pairwise([0, *breaks])]
        return self._lines[key]

    def hyphenated_rows(self, measure: float) -> list[int]:
        """The numbers of the lines that end in a hyphen."""
        if self._fit(measure).text is self._uncut:
            return []
        return [row for row, line in enumerate(self._bare_lines(measure)) if line[-1].hyphen]

    def _fit(self, measure: float) -> Fit:
        if measure not in self._fits:
            self._fits[measure] = self._with_words_cut(measure)
        return self._fits[measure]

    def _with_words_cut(self, measure: float) -> Fit:
        if self.widest > measure + TOLERANCE_EM:
            pieces = []
            for chunk in self.chunks:
                pieces += narrowed(chunk, measure, self.language) if chunk.width > measure else [chunk]
            return LongLine(pieces).fit(measure)
        if self.is_prose:
            return hyphenated(self._uncut, measure, self.language)
        return self._uncut.fit(measure)


class BrokenText(MeasuredText):
    """A paragraph with line breaks in it. Each stretch between them is set by itself.

    Its `width` is that of the widest stretch; its `chunks` are all of them on one line.
    """

    def __init__(self, stretches: list[MeasuredText]) -> None:
        chunks = [chunk for stretch in stretches for chunk in stretch.chunks]
        super().__init__(chunks, stretches[0].language, stretches[0].is_prose)
        self._stretches = stretches
        self.width = max(stretch.width for stretch in stretches)

    def count(self, measure: float) -> int:
        return sum(stretch.count(measure) for stretch in self._stretches)

    def lines(self, measure: float, *, balanced: bool = False, filled: bool = False) -> list[list[Chunk]]:
        return [line for part in self._stretches for line in part.lines(measure, balanced=balanced, filled=filled)]

    def hyphenated_rows(self, measure: float) -> list[int]:
        rows = []
        lines_above = 0
        for stretch in self._stretches:
            rows += [lines_above + row for row in stretch.hyphenated_rows(measure)]
            lines_above += stretch.count(measure)
        return rows


def joined_by_line_breaks(stretches: list[MeasuredText]) -> MeasuredText:
    """Two breaks in a row leave a blank line; one at either end does nothing."""
    inked = [at for at, stretch in enumerate(stretches) if stretch.chunks]
    if not inked:
        return stretches[0]
    if len(inked) == 1:
        return stretches[inked[0]]
    return BrokenText(stretches[inked[0] : inked[-1] + 1])


def line_width(line: list[Chunk]) -> float:
    spaces = sum(chunk.space.width for chunk in line[1:] if chunk.space)
    hyphen = line[-1].hyphen.width if line and line[-1].hyphen else 0
    return spaces + hyphen + sum(chunk.width for chunk in line)
