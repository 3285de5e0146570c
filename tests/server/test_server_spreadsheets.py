"""Cards and tables are edited in their CSV files, and a workbook is never written."""

from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font
from PIL import Image

from tests.server.client import Client
from tests.support import printed, write

DECK = "game: Tides\nrules:\n  - title: Boats\n    from: {}\naids: [{{id: boats, size: poker, each: boats}}]\n"
HEADINGS = "\ufeffName;Tags;Range;Notes;Text\r\n"
SKIFF, BARGE = '"Skiff";Light;2;mine;"Pull; hard."\r\n', "Barge;;;hers;Drift.\r\n"
SKIPPING = "{file: boats.csv, skip: [Notes]}"
TABLE = "game: Tides\nrules:\n  - title: Wind\n    table:\n      from: {file: wind.tsv, skip: [Notes]}\n"
WIND = "d6\tNotes\tWind\n1-3\ta\tCalm\n4-6\tb\tGale\n"
AT_TABLE = ["body", 1, "table"]


def text_of(name):
    return Path(name).read_bytes().decode()


def leaves(control):
    return [leaf for part in control["parts"] for leaf in leaves(part)] if control.get("parts") else [control]


@pytest.fixture
def client(serve) -> Client:
    Path("boats.csv").write_bytes((HEADINGS + SKIFF + BARGE).encode())
    write(DECK.format(SKIPPING), "tides.yaml")
    return serve("tides.yaml")


def test_a_card_has_a_control_for_each_column(client):
    form = client.get("/rule", path="boats/barge")
    assert {leaf["key"]: leaf["value"] for leaf in leaves(form["root"])} == {
        "title": "Barge",
        "tags": [],
        "Range": "",
        "text": "Drift.",
    }
    assert form["readOnly"] is None and [way for way, move in form["moves"].items() if move] == ["up"]


def test_a_cards_flavour_and_focus_are_changed_in_their_cells(serve):
    Image.new("RGB", (900, 900)).save("sea.png")
    write('Name,Image,Focus,Flavour\nSkiff,sea.png,"10, 20",Salt.\n', "boats.csv")
    client = serve(write(DECK.format("boats.csv"), "tides.yaml").name)
    parts = client.get("/rule", path="boats/skiff")["root"]["parts"]
    blocks = {block["key"]: block for block in next(part for part in parts if part["key"] == "body")["parts"]}
    assert (blocks["flavor"]["value"], blocks["image"]["value"]["focus"]) == ("Salt.", ["10", "20"])
    client.edit("set", rule="boats/skiff", address=blocks["flavor"]["address"], value="Tar.")
    client.edit("set", rule="boats/skiff", address=[*blocks["image"]["address"], "focus"], value=["80", "30"])
    assert text_of("boats.csv").splitlines()[1] == 'Skiff,sea.png,"80, 30",Tar.'


def test_each_change_to_a_card_is_made_in_its_file_and_can_be_undone(client):
    steps = [
        ("set", {"address": ["title"], "value": "Punt"}, "boats/punt", SKIFF + BARGE.replace("Barge", "Punt")),
        ("set", {"address": ["tags"], "value": ["A", "B"]}, "boats/barge", SKIFF + "Barge;A, B;;hers;Drift.\r\n"),
        (
            "set",
            {"address": ["body", 1, "stats", 0, "value"], "value": "3"},
            "boats/barge",
            SKIFF + "Barge;;3;hers;Drift.\r\n",
        ),
        (
            "set",
            {"address": ["body", 0, "text"], "value": "A\n{co"},
            "boats/barge",
            SKIFF + 'Barge;;;hers;"A\n{co"\r\n',
        ),
        ("remove-rule", {}, "", SKIFF),
        ("move-rule", {"anchor": "boats/skiff", "position": "before"}, "boats/barge", BARGE + SKIFF),
        (
            "add-rule",
            {"anchor": "boats/barge", "position": "before", "title": "Raft"},
            "boats/raft",
            SKIFF + '"Raft";;;;\r\n' + BARGE,
        ),
        (
            "add-rule",
            {"anchor": "boats", "position": "inside", "title": "Raft"},
            "boats/raft",
            SKIFF + BARGE + "Raft;;;;\r\n",
        ),
    ]
    for operation, fields, path, rows in steps:
        assert client.edit(operation, rule="boats/barge", **fields)["rule"] == path
        assert text_of("boats.csv") == HEADINGS + rows
        client.edit("undo")
        assert text_of("boats.csv") == HEADINGS + SKIFF + BARGE
    assert text_of("tides.yaml") == DECK.format(SKIPPING)


def test_typing_lands_in_its_card_when_another_program_has_added_a_row(client):
    version = client.version()
    Path("boats.csv").write_bytes((HEADINGS + "Raft;;;;\r\n" + SKIFF + BARGE).encode())
    client.edit("set", version=version, rule="boats/barge", address=["body", 0, "text"], value="Sink.")
    assert text_of("boats.csv") == HEADINGS + "Raft;;;;\r\n" + SKIFF + BARGE.replace("Drift", "Sink")


def test_the_game_follows_a_renamed_card_and_one_undo_takes_both_back(client):
    game = DECK.format(SKIPPING).replace("each: boats", "each: boats, hide: [barge]")
    game = game.replace("    from", "    text: See {see:barge}.\n    from")
    write(game, "tides.yaml")
    version = client.version()
    for title in ("P", "Barge", "Pu", "Punt"):
        answer = client.edit("set", version=version, run="spell", rule="boats/barge", address=["title"], value=title)
        version = answer["version"]
        assert text_of("tides.yaml") == game.replace("barge", title.lower())
    assert answer["editing"]["savedIn"] == "boats.csv and tides.yaml"
    assert not client.edit("undo")["editing"]["canUndo"]
    assert (text_of("tides.yaml"), text_of("boats.csv")) == (game, HEADINGS + SKIFF + BARGE)
    client.edit("redo")
    assert text_of("tides.yaml") == game.replace("barge", "punt") and "Punt" in text_of("boats.csv")


