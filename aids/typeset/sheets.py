"""Set parts whose text flows through columns, over as many faces as it needs."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

from aids.geometry import MM, Size
from aids.model.composed import Part
from aids.model.face import Bookmark, CellRegion, Excerpt, Face, Mark, Region
from aids.model.game import Aid
from aids.model.resolved import ResolvedGame
from aids.typeset.columns.galley import Galley
from aids.typeset.columns.makeup import ColumnSet
from aids.typeset.columns.marks import paint_column
from aids.typeset.columns.placement import blank_share, place_columns
from aids.typeset.columns.slices import GalleySlice, SizedLayout
from aids.typeset.columns.spare_room import spend_spare_room
from aids.typeset.columns.story import Story
from aids.typeset.columns.type_size import Fit, Limits, NoFit, fit
from aids.typeset.frame import Frame
from aids.typeset.layouts import Context, LayOut, PlacedSlice
from aids.typeset.parts import flowing
from aids.typeset.stacking import stack
from aids.typeset.text.typesetter import Typesetter

if TYPE_CHECKING:
    from aids.typeset.columns.overflows import Overflow

_FACES_OF_A_PIECE = 2
_ROOMY_SHARE = 0.65
_INK_SAVER_SHARE = 0.95
"""Of the size that fills the sides. Without fills most of the ink is in the text, so to fill them is to spend ink."""


class Misfit:
    """An aid doesn't fit. It is no fault yet: the caller may set it another way, or do without it."""

    def __init__(self, overflows: tuple[Overflow, ...], type_size: float) -> None:
        self.overflows = overflows
        self.type_size = type_size
        """The smallest allowed, at which they were measured."""


class AidSetup(NamedTuple):
    """What all the parts of an aid are set with."""

    game: ResolvedGame
    aid: Aid
    lay_out: LayOut
    typesetter: Typesetter
    size: Size
    inset: float
    tick: Callable[[], None]


class Setting:
    """Some parts in type."""

    def __init__(
        self, faces: list[list[Face]], type_size: float, fullness: float, relaxed: bool, most_blank: float | None = None
    ) -> None:
        self.faces = faces
        """For each part."""
        self.type_size, self.fullness, self.relaxed = type_size, fullness, relaxed
        self.most_blank = most_blank


class _FramedStory:
    """One part, ready to be fitted."""

    def __init__(self, part: Part, frame: Frame, story: Story) -> None:
        self.part, self.frame, self.story = part, frame, story


def set_flowing(parts: Sequence[Part], limits: Limits, setup: AidSetup) -> Setting | Misfit:
    """All at one type size."""
    aid = setup.aid
    framed = _framed_stories(parts, setup)
    fitted = fit(_distinct_stories(framed), limits)
    if isinstance(fitted, NoFit):
        from aids.typeset.columns.overflows import overflow  # most aids fit

        leading = setup.typesetter.leading
        overflows = (overflow(story, aid, limits.least, fitted.sides, leading) for story in fitted.stories)
        return Misfit(tuple(overflows), limits.least)

    takes_several_pieces = not aid.is_deck and _face_count(framed, fitted) > _FACES_OF_A_PIECE
    if takes_several_pieces and any(part.numbered is None for part in parts):
        numbered = _framed_stories([part._replace(numbered=True) for part in parts], setup)
        fitted_with_numbers = fit(_distinct_stories(numbered), limits)
        if isinstance(fitted_with_numbers, Fit):  # better without numbers than not at all
            framed, fitted = numbered, fitted_with_numbers

    if fitted.fullness < _ROOMY_SHARE and fitted.size < limits.most and not aid.is_deck:
        framed, fitted = _in_larger_type(framed, fitted, limits)
    if setup.typesetter.saves_ink and fitted.size > limits.comfortable and not aid.is_deck:
        fitted = _in_smaller_type(framed, fitted, limits)

    face_count = _face_count(framed, fitted)
    divisions, stretch_ratio, most_blank = fitted.divisions, None, None
    if not aid.is_deck:
        divisions, stretch_ratio = spend_spare_room(divisions)
        most_blank = max(
            blank_share(one.galley, side, stretch_ratio) for one in divisions.values() for side in one.sides
        )
    painted: dict[Story, list[Face]] = {}
    faces_before = 0
    for one in framed:
        if one.story not in painted:
            division = divisions[one.story]
            painted[one.story] = []
            for number, column_sets in enumerate(division.sides, faces_before + 1):
                setup.tick()
                folio = f"{number} / {face_count}" if face_count > 1 and not aid.is_deck else ""
                face = _paint_face(one, division.galley, column_sets, stretch_ratio, folio, setup)
                if takes_several_pieces:
                    face = face._replace(excerpts=tuple(_excerpts(division.galley, column_sets)))
                painted[one.story].append(face)
        faces_before += len(painted[one.story])
    return Setting([painted[one.story] for one in framed], fitted.size, fitted.fullness, fitted.relaxed, most_blank)


