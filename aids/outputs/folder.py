"""Put a build's products in their game's folder, and keep the record of what made each file there.

The record says whose folder it is, which files may be deleted, and which are out of date. It has no times, and no path
but from the folder itself, so it holds after a copy or a move.
"""

import json
import os
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from aids.diagnostics import Fault, Place, Progress, Source
from aids.edition import Edition, Reading, Styling
from aids.edition.selection import GameFiles
from aids.files.games import is_shipped
from aids.files.reader import path_from
from aids.files.writing import clear_abandoned, remove_files, write_files
from aids.fitting.compositor import Sizing
from aids.geometry import MM, PAPERS
from aids.impose import METHODS
from aids.impose.plan import Printer
from aids.impose.services import SERVICES, Service
from aids.outputs.order import HOSTING_NAMES, REPRINT_NAME
from aids.outputs.plan import PaintedGame

_RECORD_NAME = ".player-aids.json"
_PICTURE_NUMBER = r"(-(back|face)-(\d+|shared)(-.+)?|-\d+)\.png$"
_PRODUCT_NAME = rf"(kit|reprint)\.pdf|index\.html|.+-({'|'.join(METHODS)}|reprint)\.pdf|.+-\d+\.png|.+/.+\.(pdf|png)"
_OPTIONS_OF_WORDS = ("--with", "--players", "--theme")
_OPTIONS_OF_FACES = (*_OPTIONS_OF_WORDS, "--ink-saver", "--size", "--min-type")
_OPTIONS_OF_SHEETS = (*_OPTIONS_OF_FACES, "--paper", "--flip", "--offset")
_OPTIONS_THAT_OUTDATE = {".html": _OPTIONS_OF_WORDS, ".png": _OPTIONS_OF_FACES, ".pdf": _OPTIONS_OF_SHEETS}

Options = Mapping[str, str]
"""The value of each one that is in force, by its name."""


class _Making(NamedTuple):
    """How one file was made."""

    options: Options
    inputs: int
    """A checksum of all the files that were read."""
    checksum: int


class _Record:
    def __init__(self, game: str, title: str, files: dict[str, _Making]) -> None:
        self.game, self.title = game, title
        self.files = files
        """By their paths from the folder."""


def options_of(styling: Styling, sizing: Sizing, printer: Printer, players: int | None) -> Options:
    """But for the house rules, which each game has of its own."""
    values = {
        "--players": players,
        "--theme": styling.theme,
        "--ink-saver": "" if styling.ink_saver else None,
        "--size": sizing.size,
        "--min-type": sizing.min_type and f"{sizing.min_type:g}",
        "--paper": next((name for name, size in PAPERS.items() if size == printer.paper), printer.paper),
        "--flip": printer.flip,
        "--offset": ",".join(f"{shift / MM:g}" for shift in printer.offset),
    }
    return {option: str(value) for option, value in values.items() if value is not None}


def folder_faults(edition: Edition, out: Path, services: Sequence[Service]) -> list[Fault]:
    """Why the game may not be written to its folder."""
    folder = out / edition.files.folder_name
    for place in (folder, *(folder / service.name for service in services)):
        if _leads_elsewhere(place, out):
            hint = "Remove the link, or give the folder that it leads to as --out."
            return [Fault("this is a link, and no link inside --out is followed", Place(Source(str(place))), hint)]
    record = _read_record(folder, out)
    if record is None or not record.files or _is_of_same_game(record, edition, folder):
        return []
    message = f'this folder has the files of another game: {record.title}, from "{_shown(record.game, folder)}"'
    hint = f'Choose another folder with --out, rename "{edition.files.path}", or delete this folder.'
    return [Fault(message, Place(Source(str(folder))), hint)]


def deliver(games: Sequence[PaintedGame], out: Path, options: Options, progress: Progress) -> list[str]:
    """Gives notes on old files that the user might print by mistake. Raises InputError, having written nothing."""
    deliveries = [_Delivery(game, out, options) for game in games if game.products]
    progress(f"Writing to {out}")
    write_files({path: data for delivery in deliveries for path, data in delivery.files_to_write()})
    for delivery in deliveries:
        delivery.tidy()
    return [note for delivery in deliveries for note in delivery.notes()]


