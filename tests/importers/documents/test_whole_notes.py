import re
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from aids.files.reader import Reader
from aids.importers.documents import from_document
from aids.model.blocks import texts_in
from aids.model.game import walk
from tests.support import printed, read, rule, tables, text_block, write

NOTES = """
# Hearts: the game

Before any heading.

## Deal

Give **thirteen** cards, *face down*; see [the book](https://example.invalid/b). Roll #1 {twice}, 2*3*4.

Before the steps.

1. **Pass:** three cards
2. **Lead**: the two of clubs

### Odd cases

- plain
  - nested `code`

| Card | Points, each |
|---|---|
| Queen | 13 |
| Heart | 1 | surplus |

> Quoted <b>tag</b>

![The table](table.png)
"""


def test_markdown_becomes_rules_and_drops_no_word(cli):
    Image.new("RGB", (900, 100)).save("table.png")
    assert "notes.md:22:1: warning" in cli("new", "hearts", "--from", write(NOTES, "notes.md")).stderr
    game = read("hearts.yaml")
    assert game.title.plain == "Hearts: the game"
    assert [(span.text, span.style.bold) for span in text_block(rule(game, "deal")).spans][1] == ("thirteen", True)
    assert [[one.id for one in steps.rules] for steps in walk(game.rules) if steps.numbered] == [["pass", "lead"]]
    assert [cell.plain for cell in tables(rule(game, "odd-cases"))[0].columns] == ["Card", "Points, each"]
    assert any(block.kind == "image" for one in walk(game.rules) for block in one.body)
    text = printed("hearts.yaml")
    assert "Roll #1 {twice}" in text and "Quoted tag" in text
    assert set(re.findall(r"[A-Za-z]+", NOTES)) - set(re.findall(r"[A-Za-z]+", text)) == {
        "png",
        "b",
        "https",
        "example",
        "invalid",
    }


_BITS = [
    *(
        "# ",
        "## ",
        "- ",
        "  - ",
        "1. ",
        "> ",
        "**",
        "*",
        "`",
        "\n",
        "\n\n",
        "|",
        "\n|-|-|\n",
        "{",
        "}",
        ": ",
        " #",
        "\\",
    ),
    *(
        "~~",
        "==",
        "  \n",
        "<b>",
        "</b>",
        "<br>",
        "<table>",
        "<tr>",
        "<td>",
        "</table>",
        "<ul>",
        "<li>",
        "</ul>",
        "<h2>",
    ),
    *("</h2>", "<pre>", "</pre>", "[^1]", "\n[^1]: ", "\n--  --\n", "\n> [!tip] ", "<!--", "<style>", "&#10;"),
]


@given(st.lists(st.sampled_from([*_BITS, '"', "'", "[", "]", "    ", *[None] * 24]), max_size=40))
def test_any_markdown_gives_a_sound_file_with_every_word(bits):
    notes = "Start " + "".join(bit or f"w{at}x " for at, bit in enumerate(bits))
    path = write(from_document(Reader(), write(notes, "notes.md"), Path("game.yaml")).text)
    game = read(path)
    texts = [game.title, *(text for one in walk(game.rules) for text in (one.title, *texts_in(one.body)))]
    assert set(re.findall(r"w\d+x", notes)) <= set(re.findall(r"w\d+x", " ".join(text.plain for text in texts)))
