import csv
import io
import zipfile
from datetime import date, time
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

import aids
from tests.format.spreadsheets.support import cards, deck, ods, ods_cell, ods_row, stats, words, xlsx
from tests.support import fault

ROWS = [["Name", "Odds", "Text"], ["Fée", "1:2", "Draw, then; pass, or not"], ["007", "3", "One\nTwo"]]
READ = [["Fée", "Odds", "1:2", "Draw, then; pass, or not"], ["007", "Odds", "3", "One\nTwo"]]
LAYOUTS = {
    "plain": ROWS,
    "title": [["Spells, second draft"], [], *ROWS],
    "padded title": [["Spells", "", ""], ["Made", "02-Jan", ""], *ROWS],
    "gaps": [[], *(["", row[0], "", *row[1:], ""] for row in ROWS), [], ["", ""]],
    "headings": [[" NAME ", "Odds ", "text"], *ROWS[1:]],
}


def read_cards(game):
    return [[text.replace("\n", " ") for text in words(card)] for card in cards(game)]


EXPECTED = [[text.replace("\n", " ") for text in card] for card in READ]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")])
def test_a_text_file_reads_the_same_however_it_was_saved(layout, delimiter, encoding, line_end):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator=line_end).writerows(LAYOUTS[layout])
    assert read_cards(deck("cards.csv", text.getvalue().encode(encoding))) == EXPECTED


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_workbook_reads_the_same(layout):
    assert read_cards(deck(xlsx(LAYOUTS[layout]))) == EXPECTED
    assert read_cards(deck(ods(*LAYOUTS[layout]))) == EXPECTED


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Name,Sum\nA,=1+1", ["A", "Sum", "=1+1"]),
        ("sep=|\nName|Sum\nA|1,5", ["A", "Sum", "1,5"]),
        ("Name\nWall, tall", ["Wall, tall"]),
        ('Name\tText\nA\t"Run" he said', ["A", "“Run” he said"]),
        ("```csv\nName,Text\nA,B\n```\n", ["A", "B"]),
        ("My deck\nName;Effect\nBack;a, b, c", ["Back", "Effect", "a, b, c"]),
    ],
)
def test_the_delimiter_and_the_headings_are_not_misled(text, expected):
    assert read_cards(deck("cards.csv", text)) == [expected]


SHOWN = [
    (3.0, "General", "3"),
    (0.1 + 0.2, "General", "0.3"),
    (7, "000", "007"),
    (0.25, "0%", "25%"),
    (0.25, "0\\ %", "25 %"),
    (0.285, "0%", "29%"),
    (2.5, "0", "3"),
    (1234.5, "#,##0.00", "1,234.50"),
    (2, "+0;-0;0", "+2"),
    (-2, "+0;\\-0;0", "-2"),
    (0, '0;-0;"none"', "none"),
    (-4, "0_);[Red]\\(0\\)", "(4)"),
    (5, '0" gold"', "5 gold"),
    (5, "[$€-407]\\ 0.00", "€ 5,00"),
    (5, "[$£-809]0.00", "£5.00"),
    (-0.001, "0.00", "0.00"),
    (-0.3, "+0;-0;0", "0"),
    (1 / 3, "General", "0.333333333"),
    (12345678901234, "General", "1.23457E+13"),
    (1e-12, "General", "1E-12"),
    (1.5, "# ?/?", "1 1/2"),
    (0.5, "#\\ ?/4", "2/4"),
    (3, "@", "3"),
    (True, "General", "TRUE"),
]


def test_a_number_prints_as_its_format_shows_it():
    rows = [["Name", "Value"], *(["A", value] for value, _, _ in SHOWN)]
    formats = {f"B{row}": number_format for row, (_, number_format, _) in enumerate(SHOWN, 2)}
    assert [stats(card)[0][1] for card in cards(deck(xlsx(rows, formats)))] == [shown for _, _, shown in SHOWN]


@pytest.mark.parametrize(
    ("value", "number_format", "severity", "message"),
    [
        (date(2026, 1, 2), "d-mmm", "warning", "a date"),
        (time(1, 2), "h:mm", "warning", "a date or a time"),
        ("=1+1", "General", "error", "no stored result"),
        (12345, "0.0E+00", "error", "number format"),
        (-2, "0;[Red]0", "error", "number format"),
        (date(2026, 1, 2), "mm-dd-yy", "error", "depends on the computer"),
        (date(2026, 1, 2), "[$-407]d. mmmm yyyy", "error", "depends on the computer"),
        ("#VALUE!", "General", "error", "picture"),
        ("#CALC!", "General", "warning", "formula's error"),
        (CellRichText("x", TextBlock(InlineFont(vertAlign="superscript"), "Q")), "General", "error", "raised"),
    ],
)
def test_a_cell_that_may_not_be_what_was_typed_is_a_fault(value, number_format, severity, message):
    found = fault(deck(xlsx([["Name", "Value"], ["A", value]], {"B2": number_format})))
    assert str(found).startswith(f"cards.xlsx, row 2, column B: {severity}")
    assert message in found.message


