"""Give a page's letters what the eye sees in them: bullets, ligatures, weight, strokes through them, and fractions."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import Any

from aids.geometry import Box
from aids.importers.documents.content import Remarks
from aids.importers.documents.pdf.fonts import UNKNOWN
from aids.importers.documents.pdf.page import (
    WIDEST_SPACE,
    Letter,
    Page,
    Run,
    distance,
    gap_across,
    gap_down,
    join_runs,
    share_a_line,
)
from aids.model.text import Span

_LARGEST_LETTER, _FEWEST_OUTLINES = 40, 4
"""In points; and on a page, since a few may be rings round figures."""


def with_letters_mended(page: Page, remarks: Remarks, at: int) -> Page:
    spelled = page._replace(runs=_mend_ligatures(_with_plain_bullets(page.runs), remarks, at))
    return _with_fractions(_with_underlined_words_bold(_with_struck_words(_with_outlined_letters(spelled))))


def _with_plain_bullets(runs: list[Run]) -> list[Run]:
    """Word's lone "o" is a bullet. So is an unknown sign that stands apart, if it opens lines and is in none."""
    openings = runs[:1] + [run for before, run in pairwise(runs) if not share_a_line(before, run)]
    signs = [run for run in openings if run.text.split(" ")[0] == UNKNOWN or run.text == "o"]
    uses = Counter(letter.glyph for run in runs for letter in run.letters)
    leads = Counter(run.letters[0].glyph for run in signs)
    is_key = len(leads) > max(2, len(signs) / 2)
    bullets = {
        run for run in signs if not (glyph := run.letters[0].glyph) or (leads[glyph] == uses[glyph] and not is_key)
    }
    return [
        Run([run.letters[0]._replace(span=Span("•")), *run.letters[1:]], run.order) if run in bullets else run
        for run in runs
    ]


def _mend_ligatures(runs: list[Run], remarks: Remarks, at: int) -> list[Run]:
    """Some PDFs call the one sign for "fi", "fl" or "ff" an "f", or nothing. Its width tells, and what follows."""
    effs = [letter for run in runs for letter in run.letters if letter.span.text == "f"]
    effs.sort(key=lambda letter: letter.left - letter.right)
    narrowest = {(letter.look, letter.span.style): letter.right - letter.left for letter in effs}
    mended = []
    for run in runs:
        letters = list(run.letters)
        for index, letter in enumerate(run.letters):
            may_be_ligature = letter.span.text == "f" or (letter.glyph and _is_within_word(run.letters, index))
            if not may_be_ligature or not (usual := narrowest.get((letter.look, letter.span.style))):
                continue
            width, middle = (letter.right - letter.left) / usual, (letter.left + letter.right) / 2
            if width > 1.55 and sum(other.left <= middle <= other.right for other in run.letters) == 1:
                after = "".join(other.span.text for other in run.letters[index + 1 : index + 4])
                last = "l" if re.match(r"[aiouy]|e(?!ld|r|[ds]\b)", after) else "i"
                text = f"f{last}" if width < 1.82 else "ff" if width < 2.2 else f"ff{last}"
                letters[index] = letter._replace(span=letter.span._replace(text=text))
        mended.append(run if letters == run.letters else Run(letters, run.order))
    if mended != runs:
        remarks.doubt('the PDF doesn\'t spell out "fi", "fl" and "ff" on this page, so they are guessed', at)
    return mended


def _is_within_word(letters: list[Letter], index: int) -> bool:
    neighbours = letters[max(index - 1, 0) : index + 2]
    return any(one.span.text.islower() and one.look == letters[index].look for one in neighbours)


def _with_outlined_letters(page: Page) -> Page:
    """Some programs make a letter bold by drawing its outline over it."""
    outlined: set[Letter] = set()
    shapes = []
    for shape in page.shapes:
        is_glyph = not shape.is_bitmap and not shape.rules and shape.box.height < _LARGEST_LETTER
        letter = _letter_under(shape.box, page.runs) if is_glyph else None
        if letter:
            outlined.add(letter)
        else:
            shapes.append(shape)
    if len(outlined) < _FEWEST_OUTLINES:
        return page
    words = (list(word) for run in page.runs for _, word in groupby(run.letters, lambda one: one.span.text == " "))
    bold = {letter for word in words if len(outlined.intersection(word)) > 0.7 * len(word) for letter in word}
    return _with_style(page._replace(shapes=shapes), bold, bold=True)


