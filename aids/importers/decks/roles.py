"""Guess what each column of a card spreadsheet is for: a key of the cards, a stat, more of the text, or nothing."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable

from aids.art.icons import bundled_icon
from aids.format.icons import icon_key
from aids.format.spreadsheets.cards import Deck, columns_of_keys
from aids.format.spreadsheets.headings import HEADINGS, NUMBER
from aids.importers.decks import counts, unprinted
from aids.importers.decks.asides import ASIDE, rows_with_footnotes, rows_with_stray_rules
from aids.importers.decks.columns import ANSWER, ATTACK, HEALTH, LONGEST_TITLE, STOP, Column, is_phrase, is_sentence
from aids.importers.decks.pictures import PictureFiles, is_picture_name
from aids.importers.decks.titles import likeliest_title
from aids.importers.decks.translations import translated_columns
from aids.importers.decks.values import (
    NOTHING,
    WEB_ADDRESS,
    are_keys,
    color_in,
    is_color,
    is_tick,
    use_to_programs,
)

_LONGEST_COST = 3
_MOST_ICONS = 30
"""That one stat may have."""
_FEWEST_IN_LIST = 3
_MOST_WITH_CORNERS = 4
"""Of stats that are figures. Among more, "Strength" is one of a set, and no attack."""
MOST_STATS = 6
"""With more, a card is crowded, and what tells little is left out."""
_SHORT_SENTENCE = re.compile(r".+ .+[.!?]")
_LONG_COST = re.compile(r"[^{\[<:]{16,}")
_WORDS = re.compile(r"^[^{\[<:]*\w{4}[ ,;]+\w{4}")


class Roles:
    """Those of one sheet's columns, which its attributes give by number."""

    def __init__(self, deck: Deck, pictures: PictureFiles, language: str, has_headings: bool) -> None:
        self.skipped: dict[int, str] = {}
        """What each seems to hold."""
        self.prose: list[int] = []
        """Those that are neither stats nor the text: they are to join it."""
        self.kinds: int | None = None
        """One that names each kind only beside its first card."""
        self.type_line: list[int] = []
        """Those whose words are to join the tags."""
        self.tags_of_cells: dict[int, dict[str, str]] = {}
        """For those whose headings say to skip them, but whose cells name kinds of card."""
        self._deck, self._pictures = deck, pictures
        self._columns = [Column(deck, number) for number in deck.columns]
        self._taken: dict[str, Column] = {}
        self._skipped_by_heading: list[Column] = []
        self._usual = columns_of_keys(deck.headings, deck.grid.rows, {})
        with_words = [column.number for column in self._spare() if column.has_words()]
        self.translated = translated_columns(deck, with_words, language)
        self.skipped |= dict.fromkeys(sorted(self.translated), "translations")
        self._keep_usual_keys()
        self._find_pictures()
        self._find_kinds()
        self._skip_unprinted()
        self._find_by_headings()
        has_named_title = "title" in self._taken
        spare, unskipped = self._spare(), self._unskipped()
        self._take("count", (column for column in spare if counts.has_counts(column, spare, unskipped, deck)))
        self._take("color", (column for column in self._spare() if column.mostly(color_in)))
        self.skipped |= {column.number: "colours" for column in self._spare() if column.mostly(color_in)}
        self._find_lone_sentences()
        self._find_title()
        self._find_prose()
        self._skip_what_tells_nothing()
        self._print_ids_that_cards_name()
        self._find_unheaded_cost()
        self._print_skipped_kinds()

        self.stray_rules = self._find_stray_rules()
        """For columns that are otherwise skipped, the rows whose cells are to join the text."""
        self.keys = {key: column.number for key, column in self._taken.items()}
        """The column that fills each key."""
        stats = [column for column in self._spare() if column.number in self.stats]
        self.possible_counts = [] if "count" in self._taken else counts.possible_counts(stats)
        """Stats that may be the count, where none is sure."""
        self.corners = self._find_corners(stats)
        self.lettered = self._unheaded_figures()
        """Those of the stats that have no heading, and are to be labelled by their letters."""
        unheaded = (column.number for column in self._spare() if not column.has_heading)
        self.unlabelled = [number for number in unheaded if number not in self.lettered]
        """The other stats and prose that have no heading. The name that we gave them is not to print."""
        printed = [*self._spare(), *(self._taken[key] for key in ("title", "text", "tags") if key in self._taken)]
        self.of_keys = [column.number for column in printed if are_keys(column.texts)]
        """Those that print, but hold a program's names for things, such as "draw_two"."""
        self.of_code = [column.number for column in self._columns if column.is_needed_code]
        """Those whose code prints in words, since nothing else tells what it does."""
        has_face = bool(self.prose or self.keys.keys() & {"text", "image", "count"})
        self.are_of_cards = self._is_like_deck(has_headings) or (has_headings and (has_named_title or has_face))
        self.named: dict[str, str] = {}
        """What `from` must say for a build to find the keys' columns."""
        for key in dict.fromkeys((*self.keys, *self._usual)):
            number, usual = self.keys.get(key), self._usual.get(key)
            if number != usual and (number or usual not in self.skipped):
                self.named[key] = deck.headings.text(number)

    @property
    def stats(self) -> list[int]:
        return [column.number for column in self._spare() if column.number not in (*self.prose, *self.type_line)]

    def _find_corners(self, stats: Iterable[Column]) -> list[int]:
        """Attack and health, if the cards have one of each, and something else to fill them."""
        figures = list(filter(Column.has_figures, stats))
        found = [[column for column in figures if column.is_headed(pattern)] for pattern in (ATTACK, HEALTH)]
        has_more = bool(self.prose or self._taken.keys() & {"text", "image"})
        are_plain = has_more and len(figures) <= _MOST_WITH_CORNERS and all(len(columns) == 1 for columns in found)
        return [columns[0].number for columns in found] if are_plain else []

    def _unskipped(self) -> list[Column]:
        return [column for column in self._columns if column.number not in self.skipped]

    def _spare(self) -> list[Column]:
        return [column for column in self._unskipped() if column.cells and column not in self._taken.values()]

    def _take(self, key: str, candidates: Iterable[Column]) -> None:
        if key not in self._taken and (column := next(iter(candidates), None)):
            self._taken[key] = column

    def _suits(self, key: str, column: Column) -> bool:
        """Not so a "Color" of "Hearts". A few cells that the key refuses would be slips."""
        texts = column.texts
        if key == "id":
            are_unfit = column.has_figures() or unprinted.has_only_names(column, self._columns)
            return column.variety == len(texts) and not are_unfit
        if key == "cost":  # words need their label, and so does one cost of two
            has_namesake = any(other.stem == column.stem for other in self._columns if other != column)
            is_list = column.is_needed_code and any("," in text for text in texts)
            is_long = column.mostly(_WORDS.search) or any(map(_LONG_COST.fullmatch, texts))
            return not (is_long or has_namesake or is_list)
        if key == "color":  # names that tell cards apart must print, or black and white would lose them
            names = {text for text in texts if not color_in(text) and text.lower() not in NOTHING}
            return len(names) < 2 and all(map(is_color, names))
        if key == "text" and column.is_stat_like() and not column.is_headed("text"):  # "Body", beside "Mind"
            return False
        is_alone = not any(other.has_words() for other in self._columns if other != column)
        is_list_of_sentences = is_alone and column.mostly(is_sentence)
        if (key == "count" and not counts.may_be_counts(column)) or (key == "title" and is_list_of_sentences):
            return False
        if key not in ("image", "icon", "title") and (
            use_to_programs(texts) or unprinted.is_code_for_words(column, self._columns)
        ):
            return False
        tests: dict[str, Callable[[str], object]] = {
            "image": self._pictures.find,
            "icon": lambda text: bundled_icon(icon_key(text)) or self._pictures.find(text),
            "title": lambda text: len(text) <= LONGEST_TITLE and not is_picture_name(text),
            "text": lambda text: not (is_tick(text) or is_picture_name(text)),
            "back": lambda text: not (is_picture_name(text) or WEB_ADDRESS.fullmatch(text)),
        }
        return key not in tests or 2 * sum(1 for text in texts if tests[key](text)) >= len(texts)

    def _keep_usual_keys(self) -> None:
        kept = self._unskipped()
        for key, number in self._usual.items():
            self._take(key, (column for column in kept if column.number == number and self._suits(key, column)))
        name = next((column for column in self._spare() if column.is_headed("name|card")), None)
        title = self._taken.get("title")
        if not (name and title and name.has_words() and self._suits("title", name)):
            return
        if not (are_keys(name.texts) or unprinted.are_serial(name.texts)):
            self._taken["title"] = max(name, title, key=lambda column: column.variety)

    def _find_pictures(self) -> None:
        """A word such as "fire" names a picture only under a heading that says so."""

        def names_pictures(column: Column) -> bool:
            is_named = column.is_headed(HEADINGS["image"][0]) or column.mostly(is_picture_name)
            return is_named and not column.is_headed(unprinted.FRAME) and any(map(self._pictures.find, column.texts))

        for column in filter(names_pictures, self._spare()):
            if unprinted.is_emblem(column, self._pictures):
                self.skipped[column.number] = "one small picture for all cards"
        self._take("image", sorted(filter(names_pictures, self._spare()), key=lambda column: -column.variety))
        for column in filter(names_pictures, self._spare()):
            if column.variety > _MOST_ICONS:
                self.skipped[column.number] = "a second picture of each card"

    def _find_kinds(self) -> None:
        """They stand in the first column, each beside its first card only."""
        margin, *others = self._columns
        rows, texts = margin.rows, margin.texts
        is_margin = bool(others) and others[0].has_heading and margin in self._spare()
        if margin.has_heading:
            is_margin &= margin.has_words() and margin.variety == len(texts) and not margin.is_wordy()
            is_margin &= not margin.is_headed(HEADINGS["title"][0])
        if is_margin and 2 <= len(texts) < len(rows) / 2 and rows[0].text(margin.number) and "tags" not in self._taken:
            self.kinds, self._taken["tags"] = margin.number, margin

    def _skip_unprinted(self) -> None:
        for column in self._spare():
            is_narrow = len(self._spare()) + len(self._taken) <= 2
            if column.number == self._usual.get("count") and column.is_stock():
                self.skipped[column.number] = "counts that are mostly 0"
            elif why := unprinted.why_cells_are_unprinted(column, self._columns, self._deck, self._pictures):
                self.skipped[column.number] = why
            elif why := unprinted.why_heading_is_unprinted(column, self._columns, is_narrow):
                self.skipped[column.number] = why
                self._skipped_by_heading.append(column)

    def _print_skipped_kinds(self) -> None:
        """As tags, unless a column that prints already tells the same."""
        for column in self._skipped_by_heading:
            kinds = unprinted.kinds_in(column, self._columns)
            printed = [*self._spare(), *filter(None, [self._taken.get("tags")])]
            if kinds and not any(unprinted.is_implied(column, other) for other in printed):
                self.skipped.pop(column.number, None)
                self.tags_of_cells[column.number] = kinds
                self._take("tags", [column])
                if self._taken["tags"] != column:
                    self.type_line.append(column.number)

    def _find_by_headings(self) -> None:
        for key, patterns in HEADINGS.items():
            for pattern in patterns:
                found = (column for column in self._spare() if column.is_headed(pattern))
                self._take(key, (column for column in found if self._suits(key, column)))

    def _find_lone_sentences(self) -> None:
        """However short, they are the text if the card has nothing else to fill it."""
        phrases = [
            column for column in self._spare() if column.has_phrase() or column.mostly(_SHORT_SENTENCE.fullmatch)
        ]
        if len(phrases) == 1 and not self._taken.keys() & {"title", "image"}:
            self._take("text", (column for column in phrases if column.mostly(_SHORT_SENTENCE.fullmatch)))

    def _find_title(self) -> None:
        text = self._taken.get("text")
        if "title" not in self._taken and (title := likeliest_title(self._spare(), text, self._columns)):
            self._taken["title"] = self._taken.pop("text") if title == text else title

    def _find_prose(self) -> None:
        """One such column is the text. Several join it, and so do those that are numbered like them."""
        with_phrases = list(filter(Column.has_phrase, self._spare()))
        wordy = list(filter(Column.is_wordy, with_phrases))
        if with_phrases and len(wordy) < 2:
            fullest = max(with_phrases, key=lambda column: sum(map(len, column.texts)))
            self._take("text", filter(_needs_no_label, [fullest]))
        with_words = list(filter(Column.has_words, self._spare()))
        uses = Counter(column.stem for column in with_words if column.has_heading)
        stems = {stem for stem, count in uses.items() if count >= _FEWEST_IN_LIST}
        stems |= {column.stem for column in (*wordy, self._taken.get("text")) if column}
        answers = [column for column in self._spare() if column.is_headed(ANSWER)] if wordy else []
        parts = [*wordy, *answers, *(column for column in with_words if column.stem in stems)]
        self.prose = [column.number for column in self._spare() if column in parts]

    def _skip_what_tells_nothing(self) -> None:
        """Once the title and the text are known, other columns may turn out to add nothing to them."""
        has_text = bool(self.prose or ("text" in self._taken and self._taken["text"].texts))
        has_sentences = "text" in self._taken and self._taken["text"].is_wordy()
        is_crowded = len(self.stats) > MOST_STATS
        printed = self._unskipped()
        if has_sentences and "title" not in self._taken:
            arguments = unprinted.arguments_of(self._taken["text"], self._spare())
            self.skipped |= {column.number: "code" for column in arguments}
        for column in self._spare():
            why = unprinted.why_same_on_all(column, is_crowded and not self._deck.grid.source.sheet)
            if why == unprinted.BOOKKEEPING and column.number in self.stats and unprinted.is_type_line(column, printed):
                if not is_tick(column.texts[0]):  # a tick says nothing without its heading
                    self.type_line.append(column.number)
            elif unprinted.is_spare_description(column, self._taken):
                self.skipped[column.number] = "notes"
            elif "count" in self._taken and unprinted.is_times_count(column, self._taken["count"], printed):
                self.skipped[column.number] = "a designer's sums"
            elif unprinted.is_other_version(column, self._taken.get("text")):
                self.skipped[column.number] = "another version of the text"
            elif why := why or unprinted.why_for_program(column, self._taken, has_text, is_crowded):
                self.skipped[column.number] = why
            elif has_text and self._repeats_ids(column):
                self.skipped[column.number] = "ids"
            elif has_sentences and unprinted.is_code(
                column, follows_code=self.skipped.get(column.number - 1) == "code"
            ):
                self.skipped[column.number] = "code"
        self.prose = [number for number in self.prose if number not in self.skipped]

    def _repeats_ids(self, column: Column) -> bool:
        left = column.number - 1
        is_varied = 2 * column.variety > len(column.rows)
        return self.skipped.get(left) == "ids" and is_varied and unprinted.repeats(column, left)

    def _print_ids_that_cards_name(self) -> None:
        """As in "Needs: E04". Where all are plain figures, any stat may seem to."""
        for column in self._columns:
            ids = set(column.texts)
            are_ids = self.skipped.get(column.number) == "ids" or self._taken.get("id") == column
            if not are_ids or are_keys(column.texts) or all(re.fullmatch(r"0|[1-9]\d*", text) for text in ids):
                continue
            for other in self._spare():
                pairs = ((row.text(column.number), row.text(other.number)) for row in column.rows)
                if 2 * sum(named in ids and named != own for own, named in pairs) > len(other.texts):
                    self.skipped.pop(column.number, None)
                    self._taken = {key: filler for key, filler in self._taken.items() if filler != column}

    def _find_stray_rules(self) -> dict[int, set[int]]:
        printed = [column.number for column in self._unskipped()]
        asides = {number for number, why in self.skipped.items() if why == ASIDE}
        texts = {self._taken["text"].number} if "text" in self._taken else set()
        found = {}
        for column in self._columns:
            rows: set[int] = set()
            if column.number in asides:
                rows = rows_with_stray_rules(column, (asides | texts) - {column.number}, self.prose)
            if not rows and self.skipped.get(column.number) in (ASIDE, "notes"):
                rows = rows_with_footnotes(column, printed)
            if rows:
                found[column.number] = rows
        return found

    def _find_unheaded_cost(self) -> None:
        """A lone figure needs no label in the corner of a card."""
        stats = [column for column in self._spare() if not column.has_heading and column.number in self.stats]
        if len(stats) == 1 and all(len(text) <= _LONGEST_COST for text in stats[0].texts):
            self._take("cost", stats)

    def _unheaded_figures(self) -> list[int]:
        """Players can call and compare several only if each has its place and a name."""
        figures = [column for column in self._spare() if column.has_figures() and not column.has_heading]
        full = [column.number for column in figures if len(column.texts) >= 0.9 * len(column.rows)]
        return full if len(full) > 1 else []

    def _is_like_deck(self, has_headings: bool) -> bool:
        """Sums and charts are of figures, and jottings are few or scattered."""
        rows, title, text = self._deck.grid.rows, self._taken.get("title"), self._taken.get("text")
        printed = self._unskipped()
        are_figures = [bool(NUMBER.fullmatch(cell)) for column in printed for cell in column.texts]
        is_full = 4 * len(are_figures) > 3 * len(rows) * len(printed)
        has_names = bool(is_full and title and title.has_words() and title.tells_cards_apart())
        if has_names and text and text.is_wordy():
            return len(rows) > 2
        is_table = is_full or all(column.has_heading for column in printed)
        is_list = is_table and 4 * sum(are_figures) < len(are_figures)
        return len(rows) >= unprinted.FEWEST_UNNAMED_CARDS and (is_list or (has_names and has_headings))


def _needs_no_label(column: Column) -> bool:
    """Sentences say what they are, while "Stone bridge" may be a reward or a need."""
    has_idle_heading = not column.has_heading or column.is_headed("notes?")
    return has_idle_heading or column.mostly(lambda text: is_phrase(text) or STOP.search(text))
