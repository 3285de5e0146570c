"""HTML as a file of its own, and as word processors and browsers put it on the clipboard."""

import base64
import io
from pathlib import Path

import pytest
import yaml
from PIL import Image

from aids.importers.documents.content import Prose, plain
from aids.importers.documents.pasted import read_pasted
from tests.support import printed
from tests.support.notes import imported

SENTENCE = "Each player takes one ship and five coins from the bank."
DEAL = {"title": "Deal", "text": SENTENCE}


def page(cli, html):
    return imported(cli, html, name="page.html")


def turn(cli, html):
    game, _ = page(cli, f"<h1>Bay</h1><h2>Deal</h2><p>{SENTENCE}</p><h2>Turn</h2>{html}")
    assert game["rules"][0] == DEAL
    return {key: value for key, value in game["rules"][1].items() if key != "title"}


@pytest.mark.parametrize(
    ("head", "heading", "title"),
    [("Bay rules", "<h1>Bay</h1>", "Bay"), ("Bay | My site", "", "Bay"), ("bay.draft", "", "Game")],
)
def test_the_title_of_the_window_is_no_rule(cli, head, heading, title):
    game, _ = page(cli, f"<html lang=de-AT><title>{head}</title>{heading}<h2>Deal</h2>{SENTENCE}<h2>End</h2>Count.")
    assert (game["game"], game["language"]) == (title, "de")
    assert game["rules"] == [DEAL, {"title": "End", "text": "Count."}]


SHOWN = {
    "blocks": ("<style>span{display:block}</style><div><span>Coins</span><span>5</span></div>", "Coins\n\n5\n"),
    "row": ('<div style="display:flex"><span>Coins</span><span>5</span></div>', "Coins 5"),
    "classes": ("<style>p .c{font-weight:700} ::x{a:b}</style><p>Take <span class=c>two</span>.", "Take **two**."),
    "script": ("<script>if (a<b) write('<p>no')</script>Sail.", "Sail."),
    "hidden": ('<p hidden>No.</p><p style="display: none">No.</p><button>Print</button>Sail.', "Sail."),
    "fold": (f"<div hidden>{' '.join([SENTENCE] * 4)}</div>", " ".join([SENTENCE] * 4)),
    "unclosed": ("<ul><li><i>Sail.<li>Fish.</ul>", "- *Sail.*\n- Fish.\n"),
    "no Markdown": ("Pay *2* or `3`.", r"Pay \*2\* or `3`."),
    "typed list": ("You need both.<br>- a ship.<br>- a net.", "You need both.\n\n- a ship.\n- a net.\n"),
    "plain text": ("<pre>Sail far.\n\n1. Go.\n2. Stop.</pre>", "Sail far.\n\n1. Go.\n2. Stop.\n"),
    "layout": ("<table><tr><td><p>Sail.<p>Fish.</table>", "Sail.\n\nFish.\n"),
}


@pytest.mark.parametrize(("html", "text"), SHOWN.values(), ids=SHOWN)
def test_a_page_gives_what_a_browser_shows(cli, html, text):
    assert turn(cli, html) == {"text": text}


def test_the_site_around_the_rules_is_left_out_and_said(cli):
    html = f"""<nav>Shop</nav>
        <h1>Bay</h1><div><a href=a>Home</a> <a href=b>Blog</a></div>
        <h2 id=menu>Deal</h2><p>{SENTENCE}<img src="lost.png"></p>
        <div class="site-footer">Imprint</div>"""
    game, said = page(cli, html)
    assert game["rules"] == [DEAL]
    assert "links for getting round a site: lines 1, 2, 4" in said
    assert "pictures from the web: line 3" in said


def test_only_the_main_part_of_a_page_is_read(cli):
    game, _ = page(cli, f"<h1>Bay</h1>Sign in\n<main><h2>Deal</h2><p>{SENTENCE}</main><div>Adverts</div>")
    assert (game["game"], game["rules"]) == ("Bay", [DEAL])


