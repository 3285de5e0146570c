"""The reader's place on the phone page: through the Brief switch, a reload and Back."""

import shutil

import pytest
from playwright.sync_api import expect

import aids
from tests.support import PHONE, one_rule, write

WORDS = "Each player in turn does one thing, and then passes the marker on. "
CHART = '<svg viewBox="0 0 9 12"><rect width="9" height="12"/></svg>'
GAME = f"""
game: Long
rules:
  - title: Early
    rules:
      - {{title: Saga, text: "{WORDS * 60}", brief: Soon told.}}
      - {{title: Chart, text: "{WORDS * 8}", image: chart.svg, brief: Look it up.}}
  - title: Late
    rules:
""" + "".join(
    f'      - {{title: Step {number}, text: "{WORDS * 5} {{see:saga}}", brief: "Pass it on. {{see:chart}}"}}\n'
    for number in range(1, 41)
)


@pytest.fixture(scope="module")
def long_game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("long")
    write(CHART, folder / "chart.svg")
    return aids.build(write(GAME, folder / "long.yaml"), formats="html", out=folder).files[0]


def settled(page):
    """As in WebKit, which has no scroll anchoring."""
    page.add_style_tag(content="* { overflow-anchor: none !important; }")
    page.evaluate("document.fonts.ready")
    return page


def scroll_to(locator, top):
    locator.evaluate("(element, top) => scrollBy(0, element.getBoundingClientRect().top - top)", top)


def wait_until_at(locator, top):
    is_there = "([element, top]) => Math.abs(element.getBoundingClientRect().top - top) < 1.5"
    locator.page.wait_for_function(is_there, arg=[locator.element_handle(), top])


def top_of(locator):
    return locator.bounding_box()["y"]


@pytest.mark.parametrize("starts_brief", [False, True])
def test_the_switch_keeps_every_rule_of_a_real_game_where_it_is(visit, bundled, starts_brief):
    page = settled(visit(bundled / "eldritch-horror/index.html"))
    moves = page.evaluate(
        """(startsBrief) => {
          const brief = document.getElementById("brief");
          return [...document.querySelectorAll("li.rule")].slice(0, -14).map((rule) => {
            if (brief.checked !== startsBrief) brief.click();
            scrollBy(0, rule.getBoundingClientRect().top - 4);
            brief.click();
            return Math.abs(rule.getBoundingClientRect().top - 4);
          });
        }""",
        starts_brief,
    )
    assert len(moves) > 25 and max(moves) < 1.5


def test_deep_in_a_rule_that_shrinks_its_brief_shows_and_turning_back_returns(visit, long_game):
    page = settled(visit(long_game))
    saga = page.locator("#rule-early--saga")
    scroll_to(saga, -1200)
    page.get_by_role("switch").check()
    assert 0 <= top_of(saga) < 20
    page.get_by_role("switch").uncheck()
    assert top_of(saga) == pytest.approx(-1200, abs=1)


def test_a_picture_that_stays_is_kept_where_it_is(visit, long_game):
    page = settled(visit(long_game))
    picture = page.get_by_role("img", name="Chart")
    scroll_to(picture, -100)
    page.get_by_role("switch").check()
    assert top_of(picture) == pytest.approx(-100, abs=1)


def test_near_the_end_it_is_the_rule_arrived_at_that_is_kept(visit, long_game):
    page = settled(visit(long_game))
    page.get_by_role("switch").check()
    page.goto(page.url + "#rule-late--step-38")
    step = page.locator("#rule-late--step-38")
    top = top_of(step)
    page.get_by_role("switch").uncheck()
    assert top > 200 and top_of(step) == pytest.approx(top, abs=1)


def test_near_the_end_the_rule_stays_in_view_and_turning_back_returns(visit, long_game):
    page = settled(visit(long_game))
    step = page.locator("#rule-late--step-37")
    scroll_to(step, 10)
    page.get_by_role("switch").check()
    expect(step).to_be_in_viewport(ratio=1)
    page.get_by_role("switch").uncheck()
    assert top_of(step) == pytest.approx(10, abs=1)


