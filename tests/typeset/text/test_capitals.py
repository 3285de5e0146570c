import pytest

from aids.model.composed import Words
from aids.model.face import Run
from tests.support.typesetting import typesetter_in


@pytest.mark.parametrize(
    "language, typed, printed",
    [
        ("en", "River crossing", "RIVER CROSSING"),
        ("de", "Straße für", "STRASSE FÜR"),
        ("tr", "ilk ışık", "İLK IŞIK"),
        ("el", "Γύρος Μάιος προϊόν", "ΓΥΡΟΣ ΜΑΪΟΣ ΠΡΟΪΟΝ"),
        ("en", "5 \u00b5s", "5 \u00b5S"),
    ],
)
def test_titles_are_in_the_capitals_of_their_language(language, typed, printed):
    typesetter = typesetter_in("field", language)
    line = typesetter.measure([Words(typed)], title=True).chunks
    marks = typesetter.paint_line(line, 0, 0, 10, "#000000", "#ffffff")
    assert "".join(mark.text for mark in marks if isinstance(mark, Run)) == printed
