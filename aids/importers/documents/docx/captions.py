"""Word has captions only as paragraphs near their pictures. On a narrower page they must be part of them."""

from __future__ import annotations

import re
from itertools import groupby

from aids.importers.documents.content import Block, Line, Picture, is_all_bold, letters
from aids.model.text import Span

_LONGEST_CAPTION = 70
"""In characters."""
_SMALLER = 0.93
"""Than the running text."""


def with_captions(blocks: list[Block], usual_size: float) -> list[Block]:
    """Labels set out with tabs over or under a row of pictures; or else small or centred lines for each."""
    blocks = _with_centered_lines_joined(blocks)
    found: dict[int, Block] = dict(enumerate(blocks))
    for are_pictures, run in groupby(range(len(blocks)), lambda index: isinstance(blocks[index], Picture)):
        places = list(run)
        if not are_pictures:
            continue
        above, below = places[0] - 1, places[-1] + 1
        for lines in ([above], [below], list(range(below, below + len(places)))):
            if any(_is_tabbed(found.get(index)) for index in (lines[0] - 1, lines[-1] + 1)):  # a table's row
                continue
            labels = [_labels(found.get(index), usual_size) for index in lines]
            captions = [caption for line in labels for caption in line]
            is_for_each = len(captions) == len(places) or (len(captions) > 1 and len(places) % len(captions) == 0)
            if all(labels) and is_for_each:
                for place, caption in zip(places[:: len(places) // len(captions)], captions, strict=True):
                    picture = blocks[place]
                    assert isinstance(picture, Picture)
                    found[place] = picture._replace(alt=caption)
                for index in lines:
                    del found[index]
                break
    return list(found.values())


def _with_centered_lines_joined(blocks: list[Block]) -> list[Block]:
    """Under a picture, where the second carries on the first. Those under an opening logo are a title."""
    joined = blocks[:3]
    for block in blocks[3:]:
        before, above = joined[-2:]
        if (
            isinstance(before, Picture)
            and isinstance(above, Line)
            and isinstance(block, Line)
            and _goes_on(above, block)
        ):
            joined[-1] = above._replace(words=(*above.words, Span(" "), *block.words))
        else:
            joined.append(block)
    return joined


def _goes_on(above: Line, line: Line) -> bool:
    return above.is_centered and line.is_centered and letters(line.words)[:1].islower()


def _is_tabbed(block: Block | None) -> bool:
    return isinstance(block, Line) and not block.marker and "\t" in letters(block.words)


def _labels(block: Block | None, usual_size: float) -> list[str]:
    """None if it is no line of captions. A caption is plain words, so it can't keep an icon or a deletion."""
    if not isinstance(block, Line) or block.marker or block.heading_level is not None:
        return []
    if any(span.icon or span.style.struck for span in block.words):
        return []
    labels = [" ".join(part.split()) for part in re.split(r"\t| {8}", letters(block.words)) if part.strip()]
    are_short = all(len(label) <= _LONGEST_CAPTION for label in labels)
    is_plain = block.size <= usual_size and not (is_all_bold(block.words) or block.is_marked)
    is_phrase = bool(re.search(r" [^\W\d]", letters(block.words))) and not letters(block.words).isupper()
    is_set_apart = block.size < usual_size * _SMALLER or (block.is_centered and is_plain and is_phrase)
    return labels if are_short and (len(labels) > 1 or is_set_apart) else []
