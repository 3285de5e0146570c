"""Read the markup of users' text: paragraphs, lists, emphasis, icons and escapes. All else is text."""

from __future__ import annotations

import re
import unicodedata

from aids.diagnostics import Place
from aids.load.fields import as_typed
from aids.load.icons import find_icon
from aids.load.nodes import Items, Node, Scalar
from aids.load.quotes import curl
from aids.load.reader import Reader
from aids.model.art import Icon
from aids.model.text import NO_TEXT, Paragraph, Span, Text, is_wide

_ITEM = re.compile(r"( *)(?:[-•]|(\d{1,3}\.)) +(?=\S)")
_TOKEN = re.compile(r"\\([!-/:-@\[-`{-~])|(?<!\{)\{([^\W\d_][\w-]*|\d+[^\W\d_][\w-]*)\}(?!\})|(\*+)")
_SPACES = re.compile(r"[ \t\r\n]+")
_DROPPED = dict.fromkeys([0x200C, 0x200D, 0x200E, 0x2060, 0xFE0E, 0xFE0F, 0xFEFF])
_JOINED_SCRIPTS = ((0x0900, 0x0DFF), (0x0F00, 0x109F), (0x1780, 0x18AF))
# Escaped signs hide among the noncharacters while quotes are curled.
_HIDE, _SHOW = {'"': "\ufdd0", "'": "\ufdd1"}, {0xFDD0: '"', 0xFDD1: "'"}


def read_words(reader: Reader, node: Node | None, what: str, *, prose: bool = True) -> Text:
    """A title, tag or cell: one run of words. Quotes are curled only in `prose`."""
    if node is None:
        return NO_TEXT
    spans = _spans(reader, as_typed(reader, node, what), node.place, prose)
    return Text((Paragraph(spans, node.place),) if spans else (), node.place)


def read_text(reader: Reader, node: Node | None, what: str) -> Text:
    if node is None:
        return NO_TEXT
    # "[City]" is a word in brackets, not a list of one.
    if isinstance(node, Items) and not (node.typed and len(node.items) == 1 and not _is_quoted(node.items[0])):
        return Text(tuple(_bullets(reader, node, what, 0)), node.place)
    return Text(tuple(_paragraphs(reader, node, what)), node.place)


def _is_quoted(node: Node) -> bool:
    return isinstance(node, Scalar) and bool(node.style)


def _bullets(reader: Reader, node: Items, what: str, depth: int) -> list[Paragraph]:
    out: list[Paragraph] = []
    for item in node.items:
        if isinstance(item, Items) and not item.typed:
            out += _bullets(reader, item, what, depth + 1)
        elif spans := _spans(reader, as_typed(reader, item, what), item.place, True):
            out.append(Paragraph(spans, item.place, "•", depth))
    return out


def _paragraphs(reader: Reader, node: Node, what: str) -> list[Paragraph]:
    # Only a "|" block keeps the typed line ends; elsewhere YAML has folded them, and a newline was a blank line.
    literal = isinstance(node, Scalar) and node.style == "|"
    blocks: list[tuple[list[str], Place, str, int]] = []
    indents: list[int] = []
    is_open = False
    for row, line in enumerate(as_typed(reader, node, what).split("\n")):
        place = Place(node.place.source, node.place.line + 1 + row) if literal else node.place
        if item := _ITEM.match(line):
            indents = [indent for indent in indents if indent < len(item[1])] + [len(item[1])]
            blocks.append(([line[item.end() :]], place, item[2] or "•", len(indents) - 1))
        elif line.strip() and is_open:
            blocks[-1][0].append(line)
        elif line.strip():
            indents = []
            blocks.append(([line], place, "", 0))
        is_open = literal and bool(line.strip())
    read = (Paragraph(_spans(reader, _unwrap(lines), at, True), at, mark, depth) for lines, at, mark, depth in blocks)
    return [paragraph for paragraph in read if paragraph.spans]


def _unwrap(lines: list[str]) -> str:
    """Lines joined by spaces, except in scripts that have none."""
    out = [lines[0].strip()]
    for line in lines[1:]:
        line = line.strip()
        out.append(line if is_wide(out[-1][-1:]) and is_wide(line[0]) else " " + line)
    return "".join(out)


