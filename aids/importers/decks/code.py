"""A program's code in a card spreadsheet: whether players need it, and how it reads in words."""

from __future__ import annotations

import re
from collections.abc import Sequence

from aids.format.spreadsheets.cards import Deck
from aids.format.spreadsheets.headings import HEADINGS, means
from aids.importers.decks.values import as_spaced, in_words, use_to_programs, with_words_parted

DATA = re.compile(r"""(?s)\[?\s*\{\s*["'].*:.*\}\s*\]?""")
"""JSON, or nearly so. No markup starts like it."""
_OF_PLAY = r"(.* )?(costs?|price|requires|requirements?|needs|rewards?|produces|production|resources|stats)"
"""A heading of what a card's sentences seldom tell."""
_QUOTE = re.compile(r"""(?<!\w)["']|["'](?!\w)""")
_AMOUNT = r"\s*([^\W\d][\w ]*?)\s*:\s*(\d+)\s*"
_REWRITES = (
    (r"\}\s*,\s*\{", "\n"),
    (r"\w+\s*:\s*(null|false|None|False|\[\]|\{\})|\s*:\s*[Tt]rue\b", ""),
    (r" *[:=] *", ": "),
    (r"[][{}()_]", " "),
    (r" *[,;|&][,;|& ]*", ", "),
    (r" +", " "),
    (r"(?m)^[ ,]+|[ ,]+$", ""),
)


def code_in_words(typed: str) -> str:
    """Such as "2 ore" for {"ore": 2}, and "draw cards 2" for drawCards(2). Other words stay as they are."""
    if not (DATA.fullmatch(typed) or use_to_programs([typed]) == "code"):
        return typed
    text = _QUOTE.sub("", " ".join(typed.split()))
    if re.fullmatch(rf"\{{{_AMOUNT}(,{_AMOUNT})*\}}", text):
        text = ", ".join(f"{amount} {name}" for name, amount in re.findall(_AMOUNT, text))
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return with_words_parted(text)


def is_needed_code(deck: Deck, column: int, texts: Sequence[str]) -> bool:
    """Whether the column holds code that tells what no sentences on its cards do, and is no export of other cells."""
    if use_to_programs(texts) != "code":
        return False
    if means(deck.headings.text(column), _OF_PLAY):
        return True
    rows = [row for row in deck.grid.rows if in_words(row.text(column))]
    for other in set(deck.columns) - {column}:
        heading, told = deck.headings.text(other), [in_words(row.text(other)) for row in rows]
        if means(heading, HEADINGS["flavor"][0]) or use_to_programs(list(filter(None, told))):
            continue
        fewest_words = 1 if means(heading, "|".join(HEADINGS["text"])) else 4
        are_sentences = (len(as_spaced(text).split()) >= fewest_words for text in told)
        are_quoted = (" " in text and text in row.text(column) for text, row in zip(told, rows, strict=True))
        if 2 * max(sum(are_sentences), sum(are_quoted)) > len(rows):
            return False
    return True
