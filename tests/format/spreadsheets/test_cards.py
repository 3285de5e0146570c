from pathlib import Path

import pytest
from PIL import Image

import aids
from aids.editor.proofs import Proofs
from tests.format.spreadsheets.support import cards, deck, stats, words, xlsx
from tests.support import fault, printed, text_block


def test_known_headings_fill_keys_and_the_others_are_stats_on_every_card():
    sheet = "NAME, Qty ,Cost,Icon,Colour,Tags,Range,Lasts,Unused,Back\n"
    sheet += 'Ember,3,1,frog,#8c2a1c,"Hex, Fire",3,,,Hot\nMist,0,,,,,,1\n'
    ember, mist = cards(deck("cards.csv", sheet))
    assert (ember.id, ember.copies, ember.cost.plain, ember.icon.name, ember.color) == (
        "ember",
        3,
        "1",
        "frog",
        "#8c2a1c",
    )
    assert [tag.plain for tag in ember.tags] == ["Hex", "Fire"]
    assert ember.back[0].text.plain == "Hot"
    assert stats(ember) == [("Range", "3"), ("Lasts", "")]
    assert (mist.copies, stats(mist)) == (0, [("Range", ""), ("Lasts", "1")])


def test_columns_may_be_named_or_kept_as_stats():
    Path("cards.csv").write_text("Name,Spell,Effect,Color\nAda,Ember,Burn.,Hearts")
    (card,) = cards(deck('{file: cards.csv, title: spell, text: Effect, color: ""}'))
    assert words(card) == ["Ember", "Name", "Ada", "Color", "Hearts", "Burn."]
    found = fault(deck('{file: cards.csv, title: Spel, color: ""}'))
    assert (found.place.line, found.message) == (4, 'the spreadsheet has no column "Spel"')


def test_a_cell_has_markup_line_breaks_paragraphs_and_lists():
    (card,) = cards(deck("cards.csv", 'Name,Text\nA,"**One** #1\nTwo\n\nThree\n- Four\nFive"'))
    paragraphs = text_block(card).paragraphs
    assert [("".join(span.text for span in one.spans), one.marker) for one in paragraphs] == [
        ("One #1\nTwo", ""),
        ("Three", ""),
        ("Four", "•"),
        ("Five", ""),
    ]
    assert paragraphs[0].spans[0].style.bold


def test_pictures_count_from_the_spreadsheet_also_in_a_copy(cli):
    game = deck("data/cards.csv", "Name,Image\nEmber,ember.png")
    Image.new("RGB", (900, 900)).save("data/ember.png")
    Path("elsewhere").mkdir()
    cli("new", "elsewhere/copy", "--copy", game)
    assert [block.kind for block in cards("elsewhere/copy.yaml", root="data")[0].body] == ["image"]
    assert "Ember" in printed("elsewhere/copy.yaml", root="data")


