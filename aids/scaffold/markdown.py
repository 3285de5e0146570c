"""Notes in Markdown to a game file: headings become rules, and no word is left behind."""

from __future__ import annotations

import html
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from aids.diagnostics import Fault, InputError, Place, Source
from aids.load.keys import DEEPEST_RULE, FORMAT
from aids.load.reader import Reader
from aids.model.text import Paragraph, Span, Style
from aids.scaffold.emit import item, markup, path_from, scalar, text_lines
from aids.scaffold.starters import title_of

_LISTS = ("bullet_list", "ordered_list")
_LONGEST_LEAD = 60
"""In characters: longer bold words at the start of an item are no title."""
_DEEPEST_LEADS = DEEPEST_RULE - 4
"""From this depth a list stays text, which leaves levels for the rules that its items may need."""
_NEVER_SHOWN = r"""(?x)
    ^[\s>]* (?: \d+[.)] | \[[^\]]+\]: )     # an item's number, or the label that defines a link
    | (?<=\]) \[[^\]]*\]                    # the label that a link refers to
    | (?<=\]\() [^)\s]*                     # a link's address
"""


@dataclass
class _Draft:
    """A rule, still being written."""

    title: str = ""
    depth: int = 0
    paragraphs: list[Paragraph] = field(default_factory=list)
    rows: list[list[str]] = field(default_factory=list)
    image: str = ""
    numbered: bool = False
    rules: list[_Draft] = field(default_factory=list)

    def child(self, title: str = "") -> _Draft:
        if self.numbered:  # what follows the last step is no step
            steps = _Draft("", self.depth + 1, numbered=True, rules=self.rules)
            self.numbered, self.rules = False, [steps]
        self.rules.append(_Draft(title, self.depth + 1))
        return self.rules[-1]

    def tail(self) -> _Draft:
        """Where the next block goes. A rule shows its text, table, picture and children, in that order."""
        if self.depth and not (self.rows or self.image or self.rules):
            return self
        last = self.rules[-1] if self.rules else None
        return last if last and not (last.title or last.rows or last.image or last.rules) else self.child()

    def lines(self) -> list[str]:
        lines = [f"title: {scalar(self.title)}"] if self.title else []
        lines += text_lines("text", self.paragraphs)
        if self.rows:
            lines += _table_lines(self.rows)
        if self.image:
            lines.append(f"image: {scalar(self.image)}")
        if self.numbered:
            lines.append("numbered: true")
        if children := [line for rule in self.rules for line in item(rule.lines())]:
            lines += ["rules:", *children]
        return lines


def _table_lines(cells: list[list[str]]) -> list[str]:
    """The first row gives the columns, unless it is the only one."""
    header, *rows = (f"[{', '.join(scalar(cell, in_brackets=True) for cell in row)}]" for row in cells)
    if not rows:
        return ["table:", "  rows:", f"    - {header}"]
    return ["table:", f"  columns: {header}", "  rows:", *(f"    - {row}" for row in rows)]


def from_markdown(reader: Reader, notes: Path, path: Path) -> str:
    """The text of the game file at `path`. Warnings go to `reader`; raises InputError."""
    source = reader.read_source(notes)
    if source is None:
        raise InputError(*reader.faults)
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    blocks = SyntaxTreeNode(parser.parse("\n".join(source.lines))).children
    converter, root, title = _Converter(notes.parent, path.parent), _Draft(), title_of(path)
    if len(blocks) > 1 and [block for block in blocks if block.tag == "h1"] == blocks[:1]:
        title = markup(converter.spans(blocks.pop(0))) or title
    open_rules = [("h0", root)]
    for block in blocks:
        if block.type == "heading":
            open_rules = [(tag, rule) for tag, rule in open_rules if tag < block.tag]
            open_rules.append((block.tag, open_rules[-1][1].child(markup(converter.spans(block)))))
        else:
            converter.block(block, open_rules[-1][1])
    if rest := list(_left_out(reader, source, "\n".join([title, *root.lines()]))):
        root.child("Other notes").paragraphs += rest
    sections = [line for rule in root.rules if (lines := item(rule.lines())) for line in (*lines, "")]
    if not sections:
        raise InputError(Fault("these notes are empty", Place(source, 1), 'Write a heading such as "## Setup".'))
    return "\n".join(
        [f"format: {FORMAT}", f"game: {scalar(title)}", "language: en  # or de, fr, pl, …", "", "rules:", *sections]
    )


def _left_out(reader: Reader, source: Source, written: str) -> Iterator[Paragraph]:
    """Lines with words that Markdown doesn't show: a cell too many, a link that nothing uses."""
    for number, line in enumerate(source.lines, 1):
        shown = re.sub(_NEVER_SHOWN, "", html.unescape(line))
        if not all(word in written for word in re.findall(r"[^\W_]+", shown)):
            reader.warn('Markdown hides part of this line; it is kept under "Other notes"', Place(source, number))
            yield Paragraph((line,))


