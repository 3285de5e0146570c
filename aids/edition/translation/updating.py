"""Bring a catalogue up to date with its game, which is an edition that was read without a language."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Literal, NamedTuple

from aids.diagnostics import Fault, InputError
from aids.edition import Edition
from aids.edition.selection import GameFiles
from aids.edition.translation import catalogue_path, is_written_in
from aids.edition.translation.catalogue import Catalogue, Key, Stored, catalogue_bytes, matched, read_catalogue
from aids.edition.translation.originals import KEYWORDS, Original, originals_in
from aids.edition.translation.wording import read_translation
from aids.files.reader import Reader
from aids.model.game import Game, walk

State = Literal["done", "missing", "fuzzy", "optional"]


class Entry(NamedTuple):
    context: str
    source: str
    about: str
    """Where it stands, for people."""
    rule: str
    """Its path; empty for a text of the game as a whole."""
    translation: str
    state: State
    previous: str
    """The source that a fuzzy translation was made for."""
    faults: tuple[Fault, ...]


def list_entries(edition: Edition, code: str, data: bytes | None) -> list[Entry]:
    """As `updated_catalogue` would leave them. Raises InputError."""
    _, originals, stored = _matched(edition, code, data)
    notes = _notes(edition.game, originals)
    return [_entry(originals[entry.key], entry, notes[entry.key], edition.game, code) for entry in stored]


def updated_catalogue(
    edition: Edition, code: str, data: bytes | None, edits: Mapping[Key, str] = MappingProxyType({})
) -> bytes:
    """`data` is the catalogue as it is, if there is one, and `edits` has new translations. Raises InputError."""
    own, originals, stored = _matched(edition, code, data)
    edited = [
        entry._replace(translation=edits[entry.key].strip(), is_fuzzy=False) if entry.key in edits else entry
        for entry in stored
    ]
    return catalogue_bytes(own, edited, _notes(edition.game, originals), edition.game.title.plain, code)


def _matched(edition: Edition, code: str, data: bytes | None) -> tuple[Catalogue, dict[Key, Original], list[Stored]]:
    game = edition.game
    if is_written_in(game, code):
        hint = 'If it is not, give its file the right code, as in "language: de".'
        raise InputError(Fault(f'{game.title.plain} is written in "{code}" already', None, hint))
    path = catalogue_path(edition.files, code)
    reader = Reader({} if data is None else {path: data})
    own = Catalogue() if data is None else read_catalogue(reader, path)
    inherited = list(_inherited(reader, edition, code))
    if own is None or reader.faults:
        raise InputError(*reader.faults)
    originals: dict[Key, Original] = {}
    for original in originals_in(game, code):
        originals.setdefault(original.key, original)
    return own, originals, matched(list(originals), own.entries, inherited, fills=True)


def _inherited(reader: Reader, edition: Edition, code: str) -> Iterator[Stored]:
    """From the catalogues of the other files that the game is made of, the last first."""
    for place in (*(revision.place for revision in edition.revisions), edition.game.place):
        path = catalogue_path(GameFiles(Path(place.source.name)), code)
        is_own = path == catalogue_path(edition.files, code)
        if not is_own and os.path.isfile(path) and (catalogue := read_catalogue(reader, path)):
            yield from (entry._replace(place=None) for entry in catalogue.entries)


def _notes(game: Game, originals: Mapping[Key, Original]) -> dict[Key, str]:
    """Such as "Your turn › Travel: title"."""
    names = {"": ""}
    for rule in walk(game.rules):
        parent = names[rule.path.rpartition("/")[0]]
        names[rule.path] = " › ".join(filter(None, (parent, rule.title.plain or rule.id)))
    parts = {KEYWORDS: "keywords for the search, with commas between (optional)"}
    return {
        key: f"{names.get(one.owner) or game.title.plain}: {parts.get(one.part, one.part)}"
        for key, one in originals.items()
    }


def _entry(original: Original, stored: Stored, about: str, game: Game, code: str) -> Entry:
    state: State = "optional" if original.part == KEYWORDS else "missing"
    faults: list[Fault] = []
    if stored.translation:
        state = "fuzzy" if stored.is_fuzzy else "done"
        _, faults = read_translation(original, stored.translation, stored.place, game, code)
    previous = stored.previous if state == "fuzzy" else ""
    return Entry(*stored.key, about, original.owner, stored.translation, state, previous, tuple(faults))
