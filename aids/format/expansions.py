"""What two expansions must agree on, so that neither changes the other unseen."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from aids.diagnostics import Fault, warning
from aids.format.changes import HouseRules
from aids.format.icons import Definition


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
