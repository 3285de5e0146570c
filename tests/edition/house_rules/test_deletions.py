"""What a house rule deletes prints struck through, and is no part of what the rule says."""

import json
import re

import pytest
from PIL import Image

import aids
from aids.edition import Styling, read_edition
from aids.edition.resolved import resolve
from aids.edition.selection import GameFiles
from aids.model.text import Text
from tests.edition.house_rules.support import house, on_card, on_rule, on_sheet, resolved, shown
from tests.support import fault, printed, rule, write

WALLS = "You may not pass walls."
LOOT = {"text": "Draw.", "table": {"columns": ["Item", "Cost"], "rows": [["Axe", 1], ["Bow", 2], ["Cap", 3]]}}


def changed(keys, *changes):
    return rule(resolved(on_rule(keys, *changes)), "it")


def deleting(*phrases):
    return [f"edit: it, find: '{phrase}', to: ''" for phrase in phrases]


@pytest.mark.parametrize(
    ("text", "changes", "result"),
    [
        (WALLS, deleting("not"), "You may ~not~ pass walls."),
        (WALLS, deleting("You may not"), "~You may not~ pass walls."),
        (WALLS, deleting(WALLS), f"~{WALLS}~"),
        (WALLS, deleting("not", "may pass"), "You ~may~ ~not~ ~pass~ walls."),
        (WALLS, ["edit: it, find: may not pass, to: may pass"], "You may ~not~ pass walls."),
        (WALLS, ["replace: it, text: You may pass doors."], "You may ~not~ pass [doors]."),
        (WALLS, ["replace: it, text: Fly anywhere."], "Fly anywhere."),
        (WALLS, [*deleting("not"), "edit: it, find: may, to: can"], "You [can] ~not~ pass walls."),
        (WALLS, [*deleting("not"), "edit: it, find: may pass, to: may not pass"], "You may [not] pass walls."),
        (WALLS, [*deleting("not"), "append: it, text: Or fly."], "You may ~not~ pass walls. [Or fly.]"),
        (WALLS, [*deleting("not"), "replace: it, text: You may pass rivers."], "You may ~not~ pass [rivers]."),
        ("Deal up to 3 damage.", ["edit: it, find: up to 3, to: 2"], "Deal ~up to 3~ [2] damage."),
        ("Move, then rest.", ["replace: it, text: Move."], "Move~, then rest~."),
        ("Move, then rest.", deleting(","), "Move then rest."),
        ("Roll with -1 to hit.", ["edit: it, find: '-1', to: '1'"], "Roll with ~-1~ 1 to hit."),
        ("Roll with −1 to hit.", ["replace: it, text: Roll with 1 to hit."], "Roll with ~−1~ 1 to hit."),
        ("Roll with +1 to hit.", deleting("+"), "Roll with ~+1~ 1 to hit."),
        ("Hit on 5+ now.", deleting("+"), "Hit on 5~+~ now."),
        ("Pay {reach} {anchor} to {see:rest}.", deleting("{reach} {anchor}"), "Pay ~2 {anchor}~ to Rest."),
        ("Take {reach} more cards.", deleting("more"), "Take 2 ~more~ cards."),
        ("Go not, not go.", ["edit: it, find: not, to: '', all: true"], "Go ~not~, ~not~ go."),
        ("Roll.\n\nThen move.", deleting("Then"), "Roll. ~Then~ move."),
        ("Roll 骰 dice.", deleting("骰"), "Roll ~?~ dice."),
        ("Go" + " on" * 40 + ".", ["replace: it, text: Go."], "Go ~on" + " on" * 29 + "…~."),
    ],
)
def test_deleted_words_stay_struck_where_they_stood(text, changes, result):
    found = on_rule({"text": text}, *changes)
    it = rule(read_edition(GameFiles(found, ()), Styling()).edition.resolved, "it")
    assert on_sheet(it) == on_card(it) == result


@pytest.mark.parametrize("phrases", [["Pay up."], ["Pay", "up."], ["up.", "Pay"]])
def test_a_deleted_step_keeps_its_line_and_gives_up_its_number(phrases):
    (block,) = changed({"text": "1. Roll.\n2. Pay up.\n3. Move."}, *deleting(*phrases)).body
    lines = [(each.marker, "".join(span.text for span in each.spans)) for each in block.text.paragraphs]
    assert lines == [("1.", "Roll."), ("•", "Pay up."), ("2.", "Move.")]


