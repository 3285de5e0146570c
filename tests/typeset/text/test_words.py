"""What line breaking does to real words, at every measure in a range."""

import math
from itertools import pairwise

import pyphen
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from aids.art.icons import bundled_icon
from aids.model.composed import Tag, Words
from aids.typeset.text.chunks import Atom, unspaced_pieces
from tests.support.typesetting import typesetter_in

COIN = Words("", icon=bundled_icon("two-coins"))
MEASURES = [8 + step / 4 for step in range(60)]
LONG_WORDS = (
    "Each investigator simultaneously chooses reinforcements and immediately distributes approximately "
    "equivalent contributions among neighbouring settlements, notwithstanding any circumstances."
)


@pytest.fixture
def typesetter():
    return typesetter_in()


def atoms_of(line):
    atoms = [atom for chunk in line for atom in (chunk.space or Atom(0), *chunk.atoms)]
    return [*atoms[1:], line[-1].hyphen or Atom(0)]


def shown(text, measure):
    """Its lines as they read, with @ for an icon. None is wider than the measure."""
    lines = [atoms_of(line) for line in text.lines(measure)]
    assert len(lines) == text.count(measure)
    assert max(sum(atom.width for atom in line) for line in lines) <= measure + 1e-6
    return ["".join("@" if atom.icon else atom.text for atom in line).replace("\xad", "") for line in lines]


def every_break(text):
    """The word before and the word after, at all the measures."""
    pairs = (pair for measure in MEASURES for pair in pairwise(shown(text, measure)))
    return {(above.split(" ")[-1], below.split(" ")[0]) for above, below in pairs}


def hyphenations(text):
    return {(head[:-1], tail.strip(",.")) for head, tail in every_break(text) if head.endswith("-")}


def test_a_number_stays_with_its_icon_and_an_icon_with_its_word(typesetter):
    inlines = [Words("You may now pay 3 "), COIN, Words(" and then take the "), COIN, Words(" token from the bank")]
    breaks = every_break(typesetter.measure(inlines * 3))
    assert {("the", "@"), ("@", "and"), ("pay", "3")} <= breaks
    assert not {("3", "@"), ("@", "token")} & breaks


def test_a_tag_and_words_with_a_no_break_space_stay_whole(typesetter):
    inlines = [Words("Then go to room\xa0B and rest there "), Tag((Words("once per turn"),)), Words(" if you can. ")]
    breaks = every_break(typesetter.measure(inlines * 3))
    assert ("there", "once") in breaks
    assert not {"room", "once", "per"} & {before for before, _ in breaks}


def test_spaced_punctuation_stays_with_its_word(typesetter):
    breaks = every_break(typesetter.measure([Words("Il dit « à vous » et joue ; qui gagne ? Le plus âgé ! " * 3)]))
    assert ("dit", "«") in breaks
    assert [(before, after) for before, after in breaks if before == "«" or after in "»;?!"] == []


def test_prose_is_hyphenated_between_syllables_of_long_words(typesetter):
    syllables = pyphen.Pyphen(lang="en_GB", left=3, right=3)
    found = hyphenations(typesetter.measure([Words(LONG_WORDS)], prose=True))
    assert len(found) > 10
    for head, tail in found:
        assert (head, tail) in syllables.iterate(head + tail)
        assert len(head + tail) >= 10


def test_the_last_word_of_a_paragraph_stays_whole(typesetter):
    half = "m" * 8  # nearly 7 ems
    words = f"So be it {half}\xad{half}"
    assert shown(typesetter.measure([Words(words)], prose=True), 14) == ["So be it", half + half]
    assert shown(typesetter.measure([Words(f"{words} now")], prose=True), 14) == [f"So be it {half}-", f"{half} now"]


def test_a_word_of_nine_letters_or_fewer_is_never_hyphenated_for_the_rag(typesetter):
    assert not hyphenations(typesetter.measure([Words("remember tomorrow wonderful companion " * 5)], prose=True))


