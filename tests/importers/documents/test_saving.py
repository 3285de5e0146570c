from pathlib import Path

import docx
import pytest
from PIL import Image

from tests.support import write


@pytest.fixture
def illustrated():
    Image.new("RGB", (900, 3000), "navy").save("map.png")
    made = docx.Document()
    made.add_paragraph("Lay out the map.")
    made.add_picture("map.png")
    made.save("rules.docx")
    return "rules.docx"


def test_a_tall_picture_builds_and_goes_into_no_folder_that_exists(cli, illustrated):
    Path("game-pictures").mkdir()
    mine = write("mine", "game-pictures/picture-1.png")
    cli("new", "game", "--from", illustrated)
    assert mine.read_text(encoding="utf-8") == "mine"
    assert Path("game-pictures-2/picture-1.png").is_file()
    cli("build", "game.yaml", "--strict")


def test_no_picture_is_saved_if_the_game_is_not(cli, illustrated):
    write("mine", "game.yaml")
    assert "already exists" in cli("new", "game", "--from", illustrated, status=1).stderr
    assert not Path("game-pictures").exists()
