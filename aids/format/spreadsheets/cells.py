"""The cells that the reader of each format gives, and how their emphasis reaches the texts made of them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from enum import Enum
from itertools import islice
from typing import Literal, NamedTuple

from aids.diagnostics import Place
from aids.model.game import Rule
from aids.model.text import PLAIN, Span, Style, Text

MOST_ROWS = 5000
MOST_COLUMNS = 100
_TYPE_AS_TEXT = "Give the cell the format Text, and type it as it should print."
_SMALL_CHARACTERS = {
    "superscript": dict(
        zip("0123456789+-−=()abcdefghijklmnoprstuvwxyz", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ", strict=True)
    ),
    "subscript": dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True)),
}
_WRITTEN_DATE = re.compile(r"[^\W\d]{3}.*\d{4}|\d{4}.*[^\W\d]{3}")

Emphasis = Mapping[Place | None, Sequence[Span]]
"""The parts of each cell that has any emphasis."""


class Doubt(Enum):
    """Why a cell may not print as its author meant. It is an error if the cell can't print as it shows."""

    DATE = (
        "warning",
        "this cell is a date or a time: a spreadsheet makes one of a value such as 1-2, 1/2 or 1:2",
        "Give the cell the format Text, and type the value again. If a date is meant, write out its month and year.",
    )
    ERROR = (
        "warning",
        "this cell holds a formula's error",
        "Mend the formula. For text that starts with +, - or =, give the cell the format Text, and type it again.",
    )
    LOCAL_DATE = (
        "error",
        "this cell is a date or a time, and the file doesn't say how it shows: that depends on the computer",
        _TYPE_AS_TEXT,
    )
    NO_RESULT = (
        "error",
        "this formula has no stored result",
        "Open the file in a spreadsheet program, and save it again.",
    )
    NUMBER_FORMAT = ("error", "this cell's number format can't be printed as it shows", _TYPE_AS_TEXT)
    PICTURE = (
        "error",
        "this cell holds a picture, or the #VALUE! that Excel stores for one, and that can't be printed",
        "Save the picture as a file beside the spreadsheet, and type its name in a column headed Image.",
    )
    RAISED = (
        "error",
        "this cell has raised or lowered letters that can't be printed so",
        "Set them on the line. Figures may be raised or lowered, and small letters raised.",
    )

    def __init__(self, severity: Literal["error", "warning"], message: str, hint: str) -> None:
        self.severity = severity
        self.message = message
        self.hint = hint


class Cell(NamedTuple):
    row: int
    column: int
    """Both count from 1."""
    text: str = ""
    doubt: Doubt | None = None
    emphasis: tuple[Span, ...] = ()
    """All of its text, if any of that is bold, italic or struck."""
    height: int = 1
    width: int = 1
    """Of a merged cell: how many rows and columns it takes."""
    in_hidden_row: bool = False
    in_hidden_column: bool = False
    is_formula: bool = False

    @property
    def is_filled(self) -> bool:
        return bool(self.text or self.doubt)


class Sheet(NamedTuple):
    name: str
    """Empty unless the file has others."""
    cells: Iterable[Cell]
    """Without those that a merged cell covers. They are read as they are asked for, which may raise InputError."""
    is_hidden: bool = False


class Lettering(NamedTuple):
    """What is printed of a workbook's font."""

    bold: bool = False
    italic: bool = False
    struck: bool = False
    position: str = "baseline"
    """Or "superscript" or "subscript"."""


Run = tuple[str, Lettering]


def cell_of_runs(row: int, column: int, runs: Iterable[Run], doubt: Doubt | None) -> Cell:
    """Raised and lowered text becomes the characters that are so, such as ² and ₂."""
    spans = []
    for text, lettering in runs:
        if small := _SMALL_CHARACTERS.get(lettering.position):
            if any(character not in small for character in re.findall("[A-Za-z]", text)):
                doubt = Doubt.RAISED
            text = text.translate(str.maketrans(small))
        spans.append(Span(text, Style(lettering.bold, lettering.italic, struck=lettering.struck)))
    has_emphasis = any(span.style != PLAIN for span in spans)
    return Cell(row, column, "".join(span.text for span in spans), doubt, tuple(spans) if has_emphasis else ())


def doubt_of_date(shown: str) -> Doubt | None:
    """One with its month in letters and its whole year was surely meant."""
    return None if _WRITTEN_DATE.search(shown) else Doubt.DATE


# A text gets its cell's bold, italic and struck parts after its markup is read. Stars and tildes put round those parts
# could pair with the user's own, and don't count in the middle of a word.


def emphasise_card(card: Rule, emphasis: Emphasis) -> Rule:
    def change(text: Text) -> Text:
        return emphasise(text, emphasis)

    return card._replace(
        title=change(card.title),
        cost=change(card.cost),
        tags=tuple(map(change, card.tags)),
        body=tuple(block.with_texts(change) for block in card.body),
        brief=tuple(block.with_texts(change) for block in card.brief),
        back=tuple(block.with_texts(change) for block in card.back),
    )


def emphasise(text: Text, emphasis: Emphasis) -> Text:
    parts = emphasis.get(text.place)
    if not parts:
        return text
    printed = "".join(span.plain for paragraph in text.paragraphs for span in paragraph.spans)
    styles = _styles_of(printed, parts)

    def restyled(spans: Sequence[Span]) -> Iterator[Span]:
        for span in spans:
            own = list(islice(styles, len(span.plain)))
            if span.icon or span.placeholder:
                yield span._replace(style=span.style.within(own[0]))
            else:
                yield from (
                    Span(letter, span.style.within(style)) for letter, style in zip(span.text, own, strict=True)
                )

    return text.with_spans(restyled)


def _styles_of(printed: str, parts: Sequence[Span]) -> Iterator[Style]:
    """For each printed character, the style of the one that was typed for it."""
    typed = "".join(part.text for part in parts).replace("\n", " ")
    styles = [part.style for part in parts for _ in part.text]
    differences = SequenceMatcher(None, typed, printed, autojunk=False).get_opcodes()
    for _, typed_start, typed_end, start, end in differences:
        for offset in range(end - start):
            yield styles[max(min(typed_start + offset, typed_end - 1), 0)]
