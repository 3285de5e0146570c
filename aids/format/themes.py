"""Themes: each a short difference from the one it extends, down to `plain`."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from aids.art.fonts import FAMILIES, LAST_RESORT, SANS, read_font, sibling
from aids.diagnostics import InputError, Place, Source, did_you_mean
from aids.files import TEMPLATES, THEMES
from aids.files.games import find_file, yaml_files
from aids.files.reader import Reader
from aids.format.fields import (
    Choice,
    Color,
    Field,
    Forms,
    Keys,
    ListOf,
    Named,
    Nested,
    Number,
    Refer,
    Schema,
    Word,
    format_field,
    has_known_format,
)
from aids.format.icons import read_picture
from aids.format.reading import key_name, word
from aids.model.color import contrast, ink_on, mix
from aids.model.theme import Backdrop, Family, Theme
from aids.yamltext.nodes import Node, Pairs
from aids.yamltext.tree import read_tree

_LONGEST_CHAIN = 20
"""Files that extend each other."""
_NEW_PAPER_CONTRAST = 2
"""A paper with more than this contrast to its parent's would make the parent's panels glare."""
_PANEL_INK_SHARE = 0.14
_EMPTY_THEME = Theme(
    name="plain",
    colors={},
    palette=(),
    body=SANS,
    title=SANS,
    fallback=LAST_RESORT,
    type={},
    spacing={},
    style={},
    templates={},
)
_STAND_INS = {"regular": (), "bold": (), "italic": (), "bold-italic": ("bold",)}
"""Each style of a family, in order, and those that stand in for it before the regular one does."""


class FontKeys(Keys):
    what = "a font"
    required = ("regular",)

    regular = Named("a font", lambda: FAMILIES, help="a bundled font's name, or a font file").labelled(
        "Font", "Choose one, or type the name of a font file.", common=True
    )
    bold = Word("a font", help="the bold font file").labelled("Bold file", control="file")
    italic = Word("a font", help="the italic font file").labelled("Italic file", control="file")
    bold_italic = Word("a font", help="the bold italic font file").labelled("Bold italic file", control="file")


class FontFamily(Field[Family | None]):
    parts = (Nested(FontKeys, short="regular"),)

    def read(self, reader: Reader, node: Node | None) -> Family | None:
        return None if node is None else _family(self.parts[0].read(reader, node), node.place)

    def schema(self, refer: Refer) -> Schema:
        return self.shape.schema(refer)

    @property
    def shape(self) -> Field[Any]:
        return self.parts[0]


class FontsKeys(Keys):
    what = "a theme's fonts"

    body = FontFamily(help="the font of the text").labelled("Text", common=True)
    title = FontFamily(help="the font of the title and the section headings").labelled(
        "Titles and headings", common=True
    )
    fallback = ListOf(
        FontFamily().labelled("Font", new={"regular": "source-sans-3"}),
        help="fonts for characters that the others lack",
    ).labelled("For missing characters")


class ColorKeys(Keys):
    what = "a theme's colors"

    paper = Color(help="behind the text").labelled("Paper", common=True)
    ink = Color(help="the text").labelled("Text", common=True)
    muted = Color(help="small print").labelled("Small print")
    header = Color(help="the title band").labelled("Title band", common=True)
    header_ink = Color(help="the title on it").labelled("Title", common=True)
    accent = Color(help="the line under the title band, and ornaments").labelled(
        "Accent", "The line under the title band, and ornaments.", common=True
    )
    panel = Color(help="tags and table stripes").labelled("Tags and stripes")
    house = Color(help="the mark on house rules").labelled("House rules")


class TypeKeys(Keys):
    what = "a theme's type"

    min = Number(5, 48, help="the least size of all but small print, in points").labelled(
        "Smallest", "In points.", common=True
    )
    max = Number(5, 48, help="the largest type size, in points").labelled("Largest", "In points.", common=True)
    comfortable = Number(5, 48, help="with `sides: auto`, a side is added rather than go below this size").labelled(
        "Comfortable", "A side is added rather than go below this size."
    )
    leading = Number(1.1, 2.5, help="from line to line, times the type size").labelled(
        "Line spacing", "Times the type size."
    )
    heading = Number(0.8, 3, help="section headings, times the type size").labelled("Headings", "Times the type size.")
    title = Number(0.5, 2, help="scales the game's title").labelled("Title", "1 is its usual size.")


class SpacingKeys(Keys):
    what = "a theme's spacing"

    margin = Number(3.5, 40, help="from the trim to the text on a sheet, in mm; less on cards").labelled(
        "Margin", "In mm.", common=True
    )
    columns = Number(3, 30, help="between columns, in mm").labelled("Between columns", "In mm.", common=True)
    rules = Number(0.1, 4, help="between rules, times the type size").labelled("Between rules", "Times the type size.")
    sections = Number(0.2, 6, help="before a section heading, times the type size").labelled(
        "Between sections", "Times the type size."
    )
    corners = Number(0, 1, help="the rounding of bands and boxes, times the type size").labelled(
        "Rounding of corners", "Times the type size."
    )


class StyleKeys(Keys):
    """The first choice of each is that of `plain`."""

    what = "a theme's style"

    band = Choice(("solid", "cut", "line", "ruled", "none"), default=None, help="section headings").labelled(
        "Section headings", common=True
    )
    ornament = Choice(
        ("none", "rings", "grid"), default=None, help="line work on the title band, clear of its words, and on backs"
    ).labelled("Ornament", "Line work on the title band and on backs.", common=True)
    header = Choice(
        ("band", "open"),
        default=None,
        help="the title on a band, or on the paper in the `header` colour, if that reads there",
    ).labelled("Title", "On a band, or on the open paper.", common=True)
    header_edge = Choice(
        ("line", "double", "wave", "none"),
        default=None,
        help="the band's foot. A band that looks like the paper always has a line",
    ).labelled("Edge of the title band")
    subtitle = Choice(("beside", "below"), default=None, help="always below if there is no room").labelled("Subtitle")
    sections = Choice(("open", "panels"), default=None, help="whether each lies on a tint of its colour").labelled(
        "Sections", "On the open paper, or on panels of their colours.", common=True
    )
    tables = Choice(("striped", "ruled", "open"), default=None, help="tables").labelled("Tables", common=True)
    headings = Choice(
        ("as-typed", "capitals"),
        default=None,
        help="the title, subtitle and headings, by the rules of the game's `language`",
    ).labelled("Letters of headings")
    cards = Choice(
        ("band", "open"), default=None, help="a deck's titles on a band of the card's colour, or on the paper"
    ).labelled("Titles of cards")


class ArtKeys(Keys):
    what = "a theme's art"

    header = Word("a picture", help="a picture that covers the title band, or `none`").labelled(
        "Behind the title", common=True, control="picture"
    )
    paper = Word("a picture", help="a picture that covers the face, behind the text, or `none`").labelled(
        "Behind the text", common=True, control="picture"
    )


class ThemeKeys(Keys):
    what = "a theme"

    format = format_field().with_help("as in a game")
    extends = Named("extends", lambda: theme_names(), help="a theme's name, or a path from this file").labelled(
        "Theme", common=True
    )
    colors = Nested(
        ColorKeys, help="`paper`, `ink`, `muted`, `header`, `header-ink`, `accent`, `panel`, `house`"
    ).labelled("Colours", common=True)
    palette = ListOf(
        Color().labelled("Colour", new="teal"), help="colours given in turn to sections that name none"
    ).labelled("Colours of sections", "Given in turn to those that have none of their own.")
    fonts = Nested(
        FontsKeys,
        help="`body`, `title`, `fallback`: each a [font](themes.md#fonts), "
        "or its `regular`, `bold`, `italic`, `bold-italic`",
    ).labelled("Fonts")
    type = Nested(
        TypeKeys,
        help="`min` (of all but small print), `max`, `comfortable` in points; `leading`, `heading`, `title` as factors",
    ).labelled("Type sizes")
    spacing = Nested(
        SpacingKeys, help="`margin`, `columns` in mm; `rules`, `sections`, `corners` times the type size"
    ).labelled("Spacing")
    style = Nested(StyleKeys, help="[shapes of things](themes.md#style)").labelled("Style")
    art = Nested(ArtKeys, help="[pictures](themes.md#art) for `header` and `paper`").labelled("Pictures")
    templates = Word(help="a folder of [templates](themes.md#templates)").labelled(
        "Templates", "The name of a folder of your own templates."
    )


class _NameOrKeys(Forms):
    control = "theme"

    @property
    def shape(self) -> Field[Any]:
        return Nested(ThemeKeys, short="extends")


def theme_field(help: str) -> Forms:
    """For `read_theme`."""
    return _NameOrKeys(Named("a theme", theme_names), Nested(ThemeKeys), help=help)


def theme_names() -> list[str]:
    return [path.stem for path in yaml_files(THEMES)]


def plain_theme(reader: Reader) -> Theme:
    """The theme under all others."""
    tree = read_tree(reader, THEMES / "plain.yaml")
    if tree is None:
        raise InputError(*reader.faults)
    return _extended(reader, tree, _EMPTY_THEME, chain=())


def read_theme(reader: Reader, node: Node | None, base: Theme, chain: tuple[Path, ...] = ()) -> Theme:
    """The theme that a `theme` key gives; values without `extends` change `base`."""
    if isinstance(node, Pairs):
        return _extended(reader, node, base, chain)
    name = word(reader, node, "a theme")
    if node is None or name is None:
        return base
    return named_theme(reader, name, node.place, chain) or base


def named_theme(reader: Reader, name: str, place: Place | None, chain: tuple[Path, ...] = ()) -> Theme | None:
    """A bundled theme, or one in a file. `chain` has the real paths of the files that led here."""
    if key_name(name) == "plain":
        return plain_theme(reader)
    path = _theme_file(reader, name, place)
    if path is None:
        return None
    real_path = Path(os.path.realpath(path))
    if len(chain) > _LONGEST_CHAIN and real_path not in chain:
        hint = "Merge some of them into one file."
        reader.error(f"too many themes extend one another: the limit is {_LONGEST_CHAIN + 1}", place, hint)
        return None
    if real_path in chain:
        reader.error(f'the themes extend each other in a cycle, back to "{name}"', place)
        return None
    tree = read_tree(reader, path, place)
    if tree is None or not has_known_format(reader, tree):
        return None
    return _extended(reader, tree, None, (*chain, real_path))._replace(name=path.stem)


def _theme_file(reader: Reader, name: str, place: Place | None) -> Path | None:
    """The name of a bundled theme always means that one. A user's file of the same name is named with its ending."""
    bundled = theme_names()
    if key_name(name) in bundled:
        namesake = find_file(reader.folder(place) / name)
        if namesake and namesake.parent != THEMES and namesake not in reader.sources.values():
            reader.notes.append(f'"{name}" is the bundled theme. If "{namesake}" is yours, name it with its ending.')
        return THEMES / f"{key_name(name)}.yaml"
    path = reader.path(name, place)
    if path is None:
        return None
    if found := find_file(path):
        return found
    if path.suffix:  # a file was meant: reading it reports that it is missing
        return path
    hint = f"{did_you_mean(name, bundled)} The themes are {', '.join(bundled)}, or a file of your own."
    reader.error(f'unknown theme "{name}"', place, hint.strip())
    return None


