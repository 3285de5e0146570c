"""One reading: the files that it may open, their text, and the faults found so far."""

from __future__ import annotations

import codecs
import os
import unicodedata
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Self

from aids.diagnostics import Fault, Place, Source, did_you_mean, lost_working_folder, shell_word, warning
from aids.files import FONTS, TEMPLATES
from aids.model.art import Icon
from aids.model.text import Reference

MEGABYTE = 1024 * 1024
LARGEST_TEXT = 2 * MEGABYTE
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_LINE_BREAKS = "\x85\u2028\u2029"
"""YAML would start a new line at these, where an editor doesn't."""
_CONTROL_CHARACTERS = [chr(code) for code in (*range(0x09), *range(0x0B, 0x20), *range(0x7F, 0xA0), 0xFFFE, 0xFFFF)]
_ENCODING_HINT = "Open it in your editor and save as UTF-8."
_NETWORK_PREFIXES = ("//", "/??/")
"""How Windows starts the path of a share or a device."""


class Watch:
    """The faults that a reader finds within one `with`."""

    def __init__(self, all_faults: list[Fault]) -> None:
        self._all_faults = all_faults
        self._start = len(all_faults)
        self._end: int | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._end = len(self._all_faults)

    @property
    def faults(self) -> list[Fault]:
        return self._all_faults[self._start : self._end]

    @property
    def was_clean(self) -> bool:
        return not self.faults


class Reader:
    """Reading goes on after a fault, with a stand-in for the bad value, so that one run finds them all."""

    def __init__(self, unsaved: Mapping[Path, bytes] | None = None, roots: Iterable[Path] | None = None) -> None:
        """`unsaved` has bytes to read in place of those files' own. The files need not exist.

        A reading whose result is printed has `roots`, so that a stranger's game can't print the user's private files.
        """
        self._roots = None if roots is None else [_real(root) for root in roots]
        self._folders_of_games: list[Path] = []
        self.root_needed: Path | None = None
        """The one that would let in all the files that were refused."""
        self.checksum = 0
        """Of all that was read."""
        self._unsaved = {os.path.realpath(path): data for path, data in (unsaved or {}).items()}
        self.faults: list[Fault] = []
        self.notes: list[str] = []
        """What the user should be told of, though it is no fault."""
        self.files: set[Path] = set()
        """Missing ones too: a preview must notice when they appear."""
        self.sources: dict[Source, Path] = {}
        self.named: dict[Place, tuple[str, Path]] = {}
        """Each path that a file names, as typed and as found."""
        self.icons: dict[str, Icon] = {}
        self.language = "en"
        self.value_names: frozenset[str] = frozenset()
        """Like `language`: for the file that is being read."""
        self.references: list[Reference] = []
        """Every one that has been read, to be looked up once the rules are known."""

    def error(self, message: str, place: Place | None, hint: str = "") -> None:
        self.faults.append(Fault(message, place, hint))

    def warn(self, message: str, place: Place | None, hint: str = "") -> None:
        self.faults.append(warning(message, place, hint))

    def watch(self) -> Watch:
        """So that what a value lacks is not reported where another fault in it may be why."""
        return Watch(self.faults)

    def folder(self, place: Place | None) -> Path:
        """Where paths count from: the file that names them, or the working folder for the command line."""
        return self.sources[place.source].parent if place else Path()

    def path(self, name: str, place: Place | None) -> Path | None:
        """The path that a file names, unless it leads off this computer."""
        typed, name = name, name.strip().replace("\\", "/")
        if place and (name.startswith(_NETWORK_PREFIXES) or "://" in name or "\0" in name):
            self.error(f'"{name}" is not a file on this computer', place, "Save it beside this file, and name that.")
            return None
        path = self.folder(place) / name
        if not name.isascii() and not os.path.exists(path):
            # The text was normalised; a name on a disk from macOS may not be.
            decomposed = self.folder(place) / unicodedata.normalize("NFD", name)
            path = decomposed if os.path.exists(decomposed) else path
        if place:
            self.named[place] = typed, path
        return path

    def admit_game(self, path: Path) -> None:
        """A game or house rules may be anywhere, and may read the files in their own folder."""
        self._folders_of_games.append(_real(path.parent))

    def _refusal(self, path: Path, named_at: Place) -> Fault | None:
        """If the file that names `path` may not read it."""
        if self._roots is None:
            return None
        real_path, naming_folder = _real(path), _real(self.folder(named_at))
        is_under_roots = _is_under(naming_folder, self._roots)
        own_folders = [folder for folder in self._folders_of_games if naming_folder.is_relative_to(folder)]
        if _is_under(real_path, [*(self._roots if is_under_roots else own_folders), TEMPLATES, FONTS]):
            return None
        self.root_needed = _common_folder(self.root_needed or real_path.parent, real_path.parent)
        if not is_under_roots:
            self.root_needed = _common_folder(self.root_needed, naming_folder)
        message = f'"{path}" is outside the game\'s folder'
        if real_path != Path(os.path.abspath(path)):
            message += f': it leads to "{real_path}"'
        hint = (
            f"Move it into that folder. Or, if you trust the game with those files, add {root_option(self.root_needed)}"
        )
        return Fault(message, named_at, hint)

    def read_bytes(self, path: Path, named_at: Place | None, largest: int, *, anywhere: bool = False) -> bytes | None:
        """A file of at most `largest` bytes. Unless it may be `anywhere`, it must lie under the roots."""
        if not path.is_absolute() and (lost := lost_working_folder()):
            self.faults.append(lost)
            return None
        self.files.add(Path(os.path.abspath(path)))
        if named_at and not anywhere and (refusal := self._refusal(path, named_at)):
            self.faults.append(refusal)
            return None
        place = named_at or Place(Source(str(path)))
        try:
            unsaved = self._unsaved.get(os.path.realpath(path)) if self._unsaved else None
            if unsaved is None and not path.is_file():
                self.faults.append(not_a_file(path, named_at))
                return None
            size = path.stat().st_size if unsaved is None else len(unsaved)
            if size > largest:
                self.error(f'"{path}" is too large: the limit is {largest // MEGABYTE} MB', place)
                return None
            data = path.read_bytes() if unsaved is None else unsaved
            self.checksum = zlib.crc32(data, self.checksum)
            return data
        except OSError as error:
            self.error(f'"{path}" can\'t be read: {error.strerror}', place)
            return None

    def read_source(
        self,
        path: Path,
        named_at: Place | None = None,
        encoding_hint: str = _ENCODING_HINT,
        *,
        anywhere: bool = False,
        has_pages: bool = False,
        encoding: str | None = None,
    ) -> Source | None:
        """A text file, the same however it was saved: marks, line ends and accents are made uniform.

        If it `has_pages`, as a text for printing may, the signs that end a page or the file are spaces.
        """
        data = self.read_bytes(path, named_at, LARGEST_TEXT, anywhere=anywhere)
        if data is None:
            return None
        encoding = encoding or encoding_of(data)
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError as error:
            place = _place_of_bad_byte(path, data, encoding, error)
            self.error("this file is not in UTF-8", place, encoding_hint)
            return None
        text = uniform(text.replace("\f", " ").replace("\x1a", " ") if has_pages else text)
        source = Source(str(path), text)
        self.sources[source] = path
        if fault := control_character_fault(source, text):
            self.faults.append(fault)
            return None
        return source


