"""NAME.printed.yaml: the pieces that the user has on paper, when they were printed, and with which options."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from aids.diagnostics import InputError, UsageError, has_errors, shell_word
from aids.edition import Edition
from aids.files.games import is_shipped, record_path
from aids.files.reader import Reader, path_from
from aids.files.writing import write_files
from aids.fitting.stamps import DIGEST_LENGTH, STAMP_LENGTH
from aids.format.fields import Count, Keys, ListOf, Nested, Number, Switch, Word, format_field, has_known_format
from aids.format.reading import items
from aids.format.themes import theme_names
from aids.model.game import MOST_COPIES
from aids.model.values import MOST_PLAYERS
from aids.outputs.options import parse_order, parse_printer, parse_sizing
from aids.outputs.printing import find_record
from aids.yamltext.nodes import Node
from aids.yamltext.scalars import scalar
from aids.yamltext.tree import read_tree

_FORMAT = 1
"""It also stands for the way that pieces are hashed."""
_HEAD = '# What is on paper. "player-aids printed" writes this, and "player-aids build --changed" reads it.'
_MEND = 'Mend it. Or delete the file, print the kit, and run "player-aids printed" again.'
_MOST_OF_A_PIECE = 999_999_999

K = TypeVar("K", bound=Keys)
Options = Mapping[str, Any]
"""Arguments of `build`, with paths from the working folder. Only those that were given."""


class PrintedPiece(NamedTuple):
    aid: str
    key: str
    """Tells it from the aid's other pieces, whatever it says."""
    name: str
    """Within the aid; empty if that has no other of its colour."""
    stamp: str
    digest: str
    copies: int
    title: str = ""
    """The aid's."""
    color: str = ""


class Record(NamedTuple):
    date: date
    options: Options
    pieces: tuple[PrintedPiece, ...]
    path: Path

    @property
    def typed_options(self) -> str:
        """As on a command line."""
        words = []
        for key, value in _by_key(self.options):
            for one in value if isinstance(value, list) else [value]:
                words.append(f"--{key}" if one is True else f"--{key} {shell_word(_plain(one))}")
        return " ".join(words)


class _OptionKeys(Keys):
    what = "the options"

    with_ = ListOf(Word("a file"))
    players = Count(1, MOST_PLAYERS, default=None)
    aid = ListOf(Word("an aid"))
    method = ListOf(Word("a method"))
    copies = Count(1, MOST_COPIES, default=None)
    paper = Word()
    flip = Word()
    reverse = Switch()
    offset = Word()
    bleed = Number(0, 1000)
    size = Word()
    min_type = Number(0, 1000)
    theme = Word()
    ink_saver = Switch()


_ARGUMENTS = {key: key.replace("-", "_") for key in _OptionKeys.declared}
_ARGUMENTS |= {"with": "house_rules", "aid": "aids", "method": "methods"}


class _PieceKeys(Keys):
    what = "a piece"
    required = ("aid", "id", "stamp", "hash")

    aid = Word()
    id = Word()
    title = Word()
    name = Word()
    color = Word()
    stamp = Word()
    hash = Word()
    copies = Count(1, _MOST_OF_A_PIECE, default=1)


class _RecordKeys(Keys):
    what = "a record of printing"
    required = ("date", "pieces")

    format = format_field()
    date = Word()
    options = Nested(_OptionKeys)
    pieces = ListOf(Word())


# Reading.


def read_record(edition: Edition) -> Record | None:
    """The game's own, or else that of the nearest file that it extends. Raises InputError."""
    path = find_record(edition)
    if path is None:
        return None
    reader = Reader()
    tree = read_tree(reader, path)
    if tree is None or not has_known_format(reader, tree):
        raise InputError(*reader.faults)
    given = _read_keys(_RecordKeys, reader, tree)
    day = date.min
    try:
        day = date.fromisoformat(given.date or "")
    except ValueError:
        if "date" in given:
            reader.error("date should be a year, month and day, such as 2026-03-03", given.place_of("date"))
    options = _read_options(given.options, path.parent)
    pieces = tuple(_read_piece(reader, node) for node in items(given.nodes.get("pieces")))
    if has_errors(reader.faults):
        raise InputError(*(fault._replace(hint=fault.hint or _MEND) for fault in reader.faults))
    if path != record_path(edition.files.path, edition.files.folder_name):
        # A file that extends the printed game says itself what it is played with.
        options = {name: value for name, value in options.items() if name != "house_rules"}
    return Record(day, options, pieces, path)


def _read_keys(keys: type[K], reader: Reader, node: Node) -> K:
    with reader.watch() as reading:
        given = keys.read(reader, node)
    if reading.was_clean and (missing := [key for key in keys.required if key not in given]):
        reader.error(f'{keys.what} needs "{missing[0]}"', node.place)
    return given


