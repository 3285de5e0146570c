"""Find the words that belong to a picture: the labels round a diagram, and a caption under it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from aids.geometry import Box
from aids.importers.documents.looks import CAPTION
from aids.importers.documents.pdf.page import (
    MARKER,
    Look,
    Page,
    Run,
    around,
    clusters,
    commonest,
    distance,
    gap_across,
    gap_down,
    holds,
    share_a_line,
    usual_line_gap,
)

_LONGEST_CAPTION, _LONGEST_LONG_CAPTION = 100, 300
"""In characters."""
_FEWEST_LABELS, _FEWEST_RULES = 3, 8
_SMALLEST_DIAGRAM = 60
"""In points, along the shorter side of its pictures."""
_THINNEST_FIELD = 2
"""In points. A thinner shape is a rule."""
_REACH = 18
"""In points, between the parts of a diagram."""


class Label(NamedTuple):
    """Words that stand close together, and apart from all others."""

    runs: list[Run]
    box: Box

    @property
    def text(self) -> str:
        return " ".join(run.text for run in self.runs)


def _word_groups(runs: list[Run]) -> list[Label]:
    """A caption may stand as close to a paragraph as its lines do, but has another size, or is grey."""
    reach = max(0.2, usual_line_gap(runs) / 2 + 0.05)

    def reach_of(run: Run) -> Box:
        return run.box.grown(reach * run.size)._replace(x=run.box.x, width=run.box.width + run.size)

    groups = [
        group
        for kind in {(run.size, _is_grey(run)) for run in runs}
        for group in clusters((run for run in runs if (run.size, _is_grey(run)) == kind), reach_of, 0)
    ]
    labels = (Label(sorted(group, key=runs.index), around(run.box for run in group)) for group in groups)
    return sorted(labels, key=lambda label: runs.index(label.runs[0]))


def _is_grey(run: Run) -> bool:
    return 90 < min(run.look.color) <= max(run.look.color) < min(min(run.look.color) + 30, 200)


def loose_words(runs: list[Run], type_size: float) -> list[Label]:
    """Those that are no paragraph, item or heading. A heading is large, or starts where a paragraph does."""
    labels = _word_groups(runs)
    margins = [label.box.x for label in labels if len(label.text) > _LONGEST_CAPTION]
    return [
        label
        for label in labels
        if len(label.text) <= _LONGEST_CAPTION and not MARKER.match(label.text)
        if all(run.size < 1.15 * type_size for run in label.runs) or len(label.text) < 3
        if label.runs[0].size < 0.95 * type_size or all(abs(label.box.x - margin) > 1 for margin in margins)
    ]


def labelled_diagrams(pictures: list[Box], runs: list[Run], type_size: float) -> Iterator[Label]:
    """The labels of each, with the box round them and its pictures. No other words stand in that box."""
    near = [
        label
        for label in loose_words(runs, type_size)
        if any(distance(box, label.box) < 2 * _REACH for box in pictures)
    ]
    others = [run.box for run in runs if not any(run in label.runs for label in near)]
    for box in _merged([*pictures, *(label.box for label in near)], others):
        held = [picture for picture in pictures if holds(box, picture)]
        labels = [label for label in near if holds(box, label.box)]
        captions = [caption_of(picture, labels) for picture in held]
        is_large = bool(held) and min(around(held).width, around(held).height) > _SMALLEST_DIAGRAM
        is_strip = len(held) >= _FEWEST_LABELS and around(held).width > 2 * around(held).height
        is_diagram = is_strip or (is_large and sum(label not in captions for label in labels) > 1)
        beside = [run for label in labels if not any(_is_under(one, label) for one in held) for run in label.runs]
        is_annotated = bool(held) and sum(run.size < 0.85 * type_size for run in beside) > 1
        is_labelled = is_annotated or (is_diagram and len(labels) >= _FEWEST_LABELS)
        if is_labelled and not any(holds(box, other) for other in others):
            yield Label([run for label in labels for run in label.runs], box)


def _merged(boxes: list[Box], others: list[Box]) -> list[Box]:
    """Neighbours become one, the nearest first, for as long as that takes in none of the others."""
    groups = dict(enumerate(boxes))
    group_of = list(groups)
    gaps = ((distance(boxes[one], boxes[other]), one, other) for one, other in combinations(groups, 2))
    for _, one, other in sorted(gap for gap in gaps if gap[0] < 2 * _REACH):
        kept, merged = group_of[one], group_of[other]
        both = around([groups[kept], groups[merged]])
        if kept != merged and not any(holds(both, box) for box in others):
            del groups[merged]
            groups[kept] = both
            group_of = [kept if group == merged else group for group in group_of]
    return list(groups.values())


def framed_pictures(pictures: list[Box], page: Page) -> Iterator[Label]:
    """Drawn boxes that are mostly a picture or pieces, with a few words scattered in them, as a sample card is."""
    frames = {shape.box for shape in page.shapes if not shape.is_bitmap and _area(shape.box) < _area(page.box) / 4}
    for frame in sorted(frames, key=_area, reverse=True):
        is_filled = any(holds(frame, one) and _area(one) < _area(frame) < 3 * _area(one) for one in pictures)
        if is_filled or _loose_pieces(frame, frames, page.runs) > _FEWEST_LABELS:
            label = Label([run for run in page.runs if holds(frame, run.box)], frame)
            if len(label.runs) > _FEWEST_LABELS and len(label.text) <= _LONGEST_CAPTION:
                yield label


def _loose_pieces(frame: Box, boxes: set[Box], runs: list[Run]) -> int:
    """At how many places across it wordless boxes lie apart, as cards do on a table."""
    if min(frame.width, frame.height) < _SMALLEST_DIAGRAM:
        return 0
    pieces = [box for box in boxes if holds(frame, box) and _REACH < min(box.width, box.height) < frame.height / 2]
    piles = [around(pile) for pile in clusters(pieces, lambda box: box, 1)]
    return len({round(pile.x / _REACH) for pile in piles if not any(holds(pile, run.box) for run in runs)})


def ruled_boards(pictures: list[Box], page: Page) -> Iterator[Label]:
    """Grids with a few short words at most: with pieces or letters in colours on them, or nearly empty."""
    for rules in clusters((rule for shape in page.shapes for rule in shape.rules), lambda rule: rule, 1):
        box = around(rules)
        label = Label([run for run in page.runs if holds(box, run.box)], box)
        pieces = sum(holds(box, picture) for picture in pictures)
        columns = {round(rule.x / 3) for rule in rules if rule.height > rule.width}
        rows = {round(rule.y / 3) for rule in rules if rule.height < rule.width}
        is_played_on = pieces >= _FEWEST_LABELS and len(label.text) < 5 * pieces
        is_bare = min(len(columns), len(rows)) > 5 and 0 < len(label.text) < len(columns) * len(rows) / 2
        signs = [run for run in label.runs if len(run.text) == 1 and not run.text.isdigit()]
        has_empty_squares = len(label.runs) < 2 / 3 * (len(columns) - 1) * (len(rows) - 1)
        is_in_colors = len({run.look.color for run in signs}) > 1
        has_sides = is_in_colors and has_empty_squares and len(signs) > 0.7 * len(label.runs)
        if len(rules) > _FEWEST_RULES and (is_played_on or is_bare or has_sides):
            yield label


def painted_scenes(page: Page, usual: Look) -> Iterator[Label]:
    """Drawings and fields of colour that touch, with only a few figures or small words on them, as a board has."""
    words = [run for run in page.runs if run.size > 0.85 * usual.size and re.search(r"[^\W\d]{3}", run.text)]
    shapes = [
        shape
        for shape in page.shapes
        if min(shape.box.width, shape.box.height) > _THINNEST_FIELD and not shape.is_blank
        if _area(shape.box) < _area(page.box) / 4 and not any(holds(shape.box, run.box) for run in words)
    ]
    for group in clusters(shapes, lambda shape: shape.box, 1):
        box = around(shape.box for shape in group)
        label = Label([run for run in page.runs if holds(box, run.box)], box)
        is_mixed = len({shape.is_plain for shape in group}) > 1 and len(group) > _FEWEST_LABELS
        is_clear = not any(distance(box, run.box) < -run.size / 2 for run in words)
        is_table = sum(run.look == usual for run in label.runs) > 2 * _FEWEST_LABELS
        is_large = min(box.width, box.height) > _SMALLEST_DIAGRAM * 2 / 3
        if is_mixed and is_clear and is_large and label.runs and not is_table and len(label.text) <= _LONGEST_CAPTION:
            yield label


def _area(box: Box) -> float:
    return box.width * box.height


def caption_of(picture: Box, loose: list[Label]) -> Label | None:
    """The words that are centred just under it. In bold they may be the next heading."""
    for label in loose:
        if _is_under(picture, label) and _is_centered(label, picture):
            is_phrase = " " in label.text and re.search(r"\w{3}", label.text)
            return label if is_phrase and not all(run.is_bold for run in label.runs) else None
    return None


def captions_of(picture: Box, runs: list[Run], usual: Look) -> list[Label]:
    """The words just under it that are in italics, grey or small, or open as "Figure 1"; or else a centred line."""
    under = [label for label in _word_groups(runs) if _is_under(picture, label) and not _is_in_a_line(label, runs)]
    found = []
    for label in under:
        is_italic = commonest(letter.span.style.italic for run in label.runs for letter in run.letters)
        is_paler = all(_is_grey(run) and min(run.look.color) > max(usual.color) + 40 for run in label.runs)
        is_set_apart = is_italic or is_paler or all(run.size < 0.9 * usual.size for run in label.runs)
        is_short = len(label.text) <= _LONGEST_LONG_CAPTION
        if is_short and ((is_set_apart and label.box.width < 1.5 * picture.width) or CAPTION.match(label.text)):
            found.append(label)
    if under and not found and (centered := caption_of(picture, loose_words(runs, usual.size))):
        return [centered]
    return found or _numbered_captions(picture, runs)


def _numbered_captions(picture: Box, runs: list[Run]) -> list[Label]:
    """One in a narrow margin may stand so near to the running text that it is grouped with that."""
    in_margin = [run for run in runs if picture.x - _REACH < run.box.x and run.box.right < picture.right + _REACH]
    return [
        label
        for label in _word_groups(in_margin)
        if _is_under(picture, label) and CAPTION.match(label.text) and not _is_in_a_line(label, runs)
    ]


def _is_in_a_line(label: Label, runs: list[Run]) -> bool:
    others = (run for run in runs if run not in label.runs)
    return any(
        share_a_line(run, own) and gap_across(run.box, own.box) < run.size / 2 for run in others for own in label.runs
    )


def _is_under(picture: Box, label: Label) -> bool:
    size = label.runs[0].size
    is_near = label.box.bottom > picture.bottom and -size < gap_down(picture, label.box) < 1.5 * size
    return is_near and -gap_across(picture, label.box) > min(picture.width, label.box.width) / 2


def _is_centered(label: Label, picture: Box) -> bool:
    return abs(label.box.centre[0] - picture.centre[0]) < picture.width / 20 and label.box.width < 1.2 * picture.width
