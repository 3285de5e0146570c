"""`from` on a rule: find a spreadsheet's headings and its cards, and give each card as the keys of a child rule."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from aids.diagnostics import Fault, InputError, Place, column_letters, did_you_mean, warning
from aids.files.reader import Reader
from aids.format.spreadsheet_keys import CardColumnKeys, DeckFileKeys
from aids.format.spreadsheets import Request, read_grid, read_request
from aids.format.spreadsheets.cells import Emphasis
from aids.format.spreadsheets.grid import (
    Grid,
    Row,
    Undecided,
    given_headings,
    has_struck_part,
    heading_name,
    how_to_add,
    listed_headings,
    name_rows,
    no_such_column,
    skip_columns,
)
from aids.format.spreadsheets.headings import KEYS_BY_HEADING, NUMBER, SENTENCE, take_headings
from aids.model.game import CARD_ARTS
from aids.yamltext.nodes import Items, Node, Pairs, Scalar

UNPRINTED_KEYS = ("icon", "color", "image", "count", "id", "art", "focus", "keywords")
"""Their cells name something, and have set forms."""
LISTED_KEYS = ("tags", "keywords")
BETWEEN_ITEMS = re.compile("[,;\n]")

_TWO_NUMBERS = re.compile(r"[0-9.]+ ?%?, ?[0-9.]+ ?%?")

_IN_BRACKETS = re.compile(r"[(\[].*[)\]]")
_WORD_FOR_SUM = re.compile(
    r"\b(?:(?:sub)?total(?:s|e|es|t)?|sum(?:me|a|ma)?|gesamt\w*|insgesamt|somm[ae]|totaal|razem|итого|всего)\b|合計|合计",
    re.IGNORECASE,
)
_SURELY_A_SUM = re.compile(r"(?:grand |sub-?)?totals?(?: cards)?:?", re.IGNORECASE)
_KEYS_OF_A_FACE = ("text", "image", "icon")


class Deck(NamedTuple):
    grid: Grid
    """Each of its rows is a card."""
    headings: Row
    key_columns: dict[str, int]
    """The column that fills each key."""

    @property
    def columns(self) -> list[int]:
        return self.grid.columns([self.headings, *self.grid.rows])


def read_cards(reader: Reader, node: Node) -> tuple[Items, Emphasis] | None:
    """A list of rules, as if it were typed in a game file. None after a fault."""
    request = read_request(reader, node, DeckFileKeys)
    if request is None:
        return None
    try:
        deck = read_deck(reader, request)
        colors = _colors_by_kind(reader, deck, request.given.get("colors"))
    except InputError as error:
        reader.faults += error.faults
        return None
    grid, headings, key_columns = deck
    grid.report_doubts([headings, *grid.rows])
    reader.faults += _struck_names(deck)
    if uncounted := [row for row in grid.rows if row.text(key_columns.get("count")) == "0"]:
        grid.tell(f"the count is 0 in {name_rows(uncounted)}.")
    filled = {column for row in grid.rows for column in row.cells}
    stat_columns = [column for column in deck.columns if column in filled and column not in key_columns.values()]
    for column in (column for column in stat_columns if heading_name(headings.text(column)) == "art"):
        others = _other_than_arts(grid.rows, column)
        if others and any(heading_name(row.text(column)) in CARD_ARTS for row in grid.rows):
            grid.tell(f"Art prints as a stat, since it is not whole, window or full in {name_rows(others)}.")
    labels = {column: grid.scalar(headings, column) for column in stat_columns}
    cards: list[Node] = [_card(deck, row, labels, colors.get(row.number)) for row in grid.rows]
    return Items(node.place, cards, ""), grid.emphasis([headings], grid.rows)


def read_deck(reader: Reader, request: Request) -> Deck:
    """Raises InputError, which may be an Undecided."""
    deck = find_deck(reader, request)
    if faults := list(_faults_of_headings(deck)):
        raise InputError(*faults)
    return deck


def find_deck(reader: Reader, request: Request) -> Deck:
    """Likewise, but its columns may lack headings, or share them."""
    given = request.given
    named = {
        key: field.read(reader, given[key]) or "" for key, field in CardColumnKeys.declared.items() if key in given
    }
    skipped = [heading.value for heading in listed_headings(reader, given.get("skip"))]
    known_headings = {*KEYS_BY_HEADING, *(heading_name(heading) for heading in (*named.values(), *skipped) if heading)}
    grid = read_grid(reader, request, known_headings)
    of_titles = ("title", "name", heading_name(named.get("title") or "title"))
    headings = given_headings(reader, grid, given.get("columns")) or take_headings(grid, known_headings, of_titles)
    (headings,) = skip_columns(reader, grid, [headings], given.get("skip"))
    names = set(map(heading_name, headings.texts))
    if missing := [key for key, heading in named.items() if heading and heading_name(heading) not in names]:
        wanted = (Scalar(given[key].place, named[key], "", 0, 0) for key in missing)
        raise InputError(*(no_such_column(grid, [headings], heading) for heading in wanted))
    deck = Deck(grid, headings, columns_of_keys(headings, grid.rows, named))
    _pass_over_other_rows(*deck)
    if not grid.rows:
        hint = "Put headings in one row, such as Title and Text, and fill the rows below it."
        raise InputError(Fault("this spreadsheet has no rows below its headings", Place(grid.source), hint))
    return deck


def columns_by_name(headings: Row) -> dict[str, int]:
    """By `heading_name`. Of two with one heading, the first."""
    return {heading_name(cell.text): column for column, cell in reversed(headings.cells.items())}


def columns_of_keys(headings: Row, rows: Sequence[Row], named: Mapping[str, str]) -> dict[str, int]:
    """`named` gives headings by key, in place of the usual ones. An empty one leaves its key unfilled."""
    by_name = columns_by_name(headings)
    columns = {key: by_name[heading_name(heading)] for key, heading in named.items() if heading}
    if _other_than_arts(rows, by_name.get("art")):  # such as the names of artists
        del by_name["art"]
    for heading, key in KEYS_BY_HEADING.items():
        if heading in by_name and key not in named and by_name[heading] not in columns.values():
            columns.setdefault(key, by_name[heading])
    if "focus" in columns and "focus" not in named:  # many a game has a stat of that name
        places = [text for row in rows if (text := row.text(columns["focus"]))]
        if "image" not in columns or (places and not any(map(_TWO_NUMBERS.fullmatch, places))):
            del columns["focus"]
    return columns


def _other_than_arts(rows: Sequence[Row], column: int | None) -> list[Row]:
    """The rows in which that column has other words than those that `art` takes."""
    return [row for row in rows if heading_name(row.text(column)) not in ("", "art", *CARD_ARTS)]


def _faults_of_headings(deck: Deck) -> Iterator[Fault]:
    """Columns that have no heading, or the heading of another."""
    grid, headings, _ = deck
    firsts: dict[str, int] = {}
    for column in deck.columns:
        heading = grid.scalar(headings, column)
        if not heading.value:
            row = next(row for row in (*grid.rows, headings) if column in row.cells)
            where = f"row {headings.number}" if headings.number else '"columns"'
            hint = f"Give it one in {where}. In a CSV file, a cell with a comma in it needs quotes."
            yield Fault("this cell's column has no heading", grid.scalar(row, column).place, hint)
        elif (first := firsts.setdefault(heading_name(heading.value), column)) != column:
            message = f'duplicate heading "{heading.value}": column {column_letters(first)} has it too'
            yield Fault(message, heading.place, "Give each column a heading of its own.")


def _struck_names(deck: Deck) -> Iterator[Fault]:
    """A count that shows a struck 3 and a 2 is not 32."""
    for key, column in deck.key_columns.items():
        cells = (row.cells[column] for row in deck.grid.rows if key in UNPRINTED_KEYS and column in row.cells)
        for cell in filter(has_struck_part, cells):
            if any(part.text.strip() and not part.style.struck for part in cell.emphasis):
                yield Fault(f"a part of this {key} is struck through", deck.grid.place(cell), "Delete that part.")


def kind_name(cell: str) -> str:
    """The same whatever its case, spaces and emphasis."""
    return heading_name(cell.replace("*", ""))


def _colors_by_kind(reader: Reader, deck: Deck, node: Node | None) -> dict[int, Scalar]:
    """By the number of the card's row. Of two columns, the first gives it. Raises InputError."""
    grid, headings, _ = deck
    colors: dict[int, Scalar] = {}
    for heading, kinds in DeckFileKeys.declared["colors"].read(reader, node):
        column = columns_by_name(headings).get(heading_name(heading.value))
        if kinds and column is None:
            raise InputError(no_such_column(grid, [headings], heading))
        rows_by_kind: dict[str, list[Row]] = {}
        for row in grid.rows:
            rows_by_kind.setdefault(kind_name(row.text(column)), []).append(row)
        for kind, color in kinds:
            rows = rows_by_kind.get(kind_name(kind.value), [])
            if not rows:
                hint = did_you_mean(kind.value, [row.text(column) for row in grid.rows]) or "Take it out."
                reader.faults.append(warning(f'no card has "{kind.value}" under "{heading.value}"', kind.place, hint))
            for row in rows if color else ():
                colors.setdefault(row.number, kind._replace(value=color))
    return colors