def control_character_fault(source: Source, text: str) -> Fault | None:
    control = min((control for control in _CONTROL_CHARACTERS if control in text), key=text.index, default=None)
    if control is None:
        return None
    hint = "Delete it. If this file came from a word processor, save it as plain text in UTF-8."
    return Fault(f"an invisible control character, U+{ord(control):04X}", Place(source).find(control), hint)


def not_a_file(path: Path, named_at: Place | None = None) -> Fault:
    place = named_at or Place(Source(str(path)))
    if path.exists():
        return Fault(f'"{path}" is not a file', place)
    return Fault(f'the file "{path}" does not exist', place, _nearest_name_hint(path))


def encoding_of(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows by the zero byte in each of its first two letters.
    if data[1:2] == data[3:4] == b"\0":
        return "utf-16-le"
    if data[0:1] == data[2:3] == b"\0":
        return "utf-16-be"
    return "utf-8-sig"


def _place_of_bad_byte(path: Path, data: bytes, encoding: str, error: UnicodeDecodeError) -> Place:
    lines_before = error.object[: error.start].decode(encoding, "replace").split("\n")
    source = Source(str(path), data.decode(encoding, "replace"))
    return Place(source, line=len(lines_before), column=len(lines_before[-1]) + 1)


def uniform(text: str) -> str:
    """With one kind of line end, accents composed, and no byte-order mark."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii():
        return text
    composed = unicodedata.normalize("NFC", text.replace("\ufeff", ""))
    for line_break in _OTHER_LINE_BREAKS:
        composed = composed.replace(line_break, " ")
    return composed


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _is_under(path: Path, folders: Iterable[Path]) -> bool:
    return any(path.is_relative_to(folder) for folder in folders)


def _common_folder(folder: Path, other: Path) -> Path:
    return next((above for above in (folder, *folder.parents) if other.is_relative_to(above)), folder)


def root_option(root: Path) -> str:
    return f"--root {shell_word(path_from(Path(), root))}"


def path_from(folder: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # on another drive
        return Path(os.path.abspath(path)).as_posix()


def _nearest_name_hint(path: Path) -> str:
    """For the first part of the path that isn't there."""
    while path.parent != path and not os.path.exists(path.parent):
        path = path.parent
    try:
        return did_you_mean(path.name, os.listdir(path.parent))
    except OSError:
        return ""
