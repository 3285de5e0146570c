"""The pictures, colours and fonts of the decks that `new` starts."""

from pathlib import Path

import pytest
import yaml
from openpyxl import Workbook
from openpyxl.styles import Font
from PIL import Image

from aids.files import FONTS
from aids.importers.decks import fonts
from aids.importers.decks.other_markup import Markup
from aids.importers.decks.pictures import PictureFiles
from tests.format.spreadsheets.support import cards, stats, words
from tests.importers.deck_support import BOATS, SAIL, picture, started
from tests.support import printed, read, write


@pytest.mark.parametrize(("picture", "art"), [("wolf.jpg", "window"), ("wolf.png", None)])
def test_photographs_get_a_window(cli, picture, art):
    Image.new("RGB", (900, 600), "teal").save(picture)
    cli("new", "pack", "--from", write(f"Name,Art,Text\nWolf,{picture},Bite.", "cards.csv"))
    assert yaml.safe_load(Path("pack.yaml").read_text())["aids"][0].get("art") == art
    assert picture not in printed("pack.yaml", strict=True)


@pytest.mark.parametrize(
    ("sheet", "is_copied"),
    [
        ("Name,Sprite\nSkiff,art/skiff.png", False),
        ("Name,Sprite\nSkiff,Skiff.PNG", True),
        ("Name,Portrait\nBoat,skiff", True),
        ("Name,Text\nSkiff,Move 2.\nOld Net,Fish.", True),
    ],
)
def test_pictures_are_found_without_folder_or_ending(cli, sheet, is_copied):
    picture("art/skiff.png")
    picture("art/old_net.png")
    _, keys, deck = started(cli, sheet)
    assert (keys["file"] != "cards.csv") == is_copied
    assert all(card.body[-1].kind == "image" for card in deck)


def test_a_picture_that_is_missing_among_others_is_named(cli):
    picture("a.png")
    output, _, (first, second) = started(cli, "Name,Image\nA,a.png\nB,b.png")
    assert 'no image in row 3 ("B")' in output
    assert first.body and not second.body


@pytest.mark.parametrize(
    "sheet",
    ["Name,Text\nGale,Pay {G} or {2}{W}.", "Name,Text\nGale,No nets \u20e0 here"],
)
def test_stand_ins_let_the_deck_build(cli, sheet):
    assert "Left to do: discs stand in" in started(cli, sheet)[0]
    assert "Gale" in printed("deck.yaml", strict=True)


def test_a_stand_in_shows_its_letters(cli):
    _, _, (card,) = started(cli, "Name,Text\nGale,Pay {G}.")
    assert [span.icon.figure for span in card.body[0].text.spans if span.icon] == ["G"]


def test_letters_that_no_font_has_leave_a_game_and_what_to_do(cli, monkeypatch):
    monkeypatch.setattr(fonts, "FONT_FOLDERS", ())
    output = cli("new", "deck", "--from", write("Name,Text\nGale,\u5d50", "cards.csv")).output
    assert "Left to do: add a font that has \u5d50" in output
    assert "fallback" in Path("deck.yaml").read_text(encoding="utf-8")


def test_an_installed_font_is_found_by_its_letters(monkeypatch):
    monkeypatch.setattr(fonts, "FONT_FOLDERS", (str(FONTS),))
    assert fonts.installed_font_with("\u10d0").parent.name == "dejavu"
    assert fonts.installed_font_with("\u5d50") is None


@pytest.mark.parametrize("cell", ["{{ art/a.png copy-only }}", "<img src='art/a.png'>", "![boat](art/a.png)"])
def test_a_picture_is_found_in_other_markup_and_a_border_is_skipped(cli, cell):
    picture("art/a.png")
    _, keys, (card,) = started(cli, f"Name,Border,Art,Text\nSkiff,art/a.png,{cell},Move 2.")
    assert keys["skip"] == ["Border"]
    assert "image" in [block.kind for block in card.body]


def test_pictures_are_found_from_the_folder_above(cli):
    picture("art/a.png")
    Path("data").mkdir()
    cli("new", "deck", "--from", write("Name,Image\nSkiff,art/a.png", "data/cards.csv"))
    assert [block.kind for block in cards("deck.yaml")[0].body] == ["image"]


