"""Find what a document's lines are, in any format.

Lines are mended and contents left out here; then come the tables, the headings and the lists.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import pairwise
from math import inf

from aids.format.game import own_words
from aids.importers.documents.content import (
    Block,
    Contents,
    Document,
    Heading,
    Line,
    Omission,
    Picture,
    Prose,
    Remarks,
    Table,
    Words,
    cut,
    divided,
    in_bold,
    is_all_bold,
    letters,
    plain,
    runs_of_lines,
    text_of,
    trimmed,
)
from aids.importers.documents.headings import OPENING, with_headings
from aids.importers.documents.language import small_words
from aids.importers.documents.lists import (
    is_unpunctuated,
    number_of,
    with_lists,
    with_markers_apart,
)
from aids.importers.documents.looks import (
    FEWEST_IN_A_LIST,
    LONGEST_HEADING,
    LONGEST_PLAIN_HEADING,
)
from aids.importers.documents.typed_tables import with_tables
from aids.model.text import Span

_FEWEST_IN_BARE_CONTENTS = 8
"""Fewer may be a summary, such as the phases of a turn."""

_CONTENTS_ENTRY = re.compile(r"(?=.*\d$)(?P<name>.*\w.*?)[\s.…_]+\d{1,3}")
_STARRED = re.compile(
    r"(?<![\w*)])(?P<stars>\*\*(?=[^\s*])|\*(?=[^\W\d])(?![^*]*[+=/,]))(?P<words>[^*]+)(?<=\S)(?P=stars)(?![\w*])"
)
_BULLETED = re.compile(r"(?m)^[•●▪◦]")


def find_outline(blocks: list[Block], document: Document) -> list[Block]:
    """With no `Line` left. The document's title, if its looks show one, is a heading of `TITLE_LEVEL`."""
    states_sections = any(isinstance(block, Heading) and block.level > 1 for block in blocks) or (
        sum(isinstance(block, Heading) for block in blocks) > 1
    )
    blocks = [part for block in blocks for part in _as_lines(block, states_sections)]
    if not any(isinstance(block, Line) for block in blocks):
        return blocks
    blocks = with_markers_apart(blocks)
    blocks = _without_bare_contents(_without_contents(blocks, document.remarks), document.remarks)
    blocks = with_tables(blocks, document.remarks)
    blocks = with_headings(_with_sentences_joined(blocks, document.language or "en"), document)
    return with_lists(blocks, own_words(document.language or "en").get("example", ""))


def _as_lines(block: Block, states_sections: bool) -> Iterator[Block]:
    """One for each part between line breaks. Prose is left as it is, where its file has a structure of its own."""
    is_prose = isinstance(block, Prose) and not block.links_line
    if isinstance(block, Line):
        block = block._replace(words=_with_typed_stress(block.words))
    if isinstance(block, Prose) and is_prose and (not states_sections or _BULLETED.search(letters(block.words))):
        block = Line(block.words, block.at, room_before=1)
    if not isinstance(block, Line):
        yield block
        return
    parts = [part for part in divided(block.words, "\n") if letters(part).strip()]
    for index, words in enumerate(parts):
        line = block._replace(words=words if "\t" in letters(trimmed(words)) else trimmed(words))
        if index:
            is_heading = block.heading_level is not None and is_unpunctuated(line)
            line = line._replace(room_before=0, marker="", indent=block.indent + bool(block.marker))
            line = line if is_heading else line._replace(heading_level=None)
        yield line


def _with_typed_stress(words: Words) -> Words:
    """Two stars on each side stand for bold, and one for italics."""
    for found in reversed(list(_STARRED.finditer(letters(words)))):
        stressed = cut(words, *found.span("words"))
        italic = tuple(span._replace(style=span.style._replace(italic=True)) for span in stressed)
        styled = italic if found["stars"] == "*" else in_bold(stressed)
        if styled != stressed or found["stars"] == "**":  # within italics, the stars are all that sets them apart
            words = (*cut(words, 0, found.start()), *styled, *cut(words, found.end()))
    return words


def _with_sentences_joined(blocks: list[Block], language: str) -> list[Block]:
    """Where a line breaks off and the next goes on, even past pictures."""
    joined: list[Block] = []
    last = 0
    for block in blocks:
        above = joined[last] if joined else None
        if isinstance(above, Line) and isinstance(block, Line) and _breaks_off(above, block, language):
            joined[last] = above._replace(words=(*above.words, Span(" "), *block.words))
            continue
        if not isinstance(block, Picture):
            last = len(joined)
        joined.append(block)
    return joined


