import base64
import io
import re
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from playwright.sync_api import expect

import aids
from aids.edition import Styling, read_edition
from aids.edition.selection import GameFiles
from aids.outputs.phone import phone_page
from tests.support import ROOT, write
from tests.support.generated import THEMES

FAIR = """
game: Fair for {crowd}
players: 1-5
version: 2
notice: Made for {crowd}.
values:
  crowd: {1: one, else: many}
  rounds: {1-2: 8, 3-4: 7, 5: 6}
  prize: {4: "Ж ½ {anchor} <i> & ]]> -->", else: nothing}
rules:
  - title: Setup
    numbered: true
    rules:
      - {title: Purse, text: "Take 5 coins. Mind {see:rival}."}
      - {title: Rival, players: 1-2, color: "#b03060", icon: robber-hand, text: "Place {rounds} of its pawns."}
      - {title: "Deal {rounds}", id: deal, text: "Deal {rounds} cards, and win {prize}.", brief: "{rounds} cards"}
      - title: Teams
        rules: [{title: Pairs, players: 4, text: Sit apart.}]
      - title: Stalls
        table: {by: players, columns: [Players, Stalls], rows: [[1-2, 5], [3-4, "{rounds}"], [5, 9]]}
  - title: Alone
    players: 1
    flow: [Draw a card., Move the rival.]
  - title: Turn
    body:
      - flow: ["Roll {rounds} dice.", Move.]
      - text: FILLER
  - title: Goods
    layout: grid
    rules:
      - {title: Wheat, icon: wheat, text: cheap}
      - {title: Pomegranates, icon: basket, players: 5, text: dear}
  - title: Events
    rules:
      - {title: Rain, count: 3, cost: "{rounds}", text: Go home., back: "For {crowd}"}
      - {title: Brawl, players: 3+, text: FILLER}
      - {title: Dusk, text: FILLER}
  - title: Scoring
    table: {blank: players, total: true, rows: [[Coins], [Total]]}
aids:
  - {id: all}
  - {id: solo, show: [alone]}
  - {id: setup, show: [setup]}
""".replace("FILLER", "Walk along the road and pay the toll at each bridge. " * 30)
FAIR_CHANGES = """
extends: game.yaml
changes:
  - {edit: rival, find: pawns, to: "pawns and {rounds} coins"}
  - {add: setup, title: Sixth seat, players: 5, text: "Wait {rounds} turns."}
"""

# What a reader gets. Classes of colours and ids of drawings are numbered as they come, so what they stand for is given.
READING = """() => {
  const attributesOf = (element) => [...element.attributes].flatMap(({name, value}) => {
    if (name === "class") value = [...element.classList].filter((one) => !/^c\\d+$/.test(one)).sort().join(" ");
    if (element.localName === "use" && name === "href") value = document.querySelector(value).innerHTML;
    return name === "data-by-players" || !value ? [] : [`${name}=${value}`];
  }).sort();
  const read = (node) => {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    if (node.nodeType !== Node.ELEMENT_NODE || node.matches(".kept-headings")) return "";
    const fill = getComputedStyle(node).getPropertyValue("--fill");
    const attributes = node.matches(".table-frame") ? [] : attributesOf(node); // measured as the fonts load
    return `<${node.localName} ${attributes} ${fill}>${[...node.childNodes].map(read).join("")}</>`;
  };
  const parts = document.querySelectorAll("h1, nav ul, main, footer > :not(:last-child)");
  return [...parts].map(read).join("");
}"""


def built(game, **options):
    return aids.build(game, formats="html", strict=True, **options).files[0]


def fair(**options):
    return built(write(FAIR), **options)


def without_picker(game, house_rules, players, aid_ids):
    """The page for just that many."""
    edition = read_edition(GameFiles(Path(game), tuple(house_rules)), Styling(), players).edition
    chosen = [aid for aid in edition.resolved.aids if aid.id in aid_ids]
    return write(phone_page(edition.resolved, chosen), "exact.html")


