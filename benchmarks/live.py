"""Work in a process that is already running: a rebuild, and the preview's redraw. The file changes every time."""

from __future__ import annotations

import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import median

import aids
from aids.resources import CONTENT
from benchmarks.cold import Cost
from benchmarks.work import as_game, sections

_WARM_UP = 2
_ON_SCREEN = """() => { window.shown = new Promise(done => {
    new MutationObserver((_, observer) => {
        observer.disconnect();
        requestAnimationFrame(() => done(Date.now()));
    }).observe(document.getElementById("stage"), {childList: true});
})}"""


def _edited(text: str, turn: int) -> str:
    return re.sub(r"(?m)^( +text: )(?=[A-Z])", rf"\1Edit {turn}. ", text, count=1)


def rebuild_job(folder: Path) -> Callable[[], Cost]:
    """From YAML to the written PDF of one sheet, in this process."""
    game, turns = folder / "live.yaml", count()
    text = as_game(sections(1), 2)

    def run() -> Cost:
        game.write_text(_edited(text, next(turns)), encoding="utf-8")
        start = time.process_time()
        report = aids.build(game, out=folder, aids="summary", paper="a4", offset=(0, 0))
        return Cost(time.process_time() - start, 0, report.aids[0].type_size)

    for _ in range(_WARM_UP):
        run()
    return run


def redraw_seconds(folder: Path, name: str, runs: int) -> float | None:
    """Clock time from saving a bundled game to the frame that shows its summary anew. None without Chromium."""
    from playwright.sync_api import sync_playwright

    browser = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if browser is None:
        return None
    game = Path(shutil.copy(CONTENT / f"{name}.yaml", folder))
    text, times = game.read_text(encoding="utf-8"), []
    command = [sys.executable, "-m", "aids", "preview", str(game), "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
        try:
            assert server.stdout
            chromium = playwright.chromium.launch(executable_path=browser, args=["--disable-background-networking"])
            page = chromium.new_page(viewport={"width": 1280, "height": 900})
            page.goto(next(word for word in server.stdout.readline().split() if word.startswith("http")))
            for turn in range(_WARM_UP + runs):
                page.wait_for_selector("#stage[aria-busy=false] img")
                time.sleep(0.4)
                page.evaluate(_ON_SCREEN)
                start = time.time()
                game.write_text(_edited(text, turn), encoding="utf-8")
                times.append(page.evaluate("window.shown") / 1000 - start)
        finally:
            server.terminate()
    return median(times[_WARM_UP:])
