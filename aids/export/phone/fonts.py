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

_ALWAYS_WANTED = string.ascii_letters + string.digits + string.punctuation + " •\xa0"
_REGULAR_WEIGHT = 400
_BOLD_WEIGHT = 700


def font_faces(game: ResolvedGame) -> str:
    """The families `body`, `title` and `fallback`. Each fallback brings only what the fonts before it lack."""
    theme = game.theme
    wanted = _characters(game)
    faces = _family_faces("body", theme.body, wanted)
    faces.append(_face("title", theme.title.bold, wanted, bold=True, italic=False))
    previous = theme.body
    for family in theme.fallback:
        wanted = {character for character in wanted if not all(_has(font, character) for font in previous)}
        if supplied := {character for character in wanted if _has(family.regular, character)}:
            faces += _family_faces("fallback", family, supplied)
        previous = family
    return "\n".join(faces)


def _characters(game: ResolvedGame) -> set[str]:
    characters = set(_ALWAYS_WANTED)
    characters.update(*game.words.values())
    characters.update(*(span.text for text in game.texts() for span in text.spans))
    characters.update(*(change.was.plain for change in game.changes))
    return characters


def _has(font: Font, character: str) -> bool:
    return metrics(font).advance(character) is not None


def _family_faces(name: str, family: Family, characters: set[str]) -> list[str]:
    """A style that the family lacks is left to the browser."""
    faces: dict[Font, str] = {}
    for italic in (False, True):
        for bold in (False, True):
            font = family.style(bold, italic)
            if font not in faces:
                faces[font] = _face(name, font, characters, bold, italic)
    return list(faces.values())


def _face(name: str, font: Font, characters: set[str], bold: bool, italic: bool) -> str:
    descriptors = {
        "font-family": f"{name}-face",
        "font-weight": _BOLD_WEIGHT if bold else _REGULAR_WEIGHT,
        "font-style": "italic" if italic else "normal",
    }
    if name == "fallback":  # several fonts share this name
        descriptors["unicode-range"] = ",".join(f"U+{ord(character):X}" for character in sorted(characters))
    descriptors["src"] = f"url(data:font/woff2;base64,{base64.b64encode(_woff2(font, characters)).decode()})"
    declarations = " ".join(f"{key}: {value};" for key, value in descriptors.items())
    return f"@font-face {{{declarations}}}"


def _woff2(font: Font, characters: set[str]) -> bytes:
    subset = TTFont(io.BytesIO(cut_down(font, characters)), recalcTimestamp=False)
    subset.flavor = "woff2"
    file = io.BytesIO()
    subset.save(file)
    return file.getvalue()
