"""Find a game's file from its path or its name."""

from __future__ import annotations

import os
from pathlib import Path

from aids.diagnostics import Place, did_you_mean
from aids.files import CONTENT, TEMPLATES
from aids.files.reader import Reader

_SUFFIXES = (".yaml", ".yml")
_RECORD_ENDING = ".printed.yaml"
SHIPPED_LIST = CONTENT / "shipped.txt"
"""Names the files that come with the program. In a clone, the user's own games may lie beside them."""


def is_shipped(path: Path) -> bool:
    """Whether the file came with the program, by whatever link or spelling it is reached."""
    if Path(os.path.realpath(path)).is_relative_to(TEMPLATES):
        return True
    names = SHIPPED_LIST.read_text(encoding="utf-8").splitlines()
    return any(_is_same_file(path, CONTENT / name) for name in names)


def shipped_name(path: Path, folder: Path) -> str | None:
    """The bare name that finds a shipped game from `folder`. None for any other file, and if another has taken it."""
    found = _files_called(folder / path.stem, path.stem)
    return path.stem if found and _is_same_file(found[0], path) and is_shipped(path) else None


def _is_same_file(path: Path, other: Path) -> bool:
    try:
        return path.samefile(other)
    except OSError:
        return False


def yaml_files(folder: Path) -> list[Path]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return []
    shown = (path for path in paths if not path.name.startswith(".") and not path.name.endswith(_RECORD_ENDING))
    return [path for path in shown if path.suffix.lower() in _SUFFIXES]


def record_path(game: Path, name: str) -> Path:
    """Where to record what is printed of the game: beside it, or in the working folder for a bundled one."""
    return (Path() if is_shipped(game) else game.parent) / f"{name}{_RECORD_ENDING}"


def default_games() -> list[Path]:
    """Every game in ./content, else the bundled ones."""
    return yaml_files(Path("content")) or yaml_files(CONTENT)


def known_games() -> list[Path]:
    """Those in ./content, then the bundled ones that they don't hide."""
    games: dict[str, Path] = {}
    for path in (*yaml_files(Path("content")), *yaml_files(CONTENT)):
        games.setdefault(path.stem, path)
    return list(games.values())


def find_file(path: Path) -> Path | None:
    """The file at `path`, whose ending may have been left off."""
    for suffix in ("", *_SUFFIXES):
        if os.path.isfile(f"{path}{suffix}"):
            return Path(f"{path}{suffix}")
    return None


def find_game(reader: Reader, name: str, place: Place | None = None) -> Path | None:
    """A path counts from the file that names it. A bare name may also be a game in ./content, or a bundled one."""
    path = reader.path(name, place)
    if path is None:
        return None
    if path.suffix.lower() in _SUFFIXES:
        return path
    slug = "-".join(name.lower().split())
    found = _files_called(path, slug)
    if found:
        # House rules may be called after the game that they extend, and then mean the other file of that name.
        naming_file = os.path.realpath(reader.sources[place.source]) if place else None
        return next((file for file in found if os.path.realpath(file) != naming_file), found[0])
    if path.suffix or "/" in name or os.path.isdir(path):  # a path was meant: reading it reports what is wrong
        return path
    known = [game.stem for game in known_games()]
    near = did_you_mean(name, known + [file.stem for file in yaml_files(path.parent)])
    reader.error(f'no game or file is called "{name}"', place, f"{near} The games are: {', '.join(known)}.".strip())
    return None


def _files_called(path: Path, slug: str) -> list[Path]:
    """The files that a bare name may mean, the nearest first."""
    return [file for candidate in (path, Path("content") / slug, CONTENT / slug) if (file := find_file(candidate))]
