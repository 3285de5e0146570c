import pytest

from tests.support import printed
from tests.support.notes import imported, section

WORDS = {
    "links": ("A [tired](../states.md#tired) runner cannot [jump](moves.md 'Moves').", "A tired runner cannot jump."),
    "reference link": ("See [the book][b].\n\n[b]: https://example.invalid/b", "See the book."),
    "address": ("At <https://example.invalid/b>.", "At https://example.invalid/b."),
    "no definition": ("[Ace]: high", "[Ace]: high"),
    "wiki links": ("[[Tired]], [[a/Moves|jump]], [[States#Wet]], [[Dry#^abc]].", "Tired, jump, Wet, Dry."),
    "lines in Obsidian": ("[[Tired]]\n[[Wet]]", "Tired{br}Wet"),
    "embed": ("![[rules/Scoring]]", "Scoring"),
    "block id": ("Rest. ^rest-1", "Rest."),
    "power": ("Score 2 ^2", "Score 2 ^2"),
    "comments": ("<!-- ask\n\nthem -->\nRoll %%why?%%one.\n\n[//]: # (mine)", "Roll one."),
    "tags": ('Roll <b>two</b> <i>red</i> <span class="r">dice</span> &amp; go.', "Roll **two** *red* dice & go."),
    "underline": ("Roll <u>two</u> dice.", "Roll *two* dice."),
    "no tag": ("Say <your name> or <a card>, if 1 < 2.", "Say <your name> or <a card>, if 1 < 2."),
    "script": ("<style>p {color: red}</style>\n<script>go()</script>\nRoll.", "Roll."),
    "drawing": ('<svg viewBox="0 0 9 9">\n  <text>9</text>\n</svg>\n\nRoll.', "Roll."),
    "code": ("Type `<b>{% x %}` or `[[a]]`.", "Type <b>{% x %} or [[a]]."),
    "details": ("<details>\n<summary>Ties</summary>\nRoll *again*.\n</details>", "**Ties**\n\nRoll *again*.\n"),
    "html list": ('<ol start="3">\n  <li>Roll<ul><li>twice</ul>\n  <li>Move\n</ol>', "3. Roll\n  - twice\n4. Move\n"),
    "liquid": ("{% include top.html %}\n[Roll]({{ site.baseurl }}/a){% comment %}no{% endcomment %}.", "Roll."),
    "kramdown": ("Roll.\n{: .note #first }", "Roll."),
    "MkDocs": ("Move *→{ .icon }* twice.", "Move *→* twice."),
    "Homebrewery": ("Roll.\n\n\\column\n\n{{wide\nMove.\n}}\n:\n{{pageNumber,auto}}\n\\page", "Roll.\n\nMove.\n"),
    "times": ("Score 2*3*4, or 2*VP or *none*.", r"Score 2\*3\*4, or 2\*VP or *none*."),
    "line of links": ("Roll.\n\n[Index](i.md) | [Back](a.md)", "Roll."),
    "tasks": ("- [ ] Deal\n- [x] Shuffle", "- ☐ Deal\n- ☑ Shuffle\n"),
    "struck": ("Take ~~two~~ <del>three</del> four.", "Take ~~two~~ ~~three~~ four."),
    "one tilde": ("Take ~two *red*~, **~3~** four.", "Take ~~two *red*~~, ~~**3**~~ four."),
    "about": (
        "It takes ~5 minutes (~10 with six), ~$5-~$9, or ~old~ none.",
        r"It takes \~5 minutes (\~10 with six), \~$5-\~$9, or ~~old~~ none.",
    ),
    "ranges": ("For 2~4 players, 30~60 minutes, age 8~.", r"For 2\~4 players, 30\~60 minutes, age 8\~."),
    "tildes in code": (r"Type `~a~` or \~b\~.", r"Type \~a\~ or \~b\~."),
    "highlight": ("Take ==one== if a == b.", "Take **one** if a == b."),
    "inside a word": ("**Move**s", "**Move**s"),
    "footnotes": ("[^b]: Or two.\n\nRoll.[^b] Move.^[If you can.]", "Roll.¹ Move. (If you can.)\n\n¹ Or two.\n"),
    "hard breaks": ("**Toad**  \nSpeed: 2\\\nLives: 4<br>\nHome", "**Toad**{br}Speed: 2{br}Lives: 4{br}Home"),
    "soft break": ("Roll one\ndie.", "Roll one die."),
    "labels": ("**Age:** 8\n**Time**: 20", "**Age:** 8{br}**Time**: 20"),
    "shortcodes": (":game_die: at 1:2:3, :no_such_thing:", "🎲 at 1:2:3, :no_such_thing:"),
    "badge": ("[![CI](https://img.shields.io/ci.svg)](https://example.invalid)\n\nRoll.", "Roll."),
    "fence": ("```text\nA B\nC D\n```", "A B{br}C D"),
    "indented": ("    **Roll**\n\n    - one", "**Roll**\n\n- one\n"),
    "item of two paragraphs": ("1. Roll.\n\n   Twice.\n2. Move.", "1. Roll.{br}Twice.\n2. Move.\n"),
}


@pytest.mark.parametrize(("notes", "text"), WORDS.values(), ids=WORDS)
def test_words_are_kept_and_markup_is_not(cli, notes, text):
    rule, said = section(cli, notes)
    assert rule == {"text": text}
    assert "warning" not in said


def test_the_signs_that_are_added_can_be_printed(cli):
    imported(cli, "## Turn\n- [ ] Deal<sup>4</sup>\n- [x] Cut<sub>2</sub>\n\n> [!WARNING]\n> Wet")
    assert set("☐☑⁴₂⚠") <= set(printed("game.yaml", strict=True))


def test_new_says_what_it_left_out_and_where(cli):
    notes = "<!-- a\nb -->\nRoll\nand [go](a.md).\n\n![Map](https://example.invalid/m.png)\n\n" + "[a](b)\n" * 7
    _, said = section(cli, notes)
    assert said.splitlines()[:4] == [
        "Left out of notes.md:",
        "    comments: line 3",
        "    link targets (their words are kept): lines 6, 10, 11, 12, 13, 14 and 2 more",
        "    pictures from the web: line 8",
    ]


def test_emoji_in_headings_are_printed(cli):
    imported(cli, "## 🎯 Goal\nReach the pond.\n\n## :game_die: Turn\nRoll a die.")
    assert set("🎯🎲") <= set(printed("game.yaml", strict=True))


def test_front_matter_may_be_in_toml(cli):
    game, said = imported(cli, '+++\ntitle = "Bay"\ndraft = false\n+++\n\n## Sail\n\nMove.')
    assert (game["game"], game["rules"]) == ("Bay", [{"title": "Sail", "text": "Move."}])
    assert "front matter: line 3" in said


def test_a_section_that_held_only_a_video_goes_with_it(cli):
    game, _ = imported(cli, '# Bay\n## Video\n\n<iframe src="clip.html"></iframe>\n\n## End\nCount.')
    assert game["rules"] == [{"title": "End", "text": "Count."}]