def reading(page):
    return page.evaluate(READING).split("<")


def picker(page):
    return page.get_by_role("banner").get_by_role("combobox", name="Number of players")


def pick(page, players):
    picker(page).select_option(str(players or 0))


def offered(page):
    return picker(page).locator("option").all_inner_texts()


def assert_each_pick_is_the_page_for_that_many(visit, game, counts, house_rules=(), start=None, aid_ids=()):
    page = visit(built(game, house_rules=house_rules, players=start, aids=aid_ids))
    other = visit(without_picker(game, house_rules, start, aid_ids))
    expected = {start: reading(other)}
    assert reading(page) == expected[start]
    for players in (*counts, None):
        if players != start:
            other.goto(without_picker(game, house_rules, players, aid_ids).resolve().as_uri())
            expected[players] = reading(other)
    assert expected[None] != expected[counts[0]]
    for players in (*counts, None, *reversed(counts)):
        pick(page, players)
        assert reading(page) == expected[players], players


@pytest.mark.parametrize(
    ("game", "house_rules", "counts"),
    [
        ("content/eldritch-horror.yaml", [], range(1, 9)),
        ("docs/samples/market-day.yaml", [], range(2, 6)),
        ("docs/samples/market-day.yaml", ["docs/samples/market-house-rules.yaml"], range(2, 6)),
    ],
)
def test_a_pick_shows_what_a_build_for_that_many_does(visit, game, house_rules, counts):
    assert_each_pick_is_the_page_for_that_many(visit, ROOT / game, counts, [ROOT / file for file in house_rules])


@pytest.mark.parametrize(("start", "aid_ids"), [(None, []), (3, []), (1, ["solo", "setup"])])
def test_so_it_does_for_all_that_may_depend_on_the_count(visit, start, aid_ids):
    game, changes = write(FAIR), write(FAIR_CHANGES, "ours.yaml")
    assert_each_pick_is_the_page_for_that_many(visit, game, range(1, 6), [changes], start, aid_ids)


@pytest.mark.parametrize(
    "game", ["content/doom-of-the-eldar.yaml", "docs/samples/hedge-magic.yaml", "docs/samples/river-crossing.yaml"]
)
def test_a_game_with_nothing_to_choose_has_no_picker(game):
    assert "<select" not in built(ROOT / game).read_text(encoding="utf-8")


def test_nor_has_a_page_on_which_no_count_changes_anything():
    game = write("""
game: Fair
players: 2-4
rules: [{title: Turn, text: Move.}, {title: Rival, players: 2, text: It moves.}]
aids: [{id: all}, {id: turn, show: [turn]}]
""")
    assert "<select" in built(game).read_text(encoding="utf-8")
    assert "<select" not in built(game, aids=["turn"]).read_text(encoding="utf-8")


def test_a_pick_fills_in_values_highlights_a_row_and_numbers_the_rules(visit):
    page = visit(fair())
    assert offered(page) == ["1–5 players", "1 player", "2 players", "3 players", "4 players", "5 players"]
    expect(page.locator("#rule-setup--deal")).to_contain_text("Deal 8 (1–2 players), 7 (3–4), 6 (5) cards")
    page.evaluate("document.addEventListener('ruleschange', () => window.seen = document.body.innerText)")
    pick(page, 3)
    assert "Deal 7 cards" in page.evaluate("seen")
    assert page.locator("tr[aria-current]").inner_text().split() == ["3-4", "7"]
    expect(page.locator("#rule-setup--deal .disc")).to_have_text("2")
    expect(page.get_by_role("heading", name="Rival")).to_have_count(0)
    expect(page.locator("#rule-scoring tr:last-child .write-in")).to_have_count(3)


def test_the_search_reads_the_rules_of_the_pick(visit):
    page = visit(fair(players=3))
    pick(page, 4)
    page.get_by_role("searchbox").fill("apart")
    expect(page.get_by_text("Sit apart").locator("visible=true")).to_have_count(1)


