"""Texts as a player would type them.

Each is taken from the file that last wrote it, faults and all. Where house rules have since changed a part of it, its
markup is written again.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator

from aids.diagnostics import Place, Source
from aids.files.reader import Reader
from aids.format.markup import is_bullets, read_cell, read_text, read_words, with_breaks_spelt_out
from aids.format.markup_writer import BULLET, LIST_INDENT, markup_of
from aids.format.reading import key_name
from aids.model.blocks import Block, TextBlock
from aids.model.game import Game
from aids.model.text import Text
from aids.yamltext.nodes import Items, Node, Pairs, Scalar
from aids.yamltext.tree import node_at

_STRAIGHT_QUOTES = str.maketrans("“”„«»‘’‚", '"""""\'\'\'')
_Read = Callable[[Reader, Node], Text]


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