def test_references_in_cells_follow_a_renamed_card(client):
    cards, wind = HEADINGS + SKIFF.replace("hard", "{see:barge}") + BARGE, WIND.replace("Calm", "No {see:barge}")
    Path("boats.csv").write_bytes(cards.encode())
    Path("wind.tsv").write_bytes(wind.encode())
    write(f"{TABLE}  - title: Boats\n    from: {SKIPPING}\n", "tides.yaml")
    client.edit("set", rule="boats/barge", address=["title"], value="Punt")
    assert text_of("boats.csv") == cards.replace("barge", "punt").replace("Barge", "Punt")
    assert text_of("wind.tsv") == wind.replace("barge", "punt")
    client.edit("undo")
    assert (text_of("boats.csv"), text_of("wind.tsv")) == (cards, wind)


def test_the_file_that_was_saved_is_the_one_named(client):
    for rule, name in [("boats/barge", "boats.csv"), ("boats", "tides.yaml")]:
        answer = client.edit("set", rule=rule, address=["body", 0, "text"], value="Sink.")
        assert answer["editing"]["savedIn"] == name


def test_what_no_column_holds_is_refused(client):
    assert (
        'no column for "icon"' in client.edit("set", 422, rule="boats/barge", address=["icon"], value="fog")["message"]
    )


def test_rows_that_are_given_by_number_keep_their_numbers(client):
    write(DECK.format("{file: boats.csv, rows: 1-3}"), "tides.yaml")
    assert "by number" in client.edit("add-rule", 422, anchor="boats", position="inside", title="Raft")["message"]
    client.edit("remove-rule", rule="boats/skiff")
    assert text_of("boats.csv") == HEADINGS + ";;;;\r\n" + BARGE


@pytest.mark.parametrize(
    ("cells", "after"),
    [
        ({"rows": [["1-3", "Fog"], ["4-6", "Gale"]]}, WIND.replace("Calm", "Fog")),
        ({"rows": [["4-6", "Gale"], ["1-3", "Calm"]]}, "d6\tNotes\tWind\n4-6\tb\tGale\n1-3\ta\tCalm\n"),
        ({"rows": [["4-6", "Gale"]]}, "d6\tNotes\tWind\n4-6\tb\tGale\n"),
        ({"rows": [["1-3", "Calm"], ["", ""], ["4-6", "Gale"]]}, WIND.replace("4-6", "…\t\t\n4-6")),
        ({"columns": ["Die", "Wind", "Sea"]}, WIND.replace("d6", "Die").replace("Wind", "Wind\tSea")),
        ({"total": "true"}, WIND),
    ],
)
def test_a_table_is_edited_in_its_file(serve, cells, after):
    write(WIND, "wind.tsv")
    write(TABLE, "tides.yaml")
    client = serve("tides.yaml")
    table = client.get("/rule", path="wind")["root"]["value"]["body"][1]["table"]
    assert (table["columns"], table["rows"]) == (["d6", "Wind"], [["1-3", "Calm"], ["4-6", "Gale"]])
    client.edit("set", rule="wind", address=AT_TABLE, value=table | cells)
    assert text_of("wind.tsv") == after
    assert text_of("tides.yaml") == TABLE.replace("from:", "total: true\n      from:" if "total" in cells else "from:")


def test_a_workbook_is_read_only_and_its_copy_prints_the_same(serve):
    workbook = openpyxl.Workbook()
    for row in (["Our boats"], [], ["Name", "Effect", "Cost"], ["Skiff", "Pull, hard.", 1], ["Wreck", "Sunk.", 0]):
        workbook.active.append(row)
    workbook.active["B4"].font = Font(bold=True)
    workbook.active.row_dimensions[5].hidden = True
    workbook.save("boats.xlsx")
    write("mine", "boats.csv")
    write(DECK.format("{file: boats.xlsx, text: Effect, rows: 3-}"), "tides.yaml")
    original, words, client = Path("boats.xlsx").read_bytes(), printed("tides.yaml"), serve("tides.yaml")
    form = client.get("/rule", path="boats/skiff")
    assert "never written" in form["readOnly"]
    client.edit("set", 422, rule="boats/skiff", address=["title"], value="Punt")

    client.edit(**form["offers"][0]["command"])
    assert text_of("boats-2.csv") == '\ufeffName,Effect,Cost\r\nSkiff,"**Pull, hard.**",1\r\n'
    assert printed("tides.yaml") == words and Path("boats.xlsx").read_bytes() == original
    assert client.edit("set", rule="boats/skiff", address=["title"], value="Punt")["rule"] == "boats/punt"


def test_what_the_form_adds_is_there_afterwards(client):
    paths = {client.edit("add-rule", anchor="boats", position="inside", title="New")["rule"] for _ in range(2)}
    assert len(paths) == 2 and client.get("/state")["shown"]
    tags = next(part for part in client.get("/rule", path="boats/skiff")["root"]["parts"] if part["key"] == "tags")
    client.edit("insert", rule="boats/skiff", address=["tags", 1], value=tags["adds"][0]["value"])
    assert "Light, Tag" in text_of("boats.csv")
