"""What is pasted into a rule, as blocks. It may name pictures, but no file is opened for it."""

from __future__ import annotations

from pathlib import Path

from aids.diagnostics import Source
from aids.files.reader import Reader, uniform
from aids.importers.documents.content import Block, Document
from aids.importers.documents.outline import find_outline
from aids.importers.documents.text import read_text
from aids.importers.documents.web_page import read_html

_NAME = "clipboard"


def read_pasted(pasted: str, *, is_html: bool) -> tuple[list[Block], list[str]]:
    """Its blocks, and a line for each kind of thing that was left out. Raises InputError."""
    document = Document(Reader(), Path(_NAME), Path(_NAME), Source(_NAME, uniform(pasted)))
    blocks = read_html(pasted, document, has_pictures=False) if is_html else read_text(document)
    return find_outline(blocks, document), document.remarks.left_out()
