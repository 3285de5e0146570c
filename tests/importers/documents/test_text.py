import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from aids.files.reader import Reader
from aids.importers import new_file
from aids.importers.documents import from_document
from aids.model.blocks import texts_in
from aids.model.game import walk
from tests.support import printed, read, write
from tests.support.notes import imported


def from_text(cli, text):
    return imported(cli, text, name="notes.txt")


def test_a_typed_page_has_a_title_sections_a_table_and_a_list(cli):
    game, _ = from_text(cli, "BAY\n\nSETUP\nTake a boat.\n\nCosts\nNet:\t2\nSail:\t3\n\nTURN\n=> Sail\n=> Fish\n")
    costs = {"title": "Costs", "table": {"rows": [["Net", "2"], ["Sail", "3"]]}}
    assert game["game"] == "BAY"
    assert game["rules"] == [
        {"title": "SETUP", "text": "Take a boat.", "rules": [costs]},
        {"title": "TURN", "text": "- Sail\n- Fish\n"},
    ]


HEADINGS = {
    "underlined": ("{}\n-----", "{}"),
    "boxed": ("+-------+\n| {} |\n+-------+", "{}"),
    "between signs": ("=== {} ===", "{}"),
    "after signs": ("==== {}", "{}"),
    "before signs": ("{} ------", "{}"),
    "between spaced stars": ("* * * {} * * *", "{}"),
    "after a hash": ("#{}", "{}"),
    "in brackets": ("[{}]", "{}"),
    "stressed": ("*{}*", "{}"),
    "ruled, with a colon": ("==========\n{1}: {0}\n====================", "{1}: {0}"),
    "as a comment": ("/* {} */", "{}"),
    "colon and dash": ("{} :-", "{}"),
    "colon": ("{}:", "{}"),
    "with facts": ("{} (Cost: 2 wood, 3 stone, 1 sail, 4 nets)", "{} (Cost: 2 wood, 3 stone, 1 sail, 4 nets)"),
    "alone": ("{}", "{}"),
    "numbered": ("{1}. {0}", "{1}. {0}"),
    "numbered in parts": ("1.{1} {0}", "1.{1} {0}"),
    "emoji": ("🎲 {}", "🎲 {}"),
}


@pytest.mark.parametrize(("typed", "title"), HEADINGS.values(), ids=HEADINGS)
def test_each_way_to_type_a_heading(cli, typed, title):
    names = [("Setup", 1), ("Your turn", 2)]
    game, _ = from_text(cli, "".join(f"{typed.format(*name)}\nTake three.\n\n" for name in names))
    assert game["rules"] == [{"title": title.format(*name), "text": "Take three."} for name in names]


