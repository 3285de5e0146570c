"""A game: its rules, and the aids that show them."""

from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple, Protocol, Self, TypeVar

from aids.diagnostics import Place
from aids.geometry import Size
from aids.model.art import Icon
from aids.model.blocks import Block
from aids.model.text import NO_TEXT, THEME_MARK, Reference, Span, Style, Text
from aids.model.theme import Theme
from aids.model.values import PlayerCounts, Value

MOST_COPIES = MOST_SIDES = 1000
MOST_PANELS = 5
FOLDER_PANELS = 2
"""More make a concertina."""
CARD_ARTS = ("whole", "window", "full")
"""The ways in which a card shows its picture."""


class Label(NamedTuple):
    """The mark on a rule that a house rule or an expansion made or changed."""

    text: Text
    """Empty for the usual words, "House rule" in the game's language."""
    color: str | None = None
    """None takes the theme's."""
    icon: Icon | None = None
    """Only an expansion has one."""
    name: str = ""
    """What an expansion is known by in any language: its label as typed."""

    @property
    def mark(self) -> str:
        """What stands for it on the words that it marks. For a house rule, that is their colour."""
        return f"expansion {self.name}" if self.icon else self.color or THEME_MARK

    @property
    def sign(self) -> Span:
        """An expansion's icon among words, where it is shaded for its ground as they are."""
        assert self.icon
        return Span("", Style(color=self.color), self.icon._replace(color=None))

    @property
    def with_icon(self) -> Text:
        """As a key has it."""
        return Text.line((self.sign.as_inline(), *self.text.inlines), self.text.place) if self.icon else self.text


def mark_of(labels: Iterable[Label], earlier: str | None = None) -> str | None:
    """For words that all of these brought: the mark of each on a line of its own."""
    return "\n".join(sorted({*marks_in(earlier), *(label.mark for label in labels)})) or None


def marks_in(mark: str | None) -> list[str]:
    return mark.split("\n") if mark else []


Break = Literal["column", "side"]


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
    rules: "tuple[Rule, ...]" = ()
    numbered: bool = False
    labels: tuple[Label, ...] = ()
    changed_at: Place | None = None
    """The last change that made or altered it, with a label or without."""
    is_all_new: bool = False
    """Whether its label is for all of it. If not, its texts mark what is new in them."""
    brought_by: frozenset[str] = frozenset()
    """The marks of the expansions that added it."""
    is_struck: bool = False
    """Whether it was removed, but keeps its title to say so."""
    players: PlayerCounts | None = None
    """None is for any number."""
    copies: int = 1
    """Its `count`: how many of its card a deck has."""
    cost: Text = NO_TEXT
    back: tuple[Block, ...] = ()
    """What the back of its card says."""
    art: str | None = None
    """One of `CARD_ARTS`. None takes its parent's, or else the deck's."""
    layout: str = "list"
    """Of its children: "list", "grid" for a key of large icons, or "notes" for notes under its table."""
    spans_columns: bool = False
    break_before: Break | None = None
    former_paths: tuple[str, ...] = ()
    """Where it stood before house rules moved it. It still answers to these."""
    deleted_tags: tuple[Text, ...] = ()
    """Like `deleted_parts`, texts that have nothing but their `deletions`."""
    deleted_parts: tuple[Text, ...] = ()
    """Such blocks, steps, columns and labels as house rules took out whole."""
    keywords: tuple[str, ...] = ()
    """Other words that players call it by. They have no markup, and never print."""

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
    copy_per_player: bool = False
    """`copies: players`, which `resolve` turns into a number."""
    color: str | None = None
    colors: tuple[str, ...] = ()
    """A piece is made in each."""
    theme: Theme | None = None
    """None takes the game's."""
    backs: Literal["title", "plain", "none"] | Icon = "title"
    """Of a deck. An `Icon` is a picture that fills the back."""
    fits_each: bool = False
    """Whether each card of a deck has a type size of its own."""
    art: str = "whole"
    """One of `CARD_ARTS`, for the cards of a deck that name none."""
    corners: tuple[Text, ...] = ()
    """The labels, as typed, of the stats in a card's lower corners. They are never printed or translated."""
    panels: int = 1
    """More than one make a single piece, which is folded to `size`."""
    languages: tuple[str, ...] = ()
    """Of its front and its back, if one side is printed in two."""

    @property
    def name(self) -> Text:
        return self.title or Text.of(self.id)

    @property
    def is_deck(self) -> bool:
        return self.each is not None

    @property
    def has_only_fronts(self) -> bool:
        """Of a deck."""
        return self.is_deck and (self.sides == 1 or (self.backs == "none" and self.sides is None))

    @property
    def is_folded(self) -> bool:
        return self.panels > 1

    @property
    def fixed_faces(self) -> int | None:
        """How many its text flows over, if the file says. A panel has one on each side of the paper."""
        return 2 * self.panels if self.is_folded else self.sides

    @property
    def is_placed_by_hand(self) -> bool:
        """Whether the file says what goes on each face, so that nothing flows from one to the next."""
        return self.is_deck or self.front is not None or self.back is not None


class Change(NamedTuple):
    """What house rules did to one rule or value, for the cover and the phone page."""

    kind: Literal["changed", "added", "moved", "removed"]
    path: str | None
    """Of the rule, if the game still has it."""
    title: Text
    label: Label | None
    place: Place
    was: Text = NO_TEXT
    """The sentences or rows that are gone or changed, a paragraph each."""
    now: Text = NO_TEXT
    """Those that are new or changed, with their marks. Of a move, where the rule went."""
    removed_within: tuple[tuple[Text, Text], ...] = ()
    """The title and the wording of each rule that went with a removed one."""


class Target(NamedTuple):
    """The rule that a reference means, once house rules have renamed or removed it."""

    path: str | None
    """None if it was removed."""
    name: Text
    removed_at: Place | None = None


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
    logo: Icon | None = None
    players: PlayerCounts | None = None
    values: Mapping[str, Value] = MappingProxyType({})
    targets: Mapping[Reference, Target] = MappingProxyType({})
    """Of every reference but those that were reported as faults."""
    icons: Mapping[str, Icon] = MappingProxyType({})
    """Those that it and its house rules name under `icons`."""
    strikes_deletions: bool = True
    """Whether what house rules deleted is printed, struck through. An aid that has no room for it does without."""
    expansions: tuple[Label, ...] = ()
    """Those in play."""
    url: str = ""
    """Of its phone page, in ASCII."""


class _HasRules(Protocol):
    @property
    def rules(self) -> tuple[Self, ...]: ...


_Parent = TypeVar("_Parent", bound=_HasRules)


def is_within(path: str, ancestor: str) -> bool:
    """A rule is within itself too."""
    return path == ancestor or path.startswith(ancestor + "/")


def walk(rules: Iterable[_Parent]) -> Iterator[_Parent]:
    """Each rule, then its descendants, in reading order."""
    for rule in rules:
        yield rule
        if rule.rules:
            yield from walk(rule.rules)
