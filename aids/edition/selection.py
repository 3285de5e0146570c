"""Which games a command means, and which house rules go with each."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from aids.diagnostics import Fault, needing_working_folder
from aids.files.games import default_games, find_game
from aids.files.reader import Reader
from aids.format.documents import read_chain, title


class GameFiles(NamedTuple):
    path: Path
    house_rules: tuple[Path, ...] = ()
    roots: tuple[Path, ...] = ()
    """The folders that the user has named. A file in one may read from all; any other, from its own alone."""
    language: str | None = None
    """The code of the translation to print, if any."""

    @property
    def name(self) -> str:
        return self.path.stem.strip(". ") or "game"

    @property
    def folder_name(self) -> str:
        """Of the folder that its aids are written to."""
        return f"{self.name}-{self.language}" if self.language else self.name


class Selection:
    def __init__(self, games: tuple[GameFiles, ...], faults: tuple[Fault, ...]) -> None:
        self.games = games
        self.faults = faults
        """An error for each name that wasn't found."""


class _BaseGame:
    """The game that a file is, or extends."""

    def __init__(self, title: str, path: Path) -> None:
        self.title, self.path = title, path


@needing_working_folder()
def select_games(names: tuple[str, ...], house_rule_names: tuple[str, ...], root: Path | None = None) -> Selection:
    """Without `names`: the games that the house rules extend, or else the default ones."""
    reader = Reader()
    by_real_path = {os.path.realpath(path): path for name in names if (path := find_game(reader, name))}
    house_rules = tuple(path for name in house_rule_names if (path := find_game(reader, name)))
    extended = [] if names else _extended_by(house_rules)
    named = list(by_real_path.values()) if names or extended else default_games()
    paths = named or extended
    if house_rules and len(paths) > 1:
        games = _share_out(house_rules, paths)
    else:
        games = [GameFiles(path, house_rules) for path in paths]
    roots = roots_of((*named, *house_rules), root)
    return Selection(tuple(files._replace(roots=roots) for files in games), tuple(reader.faults))


def roots_of(files: Iterable[Path], root: Path | None) -> tuple[Path, ...]:
    folders = tuple(file.parent for file in files)
    return (*folders, root) if root else folders


def _extended_by(house_rules: tuple[Path, ...]) -> list[Path]:
    by_title = {base.title: base.path for file in house_rules if (base := _base_game(file))}
    return list(by_title.values())


def _share_out(house_rules: tuple[Path, ...], games: list[Path]) -> list[GameFiles]:
    """A file goes to the game that it extends. One that extends none of them goes to all."""
    titles = {path: base.title for path in (*games, *house_rules) if (base := _base_game(path))}
    game_titles = {titles[game] for game in games if game in titles}

    def goes_with(file: Path, game: Path) -> bool:
        return titles.get(file) not in game_titles or titles[file] == titles.get(game)

    return [GameFiles(game, tuple(file for file in house_rules if goes_with(file, game))) for game in games]


def _base_game(path: Path) -> _BaseGame | None:
    """None if there is none, or it can't be read. The file's faults are reported when it is loaded."""
    reader = Reader()
    chain = read_chain(reader, path)
    if not chain or not chain[0].is_game:
        return None
    return _BaseGame(title(chain[0]), reader.sources[chain[0].place.source])
