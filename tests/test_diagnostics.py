import pytest

from aids.diagnostics import did_you_mean

NAMES = ["icon", "text", "title", "sail", "table", "summary", "rules", "copies", "entry", "red", "eldritch-horror"]
SLIPS = {
    "txet": "text",
    "sial": "sail",
    "tabel": "table",
    "sumary": "summary",
    "icons": "icon",
    "rule": "rules",
    "copy": "copies",
    "entries": "entry",
    "rde": "red",
    "rad": "red",
    "Eldritch": "eldritch-horror",
}


@pytest.mark.parametrize(("typed", "meant"), SLIPS.items())
def test_a_slip_gets_its_hint(typed, meant):
    assert did_you_mean(typed, NAMES) == f'Did you mean "{meant}"?'


@pytest.mark.parametrize("typed", ["count", "cost", "total", "roles-2", "extra", "small"])
def test_another_word_gets_none(typed):
    assert did_you_mean(typed, NAMES) == ""
