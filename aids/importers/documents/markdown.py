"""Markdown to blocks: no markup is printed, and no visible word is lost.

`leftovers` gives plain Markdown, `html` renders it, `elements` makes a tree of that, and `blocks` reads the tree.
It is turned into HTML first, so that one reader serves both it and the HTML that is typed among it.
"""

from __future__ import annotations

from aids.format.game import language_code
from aids.importers.documents.blocks import read_blocks
from aids.importers.documents.content import Block, Document
from aids.importers.documents.elements import parse_html
from aids.importers.documents.html import render
from aids.importers.documents.leftovers import plain_lines, read_front_matter
from aids.importers.documents.linked_pictures import vault_of
from aids.importers.documents.text import TEXT_SUFFIXES, is_wrapped


def read_markdown(document: Document) -> list[Block]:
    source, remarks = document.source, document.remarks
    front_matter = read_front_matter(source, remarks)
    document.title = front_matter.title
    document.language = document.language or language_code(front_matter.language)

    lines = plain_lines(source, front_matter, remarks)
    is_seen_as_typed = document.path.suffix.lower() in TEXT_SUFFIXES and not is_wrapped(source.lines)
    page = parse_html(render(lines, remarks, keeps_line_ends=is_seen_as_typed or vault_of(document.path) is not None))
    return read_blocks(page, document, is_web_page=False)
