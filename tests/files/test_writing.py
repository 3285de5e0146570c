import os
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader
from reportlab.pdfgen.canvas import Canvas

import aids
from aids.files import writing
from tests.support import one_rule, write


def everything():
    return {path: path.read_bytes() for path in Path("output").rglob("*") if path.is_file()}


def test_a_failed_build_leaves_the_last_good_files(harbour):
    aids.build(harbour)
    before = everything()
    harbour.write_text(harbour.read_text().replace("four", "{no-such-icon}"))
    with pytest.raises(aids.InputError):
        aids.build(harbour)
    assert everything() == before


def test_one_locked_file_undoes_the_whole_build(harbour, monkeypatch):
    aids.build(harbour)
    before, replace = everything(), os.replace

    def as_windows_does(source, target):
        if Path(source).name == "kit.pdf":
            raise PermissionError
        replace(source, target)

    monkeypatch.setattr(os, "replace", as_windows_does)
    with pytest.raises(aids.InputError, match=r"kit\.pdf: error: this file can't be written: it is locked"):
        aids.build(harbour, theme="occult")
    assert everything() == before


def test_an_output_folder_that_is_a_file(harbour):
    write("in the way", "output")
    with pytest.raises(aids.InputError, match="is a file, not a folder"):
        aids.build(harbour)


def test_check_writes_nothing(harbour):
    before = sorted(Path().rglob("*"))
    assert aids.check(harbour) == () and sorted(Path().rglob("*")) == before


def test_the_same_input_gives_the_same_bytes_in_any_process(harbour):
    builds = []
    for seed in "12":
        command = [sys.executable, "-m", "aids", "build", harbour, "--method", "press", "--method", "duplex"]
        command += ["--format", "html", "--format", "png"]
        subprocess.run(command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": seed})
        builds.append(everything())
    assert builds[0] == builds[1] and len(builds[0]) == 14


def test_a_face_is_stored_once_however_many_copies():
    (file,) = aids.build(one_rule("text: Words"), methods="single", copies=40).files
    pages = PdfReader(file).pages
    forms = {form.idnum for page in pages for form in page["/Resources"]["/XObject"].values()}
    assert len(pages) == 40 and len(forms) == 2  # the face, and the ruler


def test_a_file_that_a_virus_scanner_holds_for_a_moment_is_written(harbour, monkeypatch):
    replace, refusals = os.replace, [PermissionError, PermissionError]

    def locked_at_first(source, target):
        if refusals:
            raise refusals.pop()
        replace(source, target)

    monkeypatch.setattr(os, "replace", locked_at_first)
    assert all(file.is_file() for file in aids.build(harbour).files) and not refusals


def test_running_out_of_memory_is_said_to_be_that(harbour, monkeypatch):
    def exhausted(*arguments, **options):
        raise MemoryError

    monkeypatch.setattr(Canvas, "save", exhausted)
    monkeypatch.setattr(Canvas, "getpdfdata", exhausted)
    with pytest.raises(aids.InputError, match="ran out of memory"):
        aids.build(harbour)


@pytest.mark.parametrize("out", ["con", "a/NUL.txt", "a./b", "a /b", "a/b:c", "what?", "lpt1"])
def test_a_name_that_windows_cannot_take(monkeypatch, out):
    monkeypatch.setattr(writing, "_IS_WINDOWS", True)
    with pytest.raises(aids.InputError, match="can't be written: Windows"):
        writing.write_files({Path(out, "a.pdf"): b""})
    assert not os.listdir()
    writing.write_files({Path("console/../con-single.pdf").absolute(): b""})


@pytest.mark.skipif(sys.platform == "win32", reason="Windows takes it for a device")
def test_such_a_name_builds_elsewhere():
    (file,) = aids.build(one_rule("text: Words", "aids: [{id: con.a}]"), methods="single").files
    assert file.name == "con.a-single.pdf" and file.exists()


@pytest.mark.parametrize("path", ["a" * 300 + "/a.pdf", "out/" + "a" * 300])
def test_a_name_that_is_too_long(path):
    with pytest.raises(aids.InputError, match=r"is too long|such a name"):
        writing.write_files({Path(path): b""})
    assert not os.listdir()
