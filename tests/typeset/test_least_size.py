"""Nothing but small print is under the least size of type. The sizes are read from the PDF."""

import shutil
from itertools import pairwise

import pdfplumber
import pypdfium2
import pypdfium2.raw as pdfium
import pytest
import yaml

import aids
from aids.blocks import KINDS
from tests.support import DATA, fault, one_rule, write
from tests.support.generated import THEMES

AIDS = [{"id": "sheet"}, {"id": "deck", "each": "cards", "size": "jumbo"}, {"id": "card", "size": "tarot"}]
CRAMPED = {"type": {"max": 7.5, "comfortable": 7}}


def every_kind(theme):
    shutil.copy(DATA / "dot.svg", ".")
    game = yaml.load((DATA / "every-kind-of-type.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
    samples = {kind: yaml.safe_load((DATA / "blocks" / f"{kind}.yaml").read_text(encoding="utf-8")) for kind in KINDS}
    game["rules"].append({"title": "Samples", "rules": [{"title": kind, kind: samples[kind]} for kind in samples]})
    return write(yaml.safe_dump({**game, "theme": theme, "aids": AIDS}, sort_keys=False, allow_unicode=True))


def letters(pdf):
    """Each with its size, and its height above the foot of its page."""
    found = []
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            text = page.get_textpage()
            for index in range(text.count_chars()):
                if letter := text.get_text_range(index, 1).strip():
                    matrix = pdfium.FS_MATRIX()
                    pdfium.FPDFText_GetMatrix(text, index, matrix)
                    size = pdfium.FPDFText_GetFontSize(text, index) * matrix.d
                    found.append((letter, round(size, 2), text.get_charbox(index)[1]))
    return found


def assert_none_under(least, path, **options):
    for aid in AIDS:
        report = aids.build(path, aids=aid["id"], methods="screen", **options)
        found, reported = letters(report.files[0]), report.aids[0].type_size
        too_small = [letter for letter, size, height in found if size < least and not is_small_print(size, height)]
        assert "".join(too_small) == "", aid
        assert reported >= least and sum(size == reported for _, size, _ in found) > 10, aid


def sizes_before_stamp(page):
    return [char["size"] for char in page.chars[:-4]]


def is_small_print(size, height):
    return 6 <= size <= 6.4 and height < 30


@pytest.mark.parametrize("theme", THEMES)
def test_in_large_print(theme):
    assert_none_under(14, every_kind(theme), min_type=14)


@pytest.mark.parametrize("theme", THEMES)
def test_in_a_theme_whose_text_is_near_its_least_size(theme):
    assert_none_under(7, every_kind({"extends": theme, **CRAMPED}))


@pytest.mark.parametrize("least", [7, 8.4, 10, 11.5])
def test_where_the_text_is_larger_than_the_least_size(least):
    assert_none_under(least, every_kind({"type": {"min": least}}))


def test_an_aid_that_is_squeezed_under_the_comfortable_size_gets_larger_tags_and_figures():
    text = "Pay {coin:25} at every bridge that you cross. " * 26
    more = "icons: {coin: {shape: disc}}\naids: [{size: poker, sides: 1}]"
    report = aids.build(one_rule(f"tags: [Toll]\ntext: {text}", more), methods="screen")
    with pdfplumber.open(report.files[0]) as pdf:
        smallest = min(sizes_before_stamp(pdf.pages[0]))
    assert 7 <= round(smallest, 2) <= report.aids[0].type_size < 8.4


@pytest.mark.parametrize("length", range(4, 30, 3))
def test_a_title_does_not_shrink_under_it_for_a_logo(length):
    title = ("Mill Race " * 3)[:length].strip()
    path = write(f"game: {title}\nlogo: anchor\nrules: [{{text: Words.}}]\naids: [{{title: Aid, size: poker}}]")
    with pdfplumber.open(aids.build(path, methods="screen", min_type=14).files[0]) as pdf:
        assert round(min(sizes_before_stamp(pdf.pages[0])), 2) == 14


def test_a_long_number_has_the_least_size_and_stays_clear_of_its_rule():
    rules = ", ".join(["{text: Go.}"] * 100)
    path = one_rule(f"numbered: true\nrules: [{rules}]")
    with pdfplumber.open(aids.build(path, methods="screen", min_type=14).files[0]) as pdf:
        words = [word for page in pdf.pages for word in page.extract_words(extra_attrs=["size"])]
    number, text = next((word, after) for word, after in pairwise(words) if word["text"] == "100")
    assert round(number["size"], 2) == 14 and text["x0"] - number["x1"] > 5


NAMED_SPACES = "track: {spaces: [Dawn, Dusk], box: 10mm}"


def test_words_that_a_box_cannot_hold_in_large_print_are_an_error():
    with pytest.raises(aids.InputError, match='"Dawn" doesn\'t fit in a box of 10 mm, even at 14 pt'):
        aids.build(one_rule(NAMED_SPACES), min_type=14)


def test_a_deck_with_such_a_box_is_skipped_with_a_word():
    more = "  - {title: Other, text: Words.}\naids: [{id: deck, each: rule, size: poker}, {id: a, show: [other]}]"
    path = write(f"game: Test\nrules:\n  - {{title: Rule, rules: [{{title: Day, {NAMED_SPACES}}}]}}\n{more}")
    report = aids.build(path, min_type=14)
    assert [aid.id for aid in report.aids] == ["a"]
    assert any('the cards of "deck" don\'t hold their text at 14 pt' in note for note in report.notes)


def test_a_figure_that_no_setting_makes_large_enough_is_an_error():
    path = write('game: Test\nlogo: "{coin:12345678}"\nicons: {coin: {shape: disc}}\nrules: [{text: Words.}]')
    assert '"12345678" has no room to print at 7 pt' in fault(path).message
