"""Faults in the user's input: where they are, what is wrong and how to mend it."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

_WIDEST_EXCERPT = 160
_LONGEST_WORD_COMPARED = 100
"""Both in characters."""
_LEAST_LIKENESS = 0.6
"""Of a word to the choice that a hint offers for it, from 0 to 1. Two short words are often this alike by chance."""
_SURE_LIKENESS = 0.75
"""A choice that is less like the word is offered only if a usual slip explains the difference."""
_MOST_CHOICES_WEIGHED = 10


class Source:
    """A file as it was read, under the name that messages give it."""

    __slots__ = ("lines", "name")

    def __init__(self, name: str, text: str = "") -> None:
        self.name = name
        self.lines = text.split("\n") if text else []

    def __repr__(self) -> str:
        return f"Source({self.name!r})"


class Spreadsheet(Source):
    """A source that has cells and no lines. A place in it is a row and a column, as a spreadsheet program counts."""

    __slots__ = ("cells", "sheet")

    def __init__(self, name: str, cells: Mapping[tuple[int, int], str] | None = None, sheet: str = "") -> None:
        super().__init__(name)
        self.cells = cells or {}
        """The text of each filled cell, by row and column."""
        self.sheet = sheet
        """Its name, if the workbook has others."""


def column_letters(column: int) -> str:
    """A for 1, and AA for 27."""
    letters = ""
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return letters


class Place(NamedTuple):
    """A position in a file, counted from 1. Line 0 stands for the file as a whole, and column 0 for a whole row."""

    source: Source
    line: int = 0
    column: int = 1

    def find(self, needle: str) -> "Place":
        """Where `needle` next stands, for a value that spans several lines; this place if nowhere."""
        lines = self.source.lines
        for row in range(max(self.line - 1, 0), len(lines)):
            at = lines[row].find(needle, self.column - 1 if row == self.line - 1 else 0)
            if at >= 0:
                return Place(self.source, row + 1, at + 1)
        return self

    def __str__(self) -> str:
        if isinstance(self.source, Spreadsheet):
            sheet = f', sheet "{self.source.sheet}"' if self.source.sheet else ""
            row = f", row {self.line}" if self.line else ""
            column = f", column {column_letters(self.column)}" if self.line and self.column else ""
            return self.source.name + sheet + row + column
        return f"{self.source.name}:{self.line}:{self.column}" if self.line else self.source.name


class Fault(NamedTuple):
    """One error or warning. `str(fault)` is what the user reads."""

    message: str
    place: Place | None = None
    hint: str = ""
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        out = [f"{self.place or 'player-aids'}: {self.severity}: {self.message}"]
        if self.place and 0 < self.place.line <= len(self.place.source.lines):
            out += _excerpt(self.place)
        elif self.place and isinstance(self.place.source, Spreadsheet):
            out += _cell_excerpt(self.place.source, self.place.line, self.place.column)
        if self.hint:
            out.append("  hint: " + self.hint.replace("\n", "\n        "))
        return printable("\n".join(out))


class InputError(Exception):
    """The input can't be built. `faults` has every error found, and the warnings beside them."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = distinct(faults)

    @property
    def reasons(self) -> list[Fault]:
        """Its errors; or its warnings, if those alone stopped the work."""
        return [fault for fault in self.faults if fault.severity == "error"] or list(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class UsageError(ValueError):
    """An option has a value that it can't take."""


def printable(words: str) -> str:
    """Without control characters: a shared file must not be able to steer the terminal."""
    return "".join(c if c == "\n" or c.isprintable() or c == "\xa0" else " " for c in words)


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" if count == 1 else f"{count} {thing}s"


def shell_word(argument: str) -> str:
    """An argument as it must be typed, in double quotes if need be: the one kind that every shell takes."""
    if re.fullmatch(r"[\w./:,+@-]+", argument):
        return argument
    if os.name != "nt":
        argument = re.sub(r'[\\"$`]', r"\\\g<0>", argument)
    return f'"{argument}"'


def warning(message: str, place: Place | None = None, hint: str = "") -> Fault:
    return Fault(message, place, hint, "warning")


def has_errors(faults: Iterable[Fault]) -> bool:
    return any(fault.severity == "error" for fault in faults)


def in_file_order(faults: Sequence[Fault]) -> tuple[Fault, ...]:
    """File by file, as the files first come up, and in each from the top down."""
    by_file: dict[str | None, list[Fault]] = {}
    for fault in faults:
        by_file.setdefault(fault.place.source.name if fault.place else None, []).append(fault)
    return tuple(fault for in_file in by_file.values() for fault in sorted(in_file, key=_line_and_column))


def _line_and_column(fault: Fault) -> tuple[int, int]:
    return (fault.place.line, fault.place.column) if fault.place else (0, 0)


def distinct(faults: Iterable[Fault]) -> tuple[Fault, ...]:
    """The faults in order, each once, though several aids may have met it."""
    return tuple({(str(fault.place), fault.message): fault for fault in faults}.values())


def lost_working_folder() -> Fault | None:
    """An error, if the folder that the program was started in has been deleted."""
    try:
        os.getcwd()
    except FileNotFoundError:
        return Fault("the working folder no longer exists", None, 'Go to a folder that does, with "cd", and try again.')
    return None


@contextmanager
def needing_working_folder() -> Iterator[None]:
    """Raises InputError if the work fails for want of it. Work on absolute paths may do without."""
    try:
        yield
    except FileNotFoundError:
        if lost := lost_working_folder():
            raise InputError(lost) from None
        raise


@contextmanager
def needing_memory() -> Iterator[None]:
    """Raises InputError if the computer has too little."""
    try:
        yield
    except MemoryError:
        hint = "Close other programs, make one aid at a time with --aid, or use smaller pictures."
        raise InputError(Fault("this computer ran out of memory", None, hint)) from None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A hint that names the nearest of `choices`, or "" when none is near."""
    from difflib import SequenceMatcher, get_close_matches

    word = word.lower()[:_LONGEST_WORD_COMPARED]
    by_lower_case = {choice.lower(): choice for choice in choices}
    for choice in get_close_matches(word, by_lower_case, n=_MOST_CHOICES_WEIGHED, cutoff=_LEAST_LIKENESS):
        if SequenceMatcher(None, choice, word).ratio() >= _SURE_LIKENESS or _is_usual_slip(word, choice):
            return f'Did you mean "{by_lower_case[choice]}"?'
    return ""


def _is_usual_slip(word: str, choice: str) -> bool:
    """One wrong letter, letters out of order, a plural in "ies", or one word cut short."""
    shorter, longer = sorted((word, choice), key=len)
    if len(shorter) == len(longer):
        wrong_letters = [typed for typed, meant in zip(word, choice, strict=True) if typed != meant]
        return len(wrong_letters) <= 1 or sorted(word) == sorted(choice)
    return longer.startswith(shorter) or longer.endswith(f"-{shorter}") or longer == shorter.removesuffix("y") + "ies"


def _excerpt(place: Place) -> list[str]:
    line = place.source.lines[place.line - 1].rstrip()
    start = 0 if len(line) <= _WIDEST_EXCERPT else max(0, place.column - _WIDEST_EXCERPT // 2)
    opening = "…" if start else ""
    shown = opening + line[start : start + _WIDEST_EXCERPT]
    if len(line) > start + _WIDEST_EXCERPT:
        shown += "…"
    number = f"{place.line:>5}"
    before_caret = " " * (len(opening) + place.column - 1 - start)
    return [f"{number} | {shown}", f"{' ' * len(number)} | {before_caret}^"]


def _cell_excerpt(source: Spreadsheet, row: int, column: int) -> list[str]:
    words = " ".join(source.cells.get((row, column), "").split())
    if len(words) > _WIDEST_EXCERPT:
        words = words[:_WIDEST_EXCERPT] + "…"
    return [f"{column_letters(column) + str(row):>5} | {words}"] if words else []


Progress = Callable[[str], None]
"""Is told the name of the step at hand, again and again."""


def no_progress(step: str) -> None:
    """For a build that no one waits on."""
