"""How aids look. `templates/themes/plain.yaml` names and explains every key."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from aids.diagnostics import Source
from aids.model.art import Art
from aids.model.color import BLACK, READABLE, WHITE, contrast, luminance


class Font(NamedTuple):
    """One style of one typeface."""

    key: str
    """Differs whenever the font's glyphs do."""
    path: Path
    data: bytes | None = None
    """A user's font file. A bundled one is read from `path` only once it is used."""
    face_index: int = 0
    """Among the fonts of a collection."""
    axes: tuple[tuple[str, float], ...] = ()
    """Where a variable font is fixed: the tag and value of each axis."""
    language: str = ""
    """The game's, for a font that has forms of its own for some languages."""


class Family(NamedTuple):
    """A style that a family lacks is its nearest one again."""

    regular: Font
    bold: Font
    italic: Font
    bold_italic: Font
    lacks_bold: bool = False
    """Whether it is a user's, and its bold words look like the rest though the user didn't ask for that."""

    def style(self, bold: bool, italic: bool) -> Font:
        if italic:
            return self.bold_italic if bold else self.italic
        return self.bold if bold else self.regular


class Backdrop(NamedTuple):
    """A picture behind words."""

    art: Art
    ground: str
    """The colour that it was chosen for and lies on. Where another colour is asked for, the picture gives way."""
    takes_ornament: bool = False
    """Whether the theme that named it named an ornament too."""


class Shades(NamedTuple):
    """The extremes of a part of a picture."""

    darkest: str
    lightest: str

    def worst_for(self, ink: str) -> str:
        return self.darkest if luminance(ink) < luminance(self.lightest) else self.lightest

    def ink(self, *preferred: str) -> str | None:
        """The first of `preferred`, white and black that reads on every shade."""
        for color in (*preferred, WHITE, BLACK):
            is_between = luminance(self.darkest) < luminance(color) < luminance(self.lightest)
            if not is_between and all(contrast(color, shade) >= READABLE for shade in self):
                return color
        return None


class Theme(NamedTuple):
    name: str
    colors: Mapping[str, str]
    palette: tuple[str, ...]
    """Given in turn to sections that name no colour."""
    body: Family
    title: Family
    fallback: tuple[Family, ...]
    """Tried in order for a character that the body or title font lacks."""
    type: Mapping[str, float]
    spacing: Mapping[str, float]
    style: Mapping[str, str]
    templates: Mapping[str, Source]
    """By file name: those that replace, or add to, the bundled ones."""
    ink_saver: bool = False
    header_art: Backdrop | None = None
    paper_art: Backdrop | None = None

    def backdrop(self, area: Literal["header", "paper"]) -> Backdrop | None:
        """The picture that is to be shown there."""
        backdrop = self.header_art if area == "header" else self.paper_art
        if backdrop is None or self.ink_saver or backdrop.ground != self.colors[area]:
            return None
        return backdrop
