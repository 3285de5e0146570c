"""A table's cells, measured: their words, what each column needs, and how it is aligned. Lengths are in ems."""

from __future__ import annotations

import re
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from aids.blocks.table.value import HEADINGS, Position, Table, is_lone_icon
from aids.model.art import Art
from aids.model.blocks import Length
from aids.model.composed import Words
from aids.model.text import NO_TEXT, Text
from aids.typeset.text.lines import MeasuredText
from aids.typeset.text.typesetter import ALIGN_CENTRE, ALIGN_LEFT, ALIGN_RIGHT, Typesetter

if TYPE_CHECKING:
    from aids.typeset.formulas import Formula, Lineup

_NARROWEST_COLUMN_EM = 1.0
_LONGEST_WHOLE_WORD_EM = 12.0
FORMULA_OVERHANG_EM = 0.15
"""A formula takes this much of its cell's padding, on each side."""
_LEAST_WRITE_IN_EM = 2.2
_WRITE_IN_EM = 4.5
_LEAST_PAD_LABEL_EM = 4.5
"""Columns to write in would otherwise leave the names of the rows one word to a line."""
_LEAST_PICTURE_EM = 2.0
PICTURE_HEIGHT_EM = 3.6
_WIDEST_PICTURE_EM = 8.0
_FEWEST_WORDS_OF_PROSE = 4
_EASY_SHARE_OF_PROSE = 0.75
"""If the longest cell has this much of its width, its last words may wrap without looking cramped."""

_NUMBER = re.compile(r"[-+−×x$€£]?[0-9][0-9,]*?(?P<tail>(?:[.,][0-9]{1,2}|\.[0-9]+)?(?: ?%|\*+|\+)?)")
_GIVEN = {"left": ALIGN_LEFT, "center": ALIGN_CENTRE, "right": ALIGN_RIGHT}
_DASHES = "-–—"
_ICON = re.compile(r"\{.*?\}")
_WORD = re.compile(r"[^\W\d_]{4}")
"""Fewer letters than these are taken for a code."""
_LONGEST_CODE_CHARACTERS = 3
_WIDEST_CENTRED_EM = 3.4
_FIGURES_OVERHANG_EM = 0.3
"""How much wider than its longest word a column of figures may get by being lined up."""


class Tier(Enum):
    """How much of its row's height a cell takes. Only a header with groups has two tiers."""

    BOTH = auto()
    UPPER = auto()
    LOWER = auto()


class MeasuredCell(NamedTuple):
    text: MeasuredText
    columns: range
    code: str = ""
    """Its words without markup or the signs of notes."""
    signs: str = ""
    is_label: bool = False
    """Whether it names its row: the first cell of several does."""
    mark: str | None = None
    """The colour of a house rule that brought all its words."""
    tier: Tier = Tier.BOTH
    image: Art | None = None
    formula: Formula | None = None
    """It is set in place of `text`."""
    is_write_in: bool = False
    heads_row: bool = False
    """To a reader. After a symbol, it is the second cell that does."""

    @property
    def is_blank(self) -> bool:
        return not (self.code or self.image)


class MeasuredRow(NamedTuple):
    cells: list[MeasuredCell]
    number: int | None
    """Among the rows of the body, from 0; None for the header."""
    is_highlighted: bool = False
    """Whether it is the row for this many players."""
    is_total: bool = False

    @property
    def is_header(self) -> bool:
        return self.number is None


def measured_rows(table: Table, typesetter: Typesetter, has_bold_labels: bool) -> list[MeasuredRow]:
    """The header, if there is one, then the body. They have the columns to write in too."""
    measurer = _Measurer(table, typesetter, has_bold_labels)
    has_header = any(table.columns) or table.groups or any(image.row == HEADINGS for image in table.images)
    header = [measurer.header()] if has_header else []
    return header + [measurer.row(number) for number in range(len(table.rows))]


