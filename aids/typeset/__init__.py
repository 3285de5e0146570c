"""Blocks to faces: words measured, lines broken, columns filled, and the type size fitted."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress

from aids.diagnostics import Fault, InputError, warning
from aids.geometry import Size
from aids.model.art import Bitmap
from aids.model.blocks import walk_blocks
from aids.model.composed import Part
from aids.model.face import Face, Figure, Region, SetAid, leaves
from aids.model.game import Aid, walk
from aids.model.resolved import ResolvedGame
from aids.typeset.columns.fitting import Limits, NoFitError, fit
from aids.typeset.columns.flow import Flow
from aids.typeset.columns.overflow import overflow
from aids.typeset.columns.placing import Side
from aids.typeset.text.typesetter import Typesetter

LEAST_DPI = 150


def typeset(
    game: ResolvedGame,
    aid: Aid,
    parts: Sequence[Part],
    size: Size,
    limits: Limits,
    inset: float = 0,
    tick: Callable[[], None] = lambda: None,
) -> tuple[SetAid, list[Fault]]:
    """The aid in type, and any warnings. Raises InputError if it can't fit. `tick` is called as work goes on."""
    typesetter = Typesetter(game.theme, game.language)
    distinct = {id(part): part for part in parts}
    flows = {key: Flow(typesetter, part, size, inset, game.words["continued"], tick) for key, part in distinct.items()}
    try:
        fitted = fit(list(flows.values()), limits)
    except NoFitError as error:
        raise InputError(*(overflow(flow, aid, limits.least, error.sides) for flow in error.flows)) from None
    plans = dict(zip(flows, fitted.plans, strict=True))
    total = sum(len(plans[id(part)][1]) for part in parts)
    if total > 2 and aid.each is None and any(part.numbered is None for part in parts):
        with suppress(InputError):  # better without numbers than not at all
            return typeset(game, aid, [part._replace(numbered=True) for part in parts], size, limits, inset, tick)
    faces: list[Face] = []
    painted: dict[int, list[Face]] = {}
    for part in parts:
        if id(part) not in painted:
            (filler, plan), frame = plans[id(part)], flows[id(part)].frame
            painted[id(part)] = []
            for number, tiers in enumerate(plan, len(faces) + 1):
                tick()
                side = Side(typesetter, filler, tiers, frame.text, part.rule is not None)
                under, after = frame.paint(f"{number} / {total}" if total > 1 and aid.each is None else "")
                whole = [Region(frame.edge, part.rule.path, part.rule.last_written_at)] if part.rule else []
                marks = (*under, *side.marks, *after)
                painted[id(part)].append(Face(size, marks, (*whole, *side.regions), tuple(side.bookmarks), inset))
        faces += painted[id(part)]
    warnings = _coarse_pictures(game, faces)
    if fitted.relaxed:
        message = f'the aid "{aid.id}" fits only with a rule broken in an awkward place'
        warnings.append(warning(message, aid.place, "Shorten a rule, or give the aid a larger size or another side."))
    return SetAid(aid, size, tuple(faces), fitted.size, fitted.fullness), warnings


def _coarse_pictures(game: ResolvedGame, faces: list[Face]) -> list[Fault]:
    places = {}
    for rule in walk(game.rules):
        if rule.icon and isinstance(rule.icon.art, Bitmap):
            places[rule.icon.art] = rule.place
        for block in walk_blocks(rule.body):
            places |= {art: block.place for art in block.pictures() if isinstance(art, Bitmap)}
    found = []
    for mark in (mark for face in faces for mark in leaves(face.marks)) if places else ():
        if isinstance(mark, Figure) and isinstance(mark.art, Bitmap) and mark.art in places:
            dpi = round(mark.art.width / mark.width * 72)
            if dpi < LEAST_DPI:
                hint = f"Use one at least {int(mark.width / 72 * LEAST_DPI) + 1} pixels wide, or an SVG."
                found.append(
                    warning(f"this picture prints at {dpi} dpi, and will look blurred", places[mark.art], hint)
                )
    return found