def _card(deck: Deck, row: Row, labels: Mapping[int, Scalar], color_of_kind: Scalar | None) -> Pairs:
    """It has every stat that `labels` has for a column, blank or not, so that all cards have them in one order."""
    grid, _, key_columns = deck
    place = Place(grid.source, row.number, key_columns.get("title") or row.starts[0])
    row = _without_repeats(row, labels)
    given: list[tuple[Scalar, Node]] = []
    cells = {key: cell for key, column in key_columns.items() if (cell := grid.scalar(row, column)).value}
    if color_of_kind:
        cells.setdefault("color", color_of_kind)
    focus = cells.pop("focus", None)
    for key, cell in cells.items():
        value: Node = _items(cell) if key in LISTED_KEYS else cell
        if key == "image" and focus:
            value = Pairs(cell.place, [(cell._replace(value="file"), cell), (focus._replace(value="focus"), focus)], "")
        given.append((cell._replace(value=key), value))
    if labels:
        first = grid.scalar(row, min(labels))
        stats = Pairs(first.place, [(label, grid.scalar(row, column)) for column, label in labels.items()], "")
        given.append((first._replace(value="stats"), stats))
    return Pairs(place, given, "")


def _without_repeats(row: Row, stat_columns: Collection[int]) -> Row:
    """A stat that is merged across others gives each of them. Any other merged cell fills its first column only."""
    cells = {
        column: cell for column, cell in row.cells.items() if cell.column in stat_columns and column in stat_columns
    }
    return Row(row.number, cells | {column: row.cells[column] for column in row.starts})


