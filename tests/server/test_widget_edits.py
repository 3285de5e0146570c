"""What the editor's widgets do to a table's data and to a text. The page's own functions do it, in Node."""

import csv
import io
import json
import random
import re
import subprocess
from functools import partial
from pathlib import Path

import pytest

from aids.diagnostics import Place, Source
from aids.files.reader import Reader
from aids.format.inlines import read_inlines
from aids.model.text import spans_of

ITALIC, BOLD = 1, 2
HEADINGS = -1


@pytest.fixture(scope="module")
def call(need):
    command = [need("Node", "node"), Path(__file__).with_name("call.mjs")]

    def result_of(script, function, *arguments):
        print(json.dumps([script, function, arguments]), file=node.stdin, flush=True)
        return json.loads(node.stdout.readline())

    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:
        yield result_of


@pytest.fixture
def edit(call):
    return partial(call, "table-edits.js")


def named(**settings):
    return [{"name": name, "value": value} for name, value in settings.items()]


def at(row, column):
    return {"row": row, "column": column}


WEAPONS = {
    "columns": ["Weapon", named(Melee=["Hit", "Harm"]), named(Ranged=["Hit"])],
    "rows": [["Bow", "5", "1", "4"], ["Net", {"text": "Snares", "span": "2"}, {"image": "net.png"}]],
    "widths": [{"name": "1", "value": "20mm"}, {"name": "melee / hit", "value": "9mm"}],
    "align": named(Ranged="right"),
    "legend": named(R="Retreat"),
}


def test_a_new_column_joins_its_group_and_the_cell_that_spans_it(edit):
    assert edit("withColumnAt", WEAPONS, 2) == WEAPONS | {
        "columns": ["Weapon", named(Melee=["Hit", "", "Harm"]), named(Ranged=["Hit"])],
        "rows": [["Bow", "5", "", "1", "4"], ["Net", {"text": "Snares", "span": "3"}, {"image": "net.png"}]],
    }


def test_widths_and_alignments_stay_with_their_columns(edit):
    swapped = edit("withColumnsSwapped", WEAPONS, 0)
    assert swapped["rows"][0] == ["5", "Bow", "1", "4"]
    assert [width["name"] for width in swapped["widths"]] == ["Weapon", "melee / hit"]
    assert edit("withoutColumn", WEAPONS, 3)["align"] == []
    assert edit("withGroup", WEAPONS, 3, None)["align"] == named(**{"4": "right"})
    assert [width["name"] for width in edit("withoutHeadings", WEAPONS)["widths"]] == ["1", "2"]
    assert edit("withRange", WEAPONS, at(HEADINGS, 1), [["Roll", "Hurt"]])["widths"][1]["name"] == "Roll"


def test_cells_are_joined_with_their_words_and_split_again(edit):
    joined = edit("withCellsJoined", WEAPONS, at(1, 0))
    assert joined["rows"][1] == [{"text": "Net Snares", "span": "3"}, {"image": "net.png"}]
    assert edit("withCellSplit", joined, at(1, 1))["rows"][1] == ["Net Snares", "", "", {"image": "net.png"}]


def test_a_pasted_range_makes_the_table_grow_above_its_total(edit):
    table = {"columns": ["Good"], "rows": [["Wool"], ["Total"]], "total": "true"}
    pasted = edit("withRange", table, at(0, 0), [["Fish", "2"], ["Wood"]])
    assert (pasted["columns"], pasted["rows"]) == (["Good", ""], [["Fish", "2"], ["Wood", ""], ["Total", ""]])


def test_headings_over_columns_to_write_in_get_no_cells(edit):
    pad = edit("withMoreHeadings", {"columns": ["Score"], "rows": [["Fields"]], "blank": "2"})
    assert (pad["columns"], pad["rows"]) == (["Score", ""], [["Fields"]])


def width_of(cells):
    def span(cell):
        if isinstance(cell, list):
            return sum(width_of(group["value"]) for group in cell)
        return int(cell.get("span", 1)) if isinstance(cell, dict) else 1

    return sum(map(span, cells))


def test_any_edits_keep_the_rows_even_and_each_cells_words_once(edit):
    chance = random.Random(20)
    for _ in range(40):
        table = {"columns": ["w0", named(G=["w1", "w2"])], "rows": [["w3", "w4", "w5"], ["w6", "w7", "w8"]]}
        for _ in range(8):
            column = chance.randrange(width_of(table["columns"]) - 1)
            position = at(chance.randrange(HEADINGS, 2), column)
            choices = [("withColumnAt", column), ("withColumnsSwapped", column), ("withCellSplit", position)]
            choices += [("withGroup", column, chance.choice([None, "G", "H"]))]
            slots = edit("gridOf", table)
            cells = slots["headings"] if position["row"] == HEADINGS else slots["rows"][position["row"]]
            if cells[column] != cells[-1]:
                choices.append(("withCellsJoined", position))
            function, *arguments = chance.choice(choices)
            table = edit(function, table, *arguments)
            assert {width_of(row) for row in table["rows"]} == {width_of(table["columns"])}
            assert sorted(re.findall(r"w(\d)", json.dumps(table))) == list("012345678")