COSTS = {"table": {"columns": ["Ware", "Cost"], "rows": [["Big net", "2"], ["Sail", "30"]]}}
BODIES = {
    "wrapped": (
        "Each player takes a boat and puts it in the harbour of\n"
        "that colour. The youngest player takes the first turn.\nThen play goes on.",
        {
            "text": "Each player takes a boat and puts it in the harbour of that colour."
            " The youngest player takes the first turn. Then play goes on."
        },
    ),
    "not wrapped": ("Roll.\nMove.", {"text": "Roll.\n\nMove.\n"}),
    "nested": ("1) Roll.\n   * twice\n2) Move.", {"text": "1. Roll.\n  - twice\n2. Move.\n"}),
    "bullets in a row": ("* Roll.\n* * twice\n* Move.", {"text": "- Roll.\n  - twice\n- Move.\n"}),
    "bars down the margin": ("| |- Roll.\n|\n| | - Move.", {"text": "- Roll.\n- Move.\n"}),
    "letters": ("1. Choose:\n(a) sail;\n(b) fish.", {"text": "1. Choose:\n  - (a) sail;\n  - (b) fish.\n"}),
    "a dash before a count": ("-2 dice\n-one map\n-4 boats", {"text": "- 2 dice\n- one map\n- 4 boats\n"}),
    "numbers with dashes": ("1- Roll it.\n2- Move it.", {"text": "1. Roll it.\n2. Move it.\n"}),
    "doubled bullets": ("- Roll\n-- two\n--- red\n- Move", {"text": "- Roll\n  - two\n    - red\n- Move\n"}),
    "other bullets with no indent": ("* Roll\n- two\n* Move\n- far", {"text": "- Roll\n  - two\n- Move\n  - far\n"}),
    "bullets between spaced steps": (
        "1. Roll.\n\n- two\n\n2. Move.\n\n- far",
        {"text": "1. Roll.\n  - two\n2. Move.\n  - far\n"},
    ),
    "letters and numerals with no indent": (
        "1. Act.\na. Sail.\ni. far;\nii. near.\nb. Fish.\n2. Rest.",
        {"text": "1. Act.\n  - a. Sail.\n    - i. far;\n    - ii. near.\n  - b. Fish.\n2. Rest.\n"},
    ),
    "text after an inner list": (
        "- Act.\n  - Sail.\n    - far\n    Then stop.\n  - Fish.",
        {"text": "- Act.\n  - Sail.\n    - far\n    - Then stop.\n  - Fish.\n"},
    ),
    "indents under a colon": (
        "You may do one of these things:\n  Sail.\n    Pay one.\n  Fish.",
        {"text": "You may do one of these things:\n\n- Sail.\n  - Pay one.\n- Fish.\n"},
    ),
    "two spaces after a stop": (
        "Each player takes a boat and a net.  The youngest\nbegins.  Play goes left.",
        {"text": "Each player takes a boat and a net. The youngest begins. Play goes left."},
    ),
    "wrapped clauses": (
        "1.1\tEach player takes a boat and puts it in the\n\tharbour of that colour.\n1.2\tRoll.",
        {"text": "1.1 Each player takes a boat and puts it in the harbour of that colour.\n\n1.2 Roll.\n"},
    ),
    "wrapped before a figure": (
        "The map has a bay and a coast that has a row\nof tiles, each of which has its own number, up to\n36. Go.",
        {
            "text": "The map has a bay and a coast that has a row of tiles, each of which has its own number, up to"
            " 36. Go."
        },
    ),
    "indents under a sentence": (
        "  Play one.\n    If red, draw.\n  Stop.",
        {"text": "Play one.\n\n- If red, draw.\n\nStop.\n"},
    ),
    "aligned dashes": (
        "Sail    - Move two.\nAnchor  - Stop.",
        {"rules": [{"title": "Sail", "text": "Move two."}, {"title": "Anchor", "text": "Stop."}]},
    ),
    "questions": (
        "Q: Pass?\nA: No.\nQ: Swap?\nA: Yes.",
        {"text": "**Q:** Pass?\n\n**A:** No.\n\n**Q:** Swap?\n\n**A:** Yes.\n"},
    ),
    "numbers with hashes": ("1#\tRoll.\n#2\tMove.", {"text": "1. Roll.\n2. Move.\n"}),
    "aligned sentences": (
        "Sail:   Move two squares along the coast.\nAnchor: Stop.",
        {
            "rules": [
                {"title": "Sail", "text": "Move two squares along the coast."},
                {"title": "Anchor", "text": "Stop."},
            ]
        },
    ),
    "signs are no bullets": ("-1 if wet.\n+2 if dry.", {"text": "-1 if wet.\n\n+2 if dry.\n"}),
    "a footnote's star": ("Pay two*.\n* Or one.", {"text": "Pay two\\*.\n\n\\* Or one.\n"}),
    "a range is no name": ("For 1 - 4 players.", {"text": "For 1 - 4 players."}),
    "lost bullets": ("2 dice\n4 boats\n1 map", {"text": "- 2 dice\n- 4 boats\n- 1 map\n"}),
    "names": (
        "Sail: move two.\nFish: draw one.",
        {"rules": [{"title": "Sail", "text": "move two."}, {"title": "Fish", "text": "draw one."}]},
    ),
    "aligned colons": (
        "Sail    : move two.\nAnchor  : stop.",
        {"rules": [{"title": "Sail", "text": "move two."}, {"title": "Anchor", "text": "stop."}]},
    ),
    "a rule under a list": ("- Roll\n- Move\n------", {"text": "- Roll\n- Move\n"}),
    "boxes": ("Example: roll 3.\nNote: once.", {"example": "roll 3.", "note": "**Note:** once."}),
    "spaces": ("Ware     Cost\n-------  ----\nBig net     2\nSail       30", COSTS),
    "a cell runs on": (
        "Ware  Cost\nNet   2 in\n      May",
        {"table": {"columns": ["Ware", "Cost"], "rows": [["Net", "2 in May"]]}},
    ),
    "a page's end": ("Roll.\n\f\nMove.\x1a", {"text": "Roll.\n\nMove.\n"}),
    "tabs": ("Ware\t\tCost\nBig net\t2\nSail\t\t30", COSTS),
    "tabs and spaces": ("Ware\tCost\nBig net    2\nSail\t30", COSTS),
    "tabs and spaces in a row": ("1\t2    3\n4\t5\t6", {"table": {"rows": [["1", "2", "3"], ["4", "5", "6"]]}}),
    "bars": ("+---+---+\n| Ware | Cost |\n+---+---+\n| Big net | 2 |\n| Sail | 30 |\n+---+---+", COSTS),
    "a dash is no minus": ("J  - 30\n9  - 20\n10 - 10", {"table": {"rows": [["J", "30"], ["9", "20"], ["10", "10"]]}}),
}


