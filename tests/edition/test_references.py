"""References, and the locators after them."""

import json
import random
import re

import pdfplumber
import pytest

import aids
from tests.support import fault, in_order, page_texts, printed, write

GAME = """
game: G
rules:
  - title: Turn
    text: Then go to {see:scoring}.
  - title: Scoring
    text: Count up.
"""
FILLER = "Move a cart along the road and pay the toll at every bridge. "


def test_on_one_face_it_is_the_title_alone():
    assert "Then go to Scoring." in printed(write(GAME), strict=True)


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("", 'unknown rule id "tally"'),
        ("    rules: [{title: Tally}]\n  - title: End\n    rules: [{title: Tally}]", "ambiguous"),
    ],
)
def test_an_id_that_names_no_rule_or_several_is_an_error(more, message):
    found = fault(write(GAME.replace("see:scoring", "see:tally") + more))
    assert (found.severity, found.place.line) == ("error", 4)
    assert message in found.message


def test_it_follows_a_new_title():
    write(GAME)
    ours = write("extends: game.yaml\nchanges:\n  - {replace: scoring, title: Reckoning}\n", "ours.yaml")
    assert "Then go to Reckoning." in printed(ours, strict=True)


@pytest.mark.parametrize("struck", ["false", "true"])
def test_a_removed_rule_is_plain_words_with_a_warning_at_the_change(struck):
    write(GAME + "aids: [{id: card, size: poker, front: [turn], back: [scoring]}]")
    ours = write(f"extends: game.yaml\nchanges:\n  - {{remove: scoring, struck: {struck}}}\n", "ours.yaml")
    found = fault(ours)
    assert (found.severity, found.place.source.name, found.place.line) == ("warning", "ours.yaml", 3)
    assert "Then go to Scoring." in in_order(aids.build(ours).files[0])


@pytest.mark.parametrize(
    ("aid", "locator"),
    [
        ("size: poker, front: [turn], back: [scoring]", " (back)"),
        ("size: poker, front: [scoring], back: [turn]", " (front)"),
        ("size: sheet, front: [turn], back: [scoring]", " (side 2)"),
        ("size: poker, front: [scoring], back: [turn, scoring]", ""),
        ("size: poker, show: [turn]", " (Full rules)"),
    ],
)
def test_it_says_where_to_look(aid, locator):
    path = write(f"{GAME}aids: [{{id: first, {aid}}}, {{id: all, title: Full rules}}]")
    assert f"Then go to Scoring{locator}." in in_order(aids.build(path, aids="first", strict=True).files[0])


def test_a_locator_follows_an_ending_shares_brackets_and_speaks_the_language():
    game = GAME.replace("Then go to {see:scoring}.", "Use {see:scoring}s twice (see {see:scoring}).")
    path = write(game + "language: de\naids: [{id: sheet, front: [turn], back: [scoring]}]")
    assert "Use Scorings (Seite 2) twice (see Scoring, Seite 2)." in printed(path)


def test_a_card_names_its_back_but_not_another_card():
    path = write("""
        game: G
        rules:
          - title: Spells
            rules:
              - {title: Fire, text: "Beats {see:ice}. Pay {see:mana}."}
              - {title: Ice, text: Cold.}
          - {title: Mana, text: Blue.}
        aids: [{id: deck, size: poker, each: spells, back: [mana]}]
    """)
    assert "Beats Ice. Pay Mana (back)." in in_order(aids.build(path).files[0])


@pytest.mark.parametrize(
    "options",
    [{}, {"size": "a5"}, {"min_type": 15}, {"methods": "booklet"}, {"methods": "booklet", "min_type": 13}],
    ids=str,
)
def test_every_locator_names_the_side_that_its_rule_starts_on(options):
    count = 14
    rules = [
        f"  - title: Topic{number}x\n    text: Start{number}x {FILLER * 9} {{see:topic{(number + 5) % count}x}} ends."
        for number in range(count)
    ]
    report = aids.build(write("game: G\nrules:\n" + "\n".join(rules)), **options)
    sides = _sides(report.files[0], is_booklet="methods" in options)
    assert len(sides) > 1
    references = [
        (side, found)
        for side, text in sides.items()
        for found in re.finditer(r"Topic(?P<rule>\d+)x(?:\(side(?P<side>\d+)\))?ends", text)
    ]
    assert len(references) >= count - 1  # one may be parted by the end of a side
    for side, found in references:
        assert f"Start{found['rule']}x" in sides[int(found["side"] or side)]


def test_a_long_aid_has_every_locator_though_they_move_each_other():
    chance, count = random.Random(2), 700
    rules = []
    for number in range(count):
        words = " ".join(chance.choices(FILLER.split(), k=chance.randint(5, 30)))
        target = f"{{see:topic{chance.randrange(count)}x}}"
        rules.append({"title": f"Topic{number}x", "text": f"Start{number}x {words} {target} ends."})
    sections = [{"title": f"Part {start}", "rules": rules[start : start + 6]} for start in range(0, count, 6)]
    game = {"game": "G", "rules": sections, "aids": [{"columns": 3, "sides": "auto", "methods": ["single"]}]}
    sides = _sides(aids.build(write(json.dumps(game))).files[0], is_booklet=False)
    references = [
        (rule, int(named or side))
        for side, text in sides.items()
        for rule, named in re.findall(r"Topic(\d+)x(?:\(side(\d+)\))?ends", text)
    ]
    assert len(references) > count - len(sides)
    for rule, side in references:
        assert f"Start{rule}x" in sides[side]


def _sides(pdf, is_booklet):
    """The text of each side, without spaces or hyphens, by the number printed on it."""
    texts = page_texts(pdf)
    if is_booklet:
        with pdfplumber.open(pdf) as document:
            texts = [text for page in document.pages for text in _halves(page)]
    folios = ((re.search(r"(\d+)\s/\s\d+", text), text) for text in texts)
    return {int(folio[1]): re.sub(r"[\s-]", "", text) for folio, text in folios if folio}


def _halves(page):
    """Of a booklet's sheet, whichever way it is turned."""
    axis, middle = ("x0", page.width / 2) if page.width > page.height else ("top", page.height / 2)
    for is_first in (True, False):
        letters = "".join(char["text"] for char in page.chars if (char[axis] < middle) == is_first)
        yield letters


def test_locators_that_do_not_fit_are_left_out():
    def card(title):
        text = "Go to {see:scoring}. " * 25
        aid_list = f"aids: [{{id: card, size: poker, sides: 1, show: [turn]}}, {{id: all, title: {title}}}]"
        return printed(write(GAME.replace("Then go to {see:scoring}.", text) + aid_list), aids="card", strict=True)

    assert card("All").count("Scoring (All).") == 25
    assert card("The long and complete rules of the game with every one of its many expansions").count("Scoring.") == 25
