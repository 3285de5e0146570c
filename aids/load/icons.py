"""Icons by name: the game's own names, bundled ones, and files."""

from __future__ import annotations

from aids.diagnostics import Place, did_you_mean
from aids.load import keys
from aids.load.fields import color, fields, key_name, pairs, word
from aids.load.nodes import Node, Pairs
from aids.load.pictures import read_art
from aids.load.reader import Reader
from aids.model.art import Bitmap, Drawing, Icon
from aids.resources.icons import bundled_icon, icon_names

_MOST_SUGGESTIONS = 30
"""After this many faults no near name is suggested. Each search of the bundled icons takes about 10 ms."""


def icon_key(name: str) -> str:
    return name.strip().lower().replace("_", "-").replace(" ", "-")


def find_icon(reader: Reader, name: str, place: Place) -> Icon | None:
    key = icon_key(name)
    if icon := reader.icons.get(key) or bundled_icon(key):
        return icon
    if "." in name:
        art = read_art(reader, name, place)
        file_name = name.replace("\\", "/").rpartition("/")[2]
        return Icon(file_name.rpartition(".")[0], art) if art else None
    near = ""
    if len(reader.faults) < _MOST_SUGGESTIONS:
        near = did_you_mean(key, [*reader.icons, *reader.value_names]) or did_you_mean(key, icon_names())
    hint = f'{near} "player-aids icons WORD" finds icons. To print braces round a word, write \\{{word}}.'
    reader.error(f'unknown icon "{name}"', place, hint.strip())
    return None


def read_icons(reader: Reader, node: Node | None) -> None:
    """Add a file's `icons` to those that the reader knows."""
    for key, value in pairs(reader, node, "icons", key_name):
        given = fields(reader, value, keys.ICON, "an icon") if isinstance(value, Pairs) else {"icon": value}
        name = icon_key(key.value)
        target = word(reader, given.get("icon"), "an icon") or name
        # A stand-in for a faulty icon keeps its every use from being reported too.
        icon = find_icon(reader, target, given.get("icon", key).place) or Icon(
            name, Drawing(width=1, height=1, outlines=())
        )
        if own_color := color(reader, given.get("color")):
            icon = _recolored(icon, own_color)
        reader.icons[name] = icon._replace(name=name)


def _recolored(icon: Icon, own_color: str) -> Icon:
    """An SVG in one colour gives that up for the colour that the user names."""
    if not isinstance(icon.art, Bitmap) and icon.art.only_color:
        return icon._replace(art=icon.art.in_ink(), color=own_color)
    return icon._replace(color=own_color)