def _read_piece(reader: Reader, node: Node) -> PrintedPiece:
    given = _read_keys(_PieceKeys, reader, node)
    stamp, digest = given.stamp or "", given.hash or ""
    if "stamp" in given and not re.fullmatch(f"[A-Z0-9]{{{STAMP_LENGTH}}}", stamp):
        reader.error(f"a stamp has {STAMP_LENGTH} capitals and digits", given.place_of("stamp"))
    if "hash" in given and not re.fullmatch(f"[0-9a-f]{{{DIGEST_LENGTH}}}", digest):
        reader.error(f"a hash has {DIGEST_LENGTH} of the signs 0 to 9 and a to f", given.place_of("hash"))
    color = given.color or ""
    if color and not re.fullmatch("#[0-9a-f]{6}", color):
        reader.error('color should be a code such as "#2f6b34"', given.place_of("color"))
    aid = given.aid or ""
    return PrintedPiece(aid, given.id or "", given.name or "", stamp, digest, given.copies, given.title or aid, color)


def _read_options(given: _OptionKeys, folder: Path) -> Options:
    options: dict[str, Any] = {}
    for key in given.nodes:
        value = getattr(given, given.declared[key].attribute)
        value = list(filter(None, value)) if isinstance(value, list) else value
        if not is_given(value):
            continue
        try:
            _check_option(key, value)
        except UsageError as error:
            given.reader.error(str(error), given.place_of(key))
        options[_ARGUMENTS[key]] = value
    return _with_paths(options, lambda name: os.path.normpath(folder / name) if "/" in name else name)


def _check_option(key: str, value: Any) -> None:
    """As the command line would, so that a wrong one is blamed on its line."""
    option = {key: value}.get
    parse_printer(option("paper", "a4"), option("flip", "long"), option("bleed", 0), option("offset", "0,0"))
    parse_sizing(option("size"), option("min-type"))
    parse_order((), (), tuple(option("method", ())), (), (), None)


def _with_paths(options: Options, change: Callable[[str], str]) -> Options:
    changed = dict(options)
    if "house_rules" in options:
        changed["house_rules"] = [change(str(name)) for name in options["house_rules"]]
    if "theme" in options and options["theme"] not in theme_names():
        changed["theme"] = change(str(options["theme"]))
    return changed


# Writing.


def save_record(
    edition: Edition, pieces: Sequence[PrintedPiece], options: Options, is_some_cards: bool = False
) -> Record:
    """As printed today. What the record has of the game's other aids stays, or with `is_some_cards` of other cards.

    Raises InputError, and so never writes over a record that it can't read.
    """
    options = {name: options[name] for name in _ARGUMENTS.values() if is_given(options.get(name))}
    if edition.files.house_rules:
        options["house_rules"] = edition.files.house_rules
    if earlier := read_record(edition):
        replaced = set(pieces_at_issue(earlier, edition, pieces, is_some_cards))
        pieces = [*(piece for piece in earlier.pieces if piece not in replaced), *pieces]
        aids = options.pop("aids", ())
        if aids and "aids" in earlier.options:
            options["aids"] = list(dict.fromkeys([*earlier.options["aids"], *aids]))
    path = record_path(edition.files.path, edition.files.folder_name)
    record = Record(date.today(), _with_paths(options, str), tuple(pieces), path)
    write_files({path: "".join(f"{line}\n" for line in _lines(record)).encode()})
    return record


def pieces_at_issue(
    record: Record, edition: Edition, pieces: Sequence[PrintedPiece], is_some_cards: bool
) -> list[PrintedPiece]:
    """Those of the record that `pieces` stand in place of: not those of aids or cards that a command left out."""
    if is_some_cards:
        chosen = {(piece.aid, piece.key) for piece in pieces}
        return [piece for piece in record.pieces if (piece.aid, piece.key) in chosen]
    left_out = {aid.id for aid in edition.resolved.aids} - {piece.aid for piece in pieces}
    return [piece for piece in record.pieces if piece.aid not in left_out]


def is_given(value: object) -> bool:
    return value is not None and value is not False and value not in ("", (), [])


def _lines(record: Record) -> Iterator[str]:
    yield from (_HEAD, f"format: {_FORMAT}", f"date: {record.date}")
    if record.options:
        yield "options:"
    for key, value in _by_key(_with_paths(record.options, lambda name: _from_folder(name, record.path.parent))):
        yield f"  {key}: [{', '.join(map(_typed, value))}]" if isinstance(value, list) else f"  {key}: {_typed(value)}"
    yield "pieces:"
    for piece in record.pieces:
        keys = {"stamp": piece.stamp, "aid": piece.aid, "title": piece.title, "name": piece.name, "color": piece.color}
        keys |= {"copies": str(piece.copies), "id": piece.key, "hash": piece.digest}
        yield f"  - {{{', '.join(f'{key}: {_typed(value)}' for key, value in keys.items() if value)}}}"


def _by_key(options: Options) -> Iterator[tuple[str, Any]]:
    for key, name in _ARGUMENTS.items():
        if name in options:
            is_list = isinstance(_OptionKeys.declared[key], ListOf)
            yield key, list(options[name]) if is_list else options[name]


def _from_folder(name: str, folder: Path) -> str:
    """With a slash in it. A bundled game has just its name, which outlasts an upgrade."""
    if is_shipped(Path(name)):
        return Path(name).stem
    relative = path_from(Path(os.path.abspath(folder)), Path(os.path.abspath(name)))
    return relative if "/" in relative else f"./{relative}"


def _plain(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(_plain, value))
    return f"{value:g}" if isinstance(value, float) else str(value)


def _typed(value: object) -> str:
    return "true" if value is True else scalar(_plain(value), in_brackets=True)