@pytest.mark.parametrize(("typed", "expected"), BODIES.values(), ids=BODIES)
def test_what_is_typed_under_a_heading(cli, typed, expected):
    game, _ = from_text(cli, f"TURN\n{typed}\n\nEND\nCount.\n")
    assert game["rules"][0] == {"title": "TURN", **expected}


@pytest.mark.parametrize(
    ("typed", "text"),
    [("Boat.\nNet.", "Boat.{br}Net."), (f"{'Sail on and on ' * 4}\nto port.", f"{'Sail on and on ' * 4}to port.")],
)
def test_a_text_file_in_markdown_keeps_its_lines_unless_they_are_wrapped(cli, typed, text):
    game, _ = from_text(cli, f"# Bay\n\n## Parts\n{typed}\n\n## End\nCount.\n")
    assert game["rules"][0]["text"] == text


def test_lines_in_the_middle_are_the_title_and_headings(cli):
    text = "Each player takes a boat and a net."
    game, _ = from_text(cli, "".join(f"{name:^60}\n{text}\n" for name in ("Bay", "Setup.", "Your turn.")))
    assert game["game"] == "Bay"
    assert [rule.get("title") for rule in game["rules"]] == [None, "Setup", "Your turn"]


def test_capitals_that_open_several_paragraphs_are_headings(cli):
    names, text = ["GOAL", "SETUP", "THE END"], "Each player takes a boat and a net."
    game, _ = from_text(cli, "".join(f"{name}...{text}\n\nGo on.\n\n" for name in names))
    assert game["rules"] == [{"title": name, "text": f"{text}\n\nGo on.\n"} for name in names]


def test_an_outline_by_indents_keeps_its_levels(cli):
    names = ["Spring", "Summer", "Autumn", "Winter", "Night"]
    game, _ = from_text(cli, "BAY\n\n" + "".join(f"{name}\n\tto sail\n\t\tpay one\n\trest\n\n" for name in names))
    assert game["rules"] == [{"title": name, "text": "- to sail\n  - pay one\n- rest\n"} for name in names]


def test_a_numbered_heading_straight_after_a_list_heads_its_parts(cli):
    typed = "1) Turn\nDo both.\nA) Roll.\nB) Act.\n2) Actions\n2.1 Sail\nMove.\nIn fog:\nStop.\n2.2 Fish\nDraw.\n"
    game, _ = from_text(cli, f"{typed}3) End\nCount.\n")
    assert [rule["title"] for rule in game["rules"]] == ["1) Turn", "2) Actions", "3) End"]
    assert [rule["title"] for rule in game["rules"][1]["rules"]] == ["2.1 Sail", "2.2 Fish"]


