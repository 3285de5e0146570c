"""A rule's `break`."""

import random

import pytest
import yaml

import aids
from tests.support import fault, read, set_aids, write
from tests.support.generated import generated
from tests.support.setting import SENTENCE, sections
from tests.typeset import test_generated as good_setting


def starts(path):
    """The side and column of each rule's start, by its id. Both count from 0."""
    (typeset,) = set_aids(path)
    found = {}
    for side, face in enumerate(typeset.faces):
        lefts = sorted({round(region.box.x) for region in face.regions})
        assert lefts, "an empty side"
        for region in face.regions:
            found.setdefault(region.path.rpartition("/")[2], (side, lefts.index(round(region.box.x))))
    return found


@pytest.mark.parametrize(
    ("keys", "aid", "expected"),
    [
        (["", "break: column", "", ""], "size: sheet", [(0, 0), (0, 1), (0, 1), (0, 1)]),
        (["", "", "", "break: column"], "size: sheet", [(0, 0), (0, 0), (0, 0), (0, 1)]),
        (["", "break: column", "break: column"], "columns: 2", [(0, 0), (0, 1), (1, 0)]),
        (["", "break: column", "break: column"], "columns: 3", [(0, 0), (0, 1), (0, 2)]),
        (["", "break: column", ""], "columns: 1", [(0, 0), (1, 0), (1, 0)]),
        (["", "", "break: side", ""], "columns: 2", [(0, 0), (0, 1), (1, 0), (1, 1)]),
        (["span: all", "span: all, break: side"], "columns: 2", [(0, 0), (1, 0)]),
        (["break: side", ""], "columns: 2", [(0, 0), (0, 1)]),
        (["break: column", ""], "columns: 2", [(0, 0), (0, 1)]),
        (["span: all", "break: column", "break: column"], "columns: 2", [(0, 0), (0, 0), (0, 1)]),
    ],
)
def test_a_rule_starts_where_it_asks_and_leaves_nothing_empty(keys, aid, expected):
    found = starts(sections(keys, aid))
    assert [found[f"s{number}"] for number in range(len(keys))] == expected


def test_a_break_on_the_first_rule_under_a_heading_takes_the_heading_along():
    path = write("""
        game: Test
        rules:
          - {title: One, text: Words.}
          - title: Two
            rules: [{title: Child, text: Words., break: side}]
        """)
    assert starts(path) == {"one": (0, 0), "two": (1, 0), "child": (1, 0)}


def test_a_face_that_the_aid_fills_by_name_is_not_left():
    keys = ["", "break: side", "break: column", "break: side"]
    found = starts(sections(keys, "size: tarot, front: [s0, s1, s2], back: [s3]", rules=1))
    assert [found[f"s{number}"] for number in range(4)] == [(0, 0), (0, 0), (0, 0), (1, 0)]


def test_a_card_of_a_deck_is_set_as_if_it_had_no_break():
    def regions(keys):
        card = f"{{title: Card, icon: anchor, text: Words., rules: [{{title: Part, text: More., {keys}}}]}}"
        (deck,) = set_aids(write(f"game: Test\nrules: [{{title: Cards, rules: [{card}]}}]\naids: [{{each: cards}}]"))
        return [[region.box for region in face.regions] for face in deck.faces]

    assert regions("break: side") == regions("break: column") == regions("")


def test_a_break_that_the_sides_cannot_afford_is_an_error_at_its_rule():
    keys = ["", "break: column", "break: side", "break: side", ""]
    found = fault(sections(keys, "columns: 2, sides: 2", rules=1))
    assert 'the rule "Section 3" has "break: side", which leaves too little room on 2 sides' in found.message
    assert found.place.line == 6 and "sides: 3" in found.hint
    assert not aids.check(sections(keys, "columns: 2, sides: 3", rules=1))


def test_a_break_is_not_blamed_for_text_that_is_too_long_anyway():
    found = fault(sections(["", "break: side"], "size: poker, sides: 1", rules=12))
    assert "runs over" in found.message


@pytest.mark.parametrize("seed", range(12))
def test_any_mix_of_breaks_and_spans_is_honoured(seed):
    chance = random.Random(seed)
    keys = [chance.choice(("", "", "break: column", "break: side", "span: all")) for _ in range(7)]
    aid = f"columns: {chance.randint(1, 3)}, size: {chance.choice(('a5', 'sheet'))}"
    (typeset,) = set_aids(sections(keys, aid, rules=chance.randint(1, 6), text=SENTENCE * chance.randint(1, 3)))
    regions = [(side, region) for side, face in enumerate(typeset.faces) for region in face.regions]
    assert all(face.regions for face in typeset.faces)
    for number in range(1, len(keys)):
        at = next(at for at, (_, region) in enumerate(regions) if region.path == f"s{number}")
        (side_before, before), (side, own) = regions[at - 1 : at + 1]
        if keys[number] == "break: side":
            assert side == side_before + 1
        elif keys[number] == "break: column" and keys[number - 1] != "span: all":
            assert side == side_before + 1 or own.box.x > before.box.right


@pytest.mark.parametrize("seed", good_setting.seeds_of("short", "tables", "nested")[::3])
def test_generated_games_with_breaks_and_spans_anywhere_lose_and_overlap_nothing(seed):
    chance = random.Random(seed)
    game = yaml.safe_load(generated(seed))
    game["aids"][0]["size"] = "sheet"
    rules = list(game["rules"])
    for rule in rules:
        rules += rule.get("rules", [])
        rule |= chance.choice([{"span": "all"}, {"break": "column"}, {"break": "side"}, *[{}] * 9])
    path = write(yaml.safe_dump(game, sort_keys=False))
    case = read(path), set_aids(path)[0]
    assert all(face.regions for face in case[1].faces)
    good_setting.test_nothing_overlaps_or_leaves_the_safe_area(case)
    good_setting.test_no_word_is_lost(case)
