"""A printer that shifts its backs is simulated, and the sheet is read as its own steps say."""

import pdfplumber
import pytest

from tests.support import page_texts
from tests.support.paper import MM


def readings(shift, flip):
    """X and Y, with side 2 towards the reader. `shift` is how far right and down the printer puts that side."""
    with pdfplumber.open("output/calibration.pdf") as pdf:
        front, back = pdf.pages
        upright, level = sorted(front.lines, key=lambda line: line["width"])
        x, y = upright["x0"], level["top"]
        x, y = (front.width - x, y) if flip == "long" else (x, front.height - y)
        labels = [w for w in back.extract_words(x_tolerance=1) if w["height"] < 9]
        found = []
        for line, moved, (low, high), (start, end), is_bar in (
            (x, shift[0], ("x0", "x1"), ("top", "bottom"), lambda bar: bar["height"] > bar["width"]),
            (y, shift[1], ("top", "bottom"), ("x0", "x1"), lambda bar: bar["height"] < bar["width"]),
        ):
            bars = [bar for bar in back.rects if is_bar(bar)]
            gates = [((a[low] + b[high]) / 2 + moved * MM, a) for a, b in zip(bars[::2], bars[1::2], strict=True)]
            _, gate = min(gates, key=lambda one: abs(one[0] - line))
            beside = [label for label in labels if abs(label[low] - gate[low]) < 30 * MM]
            label = min(beside, key=lambda one: abs(one[start] + one[end] - gate[start] - gate[end]))
            found.append(label["text"])
    return found


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("shift", [(0, 0), (1.25, -0.5), (-3.5, 4), (0.3, -2.1)])
def test_reading_and_saving_brings_a_second_sheet_to_zero(cli, shift, flip):
    cli("calibrate", "--flip", flip)
    found = readings(shift, flip)
    assert [float(one.replace("−", "-")) for one in found] == pytest.approx([-shift[0], -shift[1]], abs=0.125)
    cli("calibrate", "--save", ",".join(found))
    said = cli("calibrate", "--flip", flip).stdout
    assert readings(shift, flip) == ["0", "0"]
    assert (
        ("saved offset" in said) == ("already has the offset" in page_texts("output/calibration.pdf")[1]) == any(shift)
    )
