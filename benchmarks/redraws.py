"""By the clock, in Chromium: from a save or a keystroke to the frame that shows the page anew."""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, expect, sync_playwright

from aids.files import CONTENT
from benchmarks.live import WARM_UP, edited

_CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
_PAUSE_SECONDS = 0.4
_TYPED = " Then each player may draw one more card from the top of any deck"
_WATCH_STAGE = """() => { window.shown = new Promise(done => {
    new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => done(Date.now()));
    }).observe(document.getElementById("stage"), {childList: true});
})}"""
_WATCH_KEYS = """() => addEventListener("keydown", () => (window.pressed = Date.now()), true)"""


@contextmanager
def _page_of(command: str, game: str, folder: Path) -> Iterator[Page]:
    words = [sys.executable, "-m", "aids", command, game, "--port", "0", "--no-open"]
    with (
        subprocess.Popen(words, stdout=subprocess.PIPE, text=True, cwd=folder) as server,
        sync_playwright() as playwright,
    ):
        try:
            assert server.stdout
            chromium = playwright.chromium.launch(executable_path=_CHROMIUM, args=["--disable-background-networking"])
            page = chromium.new_page(viewport={"width": 1400, "height": 900})
            page.goto(next(word for word in server.stdout.readline().split() if word.startswith("http")))
            yield page
        finally:
            server.terminate()


def _wait_until_idle(page: Page) -> None:
    page.wait_for_selector("#stage[aria-busy=false] img")
    time.sleep(_PAUSE_SECONDS)


def after_saving(folder: Path, name: str, runs: int) -> float:
    """Seconds from saving a copy of a bundled game, in `preview`."""
    game = Path(shutil.copy(CONTENT / f"{name}.yaml", folder))
    text, times = game.read_text(encoding="utf-8"), []
    with _page_of("preview", str(game), folder) as page:
        for turn in range(WARM_UP + runs):
            _wait_until_idle(page)
            page.evaluate(_WATCH_STAGE)
            start = time.time()
            game.write_text(edited(text, turn), encoding="utf-8")
            times.append(page.evaluate("window.shown") / 1000 - start)
    return median(times[WARM_UP:])


def after_typing(folder: Path, name: str, runs: int) -> float:
    """Seconds from a key in the text of a bundled game's first rule, in `edit`. Each is saved as a house rule."""
    times = []
    with _page_of("edit", name, folder) as page:
        _wait_until_idle(page)
        page.get_by_role("treeitem").nth(1).click()
        text = page.locator("#rule-form").get_by_label("Text", exact=True)
        expect(text).not_to_have_value("")
        text.press("ControlOrMeta+End")
        page.evaluate(_WATCH_KEYS)
        for turn in range(WARM_UP + runs):
            letter = _TYPED[turn % len(_TYPED)]
            if letter == " ":  # which changes nothing on the page
                page.keyboard.type(letter)
                letter = "a"
            _wait_until_idle(page)
            page.evaluate(_WATCH_STAGE)
            page.keyboard.type(letter)
            times.append(page.evaluate("window.shown.then(shown => shown - window.pressed)") / 1000)
    return median(times[WARM_UP:])


def print_redraws(runs: int) -> None:
    if _CHROMIUM is None:
        print("| redraws | skipped: Chromium is not installed |")
        return
    measures = {"preview of {}, from save to picture": after_saving, "editing {}, from key to picture": after_typing}
    for title, measure in measures.items():
        for game in sorted(CONTENT.glob("*.yaml")):
            with tempfile.TemporaryDirectory() as folder:
                seconds = measure(Path(folder), game.stem, runs)
            print(f"| {title.format(game.stem)} | {1000 * seconds:.0f} ms |", flush=True)
