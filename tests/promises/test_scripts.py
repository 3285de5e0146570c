"""Scripts keep working: in Python, and on the command line."""

import json
import re
import runpy
import shlex
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.promises import expected
from tests.support import in_order

pytestmark = pytest.mark.usefixtures("stored")

COMMANDS = expected("commands")


def test_a_users_python_script_runs(capsys):
    runpy.run_path("script.py", run_name="__main__")
    assert capsys.readouterr().out == "All done.\n"


@pytest.mark.parametrize("command", COMMANDS["flags"])
def test_a_command_has_its_flags(command, cli):
    offered = re.findall(r"^  (?:-\w, )?(--[\w-]+)", cli(command, "--help").stdout, re.MULTILINE)
    assert set(offered) >= {"--help", *COMMANDS["flags"][command]}


@pytest.mark.parametrize("run", COMMANDS["runs"], ids=lambda run: run["line"])
def test_a_command_line_ends_as_it_did_and_writes_the_same_files(run, cli):
    before = set(Path().rglob("*"))
    result = cli(*shlex.split(run["line"]), status=run["status"])
    written = {path.as_posix() for path in set(Path().rglob("*")) - before if path.is_file()}
    if run["files"]:
        assert written >= set(run["files"])
    else:
        assert not written
    for pattern in run.get("stdout", []):
        assert re.search(pattern, result.stdout, re.MULTILINE)
    for pattern in run.get("stderr", []):
        assert re.search(pattern, result.stderr, re.MULTILINE)
    for file, points in run.get("paper", {}).items():
        box = PdfReader(file).pages[0].mediabox
        assert [float(box.width), float(box.height)] == pytest.approx(points, abs=0.5)


def test_check_takes_a_pdf(cli):
    cli("build", "notepad.yaml", "--method", "single", "--method", "press")
    cli("check", "output/notepad/summary-single.pdf", "output/notepad/summary-press.pdf", "--strict")
    cli("check", "output/notepad/summary-single.pdf", "--press", "--strict", status=1)


def test_new_keeps_the_words_of_notes_and_never_overwrites(cli):
    cli("new", "pebbles", "--from", "notes.md")
    first = Path("pebbles.yaml").read_bytes()
    cli("new", "pebbles", status=1)
    assert Path("pebbles.yaml").read_bytes() == first
    cli("build", "pebbles.yaml", "--method", "single")
    text = in_order("output/pebbles/summary-single.pdf")
    assert all(word in text for word in ("Throwing", "Skim", "bounce", "biscuit"))


def test_calibrate_saves_where_it_did(cli, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(Path("elsewhere").resolve()))
    cli("calibrate", "--save", "-0.75,2")
    assert "-0.75" in Path("elsewhere/player-aids/settings.yaml").read_text(encoding="utf-8")


def test_schema_prints_json(cli):
    assert "json-schema.org" in json.loads(cli("schema").stdout)["$schema"]