def test_a_few_numbered_steps_stay_within_their_section(cli):
    names = ["Goal", "Setup", "Weather", "Actions", "1. Sail", "2. Fish", "Winning"]
    game, _ = from_text(cli, "".join(f"{name}\n\nGo on.\n\n" for name in names))
    assert [rule["title"] for rule in game["rules"]] == ["Goal", "Setup", "Weather", "Actions", "Winning"]
    assert [rule["title"] for rule in game["rules"][3]["rules"]] == ["1. Sail", "2. Fish"]


def test_a_table_of_contents_is_left_out_with_a_comment(cli):
    names = ("Setup", "Turn", "End")
    contents = "".join(f"{name} ........ {page}\n" for page, name in enumerate(names, 1))
    game, said = from_text(cli, f"Bay\n===\n\n{contents}\n" + "".join(f"{name}\n---\nGo on.\n\n" for name in names))
    assert [rule["title"] for rule in game["rules"]] == list(names)
    assert "a table of contents: line 4" in said
    assert "  # Left out: a table of contents\n  - title: Setup" in Path("game.yaml").read_text(encoding="utf-8")


def test_a_character_that_no_font_has_is_marked_where_it_stood(cli):
    _, said = from_text(cli, "SETUP\nDeal.\n\nTURN\nPay 2 \ue123 each.\n")
    assert "U+E123 can't be printed, so □ stands for it: line 5" in said
    assert re.search("# Unsure: U.E123.*\n  - title: TURN", Path("game.yaml").read_text(encoding="utf-8"))
    assert "Pay 2 □ each." in printed("game.yaml", strict=True)


def test_a_word_that_no_font_has_is_kept_in_the_comment(cli):
    from_text(cli, "SETUP\nDeal.\n\nTURN\nCall 立直 to wait.\n")
    assert '# Unsure: "立直" can\'t be printed' in Path("game.yaml").read_text(encoding="utf-8")


def test_a_table_that_no_page_holds_still_prints(cli):
    rows = ["\t".join(f"Column{column}row{row}" for column in range(30)) for row in range(2)]
    _, said = from_text(cli, "Prices\n\nPay these.\n\n" + "\n".join(rows))
    assert "no page holds this table" in said
    assert "Column29row1" in printed("game.yaml")


@pytest.mark.parametrize(("sentences", "size"), [(3, "poker"), (18, "a6"), (200, "sheet")])
def test_the_size_suits_the_length(cli, sentences, size):
    game, _ = from_text(cli, "TURN\n" + "Roll two dice, and move that many spaces along the coast.\n" * sentences)
    assert game["aids"][0]["size"] == size


def test_under_a_typed_title_the_documents_own_still_prints():
    new_file("game", notes=str(write("BAY\n\nSETUP\nDeal.\n\nTURN\nRoll.", "notes.txt")), title="Harbour")
    assert printed("game.yaml").split()[:3] == ["Harbour", "BAY", "SETUP"]


def test_a_few_tabs_under_a_title_make_no_deck(cli):
    game, _ = from_text(cli, "Costs\nNet:\t2\nSail:\t3\n")
    assert game["rules"][0]["table"] == {"rows": [["Net", "2"], ["Sail", "3"]]}


@pytest.mark.parametrize("suffix", ["doc", "RTF", "odt", "pages"])
def test_a_format_that_is_not_read_gets_advice(cli, suffix):
    said = cli("new", "game", "--from", write("{\\rtf1}", f"rules.{suffix}"), status=1).stderr
    assert "can't be read" in said and "and use that file" in said
    assert not Path("game.yaml").exists()


def test_a_text_that_is_too_long_is_refused(cli):
    said = cli("new", "game", "--from", write("Roll.\n" * 100_001, "notes.txt"), status=1).stderr
    assert "the limit is 500,000 characters" in said


