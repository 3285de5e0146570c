"""The colours and corners of a chart, from the keys that every theme has."""

from __future__ import annotations

from aids.model.color import WHITE, ink_on, legible, luminance, mix
from aids.records import NamedTuple
from aids.typeset.blocks import Context
from aids.typeset.blocks.on_panel import is_on_panel

ROUNDEST_EM = 0.7
_CUT_EM = 0.45
_WHITE_IN_TINTED_PAPER = 0.7
_COLOR_IN_WHITE_PAPER = 0.07
_COLOR_IN_TAG = 0.2
_INK_IN_ARROWS = 0.35
_TINTED_PAPER_LUMINANCES = (0.5, 0.94)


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
