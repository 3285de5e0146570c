"""Icons by name (the game's own, bundled ones, and files), and figures in them, as in `{coin:3}`."""

from __future__ import annotations

from functools import lru_cache

from aids.art.icons import bundled_icon, icon_names
from aids.diagnostics import Place, did_you_mean
from aids.files.reader import Reader
from aids.format.fields import Choice, Color, Field, Keys, Nested, Word
from aids.format.reading import key_name, pairs, word
from aids.model.art import LONGEST_FIGURE, Art, Bitmap, Drawing, Icon, Shape
from aids.model.text import Inline, Style, Styled, ValueName
from aids.yamltext.nodes import Node, Pairs

_MOST_SUGGESTIONS = 30
"""After this many faults no near name is suggested. Each search of the bundled icons takes about 10 ms."""

_LONGEST_LETTERS_BESIDE = 2
"""Such as the X of `{gold:X}`."""

Definition = tuple[Place, object]
"""Where a name is given its meaning, and that meaning in a form that can be compared."""


class IconName(Field[Icon | None]):
    """An icon, or a picture file that serves as one."""

    control = "icon"

    def read(self, reader: Reader, node: Node | None) -> Icon | None:
        if isinstance(node, Pairs) and node.typed:
            hint = "Write the icon's name without braces here."
            reader.error("an icon should be one value, not a list or keys", node.place, hint)
            return None
        name = word(reader, node, "an icon")
        return find_icon(reader, name, node.place) if node and name else None


class PictureFile(Field[Art | None]):
    control = "picture"

    def read(self, reader: Reader, node: Node | None) -> Art | None:
        name = word(reader, node, "an image")
        return read_picture(reader, name, node.place) if node and name else None


class IconKeys(Keys):
    what = "an icon"

    icon = Word("an icon", help="a bundled icon, or a picture file").labelled("Picture", common=True, control="icon")
    color = Color(help="its colour. Default: that of the rule it stands in").labelled(
        "Colour", "If you choose none, it takes the colour of its rule.", common=True
    )
    shape = Choice(
        ("disc", "square", "hex", "shield"), default=None, help="for the icon or a figure to stand on"
    ).labelled("Shape", "For the picture to stand on, or a number, as in {coin:3}.", common=True)


OWN_ICON = Nested(IconKeys, short="icon").labelled("Icon", common=True, new={"shape": "disc"})


def read_picture(reader: Reader, name: str, place: Place) -> Art | None:
    from aids.art.pictures import read_art  # only for a game that names a picture file

    return read_art(reader, name, place)


def icon_key(name: str) -> str:
    return name.strip().lower().replace("_", "-").replace(" ", "-")


def find_icon(reader: Reader, name: str, place: Place) -> Icon | None:
    key = icon_key(name)
    if icon := reader.icons.get(key) or bundled_icon(key):
        return icon
    own_name, _, figure = name.strip("{} ").partition(":")
    if figure and (icon := reader.icons.get(icon_key(own_name))) and icon.shape and "{" not in figure:
        return _inscribed(reader, icon, figure.strip(), place)
    if "." in name:
        art = read_picture(reader, name, place)
        file_name = name.replace("\\", "/").rpartition("/")[2]
        return Icon(file_name.rpartition(".")[0], art) if art else None
    near = ""
    if len(reader.faults) < _MOST_SUGGESTIONS:
        near = did_you_mean(key, [*reader.icons, *reader.value_names]) or _hint_among_bundled(key)
    finding = '"player-aids icons WORD" finds icons, as does "Insert an icon" in the editor.'
    hint = f"{near} {finding} To print braces round a word, write \\{{word}}."
    reader.error(f'unknown icon "{name}"', place, hint.strip())
    return None


@lru_cache(maxsize=_MOST_SUGGESTIONS)
def _hint_among_bundled(key: str) -> str:
    """The editor reads a file several times for each key that is typed, misspelt icons and all."""
    return did_you_mean(key, icon_names())


def _inscribed(reader: Reader, icon: Icon, figure: str, place: Place) -> Icon:
    """A shape with that figure in it."""
    if len(figure) > LONGEST_FIGURE:
        message = f'"{figure}" is too long to go in an icon: the limit is {LONGEST_FIGURE} characters'
        reader.error(message, place, f"Write it beside the icon: {figure} {{{icon.name}}}")
        return icon
    return icon._replace(figure=figure)


def read_icons(reader: Reader, node: Node | None) -> dict[str, Definition]:
    """Add a file's `icons` to those that the reader knows. Returns what the file itself says of each."""
    definitions: dict[str, Definition] = {}
    for key, value in pairs(reader, node, "icons", key_name):
        given = OWN_ICON.read(reader, value)
        name = icon_key(key.value)
        icon = None
        if given.icon or "shape" not in given:
            # A stand-in for a faulty icon keeps its every use from being reported too.
            stand_in = Icon(name, Drawing(width=1, height=1, outlines=()))
            icon = find_icon(reader, given.icon or name, given.nodes.get("icon", key).place) or stand_in
        picture = icon.shape.picture if icon and icon.shape else icon and icon.art
        definitions[name] = key.place, (picture, given.color, given.shape)
        if given.shape or icon is None or icon.shape:
            icon = _on_shape(icon, given.shape, given.color)._replace(figure=icon.figure if icon else "")
        elif given.color:
            icon = _recolored(icon, given.color)
        reader.icons[name] = icon._replace(name=name)
    return definitions


