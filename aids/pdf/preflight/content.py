"""Follow a page's drawing operators, and note what they use."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from pypdf.generic import ContentStream

from aids.art.threads import in_threads
from aids.geometry import Point
from aids.pdf.preflight.objects import (
    CMYK_COMPONENTS,
    IDENTITY,
    UNIT_SQUARE,
    Area,
    Matrix,
    PictureInk,
    Usage,
    components,
    get,
    is_embedded,
    is_transparency_group,
    is_transparent,
    total_ink,
)

_DEEPEST_NESTING = 30
_SHOWS_TEXT = (b"Tj", b"TJ", b"'", b'"')
_FILLS = (b"f", b"F", b"f*", b"B", b"B*", b"b", b"b*")
_STROKES = (b"S", b"s", b"B", b"B*", b"b", b"b*")
_ENDS_PATH = {*_FILLS, *_STROKES, b"n"}
_DEVICE_SPACES = {b"g": "/DeviceGray", b"rg": "/DeviceRGB", b"k": "/DeviceCMYK"}
_SETS_COLOR = (*_DEVICE_SPACES, b"cs", b"sc", b"scn")
_INLINE_SPACE_NAMES = {"/RGB": "/DeviceRGB", "/CMYK": "/DeviceCMYK", "/G": "/DeviceGray"}

_BUILDS_PATH = (b"m", b"l", b"c", b"v", b"y", b"re")
_MOVES_TEXT = (b"BT", b"Tm", b"Td", b"TD")


class _Scanned(NamedTuple):
    source: Any
    """Held so that its `id` is not given to another object."""
    usage: Usage


class _Color(NamedTuple):
    space: Any = None
    heavy_ink: float = 0
    """In percent if it is over the limit, else 0."""


class _State(NamedTuple):
    """What `q` saves and `Q` restores, as far as it matters here."""

    matrix: Matrix = IDENTITY
    font: Any = None
    fill: _Color = _Color()
    stroke: _Color = _Color()


class Scanner:
    """Reads the pages of one file. Each form, pattern and picture is read once, however often it is used."""

    def __init__(self, reader: Any, most_ink: float | None) -> None:
        """Ink over `most_ink` percent is noted; with None, ink is not measured."""
        self._reader, self.most_ink = reader, most_ink
        self._scanned: dict[int, _Scanned] = {}
        self._unmeasured: list[PictureInk] = []

    def usages(self) -> list[Usage]:
        """Of each page. Other threads measure the pictures' ink meanwhile, which halves the time for photo cards."""
        usages: list[Usage] = []

        def scan_pages() -> Iterator[PictureInk]:
            for page in self._reader.pages:
                usages.append(self._stream(get(page, "/Contents"), get(page, "/Resources"), depth=0))
                usages[-1].transparent |= is_transparency_group(page)
                while self._unmeasured:
                    yield self._unmeasured.pop()

        with in_threads(PictureInk.measure, scan_pages()) as measured:
            for _ in measured:  # waits for each, and raises its error
                pass
        return usages

    def resource(self, source: Any, resources: Any, depth: int) -> Usage:
        """A form, pattern or picture. `resources` are those of what uses it."""
        if id(source) not in self._scanned:
            self._scanned[id(source)] = _Scanned(source, Usage())  # stands in meanwhile, should a form use itself
            self._scanned[id(source)] = _Scanned(source, self._scan(source, resources, depth))
        return self._scanned[id(source)].usage

    def _scan(self, source: Any, resources: Any, depth: int) -> Usage:
        usage = Usage()
        if get(source, "/Subtype") == "/Image":
            space = get(source, "/ColorSpace")
            usage.add_picture(source, id(source), IDENTITY)
            usage.add_color_space(space, "pictures", resources)
            if self.most_ink is not None and components(space) == CMYK_COMPONENTS:
                self._unmeasured.append(PictureInk(source))
                usage.add_heavy_ink(self._unmeasured[-1], UNIT_SQUARE)
            # pypdf would keep every picture's bytes, packed and unpacked, until the whole file is read.
            source._data, source.decoded_self = b"", None
        elif shading := get(source, "/Shading"):
            usage.add_color_space(get(shading, "/ColorSpace"), "gradients", resources)
        elif depth < _DEEPEST_NESTING:
            content = self._stream(source, get(source, "/Resources") or resources, depth + 1)
            usage.include(content, Matrix.of(get(source, "/Matrix") or IDENTITY))
            usage.transparent |= is_transparency_group(source)
        return usage

    def _stream(self, stream: Any, resources: Any, depth: int) -> Usage:
        follower = _Follower(self, resources, depth)
        if stream is not None:
            for operands, operator in ContentStream(stream, self._reader).operations:
                follower.follow(operator, operands)
        return follower.usage


