"""By the clock, in Chromium: the editor from a key or a save to its picture, and the phone page."""

from __future__ import annotations

import io
import shutil
import subprocess
import sys
import time
from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import count, cycle
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, ViewportSize, expect, sync_playwright
from pypdf import PdfReader

import aids
from benchmarks import costs
from benchmarks.bench import Bench
from benchmarks.costs import Cost, Job
from benchmarks.features import for_players
from benchmarks.games import Author
from benchmarks.growth import edited

_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_WARM_UP = 2
_PAUSE_SECONDS = 0.4
_PATIENCE_MILLISECONDS = 120_000
_TYPED = " Then each player may draw one more card from the top of any deck"
_WATCH_STAGE = """() => { window.shown = new Promise(done => {
    new MutationObserver((_, observer) => {
        observer.disconnect();
        window.picture = document.querySelector("#stage img").src;
        requestAnimationFrame(() => done(Date.now()));
    }).observe(document.getElementById("stage"), {childList: true});
})}"""
_WATCH_BUILD = """() => { window.shown = new Promise(done => {
    const stage = document.getElementById("stage");
    new MutationObserver((_, observer) => {
        if (stage.ariaBusy === "true") return;
        observer.disconnect();
        requestAnimationFrame(() => done(Date.now()));
    }).observe(stage, {attributeFilter: ["aria-busy"]});
})}"""
_WATCH_KEYS = """() => addEventListener("keydown", () => (window.pressed = Date.now()), true)"""
_NEXT_FRAME = "() => new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


@contextmanager
def _new_page(viewport: ViewportSize) -> Iterator[Page]:
    program = next(filter(None, map(shutil.which, _NAMES)), None)
    if program is None:
        raise SystemExit("The editor's and the phone's rows need Chromium.")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])
        page = chromium.new_page(viewport=viewport)
        page.set_default_timeout(_PATIENCE_MILLISECONDS)
        yield page


@contextmanager
def _served(command: str, game: Path | str, folder: Path) -> Iterator[Page]:
    words = [sys.executable, "-m", "aids", command, game, "--port", "0", "--no-open"]
    with (
        subprocess.Popen(words, stdout=subprocess.PIPE, text=True, cwd=folder, env=costs.ENVIRONMENT) as server,
        _new_page({"width": 1400, "height": 900}) as page,
    ):
        try:
            assert server.stdout
            page.goto(next(word for word in server.stdout.readline().split() if word.startswith("http")))
            yield page
        finally:
            server.terminate()


def _wait_until_idle(page: Page) -> None:
    page.wait_for_selector("#stage[aria-busy=false]", state="attached")
    time.sleep(_PAUSE_SECONDS)


@contextmanager
def _saving(game: Path) -> Iterator[Job]:
    text, turns = game.read_text(encoding="utf-8"), count()

    def save() -> Cost:
        _wait_until_idle(page)
        page.evaluate(_WATCH_STAGE)
        start = time.time()
        game.write_text(edited(text, next(turns)), encoding="utf-8")
        return Cost(page.evaluate("window.shown") / 1000 - start, 0, 0)

    with _served("preview", game, game.parent) as page:
        page.wait_for_selector("#stage img")
        yield save


def _letters_on_show(page: Page, picture_address: str) -> str:
    """Those of the first page of the PDF that the picture is of. PDFium would reorder the lines of a turned card."""
    pdf = page.request.get(picture_address.partition("/faces/")[0] + "/pdf").body()
    return "".join(filter(str.isalpha, PdfReader(io.BytesIO(pdf)).pages[0].extract_text()))


@contextmanager
def _typing(game: Path | str, folder: Path, fits: bool = True) -> Iterator[Job]:
    """In the text of the first rule, or card. Unless the aid `fits`, it is the time to its error."""
    letters, typed = cycle(_TYPED), []

    def press_key() -> Cost:
        letter = next(letters)
        if letter == " ":  # which changes nothing on the page, but its build must not stop the next key's clock
            page.keyboard.type(letter)
            time.sleep(_PAUSE_SECONDS)
            letter = "a"
        _wait_until_idle(page)
        page.evaluate(_WATCH_STAGE if fits else _WATCH_BUILD)
        page.keyboard.type(letter)
        seconds = page.evaluate("window.shown.then(shown => shown - window.pressed)") / 1000
        typed.append(letter)
        if fits:
            on_show = _letters_on_show(page, page.evaluate("window.picture"))
            assert "".join(typed) in on_show, "the picture was an old one"
        else:
            expect(page.get_by_role("alert")).to_contain_text("does not fit")
        _wait_until_idle(page)  # or what the editor does after a key would slow the job that it is compared with
        return Cost(seconds, 0, 0)

    with _served("edit", game, folder) as page:
        page.get_by_role("treeitem").nth(1).click()
        text = page.locator("#rule-form").get_by_label("Text", exact=True)
        expect(text).not_to_have_value("", timeout=_PATIENCE_MILLISECONDS)
        text.press("ControlOrMeta+End")
        page.evaluate(_WATCH_KEYS)
        yield press_key


