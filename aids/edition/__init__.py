"""From a game's files to the game as it prints: load, overlay, lint and resolve."""

from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType
from typing import NamedTuple

from aids.blocks import KINDS
from aids.diagnostics import Fault, InputError, Place, Progress, distinct, has_errors, no_progress
from aids.edition.lints import clashes, font_faults, lint
from aids.edition.resolved import resolve
from aids.edition.selection import GameFiles, select_games
from aids.files.games import find_file
from aids.files.reader import Reader
from aids.format.game import load
from aids.format.themes import theme_names
from aids.model.game import Game
from aids.model.resolved import ResolvedGame


class Styling(NamedTuple):
    """Overrules the game's own theme, as it is read."""

    theme: str | None = None
    ink_saver: bool = False


class AppliedFile:
    """A file of house rules, and the game that it was applied to."""

    def __init__(self, place: Place, before: Game) -> None:
        self.place, self.before = place, before


class Side(NamedTuple):
    """The game in the language of one side of an aid."""

    game: Game
    resolved: ResolvedGame


class Edition(NamedTuple):
    """A game with its house rules applied."""

    files: GameFiles
    game: Game
    resolved: ResolvedGame
    revisions: tuple[AppliedFile, ...]
    """The last first."""
    faults: tuple[Fault, ...]
    """After an error it has stand-ins for the bad values: it can be checked further, but not printed."""
    notes: tuple[str, ...]
    players: int | None
    """The number that it is made for, if any."""
    sides: Mapping[str, tuple[Side, ...]] = MappingProxyType({})
    """By the id of each aid that has `languages`."""
    gaps: tuple[Fault, ...] = ()
    """The errors of missing or faulty translations. Unless the reading allowed them, `faults` has them too."""


class Inputs(NamedTuple):
    """The files that a reading depends on."""

    opened: frozenset[Path]
    """By absolute paths, with those that turned out to be missing."""
    texts: tuple[Path, ...]
    """Those that were read as text, which the user may edit."""
    named: tuple[Path, ...]
    """The files and folders that those name."""
    root_needed: Path | None
    """If any lie outside the roots."""
    checksum: int
    """Of all that was read."""


class Reading(NamedTuple):
    files: GameFiles
    edition: Edition | None
    """None if the faults leave nothing to check further."""
    faults: tuple[Fault, ...]
    inputs: Inputs


def read_edition(
    files: GameFiles,
    styling: Styling,
    players: int | None = None,
    progress: Progress = no_progress,
    unsaved: Mapping[Path, bytes] | None = None,
    *,
    allows_gaps: bool = False,
) -> Reading:
    """`unsaved` has bytes to read in place of those files' own."""
    progress(f"Reading {files.path.name}")
    theme_file = styling.theme and styling.theme not in theme_names() and find_file(Path(styling.theme))
    reader = Reader(unsaved, roots=(*files.roots, theme_file.parent) if theme_file else files.roots)
    loaded = load(reader, files.path, files.house_rules, styling.theme, kinds=KINDS, translation=files.language)
    if loaded is None:
        return Reading(files, None, tuple(reader.faults), _inputs(reader))

    original, house_rules = loaded
    games = [original]
    if house_rules:
        from aids.edition.house_rules import overlay  # most builds have none, and are spared a dozen modules

        progress("Applying the house rules")
        games, faults_of_changes, notes_of_changes, _ = overlay(original, house_rules)
        reader.faults += faults_of_changes
        reader.notes += notes_of_changes
    *earlier, game = (_with_ink_saver(game, styling.ink_saver) for game in games)
    progress(f"Checking {files.path.name}")
    slips = lint(game, earlier)
    gaps: list[Fault] = []
    sides: dict[str, tuple[Side, ...]] = {}
    if files.language or any(aid.languages for aid in game.aids):
        game, sides = _translations(reader, gaps, files, game, players)
    if gaps and not allows_gaps:
        from aids.edition.translation import abridged

        reader.faults += abridged(distinct(gaps))
    resolution = resolve(game, players)
    resolved = resolution.game

    faults = (
        *reader.faults,
        *(fault for aid in game.aids if aid.is_folded for fault in clashes(aid)),
        *slips,
        *resolution.faults,
        *font_faults(resolved),
        *(fault for both in sides.values() for side in both for fault in font_faults(side.resolved)),
    )
    steps = zip(reversed(house_rules), reversed(earlier), strict=False)
    revisions = tuple(AppliedFile(file.place, before) for file, before in steps)
    notes = (*reader.notes, *resolution.notes)
    edition = Edition(files, game, resolved, revisions, faults, notes, players, sides, distinct(gaps))
    return Reading(files, edition, faults, _inputs(reader))


def _inputs(reader: Reader) -> Inputs:
    named = tuple(path for _, path in reader.named.values())
    return Inputs(frozenset(reader.files), tuple(reader.sources.values()), named, reader.root_needed, reader.checksum)


def _translations(
    reader: Reader, gaps: list[Fault], files: GameFiles, game: Game, players: int | None
) -> tuple[Game, dict[str, tuple[Side, ...]]]:
    """The game in the language that is asked for, and the sides of its aids that have `languages`."""
    from aids.edition.translation import in_each_language, translated  # most builds are spared it, and polib

    sides = {}
    for aid in game.aids:
        if aid.languages:
            games = in_each_language(reader, gaps, files, game, aid)
            sides[aid.id] = tuple(Side(each, resolve(each, players).game) for each in games)
    return translated(reader, gaps, files, game, files.language or game.language), sides


def _with_ink_saver(game: Game, ink_saver: bool) -> Game:
    return game._replace(theme=game.theme._replace(ink_saver=ink_saver))


def read_named_game(
    name: str, house_rules: tuple[str, ...] = (), root: Path | None = None, progress: Progress = no_progress
) -> Edition:
    """One game, for the commands that read it without building it. Raises InputError."""
    selection = select_games((name,), house_rules, root)
    if not selection.games:
        raise InputError(*selection.faults)
    (files,) = selection.games
    reading = read_edition(files, Styling(), progress=progress, allows_gaps=True)
    faults = (*selection.faults, *reading.faults)
    if reading.edition is None or has_errors(faults):
        raise InputError(*faults)
    return reading.edition
