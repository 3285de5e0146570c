"""Paragraphs, as they come out on an aid."""

import pyphen
import pytest

from aids.geometry import MM
from aids.model.face import Figure, leaves
from aids.typeset.text.hyphens import dictionary, hyphen_points
from tests.support import one_rule, printed, set_aids
from tests.support.setting import SENTENCE, body_lines, runs


def test_a_word_longer_than_the_line_is_cut_and_kept_whole():
    word = "x7" * 60
    (typeset,) = set_aids(one_rule(f"text: {word}", "aids: [{size: mini}]"))
    assert "".join(body_lines(typeset)) == word
    assert max(run.x + run.width for run in runs(typeset)) <= typeset.size.width - 3 * MM


@pytest.mark.parametrize("length", range(8, 40))
def test_no_last_line_of_one_short_word_and_no_number_parted_from_its_icon(length):
    text = " ".join((SENTENCE.split() * 3)[:length])
    (typeset,) = set_aids(one_rule(f"text: {text} 7 {{two-coins}} to it", "aids: [{size: tarot}]"))
    assert body_lines(typeset)[-1] != "it"
    (icon,) = (mark for mark in leaves(typeset.faces[0].marks) if isinstance(mark, Figure))
    (number,) = (run for run in runs(typeset) if "7" in run.text and run.size == typeset.type_size)
    assert icon.y + icon.height / 2 == pytest.approx(number.y - 0.33 * number.size, abs=0.1 * number.size)


def test_hyphens_follow_the_language_and_are_sparing():
    text = "Der Spieler darf eine Handelsniederlassung oder die Siegpunktleiste sofort zusammenstellen und werten. " * 5

    def hyphens(language):
        lines = body_lines(set_aids(one_rule(f"text: {text}", f"language: {language}\naids: [{{size: poker}}]"))[0])
        return sum(line.endswith("-") for line in lines), len(lines)

    count, lines = hyphens("de")
    assert 0 < count <= lines / 2
    assert hyphens("zz")[0] == 0


@pytest.mark.parametrize(
    ("language", "samples"),
    [
        ("en", "simultaneously immediately reinforcement investigator approximately"),
        ("de", "Handelsniederlassung zusammenstellen Würfelergebnis"),
        ("pl", "przeciwnikowi natychmiastowy rozstrzygnięcie"),
        ("ru", "одновременно противника дополнительный"),
    ],
)
def test_hyphen_points_are_pyphens(language, samples):
    theirs = pyphen.Pyphen(filename=dictionary(language), left=3, right=3)
    for word in samples.split():
        assert hyphen_points(word, language) == [int(at) for at in theirs.positions(word)] != []


def test_kerned_text_is_tighter_and_still_extracts_as_typed():
    path = one_rule("text: AVAWAY To fight office")
    (run,) = (run for run in runs(set_aids(path)[0]) if "AVA" in run.text)
    assert any(part.kern > 0 for part in run.parts)
    assert "AVAWAY To fight office" in printed(path)
