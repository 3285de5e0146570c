"""The browser's menus: what they offer, and what they are set to."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from aids.diagnostics import InputError, has_errors
from aids.edition import Styling
from aids.edition.selection import GameFiles, roots_of, select_games
from aids.edition.translation import catalogue_languages
from aids.files.games import is_shipped, known_games, yaml_files
from aids.files.reader import Reader, not_a_file
from aids.files.watcher import Stamp, stamp_of
from aids.format.documents import Heading, read_chain, read_heading
from aids.format.themes import theme_names
from aids.geometry import PAPERS
from aids.impose import METHODS
from aids.impose.plan import FLIPS
from aids.model.values import MOST_PLAYERS, PlayerCounts
from aids.outputs.printer import local_paper, saved_choices

Query = Mapping[str, str]
USUAL_FLIP = FLIPS[0]
_PLAYERS_BY_NAME = {str(players): players for players in range(1, MOST_PLAYERS + 1)}
_MOST_PLAYERS_OFFERED = 20
"""For a game that sets no limit."""

FOLDERS_OF_GAMES = (Path(), Path("content"))
_MOST_HEADINGS_KEPT = 512
_LIKE_A_GAME = r"(?ms)^rules:.*[-{ ](title|text|from):"
_LIKE_HOUSE_RULES = r"(?ms)^changes:.*[-{ ](edit|replace|append|add|remove|move):"


class Choices(NamedTuple):
    """An empty one is left to the game."""

    game: str
    files: GameFiles
    """With the language of the page."""
    edited_file: Path | None
    """The one of `files` that the editor writes, if any."""
    aid: str
    paper: str
    flip: str
    method: str
    theme: str
    ink_saver: bool
    players: int | None

    @property
    def styling(self) -> Styling:
        return Styling(self.theme or None, self.ink_saver)

    @property
    def as_chosen(self) -> dict[str, str]:
        """By the names of the menus."""
        return {
            "game": self.game,
            "aid": self.aid,
            "paper": self.paper,
            "flip": self.flip,
            "method": self.method,
            "theme": self.theme,
            "ink": "on" if self.ink_saver else "",
            "players": str(self.players or ""),
            "language": self.files.language or "",
        }


def fixed_menus() -> dict[str, list[str]]:
    """Those that are the same for every game."""
    return {"paper": list(PAPERS), "flip": list(FLIPS), "method": list(METHODS), "theme": theme_names()}


def choices_of(asked: Query, game: str, files: GameFiles, edited_file: Path | None, players: int | None) -> Choices:
    """What isn't on a menu counts as not asked for. `players` holds until the browser chooses."""
    menus = fixed_menus()
    asked = {**saved_choices(), **asked}
    return Choices(
        game=game,
        files=files._replace(language=_chosen(asked.get("language"), catalogue_languages(files)) or None),
        edited_file=edited_file,
        aid=asked.get("aid", ""),
        paper=_chosen(asked.get("paper"), menus["paper"]) or local_paper(),
        flip=_chosen(asked.get("flip"), menus["flip"]) or USUAL_FLIP,
        method=_chosen(asked.get("method"), menus["method"]),
        theme=_chosen(asked.get("theme"), menus["theme"]),
        ink_saver=bool(asked.get("ink")),
        players=_PLAYERS_BY_NAME.get(asked["players"]) if "players" in asked else players,
    )


def players_to_offer(counts: PlayerCounts | None, chosen: int | None) -> list[str]:
    """The chosen number stays on offer even if the game doesn't take it, so that the menu can undo that error."""
    offered = {chosen} if chosen else set()
    if counts:
        offered.update(players for players in counts.each() if counts.most or players <= _MOST_PLAYERS_OFFERED)
    return [str(players) for players in sorted(offered)]


def _chosen(asked: str | None, menu: Collection[str]) -> str:
    return asked if asked and asked in menu else ""


# The games on offer. The browser only ever chooses from these: no path of its own reaches a build.


