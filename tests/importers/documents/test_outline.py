from pathlib import Path

import pytest

from aids.diagnostics import Source
from aids.files.reader import Reader
from aids.importers.documents.content import Document, Heading, Line, in_bold, plain
from aids.importers.documents.outline import find_outline
from aids.model.text import Span
from tests.support import printed, write
from tests.support.notes import imported, section

SECTIONS = "## Setup\nTake three.\n\n## Turn\nMove one.\n"
OPENINGS = {
    "front matter": "---\ntitle: Pebble Race\nlayout: page\n---\n",
    "both": "---\ntitle: 'Pebble Race'\n---\n# Pebble Race\n",
    "faulty front matter": "---\ntitle: Pebble Race\nabout: a: b: [\n---\n",
    "empty front matter": "---\n---\n# Pebble Race\n",
    "liquid": "---\ntitle: Pebble Race\n---\n# {{ page.title }}\n",
    "a rule across the page": "---\n# Pebble Race\n---\n",
    "after a link": "[Home](index.md)\n\n# Pebble Race\n",
    "html": '<div align="center">\n<h1>Pebble Race</h1>\n</div>\n\n',
    "contents": "# Pebble Race\n## Inhalt\n1. [Setup](#setup)\n2. [Turn](#turn)\n\n",
    "kramdown's contents": "# Pebble Race\n{:.no_toc}\n## Contents\n* TOC\n{:toc}\n\n",
}


@pytest.mark.parametrize("opening", OPENINGS.values(), ids=OPENINGS)
def test_the_title_and_the_sections_are_found(cli, opening):
    game, _ = imported(cli, opening + SECTIONS)
    assert game["game"] == "Pebble Race"
    assert game["rules"] == [{"title": "Setup", "text": "Take three."}, {"title": "Turn", "text": "Move one."}]


def test_words_before_the_title_are_kept(cli):
    game, _ = imported(cli, f"A draft.\n\n# Pebble Race\n{SECTIONS}")
    assert (game["game"], game["rules"][0]) == ("Pebble Race", {"text": "A draft."})


def test_without_headings_lines_in_bold_stand_for_them(cli):
    game, _ = imported(cli, "**Setup**\n\nTake three.")
    assert game["rules"] == [{"title": "Setup", "text": "Take three."}]


def test_bold_leads_become_titles_without_their_colons(cli):
    rule, _ = section(cli, "- **Speed**: two\n- **Gear**:\n  - boots")
    assert rule == {"rules": [{"title": "Speed", "text": "two"}, {"title": "Gear", "text": "- boots"}]}


def test_notes_with_nothing_to_print_are_refused(cli):
    assert "these notes are empty" in cli("new", "game", "--from", write("<!-- -->", "n.md"), status=1).stderr


@pytest.mark.parametrize(
    ("opening", "options", "label"),
    [
        ("---\nlang: de\n---\n", [], "Regelübersicht"),
        ("---\nlang: fr\n---\n", ["--language", "de"], "Regelübersicht"),
        ("", ["--language", "hu"], ""),
        ("", [], ""),
    ],
)
def test_no_english_label_lands_on_a_page_in_another_language(cli, opening, options, label):
    _, said = imported(cli, f"{opening}# Kieselrennen\n## Aufbau\nNimm drei.", *options)
    assert ("--language" in said) == (not opening and not options)
    page, _, _ = printed("game.yaml").partition("50 mm")  # the ruler lies outside the trim
    *words, _stamp = page.split()
    assert words == f"Kieselrennen {label} Aufbau Nimm drei.".split()


def test_a_link_under_every_heading_is_left_out(cli):
    game, said = imported(cli, "".join(f"## {title}\n[Zurück](index.md)\n\nRest.\n" for title in "ABC"))
    assert [rule["text"] for rule in game["rules"]] == ["Rest."] * 3
    assert "links for getting round a site: lines 2, 6, 10" in said


