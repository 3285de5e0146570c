"""A document to a game file that builds at once, with no word lost.

A format's reader gives the blocks of `content`. `outline` finds what they are, `rules` arranges and writes them, and
`proof` tries the result in type.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from aids.diagnostics import Fault, InputError, Place, Progress, Source, no_progress
from aids.files.reader import LARGEST_TEXT, Reader
from aids.format.fields import FORMAT
from aids.format.game import own_words
from aids.format.markup_writer import markup
from aids.importers.documents.content import LARGEST_FILE, Block, Document, Words, as_lines, plain
from aids.importers.documents.language import believed_language
from aids.importers.documents.markdown import read_markdown
from aids.importers.documents.outline import find_outline
from aids.importers.documents.proof import fitted_size, with_printable_characters, with_sized_pictures
from aids.importers.documents.rules import (
    DraftRule,
    add_comments,
    arrange_in_rules,
    rule_lines,
    split_title,
    without_navigation,
)
from aids.importers.documents.text import TEXT_SUFFIXES, is_markdown, read_text
from aids.importers.documents.web_page import read_web_page
from aids.importers.encodings import guessed_encoding
from aids.importers.starters import title_of
from aids.model.text import Span
from aids.yamltext.scalars import scalar


def _read_docx(document: Document) -> list[Block]:
    from aids.importers.documents.docx import read_docx  # python-docx and lxml are slow to load

    return read_docx(document)


def _read_pdf(document: Document) -> list[Block]:
    from aids.importers.documents.pdf import read_pdf

    return read_pdf(document)


_READERS: dict[str, Callable[[Document], list[Block]]] = {
    ".pdf": _read_pdf,
    ".docx": _read_docx,
    ".html": read_web_page,
    ".htm": read_web_page,
}
"""Of the formats that are not read as lines of text, by their files' endings."""

_NAMES_NO_GAME = re.compile(
    r"(?i)(?:\W*(?:the|game|rules?|book|quick|card|reference|sheet|summary|instructions|how to play|manual"
    r"|(?:spiel|spel)?(?:regel[ns]?|regler|anleitung)|règles?|regol[ae](?:mento)?|reg[lr]as|reglamento|zasady|pravidla"
    r"|правила|du jeu|del gioco|del juego|do jogo|gry|hry|игры))+\W*"
)
_LONGEST_TEXT = 500_000
_SAVE_AS_UTF_8 = 'Open it in a text editor, and choose "Save As" and the encoding UTF-8.'
_SAVE_AS_WORD = 'Open it in Word or LibreOffice, choose "Save As" and the type DOCX, and use that file.'
_UNREAD_FORMATS = {
    ".doc": ("Word's old format", _SAVE_AS_WORD),
    ".rtf": ("Rich Text Format", _SAVE_AS_WORD),
    ".odt": ("OpenDocument", _SAVE_AS_WORD),
    ".pages": ("the format of Pages", 'In Pages, choose "File", "Export To" and "Word", and use that file.'),
    ".gdoc": ("a link to Google Docs", 'There, choose "File", "Download" and "Microsoft Word", and use that file.'),
}


class Converted(NamedTuple):
    text: str
    """Of the game file."""
    files: dict[Path, bytes]
    """The pictures to save with it."""
    left_out: list[str]
    """A line for each kind of thing, such as "comments: lines 3, 8"."""
    unsure: list[str]
    language: str | None
    is_language_guessed: bool


def from_document(
    reader: Reader,
    notes: Path,
    path: Path,
    language: str | None = None,
    title: str | None = None,
    progress: Progress = no_progress,
) -> Converted:
    """The game file to be saved at `path`. Warnings go to `reader`; raises InputError."""
    document, read = _opened(reader, notes, path)
    document.language = language
    remarks = document.remarks
    blocks = without_navigation(read(document), remarks)
    stated = document.language
    document.language = language or believed_language(stated, plain(as_lines(blocks)))
    blocks = find_outline(blocks, document)
    blocks = with_sized_pictures(with_printable_characters(blocks, document), document)
    own_title, blocks = split_title(blocks, document.title, remarks)
    sections = arrange_in_rules(blocks)
    if not any(map(rule_lines, sections)):
        raise InputError(Fault("these notes are empty", Place(document.source), "Write some rules in them first."))

    titles = _titles(own_title, title, document)
    size = fitted_size(lambda size: _game_text(document, titles, sections, size), sections, document, progress)
    add_comments(sections, remarks)
    text = _game_text(document, titles, sections, size)
    files = {file: data for file, data in document.files.items() if f"/{file.name}" in text}
    return Converted(text, files, remarks.left_out(), remarks.unsure(), document.language, document.language != stated)


def _opened(reader: Reader, notes: Path, path: Path) -> tuple[Document, Callable[[Document], list[Block]]]:
    """The document, and the reader of its format."""
    suffix = notes.suffix.lower()
    if suffix in _UNREAD_FORMATS:
        name, hint = _UNREAD_FORMATS[suffix]
        raise InputError(Fault(f"this file is in {name}, which can't be read", Place(Source(str(notes))), hint))
    data = reader.read_bytes(notes, None, LARGEST_FILE if suffix in _READERS else LARGEST_TEXT)
    if data is None:
        raise InputError(*reader.faults)
    if suffix in _READERS:
        return Document(reader, notes, path, Source(str(notes)), data), _READERS[suffix]
    encoding = guessed_encoding(data)
    source = reader.read_source(notes, None, _SAVE_AS_UTF_8, has_pages=True, encoding=encoding)
    if source is None:
        raise InputError(*reader.faults)
    document = Document(reader, notes, path, source)
    if not encoding.lower().startswith("utf"):
        document.remarks.doubt(f"this file is not in UTF-8, so its letters are read as {encoding} has them", 1)
    if sum(map(len, source.lines)) > _LONGEST_TEXT:
        raise document.refusal(f"this text is too long: the limit is {_LONGEST_TEXT:,} characters", "Use a part of it.")
    is_plain = suffix in TEXT_SUFFIXES and not is_markdown(source.lines)
    return document, read_text if is_plain else read_markdown


def _titles(own_title: Words, typed: str | None, document: Document) -> tuple[str, str]:
    """Of the game and of its aid, in markup. Under a typed title, the document's own becomes the aid's."""
    label = own_words(document.language).get("summary", "") if document.language else ""
    if own_title and not typed and not _NAMES_NO_GAME.fullmatch(plain(own_title)):
        return markup(own_title), "" if label.casefold() in plain(own_title).casefold() else label
    name = markup([Span(" ".join(typed.split()))]) if typed else title_of(document.game)
    return name, label if markup(own_title).casefold() in name.casefold() else markup(own_title)


def _game_text(document: Document, titles: tuple[str, str], sections: list[DraftRule], size: list[str]) -> str:
    """`size` has the aid's keys for it."""
    game_title, aid_title = titles
    rules = "\n".join(line for section in sections for line in (*rule_lines(section), ""))
    lines = [
        f"format: {FORMAT}",
        f"game: {scalar(game_title)}",
        f"language: {document.language or 'en'}  # a code such as en, de, fr or pt-BR",
        "",
    ]
    used = {file: icon for file, icon in document.icons.items() if icon.markup in rules + game_title + aid_title}
    if used:
        lines += ["icons:", *(f"  {icon.name}: {scalar(file)}" for file, icon in used.items()), ""]
    aid = [f"title: {scalar(aid_title)}" if aid_title else "# title: Rules summary", *size]
    return "\n".join([*lines, "rules:", rules, "aids:", "  - id: summary", *(f"    {key}" for key in aid), ""])
