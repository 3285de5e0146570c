from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import write

expect.set_options(timeout=30_000)
OURS = Path("harbour-house-rules.yaml")


@pytest.fixture
def page(browser, preview):
    """Whatever the test does, no request may leave the preview."""
    context = browser.new_context(
        viewport={"width": 1200, "height": 600}, permissions=["clipboard-read", "clipboard-write"]
    )
    page, strays = context.new_page(), []
    page.on("request", lambda request: request.url.startswith(preview.address) or strays.append(request.url))
    page.on("pageerror", strays.append)
    page.goto(preview.address)
    expect(page.locator("#fits")).to_contain_text("% full")
    yield page
    context.close()
    assert not strays


def settle(page):
    expect(page.locator("#stage")).to_have_attribute("aria-busy", "false")


def pixels(page):
    return page.locator("#stage img").first.evaluate("""picture => {
        const canvas = Object.assign(document.createElement("canvas"), {width: 300, height: 400});
        canvas.getContext("2d").drawImage(picture, 0, 0, 300, 400);
        return canvas.toDataURL();
    }""")


def save(page, text):
    old = page.locator("#stage img").first.get_attribute("src")
    OURS.write_text(text)
    expect(page.locator("#stage img").first).not_to_have_attribute("src", old)
    settle(page)


def test_edit_redraw_break_and_mend(page):
    good = OURS.read_text()
    page.get_by_label("Theme").select_option("occult")
    expect(page.locator("#command")).to_contain_text("--theme occult")
    settle(page)
    first = pixels(page)
    page.locator("#stage").evaluate("stage => stage.scrollTop = 120")
    save(page, good.replace("up to 3 spaces", "as far as you like"))
    edited = pixels(page)
    assert edited != first
    OURS.write_text(good.replace("replace: sail", "replace: sial"))
    expect(page.get_by_role("alert")).to_contain_text("harbour-house-rules.yaml:4:14: error")
    expect(page.get_by_role("alert")).to_contain_text('Did you mean "sail"?')
    assert pixels(page) == edited
    save(page, good)
    expect(page.get_by_role("alert")).to_be_empty()
    assert pixels(page) == first and page.locator("#stage").evaluate("stage => stage.scrollTop") == 120
    expect(page.get_by_label("Theme")).to_have_value("occult")


def test_three_views_and_a_piece_that_stays_turned_over(page):
    page.locator("[name=aid]").select_option("turn-card")
    page.get_by_role("button", name="Turn over").click()
    save(page, OURS.read_text() + "\n")
    expect(page.get_by_role("img", name="Piece 1, back")).to_be_visible()
    page.get_by_label("Sheets").check()
    expect(page.get_by_role("img", name="Page 2")).to_be_attached()
    page.get_by_label("Light table").check()
    front, back = (page.get_by_role("img", name=f"Sheet 1, {side}") for side in ("front", "back"))
    expect(back).to_have_css("transform", "matrix(-1, 0, 0, 1, 0, 0)")
    assert front.bounding_box() == back.bounding_box()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download PDF").click()
    assert download.value.suggested_filename == "turn-card-duplex.pdf"


def test_pointing_at_a_rule_gives_its_place_and_a_snippet_that_works(page):
    box = page.locator("#stage img").first.bounding_box()
    for y in range(int(box["y"]), 600, 8):
        page.mouse.move(box["x"] + box["width"] / 2, y)
        if page.locator("#rule-id").text_content() == "cargo":
            break
    expect(page.locator("#rule-place")).to_have_text("harbour-lights.yaml:20")
    page.get_by_role("button", name="Copy house rule").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("  - edit: cargo\n    find: ")
    save(page, OURS.read_text() + copied)
    expect(page.locator("#rule-place")).to_have_text("harbour-house-rules.yaml:15")


def test_users_text_stays_text(page):
    attack = "<img src=x onerror=alert(1)>"
    save(page, f"extends: harbour-lights.yaml\naids: [{{id: summary, title: {attack}}}]")
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Harbour Lights: {attack}")
    write(f"extends: harbour-lights.yaml\n{attack}: 1", OURS)
    expect(page.get_by_role("alert")).to_contain_text(attack)
    assert page.locator("img[src=x]").count() == 0


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(page, serious_violations, scheme):
    page.emulate_media(color_scheme=scheme)
    page.get_by_label("Rule", exact=True).select_option("your-turn/sail")
    assert not serious_violations(page)
    page.set_viewport_size({"width": 360, "height": 740})
    write("extends: nothing", OURS)
    expect(page.get_by_role("alert")).to_contain_text("error")
    assert not serious_violations(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.locator("aside section").evaluate_all("all => all.every(one => one.scrollHeight <= one.clientHeight)")