def test_the_fonts_have_the_letters_of_every_count():
    fonts = re.findall(r"font/woff2;base64,([^)]+)", fair().read_text(encoding="utf-8"))
    letters = {chr(code) for font in fonts for code in TTFont(io.BytesIO(base64.b64decode(font))).getBestCmap()}
    assert {"Ж", "½"} <= letters


def test_a_count_with_an_error_is_not_offered_and_adds_no_fault(visit):
    game = write("""
game: Fair
players: 2-4
values: {rounds: {2: 8, 4: 6}}
rules: [{title: Turn, text: "Play {rounds} rounds."}]
""")
    any_number = aids.build(game, formats="html")
    assert offered(visit(any_number.files[0])) == ["2–4 players", "2 players", "4 players"]
    assert any_number.warnings == aids.build(game).warnings


def test_too_few_colours_for_the_cards_do_not_matter_to_the_page(visit):
    page = visit(built(write(FAIR + "  - {id: card, size: poker, front: [purse], colors: [red, blue]}")))
    assert offered(page)[-1] == "5 players"


def test_an_open_range_stops_at_twenty_and_offers_any_number_only_if_that_can_be_shown(visit):
    game = write("game: Party\nplayers: 3+\nrules: [{title: Score, table: {blank: players, rows: [[Points]]}}]")
    assert offered(visit(built(game, players=24))) == [f"{count} players" for count in (*range(3, 21), 24)]


def test_the_pick_survives_a_reload_but_a_page_built_for_another_count_starts_there(visit):
    page = visit(fair())
    pick(page, 5)
    page.reload()
    expect(picker(page)).to_have_value("5")
    expect(page.locator("#rule-setup--deal")).to_contain_text("Deal 6 cards")
    fair(players=3)
    page.reload()
    expect(picker(page)).to_have_value("3")
    expect(page.locator("#rule-setup--deal")).to_contain_text("Deal 7 cards")
    expect(page.locator("header b", has_text="3 players")).to_be_hidden()


def test_without_javascript_the_page_is_as_it_was_built(visit):
    page = visit(fair(players=3), java_script_enabled=False)
    assert page.get_by_role("banner").inner_text().split("\n")[-1] == "3 players · Version 2"
    assert not page.locator("#players").is_visible()
    words = page.locator("main").inner_text()
    assert "Deal 7 cards" in words and "pawns" not in words


def test_the_reader_keeps_their_place_and_the_rule_stays_the_target(visit):
    page = visit(fair())
    page.add_style_tag(content="* { overflow-anchor: none }")
    page.evaluate("location.hash = 'rule-events--dusk'")
    dusk = page.locator("#rule-events--dusk:target")
    expect(dusk).to_be_in_viewport()
    top = dusk.bounding_box()["y"]
    for players in (2, 5):
        page.locator("#players").evaluate(
            "(picker, value) => { picker.value = value; picker.dispatchEvent(new Event('change')) }", players
        )
        assert dusk.bounding_box()["y"] == pytest.approx(top, abs=20)


def test_a_link_to_a_rule_for_other_counts_shows_it(visit):
    page = visit(fair(players=3))
    address, rival = page.url, page.locator("#rule-setup--rival:target")
    page.goto(address + "#rule-setup--rival")
    expect(rival).to_be_in_viewport()
    expect(picker(page)).to_have_value("0")
    page.goto("about:blank")
    page.goto(address + "#rule-setup--rival")
    expect(rival).to_be_in_viewport()
    pick(page, 4)
    page.reload()
    expect(picker(page)).to_have_value("4")


@pytest.mark.parametrize("theme", THEMES)
def test_the_picker_can_be_read_and_tapped_with_large_text(visit, serious_violations, theme):
    game = write("game: Party\nplayers: 1-20\nrules: [{title: Teams, players: 4+, text: Split up.}]")
    page = visit(built(game, theme=theme), viewport={"width": 180, "height": 370})
    box = picker(page).bounding_box()
    assert box["height"] >= 44 and box["x"] + box["width"] <= 180
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert not serious_violations(page)
