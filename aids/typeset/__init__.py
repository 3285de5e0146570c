"""Blocks to faces: words measured, lines broken, columns filled, and the type size fitted."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from aids.diagnostics import Fault, warning
from aids.geometry import Size
from aids.model.composed import Part
from aids.model.face import Face, SetAid
from aids.model.game import Aid
from aids.model.resolved import ResolvedGame
from aids.typeset.cards.flowing import flowing
from aids.typeset.columns.fitting import Limits
from aids.typeset.flow import Job, Misfit, set_flowing
from aids.typeset.frame import Frame
from aids.typeset.pictures import coarse_pictures
from aids.typeset.text.typesetter import Typesetter

__all__ = ["Limits", "Misfit", "typeset"]


def typeset(
    game: ResolvedGame,
    aid: Aid,
    parts: Sequence[Part],
    size: Size,
    limits: Limits,
    inset: float = 0,
    tick: Callable[[], None] = lambda: None,
) -> tuple[SetAid, list[Fault]] | Misfit:
    """The aid in type, and any warnings. `tick` is called as work goes on."""
    job = Job(game, aid, Typesetter(game.theme, game.language), size, inset, tick)
    if aid.is_deck:
        from aids.typeset.cards.deck import set_deck

        outcome = set_deck(parts, limits, job)
    else:
        outcome = set_flowing(parts, limits, job)
    if isinstance(outcome, Misfit):
        return outcome
    faces = _finished(parts, outcome.faces, job)
    warnings = coarse_pictures(game, faces)
    if outcome.relaxed:
        message = f'the aid "{aid.id}" fits only with a rule broken in an awkward place'
        warnings.append(warning(message, aid.place, "Shorten a rule, or give the aid a larger size or another side."))
    return SetAid(aid, size, faces, outcome.type_size, outcome.fullness), warnings


def _finished(parts: Sequence[Part], faces_of_parts: Sequence[list[Face]], job: Job) -> tuple[Face, ...]:
    """With what a frame can do only once its text is placed. A part that recurs keeps its one set of faces."""
    typesetter = job.typesetter
    has_ornament = typesetter.theme.style["ornament"] != "none" and not typesetter.saves_ink
    by_identity: dict[int, list[Face]] = {}
    for part, faces in zip(parts, faces_of_parts, strict=True):
        if id(part) in by_identity:
            continue
        if part.ground and has_ornament:
            from aids.typeset.frame.clearing import with_clear_words

            faces = [with_clear_words(face) for face in faces]
        elif job.aid.is_folded:
            from aids.typeset.frame.spreads import with_shared_bands

            faces = with_shared_bands(faces, Frame(typesetter, flowing(part), job.size, job.inset))
        by_identity[id(part)] = faces
    return tuple(face for part in parts for face in by_identity[id(part)])
