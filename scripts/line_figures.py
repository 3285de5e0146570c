"""Make a font's lining figures its default ones, in place: python scripts/line_figures.py FONT.ttf ...

Asking for the feature `lnum` when shaping would also change users' own fonts, and with them what fits.
"""

import sys

from fontTools.ttLib import TTFont

DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def line_figures(path: str) -> None:
    font = TTFont(path, recalcTimestamp=False)
    for table in font["cmap"].tables:
        for digit, name in enumerate(DIGIT_NAMES):
            table.cmap[ord(str(digit))] = f"{name}.lf"
    font.save(path)


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        line_figures(argument)