def filled(author: Author, spare_rules: int) -> Path:
    """House rules that add short rules to a bundled sheet: as many as it holds, but for those.

    It has references and charts, so near its limit it is set again and again. A plain sheet is no slower when full.
    """
    rules = [{"text": f"{author.phrase(12)}."} for _ in range(400)]

    def with_rules(number: int) -> Path:
        change = {"add": "top", "title": "More", "rules": rules[:number]}
        return author.save("ours", {"extends": "doom-of-the-eldar", "changes": [change]})

    def overflows(number: int) -> bool:
        return any(fault.severity == "error" for fault in aids.check(with_rules(number)))

    too_many = bisect_left(range(len(rules)), True, lo=1, key=overflows)
    return with_rules(too_many - 1 - spare_rules)


_EDITS: dict[str, Callable[[Author], AbstractContextManager[Job]]] = {
    "a key, in a bundled sheet": lambda author: _typing("eldritch-horror", author.folder),
    "a key, in 1 sheet": lambda author: _typing(author.sheets(1), author.folder),
    "a key, in 10 sheets": lambda author: _typing(author.sheets(10), author.folder),
    "a key, in 200 cards": lambda author: _typing(author.deck(200), author.folder),
    "a key, in 700 references": lambda author: _typing(author.references(700), author.folder),
    "a key, in a nearly full aid": lambda author: _typing(filled(author, spare_rules=1), author.folder),
    "a key, to the error of an aid just too full": lambda author: _typing(
        filled(author, spare_rules=-2), author.folder, fits=False
    ),
    "a save of 1 sheet, in preview": lambda author: _saving(author.sheets(1)),
}


def print_editor(bench: Bench) -> None:
    author = bench.author()
    cold_build = costs.command_job(author.folder, "build", author.sheets(1), "--aid", "aid", *costs.PRINTER)
    costs.print_headings("to the picture, from", "time", "against a cold build of 1 sheet", "against the first row")
    shares: list[float] = []
    for title, open_editor in _EDITS.items():
        if bench.wants(title) or not shares:
            with open_editor(bench.author()) as edit:
                costs.in_turns([edit, cold_build], _WARM_UP)
                edits, builds = costs.in_turns([edit, cold_build], 2 * bench.runs)
            shares.append(costs.ratios(edits, builds).clock)
            time_taken = f"{1000 * costs.typical(edits).clock:.0f} ms"
            costs.print_row(title, time_taken, f"{shares[-1]:.2f} ×", f"{shares[-1] / shares[0]:.1f} ×")


def _phone_times(page: Page, address: str, question: str) -> tuple[float, ...]:
    """To open it, to answer a first question, and to answer one more letter."""
    search = page.get_by_role("searchbox")
    page.goto("about:blank")
    times = []
    for act in (lambda: page.goto(address), lambda: search.fill(question), lambda: search.press("s")):
        start = time.perf_counter()
        act()
        page.evaluate(_NEXT_FRAME)
        times.append(time.perf_counter() - start)
    expect(page.locator("#results li").first).to_be_visible()
    search.fill("")
    return tuple(times)


def print_phone(bench: Bench) -> None:
    costs.print_headings("the phone page", "size", "to open", "a first question", "one more letter")
    with _new_page({"width": 360, "height": 700}) as page:
        for sheets in (1, 10):
            author = bench.author()
            aids.build(for_players(author, sheets), formats="html", out=author.folder)
            file = author.folder / "game" / "index.html"
            turns = [_phone_times(page, file.as_uri(), author.phrase(5)) for _ in range(bench.runs)]
            times = (f"{1000 * median(column):.0f} ms" for column in zip(*turns, strict=True))
            costs.print_row(f"{sheets * 70} rules", f"{file.stat().st_size / 1000:.0f} KB", *times)
