"""The compiled templates that are kept never change what is printed."""

import errno

import pytest

from aids.diagnostics import Source
from aids.typeset.templates.environment import Templates
from aids.typeset.templates.sandbox import Sandbox


@pytest.fixture
def temporary(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    return tmp_path


def rendered(text, kind=Templates):
    return kind({"a.j2": Source("a.j2", text)}).render("a.j2", {})


def test_a_changed_template_or_a_damaged_file_is_compiled_anew(temporary):
    assert [rendered(text) for text in ("one", "one", "two")] == ["one", "one", "two"]
    (kept,) = temporary.rglob("*.cache")
    whole = kept.read_bytes()
    for length in range(0, len(whole), 7):
        kept.write_bytes(whole[:length])
        assert rendered("two") == "two"


def test_a_folder_that_cannot_be_written_is_no_fault(temporary, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(temporary / "missing"))
    assert rendered("one") == "one"


def test_a_full_disk_is_no_fault(temporary, monkeypatch):
    def refuse(*arguments, **options):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("tempfile.NamedTemporaryFile", refuse)
    assert rendered("one") == "one"


def test_a_users_templates_are_never_kept(temporary):
    assert rendered("one", Sandbox) == "one"
    assert not list(temporary.rglob("*.cache"))
