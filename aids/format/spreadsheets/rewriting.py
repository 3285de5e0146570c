"""Changes to a CSV or TSV file that leave every other byte of it as it was."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from aids.diagnostics import Fault, InputError, Place, Source, Spreadsheet
from aids.files.reader import control_character_fault, uniform
from aids.format.spreadsheets.delimited import delimited_cells, dialect_of
from aids.yamltext.stored import decoded

_CELL = r'(?P<cell>{spaces}"(?:[^"{never}]|"")*+"|[^{delimiter}\r\n]*)(?P<end>{delimiter}|\r\n|\r|\n|\Z)'
_LINE_END = re.compile(r"\r\n|\r|\n")


class NewRow(NamedTuple):
    origin: int | None
    """The number of the row that it was, whose other cells it keeps. None if it is added."""
    texts: Mapping[int, str]
    """By column, from 1."""


class _Row(NamedTuple):
    typed: tuple[str, ...]
    """Its cells as they stand in the file, with their quotes and spaces."""
    texts: Mapping[int, str]
    """The filled ones as they are read, by column."""
    end: str


class DelimitedFile:
    """Each change is read again, and raises InputError unless every cell then has the words that were meant."""

    def __init__(self, name: str, data: bytes, known_headings: Collection[str] = ()) -> None:
        self._name = name
        self._known_headings = known_headings
        self._stored = decoded(data, name)
        text = data.decode(self._stored.encoding).removeprefix(self._stored.byte_order_mark)
        self._delimiter, is_declared = dialect_of(Source(name, uniform(text)), known_headings)
        self._declaration = text.splitlines(keepends=True)[0] if is_declared else ""
        self._rows = self._divided(text.removeprefix(self._declaration), self._read(text))

    def with_rows(self, numbers: Sequence[int], rows: Sequence[NewRow], *, keeps_numbers: bool = False) -> bytes:
        """With `rows` in place of those that have these numbers. Any others, such as subheadings, stay where they are.

        With `keeps_numbers`, a row that goes leaves an empty one.
        """
        for needs_quotes in self._ways_to_quote():
            changed = self._arranged(numbers, rows, keeps_numbers, needs_quotes)
            text = self._joined(changed)
            with suppress(InputError):
                if self._read(text) == {number: row.texts for number, row in enumerate(changed, 1) if row.texts}:
                    return (self._stored.byte_order_mark + text).encode(self._stored.encoding)
        hint = "Make it in a spreadsheet program, or leave out any tab or quotation mark."
        raise InputError(Fault("this change would be misread in this file", Place(Spreadsheet(self._name)), hint))

    def _read(self, text: str) -> dict[int, dict[int, str]]:
        source = Source(self._name, uniform(text))
        if fault := control_character_fault(source, uniform(text)):
            raise InputError(fault)
        rows: dict[int, dict[int, str]] = {}
        for cell in delimited_cells(source, self._known_headings):
            if cell.text.strip():
                rows.setdefault(cell.row, {})[cell.column] = cell.text.strip()
        return rows

    def _divided(self, text: str, read: Mapping[int, Mapping[int, str]]) -> list[_Row]:
        """Between tabs there are two ways to take quotes, and the right one has cells where the reader found them."""
        for never_quoted in (r"\t", r"\r\n") if self._delimiter == "\t" else ("",):
            rows = [
                _Row(typed, read.get(number, {}), end)
                for number, (typed, end) in enumerate(self._typed_rows(text, never_quoted), 1)
            ]
            if len(rows) >= max(read, default=0) and all(map(_has_its_texts, rows)):
                return rows
        raise InputError(Fault("this file can only be changed in a spreadsheet program", Place(Source(self._name))))

    def _typed_rows(self, text: str, never_quoted: str) -> Iterator[tuple[tuple[str, ...], str]]:
        spaces = "" if self._delimiter == "\t" else " *"
        cells: list[str] = []
        for found in re.finditer(
            _CELL.format(spaces=spaces, never=never_quoted, delimiter=re.escape(self._delimiter)), text
        ):
            if found[0] or cells:
                cells.append(found["cell"])
            if cells and found["end"] != self._delimiter:
                yield tuple(cells), found["end"]
                cells = []

    def _arranged(
        self, numbers: Sequence[int], rows: Sequence[NewRow], keeps_numbers: bool, needs_quotes: str
    ) -> list[_Row]:
        origins = {row.origin for row in rows}
        slots = iter(number for number in numbers if number in origins)
        by_slot: dict[int, list[_Row]] = {number: [] for number in numbers}
        slot = numbers[0]
        for origin, texts in rows:
            if origin is not None:
                slot = next(slots)
            model = self._rows[(origin or slot) - 1]
            old = model if origin else _emptied(model)
            by_slot[slot].append(self._with_texts(old, texts, model, needs_quotes))
        arranged = []
        for number, row in enumerate(self._rows, 1):
            arranged += by_slot.get(number, [row]) or ([_emptied(row)] if keeps_numbers else [])
        return arranged

    def _with_texts(self, row: _Row, texts: Mapping[int, str], model: _Row, needs_quotes: str) -> _Row:
        """A cell takes the spaces and quotes of the one in its column of `model`."""
        typed, read = list(row.typed), dict(row.texts)
        for column, text in texts.items():
            words = uniform(text).strip()
            if words == read.get(column, ""):
                continue
            typed += [""] * (column - len(typed))
            old = model.typed[column - 1] if column <= len(model.typed) else ""
            typed[column - 1] = self._spelt(words, old, model.texts.get(column, ""), needs_quotes)
            read[column] = words
        return _Row(tuple(typed), {column: words for column, words in read.items() if words}, row.end)

    def _spelt(self, words: str, old: str, old_words: str, needs_quotes: str) -> str:
        is_quoted_by_habit = old.strip() not in ("", old_words) and not re.search('[,;\t\n"]', old_words)
        if is_quoted_by_habit or re.search(needs_quotes, words):
            line_end = _LINE_END.search(old)
            words = '"' + words.replace('"', '""').replace("\n", line_end[0] if line_end else "\n") + '"'
        if self._delimiter == "\t":
            return words
        return old.removesuffix(old.lstrip(" ")) + words

    def _ways_to_quote(self) -> list[str]:
        """Patterns of the words that get quotes, the fewest first. Between tabs, programs differ in this."""
        if self._delimiter == "\t":
            return ["[\t\n]", '[\t\n"]', '[\t\n",]', "(?s)."]
        return [f'[{re.escape(self._delimiter)}\n"]', "(?s)."]

    def _joined(self, rows: Sequence[_Row]) -> str:
        """A file that had no last line end gets none."""
        ends = [row.end or self._stored.usual_line_end for row in rows]
        if rows and not self._rows[-1].end:
            ends[-1] = ""
        return self._declaration + "".join(
            self._delimiter.join(row.typed) + end for row, end in zip(rows, ends, strict=True)
        )


def _emptied(row: _Row) -> _Row:
    return _Row(("",) * len(row.typed), {}, row.end)


def _has_its_texts(row: _Row) -> bool:
    typed = {column: uniform(cell).replace('"', "").strip() for column, cell in enumerate(row.typed, 1)}
    return all(typed.get(column) == text.replace('"', "").strip() for column, text in row.texts.items())
