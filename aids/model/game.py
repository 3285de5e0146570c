"""A game: its rules, and the aids that show them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import Literal, NamedTuple, Protocol, Self, TypeVar

from aids.diagnostics import Place
from aids.geometry import Size
from aids.model.art import Icon
from aids.model.blocks import Block
from aids.model.text import NO_TEXT, Text
from aids.model.theme import Theme

MOST_COPIES = MOST_SIDES = 1000


class Label(NamedTuple):
    """The mark on a rule that a house rule or an expansion made or changed."""

    text: Text
    """Empty for the usual words, "House rule" in the game's language."""
    color: str | None = None
    """None takes the theme's."""


class Rule(NamedTuple):
    """A rule as its files give it. `resolved.ResolvedRule` is the rule as it prints."""

    id: str
    path: str
    """The ids from its section down, joined by `/`: unique in the game."""
    place: Place
    title: Text = NO_TEXT
    body: tuple[Block, ...] = ()
    brief: tuple[Block, ...] = ()
    """The short form: it stands in for those blocks of the body that don't stay beside it."""
    icon: Icon | None = None
    color: str | None = None
    """Its own. None leaves it to inherit one."""
    tags: tuple[Text, ...] = ()
    rules: tuple[Rule, ...] = ()
    numbered: bool = False
    labels: tuple[Label, ...] = ()
    changed_at: Place | None = None
    """The last change that made or altered it, with a label or without."""

    @property
    def has_content(self) -> bool:
        return bool(self.title or self.body or self.brief or self.rules)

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

    @property
    def is_deck(self) -> bool:
        return self.each is not None

    @property
    def is_placed_by_hand(self) -> bool:
        """Whether the file says what goes on each face, so that nothing flows from one to the next."""
        return self.is_deck or self.front is not None or self.back is not None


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


class _HasRules(Protocol):
    @property
    def rules(self) -> tuple[Self, ...]: ...


_Parent = TypeVar("_Parent", bound=_HasRules)


def walk(rules: Iterable[_Parent]) -> Iterator[_Parent]:
    """Each rule, then its descendants, in reading order."""
    for rule in rules:
        yield rule
        yield from walk(rule.rules)
