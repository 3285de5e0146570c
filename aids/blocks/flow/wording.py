"""What a chart is in any room: its words, measured, and its colours and corners.

The words stand in its boxes, beside its arrows, and on the tags that stand in for arrows.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from aids.blocks.flow.value import Arrow, Flow
from aids.model.color import WHITE, ink_on, legible, luminance, mix
from aids.model.composed import Prose, Words, prose_of
from aids.model.face import Mark
from aids.model.text import Text
from aids.typeset.layouts import Context, Gap, Pile, PlacedSlice, Room, is_on_panel
from aids.typeset.paragraphs import paragraph_layouts

_CLOSE = Gap(height_em=0)
_LIST_INDENT_EM = 1.5

ROUNDEST_EM = 0.7
_CUT_EM = 0.45
_WHITE_IN_TINTED_PAPER = 0.7
_COLOR_IN_WHITE_PAPER = 0.07
_COLOR_IN_TAG = 0.2
_INK_IN_ARROWS = 0.35
_TINTED_PAPER_LUMINANCES = (0.5, 0.94)


class Caption:
    """The paragraphs of one box or tag. Its lengths are in ems."""

    def __init__(self, paragraphs: Sequence[Prose], context: Context) -> None:
        paragraphs = paragraphs or [Prose(())]
        layouts = paragraph_layouts(paragraphs, context)
        for layout in layouts:
            layout.gap_above = _CLOSE
        self._pile = Pile(layouts)
        indent = _LIST_INDENT_EM if any(prose.marker for prose in paragraphs) else 0
        self.width = self._pile.widths.natural_em + indent
        self.longest_formula = self._pile.widths.least_em
        longest_word = max((text.widest for text in self._pile.running_text), default=0) + indent
        self.longest_word = max(longest_word, self.longest_formula)

    def height(self, measure: float, size: float) -> float:
        return sum(line.height for line in self._pile.slices(Room(size, measure * size, math.inf))) / size

    def paint(self, x: float, y: float, measure: float, size: float) -> list[Mark]:
        """`x` and `y` are in points."""
        room = Room(size, measure * size, math.inf)
        placed = []
        for position, line in enumerate(self._pile.slices(room)):
            placed.append(PlacedSlice(position, y, line.height))
            y += line.height
        return self._pile.paint(placed, x, room)


class Wording:
    """`is_numbered` leads each step with its number, by which the tags then name it."""

    def __init__(self, flow: Flow, context: Context, look: Look, is_numbered: bool) -> None:
        self._flow, self._context, self._look, self._is_numbered = flow, context, look, is_numbered
        self.steps = [self._step(position) for position in range(len(flow.steps))]
        self._tags: dict[int | None, Caption] = {}
        self.at_break = self._on_tag([Words(f"{context.words['goes-on']}\xa0→", bold=True)])

    def _step(self, position: int) -> Caption:
        step, look, context = self._flow.steps[position], self._look, self._context
        if step.is_question:
            title_color = look.question_ink
            context = context._replace(color=title_color, ground=look.question_fill or context.ground)
        else:
            title_color = look.title
            context = context.on(look.step_fill or context.ground)
        paragraphs = []
        for text, is_bold in step.wording:
            if is_bold:
                paragraphs.append(Prose(_in_bold(text, title_color)))
            else:
                paragraphs += prose_of(text)
        if self._is_numbered:
            number = Words(f"{position + 1}. ", bold=True, color=title_color)
            if paragraphs and not paragraphs[0].marker:
                paragraphs[0] = Prose((number, *paragraphs[0].phrases))
            else:
                paragraphs.insert(0, Prose((number,)))
        # A list has a left edge, which the other lines of its box share.
        has_list = any(prose.marker for prose in paragraphs)
        return Caption([prose._replace(centered=not has_list) for prose in paragraphs], context)

    def label(self, arrow: Arrow) -> str:
        return " / ".join(self._context.words[answer] for answer in arrow.answers)

    def label_width(self, arrow: Arrow) -> float:
        if not arrow.answers:
            return 0
        return self._context.typesetter.measure((Words(self.label(arrow)),), bold=True).width

    def destination(self, arrow: Arrow) -> str:
        """What is said in place of an arrow that leads to a step."""
        assert arrow.target is not None
        if arrow.goes_on:
            return self._context.words["next-step"]
        name = str(arrow.target + 1)
        if self._flow.is_known_by_name(arrow.target):
            name = self._flow.steps[arrow.target].name.spoken
        return self._context.words["go-to"].replace("{}", name)

    def tag(self, arrow: Arrow) -> Caption:
        """It says "End", or where to go."""
        if arrow.target not in self._tags:
            self._tags[arrow.target] = self._tag(arrow)
        return self._tags[arrow.target]

    def _tag(self, arrow: Arrow) -> Caption:
        words = self._context.words
        if arrow.target is None:
            phrases = [Words(words["end"], bold=True)]
        else:
            name = Text.of(str(arrow.target + 1)) if self._is_numbered else self._flow.steps[arrow.target].name
            before, _, after = words["go-to"].partition("{}")
            phrases = [Words(before), *_in_bold(name, None), Words(after)]
        return self._on_tag(phrases)

    def _on_tag(self, phrases: Sequence[Words]) -> Caption:
        context = self._context.on(self._look.tag_fill or self._context.ground)
        said = tuple(phrase for phrase in phrases if phrase.text or phrase.icon)
        return Caption([Prose(said, centered=True)], context)


def _in_bold(text: Text, color: str | None) -> tuple[Words, ...]:
    """A house rule's words keep the colour of its mark."""
    phrases = (Words.of(span)._replace(bold=True) for span in text.spans)
    return tuple(words if words.color or words.mark else words._replace(color=color) for words in phrases)


