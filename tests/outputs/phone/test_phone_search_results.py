"""Moving between the phone page, its search results and the rules that they open."""

import pytest
from playwright.sync_api import expect

import aids
from tests.support import one_rule, write


@pytest.fixture
def page(visit, bundled):
    """With the reader at Combat, and no help from the browser in staying there."""
    page = visit(bundled / "eldritch-horror/index.html")
    page.add_style_tag(content="* { overflow-anchor: none }")
    page.evaluate("document.fonts.ready")
    page.locator("#rule-combat").evaluate("rule => scrollBy(0, rule.getBoundingClientRect().top)")
    return page


def expect_reader_at_combat(page):
    combat = page.locator("#rule-combat")
    expect(combat).to_be_visible()
    page.wait_for_function("rule => Math.abs(rule.getBoundingClientRect().top) < 2", arg=combat.element_handle())
    expect(page.get_by_role("searchbox")).to_have_value("")


def result(page, title):
    return page.locator("#results").get_by_role("link", name=title, exact=True)


def test_a_tap_opens_the_rule_and_back_retraces_each_step(page):
    page.get_by_role("searchbox").press_sequentially("delyed")
    expect(page.locator("#rule-combat")).to_be_hidden()
    box = page.locator("#results .result-text").bounding_box()
    page.mouse.click(box["x"] + 20, box["y"] + box["height"] - 5)
    opened = page.locator("#rule-other-rules--delayed:target")
    expect(opened).to_be_in_viewport(ratio=1)
    expect(opened.locator("mark.found")).to_have_text(["Delayed", "Delayed"])
    page.go_back()
    expect(result(page, "Delayed")).to_be_visible()
    expect(page.get_by_role("searchbox")).to_have_value("delyed")
    page.go_back()
    expect_reader_at_combat(page)
    assert page.locator(".rule .found").count() == 0
    page.go_forward()
    expect(result(page, "Delayed")).to_be_visible()


def test_enter_opens_the_first_result_and_puts_the_keyboard_away(page):
    page.get_by_role("searchbox").fill("re-roll")
    page.keyboard.press("Enter")
    expect(page.locator("#rule-tests--reroll:target")).to_be_in_viewport()
    expect(page.get_by_role("searchbox")).not_to_be_focused()


def test_clearing_the_box_returns_to_the_readers_place_and_leaves_no_step_behind(page):
    for query in ("gate", "zzz"):
        page.get_by_role("searchbox").fill(query)
        page.mouse.wheel(0, 900)
        page.get_by_role("searchbox").fill("")
        expect_reader_at_combat(page)
    page.wait_for_function("() => !history.state.search")
    page.go_back()
    assert page.url == "about:blank"


def test_reloading_the_results_adds_no_step_to_go_back_through(page):
    page.get_by_role("searchbox").press_sequentially("ambush")
    for _ in range(2):
        page.reload()
        expect(result(page, "Ambush")).to_be_visible()
    page.go_back()
    expect_reader_at_combat(page)
    page.go_back()
    assert page.url == "about:blank"


def test_back_returns_to_the_results_though_the_opened_rule_was_reloaded(page):
    page.get_by_role("searchbox").press_sequentially("ambush")
    result(page, "Ambush").click()
    page.reload()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("ambush")
    expect(result(page, "Ambush")).to_be_visible()
    page.go_back()
    expect_reader_at_combat(page)


def test_a_restored_search_shows_the_button_that_clears_it(page):
    box = page.get_by_role("searchbox")
    box.fill("ambush")
    page.reload()
    expect(box).to_have_value("ambush")
    unfocused = box.screenshot()
    page.add_style_tag(content="#search::-webkit-search-cancel-button { visibility: hidden }")
    assert box.screenshot() != unfocused


def test_typing_straight_after_clearing_is_not_lost(page):
    page.get_by_role("searchbox").fill("gate")
    page.get_by_role("searchbox").evaluate(
        "box => ['', 'ambush'].forEach(words => { box.value = words; box.dispatchEvent(new Event('input')) })"
    )
    expect(page.locator("#results a")).to_have_text(["Ambush"])
    expect(page.get_by_role("searchbox")).to_have_value("ambush")
    page.go_back()
    expect_reader_at_combat(page)


def test_the_place_is_kept_though_brief_is_switched_on_meanwhile(page):
    page.get_by_role("searchbox").fill("gate")
    page.get_by_role("switch").check()
    page.go_back()
    expect_reader_at_combat(page)


def test_back_returns_to_the_results_when_the_same_rule_is_opened_again(page):
    for query in ("ambush", "ambsh"):
        page.get_by_role("searchbox").fill(query)
        result(page, "Ambush").click()
        expect(page.locator("#rule-other-rules--ambush")).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("ambsh")


