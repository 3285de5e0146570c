"""A stamp follows from what a piece says and shows, and from nothing else."""

from dataclasses import fields, is_dataclass

import pytest

import aids
from aids.blocks import KINDS
from aids.blocks.boxed import Boxed
from aids.blocks.flavor import Flavor
from aids.blocks.flow.value import Flow, Step
from aids.blocks.image.value import Callout, Image
from aids.blocks.row import Row
from aids.blocks.stats import Stats
from aids.blocks.table.value import Table
from aids.blocks.track.value import Space, Track
from aids.fitting.stamps.contents import Contents
from aids.model.art import Icon, Shape
from aids.model.blocks import Stat
from aids.model.composed import CardPlaces, Emblem, Entry, GridCell, Part, PhoneLink, Prose, Section, Tag, Words
from aids.model.resolved import ResolvedRule
from tests.promises import FOLDER
from tests.support import page_texts, set_aids, write

GAME = (FOLDER / "format-1" / "stamps" / "orchard.yaml").read_text(encoding="utf-8")
DOT = (FOLDER / "format-1" / "stamps" / "dot.svg").read_text(encoding="utf-8")


def stamps(text=GAME, picture=DOT, **options):
    write(picture, "dot.svg")
    found = set_aids(write(text), **options)
    return {(one.aid.id, piece.number): piece.stamp for one in found for piece in one.pieces}


@pytest.fixture(scope="module")
def original(empty_folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(empty_folder("stamps"))
        return stamps()


SHEET, PLUM, PEAR = ("sheet", 1), ("deck", 1), ("deck", 2)


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("**ripe**", "ripe", {SHEET}),
        ("**ripe**", "*ripe*", {SHEET}),
        ("icon: anchor", "icon: sailboat", {SHEET}),
        ("color: teal", "color: maroon", {SHEET}),
        ("numbered: true", "numbered: false", {SHEET}),
        ("[44, 33]", "[45, 33]", {SHEET}),
        ("[Spring, 1, W]", "[Spring, W, 1]", {SHEET}),
        ("W: pink", "W: gold", {SHEET}),
        ('"yes": pick', '"no": pick', {SHEET}),
        ("{4: pink}", "{3: pink}", {SHEET}),
        ("note: Never", "example: Never", {SHEET}),
        ("notice: Fan-made.", "notice: Home-made.", {SHEET}),
        ("game: Orchard", "game: Orchard\nurl: https://example.org/", {SHEET}),
        ("{coin:2}", "{coin:3}", {PLUM}),
        ("back: Stone", "back: Pit", {PLUM}),
        ("Weight: 2", "Weight: 3", {PEAR}),
        ("tags: [Fruit]", "tags: [Tree]", {PEAR}),
        ('version: "1.0"', "version: Second edition", set()),
        ('version: "1.0"', "", set()),
        ("count: 2", "count: 5", set()),
        ("alt: A dot", "alt: A spot", set()),
        ("coin", "money", set()),
        ("game: Orchard", "# A comment.\n\ngame: Orchard", set()),
        ("size: page", "size: page, sides: 2, columns: 1", set()),
    ],
)
def test_an_edit_changes_the_stamps_of_just_the_pieces_that_show_it(original, old, new, changed):
    assert old in GAME
    now = stamps(GAME.replace(old, new))
    assert {piece for piece in original if now[piece] != original[piece]} == changed


def test_a_picture_counts_by_its_bytes(original):
    assert stamps(picture=DOT.replace("red", "blue"))[SHEET] != original[SHEET]
    write(DOT, "spot.svg")
    assert stamps(GAME.replace("dot.svg", "spot.svg")) == original


@pytest.mark.parametrize("theme", sorted(path.stem for path in (FOLDER.parents[1] / "templates/themes").glob("*.yaml")))
def test_no_theme_changes_a_stamp(original, theme):
    assert stamps(theme=theme) == original


def test_nor_do_ink_or_type_size_nor_a_themes_colour_for_house_rules(original):
    assert stamps(ink_saver=True, min_type=11) == original
    ours = write("extends: game.yaml\nchanges: [{append: pick, text: Sing.}, {remove: store}]", "ours.yaml")
    more = write(
        "extends: game.yaml\nexpansion: true\nlabel: Bees\nchanges: [{append: pear, text: Buzz.}]", "bees.yaml"
    )
    marked = stamps(house_rules=[more, ours])
    assert {piece for piece in marked if marked[piece] != original[piece]} == {SHEET, PEAR}
    write("colors: {house: navy, muted: olive}", "other.yaml")
    assert stamps(house_rules=[more, ours], theme="other.yaml") == marked
    assert stamps(house_rules=[more, ours], theme="parchment") == marked


