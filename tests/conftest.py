import gc
import os
import shutil
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

import aids
from aids.commands.cli import main
from tests.support import DATA, ROOT

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck), max_examples=60
)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "browser: needs one. Every test that uses the fixture `browser` has it.")


def pytest_collection_finish():
    """Or the garbage collector would go through every module and every test, over and over."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("browser")


@pytest.fixture(scope="session", autouse=True)
def _no_settings_of_this_computer(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))
        patch.setenv("LC_ALL", "C.UTF-8")
        yield


@pytest.fixture(scope="session")
def empty_folder(tmp_path_factory):
    """Makes one. pytest's own way lists all earlier folders to number the next, which is slow among thousands."""
    parent = tmp_path_factory.mktemp("each")
    return lambda name: Path(tempfile.mkdtemp(prefix=f"{name}-", dir=parent))


@pytest.fixture
def tmp_path(empty_folder, request):
    return empty_folder(request.function.__name__[:30])


@pytest.fixture(autouse=True)
def _in_an_empty_folder(empty_folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(empty_folder("config")))


@pytest.fixture
def cli():
    def run(*arguments, status=0):
        result = CliRunner().invoke(main, [str(one) for one in arguments], catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def harbour():
    """The invented game and its house rules, in the working folder."""
    for name in ("harbour-lights.yaml", "harbour-house-rules.yaml"):
        shutil.copy(DATA / name, name)
    return Path("harbour-lights.yaml")


@pytest.fixture(scope="session")
def bundled(tmp_path_factory):
    """Both bundled games, built once."""
    out = tmp_path_factory.mktemp("bundled")
    aids.build(["eldritch-horror", "doom-of-the-eldar"], out=out, formats=["pdf", "html"], strict=True)
    return out


@pytest.fixture(scope="session")
def need():
    """Finds an outside program. Without it a test is skipped, but never in CI."""

    def find(what, *names, found=None):
        if found := found or next(filter(None, map(shutil.which, names)), None):
            return found
        if os.environ.get("PLAYER_AIDS_CI"):
            pytest.fail(f"{what} is not installed")
        pytest.skip(f"{what} is not installed")

    return find


@pytest.fixture(scope="session")
def browser(need):
    """One for the whole process. A test opens a context of its own in it, and closes that."""
    from playwright.sync_api import sync_playwright

    # The headless shell draws no window around a page, and so opens one in under half the time.
    path = need("Chromium", "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    options = [
        "--disable-background-networking",
        "--font-render-hinting=none",  # or the shell rounds the widths of letters, as no phone does
    ]
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=options)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def need_package(need):
    """Finds the folder of a package from npm. `.ci/run` shows how to install them."""

    def find(name):
        folder = ROOT / ".venv/node_modules" / name
        return need(name, found=folder.exists() and folder)

    return find


@pytest.fixture(scope="session")
def serious_violations(need_package):
    """What axe-core finds on a page."""
    script = (need_package("axe-core") / "axe.min.js").read_text(encoding="utf-8")

    def check(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(script)
        # Describing each element that passes, and handing that over, takes longer than the checks do.
        found = page.evaluate("axe.run({preload: false, resultTypes: ['violations']}).then(all => all.violations)")
        return [(one["id"], one["nodes"][0]["html"]) for one in found if one["impact"] in ("serious", "critical")]

    return check
