"""Which games a command means, and which house rules go with each."""

from __future__ import annotations

import os
from pathlib import Path

from aids.diagnostics import Fault, InputError, has_errors
from aids.load.documents import read_chain, title
from aids.load.locate import default_games, find_game
from aids.load.reader import Reader
from aids.pipeline.options import Edition
from aids.pipeline.project import Project


def choose_games(
    names: tuple[str, ...], house_rules: tuple[str, ...]
) -> tuple[dict[Path, tuple[str, ...]], list[Fault]]:
    """Each game's file with its house rules, and a fault for each name that isn't found."""
    reader = Reader()
    named = {os.path.realpath(path): path for name in names if (path := find_game(reader, name))}
    files = [path for name in house_rules if (path := find_game(reader, name))]
    games = list(named.values()) if names else default_games()
    if not files or (len(games) < 2 and names):
        return dict.fromkeys(games, tuple(map(str, files))), reader.faults
    # With several games in play, house rules go to the game that they extend.
    roots = {path: _root(path) for path in (*games, *files)}
    if not names:
        extended = {root[0]: Path(root[1]) for file in files if (root := roots[file])}
        games = list(extended.values()) or games
        roots |= {path: (name, str(path)) for name, path in extended.items()}
    titles = {path: root and root[0] for path, root in roots.items()}
    strays = [file for file in files if titles[file] not in {titles[game] for game in games} - {None}]
    chosen = {game: tuple(str(f) for f in files if f in strays or titles[f] == titles[game]) for game in games}
    return chosen, reader.faults


def read_game(name: str, house_rules: tuple[str, ...] = ()) -> Project:
    """One game, read but not set in type. Raises InputError."""
    chosen, faults = choose_games((name,), house_rules)
    projects = [Project(path, Edition(rules)) for path, rules in chosen.items()]
    faults += (fault for project in projects for fault in project.reader.faults)
    if has_errors(faults):
        raise InputError(*faults)
    return projects[0]


def _root(path: Path) -> tuple[str, str] | None:
    """The title and file of the game that a file is or extends. Its faults are reported when it is loaded."""
    reader = Reader()
    chain = read_chain(reader, path)
    return (title(chain[0]), str(reader.sources[chain[0].place.source])) if chain and chain[0].is_game else None
