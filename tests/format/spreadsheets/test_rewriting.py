"""Random changes to CSV and TSV files of many dialects: cells read as typed, and all others keep their bytes."""

import csv
import io
import random

import pytest

from aids.diagnostics import InputError
from aids.format.spreadsheets.rewriting import DelimitedFile, NewRow

HEADINGS = ["title", "text", "cost"]
PIECES = ["Draw", "two", "é", "🎲", "1", ",", ";", '"', " ", "\n", "{coin}"]
STORAGE = [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")]


def words(chance):
    return "".join(chance.choices(PIECES, k=chance.randrange(5))).strip()


def typed(text, delimiter, quotes_all):
    """As Excel does it, or as a program that quotes every cell."""
    needs_quotes = quotes_all or any(sign in text for sign in f'{delimiter}",\n')
    return '"' + text.replace('"', '""') + '"' if needs_quotes else text


@pytest.mark.parametrize("seed", range(6))
def test_random_changes(seed):
    chance = random.Random(seed)
    for _ in range(60):
        delimiter, quotes_all = chance.choice(",;\t"), chance.random() < 0.3
        mark, encoding = chance.choice(STORAGE)
        head = mark + chance.choice(["", f"sep={delimiter}\r\n"])
        ends = chance.choice([["\n"], ["\r\n"], ["\r"], ["\n", "\r\n"]])
        rows = [HEADINGS, *([f"Card {number}", words(chance), words(chance)] for number in range(4))]
        cells = [[typed(text, delimiter, quotes_all) for text in row] for row in rows]
        lines = [delimiter.join(row) + chance.choice(ends) for row in cells]
        before = DelimitedFile("cards.csv", (head + "".join(lines)).encode(encoding), HEADINGS)

        wanted = [NewRow(number, {}) for number in range(2, 6)]
        kind, index, column, new = chance.choice("saim"), chance.randrange(4), chance.randint(2, 3), words(chance)
        patterns = [(line, "") for line in lines]  # what each line must start and end with
        if kind == "s":
            wanted[index] = NewRow(index + 2, {column: new})
            rows[index + 1][column - 1] = new
            own, end = cells[index + 1], lines[index + 1][len(delimiter.join(cells[index + 1])) :]
            patterns[index + 1] = (delimiter.join([*own[: column - 1], ""]), delimiter.join(["", *own[column:]]) + end)
        elif kind == "i":
            wanted.insert(index, NewRow(None, {1: "New", 2: new}))
            rows.insert(index + 1, ["New", new, ""])
            patterns.insert(index + 1, None)
        else:
            target = chance.randrange(4)
            for items, first in ((wanted, 0), (rows, 1), (patterns, 1)):
                taken = items.pop(index + first)
                if kind == "m":
                    items.insert(target + first, taken)

        after = before.with_rows(range(2, 6), wanted).decode(encoding)
        assert after.startswith(head)
        body = after.removeprefix(head)
        if delimiter != "\t" or '"' not in new:  # between tabs, a quote is text
            assert list(csv.reader(io.StringIO(body, newline=""), delimiter=delimiter)) == rows
        odd = index + 1 if kind in "si" else len(patterns)
        start, end = (patterns[odd] if kind == "s" else None) or ("", "")
        assert body.startswith("".join(line for line, _ in patterns[:odd]) + start)
        assert body.endswith(end + "".join(line for line, _ in patterns[odd + 1 :]))


@pytest.mark.parametrize(
    ("before", "rows", "after"),
    [
        (b"title, text\nA, x", [NewRow(2, {2: "y, z"})], b'title, text\nA, "y, z"'),
        (b"title,text\r\nA,x", [NewRow(2, {}), NewRow(None, {1: "B"})], b"title,text\r\nA,x\r\nB,"),
        (b'"title","text"\n"A","x"\n', [NewRow(2, {2: "y"})], b'"title","text"\n"A","y"\n'),
        (b"title,text\nA\n", [NewRow(2, {2: "y"})], b"title,text\nA,y\n"),
        (b'title\ttext\n"Run!"\t5"\n', [NewRow(2, {2: '6"'})], b'title\ttext\n"Run!"\t6"\n'),
        (b"```\ntitle,text\n```\n", [NewRow(2, {2: "y"})], b"```\ntitle,y\n```\n"),
    ],
)
def test_a_file_keeps_its_habits(before, rows, after):
    assert DelimitedFile("cards.csv", before, HEADINGS).with_rows([2], rows) == after


def test_a_change_that_would_be_misread_is_refused():
    with pytest.raises(InputError, match="misread"):
        DelimitedFile("cards.csv", b"title,text\nA,x\n", HEADINGS).with_rows([2], [NewRow(2, {2: "\0"})])