def _extended(reader: Reader, node: Pairs, base: Theme | None, chain: tuple[Path, ...]) -> Theme:
    """The values of `node`, laid over the theme that it extends, or else over `base`, or else over `plain`."""
    given = ThemeKeys.read(reader, node)
    if given.extends:
        base = named_theme(reader, given.extends, given.place_of("extends"), chain) or base
    if base is None:
        base = plain_theme(reader)

    colors = _colors(given.colors, base.colors)
    style = {**base.style, **given.style.filled(Choice)}
    art = given.art
    header_art, paper_art = base.header_art, base.paper_art
    if "header" in art:
        header_art = _backdrop(reader, art.header, art.place_of("header"), colors["header"], "ornament" in given.style)
        if header_art and "header" not in given.style:
            style["header"] = "band"
    elif style["ornament"] != base.style.get("ornament"):
        header_art = None
    if "paper" in art:
        paper_art = _backdrop(reader, art.paper, art.place_of("paper"), colors["paper"], takes_ornament=False)
    templates = _templates(reader, given.templates, given.place_of("templates")) if given.templates else {}
    return base._replace(
        colors=colors,
        palette=tuple(filter(None, given.palette)) or base.palette,
        body=given.fonts.body or base.body,
        title=given.fonts.title or base.title,
        fallback=tuple(dict.fromkeys((*filter(None, given.fonts.fallback), *base.fallback))),
        type={**base.type, **given.type.filled(Number)},
        spacing={**base.spacing, **given.spacing.filled(Number)},
        style=style,
        templates={**base.templates, **templates},
        header_art=header_art,
        paper_art=paper_art,
    )


