"""Links to rules on the phone page: every rule's own, references, and the mark on arrival."""

from urllib.parse import quote

import pytest
from playwright.sync_api import expect

import aids
from tests.support import PHONE, write

GAME = """
game: Ferry
rules:
  - title: Turn
    rules:
      - title: Row
        tags: [Calm]
        text: Pay 1{coin}, then {see:straße}.
        brief: Pay, then {see:straße}.
        note: Never after {see:straße}.
        table: {columns: [Wind, Then], rows: [[North, "{see:straße}"]]}
      - text: Whoever holds the oar may not speak until the far bank is reached.
      - {title: Straße, text: Walk on.}
      - {title: Брод, text: Wade.}
      - title: Choose
        flow: [{text: "Think of {see:straße}."}, {text: Stop.}]
  - text: A section with no title.
  - {id: turn--row, title: Lookalike, text: Its id is another rule's anchor.}
  - {title: Turn, rules: [{title: "!", text: One.}, {title: "?", text: Two.}]}
icons: {coin: two-coins}
"""
ROW_AS_TEXT = "Row\n(Calm) Pay 1 [coin], then Straße.\nWind | Then\nNorth | Straße\nNever after Straße.\n\nFerry"
RECORD_SHARING = """
navigator.share = async (what) => { window.shared = what };
Object.defineProperty(navigator, "clipboard", {value: {writeText: async (words) => { window.copied = words }}});
"""


