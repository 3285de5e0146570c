from functools import cache
from pathlib import Path

import pytest

import aids
from tests.support import PHONE, ROOT


@pytest.fixture(scope="session")
def sample_page(tmp_path_factory):
    """Gives the page of a game in this repository, by its path from the root. Each is built once."""

    @cache
    def build(game):
        return aids.build(ROOT / game, formats="html", out=tmp_path_factory.mktemp("page")).files[0]

    return build


@pytest.fixture
def visit(browser):
    """Opens a file. Whatever the test does, the page must make no request and log no error."""
    contexts, strays = [], []

    def open_page(path, viewport=PHONE, **options):
        contexts.append(browser.new_context(viewport=viewport, **options))
        page, address = contexts[-1].new_page(), Path(path).resolve().as_uri()
        page.on("request", lambda request: request.url.startswith((address, "data:")) or strays.append(request.url))
        page.on("console", lambda message: strays.append(message.text))
        page.on("pageerror", strays.append)
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not strays
