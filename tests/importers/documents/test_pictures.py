"""What a picture keeps of the notes."""

import pytest
from PIL import Image

import aids
from tests.support.notes import section

DESCRIBED = {"caption": "The map", "alt": "The map"}
PICTURES = {
    "![The map](x.png)": DESCRIBED,
    "![[x.png|200]]": {"width": "53mm"},
    "![[x.png|200x100]]": {"width": "53mm"},
    "![[x.png|The map|200]]": {"width": "53mm", **DESCRIBED},
    "![The map|96](x.png)": {"width": "25mm", **DESCRIBED},
    '<img src="x.png" width="192" alt="The map">': {"width": "51mm", **DESCRIBED},
    '<img src="x.png" height="96px">': {"width": "51mm"},
    '<img src="x.png" width="40%">': {"width": "40%"},
    '<img src="x.png" style="max-width: 9px; width: 96px">': {"width": "25mm"},
    '<img src="x.png" width="900">': {"width": "100%"},
}


@pytest.mark.parametrize("notes", PICTURES)
def test_it_keeps_its_description_and_its_width(cli, notes):
    Image.new("RGB", (1600, 800)).save("x.png")
    rule, _ = section(cli, notes)
    assert rule == {"image": {"file": "x.png", **PICTURES[notes]}}
    assert not aids.check("game.yaml")


def test_a_width_at_which_no_page_would_hold_it_is_left_out(cli):
    Image.new("RGB", (400, 2400)).save("x.png")
    assert section(cli, "![[x.png|250]]")[0] == {"image": "x.png"}
