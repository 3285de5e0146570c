"""Which column gives the cards their titles, where no heading says so."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from aids.importers.decks.columns import ANSWER, LONGEST_STAT, LONGEST_TITLE, STOP, Column, is_phrase, is_sentence
from aids.importers.decks.values import are_keys, are_ticks, spelled_out

_NAME_OF_CARD = r"(?!set |deck |artist |ability |effect |skill |attack ).* (name|title)"
_OF_CARDS = re.compile(r"(?i)(.+?)(?<![ _-]of)[ _-]+(cards?|deck)([ _-]+(data|list))?")
_PLAIN_NAME = re.compile(r"(?i)(?!(all|my|new|final|test|game|cards?|deck|sheet|data)$)[^\W\d]+([ '’-][^\W\d]+){0,2}")


def kind_of_deck(sheet: str, file_stem: str) -> str:
    """Such as "Chance", for the sheet "Chance" or the file "chance_cards". Empty if the name tells no kind."""
    found = _OF_CARDS.fullmatch(sheet.strip() or file_stem)
    name = found[1].replace("-", " ") if found else sheet.strip()
    return spelled_out(name) if _PLAIN_NAME.fullmatch(name) else ""


def likeliest_title(spare: Sequence[Column], text: Column | None, columns: Sequence[Column]) -> Column | None:
    """One of those that are spare, or else the text: a few words name a card better than a figure or a kind."""
    of_quiz = _questions_and_answers(spare)
    short = [column for column in spare if column not in of_quiz and _may_be_title(column, text, spare)]
    names = list(filter(Column.has_words, short))
    names.sort(key=lambda column: (are_keys(column.texts), not column.is_headed(_NAME_OF_CARD)))
    if name := next(filter(Column.tells_cards_apart, names), None):
        return name
    if text and short and _is_text_a_name(text, columns, has_kinds=bool(names)):
        return text
    names.sort(key=lambda column: (not column.is_headed(_NAME_OF_CARD), _are_commands(column), _most_alike(column)))
    are_sentences = any(column.mostly(is_sentence) for column in (*spare, text) if column)
    figures = (column for column in short if column.tells_cards_apart() and (column.has_heading or not are_sentences))
    on_nearly_all = (column for column in names if 5 * len(column.texts) >= 4 * len(column.rows))
    return next(chain(on_nearly_all, figures, names), None)


def _questions_and_answers(columns: Sequence[Column]) -> list[Column]:
    """Empty unless there are both."""
    questions = [column for column in columns if column.mostly(lambda cell: cell.endswith("?"))]
    answers = [column for column in columns if column.is_headed(ANSWER)]
    return questions + answers if questions and answers else []


def _may_be_title(column: Column, text: Column | None, spare: Sequence[Column]) -> bool:
    """An answer or a choice that follows a question is no name. Nor are phrases that cards share, or ticks."""
    is_choice = column.has_heading and any(other.stem == column.stem for other in spare if other != column)
    follows_text = text and text.has_phrase() and column.number > text.number
    is_answer = follows_text and (column.tells_cards_apart() or is_choice)
    are_shared_phrases = column.is_wordy() and column.mostly(is_phrase) and not column.tells_cards_apart()
    is_flag = are_ticks(column.texts) and (text or len(spare) > 1)  # alone, "Yes" and "No" are cards to vote with
    if is_answer or are_shared_phrases or is_flag or (text and column.stem == text.stem):
        return False
    return _is_on_most(column) and not column.mostly(is_sentence)


def _is_text_a_name(text: Column, columns: Sequence[Column], has_kinds: bool) -> bool:
    """It may be longer if the card has other words, which are longer still."""
    has_other_text = any(column.mean_length > 2 * text.mean_length for column in columns)
    is_short = text.mean_length <= (LONGEST_TITLE if has_other_text else LONGEST_STAT)
    return is_short and _is_on_most(text) and not (has_kinds and text.mostly(STOP.search))


def _most_alike(column: Column) -> float:
    """The share of its cards that have its commonest value."""
    return max(Counter(column.texts).values()) / len(column.texts)


def _is_on_most(column: Column) -> bool:
    return 2 * len(column.texts) >= len(column.rows)


def _are_commands(column: Column) -> bool:
    """Such as "draw_two_then_discard": what a card does, rather than its kind."""
    return are_keys(column.texts) and column.mostly(lambda text: text.count("_") > 1)