_BITS = [
    *("\n", "\n", "\n", "\n\n", "\n    ", "\t", "   ", " | ", ": ", ":\n", ". ", " - ", "**", "#", '"', "{", "\\"),
    *("\n- ", "\n* ", "\n• ", "\n1. ", "\n2) ", "\n(a) ", "\n2.1 ", "\n----\n", "\n====\n", " == ", "\n| ", " |\n"),
]


@given(st.lists(st.sampled_from([*_BITS, *["w{}x ", "W{}X ", "W{}x", "w{}x " * 9] * 6]), max_size=40))
def test_no_word_is_lost_or_invented(bits):
    def words_in(text):
        return re.findall(r"[^\W\d_]+\d*[xX]?", text)

    notes = "Start here.\n" + "".join(bit.replace("{}", str(at)) for at, bit in enumerate(bits))
    game = read(write(from_document(Reader(), write(notes, "notes.txt"), Path("game.yaml"), title="0").text))
    texts = [game.aids[0].title, *(text for one in walk(game.rules) for text in (one.title, *texts_in(one.body)))]
    found = words_in(" ".join(text.plain for text in texts))
    assert sorted(found) == sorted(words_in(notes))


@pytest.mark.parametrize(
    "board",
    [
        "    a   b\n  +---+---+\n1 | X |   |\n  +---+---+\n2 |   | O |\n  +---+---+",
        ". . . .\n. X O .\n. & < .",
        " X | O\n---+---\n O | X\n---+---\n X | O",
        "o---o---o\n| \\ | / |\no---o---o",
    ],
)
def test_a_typed_board_is_a_picture_with_each_piece_in_its_place(cli, board):
    game, _ = from_text(cli, f"SETUP\nLay it out so.\n\n{board}\n\nEND\nCount.\n")
    setup, end = game["rules"]
    assert (setup["text"], end) == ("Lay it out so.", {"title": "END", "text": "Count."})
    texts = ElementTree.parse(setup["image"]["file"]).findall(".//{*}text")
    drawn = {(int(one.get("y")) // 4, int(one.get("x")) // 2): one.text for one in texts if one.text != "·"}
    rows = enumerate(board.splitlines())
    assert drawn == {(y, x): sign for y, row in rows for x, sign in enumerate(row) if sign not in " .-+|/\\"}


def test_a_ruled_table_of_figures_with_empty_cells_is_no_board(cli):
    game, _ = from_text(cli, "PAY\n| Roll | Ore | Gold |\n| 1 |   | 2 |\n| 2 |   | 4 |\n| 3 | 1 | 5 |\n\nEND\nCount.\n")
    assert game["rules"][0]["table"]["rows"][-1] == ["3", "1", "5"]


def test_one_heading_with_hashes_among_other_markdown_is_markdown(cli):
    game, _ = from_text(cli, "# 4 Boats\n\n**Setup**\n\nLay out:\n\n```\n[ A K ]\n[ Q J ]\n```\n")
    assert game["game"] == "4 Boats"
    assert game["rules"] == [{"title": "Setup", "text": "**Lay out:**\n\n[ A K ]\n\n[ Q J ]\n"}]


@pytest.mark.parametrize(("gap", "is_doubted"), [("\n", True), ("\n\n", False)])
def test_a_title_that_may_be_a_sentence_without_its_stop_is_doubted(cli, gap, is_doubted):
    from_text(cli, f"Boats sail home{gap}Then each player bids on the catch.\nThe highest bid takes it.\n")
    assert ("may be the first rule" in next(Path().glob("*.yaml")).read_text()) == is_doubted


def test_asciidoc_headings_are_ranked_and_its_settings_left_out(cli):
    text = "= Bay\n:toc:\n\n[[start]]\n== Setup\nTake a boat.\n\n== Turn\nDo one.\n\n=== Sail\nMove a space.\n"
    game, _ = from_text(cli, text)
    assert game["game"] == "Bay"
    assert game["rules"] == [
        {"title": "Setup", "text": "Take a boat."},
        {"title": "Turn", "text": "Do one.", "rules": [{"title": "Sail", "text": "Move a space."}]},
    ]


def test_a_sentence_is_whole_though_wrapped_narrowly_or_before_a_figure(cli):
    wide = (
        "Each player takes a boat and places it beside the old\nlighthouse, and then the youngest of them must roll\n"
        "1d6 to learn where the wind blows from, and tells all\nthe others."
    )
    narrow = "The player with the most\nfish in the hold of a boat\nat the end of the last day\nwins the game."
    game, _ = from_text(cli, f"BAY\n\nSETUP\n{wide}\n\nWINNING\n{narrow}\n")
    assert [rule["text"].strip() for rule in game["rules"]] == [wide.replace("\n", " "), narrow.replace("\n", " ")]


def test_a_bullet_that_was_lost_in_copying_is_a_bullet(cli):
    game, _ = from_text(cli, "BAY\n\nSETUP\nTake a boat.\n\nTURN\n\ufffd Sail\n\ufffd Fish\n")
    assert game["rules"][1]["text"] == "- Sail\n- Fish\n"


def test_the_first_of_two_banners_in_a_row_is_the_title(cli):
    bay, setup, turn = (f"==========\n{words}\n==========\n" for words in ("BAY", "SETUP", "TURN"))
    game, _ = from_text(cli, f"{bay}{setup}\nTake a boat.\n\n{turn}\nSail or fish.\n")
    assert (game["game"], [rule["title"] for rule in game["rules"]]) == ("BAY", ["SETUP", "TURN"])


def test_a_label_after_a_dividing_line_outranks_the_other_labels(cli):
    parts = ["Sail far.", "-" * 20, "Variants:", "Use one.", "Fog:\n\tSail less.", "Wind:\n\tSail more."]
    game, _ = from_text(cli, "\n\n".join([*parts, "-" * 20, "Scoring:", "Count your fish."]))
    assert [rule.get("title") for rule in game["rules"]] == [None, "Variants", "Scoring"]
    assert [rule["title"] for rule in game["rules"][1]["rules"]] == ["Fog", "Wind"]


def test_a_wrapped_item_runs_on_before_a_capital(cli):
    text = (
        "- Each player takes a boat and sets it in the harbour that is\n  nearest to them.\n"
        "- The dice have two blank sides, one N and three\n  S or sails.\n"
    )
    game, _ = from_text(cli, text)
    assert "one N and three S or sails." in game["rules"][0]["text"]


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1252", "You may “steal” a die. It’s a risk."),
        ("cp1252", "Chaque joueur reçoit un bateau, déplacé à côté de la première île."),
        ("cp1251", "Каждый игрок берёт лодку и ставит её рядом с маяком."),
    ],
)
def test_a_text_in_a_code_page_of_windows_is_read_with_a_remark(cli, encoding, text):
    Path("notes.txt").write_bytes(text.encode(encoding))
    assert "its letters are read as" in cli("new", "game", "--from", "notes.txt").output
    assert text in Path("game.yaml").read_text(encoding="utf-8")