def test_the_menu_leads_out_of_the_results(page):
    page.get_by_role("searchbox").fill("gate")
    page.locator("summary").click()
    page.locator("nav").get_by_role("link", name="Tests").click()
    expect(page.get_by_role("heading", name="Tests", exact=True)).to_be_in_viewport()
    expect(page.locator("#results ol")).to_be_hidden()


@pytest.mark.parametrize(("is_brief", "word"), [(True, "Exchange"), (False, "Swap")])
def test_the_words_show_in_the_opened_rule_whichever_form_has_them(page, is_brief, word):
    page.get_by_role("switch").set_checked(is_brief)
    page.get_by_role("searchbox").fill(word)
    expect(page.locator("#results mark.found")).to_have_text(word)
    result(page, "Trade").click()
    rule = page.locator("#rule-action-phase--trade")
    expect(rule.locator("mark.found")).to_have_text(word)
    expect(rule.locator("mark.found")).to_be_in_viewport()
    page.go_back()
    page.go_back()
    expect_reader_at_combat(page)
    assert word not in rule.inner_text()


def test_a_match_far_down_a_long_rule_is_brought_into_view(visit):
    rows = ", ".join(f"[Ware {number}, {number}]" for number in range(60))
    game = f"game: Fair\nrules: [{{title: Prices, table: {{rows: [{rows}, [Saffron, 99]]}}}}]"
    page = visit(aids.build(write(game), formats="html").files[0])
    page.get_by_role("searchbox").fill("saffron")
    result(page, "Prices").click()
    expect(page.locator(".rule mark.found")).to_be_in_viewport()