def _letter_under(box: Box, runs: list[Run]) -> Letter | None:
    x, y = box.centre
    for run in runs:
        if run.box.y < y < run.box.bottom and run.box.x < x < run.box.right and box.height < 1.8 * run.size:
            letters = (one for one in run.letters if one.span.text != " " and one.left < x < one.right)
            return next((one for one in letters if box.width < one.right - one.left + 0.7 * run.size), None)
    return None


def _with_struck_words(page: Page) -> Page:
    """A line strikes letters out if it runs through their middle, and no further than they do."""
    struck: set[Letter] = set()
    shapes = []
    for shape in page.shapes:
        stroke = shape.rules[0] if len(shape.rules) == 1 else None
        crossed = list(_letters_crossed(stroke, page.runs, rises=(0.15, 0.5))) if stroke else []
        if stroke and sum(letter.right - letter.left for letter in crossed) > 0.8 * stroke.width > stroke.height:
            struck.update(crossed)
        else:
            shapes.append(shape)
    return _with_style(page._replace(shapes=shapes), struck, struck=True)


def _with_underlined_words_bold(page: Page) -> Page:
    """An aid underlines only house rules. A whole line may be a heading, and words in another colour are a link."""
    underlined: set[Letter] = set()
    for stroke in (shape.rules[0] for shape in page.shapes if len(shape.rules) == 1):
        over = (run for run in page.runs if run.box.y < stroke.y < run.box.bottom + 1)
        for run in (run for run in over if run.box.width > 2 * stroke.width):
            crossed = [one for one in _letters_crossed(stroke, [run], rises=(-0.3, 0)) if one.look == run.look]
            words = "".join(letter.span.text for letter in crossed).strip()
            is_as_long = sum(letter.right - letter.left for letter in crossed) > 0.8 * stroke.width
            if is_as_long and words[:1].isalpha() and re.search(rf"(?<!\S){re.escape(words)}(?!\w)", run.text):
                underlined.update(crossed)
    return _with_style(page, underlined, bold=True)


def _with_style(page: Page, letters: set[Letter], **style: Any) -> Page:
    if not letters:
        return page
    runs = [
        Run([_restyled(one, **style) if one in letters else one for one in run.letters], run.order) for run in page.runs
    ]
    return page._replace(runs=runs)


def _letters_crossed(stroke: Box, runs: list[Run], rises: tuple[float, float]) -> Iterator[Letter]:
    """`rises` are the least and the most by which it lies above their baseline, in ems."""
    for run in runs:
        if distance(run.box, stroke) <= 1:
            for letter in run.letters:
                rise = (letter.baseline - stroke.centre[1]) / letter.look.size
                if rises[0] < rise < rises[1] and stroke.x < (letter.left + letter.right) / 2 < stroke.right:
                    yield letter


def _restyled(letter: Letter, **style: Any) -> Letter:
    return letter._replace(span=letter.span._replace(style=letter.span.style._replace(**style)))


def _with_fractions(page: Page) -> Page:
    """Words centred over and under a bar that is as wide as the wider of them are written on one line."""
    runs, shapes = list(page.runs), list(page.shapes)
    for shape in page.shapes:
        if len(shape.rules) != 1 or (bar := shape.rules[0]).height > bar.width:
            continue
        near = [run for run in runs if gap_across(bar, run.box) < 0 and gap_down(bar, run.box) < 0.5 * run.size]
        lines = sorted(join_runs(near, WIDEST_SPACE), key=lambda line: line.box.y)
        if len(lines) != 2 or not lines[0].box.centre[1] < bar.y < lines[1].box.centre[1]:
            continue
        is_centered = all(abs(line.box.centre[0] - bar.centre[0]) < 1 for line in lines)
        has_figure = any(line.text.isdigit() for line in lines) and lines[0].size == lines[1].size
        is_underline = bar.y - lines[0].letters[0].baseline < 0.2 * lines[0].size
        if (
            is_centered
            and has_figure
            and not is_underline
            and abs(max(line.box.width for line in lines) - bar.width) < 2
        ):
            over, under = lines
            baseline = bar.y + 0.25 * over.size
            letters = _in_brackets(over).followed_by(_in_brackets(under), " / ").letters
            runs[runs.index(near[0])] = Run([one._replace(baseline=baseline) for one in letters], over.order)
            runs = [run for run in runs if run not in near]
            shapes.remove(shape)
    return page._replace(runs=runs, shapes=shapes)


def _in_brackets(run: Run) -> Run:
    """Unless it is one term."""
    if not re.search(r"[-+−×·*/]", run.text):
        return run
    first, last = run.letters[0]._replace(span=Span("(")), run.letters[-1]._replace(span=Span(")"))
    return Run([first, *run.letters, last], run.order)
