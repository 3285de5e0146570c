"""A blank stat prints nothing, and the others take as few rows as they can."""

import pdfplumber
import pytest

import aids
from tests.support import in_order, pictures, write


def game(stats, name="game.yaml"):
    return write(
        f"""
        game: Test
        rules:
          - title: Cards
            rules:
              - {{title: Ember, text: Burns., {stats}}}
        aids: [{{id: sheet}}, {{id: deck, size: poker, each: cards}}]
        """,
        name,
    )


@pytest.mark.parametrize(
    ("with_blanks", "without"),
    [
        ('stats: {Range: 3, Lasts: "", Power: 5}', "stats: {Range: 3, Power: 5}"),
        ('stats: {Range: "", Lasts: ""}', ""),
    ],
)
def test_pages_look_as_if_blank_stats_were_not_there(with_blanks, without):
    def pages(stats):
        return [pictures(pdf, 50) for pdf in aids.build(game(stats), aids=["sheet", "deck"], strict=True).files]

    assert pages(with_blanks) == pages(without)


def test_the_phone_page_has_no_label_for_a_blank_stat_and_no_strip_for_none():
    def page(stats):
        return aids.build(game(stats), formats="html").files[0].read_text(encoding="utf-8")

    some = page('stats: {Range: 3, Lasts: ""}')
    assert '<dl class="stats">' in some and "<dt>Range" in some and "Lasts" not in some
    assert '<dl class="stats">' not in page('stats: {Lasts: ""}')


def test_a_blank_stat_that_a_house_rule_fills_takes_its_own_place():
    game('stats: {Range: 3, Lasts: "", Power: 5}')
    ours = write("extends: game.yaml\nchanges: [{replace: ember, stats: {Lasts: 4}}]", "ours.yaml")
    assert "Range 3 Lasts 4 Power 5" in in_order(aids.build(ours, aids="deck").files[0])


def words_on_first_card(file):
    with pdfplumber.open(aids.build(file, aids="deck", methods="screen", strict=True).files[0]) as pdf:
        return {word["text"]: word for word in pdf.pages[0].extract_words()}


def test_one_wide_stat_leaves_the_narrow_ones_side_by_side():
    words = words_on_first_card(game("stats: {Partner: Harbourmistresses-General, Hull: 3, Crew: 4, Sails: 5}"))
    assert words["Partner"]["top"] < words["Hull"]["top"] == words["Crew"]["top"] == words["Sails"]["top"]


def test_cells_differ_in_width_where_that_saves_a_row():
    words = words_on_first_card(game("stats: {Partner: Harbourmaster, Hull: 3, Crew: 4}"))
    assert words["Partner"]["top"] == words["Hull"]["top"] == words["Crew"]["top"]
    assert words["Harbourmaster"]["x1"] < words["Hull"]["x0"] and words["Hull"]["x1"] < words["Crew"]["x0"]


def fleet(second_card="stats: {Hull: 1}", aid=""):
    return write(
        f"""
        game: Test
        rules:
          - title: Cards
            rules:
              - {{title: Skiff, stats: {{Hull: 3, Guns: "", Home: Port Royal on the Spanish Main, Crew: 400}}}}
              - {{title: Raft, {second_card}}}
        aids: [{{id: deck, size: poker, each: cards, {aid}}}]
        """
    )


def test_a_deck_of_nothing_but_stats_lists_them():
    words = words_on_first_card(fleet())
    assert words["Hull"]["x0"] == words["Home"]["x0"] == words["Crew"]["x0"]
    assert words["Hull"]["top"] < words["Home"]["top"] < words["Main"]["top"] < words["Crew"]["top"]
    assert words["3"]["x1"] == pytest.approx(words["400"]["x1"], abs=0.1)
    assert words["Home"]["x1"] < words["Port"]["x0"]
    assert "Guns" not in words


def test_a_list_takes_smaller_type_rather_than_divide_a_word():
    file = write(fleet().read_text().replace("Hull: 3", "Classification: Amphibian").replace("poker", "mini"))
    assert {"Classification", "Amphibian"} <= words_on_first_card(file).keys()


@pytest.mark.parametrize("deck", [{"second_card": "text: Drift."}, {"aid": "corners: [Crew]"}])
def test_any_other_deck_keeps_them_at_the_foot_of_every_card(deck):
    words = words_on_first_card(fleet(**deck))
    assert words["Hull"]["bottom"] < words["3"]["bottom"]
    assert words["Hull"]["x0"] < words["3"]["x0"] < words["Hull"]["x1"]