class _Follower:
    """Goes through one stream of operators. Those for colour are in capitals for strokes."""

    def __init__(self, scanner: Scanner, resources: Any, depth: int) -> None:
        self._scanner, self._resources, self._depth = scanner, resources, depth
        self._state = _State()
        self._saved: list[_State] = []
        self._subpaths: list[list[Point]] = []
        self._text_line = IDENTITY
        self.usage = Usage()

    def follow(self, operator: bytes, operands: Any) -> None:
        state, usage = self._state, self.usage
        if operator == b"q":
            self._saved.append(state)
        elif operator == b"Q" and self._saved:
            self._state = self._saved.pop()
        elif operator == b"cm":
            self._state = state._replace(matrix=Matrix.of(operands).then(state.matrix))
        elif operator == b"Tf":
            self._state = state._replace(font=self._named("/Font", operands[0]))
        elif operator in _MOVES_TEXT:
            self._text_line = _next_text_line(self._text_line, operator, operands)
        elif operator in _SHOWS_TEXT:
            self._show_text()
        elif operator in _BUILDS_PATH:
            self._extend_path(operator, operands)
        elif operator in _ENDS_PATH:
            self._paint_path(operator)
        elif operator in _SETS_COLOR:
            self._state = state._replace(fill=self._use_color(operator, operands, state.fill))
        elif operator.lower() in _SETS_COLOR:
            self._state = state._replace(stroke=self._use_color(operator.lower(), operands, state.stroke))
        elif operator == b"sh":
            space = get(self._named("/Shading", operands[0]), "/ColorSpace")
            usage.add_color_space(space, "gradients", self._resources)
        elif operator == b"gs":
            usage.transparent |= is_transparent(self._named("/ExtGState", operands[0]))
        elif operator == b"Do" and (source := self._named("/XObject", operands[0])) is not None:
            self._place(source)
        elif operator == b"INLINE IMAGE":
            self._use_inline_picture(operands["settings"])

    def _named(self, kind: str, name: Any) -> Any:
        return get(get(self._resources, kind), name)

    def _include(self, source: Any, matrix: Matrix | None) -> None:
        self.usage.include(self._scanner.resource(source, self._resources, self._depth), matrix)

    def _paint(self, color: _Color, area: Area) -> None:
        if color.heavy_ink:
            self.usage.add_heavy_ink(color.heavy_ink, self._state.matrix.moved_area(area))

    def _show_text(self) -> None:
        """Text is taken to lie where its line starts."""
        font = self._state.font
        if font is not None and not is_embedded(font):
            self.usage.unembedded_fonts.add(str(get(font, "/BaseFont") or "unnamed").lstrip("/"))
        self._paint(self._state.fill, Area.around([self._text_line.moved(0, 0)]))

    def _extend_path(self, operator: bytes, operands: Any) -> None:
        if not self._state.fill.heavy_ink and not self._state.stroke.heavy_ink:
            return
        if operator in (b"m", b"re") or not self._subpaths:
            self._subpaths.append([])
        self._subpaths[-1] += _points_of(operator, operands)

    def _paint_path(self, operator: bytes) -> None:
        """Each subpath apart, since one path may hold the marks of all four corners."""
        for points in self._subpaths:
            if operator in _FILLS:
                self._paint(self._state.fill, Area.around(points))
            if operator in _STROKES:
                self._paint(self._state.stroke, Area.around(points))
        self._subpaths = []

    def _place(self, source: Any) -> None:
        """A form or a stencil may paint in the colours that are set when it is placed."""
        self._include(source, self._state.matrix)
        if get(source, "/ImageMask"):
            self._paint(self._state.fill, UNIT_SQUARE)
        elif box := get(source, "/BBox"):
            area = Matrix.of(get(source, "/Matrix") or IDENTITY).moved_area(Area.of(box))
            self._paint(self._state.fill, area)
            self._paint(self._state.stroke, area)

    def _use_color(self, operator: bytes, operands: Any, before: _Color) -> _Color:
        if not operands:
            return before
        if operator == b"cs":
            space = self._named("/ColorSpace", operands[0]) or operands[0]
            self.usage.add_color_space(space, "colours", self._resources)
            return _Color(space)
        if (pattern := self._named("/Pattern", operands[-1])) is not None:
            self._include(pattern, None)
            return _Color(before.space)
        space = _DEVICE_SPACES.get(operator, before.space)
        self.usage.add_color_space(space, "colours", self._resources)
        ink, most = total_ink(space, operands), self._scanner.most_ink
        return _Color(space, ink if most is not None and ink > most else 0)

    def _use_inline_picture(self, image: Any) -> None:
        space = get(image, "/CS") or get(image, "/ColorSpace")
        if isinstance(space, str):
            space = self._named("/ColorSpace", space) or _INLINE_SPACE_NAMES.get(space, space)
        self.usage.add_picture(image, object(), self._state.matrix)
        self.usage.add_color_space(space, "pictures", self._resources)


def _points_of(operator: bytes, operands: Any) -> list[Point]:
    """Those that bound one step of a path."""
    numbers = [float(operand) for operand in operands]
    if operator == b"re":
        x, y, width, height = numbers
        return Area(x, y, x + width, y + height).corners()
    return list(zip(numbers[::2], numbers[1::2], strict=False))


def _next_text_line(line: Matrix, operator: bytes, operands: Any) -> Matrix:
    """The matrix of a line of text, after one of `_MOVES_TEXT`."""
    if operator == b"BT":
        return IDENTITY
    if operator == b"Tm":
        return Matrix.of(operands)
    return Matrix.of((1, 0, 0, 1, *operands)).then(line)
