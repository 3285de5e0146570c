"""Read what a template emits into blocks."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NoReturn, TypeVar
from xml.etree.ElementTree import Element, ParseError, XMLPullParser, fromstring

from aids.compose.views import Held
from aids.diagnostics import Fault, InputError, Place, did_you_mean
from aids.model.art import Icon, Image
from aids.model.composed import (
    WIDE_SPACE,
    Block,
    Emblem,
    Entry,
    Grid,
    Inline,
    Part,
    Picture,
    Prose,
    Section,
    Tag,
    Words,
)
from aids.model.game import Rule, Table
from aids.model.text import Text

ATTRIBUTES = {
    "face": {"rule", "columns", "ground"},
    "header": {"color"},
    "title": set(),
    "subtitle": set(),
    "footer": {"numbered"},
    "section": {"rule", "color", "icon"},
    "heading": set(),
    "entry": {"rule", "color", "icon", "number", "bullet", "box"},
    "emblem": {"icon", "color"},
    "p": {"align"},
    "lead": set(),
    "b": set(),
    "i": set(),
    "span": {"color"},
    "tag": {"color"},
}
_ALLOWED = {tag: names | {"at"} for tag, names in ATTRIBUTES.items()} | {"held": {"n", "at"}}
_T = TypeVar("_T")
_PLAIN, _SPACE = Words(""), Words(" ")


class Translator:
    def __init__(self, held: list[Held], locate: Callable[[str], Place | None], fallback: Place) -> None:
        self.held, self.locate, self.fallback = held, locate, fallback
        self.literals: list[Text] = []
        """The template's own words, where they go beyond ASCII: they too need a font."""

    def part(self, emitted: str) -> Part:
        root = self._parsed(emitted)
        if len(root) != 1 or root[0].tag != "face" or (root.text or "").strip() or (root[0].tail or "").strip():
            self._fail(
                root[-1] if len(root) else root, "a template must give one <face> … </face>, and nothing outside it"
            )
        face = root[0]
        header, footer = face.find("header"), face.find("footer")
        columns, numbered = face.get("columns", ""), footer is not None and footer.get("numbered")
        if not re.fullmatch("[1-9]|1[0-2]|", columns):
            self._fail(face, f'columns should be a number from 1 to 12, not "{columns}"')
        for child in () if header is None else header:
            if child.tag not in ("title", "subtitle"):
                self._fail(header, "a <header> holds only <title> and <subtitle>")
        if header is not None and "".join([header.text or "", *(child.tail or "" for child in header)]).strip():
            self._fail(header, "words in a <header> belong in its <title> or <subtitle>")
        return Part(
            blocks=self._blocks(face, None, (header, footer)),
            title=self._line(face.find("header/title")),
            subtitle=self._line(face.find("header/subtitle")),
            header_color=None if header is None else self._color(header, "color"),
            footer=self._line(footer),
            numbered=None if numbered == "auto" else bool(numbered),
            ground=self._color(face, "ground"),
            columns=int(columns) if columns else None,
            rule=self._named(face, "rule", Rule),
        )

    def _parsed(self, emitted: str) -> Element:
        # Inside a root element nothing can declare an entity.
        document = f"<emitted>{emitted}</emitted>"
        try:
            root = fromstring(document)
        except ParseError as error:
            self._fail(
                _innermost_open(document),
                f"a tag here or just after is malformed or not closed ({error.msg.partition(':')[0]})",
            )
        for element in root.iter():
            allowed = _ALLOWED.get(element.tag)
            if allowed is None and element is not root:
                self._fail(element, f"unknown tag <{element.tag}>", did_you_mean(element.tag, ATTRIBUTES))
            if allowed and not allowed.issuperset(element.attrib):
                name = min(set(element.attrib) - allowed)
                self._fail(element, f'<{element.tag}> has no attribute "{name}"', did_you_mean(name, allowed))
        return root

    def _place(self, element: Element | None) -> Place:
        return (element is not None and self.locate(element.get("at", ""))) or self.fallback

    def _fail(self, element: Element | None, message: str, hint: str = "") -> NoReturn:
        hint = hint or "docs/themes.md lists the values and tags that templates may use."
        raise InputError(Fault(f"this template is broken: {message}", self._place(element), hint))

    def _held(self, element: Element, attribute: str) -> Held | None:
        handle = element.get(attribute)
        if not handle:
            return None
        if not (handle.isascii() and handle.isdigit() and len(handle) < 10 and int(handle) < len(self.held)):
            self._fail(element, f'"{attribute}" takes a value of a rule, such as {{{{ rule.icon }}}}, not "{handle}"')
        return self.held[int(handle)]

    def _named(self, element: Element, attribute: str, kind: type[_T]) -> _T | None:
        thing = self._held(element, attribute)
        if thing is not None and not isinstance(thing, kind):
            self._fail(element, f'"{attribute}" was given another kind of value')
        return thing

    def _color(self, element: Element, attribute: str) -> str | None:
        value = element.get(attribute)
        if value and not re.fullmatch("#[0-9a-fA-F]{6}", value):
            self._fail(element, f'"{attribute}" should be a colour such as #2f6b34, not "{value}"')
        return value or None

    def _blocks(self, parent: Element, color: str | None, skip: tuple[Element | None, ...] = ()) -> tuple[Block, ...]:
        blocks: list[Block] = []
        for element in parent:
            if element not in skip:
                blocks += self._block(element, color)
        if "".join([parent.text or "", *(element.tail or "" for element in parent)]).strip():
            self._fail(parent, f"words in a <{parent.tag}> must stand inside a <p>")
        return tuple(blocks)

    def _block(self, element: Element, color: str | None) -> list[Block]:
        tag, get = element.tag, element.get
        if tag == "held":
            thing = self._held(element, "n")
            if isinstance(thing, Table | Image):
                return [Grid(thing) if isinstance(thing, Table) else Picture(thing)]
        if tag in ("p", "held"):
            flow: list[Inline | Prose] = []
            (self._contents if tag == "p" else self._inline)(element, _PLAIN, color, flow)
            return _paragraphs(flow, get("align") == "center")
        color = self._color(element, "color") or color
        icon, rule = self._named(element, "icon", Icon), self._named(element, "rule", Rule)
        if tag == "emblem":
            caption = self._line(element)
            return [Emblem(icon, caption, color)] if icon or caption else []
        if tag == "section":
            heading = element.find("heading")
            return [Section(self._line(heading), self._blocks(element, color, (heading,)), rule, color, icon)]
        if tag != "entry":
            self._fail(element, f"<{tag}> can't stand here")
        blocks = self._blocks(element, color)
        box = self._color(element, "box")
        return [Entry(blocks, rule, color, icon, get("number", ""), bool(get("bullet")), box)] if blocks else []

    def _line(self, element: Element | None) -> tuple[Inline, ...]:
        """An element's contents as one run of words."""
        flow: list[Inline | Prose] = []
        if element is not None:
            self._contents(element, _PLAIN, None, flow)
        return _trimmed([Words(f" {one.marker} ") if isinstance(one, Prose) else one for one in flow])

    def _contents(self, element: Element, style: Words, color: str | None, flow: list[Inline | Prose]) -> None:
        self._literal(element, element.text, style, flow)
        for child in element:
            self._inline(child, style, color, flow)
            self._literal(element, child.tail, style, flow)

    def _literal(self, element: Element, text: str | None, style: Words, flow: list[Inline | Prose]) -> None:
        if text and text.isspace():
            flow.append(_SPACE)
        elif text:
            flow.append(style._replace(text=re.sub(r"[ \t\n]+", " ", text)))
            if not text.isascii():
                self.literals.append(Text.of(text, self._place(element)))

    def _inline(self, element: Element, style: Words, color: str | None, flow: list[Inline | Prose]) -> None:
        """Adds words to `flow`, and an empty `Prose` wherever a new paragraph starts."""
        tag = element.tag
        if tag == "held":
            thing = self._held(element, "n")
            if isinstance(thing, Text):
                for at, paragraph in enumerate(thing.paragraphs):
                    if at or paragraph.marker:
                        flow.append(Prose((), paragraph.marker, paragraph.depth))
                    for text, bold, italic, icon in paragraph.spans:
                        flow.append(Words(text, bold or style.bold, italic or style.italic, icon, style.color))
            elif type(thing) is tuple:
                flow += [one for pill in thing if isinstance(pill, Tag) for one in (_SPACE, pill)][1:]
            else:
                self._fail(None, "a table or an image can't stand inside a line of words")
        elif tag == "tag":
            if words := tuple(one for one in self._line(element) if isinstance(one, Words)):
                flow.append(Tag(words, self._color(element, "color")))
        elif tag in ("lead", "b", "i", "span"):
            shade = color if tag == "lead" else self._color(element, "color")
            inner = Words(
                "", style.bold or tag in ("lead", "b"), style.italic or tag == "i", None, shade or style.color
            )
            self._contents(element, inner, color, flow)
            if tag == "lead":
                flow.append(WIDE_SPACE)
        else:
            self._fail(element, f"<{tag}> can't stand inside a line of words")


def _trimmed(inlines: list[Inline]) -> tuple[Inline, ...]:
    """The inlines, or none if they are only spaces."""
    has_ink = any(isinstance(one, Tag) or one.icon or one.text.strip() for one in inlines)
    return tuple(inlines) if has_ink else ()


def _paragraphs(flow: list[Inline | Prose], centered: bool) -> list[Block]:
    starts: list[tuple[str, int, list[Inline]]] = [("", 0, [])]
    for one in flow:
        if isinstance(one, Prose):
            starts.append((one.marker, one.depth, []))
        else:
            starts[-1][2].append(one)
    return [Prose(words, marker, depth, centered) for marker, depth, inlines in starts if (words := _trimmed(inlines))]


def _innermost_open(document: str) -> Element | None:
    parser: XMLPullParser[Element] = XMLPullParser(("start", "end"))
    opened: list[Element] = []
    try:
        parser.feed(document)
        for event in parser.read_events():
            element = event[-1]
            if isinstance(element, Element):
                opened = [*opened, element] if event[0] == "start" else opened[:-1]
    except ParseError:
        pass
    return opened[-1] if opened else None