@pytest.mark.parametrize("cell", ["(B=133,G=0,R=143,A=0)", "rgb(143, 0, 133)"])
def test_a_colour_in_figures_colours_the_card(cli, cell):
    _, _, (card,) = started(cli, f'Name,Text,Color\nSkiff,Move 2.,"{cell}"')
    assert not stats(card)
    assert "#8f0085" in Path("deck-cards.csv").read_text(encoding="utf-8")


def test_a_card_whose_icon_is_unknown_has_none_and_is_named(cli):
    output, keys, _ = started(cli, "Name,Icône,Icône 2\nA,frog,old-frog\nGale,frogg,")
    assert 'no icon in row 3 ("Gale")' in output
    assert keys["skip"] == ["Icône 2"]
    assert "frog" not in printed("deck.yaml", strict=True)


def test_another_tools_switches_and_finished_cards_do_not_print(cli):
    for name in ("skiff", "raft", "punt"):
        picture(f"output/{name}.png")
    output, keys, _ = started(cli, "Name,Text,Print?\nSkiff,Go.,1\nRaft,Drift.,1\nPunt,Push.,1")
    assert keys == {"file": "cards.csv", "skip": ["Print?"]}
    assert "finished cards: punt.png, raft.png, skiff.png" in output


def test_an_arrow_that_no_font_has_prints_as_a_plain_one(cli):
    (card,) = started(cli, "Name,Text\nSkiff,Sink it \U0001f782 draw two.")[2]
    assert "Sink it → draw two." in words(card)


def test_latex_signs_print_as_signs_and_other_macros_as_icons():
    markup = Markup(PictureFiles(Path()))
    assert markup.rewrite(r"2 \times \pi \approx \tau, \target") == "2 × π ≈ τ, {target}"


@pytest.mark.parametrize(("size", "prints"), [((750, 1050), False), ((600, 900), True)])
def test_pictures_with_a_cards_name_and_shape_are_finished_cards(cli, size, prints):
    for name in ("skiff", "raft"):
        Image.new("RGB", size, "teal").save(f"{name}.png")
    output, _, deck = started(cli, "Name,Text\nSkiff,Go.\nRaft,Drift.")
    assert ("image" in [block.kind for block in deck[0].body]) == prints
    assert ("finished cards" in output) != prints


def test_a_sign_that_joins_another_needs_no_font(cli):
    started(cli, "Name,Text\nGale,Sing \U0001d158\U0001d165")
    assert "Gale" in printed("deck.yaml", strict=True)


