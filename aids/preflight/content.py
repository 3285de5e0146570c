"""Follow a page's drawing operators, and note what they use."""

from __future__ import annotations

from typing import Any

from pypdf.generic import ContentStream

from aids.preflight.objects import (
    CMYK_COMPONENTS,
    components,
    get,
    heaviest_ink,
    is_embedded,
    is_transparency_group,
    is_transparent,
)
from aids.preflight.usage import IDENTITY, Matrix, Usage
from aids.records import NamedTuple

_DEEPEST_NESTING = 30
_SHOWS_TEXT = (b"Tj", b"TJ", b"'", b'"')
_INLINE_SPACE_NAMES = {"/RGB": "/DeviceRGB", "/CMYK": "/DeviceCMYK", "/G": "/DeviceGray"}


class _Scanned(NamedTuple):
    source: Any
    """Held so that its `id` is not given to another object."""
    usage: Usage


class _State(NamedTuple):
    """What `q` saves and `Q` restores, as far as it matters here."""

    matrix: Matrix = IDENTITY
    font: Any = None
    fill_space: Any = None
    stroke_space: Any = None


class Scanner:
    """Reads the pages of one file. Each form, pattern and picture is read once, however often it is used."""

    def __init__(self, reader: Any, measure_ink: bool) -> None:
        self._reader, self._measure_ink = reader, measure_ink
        self._scanned: dict[int, _Scanned] = {}

    def page(self, page: Any) -> Usage:
        usage = self._stream(get(page, "/Contents"), get(page, "/Resources"), depth=0)
        usage.transparent |= is_transparency_group(page)
        return usage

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
            usage.add_picture(source, space, IDENTITY)
            if self._measure_ink and components(space) == CMYK_COMPONENTS:
                usage.ink = heaviest_ink(source)
        elif shading := get(source, "/Shading"):
            usage.add_color_space(get(shading, "/ColorSpace"), "gradients")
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
        elif operator in _SHOWS_TEXT and state.font is not None and not is_embedded(state.font):
            usage.unembedded_fonts.add(str(get(state.font, "/BaseFont") or "unnamed").lstrip("/"))
        elif operator in (b"rg", b"RG"):
            usage.rgb.add("colours")
        elif operator in (b"k", b"K"):
            usage.add_cmyk(operands)
        elif operator == b"cs":
            self._state = state._replace(fill_space=self._use_color_space(operands[0]))
        elif operator == b"CS":
            self._state = state._replace(stroke_space=self._use_color_space(operands[0]))
        elif operator in (b"sc", b"scn") and operands:
            self._use_color(operands, state.fill_space)
        elif operator in (b"SC", b"SCN") and operands:
            self._use_color(operands, state.stroke_space)
        elif operator == b"sh":
            usage.add_color_space(get(self._named("/Shading", operands[0]), "/ColorSpace"), "gradients")
        elif operator == b"gs":
            usage.transparent |= is_transparent(self._named("/ExtGState", operands[0]))
        elif operator == b"Do" and (source := self._named("/XObject", operands[0])) is not None:
            self._include(source, state.matrix)
        elif operator == b"INLINE IMAGE":
            self._use_inline_picture(operands["settings"])

    def _named(self, kind: str, name: Any) -> Any:
        return get(get(self._resources, kind), name)

    def _include(self, source: Any, matrix: Matrix) -> None:
        self.usage.include(self._scanner.resource(source, self._resources, self._depth), matrix)

    def _use_color_space(self, name: Any) -> Any:
        space = self._named("/ColorSpace", name) or name
        self.usage.add_color_space(space, "colours")
        return space

    def _use_color(self, operands: Any, space: Any) -> None:
        pattern = self._named("/Pattern", operands[-1])
        if pattern is not None:
            self._include(pattern, IDENTITY)
        elif len(operands) == components(space) == CMYK_COMPONENTS:
            self.usage.add_cmyk(operands)

    def _use_inline_picture(self, image: Any) -> None:
        space = get(image, "/CS") or get(image, "/ColorSpace")
        if isinstance(space, str):
            space = self._named("/ColorSpace", space) or _INLINE_SPACE_NAMES.get(space, space)
        self.usage.add_picture(image, space, self._state.matrix)
