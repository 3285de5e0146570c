"""Between a value in a file and what stands in a form's field. A field holds text as a `|` block does."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from aids.diagnostics import Place, Source, Spreadsheet
from aids.load.fields import key_name
from aids.load.markup import is_bullets, with_breaks_spelt_out
from aids.load.nodes import Items, Node, Pairs, Scalar
from aids.load.reader import MOST_FILES_KEPT, Reader
from aids.load.tree import read_tree

BULLET = "- "
LIST_INDENT = "  "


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


def tree_of(source: Source) -> Pairs | None:
    """None for a spreadsheet."""
    return _parsed(source)[0]


def node_at(place: Place | None) -> Node | None:
    """The outermost value that starts there."""
    if place is None:
        return None
    return _parsed(place.source)[1].get((place.line, place.column))


# A form asks once for each cell of a table, and would else walk the whole file each time.
@lru_cache(maxsize=MOST_FILES_KEPT)
def _parsed(source: Source) -> tuple[Pairs | None, dict[tuple[int, int], Node]]:
    if isinstance(source, Spreadsheet):
        return None, {}
    path = Path(source.name)
    tree = read_tree(Reader({path: "\n".join(source.lines).encode()}), path)
    by_position: dict[tuple[int, int], Node] = {}
    for node in _values_in(tree):
        by_position.setdefault((node.place.line, node.place.column), node)
    return tree, by_position


def _values_in(node: Node | None) -> Iterator[Node]:
    values: list[Node] = []
    if isinstance(node, Pairs):
        values = [value for _, value in node.pairs]
    elif isinstance(node, Items):
        values = node.items
    for value in values:
        yield value
        yield from _values_in(value)