def remove_reprint(folder_name: str, out: Path) -> list[str]:
    """Once nothing in it is wanted, so that it is not printed again. Gives a note if there was one."""
    path = out / folder_name / REPRINT_NAME
    record = _read_record(path.parent, out)
    if record is None or REPRINT_NAME not in record.files or not _is_as_made(path, record.files[REPRINT_NAME]):
        return []
    remove_files([path])
    return [f"Deleted {path}, which is no longer needed."]


def unbuilt_warnings(reading: Reading, out: Path, options: Options) -> list[Fault]:
    """If the game's folder has PDFs, but none as it would be made now: what is on paper may then be something else."""
    folder = out / reading.files.folder_name
    record = _read_record(folder, out)
    options = _with_house_rules(options, reading.files, folder)
    reasons = {
        name: _how_unlike(name, making, options, reading.inputs.checksum, folder)
        for name, making in (record.files if record else {}).items()
        if name.endswith(".pdf")
    }
    if not reasons or not all(reasons.values()):
        return []
    name = next(name for name in (REPRINT_NAME, "kit.pdf", *reasons) if name in reasons)
    hint = 'If you printed that file, run "printed" again with the game and the options as they were then.'
    return [Fault(f"this is not what was built: {folder / name} was made {reasons[name]}", None, hint, "warning")]


def _is_as_made(path: Path, making: _Making) -> bool:
    try:
        return zlib.crc32(path.read_bytes()) == making.checksum
    except OSError:
        return False


class _Delivery:
    """Of one game's files."""

    def __init__(self, game: PaintedGame, out: Path, options: Options) -> None:
        self._game = game
        self._out = out
        self._folder = out / game.folder_name
        self._inputs = game.planned.reading.inputs
        self._options = _with_house_rules(options, game.planned.reading.files, self._folder)
        self._new = {path.as_posix(): data for product in game.products for path, data in product.files.items()}
        record = _read_record(self._folder, out)
        earlier = {name: making for name, making in record.files.items() if name not in self._new} if record else {}
        self._surplus = [name for name, making in earlier.items() if self._is_surplus(name, making)]
        self._kept = {name: making for name, making in earlier.items() if name not in self._surplus}

    def _is_surplus(self, name: str, making: _Making) -> bool:
        """A card left over from a longer deck would be uploaded with the rest. One that the user changed is theirs."""
        if name == REPRINT_NAME:
            is_left_over = making.inputs != self._inputs.checksum
        else:
            is_left_over = any(one.numbered and re.fullmatch(one.numbered, name) for one in self._game.products)
        return is_left_over and _is_as_made(self._folder / name, making)

    def files_to_write(self) -> Iterator[tuple[Path, bytes]]:
        makings = dict(self._kept)
        for name, data in self._new.items():
            makings[name] = _Making(self._options, self._inputs.checksum, zlib.crc32(data))
            yield self._folder / name, data
        edition = self._game.planned.reading.edition
        assert edition is not None
        record = {
            "format": 1,
            "game": _name_in_record(edition.files.path, self._folder),
            "title": edition.game.title.plain,
            "files": {name: makings[name]._asdict() for name in sorted(makings)},
        }
        yield self._folder / _RECORD_NAME, json.dumps(record, indent=1).encode()

    def tidy(self) -> None:
        remove_files(self._folder / name for name in self._surplus)
        for place in _own_places(self._folder, self._out):
            clear_abandoned(place)

    def notes(self) -> Iterator[str]:
        if REPRINT_NAME in self._surplus:
            yield f"Deleted {self._folder / REPRINT_NAME}, which was out of date."
        names_by_reason: dict[str, list[str]] = {}
        for name in _files_in(self._folder, self._out):
            # The phone page stands for the files that are made with it.
            if name in self._new or name in (_RECORD_NAME, *HOSTING_NAMES):
                continue
            if reason := self._why_outdated(name):
                names_by_reason.setdefault(reason, []).append(name)
        for reason, names in names_by_reason.items():
            yield f"Not rebuilt, and made {reason}, in {self._folder}: {_listed(names)}."

    def _why_outdated(self, name: str) -> str:
        """Empty if it isn't, or is no file of this program's."""
        making = self._kept.get(name)
        if making is None:
            is_input = Path(os.path.abspath(self._folder / name)) in self._inputs.opened
            return "by no recorded build" if re.fullmatch(_PRODUCT_NAME, name) and not is_input else ""
        return _how_unlike(name, making, self._options, self._inputs.checksum, self._folder)


