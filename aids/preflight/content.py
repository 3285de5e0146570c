"""Follow a page's drawing operators, and note what they use."""

from __future__ import annotations

import math
from typing import Any

from pypdf.generic import ContentStream

from aids.preflight.objects import components, get, heaviest_ink, is_embedded, is_transparent

Matrix = tuple[float, ...]
_IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
_DEEPEST = 30
_SHOWS_TEXT = (b"Tj", b"TJ", b"'", b'"')
_INLINE_NAMES = {"/RGB": "/DeviceRGB", "/CMYK": "/DeviceCMYK", "/G": "/DeviceGray"}


class Usage:
    """What a page or a form paints with."""

    def __init__(self) -> None:
        self.unembedded: set[str] = set()
        self.pictures: set[tuple[int, int, Matrix]] = set()
        self.rgb: set[str] = set()
        self.transparent = False
        self.ink = 0.0

    def include(self, other: Usage, matrix: Matrix) -> None:
        self.unembedded |= other.unembedded
        self.pictures |= {(w, h, _times(own, matrix)) for w, h, own in other.pictures}
        self.rgb |= other.rgb
        self.transparent |= other.transparent
        self.ink = max(self.ink, other.ink)

    def resolutions(self) -> list[int]:
        """Of each picture, in dots per inch. A single stretched pixel is a fill, not a picture."""
        sizes = ((w, h, math.hypot(*m[:2]), math.hypot(*m[2:4])) for w, h, m in self.pictures if w * h > 1)
        return sorted({round(72 * min(w / across, h / down)) for w, h, across, down in sizes if across and down})


def _times(a: Matrix, b: Matrix) -> Matrix:
    """Only the linear part: where a picture stands doesn't change its resolution."""
    return (a[0] * b[0] + a[1] * b[2], a[0] * b[1] + a[1] * b[3], a[2] * b[0] + a[3] * b[2], a[2] * b[1] + a[3] * b[3])


class Scanner:
    def __init__(self, reader: Any, measure_ink: bool) -> None:
        self._reader, self._measure_ink = reader, measure_ink
        self._seen: dict[int, tuple[Any, Usage]] = {}

    def page(self, page: Any) -> Usage:
        usage = self._stream(get(page, "/Contents"), get(page, "/Resources"), 0)
        usage.transparent |= get(get(page, "/Group"), "/S") == "/Transparency"
        return usage

    def _object(self, thing: Any, resources: Any, depth: int) -> Usage:
        """A form, pattern or picture, read once however often it is used."""
        if id(thing) not in self._seen:
            self._seen[id(thing)] = thing, Usage()  # stands in meanwhile, should the form use itself
            usage = Usage()
            if get(thing, "/Subtype") == "/Image":
                self._picture(usage, thing, get(thing, "/ColorSpace"))
                if self._measure_ink and components(get(thing, "/ColorSpace")) == 4:
                    usage.ink = heaviest_ink(thing)
            elif get(thing, "/Shading"):
                self._space(usage, get(get(thing, "/Shading"), "/ColorSpace"), "gradients")
            elif depth < _DEEPEST:
                inner = self._stream(thing, get(thing, "/Resources") or resources, depth + 1)
                usage.include(inner, tuple(map(float, get(thing, "/Matrix") or _IDENTITY)))
                usage.transparent |= get(get(thing, "/Group"), "/S") == "/Transparency"
            self._seen[id(thing)] = thing, usage
        return self._seen[id(thing)][1]

    def _picture(self, usage: Usage, image: Any, space: Any) -> None:
        width, height = get(image, "/Width") or get(image, "/W"), get(image, "/Height") or get(image, "/H")
        usage.pictures.add((int(width), int(height), _IDENTITY))
        usage.transparent |= get(image, "/SMask") is not None or bool(get(image, "/SMaskInData"))
        self._space(usage, space, "pictures")

    def _space(self, usage: Usage, space: Any, what: str) -> None:
        if components(space) == 3:
            usage.rgb.add(what)

    def _stream(self, stream: Any, resources: Any, depth: int) -> Usage:
        usage = Usage()

        def named(kind: str, name: Any) -> Any:
            return get(get(resources, kind), name)

        matrix, font = _IDENTITY, None
        spaces: dict[bool, Any] = {}
        saved: list[tuple[Matrix, Any, dict[bool, Any]]] = []
        for operands, operator in ContentStream(stream, self._reader).operations if stream is not None else ():
            if operator == b"q":
                saved.append((matrix, font, dict(spaces)))
            elif operator == b"Q" and saved:
                matrix, font, spaces = saved.pop()
            elif operator == b"cm":
                matrix = _times(tuple(map(float, operands)), matrix)
            elif operator == b"Tf":
                font = named("/Font", operands[0])
            elif operator in _SHOWS_TEXT and font is not None and not is_embedded(font):
                usage.unembedded.add(str(get(font, "/BaseFont") or "unnamed").lstrip("/"))
            elif operator in (b"rg", b"RG"):
                usage.rgb.add("colours")
            elif operator in (b"k", b"K"):
                usage.ink = max(usage.ink, 100 * sum(map(float, operands)))
            elif operator in (b"cs", b"CS"):
                spaces[operator.isupper()] = named("/ColorSpace", operands[0]) or operands[0]
                self._space(usage, spaces[operator.isupper()], "colours")
            elif operator.lower() in (b"sc", b"scn") and operands:
                if (pattern := named("/Pattern", operands[-1])) is not None:
                    usage.include(self._object(pattern, resources, depth), _IDENTITY)
                elif len(operands) == components(spaces.get(operator.isupper())) == 4:
                    usage.ink = max(usage.ink, 100 * sum(map(float, operands)))
            elif operator == b"sh":
                self._space(usage, get(named("/Shading", operands[0]), "/ColorSpace"), "gradients")
            elif operator == b"gs":
                usage.transparent |= is_transparent(named("/ExtGState", operands[0]))
            elif operator == b"Do" and (thing := named("/XObject", operands[0])) is not None:
                usage.include(self._object(thing, resources, depth), matrix)
            elif operator == b"INLINE IMAGE":
                inline, image = Usage(), operands["settings"]
                space = get(image, "/CS") or get(image, "/ColorSpace")
                if isinstance(space, str):
                    space = named("/ColorSpace", space) or _INLINE_NAMES.get(space, space)
                self._picture(inline, image, space)
                usage.include(inline, matrix)
        return usage
