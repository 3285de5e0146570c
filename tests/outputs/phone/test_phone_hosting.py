"""The phone page on a website: on the home screen, offline, and after a new upload."""

import io
import json
import shutil
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

import aids
from tests.support import PHONE, write
from tests.support.hosting import hosted

IS_READY_FOR_OFFLINE = """async () => {
  const own = new URL("service-worker.js", location).href;
  while ((await navigator.serviceWorker.getRegistration())?.active?.scriptURL !== own) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  return true;
}"""


def build(name="tides", text="Row twice.", more="", **options):
    game = write(f"game: {name.title()}\n{more}\nrules: [{{title: Rowing, text: {text}}}]", f"{name}.yaml")
    return aids.build(game, formats="html", **options).files


@pytest.fixture
def host():
    with hosted(Path("output").absolute()) as host:
        yield host


@pytest.fixture
def page(browser):
    with browser.new_context(viewport=PHONE) as context:
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        page.on("console", lambda message: "Content Security Policy" in message.text and errors.append(message.text))
        yield page
    assert not errors


def install(page, address):
    page.goto(address)
    page.wait_for_function(IS_READY_FOR_OFFLINE)


def rules_at(page, address):
    page.goto("about:blank")
    page.goto(address)
    return page.get_by_role("main").inner_text()


@pytest.mark.parametrize("redirects_index", [False, True])
def test_after_one_visit_it_opens_and_searches_offline_by_any_of_its_addresses(host, page, redirects_index):
    build()
    host.redirects_index = redirects_index
    install(page, f"{host.address}/tides/")
    for host.state in ("down", "broken"):
        for ending in ("", "index.html", "?from=chat#rule-rowing"):
            assert "Row twice." in rules_at(page, f"{host.address}/tides/{ending}")
    page.get_by_role("searchbox").fill("twice")
    expect(page.locator("#results li")).to_have_count(1)


def test_a_new_upload_shows_at_the_next_opening_and_then_offline(host, page):
    build()
    host.cache_seconds = 600
    address = f"{host.address}/tides/"
    install(page, address)
    build(text="Row thrice.")
    assert "Row thrice." in rules_at(page, address)
    host.state = "down"
    assert "Row thrice." in rules_at(page, address)


def test_a_host_that_stalls_gives_way_to_the_kept_page_and_its_answer_is_kept(host, page):
    build()
    address = f"{host.address}/tides/"
    install(page, address)
    build(text="Row thrice.")
    host.state = "stalled"
    assert "Row twice." in rules_at(page, address)
    host.resumed.set()
    host.state = "down"
    assert any("Row thrice." in rules_at(page, address) for _ in range(50))


def test_games_beside_and_below_each_other_keep_their_own_pages(host, page):
    build("tides", "Row.")
    build("moths", "Fly.")
    build("kelp", "Dive.", out="output/tides")
    folders = {"tides": "Row.", "moths": "Fly.", "tides/kelp": "Dive."}
    identities = set()
    for folder in folders:
        install(page, f"{host.address}/{folder}/")
        page.wait_for_selector("link[rel=manifest]", state="attached")
        identities.add(page.context.new_cdp_session(page).send("Page.getAppManifest")["manifest"]["id"])
    assert len(identities) == 3
    host.state = "down"
    for folder, text in folders.items():
        assert text in rules_at(page, f"{host.address}/{folder}/")


def test_the_browser_reads_its_manifest_and_finds_its_icons(host, page):
    build()
    install(page, f"{host.address}/tides/")
    page.wait_for_selector("link[rel=manifest]", state="attached")
    read = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = read["manifest"]
    assert not read["errors"] and (manifest["name"], manifest["display"]) == ("Tides", "kStandalone")
    assert (manifest["scope"], manifest["startUrl"]) == (f"{host.address}/tides/", f"{host.address}/tides/index.html")
    icons = {icon["url"]: icon["sizes"] for icon in manifest["icons"]}
    assert {"192x192", "512x512"} <= set(icons.values())
    icons[page.locator("link[rel=apple-touch-icon]").evaluate("link => link.href")] = "180x180"
    for address, size in icons.items():
        picture = Image.open(io.BytesIO(page.request.get(address).body()))
        assert f"{picture.width}x{picture.height}" == size and picture.mode == "RGB"


def test_hosted_alone_it_works_and_asks_only_whether_the_rest_is_there(host, page):
    for file in build()[1:]:
        file.unlink()
    page.goto(f"{host.address}/tides/")
    page.evaluate("offerAsApp()")
    page.get_by_role("searchbox").fill("twice")
    expect(page.locator("#results li")).to_have_count(1)
    assert set(host.missing) == {"/tides/service-worker.js"} and not page.locator("link[rel=manifest]").count()


def test_under_another_name_it_does_not_take_the_manifest_of_the_game_beside_it(host, page):
    build()
    shutil.copy(build("moths", "Fly.")[0], "output/tides/moths.html")
    install(page, f"{host.address}/tides/")
    assert "Fly." in rules_at(page, f"{host.address}/tides/moths.html")
    page.evaluate("offerAsApp()")
    assert not page.locator("link[rel=manifest]").count()


def test_the_page_comes_first_and_all_are_recorded_and_the_same_each_time():
    files = build()
    assert files[0].name == "index.html" and len(files) == 6
    record = json.loads(Path("output/tides/.player-aids.json").read_bytes())
    assert set(record["files"]) == {file.name for file in files}
    assert [file.read_bytes() for file in build(out="again")] == [file.read_bytes() for file in files]


def test_only_the_page_is_named_when_it_is_out_of_date():
    build()
    assert not aids.build("tides.yaml", ink_saver=True).notes
    write("game: Tides\nrules: [{title: Rowing, text: Rest.}]", "tides.yaml")
    (note,) = aids.build("tides.yaml").notes
    assert note.endswith(": index.html.")


@pytest.mark.parametrize("logo", ["", "logo: anchor", "logo: flag.png", "logo: thread.png"])
def test_the_icon_has_the_logo_or_initials_inside_the_circle_that_every_phone_shows(logo):
    Image.new("RGB", (60, 40), "red").save("flag.png")
    Image.new("RGB", (3000, 2), "red").save("thread.png")
    icon = Image.open(build(more=logo)[-1])
    ground = icon.getpixel((0, 0))
    drawn = [(x, y) for x in range(0, 512, 4) for y in range(-1, 512, 4) if icon.getpixel((x, y)) != ground]
    assert len(drawn) > 50 and all((x - 256) ** 2 + (y - 256) ** 2 <= (0.4 * 512) ** 2 for x, y in drawn)
    assert (icon.getpixel((255, 255)) == (255, 0, 0)) == logo.endswith(".png")
