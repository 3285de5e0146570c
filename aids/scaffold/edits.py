"""Choose a phrase or a cell of a rule that an `edit` is sure to find, and to find only once."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from aids.model.blocks import texts_in
from aids.model.blocks.table import Table
from aids.model.blocks.text import running_text
from aids.model.game import Rule
from aids.model.text import PLAIN, Reference, Text
from aids.records import NamedTuple
from aids.scaffold.emit import markup

_WORD = r"(?:[^\W_]|\{[\w-]+\})+"
"""Letters, figures, icons and values, with no sign among them."""
_PLAIN_PHRASE = re.compile(rf"{_WORD}(?: {_WORD})*")
_NUMBER_WITH_ITS_NOUN = re.compile(r"\d(?: ?\{[\w-]+\}| [^\W\d_]{4,})")
_LENGTHS_IN_WORDS = (2, 3, 1)
"""The better first."""
_WORDS_TRIED = 80
"""From the start of a rule. Each phrase tried is sought in all of it, and the preview does this for every rule."""


class Phrase(NamedTuple):
    words: str
    """As markup."""
    is_a_quantity: bool
    """Whether it is a small number with its noun or icon."""
    is_in_brief: bool

    @property
    def merit(self) -> tuple[bool, bool, bool]:
        """An icon or a capital shows that the word after a number is a thing of the game's, and not "more"."""
        counts_a_thing = self.is_a_quantity and ("{" in self.words or not self.words.islower())
        return self.is_a_quantity, self.is_in_brief, counts_a_thing


class Cell(NamedTuple):
    """Its texts are markup."""

    row: str
    column: str
    words: str
    is_a_quantity: bool
    """Whether it is a number that is no code of the legend's."""


def phrase_of(rule: Rule) -> Phrase | None:
    """At best a quantity that the brief has too, since an `edit` drops a brief that lacks the phrase."""
    text = running_text(rule.body)
    in_full = (rule.title, *rule.tags, rule.cost, *texts_in(rule.body + rule.back))
    if not text:
        text = running_text(rule.brief)
        in_full += (text,)
    if not text:
        text = next(filter(None, texts_in(block for block in rule.body if block.stands_for_text)), text)
    full_letters = " ".join(map(_letters_of, in_full))
    brief_letters = " ".join(map(_letters_of, texts_in(rule.brief)))
    phrases = [
        Phrase(words, bool(_NUMBER_WITH_ITS_NOUN.fullmatch(words)), _letters(words) in brief_letters)
        for words in _phrases_in(text)
        if full_letters.count(_letters(words)) == 1 and brief_letters.count(_letters(words)) <= 1
    ]
    return max(phrases, key=lambda phrase: phrase.merit, default=None)


def _phrases_in(text: Text) -> Iterator[str]:
    words: list[str] = []
    for paragraph in text.paragraphs:
        words += [*markup([span._replace(style=PLAIN) for span in paragraph.spans]).split(" "), "\n"]
    words = words[:_WORDS_TRIED]
    for length in _LENGTHS_IN_WORDS:
        for start in range(len(words) - length + 1):
            phrase = " ".join(words[start : start + length]).rstrip(".,;:!?")
            if _PLAIN_PHRASE.fullmatch(phrase):
                yield phrase


def cell_of(rule: Rule) -> Cell | None:
    """At best a quantity."""
    tables = [block for block in rule.body if isinstance(block, Table)]
    row_names = _name_counts(table.row_name(number) for table in tables for number in range(len(table.rows)))
    cells = [
        Cell(
            markup(table.row_name(number).spans), heading, markup(row[column].spans), _is_a_quantity(row[column], table)
        )
        for table in tables
        for column, heading in _named_columns(table)
        for number, row in enumerate(table.rows)
        if row[column] and column > table.naming_column(number)
        if row_names[_letters_of(table.row_name(number))] == 1
    ]
    return max(cells, key=lambda cell: cell.is_a_quantity, default=None)


def _is_a_quantity(cell: Text, table: Table) -> bool:
    return bool(re.fullmatch(r"\d{1,3}", cell.plain)) and not (table.legend or table.colors)


def _named_columns(table: Table) -> Iterator[tuple[int, str]]:
    """Those after the first, each with its own heading or, in a table that has none, its number."""
    headings = _name_counts(table.columns)
    for column in range(1, table.column_count):
        if not table.columns:
            yield column, str(column + 1)
        elif headings[_letters_of(table.columns[column])] == 1 and len(table.columns_named(table.columns[column])) == 1:
            yield column, markup(table.columns[column].spans)


def _name_counts(names: Iterable[Text]) -> Counter[str]:
    return Counter(filter(None, map(_letters_of, names)))


def _letters_of(text: Text) -> str:
    """`edit` reads a reference as its rule's title, for which the id stands in here."""
    words = (span.placeholder.rule_id if isinstance(span.placeholder, Reference) else span.plain for span in text.spans)
    return _letters("".join(words))


def _letters(words: str) -> str:
    """Without case, spaces or signs. That is looser than `edit`, so what is unique here is unique there."""
    return re.sub(r"[\W_]", "", words.casefold())
