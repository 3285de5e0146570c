"""Counts, reprints, and an aid's own look, as the files and the advice show them."""

import pytest
from PIL import Image

import aids
from aids.model.color import contrast
from aids.model.face import Run, leaves
from tests.support import fault, page_texts, set_aids, text_of, write

DECK = f"""\
game: G
rules:
  - title: Spells
    rules:
      - {{title: Ember, text: Burn., count: 3}}
      - {{title: Mist, text: Hide., count: 0}}
      - {{title: Wall, text: {"A long wall of thorns. " * 16}}}
      - {{title: Gale, text: Blow.}}
  - {{title: Setup, text: Shuffle.}}
aids:
  - {{id: spells, size: poker, each: spells}}
  - {{id: setup, show: setup}}
"""


def card_game(keys, theme="plain"):
    rules = "[{title: Turn, text: Gather.}, {title: End, text: Score., color: '#008080'}]"
    return write(f"game: Market\ntheme: {theme}\nrules: {rules}\naids:\n  - {{id: a, size: poker, {keys}}}\n")


def colors_in(file):
    with Image.open(file) as picture:
        return {"#" + bytes(color).hex() for area, color in picture.convert("RGB").getcolors(1 << 20) if area > 5000}


def errors(path, **options):
    with pytest.raises(aids.InputError) as raised:
        aids.build(path, **options)
    return "\n".join(map(str, raised.value.faults))


def test_the_advice_and_the_cover_count_pieces():
    report = aids.build(write(DECK), copies=2)
    assert "cut: 10 pieces" in report.made[0].advice
    assert "10 of 63.5" in text_of(report.files[-1])
    assert report.aids[0].faces == 8


def test_a_shop_gets_each_design_once_and_the_quantities():
    (made,) = aids.build(write(DECK), aids="spells", methods="press", copies=2).made
    assert len(page_texts(made.files[0])) == 6
    assert "3 designs, 6 of design 1 (Ember); 2 of each of the others" in made.advice


def test_pictures_come_with_the_quantities():
    (made,) = aids.build(write(DECK), aids="spells", formats="png").made
    assert "take 3 of picture 1 (Ember); 1 of each of the others. Leave out the cards whose count is 0." in made.advice


def test_drivethrucards_gets_its_pages_repeated():
    (made,) = aids.build(write(DECK), aids="spells", service="drivethrucards").made
    assert [text.split()[0] for text in page_texts(made.files[0])[1::2]] == ["Ember"] * 3 + ["Wall", "Gale"]
    assert "Order 5 poker cards" in made.advice


def test_a_service_of_pictures_gets_each_once_and_a_reprint_leaves_them():
    path = write(DECK)
    (made,) = aids.build(path, aids="spells", service="thegamecrafter").made
    assert [file.stem for file in made.files[1::2]] == [
        f"spells-face-0{end}" for end in ("1-ember", "3-wall", "4-gale")
    ]
    assert "Take 3 of 01 (Ember); 1 of each of the others." in made.advice
    before = {file: file.read_bytes() for file in made.files}
    assert aids.build(path, cards="gale", service="thegamecrafter").files == made.files[4:]
    assert {file: file.read_bytes() for file in made.files[0].parent.iterdir()} == before


def test_a_reprinted_card_is_the_same_picture_under_the_same_number():
    path = write(DECK)
    whole = {file: file.read_bytes() for file in aids.build(path, aids="spells", formats="png").files}
    files = aids.build(path, cards="Gale", formats="png").files
    assert [file.name for file in files] == ["spells-7.png", "spells-8.png"]
    assert {file: file.read_bytes() for file in files[0].parent.glob("*.png")} == whole


def test_a_reprint_leaves_out_other_aids_and_the_kit():
    (file,) = aids.build(write(DECK), cards=["gale"]).files
    assert file.name == "spells-duplex-reprint.pdf"
    assert "Gale" in text_of(file) and "Ember" not in text_of(file)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"cards": "embre"}, 'Did you mean "ember"?'),
        ({"cards": "setup"}, 'no deck has a card "setup"'),
        ({"cards": "mist"}, "has a count of 0"),
        ({"cards": "wall"}, "wall-2"),
        ({"cards": "ember", "aids": "setup"}, "there is no deck"),
    ],
)
def test_a_card_that_cannot_be_printed_is_explained(options, words):
    assert words in errors(write(DECK.replace("Gale", "Wall")), **options)


def test_a_deck_with_nothing_to_print_is_an_error():
    path = write("game: G\nrules: [{title: D, rules: [{title: A, count: 0}]}]\naids: [{size: poker, each: d}]")
    assert "every count is 0" in fault(path).message


def test_counts_are_held_to_the_page_limit():
    assert "too many pages" in errors(write(DECK.replace("count: 3", "count: 1000")), aids="spells", copies=1000)


