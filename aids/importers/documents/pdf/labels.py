"""Find the words that belong to a picture: the labels round a diagram, and a caption under it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from aids.geometry import Box
from aids.importers.documents.pdf.page import MARKER, Page, Run, around, clusters, distance, gap_down, holds

_LONGEST_LABEL, _LONGEST_CAPTION = 60, 100
"""In characters."""
_FEWEST_LABELS = 3
_SMALLEST_DIAGRAM = 60
"""In points, along the shorter side of its pictures."""
_REACH = 18
"""In points, between the parts of a diagram."""


class Label(NamedTuple):
    """Words that stand close together, and apart from all others."""

    runs: list[Run]
    box: Box

    @property
    def text(self) -> str:
        return " ".join(run.text for run in self.runs)


def loose_words(runs: list[Run], type_size: float) -> list[Label]:
    """Those that are no paragraph, item or heading. A heading is large, or starts where a paragraph does."""
    groups = clusters(runs, lambda run: run.box.grown(0.2 * run.size)._replace(width=run.box.width + run.size), 0)
    labels = [Label(sorted(group, key=runs.index), around(run.box for run in group)) for group in groups]
    margins = [label.box.x for label in labels if len(label.text) > _LONGEST_CAPTION]
    return [
        label
        for label in labels
        if len(label.text) <= _LONGEST_CAPTION and not MARKER.match(label.text)
        if all(run.size < 1.15 * type_size for run in label.runs) or len(label.text) < 3
        if label.runs[0].size < 0.95 * type_size or all(abs(label.box.x - margin) > 1 for margin in margins)
    ]


def labelled_diagrams(pictures: list[Box], loose: list[Label], runs: list[Run]) -> Iterator[Label]:
    """The labels of each, with the box round them and its pictures. No other words stand in that box."""
    near = [
        label
        for label in loose
        if len(label.text) <= _LONGEST_LABEL and any(distance(box, label.box) < 2 * _REACH for box in pictures)
    ]
    for group in clusters([*pictures, *(label.box for label in near)], lambda box: box, _REACH):
        box = around(group)
        held = [picture for picture in pictures if picture in group]
        labels = [label for label in near if holds(box, label.box)]
        words = [run for label in labels for run in label.runs]
        named = [one for one in labels if len(one.text) > 3 and not any(_is_centered(one, other) for other in held)]
        is_large = bool(held) and min(around(held).width, around(held).height) > _SMALLEST_DIAGRAM
        if is_large and len(named) >= _FEWEST_LABELS and all(run in words for run in runs if holds(box, run.box)):
            yield Label(words, box)


def framed_pictures(pictures: list[Box], page: Page) -> Iterator[Label]:
    """Drawn boxes that are mostly a picture, with a few words scattered in them, as a sample card is."""
    frames = {shape.box for shape in page.shapes if not shape.is_bitmap and _area(shape.box) < _area(page.box) / 4}
    for frame in sorted(frames, key=_area, reverse=True):
        if any(holds(frame, picture) and _area(picture) < _area(frame) < 3 * _area(picture) for picture in pictures):
            label = Label([run for run in page.runs if holds(frame, run.box)], frame)
            if len(label.runs) > _FEWEST_LABELS and len(label.text) <= _LONGEST_CAPTION:
                yield label


def _area(box: Box) -> float:
    return box.width * box.height


def caption_of(picture: Box, loose: list[Label]) -> Label | None:
    """The words that are centred just under it. In bold they may be the next heading."""
    for label in loose:
        size = label.runs[0].size
        is_under = label.box.bottom > picture.bottom and -size < gap_down(picture, label.box) < 1.5 * size
        if is_under and _is_centered(label, picture) and label.box.width < 1.2 * picture.width:
            is_phrase = " " in label.text and re.search(r"\w{3}", label.text)
            return label if is_phrase and not all(run.is_bold for run in label.runs) else None
    return None


def _is_centered(label: Label, picture: Box) -> bool:
    return abs(label.box.centre[0] - picture.centre[0]) < picture.width / 20