def test_a_range_is_read_as_another_program_wrote_it(edit):
    chance = random.Random(20)
    words = ["", "Miss", "1, 2", '6" range', "two\nlines", '"Quoted"', "a\ttab", "ü"]
    for _ in range(100):
        rows = [chance.choices(words, k=3) for _ in range(chance.randint(1, 3))]
        copied = io.StringIO()
        csv.writer(copied, "excel-tab").writerows(rows)
        assert edit("rangeIn", copied.getvalue()) == rows


def test_quotes_that_a_spreadsheet_left_bare_are_kept(edit):
    assert edit("rangeIn", '"Lucky" Jack\t"Ace"\n6"\t') == [['"Lucky" Jack', '"Ace"'], ['6"', ""]]


def toggled(call, marked, stars):
    """The selection is between [ and ]."""
    selected = {"text": re.sub(r"[\[\]]", "", marked), "start": marked.index("["), "end": marked.index("]") - 1}
    after = call("text-edits.js", "withEmphasisToggled", selected, stars)
    text, start, end = after["text"], after["start"], after["end"]
    return f"{text[:start]}[{text[start:end]}]{text[end:]}"


@pytest.mark.parametrize(
    ("plain", "stars", "emphasised"),
    [
        ("Take [two] cards", BOLD, "Take **[two]** cards"),
        ("Take t[]wo cards", ITALIC, "Take *t[]wo* cards"),
        ("Take two[] cards", BOLD, "Take **two[]** cards"),
        ("Take [two ]cards", BOLD, "Take **[two** ]cards"),
        ("[Move]s", BOLD, "**[Move]**s"),
        ("[Move]s", ITALIC, "*[Move]s*"),
        ("Pay 2{co[]in}.", BOLD, "Pay **2{co[]in}**."),
        ("**[both]**", ITALIC, "***[both]***"),
        ("*[both]*", BOLD, "***[both]***"),
        ("- [one\n- two]", BOLD, "- **[one**\n- **two]**"),
        ("2*3 [VP]", ITALIC, "2*3 *[VP]*"),
        ("Take []", BOLD, "Take **[]**"),
    ],
)
def test_emphasis_goes_on_and_off(call, plain, stars, emphasised):
    assert toggled(call, plain, stars) == emphasised
    assert toggled(call, emphasised, stars) == plain


def test_part_of_what_is_bold_becomes_plain(call):
    assert toggled(call, "**one [two] three**", BOLD) == "**one** [two] **three**"


def test_the_build_reads_the_selected_words_as_toggled_and_prints_no_star(call):
    def styles(text):
        spans = list(spans_of(read_inlines(Reader(), text, Place(Source("text")))))
        assert "".join(span.text for span in spans) == "aa bb cc dd ee", text
        return {word: (span.style.italic, span.style.bold) for span in spans for word in span.text.split()}

    chance = random.Random(20)
    words = ["aa", "bb", "cc", "dd", "ee"]
    for _ in range(150):
        text = " ".join(words)
        for _ in range(4):
            first, last = sorted(chance.choices(range(len(words)), k=2))
            stars, chosen, before = chance.choice([ITALIC, BOLD]), words[first : last + 1], styles(text)
            selected = {"text": text, "start": text.index(chosen[0]), "end": text.index(chosen[-1]) + 2}
            text = call("text-edits.js", "withEmphasisToggled", selected, stars)["text"]
            wanted = not all(before[word][stars - 1] for word in chosen)
            for word, style in styles(text).items():
                assert style[stars - 1] == (wanted if word in chosen else before[word][stars - 1]), (selected, text)
                assert style[2 - stars] == before[word][2 - stars], (selected, text)


@pytest.mark.parametrize(
    ("marked", "typed", "replaced"),
    [
        ("Pay {|", "", "{"),
        ("Pay {co|in} now", "co", "{coin}"),
        ("{see:day/mo|", "see:day/mo", "{see:day/mo"),
        ("{coin:{wa|}", "wa", "{wa"),
        ("{coin} |", None, None),
        ("{coin:3|", None, None),
        ("\\{co|", None, None),
    ],
)
def test_a_completion_takes_the_place_of_the_name_at_the_caret(call, marked, typed, replaced):
    text = marked.replace("|", "")
    found = call("text-edits.js", "nameAt", text, marked.index("|"))
    assert ((found["typed"], text[found["start"] : found["end"]]) if found else (None, None)) == (typed, replaced)
