"""Which rows among a sheet's cards are none: subheadings, sums and stray cells."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise, takewhile
from statistics import median

from aids.format.spreadsheets.cards import Deck
from aids.format.spreadsheets.grid import Row
from aids.format.spreadsheets.headings import NUMBER, SENTENCE, is_like_heading, means
from aids.importers.decks.asides import ASIDE
from aids.importers.decks.roles import Roles
from aids.importers.decks.unprinted import FRAME, KIND
from aids.importers.decks.values import TYPE_OF_DATA, count_in

SUBHEADING = "a subheading, it seems"
_COMMENTED_OUT = re.compile(r"//|/\*|#(?![\da-fA-F]{3,8}$|\d|[A-Z/]+[!?]?$)")
"""Not so a colour, a number or a formula's error."""
_REMOVED = re.compile(r"(?i)\W*(removed|deleted|(do not|don't) print)\W*")
"""In place of a card's kind or status. Under another heading, such as "After use", it may be a rule."""
_OUTDATED = re.compile(r"(?i)\W*(deprecated|obsolete|scrapped)\W*")
"""Only as its status, since a game may have such a kind of card."""
_STATUS = r"((dev|design|print) )?status|notes?|comments?"
_FEWEST_CELLS_UNDER_SUBHEADINGS = 3
"""Where cards have fewer, a name that stands alone may well be a card."""
_WIDEST_GAP = 1
"""In empty rows, between a table and a card that has only one cell."""
_FEWEST_ADDED = 4
"""The sum of fewer figures may be a card's own by chance."""
_FEWEST_ODD_COPIES = 30
_NAME = re.compile(r"(\S+( \S+){0,2}|[\w'’-]+( \w[\w'’-]*){3,5}!?)(?<![.:])")
"""A few words, or some more with no signs between them."""


def rows_by_reason(deck: Deck, roles: Roles) -> dict[str, list[Row]]:
    """Those that are no card, by what they seem to be. The cards are under ""."""
    usual = _UsualCard(deck, roles)
    reasons: dict[str, list[Row]] = {}
    for row in deck.grid.rows:
        reasons.setdefault(usual.why_no_card(row), []).append(row)
    finders: dict[str, Callable[[Sequence[Row]], list[Row]]] = {
        "sums and notes below the cards, it seems": lambda cards: _foot(cards, deck.grid.rows, roles),
        "drafts, it seems, since they have no count": lambda cards: _drafts(cards, roles),
        "notes below the cards, it seems": usual.notes_below,
    }
    for why, find in finders.items():
        if found := find(reasons.get("", [])):
            reasons[""] = [row for row in reasons[""] if row not in found]
            reasons[why] = found
    return reasons


def uncounted_rows(cards: Sequence[Row], roles: Roles) -> list[Row]:
    """Those whose count is blank, if that may not mean 1: most cards have a count, and some have a 1."""
    counts = [row.text(roles.keys.get("count")) for row in cards]
    if "1" not in map(count_in, counts) or 2 * counts.count("") >= len(counts):
        return []
    return [row for row, count in zip(cards, counts, strict=True) if not count]


