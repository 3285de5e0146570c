"""Redraw docs/pictures from the program's real output."""

from __future__ import annotations

import contextlib
import io
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageFilter
from playwright.sync_api import Browser, Page, sync_playwright

import aids
from aids.files import CONTENT
from aids.pdf.pixels import render

DOCS = Path(__file__).resolve().parent.parent / "docs"
SAMPLES = DOCS / "samples"
SPELLS = str(SAMPLES / "hedge-magic.yaml")
_GAP, _DESK = 28, "#e9e7e2"


def save(name: str, pictures: list[Image.Image], scale: float = 1) -> None:
    """Side by side on a desk, each with a shadow."""
    sized = [one.resize((round(one.width * scale), round(one.height * scale)), Image.LANCZOS) for one in pictures]
    height = max(one.height for one in sized) + 2 * _GAP
    desk = Image.new("RGB", (sum(one.width + _GAP for one in sized) + _GAP, height), _DESK)
    boxes, x = [], _GAP
    for one in sized:
        boxes.append((x, y := (height - one.height) // 2))
        desk.paste("#9a978f", (x, y + 3, x + one.width, y + one.height + 3))
        x += one.width + _GAP
    desk = desk.filter(ImageFilter.GaussianBlur(5))
    for one, corner in zip(sized, boxes, strict=True):
        desk.paste(one, corner)
    desk.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2000).save(DOCS / "pictures" / f"{name}.png", optimize=True)


def faces(game: str, aid: str | tuple[()] = (), **options: object) -> list[Image.Image]:
    files = aids.build(game, aids=aid, formats="png", **options).files
    return [Image.open(io.BytesIO(file.read_bytes())) for file in files]


def market_day(aid: str) -> list[Image.Image]:
    return faces(str(SAMPLES / "market-house-rules.yaml"), aid, players=4)


def one_over_another(upper: Image.Image, lower: Image.Image) -> Image.Image:
    gap = upper.height // 8
    both = Image.new("RGB", (upper.width, upper.height + gap + lower.height), _DESK)
    both.paste(upper, (0, 0))
    both.paste(lower, (0, upper.height + gap))
    return both


def copy_example(page: str, name: str) -> str:
    text = (DOCS / page).read_text(encoding="utf-8")
    Path(name).write_text(re.findall(rf"```yaml\n# {name}\n(.*?)```", text, re.DOTALL)[-1], encoding="utf-8")
    return name


def printed() -> None:
    summary, deck = faces("eldritch-horror", "summary"), faces("doom-of-the-eldar", "special-units")
    ours = faces(copy_example("house-rules.md", "ours.yaml"), "turn-card")
    reference = [faces("doom-of-the-eldar", "reference", ink_saver=saver)[0] for saver in (False, True)]
    spells = faces(SPELLS)
    (charts,) = faces(str(SAMPLES / "river-crossing.yaml"))
    market, turn_cards, leaflet = (market_day(aid) for aid in ("summary", "turn-card", "leaflet"))
    save("readme", [summary[0], charts, market[0], one_over_another(spells[0], turn_cards[0])], 0.2)
    save("samples", [charts, market[0]], 0.36)
    save("market-cards", [*turn_cards[0:6:2], *leaflet[:3]], 0.33)
    save("cards", [spells[at] for at in (0, 2, 4, 1)], 0.45)
    save("summary", summary, 0.36)
    save("reference", reference, 0.36)
    save("deck", [deck[at] for at in (0, 1, 8, 14)], 0.45)
    save("house-rules", ours, 0.42)
    save("tutorial", faces(copy_example("tutorial.md", "hearts.yaml")), 0.42)
    aids.build("eldritch-horror", paper="a4", offset=(0, 0))
    sheets = (Path("output/eldritch-horror", name).read_bytes() for name in ("kit.pdf", "turn-card-fold.pdf"))
    save("kit", [next(render(pdf, 90)) for pdf in sheets])


def designs() -> None:
    save("emberfall", faces(str(SAMPLES / "emberfall.yaml"))[::2], 0.36)
    (symbols,) = faces(str(SAMPLES / "ore-haulers.yaml"))
    charts = faces(str(SAMPLES / "winter-line.yaml"), paper="a4")
    save("diagrams", [symbols, charts[0], charts[3]], 0.3)


def salt_road() -> None:
    tuesday = str(SAMPLES / "salt-road-tuesday.yaml")
    english, german = faces(tuesday, "sheet")[0], faces(tuesday, "sheet", language="de")[0]
    save("salt-road", [english, faces(tuesday, "card")[0], german], 0.36)


def themes() -> None:
    for number, names in enumerate((("plain", "field", "meadow"), ("parchment", "occult", "sci-fi")), 1):
        save(f"themes-{number}", [faces("doom-of-the-eldar", "summary", theme=name)[0] for name in names], 0.3)
    names = ("plain", "field", "meadow", "parchment", "occult", "sci-fi")
    save("themes-cards", [faces(SPELLS, theme=name, cards="ember")[0] for name in names], 0.33)


def scroll_to(page: Page, heading: str) -> None:
    page.get_by_role("heading", name=heading).first.evaluate("one => one.scrollIntoView()")


def phone(browser: Browser) -> None:
    ours, doom = (aids.build(game, formats="html").files[0] for game in ("ours.yaml", "doom-of-the-eldar"))
    screens = (
        (ours, "light", lambda page: scroll_to(page, "Action Phase")),
        (ours, "dark", lambda page: page.get_by_role("searchbox").fill("what is delyed")),
        (ours, "light", lambda page: page.locator(".open-changes").click()),
        (doom, "light", lambda page: scroll_to(page, "World combat")),
    )
    shots = []
    for file, scheme, act in screens:
        page = browser.new_page(viewport={"width": 360, "height": 700}, color_scheme=scheme, reduced_motion="reduce")
        page.goto(file.absolute().as_uri())
        act(page)
        page.wait_for_timeout(600)
        shots.append(Image.open(io.BytesIO(page.screenshot())))
    save("phone", shots)


def editor(browser: Browser) -> None:
    command = [sys.executable, "-m", "aids", "edit", "ours.yaml", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            page = browser.new_page(viewport={"width": 1280, "height": 820})
            page.goto(next(word for word in server.stdout.readline().split() if word.startswith("http")) + "?paper=a4")
            page.get_by_role("treeitem", name="Rest").click()
            page.wait_for_selector("#stage[aria-busy=false] img")
            page.locator("#rule-form").get_by_label("Text", exact=True).click()
            page.wait_for_timeout(600)
            save("editor", [Image.open(io.BytesIO(page.screenshot()))])
        finally:
            server.terminate()


if __name__ == "__main__":
    (DOCS / "pictures").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), sync_playwright() as playwright:
        shutil.copytree(CONTENT, "content")  # so that the preview shows short paths
        printed()
        designs()
        salt_road()
        themes()
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        chromium = playwright.chromium.launch(executable_path=program, args=["--disable-background-networking"])
        phone(chromium)
        editor(chromium)
