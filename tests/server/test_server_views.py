"""What both commands show and offer for download."""

import io
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageColor

import aids
from tests.support import write

GAME = """\
game: Tides
players: 2-4
icons: {oar: {icon: paddles, color: teal}, sword-of-ours: own.png}
rules:
  - {title: Row, text: Pull 2 oars., brief: Pull twice.}
aids:
  - {id: sheet, front: [row], back: [row]}
  - {id: card, size: poker, front: [row], back: [row]}
"""
CHOICES = {"aid": "card", "players": 3, "paper": "letter", "flip": "short", "theme": "occult", "ink": "on"}
OPTIONS = ["--players", 3, "--paper", "letter", "--flip", "short", "--theme", "occult", "--ink-saver"]


@pytest.fixture(autouse=True)
def game():
    Image.new("RGB", (300, 300), "red").save("own.png")
    write(GAME, "tides.yaml")


def rule_on_show(client):
    return dict(client.get(f"/{client.get('/state')['shown']['key']}/details")["rules"])["row"]


@pytest.mark.parametrize(
    ("what", "options", "file"),
    [
        ("press", ["--aid", "card", "--method", "press"], "card-press.pdf"),
        ("screen", ["--aid", "card", "--method", "screen"], "card-screen.pdf"),
        ("phone", ["--format", "html"], "index.html"),
    ],
)
def test_a_download_is_the_file_that_build_writes(serve, cli, what, options, file):
    download = serve("tides.yaml", is_for_editing=False, **CHOICES).get(f"/download/{what}")
    assert not Path("output").exists()
    cli("build", "tides.yaml", *OPTIONS, *options)
    assert Path("output/tides", file).read_bytes() == download


def test_the_download_for_a_website_has_all_that_build_writes(serve, cli):
    download = serve("tides.yaml", is_for_editing=False, **CHOICES).get("/download/website")
    cli("build", "tides.yaml", *OPTIONS, "--format", "html")
    with zipfile.ZipFile(io.BytesIO(download)) as archive:
        unpacked = {name: archive.read(name) for name in archive.namelist()}
    assert unpacked == {path.name: path.read_bytes() for path in Path("output/tides").glob("[!.]*")}


@pytest.mark.parametrize("what", ["kit", "press", "screen", "phone", "website"])
def test_a_game_with_an_error_gives_it_in_place_of_a_download(serve, what):
    write(GAME.replace("2 oars", "{nonesuch}"), "tides.yaml")
    assert b"tides.yaml:5:" in serve().get(f"/download/{what}", 422)


def test_a_key_outlasts_any_number_of_other_views(serve, cli):
    client = serve()
    shown = client.get("/state", **CHOICES)["shown"]
    for players in (2, 3, 4):
        for method in ("duplex", "fold", "manual", "single", "same-page"):
            client.get("/state", aid="card", players=players, method=method)
    assert Image.open(io.BytesIO(client.get(f"/{shown['key']}/faces/0/100"))).size == (100, 140)
    cli(*shown["command"].split()[1:])
    assert client.get(f"/{shown['key']}/pdf") == Path("output/tides/card-duplex.pdf").read_bytes()


def test_the_last_good_picture_outlasts_other_views_while_its_game_has_an_error(serve):
    write(GAME, "waves.yaml")
    client = serve(game="tides")
    key = client.get("/state")["shown"]["key"]
    write("", "tides.yaml")
    for players in (2, 3, 4):
        for method in ("duplex", "fold", "manual", "single", "same-page"):
            client.get("/state", game="waves", aid="card", players=players, method=method)
    assert client.get("/state")["gameTitle"] == "tides.yaml"
    assert client.get(f"/{key}/faces/0/100").startswith(b"BM")


@pytest.mark.parametrize(("aid", "unsuitable"), [("sheet", {"same-page", "fold"}), ("card", {"booklet"})])
def test_a_method_that_does_not_suit_is_explained_and_the_usual_one_shown(serve, aid, unsuitable):
    client = serve(aid=aid)
    reasons = client.get(f"/{client.get('/state')['shown']['key']}/details")["unsuitable"]
    assert set(reasons) == unsuitable and "--" not in "".join(reasons.values())
    for method in reasons:
        state = client.get("/state", method=method)
        assert (state["faults"], state["chosen"]["method"], state["unsuitable"]) == ([], "", {method: reasons[method]})
        assert "--method duplex" in state["shown"]["command"]


def test_a_booklet_that_overflows_is_explained_once_it_is_chosen(serve):
    row = ", ".join(["Harbourmaster"] * 11)
    rule = f"{{title: A, table: {{rows: [[{row}]]}}}}"
    write(f"game: G\nrules: [{rule}]\naids: [{{id: a, landscape: true, columns: 1}}]", "tides.yaml")
    state = serve().get("/state", method="booklet")
    assert (state["faults"], state["chosen"]["method"]) == ([], "")
    assert state["unsuitable"]["booklet"] == "This aid doesn't fit the pages of a booklet."


def test_only_house_rules_are_advised_to_take_a_snippet_and_it_has_the_brief(serve):
    own = rule_on_show(serve("tides.yaml"))
    assert own["isOwn"] and "changes:" not in own["advice"] and "tides.yaml, line 5" in own["advice"]
    write("extends: tides.yaml\n", "ours.yaml")
    extended = rule_on_show(serve("ours.yaml"))
    assert '"changes:" in ours.yaml' in extended["advice"]
    replacing = extended["snippet"][extended["snippet"].index("  # - replace") :].replace("# ", "")
    assert "brief: Pull twice." in replacing
    assert not aids.check(write(f"extends: tides.yaml\nchanges:\n{replacing}", "ours.yaml"))


def test_the_light_table_is_told_of_a_saved_offset(serve, cli):
    client = serve(aid="card")
    assert client.get("/state")["offsetNote"] == ""
    cli("calibrate", "--save", "1,-2")
    assert "offset 1,-2 mm" in client.get("/state")["offsetNote"]
    assert client.get("/state", method="fold")["offsetNote"] == ""


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("  Two COINS", "two-coins"),
        ("twocoins", "two-coins"),
        ("frogs", "frog"),
        ("paddle", "paddles"),
        ("oars", "oar"),
    ],
)
def test_an_icon_is_found_however_it_is_typed(serve, typed, first):
    assert serve().get("/icons", q=typed)["icons"][0]["name"] == first


def test_own_icons_come_first_then_whole_words_then_beginnings(serve):
    client = serve()
    assert client.get("/icons", q="sword")["icons"][0] == {"name": "sword-of-ours", "isOwn": True}
    names = [icon["name"] for icon in client.get("/icons", q="cat")["icons"]]
    assert names.index("cat") < names.index("hollow-cat") < names.index("catapult")
    assert all(bytes(ImageColor.getrgb(one["name"])).hex() == one["hex"][1:] for one in client.get("/icons")["colors"])


def test_an_icon_has_a_picture_in_its_own_colour(serve):
    client = serve()
    svg = ElementTree.fromstring(client.get("/icon", name="oar"))
    assert svg.get("color") == "#008080" and svg[0].get("d").startswith("M")
    assert Image.open(io.BytesIO(client.get("/icon", name="sword-of-ours"))).convert("RGB").getpixel((9, 9)) == (
        255,
        0,
        0,
    )
    client.get("/icon", 404, name="../own.png")
