"""Themes: each a short difference from the one it extends, down to `plain`."""

from __future__ import annotations

import os
from pathlib import Path

from aids.diagnostics import InputError, Place, Source, did_you_mean
from aids.load import keys
from aids.load.fields import choice, color, fields, has_known_format, items, key_name, number, word
from aids.load.locate import find_file, yaml_files
from aids.load.nodes import Node, Pairs
from aids.load.reader import Reader
from aids.load.tree import read_tree
from aids.model.color import contrast, ink_on, mix
from aids.model.theme import Family, Theme
from aids.resources import TEMPLATES, THEMES
from aids.resources.fonts import FAMILIES, LAST_RESORT, SANS

_LONGEST_CHAIN = 20


def theme_names() -> list[str]:
    return [path.stem for path in yaml_files(THEMES)]


def plain_theme(reader: Reader) -> Theme:
    if reader.plain is None:
        tree = read_tree(reader, THEMES / "plain.yaml")
        if tree is None:
            raise InputError(*reader.faults)
        reader.plain = _changed(reader, tree, Theme("plain", {}, (), SANS, SANS, LAST_RESORT, {}, {}, {}, {}), ())
    return reader.plain


def read_theme(reader: Reader, node: Node | None, base: Theme, chain: tuple[Path, ...] = ()) -> Theme:
    """The theme that a `theme` key gives; values without `extends` change `base`."""
    if isinstance(node, Pairs):
        return _changed(reader, node, base, chain)
    name = word(reader, node, "a theme")
    return (node and name and named_theme(reader, name, node.place, chain)) or base


def named_theme(reader: Reader, name: str, place: Place | None, chain: tuple[Path, ...] = ()) -> Theme | None:
    if key_name(name) == "plain":
        return plain_theme(reader)
    path = THEMES / f"{key_name(name)}.yaml" if key_name(name) in theme_names() else reader.path(name, place)
    if path is None:
        return None
    path = find_file(path) or path
    if not path.suffix and not os.path.isfile(path):
        hint = f"{did_you_mean(name, theme_names())} The themes are {', '.join(theme_names())}, or a file of your own."
        reader.error(f'unknown theme "{name}"', place, hint.strip())
        return None
    real = Path(os.path.realpath(path))
    if real in chain or len(chain) > _LONGEST_CHAIN:
        reader.error(f'the themes extend each other in a cycle, back to "{name}"', place)
        return None
    tree = read_tree(reader, path, place)
    if tree is None or not has_known_format(reader, tree):
        return None
    return _changed(reader, tree, None, (*chain, real))._replace(name=path.stem)


def _changed(reader: Reader, node: Pairs, base: Theme | None, chain: tuple[Path, ...]) -> Theme:
    given = fields(reader, node, keys.THEME, "a theme")
    parent = word(reader, given.get("extends"), "extends")
    base = (parent and named_theme(reader, parent, given["extends"].place, chain)) or base or plain_theme(reader)

    def numbers(key: str, known: dict[str, keys.Key]) -> dict[str, float]:
        nodes = fields(reader, given.get(key), known, f"a theme's {key}")
        read = {name: number(reader, value, name, *keys.RANGES[name]) for name, value in nodes.items()}
        return {name: value for name, value in read.items() if value is not None}

    colors, style = dict(base.colors), dict(base.style)
    for name, value in fields(reader, given.get("colors"), keys.THEME_COLORS, "a theme's colors").items():
        colors[name] = color(reader, value) or colors[name]
    if colors["panel"] == base.colors.get("panel") and contrast(colors["paper"], base.colors["paper"]) > 2:
        colors["panel"] = mix(colors["paper"], ink_on(colors["paper"]), 0.14)  # the old one would glare on this paper
    for name, value in fields(reader, given.get("style"), keys.STYLE, "a theme's style").items():
        style[name] = (
            choice(reader, word(reader, value, name) or "", value.place, name, keys.CHOICES[name]) or style[name]
        )
    palette = tuple(filter(None, (color(reader, item) for item in items(given.get("palette")))))
    # Templates are read before fonts, so that a font keeps the characters that they print.
    templates = _templates(reader, given.get("templates"))
    fonts = fields(reader, given.get("fonts"), keys.FONTS, "a theme's fonts")
    fallback = filter(None, (_family(reader, item) for item in items(fonts.get("fallback"))))
    return base._replace(
        colors=colors,
        palette=palette or base.palette,
        body=_family(reader, fonts.get("body")) or base.body,
        title=_family(reader, fonts.get("title")) or base.title,
        fallback=tuple(dict.fromkeys((*fallback, *base.fallback))),
        type={**base.type, **numbers("type", keys.TYPE)},
        spacing={**base.spacing, **numbers("spacing", keys.SPACING)},
        style=style,
        templates={**base.templates, **templates},
    )


def _templates(reader: Reader, node: Node | None) -> dict[str, Source]:
    name = word(reader, node, "templates")
    folder = reader.path(name, node.place) if node and name else None
    if node is None or folder is None:
        return {}
    if not os.path.isdir(folder):
        reader.error(f'the folder of templates "{folder}" does not exist', node.place)
        return {}
    own = sorted(folder.glob("*.j2"))
    bundled = sorted(path.name for path in TEMPLATES.glob("*.j2"))
    if not any(path.name in bundled for path in own):
        reader.warn(f'"{folder}" replaces no template', node.place, f"The templates are {', '.join(bundled)}.")
    return {path.name: source for path in own if (source := reader.read_text(path, node.place))}


def _family(reader: Reader, node: Node | None) -> Family | None:
    if node is None:
        return None
    given = fields(reader, node, keys.FONT_STYLES, "a font") if isinstance(node, Pairs) else {"regular": node}
    name = word(reader, given.get("regular"), "a font")
    if name is None:
        reader.error("a font needs a name or a file; a family needs its regular style", node.place)
        return None
    if key_name(name) in FAMILIES:
        return FAMILIES[key_name(name)]
    if "." not in name:
        hint = f"Give the path of a font file, or one of: {', '.join(FAMILIES)}."
        reader.error(f'unknown font "{name}"', node.place, f"{did_you_mean(name, FAMILIES)} {hint}".strip())
        return None
    from aids.load.fonts import read_font, sibling

    styles = []
    for nearest in (("regular",), ("bold", "regular"), ("italic", "regular"), ("bold-italic", "bold", "regular")):
        file = next(given[style] for style in nearest if style in given)
        path = word(reader, file, "a font") or name
        if nearest[0] not in given and file is given["regular"]:
            path = next(filter(None, (sibling(reader, name, style, file.place) for style in nearest[:-1])), path)
        font = read_font(reader, path, file.place, "bold" in nearest[0], "italic" in nearest[0])
        if font is None:
            return None
        styles.append(font)
    return Family(*styles)