# The colours and corners of a chart, from the keys that every theme has.


class Look(NamedTuple):
    """A fill of None leaves the ground as it is."""

    step_fill: str | None
    outline: str
    title: str
    question_fill: str | None
    question_outline: str
    question_ink: str
    tag_fill: str | None
    arrow: str
    corner_em: float
    is_cut: bool
    """Whether corners are cut off straight, not rounded."""
    is_double: bool
    """Whether a box has a hairline inside its outline."""


def look_of(context: Context) -> Look:
    typesetter, ground = context.typesetter, context.ground
    style = typesetter.theme.style
    # Ruled headings are in the ink, with a square of the accent.
    is_ruled = style["band"] == "ruled"
    is_cut = style["band"] == "cut"
    color = typesetter.ink if is_ruled else context.color
    emphasis = typesetter.colors["accent"] if is_ruled else context.color
    look = Look(
        step_fill=_step_fill(context),
        outline=legible(color, ground),
        title=color,
        question_fill=emphasis,
        question_outline=emphasis,
        question_ink=ink_on(emphasis, WHITE),
        tag_fill=mix(_step_fill(context), context.color, _COLOR_IN_TAG),
        arrow=legible(mix(color, typesetter.ink, _INK_IN_ARROWS), ground),
        corner_em=_CUT_EM if is_cut else min(typesetter.theme.spacing["corners"], ROUNDEST_EM),
        is_cut=is_cut,
        is_double=style["header-edge"] == "double",
    )
    if not typesetter.saves_ink:
        return look
    ink = legible(emphasis, ground)
    return look._replace(step_fill=None, question_fill=None, tag_fill=None, question_outline=ink, question_ink=ink)


def _step_fill(context: Context) -> str:
    """Lighter than tinted paper, and a tint on any other."""
    if is_on_panel(context):
        return context.typesetter.paper
    darkest, lightest = _TINTED_PAPER_LUMINANCES
    if darkest < luminance(context.ground) < lightest:
        return mix(context.ground, WHITE, _WHITE_IN_TINTED_PAPER)
    return mix(context.ground, context.color, _COLOR_IN_WHITE_PAPER)