def _items(cell: Scalar) -> Items:
    return Items(cell.place, [cell._replace(value=item) for item in BETWEEN_ITEMS.split(cell.value)], "")


# Which of the rows below the headings are no cards.


def _pass_over_other_rows(grid: Grid, headings: Row, key_columns: Mapping[str, int]) -> None:
    """Headings that come again, subheadings, units and sums. May raise Undecided."""

    def pass_over(rows: Sequence[Row], why: str) -> None:
        unlisted = [row for row in rows if not grid.is_listed(row)]
        grid.pass_over(unlisted, f"{why} To print every row, {how_to_add(rows=[every_row])}.")

    if not grid.rows:
        return
    every_row = f"{headings.number or grid.rows[0].number}-{grid.rows[-1].number}"
    names, first_column = headings.texts, headings.starts[:1]
    if len(names) > 1:
        again = [row for row in grid.rows if row.texts == names]
        pass_over(again, "the headings again.")
        lone = [row for row in grid.rows if row.starts == first_column]
        pass_over([row for row in lone if 2 * len(row.cells) > len(headings.cells)], "a subheading across the columns.")
    if len(grid.rows) > 1 and _has_units(grid.rows[0], grid.rows[1:], key_columns):
        pass_over(grid.rows[:1], "units under the headings.")
    pass_over(_sums(grid.rows, key_columns), "a sum of the rows above.")
    _check_last_row(grid, headings, key_columns)


