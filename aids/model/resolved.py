"""A game with nothing left to look up or inherit: the one tree that print and the phone page both read."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Generic, Literal, NamedTuple, TypeVar

from aids.diagnostics import Place
from aids.model.art import Icon
from aids.model.blocks import Block, texts_in, walk_blocks
from aids.model.game import Aid, Break, Change, Label, Rule, walk
from aids.model.text import NO_TEXT, Text
from aids.model.theme import Theme

_LONGEST_CAPTION = 160
"""In characters."""


class ResolvedLabel(NamedTuple):
    text: Text
    color: str


class ResolvedRule(NamedTuple):
    id: str
    path: str
    place: Place
    changed_at: Place | None
    """The last house rule that made or altered it."""
    title: Text
    name: Text
    """What to call it in a message or a list, whether or not it has a title."""
    icon: Icon | None
    color: str
    tags: tuple[Text, ...]
    labels: tuple[ResolvedLabel, ...]
    number: int | None
    """Its place among the children of a numbered rule, the same on every aid."""
    numbered: bool
    body: tuple[Block, ...]
    brief: tuple[Block, ...]
    """What an aid with `brief` shows in place of the body; empty if that is the body itself."""
    rules: "tuple[ResolvedRule, ...]"
    is_all_new: bool = False
    """Whether its last label is for all of it. If not, its texts mark what is new in them."""
    is_struck: bool = False
    copies: int = 1
    """How many of its card a deck has."""
    cost: Text = NO_TEXT
    back: tuple[Block, ...] = ()
    """What the back of its card says."""
    art: str | None = None
    """How its card shows its picture. None leaves that to the deck."""
    is_grid: bool = False
    """Whether its children are set as a key of large icons."""
    spans_columns: bool = False
    break_before: Break | None = None
    keywords: tuple[str, ...] = ()
    """For the phone page's search and index."""

    @property
    def last_written_at(self) -> Place:
        return self.changed_at or self.place

    @property
    def heads_titled_rules(self) -> bool:
        """Whether it is to outweigh its children, as a phase does its steps."""
        return bool(self.title) and any(child.title for child in self.rules)

    @property
    def table_places(self) -> list[Place]:
        """Where each table of its body is written, in reading order."""
        return [block.place for block in walk_blocks(self.body) if block.kind == "table"]

    def is_caption(self, in_brief: bool) -> bool:
        """Whether all that it has can stand under its icon in a grid: a little text, with no list."""
        blocks = self.blocks(in_brief) + self.back
        if self.rules or any(block.kind != "text" for block in blocks):
            return False
        texts = list(texts_in(blocks))
        if any(paragraph.marker for text in texts for paragraph in text.paragraphs):
            return False
        return sum(len(text.plain) for text in texts) <= _LONGEST_CAPTION

    def blocks(self, in_brief: bool) -> tuple[Block, ...]:
        return self.brief if in_brief and self.brief else self.body

    def texts(self) -> Iterator[Text]:
        """All that it may print, without its children's."""
        yield from (self.title, self.cost)
        yield from texts_in(dict.fromkeys(self.body + self.brief + self.back))
        yield from self.tags
        yield from (label.text for label in self.labels)


class ResolvedGame(NamedTuple):
    title: Text
    place: Place
    theme: Theme
    rules: tuple[ResolvedRule, ...]
    aids: tuple[Aid, ...]
    words: Mapping[str, str]
    publisher: Text
    notice: Text
    version: Text
    """As it prints: "Version 1.0"."""
    language: str
    changes: tuple[Change, ...]
    icons: Mapping[str, Icon]
    """Those that it and its house rules name under `icons`."""
    players: Text = NO_TEXT
    """Such as "4 players", if the aids are made for that many."""
    logo: Icon | None = None
    expansions: tuple[Label, ...] = ()
    url: str = ""

    def texts(self) -> Iterator[Text]:
        """All that must print. The old wording of changes is not among it: a change may be what mends a character."""
        yield from (self.title, self.publisher, self.notice, self.version, self.players)
        yield from (aid.title for aid in self.aids)
        yield from (label.text for label in self.expansions)
        for rule in walk(self.rules):
            yield from rule.texts()
        for change in self.changes:
            yield from (change.title, change.now)
            if change.label:
                yield change.label.text


def expansions_in(texts: Iterable[Text]) -> set[str]:
    """The labels, as they are spoken, of those whose icons these texts bear."""
    return {span.icon.label for text in texts for span in text.spans if span.icon and span.icon.label}


# Which rules an aid shows, and where.


AnyRule = TypeVar("AnyRule", Rule, ResolvedRule)


class Share(NamedTuple, Generic[AnyRule]):
    """Rules that start on a face of their own."""

    kind: Literal["flow", "front", "back", "card", "card-back", "plain-back"]
    rules: tuple[AnyRule, ...]
    """With hidden children left out."""
    color: str | None = None
    """Of the cards whose back it is, if it takes their colour."""


def shares(sections: tuple[AnyRule, ...], aid: Aid) -> list[Share[AnyRule]]:
    """In the order of the aid's faces. A back that several cards of a deck have is one object."""
    by_path = {rule.path: rule for rule in walk(sections)}

    def named(paths: tuple[str, ...]) -> tuple[AnyRule, ...]:
        return _without((by_path[path] for path in paths), aid.hide)

    if not aid.is_placed_by_hand:
        return [Share("flow", _without(sections, aid.hide) if aid.show is None else named(aid.show))]
    back = Share("back", named(aid.back or ()))
    if aid.each is not None:
        return _deck(by_path[aid.each], back, aid)
    if aid.front is None:
        front = Share("front", _without(sections, {*aid.hide, *(aid.back or ())}))
    else:
        front = Share("front", named(aid.front))
    return [front, back] if back.rules or aid.sides == 2 else [front]


def shown_rules(sections: tuple[AnyRule, ...], aid: Aid) -> Iterator[AnyRule]:
    for share in shares(sections, aid):
        yield from walk(share.rules)


def _deck(deck: AnyRule, common_back: Share[AnyRule], aid: Aid) -> list[Share[AnyRule]]:
    cards = _without(deck.rules, aid.hide)
    if aid.has_only_fronts:
        return [Share("card", (card,)) for card in cards]
    shared_backs = _shared_backs({card.color or deck.color for card in cards}, deck.color, common_back, aid)
    faces: list[Share[AnyRule]] = []
    for card in cards:
        faces.append(Share("card", (card,)))
        if shared_backs and not card.back:
            faces.append(shared_backs[card.color or deck.color])
        else:
            faces.append(Share("card-back", (card,)))
    return faces


def _shared_backs(
    colors: set[str | None], deck_color: str | None, common_back: Share[AnyRule], aid: Aid
) -> dict[str | None, Share[AnyRule]]:
    """By the colour of the card. There are none if each back has its card's title."""
    if aid.backs != "title":
        return dict.fromkeys(colors, common_back if common_back.rules else Share("plain-back", ()))
    if not common_back.rules:
        return {}
    if colors == {deck_color}:
        return {deck_color: common_back}
    return {color: common_back._replace(color=color) for color in colors}


def _without(rules: Iterable[AnyRule], hidden: Collection[str]) -> tuple[AnyRule, ...]:
    if not hidden:
        return tuple(rules)
    return tuple(rule._replace(rules=_without(rule.rules, hidden)) for rule in rules if rule.path not in hidden)