def test_an_ods_cell_prints_its_shown_text_and_repeats_are_counted():
    percent = ods_cell("25<text:s/>%", 'office:value-type="percentage" office:value="0.25"')
    game = deck(
        ods(
            ["Name", "Odds"],
            ods_row(ods_cell("A") + percent, repeats=2),
            ods_row(ods_cell("B") + ods_cell("01/02/26", 'office:value-type="date"')),
            ods_row(ods_cell("", 'table:number-columns-repeated="16384"'), repeats=1_048_000),
        )
    )
    assert [stats(card)[0][1] for card in cards(game)] == ["25 %", "25 %", "01/02/26"]
    assert str(fault(game).place) == "cards.ods, row 4, column B"
    unsaved = ods(["Name", "Odds"], ods_row(ods_cell("C") + ods_cell("", 'table:formula="of:=1+1"')))
    assert "no stored result" in fault(deck(unsaved)).message


def test_a_sheet_is_chosen_by_name_or_else_the_first_that_shows():
    book = Workbook()
    book.active.sheet_state = "hidden"
    for name in ("Spells", "Items"):
        sheet = book.create_sheet(name)
        sheet["A1"], sheet["A2"], sheet["B1"], sheet["B2"] = "Name", name, "Cost", "#REF!"
    book.active = 1
    book.save("cards.xlsx")
    assert read_cards(deck("cards.xlsx")) == [["Spells"]]
    assert str(fault(deck("{file: cards.xlsx, sheet: items}")).place) == 'cards.xlsx, sheet "Items", row 2, column B'
    assert "Spells, Items" in fault(deck("{file: cards.xlsx, sheet: Maps}")).hint


def test_a_workbook_past_a_limit_is_refused():
    assert "too many rows" in fault(deck(ods(["Name"], ods_row(ods_cell("A"), repeats=1_000_000)))).message
    with zipfile.ZipFile(xlsx(ROWS), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/media/photo.bmp", bytes(31 * 1024 * 1024))
    assert Path("cards.xlsx").stat().st_size < 1024 * 1024
    assert "too large when unpacked" in fault(deck("cards.xlsx")).message


def test_a_first_sheet_that_holds_no_cards_is_asked_about():
    book = Workbook()
    book.active["A1"], book.active["A2"] = "Read me", "The cards follow."
    book.create_sheet("Spells")
    book.save("cards.xlsx")
    found = fault(deck("cards.xlsx"))
    assert 'sheet "Sheet"' in str(found.place) and "sheet: NAME" in found.hint


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ('A\t"\tHide\nB\t2\tZap\nC\t6"\tBlock', [['"', "Hide"], ["2", "Zap"], ['6"', "Block"]]),
        ('A\t1\t"\nB\t2\t"', [["1", '"'], ["2", '"']]),
        ('A\t"Run!"\t"One\nTwo"', [['"Run!"', "One Two"]]),
        ('A\t"Run, you!"\tOne, two', [['"Run, you!"', "One, two"]]),
        ('A\t"""Run!"""\t"One, two"', [['"Run!"', "One, two"]]),
        ('A\t"One\ttwo"\tThree', [["One two", "Three"]]),
    ],
)
def test_quotes_between_tabs_are_text_unless_a_program_needed_them(rows, expected):
    found = cards(deck("cards.tsv", f"Name\tOne\tTwo\n{rows}"))
    assert [[value for _, value in stats(card)] for card in found] == expected


def test_a_program_may_quote_every_text_between_tabs():
    assert read_cards(deck("cards.txt", '"Name"\t"Range"\n"Ember"\t3')) == [["Ember", "Range", "3"]]


@pytest.mark.parametrize(
    ("message", "cells"),
    [
        ("formula's error", "#WERT! #BEZUG! #NOM? #¡VALOR! #ЗНАЧ! #DIV/0! #NV #N/A #CALC!"),
        ("a date", "01.02.2026 1/2/2026 01/02/26 2026-01-02 01-févr 2-ene 03-set Jan-26"),
        ("", "#1 #1! #Why? 1/2 1/2/3 10/15/20 3-set 1-2 6.6.1944 MAY-1 DEC-12 Mar-3"),
    ],
)
def test_what_a_spreadsheet_made_of_a_value_is_told_in_any_language(message, cells):
    game = deck("cards.csv", "Name;Value\n" + "".join(f"A{row};{cell}\n" for row, cell in enumerate(cells.split())))
    assert [message in found.message for found in aids.check(game)] == [True for _ in cells.split() if message]
