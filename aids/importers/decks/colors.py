"""A colour for each kind of card, so that the kinds are told apart at a glance: `colors` of `from`."""

from __future__ import annotations

import re
from collections.abc import Sequence

from aids.format.spreadsheets.grid import heading_name
from aids.format.spreadsheets.headings import means
from aids.importers.decks.unprinted import KIND
from aids.importers.decks.values import NOTHING, color_named_in
from aids.model.color import codes_by_name

_OF_COLOR = r"(.* )?(colou?r|couleur|farbe|colore|cor|kleur|kolor|цвет)"
_OF_KINDS = (
    r"(card )?(t[yi]p[eo]?|тип)|kind|kategorie|cat[eé]gor(y|ie|[ií]a)",
    r"faction|fraktion|fazione|suit|element[oe]?|school|tribe|clan|team|class[e]?",
    rf"{KIND}|tags|deck|pile",
)
"""The likeliest first."""
_THINGS_BY_COLOR = {
    "#27567d": r"water|ice|sea|defen[cs]e|shield",
    "#8c2f3d": r"fire|attack|combat|weapon|enemy|monster|hearts",
    "#2f6b47": r"nature|forest|grass|plant|heal(ing)?|clubs",
    "#8a6410": r"gold|money|coin|treasure|light|electric",
    "#6b3370": r"dark(ness)?|shadow|curse|magic|spell",
    "#1c6672": r"air|wind",
    "#94491a": r"earth|wood|diamonds",
    "#3d4147": r"stone|metal|neutral|spades",
    "#a3306f": r"love",
    "#59661c": r"poison",
}
"""Each takes white type. They go to these kinds first, since blue fire would mislead, and in this order to others."""
_SHADES = {
    "red": "#b02a2a",
    "blue": "#1f5fa8",
    "green": "#2a7a3f",
    "yellow": "#f2c230",
    "orange": "#f0922b",
    "purple": "#6b3595",
    "black": "#222222",
    "white": "#e9e5da",
}
"""As named, these would glare, or not show on the paper."""
_COLORED_CARD = re.compile(r"(?i)\b(red|blue|green|yellow|purple|orange) (\w+ )?cards?\b")


def colors_by_kind(columns: Sequence[Sequence[str]], texts: Sequence[str]) -> dict[str, dict[str, str]]:
    """`columns` are those of stats, tags and titles, each led by its heading. A game's own colours come first."""
    for heading, *cells in columns:
        is_color = color_named_in if means(heading, _OF_COLOR) else _is_only_color
        named = list(filter(is_color, cells))
        if 2 * len(named) > len(cells):
            return {heading: {cell: _shade_named_in(cell) for cell in named}}
    if any(means(column[0], _OF_COLOR) for column in columns) or any(map(_COLORED_CARD.search, texts)):
        return {}
    for pattern in _OF_KINDS:
        for heading, *cells in columns:
            if means(heading, pattern) and (kinds := _kinds_in(cells)):
                return {heading: _colors_for(kinds)}
    return {}


def _is_only_color(cell: str) -> bool:
    return cell.lower().replace(" ", "") in codes_by_name()


def _shade_named_in(cell: str) -> str:
    name = color_named_in(cell)
    return _SHADES.get(name, name)


def _kinds_in(cells: Sequence[str]) -> list[str]:
    """Empty unless most cards have one of a few."""
    filled = [cell for cell in cells if cell.lower() not in ("", *NOTHING)]
    kinds = {heading_name(cell): cell for cell in filled}
    are_few = 2 <= len(kinds) <= min(len(filled) / 2, len(_THINGS_BY_COLOR))
    return list(kinds.values()) if are_few and 4 * len(filled) > 3 * len(cells) else []


def _colors_for(kinds: Sequence[str]) -> dict[str, str]:
    colors = {kind: _shade_named_in(kind) for kind in kinds}
    for color, things in _THINGS_BY_COLOR.items():
        if kind := next((kind for kind in kinds if not colors[kind] and means(kind, f"({things})s?")), None):
            colors[kind] = color
    free = (color for color in _THINGS_BY_COLOR if color not in colors.values())
    return {kind: color or next(free) for kind, color in colors.items()}