def test_a_damaged_text_in_utf8_is_refused_at_its_place(cli):
    Path("notes.txt").write_bytes("Déplacé à côté.\nPuis ".encode() + b"\xff")
    assert (
        "notes.txt:2:6: error: this file is not in UTF-8" in cli("new", "game", "--from", "notes.txt", status=1).output
    )


@pytest.mark.parametrize("line", ["+ 10 to sailing", "d20\n+ your level", "> 38 points"])
def test_a_sign_of_arithmetic_is_no_bullet(cli, line):
    from_text(cli, f"Roll a die.\n{line}\nThen sail.")
    assert line.split("\n")[-1] in printed("game.yaml")


@pytest.mark.parametrize(
    ("first", "titles"),
    [("Take a boat.", ["Setup", "Sail", "Fish"]), ("Boat: Take one from the box.", ["Setup"])],
)
def test_labels_that_run_into_their_text_head_sections_unless_they_lie_within_one(cli, first, titles):
    blank = "\n" if ":" in first else ""
    game, _ = from_text(
        cli,
        f"Bay rules\n\nSetup:\n{blank}{first}\n\nSail: Move one of your boats.\n\nFish: Draw a card from the bag.\n",
    )
    assert [rule["title"] for rule in game["rules"]] == titles


def test_a_bullet_that_only_ever_heads_text_marks_the_sections(cli):
    names = ["Setting up", "A turn", "The end"]
    game, _ = from_text(
        cli, "Bay rules\n\n" + "".join(f"→ {name}\nTake a boat.\n- Sail.\n- Fish.\n\n" for name in names)
    )
    assert [rule["title"] for rule in game["rules"]] == names


