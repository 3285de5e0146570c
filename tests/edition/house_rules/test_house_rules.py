import re

import pytest

import aids
from tests.support import ROOT, fault, in_order, page_texts, read, rule, set_aids, tables, text_block, text_of, write
from tests.support.hosting import documents

pytestmark = pytest.mark.usefixtures("harbour")


def house(changes, more="", name="ours.yaml", extends="harbour-lights.yaml"):
    """Its changes start on line 3."""
    return write(f"extends: {extends}\nchanges:\n" + "".join(f"  - {{{one}}}\n" for one in changes) + more, name)


def without_list_of_changes(file):
    """That list quotes the old wording."""
    if file.suffix == ".html":
        return re.sub('(?s)<section id="changes".*?</section>|<[^>]*>', "", file.read_text(encoding="utf-8"))
    if file.name == "kit.pdf":
        return " ".join(page_texts(file)[2:])
    return in_order(file)


def test_one_change_reaches_every_format_and_the_old_wording_stays_nowhere():
    report = aids.build("harbour-house-rules.yaml", formats=["pdf", "html"], strict=True)
    assert len(documents(report.files)) == 5
    for file in documents(report.files):
        text = without_list_of_changes(file)
        for new in ("Move up to 3 spaces.", "The first load of the game is free.", "Fish", "House rule"):
            assert new in text, file
        assert "up to 2" not in text and "calm nearby" not in text and "next to the beacon" not in text


def test_the_cover_lists_the_changes():
    aids.build("harbour-house-rules.yaml")
    cover = page_texts("output/harbour-house-rules/kit.pdf")[0]
    assert re.search("Sail.*up to 2.*up to 3.*Load.*Fish.*First player.*Light a beacon", cover)


def test_with_gives_the_same_files_as_building_the_house_rules():
    direct = aids.build("harbour-house-rules.yaml").files
    applied = aids.build("harbour-lights.yaml", house_rules="harbour-house-rules.yaml").files
    assert [file.read_bytes() for file in direct] == [file.read_bytes() for file in applied]


def test_new_rules_go_where_they_are_told():
    changes = ["before: sail, title: A", "after: sail, title: B", "add: your-turn, title: C", "add: top, title: D"]
    game = read(house(changes))
    assert [one.id for one in rule(game, "your-turn").rules] == ["a", "sail", "b", "load", "beacon", "c"]
    assert game.rules[-1].id == "d"


def test_append_reaches_the_brief_and_replace_keeps_what_it_does_not_name():
    game = read(house(["append: load, text: Long., brief: Short.", "replace: sail, title: Row"]))
    assert text_block(rule(game, "load")).plain.endswith("at most. Long.")
    assert rule(game, "load").brief[0].text.plain.endswith("cargo. Short.")
    assert (rule(game, "sail").title.plain, rule(game, "sail").brief[0].text.plain) == ("Row", "Move up to 2.")


def test_a_chain_applies_in_order_with_each_files_label():
    house(["add: your-turn, title: Dive, text: Deep."], "label: Depths\n", "more/depths.yaml", "../harbour-lights")
    ours = house(["append: dive, text: Deeper."], extends="more/depths.yaml")
    assert "Dive Depths House rule Deep. Deeper." in text_of(aids.build(ours).files[0])


def test_an_empty_label_marks_nothing_and_house_true_marks_a_rule_in_place(harbour):
    assert "House rule" not in text_of(aids.build(house(["append: sail, text: X."], 'label: ""\n')).files[0])
    harbour.write_text(harbour.read_text().replace("icon: anchor", "icon: anchor\n        house: true"))
    assert "Load Harbour House rule" in text_of(aids.build(harbour).files[0])


def test_aids_are_replaced_or_added_and_a_removed_rule_leaves_every_aid():
    game = read(house(["remove: storms"], "aids: [{id: summary, size: a5}, {id: extra, show: winning}]\n"))
    assert [(aid.id, aid.sides, aid.back) for aid in game.aids] == [
        ("summary", None, None),
        ("turn-card", None, ()),
        ("extra", None, None),
    ]


def test_an_unknown_id_suggests_and_an_ambiguous_one_lists():
    found = fault(house(["replace: sial, text: X"]))
    assert str(found).startswith("ours.yaml:3:") and 'Did you mean "sail"' in found.hint
    found = fault(house(["add: setup, title: Sail", "remove: sail"]))
    assert "setup/sail, your-turn/sail" in found.hint
    assert not aids.check(house(["add: setup, title: Sail", "remove: your-turn/sail"]))


