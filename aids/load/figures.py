"""Read `{coin:3}`: one of the file's own icons, with a figure in it or beside it."""

from __future__ import annotations

from aids.diagnostics import Place, did_you_mean
from aids.load.icons import icon_key, inscribed
from aids.load.reader import Reader
from aids.model.art import Icon
from aids.model.text import Inline, Style, Styled, ValueName

_LONGEST_LETTERS_BESIDE = 2
"""Such as the X of `{gold:X}`."""


def read_figure(reader: Reader, name: str, typed: str, place: Place) -> list[Inline]:
    """Nothing if the braces mean no such thing, and so print as typed. `typed` is what follows the colon."""
    icon, figure = reader.icons.get(icon_key(name)), typed.strip()
    if icon is None:
        _warn_of_slip(reader, name, figure, place)
        return []
    if figure.startswith("{"):
        return _with_value(reader, icon, figure.strip("{}"), place)
    if not icon.shape:
        return [figure, icon] if _is_amount(figure) else []
    if icon_key(figure) in reader.value_names and not _is_amount(figure):
        hint = f"For its figure, write {{{name}:{{{figure}}}}}."
        reader.error(f'"{figure}" is a value, and needs braces of its own', place, hint)
        return [icon]
    return [inscribed(reader, icon, figure, place)]


def warn_of_space_for_colon(reader: Reader, two_words: str, place: Place) -> None:
    """Of `{coin 3}` and `{3 coin}`, where the icon has a shape."""
    first, second = two_words.split(" ")
    for name, figure in ((first, second), (second, first)):
        icon = reader.icons.get(icon_key(name))
        if icon and icon.shape and _is_amount(figure):
            hint = f"For the figure in its shape, write {{{name}:{figure}}}. To print braces, write \\{{{two_words}}}."
            reader.warn(f"{{{two_words}}} has no colon, so the braces are printed", place, hint)
            return


def _with_value(reader: Reader, icon: Icon, name: str, place: Place) -> list[Inline]:
    if icon_key(name) in reader.value_names:
        value = ValueName(icon_key(name), place)
        return [Styled((value,), Style(in_icon=icon))] if icon.shape else [value, icon]
    if icon.shape:
        hint = did_you_mean(icon_key(name), reader.value_names) or 'Name it under "values", or write a number.'
        reader.error(f'unknown value "{name}"', place, hint)
    return []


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
