"""Share out the contents of an aid that flows over several pieces, so that each has just what lies on its faces."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from aids.fitting.stamps.contents import Contents, facts
from aids.model.blocks import Block
from aids.model.composed import Element, Entry, Phrase, Prose, Section, Tag, Words
from aids.model.face import Excerpt, Face, Group, Mark, Role, Run, leaves
from aids.model.text import Text
from aids.typeset.text.finishes import letter_count

if TYPE_CHECKING:
    from aids.blocks.table.value import Table


def contents_of_sheets(sheets: Sequence[Sequence[Face]], colors: Mapping[str, str | None]) -> list[list[object]]:
    """For each sheet, given its faces. The numbers of its sides count, as they tell where it belongs."""
    division = _Division(sheets)
    face_count = sum(map(len, sheets))
    contents: list[list[object]] = []
    for sheet, faces in enumerate(sheets):
        own: list[object] = [facts(sheet=sheet + 1, sides=face_count)]
        for origin in dict.fromkeys(face.origin for face in faces if face.origin):
            part = origin.part._replace(elements=division.on(sheet, origin.part.elements))
            own.append(Contents(origin.game, colors, skips_sides=False).of_part(part))
        contents.append(own)
    return contents


class _Division:
    def __init__(self, sheets: Sequence[Sequence[Face]]) -> None:
        self._all_sheets = set(range(len(sheets)))
        self._excerpts: dict[int, dict[int, list[Excerpt]]] = {}
        """By the identity of an element, and then by sheet."""
        self._shares: dict[int, dict[int, list[Element]]] = {}
        """By the identity of some siblings, and then by sheet."""
        for sheet, faces in enumerate(sheets):
            for excerpt in (excerpt for face in faces for excerpt in face.excerpts):
                self._excerpts.setdefault(id(excerpt.element), {}).setdefault(sheet, []).append(excerpt)

    def on(self, sheet: int, siblings: Sequence[Element]) -> tuple[Element, ...]:
        """A paragraph beside a picture has no excerpt of its own, and goes with the blocks of its rule."""
        if id(siblings) not in self._shares:
            by_sheet = self._shares[id(siblings)] = {}
            own_sheets = list(zip(siblings, map(self._sheets_of, siblings), strict=True))
            with_blocks = {number for one, numbers in own_sheets if isinstance(one, Block) for number in numbers}
            for element, numbers in own_sheets:
                for position, number in enumerate(sorted(numbers or with_blocks or self._all_sheets)):
                    by_sheet.setdefault(number, []).extend(self._share(element, number, is_first=not position))
        return tuple(self._shares[id(siblings)].get(sheet, ()))

    def _sheets_of(self, element: Element) -> set[int]:
        sheets = set(self._excerpts.get(id(element), ()))
        if isinstance(element, (Section, Entry)):
            sheets.update(*map(self._sheets_of, element.elements))
        return sheets

    def _share(self, element: Element, sheet: int, is_first: bool) -> Iterable[Element]:
        if isinstance(element, Entry) and not is_first:
            element = element._replace(icon=None, number="")
        if isinstance(element, Section | Entry):  # a section's heading is said again on each of its sheets
            return [element._replace(elements=self.on(sheet, element.elements))]
        by_sheet = self._excerpts.get(id(element), {})
        if len(by_sheet) < 2:
            return [element]
        marks = _painted(by_sheet[sheet])
        if isinstance(element, Prose):
            start = sum(_length(_painted(excerpts)) for earlier, excerpts in by_sheet.items() if earlier < sheet)
            phrases = tuple(_between(element.phrases, start, start + _length(marks)))
            return [element._replace(phrases=phrases, marker=element.marker if is_first else "")]
        letters = _letters("".join(mark.typed_text for mark in leaves(marks) if isinstance(mark, Run)))
        if isinstance(element, Block) and element.kind == "table":
            return [_rows_among(cast("Table", element), marks, letters)]
        # Any other block is seldom divided. All of it counts on both sheets, and so does where it parts.
        return [element, Prose((Words(letters),))]


def _painted(excerpts: Iterable[Excerpt]) -> list[Mark]:
    return [mark for excerpt in excerpts for mark in excerpt.paint()]


def _letters(text: str) -> str:
    return "".join(filter(letter_count, text)).casefold()


def _length(marks: Iterable[Mark]) -> int:
    """In letters and icons, without a list's bullet or number."""
    length = 0
    for mark in marks:
        if isinstance(mark, Run):
            length += letter_count(mark.typed_text)
        elif isinstance(mark, Group) and mark.role not in (Role.DECORATION, Role.LABEL):
            length += 1 if mark.role is Role.FIGURE else _length(mark.marks)
    return length


def _between(phrases: Iterable[Phrase], start: int, end: int) -> Iterator[Phrase]:
    """From one count of letters and icons to another."""
    position = 0
    for phrase in phrases:
        if isinstance(phrase, Tag) or phrase.icon:
            if start <= position < end:
                yield phrase
            inside = phrase.words if isinstance(phrase, Tag) else (phrase,)
            position += sum(1 if words.icon else letter_count(words.text) for words in inside)
            continue
        kept = ""
        for character in phrase.text:
            if start <= position < end:
                kept += character
            position += letter_count(character)
        yield phrase._replace(text=kept)


def _rows_among(table: Table, marks: Sequence[Mark], letters: str) -> Table:
    """With the rows that the marks paint, and those lines of its legend and notes that are among their letters."""
    rows = sorted({cell.row for mark in marks if isinstance(mark, Group) for cell in mark.cells})
    numbers = {row: number for number, row in enumerate(rows)}

    def is_here(meaning: Text) -> bool:
        return all(_letters(span.text) in letters for span in meaning.spans)

    return replace(
        table,
        rows=tuple(table.rows[row] for row in rows),
        spans={at._replace(row=numbers[at.row]): count for at, count in table.spans.items() if at.row in numbers},
        images={at._replace(row=numbers[at.row]): art for at, art in table.images.items() if at.row in numbers},
        legend=tuple(entry for entry in table.legend if is_here(entry.meaning)),
        notes=tuple(entry for entry in table.notes if is_here(entry.meaning)),
        highlighted_row=None if table.highlighted_row is None else numbers.get(table.highlighted_row),
        has_total=table.total_row in numbers,
    )
