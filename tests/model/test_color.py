import pytest
from hypothesis import given
from hypothesis import strategies as st

from aids.model.color import contrast, ink_on, legible, mix
from tests.support import colors

COLORS = st.binary(min_size=3, max_size=3).map(lambda channels: "#" + channels.hex())


@pytest.mark.parametrize("formula", [contrast, colors.contrast])
@pytest.mark.parametrize(
    ("color", "ground", "ratio"),
    [
        # The ends of WCAG's scale.
        ("#000000", "#ffffff", 21),
        ("#336699", "#336699", 1),
        # On black, a primary has 1 + 20 times its weight in WCAG's luminance.
        ("#ff0000", "#000000", 1 + 20 * 0.2126),
        ("#00ff00", "#000000", 1 + 20 * 0.7152),
        ("#0000ff", "#000000", 1 + 20 * 0.0722),
        # The greys on each side of its levels of 3, 4.5 and 7.
        ("#949494", "#ffffff", 3.03),
        ("#959595", "#ffffff", 2.995),
        ("#767676", "#ffffff", 4.54),
        ("#777777", "#ffffff", 4.48),
        ("#595959", "#ffffff", 7.005),
        ("#5a5a5a", "#ffffff", 6.90),
    ],
)
def test_contrast_has_wcags_values(formula, color, ground, ratio):
    assert formula(color, ground) == formula(ground, color) == pytest.approx(ratio, abs=0.005)


def test_contrast_follows_the_formula_for_every_grey():
    for level in range(256):
        grey = "#" + f"{level:02x}" * 3
        assert contrast(grey, "#000000") == pytest.approx(colors.contrast(grey, "#000000"))


@given(COLORS, COLORS)
def test_contrast_follows_the_formula_for_any_pair(color, ground):
    assert contrast(color, ground) == pytest.approx(colors.contrast(color, ground))


@given(COLORS, COLORS)
def test_a_colour_is_made_legible_and_changes_no_more_than_it_must(color, ground):
    shade = legible(color, ground)
    if colors.contrast(color, ground) >= 4.5:
        assert shade == color
    else:
        assert 4.5 <= colors.contrast(shade, ground) < 5.6


@given(COLORS, COLORS)
def test_ink_is_the_preferred_one_if_that_reads_and_else_black_or_white(ground, preferred):
    ink = ink_on(ground, preferred)
    assert colors.contrast(ink, ground) >= 4.5
    assert ink in ([preferred] if colors.contrast(preferred, ground) >= 4.5 else ["#000000", "#ffffff"])


def test_mixing_takes_the_share_of_the_second_colour():
    assert mix("#00c864", "#c80064", 0.25) == "#329664"