class _Measurer:
    def __init__(self, table: Table, typesetter: Typesetter, has_bold_labels: bool) -> None:
        self._table, self._typesetter, self._has_bold_labels = table, typesetter, has_bold_labels
        self._width = table.column_count + table.blank_count
        self._write_in = table.write_in_columns()
        if any(row[0].is_formula and not is_lone_icon(row[0]) for row in table.rows):
            self._has_bold_labels = False  # the words beside a formula explain it, and are no name

    def header(self) -> MeasuredRow:
        """Its upper tier comes first. Headings of columns for players who aren't there are left out."""
        table = self._table
        upper = [
            self._cell(group.text, self._within_table(group.columns), bold=True)._replace(tier=Tier.UPPER)
            for group in table.groups
            if group.columns.start < self._width
        ]
        lower = []
        for columns in table.cells_in(HEADINGS):
            if columns.start < self._width:
                image = table.images.get(Position(HEADINGS, columns.start))
                heading = self._cell(table.columns[columns.start], self._within_table(columns), bold=True, image=image)
                if table.group_over(columns.start):
                    lower.append(heading._replace(tier=Tier.LOWER))
                else:
                    upper.append(heading)
        upper += self._blanks(start=len(table.columns))
        return MeasuredRow(sorted(upper, key=lambda cell: cell.columns.start) + lower, number=None)

    def row(self, number: int) -> MeasuredRow:
        table = self._table
        is_highlighted, is_total = number == table.highlighted_row, number == table.total_row
        naming_column = table.naming_column(number)
        cells = []
        for columns in table.cells_in(number):
            text = table.rows[number][columns.start]
            is_label = columns.start == 0 and len(columns) < self._width
            is_label_or_result = bool(table.colors) and (is_label or bool(table.colors_of(table.code_of(text))))
            is_bold_name = self._has_bold_labels and columns.start == naming_column and self._width > 1
            is_bold = is_highlighted or is_total or is_label_or_result or is_bold_name
            cell = self._cell(text, columns, is_bold, table.images.get(Position(number, columns.start)))
            is_write_in = cell.is_blank and columns.start in self._write_in
            heads_row = columns.start == naming_column and len(columns) < self._width
            cells.append(cell._replace(is_label=is_label, is_write_in=is_write_in, heads_row=heads_row))
        return MeasuredRow(cells + self._blanks(start=table.column_count), number, is_highlighted, is_total)

    def _within_table(self, columns: range) -> range:
        return range(columns.start, min(columns.stop, self._width))

    def _blanks(self, start: int) -> list[MeasuredCell]:
        nothing = self._typesetter.measure_text(NO_TEXT)
        return [
            MeasuredCell(nothing, range(column, column + 1), is_write_in=True) for column in range(start, self._width)
        ]

    def _cell(self, text: Text, columns: range, bold: bool, image: Art | None = None) -> MeasuredCell:
        code = self._table.code_of(text)
        return MeasuredCell(
            self._typesetter.measure_text(text, bold=bold),
            columns,
            code,
            signs=text.plain.removeprefix(code).strip() if self._table.notes else "",
            mark=_mark_of_all(text),
            image=image,
            formula=self._formula(text) if image is None and text.is_formula else None,
        )

    def _formula(self, text: Text) -> Formula:
        from aids.typeset.formulas import Formula  # only for a game that has formulas

        return Formula(map(Words.of, text.spans), self._typesetter)


def _mark_of_all(text: Text) -> str | None:
    marks = {None if span.style.deleted else span.style.mark for span in text.spans}
    return marks.pop() if len(marks) == 1 else None


# What each column of a table needs, by what it holds.


class Needs(NamedTuple):
    """Of one column, without its padding."""

    cells: list[MeasuredText]
    """One for each row. It is empty where a cell spans."""
    least: float
    """Its longest word."""
    most: float
    """Its longest cell, on one line."""
    mean: float
    prose: float
    """The measure that its sentences would like, if it has any."""
    is_write_in: bool
    is_symbols: bool
    """Whether it has icons or pictures, and no words."""
    given: Length | None
    """Its width in the file, with its padding."""
    lineup: Lineup | None = None
    """Of the formulas under its heading."""


