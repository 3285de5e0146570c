"""A rule's fields as a player would type them.

Each is taken from the file that last wrote it, faults and all. Where house rules have since changed a part of it, its
markup is written again.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from aids.diagnostics import Place, Source
from aids.editing.markup import markup_of
from aids.editing.typed import node_at, tree_of, typed_text, typed_words, value_of
from aids.load.fields import color, items, word
from aids.load.icons import icon_key
from aids.load.ids import Index
from aids.load.markup import read_cell, read_text, read_words
from aids.load.nodes import Node, Scalar, rest_of_line
from aids.load.reader import Reader
from aids.model.blocks import Block, walk_blocks
from aids.model.blocks.table import Table
from aids.model.blocks.text import TextBlock, running_text
from aids.model.game import Game, Rule
from aids.model.text import Text
from aids.pipeline.reading import Edition
from aids.records import NamedTuple

_STRAIGHT_QUOTES = str.maketrans("“”„«»‘’‚", '"""""\'\'\'')
_SETTING_ACTIONS = ("replace", "append")
_Read = Callable[[Reader, Node], Text]


class Wording(NamedTuple):
    """Its fields are named as those of `SetField` are."""

    title: str
    text: str
    brief: str
    tags: tuple[str, ...]
    color: str
    icon: str


def wording_of(edition: Edition, rule: Rule) -> Wording:
    game = edition.game
    writings = _writings(edition, rule)
    return Wording(
        title=words_of(game, rule.title),
        text=text_of(game, running_text(rule.body)),
        brief=text_of(game, running_text(rule.brief)),
        tags=tuple(words_of(game, tag) for tag in rule.tags),
        color=_color(rule, _last_value(writings, "color")),
        icon=_icon(rule, _last_value(writings, "icon")),
    )


def words_of(game: Game, text: Text) -> str:
    """A title or a tag."""
    return _as_typed(game, text, typed_words, lambda reader, node: read_words(reader, node, ""))


def text_of(game: Game, text: Text) -> str:
    return _as_typed(game, text, typed_text, lambda reader, node: read_text(reader, node, ""))


def cell_of(game: Game, text: Text) -> str:
    return _as_typed(game, text, typed_words, read_cell)


def tables_of(rule: Rule) -> list[Table]:
    """In the order in which `SetCell` counts them."""
    return [block for block in walk_blocks(rule.body) if isinstance(block, Table)]


def text_blocks(blocks: tuple[Block, ...]) -> list[TextBlock]:
    """Without those in rows."""
    return [block for block in blocks if isinstance(block, TextBlock)]


def _as_typed(game: Game, text: Text, typed: Callable[[Node], str], read: _Read) -> str:
    if not text:
        return ""
    node = node_at(text.place)
    markup = markup_of(text)
    # Each file curls its quotes in its own language.
    straight = markup.translate(_STRAIGHT_QUOTES)
    if node and markup_of(read(reader_for(game), node)).translate(_STRAIGHT_QUOTES) == straight:
        return typed(node)
    bare = markup_of(text, escapes=False)
    for plainer in (bare.translate(_STRAIGHT_QUOTES), bare, straight):
        if markup_of(read(reader_for(game), _block(plainer))) == markup:
            return plainer
    return markup


def _block(typed: str) -> Scalar:
    source = Source("", "|\n" + typed)
    return Scalar(Place(source, 1), typed, "|", end_line=len(source.lines) + 1, end_column=1)


def reader_for(game: Game) -> Reader:
    """For words that are to be read as the game's own are."""
    reader = Reader()
    reader.icons, reader.language, reader.value_names = dict(game.icons), game.language, frozenset(game.values)
    return reader


def _writings(edition: Edition, rule: Rule) -> list[Node]:
    """The changes that may have set the rule's keys, the last first, and then the rule itself."""
    changes = list(_changes_to(edition, rule)) if rule.changed_at else []
    return [node for node in (node_at(rule.changed_at), *changes, node_at(rule.place)) if node]


def _changes_to(edition: Edition, rule: Rule) -> Iterator[Node]:
    index = Index(edition.game.rules)
    for revision in edition.revisions:
        for change in reversed(items(value_of(tree_of(revision.place.source), "changes"))):
            targets = (word(Reader(), value_of(change, action), action) for action in _SETTING_ACTIONS)
            if any(match.path == rule.path for target in targets if target for match in index.matches(target)):
                yield change


def _last_value(writings: list[Node], key: str) -> Node | None:
    return next(filter(None, (value_of(writing, key) for writing in writings)), None)


def _color(rule: Rule, node: Node | None) -> str:
    """By its name, if it was given one, also one that is no colour's."""
    if not isinstance(node, Scalar) or color(Reader(), node) != rule.color:
        return rule.color or ""
    if rule.color and not node.value:  # a code without quotes, which YAML takes for a comment
        return rest_of_line(node).split()[0]
    return node.value


def _icon(rule: Rule, node: Node | None) -> str:
    """An icon from a file or with a figure has another name than was typed, and an unknown one has none."""
    name = rule.icon.name if rule.icon else ""
    if isinstance(node, Scalar) and icon_key(name) in icon_key(node.value):
        return node.value
    return name
