"""Report each line that YAML refuses, and mend it in memory, so that the rest of the file can be checked too."""

from __future__ import annotations

from collections.abc import Iterator

import yaml

from aids.diagnostics import Fault, InputError, Place, Source
from aids.load.mend import mendings
from aids.load.tree.dashes import shifts
from aids.load.tree.survey import place_of, survey
from aids.records import NamedTuple

MOST_WORK = 150_000_000
"""In characters parsed again. Each guess is tried on the whole file, so a long file full of faults would take hours.

Work is counted, not timed, so that a file always gives the same faults. The worst files tried (very many faults,
values or blank lines) reach this within 3 seconds of CPU.
"""
_WORK_PER_EVENT = 100
_WORK_PER_LINE = 2
_WORK_OF_WEIGHING_DASHES = 50_000
"""A parser's event, a line, and a search for a misplaced item take about as long as this many characters do."""


class Repaired(NamedTuple):
    lines: list[str] | None
    """None if YAML still can't read them."""
    faults: list[Fault]


def repair(source: Source, lines: list[str], first_error: yaml.MarkedYAMLError) -> Repaired:
    repairer = _Repairer(source, lines)
    error: yaml.MarkedYAMLError | None = first_error
    try:
        while error:
            error = repairer.get_past(error)
    except InputError as last:
        return Repaired(None, [*repairer.faults, *last.faults])
    return Repaired(repairer.lines, repairer.faults)


class _Repairer:
    def __init__(self, source: Source, lines: list[str]) -> None:
        self._source = source
        self._work = 0
        self.lines = lines
        self.faults: list[Fault] = []

    def get_past(self, error: yaml.MarkedYAMLError) -> yaml.MarkedYAMLError | None:
        """Mend a line or an item so the parser gets further; give its next error. Raises InputError to give up."""
        stuck = place_of(self._source, error.problem_mark)
        if self._work > MOST_WORK:
            message = "this line can't be read either, and the rest of the file was not checked"
            raise InputError(Fault(message, stuck, "Mend the faults above, then try again."))
        for fault, mended_lines in self._guesses(stuck, error):
            trial = self.lines.copy()
            for line_number, line in mended_lines.items():
                trial[line_number - 1] = line
            next_error = self._first_error(trial)
            if next_error is None or place_of(self._source, next_error.problem_mark).line > stuck.line:
                self.lines = trial
                self.faults.append(fault)
                return next_error
        raise InputError(_unmended(stuck, self.lines[stuck.line - 1], error))

    def _guesses(self, stuck: Place, error: yaml.MarkedYAMLError) -> Iterator[tuple[Fault, dict[int, str]]]:
        """The cause may be on the line where the parser stopped, where that value began, or on the line above."""
        suspects = [stuck.line]
        if error.context_mark:
            suspects.append(place_of(self._source, error.context_mark).line)
        above = range(stuck.line - 1, 0, -1)
        suspects.append(next((number for number in above if self.lines[number - 1].strip()), stuck.line))
        self._work += _WORK_OF_WEIGHING_DASHES
        for shift in shifts(self._source, self.lines, stuck.line, suspects):
            yield shift.fault, shift.lines
        for line_number in dict.fromkeys(suspects):
            for mending in mendings(Place(self._source, line_number), self.lines[line_number - 1]):
                yield mending.fault, {line_number: mending.line}

    def _first_error(self, lines: list[str]) -> yaml.MarkedYAMLError | None:
        text = "\n".join(lines)
        found = survey(self._source, text)
        self._work += len(text) + _WORK_PER_LINE * len(lines) + _WORK_PER_EVENT * found.events_read
        return found.syntax_error


def _unmended(stuck: Place, line: str, error: yaml.MarkedYAMLError) -> Fault:
    """The best that can be said of a line that no guess mends."""
    if "\t" in line:
        return next(mendings(stuck, line)).fault
    if error.context and error.context_mark:
        start = place_of(stuck.source, error.context_mark)
        how_to_close = "Close it, and put quotes round any text inside that has signs such as : # * { }."
        if "quoted" in error.context:
            return Fault("this quotation mark is not closed properly", start, how_to_close)
        if "flow" in error.context:
            return Fault("this bracket is not closed properly", start, how_to_close)
        if "simple key" in error.context:
            hint = "Start it with a key and a colon. If it carries on the text above, indent it further than that key."
            return Fault("this line has no key", start, hint)
    hint = (
        "Keys of one rule start in the same column, and so do the dashes of one list.\n"
        'If this line carries on a text, write "text: |" and put all of the text on indented lines below it.'
    )
    return Fault("the indent of this line doesn't fit the lines above", stuck, hint)
