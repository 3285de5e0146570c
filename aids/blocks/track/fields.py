"""The keys of a track, and the spaces that its labels and colours name."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from aids.blocks.track.value import Space, Track
from aids.diagnostics import did_you_mean
from aids.files.reader import Reader
from aids.format.fields import ByName, Color, CommaList, Count, Data, Forms, Keys, Measure, Nested
from aids.format.markup import Words, read_words
from aids.format.reading import items, word
from aids.model.text import NO_TEXT, Text
from aids.yamltext.nodes import Node, Pairs, Scalar, is_blank

_MOST_SPACES = 500
_HIGHEST_NUMBER = 999_999
_FORM_HINT = 'Give "from" and "to", as in "track: {from: 1, to: 10}", or a list, as in "track: {spaces: [Day, Night]}".'

_RANGE_SIGN = re.compile(r"-|\.\.+|…")
_MOST_RANGE_SIGNS_TRIED = 8
_MOST_LISTED = 12


class _SpaceNumber(Count[None]):
    """It may be negative, with any dash."""

    def __init__(self, help: str) -> None:
        super().__init__(-_HIGHEST_NUMBER, _HIGHEST_NUMBER, default=None, help=help)

    def read(self, reader: Reader, node: Node | None) -> int | None:
        typed = node.typed if isinstance(node, Pairs) and node.typed else word(reader, node, self.what)
        if node is None or typed is None:
            return None
        if not re.fullmatch(r"-?[0-9]{1,6}", _folded(typed)):
            hint = 'For words, icons, values or other steps, list them: "spaces: [0, 5, 10]".'
            reader.error(f'"{self.what}" should be a whole number of up to six digits, not "{typed}"', node.place, hint)
            return None
        return int(_folded(typed))


def _spaces(track: Data) -> list[str]:
    try:
        first, last = sorted((int(track.get("from", "1")), int(track["to"])))
    except (KeyError, ValueError):
        return list(track.get("spaces", []))
    return [str(number) for number in range(first, last + 1)[:_MOST_SPACES]]


def _labels_and_spaces(track: Data) -> list[str]:
    return [label["value"] for label in track.get("labels", [])] + _spaces(track)


class TrackKeys(Keys):
    what = "a track"

    from_ = _SpaceNumber(
        "whole numbers, which may count down or be negative. `from` is 1 if left out. They can't be values"
    ).labelled("From", common=True)
    to = _SpaceNumber(from_.help).labelled("To", common=True)
    spaces = Forms(
        CommaList(Words("a space").labelled("Space", new="Space")),
        help="in place of `from` and `to`: words, numbers or icons. "
        'An icon alone prints large, and `""` is a blank space',
    ).labelled("Named spaces", "Words or icons, in place of the numbers.")
    labels = (
        ByName(
            "a track's labels",
            Words("a label").labelled("Label", new="Label"),
            example="{1: Start, 5-6: Mud}",
            help='space → words. A key may be a range or a list: `5-6`, `-3--1`, `"2, 4-5"`',
        )
        .by("Space", _spaces)
        .labelled("Labels", "For one space, or a range such as 5-6.", common=True)
    )
    colors = (
        ByName(
            "a track's colors",
            Color().labelled("Colour", new="khaki"),
            example="{5-6: tan}",
            help="label, space or range → colour. Where two name one space, the later wins. The ink-saver prints a rim",
        )
        .by("Space or label", _labels_and_spaces)
        .labelled("Colours", common=True)
    )
    box = Measure(
        takes_share=False,
        help="the edge of a space, between the middles of its lines. "
        "Without it, spaces follow the type size and their words",
    ).labelled("Size of a space", "Such as 12mm, to fit your marker.")


TRACK = Nested(TrackKeys, help="[spaces for a marker](diagrams.md#tracks), true to size").labelled(
    "Track", "Spaces for a marker.", common=True, new={"from": "1", "to": "10"}
)


def read_track(reader: Reader, node: Node) -> Track | None:
    if is_blank(node):
        return None
    if not isinstance(node, Pairs):
        reader.error('a track should have "from" and "to", or "spaces"', node.place, _FORM_HINT)
        return None
    filled = {key: value for key, value in TRACK.read(reader, node).nodes.items() if not is_blank(value)}
    given = TrackKeys(reader, filled)
    box = given.box
    if "spaces" in given and ("from" in given or "to" in given):
        reader.error('a track has "from" and "to", or "spaces", but not both', given.place_of("spaces"), _FORM_HINT)
        return None
    names = _listed_names(reader, given.spaces) if given.spaces else _numbers(reader, given, node)
    if not names:
        return None
    lookup = _SpaceNames(names)
    labels = _labels(reader, given.labels, lookup)
    colors = _colors(reader, given.colors, lookup, labels)
    spaces = tuple(Space(name, labels.get(at, NO_TEXT), colors.get(at)) for at, name in enumerate(names))
    return Track(node.place, spaces, is_counted="spaces" not in given, box=box.points if box else None)


def _numbers(reader: Reader, given: TrackKeys, track: Node) -> list[Text]:
    """Without "from", it counts from 1."""
    if "to" not in given:
        reader.error('this track has no "to" and no "spaces"', track.place, _FORM_HINT)
        return []
    first = given.from_ if "from" in given else 1
    last = given.to
    if first is None or last is None or not _is_within_limit(reader, abs(last - first) + 1, given.nodes["to"]):
        return []
    step = 1 if first <= last else -1
    return [Text.of(str(number).replace("-", "−"), track.place) for number in range(first, last + step, step)]


def _listed_names(reader: Reader, node: Node) -> list[Text]:
    """`a, b` without brackets is a list too."""
    listed = items(node)
    if isinstance(node, Scalar):
        if node.value.strip().isdigit():
            hint = f'For that many spaces, write "to: {node.value}". For one with that number, put brackets round it.'
            reader.error('"spaces" should be a list of what stands in each space', node.place, hint)
            return []
        listed = [node._replace(value=name) for name in node.value.split(",")]
    if not listed:
        reader.error("this track has no spaces", node.place, _FORM_HINT)
    if not _is_within_limit(reader, len(listed), node):
        return []
    return [read_words(reader, item, "a space") for item in listed]


def _is_within_limit(reader: Reader, count: int, node: Node) -> bool:
    if count > _MOST_SPACES:
        hint = 'Use two tracks, such as one for the units and one with "spaces: [0, 100, 200]".'
        reader.error(f"this track has {count:,} spaces, and the limit is {_MOST_SPACES}", node.place, hint)
    return count <= _MOST_SPACES


def _labels(reader: Reader, typed: list[tuple[Scalar, Text]], names: _SpaceNames) -> dict[int, Text]:
    """By the position of their space."""
    labels: dict[int, Text] = {}
    for key, label in typed:
        name = read_words(reader, key, "a space").plain
        positions = names.positions(name)
        if not positions:
            reader.error(f'this track has no space "{name}"', key.place, names.hint_for(name))
        elif taken := [labels[at] for at in positions if labels.get(at)]:
            hint = "A space has one label. For two lines in it, put {br} between them."
            reader.error(f'"{name}" names a space that has the label "{taken[0].plain}" already', key.place, hint)
        else:
            labels |= dict.fromkeys(positions, label)
    return labels


def _colors(
    reader: Reader, typed: list[tuple[Scalar, str | None]], names: _SpaceNames, labels: Mapping[int, Text]
) -> dict[int, str]:
    """By the position of their space. Where two keys name one space, the later wins."""
    labelled: dict[str, list[int]] = {}
    for at, label in labels.items():
        labelled.setdefault(_folded(label.plain), []).append(at)
    colors: dict[int, str] = {}
    for key, shade in typed:
        name = read_words(reader, key, "a label").plain
        positions = labelled.get(_folded(name), []) + names.positions(name)
        if not positions:
            hint = names.hint_for(name, [label.plain for label in labels.values() if label])
            reader.error(f'this track has no label or space "{name}"', key.place, hint)
        if shade:
            colors |= dict.fromkeys(positions, shade)
    return colors


# Find the spaces that a key of `labels` or `colors` names: one, a range such as `5-6`, or a list such as `2, 4-5`.


def _folded(name: str) -> str:
    """The same in any case, with any dash, and with or without the plus sign of a number."""
    name = re.sub("[−–—]", "-", name.strip().casefold())
    return re.sub(r"^\+(?=[0-9])", "", name)


class _SpaceNames:
    def __init__(self, names: Sequence[Text]) -> None:
        self._names = [name.plain for name in names]
        self._positions: dict[str, list[int]] = {}
        for position, name in enumerate(self._names):
            if name:
                self._positions.setdefault(_folded(name), []).append(position)

    def positions(self, key: str) -> list[int]:
        """None at all if any part of the key is unknown."""
        if whole := self._one_or_range(key):
            return whole
        parts = [self._one_or_range(part) for part in dict.fromkeys(key.split(","))]
        return sorted({position for part in parts for position in part}) if all(parts) else []

    def _one_or_range(self, key: str) -> list[int]:
        key = _folded(key)
        if key in self._positions:
            return self._positions[key]
        # A dash may also be a minus sign or a hyphen, so each is tried.
        for sign in list(_RANGE_SIGN.finditer(key))[:_MOST_RANGE_SIGNS_TRIED]:
            starts = self._positions.get(_folded(key[: sign.start()]))
            ends = self._positions.get(_folded(key[sign.end() :]))
            if starts and ends:
                return list(range(min(starts[0], ends[0]), max(starts[-1], ends[-1]) + 1))
        return []

    def hint_for(self, unknown: str, labels: Sequence[str] = ()) -> str:
        """The nearest name, or else what there is to choose from."""
        words = {name.lower(): name for name in (*labels, *self._names) if any(map(str.isalpha, name))}
        if near := did_you_mean(unknown, words):
            return next((f'Did you mean "{name}"?' for low, name in words.items() if f'"{low}"' in near), near)
        hint = f"Its spaces run from {self._names[0]} to {self._names[-1]}."
        if any(name.lower() in words for name in self._names):
            hint = f"Its spaces are: {_listed(self._names)}."
        return f"Its labels are: {_listed(labels)}. {hint}" if labels else hint


def _listed(names: Sequence[str]) -> str:
    distinct = [name for name in dict.fromkeys(names) if name]
    return ", ".join(distinct[:_MOST_LISTED]) + (", …" if len(distinct) > _MOST_LISTED else "")
