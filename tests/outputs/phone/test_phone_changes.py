"""The phone page's button for house rules, what it shows, and the tab's title."""

import re

import pytest
from playwright.sync_api import expect

import aids
from tests.support import DATA, ROOT, write

GAME = """
game: Ferry
rules:
  - title: Turn
    rules:
      - {title: Row, text: Pull twice.}
      - {title: Moor, text: Tie up., rules: [{title: Knot, text: Any will do., rules: [{text: Not a bow.}]}]}
"""


@pytest.fixture(scope="module")
def eldritch(tmp_path_factory):
    out = tmp_path_factory.mktemp("eldritch")
    return aids.build(DATA / "eldritch-house-rules.yaml", formats="html", out=out).files[0]


def ferry(house_rules):
    write(GAME)
    return aids.build(write(f"extends: game.yaml\n{house_rules}", "ours.yaml"), formats="html").files[0]


def open_changes(page, name="House rules"):
    page.get_by_role("navigation").get_by_role("link", name=name).click()
    expect(page.locator("#changes > h2")).to_be_in_viewport()
    return " ".join(page.locator("#changes").inner_text().split())


def test_the_plain_game_has_no_button_and_its_own_title(visit, bundled):
    page = visit(bundled / "eldritch-horror/index.html")
    assert page.title() == "Eldritch Horror"
    expect(page.get_by_role("link", name="House rules")).to_have_count(0)


@pytest.mark.parametrize(
    ("settings", "name"),
    [("", "House rules"), ("language: de", "Hausregeln"), ("label: Night", "Night"), ('label: ""', "Changes")],
)
def test_the_title_and_the_button_say_what_changed_the_game(visit, settings, name):
    page = visit(ferry(f"{settings}\nchanges: [{{edit: row, find: twice, to: thrice}}]"))
    assert page.title() == f"{name} · Ferry"
    assert "Pull thrice." in open_changes(page, name)


@pytest.mark.parametrize("script", [True, False])
@pytest.mark.parametrize("rule", ["rule-action-phase--trade", "rule-allies-at-large"])
def test_one_tap_shows_them_and_another_returns_to_the_place(visit, eldritch, script, rule):
    page = visit(eldritch, java_script_enabled=script)
    place = page.locator(f"#{rule}")
    place.evaluate("rule => scrollBy(0, rule.getBoundingClientRect().top - 20)")
    top = place.bounding_box()["y"]
    for way_back in (page.get_by_role("navigation"), page.locator("#changes")):
        open_changes(page)
        expect(place).to_be_hidden()
        way_back.get_by_role("link", name="Back").click()
        expect(place).to_be_visible()
        assert place.bounding_box()["y"] == pytest.approx(top, abs=1)


def test_escape_closes_the_list_and_gives_the_button_the_focus(visit, eldritch):
    page = visit(eldritch)
    address = page.url
    open_changes(page)
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="House rules")).to_be_focused()
    assert page.url == address


def test_the_list_closes_onto_the_page_when_it_was_opened_by_address(visit, eldritch):
    first = visit(eldritch)
    page = first.context.new_page()
    page.goto(first.url + "#changes")
    page.locator("#changes").get_by_role("link", name="Back").click()
    expect(page.get_by_role("heading", level=1)).to_be_visible()


def test_back_from_a_changed_rule_returns_to_its_entry(visit, eldritch):
    page = visit(eldritch)
    open_changes(page)
    entry = page.locator("#changes").get_by_role("link", name="Ambush")
    entry.scroll_into_view_if_needed()
    entry.click()
    expect(page.locator("#rule-other-rules--ambush:target")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("#changes:target").get_by_role("link", name="Ambush")).to_be_in_viewport()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_list_is_enough_to_play_by(visit, eldritch, serious_violations, scheme):
    page = visit(eldritch, color_scheme=scheme)
    listed = open_changes(page)
    assert "Now Players: 5–6 · Gates: 2 · Clues: 4" in listed
    assert "Study House rule City Test" in listed
    expect(page.locator("#changes").get_by_role("columnheader")).to_have_text(["Successes", "Gain"])
    assert "Hire Spend 2 Clues to take an Ally. An Ally leaves when you are defeated" in listed
    assert "Defeated Investigators House rule Was Defeated" in listed and "Devoured" in listed
    assert not serious_violations(page)


@pytest.mark.parametrize("struck", ["true", "false"])
def test_a_removed_rule_is_listed_with_all_that_was_under_it(visit, struck):
    page = visit(ferry(f"changes: [{{remove: moor, struck: {struck}}}]"))
    assert open_changes(page).endswith("Removed Moor House rule Was Tie up. Knot Any will do. Not a bow.")


def test_an_added_rule_is_listed_once_and_its_flow_has_anchors_of_its_own(visit):
    changes = """changes:
      - {add: turn, title: Bail, flow: [Scoop., Pour.]}
      - {add: bail, title: Bucket, text: Only one.}"""
    page = visit(ferry(changes))
    listed = open_changes(page)
    assert listed.count("Scoop.") == listed.count("Only one.") == 1
    ids = page.evaluate("[...document.querySelectorAll('[id]')].map((element) => element.id)")
    assert len(ids) == len(set(ids))


@pytest.mark.parametrize(
    ("path", "words"),
    [
        (
            DATA / "harbour-house-rules.yaml",
            ["Move up to 3", "is free", "last on a boat", "Removed Light a beacon House rule Was Pay 2"],
        ),
        (ROOT / "docs/samples/market-house-rules.yaml", ["Rounds: 7", "Most orders", "Take one good from a player"]),
    ],
)
def test_the_samples_list_each_kind_of_change(visit, path, words):
    file = aids.build(path, formats="html").files[0]
    listed = open_changes(visit(file))
    assert [one for one in words if one not in listed] == []


def test_a_house_rule_for_other_numbers_of_players_says_so(visit):
    page = visit(ferry("players: 1-4\nchanges: [{add: turn, title: Scull, players: 1, text: Pull alone.}]"))
    page.locator("#players").select_option("4")
    assert "Scull (1 player)" in open_changes(page)


def test_a_search_for_a_removed_rule_says_so_and_leads_to_what_it_said(visit):
    page = visit(ferry("changes: [{remove: moor}]"))
    page.get_by_role("searchbox").fill("mooring")
    expect(page.locator("#results li")).to_have_text([re.compile(r"Moor\s*Changes\s*Removed")])
    page.keyboard.press("Enter")
    expect(page.locator("#changes").get_by_text("Tie up.")).to_be_in_viewport()
