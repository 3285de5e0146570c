"""Take YAML's nodes as a player meant them: mappings, lists and words. A bad one is reported, and gives nothing."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache

from aids.diagnostics import Place, did_you_mean
from aids.files.reader import Reader
from aids.model.color import codes_by_name
from aids.yamltext.nodes import (
    Items,
    Node,
    Pairs,
    Scalar,
    is_blank,
    quote_from,
    rest_of_line,
    stray_words,
    write_instead,
)

ACTIONS = ("edit", "replace", "append", "add", "before", "after", "remove", "move")
"""The keys with which a change starts. Mending and splicing know an item of `changes` by them."""
SPELLINGS = {"colour": "color", "colours": "colors", "flavour": "flavor"}
_INDENT_BEFORE_NUMBER_SIGN = re.compile(r" +(?=#\d)")
_LIKELY_MEANT = {"question": "ask", "if": "ask", "goto": "next", "go-to": "next", "src": "file", "fold": "panels"}
"""Words that players try, and which are too unlike the key for a match by spelling."""


# Asked some 400 times in a live rebuild of one sheet, which takes 0.06 ms with the cache and 0.21 ms without.
@lru_cache(maxsize=256)
def key_name(key: str) -> str:
    name = key.strip().lower().replace("_", "-").replace(" ", "-")
    return SPELLINGS.get(name, name)


def pairs(
    reader: Reader,
    node: Node | None,
    what: str,
    name: Callable[[str], str] = str.strip,
    example: str = "",
    blocks: Collection[str] = (),
) -> Iterator[tuple[Scalar, Node]]:
    """The keys and values of a mapping, each key once. Those among `blocks` could be given twice under "body"."""
    if node is None or is_blank(node):
        return
    if not isinstance(node, Pairs):
        hint = f"Write them like this: {example}" if example else ""
        reader.error(f'{what} should be lines of the form "key: value"', node.place, hint)
        return
    if strays := [key for key, value in node.pairs if is_blank(value) and _lacks_colon(key)]:
        reader.faults.append(stray_words(node, strays))
    seen: dict[str, Place] = {}
    for key, value in node.pairs:
        known_as = name(key.value)
        if key in strays:
            continue
        if first := seen.get(known_as):
            from aids.yamltext.repair import swallowed_item

            if misplaced := swallowed_item(node, first, key.place, ("title", "id", *ACTIONS)):
                reader.faults.append(misplaced)
                return
            hint = "Keep one of them. If a new item of a list starts here, put a dash before its first key."
            if known_as in blocks:
                hint += f'\nFor several in one rule, list them under "body:", each as "- {known_as}: ...".'
            reader.error(f'duplicate key "{key.value}": it is also on line {first.line}', key.place, hint)
        else:
            seen[known_as] = key.place
            yield key, value


def _lacks_colon(key: Scalar) -> bool:
    """Between braces, YAML takes whatever follows a comma for a key, even with no colon after it."""
    is_in_file = 0 < key.end_line <= len(key.place.source.lines)
    return is_in_file and bool(re.match(r"\s*(?:[,}#]|$)", rest_of_line(key)))


def nearest_key(name: str, known: Collection[str]) -> str:
    """A hint, or "" if no key is near in spelling or in meaning."""
    meant = _LIKELY_MEANT.get(name)
    return f'Did you mean "{meant}"?' if meant in known else did_you_mean(name, known)


def is_name_in_braces(node: Node) -> bool:
    """Such as "{anchor}", which YAML takes for a key with no value."""
    return isinstance(node, Pairs) and bool(node.typed) and ":" not in node.typed


def items(node: Node | None) -> list[Node]:
    """A list's items; one value alone counts as a list of one."""
    if node is None:
        return []
    if isinstance(node, Items):
        return node.items
    # What YAML took for a comment may be the value: a colour without quotes.
    if isinstance(node, Scalar) and is_blank(node) and "#" not in rest_of_line(node):
        return []
    return [node]


def names(reader: Reader, node: Node | None, what: str) -> list[tuple[str, Place]]:
    """A list of ids or the like. `a, b` without brackets is a list too."""
    found = []
    for item in items(node):
        typed = word(reader, item, what) or ""
        found += [(name.strip(), item.place) for name in typed.split(",") if name.strip()]
    return found


