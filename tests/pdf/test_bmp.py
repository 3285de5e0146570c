import io

import pytest
from PIL import Image

import aids
from aids.pdf.pixels import render, render_as_bmp
from tests.support import write

GAME = "game: G\nrules: [{title: A, text: One.}, {title: B, text: Two.}]\naids: [{id: card, size: poker, back: [b]}]"


@pytest.mark.parametrize("dpi", [30, 30.1, 30.2, 30.3])
def test_a_bmp_has_the_pixels_of_the_page_however_its_rows_are_padded(dpi):
    (file,) = aids.build(write(GAME), aids="card", formats="pdf").files
    _, back = render(file.read_bytes(), dpi)
    picture = Image.open(io.BytesIO(render_as_bmp(file.read_bytes(), dpi, 1)))
    assert (picture.size, picture.tobytes()) == (back.size, back.tobytes())
