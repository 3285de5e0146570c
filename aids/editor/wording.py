"""A rule's fields as a player would type them.

Each is taken from the file that last wrote it, faults and all. Where house rules have since changed a part of it, its
markup is written again.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import NamedTuple

from aids.diagnostics import Place, Source
from aids.edition import Edition
from aids.files.reader import Reader
from aids.format.icons import icon_key
from aids.format.ids import Index
from aids.format.markup import is_bullets, read_cell, read_text, read_words, with_breaks_spelt_out
from aids.format.markup_writer import BULLET, LIST_INDENT, markup_of
from aids.format.reading import color, items, key_name, word
from aids.model.blocks import Block, TextBlock, running_text
from aids.model.game import Game, Rule
from aids.model.text import Text
from aids.yamltext.nodes import Items, Node, Pairs, Scalar, rest_of_line
from aids.yamltext.tree import node_at, tree_of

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
        if markup_of(read(reader_for(game), as_block(plainer))) == markup:
            return plainer
    return markup


def as_block(typed: str) -> Scalar:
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


# Between a value in a file and what stands in a form's field. A field holds text as a `|` block does.


def as_stored(typed: str) -> str:
    """The value to put in a file for a field. Several lines end with a line end, as those of a plain `|` block do."""
    return typed + "\n" if "\n" in typed else typed


def typed_words(node: Node) -> str:
    """A title, tag or cell."""
    return with_breaks_spelt_out(Reader(), node).removesuffix("\n")


def typed_text(node: Node) -> str:
    """A text or brief."""
    if isinstance(node, Items) and is_bullets(node):
        return "\n".join(_bullet_lines(node, depth=0))
    if isinstance(node, Scalar) and not _has_lines_as_typed(node):
        return typed_words(node).replace("\n", "\n\n")  # YAML has folded each blank line into one line end
    return typed_words(node)


def _has_lines_as_typed(node: Scalar) -> bool:
    """What `as_stored` gives is put in double quotes where no block can stand."""
    return node.style == "|" or (node.style == '"' and node.value.endswith("\n"))


def _bullet_lines(bullets: Items, depth: int) -> Iterator[str]:
    for item in bullets.items:
        if isinstance(item, Items) and not item.typed:
            yield from _bullet_lines(item, depth + 1)
        else:
            yield LIST_INDENT * depth + BULLET + typed_words(item).replace("\n", " ")


def pair_of(node: Node | None, key: str) -> tuple[Scalar, Node] | None:
    """The key as it is spelt in this mapping, and its value."""
    if not isinstance(node, Pairs):
        return None
    return next((pair for pair in node.pairs if key_name(pair[0].value) == key), None)


def value_of(node: Node | None, key: str) -> Node | None:
    pair = pair_of(node, key)
    return pair[1] if pair else None
