"""What a "{" offers, and the pictures of themes and of a game's files."""

import io
from pathlib import Path

import pytest
from PIL import Image

from aids.edition import Styling, read_edition
from aids.edition.selection import GameFiles
from aids.editor.pickers import completions, file_picture, theme_picture
from aids.format.themes import theme_names

GAME = """
game: Harbour
values: {wage: 2}
icons: {coin: {shape: disc}}
rules:
  - {title: Day, rules: [{title: Move, text: "{wage} leagues."}]}
  - {title: Night, rules: [{title: Move, text: Near.}, {title: Pay wages, id: pay, text: All.}]}
"""


def reading_of(text):
    path = Path("game.yaml")
    return read_edition(GameFiles(path), Styling(), unsaved={path: text.encode()})


def offered(typed):
    return [offer["name"] for offer in completions(reading_of(GAME).edition.game, typed)["completions"]]


def test_the_games_own_things_come_first_unless_an_icon_has_the_very_name():
    assert offered("")[:3] == ["coin", "wage", "see:"]
    assert offered("wag")[:2] == ["wage", "see:pay"]
    assert offered("night-sleep")[0] == "night-sleep"
    assert completions(None, "anchor")["completions"][0] == {"kind": "icon", "name": "anchor", "detail": ""}


def test_each_reference_that_is_offered_names_one_rule():
    assert sorted(offered("see:mov")) == ["see:day/move", "see:night/move"]
    references = " ".join(f"{{{name}}}" for name in offered("see:"))
    assert references.count("{") == 5
    assert not reading_of(GAME.replace("All.", f'"{references}"')).faults


def test_each_theme_has_a_picture_of_its_own():
    pictures = {theme_picture(name)[0] for name in theme_names()}
    assert len(pictures) == len(theme_names())
    assert {Image.open(io.BytesIO(picture)).size for picture in pictures} == {(480, 360)}
    with pytest.raises(LookupError):
        theme_picture("game.yaml")


def test_a_picture_is_shown_only_if_the_game_may_print_it(tmp_path):
    folder = tmp_path / "game"
    folder.mkdir()
    (folder / "game.yaml").write_text(GAME, encoding="utf-8")
    for path in (folder / "map.png", tmp_path / "private.png"):
        Image.new("RGB", (40, 20), "red").save(path)
    files = GameFiles(folder / "game.yaml", roots=(folder,))
    assert Image.open(io.BytesIO(file_picture(files, "map.png")[0])).size == (40, 20)
    for name in ("../private.png", str(tmp_path / "private.png"), "game.yaml", "missing.png"):
        with pytest.raises(LookupError):
            file_picture(files, name)