def test_a_cycle_is_an_error():
    house([], name="b.yaml", extends="a.yaml")
    assert "a.yaml → b.yaml → a.yaml" in fault(house([], name="a.yaml", extends="b.yaml")).message


def test_two_files_that_replace_one_rule_get_a_warning_and_the_later_wins(harbour):
    files = [house([f"replace: sail, text: {name}."], name=f"{name}.yaml") for name in ("one", "two")]
    found = fault(harbour, house_rules=files)
    assert found.severity == "warning" and found.place.source.name == "two.yaml" and "one.yaml:3" in found.message
    assert text_block(rule(read(harbour, *files), "sail")).plain == "two."


def test_an_overflow_is_reported_in_the_file_that_caused_it():
    found = fault(house(["append: load, text: Fine.", f"append: sail, text: Fine., brief: {'Far too much. ' * 200}"]))
    assert str(found).startswith("ours.yaml:4:") and "does not fit" in found.message


def test_house_rules_for_another_game_are_refused():
    assert "not Eldritch Horror" in fault("eldritch-horror", house_rules="harbour-house-rules.yaml").message


@pytest.mark.parametrize("path", sorted((ROOT / "content/house-rules").iterdir()), ids=lambda path: path.stem)
def test_the_bundled_examples_are_clean_and_say_that_they_are_invented(path):
    assert "invented" in text_of(aids.build(path, strict=True).files[0])


@pytest.mark.parametrize("phase", ["action-phase", "mythos-phase"])
def test_the_turn_card_has_room_for_three_house_rules_of_two_lines(phase):
    text = "Once per round you may spend 1 Clue to move to any adjacent City."
    ours = house([f"add: {phase}, title: Rule {n}, text: {text}" for n in range(3)], extends="eldritch-horror")
    _, card = set_aids(ours)
    added = [region for face in card.faces for region in face.regions if "/rule-" in region.path]
    assert len(added) == 3 and all(region.box.height > 2.4 * card.type_size for region in added)
    assert card.type_size >= 8


def storms(change):
    (table,) = tables(rule(read(house([change])), "storms"))
    rows = [" ".join(cell.plain for cell in row) for row in (table.columns, *table.rows)]
    return rows, [code.plain for code, _ in table.legend]


def test_append_adds_rows_to_a_table():
    rows, codes = storms("append: storms, table: {rows: [[7, C, C, X]], legend: {X: Wrecked}}")
    assert rows == ["d6 0-1 2-3 4+", "1-2 L L S", "3-4 C L L", "5-6 C C L", "7 C C X"] and codes == list("CLSX")
    short = fault(house(["append: storms, table: {rows: [[7, C]]}"]))
    assert short.place.line == 3 and "2 cells" in short.message and "has 4" in short.message


def test_new_rows_keep_the_headings_and_new_columns_keep_nothing():
    assert storms("replace: storms, table: {rows: [[1-6, C, C, L]]}") == (["d6 0-1 2-3 4+", "1-6 C C L"], ["C", "L"])
    assert storms("replace: storms, table: {columns: [a, b, c, d], rows: [[1, 2, 3, 4]]}") == (
        ["a b c d", "1 2 3 4"],
        [],
    )


@pytest.mark.parametrize("ids", ["[sail, load]", '"sail, load"'])
def test_remove_takes_a_list(ids):
    assert [one.id for one in rule(read(house([f"remove: {ids}"])), "your-turn").rules] == ["beacon"]


def test_a_new_brief_alone_is_warned_of():
    assert "the sheet keeps the old rule" in fault(house(["replace: sail, brief: Move up to 3."])).message


def test_add_with_the_new_rules_own_name_says_what_it_takes():
    assert "gets the new one" in fault(house(["add: Fishing, text: Take a card."])).hint


@pytest.mark.parametrize(("text", "kinds"), [("", ["text"]), ("text: In turn., ", ["text", "flow"])])
def test_new_text_takes_the_place_of_a_flow_only_in_a_rule_that_has_no_text(text, kinds):
    write(f"game: Test\nrules: [{{title: Fight, {text}flow: [Roll, Hit]}}]")
    game = read(write("extends: game.yaml\nchanges: [{replace: fight, text: Toss a coin.}]", "ours.yaml"))
    assert [block.kind for block in game.rules[0].body] == kinds
