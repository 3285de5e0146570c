"""What is pasted into a rule, as blocks. It may name pictures, but no file is opened for it."""

from __future__ import annotations

from pathlib import Path

from aids.diagnostics import Source
from aids.files.reader import Reader, uniform
from aids.importers.documents.content import Block, Document, Heading, Line, Prose, plain
from aids.importers.documents.outline import find_outline
from aids.importers.documents.web_page import read_html

_NAME = "clipboard"


def read_pasted(html: str) -> tuple[list[Block], list[str]]:
    """Its blocks, and a line for each kind of thing that was left out. Raises InputError."""
    document = Document(Reader(), Path(_NAME), Path(_NAME), Source(_NAME, uniform(html)))
    match read_html(html, document, has_pictures=False):
        case [Line(words=words, marker="") | Heading(words=words) | Prose(words=words)] if "\n" not in plain(words):
            blocks: list[Block] = [Prose(words)]  # they may be part of a sentence, whatever they look like alone
        case found:
            blocks = find_outline(found, document)
    return blocks, document.remarks.left_out()
