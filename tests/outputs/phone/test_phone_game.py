"""The phone page at the table: score pads, ticks and markers, what is stored, and New game."""

import pytest
from playwright.sync_api import expect

import aids
from tests.outputs.phone.large_text import DOUBLED_TEXT, USUAL_PHONE, box_of, settle, show_on
from tests.support import PHONE, one_rule, write

MARKET = "docs/samples/market-day.yaml"
FAIR = """
game: Fair
players: 2-5
values: {rate: {2-3: 2, 4-5: 3}}
rules:
  - title: Setup
    numbered: true
    rules:
      - {title: Purse, text: "{see:scoring} comes last."}
      - {title: Rival, players: 2, text: Place it.}
      - {text: "Deal {rate} cards."}
  - title: Round
    text: |
      1. Roll {rate} dice.
      2. Move.
    brief: Roll and move.
  - {title: Turns, track: {from: 1, to: 6}}
  - {title: Lore, text: LORE}
  - title: Scoring
    table: {blank: players, total: true, rows: [[Fields], ["Every {rate} coins"], [Total]]}
  - {title: Afterword, text: LORE}
""".replace("LORE", "Walk along the road and pay the toll. " * 60)
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"
REFUSED = "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError') }})"


def built(game, **options):
    return aids.build(game, formats="html", **options).files[0]


@pytest.fixture
def fair(visit):
    return visit(built(write(FAIR)), has_touch=True)


@pytest.fixture
def pad(visit):
    return lambda keys, more="": visit(built(one_rule(f"table: {{{keys}}}", f"players: 2-3\n{more}")))


