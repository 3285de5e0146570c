import re

import pyphen
import pytest

import aids
from aids.geometry import MM
from aids.model.face import Figure, Run, leaves
from aids.typeset.text.hyphens import dictionary, hyphen_points
from tests.support import ROOT, fault, one_rule, page_texts, printed, set_aids, write

SENTENCE = "Move your pawn along the road and pay the toll at every bridge that you cross. "


def runs(typeset):
    return [mark for face in typeset.faces for mark in leaves(face.marks) if isinstance(mark, Run)]


def body_lines(typeset):
    lines = {}
    for number, face in enumerate(typeset.faces):
        for run in (m for m in leaves(face.marks) if isinstance(m, Run) and m.size == typeset.type_size):
            lines.setdefault((number, round(run.y, 1)), []).append(run.text)
    return ["".join(parts).strip() for parts in lines.values()]


def many_rules(count, aid, sections=1):
    rules = "".join(f"      - {{title: Rule {n}, text: {SENTENCE * 2}}}\n" for n in range(count))
    parts = "".join(f"  - title: Part {n}\n    rules:\n{rules}" for n in range(sections))
    return write(f"game: Test\nrules:\n{parts}aids:\n  - {{id: a, {aid}}}\n")


@pytest.mark.parametrize("game", ["eldritch-horror", "doom-of-the-eldar"])
def test_bundled_aids_have_readable_type_and_break_sides_between_sections(game):
    for typeset in set_aids(ROOT / "content" / f"{game}.yaml"):
        assert 8.5 <= typeset.type_size <= 12
        if typeset.aid.id == "summary":
            assert "/" not in typeset.faces[1].regions[0].path


def test_more_text_gets_smaller_type_then_more_sides():
    sizes = [set_aids(many_rules(count, "size: a6, sides: 1"))[0].type_size for count in (2, 8, 12)]
    assert sizes[0] == 12 > sizes[1] > sizes[2] >= 7
    (auto,) = set_aids(many_rules(30, "size: a6"))
    assert len(auto.faces) > 1 and auto.type_size >= 8.5


def test_sides_are_evenly_filled():
    (typeset,) = set_aids(many_rules(23, "size: a6, sides: 3"))
    counts = [len(face.regions) for face in typeset.faces]
    assert max(counts) - min(counts) <= 2


def test_overflow_names_the_aid_the_rule_its_line_the_amount_and_a_remedy():
    found = fault(many_rules(20, "size: poker, sides: 1"))
    number = int(re.search(r'the aid "a" does not fit: the rule "Rule (\d+)" runs over: \d+ lines', found.message)[1])
    assert found.place.line == 5 + number
    needed = re.search(r"sides: (\d+)", found.hint)[1]
    assert not aids.check(many_rules(20, f"size: poker, sides: {needed}"))


def test_a_table_too_wide_for_the_card_is_an_error():
    cells = ", ".join(["Unbreakable"] * 9)
    found = fault(one_rule(f"table: {{rows: [[{cells}]]}}", "aids: [{size: mini}]"))
    assert re.search(r"is \d+ mm too wide", found.message) and found.place.line == 3


def test_a_word_longer_than_the_line_is_cut_and_kept_whole():
    word = "x7" * 60
    (typeset,) = set_aids(one_rule(f"text: {word}", "aids: [{size: mini}]"))
    assert "".join(body_lines(typeset)) == word
    assert max(run.x + run.width for run in runs(typeset)) <= typeset.size.width - 3 * MM


def test_large_print_adds_sides_and_another_size_is_honoured():
    path = ROOT / "content" / "eldritch-horror.yaml"
    summary, _ = set_aids(path, min_type=14)
    assert summary.type_size >= 14 and len(summary.faces) > 2
    assert all(one.size.width == pytest.approx(148 * MM) for one in set_aids(path, size="a5"))


def test_a_card_with_little_text_does_not_leave_its_lower_half_empty():
    (typeset,) = set_aids(many_rules(1, "size: tarot"))
    assert max(region.box.bottom for region in typeset.faces[0].regions) > 0.6 * typeset.size.height