def _backdrop(reader: Reader, name: str | None, place: Place, ground: str, takes_ornament: bool) -> Backdrop | None:
    if name is None or key_name(name) == "none":
        return None
    art = read_picture(reader, name, place)
    return Backdrop(art, ground, takes_ornament) if art else None


def _colors(given: ColorKeys, inherited: Mapping[str, str]) -> dict[str, str]:
    colors = {**inherited, **given.filled(Color)}
    paper = colors["paper"]
    if colors["panel"] == inherited.get("panel") and contrast(paper, inherited["paper"]) > _NEW_PAPER_CONTRAST:
        colors["panel"] = mix(paper, ink_on(paper), _PANEL_INK_SHARE)
    return colors


def _templates(reader: Reader, name: str, place: Place) -> dict[str, Source]:
    folder = reader.path(name, place)
    if folder is None:
        return {}
    if not os.path.isdir(folder):
        reader.error(f'the folder of templates "{folder}" does not exist', place)
        return {}
    files = sorted(folder.glob("*.j2"))
    bundled = sorted(path.name for path in TEMPLATES.glob("*.j2"))
    if not any(path.name in bundled for path in files):
        reader.warn(f'"{folder}" replaces no template', place, f"The templates are {', '.join(bundled)}.")
    return {path.name: source for path in files if (source := reader.read_source(path, place))}