def _with_house_rules(options: Options, files: GameFiles, folder: Path) -> Options:
    house_rules = [_name_in_record(path, folder) for path in files.house_rules]
    return {**options, "--with": "\n".join(house_rules)} if house_rules else options


def _how_unlike(name: str, making: _Making, options: Options, inputs: int, folder: Path) -> str:
    """Empty if the file would be made the same way now."""
    differences = [
        _in_words(option, making.options.get(option), folder)
        for option in _OPTIONS_THAT_OUTDATE.get(Path(name).suffix, ())
        if making.options.get(option) != options.get(option)
    ]
    if differences:
        return " and ".join(differences)
    return "before your last edit" if making.inputs != inputs else ""


def _in_words(option: str, value: str | None, folder: Path) -> str:
    if option != "--with":
        return f"without {option}" if value is None else f"with {option} {value}".strip()
    if value is None:
        return "without house rules"
    return "with the house rules " + ", ".join(_shown(name, folder) for name in value.splitlines())


def _read_record(folder: Path, out: Path) -> _Record | None:
    """With only the files that are still there. None if there is none that can be read."""
    present = _files_in(folder, out)
    if _RECORD_NAME not in present:
        return None
    try:
        stored = json.loads((folder / _RECORD_NAME).read_bytes())
        files = {name: _read_making(**stored["files"][name]) for name in present if name in stored["files"]}
        return _Record(str(stored["game"]), str(stored["title"]), files)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return None


def _read_making(options: Mapping[str, object], inputs: int, checksum: int) -> _Making:
    return _Making({option: str(value) for option, value in options.items()}, inputs, checksum)


def _is_of_same_game(record: _Record, edition: Edition, folder: Path) -> bool:
    """A game whose file has been moved is known by its title."""
    if record.game == _name_in_record(edition.files.path, folder):
        return True
    has_moved = "/" in record.game and not os.path.exists(folder / record.game)
    return has_moved and record.title == edition.game.title.plain


def _name_in_record(path: Path, folder: Path) -> str:
    """Its path from the folder, with a slash in it. A bundled file has just its name, which outlasts an upgrade."""
    if is_shipped(path):
        return path.stem
    name = path_from(Path(os.path.realpath(folder)), Path(os.path.realpath(path)))
    return name if "/" in name else f"./{name}"


def _shown(name_in_record: str, folder: Path) -> str:
    return os.path.normpath(folder / name_in_record) if "/" in name_in_record else name_in_record


def _leads_elsewhere(place: Path, out: Path) -> bool:
    """Whether a link, or a junction of Windows, lies between `out` and a place in it."""
    return Path(os.path.realpath(place)) != Path(os.path.realpath(out), place.relative_to(out))


def _own_places(folder: Path, out: Path) -> list[Path]:
    places = (folder, *(folder / service for service in SERVICES))
    return [place for place in places if os.path.isdir(place) and not _leads_elsewhere(place, out)]


def _files_in(folder: Path, out: Path) -> list[str]:
    """By their paths from the folder, without links."""
    paths = (path for place in _own_places(folder, out) for path in sorted(place.glob("*")))
    return [path.relative_to(folder).as_posix() for path in paths if not path.is_symlink() and path.is_file()]


def _listed(names: Sequence[str]) -> str:
    """An aid's numbered pictures are named as one, so that they don't crowd out the other files."""
    by_series: dict[str, list[str]] = {}
    for name in names:
        by_series.setdefault(re.sub(_PICTURE_NUMBER, "", name), []).append(name)
    return ", ".join(f"{first} and {len(rest)} more" if rest else first for first, *rest in by_series.values())