def word(reader: Reader, node: Node | None, what: str) -> str | None:
    """A value that isn't printed: a name, a number, a path."""
    if node is None or is_blank(node):
        return None
    if not isinstance(node, Scalar):
        reader.error(f"{what} should be one value, not a list or keys", node.place)
        return None
    return node.value.strip()


def as_typed(reader: Reader, node: Node, what: str) -> str:
    """Words for printing, whole, even where YAML took them for a list, a mapping or a comment."""
    if isinstance(node, Scalar):
        if not node.style:
            _check_comment_below(reader, node)
            _check_comment_after(reader, node)
        return node.value
    if node.typed and (isinstance(node, Items) or node.typed.startswith("{")):
        return node.typed
    if isinstance(node, Pairs) and len(node.pairs) == 1:  # a text with a colon in it
        key, value = node.pairs[0]
        if value.place.line == key.place.line and key.value:
            return f"{key.value}: {as_typed(reader, value, what)}".rstrip()
    hint = 'For text over several lines, put "|" after the colon and the text on indented lines below.'
    found = "a list" if isinstance(node, Items) else "keys"
    reader.error(f"{what} should be text, not {found}", node.place, hint)
    return ""


def _check_comment_below(reader: Reader, node: Scalar) -> None:
    """An unquoted text that wraps just before a word such as "#1" loses that line."""
    source, below = node.place.source, node.end_line + 1
    if below <= len(source.lines) and (indent := _INDENT_BEFORE_NUMBER_SIGN.match(source.lines[below - 1])):
        hint = 'If it carries on the text, put quotes round all of the text. If it is a comment, write "# ".'
        reader.warn("this line is read as a comment, and not printed", Place(source, below, indent.end() + 1), hint)


def _check_comment_after(reader: Reader, node: Scalar) -> None:
    """An unquoted text ends at a #. Two spaces before it and one after show that a comment was meant."""
    rest = rest_of_line(node)
    if not rest.lstrip().startswith("#") or re.match(r"\s\s+#(?:\s|$)", rest):
        return
    is_on_one_line = node.end_line == node.place.line
    hint = write_instead(quote_from(node.place)) if is_on_one_line else "Put quotes round all of the text."
    place = Place(node.place.source, node.end_line, node.end_column + rest.index("#"))
    starts_word = re.match(r"\s*#\S", rest)
    if starts_word:
        reader.error("# starts a comment, so the words after it would be lost", place, hint)
    else:
        hint += "\nIf it is a comment, put two spaces before the #."
        reader.warn("# starts a comment, so the words after it are not printed", place, hint)


def choice(reader: Reader, value: str, place: Place, what: str, choices: Collection[str]) -> str | None:
    if key_name(value) in choices:
        return key_name(value)
    hint = f"{did_you_mean(value, choices)} The choices are: {', '.join(choices)}.".strip()
    reader.error(f'unknown {what} "{value}"', place, hint)
    return None


def color(reader: Reader, node: Node | None) -> str | None:
    """A colour as `#rrggbb`, from that form, `#rgb` or a CSS name."""
    if node is None:
        return None
    value = word(reader, node, "a colour") or unquoted_color(node)
    if value is None:
        return None
    name = value.lower().replace(" ", "")
    if code := re.fullmatch(r"#?(?P<long>[0-9a-f]{6})|#(?P<short>[0-9a-f]{3})", name):
        return "#" + (code["long"] or "".join(digit * 2 for digit in code["short"]))
    if name in codes_by_name():
        return codes_by_name()[name]
    hint = did_you_mean(name, codes_by_name()) or 'Write a name such as teal, or a code such as "#2f6b34".'
    reader.error(f'unknown colour "{value}"', node.place, hint)
    return None


def unquoted_color(node: Node) -> str | None:
    """YAML takes the value of `color: #ff0000` for a comment."""
    if isinstance(node, Scalar) and (comment := re.match(r"\s*(?P<code>#\S+)", rest_of_line(node))):
        return comment["code"]
    return None