def _on_shape(icon: Icon | None, kind: str | None, own_color: str | None) -> Icon:
    """An icon that has a shape already keeps whatever is not given anew."""
    from aids.art.shapes import shaped_icon  # only for a game that has shapes

    old = Shape("disc")
    if icon:
        old = icon.shape or old._replace(picture=icon.art)
    shape = Shape(kind or old.kind, own_color or old.color, old.picture)
    return shaped_icon("", shape, icon.authors if icon else ())


def colored_icon(icon: Icon, own_color: str) -> Icon:
    if icon.shape:
        return _on_shape(icon, None, own_color)._replace(name=icon.name, figure=icon.figure, inner=icon.inner)
    return _recolored(icon, own_color)


def _recolored(icon: Icon, own_color: str) -> Icon:
    """An SVG in one colour gives that up for the colour that the user names."""
    if not isinstance(icon.art, Bitmap) and icon.art.only_color:
        return icon._replace(art=icon.art.in_ink(), color=own_color)
    return icon._replace(color=own_color)


# `{coin:3}`: one of the file's own icons, with a figure in it or beside it.


def read_figure(reader: Reader, name: str, typed: str, place: Place) -> list[Inline]:
    """Nothing if the braces mean no such thing, and so print as typed. `typed` is what follows the colon."""
    icon, figure = reader.icons.get(icon_key(name)), typed.strip()
    if icon is None:
        _warn_of_slip(reader, name, figure, place)
        return []
    if figure.startswith("{"):
        return _with_value_or_icon(reader, icon, figure.strip("{}"), place)
    if not icon.shape:
        return [figure, icon] if _is_amount(figure) else []
    if icon_key(figure) in reader.value_names and not _is_amount(figure):
        hint = f"For its figure, write {{{name}:{{{figure}}}}}."
        reader.error(f'"{figure}" is a value, and needs braces of its own', place, hint)
        return [icon]
    return [_inscribed(reader, icon, figure, place)]


def warn_of_space_for_colon(reader: Reader, two_words: str, place: Place) -> None:
    """Of `{coin 3}` and `{3 coin}`, where the icon has a shape."""
    first, second = two_words.split(" ")
    for name, figure in ((first, second), (second, first)):
        icon = reader.icons.get(icon_key(name))
        if icon and icon.shape and _is_amount(figure):
            hint = f"For the figure in its shape, write {{{name}:{figure}}}. To print braces, write \\{{{two_words}}}."
            reader.warn(f"{{{two_words}}} has no colon, so the braces are printed", place, hint)
            return


def _with_value_or_icon(reader: Reader, icon: Icon, name: str, place: Place) -> list[Inline]:
    if icon_key(name) in reader.value_names:
        value = ValueName(icon_key(name), place)
        return [Styled((value,), Style(in_icon=icon))] if icon.shape else [value, icon]
    if not icon.shape:
        return []
    inner_name, _, figure = name.partition(":")
    inner = reader.icons.get(icon_key(inner_name)) or bundled_icon(icon_key(inner_name))
    if inner is None:
        near = did_you_mean(icon_key(inner_name), [*reader.value_names, *reader.icons])
        hint = near or 'Name it under "values" or "icons", or write a number.'
        reader.error(f'unknown value or icon "{inner_name}"', place, hint)
    elif not icon.is_empty_shape:
        hint = f"Use a shape with nothing on it, or write them side by side: {icon.markup}{{{name}}}"
        reader.error(f'"{icon.name}" has something on it already, so it can\'t hold an icon', place, hint)
    elif figure and not inner.shape:
        hint = f"Write it beside the icon: {figure}{{{icon.name}:{inner.markup}}}"
        reader.error(f'"{inner.name}" has no shape to hold a figure', place, hint)
    else:
        inner = _inscribed(reader, inner, figure.strip(), place) if figure else inner
        return [icon._replace(inner=inner, authors=inner.authors)]
    return [icon]


def _is_amount(figure: str) -> bool:
    if not figure or " " in figure:
        return False
    return len(figure) <= _LONGEST_LETTERS_BESIDE or any(character.isnumeric() for character in figure)


def _warn_of_slip(reader: Reader, name: str, figure: str, place: Place) -> None:
    """Only in a game that has shapes: in any other, such braces are most likely meant to print."""
    if _is_amount(figure) and any(icon.shape for icon in reader.icons.values()):
        near = did_you_mean(icon_key(name), reader.icons) or 'Add it under "icons".'
        hint = f"{near} To print the braces, write \\{{{name}:{figure}}}."
        reader.warn(f'"{name}" is none of this game\'s own icons, so the braces are printed', place, hint)