def field(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def type_in(page, *entries):
    """From the pad's first cell on."""
    page.locator("table input").first.click()
    for entry in entries:
        page.keyboard.type(entry)
        page.keyboard.press("Enter")


def totals(page):
    """A leader's has a star."""
    return page.locator("output").evaluate_all("all => all.map(one => one.value + (one.matches('.leader') ? '*' : ''))")


def play(page):
    page.get_by_role("checkbox", name="Purse").tap()
    page.get_by_role("checkbox", name="Move.").tap()
    page.get_by_role("radio", name="4").tap()
    type_in(page, "Ann", "", "", "", "", "7")


def entries(page):
    fields = "main input:checked, table input"
    return page.locator(fields).evaluate_all(
        "all => all.map(one => one.checked ? one.ariaLabel : one.value).filter(Boolean)"
    )


PLAYED = ["Purse", "Move.", "4", "Ann", "7"]


def reopened(page):
    other, address = page.context.new_page(), page.url
    page.goto("about:blank")
    page.close()
    other.goto(address)
    settle(other)
    return other


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_five_players_keep_score_on_a_small_phone(visit, sample_page, serious_violations, scheme):
    page = visit(sample_page(MARKET), color_scheme=scheme)
    type_in(page, "Ann", "Alexandra", "Bo", "Cy", "Di", "12", "7", "-3", "2,5", "120", "4", "120", "", "0.5", "7")
    assert totals(page) == ["16", "127*", "-3", "3", "127*"]
    expect(page.get_by_role("status", name="Alexandra, Total, in the lead")).to_have_text("127")
    expect(field(page, "Bo, Orders, as shown")).to_have_attribute("inputmode", "decimal")
    expect(field(page, "Player 3, Name")).to_have_attribute("inputmode", "text")
    assert page.locator("#rule-scoring .scroll").evaluate("box => box.scrollWidth <= box.clientWidth")
    for cell in page.locator("td.write-in").all():
        box = cell.bounding_box()
        assert min(box["width"], box["height"]) >= 44 and box["x"] + box["width"] <= PHONE["width"]
    assert page.locator(".pad-score").evaluate_all("all => all.every(one => one.scrollWidth <= one.clientWidth)")
    assert not serious_violations(page)


@pytest.mark.parametrize(
    ("language", "sums"),
    [
        ("en", {"0.1+0.2": "0.3", "1,5": "1.5", "1,500": "1500", "0,125": "0.125", "−4": "-4", "3 + 4-": "7"}),
        ("en", {"-": "", "-0": "0", "１２": "12", "1 2": "?", "1.2.3": "?", "ten": "?", "1e3": "?", "3--4": "?"}),
        ("de", {"1,5": "1,5", "1.5": "1,5", "1.500": "1500", "1,500": "1,5"}),
    ],
)
def test_what_is_typed_is_read_as_a_player_means_it_or_is_flagged(pad, language, sums):
    page = pad("blank: 1, total: true, rows: [[Coins], [Total]]", f"language: {language}")
    for typed, total in sums.items():
        page.locator(".pad-score").fill(typed)
        assert totals(page) == [total], typed
        expect(page.locator(".pad-score")).to_have_attribute("aria-invalid", str(total == "?").lower())


def test_the_keys_that_a_number_keyboard_lacks(fair):
    first = field(fair, "Player 1, Fields")
    first.tap()
    for digits, key in (("5", "±"), ("", "+"), ("12", "+"), ("3", "±")):
        fair.keyboard.type(digits)
        button(fair, key).tap()
    expect(first).to_have_value("-5+12-3")
    button(fair, "Next").tap()
    expect(first).to_have_value("4")
    expect(field(fair, "Player 2, Fields")).to_be_focused()


@pytest.mark.parametrize("screen", [USUAL_PHONE, DOUBLED_TEXT], ids=str)
def test_those_keys_never_cover_the_score_that_is_typed(visit, screen):
    rows = ", ".join(f"[Round {number}]" for number in range(1, 21))
    page = show_on(visit(built(one_rule(f"table: {{blank: 5, rows: [{rows}, [Total]]}}"))), screen)

    def expect_score_in_sight():
        settle(page)
        score = box_of(page.locator(":focus"))
        assert 0 < score["bottom"] <= box_of(page.locator("#pad-keys"))["top"]
        assert score["right"] <= box_of(page.locator(".scroll").first)["right"] + 1

    page.locator(".pad-score").nth(50).focus()
    for _ in range(45):
        page.keyboard.press("Enter")
        expect_score_in_sight()
    page.set_viewport_size({"width": screen.width, "height": 420})
    expect_score_in_sight()
    page.keyboard.type("12+34")
    assert page.locator("#pad-keys b").evaluate("sum => sum.scrollWidth <= sum.clientWidth")


def test_a_result_and_copied_text_have_the_scores(fair):
    fair.select_option("#players", "2")
    type_in(fair, "<b>Ann", "Bo", "7", "3", "", "9")
    copied = fair.locator("#rule-scoring").evaluate("rule => ruleAsText(rule)")
    assert copied.splitlines()[1:] == [
        "Name | <b>Ann | Bo",
        "Fields | 7 | 3",
        "Every 2 coins | | 9",
        "Total | 7 | 12 ★",
    ]
    fair.get_by_role("searchbox").fill("scoring")
    expect(fair.locator("#results td")).to_have_text(["<b>Ann", "Bo", "7", "3", "", "9", "7", "12 ★"])
    fair.get_by_role("searchbox").fill("fields")
    expect(fair.locator("#results tr > *")).to_have_text(["Name", "<b>Ann", "Bo", "Fields", "7", "3"])


def test_who_leads(pad):
    page = pad("blank: players, total: true, rows: [[Coins], [Total]]")
    type_in(page, "Ann", "Bo")
    assert totals(page) == ["", "", ""]
    type_in(page, "", "", "", "-2")
    assert totals(page) == ["-2", "*", ""]
    field(page, "Bo, Coins").fill("x")
    assert totals(page) == ["-2", "?", ""]
    field(page, "Bo, Coins").fill("9")
    page.get_by_label("Lowest wins").check()
    assert totals(page) == ["-2*", "9", ""]


@pytest.mark.parametrize(
    ("keys", "typed", "expected"),
    [
        ("columns: [Player, Gold, Land, Total], rows: [['', '', '', ''], ['', '', '', '']]", "A 1 2 B 3 4", "3 7*"),
        ("columns: [Side, Gold, Land, Total], blank: 3, rows: [[Red], [Blue]]", "5 4 3 2", "9* 5"),
        ("columns: ['', Gold, Land, Total], blank: 3, rows: [[I], [II], [Total]]", "1 2 3 4", "3 7 4 6 10"),
        ("columns: ['', Red, Blue], blank: 2, rows: [[Gold], [Total]]", "A B 1 2", "1 2*"),
        ("columns: ['', Round 1, Round 2], blank: 2, total: true, rows: [[Gold], [All]]", "1 2", "1 2"),
        ("columns: [Score], blank: 2, total: true, rows: [[Gold], [All]]", "A B 2 1", "2* 1"),
        ("blank: 1, rows: [[Ones], [Twos], [Subtotal], [Bonus], [Total]]", "1 2 35", "3 38"),
        ("blank: players, rows: [[Faction], [Health]]", "A B C Elves", ""),
    ],
)
def test_pads_of_other_shapes(pad, serious_violations, keys, typed, expected):
    page = pad(keys)
    type_in(page, *typed.split())
    page.reload()
    assert entries(page) == typed.split() and totals(page) == expected.split()
    assert not page.locator("[aria-invalid=true]").count() and not serious_violations(page)


def test_the_names_stay_in_view_on_a_pad_that_is_long_and_wide(visit):
    rows = ", ".join(f"[{number}]" for number in range(1, 31))
    page = visit(built(one_rule(f"table: {{columns: [Round], blank: 9, rows: [{rows}, [Total]]}}")))
    page.locator("[role=group] thead input").first.fill("Ann")
    field(page, "Ann, 25").click()
    kept = page.locator(".kept-headings input").first
    expect(kept).to_have_value("Ann")
    expect(kept).to_be_in_viewport()


def test_another_number_of_players_loses_nothing(fair):
    fair.select_option("#players", "5")
    fair.get_by_role("checkbox", name="Deal 3 cards.").tap()
    fair.get_by_role("checkbox", name="Roll 3 dice.").tap()
    field(fair, "Player 1, Every 3 coins").fill("4")
    field(fair, "Player 5, Fields").fill("9")
    fair.select_option("#players", "2")
    assert entries(fair) == ["Deal 2 cards.", "Roll 2 dice.", "4"] and totals(fair) == ["4*", ""]
    fair.reload()
    fair.select_option("#players", "5")
    assert totals(fair) == ["4", "", "", "", "9*"]


def test_a_rebuilt_page_keeps_each_number_with_its_row(visit):
    def page_with(rows):
        one_rule(f"table: {{blank: 1, total: true, rows: [{rows}, [Total]]}}")
        return built("game.yaml")

    page = visit(page_with("[Fields], [Barns], [Cows]"))
    type_in(page, "1", "20", "300")
    page_with("[Hens], [Cows], [Fields]")
    page.reload()
    assert [one.input_value() for one in page.locator("table input").all()] == ["", "300", "1"]
    assert totals(page) == ["301"]


def test_a_row_that_house_rules_struck_out_takes_no_score(visit):
    one_rule("table: {blank: 1, total: true, rows: [[Fields], [Barns], [Total]]}")
    change = "{replace: rule, table: {rows: [[Fields], [Total]]}}"
    page = visit(built(write(f"extends: game.yaml\nchanges: [{change}]", "ours.yaml")))
    expect(page.locator("#rule-rule del")).to_have_text("Barns")
    expect(page.locator("table input")).to_have_count(1)


def test_only_the_box_and_the_number_tick_a_step(fair):
    purse, box = fair.locator("#rule-setup--purse"), fair.get_by_role("checkbox", name="Purse")
    purse.get_by_role("heading").dblclick()
    assert fair.evaluate("getSelection().toString().trim()") == "Purse"
    purse.get_by_role("link", name="Scoring").tap(position={"x": 1, "y": 1})
    expect(fair.locator("#rule-scoring:target")).to_be_in_viewport()
    expect(box).not_to_be_checked()
    purse.scroll_into_view_if_needed()
    disc = purse.locator(".disc").bounding_box()
    fair.touchscreen.tap(disc["x"] + 10, disc["y"] + 10)
    expect(box).to_be_checked()


def test_the_ticks_of_a_round_are_cleared_alone(fair, serious_violations):
    play(fair)
    assert not serious_violations(fair)
    button(fair, "Clear ticks").tap()
    assert entries(fair) == ["Purse", "4", "Ann", "7"]


def test_a_marker_moves_and_comes_off_by_tap_or_key(fair):
    for space, marked in (("2", ["2"]), ("5", ["5"]), ("5", [])):
        fair.get_by_role("radio", name=space).tap()
        assert entries(fair) == marked
    fair.get_by_role("radio", name="1").focus()
    for key, marked in (("Space", ["1"]), ("ArrowRight", ["2"]), ("Space", [])):
        fair.keyboard.press(key)
        assert entries(fair) == marked


def test_everything_outlasts_a_reload_and_closing_the_page(fair):
    play(fair)
    fair.select_option("#players", "3")
    fair.get_by_role("switch").check()
    fair.locator("#rule-lore").evaluate("rule => scrollBy(0, rule.getBoundingClientRect().top + 200)")
    fair.get_by_role("searchbox").fill("toll")
    fair.reload()
    expect(fair.get_by_role("searchbox")).to_have_value("toll")
    page = reopened(fair)
    expect(page.locator("#results li")).to_have_count(2)
    expect(page.get_by_role("switch")).to_be_checked()
    page.get_by_role("searchbox").fill("")
    page.wait_for_function("Math.abs(document.getElementById('rule-lore').getBoundingClientRect().top + 200) < 2")
    assert entries(page) == PLAYED and totals(page) == ["7*", "", ""]


def test_new_game_clears_the_game_and_is_undone_even_after_a_second_tap_and_a_reload(fair):
    play(fair)
    fair.get_by_role("searchbox").fill("toll")
    top = fair.evaluate("scrollY")
    fair.locator("summary").tap()
    button(fair.get_by_role("navigation"), "New game").tap()
    expect(button(fair, "Undo")).to_be_focused()
    settle(fair)
    assert top > 500 and fair.evaluate("scrollY") == 0 and not entries(fair)
    expect(fair.get_by_role("searchbox")).to_have_value("")
    button(fair, "New game").tap()
    page = reopened(fair)
    assert page.evaluate("scrollY") == 0 and not entries(page)
    button(page, "Undo").tap()
    expect(page.get_by_role("searchbox")).to_have_value("toll")
    assert entries(page) == PLAYED and page.evaluate("scrollY") == pytest.approx(top, abs=2)


def test_the_first_entry_of_a_new_game_ends_the_offer_to_undo(fair):
    play(fair)
    button(fair, "New game").tap()
    fair.get_by_role("radio", name="1").tap()
    expect(button(fair, "Undo")).to_be_hidden()


def test_two_tabs_keep_one_game_and_another_game_keeps_its_own(fair):
    second, other = fair.context.new_page(), fair.context.new_page()
    second.goto(fair.url)
    other.goto(built(write(FAIR.replace("Fair", "Fête"), "other.yaml")).resolve().as_uri())
    field(fair, "Player 1, Fields").fill("3")
    field(second, "Player 2, Fields").fill("5")
    for page in (fair, second):
        expect(page.locator("output")).to_have_text(["3", "5", "", "", ""])
    assert not entries(other)
    button(other, "New game").click()
    fair.reload()
    assert entries(fair) == ["3", "5"]


@pytest.mark.parametrize("failure", [FULL, REFUSED])
def test_where_nothing_can_be_stored_the_page_says_so_and_still_keeps_score(fair, failure):
    expect(fair.get_by_role("alert")).to_have_count(0)
    fair.add_init_script(failure)
    fair.reload()
    expect(fair.get_by_role("alert")).to_contain_text("can’t save")
    play(fair)
    expect(fair.get_by_role("alert")).to_be_in_viewport()
    button(fair, "Close").tap()
    button(fair, "New game").tap()
    assert not entries(fair)
    button(fair, "Undo").tap()
    assert entries(fair) == PLAYED
    expect(fair.get_by_role("alert")).to_have_count(0)


def test_a_game_stored_in_format_1_opens_and_a_damaged_entry_is_passed_over(fair):
    """Players have these keys in their browsers: never change them here."""
    stored = {
        'entry ["step","rule-setup--purse","Purse"]': "true",
        'entry ["item","rule-round 0",2,2]': "true",
        'entry ["track","rule-turns 0"]': '"4#1"',
        'entry ["pad","rule-scoring 0","names","#2"]': '"Ann"',
        'entry ["pad","rule-scoring 0","Fields#1","#2"]': '"7"',
        'entry ["pad","rule-scoring 0","Fields#1","#3"]': '"8',
    }
    folder = fair.evaluate("location.pathname").removesuffix("index.html")
    for name, value in stored.items():
        fair.evaluate("entry => localStorage.setItem(...entry)", [f'player-aids 1 ["{folder}","Fair"] {name}', value])
    fair.reload()
    assert entries(fair) == PLAYED


def test_without_javascript_nothing_offers_to_be_filled(visit):
    page = visit(built(write(FAIR)), java_script_enabled=False)
    expect(page.locator("main input, header button").locator("visible=true")).to_have_count(0)
    expect(page.locator(".write-in").first).to_have_css("border-right-width", "0px")


TAGGED = """
game: Fair
players: 2-4
values: {rounds: {table: market, column: Rounds}, wage: 2, hand: {2: 5, 3-4: 4}}
rules:
  - {title: Market, table: {by: players, columns: [Players, Rounds], rows: [[2, 8], [3, 7], [4, 6]]}}
  - {title: End, text: "Stop after round {rounds}."}
  - {title: Hire, text: "Pay {wage}."}
  - {title: Deal, text: "Deal {hand}."}
"""


@pytest.mark.parametrize(
    ("change", "tagged"),
    [
        ("changes: [{edit: market, row: 4, column: Rounds, to: 5}]", {0: "market end", 3: "", 4: "market end"}),
        ("values: {wage: 3}", {0: "hire", 2: "hire"}),
        ("values: {hand: {2: 6, 3-4: 4}}", {0: "deal", 2: "deal", 3: ""}),
        ("changes: [{append: market, text: Shuffle.}]", {0: "market", 3: "market"}),
    ],
)
def test_a_rule_is_tagged_for_the_players_whom_its_change_touches(visit, change, tagged):
    write(TAGGED)
    page = visit(built(write(f"extends: game.yaml\nlabel: Ours\n{change}", "ours.yaml")))
    for players, expected in tagged.items():
        page.select_option("#players", str(players))
        rules = page.locator(".rule", has=page.locator(".tag", has_text="Ours"))
        assert rules.evaluate_all("all => all.map(rule => rule.id.slice(5)).join(' ')") == expected, players
        assert bool(page.locator("#rule-deal mark").count()) == ("deal" in expected)


def test_a_tap_in_the_middle_of_a_score_goes_on_from_its_end(fair):
    score = field(fair, "Player 1, Fields")
    score.fill("12")
    field(fair, "Player 2, Fields").tap()
    score.tap()
    fair.keyboard.type("+3")
    assert totals(fair)[0] == "15*"