@pytest.mark.parametrize("title", ["Règles du jeu", "Spielregeln", "Правила игры", "Card Reference Sheet"])
def test_a_title_that_names_no_game_is_that_of_the_aid(cli, title):
    game, _ = from_text(cli, f"{title}\n=====\n\nTake a boat.\n")
    assert (game["game"], game["aids"][0]["title"]) == ("Game", title)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Pay *one* coin.", "Pay one coin."),
        *((sum_, sum_) for sum_ in ("Score 2*a*b, or 2 * 3 * 4.", "Score coins *level + gems* 2.")),
    ],
)
def test_stars_round_a_word_stress_it_and_those_of_a_product_stay(cli, typed, shown):
    from_text(cli, f"{typed}\n")
    assert shown in printed("game.yaml")


def test_aligned_dashes_before_figures_make_no_table(cli):
    game, _ = from_text(
        cli, "Hands\n=====\n\n1. Flush     - All one suit\n2. Straight  - 5 in a row\n3. Pair      - 2 alike\n"
    )
    assert [rule["title"] for rule in game["rules"][0]["rules"]] == ["Flush", "Straight", "Pair"]


def test_a_table_of_bars_may_have_labels_outside_them(cli):
    rule = "--|-------|-------|"
    rows = ["  |   A   |   B   |", rule, "1 | Boat  | Fish  |", rule, "2 | Rocks | Storm |", rule]
    game, _ = from_text(cli, "The sea is laid out so.\n\n" + "\n".join(rows))
    table = game["rules"][0]["table"]
    assert [table["columns"], *table["rows"]] == [["", "A", "B"], ["1", "Boat", "Fish"], ["2", "Rocks", "Storm"]]


def test_a_remark_in_brackets_and_examples_head_nothing(cli):
    text = "Bay rules\n\nSETUP\n=====\nTake a boat.\n(Except the Pirate)\nTake a net.\n"
    text += "EXAMPLES:\nA red one.\n\nDraw a card.\n"
    game, _ = from_text(cli, text + "\nTURN\n====\nSail.\n")
    assert [(rule["title"], "rules" in rule) for rule in game["rules"]] == [("SETUP", False), ("TURN", False)]


@pytest.mark.parametrize(
    "text",
    [
        "+ draw a card\n+ pass",
        "> 5 cards\n> A pawn",
        "- Draw two cards\n\nor\n\n- Play one card\n\nor\n\n- Pass the turn\n\nor\n\n- Give up",
    ],
)
def test_an_ordinary_list_stays_one(cli, text):
    game, _ = from_text(cli, f"On your turn, do one of these things as you like.\n\n{text}\n")
    (rule,) = game["rules"]
    assert re.findall(r"(?m)^- (.*)", rule["text"]) == re.findall(r"(?m)^[-+>] (.*)", text)


def test_facts_and_notes_with_labels_head_no_sections(cli):
    text = "Bay\n\nPlayers: 4\n\nTime: 30\n\nRules:\nTake a boat.\n\nNote: the ace is always high.\n\nDraw a card.\n"
    assert "Note" not in [rule.get("title") for rule in from_text(cli, text)[0]["rules"]]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_any_form_of_unicode_is_read_with_no_remark(cli, encoding):
    Path("notes.txt").write_bytes("Take a café.".encode(encoding))
    assert "Unsure" not in cli("new", "game", "--from", "notes.txt").output
    assert "Take a café." in Path("game.yaml").read_text(encoding="utf-8")
