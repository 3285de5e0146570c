"""The editor's page, as a player uses it."""

from contextlib import contextmanager
from pathlib import Path

import yaml
from playwright.sync_api import expect

from tests.support import text_of

expect.set_options(timeout=30_000)
GAME = Path("harbour-lights.yaml")
OURS = Path("harbour-house-rules.yaml")
_DETAILS_AND_SCALE = """async () => {
    const {shown} = await (await fetch("/state")).json();
    const details = await (await fetch(`/${shown.key}/details`)).json();
    return [details, document.querySelector("#stage img").getBoundingClientRect().width / shown.faceSize[0]];
}"""
"""The picture is found and measured in one step, since an edit on its way may replace it between two."""


def stored(path):
    """A file as another reader of YAML sees it."""
    return yaml.load(Path(path).read_text(encoding="utf-8"), yaml.BaseLoader)


def stored_rule(title, path=GAME):
    rules = stored(path)["rules"]
    for rule in rules:
        rules.extend(rule.get("rules", []))
    return next((rule for rule in rules if rule.get("title") == title), None)


def change_on_disk(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


class EditorPage:
    def __init__(self, page):
        self.page = page
        self.status = page.locator("#save-status")
        self.notices = page.locator("#notices")
        self.outline = page.get_by_role("tree")
        self.yaml = page.locator("#yaml-text")

    def field(self, label):
        return self.page.locator(".form").get_by_label(label, exact=True).filter(visible=True)

    def open(self, tab):
        self.page.get_by_role("tab", name=tab).click()

    def unfold(self):
        """The options of the rule, aid or game itself."""
        self.page.locator(".form .fold:not(.field *) > summary").filter(visible=True).click()

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def entry(self, title):
        return self.outline.get_by_role("treeitem").filter(has=self.page.get_by_text(title, exact=True)).first

    def choose(self, title):
        self.entry(title).click()
        expect(self.field("Title")).to_have_value(title)

    def type(self, label, words):
        """At the end of what is there."""
        self.field(label).press("ControlOrMeta+End")
        self.page.keyboard.type(words)

    def wait_until_saved(self):
        expect(self.status).to_contain_text("Saved in")

    def press(self, name):
        self.button(name).click()
        self.wait_until_saved()

    def click_on_page(self, find_box):
        """`find_box` picks a box of the first face from the server's details. It is in points."""
        expect(self.page.locator("#stage")).to_have_attribute("aria-busy", "false")
        details, scale = self.page.evaluate(_DETAILS_AND_SCALE)
        left, top, width, height = find_box(details)
        picture = self.page.locator("#stage img").first
        picture.click(position={"x": (left + width / 2) * scale, "y": (top + height / 2) * scale})

    def downloaded_text(self):
        self.wait_until_saved()
        self.button("Download").click()
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name="This aid").click()
        return " ".join(text_of(download.value.path()).split())

    @contextmanager
    def held_back(self):
        """Within this, the page's edits wait on their way to the server. Gives the list of those waiting."""
        waiting = []
        is_holding = True
        self.page.route("**/edit?*", lambda route: waiting.append(route) if is_holding else route.continue_())
        yield waiting
        self.page.evaluate("0")  # lets Playwright hand over a request that was just made
        is_holding = False
        for route in waiting:
            route.continue_()


@contextmanager
def editor_tabs(browser):
    """Gives a function that opens a tab. No script may fail in one, and no request may leave its server."""
    context = browser.new_context(viewport={"width": 1400, "height": 900})
    strays = []

    def open_tab(server):
        page = context.new_page()
        page.on("request", lambda request: server.address in request.url or strays.append(request.url))
        page.on("pageerror", strays.append)
        page.goto(server.address)
        return EditorPage(page)

    yield open_tab
    context.close()
    assert not strays
