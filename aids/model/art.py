"""Icons and pictures."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from aids.diagnostics import Fault, Place
from aids.model.color import luminance


def darkest_and_lightest(colors: Sequence[str]) -> tuple[str, ...]:
    return (min(colors, key=luminance), max(colors, key=luminance)) if colors else ()


class Outline(NamedTuple):
    """One path of a drawing, y downward, in postfix form: `x y m`, `x y l`, `x1 y1 x2 y2 x y c`, `h`."""

    path: str
    fill: str | None = "ink"
    """`#rrggbb`, "ink" for the colour the drawing is used in, or None."""
    even_odd: bool = False
    stroke: str | None = None
    stroke_width: float = 0
    cap: str = "round"
    join: str = "round"
    """The shapes of a stroke's ends and corners, by SVG's names."""
    miter_limit: float = 4


class Drawing(NamedTuple):
    width: float
    height: float
    outlines: tuple[Outline, ...]
    origin: str = ""
    """The name of a bundled icon, or the checksum of a user's file."""

    @property
    def _paints(self) -> set[str]:
        return {paint for outline in self.outlines for paint in (outline.fill, outline.stroke) if paint}

    @property
    def only_color(self) -> str | None:
        """`#rrggbb`, "ink" for the colour it is used in, or None if it has several."""
        paints = self._paints
        return paints.pop() if len(paints) == 1 else None

    @property
    def shades(self) -> tuple[str, ...]:
        """Its darkest and its lightest colour; none if any of it is in ink, which is chosen to show."""
        paints = self._paints
        return () if "ink" in paints else darkest_and_lightest(sorted(paints))

    def in_ink(self) -> "Drawing":
        """All in the colour that it is used in."""
        outlines = (one._replace(fill=one.fill and "ink", stroke=one.stroke and "ink") for one in self.outlines)
        return self._replace(outlines=tuple(outlines))


class PictureFile:
    """A user's file. It equals another with the same path and contents, wherever the two are named."""

    __slots__ = ("checksum", "name", "path", "place")

    def __init__(self, path: Path, checksum: int, name: str, place: Place) -> None:
        self.path, self.checksum, self.name, self.place = path, checksum, name, place

    def __eq__(self, other: object) -> bool:
        return isinstance(other, PictureFile) and (self.path, self.checksum) == (other.path, other.checksum)

    def __hash__(self) -> int:
        return self.checksum

    def __repr__(self) -> str:
        return f"PictureFile({self.path!r}, {self.checksum})"

    def unusable(self, reason: str) -> Fault:
        hint = "Save it again as a PNG of ordinary size."
        return Fault(f'the picture "{self.name}" can\'t be used: {reason}', self.place, hint)


class Bitmap(NamedTuple):
    """A picture in pixels, which stay in their file until it is painted."""

    width: int
    height: int
    """Both in pixels, when it is upright."""
    file: PictureFile
    is_photo: bool
    """Whether it is opaque and of a lossy format, so that a JPEG may stand for it."""

    @property
    def shades(self) -> tuple[str, ...]:
        """None are known before it is painted."""
        return ()


class Illustration(NamedTuple):
    """An SVG that has more than outlines. It becomes pixels when it is painted."""

    width: float
    height: float
    file: PictureFile
    source: bytes
    """Cleaned and compressed."""
    is_costly: bool
    """Whether drawing it might take more time or memory than there is."""
    only_color: str | None = None
    """`#rrggbb`, "ink" for the colour it is used in, or None if it has several."""
    has_ink: bool = False
    """Whether any of it takes the colour it is used in."""
    shades: tuple[str, ...] = ()
    """As those of a drawing."""

    def in_ink(self) -> "Illustration":
        return self._replace(only_color="ink", has_ink=True, shades=())


Art = Drawing | Bitmap | Illustration


LONGEST_FIGURE = 8
"""In characters, within a shape."""


class Shape(NamedTuple):
    kind: str
    """Disc, square, hex or shield."""
    color: str | None = None
    """None takes the colour of its rule."""
    picture: Art | None = None
    """What lies on it."""


class Icon(NamedTuple):
    name: str
    """As the game file calls it."""
    art: Art
    color: str | None = None
    """None takes the colour of its rule."""
    authors: tuple[str, ...] = ()
    """Whom the licence asks to credit; empty for the user's own."""
    shape: Shape | None = None
    """With this, `art` is the bare shape, and `color` is None: like a picture in colours, it keeps its own."""
    figure: str = ""
    """The number or letters within its shape."""
    label: str = ""
    """Of the expansion whose mark it is. Such an icon is no part of what a text says."""
    called: str = ""
    """What a translation says in place of its name."""
    inner: "Icon | None" = None
    """Another icon within its shape. Its `authors` then include that one's."""

    @property
    def is_empty_shape(self) -> bool:
        return self.shape is not None and not self.shape.picture and not self.figure and not self.inner

    @property
    def spoken(self) -> str:
        """What is said in its place, such as "3 gold coin"."""
        name = self.called or self.name.replace("-", " ").replace("_", " ")
        within = self.inner.spoken if self.inner else self.figure
        return self.label or f"{within} {name}".strip()

    @property
    def markup(self) -> str:
        within = self.inner.markup if self.inner else self.figure
        return f"{{{self.name}:{within}}}" if within else f"{{{self.name}}}"

    @property
    def bare(self) -> "Icon":
        """Without a figure or another icon in it."""
        return self._replace(figure="", inner=None)

    @property
    def lettering(self) -> str:
        """Its figure, or that of the icon in it."""
        return (self.inner or self).figure


class UnusablePictureError(Exception):
    """Its message is the reason, fit for the user."""


def is_photo(art: Art) -> bool:
    return isinstance(art, Bitmap) and art.is_photo