def _in_larger_type(framed: list[_FramedStory], fitted: Fit, limits: Limits) -> tuple[list[_FramedStory], Fit]:
    """An aid may be half blank, and yet not fit in larger type, for which it has a column fewer. Then it keeps that."""
    stories = {story: story.with_shorter_lines() for story in _distinct_stories(framed)}
    shorter = [_FramedStory(one.part, one.frame, stories[one.story]) for one in framed]
    larger = fit(list(stories.values()), limits)
    if isinstance(larger, NoFit) or larger.relaxed > fitted.relaxed or larger.size <= fitted.size:
        return framed, fitted
    return (shorter, larger) if _face_count(shorter, larger) == _face_count(framed, fitted) else (framed, fitted)


def _in_smaller_type(framed: list[_FramedStory], fitted: Fit, limits: Limits) -> Fit:
    most = max(limits.comfortable, round(_INK_SAVER_SHARE * fitted.size, 1))
    smaller = fit(_distinct_stories(framed), limits._replace(most=most))
    if isinstance(smaller, NoFit) or smaller.relaxed > fitted.relaxed:
        return fitted
    return smaller if _face_count(framed, smaller) == _face_count(framed, fitted) else fitted


def _framed_stories(parts: Sequence[Part], setup: AidSetup) -> list[_FramedStory]:
    """One for each part. A part that recurs, as a deck's shared back does, is one object, and so is its story."""
    by_identity: dict[int, _FramedStory] = {}
    for part in parts:
        if id(part) not in by_identity:
            by_identity[id(part)] = _framed_story(part, setup)
    return [by_identity[id(part)] for part in parts]


def _distinct_stories(framed: Sequence[_FramedStory]) -> list[Story]:
    return list(dict.fromkeys(one.story for one in framed))


def _face_count(framed: Sequence[_FramedStory], fitted: Fit) -> int:
    return sum(len(fitted.divisions[one.story].sides) for one in framed)


def _framed_story(part: Part, setup: AidSetup) -> _FramedStory:
    game, typesetter = setup.game, setup.typesetter
    part = flowing(part)
    if setup.aid.is_deck and part.rule is None:  # a back that cards share must not tell them apart
        part = part._replace(is_stamped=False)
    frame = Frame(typesetter, part, setup.size, setup.inset)
    context = Context(
        setup.lay_out,
        typesetter,
        game.theme.palette[0],
        frame.ground,
        game.words,
        part.rule.name if part.rule else game.title,
    )
    column_gap = game.theme.spacing["columns"] * MM
    passages = stack(part.elements, part.rule, context)
    may_run_on = not setup.aid.is_placed_by_hand
    story = Story(passages, frame.text_area, column_gap, part.columns, setup.tick, may_run_on)
    return _FramedStory(part, frame, story)


def _paint_face(
    framed: _FramedStory,
    galley: Galley,
    column_sets: Sequence[ColumnSet],
    stretch_ratio: float | None,
    folio: str,
    setup: AidSetup,
) -> Face:
    """`folio` is the words that say which side it is."""
    frame, card_rule = framed.frame, framed.part.rule
    marks: list[Mark] = []
    regions = [Region(frame.edge, card_rule.path)] if card_rule else []
    bookmarks: list[Bookmark] = []
    cells: list[CellRegion] = []
    # The faces of a folded piece are seen side by side, so their texts start level.
    columns = place_columns(
        galley, column_sets, frame.text_area, card_rule is not None, stretch_ratio, setup.aid.is_folded
    )
    for column in columns:
        painted = paint_column(galley, column, setup.typesetter)
        marks += painted.marks
        regions += painted.regions
        bookmarks += painted.bookmarks
        cells += painted.cells
    is_later_face = bool(column_sets) and column_sets[0].columns[0].start > 0
    under, after = frame.paint(folio, is_later_face)
    all_marks, spot = (*under, *marks, *after), frame.stamp_spot(folio)
    return Face(setup.size, all_marks, tuple(regions), tuple(bookmarks), setup.inset, tuple(cells), spot)


def _excerpts(galley: Galley, column_sets: Sequence[ColumnSet]) -> Iterator[Excerpt]:
    columns = (column for column_set in column_sets for column in column_set.columns)
    slices = (one for column in columns for one in galley.slices[column.start : column.end])
    for owner, own in groupby(slices, lambda one: one.owner):
        if owner.stacked.element is not None:
            yield Excerpt(owner.stacked.element, partial(_paint_alone, owner, list(own)))


def _paint_alone(owner: SizedLayout, slices: Sequence[GalleySlice]) -> list[Mark]:
    placed = [PlacedSlice(one.position, 0, one.height) for one in slices]
    return owner.stacked.layout.paint(placed, 0, owner.room)
