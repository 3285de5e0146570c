"""Screens with large text, for the tests of the phone page."""

from typing import NamedTuple


class Screen(NamedTuple):
    width: int
    height: int
    text_scale: float = 1
    """Of the root's font size, which media queries don't follow."""

    def __str__(self):
        return f"{self.width}x{self.height}-text-x{self.text_scale}"


ZOOMED = Screen(180, 370)
DOUBLED_TEXT = Screen(360, 740, text_scale=2)
SMALL_PHONE = Screen(320, 568)
USUAL_PHONE = Screen(360, 740)
TABLET = Screen(820, 1180)

_SETTLED = """async () => {
  await document.fonts.ready;
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""


def settle(page):
    """Waits for the fonts, and for the page's script to answer a scroll or a new size."""
    page.evaluate(_SETTLED)


def show_on(page, screen):
    page.set_viewport_size({"width": screen.width, "height": screen.height})
    page.evaluate("scale => document.documentElement.style.fontSize = `${scale * 100}%`", screen.text_scale)
    settle(page)
    return page


def box_of(locator):
    return locator.evaluate("one => one.getBoundingClientRect().toJSON()")