def overcounted_rows(cards: Sequence[Row], roles: Roles) -> list[Row]:
    """Those whose count is large and ten times that of nearly any other, or is that of all the others together."""
    counts = [int(count_in(row.text(roles.keys.get("count"))) or 1) for row in cards]
    usual = sorted(counts)[(len(counts) - 1) * 9 // 10]
    odd = {count for count in counts if count >= max(_FEWEST_ODD_COPIES, 10 * usual)}
    if len(counts) > _FEWEST_ADDED and 2 * counts[-1] == sum(counts):
        odd.add(counts[-1])
    return [row for row, count in zip(cards, counts, strict=True) if count in odd]


def _foot(cards: Sequence[Row], rows: Sequence[Row], roles: Roles) -> list[Row]:
    """The rows below the last title, from the first that adds up a column. Most cards have titles."""
    titled = [row for row in cards if row.text(roles.keys.get("title"))]
    if 2 * len(titled) <= len(cards):
        return []
    above = [row for row in cards if row.number <= titled[-1].number]
    sums = (row for row in rows if row.number > above[-1].number and _adds_up(row, above, roles))
    first = next(sums, None)
    return [row for row in cards if first and row.number >= first.number]


def _adds_up(row: Row, above: Sequence[Row], roles: Roles) -> bool:
    """A sum that was typed may be out of date, so it need only be near. A text or a small count marks a card."""
    *counts, count = (int(count_in(each.text(roles.keys.get("count"))) or 0) for each in (*above, row))
    if row.text(roles.keys.get("text")) or 0 < 2 * count < sum(counts):
        return False
    for column in _of_figures(row, roles):
        figures = [_number(card, column) for card in above if NUMBER.fullmatch(card.text(column))]
        own, total = _number(row, column), sum(figures)
        if len(figures) >= _FEWEST_ADDED and own > max(figures) and abs(own - total) <= total / 10:
            return True
    return False


def _number(row: Row, column: int) -> float:
    return float(row.text(column).replace(",", "."))


def _drafts(cards: Sequence[Row], roles: Roles) -> list[Row]:
    """Rows with no count at the end of the sheet, where several lack a title too; and any set apart at its top.

    Among the finished cards, a blank count is 1.
    """
    uncounted = uncounted_rows(cards, roles)
    untitled = [row for row in cards if not row.text(roles.keys.get("title"))]
    unfinished = [row for row in untitled if row in uncounted]
    if len(unfinished) <= max(1, len(untitled) / 2):
        return []
    end = cards[cards.index(unfinished[0]) :]
    drafts = [row for row in end if row in uncounted]
    if 2 * len(drafts) <= len(end):
        return []
    top = list(takewhile(lambda row: row in uncounted and row not in drafts, cards))
    is_set_apart = bool(top) and cards[len(top)].number > top[-1].number + 1
    return top + drafts if is_set_apart else drafts


class _UsualCard:
    """What most rows are like, against which each is judged."""

    def __init__(self, deck: Deck, roles: Roles) -> None:
        rows = deck.grid.rows
        self._roles, self._headings = roles, deck.headings
        self._title, self._count = roles.keys.get("title"), roles.keys.get("count")
        self._printed = [column for column in deck.columns if column not in roles.skipped]
        self._has_subheadings = median(len(self._filled(row)) for row in rows) >= _FEWEST_CELLS_UNDER_SUBHEADINGS
        widths = [len(self._filled(row)) for row in rows if self._title in row.cells]
        self._is_titled, self._width = 2 * len(widths) > len(rows), median(widths or [len(self._printed)])
        nameless = (row for row in rows if self._title not in row.cells and 2 * len(self._filled(row)) > self._width)
        nameless_faces = {tuple(map(row.text, self._printed)) for row in nameless}
        self._has_nameless_cards = len(nameless_faces) > max(3, len(rows) / 4) or self._has_full_nameless_rows(rows)
        formulas = Counter(column for row in rows for column, cell in row.cells.items() if cell.is_formula)
        self._typed = [column for column in deck.columns if formulas[column] < len(rows) / 4]
        figures = Counter(column for row in rows for column in _of_figures(row, roles))
        words = Counter(column for row in rows for column in row.cells) - figures
        self._figure_columns = [at for at in self._printed if 2 * figures[at] > len(rows)]
        self._of_words = [at for at in self._printed if words[at] > max(4 * figures[at], len(rows) / 2)]
        self._of_kinds = [at for at in deck.columns if means(deck.headings.text(at), f"{KIND}|{FRAME}|side|face")]
        self._titles = Counter(row.text(self._title) for row in rows)
        others = [at for at in deck.columns if at not in (self._title, roles.keys.get("text"))]
        self._of_status = [at for at in others if means(deck.headings.text(at), _STATUS)]
        self._of_groups = [at for at in others if means(deck.headings.text(at), f"{KIND}|set|deck")]
        if self._title and 2 * len(self._titles) <= len(rows):  # the titles are kinds
            self._of_groups.append(self._title)
        self._last_full_row = max((row.number for row in rows if len(self._filled(row)) > 1), default=0)
        self._used_rows = deck.grid.every_row.keys()
        self._most_copies = max(int(count_in(row.text(self._count)) or 0) for row in rows)

    def why_no_card(self, row: Row) -> str:
        if _COMMENTED_OUT.match(row.texts[0]) and len(self._printed) > 1:  # in a plain list, it is a hashtag
            return "marked as a comment"
        if self._is_withdrawn(row):
            return "marked as no longer in the game"
        if len(row.texts) > 1 and all(map(TYPE_OF_DATA.fullmatch, row.texts)):
            return "a program's types of data"
        if self._repeats_headings(row):
            return "the headings again"
        if self._is_back(row):
            return 'the back of the cards, it seems. "backs" chooses theirs'
        if self._is_faceless(row):
            return "no title or text"
        text = row.text(self._roles.keys.get("text"))
        if (not text or NUMBER.fullmatch(text)) and self._is_sum(row):
            return "sums of other rows"
        return SUBHEADING if self._is_subheading(row) else ""

    def notes_below(self, cards: Sequence[Row]) -> list[Row]:
        """Lone cells past a gap, under cards that have titles and more. A name or a whole rule may yet be a card."""
        if not (self._is_titled and self._width > 1):
            return []
        rows = [row for row in cards if row.number >= self._last_full_row]
        for at, (above, row) in enumerate(pairwise(rows), 1):
            if sum(number not in self._used_rows for number in range(above.number, row.number)) > _WIDEST_GAP:
                nameless = (note for note in rows[at:] if not _NAME.fullmatch(note.text(self._title)))
                return [note for note in nameless if not self._has_rule(note)]
        return []

    def _has_full_nameless_rows(self, rows: Sequence[Row]) -> bool:
        """Several that differ, among the titled ones, and that lack little else. A template's rows are all alike."""
        titled = [row.number for row in rows if self._title in row.cells]
        among = (row for row in rows if titled and titled[0] < row.number < titled[-1] and self._title not in row.cells)
        full = (row for row in among if len(self._filled(row)) >= max(3, 0.75 * self._width))
        return len({tuple(map(row.text, self._printed)) for row in full}) > 1

    def _filled(self, row: Row) -> list[int]:
        return [column for column in self._printed if column in row.cells]

    def _repeats_headings(self, row: Row) -> bool:
        """Most of them, or those of a few columns of figures. Elsewhere, a heading in a cell may be a tick."""
        repeated = [column for column in self._filled(row) if row.text(column) == self._headings.text(column)]
        over_figures = sum(column in self._figure_columns for column in repeated)
        return len(repeated) > len(self._printed) / 2 >= 1 or over_figures > 1

    def _is_withdrawn(self, row: Row) -> bool:
        is_removed = any(_REMOVED.fullmatch(row.text(at)) for at in (*self._of_status, *self._of_groups))
        return is_removed or any(_OUTDATED.fullmatch(row.text(at)) for at in self._of_status)

    def _is_back(self, row: Row) -> bool:
        """A card may be named "Back", so its kind must say so too. One that has a rule is a front."""
        title, kinds = row.text(self._title).lower(), [row.text(at).lower() for at in self._of_kinds]
        is_named_so = title in ("card back", "deck back") or (title == "back" and title in kinds)
        return is_named_so and not self._has_rule(row)

    def _has_rule(self, row: Row) -> bool:
        return bool(SENTENCE.fullmatch(row.text(self._roles.keys.get("text"))))

    def _is_faceless(self, row: Row) -> bool:
        keys, filled = self._roles.keys, self._filled(row)
        naming = [keys.get(key) for key in ("title", "text", "image", "count", "back")]
        naming += [] if "text" in keys else self._roles.prose
        is_bare = self._title is not None and 2 * len(filled) < self._width
        prints_nothing = set(filled) <= {keys.get(key) for key in ("count", "color", "id")}
        needs_name = is_bare or (self._is_titled and not self._has_nameless_cards)
        return prints_nothing or (needs_name and not any(map(row.text, naming)))

    def _is_sum(self, row: Row) -> bool:
        """Formulas give most figures that other rows have typed. Or it is bare, with a figure out of place."""
        figures, filled = _of_figures(row, self._roles), self._filled(row)
        are_formulas = [row.cells[column].is_formula for column in figures if column in self._typed]
        if 2 * sum(are_formulas) > len(are_formulas) and (len(are_formulas) > 1 or filled == figures):
            return not any(map(row.text, self._roles.prose))
        is_misplaced = any(column in self._of_words for column in figures if column != self._title)
        if self._count in figures:
            count = row.cells[self._count]
            is_misplaced |= (count.is_formula and count.text == str(self._most_copies)) or not count_in(count.text)
        return is_misplaced and 3 * len(filled) <= 2 * self._width

    def _is_subheading(self, row: Row) -> bool:
        """A name that stands alone below all the full rows heads nothing, and so is a card."""
        is_lone = len(row.starts) == 1 or (self._count is not None and len(self._filled(row)) == 1)
        if not (self._has_subheadings and is_lone and self._count != self._title):
            return False
        is_name = self._titles[row.text(self._title)] == 1 and is_like_heading(row.texts[0])
        return row.starts[0] in (self._printed[0], self._title) and not (is_name and row.number > self._last_full_row)


def _of_figures(row: Row, roles: Roles) -> list[int]:
    """The columns in which it has one. Those of a table beside the cards tell nothing of the row."""
    return [at for at in row.cells if NUMBER.fullmatch(row.text(at)) and roles.skipped.get(at) != ASIDE]
