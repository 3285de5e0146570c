"""A piece that was printed with an earlier release keeps its stamp."""

import re
from pathlib import Path

import pytest

import aids
from tests.support import text_of


@pytest.mark.usefixtures("stored")
@pytest.mark.parametrize(("name", "players"), [("orchard", None), ("ours", 3)])
def test_nothing_has_changed_since_a_stored_record(name, players):
    report = aids.build(f"stamps/{name}.yaml", changed=True, strict=True)
    assert not report.files
    assert "Nothing has changed" in report.notes[-1]
    stamps = re.findall(r'stamp: "?(\w{4})', Path(f"stamps/{name}.printed.yaml").read_text(encoding="utf-8"))
    on_paper = " ".join(map(text_of, aids.build(f"stamps/{name}.yaml", methods="single", players=players).files))
    assert len(stamps) == 3
    assert all(stamp in on_paper for stamp in stamps)
