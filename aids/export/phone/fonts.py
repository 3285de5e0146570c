"""A theme's fonts, cut down to the characters of one game, as CSS."""

from __future__ import annotations

import base64
import io
import string

from fontTools.ttLib import TTFont

from aids.model.resolved import ResolvedGame
from aids.model.theme import Family, Font
from aids.resources.harfbuzz import cut_down
from aids.typeset.text.metrics import metrics


def font_faces(game: ResolvedGame) -> str:
    """The families `body`, `title` and `fallback`. Each fallback brings only what the fonts before it lack."""
    texts = game.texts()
    wanted = {*string.printable[:95], *"•\xa0", *"".join(game.words.values())}
    wanted.update(*(span.text for text in texts for span in text.spans))
    theme = game.theme
    faces = [*_family("body", theme.body, wanted), _face("title", theme.title.bold, wanted, True, False)]
    has = theme.body
    for family in theme.fallback:
        wanted = {c for c in wanted if any(metrics(font).advance(c) is None for font in has)}
        if own := {c for c in wanted if metrics(family.regular).advance(c) is not None}:
            faces += _family("fallback", family, own)
        has = family
    return "\n".join(faces)


def _family(name: str, family: Family, characters: set[str]) -> list[str]:
    """A style that the family lacks is left to the browser."""
    styles = [(font, bool(at % 2), at > 1) for at, font in enumerate(family) if font not in family[:at]]
    return [_face(name, font, characters, bold, italic) for font, bold, italic in styles]


def _face(name: str, font: Font, characters: set[str], bold: bool, italic: bool) -> str:
    small = TTFont(io.BytesIO(cut_down(font, characters)), recalcTimestamp=False)
    small.flavor, out = "woff2", io.BytesIO()
    small.save(out)
    codes = ",".join(f"U+{code:X}" for code in sorted(map(ord, characters)))
    return (
        f"@font-face {{font-family: {name}-face; font-weight: {700 if bold else 400}; "
        f"font-style: {'italic' if italic else 'normal'}; {f'unicode-range: {codes}; ' * (name == 'fallback')}"
        f"src: url(data:font/woff2;base64,{base64.b64encode(out.getvalue()).decode()});}}"
    )
