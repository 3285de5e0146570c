"""A rule's content is a list of blocks. This is what every kind can be asked, and the kind that is plain text."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, Self

from aids.diagnostics import Fault, Place
from aids.geometry import Point
from aids.model.art import Art
from aids.model.text import Reference, Text


class WindowPicture(NamedTuple):
    """What a card's window shows of a block."""

    art: Art
    caption: Text
    spoken: str
    focus: Point | None = None
    """The place that cropping keeps, in shares of the picture's width and height."""


class Stat(NamedTuple):
    label: Text
    value: Text
    """Empty where a card of a spreadsheet has none."""
    name: str
    """What `corners` knows it by, in any language: its label as it was first typed."""


def stat_name(label: str) -> str:
    return " ".join(label.casefold().split())


class NamedRule(NamedTuple):
    """What a block shows of a rule that it names."""

    title: Text
    number: int | None
    color: str


@dataclass(frozen=True, eq=False, repr=False)
class Block(ABC):
    """What house rules, lints and typesetting know of a block, whatever its kind.

    Two blocks with the same words are still two blocks: they compare by identity.
    """

    kind: ClassVar[str]
    """Its key in a game file, and in each table of kinds."""
    stays_in_brief: ClassVar[bool] = False
    """Whether it shows beside a rule's short form, which stands in for the other blocks."""
    stands_for_text: ClassVar[bool] = False
    """Whether it is the wording of a rule that has no text, so that `replace` with a text takes it away."""
    takes_append: ClassVar[bool] = True
    """Whether `append` adds to what a rule has of this kind. If not, it sets it, as `replace` does."""
    is_muted: ClassVar[bool] = False
    """Whether its words, `as_prose`, take the theme's muted colour."""

    place: Place

    @abstractmethod
    def texts(self) -> Iterable[Text]:
        """Every text that it prints, without those of its children."""

    @abstractmethod
    def with_texts(self, change: Callable[[Text], Text]) -> Self:
        """With every text changed, in the order of `texts_in`: its own, then those of its children."""

    def translated(self, translate: Callable[[Text], Text], translate_spoken: Callable[[str], str]) -> Self:
        """With its texts in another language, and any words that are only read aloud."""
        return self.with_texts(translate)

    def children(self) -> "tuple[Block, ...]":
        return ()

    def with_children(self, change: "Callable[[Block], Block]") -> Self:
        return self

    def is_blank(self) -> bool:
        """Whether it prints nothing."""
        return False

    def stands_beside_text(self) -> bool:
        return False

    def in_window(self, rule_name: Text) -> WindowPicture | None:
        """None unless it is a picture that leaves its size and place to a card, and has no words but a caption."""
        return None

    def named_stats(self) -> Mapping[str, Stat]:
        """Those that could stand in a card's corners, by name."""
        return {}

    def at_foot(self, in_corners: Collection[Stat], value_scale: float) -> Self:
        """At the foot of a card: without those stats, and with the values of the others so much larger."""
        return self

    def as_list(self) -> Self:
        """On a card that has nothing but stats: each in a row of its own."""
        return self

    def as_prose(self) -> Text | None:
        """Of a block that is only words, which then take the alignment that a template gives the text."""
        return None

    def as_paragraph(self, words: Mapping[str, str]) -> Text | None:
        """Of a chart: what stands in for it on an aid that has no room. `words` are the game's."""
        return None

    def with_replacement(self, old: "Block", new: "tuple[Block, ...]") -> "tuple[Block, ...]":
        """What stands in its place once `new` has taken that of `old`, which may be itself or one of its children."""
        return new if self is old else (self,)

    def beside_brief(self) -> "tuple[Block, ...]":
        """What of it shows beside a rule's short form."""
        return (self,) if self.stays_in_brief else ()

    def pictures(self) -> Iterable[Art]:
        return ()

    def passages(self) -> Iterable[Text] | None:
        """The lines in which a list of changes quotes it; None for the sentences of its texts."""
        return None

    def predecessors(self, old: Self) -> Iterable[Text] | None:
        """For each of its texts, the one of `old` that stood in the same place; None to pair them in order."""
        return None

    def for_players(self, players: int) -> Self:
        """As it prints for a table of that many."""
        return self

    def with_named_rules(self, find: Callable[[Reference], NamedRule | None]) -> Self:
        """With the rules that it names as they now are. `find` gives None for one that is no longer played."""
        return self.with_children(lambda block: block.with_named_rules(find))

    def with_deleted_rows(self) -> Self:
        """With the rows that house rules took out in their places again, to be struck through."""
        return self

    def losses_to(self, new: Self) -> Iterable[Fault]:
        """Warnings of what `replaced_by` can't keep, though `new` leaves it out."""
        return ()

    def replaced_by(self, new: Self) -> Self:
        """What stands in its place after `replace`. A kind may keep those parts of itself that `new` leaves out."""
        return new

    def excerpt_with(self, more: Self) -> "Block":
        """What a brief shows of `more`, which is appended to it."""
        return self.replaced_by(more)

    def followed_by(self, more: Self) -> "tuple[Block, ...]":
        """What stands in its place after `append`. Raises InputError if the two can't be joined."""
        return self, more


def walk_blocks(blocks: Iterable[Block]) -> Iterator[Block]:
    """Each block, then those inside it, in reading order."""
    for block in blocks:
        yield block
        if children := block.children():
            yield from walk_blocks(children)


def texts_in(blocks: Iterable[Block]) -> Iterator[Text]:
    for block in walk_blocks(blocks):
        yield from block.texts()


@dataclass(frozen=True, eq=False)
class TextBlock(Block):
    """Paragraphs and lists."""

    kind = "text"

    text: Text

    def texts(self) -> Iterable[Text]:
        return (self.text,)

    def with_texts(self, change: Callable[[Text], Text]) -> "TextBlock":
        return TextBlock(self.place, change(self.text))

    def followed_by(self, more: "TextBlock") -> tuple[Block, ...]:
        return (TextBlock(self.place, self.text.followed_by(more.text)),)


def running_text(blocks: Iterable[Block]) -> Text:
    """The paragraphs of those blocks that are plain text, as one text."""
    texts = [block.text for block in blocks if isinstance(block, TextBlock)]
    if len(texts) == 1:
        return texts[0]
    return Text(tuple(paragraph for text in texts for paragraph in text.paragraphs))


class Length(NamedTuple):
    """As a game file gives it: a true length, or a share of the room that there is. The other field is 0."""

    points: float = 0
    share: float = 0

    def within(self, room: float) -> float:
        return self.points + self.share * room
