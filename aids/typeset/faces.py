"""Blocks to faces: words measured, lines broken, columns filled, and the type size fitted."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter

from aids.diagnostics import Fault, Place, warning
from aids.geometry import INCH, Size
from aids.model.art import Bitmap, Icon
from aids.model.blocks import walk_blocks
from aids.model.composed import Part
from aids.model.face import Face, Figure, Group, Origin, Run, SetAid, leaves
from aids.model.game import Aid, walk
from aids.model.resolved import ResolvedGame
from aids.typeset.columns.type_size import Limits
from aids.typeset.frame import Frame, with_shared_bands
from aids.typeset.frame.ornaments import with_clear_words
from aids.typeset.layouts import LayOut, NoRoomError
from aids.typeset.parts import flowing
from aids.typeset.sheets import AidSetup, Misfit, Setting, set_flowing
from aids.typeset.text.typesetter import Typesetter

_TOLERANCE_PT = 1e-6
_SCALE_MARGIN = 0.04
"""Larger tags take room, so the type may get smaller again. This much more spares a third setting."""

_LEAST_DPI = 150


def typeset(
    game: ResolvedGame,
    aid: Aid,
    parts: Sequence[Part],
    lay_out: LayOut,
    size: Size,
    limits: Limits,
    inset: float = 0,
    tick: Callable[[], None] = lambda: None,
) -> tuple[SetAid, list[Fault]] | Misfit:
    """The aid in type, and any warnings. `tick` is called as work goes on. Raises InputError.

    No type but small print is under the least size. Tags and figures are measured as parts of their lines, at a scale
    that suits comfortable type; where that leaves one too small, the aid is set again with larger ones.
    """
    least_scale = limits.least / max(limits.comfortable, limits.least)
    omits_stamp = omits_qr_code = False
    while True:
        setup = AidSetup(
            game, aid, lay_out, Typesetter(game.theme, game.language, limits.least, least_scale), size, inset, tick
        )
        has_qr_code = not omits_qr_code and any(part.phone_link for part in parts)
        outcome = _set_with_qr_code(parts, limits, setup) if has_qr_code else _set_parts(parts, limits, setup)
        if outcome is None:
            parts, omits_qr_code = [part._replace(omits_qr_code=True) for part in parts], True
            continue
        if isinstance(outcome, Misfit) and any(part.is_stamped for part in parts):
            # A stamp never costs an aid its fit. A part that recurs stays one object.
            bare = {id(part): part._replace(is_stamped=False) for part in parts}
            parts, omits_stamp = [bare[id(part)] for part in parts], True
            continue
        if isinstance(outcome, Misfit):
            return outcome
        smallest = _smallest_run(outcome)
        if smallest is None or smallest.size >= limits.least - _TOLERANCE_PT:
            break
        if least_scale == 1:
            message = f'"{smallest.text}" has no room to print at {limits.least:g} pt on the aid "{aid.id}"'
            raise NoRoomError(Fault(message, aid.place, "Shorten it, or give the aid a larger size."))
        least_scale = min(least_scale * limits.least / smallest.size + _SCALE_MARGIN, 1)
    faces = _finished(parts, outcome.faces, setup)
    warnings = _coarse_pictures(game, faces)
    if outcome.relaxed:
        message = f'the aid "{aid.id}" fits only with a rule broken in an awkward place'
        warnings.append(warning(message, aid.place, "Shorten a rule, or give the aid a larger size or another side."))
    set_aid = SetAid(aid, size, faces, outcome.type_size, outcome.fullness)
    return set_aid._replace(
        omits_stamp=omits_stamp, omits_qr_code=omits_qr_code, most_blank=outcome.most_blank
    ), warnings


def _set_with_qr_code(parts: Sequence[Part], limits: Limits, setup: AidSetup) -> Setting | None:
    """None if there is no room for it: a QR code never costs an aid its fit, nor breaks a rule in an awkward place."""
    if any(Frame(setup.typesetter, flowing(part), setup.size, setup.inset).is_too_narrow for part in parts):
        return None
    try:
        outcome = _set_parts(parts, limits, setup)
    except NoRoomError:
        return None
    if isinstance(outcome, Misfit):
        return None
    if outcome.relaxed:
        bare = _set_parts([part._replace(omits_qr_code=True) for part in parts], limits, setup)
        if isinstance(bare, Setting) and not bare.relaxed:
            return None
    return outcome


def _set_parts(parts: Sequence[Part], limits: Limits, setup: AidSetup) -> Setting | Misfit:
    if not setup.aid.is_deck:
        return set_flowing(parts, limits, setup)
    from aids.typeset.cards import set_deck  # a sheet needs none of its modules

    return set_deck(parts, limits, setup)


def _smallest_run(setting: Setting) -> Run | None:
    """Small print apart."""
    faces = {id(face): face for faces in setting.faces for face in faces}
    marks = (mark for face in faces.values() for mark in face.marks)
    checked = (mark for mark in marks if not (isinstance(mark, Group) and mark.is_small_print))
    return min((leaf for leaf in leaves(checked) if isinstance(leaf, Run)), key=attrgetter("size"), default=None)


def _finished(parts: Sequence[Part], faces_of_parts: Sequence[list[Face]], setup: AidSetup) -> tuple[Face, ...]:
    """With what a frame can do only once its text is placed. A part that recurs keeps its one set of faces."""
    typesetter = setup.typesetter
    has_ornament = typesetter.theme.style["ornament"] != "none" and not typesetter.saves_ink
    by_identity: dict[int, list[Face]] = {}
    for part, faces in zip(parts, faces_of_parts, strict=True):
        if id(part) in by_identity:
            continue
        if part.ground and has_ornament:
            faces = [with_clear_words(face) for face in faces]
        elif setup.aid.is_folded and not setup.inset:  # an unprinted rim would part the band at the fold
            faces = with_shared_bands(faces, Frame(typesetter, flowing(part), setup.size, setup.inset))
        if part.backdrop:
            faces = list(map(Frame(typesetter, flowing(part), setup.size, setup.inset).with_plates, faces))
        origin = Origin(part if setup.aid.is_deck else flowing(part), setup.game)
        by_identity[id(part)] = [face._replace(origin=origin) for face in faces]
    return tuple(face for part in parts for face in by_identity[id(part)])


# Warn of pictures that have too few pixels for the size at which they print.


def _coarse_pictures(game: ResolvedGame, faces: Iterable[Face]) -> list[Fault]:
    places = _places_of_bitmaps(game)
    if not places:
        return []
    warnings = []
    for mark in leaves(mark for face in faces for mark in face.marks):
        if isinstance(mark, Figure) and isinstance(mark.art, Bitmap) and mark.art in places:
            dpi = round(mark.art.width / mark.whole.width * INCH)
            if dpi < _LEAST_DPI:
                message = f"this picture prints at {dpi} dpi, and will look blurred"
                hint = f"Use one at least {int(mark.whole.width / INCH * _LEAST_DPI) + 1} pixels wide, or an SVG."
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
