"""The phone page's main path in WebKit, the engine of every browser on an iPhone. This takes Selenium and a display."""

import os
import subprocess
from pathlib import Path

import pytest
from selenium.common import StaleElementReferenceException
from selenium.webdriver import Keys, WebKitGTK, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

import aids
from tests.support import PHONE, ROOT
from tests.support.hosting import hosted

# Selenium's own class for WebKit makes the call that it warns of.
pytestmark = [pytest.mark.browser, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]

IS_IN_VIEW = "const { top } = arguments[0].getBoundingClientRect(); return top >= 0 && top < innerHeight - 60"


@pytest.fixture
def display(need):
    """Xvfb picks a free number, and prints it once it is ready."""
    command = [need("Xvfb", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def webkit(need, display):
    # A container has no graphics card, and no desktop for the browser to wait for.
    surroundings = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1", "GIO_USE_PROXY_RESOLVER": "dummy"}
    folders = {f"XDG_{kind}_HOME": str(Path(kind).absolute()) for kind in ("CACHE", "DATA")}
    environment = {**os.environ, **surroundings, **folders, "DISPLAY": display, "GDK_BACKEND": "x11"}
    with WebKitGTK(service=WebKitGTKService(need("WebKitGTK's driver", "WebKitWebDriver"), env=environment)) as browser:
        browser.set_window_size(PHONE["width"], PHONE["height"])
        yield Reader(browser)


class Reader:
    def __init__(self, browser):
        self.browser, self.run = browser, browser.execute_script
        self._wait = WebDriverWait(browser, 30, 0.05, [StaleElementReferenceException])

    def until(self, condition):
        return self._wait.until(lambda _: condition())

    def shown(self, selector, words=""):
        found = self.browser.find_elements(By.CSS_SELECTOR, selector)
        return [one for one in found if words in one.get_property("textContent") and one.is_displayed()]

    def find(self, selector, words=""):
        return self.until(lambda: self.shown(selector, words))[0]

    def tap(self, selector, words=""):
        element = self.find(selector, words)
        # The driver would bring it only as far as the bar that covers the window's foot.
        self.run("arguments[0].closest('nav') || arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def wait_to_see(self, selector, words=""):
        self.until(lambda: self.run(IS_IN_VIEW, self.find(selector, words)))


def test_from_a_file_to_a_rule_by_the_menu_the_search_and_the_house_rules(webkit, sample_page):
    webkit.browser.get(sample_page("content/house-rules/eldritch-horror-gentler.yaml").as_uri())
    webkit.until(lambda: webkit.run("return [...document.fonts].filter(one => one.status == 'loaded').length") >= 3)
    assert webkit.run("return document.documentElement.scrollWidth <= innerWidth && innerWidth < 500")
    assert not webkit.shown(".without-script")
    webkit.tap("nav summary")
    webkit.tap("nav li a", "Action Phase")
    webkit.wait_to_see("h2", "Action Phase")
    webkit.tap(".brief-switch")
    webkit.wait_to_see(".brief", "Move 1 space")

    webkit.find("#search").send_keys("defeeted")
    webkit.tap("#results a", "Defeated")
    webkit.wait_to_see(".rule:target", "Defeated")
    webkit.browser.back()
    webkit.wait_to_see("#results a", "Defeated")
    webkit.browser.back()
    webkit.wait_to_see("main > section > h2", "Action Phase")

    webkit.tap(".open-changes")
    webkit.tap("#changes a", "Rest")
    webkit.wait_to_see(".rule:target", "Rest")
    webkit.browser.refresh()
    webkit.wait_to_see(".rule:target", "Rest")
    assert webkit.find("#brief").is_selected()


def test_a_hosted_game_is_scored_and_ticked_and_outlasts_a_reload_offline(webkit):
    page = aids.build(ROOT / "docs/samples/market-day.yaml", formats="html").files[0]

    def totals():
        return [one.get_property("value") for one in webkit.shown("output")][:2]

    with hosted(page.parent.absolute()) as host:
        webkit.browser.get(host.address)
        webkit.until(lambda: webkit.run("return navigator.serviceWorker.ready.then(() => true)"))
        webkit.tap("main [type=checkbox]")
        webkit.tap(".pad-score")
        for score in ("12", "7+8"):
            webkit.browser.switch_to.active_element.send_keys(score, Keys.ENTER)
        webkit.until(lambda: totals() == ["12", "15"])
        assert webkit.find("output.leader").get_property("value") == "15"

        host.state = "down"
        webkit.browser.refresh()
        webkit.until(lambda: totals() == ["12", "15"])
        assert webkit.run("return document.querySelectorAll('main :checked').length") == 1
        webkit.tap("[name=new-game]")
        webkit.until(lambda: totals() == ["", ""])
        webkit.tap("[name=undo]")
        webkit.until(lambda: totals() == ["12", "15"])