def test_a_stamp_is_on_every_face_but_a_decks_backs(original):
    stamps()
    sheet, deck = (page_texts(file) for file in aids.build("game.yaml", methods="screen").files)
    assert all(original[SHEET] in page for page in sheet)
    found = [[stamp for stamp in original.values() if stamp in page] for page in deck]
    assert found == [[original[PLUM]], [], [original[PEAR]], []]


def long_game(body):
    return f"game: Long\nrules:\n  - title: Everything\n{body}\naids: [{{id: long, size: a6, sides: 4}}]\n"


PROSE = long_game("    text: " + " ".join(f"w{number}x and so on." for number in range(100, 500)))
TABLE = long_game(
    "    table:\n      columns: [Roll, Result]\n      rows:\n"
    + "\n".join(f"        - [r{number}, w{number}x]" for number in range(100, 170))
)


@pytest.mark.parametrize(("game", "last"), [(PROSE, "w499x"), (TABLE, "w169x")], ids=["prose", "table"])
def test_each_sheet_has_just_its_share_of_a_rule_that_runs_over_two(game, last):
    before = list(stamps(game).values())

    def kept(old, new):
        return [one == other for one, other in zip(before, stamps(game.replace(old, new)).values(), strict=True)]

    assert kept(last, last.replace("9", "8")) == [True, False]
    assert kept(last, f'"*{last}*"' if game is TABLE else f"*{last}*") == [True, False]
    assert kept("w100x", "w200x") == [False, True]


def test_a_stamp_gives_way_on_a_card_that_has_no_other_room():
    def notes(height):
        game = f"game: F\nrules: [{{title: A, text: {'Word ' * 80}}}]\naids: [{{id: c, size: 50x{height}mm, sides: 1}}]"
        try:
            return [aids.build(write(game), aids="c", out=None).notes]
        except aids.InputError:
            return []

    lowest = next(found for height in range(40, 90) for found in notes(height))
    assert any("no room for its stamp" in note for note in lowest)


# For each type that reaches a page: the fields that `Contents` reads, and those that no stamp is to follow.
FIELDS = {
    Words: ("text bold italic icon color struck mark link", "is_muted"),
    Tag: ("words color", ""),
    Prose: ("phrases marker depth", "centered"),
    Emblem: ("icon caption", "color"),
    Entry: ("elements rule color icon number box", "bullet is_subheading"),
    GridCell: ("caption rule color icon number box", ""),
    Section: ("heading elements rule color icon", ""),
    CardPlaces: ("cost icon picture stats tags art corners", ""),
    Part: (
        "elements title subtitle footer rule logo places backdrop focus phone_link",
        "header_color numbered ground columns glows is_stamped omits_qr_code",
    ),
    PhoneLink: ("url", "caption alt"),
    Icon: ("art color shape figure inner", "name authors label called"),
    Shape: ("kind color picture", ""),
    Boxed: ("content", "place"),
    Flavor: ("text", "place"),
    Flow: ("steps", "place"),
    Step: ("title text ask is_question exits", "id place"),
    Image: ("file caption callouts steps focus", "place width side alt given"),
    Callout: ("text at", "rule"),
    Row: ("cells", "place"),
    Stats: ("stats", "place value_scale is_list"),
    Stat: ("label value", "name"),
    Track: ("spaces box", "place is_counted"),
    Space: ("name label color", ""),
    Table: (
        "columns rows legend colors highlighted_row groups spans images notes blank has_total",
        "place by_players settings deleted_rows renamed_counts",
    ),
    # Templates turn a rule's fields into the elements above.
    ResolvedRule: (
        "title icon color tags labels number numbered body brief rules is_all_new is_struck cost back art is_grid",
        "id path place changed_at name copies spans_columns break_before keywords",
    ),
}


@pytest.mark.parametrize("kind", FIELDS, ids=lambda kind: kind.__name__)
def test_every_field_is_hashed_or_left_out_on_purpose(kind):
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
    assert set(names) == set(" ".join(FIELDS[kind]).split()), "Write it out in stamps/contents.py if it shows."


def test_every_kind_of_block_is_hashed():
    assert [kind for kind in KINDS if not hasattr(Contents, f"_{kind}_block")] == []
