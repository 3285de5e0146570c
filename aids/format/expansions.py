"""The label of a file of house rules or of an expansion, and the names that two expansions must agree on."""

from __future__ import annotations

import zlib
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import TYPE_CHECKING

from aids.diagnostics import Fault, warning
from aids.format.documents import HouseRulesKeys
from aids.format.icons import Definition, colored_icon
from aids.model.art import Icon, Shape
from aids.model.game import Label
from aids.model.text import clusters

if TYPE_CHECKING:
    from aids.format.changes import HouseRules

_COLORS = ("#1f6fb5", "#7a3f9a", "#1d7a5f", "#9a5b13", "#3f51a3", "#5d7317")
"""For an expansion that names none. Its label picks one, so that it is the same whatever else is in play."""


def read_label(given: HouseRulesKeys) -> Label | None:
    """None for a file that marks nothing."""
    text, reader = given.label, given.reader
    if given.expansion and text:
        name = " ".join(text.plain.split())
        color = given.color or (given.icon and given.icon.color) or _COLORS[zlib.crc32(name.encode()) % len(_COLORS)]
        return Label(text, color, colored_icon(given.icon or _initial(text.spoken), color), name)
    if given.expansion:
        reader.error(
            'an expansion needs a "label"', given.place_of("expansion"), 'Add its name, as in "label: The Coast".'
        )
    elif given.icon:
        reader.error(
            'only an expansion has an "icon"', given.place_of("icon"), 'Add "expansion: true", or did you mean "logo"?'
        )
    return None if "label" in given and not text else Label(text, given.color)


def _initial(label: str) -> Icon:
    from aids.art.shapes import shaped_icon  # only for a game that has shapes

    letters = clusters(label)
    letter = next((letter for letter in letters if letter[0].isalnum()), "?")
    return shaped_icon("expansion", Shape("square"))._replace(figure=letter.upper())


def clashes(layers: Sequence[HouseRules], icons: Sequence[Mapping[str, Definition]]) -> Iterator[Fault]:
    """`icons` has those of each layer. An expansion may overrule one that it extends: its author knows of that."""
    expansions = [(layer, _names(layer, own)) for layer, own in zip(layers, icons, strict=True) if layer.is_expansion]
    for (first, first_names), (second, second_names) in combinations(expansions, 2):
        yield from _alike_marks(first, second)
        if first.place.source in second.extended:
            continue
        for name in sorted(first_names.keys() & second_names.keys()):
            (earlier, meaning), (place, other_meaning) = first_names[name], second_names[name]
            if meaning != other_meaning:
                message = f'another expansion gives "{name}" another meaning, at {earlier}'
                yield Fault(message, place, "Make the two the same, or rename one.")


def _names(layer: HouseRules, icons: Mapping[str, Definition]) -> dict[str, Definition]:
    return {**icons, **{value.name: (value.place, value.as_written().plain) for value in layer.values}}


def _alike_marks(first: HouseRules, second: HouseRules) -> Iterator[Fault]:
    """Files with one label are parts of one expansion."""
    one, other = first.label, second.label
    assert one and one.icon and other and other.icon
    place, earlier = other.text.place, one.text.place
    if one.name == other.name and one.icon != other.icon:
        message = f'the expansion "{one.name}" has another icon or colour at {earlier}'
        yield Fault(message, place, "Make the two the same, or give one another label.")
    elif one.name != other.name and one.icon.markup == other.icon.markup:
        message = f'in black and white, "{other.name}" has the same mark as "{one.name}" at {earlier}'
        yield warning(message, place, 'Give one of them an "icon" of its own.')
