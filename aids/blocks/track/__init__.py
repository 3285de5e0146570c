"""`track`: spaces for a marker, and how many of them make a row on the phone page."""

from __future__ import annotations

import math

from aids.blocks.html import BlockViews
from aids.blocks.kind import Kind
from aids.blocks.track.fields import TRACK, read_track
from aids.blocks.track.layout import spaces_across, track_layouts
from aids.blocks.track.value import Track
from aids.model.text import Text

_ROOMS_REM = {"narrow": 9, "indented": 16, "medium": 19.5, "wide": 36}
"""The widths at which `track.css` changes the number of spaces in a row."""
_NAME_LETTER_REM = 0.66
_DIGIT_REM = 0.48
_LABEL_LETTER_REM = 0.4
_PADDING_REM = 0.5
_FINGER_REM = 2.75
_MOST_SPACES_FOR_A_FINGER = 50
_LEAST_WIDTH_REM = 1.8
"""Of the spaces of a longer row of numbers, which would otherwise fill more than a screen."""


def _html_values(track: Track, views: BlockViews) -> dict[str, object]:
    """`spaces` holds each with the class of its colour; `across` is how many make a row in each room."""
    width_rem = _space_width_rem(track)
    return {
        "spaces": [(space, views.palette.name(space.color)) for space in track.spaces],
        "across": {
            room: spaces_across(len(track.spaces), max(1, math.floor(room_rem / width_rem)), track.is_counted)
            for room, room_rem in _ROOMS_REM.items()
        },
        "is_counted": track.is_counted,
        "has_labels": any(space.label for space in track.spaces),
    }


def _space_width_rem(track: Track) -> float:
    """An estimate, as the browser sets the words. It divides one that turns out too long."""
    letter_rem = _DIGIT_REM if track.is_counted else _NAME_LETTER_REM
    names_rem = letter_rem * max(_longest_word(space.name) for space in track.spaces)
    labels_rem = _LABEL_LETTER_REM * max(_longest_word(space.label) for space in track.spaces)
    is_long_count = track.is_counted and len(track.spaces) > _MOST_SPACES_FOR_A_FINGER
    least_rem = _LEAST_WIDTH_REM if is_long_count else _FINGER_REM
    return max(least_rem, max(names_rem, labels_rem) + _PADDING_REM)


def _longest_word(text: Text) -> int:
    return max(map(len, "".join(span.text for span in text.spans).split()), default=0)


KIND = Kind(fields=TRACK, read=read_track, lay_out=track_layouts, html_values=_html_values)