@pytest.mark.parametrize(
    ("rows", "cell", "message"),
    [
        ("B,Pay {nonesuch}.,1", "row 4, column B", "unknown icon"),
        ("B,\U00013000,1", "row 4, column B", "font"),
        (f"B,{'Far too long. ' * 300},1", "row 4, column A", "does not fit"),
        ("B,Fine,many", "row 4, column C", "from 0 to 1,000"),
        ("B,Fine,1,or not", "row 4, column D", "has no heading"),
        ('B,"Unclosed,1\nC,Lost,1', "row 4", "can't be divided"),
        ("B,#NAME?,1", "row 4, column B", "formula's error"),
        ("B,02-Jan,1", "row 4, column B", "a date"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_names_its_cell_as_a_spreadsheet_program_counts(rows, cell, message):
    found = fault(deck("cards.csv", f'Name,Text,Qty\nA,"Two\nlines",1\n\n{rows}'))
    assert str(found).startswith(f"cards.csv, {cell}: ")
    assert message in found.message


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("cards.csv", "", "no rows"),
        ("cards.csv", "Name,Text\n", "no rows"),
        ("cards.csv", "Name,Range,range\nA,1,2", "duplicate heading"),
        ("cards.csv", "Name,id\nA,x\nB,x", "the rule in row 2"),
        ("cards.csv", "Name\nFée".encode("cp1252"), "CSV UTF-8"),
        ("cards.csv", "Name\n" + "A\n" * 5000, "the limit is 5,000"),
        ("cards.csv", "Name" + ",x" * 100, "the limit is 100"),
        ("cards.xls", "", "Save it as CSV, TSV, XLSX or ODS"),
        ("cards.xlsx", "Name\nA", "not an XLSX workbook"),
        ("cards.ods", "Name\nA", "not an ODS workbook"),
        ("{sheet: One}", None, 'needs a "file"'),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_that_gives_no_cards_is_refused(name, content, message):
    assert message in str(aids.check(deck(name, content))[0])


@pytest.mark.parametrize("name", ["cards.csv", "cards.xlsx"])
def test_the_preview_follows_the_spreadsheet(name):
    def save(title):
        if name.endswith("csv"):
            Path(name).write_text(f"Name\n{title}")
        else:
            xlsx([["Name"], [title]])

    save("Ember")
    proofs = Proofs(str(deck(name)), ())
    with proofs.watcher:
        assert not proofs.state({})["faults"]
        seen = proofs.watcher.wait(proofs.watcher.changes, 0.1)
        save("{nonesuch}")
        assert proofs.watcher.wait(seen, 60) > seen
        assert f"{name}, row 2, column A" in proofs.state({})["faults"][0]["text"]


@pytest.mark.parametrize(
    ("last_row", "counts"), [("Total,5", [2, 3]), (",5", [2, 3]), ("Sum,4", [2, 3, 4]), ("C,5", [2, 3, 5])]
)
def test_a_row_that_adds_up_the_counts_is_no_card(last_row, counts):
    assert [card.copies for card in cards(deck("cards.csv", f"Name,Qty\nA,2\nB,3\n{last_row}"))] == counts


def test_a_sheet_of_words_with_no_headings_loses_no_card(cli):
    game = deck("cards.csv", "Ambush,Event,Lose a turn\nFlood,Event,Discard a card\nFeast,Event,Draw two")
    (fault,) = aids.check(game)
    assert fault.severity == "error" and "columns: [Title" in fault.hint
    cli("new", "guessed", "--from", "cards.csv")
    assert [card.title.plain for card in cards("guessed.yaml")] == ["Ambush", "Flood", "Feast"]


def test_unknown_headings_get_the_key_that_names_the_titles(cli):
    (fault,) = aids.check(deck("cards.csv", "Unit,Attack,Defence\nTank,5,4\nJeep,1,1"))
    assert fault.severity == "error" and "title: Unit" in fault.hint
    cli("new", "guessed", "--from", "cards.csv")
    assert [card.title.plain for card in cards("guessed.yaml")] == ["Tank", "Jeep"]


def with_colors(colors):
    Path("cards.csv").write_text("Name,Type,Color\nNet,Gear,\nRod,gear ,red\nGale,Event,\nFog,,", encoding="utf-8")
    return deck(f"{{file: cards.csv, colors: {colors}}}")


def test_a_card_takes_the_colour_of_its_kind_unless_it_has_its_own_and_the_kind_still_prints():
    net, *others = cards(with_colors("{type: {Gear: teal, Event: '#123456'}}"))
    assert [card.color for card in (net, *others)] == ["#008080", "#ff0000", "#123456", None]
    assert stats(net) == [("Type", "Gear")]


@pytest.mark.parametrize(
    ("colors", "message"),
    [("{Kind: {Gear: teal}}", 'no column "Kind"'), ("{Type: {Gear: tael}}", '"tael"'), ("{Gear: teal}", "colours")],
)
def test_a_slip_in_the_colours_is_one_error_at_its_line(colors, message):
    found = fault(with_colors(colors))
    assert message in found.message and found.place.line == 4


def test_a_kind_that_no_card_has_is_warned_of():
    (found,) = aids.build(with_colors("{Type: {Gaer: teal}}")).warnings
    assert 'no card has "Gaer" under "Type"' in str(found) and "gear" in found.hint.lower()
