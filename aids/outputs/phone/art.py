"""Art and fonts for a web page. A user's SVG is written afresh, so none of its code survives."""

from __future__ import annotations

import base64
import io
import re
import string
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from fontTools.ttLib import TTFont

from aids.art.fonts import forbids_subsetting
from aids.art.harfbuzz import OpenFont
from aids.art.pictures import pixels_of
from aids.art.shapes import EDGE_SHARE, GRID, arranged_icon, drawing, edged, ink_on_shape
from aids.art.threads import in_threads
from aids.model.art import Art, Bitmap, Drawing, Icon, Illustration, Outline, is_photo
from aids.model.color import BLACK, contrast, ink_on
from aids.model.resolved import ResolvedGame
from aids.model.theme import Family, Font
from aids.outputs.phone.players import Picker
from aids.typeset.text.metrics import capitals, graphemes, metrics

_ICON_PIXELS = 128
_PICTURE_PIXELS = 1200
"""Both along the longer edge."""
_PICTURE_EDGE_SHARE = 0.008
"""Of the longer side."""
_LEAST_INNER_CONTRAST = 3
"""Art whose own colours differ by less could be lost on some ground."""
_JPEG_QUALITY, _WEBP_QUALITY = 82, 85
"""Of 100."""
_SVG_COMMANDS = {"m": "M", "l": "L", "c": "C", "h": "Z"}
"""By the operators of an outline's path, which are those of PDF."""

_FIGURE_EM, _NARROW_EM, _WIDE_EM, _LETTER_EM = 0.58, 0.34, 1.0, 0.68
"""The browser sets the figure, so its width is judged from its characters, on the generous side."""
_NARROW, _WIDE = " .,:;'!/()-iIl", "MWmw%@—→½¼¾⅓⅔∞"
_CAP_HEIGHT_EM = 0.68
_RULE_FILL, _RULE_INK = "var(--fill, var(--header))", "var(--on-fill, var(--header-ink))"

_ALWAYS_WANTED = string.ascii_letters + string.digits + string.punctuation + " •\xa0"
_REGULAR_WEIGHT = 400
_BOLD_WEIGHT = 700
_Style = tuple[bool, bool]
"""Whether it is bold, and whether italic."""
_ALL_STYLES = ((False, False), (True, False), (False, True), (True, True))


class Sprites:
    """Stores each drawing once, however often the page shows it."""

    def __init__(self) -> None:
        self.authors: set[str] = set()
        self._names: dict[tuple[Art, bool], str] = {}

    def icon(self, icon: Icon) -> str:
        self.authors.update(icon.authors)
        picture = icon.shape.picture if icon.shape else None
        return self.name(showing_on_any_ground(picture or icon.art, EDGE_SHARE), is_icon=True)

    def picture(self, art: Art) -> str:
        return self.name(showing_on_any_ground(art, _PICTURE_EDGE_SHARE))

    def shape(self, icon: Icon) -> dict[str, object]:
        """Written out where it stands, since it holds text, and takes its colours from there."""
        return _shape_values(icon)

    def path(self, outline: Outline) -> dict[str, object]:
        return _path_attributes(outline)

    def name(self, art: Art, is_icon: bool = False) -> str:
        return self._names.setdefault((art, is_icon), f"art{len(self._names)}")

    def symbols(self) -> list[dict[str, object]]:
        in_pixels = [(art, is_icon) for art, is_icon in self._names if not isinstance(art, Drawing)]
        with in_threads(lambda use: _data_address(*use), in_pixels) as results:
            addresses: dict[tuple[Art, bool], str] = dict(zip(in_pixels, results, strict=True))
        return [_symbol(name, art, addresses.get((art, is_icon))) for (art, is_icon), name in self._names.items()]


def showing_on_any_ground(art: Art, edge_share: float) -> Art:
    """A page's grounds change with the reader's settings. So art of about one shade has an edge of the opposite."""
    shades = art.shades
    if shades and contrast(*shades) < _LEAST_INNER_CONTRAST:
        return edged(art, ink_on(shades[0]), edge_share)
    return art


def _symbol(name: str, art: Art, address: str | None) -> dict[str, object]:
    symbol: dict[str, object] = {"name": name, "width": art.width, "height": art.height}
    if isinstance(art, Drawing):
        symbol["paths"] = [_path_attributes(outline) for outline in art.outlines]
    else:
        symbol["address"] = address
        # Such a picture is a stencil for the colour of the text round it.
        symbol["is_stencil"] = isinstance(art, Illustration) and art.only_color == "ink"
    return symbol


def _path_attributes(outline: Outline) -> dict[str, object]:
    # PDF writes each operator after its points, and SVG before them.
    segments = re.findall(r"(?P<points>[^mlch]*)(?P<operator>[mlch])", outline.path)
    attributes: dict[str, object] = {
        "d": "".join(_SVG_COMMANDS[operator] + points.strip() for points, operator in segments),
        "fill": _paint(outline.fill),
        "fill-rule": "evenodd" if outline.even_odd else "nonzero",
        "stroke": _paint(outline.stroke),
        "stroke-width": round(outline.stroke_width, 2),
    }
    if outline.stroke:
        attributes["stroke-linecap"] = outline.cap
        attributes["stroke-linejoin"] = outline.join
        attributes["stroke-miterlimit"] = outline.miter_limit
    return attributes


