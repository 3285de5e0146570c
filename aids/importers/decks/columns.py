"""One column of a card spreadsheet, and what its heading and its cells are like."""

from __future__ import annotations

import re
from collections.abc import Callable
from statistics import mean

from aids.diagnostics import column_letters
from aids.format.spreadsheets.cards import Deck
from aids.format.spreadsheets.headings import HEADINGS, NUMBER, means, words_of
from aids.importers.decks.code import code_in_words, is_needed_code
from aids.importers.decks.pictures import is_picture_name
from aids.importers.decks.values import as_spaced, in_words

LONGEST_STAT = 24
"""In characters. A column with a longer cell may be prose."""
LONGEST_TITLE = 45
"""Of most cards."""
ANSWER = r"(.* )?(ans|answer|antwort|réponse|respuesta|resposta|risposta)( ?\d+)?"
ATTACK = (
    r"(base )?(attack|atk|att|power|pow|strength|str|might|damage|dmg|att?aque|attacco|angriff|stärke|force|fuerza)"
)
HEALTH = r"(base |max )?(health|hp|hit points|life|toughness|def(en[cs]e|ensa|esa)?|défense|vida|vie|pv|vita|leben)"
TEXT = "|".join(HEADINGS["text"])
STOP = re.compile(r"[.!?。]$")
_AMOUNT = re.compile(r"[-+]?(\d+|[XYZ])")
_NAME = re.compile(r"[^\W\d]{3,}([ '’-][^\W\d]+){0,2}")


class Column:
    def __init__(self, deck: Deck, number: int) -> None:
        self.number = number
        self.heading = deck.headings.text(number)
        self.has_heading = self.heading not in ("", f"Column {column_letters(number)}")
        self.stem = words_of(self.heading).rstrip("0123456789 ")
        """The same for "Effect 1" and "Effect 2"."""
        self.rows = deck.grid.rows
        self.cells = [row.cells[number] for row in self.rows if number in row.cells]
        self.texts = [text for cell in self.cells if (text := in_words(cell.text))]
        self.is_needed_code = is_needed_code(deck, number, self.texts)
        if self.is_needed_code:
            self.texts = list(map(code_in_words, self.texts))
        self._spaced = list(map(as_spaced, self.texts))
        self.variety = len(set(self.texts))
        self.mean_length = mean(map(len, self._spaced or [""]))

    def is_headed(self, pattern: str) -> bool:
        return means(self.heading, pattern)

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(1 for text in self.texts if test(text)) > len(self.texts)

    def has_figures(self) -> bool:
        return self.mostly(NUMBER.fullmatch)

    def has_words(self) -> bool:
        return self.mostly(lambda text: re.search(r"[^\W\d_]{2}", text) and not is_picture_name(text))

    def is_stat_like(self) -> bool:
        """Its cells are such as "3" and "+X"."""
        return self.mostly(_AMOUNT.fullmatch) and not any(" " in text for text in self.texts)

    def is_placeholder(self) -> bool:
        return bool(self.texts) and all(text.lower().startswith("lorem ipsum") for text in self.texts)

    def has_phrase(self) -> bool:
        """One that is too long for a stat."""
        return any(len(text) > LONGEST_STAT and " " in text for text in self._spaced)

    def is_wordy(self) -> bool:
        return self.mean_length > LONGEST_STAT * 0.8 or any(len(text) > 2 * LONGEST_STAT for text in self._spaced)

    def tells_cards_apart(self) -> bool:
        return 3 * self.variety > 2 * len(self.rows)

    def has_names(self) -> bool:
        """An id such as "Garden" or "fire_ball" is a name too."""
        return self.is_headed(HEADINGS["title"][0]) or (self.tells_cards_apart() and self.mostly(_NAME.fullmatch))

    def is_stock(self) -> bool:
        """Counts that would leave out most cards tell what is at hand, or what was printed last."""
        return 4 * self.texts.count("0") > 3 * len(self.rows)


def is_sentence(text: str) -> bool:
    text = as_spaced(text)
    return len(text) > LONGEST_TITLE or (len(text) > LONGEST_STAT and text.count(" ") > 4)


def is_phrase(text: str) -> bool:
    return as_spaced(text).count(" ") > 2
