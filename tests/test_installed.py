import os
import subprocess
import sys
import zipfile
from pathlib import Path

from tests.support import ROOT


def test_the_wheel_builds_both_games_in_an_empty_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip = [sys.executable, "-m", "pip", "--quiet"]
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True)
    (wheel,) = folder.glob("*.whl")
    subprocess.run([*pip, "install", "--no-index", "--no-deps", "--target", folder / "site", wheel], check=True)
    (program,) = (folder / "site").glob("*/player-aids*")

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(folder / "site")}
        return subprocess.run([program, *arguments], env=environment, check=True, capture_output=True, text=True).stdout

    assert str(folder) in run("list")  # its templates are the wheel's, not the checkout's
    run("build", "--format", "pdf", "--format", "html")
    run("build", "--aid", "turn-card", "--method", "press")
    run("new", "mine")
    assert len(list(Path("output").glob("*/[!.]*"))) == 21
    with zipfile.ZipFile(wheel) as packed:
        assert {"aids/server/page/main.js", "aids/bundled/fonts/play/LICENSE.txt"} <= set(packed.namelist())
