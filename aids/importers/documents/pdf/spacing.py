"""Make words of letters as they were painted: spaced out, doubled, in strips, or with loose accents."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Iterator
from itertools import chain, pairwise
from statistics import median

from aids.geometry import Box
from aids.importers.documents.pdf.page import Letter, Look, Run, commonest, distance, holds, with_figures_raised

WIDEST_GAP = 0.45
"""In ems, within a run."""
_LETTER_SPACED = re.compile(r"[^\W\d] [^\W\d] [^\W\d](?: |$)")
_ACCENTS = dict(zip("´`¨ˆ˜¸ˇ˚", "\u0301\u0300\u0308\u0302\u0303\u0327\u030c\u030a", strict=True))


def letter_spacing(letters: list[Letter]) -> dict[tuple[float, Look], float]:
    """The usual gap within letter-spaced words, in ems, by their baseline and look."""
    gaps: dict[tuple[float, Look], list[float]] = {}
    for last, letter in pairwise(letters):
        gap = (letter.left - last.right) / letter.look.size
        if (last.span.text + letter.span.text).isalpha() and last.baseline == letter.baseline and gap < WIDEST_GAP:
            gaps.setdefault((letter.baseline, letter.look), []).append(max(gap, 0))
    return {line: median(found) for line, found in gaps.items() if len(found) > 3 and median(found) > 0.05}


def put_accents_on(painted: dict[int, Letter | None]) -> set[int]:
    """Move TeX's loose accents onto the letters at their places, in whatever order they come. Gives their indexes."""
    letters = {index: letter for index, letter in painted.items() if letter}
    moved = set()
    for index, accent in letters.items():
        if accent.span.text not in _ACCENTS:
            continue
        middle = (accent.left + accent.right) / 2
        for other, letter in letters.items():
            is_under = (
                letter.left < middle < letter.right and abs(letter.baseline - accent.baseline) < accent.look.size / 2
            )
            if is_under and letter.span.text.isalpha() and letter.span.text not in _ACCENTS:
                accented = unicodedata.normalize("NFC", letter.span.text.replace("ı", "i") + _ACCENTS[accent.span.text])
                if len(accented) == 1:
                    painted[index], painted[other] = None, letter._replace(span=letter.span._replace(text=accented))
                    moved.add(index)
                    break
    return moved


def with_small_capitals_enlarged(runs: list[Run]) -> list[Run]:
    """Many programs make them of smaller type. The size of a line is that of its true capitals."""
    usual = commonest(letter.look for run in runs for letter in run.letters) if runs else None
    full = {
        (small.baseline, small.look): capital.look
        for run in runs
        for capital, small in pairwise(run.letters)
        if capital.span.text.isupper() and small.span.text.isalpha() and capital.baseline == small.baseline
        if usual != small.look == capital.look._replace(size=small.look.size)
        if 0.6 < small.look.size / capital.look.size < 0.9
    }
    if not full:
        return runs
    return [
        Run([one._replace(look=full.get((one.baseline, one.look), one.look)) for one in run.letters], run.order)
        for run in runs
    ]


def is_double(last: Letter, letter: Letter) -> bool:
    """Whether it is painted again, for a shadow or for weight. The letters of a ligature share their painter.

    Word for Mac gives three characters for each hyphen.
    """
    is_in_place = math.hypot(letter.left - last.left, letter.baseline - last.baseline) < 0.12 * letter.look.size
    is_same = letter.span.text == last.span.text and letter.painter != last.painter
    return is_in_place and (is_same or {last.span.text, letter.span.text} <= {"-", "\N{HYPHEN}"})


def without_doubles(runs: Iterator[Run]) -> list[Run]:
    kept: list[Run] = []
    places: dict[str, list[Box]] = {}
    for run in runs:
        same = places.setdefault(run.text, [])
        if not any(distance(box, run.box) < 0 and holds(box, run.box) for box in same):
            same.append(run.box)
            kept.append(run)
    return kept


def with_lines_whole(runs: list[Run]) -> list[Run]:
    """Put words that were painted later, such as those in another font, next to those that they follow."""
    lines: dict[int, list[list[Run]]] = {}
    for run in sorted(runs, key=lambda run: run.box.x):
        stretches = lines.setdefault(round(run.letters[0].baseline), [])
        gap = (run.box.x - stretches[-1][-1].box.right) / run.size if stretches else math.inf
        if gap < 0.1 and (whole := _pieced_together(stretches[-1][-1], run)):
            stretches[-1][-1] = whole
        elif -0.2 < gap < WIDEST_GAP:
            stretches[-1].append(run)
        else:
            stretches.append([run])
    in_order = [stretch for stretches in lines.values() for stretch in stretches]
    if sum(map(len, in_order)) < 0.8 * len(runs):  # it is in strips, so the order of painting says nothing
        in_order.sort(key=lambda stretch: (round(stretch[0].letters[0].baseline), stretch[0].box.x))
        return [Run(run.letters, order) for order, run in enumerate(chain.from_iterable(in_order))]
    in_order.sort(key=lambda stretch: min(run.order for run in stretch))
    return [run for stretch in in_order for run in stretch]


def _pieced_together(start: Run, end: Run) -> Run | None:
    """A printer's driver may paint a page in strips, with the letters on their edges in both. None if they clash."""
    shared = [one for one in end.letters if one.span.text != " " and one.left + one.right < 2 * start.box.right]
    if start.size != end.size or not all(any(is_double(one, other) for one in start.letters) for other in shared):
        return None
    rest = [one for one in end.letters if one.left + one.right >= 2 * start.box.right]
    return Run(start.letters + rest, min(start.order, end.order))


def _close_up(letters: list[Letter]) -> list[Letter]:
    """Keep only the spaces between words: those that were typed, or else the wider ones."""
    spaces = [letter for letter in letters if letter.span.text == " "]
    if len(spaces) / 2 > sum(bool(space.painter) for space in spaces) > 0:
        return [letter for letter in letters if letter.painter]
    if len(letters) > 3 * len(spaces) + 1:  # a few lone letters among ordinary words
        return letters
    gaps = sorted(space.right - space.left for space in spaces)
    words_apart = max(gaps[len(gaps) // 2], 0) + 0.15 * letters[0].look.size
    closed = [letter for letter in letters if letter.span.text != " " or letter.right - letter.left > words_apart]
    text = "".join(letter.span.text for letter in closed).lower()
    return letters if text in "abcdefghijklmnopqrstuvwxyz" or not re.search("[^bcdfghj-np-tv-xz]", text) else closed


def tidy_letters(letters: list[Letter]) -> list[Letter]:
    """Close up letter-spaced words, and raise raised figures."""
    if _LETTER_SPACED.search("".join(letter.span.text for letter in letters)):
        letters = _close_up(letters)
    return with_figures_raised(letters)