WORD = f"""<html><head><style><!-- p.MsoNormal {{font-size:11.0pt}} @list l0:level1 {{mso-level-text:x}} --></style>
<!--[if gte mso 9]><xml><w:View>Normal</w:View></xml><![endif]--></head><body><!--StartFragment-->
<p class=MsoNormal><span style='font-size:16.0pt'>Deal<o:p></o:p></span></p><p class=MsoNormal>{SENTENCE}</p>
<p class=MsoNormal><o:p>&nbsp;</o:p></p><p class=MsoNormal><span style='font-size:16.0pt'>Turn</span></p>
<p class=MsoNormal style='mso-list:l0 level1 lfo1'><![if !supportLists]><span style='mso-list:Ignore'>1.<span
style='font:7.0pt "Times"'>&nbsp; </span></span><![endif]>Sail <b style='mso-bidi-font-weight:normal'>far</b>.</p>
<p class=MsoNormal style='mso-list:l0 level2 lfo1'><![if !supportLists]><span style='font-family:"Courier New"'><span
style='mso-list:Ignore'>o<span>&nbsp; </span></span></span><![endif]>Or <i>row</i>.</p></body></html>"""
GOOGLE_DOCS = f"""<meta charset="utf-8"><b style="font-weight:normal;" id="docs-internal-guid-1">
<p><span style="font-size:16pt;font-weight:400">Deal</span></p><p><span style="font-size:11pt">{SENTENCE}</span></p><br>
<p><span style="font-size:16pt">Turn</span></p><ol><li aria-level="1"><p><span style="font-size:11pt">Sail </span><span
style="font-weight:700">far</span><span>.</span></p></li><ul><li aria-level="2"><p><span>Or </span><span
style="font-style:italic">row</span>.</p></li></ul></ol></b>"""


@pytest.mark.parametrize("html", [WORD, GOOGLE_DOCS], ids=["Word", "Google Docs"])
def test_a_word_processor_gives_its_headings_emphasis_and_lists_in_styles(cli, html):
    assert page(cli, html)[0]["rules"] == [DEAL, {"title": "Turn", "text": "1. Sail **far**.\n  - Or *row*.\n"}]


def test_a_page_is_read_in_the_encoding_that_it_states(cli):
    Path("page.html").write_bytes("<p>Café “noir”.".encode("cp1252"))
    assert "not in UTF-8" in cli("new", "game", "--from", "page.html", status=1).output
    Path("page.html").write_bytes("<meta charset=iso-8859-1><p>Café “noir”.".encode("cp1252"))
    cli("new", "game", "--from", "page.html")
    assert yaml.safe_load(Path("game.yaml").read_text(encoding="utf-8"))["rules"] == [{"text": "Café “noir”."}]


def test_pictures_within_the_page_or_beside_it_are_kept(cli):
    saved = io.BytesIO()
    Image.new("RGB", (90, 90)).save(saved, "PNG")
    Path("fish.png").write_bytes(saved.getvalue())
    coin = f"data:image/png;base64,{base64.b64encode(saved.getvalue()).decode()}"
    assert turn(cli, f'Pay <img src="{coin}"> for <img src="art/fish.png">.') == {"text": "Pay {picture-1} for {fish}."}
    assert "Pay" in printed("game.yaml", strict=True)


def test_what_is_pasted_into_a_rule_opens_no_picture():
    Image.new("RGB", (90, 90)).save("coin.png")
    (block,), left_out = read_pasted('<p>Pay one <img src="coin.png" alt="coin">.</p>')
    assert isinstance(block, Prose) and plain(block.words) == "Pay one coin."
    assert left_out == ["pictures from the web: line 1"]


def test_pasted_text_goes_through_the_outline():
    (listing,), _ = read_pasted("<p>• Sail.</p>\r\n<p>• Fish.</p>")
    assert [plain(item[0].words) for item in listing.items] == ["Sail.", "Fish."]