def test_text_that_goes_on_after_bold_leads_is_no_item(cli):
    rule, _ = section(cli, "- **Oars:** one\n- **Sail:** two\n\nThen stop.")
    assert rule == {"text": "- **Oars:** one\n- **Sail:** two\n\nThen stop.\n"}


def outline_of(*lines):
    """The headings of a page whose lines are each words, a size, and anything else that a `Line` has."""
    page = [Line((Span(words),), at, size, **dict(*more)) for at, (words, size, *more) in enumerate(lines)]
    found = find_outline(page, Document(Reader(), Path("a.pdf"), Path("a.yaml"), Source("a.pdf")))
    headings = [block for block in found if isinstance(block, Heading)]
    levels = sorted({heading.level for heading in headings})
    return [(levels.index(heading.level), plain(heading.words)) for heading in headings]


def test_sizes_give_levels_but_near_ones_and_a_byline_give_none():
    text = ("Roll two dice, and move that many spaces along the coast.", 10)
    byline = ("Ann Author", 12, {"is_centered": True})
    found = outline_of(("Bay", 20), byline, ("Start", 14), text, ("Boats", 12), text, ("Turn", 15), text)
    assert found == [(0, "Bay"), (1, "Start"), (2, "Boats"), (1, "Turn")]


def test_one_heading_over_all_the_others_joins_them(cli):
    game, _ = imported(cli, "# Bay\n## Rules\nRead on.\n### Setup:\nDeal.\n### *Turn*\nRoll.")
    assert [rule["title"] for rule in game["rules"]] == ["Rules", "Setup", "Turn"]


TEXT = ("Roll two dice, and move that many spaces along the coast.", 10)
BAY = [("Bay", 20), ("Start", 14), TEXT, ("Boats", 14), TEXT, ("Turn", 14), TEXT]
STATED = {"heading_level": 1}
NO_HEADINGS = {
    "a lone lead-in": [*BAY, ("Each player needs:", 10), TEXT],
    "type like its paragraph's": [
        *BAY,
        ("Mind the rocks", 12),
        ("They sink a boat that ends its move there. " * 3, 12),
    ],
    "a caption": [*BAY, ("Figure 3: The coast", 14), TEXT],
    "a warning": [*BAY, ("ATTENTION !", 10), TEXT],
    "an open bracket": [*BAY, ("(SPECIAL CASE", 10), TEXT],
    "one item that stands out": [*BAY, (f"a. {TEXT[0]}", 10, {"indent": 2}), ("b. STORMS", 10, {"indent": 2}), TEXT],
    "a byline": [BAY[0], ("by Ann Author", 12), TEXT, *BAY[1:]],
    "empty ones at the end": [*BAY, ("Shop", 14, STATED), ("Maps", 14, STATED), ("Ideas", 14, STATED)],
    "a sentence in a heading's style": [*BAY, (*TEXT, STATED), TEXT],
}


@pytest.mark.parametrize("lines", NO_HEADINGS.values(), ids=NO_HEADINGS)
def test_weak_signs_make_no_heading(lines):
    assert outline_of(*lines) == [(0, "Bay"), (1, "Start"), (1, "Boats"), (1, "Turn")]


def test_a_heading_straight_over_its_like_heads_that_one():
    found = outline_of(*BAY, ("Cards", 14), ("Storms", 14), TEXT, ("End", 14), TEXT)
    assert found[-3:] == [(1, "Cards"), (2, "Storms"), (1, "End")]


def test_a_centered_first_line_in_the_size_of_the_sections_is_the_title():
    assert outline_of(("Bay", 14, {"is_centered": True}), TEXT, *BAY[1:])[:2] == [(0, "Bay"), (1, "Start")]


def test_a_first_heading_straight_over_its_like_is_the_title():
    assert outline_of(("Bay", 14, STATED), ("Start", 14, STATED), TEXT) == [(0, "Bay"), (1, "Start")]


