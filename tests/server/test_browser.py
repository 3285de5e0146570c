"""The page that `preview` and `edit` share, in Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import write

expect.set_options(timeout=30_000)
OURS = Path("harbour-house-rules.yaml")
SMALL_WINDOW = {"width": 700, "height": 800}
A_WARNING = "  - add: your-turn\n    title: Trade\n    text: Swap a cargo.\n    brief: Swap **one.\n"


@pytest.fixture
def page(browser, preview):
    """Whatever the test does, no request may leave the preview."""
    context = browser.new_context(
        viewport={"width": 1200, "height": 600}, permissions=["clipboard-read", "clipboard-write"]
    )
    page, strays = context.new_page(), []
    page.on("request", lambda request: preview.address in request.url or strays.append(request.url))
    page.on("pageerror", lambda error: strays.append(error))
    page.goto(preview.address)
    page.wait_for_function("() => document.querySelector('#fits').textContent.includes('% full')")
    settle(page)
    yield page
    context.close()
    assert not strays


def settle(page):
    """This looks at every frame. `expect` soon waits half a second between looks."""
    page.wait_for_function("() => document.querySelector('#stage').ariaBusy === 'false'")


def picture(page):
    return page.locator("#stage img").first


def pixels(page):
    return picture(page).evaluate("""picture => {
        const canvas = Object.assign(document.createElement("canvas"), {width: 300, height: 400});
        canvas.getContext("2d").drawImage(picture, 0, 0, 300, 400);
        return canvas.toDataURL();
    }""")


def save(page, text):
    old = picture(page).get_attribute("src")
    OURS.write_text(text, encoding="utf-8")
    expect(picture(page)).not_to_have_attribute("src", old)
    settle(page)


def choose(page, name, value):
    page.locator(f"[name={name}]").select_option(value)
    settle(page)


def choose_rule(page, path):
    page.get_by_label("Rule", exact=True).select_option(path)


def middle_of(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def place_of_rule(page, path):
    """A point on it, with nothing left selected."""
    choose_rule(page, path)
    point = middle_of(page.locator(".held").first)
    choose_rule(page, "")
    return point


def download(page, words):
    page.get_by_role("button", name="Download").click()
    with page.expect_download() as started:
        page.get_by_role("button", name=words).click()
    return started.value


def hand_in_a_state(page, query):
    """As if the server had just given it."""
    state = page.request.get(f"{page.url}state?{query}").json()
    page.evaluate("async state => (await import('/session.js')).announce('state', state)", state)


def test_edit_redraw_break_and_mend(page):
    good = OURS.read_text()
    choose(page, "theme", "occult")
    expect(page.locator("#command")).to_contain_text("--theme occult")
    first = pixels(page)
    page.locator("#stage").evaluate("stage => stage.scrollTop = 120")
    save(page, good.replace("up to 3 spaces", "as far as you like"))
    edited = pixels(page)
    assert edited != first
    OURS.write_text(good.replace("replace: sail", "replace: sial"))
    expect(page.get_by_role("alert")).to_contain_text("harbour-house-rules.yaml:4:14: error")
    expect(page.get_by_text('Did you mean "sail"?')).to_be_visible()
    assert pixels(page) == edited
    save(page, good)
    expect(page.get_by_role("alert")).to_be_empty()
    assert pixels(page) == first and page.locator("#stage").evaluate("stage => stage.scrollTop") == 120
    expect(page.get_by_label("Theme")).to_have_value("occult")


def test_three_views_and_a_piece_that_stays_turned_over(page):
    choose(page, "aid", "turn-card")
    page.get_by_role("button", name="Turn over").click()
    save(page, OURS.read_text() + "\n")
    expect(page.get_by_role("img", name="Piece 1, back")).to_be_visible()
    page.get_by_label("Sheets").check()
    expect(page.get_by_role("img", name="Page 2")).to_be_attached()
    page.get_by_label("Light table").check()
    front, back = (page.get_by_role("img", name=f"Sheet 1, {side}") for side in ("front", "back"))
    expect(back).to_have_css("transform", "matrix(-1, 0, 0, 1, 0, 0)")
    assert front.bounding_box() == back.bounding_box()
    expect(page.locator("#offset-note")).to_be_hidden()


def test_the_old_picture_stands_until_the_new_one_has_come_and_details_follow_only_the_newest(page):
    old, held, details = picture(page).get_attribute("src"), [], []
    page.on("request", lambda request: request.url.endswith("/details") and details.append(request.url))
    page.route("**/faces/**", lambda route: held.append(route))
    for query in ("theme=occult", "ink=on", "theme=occult&ink=on"):
        hand_in_a_state(page, query)
    assert picture(page).get_attribute("src") == old and len(held) == 1

    with page.expect_request("**/faces/**") as newest:
        held[0].continue_()
    assert picture(page).evaluate("picture => picture.src") == held[0].request.url and not details
    page.unroute("**/faces/**")
    settle(page)
    assert details == [newest.value.url.split("/faces/")[0] + "/details"]


def test_zoom_by_button_and_key_stays_sharp(page):
    page.get_by_role("button", name="Fit page").click()
    expect(picture(page)).to_be_in_viewport(ratio=1)
    whole = picture(page).bounding_box()["width"]
    page.keyboard.press("+")
    assert picture(page).bounding_box()["width"] > whole
    page.keyboard.press("1")
    widest = picture(page).bounding_box()["width"]
    assert 0.9 < widest / page.locator("#stage").bounding_box()["width"] < 1
    expect(picture(page)).to_have_js_property("naturalWidth", round(widest))
    page.reload()
    expect(picture(page)).to_have_js_property("naturalWidth", round(widest))


def test_each_kind_of_file_downloads(page):
    choose(page, "aid", "turn-card")
    assert download(page, "This aid").suggested_filename == "turn-card-duplex.pdf"
    assert download(page, "Screen PDF").suggested_filename == "turn-card-screen.pdf"
    starts = {"The whole kit": b"%PDF", "Press file": b"%PDF", "Phone page": b"<!doctype html", "For a website": b"PK"}
    for words, start in starts.items():
        file = download(page, words)
        assert file.path().read_bytes().lstrip().startswith(start)
        expect(page.locator("#download-status")).to_have_text(f"Downloaded {file.suggested_filename}")


def test_a_download_shows_that_it_is_working_and_why_it_failed(page):
    held = []
    page.route("**/download/kit*", lambda route: held.append(route))
    page.get_by_role("button", name="Download").click()
    with page.expect_request("**/download/kit*"):
        page.get_by_role("button", name="The whole kit").click()
    expect(page.get_by_text("Making the kit…")).to_be_visible()
    held[0].fulfill(status=422, body="An aid does not fit.")
    expect(page.locator("#download-status")).to_have_text("Couldn't download the kit. An aid does not fit.")


def test_seven_tabs_all_redraw_even_after_the_first_is_closed(page, preview):
    others = [page.context.new_page() for _ in range(6)]
    for tab in others:
        tab.goto(preview.address)
    for title in ("First", "Second"):
        OURS.write_text(f"extends: harbour-lights.yaml\naids: [{{id: summary, title: {title}}}]")
        for tab in others:
            expect(tab.get_by_role("heading", level=1)).to_contain_text(title)
        if not page.is_closed():
            assert download(page, "This aid").path().read_bytes().startswith(b"%PDF")
            page.close()


def test_a_clicked_rule_keeps_its_snippet_as_the_pointer_travels_and_the_snippet_works(page):
    boats, cargo = place_of_rule(page, "setup/boats"), place_of_rule(page, "setup/cargo")
    page.mouse.click(*cargo)
    page.mouse.move(*boats)
    assert middle_of(page.locator(".hovered")) == boats
    expect(page.locator("#rule-place")).to_have_text("harbour-lights.yaml:20")
    expect(page.locator("#rule-advice")).to_contain_text("harbour-house-rules.yaml")
    page.get_by_role("button", name="Copy house rule").click()
    expect(page.get_by_text("Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("  - edit: cargo\n    find: ")
    save(page, OURS.read_text() + copied)
    expect(page.locator("#rule-place")).to_have_text("harbour-house-rules.yaml:15")


def test_the_outline_returns_with_a_rule_that_was_missing(page):
    good = OURS.read_text()
    choose_rule(page, "setup/cargo")
    before = page.locator(".held").bounding_box()
    save(page, good + "  - remove: cargo\n")
    expect(page.locator(".held")).to_have_count(0)
    save(page, good)
    assert page.locator(".held").bounding_box() == before


def test_a_cell_is_selected_only_while_editing(page):
    page.get_by_role("button", name="Fit page").click()
    page.evaluate("""async () => {
        const {listen} = await import("/session.js");
        const {select} = await import("/selection.js");
        listen("select", selected => window.selected = selected);
        select("storms", {cell: {table: 0, row: 1, column: 2}});
    }""")
    point = middle_of(page.locator(".held.cell"))
    page.mouse.click(*point)
    assert page.evaluate("selected") == {"path": "storms", "cell": None, "byPointer": True}
    page.evaluate("document.body.classList.add('editing')")
    page.evaluate("async () => (await import('/selection.js')).select('storms', {cell: {table: 0, row: 1, column: 2}})")
    page.mouse.click(*middle_of(page.locator(".held.cell")))
    assert page.evaluate("selected.cell") == {"table": 0, "row": 1, "column": 2}


def test_choosing_a_rule_scrolls_to_it_and_turns_the_card(page):
    page.get_by_role("button", name="Fit width").click()
    choose_rule(page, "winning")
    expect(page.locator(".held")).to_be_in_viewport(ratio=1)
    assert page.locator("#stage").evaluate("stage => stage.scrollTop") > 0
    choose(page, "aid", "turn-card")
    choose_rule(page, "storms")
    expect(page.get_by_role("img", name="Piece 1, back")).to_be_visible()
    expect(page.locator(".held").first).to_be_in_viewport()


def test_nothing_looks_current_under_a_fault(page):
    choose(page, "game", "doom-of-the-eldar")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Eldar")
    OURS.write_text(OURS.read_text().replace("replace: sail", "replace: sial"))
    choose(page, "game", OURS.stem)
    expect(page.get_by_role("alert")).to_contain_text("error")
    expect(page.locator("#stage img")).to_have_count(0)
    expect(page.get_by_role("heading", level=1)).not_to_contain_text("Eldar")
    expect(page.locator("#fits")).to_be_hidden()
    expect(page.locator("#command")).to_be_hidden()
    expect(page.get_by_role("button", name="Download")).to_be_disabled()


def test_no_download_without_a_server(page, preview):
    preview.stop()
    expect(page.get_by_role("alert")).to_contain_text("has stopped")
    expect(page.get_by_role("button", name="Download")).to_be_disabled()
    expect(page.locator("#fits")).to_be_hidden()


def test_a_method_that_does_not_suit_is_disabled_with_its_reason(page, preview):
    page.goto(preview.address + "?aid=turn-card&method=booklet")
    settle(page)
    reason = page.request.get(preview.address + "state?aid=turn-card&method=booklet").json()["unsuitable"]["booklet"]
    expect(page.locator("#method-note")).to_contain_text(reason)
    expect(picture(page)).to_be_visible()
    expect(page.get_by_role("alert")).to_be_empty()
    page.get_by_role("button", name="OK").click()
    settle(page)
    expect(page.locator("#method-note")).to_be_hidden()
    expect(page.locator("option[value=booklet]")).to_have_js_property("disabled", True)
    expect(page.locator("option[value=booklet]")).to_contain_text(reason)
    expect(page.locator("option[value=fold]")).to_have_js_property("disabled", False)


def test_the_light_table_explains_a_saved_offset(page, cli):
    cli("calibrate", "--save", "1.5,0")
    choose(page, "aid", "turn-card")
    expect(page.locator("#offset-note")).to_be_hidden()
    page.get_by_label("Light table").check()
    expect(page.locator("#offset-note")).to_be_visible()
    expect(page.locator("#offset-note")).to_contain_text("1.5")


def test_a_small_window_shows_the_buttons_and_a_whole_card_beside_a_warning(page):
    page.set_viewport_size(SMALL_WINDOW)
    choose(page, "aid", "turn-card")
    save(page, OURS.read_text() + A_WARNING)
    choose_rule(page, "your-turn/sail")
    for name in ("Download", "Turn over", "Copy house rule", "Fit page", "Print options"):
        expect(page.get_by_role("button", name=name)).to_be_in_viewport(ratio=1)
    expect(picture(page)).to_be_in_viewport(ratio=1)

    warning = page.locator("#faults .warning .fault").first
    expect(page.locator("#faults summary span")).not_to_contain_text("warning:")
    expect(warning).to_be_hidden()
    page.locator("#faults summary").click()
    expect(warning).to_be_visible()
    stage = page.locator("#stage").bounding_box()
    assert page.locator("#faults").bounding_box()["y"] >= stage["y"] + stage["height"] - 1
    page.locator("#faults summary").click()
    save(page, OURS.read_text(encoding="utf-8") + "\n")
    expect(warning).to_be_hidden()


def test_focus_shows_at_every_stop_of_the_tab_key(page):
    choose_rule(page, "your-turn/sail")
    page.get_by_role("heading", level=1).click()
    stops = []
    while "Copy command" not in stops:
        assert len(stops) < 40
        page.keyboard.press("Tab")
        focused = page.locator(":focus")
        stops.append(focused.evaluate("one => one.id || one.name || one.textContent"))
        # Just outside a control, or just inside a pane.
        box = focused.bounding_box()
        edge = {"x": max(box["x"] - 5, 0), "y": box["y"] + box["height"] / 2, "width": 8, "height": 2}
        with_focus = page.screenshot(clip=edge)
        control = focused.element_handle()
        control.evaluate("one => one.blur()")
        assert page.screenshot(clip=edge) != with_focus, stops[-1]
        control.focus()
    assert {"download", "view", "stage", "rules", "zoom-in"} <= set(stops)


def test_users_text_stays_text(page):
    markup = "<img src=x onerror=alert(1)>"
    save(page, f"extends: harbour-lights.yaml\naids: [{{id: summary, title: {markup}}}]")
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Harbour Lights: {markup}")
    write(f"extends: harbour-lights.yaml\n{markup}: 1", OURS)
    expect(page.get_by_role("alert")).to_contain_text(markup)
    assert page.locator("img[src=x]").count() == 0


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(page, serious_violations, scheme):
    page.emulate_media(color_scheme=scheme)
    save(page, OURS.read_text() + A_WARNING)
    choose_rule(page, "your-turn/sail")
    page.get_by_role("button", name="Download").click()
    assert not serious_violations(page)
    page.set_viewport_size({"width": 360, "height": 740})
    write("extends: nothing", OURS)
    expect(page.get_by_role("alert")).to_contain_text("error")
    assert not serious_violations(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_an_own_rule_gets_advice_in_place_of_a_house_rule(page):
    own = OURS.with_name("harbour-lights.yaml").read_text()
    save(page, own)
    choose_rule(page, "setup/cargo")
    expect(page.locator("#rule-advice")).to_contain_text(OURS.name)
    expect(page.locator("#rule-advice")).not_to_contain_text("changes:")
    expect(page.get_by_role("button", name="Copy house rule")).to_be_hidden()


def test_the_figures_return_when_a_fault_is_undone(page):
    good = OURS.read_text()
    OURS.write_text(good + "nonsense")
    expect(page.locator("#fits")).to_be_hidden()
    OURS.write_text(good)
    expect(page.locator("#fits")).to_contain_text("% full")
