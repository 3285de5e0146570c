"""HTML to a tree, in which each element knows its line in the notes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from html.parser import HTMLParser
from typing import NamedTuple

_EMPTY_TAGS = ("br", "wbr", "hr", "img", "input", "embed", "source", "col", "meta", "link", "paragraph-end")
_EMPTY_IN_A_PAGE = ("area", "base", "param", "track")
"""In notes these are more likely to be words."""
_ENDS_AT = {
    "li": ("li",),
    "dt": ("dt", "dd"),
    "dd": ("dt", "dd"),
    "td": ("td", "th", "tr"),
    "th": ("td", "th", "tr"),
    "tr": ("tr",),
    "p": ("p", "li", "dt", "dd", "td", "th", "tr"),
}
"""Tags that need no end tag, and the start tags that end them."""
_OFTEN_UNCLOSED = ("b", "i", "center", "div", "span", "font", "ul", "ol", "tbody", "thead")
_STYLING = ("a", "b", "i", "u", "em", "strong", "font", "span", "small", "big")
"""Tags that end with the item or cell that they are in."""
_DEEPEST = 80
"""In elements. The content of deeper ones goes to their parents."""


class Element(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: list[Element | str]
    line: int

    def descendants(self) -> Iterator[Element]:
        for child in self.children:
            if isinstance(child, Element):
                yield child
                yield from child.descendants()

    def words(self, without: str = "") -> str:
        """All its text, but for that within the tag `without`."""
        if self.tag == without:
            return ""
        return "".join(child if isinstance(child, str) else child.words(without) for child in self.children)


def is_words(html: str, notes: str) -> bool:
    """Whether this only looks like a tag, as "<your name>" does: it has no values, and the notes never close it."""
    found = re.fullmatch(r"<([\w-]+)([^=<>/]*)>", html)
    if not found:
        return html.startswith(("<?", "<!"))
    tag, has_more_words = found[1].lower(), bool(found[2].strip())
    if tag in _EMPTY_TAGS or (not has_more_words and (tag in _ENDS_AT or tag in _OFTEN_UNCLOSED)):
        return False
    return not re.search(rf"</{tag}\s*>", notes, re.IGNORECASE)


def parse_html(html: str, *, is_web_page: bool = False) -> Element:
    builder = _PageBuilder() if is_web_page else _TreeBuilder()
    builder.feed(html)
    builder.close()
    return builder.root


class _TreeBuilder(HTMLParser):
    CDATA_CONTENT_ELEMENTS = ()  # type: ignore[misc]  # a <style> that is never closed must not swallow the notes
    empty_tags: tuple[str, ...] = _EMPTY_TAGS

    def __init__(self) -> None:
        super().__init__()
        self.root = Element("body", {}, [], 1)
        self._open = [self.root]
        self._lines_ahead = 0
        """How far the line in the notes is ahead of the line in the HTML."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = {name: value or "" for name, value in attrs}
        html_line, _ = self.getpos()
        if tag == "source-line":
            if attributes.get("number", "").isdecimal():
                self._lines_ahead = int(attributes["number"]) - html_line
            return
        for depth in range(len(self._open) - 1, 0, -1):
            if tag in _ENDS_AT.get(self._open[depth].tag, ()):
                del self._open[depth:]
            elif self._open[depth].tag not in _STYLING:
                break
        element = Element(tag, attributes, [], html_line + self._lines_ahead)
        self._open[-1].children.append(element)
        if tag not in self.empty_tags and len(self._open) < _DEEPEST:
            self._open.append(element)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        if tag not in self.empty_tags:
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag == "br":  # as browsers read it
            self.handle_starttag(tag, [])
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].tag == tag:
                del self._open[depth:]
                return

    def handle_data(self, data: str) -> None:
        self._open[-1].children.append(data)


class _PageBuilder(_TreeBuilder):
    CDATA_CONTENT_ELEMENTS = ("script", "style")  # type: ignore[assignment, misc]
    empty_tags = (*_EMPTY_TAGS, *_EMPTY_IN_A_PAGE)
