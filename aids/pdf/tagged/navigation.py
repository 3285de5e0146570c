"""Where links and bookmarks lead."""

from __future__ import annotations

from collections.abc import Mapping

from aids.model.face import Face
from aids.records import NamedTuple


class Destination(NamedTuple):
    page: int
    """From 0."""
    x: float = 0
    y: float = 0
    """From the top left of its face."""


class Entry(NamedTuple):
    """A bookmark."""

    title: str
    destination: Destination
    entries: tuple[Entry, ...] = ()


class ScreenPage(NamedTuple):
    face: Face
    targets: Mapping[str, Destination]
    """By the paths of rules. A reference to any other is plain words."""
