"""An offset is an error once it puts words off the paper."""

import pypdfium2
import pytest

import aids
from aids.geometry import MM
from tests.support import write

RULES = ", ".join(f"{{title: Rule {number}, text: Words to read}}" for number in range(4))


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("landscape", ["false", "true"])
def test_the_error_comes_where_the_letters_leave_the_paper(landscape, flip):
    game = write(f"game: G\nrules: [{RULES}]\naids: [{{id: a, size: page, sides: 2, landscape: {landscape}}}]")
    (file,) = aids.build(game, aids="a", flip=flip).files
    with pypdfium2.PdfDocument(file.read_bytes()) as pdf:
        width, height = pdf[1].get_size()
        text = pdf[1].get_textpage()
        letters = [text.get_charbox(at) for at in range(text.count_chars()) if text.get_text_range(at, 1).strip()]
    lefts, bottoms, rights, tops = zip(*letters, strict=True)
    room = {(-1, 0): min(lefts), (1, 0): width - max(rights), (0, -1): height - max(tops), (0, 1): min(bottoms)}
    tight = {way: length / MM for way, length in room.items() if length / MM < 18}
    assert tight
    for (right, down), mm in tight.items():
        aids.build(game, aids="a", flip=flip, offset=(right * (mm - 2), down * (mm - 2)), out=None)
        with pytest.raises(aids.InputError, match='pushes words of "a" off the paper'):
            aids.build(game, aids="a", flip=flip, offset=(right * (mm + 2), down * (mm + 2)), out=None)