def _family(given: FontKeys, place: Place) -> Family | None:
    reader, name = given.reader, given.regular
    if not name:
        reader.error("a font needs a name or a file; a family needs its regular style", place)
        return None
    if key_name(name) in FAMILIES:
        return FAMILIES[key_name(name)]
    if "." not in name:
        hint = f"Give the path of a font file, or one of: {', '.join(FAMILIES)}."
        reader.error(f'unknown font "{name}"', place, f"{did_you_mean(name, FAMILIES)} {hint}".strip())
        return None
    return _family_from_files(reader, given.nodes, name)


def _family_from_files(reader: Reader, given: Mapping[str, Node], regular_file: str) -> Family | None:
    """A style that isn't given is looked for beside the regular file, unless one that stands in for it is given."""
    files = {}
    fonts = []
    for style, stand_ins in _STAND_INS.items():
        nearest = (style, *stand_ins)
        node = next((given[name] for name in nearest if name in given), given["regular"])
        file = word(reader, node, "a font") or regular_file
        if style not in given and node is given["regular"]:
            siblings = (sibling(reader, regular_file, name, node.place) for name in nearest)
            file = next(filter(None, siblings), file)
        if file not in files:
            found = read_font(reader, file, node.place)
            if found is None:
                return None
            files[file] = found
        fonts.append(files[file].style(bold="bold" in style, italic="italic" in style))
    regular, bold, italic, bold_italic = fonts
    lacks_bold = bold == regular and "bold" not in given and not files[regular_file].is_heavy
    return Family(regular, bold, italic, bold_italic, lacks_bold)