def test_at_the_top_the_switch_moves_nothing(visit, long_game):
    page = settled(visit(long_game))
    page.get_by_role("switch").check()
    assert page.evaluate("scrollY") == 0


@pytest.mark.parametrize("address", ["", "#rule-early--chart"])
def test_the_choice_and_the_place_survive_a_reload(visit, long_game, address):
    page = visit(long_game)
    page.goto(page.url + address)
    settled(page).get_by_role("switch").check()
    step = page.locator("#rule-late--step-9")
    scroll_to(step, 5)
    # Neither the browser's own memory of the place nor its pixels will do.
    page.evaluate("history.scrollRestoration = 'manual'")
    page.reload()
    expect(page.get_by_role("switch")).to_be_checked()
    wait_until_at(step, 5)
    page.get_by_role("switch").uncheck()
    page.reload()
    expect(page.get_by_role("switch")).not_to_be_checked()


def test_an_address_opens_at_its_rule_with_brief_remembered(visit, long_game):
    first = visit(long_game)
    first.get_by_role("switch").check()
    page = first.context.new_page()
    page.goto(first.url + "#rule-late--step-9")
    page.evaluate("document.fonts.ready")
    expect(page.get_by_role("switch")).to_be_checked()
    assert 0 <= top_of(page.locator("#rule-late--step-9:target")) < 20


def test_the_rule_is_found_again_when_late_fonts_have_moved_it(visit, long_game):
    first = visit(long_game)
    page = first.context.new_page()
    page.add_init_script(
        "Object.defineProperty(document.fonts, 'ready', {value: new Promise((done) => { window.fontsCame = done })})"
    )
    page.goto(first.url + "#rule-late--step-9")
    step = page.locator("#rule-late--step-9")
    top = top_of(step)
    page.add_style_tag(content="* { overflow-anchor: none !important; } #rule-early { letter-spacing: .2em; }")
    page.evaluate("scrollBy(0, 1)")
    assert top_of(step) > PHONE["height"]
    page.evaluate("fontsCame()")
    wait_until_at(step, top)


def test_a_page_of_the_same_title_has_its_own_choices(visit, long_game):
    page = visit(long_game)
    page.get_by_role("switch").check()
    other = page.context.new_page()
    other.goto(shutil.copy(long_game, long_game.with_name("other.html")).as_uri())
    expect(other.get_by_role("switch")).not_to_be_checked()


def test_the_switch_keeps_the_place_where_storage_is_refused(visit, long_game):
    page = visit(long_game)
    page.add_init_script(
        """for (const store of ["localStorage", "sessionStorage"]) {
          Object.defineProperty(window, store, {get() { throw new DOMException("", "SecurityError") }});
        }"""
    )
    page.reload()
    step = settled(page).locator("#rule-late--step-9")
    scroll_to(step, 5)
    page.get_by_role("switch").check()
    assert top_of(step) == pytest.approx(5, abs=1)


@pytest.mark.parametrize("turns_switch", [False, True])
def test_back_from_a_reference_returns_to_the_place(visit, long_game, turns_switch):
    page = settled(visit(long_game))
    step = page.locator("#rule-late--step-9")
    scroll_to(step, 5)
    step.get_by_role("link", name="Saga").click()
    expect(page.locator("#rule-early--saga:target")).to_be_in_viewport()
    page.get_by_role("switch").set_checked(turns_switch)
    page.go_back()
    wait_until_at(step, 5)


def test_turning_the_phone_keeps_the_row_of_a_long_table(visit):
    rows = ", ".join(f'[Ware {number}, "{WORDS}"]' for number in range(60))
    file = aids.build(one_rule(f"table: {{rows: [{rows}]}}"), formats="html").files[0]
    page = settled(visit(file))
    page.clock.install()
    row = page.get_by_role("row", name="Ware 30 ")
    for size in ({"width": PHONE["height"], "height": PHONE["width"]}, PHONE):
        scroll_to(row, 20)
        row.evaluate("row => new Promise(done => (onscroll = done, scrollBy(0, 21)))")
        page.clock.run_for(500)
        page.set_viewport_size(size)
        wait_until_at(row, -1)
