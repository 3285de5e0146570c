"""Make sure that a new game builds: its characters, its pictures, its tables and its size."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from itertools import groupby
from math import inf

from aids.diagnostics import Progress, has_errors, warning
from aids.edition import Reading, Styling, read_edition
from aids.edition.selection import GameFiles
from aids.fitting.compositor import Compositor, Sizing, Typesetting
from aids.geometry import PAPERS
from aids.importers.documents.content import Block, Document, Listing, Picture, Prose, Table, Words, as_lines, reworded
from aids.importers.documents.rules import DraftRule
from aids.model.art import Bitmap
from aids.typeset.text.chunks import INVISIBLE
from aids.typeset.text.typesetter import Typesetter

_SMALL_SIZES = {"poker": 900, "a6": 2200, "a5": 4000}
"""Each with the length of a game file's text beyond which it is not worth a trial."""
_STAND_IN = "□"
_MOST_LETTERS_REPLACED = 12
"""With more, the document is in a script that needs a font."""
_WIDEST_MM, _TALLEST_MM, _BESIDE_MM = 80, 70, 20
_MOST_SHRUNK = 0.6
"""Of its width in the document, since it may be a chart with words in it."""
_MM_PER_PIXEL = 25.4 / 151
"""The coarsest that prints with no warning."""


def _read(text: str, document: Document, progress: Progress) -> Reading:
    game = document.game
    files = GameFiles(game, roots=(game.parent, *document.path.absolute().parents))  # wherever its pictures are
    return read_edition(files, Styling(), progress=progress, unsaved={game: text.encode(), **document.files})


def with_printable_characters(blocks: list[Block], document: Document) -> list[Block]:
    """One that no font has becomes its plain form, or a box."""
    edition = _read("game: A\nrules: [{title: A}]", document, lambda step: None).edition
    assert edition is not None
    style = Typesetter(edition.game.theme).body.style()
    letters_replaced: set[str] = set()
    doubts: list[tuple[str, int]] = []

    @cache
    def printable(character: str) -> str:
        if unicodedata.bidirectional(character) in ("R", "AL") and character.isprintable():
            return _STAND_IN
        if character in INVISIBLE or (character >= " " and style.font_for(character)):
            return character
        if character.isspace() or unicodedata.category(character) in ("Cc", "Cf", "Mn", "Me"):
            return " " if character.isspace() else ""
        plain_form = unicodedata.normalize("NFKC", character)
        return plain_form if style.font_for(plain_form) else _STAND_IN

    def mended(words: Words, at: int) -> Words:
        runs = groupby("".join(span.text for span in words), lambda one: printable(one) == _STAND_IN != one)
        for lacking in dict.fromkeys("".join(run) for is_lacking, run in runs if is_lacking):
            doubts.append((f"{_name_of(lacking)} can't be printed, so {_STAND_IN} stands for it", at))
            letters_replaced.update(filter(str.isalpha, lacking))
        texts = ("".join(map(printable, span.text)) for span in words)
        return tuple(span._replace(text=_with_short_blanks(text)) for span, text in zip(words, texts, strict=True))

    mended_blocks = [reworded(block, mended) for block in blocks]
    if len(letters_replaced) > _MOST_LETTERS_REPLACED:
        return blocks
    for message, at in doubts:
        document.remarks.doubt(message, at)
    return mended_blocks


def _name_of(characters: str) -> str:
    """A word is given as it was typed, so that the game's file still has it."""
    if characters.isalpha():
        return f'"{characters}"'
    return ", ".join(f"U+{ord(one):04X} {unicodedata.name(one, '')}".strip() for one in dict.fromkeys(characters))


def _with_short_blanks(text: str) -> str:
    """A line to write on can't be broken, so it must fit a column."""
    return re.sub(r"([_.=-])\1{20,}", lambda run: run[1] * 20, text)


def with_sized_pictures(blocks: list[Block], document: Document) -> list[Block]:
    """One from within the document is no larger than it was there, or than its pixels allow.

    It fits a column, unless the words in it could not be read so.
    """

    def sized(picture: Picture, is_cover: bool) -> Picture:
        art = document.arts.get(picture.file)
        if art is None:
            return picture
        usual = min(_WIDEST_MM, _TALLEST_MM * art.width / art.height)
        own = float(picture.width.removesuffix("mm")) if picture.width.endswith("mm") else inf
        legible = max(picture.narrowest_mm, 0 if is_cover or own == inf else min(_MOST_SHRUNK * own, _WIDEST_MM))
        limits = [own, max(_BESIDE_MM if picture.side else usual, min(legible, 2 * usual))]
        if isinstance(art, Bitmap):
            limits.append(art.width * _MM_PER_PIXEL)
        return picture._replace(width=f"{max(int(min(limits)), 1)}mm")

    first_words = next((index for index, block in enumerate(blocks) if isinstance(block, Prose | Listing)), 0)
    return [
        sized(one, index <= first_words and not one.side) if isinstance(one, Picture) else one
        for index, one in enumerate(blocks)
    ]


def fitted_size(
    text_at: Callable[[list[str]], str], sections: list[DraftRule], document: Document, progress: Progress
) -> list[str]:
    """The aid's keys for the smallest size that holds all on one side, or else for sheets.

    Tables that no sheet holds are rewritten as text. Whatever would still stop a build is warned of.
    """

    def trial(keys: list[str]) -> Typesetting:
        reading = _read(text_at(keys), document, progress)
        if reading.edition is None or has_errors(reading.faults):
            return Typesetting(None, reading.faults)
        return Compositor(reading.edition, Sizing(), PAPERS["a4"], progress).set(reading.edition.resolved.aids[0])

    length = len(re.sub(r"\s+", " ", text_at([])))
    for size, longest in _SMALL_SIZES.items():
        if length <= longest and (small := trial([f"size: {size}"])).set_aid and len(small.set_aid.faces) == 1:
            return [f"size: {size}"]
    while not (outcome := trial(["size: sheet"])).set_aid:
        if trial(["landscape: true"]).set_aid:
            return ["size: sheet", "landscape: true"]
        if not _rewrite_largest_tables(sections, document):
            document.reader.faults += [warning(fault.message, fault.place, fault.hint) for fault in outcome.faults]
            break
    return ["size: sheet"]


def _rewrite_largest_tables(sections: list[DraftRule], document: Document) -> bool:
    """Whether there were any: the widest, and the one with the longest row."""
    rules = [rule for section in sections for rule in section.walk()]
    tables = [block for rule in rules for block in rule.blocks if isinstance(block, Table)]
    if not tables:
        return False
    widest = max(tables, key=lambda table: len(table.rows[0]))
    tallest = max(tables, key=lambda table: max(len(span.text) for row in table.rows for cell in row for span in cell))
    for rule in rules:
        blocks: list[Block] = []
        for block in rule.blocks:
            if isinstance(block, Table) and block in (widest, tallest):
                document.remarks.doubt("no page holds this table, so its rows are paragraphs", block.at)
                blocks += [Prose(as_lines([Table([], [row])])) for row in (block.headings, *block.rows) if any(row)]
            else:
                blocks.append(block)
        rule.blocks = blocks
    return True