def _paint(color: str | None) -> str:
    if color == "ink":
        return "currentColor"
    return color or "none"


def _data_address(art: Bitmap | Illustration, is_icon: bool) -> str:
    picture = pixels_of(art, _ICON_PIXELS if is_icon else _PICTURE_PIXELS, BLACK)
    # A photo takes 3 ms as a JPEG, and 67 as a WebP.
    format, quality = ("jpeg", _JPEG_QUALITY) if is_photo(art) and not is_icon else ("webp", _WEBP_QUALITY)
    file = io.BytesIO()
    picture.save(file, format, quality=quality, optimize=True)
    return f"data:image/{format};base64,{base64.b64encode(file.getvalue()).decode()}"


def _shape_values(icon: Icon) -> dict[str, object]:
    """Lengths are in the units of its drawing. Without a colour of its own, it takes those of its rule from CSS."""
    shape = icon.shape
    assert shape
    layout = arranged_icon(icon, sum(map(_width_em, icon.lettering)))
    return {
        "drawing": drawing(shape.kind, layout.width, fill="ink", edge="ink"),
        "fill": shape.color or _RULE_FILL,
        "ink": ink_on_shape(shape.color, has_figure=bool(icon.figure)) if shape.color else _RULE_INK,
        "picture": layout.picture and {name: _on_grid(share) for name, share in layout.picture._asdict().items()},
        "figure_centre": _on_grid(layout.figure_centre),
        "figure_size": _on_grid(layout.figure_size),
        "baseline": _on_grid(layout.middle + _CAP_HEIGHT_EM * layout.figure_size / 2),
    }


def _on_grid(share: float) -> float:
    return round(share * GRID, 1)


def _width_em(character: str) -> float:
    if character in _WIDE or unicodedata.east_asian_width(character) in "WF":
        return _WIDE_EM
    if character in _NARROW:
        return _NARROW_EM
    return _LETTER_EM if character.isalpha() else _FIGURE_EM


# A theme's fonts, cut down to the characters of one game, as CSS.


def font_faces(game: ResolvedGame, picker: Picker | None = None) -> str:
    """The families `body`, `title` and `fallback`. Each fallback brings only what the fonts before it lack."""
    theme = game.theme
    wanted = _graphemes(game)
    for choice in picker.choices if picker else ():
        wanted.update(_graphemes(choice.game), graphemes(choice.label))
    characters = _characters(wanted)
    faces = _family_faces("body", theme.body, characters, _styles(theme.body))
    faces.append(_face("title", theme.title.bold, characters, bold=True, italic=False))
    supplied = _supplied(theme.body, theme.fallback, wanted)
    # A browser picks a style first, and then looks for a character only among the faces of that style.
    styles = sorted({style for family in supplied for style in _styles(family)})
    for family, its_characters in supplied.items():
        faces += _family_faces("fallback", family, its_characters, styles)
    return "\n".join(faces)


def _graphemes(game: ResolvedGame) -> set[str]:
    texts = {_ALWAYS_WANTED, *game.words.values()}
    texts.update(span.icon.lettering if span.icon else span.text for text in game.texts() for span in text.spans)
    texts.update(change.was.plain for change in game.changes)
    texts.update(text.plain for change in game.changes for rule in change.removed_within for text in rule)
    if game.theme.style["headings"] == "capitals":
        texts |= {capitals(text, game.language) for text in texts}
    return {grapheme for text in texts for grapheme in (text if text.isascii() else graphemes(text))} - {"\n"}


def _characters(wanted: Iterable[str]) -> set[str]:
    """With the parts of each character too, as shaping splits some vowels in two."""
    return {character for grapheme in wanted for character in grapheme + unicodedata.normalize("NFD", grapheme)}


def _supplied(body: Family, fallback: Iterable[Family], wanted: set[str]) -> dict[Family, set[str]]:
    """The characters of each fallback that is needed."""
    supplied = {}
    previous = body
    for family in fallback:
        fonts = {previous.style(bold, italic) for bold, italic in _ALL_STYLES}
        wanted = {grapheme for grapheme in wanted if not all(metrics(font).has(grapheme) for font in fonts)}
        if found := [grapheme for grapheme in wanted if metrics(family.regular).has(grapheme)]:
            supplied[family] = _characters(found)
        previous = family
    return supplied


def _styles(family: Family) -> list[_Style]:
    """Those that have a font of their own. The others are left to the browser."""
    styles: dict[Font, _Style] = {}
    for bold, italic in _ALL_STYLES:
        styles.setdefault(family.style(bold, italic), (bold, italic))
    return list(styles.values())


def _family_faces(name: str, family: Family, characters: set[str], styles: list[_Style]) -> list[str]:
    return [_face(name, family.style(bold, italic), characters, bold, italic) for bold, italic in styles]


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
    opened = OpenFont(font)
    if font.data and forbids_subsetting(opened):
        return _compress_font(font.data, font.face_index)
    return _compress_font(opened.with_characters(characters), 0)


@lru_cache(maxsize=64)
def _compress_font(data: bytes, face_index: int) -> bytes:
    """This takes 0.2 s of a page's build, and most games need the same characters."""
    font = TTFont(io.BytesIO(data), recalcTimestamp=False, fontNumber=face_index)
    font.flavor = "woff2"
    file = io.BytesIO()
    font.save(file)
    return file.getvalue()
