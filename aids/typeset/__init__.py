"""Blocks to faces: words measured, lines broken, columns filled, and the type size fitted."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress

from aids.diagnostics import Fault, InputError, warning
from aids.geometry import MM, Size
from aids.model.composed import Part
from aids.model.face import Bookmark, Face, Mark, Region, SetAid
from aids.model.game import Aid
from aids.model.resolved import ResolvedGame
from aids.records import NamedTuple
from aids.typeset.blocks import Context
from aids.typeset.columns.fitting import Limits, NoFitError, fit
from aids.typeset.columns.galley import Galley
from aids.typeset.columns.makeup import ColumnSet
from aids.typeset.columns.overflow import overflow
from aids.typeset.columns.painting import paint_column
from aids.typeset.columns.placing import place_columns
from aids.typeset.columns.story import Story
from aids.typeset.frame import Frame
from aids.typeset.pictures import coarse_pictures
from aids.typeset.stacking import stack
from aids.typeset.text.typesetter import Typesetter

__all__ = ["Limits", "typeset"]

_FACES_OF_A_PIECE = 2


class _FramedStory(NamedTuple):
    part: Part
    frame: Frame
    story: Story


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
    # A part that comes many times, as a deck's shared back does, is one object. It is set and painted once.
    distinct = {id(part): part for part in parts}
    framed = {key: _framed_story(part, game, typesetter, size, inset, tick) for key, part in distinct.items()}
    try:
        fitted = fit([one.story for one in framed.values()], limits)
    except NoFitError as error:
        faults = [overflow(story, aid, limits.least, error.sides, typesetter.leading) for story in error.stories]
        raise InputError(*faults) from None
    plans = {key: fitted.plans[one.story] for key, one in framed.items()}

    face_count = sum(len(plans[id(part)].sides) for part in parts)
    is_deck = aid.each is not None
    if face_count > _FACES_OF_A_PIECE and not is_deck and any(part.numbered is None for part in parts):
        with suppress(InputError):  # better without numbers than not at all
            return typeset(game, aid, [part._replace(numbered=True) for part in parts], size, limits, inset, tick)

    faces: list[Face] = []
    painted: dict[int, list[Face]] = {}
    for key in map(id, parts):
        if key not in painted:
            plan = plans[key]
            painted[key] = []
            for number, column_sets in enumerate(plan.sides, len(faces) + 1):
                tick()
                folio = f"{number} / {face_count}" if face_count > 1 and not is_deck else ""
                painted[key].append(_paint_face(framed[key], plan.galley, column_sets, folio, typesetter, size, inset))
        faces += painted[key]

    warnings = coarse_pictures(game, faces)
    if fitted.relaxed:
        message = f'the aid "{aid.id}" fits only with a rule broken in an awkward place'
        warnings.append(warning(message, aid.place, "Shorten a rule, or give the aid a larger size or another side."))
    return SetAid(aid, size, tuple(faces), fitted.size, fitted.fullness), warnings


def _framed_story(
    part: Part, game: ResolvedGame, typesetter: Typesetter, size: Size, inset: float, tick: Callable[[], None]
) -> _FramedStory:
    frame = Frame(typesetter, part, size, inset)
    context = Context(typesetter, game.theme.palette[0], frame.ground, game.words)
    column_gap = game.theme.spacing["columns"] * MM
    story = Story(stack(part.elements, part.rule, context), frame.text_area, column_gap, part.columns, tick)
    return _FramedStory(part, frame, story)


def _paint_face(
    framed: _FramedStory,
    galley: Galley,
    column_sets: Sequence[ColumnSet],
    folio: str,
    typesetter: Typesetter,
    size: Size,
    inset: float,
) -> Face:
    """`folio` is the words that say which side it is."""
    frame, card_rule = framed.frame, framed.part.rule
    marks: list[Mark] = []
    regions = [Region(frame.edge, card_rule.path, card_rule.last_written_at)] if card_rule else []
    bookmarks: list[Bookmark] = []
    for column in place_columns(galley, column_sets, frame.text_area, in_deck=card_rule is not None):
        painted = paint_column(galley, column, typesetter)
        marks += painted.marks
        regions += painted.regions
        bookmarks += painted.bookmarks
    under, after = frame.paint(folio)
    return Face(size, (*under, *marks, *after), tuple(regions), tuple(bookmarks), inset)
