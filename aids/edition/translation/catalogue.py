"""A gettext catalogue: read it, find the translations that still serve a game, and write it again."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import polib

from aids.diagnostics import Place, Source
from aids.files.reader import Reader

Key = tuple[str, str]
"""An entry's context and source."""

_LEAST_LIKENESS = 0.6
"""Of a changed text to the one whose translation it keeps, from 0 to 1, unless it stands in that one's place."""
_STRING_LINE = re.compile(r'\s*(?:msg\w+\s+)?(?=")')
_WHOLE_STRING = re.compile(r'"(?:[^"\\]|\\.)*"\s*')
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?])\s+")
_HEADER = (
    "Translate each msgid in the msgstr under it, here or in a program such as Poedit.\n"
    "Keep what stands in {braces} as it is. Remove the line that says fuzzy once you have checked its entry."
)


class Stored(NamedTuple):
    """An entry, as a catalogue has it."""

    context: str
    source: str
    translation: str = ""
    is_fuzzy: bool = False
    previous: str = ""
    """The source that a fuzzy translation was made for."""
    comment: str = ""
    """The translator's own."""
    place: Place | None = None

    @property
    def key(self) -> Key:
        return self.context, self.source

    @property
    def part(self) -> str:
        return self.context.rpartition(": ")[2]


class Catalogue(NamedTuple):
    entries: tuple[Stored, ...] = ()
    """With the obsolete ones last: they serve again if their text comes back."""
    header: str = _HEADER
    metadata: Mapping[str, str] = {}


def read_catalogue(reader: Reader, path: Path) -> Catalogue | None:
    """None after a fault."""
    source = reader.read_source(path)
    if source is None:
        return None
    # polib would take the last letter of such a line for its closing quote, and drop it.
    line = _line_with_broken_string(source)
    try:
        # With a line end, so that polib can't take the text for the name of a file.
        file = None if line else polib.pofile("\n".join(source.lines) + "\n", encoding="utf-8")
    except OSError as error:
        found = re.search(r"line (\d+)", str(error))
        file, line = None, int(found[1]) if found else 0
    if file is None:
        hint = 'A translation stands in quotes, as in msgstr "Wurf". Within it, write \\" for a quote.'
        reader.error("this line can't be read as part of a catalogue", Place(source, line), hint)
        return None
    entries = (_stored(entry, source) for entry in sorted(file, key=lambda entry: bool(entry.obsolete)))
    return Catalogue(tuple(entries), file.header, file.metadata)


def _line_with_broken_string(source: Source) -> int:
    for number, line in enumerate(source.lines, 1):
        start = _STRING_LINE.match(line)
        if (start and not _WHOLE_STRING.fullmatch(line, start.end())) or (not start and line.startswith("msgstr ")):
            return number
    return 0


def _stored(entry: polib.POEntry, source: Source) -> Stored:
    return Stored(
        context=entry.msgctxt or "",
        source=entry.msgid,
        translation=entry.msgstr.strip(),
        is_fuzzy="fuzzy" in entry.flags,
        previous=entry.previous_msgid or "",
        comment=entry.tcomment,
        place=Place(source, entry.linenum or 1).find("msgstr "),
    )


def catalogue_bytes(
    old: Catalogue, entries: Sequence[Stored], notes: Mapping[Key, str], title: str, code: str
) -> bytes:
    """`notes` tell the translator where each text stands. No translation of `old` is lost: it stays, as obsolete."""
    file = polib.POFile(wrapwidth=0)
    file.header = old.header
    blank = dict.fromkeys(("PO-Revision-Date", "Last-Translator", "Language-Team"), "")
    file.metadata = {
        "Project-Id-Version": title,
        **blank,
        **old.metadata,
        "Language": code.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
    }
    in_use = {(entry.source, entry.translation) for entry in entries}
    spare = {entry.key: entry for entry in reversed(old.entries) if entry.translation and entry.key not in notes}
    obsolete = [entry for entry in reversed(spare.values()) if (entry.source, entry.translation) not in in_use]
    for entry in (*entries, *obsolete):
        is_live = entry.key in notes
        file.append(
            polib.POEntry(
                msgctxt=entry.context,
                msgid=entry.source,
                msgstr=entry.translation,
                flags=["fuzzy"] if entry.is_fuzzy else [],
                previous_msgid=entry.previous if is_live and entry.is_fuzzy and entry.previous else None,
                comment=notes.get(entry.key, ""),
                tcomment=entry.comment,
                obsolete=not is_live,
            )
        )
    return str(file).encode()


# Which stored translation serves each text.


def matched(
    keys: Sequence[Key], own: Sequence[Stored], inherited: Sequence[Stored] = (), *, fills: bool
) -> list[Stored]:
    """An entry for each key. One that is there but empty is left so, unless this `fills` it with what it can find."""
    exact = {entry.key: entry for entry in reversed(own)}
    memory = _Memory(keys, [entry for entry in (*own, *inherited) if entry.translation])
    entries = []
    for before, key in zip([("", ""), *keys], keys, strict=False):
        entry = exact.get(key, Stored(*key))
        if not entry.translation and (fills or key not in exact) and (found := memory.find(key, before)):
            entry = found._replace(context=entry.context, source=entry.source, comment=entry.comment or found.comment)
        entries.append(entry)
    return entries


class _Memory:
    """The translations that there are."""

    def __init__(self, keys: Iterable[Key], entries: Sequence[Stored]) -> None:
        wanted = set(keys)
        self._by_key = {entry.key: entry for entry in reversed(entries)}
        self._unused = [entry for entry in entries if entry.key not in wanted]
        self._unused_by_source = {entry.source: entry for entry in reversed(self._unused)}
        self._by_source = {part.source: part for entry in reversed(entries) for part in (*_sentences(entry), entry)}
        self._followers = {entry.source: follower for entry, follower in pairwise(entries)}
        self._wanted_sources = {source for _, source in wanted}

    def find(self, key: Key, before: Key) -> Stored | None:
        """A text that has only moved keeps its translation. The same words elsewhere may mean something else."""
        if same := self._by_key.get(key) or self._unused_by_source.get(key[1]):
            return same
        if namesake := self._by_source.get(key[1]):
            return namesake._replace(is_fuzzy=True, place=None)
        if old := self._forerunner(Stored(*key), before):
            return old._replace(is_fuzzy=True, previous=(old.is_fuzzy and old.previous) or old.source)
        return None

    def _forerunner(self, new: Stored, before: Key) -> Stored | None:
        """The entry of the text that was changed into this one: the likest in its place, or else one much like it."""
        candidates = [old for old in self._unused if old.part == new.part]
        follower = self._followers.get(before[1])
        in_place = [old for old in candidates if old.context == new.context]
        in_place = in_place or [old for old in candidates if old is follower and old.source not in self._wanted_sources]
        matcher = SequenceMatcher(None, b=new.source.split(), autojunk=False)

        def likeness(old: Stored) -> float:
            matcher.set_seq1(old.source.split())
            return matcher.ratio() if in_place or matcher.quick_ratio() >= _LEAST_LIKENESS else 0

        best = max(in_place or candidates, key=likeness, default=None)
        return best if best and (in_place or likeness(best) >= _LEAST_LIKENESS) else None


def _sentences(entry: Stored) -> Iterator[Stored]:
    """The list of changes quotes single ones of a text that is gone."""
    sources, translations = _BETWEEN_SENTENCES.split(entry.source), _BETWEEN_SENTENCES.split(entry.translation)
    if len(sources) == len(translations):
        yield from (Stored(entry.context, *pair) for pair in zip(sources, translations, strict=True))
