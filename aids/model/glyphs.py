"""Shaped text: which of a font's glyphs stand for which characters. Lengths are in ems, with y upward as in a font."""

from __future__ import annotations

from aids.records import NamedTuple

KERN_UNITS_PER_EM = 1000


class Glyph(NamedTuple):
    id: int
    x: float = 0
    y: float = 0
    """Both from the start of its cluster."""


class Cluster:
    """The least text that has glyphs of its own: a letter with its accents, a ligature, a syllable, an emoji.

    A font's `Metrics` makes each only once, so they compare by identity.
    """

    __slots__ = ("advance", "glyphs", "kern", "text", "width")

    def __init__(self, text: str, glyphs: tuple[Glyph, ...], advance: float, kern: int) -> None:
        self.text, self.glyphs, self.advance = text, glyphs, advance
        self.kern = kern
        """By how many kern units what follows moves left."""
        self.width = advance - kern / KERN_UNITS_PER_EM


Parts = tuple[Cluster | int, ...]
"""Clusters, and any further kerns between them."""
