"""Warn of pictures that have too few pixels for the size at which they print."""

from __future__ import annotations

from collections.abc import Iterable

from aids.diagnostics import Fault, Place, warning
from aids.geometry import INCH
from aids.model.art import Bitmap, Icon
from aids.model.blocks import walk_blocks
from aids.model.face import Face, Figure, leaves
from aids.model.game import walk
from aids.model.resolved import ResolvedGame

LEAST_DPI = 150


def coarse_pictures(game: ResolvedGame, faces: Iterable[Face]) -> list[Fault]:
    places = _places_of_bitmaps(game)
    if not places:
        return []
    warnings = []
    for mark in leaves(mark for face in faces for mark in face.marks):
        if isinstance(mark, Figure) and isinstance(mark.art, Bitmap) and mark.art in places:
            dpi = round(mark.art.width / mark.width * INCH)
            if dpi < LEAST_DPI:
                message = f"this picture prints at {dpi} dpi, and will look blurred"
                hint = f"Use one at least {int(mark.width / INCH * LEAST_DPI) + 1} pixels wide, or an SVG."
                warnings.append(warning(message, places[mark.art], hint))
    return warnings


def _places_of_bitmaps(game: ResolvedGame) -> dict[Bitmap, Place]:
    places = {
        aid.backs.art: aid.place
        for aid in game.aids
        if isinstance(aid.backs, Icon) and isinstance(aid.backs.art, Bitmap)
    }
    for picture in (game.logo, game.theme.header_art, game.theme.paper_art):
        if picture and isinstance(picture.art, Bitmap):
            places[picture.art] = game.place
    for rule in walk(game.rules):
        if rule.icon and rule.icon.shape and isinstance(rule.icon.shape.picture, Bitmap):
            places[rule.icon.shape.picture] = rule.place
        if rule.icon and isinstance(rule.icon.art, Bitmap):
            places[rule.icon.art] = rule.place
        for block in walk_blocks(rule.body):
            places |= {art: block.place for art in block.pictures() if isinstance(art, Bitmap)}
    return places
