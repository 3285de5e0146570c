"""Tables on the phone page."""

import re
from xml.etree.ElementTree import fromstring

import aids
from tests.support import one_rule


def rows_of(keys):
    """Each cell as its tag, words, scope, and the columns and rows that it takes."""
    page = aids.build(one_rule(f"table: {{{keys}}}"), formats=["html"]).files[0]
    table = fromstring(re.search("<table.*</table>", page.read_text(encoding="utf-8"), re.DOTALL)[0])
    return [
        [
            (cell.tag, "".join(cell.itertext()), cell.get("scope"), cell.get("colspan"), cell.get("rowspan"))
            for cell in row
        ]
        for row in table.iter("tr")
    ]


def test_groups_spans_and_blanks_keep_their_headings():
    upper, lower, row = rows_of("columns: [d6, {Odds: [Even, Long]}], blank: 1, rows: [[1-6, {text: Hit, span: 2}]]")
    assert upper == [("th", "d6", "col", None, "2"), ("th", "Odds", "colgroup", "2", None), ("td", "", None, None, "2")]
    assert lower == [("th", "Even", "col", None, None), ("th", "Long", "col", None, None)]
    assert row == [("th", "1-6", "row", None, None), ("td", "Hit", None, "2", None), ("td", "", None, None, None)]


def test_the_words_after_an_icon_head_their_row():
    ((icon, name, _),) = rows_of("rows: [[{anchor}, Ship, 3]]")
    assert (icon[0], name[:3]) == ("td", ("th", "Ship", "row"))
