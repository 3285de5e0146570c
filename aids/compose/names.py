"""Colours and icons that a template gives by name, as a game file does."""

from __future__ import annotations

from aids.diagnostics import Place, did_you_mean
from aids.load.fields import color
from aids.load.icons import icon_key
from aids.load.nodes import Scalar
from aids.load.reader import Reader
from aids.model.art import Icon
from aids.model.resolved import ResolvedGame
from aids.resources.icons import bundled_icon, icon_names


def named_color(name: str, place: Place) -> str | None:
    """None if there is no such colour."""
    return color(Reader(), Scalar(place, name, style="", end_line=place.line, end_column=1))


class NamedIcons:
    """Finds icons, and keeps their authors for the credit."""

    def __init__(self, game: ResolvedGame) -> None:
        self._own = game.icons
        self.authors: set[str] = set()

    def find(self, name: str) -> Icon | None:
        key = icon_key(name)
        icon = self._own.get(key) or bundled_icon(key)
        if icon:
            self.authors.update(icon.authors)
        return icon

    def hint(self, name: str) -> str:
        near = did_you_mean(icon_key(name), [*self._own, *icon_names()])
        return f"{near} A template may name a bundled icon, or one of the game's icons.".strip()