class Shelf:
    """Looks in the folder whenever it is asked, so a new file is on offer at once."""

    def __init__(self, game: str | None, house_rules: tuple[str, ...], is_for_editing: bool, root: Path | None) -> None:
        """Raises InputError if a file that was named isn't there."""
        self._is_for_editing = is_for_editing
        self.root = root
        self.was_game_named = bool(game or house_rules)
        self._first = _selected(game, house_rules, root) if self.was_game_named or not is_for_editing else {}
        self._added: dict[str, GameFiles] = {}
        """New house rules that go on top of others, which their file alone doesn't tell."""
        self._once_games: set[Path] = set()
        for files in self._first.values():
            on_top = Path(f"{files.folder_name}-house-rules.yaml")
            if is_for_editing and files.house_rules and not self.editable_file(files) and heading_of(on_top):
                self.add(GameFiles(files.path, (*files.house_rules, on_top), (*files.roots, on_top.parent)))

    def games(self) -> dict[str, GameFiles]:
        """By their ids. Those that were named come first, and in the editor the folder's own come next."""
        games = dict(self._first)
        for path in known_games():
            if not self._is_for_editing or self._is_game_file(path):
                games.setdefault(path.stem, self.files_of(path))
        games |= {name: files for name, files in self._added.items() if files.house_rules[-1].is_file()}
        listed = {os.path.realpath(last_file(files)) for files in games.values()}
        listed |= {os.path.realpath(files.path) for files in self._first.values()}
        for path in filter(self._is_game_file, yaml_files(Path())):
            if os.path.realpath(path) not in listed:
                games[path.name if path.stem in games else path.stem] = self.files_of(path)
        if not self._is_for_editing:
            return games

        def rank(name: str) -> tuple[bool, ...]:
            file = last_file(games[name])
            return name not in self._first, is_shipped(file), is_expansion(file)

        return {name: games[name] for name in sorted(games, key=rank)}

    def files_of(self, path: Path) -> GameFiles:
        return GameFiles(path, roots=roots_of([path], self.root))

    def add(self, files: GameFiles) -> str:
        """Gives the id of a game whose last file has just been made."""
        file = last_file(files)
        if files.house_rules:
            self._added = {**self._added, file.stem: files}  # another thread may be going through the old one
        self._once_games.add(file)
        games = self.games()
        return next(name for name in games if os.path.realpath(last_file(games[name])) == os.path.realpath(file))

    def game_to_open(self, name: str, games: Mapping[str, GameFiles]) -> str:
        """For a game that the editor may not write: the house rules for it that were changed last, if it has any."""
        files = games[name]
        if not self._is_for_editing or self.editable_file(files):
            return name
        return self.latest_house_rules(files, games) or name

    def latest_house_rules(self, files: GameFiles, games: Mapping[str, GameFiles]) -> str | None:
        """The id of those for this game that were changed last, of all that the editor may write."""
        times = {
            other: stamp.modified_ns
            for other, other_files in games.items()
            if self.editable_file(other_files)
            and (stamp := stamp_of(last_file(other_files)))
            and _are_house_rules_for(other_files, files)
        }
        return max(times, key=times.__getitem__, default=None)

    def editable_file(self, files: GameFiles) -> Path | None:
        """The file that takes the editor's changes; None if house rules have to be made for them."""
        file = last_file(files)
        real_path = Path(os.path.realpath(file))
        is_yaml = real_path.suffix.lower() in (".yaml", ".yml")
        if self._is_for_editing and is_yaml and is_in_working_folder(file) and not is_shipped(real_path):
            return file
        return None

    def _is_game_file(self, path: Path) -> bool:
        """One that was a game stays on offer, however much a slip in it hides."""
        if path not in self._once_games and heading_of(path):
            self._once_games.add(path)
        return path in self._once_games and path.is_file()


def last_file(files: GameFiles) -> Path:
    return files.house_rules[-1] if files.house_rules else files.path


def is_in_working_folder(path: Path) -> bool:
    """Wherever its links lead."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(os.curdir))


def _are_house_rules_for(candidate: GameFiles, game: GameFiles) -> bool:
    if game.house_rules or candidate.house_rules:
        return (candidate.path, candidate.house_rules[:-1]) == (game.path, game.house_rules)
    heading = heading_of(candidate.path)
    if not heading or not heading.is_house_rules or heading.is_expansion:
        return False
    chain = read_chain(Reader(), candidate.path)
    if chain and chain[0].is_game:
        return any(document.real_path == os.path.realpath(game.path) for document in chain)
    return candidate.path.stem.startswith(f"{game.folder_name}-house-rules")  # its fault hides what it extends


def is_expansion(path: Path) -> bool:
    heading = heading_of(path)
    return heading is not None and heading.is_expansion


def heading_of(path: Path) -> Heading | None:
    return _heading_at(path, stamp_of(path))


# Or each keystroke would read every YAML file in the folder.
@lru_cache(_MOST_HEADINGS_KEPT)
def _heading_at(path: Path, stamp: Stamp | None) -> Heading | None:
    return read_heading(path) or _heading_despite_slip(path)


def _heading_despite_slip(path: Path) -> Heading | None:
    """A file whose `game` or `extends` is mistyped is known by the rest, so that it opens, with its fault."""
    source = Reader().read_source(path)
    text = "\n".join(source.lines) if source else ""
    if re.search(_LIKE_A_GAME, text):
        return Heading(is_house_rules=False, title=path.name)
    if re.search(_LIKE_HOUSE_RULES, text):
        return Heading(is_house_rules=True, title=path.name)
    return None


def _selected(game: str | None, house_rules: tuple[str, ...], root: Path | None) -> dict[str, GameFiles]:
    selection = select_games((game,) if game else (), house_rules, root)
    paths = [files.path for files in selection.games]
    paths += [path for files in selection.games for path in files.house_rules]
    faults = [*selection.faults, *(not_a_file(path) for path in paths if not path.is_file())]
    if has_errors(faults):
        raise InputError(*faults)
    return {files.path.stem: files for files in selection.games}
