from pathlib import Path

import pytest
from PIL import Image

import aids
from tests.support.notes import imported, section

RUNNERS = {"columns": ["Runner", "Home"], "rows": [["Toad", "old pond"], ["Hare", ""]]}
TABLES = {
    "pipes": "| Runner | Home |\n|-|-|\n<!-- x -->\n| [[toads|Toad]] | old pond |\n| Hare |\n^runners",
    "pandoc": "Runner   Home\n------   ----\nToad     old pond\nHare",
    "html": "<table>\n  <tr><th>Runner<th>Home\n  <tr>\n    <td>Toad</td>\n    <td>old pond</td>\n<tr><td>Hare</table>",
}


@pytest.mark.parametrize("notes", TABLES.values(), ids=TABLES)
def test_each_way_to_write_a_table(cli, notes):
    assert section(cli, notes)[0] == {"table": RUNNERS}


def test_a_cell_of_a_simple_table_may_run_on(cli):
    rule, _ = section(cli, "Runner   Home\n------   ----\nToad     old\n         pond")
    assert rule["table"]["rows"] == [["Toad", "old{br}pond"]]


def test_cells_that_span_keep_the_others_in_their_columns(cli):
    rule, _ = section(cli, "<table><tr><td rowspan=2>a<td>b<td>c<br>d<tr><td colspan=2>e</table>")
    assert rule["table"]["rows"] == [["a", "b", "c{br}d"], ["a", "e", ""]]


@pytest.mark.parametrize("notes", ["+---+---+\n| a | b |\n+---+---+", "----  ----\na     b\n----  ----"])
def test_a_table_that_is_not_understood_is_warned_of(cli, notes):
    assert "notes.md:3:1: warning: this kind of table" in section(cli, notes)[1]


def test_blocks_keep_their_order_in_one_rule(cli):
    rule, _ = section(cli, f"{TABLES['pandoc']}\n\nThen:\n\n{TABLES['pandoc']}")
    assert rule == {"body": [{"table": RUNNERS}, {"text": "Then:"}, {"table": RUNNERS}]}


@pytest.mark.parametrize(
    ("notes", "language", "expected"),
    [
        ("{{note\nRest.\n}}", "en", {"note": "Rest."}),
        ("> Rest.", "en", {"note": "Rest."}),
        ("> [!NOTE]\n> Rest.", "de", {"note": "Rest."}),
        ("> [!tip]- Tired?\n> Rest.", "en", {"note": "**Tired?**{br}Rest."}),
        ("> [!example]\n> Rest.", "de", {"example": "Rest."}),
        ("> [!example]\n> Rest.", "hu", {"note": "Rest."}),
        ("> **Beispiel:** Rast.", "de", {"example": "Rast."}),
    ],
)
def test_quotes_and_callouts_are_boxes(cli, notes, language, expected):
    assert section(cli, notes, "--language", language)[0] == expected


def test_pictures_beside_the_notes_are_blocks_or_icons(cli):
    Path("notes/art").mkdir(parents=True)
    Image.new("RGB", (1200, 300)).save("notes/art/the board.png")
    Image.new("RGB", (99, 99)).save("notes/art/Coin.png")
    notes = """
        ## Turn
        Pay 2![coin](art/Coin.png) or <img src="art/the board.png" width="20">.

        ![[the board.png]]

        Then ![image]({{ '/art/the%20board.png' | relative_url }})
    """
    game, _ = imported(cli, notes, name="notes/rules.md")
    board = "notes/art/the board.png"
    assert game["icons"] == {"coin": "notes/art/Coin.png", "the-board": board}
    blocks = [{"text": "Pay 2{coin} or {the-board}."}, {"image": board}, {"text": "Then"}, {"image": board}]
    assert game["rules"][0]["body"] == blocks
    assert not [fault for fault in aids.check("game.yaml") if fault.severity == "error"]


def test_a_picture_that_is_missing_or_unreadable_leaves_its_words_and_a_warning(cli):
    Path("b.png").write_text("no picture")
    rule, said = section(cli, "![The map](a.png)\n![The key](b.png)")
    assert rule == {"text": "The map The key"}
    assert 'notes.md:3:1: warning: the picture "a.png" was not found' in said
    assert 'notes.md:4:1: warning: the picture "b.png" can\'t be used: it is damaged' in said
