"""The editor's main path in Firefox. Playwright drives only its own build of that, so this takes Selenium."""

import shutil
from pathlib import Path

import pytest
from PIL import Image
from selenium.common import StaleElementReferenceException
from selenium.webdriver import Firefox, FirefoxOptions, FirefoxService, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support import ROOT, text_of
from tests.support.editor_page import stored, stored_rule

pytestmark = pytest.mark.browser


@pytest.fixture
def firefox(need):
    options = FirefoxOptions()
    options.binary_location = need("Firefox", "firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(Path("downloads").absolute()))
    options.set_preference("pdfjs.disabled", True)
    driver = need("geckodriver", "geckodriver", found=shutil.which("geckodriver", path=ROOT / ".venv/geckodriver/bin"))
    with Firefox(options, FirefoxService(driver)) as browser:
        browser.set_window_size(1400, 1000)
        yield browser


def test_from_an_empty_folder_to_a_pdf_with_a_table_a_picture_and_cards(edit, firefox):
    until = WebDriverWait(firefox, 30, 0.05, [StaleElementReferenceException]).until

    def shown(selector, name):
        candidates = firefox.find_elements(By.CSS_SELECTOR, selector)
        return next((one for one in candidates if one.accessible_name.startswith(name) and one.is_displayed()), None)

    def find(selector, name):
        return until(lambda _: shown(selector, name), name)

    def press(name, selector="button"):
        until(lambda _: find(selector, name).click() or True)

    def wait_until_saved():
        until(lambda _: "Saved in" in firefox.find_element(By.ID, "save-status").text)

    Image.new("RGB", (1200, 400), "navy").save("tree.png")
    firefox.get(edit().address)
    find("#start input", "Name").send_keys(Keys.CONTROL, "a")
    firefox.switch_to.active_element.send_keys("Orchard", Keys.ENTER)
    find("[role=treeitem]", "Setup")
    press("Add a section")
    until(lambda _: firefox.switch_to.active_element.get_attribute("value") == "New section")
    firefox.switch_to.active_element.send_keys("Picking")
    find("#rule-form textarea", "Text").send_keys("Take two quinces", Keys.CONTROL, "b")
    wait_until_saved()
    press("Add a table")
    press("Table", "#rule-form .offers button")
    find("#rule-form textarea", "Row 1").send_keys("Medlar")
    wait_until_saved()
    press("Add a table")
    press("Picture", "#rule-form .offers button")
    until(lambda _: firefox.find_element(By.CSS_SELECTOR, "#rule-form [type=file]")).send_keys(
        str(Path("tree.png").absolute())
    )
    until(lambda _: "tree.png" in Path("orchard.yaml").read_text(encoding="utf-8"))
    press("Download")
    press("This aid")
    (pdf,) = until(lambda _: not any(Path().glob("downloads/*.part")) and list(Path().glob("downloads/*.pdf")))
    until(lambda _: pdf.read_bytes().rstrip().endswith(b"%%EOF"))
    assert "Take two quinces" in text_of(pdf) and "Medlar" in text_of(pdf)
    assert stored_rule("Picking", "orchard.yaml")["text"] == "Take two **quinces**"

    press("Aids", "[role=tab]")
    press("Add: Cards")
    until(lambda _: len(stored("orchard.yaml")["aids"]) == 2)
    until(lambda _: firefox.execute_script("return document.querySelector('#stage img').naturalWidth"))
