"""What an edited file has been: its recent versions, the steps to undo, and the merging of changes."""

from __future__ import annotations

import hashlib
from collections import Counter, deque
from collections.abc import Mapping
from difflib import SequenceMatcher
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

Texts = Mapping[Path, bytes]
"""By their real paths: the edited file, and the spreadsheets and catalogues that are edited with it."""

_MOST_KEPT = 200


def version_of(texts: Texts) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(data).digest() for data in texts.values())).hexdigest()


class _Change(NamedTuple):
    """The lines from `start` up to `end` give way to `lines`."""

    start: int
    end: int
    lines: tuple[bytes, ...]


def merged(base: bytes, mine: bytes, theirs: bytes) -> bytes | None:
    """`base` with the changes of both. None if they clash."""
    if theirs == base:
        return mine
    lines = base.splitlines(keepends=True)
    changes = sorted({*_changes(lines, mine), *_changes(lines, theirs)})
    if any(_clash(first, second) for first, second in pairwise(changes)):
        return None
    for change in reversed(changes):
        lines[change.start : change.end] = change.lines
    return b"".join(lines)


def _changes(old: list[bytes], data: bytes) -> list[_Change]:
    new = data.splitlines(keepends=True)
    # Without the ends that are the same, a change among equal lines is found in its own line, and at once.
    head = _count_of_same(old, new)
    tail = _count_of_same(old[head:][::-1], new[head:][::-1])
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    return [
        _Change(head + start, head + end, tuple(new[new_start:new_end]))
        for kind, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes()
        if kind != "equal"
    ]


def _count_of_same(old: list[bytes], new: list[bytes]) -> int:
    differences = (index for index, (line, other) in enumerate(zip(old, new, strict=False)) if line != other)
    return next(differences, min(len(old), len(new)))


def _clash(first: _Change, second: _Change) -> bool:
    """Neighbours clash only if one adds lines where the other adds or removes some, since those may belong together."""
    if first.end != second.start:
        return first.end > second.start
    growths = [len(change.lines) - (change.end - change.start) for change in (first, second)]
    are_both_new = first.start == second.end
    return are_both_new or min(growths) < 0 < max(growths)


class Step(NamedTuple):
    file: Path
    before: bytes
    """Empty for a catalogue that the step makes."""
    after: bytes
    run: str = ""
    """The page's name for a spell of typing in one field."""
    followers: tuple[Step, ...] = ()
    """In other files. They are made and taken back with it."""

    @property
    def parts(self) -> list[Step]:
        return [Step(self.file, self.before, self.after), *self.followers]


class _Spell(NamedTuple):
    start: Texts
    version: str
    """That its last key made."""


class History:
    def __init__(self, original: bytes) -> None:
        self.original = original
        """The file as the editor first saw it."""
        self.done: deque[Step] = deque(maxlen=_MOST_KEPT)
        self.undone: list[Step] = []
        self._versions: dict[str, Texts] = {}
        self._spells: dict[str, _Spell] = {}
        self._last_seen: dict[Path, bytes] = {}
        self._replaced: deque[tuple[Path, bytes]] = deque(maxlen=_MOST_KEPT)
        """What the editor has saved over, which another program may still have open."""
        self._overwriting: Step | None = None
        self.last_saved: list[Path] = []
        """The files that the last change, undo or redo wrote."""

    def remember(self, texts: Texts) -> str:
        """Gives their version."""
        version = version_of(texts)
        self._versions.pop(version, None)
        self._versions[version] = texts
        if len(self._versions) > _MOST_KEPT:
            del self._versions[next(iter(self._versions))]
        return version

    def texts_at(self, version: str) -> Texts | None:
        return self._versions.get(version)

    def start_of(self, run: str, version: str) -> Texts:
        """What to apply an operation to: within a spell of typing, the texts from before the spell."""
        spell = self._spells.get(run)
        return spell.start if spell and spell.version == version else self._versions[version]

    def continue_spell(self, run: str, start: Texts, version: str) -> None:
        self._spells = {name: spell for name, spell in self._spells.items() if spell.version in self._versions}
        if run:
            self._spells[run] = _Spell(start, version)

    def note_save(self, step: Step) -> None:
        if (step.file, step.after) in self._replaced:  # after an undo, it is the newest again
            self._replaced.remove((step.file, step.after))
        self._replaced.append((step.file, step.before))
        self._last_seen[step.file] = step.after

    def record(self, step: Step) -> None:
        """As the next step to undo. A spell of typing is one step."""
        last = self.done[-1] if self.done else None
        parts = {part.file: part for part in step.parts}
        earlier = last.parts if last and step.run and last.run == step.run else []
        if earlier and all(part.after == parts[part.file].before for part in earlier if part.file in parts):
            self.done.pop()
            for part in earlier:
                parts[part.file] = parts.get(part.file, part)._replace(before=part.before)
        self.undone.clear()
        if changes := [part for part in parts.values() if part.before != part.after]:
            self.done.append(changes[0]._replace(run=step.run, followers=tuple(changes[1:])))

    def observe(self, texts: Texts) -> None:
        """Of the files as they are now. If one is an older copy, Undo will bring back what that lacks."""
        self.remember(texts)
        for file, data in texts.items():
            last_seen = self._last_seen.setdefault(file, data)
            if data == last_seen or not data:  # many programs empty a file before they write it
                continue
            self._last_seen[file] = data
            older = [copy for path, copy in reversed(self._replaced) if path == file]
            origin = min([last_seen, *older], key=lambda copy: _lines_apart(copy, data))
            restored = merged(origin, last_seen, data) or last_seen
            if restored != data:
                self.record(Step(file, restored, data))
                self._overwriting = self.done[-1]

    @property
    def overwritten(self) -> Path | None:
        """The file of which another program has saved an older copy, if that is the step to undo."""
        return self.done[-1].file if self.done and self.done[-1] is self._overwriting else None


def _lines_apart(one: bytes, other: bytes) -> int:
    lines = Counter(one.splitlines())
    lines.subtract(other.splitlines())
    return sum(map(abs, lines.values()))