@pytest.mark.parametrize(("width", "height"), [(740, 170), (180, 320)])
def test_the_first_result_shows_above_the_bar_in_a_small_window(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.get_by_role("searchbox").fill("reroll")
    first = page.locator("#results li").first.bounding_box()
    assert first["y"] >= 0 and first["y"] + first["height"] <= page.locator("nav").bounding_box()["y"]
    assert page.locator("#results").evaluate("panel => panel.scrollWidth") == width


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_screen_reader_hears_the_count_and_axe_finds_nothing_serious(visit, sample_page, serious_violations, scheme):
    page = visit(sample_page("content/house-rules/eldritch-horror-gentler.yaml"), color_scheme=scheme)
    status = page.locator("#results").get_by_role("status")
    expect(status).to_have_text("")
    page.get_by_role("searchbox").fill("clue")
    expect(status).to_have_text(f"Results: {page.locator('#results li').count()}")
    assert not serious_violations(page)


def test_the_search_follows_the_number_of_players(visit):
    game = "game: Duel\nplayers: 2-3\nrules: [{title: Deal, text: Shuffle.}, {title: Truce, players: 3, text: Rest.}]"
    page = visit(aids.build(write(game), formats="html").files[0])
    for count, found in (("3", ["Truce"]), ("2", [])):
        page.locator("#players").select_option(count)
        page.get_by_role("searchbox").fill("truce")
        expect(page.locator("#results a")).to_have_text(found)
        page.go_back()


def test_users_words_stay_text_in_a_result(visit):
    attack = "<img src=x onerror=alert(1)>"
    page = visit(
        aids.build(write(f"game: G\nrules: [{{title: '{attack}', text: '{attack}'}}]"), formats="html").files[0]
    )
    page.get_by_role("searchbox").fill(attack)
    expect(result(page, attack)).to_be_visible()
    assert page.locator("img").count() == 0


def test_a_large_deck_shows_its_results_as_they_are_scrolled_to_and_keeps_the_place_among_them(visit):
    cards = "".join(f"\n      - {{title: Card {number}, text: Deal damage.}}" for number in range(1000))
    page = visit(
        aids.build(write(f"game: Deck\nrules:\n  - title: Spells\n    rules:{cards}"), formats="html").files[0]
    )
    page.get_by_role("searchbox").fill("damage")
    expect(page.locator("#status")).to_have_text("Results: 1000")
    assert page.locator("#results li").count() < 50
    result(page, "Card 19").scroll_into_view_if_needed()
    result(page, "Card 35").click()
    page.go_back()
    expect(result(page, "Card 35")).to_be_in_viewport()


def test_a_match_in_a_table_arrives_with_all_of_its_cell_in_view(visit):
    rows = [f"[Ware {number}, Common]" for number in range(40)]
    rows[30] = "[Ware, Saffron" + " is dear" * 20 + "]"
    file = aids.build(one_rule(f"table: {{rows: [{', '.join(rows)}]}}"), formats="html").files[0]
    page = visit(file)
    page.get_by_role("searchbox").fill("saffron")
    page.keyboard.press("Enter")
    cell = page.locator(".rule td:has(.found)").element_handle()
    bar = page.locator("#bar").bounding_box()["y"]
    page.wait_for_function("([cell, bar]) => cell.getBoundingClientRect().bottom <= bar", arg=[cell, bar])


def test_a_result_is_named_by_its_title_and_not_by_its_icon(page):
    page.get_by_role("searchbox").fill("spawn gates")
    expect(page.locator("#results h2").first).to_have_accessible_name("Spawn Gates")


def test_a_result_keeps_an_icon_on_the_line_of_its_name(page):
    page.get_by_role("searchbox").fill("mix the tokens")
    joined = page.locator("#results .result-text").first.locator(".unbroken:has(.icon)")
    assert joined.all_text_contents() == ["\xa0", "\xa0"]


def test_deleted_words_show_struck_and_are_not_searched(visit):
    write("game: G\nrules:\n  - {title: Move, text: You may never pass walls.}\n")
    write("extends: game.yaml\nchanges:\n  - {edit: move, find: never, to: ''}\n", "ours.yaml")
    page = visit(aids.build("ours.yaml", formats="html").files[0])
    expect(page.locator("#rule-move del")).to_have_text("never")
    expect(page.locator("#rule-move del")).to_have_css("text-decoration-line", "line-through")
    page.get_by_role("searchbox").fill("walls")
    expect(page.locator("#results .result-text")).to_contain_text("You may pass walls.")
    page.get_by_role("searchbox").fill("never")
    expect(result(page, "Move")).to_have_count(0)


def test_a_cards_count_cost_stats_and_effect_stay_apart_in_a_result_and_as_text(visit):
    write("Title,Count,Cost,Range,Lasts,Text\nEmber,3,1,2,Instant,Deal 2 damage.\n", "cards.csv")
    page = visit(aids.build(one_rule("from: cards.csv"), formats="html").files[0])
    copied = page.locator("#rule-rule--ember").evaluate("rule => ruleAsText(rule)")
    assert copied.splitlines() == ["Ember", "(× 3) (Cost 1)", "Range: 2", "Lasts: Instant", "Deal 2 damage."]
    page.get_by_role("searchbox").fill("ember")
    lines = page.locator(".result-text").inner_text().splitlines()
    assert lines == ["×\xa03 Cost 1 Range: 2 · Lasts: Instant", "Deal 2 damage."]


@pytest.mark.parametrize(
    ("query", "alt", "shown"),
    [
        ("ember", "", "Burn. Hot."),
        ("burn", ", alt: A flame", "Burn. Hot."),
        ("flame", ", alt: A flame", "Burn. A flame · Hot."),
    ],
)
def test_a_result_names_a_picture_only_if_that_says_why_it_was_found(visit, query, alt, shown):
    write('<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>', "dot.svg")
    card = f"rules: [{{title: Ember, text: Burn., image: {{file: dot.svg{alt}}}, flavor: Hot.}}]"
    page = visit(aids.build(one_rule(card), formats="html").files[0])
    page.get_by_role("searchbox").fill(query)
    expect(page.locator(".result-text")).to_have_text(shown)


@pytest.fixture
def wide_table(visit):
    columns = ", ".join(f"Harbour{letter}" for letter in "abcdefgh")
    table = f"{{columns: [Ware, {columns}], rows: [[Salt, 1, 2, 3, 4, 5, Banned, 7, 8]]}}"
    return visit(aids.build(one_rule(f"tags: [Noisy]\nkeywords: tariff\ntable: {table}"), formats="html").files[0])


@pytest.mark.parametrize("query", ["banned", "harbourh", "salt harbourg"])
def test_a_result_shows_the_matched_column_of_a_wide_table_beside_the_first(wide_table, query):
    wide_table.get_by_role("searchbox").fill(query)
    name = wide_table.locator("#results tbody tr > :first-child").bounding_box()
    found = wide_table.locator("#results tr > :not(:first-child) .found").bounding_box()
    assert name["x"] >= 0 and name["x"] + name["width"] <= found["x"]
    assert found["x"] + found["width"] <= wide_table.viewport_size["width"]


@pytest.mark.parametrize("query", ["noisy", "tariff"])
def test_a_table_that_is_found_by_its_tag_or_keyword_shows(wide_table, query):
    wide_table.get_by_role("searchbox").fill(query)
    expect(wide_table.locator("#results table")).to_contain_text("Salt")