@pytest.mark.parametrize("words", range(8, 40))
def test_no_last_line_of_one_short_word_and_no_number_parted_from_its_icon(words):
    text = " ".join((SENTENCE.split() * 3)[:words])
    (typeset,) = set_aids(one_rule(f"text: {text} 7 {{two-coins}} to it", "aids: [{size: tarot}]"))
    assert body_lines(typeset)[-1] != "it"
    (icon,) = (mark for mark in leaves(typeset.faces[0].marks) if isinstance(mark, Figure))
    (number,) = (run for run in runs(typeset) if "7" in run.text)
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
    ("language", "words"),
    [
        ("en", "simultaneously immediately reinforcement investigator approximately"),
        ("de", "Handelsniederlassung zusammenstellen Würfelergebnis"),
        ("pl", "przeciwnikowi natychmiastowy rozstrzygnięcie"),
        ("ru", "одновременно противника дополнительный"),
    ],
)
def test_hyphen_points_are_pyphens(language, words):
    theirs = pyphen.Pyphen(filename=dictionary(language), left=3, right=3)
    for word in words.split():
        assert hyphen_points(word, language) == [int(at) for at in theirs.positions(word)] != []


def test_kerned_text_is_tighter_and_still_extracts_as_typed():
    path = one_rule("text: AVAWAY To fight office")
    (run,) = (run for run in runs(set_aids(path)[0]) if "AVA" in run.text)
    assert any(isinstance(part, int) and part > 0 for part in run.parts)
    assert "AVAWAY To fight office" in printed(path)


def test_figures_in_a_column_line_up():
    (typeset,) = set_aids(one_rule("table: {columns: [Item, Cost], rows: [[Rope, 5], [Horse, 120], [Cart, 35]]}"))
    assert len({round(run.x + run.width, 1) for run in runs(typeset) if run.text in ("5", "120", "35")}) == 1


def test_a_long_table_repeats_its_header_and_a_wide_one_spans_the_columns():
    rows = ", ".join(f"[{n}, result]" for n in range(1, 70))
    report = aids.build(one_rule(f"table: {{columns: [Roll, Outcome], rows: [{rows}]}}", "aids: [{size: tarot}]"))
    assert " ".join(page_texts(report.files[0])).count("Roll Outcome") == report.aids[0].faces > 1
    cells = ", ".join(f"Heading{n}" for n in range(9))
    (typeset,) = set_aids(one_rule(f"table: {{rows: [[{cells}]]}}", "aids: [{columns: 3}]"))
    lefts = [run.x for run in runs(typeset) if run.text.startswith("Heading")]
    assert len(lefts) == 9 and max(lefts) - min(lefts) > 0.7 * typeset.size.width


def test_a_character_that_no_font_has_is_an_error_on_its_line():
    found = fault(one_rule("text: |\n  Fine.\n\n  Not 龍 fine."))
    assert "U+9F8D" in found.message and found.place[1:] == (7, 11)


def test_large_print_skips_a_deck_that_cannot_take_it_unless_it_is_named():
    report = aids.build("doom-of-the-eldar", min_type=14)
    assert [(one.id, one.type_size) for one in report.aids] == [("summary", 14), ("reference", 14)]
    assert any(note.startswith("Skipped") and "special-units" in note for note in report.notes)
    with pytest.raises(aids.InputError, match="does not fit"):
        aids.build("doom-of-the-eldar", aids="special-units", min_type=14)


def test_cards_are_numbered_only_if_they_make_several_pieces():
    for count, is_numbered in ((2, False), (20, True)):
        (typeset,) = set_aids(many_rules(count, "size: poker"))
        assert any(run.text == f"1 / {len(typeset.faces)}" for run in runs(typeset)) == is_numbered


@pytest.mark.parametrize("before", range(1, 14, 2))
def test_a_picture_stays_under_its_rule(before):
    write('<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>', "dot.svg")
    rules = [f"{{text: '{SENTENCE}'}}"] * 14
    rules[before] = f"{{id: it, text: '{SENTENCE} {SENTENCE}', image: dot.svg}}"
    (typeset,) = set_aids(one_rule(f"rules: [{', '.join(rules)}]", "aids: [{size: a5, columns: 2}]"))
    *_, (face, box) = ((face, one.box) for face in typeset.faces for one in face.regions if one.path == "rule/it")
    (picture,) = (mark for mark in leaves(face.marks) if isinstance(mark, Figure))
    assert box.x <= picture.x < box.right and box.y + typeset.type_size < picture.y < box.bottom
