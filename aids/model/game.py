"""A game: its rules, and the aids that show them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple

from aids.diagnostics import Place
from aids.geometry import Size
from aids.model.art import Icon, Image
from aids.model.text import NO_TEXT, Text
from aids.model.theme import Theme

METHODS = ("single", "duplex", "same-page", "fold", "manual", "booklet", "press")
MOST_COPIES = MOST_SIDES = 1000


class Label(NamedTuple):
    """The mark on a rule that a house rule or an expansion made or changed."""

    text: Text
    """Empty for the usual words, "House rule" in the game's language."""
    color: str | None = None
    """None takes the theme's."""


class Table(NamedTuple):
    """Every row is as long as `columns`, which is empty for a table without a header."""

    columns: tuple[Text, ...]
    rows: tuple[tuple[Text, ...], ...]
    legend: tuple[tuple[Text, Text], ...]
    colors: Mapping[str, str]
    """By the `plain` text of a cell."""
    place: Place

    @property
    def texts(self) -> Iterator[Text]:
        """Every heading, cell, code and meaning."""
        return (text for row in (self.columns, *self.rows, *self.legend) for text in row)

    @property
    def colors_first_column(self) -> bool:
        """The first column names the rows, so it takes colours only where no other column does."""
        return not any(cell.plain in self.colors for row in self.rows for cell in row[1:])


class Rule(NamedTuple):
    id: str
    path: str
    """The ids from its section down, joined by `/`: unique in the game."""
    place: Place
    title: Text = NO_TEXT
    text: Text = NO_TEXT
    brief: Text = NO_TEXT
    icon: Icon | None = None
    color: str | None = None
    """Its own; `walk_colored` gives the inherited one."""
    tags: tuple[Text, ...] = ()
    table: Table | None = None
    image: Image | None = None
    rules: tuple[Rule, ...] = ()
    numbered: bool = False
    labels: tuple[Label, ...] = ()
    changed_at: Place | None = None
    """The last change that made or altered it, with a label or without."""

    @property
    def has_content(self) -> bool:
        return bool(self.title or self.text or self.brief or self.table or self.image or self.rules)

    @property
    def name(self) -> Text:
        """What to call it in a message or a list."""
        return self.title or Text.of(self.path)

    @property
    def last_written_at(self) -> Place:
        return self.changed_at or self.place


class Aid(NamedTuple):
    """`show`, `front`, `back`, `each` and `hide` hold paths of rules that exist; None is a key left out."""

    id: str
    title: Text
    place: Place
    size: Size | None
    """The trim, already turned if `landscape`; None for the paper itself."""
    landscape: bool = False
    sides: int | None = None
    """None is `auto`."""
    show: tuple[str, ...] | None = None
    front: tuple[str, ...] | None = None
    back: tuple[str, ...] | None = None
    each: str | None = None
    hide: tuple[str, ...] = ()
    brief: bool = False
    columns: int | None = None
    copies: int = 1
    methods: tuple[str, ...] = ()
    """Empty leaves the choice to the number of faces."""

    @property
    def name(self) -> Text:
        return self.title or Text.of(self.id)


class Change(NamedTuple):
    """What a house rule did, for the cover."""

    kind: Literal["changed", "added", "removed"]
    path: str
    title: Text
    label: Label | None
    place: Place


class Game(NamedTuple):
    title: Text
    place: Place
    theme: Theme
    rules: tuple[Rule, ...]
    aids: tuple[Aid, ...]
    words: Mapping[str, str]
    """The program's own words in the game's language: see `templates/words.yaml`."""
    publisher: Text = NO_TEXT
    notice: Text = NO_TEXT
    version: Text = NO_TEXT
    language: str = "en"
    changes: tuple[Change, ...] = ()


def walk(rules: Iterable[Rule]) -> Iterator[Rule]:
    """Each rule, then its descendants, in reading order."""
    for rule in rules:
        yield rule
        yield from walk(rule.rules)


def shown_labels(game: Game, rule: Rule) -> list[tuple[Text, str]]:
    """The words and colour of each of the rule's labels, with the game's usual ones filled in."""
    return [(text or Text.of(game.words["house"]), color or game.theme.colors["house"]) for text, color in rule.labels]


def walk_colored(game: Game) -> Iterator[tuple[Rule, str]]:
    """Every rule with the colour that it has on every aid: its own, its parent's, or the palette's next."""

    def descend(rule: Rule, inherited: str) -> Iterator[tuple[Rule, str]]:
        yield rule, rule.color or inherited
        for child in rule.rules:
            yield from descend(child, rule.color or inherited)

    palette, turn = game.theme.palette, 0
    for section in game.rules:
        yield from descend(section, palette[turn % len(palette)])
        turn += not section.color
