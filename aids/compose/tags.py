"""The tags that templates may emit, parsed and checked."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn, TypeVar
from xml.etree.ElementTree import Element as Node
from xml.etree.ElementTree import ParseError, XMLPullParser, fromstring

from aids.compose.names import NamedIcons, named_color
from aids.compose.views import Held
from aids.diagnostics import Fault, InputError, Place, did_you_mean
from aids.model.art import Icon

ATTRIBUTES = {
    "face": {"rule", "columns", "ground", "glow", "picture"},
    "header": {"color", "logo"},
    "title": set(),
    "subtitle": set(),
    "cost": set(),
    "picture": {"icon"},
    "stats": set(),
    "tags": set(),
    "footer": {"numbered"},
    "section": {"rule", "color", "icon"},
    "heading": set(),
    "entry": {"rule", "color", "icon", "number", "bullet", "box", "subheading"},
    "grid": set(),
    "cell": {"rule", "color", "icon", "number", "box"},
    "emblem": {"icon", "color"},
    "p": {"align"},
    "lead": set(),
    "b": set(),
    "i": set(),
    "span": {"color"},
    "tag": {"color"},
}
_ALLOWED = {tag: names | {"at"} for tag, names in ATTRIBUTES.items()} | {"held": {"n", "at"}}
"""With what the program adds: a tag for handles, and on every tag the line of the template that it is `at`."""
_Kind = TypeVar("_Kind")


class TagReader:
    """Reads tags and their attributes. Every method raises InputError, at the template's line, for a wrong one."""

    def __init__(
        self, held: list[Held], icons: NamedIcons, locate: Callable[[str], Place | None], template_start: Place
    ) -> None:
        self._icons = icons
        self._held, self._locate, self._template_start = held, locate, template_start

    def parse(self, emitted: str) -> Node:
        """The one <face> that a template gives."""
        # Inside a root element nothing can declare an entity.
        document = f"<emitted>{emitted}</emitted>"
        try:
            root = fromstring(document)
        except ParseError as error:
            reason = error.msg.partition(":")[0]
            self.fail(_innermost_open(document), f"a tag here or just after is malformed or not closed ({reason})")
        for node in root.iter():
            if node is not root:
                self._check_names(node)
        if len(root) != 1 or root[0].tag != "face" or has_loose_words(root):
            culprit = root[-1] if len(root) else root
            self.fail(culprit, "a template must give one <face> … </face>, and nothing outside it")
        return root[0]

    def place(self, node: Node | None) -> Place:
        place = None if node is None else self._locate(node.get("at", ""))
        return place or self._template_start

    def fail(self, node: Node | None, message: str, hint: str = "") -> NoReturn:
        hint = hint or "docs/themes.md lists the values and tags that templates may use."
        raise InputError(Fault(f"this template is broken: {message}", self.place(node), hint))

    def held(self, node: Node, attribute: str) -> Held | None:
        handle = node.get(attribute)
        if not handle:
            return None
        if not re.fullmatch("[0-9]{1,9}", handle) or int(handle) >= len(self._held):
            self.fail(node, f'"{attribute}" takes a value of a rule, such as {{{{ rule.icon }}}}, not "{handle}"')
        return self._held[int(handle)]

    def held_of_kind(self, node: Node, attribute: str, kind: type[_Kind]) -> _Kind | None:
        thing = self.held(node, attribute)
        if thing is not None and not isinstance(thing, kind):
            self.fail(node, f'"{attribute}" was given another kind of value')
        return thing

    def color(self, node: Node, attribute: str) -> str | None:
        value = node.get(attribute)
        if not value or re.fullmatch("#[0-9a-fA-F]{6}", value):
            return value or None
        color = named_color(value, self.place(node))
        if color is None:
            self.fail(node, f'"{attribute}" should be a colour such as #2f6b34 or teal, not "{value}"')
        return color

    def icon(self, node: Node, attribute: str) -> Icon | None:
        """From a handle or a name."""
        value = node.get(attribute)
        if not value or value.isdigit():
            return self.held_of_kind(node, attribute, Icon)
        icon = self._icons.find(value)
        if icon is None:
            self.fail(node, f'unknown icon "{value}"', self._icons.hint(value))
        return icon

    def _check_names(self, node: Node) -> None:
        allowed = _ALLOWED.get(node.tag)
        if allowed is None:
            self.fail(node, f"unknown tag <{node.tag}>", did_you_mean(node.tag, ATTRIBUTES))
        if not allowed.issuperset(node.attrib):
            name = min(set(node.attrib) - allowed)
            self.fail(node, f'<{node.tag}> has no attribute "{name}"', did_you_mean(name, allowed))


def has_loose_words(node: Node) -> bool:
    """Whether any words stand straight in it, outside its child tags."""
    return bool("".join([node.text or "", *(child.tail or "" for child in node)]).strip())


def _innermost_open(document: str) -> Node | None:
    """The tag that was open when the document stopped making sense."""
    parser: XMLPullParser[Node] = XMLPullParser(("start", "end"))
    opened: list[Node] = []
    with suppress(ParseError):
        parser.feed(document)
        for event in parser.read_events():
            name, node = event[0], event[-1]
            if name == "end":
                opened.pop()
            elif isinstance(node, Node):
                opened.append(node)
    return opened[-1] if opened else None
