"""Notes in Markdown to a game file: headings become rules, no markup is printed, and no visible word is lost.

front_matter → leftovers → rendering → elements → blocks → outline → drafts
               plain Markdown   HTML      a tree             rules     YAML

Markdown is turned into HTML first, so that one reader serves both it and the HTML that is typed among it.
"""

from __future__ import annotations

from pathlib import Path

from aids.diagnostics import Fault, InputError, Place
from aids.load.keys import FORMAT
from aids.load.reader import Reader
from aids.records import NamedTuple
from aids.scaffold.emit import markup, scalar
from aids.scaffold.language import language_code, own_words
from aids.scaffold.markdown.blocks import BlockReader
from aids.scaffold.markdown.drafts import rule_lines
from aids.scaffold.markdown.elements import parse_html
from aids.scaffold.markdown.front_matter import read_front_matter
from aids.scaffold.markdown.leftovers import plain_lines
from aids.scaffold.markdown.outline import outline, split_title, without_navigation
from aids.scaffold.markdown.pictures import Pictures, vault_of
from aids.scaffold.markdown.remarks import Remarks
from aids.scaffold.markdown.rendering import render
from aids.scaffold.starters import title_of


class Converted(NamedTuple):
    text: str
    """Of the game file."""
    left_out: list[str]
    """A line for each kind of thing, such as "comments: lines 3, 8"."""
    language: str | None


def from_markdown(reader: Reader, notes: Path, path: Path, language: str | None = None) -> Converted:
    """The game file to be saved at `path`. Warnings go to `reader`; raises InputError."""
    source = reader.read_source(notes)
    if source is None:
        raise InputError(*reader.faults)
    remarks = Remarks(reader, source)
    front_matter = read_front_matter(source, remarks)
    language = language or language_code(front_matter.language)
    words = own_words(language) if language else {}

    lines = plain_lines(source, front_matter, remarks)
    page = parse_html(render(lines, remarks, is_in_vault=vault_of(notes) is not None))
    pictures = Pictures(source, notes, path.parent, remarks)
    blocks = BlockReader(pictures, remarks, words.get("example")).read(page)
    title, blocks = split_title(without_navigation(blocks, remarks), front_matter.title, remarks)
    sections = [line for rule in outline(blocks) for line in (*rule_lines(rule), "")]
    if not any(sections):
        raise InputError(Fault("these notes are empty", Place(source, 1), 'Write a heading such as "## Setup".'))

    written = [
        f"format: {FORMAT}",
        f"game: {scalar(markup(title) or title_of(path))}",
        f"language: {language or 'en'}  # a code such as en, de, fr or pt-BR",
        "",
    ]
    if pictures.icons:
        written += ["icons:", *(f"  {icon.name}: {scalar(file)}" for file, icon in pictures.icons.items()), ""]
    written += ["rules:", *sections]
    if not words:  # the aid that a game has by default would get an English title
        written += ["aids:", "  - id: summary", "    # title: Rules summary", ""]
    return Converted("\n".join(written), remarks.left_out(), language)