def _has_face(row: Row, key_columns: Mapping[str, int]) -> bool:
    return any(row.text(key_columns.get(key)) for key in _KEYS_OF_A_FACE)


def _has_units(row: Row, below: Sequence[Row], key_columns: Mapping[str, int]) -> bool:
    """Words over columns of figures, with no title; or nothing but words in brackets."""
    if any(re.search(r"\d", text) for text in row.texts):
        return False
    is_over_figures = any(NUMBER.fullmatch(card.text(column)) for column in row.cells for card in below)
    title = key_columns.get("title") or below[0].starts[0]
    is_bare = title not in row.cells and title in below[0].cells and not _has_face(row, key_columns)
    return is_over_figures and (is_bare or all(map(_IN_BRACKETS.fullmatch, row.texts)))


def _numbers(row: Row) -> dict[int, Decimal]:
    cells = row.cells.items()
    return {column: Decimal(cell.text.replace(",", ".")) for column, cell in cells if NUMBER.fullmatch(cell.text)}


def _is_label_of_sum(text: str) -> bool:
    """Not so a card's text, such as "Buy a boat and two nets. Total $90"."""
    found = _WORD_FOR_SUM.search(text)
    return found is not None and len(text[: found.start()].split()) <= 2 and not SENTENCE.fullmatch(text)


def _sums(rows: Sequence[Row], key_columns: Mapping[str, int]) -> list[Row]:
    """Those that add up a column, from the top or from the last sum, and have no words but such as "Total"."""
    sums = []
    of_all: dict[int, Decimal] = {}
    of_part: dict[int, Decimal] = {}
    for position, row in enumerate(rows):
        numbers = _numbers(row)
        words = [text for text in row.texts if not NUMBER.fullmatch(text)]
        is_labelled = len(words) == 1 and _is_label_of_sum(words[0])
        lacks_title = "title" in key_columns and key_columns["title"] not in row.cells
        is_bare = not words and lacks_title and position > 1 and row is rows[-1]
        adds_up = any(number in (of_all.get(column), of_part.get(column)) for column, number in numbers.items())
        if adds_up and (is_labelled or is_bare):
            sums.append(row)
            of_part = {}
            continue
        for column, number in numbers.items():
            of_all[column] = of_all.get(column, 0) + number
            of_part[column] = of_part.get(column, 0) + number
    return sums


def _check_last_row(grid: Grid, headings: Row, key_columns: Mapping[str, int]) -> None:
    """It may be a sum that is out of date, or one under another name."""
    if len(grid.rows) < 2:
        return
    *cards, last = grid.rows
    if grid.is_listed(last) or _has_face(last, key_columns):
        return
    count = key_columns.get("count", 0)
    adds_up = len(cards) > 1 and _numbers(last).get(count) == sum(_numbers(card).get(count, 0) for card in cards)
    stands_out = all(_has_face(card, key_columns) for card in cards)
    if (adds_up and stands_out) or last.starts == [count] or _is_called_sum(last, cards, key_columns):
        others = grid.ranges_without(last, first=headings)
        hint = f"If it is a sum, {how_to_add(rows=others)}. If it is a card, end that with {last.number}."
        raise Undecided(Fault("is this row a sum or a card?", grid.place_of_row(last), hint), rows=others)


def _is_called_sum(row: Row, cards: Sequence[Row], key_columns: Mapping[str, int]) -> bool:
    """After a title or another cell, "total" is a value like any other if cards above have it too."""
    naming = (row.starts[0], key_columns.get("title"))
    return any(
        column in naming or all(card.text(column) != row.text(column) for card in cards)
        for column in row.cells
        if _SURELY_A_SUM.fullmatch(row.text(column))
    )