class _Converter:
    def __init__(self, notes_folder: Path, game_folder: Path) -> None:
        self._notes_folder, self._game_folder = notes_folder, game_folder

    def spans(self, node: SyntaxTreeNode, style: Span | None = None) -> list[Span]:
        style = style or Span("")
        if node.type in ("softbreak", "hardbreak"):
            return [style._replace(text=" ")]
        if node.type in ("text", "code_inline", "fence", "code_block"):
            words = f"{node.info} {node.content}" if node.type == "fence" else node.content
            return [style._replace(text=words)] if words else []
        inner = Span("", Style(bold=node.type == "strong", italic=node.type == "em").within(style.style))
        spans = [span for child in node.children for span in self.spans(child, inner)]
        if node.type in ("link", "image"):
            address = unquote(str(node.attrs.get("href") or node.attrs.get("src") or ""))
            is_said = address.startswith("#") or address.removeprefix("mailto:") == "".join(s.text for s in spans)
            if more := " ".join(filter(None, ("" if is_said else address, str(node.attrs.get("title", ""))))):
                spans.append(Span(f" ({more})"))
        return spans

    def block(self, node: SyntaxTreeNode, rule: _Draft) -> None:
        if node.type == "table":
            rows = (row for part in node.children for row in part.children)
            rule.tail().rows = [[markup(self.spans(cell)) for cell in row.children] for row in rows]
        elif node.type == "blockquote":
            for child in node.children:
                self.block(child, rule)
        elif node.type in _LISTS and (leads := self._leads(node, rule)):
            parent = rule.tail() if node.type == "ordered_list" or not rule.depth or rule.numbered else rule
            for entry, (title, rest) in zip(node.children, leads, strict=True):
                entry_rule = parent.child(title)
                entry_rule.paragraphs += _paragraph(rest)
                for block in entry.children[1:]:
                    self.block(block, entry_rule)
            parent.numbered = node.type == "ordered_list"
        elif picture := self._picture(node):
            target = rule.tail()
            target.paragraphs += _paragraph(span for child in picture.children for span in self.spans(child))
            target.image = path_from(self._game_folder, self._file(picture))
        elif paragraphs := list(self._paragraphs(node, 0)):
            rule.tail().paragraphs += paragraphs

    def _file(self, picture: SyntaxTreeNode) -> Path:
        return self._notes_folder / unquote(str(picture.attrs["src"])).lstrip("/\\")

    def _picture(self, node: SyntaxTreeNode) -> SyntaxTreeNode | None:
        """A picture on this computer that is a paragraph by itself."""
        inlines = node.children[0].children if node.type == "paragraph" else []
        is_alone = len(inlines) == 1 and inlines[0].type == "image"
        return inlines[0] if is_alone and os.path.isfile(self._file(inlines[0])) else None

    def _leads(self, node: SyntaxTreeNode, rule: _Draft) -> list[tuple[str, list[Span]]]:
        """Each item's title and the rest, if all of them open with a few bold words: they become rules."""
        leads = []
        for entry in node.children:
            spans = self.spans(entry.children[0]) if entry.children and entry.children[0].type == "paragraph" else []
            if not spans or not spans[0].style.bold or len(spans[0].text) > _LONGEST_LEAD:
                return []
            title, *rest = spans
            if rest and rest[0].text[0].isalnum():
                return []
            if rest:
                rest[0] = rest[0]._replace(text=re.sub(r"^\s*(?:[:.]|\s[-–—])\s", "", rest[0].text))
            leads.append((markup([Span(title.text.rstrip(":"))]), rest))
        return leads if node.attrs.get("start", 1) == 1 and rule.depth < _DEEPEST_LEADS else []

    def _paragraphs(self, node: SyntaxTreeNode, depth: int) -> Iterator[Paragraph]:
        if node.type in _LISTS:
            for number, entry in enumerate(node.children, int(node.attrs.get("start", 1))):
                marker = f"{number}." if node.type == "ordered_list" else "•"
                paragraphs = [part for child in entry.children for part in self._paragraphs(child, depth + 1)]
                if paragraphs and not paragraphs[0].marker:
                    paragraphs[0] = paragraphs[0]._replace(marker=marker, depth=depth)
                yield from paragraphs
        elif node.type in ("fence", "code_block"):
            for span in self.spans(node):
                for line in span.text.split("\n"):
                    yield from _paragraph([Span(line)])
        elif node.type == "tr":
            yield from _paragraph([span for cell in node.children for span in (Span(" · "), *self.spans(cell))][1:])
        elif node.type in ("paragraph", "heading"):
            yield from _paragraph(self.spans(node))
        else:
            for child in node.children:
                yield from self._paragraphs(child, depth)


def _paragraph(spans: Iterable[Span]) -> list[Paragraph]:
    """One paragraph, or none if it would be blank."""
    words = tuple(spans)
    return [Paragraph(tuple(span.as_inline() for span in words))] if any(span.text.strip() for span in words) else []