def _spans(reader: Reader, typed: str, place: Place, prose: bool) -> tuple[Span, ...]:
    typed = _SPACES.sub(" ", typed).strip()
    if not typed.isascii():
        typed = unicodedata.normalize("NFC", typed).translate(_DROPPED)
        _refuse_scripts(reader, typed, place)
    has_markup = "*" in typed or "{" in typed or "\\" in typed
    spans = _marked_up(reader, typed, place) if has_markup else [Span(typed)] if typed else []
    if '"' in typed or "'" in typed:
        texts = [span.text for span in spans]
        texts = curl(texts, reader.language) if prose else texts
        spans = [span._replace(text=text.translate(_SHOW)) for span, text in zip(spans, texts, strict=True)]
    return tuple(spans)


def _refuse_scripts(reader: Reader, typed: str, place: Place) -> None:
    for character in dict.fromkeys(typed):
        if character < "\u0590":
            continue
        if unicodedata.bidirectional(character) in ("R", "AL", "RLE", "RLO", "RLI"):
            message = "right-to-left text can't be printed: it would come out backwards"
        elif any(first <= ord(character) <= last for first, last in _JOINED_SCRIPTS):
            message = "this script can't be printed: its letters would not join properly"
        else:
            continue
        reader.error(message, place.find(character), "Write it in another script, or put it in a picture (image:).")
        return


def _marked_up(reader: Reader, typed: str, place: Place) -> list[Span]:
    tokens: list[str | Icon] = []
    changes: dict[int, list[tuple[int, int]]] = {}  # by token: the emphasis (1 or 2 stars) that opens or closes
    opened: list[int] = []
    done = 0
    for match in _TOKEN.finditer(typed):
        tokens.append(typed[done : match.start()])
        done = match.end()
        if match[1]:
            tokens.append(_HIDE.get(match[1], match[1]))
        elif match[2]:
            tokens.append(find_icon(reader, match[2], place.find(match[0])) or match[0])
        else:
            before, after = typed[match.start() - 1 : match.start()], typed[done : done + 1]
            tokens.append(match[3])
            if len(match[3]) > 3:
                continue
            if before.strip() and is_edge(after):
                _close(tokens, opened, changes)
            if tokens[-1] == match[3] and after.strip() and is_edge(before):
                opened.append(len(tokens) - 1)
    tokens.append(typed[done:])
    if any(len(str(tokens[at])) >= 2 for at in opened):
        hint = "Close it with ** right after the last bold word. To print the stars, write \\*\\*."
        reader.warn("unclosed **: the stars are printed as they are", place.find("**"), hint)
    return _styled(tokens, changes)


def is_edge(character: str) -> bool:
    return not character.isalnum() or is_wide(character)


def _close(tokens: list[str | Icon], opened: list[int], changes: dict[int, list[tuple[int, int]]]) -> None:
    """Pair the stars of the last token with those still open; stars that find no partner stay text."""
    last = len(tokens) - 1
    while opened and (closing := len(str(tokens[last]))):
        opening = len(str(tokens[opened[-1]]))
        if opening + closing == 3:
            # "*" and "**" never pair, but "**" may close across a lone star.
            if closing == 2 and len(opened) > 1 and len(str(tokens[opened[-2]])) >= 2:
                opened.pop()
                continue
            return
        stars = min(opening, closing, 2)
        changes.setdefault(opened[-1], []).append((stars, 1))
        changes.setdefault(last, []).append((stars, -1))
        tokens[opened[-1]], tokens[last] = "*" * (opening - stars), "*" * (closing - stars)
        if opening == stars:
            opened.pop()


def _styled(tokens: list[str | Icon], changes: dict[int, list[tuple[int, int]]]) -> list[Span]:
    spans: list[Span] = []
    depth = {1: 0, 2: 0}
    for at, token in enumerate(tokens):
        for stars, step in changes.get(at, ()):
            depth[stars] += step
        bold, italic = depth[2] > 0, depth[1] > 0
        if isinstance(token, Icon):
            spans.append(Span("", bold, italic, token))
        elif token and spans and spans[-1][1:] == (bold, italic, None):
            spans[-1] = Span(spans[-1].text + token, bold, italic)
        elif token:
            spans.append(Span(token, bold, italic))
    return spans