def test_a_headless_column_of_pictures_is_no_text(cli):
    Image.new("RGB", (900, 600)).save("a1.png")
    cli("new", "deck", "--from", write("Skiff,1800,a1.png\nRaft,1900,a1.png", "cards.csv"))
    assert yaml.safe_load(Path("deck.yaml").read_text())["rules"][0]["from"]["image"]
    assert "{" not in Path("deck-cards.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize("second", ["Blue", "Colourless (Blue)"])
def test_a_colour_prints_its_name_too(cli, second):
    output, _, (_, raft) = started(cli, f"Name,Color,Text\nSkiff,Red,Go.\nRaft,{second},Drift.")
    assert stats(raft) == [("Color", second)]
    assert raft.color == "#1f5fa8"
    assert "not used" not in output


def colors_of(cli, heading, kinds, text=SAIL):
    rows = (f"{name},{kind},{text}" for name, kind in zip(BOATS, kinds * 2, strict=False))
    _, _, deck = started(cli, "\n".join([f"Name,{heading},Text", *rows]))
    return [card.color for card in deck]


def test_each_kind_has_a_colour_of_its_own(cli):
    ship, crew, port, *again = colors_of(cli, "Card type", ["Ship", "Crew", "Port"])
    assert len({ship, crew, port, None}) == 4 and again == [ship, crew, port]


@pytest.mark.parametrize(
    ("heading", "kinds"),
    [
        ("Element", ["Fire", "Water"]),
        ("Typ", ["Feuer", "Wasser"]),
        ("Type", ["{fire} Fire", "Boat"]),
        ("Lot", ["Rot", "Blau"]),
        ("Type", ["Red Team", "Boat"]),
    ],
)
def test_the_first_kind_is_red_where_a_player_would_expect_that(cli, heading, kinds):
    red, blue, *_ = (bytes.fromhex(color[1:]) for color in colors_of(cli, heading, kinds))
    assert max(red) == red[0] and max(blue) == blue[2]


def test_a_kind_that_names_a_colour_has_it_and_any_other_is_grey(cli):
    assert colors_of(cli, "Color", ["DARK_BLUE", "PINK", "Wild"])[:3] == ["#00008b", "#ffc0cb", None]
    assert read("deck.yaml").rules[0].color == "#666b73"


def test_bold_cells_are_of_the_same_kind(cli):
    book = Workbook()
    for row in [["Name", "Type", "Text"], *([name, "Ship" if len(name) == 4 else "Crew", SAIL] for name in BOATS)]:
        book.active.append(row)
    book.active["B2"].font = book.active["B3"].font = Font(bold=True)
    book.save("cards.xlsx")
    assert "warning" not in cli("new", "deck", "--from", "cards.xlsx").output
    assert len({card.color for card in cards("deck.yaml")}) == 2


@pytest.mark.parametrize(
    ("heading", "text"),
    [("Needs", SAIL), ("Faction", SAIL), ("Color", SAIL), ("Type", "Discard a red card to sail north.")],
)
def test_no_colour_is_made_up_for_other_stats_or_where_the_game_has_its_own(cli, heading, text):
    assert set(colors_of(cli, heading, ["Wheat", "Sheep"], text)) == {None}


def test_a_tall_photograph_is_not_cropped(cli):
    Image.new("RGB", (600, 950), "teal").save("frog.jpg")
    assert words(started(cli, "Name,Image\nFrog,frog.jpg")[2][0])[0] == "Frog"
    assert read("deck.yaml").aids[0].art != "window"


def test_a_macro_of_two_letters_finds_its_picture(cli):
    Image.new("RGB", (60, 60), "teal").save("vp.png")
    (card,) = started(cli, "Name,Text\nNet,Gain 1 \\vp.")[2]
    assert [bool(span.icon) for span in card.body[0].text.spans] == [False, True, False]


def test_a_transparent_picture_is_no_stat(cli):
    for name, opacity in (("art", 255), ("coin", 255), ("clear", 0)):
        Image.new("RGBA", (600, 400), (0, 0, 0, opacity)).save(f"{name}.png")
    net, rod = started(cli, "Name,Image,Gives\nNet,art.png,clear.png\nRod,art.png,coin.png")[2]
    assert [stat for stat in stats(net) if stat[1]] == []
    assert "Gives" in words(rod)
    assert printed("deck.yaml").lower().count("gives") == 1


@pytest.mark.parametrize(("others", "builds"), [(5, True), (1, False)])
def test_a_few_letters_that_no_font_has_keep_no_other_cards_from_printing(cli, monkeypatch, others, builds):
    monkeypatch.setattr(fonts, "FONT_FOLDERS", ())
    rows = ["Name,Text", "Gale,Say \u5927\u5d50.", *(f"{name},{SAIL}" for name in BOATS[:others])]
    output = cli("new", "deck", "--from", write("\n".join(rows), "cards.csv")).output
    assert ("No font has \u5927, \u5d50, so discs stand in" if builds else "the deck doesn't build") in output
    cli("build", "deck.yaml", status=0 if builds else 1)


def test_a_missing_font_is_one_error(cli, monkeypatch):
    monkeypatch.setattr(fonts, "FONT_FOLDERS", ())
    result = cli("new", "deck", "--from", write("Name,Text\n嵐,風\n舟,川\n魚,海", "cards.csv"))
    assert result.stderr.count("no font has") == 1
    assert "Left to do: add a font" in result.output


def test_nameless_cards_have_the_numbers_of_their_pictures(cli):
    for name in ("skiff", "1", "2"):
        Image.new("RGB", (600, 400), "teal").save(f"{name}.png")
    sheet = "Name,Type,Image\nSkiff,Boat,skiff.png\n,Chart,1.png\n,Chart,2.png"
    assert [words(card)[0] for card in started(cli, sheet)[2]] == ["Skiff", "Chart 1", "Chart 2"]


@pytest.mark.parametrize(("pixels", "prints"), [(120, False), (600, True)])
def test_a_sets_small_emblem_is_no_cards_picture(cli, pixels, prints):
    Image.new("RGB", (pixels, pixels), "teal").save("set.png")
    skiff = started(cli, "\n".join(["Name,Set,Text", *(f"{name},set.png,{SAIL}" for name in BOATS)]))[2][0]
    assert ("image" in [block.kind for block in skiff.body]) == prints