def column_needs(table: Table, rows: list[MeasuredRow], nothing: MeasuredText, scale: float = 1) -> list[Needs]:
    """With its formulas at that scale."""
    given = table.widths() if table.has_sound_shares() else {}  # a lint reports the others
    by_row = [{cell.columns.start: cell for cell in row.cells if len(cell.columns) == 1} for row in rows]
    body_start = 1 if rows[0].is_header else 0
    needs = []
    for column in range(table.column_count + table.blank_count):
        cells = [own.get(column) or MeasuredCell(nothing, range(column, column + 1)) for own in by_row]
        of_words = _needs(cells, cells[body_start:], column >= table.column_count, given.get(column))
        formulas = [cell.formula for cell in cells[body_start:] if cell.formula]
        needs.append(_with_formulas(of_words, formulas, scale) if formulas else of_words)
    if table.blank_count:
        labels = needs[0]
        needs[0] = labels._replace(least=max(labels.least, min(labels.most, _LEAST_PAD_LABEL_EM)))
    for row in rows:
        for cell in row.cells:
            if len(cell.columns) > 1 or row.is_header:  # a group's heading may stand over one column
                needs = _with_room_for(cell, needs, 1 if row.is_header else scale)
    return needs


def _needs(cells: list[MeasuredCell], body: list[MeasuredCell], is_added_blank: bool, given: Length | None) -> Needs:
    widths = [cell.text.width for cell in cells]
    least = max(_NARROWEST_COLUMN_EM, *map(_least, cells))
    most = max(_NARROWEST_COLUMN_EM, *map(_most, cells))
    is_write_in = any(cell.is_write_in for cell in body)
    if is_added_blank:
        least = max(least, _LEAST_WRITE_IN_EM)
        most = max(most, _WRITE_IN_EM)
    filled = [cell for cell in body if not cell.is_blank]
    sentences = [
        cell.text.width for cell in body if len(cell.text.chunks) >= _FEWEST_WORDS_OF_PROSE and not cell.formula
    ]
    return Needs(
        [cell.text for cell in cells],
        least,
        most,
        mean=most if is_added_blank or any(cell.image for cell in body) else sum(widths) / len(widths),
        prose=_EASY_SHARE_OF_PROSE * max(sentences, default=0),
        is_write_in=is_write_in,
        is_symbols=bool(filled) and all(cell.formula or not cell.code for cell in filled),
        given=given,
    )


def _with_formulas(needs: Needs, formulas: list[Formula], scale: float) -> Needs:
    """They give up their size before they give up lining up."""
    from aids.typeset.formulas import Lineup

    lineup = Lineup(formulas, scale)
    least = (lineup.width if scale > 1 else lineup.widest) - 2 * FORMULA_OVERHANG_EM
    most = lineup.width - 2 * FORMULA_OVERHANG_EM
    return needs._replace(least=max(needs.least, least), most=max(needs.most, most), lineup=lineup)


def _least(cell: MeasuredCell, scale: float = 1) -> float:
    if cell.formula:
        return cell.formula.width(scale) - 2 * FORMULA_OVERHANG_EM
    longest_word = min(cell.text.widest, _LONGEST_WHOLE_WORD_EM)
    return max(longest_word, _LEAST_PICTURE_EM) if cell.image else longest_word


def _most(cell: MeasuredCell) -> float:
    if cell.image:
        picture = min(PICTURE_HEIGHT_EM * cell.image.width / cell.image.height, _WIDEST_PICTURE_EM)
        return max(cell.text.width, picture, _LEAST_PICTURE_EM)
    return _least(cell) if cell.formula else cell.text.width


def _with_room_for(cell: MeasuredCell, needs: list[Needs], scale: float) -> list[Needs]:
    """The columns under a spanning cell share what it lacks. A long one wraps, rather than make them all wide."""
    under = [needs[column] for column in cell.columns]
    lack = max(0, _least(cell, scale) - sum(column.least for column in under)) / len(under)
    wanted = min(_most(cell), _LONGEST_WHOLE_WORD_EM)
    wish = max(0, wanted - sum(column.most for column in under)) / len(under)
    widened = [one._replace(least=one.least + lack, most=max(one.most + wish, one.least + lack)) for one in under]
    return needs[: cell.columns.start] + widened + needs[cell.columns.stop :]