@pytest.mark.parametrize("theme", ["plain", "occult", "meadow", "parchment"])
@pytest.mark.parametrize("color", ["#ffd400", "#ffffff", "#c62d32"])
def test_the_band_has_the_color_as_named_and_type_that_reads_on_it(color, theme):
    path = card_game(f"title: Reminder, color: '{color}'", theme)
    (file,) = aids.build(path, formats="png").files
    with Image.open(file) as picture:
        _, commonest = max(picture.convert("RGB").crop((0, 0, picture.width, 60)).getcolors(1 << 20))
    assert "#" + bytes(commonest).hex() == color
    runs = [mark for mark in leaves(set_aids(path)[0].faces[0].marks) if isinstance(mark, Run)]
    in_band = [run for run in runs if run.text in ("Market", "Reminder")]
    assert len(in_band) == 2 and all(contrast(run.color, color) >= 4.5 for run in in_band)


def test_a_rule_keeps_the_color_that_it_names():
    (file,) = aids.build(card_game("color: '#c62d32'"), formats="png").files
    assert colors_in(file) == {"#ffffff", "#c62d32", "#008080"}


def test_one_sided_pieces_in_several_colors_are_not_each_others_backs():
    path = card_game("colors: [red, blue, yellow]")
    assert aids.build(path, aids="a").files[0].name == "a-single.pdf"
    assert "3 colours, too few for 4 players" in errors(path, players=4)


def test_each_color_is_a_booklet_of_its_own():
    path = write("game: G\nrules: [{title: Turn, text: Go.}]\naids: [{colors: [red, blue]}]")
    (made,) = aids.build(path, methods="booklet").made
    assert ["Go." in text for text in page_texts(made.files[0])] == [True, False, True, False]
    assert "2 booklets" in made.advice


def test_an_aids_theme_starts_from_the_files_and_gives_way_to_the_option():
    path = card_game("theme: {colors: {paper: '#ffeecc'}}", theme="{colors: {header: '#112233'}}")
    assert {"#ffeecc", "#112233"} <= colors_in(aids.build(path, formats="png").files[0])
    assert "#ffeecc" not in colors_in(aids.build(path, formats="png", theme="plain").files[0])
    assert colors_in(aids.build(path, formats="png", ink_saver=True).files[0]) >= {"#ffffff"}
    assert "#112233" not in colors_in(aids.build(path, formats="png", ink_saver=True).files[0])


def test_a_character_that_an_aids_own_fonts_lack_is_an_error():
    path = write("game: G\nrules:\n  - {title: Turn, text: \U00013000}\naids: [{theme: occult}]")
    found = fault(path)
    assert "no font has the character" in found.message and found.place.line == 3


def test_house_rules_edit_the_look_of_an_aid():
    edit = "{edit: spells, colors: [red, blue], fit: each, backs: plain, theme: {colors: {paper: '#ffeecc'}}}"
    house_rules = write(f"changes: []\naids: [{edit}]", "ours.yaml")
    path = write(DECK.replace("each: spells", "each: spells, color: green"))
    files = aids.build(path, house_rules=house_rules, cards="gale", formats="png").files
    assert [file.name for file in files] == [f"spells-{number}.png" for number in (7, 8, 15, 16)]
    assert {"#ffeecc", "#0000ff"} <= colors_in(files[2])


@pytest.mark.parametrize(
    ("keys", "words"),
    [("backs: plain", "only for a deck"), ("fit: each", "only for a deck"), ("color: red, colors: [blue]", "both")],
)
def test_keys_that_do_not_suit_the_aid_are_errors(keys, words):
    found = fault(card_game(keys))
    assert words in found.message and found.place.line == 5


@pytest.mark.parametrize("size", ["sheet", "poker"])
def test_the_paper_gives_the_address_of_the_icons_licence(size):
    path = write(f"game: G\nrules: [{{title: Turn, icon: fire, text: Go.}}]\naids: [{{size: {size}}}]")
    (file,) = aids.build(path, methods="duplex").files
    assert page_texts(file)[0].count("creativecommons.org/licenses/by/3.0") == 1


def test_the_address_stays_when_the_type_gets_small():
    def type_size_and_address(sentences):
        rules = f"[{{title: Turn, icon: fire, text: {'Take one card. ' * sentences}}}]"
        report = aids.build(write(f"game: G\nrules: {rules}\naids: [{{size: a6, sides: 1}}]"), methods="single")
        return report.aids[0].type_size, "creativecommons.org" in text_of(report.files[0])

    results = [type_size_and_address(sentences) for sentences in (20, 190)]
    assert all(has_address for _, has_address in results)
    assert any(size < 8.5 for size, _ in results)


def test_plain_backs_take_the_decks_color():
    path = write(DECK.replace("each: spells", "each: spells, backs: plain, color: '#ffd400'"))
    _, back = aids.build(path, cards="gale", formats="png").files
    with Image.open(back) as picture:
        red, green, blue = picture.convert("RGB").getpixel((picture.width // 4, picture.height // 4))
    assert red > 200 and green > 170 and blue < 80