@pytest.fixture(scope="module")
def ferry(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ferry")
    return aids.build(write(GAME, folder / "ferry.yaml"), formats="html", out=folder).files[0]


def marked(page):
    """The ids of the rules that have a line drawn round them."""
    return page.evaluate(
        """[...document.querySelectorAll(".rule")]
          .filter((rule) => getComputedStyle(rule).outlineStyle === "solid").map((rule) => rule.id)"""
    )


def offer_row(page, script=RECORD_SHARING):
    page.evaluate(f"() => {{ {script} }}")
    page.get_by_role("link", name="Link to Row").click()
    return page.get_by_role("dialog", name="Row")


def test_the_file_starts_with_its_doctype(ferry):
    assert ferry.read_bytes().startswith(b"<!doctype html>")


def test_without_script_every_rule_has_a_link_that_marks_it_alone(visit, ferry):
    page = visit(ferry, java_script_enabled=False)
    ids = [rule.get_attribute("id") for rule in page.locator(".rule").all()]
    assert len(set(ids)) == len(ids) == 11
    for rule_id, link in zip(ids, page.get_by_role("link", name="Link to").all(), strict=True):
        link.click()
        assert page.url.endswith("#" + quote(rule_id)) and marked(page) == [rule_id]


def test_links_are_named_outside_headings_and_by_first_words_if_there_is_no_title(visit, ferry):
    page = visit(ferry)
    expect(page.get_by_role("heading", name="Link to")).to_have_count(0)
    expect(page.get_by_role("link", name="Link to Whoever holds the oar may not speak…")).to_be_visible()
    expect(page.get_by_role("link", name="Link to A section with no title.")).to_be_visible()


@pytest.mark.parametrize("width", [360, 180])
def test_links_are_easy_to_tap_and_cover_no_words(visit, bundled, width):
    page = visit(bundled / "eldritch-horror/index.html", viewport={**PHONE, "width": width})
    page.evaluate("document.fonts.ready")
    faults = page.evaluate(
        """[...document.querySelectorAll(".rule-link")].filter((link) => {
          link.scrollIntoView({block: "center"});
          const box = link.getBoundingClientRect();
          const middle = [box.x + box.width / 2, box.y + box.height / 2];
          const texts = document.createTreeWalker(link.parentElement, NodeFilter.SHOW_TEXT), range = new Range();
          while (texts.nextNode()) {
            range.selectNode(texts.currentNode);
            const isUnder = (line) => line.right > middle[0] - 7 && line.top < middle[1] && line.bottom > middle[1];
            if ([...range.getClientRects()].some(isUnder)) return true;
          }
          return Math.min(box.width, box.height) < 44 || document.elementFromPoint(...middle) !== link;
        }).map((link) => link.hash)"""
    )
    assert faults == [] and page.evaluate("document.documentElement.scrollWidth") == width


@pytest.mark.parametrize("script", [True, False])
@pytest.mark.parametrize("game", ["eldritch-horror-gentler", "doom-of-the-eldar-last-stand"])
def test_every_link_is_44_px_each_way_and_none_lies_over_the_words_of_another(visit, sample_page, game, script):
    page = visit(sample_page(f"content/house-rules/{game}.yaml"), java_script_enabled=script)
    faults = page.evaluate(
        """[...document.links].filter((link) => link.checkVisibility()).filter((link) => {
          link.scrollIntoView({block: "center"});
          const { width, height } = link.getBoundingClientRect();
          const lines = link.matches(".reference") ? [...link.firstChild.getClientRects()] : [];
          const found = lines.map((line) => document.elementFromPoint(line.right - 2, line.top + line.height / 2));
          return Math.min(width, height) < 43.9 || !found.every((element) => link.contains(element));
        }).map((link) => link.outerHTML)"""
    )
    assert faults == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_an_address_marks_its_rule_in_any_alphabet(visit, ferry, serious_violations, scheme):
    first = visit(ferry, color_scheme=scheme)
    assert marked(first) == []
    page = first.context.new_page()
    page.goto(f"{first.url}#{quote('rule-turn--брод')}")
    assert marked(page) == ["rule-turn--брод"]
    expect(page.get_by_role("heading", name="Брод")).to_be_in_viewport()
    assert not serious_violations(page)


@pytest.mark.parametrize("within", [".full > p", ".brief > p", ".note", "table", ".flow"])
def test_a_reference_is_a_link_wherever_it_stands(visit, ferry, within):
    page = visit(ferry)
    page.get_by_role("switch").set_checked("brief" in within)
    page.locator(within).get_by_role("link", name="Straße").click()
    assert marked(page) == ["rule-turn--straße"]


def test_a_local_file_offers_the_rules_words_first_and_says_that_it_copied(visit, ferry, serious_violations):
    page = visit(ferry)
    page.get_by_role("switch").check()
    sheet = offer_row(page)
    assert marked(page) == ["rule-turn--row"] and not serious_violations(page)
    assert sheet.get_by_role("button").all_inner_texts()[:2] == ["Copy text", "Copy link"]
    sheet.get_by_role("button", name="Copy text").click()
    expect(sheet.get_by_role("status")).to_have_text("Copied")
    assert page.evaluate("copied") == ROW_AS_TEXT
    sheet.get_by_role("button", name="Copy link").click()
    page.wait_for_function("(address) => copied === address", arg=ferry.as_uri() + "#rule-turn--row")
    page.mouse.click(5, 5)
    expect(sheet).to_be_hidden()
    expect(page.locator(".offered")).to_have_count(0)


def test_a_local_file_shares_words_and_not_its_path(visit, ferry):
    page = visit(ferry)
    page.add_init_script(RECORD_SHARING)
    page.reload()
    offer_row(page, script="").get_by_role("button", name="Share").click()
    assert page.evaluate("shared") == {"title": "Row · Ferry", "text": ROW_AS_TEXT}


def test_a_page_on_the_web_shares_its_address(visit, ferry):
    page = visit(ferry).context.new_page()
    page.route("**/*", lambda route: route.fulfill(path=ferry))
    page.add_init_script(RECORD_SHARING)
    page.goto("https://ferry.invalid/rules.html")
    offer_row(page, script="").get_by_role("button", name="Share").click()
    assert page.evaluate("shared") == {"title": "Row · Ferry", "url": "https://ferry.invalid/rules.html#rule-turn--row"}


def test_without_a_clipboard_it_copies_the_old_way(visit, ferry):
    page = visit(ferry)
    sheet = offer_row(page, "Object.defineProperty(navigator, 'clipboard', {value: undefined})")
    sheet.get_by_role("button", name="Copy link").click()
    expect(sheet.get_by_role("status")).to_have_text("Copied")
    sheet.get_by_role("button", name="Close").click()
    page.get_by_role("searchbox").press("ControlOrMeta+v")
    expect(page.get_by_role("searchbox")).to_have_value(ferry.as_uri() + "#rule-turn--row")


def test_if_nothing_can_copy_the_words_are_shown(visit, ferry):
    refusals = "navigator.clipboard.writeText = () => Promise.reject(); document.execCommand = () => false"
    sheet = offer_row(visit(ferry), refusals)
    sheet.get_by_role("button", name="Copy text").click()
    expect(sheet.get_by_role("status")).to_have_text("Copy it from here:")
    expect(sheet.get_by_role("textbox")).to_have_value(ROW_AS_TEXT)


def test_a_result_of_the_search_marks_its_rule(visit, ferry):
    page = visit(ferry)
    page.get_by_role("searchbox").fill("wade")
    page.locator("#results").get_by_role("link", name="Брод").click()
    expect(page.get_by_role("heading", name="Брод")).to_be_in_viewport()
    assert marked(page) == ["rule-turn--брод"]
