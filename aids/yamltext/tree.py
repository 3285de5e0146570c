"""Read a YAML file into its tree. Nothing is constructed, so nothing runs and `1:3` stays `1:3`."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, lru_cache
from pathlib import Path

from aids.diagnostics import Fault, InputError, Place, Source
from aids.files.reader import Reader, control_character_fault, uniform
from aids.yamltext.nodes import Items, Node, Pairs, Scalar, is_blank
from aids.yamltext.parser import as_meant, build_documents, survey

LARGEST_KEPT = 100_000
"""In characters. Of longer texts, a live process keeps just two: the one before an edit, and the one after it."""
_MOST_FILES_KEPT = 16


class _YamlSource(Source):
    """A file with its tree, so that any place in it leads back to the value that was typed there."""

    def __init__(self, name: str, text: str, only: tuple[str, ...] = ()) -> None:
        super().__init__(name, text)
        self.documents: list[Node] | None = None
        """None if it can't be read, even when mended."""
        self.refusals: list[Fault] = []
        """Of what YAML can't read."""
        self.misreadings: list[Fault] = []
        """Of what it reads otherwise than was meant."""
        lines = [as_meant(line) for line in self.lines]
        self._parse(_blank_except(lines, only) if only else lines)

    def _parse(self, lines: list[str]) -> None:
        try:
            syntax_error = survey(self, "\n".join(lines)).syntax_error
        except InputError as over_limit:
            self.refusals = list(over_limit.faults)
            return
        if syntax_error:
            from aids.yamltext.repair import repair  # only a file with a fault pays for loading it

            repaired = repair(self, lines, syntax_error)
            self.refusals = repaired.faults
            if repaired.lines is None:
                return
            lines = repaired.lines
        self.documents, self.misreadings = build_documents(self, lines)

    @property
    def filled_documents(self) -> list[Node]:
        return [document for document in self.documents or () if not is_blank(document)]

    @property
    def tree(self) -> Pairs | None:
        first = next(iter(self.filled_documents), None)
        return first if isinstance(first, Pairs) else None

    @cached_property
    def values_by_place(self) -> dict[Place, Node]:
        by_place: dict[Place, Node] = {}
        for value in _values_in(self.tree):
            by_place.setdefault(value.place, value)
        return by_place


def read_tree(
    reader: Reader, path: Path, named_at: Place | None = None, only: tuple[str, ...] = (), *, anywhere: bool = False
) -> Pairs | None:
    """The keys and values of a file, or None after a fault that leaves nothing to read.

    With `only`, no other keys are parsed. That suits a file of our own, in which all lines of a value are indented.
    """
    unparsed = reader.read_source(path, named_at, anywhere=anywhere)
    if unparsed is None:
        return None
    source = _parsed(unparsed.name, "\n".join(unparsed.lines), only)
    reader.sources[source] = reader.sources.pop(unparsed)
    reader.faults += [*source.refusals, *source.misreadings]
    if source.documents is not None:
        reader.faults += _faults_of_documents(source)
    return source.tree


def read_unmended(name: str, text: str) -> Node | None:
    """The one value of any kind in a text that is to be changed, if it has one. Raises InputError if it isn't YAML."""
    text = uniform(text)
    if fault := control_character_fault(Source(name, text), text):
        raise InputError(fault)
    # A copied value is no file, and would push one out of those that are kept.
    source = _parsed(name, text, ()) if name else _YamlSource("the copied text", text)
    if source.refusals:
        raise InputError(*source.refusals)
    documents = [node for node in source.documents or () if not isinstance(node, Scalar) or node.value or node.style]
    if len(documents) > 1:
        raise InputError(_second_document(documents[1]))
    return documents[0] if documents else None


def tree_of(source: Source) -> Pairs | None:
    """The one that it was read into. None for a spreadsheet."""
    return source.tree if isinstance(source, _YamlSource) else None


def node_at(place: Place | None) -> Node | None:
    """The outermost value that starts there."""
    if place and isinstance(place.source, _YamlSource):
        return place.source.values_by_place.get(place)
    return None


def _parsed(name: str, text: str, only: tuple[str, ...]) -> _YamlSource:
    return (_kept if len(text) <= LARGEST_KEPT else _kept_if_long)(name, text, only)


# Not parsing unchanged files again saves 2.5 ms of CPU in a live rebuild of one sheet, about 3%.
# It also lets the editor and the build that follows its change share one tree.
_kept = lru_cache(maxsize=_MOST_FILES_KEPT)(_YamlSource)
_kept_if_long = lru_cache(maxsize=2)(_YamlSource)


def _blank_except(lines: list[str], keys: tuple[str, ...]) -> list[str]:
    """The lines of these keys and their values stay, with the same line numbers."""
    kept = []
    is_wanted = False
    for line in lines:
        if line and not line.startswith((" ", "#")):
            is_wanted = line.partition(":")[0] in keys
        kept.append(line if is_wanted else "")
    return kept


def _faults_of_documents(source: _YamlSource) -> Iterator[Fault]:
    """A file should hold one document, of keys and values."""
    documents = source.filled_documents
    if not documents:
        yield Fault("the file is empty", Place(source, 1), '"player-aids new NAME" writes a file to start from.')
        return
    if len(documents) > 1:
        yield _second_document(documents[1])
    if not isinstance(documents[0], Pairs):
        yield Fault("this is not a game file", documents[0].place, 'It should start with a key, as in "game: Chess".')


def _second_document(document: Node) -> Fault:
    return Fault('a second document starts here, after "---"', document.place, 'Remove that line of "---".')


def _values_in(node: Node | None) -> Iterator[Node]:
    values: list[Node] = []
    if isinstance(node, Pairs):
        values = [value for _, value in node.pairs]
    elif isinstance(node, Items):
        values = node.items
    for value in values:
        yield value
        yield from _values_in(value)