def _breaks_off(above: Line, line: Line, language: str) -> bool:
    start, rest = text_of(above), text_of(line)
    if above.size != line.size or above.heading_level is not None or line.heading_level is not None or line.marker:
        return False
    if not re.search(r"[\w,]$", start) or start[0].islower():
        return False
    is_long = len(start) > LONGEST_PLAIN_HEADING + 20
    is_prose = len(start.split()) > 3 and not is_all_bold(above.words) and not is_unpunctuated(line)
    if rest[0].islower():
        is_name = is_all_bold(line.words) and rest.isalpha()
        hangs = start.split()[-1] in small_words(language) and len(start.split()) > 5
        return ((is_long or hangs) and not is_name) or (is_prose and (bool(above.size) or ": " in start))
    if not (is_prose and above.size and line.room_before < 0.3):
        return False
    if re.match(r"\d+ [a-z]", rest):
        return start[0].isalpha()
    opens_with_name = is_all_bold(line.words) or ": " in rest[:30]
    return is_long and start.split()[-1] in small_words(language) and not opens_with_name


def _without_contents(blocks: list[Block], remarks: Remarks) -> list[Block]:
    """Lines that give the page numbers of other lines."""
    texts = {_name(line) for line in blocks if isinstance(line, Line) and not text_of(line)[-1].isdigit()}
    kept: list[Block] = []
    for lines, members in runs_of_lines(
        blocks, lambda line: len(text_of(line)) < 300 and _CONTENTS_ENTRY.fullmatch(text_of(line))
    ):
        pages = [int(re.findall(r"\d+", text_of(line))[-1][-3:]) for line in lines]
        named = sum(_name(line) in texts - {""} for line in lines)
        if named >= max(FEWEST_IN_A_LIST, len(lines) * 0.7) and pages == sorted(pages):
            remarks.leave_out(Omission.CONTENTS, lines[0].at)
            kept.append(Contents())
        else:
            kept += members
    for index, (above, block) in enumerate(pairwise(kept), 1):
        is_announced = isinstance(above, Line) and _name(above).endswith("contents")  # costs may rise as pages do
        last_page = inf if is_announced else len(remarks.page_starts)
        if isinstance(block, Table) and (is_announced or index < OPENING) and _is_contents(block, texts, last_page):
            remarks.leave_out(Omission.CONTENTS, block.at)
            kept[index] = Contents()
    return kept


def _is_contents(table: Table, texts: set[str], last_page: float) -> bool:
    """Whether its cells, read down each pair of columns, are the names of other lines with rising page numbers."""
    columns = [list(column) for column in zip(*table.rows, strict=False)]
    names = [_name(Line(cell, 0)) for column in columns[::2] for cell in column if cell]
    pages = [plain(cell) for column in columns[1::2] for cell in column if cell]
    are_pages = len(pages) == len(names) and all(map(str.isdecimal, pages)) and pages == sorted(pages, key=int)
    named = sum(name in texts - {""} for name in names)
    return are_pages and named >= max(_FEWEST_IN_BARE_CONTENTS, len(names) * 0.7) and int(pages[-1]) <= last_page


def _without_bare_contents(blocks: list[Block], remarks: Remarks) -> list[Block]:
    """A long run of short lines at the start, each of which comes again, in the same order, over something else."""
    names = [_name(one) if isinstance(one, Line) and len(text_of(one)) <= LONGEST_HEADING else "" for one in blocks]
    for start, first in enumerate(blocks[:OPENING]):
        if not isinstance(first, Line) or not names[start] or names[start] not in names[start + 1 :]:
            continue
        again = names.index(names[start], start + 1)
        later = iter(names[again:])
        end = next((index for index in range(start, again) if not names[index] or names[index] not in later), again)
        numbers = [number_of(one) if isinstance(one, Line) else None for one in blocks[:again]]
        while start < end < again and names[end] and numbers[end] == (numbers[end - 1] or -2) + 1:
            end += 1  # an entry whose section was renamed
        is_copy = names[start:end] == names[again : again + end - start]
        if end - start >= _FEWEST_IN_BARE_CONTENTS and not is_copy:
            remarks.leave_out(Omission.CONTENTS, first.at)
            return [*blocks[:start], Contents(), *blocks[end:]]
    return blocks


def _name(line: Line) -> str:
    return re.sub(r"[\W\d_]", "", text_of(line)).casefold()