@pytest.mark.parametrize(
    ("old", "new", "lines"),
    [
        ("Draw a card.|Discard a card.|Move.", "Draw a card.|Move.", "Draw a card.|~Discard a card.~|Move."),
        ("First thing|Second thing|Third thing", "First thing|Third thing", "First thing|~Second thing~|Third thing"),
        ("Draw a card|Pay a coin|Go on", "Draw a die|Run on", "Draw a [die]|~Pay a coin~|[Run] on"),
        ("Draw a card|Discard a card", "Discard a card", "~Draw a card~|Discard a card"),
        ("Draw a card now|Then go far on foot", "Draw a card on foot", "Draw a card ~now~ ~Then go far~ on foot"),
    ],
)
@pytest.mark.parametrize("between", ["\n1. ", "\n- ", "\n\n"])
def test_a_deleted_item_is_struck_whole_on_its_own_line(old, new, lines, between):
    old, new = ((between + text.replace("|", between)).strip() for text in (old, new))
    (block,) = changed({"text": old}, f"replace: it, text: {json.dumps(new)}").body
    assert "|".join(shown(Text.line(each.inlines)) for each in block.text.paragraphs) == lines


def test_a_struck_figure_is_parted_from_the_next_and_slanted_on_the_phone_page():
    game = write("game: G\nrules:\n  - {title: Move, text: Go ~~4~~5 spaces.}\n")
    assert on_sheet(rule(resolved(game), "move")) == "Go 4\xa05 spaces."
    page = aids.build(game, formats="html").files[0]
    assert '<s class="slanted">4</s>' in page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("keys", "change", "result"),
    [
        (LOOT, "edit: it, row: Bow, to: ''", "Draw. | Item | Cost | Axe | 1 | Bow | ~2~ | Cap | 3"),
        (
            LOOT,
            "replace: it, table: {rows: [[Axe, 1], [Cap, 3]]}",
            "Draw. | Item | Cost | Axe | 1 | ~Bow~ | ~2~ | Cap | 3",
        ),
        (
            LOOT,
            "replace: it, table: {columns: [Item], rows: [[Axe], [Bow], [Cap]]}",
            "Draw. | Item | Axe | Bow | Cap | ~Cost~",
        ),
        ({"text": "Go.", "stats": {"Range": 3}}, "replace: it, stats: {Range: ''}", "Range | ~3~ | Go."),
        ({"text": "Go.", "stats": {"Range": 3}}, "replace: it, stats: ''", "Go. | ~Range: 3~"),
        ({"text": "Go.", "note": "Not at sea."}, "replace: it, note: ''", "Go. | ~Not at sea.~"),
        ({"body": ["Go.", "Pay.", "Rest."]}, "replace: it, body: [{text: Go.}, {text: Rest.}]", "Go. | Rest. | ~Pay.~"),
        ({"flow": ["Go.", "Pay.", "Rest."]}, "replace: it, flow: [Go., Rest.]", "Go. | Rest. | ~Pay.~"),
        ({"text": "Go.", "image": {"file": "a.png", "caption": "Map"}}, "edit: it, find: Map, to: ''", "Go. | ~Map~"),
    ],
)
def test_a_deleted_part_stays_struck(keys, change, result):
    Image.new("RGB", (900, 300)).save("a.png")
    it = changed(keys, change)
    assert re.sub(r"^( \| )+|(?<=\| ) \| ( \| )*", "", on_sheet(it)) == result
    assert on_card(it) == on_sheet(it)


@pytest.mark.parametrize("change", ["edit: it, find: City, to: ''", "replace: it, tags: [Day]"])
def test_a_deleted_tag_stays_struck_until_it_is_given_again(change):
    keys = {"text": "Go.", "tags": ["City", "Day"]}
    assert list(map(shown, changed(keys, change).tags)) == ["Day", "~City~"]
    again = house("append: it, tags: [City]", extends="ours.yaml", name="later.yaml")
    assert list(map(shown, rule(resolved(again), "it").tags)) == ["Day", "[City]"]