def test_a_cut_word_reads_on_and_the_next_line_does_not_end_in_a_hyphen(typesetter):
    text = typesetter.measure([Words(LONG_WORDS)], prose=True)
    for measure in MEASURES:
        lines = shown(text, measure)
        rows = [row for row, line in enumerate(lines) if line.endswith("-")]
        assert "\n".join(lines).replace("-\n", "").replace("\n", " ") == LONG_WORDS
        assert text.hyphenated_rows(measure) == rows
        assert all(below - above > 1 for above, below in pairwise(rows))


def test_headings_and_names_are_not_hyphenated_but_german_nouns_are(typesetter):
    assert not hyphenations(typesetter.measure([Words(LONG_WORDS)]))
    assert not hyphenations(typesetter.measure([Words(LONG_WORDS.title())], prose=True))
    nouns = [Words("die Siegpunktleiste und das Würfelergebnis " * 3)]
    assert hyphenations(typesetter_in(language="de").measure(nouns, prose=True))


def test_the_authors_soft_hyphen_is_the_only_place_to_cut(typesetter):
    text = typesetter.measure([Words("ask the Investi\xadgator to go on " * 4)], prose=True)
    assert hyphenations(text) == {("Investi", "gator")}


@pytest.mark.parametrize(
    ("word", "measure", "lines"),
    [
        ("attacker/defender", 5, ["attacker/", "defender"]),
        ("Reinforcement", 5, ["Reinforce-", "ment"]),
        ("reinforcement/retreat", 5, ["reinforce-", "ment/", "retreat"]),
        ("00000000000", 2.2, ["0000", "0000", "000"]),
    ],
)
def test_a_word_wider_than_the_line_is_cut_as_gently_as_will_do(typesetter, word, measure, lines):
    text = typesetter.measure([Words(word)])
    filled = ["".join(atom.text for atom in atoms_of(line)) for line in text.lines(measure, filled=True)]
    assert filled == lines


def test_a_long_word_keeps_every_letter_and_each_accent_on_its_letter(typesetter):
    word = "q\u0301x7" * 40
    for measure in MEASURES:
        lines = shown(typesetter.measure([Words(word)]), measure)
        assert "".join(lines) == word
        assert not any(line.startswith("\u0301") for line in lines)


@pytest.mark.parametrize(
    "marked",
    [
        "駒|を|動|か|す。",
        "力|＋５００|点",
        "「カー|ド」|を|引|く",
        "ちょっ|と、|待っ|て！",
        "抽|10|张|（牌）",
        "wait—|then",
        "1—2",
        "카드를",
    ],
)
def test_where_a_line_may_break_without_a_space(marked):
    assert unspaced_pieces(marked.replace("|", "")) == marked.split("|")


def test_japanese_breaks_between_characters_with_no_space_or_hyphen():
    sentence = "「カード」を引いて、駒を動かす。" * 4
    text = typesetter_in(f"{{fonts: {{fallback: {font_of_squares(sentence)}}}}}", words=sentence).measure(
        [Words(sentence)]
    )
    for measure in range(4, 20):
        lines = shown(text, measure)
        assert "".join(lines) == sentence
        assert len(lines) <= math.ceil(len(sentence) / (measure - 2))
        assert not any(line[0] in "」、。ー" or line[-1] == "「" for line in lines)


def font_of_squares(characters):
    """A font file in which each of these is one em wide."""
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    for corner in ((100, 800), (900, 800), (900, 0)):
        pen.lineTo(corner)
    pen.closePath()
    square, names = pen.glyph(), [".notdef", "square"]
    builder = FontBuilder(unitsPerEm=1000)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord(character): "square" for character in characters})
    builder.setupGlyf(dict.fromkeys(names, square))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (1000, 100)))
    builder.setupHorizontalHeader()
    builder.setupNameTable({"psName": "Squares"})
    builder.setupPost()
    builder.save("squares.ttf")
    return "squares.ttf"
