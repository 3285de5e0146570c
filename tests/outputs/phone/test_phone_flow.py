"""A flow on the phone page."""

import re

import pytest

import aids
from tests.support import one_rule, write

STEPS = """
flow:
  - {title: Draw a chit, text: It names the formation that acts.}
  - {ask: "Is it the enemy's?", yes: end}
  - {ask: "Is the cup empty?", no: draw-a-chit}
  - Return the chits.
"""


@pytest.fixture
def page(browser):
    context = browser.new_context(viewport={"width": 360, "height": 740})
    yield context.new_page()
    context.close()


def show(page, game, **options):
    file = aids.build(game, formats="html", **options).files[0]
    page.goto(file.resolve().as_uri())


def test_it_reads_as_an_ordered_list_whose_jumps_are_links(page):
    show(page, one_rule(STEPS))
    steps = page.locator("main ol").get_by_role("listitem")
    assert [" ".join(words.split()) for words in steps.all_text_contents()] == [
        "Draw a chit It names the formation that acts.",
        "Is it the enemy’s? Yes: End No: next step",
        "Is the cup empty? No: Go to Draw a chit Yes: next step",
        "Return the chits.",
    ]
    page.get_by_role("link", name="Go to Draw a chit").click()
    assert page.locator(":target").inner_text().startswith("Draw a chit")


@pytest.mark.parametrize(("theme", "scheme"), [("field", "light"), ("field", "dark"), ("meadow", "dark")])
def test_it_fits_a_narrow_screen_and_axe_finds_nothing_serious(page, serious_violations, theme, scheme):
    page.emulate_media(color_scheme=scheme)
    show(page, one_rule(STEPS), theme=theme)
    assert not serious_violations(page)
    page.set_viewport_size({"width": 180, "height": 740})
    rights = page.locator(".flow *").evaluate_all("all => all.map(one => one.getBoundingClientRect().right)")
    assert max(rights) <= 180


def test_a_flow_that_shows_in_full_and_in_brief_has_anchors_of_its_own_in_each():
    one_rule("text: Long.\nbrief: Short.")
    ours = write("extends: game.yaml\nchanges: [{append: rule, flow: [A, {text: B, next: a}]}]", "ours.yaml")
    text = aids.build(ours, formats="html").files[0].read_text(encoding="utf-8")
    ids, links = re.findall('id="(flow-[^"]+)', text), re.findall('href="#(flow-[^"]+)', text)
    assert len(set(ids)) == 4 and links == [ids[0], ids[2]]
