"""A colour for each kind of card, so that the kinds are told apart at a glance: `colors` of `from`."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from aids.format.spreadsheets.cards import kind_name
from aids.format.spreadsheets.headings import means
from aids.importers.decks.values import NOTHING, color_named_in

NEUTRAL = "#666b73"
"""For cards of no kind, and grey ones."""
_RED, _BLUE, _GREEN, _OCHRE, _PURPLE, _BROWN = "#b02a2a", "#1f5fa8", "#2a7a3f", "#8a6410", "#6b3595", "#94491a"
_BLACK, _TEAL = "#222222", "#1c6672"
_PALETTE = (_BLUE, _GREEN, _BROWN, _PURPLE, _RED, _TEAL, _OCHRE, "#a3306f", "#59661c", "#2b2f5e")
_NAMES = {
    _RED: r"red|rot|rouge|roj[oa]|ross[oa]|vermelh[oa]",
    _BLUE: r"blue?|blau|bleue?|azul",
    _GREEN: r"green|grün|verte?|verde",
    _PURPLE: r"purple|lila|violet(te?)?|morad[oa]|viola|rox[oa]",
    _BROWN: r"brown|braun|marr[oó]ne?",
    _BLACK: r"black|schwarz|noire?|negr[oa]|ner[oa]|pret[oa]",
    NEUTRAL: r"gr[ae]y|grau|gris|grigi[oa]|cinza",
    "#f2c230": r"yellow|gelb|jaune|amarill[oa]|giall[oa]|amarel[oa]",
    "#f0922b": r"orange|naranja|arancione|laranja",
    "#e9e5da": r"white|wei(ß|ss)|blanc(he|o|a)?|bianc[oa]|branc[oa]",
}
"""As CSS has them, these would glare, or not show on the paper."""
_THINGS = {
    _RED: r"fire|feuer|feu|fuego|fuoco|fogo|hearts?|diamonds?|[♥♦]|attacks?|evil",
    _BLUE: r"water|wasser|eau|[aá]gua|acqua|defen[cs]e|good",
    _GREEN: r"nature?|forest|grass|plants?|pflanze|heal(ing)?",
    _OCHRE: r"gold|money|treasures?|light|electric",
    _PURPLE: r"dark(ness)?|shadow|curses?",
    _BROWN: r"earth|erde|terr[ea]|tierra",
    _BLACK: r"spades?|clubs?|[♠♣]",
    _TEAL: r"air|luft|wind",
}
"""Blue fire would mislead."""
_OF_COLOR = r"(.* )?(colou?r|couleur|farbe|colore|cor|kleur|kolor|цвет)"
_OF_KINDS = r"(card )?(t[yi]p[eo]?|тип)|种类|类型|類型|種類|タイプ|종류|kind|kategorie|cat[eé]gor(y|ie|[ií]a)"
_OF_THINGS = r"suit|element[oe]?|faction|team|side|alignment"
"""Their kinds may have colours that every player knows, so none is made up."""
_COLORED_CARD = re.compile(rf"(?i)\b({'|'.join(_NAMES.values())}) (\w+ )?cards?\b")


def colors_by_kind(columns: Sequence[Sequence[str]], texts: Sequence[str]) -> dict[str, dict[str, str]]:
    """`columns` are those of stats, tags and titles, each led by its heading. A game's own colours come first."""
    for heading, *cells in columns:
        is_headed_so = means(heading, _OF_COLOR)
        named = [cell for cell in cells if _meant(cell, _NAMES) or (is_headed_so and color_named_in(cell))]
        if 2 * len(named) > len(cells):
            return {heading: {kind: color for kind in _kinds_in(cells) if (color := _named(kind))}}
    if any(means(column[0], _OF_COLOR) for column in columns) or any(map(_COLORED_CARD.search, texts)):
        return {}
    for heading, *cells in sorted(columns, key=lambda column: not means(column[0], _OF_KINDS)):
        colors = {kind: _meant(kind.partition(" ")[0], _NAMES) or _meant(kind, _THINGS) for kind in _kinds_in(cells)}
        are_few = 2 <= len(colors) <= min(len(cells) / 2, len(_PALETTE)) and 4 * cells.count("") < len(cells)
        if are_few and means(heading, _OF_KINDS):
            return {heading: _with_gaps_filled(colors)}
        if are_few and means(heading, _OF_THINGS) and all(colors.values()):
            return {heading: colors}
    return {}


def _kinds_in(cells: Sequence[str]) -> list[str]:
    return list({kind_name(cell): cell.strip("*") for cell in cells if cell.lower() not in ("", *NOTHING)}.values())


def _meant(cell: str, patterns: Mapping[str, str]) -> str:
    """The colour that the whole cell means, which may have an icon too. Empty if it means none."""
    words = re.sub(r"\{[^{}]*\}(?=.*\w)|[{}*]", "", cell).strip().lower()
    return next((color for color, pattern in patterns.items() if re.fullmatch(pattern, words)), "")


def _named(cell: str) -> str:
    name = color_named_in(cell)
    return _meant(cell, _NAMES) or _meant(name, _NAMES) or name


def _with_gaps_filled(colors: Mapping[str, str]) -> dict[str, str]:
    """No two kinds share one."""
    free = (color for color in _PALETTE if color not in colors.values())
    filled: dict[str, str] = {}
    for kind, color in colors.items():
        filled[kind] = color if color and color not in filled.values() else next(free, color or NEUTRAL)
    return filled