def test_a_child_that_is_written_again_strikes_and_marks_its_tags():
    keys = {"rules": [{"title": "Walk", "text": "Go.", "tags": ["City"]}]}
    (walk,) = changed(keys, "replace: it, rules: [{title: Walk, text: Go., tags: [Sea]}]").rules
    assert list(map(shown, walk.tags)) == ["[Sea]", "~City~"]


def test_a_struck_row_is_not_highlighted_and_leaves_the_total_last():
    table = {"by": "players", "total": True, "rows": [["2-3", 1], [4, 2], [5, 3], ["Sum", 6]]}
    ours = on_rule({"table": table}, "replace: it, table: {rows: [[4, 2], [Sum, 2]]}")
    for players, row in ((3, None), (4, 1)):
        (block,) = rule(read_edition(GameFiles(ours, ()), Styling(), players).edition.resolved, "it").body
        assert [shown(cells[0]) for cells in block.rows] == ["~2-3~", "4", "~5~", "Sum"]
        assert (block.highlighted_row, block.total_row) == (row, 3)


@pytest.mark.parametrize(
    "change",
    ["edit: it, find: Draw, to: ''", "edit: it, row: Bow, to: ''", "replace: it, tags: [], table: {rows: [[Axe, 1]]}"],
)
def test_errata_strike_nothing(change):
    on_rule({**LOOT, "tags": ["City"]})
    it = rule(resolved(house(change, more='label: ""\n', extends="game.yaml")), "it")
    assert "~" not in on_sheet(it) + "".join(map(shown, it.tags))


def test_errata_leave_an_earlier_deletion_struck():
    on_rule({"text": WALLS}, *deleting("not"))
    errata = house(*deleting("You may"), more='label: ""\n', extends="ours.yaml", name="errata.yaml")
    assert on_sheet(rule(resolved(errata), "it")) == "~not~ pass walls."


@pytest.mark.parametrize(
    ("more", "card"),
    [("", "May ~not~ pass."), (", brief: May pass.", "May ~not~ pass."), (", brief: Pass!", "Pass!")],
)
def test_a_brief_strikes_what_the_sheet_does_and_no_more(more, card):
    it = changed({"text": WALLS, "brief": "May not pass."}, f"edit: it, find: not, to: ''{more}")
    assert on_card(it).replace("[", "").replace("]", "") == card


def test_deleted_words_are_not_found_listed_or_used_as_a_name():
    keys = {"title": "Slow march", "text": WALLS}
    assert "does not say" in fault(on_rule(keys, *deleting("not", "not"))).message
    game = resolved(on_rule(keys, *deleting("not", "Slow"), "append: rest, text: 'See {see:it}.'"))
    assert (shown(rule(game, "it").title), on_sheet(rule(game, "rest"))) == ("~Slow~ march", "2 [See march.]")
    assert (shown(game.changes[0].title), shown(game.changes[0].now)) == ("march", "march You may pass walls.")


def test_an_aid_without_room_marks_the_words_around_the_gap():
    game = read_edition(GameFiles(on_rule({"text": WALLS}, *deleting("not")), ()), Styling()).edition.game
    assert on_sheet(rule(resolve(game._replace(strikes_deletions=False)).game, "it")) == "You [may] [pass] walls."


def test_deleted_words_give_way_on_an_aid_that_they_would_overfill():
    steps = [f"Step {number} is{' long' * 25}." for number in range(12)]
    aid = "aids: [{id: card, size: mini, sides: 1}]"
    write(f"game: G\nrules:\n  - {{title: Move, text: Go far. {' '.join(steps)}}}\n{aid}\n")
    ours = house(*(f"edit: move, find: {step}, to: ''" for step in steps), extends="game.yaml")
    text = printed(ours, strict=True)
    assert "Go far." in text and "long" not in text
    assert any('"card" has no room for the words' in note for note in aids.build(ours, out=None).notes)


def test_the_pdf_has_the_words_and_the_phone_page_keeps_them_from_its_search():
    write(f"game: G\nrules:\n  - {{title: Move, text: {WALLS}}}\n")
    ours = house("edit: move, find: not, to: ''", extends="game.yaml")
    assert WALLS in printed(ours, strict=True)
    page = aids.build(ours, formats="html").files[0]
    assert "<del data-no-search>not</del>" in page.read_text(encoding="utf-8")
