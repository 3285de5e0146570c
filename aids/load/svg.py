"""Read an SVG's shapes. Only outlines and flat colours are kept, so its scripts and links can do nothing."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Transform
from fontTools.pens.basePen import BasePen
from fontTools.pens.transformPen import TransformPen
from fontTools.svgLib.path import parse_path
from PIL import ImageColor

from aids.model.art import Drawing, Outline
from aids.model.color import BLACK, WHITE, mix
from aids.resources.icons import GRID

_MOST_ELEMENTS = 20_000
_MOST_PATH_DATA = 4_000_000
"""In characters."""
_DEEPEST = 60
_FURTHEST = 30_000
"""In units of the grid. A point further out is moved in to here."""
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_PIXELS_PER_UNIT = {"mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96.0, "pt": 96 / 72}
_INHERITED = ("fill", "stroke", "stroke-width", "fill-rule", "fill-opacity", "stroke-opacity", "visibility", "color")
_EFFECTS = {"clip-path": "clipping", "mask": "masks", "filter": "filters", "stroke-dasharray": "dashes"}


class PostfixPen(BasePen):  # type: ignore[misc]
    """Writes the path of an `Outline`, on a grid of whole numbers."""

    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []

    def _add(self, operator: str, *points: tuple[float, float]) -> None:
        for point in points:
            self.words += [str(round(max(-_FURTHEST, min(value, _FURTHEST)))) for value in point]
        self.words.append(operator)

    def _moveTo(self, point: tuple[float, float]) -> None:
        self._add("m", point)

    def _lineTo(self, point: tuple[float, float]) -> None:
        self._add("l", point)

    def _curveToOne(self, *points: tuple[float, float]) -> None:
        self._add("c", *points)

    def _closePath(self) -> None:
        self._add("h")


class _UnusableError(Exception):
    """Its message is fit for the user."""


# The cache saves each live rebuild 1.4 ms of CPU for a drawing of 100 curves.
@lru_cache(maxsize=256)
def read_svg(data: bytes) -> tuple[Drawing, tuple[str, ...]]:
    """The drawing, and the names of the effects that it had to do without. Raises ValueError with the reason."""
    try:
        # Expat bounds the expansion of entities, and fetches none.
        walker = _Walker(ElementTree.fromstring(data))
        return walker.drawing(), tuple(sorted(walker.simplified))
    except _UnusableError as error:
        raise ValueError(str(error)) from None
    except Exception:  # the path parser raises all sorts on damaged data
        raise ValueError("it is damaged, or not an SVG") from None


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(_NUMBER, text)]


def _length(text: str | None, whole: float = 0) -> float:
    text = (text or "0").strip()
    return (_numbers(text) or [0])[0] * (whole / 100 if text.endswith("%") else _PIXELS_PER_UNIT.get(text[-2:], 1))


def _declarations(css: str) -> dict[str, str]:
    return {name.strip(): value.strip() for name, _, value in (part.partition(":") for part in css.split(";"))}


def _transformed(matrix: Any, text: str) -> Any:
    for name, arguments in re.findall(r"(?P<name>\w+)\s*\((?P<arguments>[^)]*)\)", text):
        values = _numbers(arguments)
        if name == "matrix":
            matrix = matrix.transform(values)
        elif name in ("translate", "scale"):
            matrix = getattr(matrix, name)(*values)
        elif name == "rotate":
            x, y = values[1:] or (0, 0)
            matrix = matrix.translate(x, y).rotate(math.radians(values[0])).translate(-x, -y)
        elif name == "skewX":
            matrix = matrix.skew(math.radians(values[0]), 0)
        else:
            matrix = matrix.skew(0, math.radians(values[0]))
    return matrix


def _used_elements(target: Element | None) -> list[Element]:
    """What a <use> of `target` draws."""
    if target is None:
        return []
    return list(target) if _tag(target) == "symbol" else [target]


class _Walker:
    def __init__(self, root: Element) -> None:
        self.root = root
        self.by_id = {element.get("id"): element for element in root.iter()}
        css = "".join(element.text or "" for element in root.iter() if _tag(element) == "style")
        self.css: dict[str, dict[str, str]] = {}
        for rule in css.split("}"):
            selectors, _, body = rule.partition("{")
            for selector in selectors.split(","):
                self.css.setdefault(selector.strip(), {}).update(_declarations(body))
        self.box = _numbers(root.get("viewBox", "")) or [0, 0, _length(root.get("width")), _length(root.get("height"))]
        self.simplified: set[str] = set()
        self.elements = self.path_data = 0

    def drawing(self) -> Drawing:
        x, y, width, height = self.box
        if _tag(self.root) != "svg" or not 0 < min(width, height) <= max(width, height) < math.inf:
            raise _UnusableError("it has no size (viewBox)")
        scale = GRID / max(width, height)
        outlines = list(self.walk(self.root, Transform().scale(scale).translate(-x, -y), {}, 0))
        if not outlines:
            raise _UnusableError("it has no shapes")
        # A drawing all in black is a symbol, and takes the colour it is used in.
        if {paint for outline in outlines for paint in (outline.fill, outline.stroke)} <= {BLACK, "ink", None}:
            outlines = [o._replace(fill=o.fill and "ink", stroke=o.stroke and "ink") for o in outlines]
        return Drawing(width * scale, height * scale, tuple(outlines))

    def style(self, element: Element) -> dict[str, str]:
        style = dict(element.attrib)
        for selector in (_tag(element), *(f".{c}" for c in style.get("class", "").split()), f"#{style.get('id')}"):
            style |= self.css.get(selector, {})
        return {k: v for k, v in (style | _declarations(style.get("style", ""))).items() if v != "inherit"}

    def walk(self, element: Element, matrix: Any, inherited: dict[str, str], depth: int) -> Iterator[Outline]:
        self.elements += 1
        self.path_data += len(element.get("d", element.get("points", "")))
        if self.elements > _MOST_ELEMENTS or self.path_data > _MOST_PATH_DATA or depth > _DEEPEST:
            raise _UnusableError("it has too many shapes")
        tag, declared = _tag(element), self.style(element)
        if declared.get("display") == "none":
            return
        if tag == "text" and "".join(element.itertext()).strip():
            raise _UnusableError("it holds text, which must first be converted to paths")
        self.simplified |= {name for key, name in _EFFECTS.items() if declared.get(key, "none") != "none"}
        style = inherited | {key: declared[key] for key in _INHERITED if key in declared}
        style["opacity"] = str(_length(inherited.get("opacity", "1")) * _length(declared.get("opacity", "1"), 1))
        matrix = _transformed(matrix, element.get("transform", ""))
        if tag in ("image", "foreignObject"):
            self.simplified.add("embedded pictures")
        elif tag == "use":
            target = self.linked(element)
            matrix = matrix.translate(_length(declared.get("x")), _length(declared.get("y")))
            for child in _used_elements(target):
                yield from self.walk(child, matrix, style, depth + 1)
        elif tag in ("svg", "g", "a", "switch"):
            for child in element:
                yield from self.walk(child, matrix, style, depth + 1)
        elif (path := self.path(tag, element)) and style.get("visibility") != "hidden":
            pen = PostfixPen()
            parse_path(path, TransformPen(pen, matrix))
            fill, stroke = self.paint(style, "fill", BLACK), self.paint(style, "stroke", "none")
            width = _length(style.get("stroke-width", "1")) * abs(matrix.xx * matrix.yy - matrix.xy * matrix.yx) ** 0.5
            if pen.words and (fill or stroke):
                yield Outline(" ".join(pen.words), fill, style.get("fill-rule") == "evenodd", stroke, min(width, GRID))

    def linked(self, element: Element) -> Element | None:
        link = next((value for key, value in element.attrib.items() if key.endswith("href")), "")
        return self.by_id.get(link[1:]) if link.startswith("#") else None

    def path(self, tag: str, element: Element) -> str:
        def get(name: str) -> float:
            return _length(element.get(name), self.box[3 if "y" in name or name == "height" else 2])

        if tag == "line":
            return f"M{get('x1')} {get('y1')}L{get('x2')} {get('y2')}"
        if tag in ("polygon", "polyline") and element.get("points"):
            return f"M{element.get('points')}{'z' if tag == 'polygon' else ''}"
        if tag in ("circle", "ellipse"):
            rx, ry = get("rx") or get("r"), get("ry") or get("r")
            return f"M{get('cx') - rx} {get('cy')}a{rx} {ry} 0 1 0 {2 * rx} 0a{rx} {ry} 0 1 0 {-2 * rx} 0z"
        if tag == "rect":
            w, h = get("width"), get("height")
            rx, ry = min(get("rx") or get("ry"), w / 2), min(get("ry") or get("rx"), h / 2)
            a = [f"a{rx} {ry} 0 0 1 {i * rx} {j * ry}" if rx else "" for i, j in ((1, 1), (-1, 1), (-1, -1), (1, -1))]
            w, h = w - 2 * rx, h - 2 * ry
            return f"M{get('x') + rx} {get('y')}h{w}{a[0]}v{h}{a[1]}h{-w}{a[2]}v{-h}{a[3]}z"
        return element.get("d", "") if tag == "path" else ""

    def paint(self, style: dict[str, str], key: str, default: str) -> str | None:
        value = style.get(key, default).strip()
        opacity = min(_length(style["opacity"]) * _length(style.get(f"{key}-opacity", "1"), 1), 1)
        if value.startswith("url("):
            self.simplified.add("gradients")
            server = self.by_id.get(value[4:].partition(")")[0].strip("#'\" "), Element("none"))
            stops = list(server) or list(linked if (linked := self.linked(server)) is not None else ())
            value = self.style(stops[len(stops) // 2]).get("stop-color", BLACK) if stops else "gray"
        if value.lower() == "currentcolor":
            value = style.get("color", value)
        if value in ("none", "transparent") or opacity <= 0:
            return None
        if value.lower() == "currentcolor":
            return "ink"
        if opacity < 1:
            self.simplified.add("transparency")
        return mix(WHITE, "#" + bytes(ImageColor.getrgb(value)[:3]).hex(), opacity)