def test_numbers_further_in_than_those_of_the_sections_are_a_list():
    item = ("1. Small Boats", 10, {"indent": 2})
    found = outline_of(("1. Start", 10), TEXT, item, TEXT, ("2. Turn", 10), TEXT)
    assert found == [(0, "1. Start"), (0, "2. Turn")]


@pytest.mark.parametrize(("indent", "sections"), [(0, [(0, "1. Start"), (0, "2. Turn")]), (2, [])])
def test_a_number_over_a_deeper_list_is_a_section_only_at_the_margin(indent, sections):
    item = ("a. Roll two dice.", 10, {"indent": 5})
    start, turn = ((name, 10, {"indent": indent}) for name in ("1. Start", "2. Turn"))
    assert outline_of(start, item, turn, item) == sections


def test_a_lone_line_with_a_colon_is_a_heading_where_most_sections_have_several():
    parts = [("By day:", 10), TEXT, ("By night:", 10), TEXT]
    sections = [line for name in ("Start", "Boats", "Turn") for line in ((name, 14), *parts)]
    assert outline_of(BAY[0], *sections, ("End", 14), TEXT, ("Ties:", 10), TEXT)[-1] == (2, "Ties:")


def test_a_note_that_looks_like_the_sections_is_one():
    assert outline_of(*BAY, ("Note", 14), TEXT)[-1] == (1, "Note")


def test_the_only_heading_is_the_title_if_it_comes_first(cli):
    game, _ = imported(cli, "**Pebble Bay**\n\nTake three.\n\nMove one.")
    assert game["game"] == "Pebble Bay"


@pytest.mark.parametrize("opening", ["For 3 to 8 players", "Ann: red Bob: blue"])
def test_facts_on_the_first_line_are_no_title(opening):
    assert outline_of((opening, 10), TEXT, *BAY[1:]) == [(0, "Start"), (0, "Boats"), (0, "Turn")]


def test_a_heading_in_bold_and_underlined_may_have_a_full_stop():
    start, turn = (Line(in_bold((Span(name),)), 0, is_marked=True) for name in ("Setup", "Your turn."))
    text = Line((Span(TEXT[0]),), 0)
    found = find_outline([start, text, turn, text], Document(Reader(), Path("a.pdf"), Path("a.yaml"), Source("a.pdf")))
    assert found[0].level == found[2].level


def test_numbered_contents_go_whole_though_a_section_was_renamed():
    topics = ["Aim", "Map", "Boats", "Wind", "Fog", "Ports", "Trade", "Storms", "End"]
    names = [f"{at}. {name}" for at, name in enumerate(topics, 1)]
    entries = [(name, 10, {"is_marked": True}) for name in [*names[:-1], "9. Winning"]]
    sections = [line for name in names for line in ((name, 14), TEXT)]
    assert outline_of(BAY[0], *entries, TEXT, *sections) == [(0, "Bay"), *((1, name) for name in names)]


def test_an_indent_straight_under_a_like_heading_makes_a_level():
    inner = [line for name in ("FOG", "WIND") for line in ((name, 10, {"indent": 3}), TEXT)]
    found = outline_of(BAY[0], ("START", 10), TEXT, ("WEATHER", 10), *inner, ("END", 10), TEXT)
    assert found[2:] == [(1, "WEATHER"), (2, "FOG"), (2, "WIND"), (1, "END")]


def test_a_centered_first_line_that_names_the_rules_is_the_title_despite_its_colon():
    assert outline_of(("Bay Rulebook:", 10, {"is_centered": True}), TEXT, *BAY[1:])[:2] == [
        (0, "Bay Rulebook:"),
        (1, "Start"),
    ]


def test_a_long_title_in_bold_may_end_in_a_colon_and_a_setup_is_no_title(cli):
    titles = ["Initial Game Setup", "The Last Card & The End Of The Game"]
    game, _ = imported(cli, f"**{titles[0]}**\n\n{TEXT[0]}\n\n**{titles[1]}:**\n\n{TEXT[0]}")
    assert [rule["title"] for rule in game["rules"]] == titles