# Where words stand in their cells: figures line up by their units, short things are centred, the rest go left.


class Figures(NamedTuple):
    """A column of numbers. A number's tail is what follows its units: decimals, "%", stars."""

    tails: dict[int, float]
    """The width of each, by the number of its row."""
    widest_head: float
    widest_tail: float


class Alignment(NamedTuple):
    """Of one column, or of one cell."""

    side: float
    """The share of the spare width that lies to the left of the words."""
    figures: Figures | None = None
    is_given: bool = False

    def shift(self, row: MeasuredRow, measure: float, line_width: float) -> float:
        """How far right of the cell's padding a line starts."""
        if self.figures and row.number is not None:
            units = (measure + self.figures.widest_head - self.figures.widest_tail) / 2
            return units - line_width + self.figures.tails[row.number]
        return self.side * (measure - line_width)


_LEFT, _CENTRED = Alignment(ALIGN_LEFT), Alignment(ALIGN_CENTRE)


def column_alignments(
    table: Table, rows: list[MeasuredRow], needs: list[Needs], typesetter: Typesetter
) -> list[Alignment]:
    bodies: list[dict[int, MeasuredCell]] = [{} for _ in needs]
    for row in rows:
        for cell in row.cells:
            if row.number is not None and len(cell.columns) == 1:
                bodies[cell.columns.start][row.number] = cell
    given = table.alignments()
    return [
        Alignment(_GIVEN[given[column]], is_given=True) if column in given else _align(table, body, own, typesetter)
        for column, (body, own) in enumerate(zip(bodies, needs, strict=True))
    ]


def cell_alignment(cell: MeasuredCell, columns: list[Alignment]) -> Alignment:
    """A group's heading is centred, and so is a short result that spans. Else a span goes left if any column does."""
    if cell.tier is Tier.UPPER:
        return _CENTRED
    first, *others = (columns[column] for column in cell.columns)
    if not others or first.is_given:
        return first
    if cell.columns.start and cell.text.width <= _WIDEST_CENTRED_EM:
        return _CENTRED
    return _LEFT if any(column.side == ALIGN_LEFT for column in (first, *others)) else _CENTRED


def _align(table: Table, body: dict[int, MeasuredCell], needs: Needs, typesetter: Typesetter) -> Alignment:
    """For the column that has these cells under its heading, by the numbers of their rows."""
    cells = body.values()
    if not cells:
        return _CENTRED
    holds_results = bool(table.colors) and not any(cell.is_label for cell in cells)
    figures = None if holds_results else _figures(body, typesetter)
    if figures and figures.widest_head + figures.widest_tail <= needs.least + _FIGURES_OVERHANG_EM:
        return Alignment(ALIGN_CENTRE, figures)
    is_narrow = max(cell.text.width for cell in cells) <= _WIDEST_CENTRED_EM
    if table.colors:
        is_coded = all(table.colors_of(cell.code) or len(cell.code) <= _LONGEST_CODE_CHARACTERS for cell in cells)
        is_centred = is_coded or is_narrow
    else:
        is_centred = is_narrow and not any(_WORD.search(_ICON.sub("", cell.code)) for cell in cells)
    return _CENTRED if is_centred or all(cell.image or cell.formula for cell in cells) else _LEFT


def _figures(body: dict[int, MeasuredCell], typesetter: Typesetter) -> Figures | None:
    """None unless there are numbers, and nothing else but dashes and blanks."""
    style = typesetter.body.style()
    tails: dict[int, float] = {}
    has_numbers = False
    for row, cell in body.items():
        if cell.image:
            return None
        if number := _NUMBER.fullmatch(cell.code):
            has_numbers = True
            tail = (number["tail"] or "") + cell.signs
            tails[row] = style[tail].width if tail else 0
        elif cell.code in _DASHES:
            tails[row] = 0
        else:
            return None
    if not has_numbers:
        return None
    widest_head = max(cell.text.width - tails[row] for row, cell in body.items())
    return Figures(tails, widest_head, max(tails.values()))
