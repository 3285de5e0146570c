"""Whole phone pages with large text: nothing is covered, cut off or squeezed."""

import pytest

import aids
from tests.outputs.phone.large_text import DOUBLED_TEXT, TABLET, USUAL_PHONE, ZOOMED, Screen, box_of, show_on
from tests.support import one_rule, write

GAMES = [
    "content/house-rules/eldritch-horror-gentler.yaml",
    "content/house-rules/doom-of-the-eldar-last-stand.yaml",
    "docs/samples/hedge-magic.yaml",
    "docs/samples/market-house-rules.yaml",
    "docs/samples/river-crossing.yaml",
    "tests/data/harbour-house-rules.yaml",
]

# Each cell is scrolled to the right edge of its table, where a fixed column is least in its way. One that spans
# columns may be wider than the screen, so its words stand for it.
COVERED_CELLS = """() => [...document.querySelectorAll(".scroll[role] :is(th, td)")].filter((cell) => {
  const scroller = cell.closest(".scroll");
  const subject = cell.querySelector(".spanning") ?? cell;
  if (!subject.offsetWidth) return false;
  cell.scrollIntoView({block: "end", inline: "end"});
  const box = subject.getBoundingClientRect(), frame = scroller.getBoundingClientRect();
  if (box.left < frame.left - 1 || box.right > frame.right + 1) return true;
  return [box.left + 3, box.right - 3].some((x) => !cell.contains(document.elementFromPoint(x, box.bottom - 5)));
}).map((cell) => cell.textContent)"""

# Those that are divided between lines, or reach out of the screen or out of their box.
SPOILT_WORDS = """() => {
  const spoilt = [], range = new Range();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode, parent = text.parentElement;
    if (!parent.closest("header, main") || parent.closest(".flow-said, svg, select")) continue;
    const holder = parent.closest("th, td, .flow-box, .flow-tag, .track li, .stats > div, .cell, h2") ?? document.body;
    const room = holder.getBoundingClientRect();
    for (const word of text.data.matchAll(/\\p{L}+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const boxes = [...range.getClientRects()].filter((box) => box.width);
      const isDivided = boxes.some((box) => box.top >= boxes[0].top + boxes[0].height / 2);
      const isOutside = boxes.some((box) => box.left < room.left - 1 || box.right > room.right + 1);
      if (isDivided || isOutside) spoilt.push(word[0]);
    }
  }
  return spoilt;
}"""


def page_of(path, **options):
    return aids.build(path, formats="html", **options).files[0]


def assert_all_can_be_read(page, screen):
    assert page.evaluate("document.documentElement.scrollWidth") == screen.width, screen
    assert page.evaluate(SPOILT_WORDS) == [], screen
    assert page.evaluate(COVERED_CELLS) == [], screen


@pytest.mark.parametrize("game", GAMES)
def test_every_word_and_cell_can_be_read(visit, sample_page, game):
    page = visit(sample_page(game))
    for screen in (ZOOMED, DOUBLED_TEXT, USUAL_PHONE, TABLET):
        assert_all_can_be_read(show_on(page, screen), screen)


@pytest.mark.parametrize("game", [GAMES[1], GAMES[3], GAMES[4]])
def test_every_word_and_cell_can_be_read_without_javascript(visit, sample_page, game):
    page = visit(sample_page(game), viewport={"width": 180, "height": 370}, java_script_enabled=False)
    assert_all_can_be_read(page, ZOOMED)


BLOCKS = """
game: Deep
rules:
  - title: Reinforcements
    rules:
      - title: Reinforcements
        id: one
        icon: anchor
        numbered: true
        rules:
          - title: Two
            rules:
              - title: Three
                icon: anchor
                rules:
                  - {title: Words, text: Place the reinforcements., note: Investigators first.}
                  - {title: Stats, stats: {Encumbrance: Overwhelming, Range: 3, Cost: 2}}
                  - {title: Track, track: {spaces: [Dawn, Midnight, Dusk], labels: {Dusk: Reinforcements}}}
                  - {title: Table, table: {columns: [Counter, Place], rows: [[Reinforcements, Craftworld]]}}
                  - {title: Picture, text: Reinforcements arrive., image: {file: dot.svg, side: right}}
                  - title: Grid
                    layout: grid
                    rules: [{title: Investigators}, {title: Monsters}, {title: Gates}]
                  - title: Flow
                    flow:
                      - {id: roll, title: Reinforcements}
                      - {ask: Investigators defeated?, "no": roll}
                      - Withdraw.
"""


@pytest.mark.parametrize("theme", ["plain", "meadow", "field"])
def test_deep_rules_and_their_blocks_keep_most_of_the_width(visit, theme):
    write('<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>', "dot.svg")
    page = visit(page_of(write(BLOCKS), theme=theme))
    for screen in (ZOOMED, DOUBLED_TEXT):
        assert_all_can_be_read(show_on(page, screen), screen)
        assert box_of(page.locator(".note"))["width"] > 0.7 * screen.width
        assert box_of(page.locator(".figure"))["top"] >= box_of(page.get_by_text("Reinforcements arrive."))["bottom"]


def test_a_word_longer_than_the_screen_wraps_in_its_cell(visit):
    page = visit(page_of(one_rule("table: {rows: [[1, Donaudampfschifffahrtsgesellschaft], [2, Boot]]}")))
    assert show_on(page, ZOOMED).evaluate(COVERED_CELLS) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(visit, sample_page, serious_violations, scheme):
    page = visit(sample_page(GAMES[3]), color_scheme=scheme)
    assert not serious_violations(show_on(page, ZOOMED))


@pytest.mark.parametrize("game", ["eldritch-horror-gentler", "doom-of-the-eldar-last-stand"])
def test_the_page_and_its_bar_fit_an_iphone_with_its_largest_text(visit, sample_page, game):
    page = show_on(visit(sample_page(f"content/house-rules/{game}.yaml")), Screen(375, 667, text_scale=53 / 16))
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert page.locator(".controls").evaluate("bar => bar.scrollWidth <= 375 && bar.offsetHeight < 110")


def test_the_page_asks_chrome_for_the_phones_size_of_text(visit, sample_page):
    page = visit(sample_page("content/house-rules/eldritch-horror-gentler.yaml"), is_mobile=True)
    page.context.new_cdp_session(page).send("Emulation.setEmulatedOSTextScale", {"scale": 2})
    page.wait_for_function("() => getComputedStyle(document.body).fontSize === '34px'")
