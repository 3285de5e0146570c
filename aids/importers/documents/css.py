"""How HTML looks, by its tags and its CSS. Word processors put all their emphasis and sizes in the CSS."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from xml.etree import ElementTree

import cssselect2
import tinycss2

from aids.importers.documents.elements import Element
from aids.importers.documents.runs import Look, Run, run_of
from aids.model.text import Style

_OF_TAGS = {
    **dict.fromkeys(("b", "strong", "mark", "summary", "dt", "caption", "legend"), "font-weight: bold"),
    **dict.fromkeys(("i", "em", "cite", "var", "ins", "figcaption"), "font-style: italic"),
    **dict.fromkeys(("s", "del", "strike"), "text-decoration: line-through"),
    "u": "text-decoration: underline; font-style: italic",
    "sup": "vertical-align: super",
    "sub": "vertical-align: sub",
    "big": "font-size: 120%",
    "small": "font-size: 83%",
}
_NAMED_SIZES = {
    "x-small": 7.5,
    "small": 10,
    "medium": 12,
    "large": 13.5,
    "x-large": 18,
    "xx-large": 24,
    "xxx-large": 36,
}
"""In points. They are also the sizes 1 to 7 of <font>."""
_USUAL_FONT_SIZE = 3
_POINTS_PER = {"pt": 1, "px": 0.75, "rem": 12}
_BLACK = ("black", "#000", "#000000", "rgb(0, 0, 0)", "windowtext")


def declarations_of(element: Element) -> Mapping[str, str]:
    """In lower case."""
    return _parse_declarations(f"{_OF_TAGS.get(element.tag, '')};{element.attributes.get('style', '')}")


@lru_cache(maxsize=1024)  # a word processor gives thousands of spans the same few styles
def _parse_declarations(typed: str) -> Mapping[str, str]:
    declarations = (one for one in tinycss2.parse_blocks_contents(typed) if one.type == "declaration")
    return {one.lower_name: tinycss2.serialize(one.value).strip().lower() for one in declarations}


def look_of(element: Element, outer: Look) -> Look:
    given = {**(_of_font_tag(element) if element.tag == "font" else {}), **declarations_of(element)}
    weight, slant = given.get("font-weight", "inherit"), given.get("font-style", "inherit")
    lines = given.get("text-decoration", "") + given.get("text-decoration-line", "")
    color = given.get("color", outer.color)
    style = Style(
        bold=outer.style.bold if weight == "inherit" else bool(re.fullmatch(r"bold(er)?|[6-9]\d\d", weight)),
        italic=outer.style.italic if slant == "inherit" else slant in ("italic", "oblique"),
        struck=outer.style.struck or "line-through" in lines,
    )
    return Look(
        style,
        size=_size(given.get("font-size", ""), outer.size),
        color="" if color in _BLACK else color,
        face=given.get("font-family", outer.face).partition(",")[0].strip("\"' "),
        is_underlined=outer.is_underlined or "underline" in lines,
        is_marked=outer.is_marked or given.get("text-transform") == "uppercase",
        shift=given.get("vertical-align", outer.shift) if outer.shift not in ("super", "sub") else outer.shift,
    )


def _of_font_tag(font: Element) -> dict[str, str]:
    names = {"color": "color", "face": "font-family"}
    given = {names[key]: value.lower() for key, value in font.attributes.items() if key in names}
    if size := re.fullmatch(r"([-+]?)[0-9]", font.attributes.get("size", "").strip()):
        step = int(size[0]) + (_USUAL_FONT_SIZE if size[1] else 0)
        given["font-size"] = list(_NAMED_SIZES)[min(max(step, 1), len(_NAMED_SIZES)) - 1]
    return given


def _size(typed: str, outer: float) -> float:
    found = re.fullmatch(r"([0-9]{0,4}\.?[0-9]{1,20})(pt|px|rem|em|%)", typed)
    if found is None:
        return _NAMED_SIZES.get(typed, outer)
    points_per = {**_POINTS_PER, "em": outer, "%": outer / 100}
    return round(float(found[1]) * points_per[found[2]], 1)


def runs_in(element: Element, look: Look) -> Iterator[Run]:
    for child in element.children:
        if isinstance(child, str):
            yield run_of(child, look)
        else:
            yield from runs_in(child, look_of(child, look))


def apply_style_sheets(root: Element) -> None:
    """Put what the page's <style> elements say of each element at the start of its own `style`."""
    matcher = cssselect2.Matcher()
    sheets = "\n".join(element.words() for element in root.descendants() if element.tag == "style")
    for rule in tinycss2.parse_stylesheet(sheets, skip_comments=True, skip_whitespace=True):
        try:
            for selector in cssselect2.compile_selector_list(rule.prelude) if rule.type == "qualified-rule" else ():
                matcher.add_selector(selector, tinycss2.serialize(rule.content))
        except cssselect2.SelectorError:  # a browser skips such a rule too
            continue
    wrappers = cssselect2.ElementWrapper.from_html_root(_as_element_tree(root)).iter_subtree()
    for element, wrapper in zip((root, *root.descendants()), wrappers, strict=True):
        rules = [content for _, _, pseudo_element, content in matcher.match(wrapper) if pseudo_element is None]
        element.attributes["style"] = ";".join([*rules, element.attributes.get("style", "")])


def _as_element_tree(element: Element) -> ElementTree.Element:
    copy = ElementTree.Element(element.tag, element.attributes)
    copy.extend(_as_element_tree(child) for child in element.children if isinstance(child, Element))
    return copy
