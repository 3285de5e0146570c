import pytest
from playwright.sync_api import expect

import aids
from tests.support import PHONE, one_rule, write


def test_it_is_one_small_file_with_the_notice_and_credits(bundled):
    for path in (bundled / "eldritch-horror/index.html", bundled / "doom-of-the-eldar/index.html"):
        text = path.read_text(encoding="utf-8")
        assert len(path.read_bytes()) < 400_000 and "Unofficial aid" in text and "game-icons.net" in text


@pytest.mark.parametrize("script", [True, False])
def test_jumping_and_the_brief_switch_work_with_or_without_javascript(visit, bundled, script):
    page = visit(bundled / "eldritch-horror/index.html", java_script_enabled=script)
    full, brief = page.get_by_text("Move to an adjacent space."), page.get_by_text("Move 1 space, then")
    assert full.is_visible() and not brief.is_visible()
    page.get_by_role("switch").check()
    assert brief.is_visible() and not full.is_visible()
    page.locator(".menu-button:visible").click()
    page.get_by_role("navigation").get_by_role("link", name="Tests", exact=True).click()
    assert 0 <= page.get_by_role("heading", name="Tests").bounding_box()["y"] < 40
    assert page.get_by_role("searchbox").count() == script


def test_a_wide_table_scrolls_with_its_first_column_fixed_and_the_page_does_not(visit, bundled):
    page = visit(bundled / "doom-of-the-eldar/index.html")
    table = page.get_by_role("group", name="Deep Space combat")
    table.evaluate("box => box.scrollLeft = 999")
    assert table.evaluate("box => box.scrollLeft") > 50
    assert table.get_by_role("rowheader").first.bounding_box()["x"] == pytest.approx(table.bounding_box()["x"], abs=1)
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("game", ["eldritch-horror-gentler", "doom-of-the-eldar-last-stand"])
def test_axe_finds_nothing_serious(visit, sample_page, serious_violations, game, scheme):
    page = visit(sample_page(f"content/house-rules/{game}.yaml"), color_scheme=scheme)
    red = page.evaluate("parseInt(getComputedStyle(document.body).backgroundColor.slice(4))")
    assert (red < 60) == (scheme == "dark")
    assert page.evaluate("document.fonts.ready.then(all => [...all].filter(f => f.status == 'loaded').length)") >= 3
    assert page.get_by_text("House rule", exact=True).count() >= 2
    assert not serious_violations(page)


def test_users_text_and_svg_stay_inert(visit):
    attack = "</title></script><img src=x onerror=alert(1)>&amp;"
    write(
        '<svg viewBox="0 0 9 9" onload="alert(1)"><script>alert(2)</script><rect width="9" height="9"/></svg>', "a.svg"
    )
    rules = f"[{{title: '{attack}', text: '{attack}', icon: a.svg, image: a.svg, table: {{rows: [['{attack}']]}}}}]"
    file = aids.build(write(f"game: '{attack}'\nrules: {rules}"), formats="html").files[0]
    page = visit(file)
    assert page.title() == attack and page.get_by_text(attack).count() == 5
    assert (page.locator("img").count(), page.locator("script").count()) == (0, 1)
    assert "alert(2)" not in file.read_text() and page.get_by_role("img", name="a", exact=True).is_visible()


MARKET = """
game: Market
players: 2-4
rules:
  - title: Turn
    rules:
      - {title: Walk, text: "Walk 3 paces, then {see:buy}."}
      - {title: Haggle, text: Roll a die.}
  - title: After {see:walk}
    id: later
    rules:
      - {title: Buy, table: {by: players, columns: [Players, Stalls], rows: [[2, 5], [3-4, 7]]}}
aids: [{id: all}, {id: turn, show: [turn]}]
"""
MARKET_CHANGES = """
extends: game.yaml
changes:
  - {edit: walk, find: 3 paces, to: 4 long strides}
  - {edit: buy, row: 3-4, column: Stalls, to: 8}
  - {remove: haggle, struck: true}
  - {add: turn, title: Nap, text: Doze off.}
"""


