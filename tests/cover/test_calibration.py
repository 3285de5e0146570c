"""A printer that shifts its backs is simulated, and the sheet is read as its own steps say."""

from pathlib import Path

import pdfplumber
import pytest

import aids
from aids.pipeline.settings import settings_file
from tests.support import page_texts, write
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


def test_builds_apply_the_saved_offset_and_say_so_unless_it_is_overridden(cli, harbour):
    def card(**options):
        return aids.build(harbour, aids="turn-card", methods="duplex", **options).files[0].read_bytes()

    plain, moved = card(), card(offset="1,-2")
    cli("calibrate", "--save", "1,-2")
    assert (card(), card(offset="0,0")) == (moved, plain) and moved != plain
    assert "your saved offset 1,-2 mm" in cli("build", harbour).stdout


def test_the_offset_never_touches_press_or_service_files(cli, harbour):
    def files():
        report = aids.build(harbour, aids="turn-card", methods="press", service="drivethrucards")
        return [file.read_bytes() for file in report.files], report.notes

    before = files()
    cli("calibrate", "--save", "2,2")
    assert files() == before


def test_settings_of_format_1_open_and_damaged_ones_are_an_error(cli, harbour):
    write("format: 1\noffset: [0.5, -1]\n", settings_file())
    assert "0.5,-1 mm" in cli("build", harbour).stdout
    write("offset: [lots]\n", settings_file())
    assert f"{Path(settings_file())}:1:" in cli("build", harbour, status=1).stderr
