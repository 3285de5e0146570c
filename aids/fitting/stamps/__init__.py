"""Give each piece its stamp: a hash of what it says and shows, in the form that `contents.py` writes out."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import groupby

from aids.fitting.stamps.contents import Contents, facts
from aids.model.composed import Words
from aids.model.face import WIDEST_STAMP_EM, Face, Piece, SetAid, as_small_print
from aids.model.game import Game, Rule
from aids.typeset.text.lines import line_width
from aids.typeset.text.typesetter import Typesetter

DIGEST_LENGTH = 16
STAMP_LENGTH = 4
_LETTERS = "CDFHJKLNPRTVXY234679"
"""None looks like another, none is wide, and with no vowel they spell no word."""


def stamp_of(digest: str) -> str:
    base = len(_LETTERS)
    return "".join(_LETTERS[int(digest, 16) // base**position % base] for position in range(STAMP_LENGTH))


def stamped(set_aid: SetAid, game: Game, is_bound: bool) -> SetAid:
    """With the stamps in its pieces and on their faces. If it `is_bound`, all the leaves of a colour are one piece."""
    aid = set_aid.aid
    colors = dict(_chosen_colors(game.rules, None))
    finished = {id(face): face._replace(stamp_spot=None, origin=None, excerpts=()) for face in set_aid.faces}
    faces = [finished[id(face)] for face in set_aid.faces]
    pieces = []
    for color_number, in_color in groupby(set_aid.pieces, lambda piece: piece.color_number):
        leaves = list(in_color)
        bundles = [leaves] if is_bound else [[leaf] for leaf in leaves]
        positions = [[position for leaf in bundle for position in _faces_of(leaf, aid.panels)] for bundle in bundles]
        own_faces = [[set_aid.faces[position] for position in own] for own in positions]
        if aid.is_deck or len(bundles) == 1:
            contents = [_contents_of(own, colors) for own in own_faces]
        else:
            from aids.fitting.stamps.sheets import contents_of_sheets  # most aids are one piece

            contents = contents_of_sheets(own_faces, colors)
        for bundle, own, content in zip(bundles, positions, contents, strict=True):
            digest = _digest(facts(color=aid.colors[color_number] if aid.colors else aid.color, parts=content))
            stamp = stamp_of(digest)
            pieces += [leaf._replace(stamp=stamp, digest=digest) for leaf in bundle]
            for position in own[:1] if aid.is_deck else own:
                faces[position] = _with_stamp(faces[position], set_aid.faces[position], stamp)
    return set_aid._replace(faces=tuple(faces), pieces=tuple(pieces))


def _faces_of(piece: Piece, panels: int) -> Sequence[int]:
    return range(piece.front, piece.front + 2 * panels) if panels > 1 else piece.faces


def _chosen_colors(rules: tuple[Rule, ...], inherited: str | None) -> Iterator[tuple[str, str | None]]:
    """By path. Where the files choose none a rule has the theme's, which doesn't count."""
    for rule in rules:
        yield rule.path, rule.color or inherited
        yield from _chosen_colors(rule.rules, rule.color or inherited)


def _contents_of(faces: Sequence[Face], colors: dict[str, str | None]) -> list[object]:
    """Of a piece that has the whole of its parts. How they are spread over its faces doesn't count."""
    origins = dict.fromkeys(face.origin for face in faces if face.origin)
    return [Contents(origin.game, colors, skips_sides=True).of_part(origin.part) for origin in origins]


def _digest(content: object) -> str:
    written = json.dumps(content, sort_keys=True, separators=(",", ":"))
    return sha256(written.encode()).hexdigest()[:DIGEST_LENGTH]


def _with_stamp(face: Face, as_set: Face, stamp: str) -> Face:
    spot, origin = as_set.stamp_spot, as_set.origin
    if spot is None or origin is None:
        return face
    typesetter = Typesetter(origin.game.theme, origin.game.language)
    line = typesetter.measure((Words(stamp),), bold=True).chunks
    size = spot.size * min(1, WIDEST_STAMP_EM / line_width(line))
    x = spot.x - spot.align * line_width(line) * size
    letters = typesetter.paint_line(line, x, spot.y, size, typesetter.colors["muted"], spot.ground)
    return face._replace(marks=(*face.marks, *as_small_print(letters)))