def market(more="", **options):
    write(MARKET)
    return aids.build(write(MARKET_CHANGES + more, "ours.yaml"), formats="html", **options).files[0]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_only_what_changed_is_marked(visit, serious_violations, scheme):
    page = visit(market(players=3), color_scheme=scheme)
    assert page.locator(".rule mark").all_inner_texts() == ["4 long strides", "8"]
    assert page.locator(".own:has(.wash) .lead").all_inner_texts() == ["Nap"]
    assert page.locator(".rule s").all_inner_texts() == ["Haggle"]
    assert page.locator("tr[aria-current]").inner_text().split() == ["3-4", "8"]
    expect(page.get_by_role("banner")).to_contain_text("3 players")
    assert not serious_violations(page)


def test_a_reference_leads_to_its_rule_even_from_a_search(visit):
    page = visit(market())
    page.get_by_role("searchbox").fill("strides")
    buy = page.get_by_role("heading", name="Buy")
    expect(buy).to_be_hidden()
    page.get_by_role("link", name="Walk", exact=True).click()
    page.locator("#rule-turn--walk").get_by_role("link", name="Buy", exact=True).click()
    expect(buy).to_be_in_viewport()
    assert page.locator("nav li a").all_text_contents() == ["Turn", "After Walk", "Changes"]


def test_a_reference_to_a_rule_that_the_page_lacks_is_plain_words(visit):
    page = visit(market(aids=["turn"]))
    expect(page.locator("#rule-turn--walk")).to_contain_text("then Buy.")
    assert page.get_by_role("link", name="Buy").count() == 0


def test_the_changes_are_listed_in_the_games_language_and_never_found_as_rules(visit):
    page = visit(market("language: de"))
    page.locator("summary").click()
    page.get_by_role("link", name="Änderungen").click()
    changes = page.locator("#changes")
    listed = " ".join(changes.inner_text().split())
    assert "Walk Hausregel Vorher Walk 3 paces, then Buy. Jetzt Walk 4 long strides, then Buy." in listed
    assert "Neu Nap Hausregel Doze off. Entfernt Haggle Hausregel Vorher Roll a die." in listed
    changes.get_by_role("link", name="Nap").click()
    expect(page.get_by_role("heading", name="Nap")).to_be_in_viewport()
    page.get_by_role("searchbox").fill("paces")
    expect(page.get_by_role("status")).to_have_text("Nichts gefunden")
    expect(changes).to_be_hidden()


@pytest.mark.parametrize("words", ["2{sun},", "2{coin:3},", "{sun} Sun,"])
def test_no_line_parts_an_icon_from_its_number_its_name_or_the_sign_after_it(visit, words):
    game = one_rule(f"text: Then pay the ferry {words} and cross.", "icons: {coin: {shape: disc}}")
    file = aids.build(game, formats="html").files[0]
    parted = """(paragraph) => {
        const icon = paragraph.querySelector(".icon");
        const texts = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
        const signs = [];
        while (texts.nextNode()) {
            for (const {index} of texts.currentNode.data.matchAll(/[2S,]/g)) {
                signs.push(new Range());
                signs.at(-1).setStart(texts.currentNode, index);
                signs.at(-1).setEnd(texts.currentNode, index + 1);
            }
        }
        paragraph.style.display = "block";
        return Array.from({length: 150}, (_, more) => 80 + more).filter((width) => {
            paragraph.style.width = width + "px";
            const top = icon.getBoundingClientRect().top;
            return signs.length < 2 || signs.some((sign) => Math.abs(sign.getBoundingClientRect().top - top) > 12);
        });
    }"""
    assert visit(file).locator(".text > p").evaluate(parted) == []


def test_a_card_that_is_left_out_of_its_deck_says_so(visit):
    file = aids.build(one_rule("rules: [{title: Plague, count: 0, text: Lose all.}]"), formats="html").files[0]
    expect(visit(file).locator(".tag")).to_have_text("× 0")


def test_a_tag_that_fits_a_line_is_not_divided(visit, bundled):
    page = visit(bundled / "eldritch-horror/index.html", viewport={"width": 180, "height": 370})
    assert set(page.locator(".rule .tag").evaluate_all("tags => tags.map(tag => tag.getClientRects().length)")) == {1}
