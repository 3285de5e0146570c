"""A game in another language: its words come from a catalogue, and all else from the one game."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from aids.diagnostics import Fault, Place, Source, shell_word
from aids.edition.selection import GameFiles
from aids.edition.translation.catalogue import Stored, matched, read_catalogue
from aids.edition.translation.originals import (
    CHANGES,
    KEYWORDS,
    PROGRAM,
    TITLE,
    Original,
    originals_in,
    with_translations,
)
from aids.edition.translation.wording import read_translation
from aids.files.games import is_shipped, shipped_name
from aids.files.reader import Reader
from aids.format.game import language_code
from aids.model.blocks import texts_in
from aids.model.game import Aid, Game, is_within
from aids.model.resolved import shown_rules
from aids.model.text import Reference, Text

_LONGEST_QUOTE = 40
_MOST_GAPS_TOLD = 5


def catalogue_path(files: GameFiles, code: str) -> Path:
    """Beside the game's file, or in the working folder for one that comes with the program."""
    folder = Path() if is_shipped(files.path) else files.path.parent
    return folder / f"{files.name}.{code}.po"


def catalogue_languages(files: GameFiles) -> list[str]:
    """The codes of the languages that the game has catalogues for."""
    paths = catalogue_path(files, "").parent.glob("*.po")
    codes = (path.stem.removeprefix(f"{files.name}.") for path in paths if path.stem.startswith(f"{files.name}."))
    return sorted(code for code in codes if language_code(code) == code)


def is_written_in(game: Game, code: str) -> bool:
    """One in "en-GB" is in "en" too."""
    return f"{game.language}-".lower().startswith(f"{code}-".lower())


def command_for(verb: str, files: GameFiles, ending: str) -> str:
    """As the user is to type it."""
    game, *house_rules = (
        shell_word(shipped_name(path, Path()) or str(path)) for path in (files.path, *files.house_rules)
    )
    return " ".join(["player-aids", verb, game, ending, *(f"--with {file}" for file in house_rules)])


# Print a game in a language.


def translated(
    reader: Reader, gaps: list[Fault], files: GameFiles, game: Game, code: str, aid: Aid | None = None
) -> Game:
    """An entry's errors go to `gaps`, and leave the original's words. With an `aid`, only what that prints counts."""
    if is_written_in(game, code):
        return game
    path, updating = catalogue_path(files, code), command_for("translate", files, code)
    catalogue = read_catalogue(reader, path)
    if catalogue is None and not os.path.lexists(path):
        message = f'there is no translation into "{code}": the file "{path}" does not exist'
        reader.faults.pop()  # it says only that the file is missing
        gaps.append(Fault(message, aid.place if aid else None, f"To start one: {updating}"))
    originals = originals_in(game, code)
    keys = list(dict.fromkeys(original.key for original in originals))
    entries = dict(zip(keys, matched(keys, catalogue.entries if catalogue else (), fills=False), strict=True))
    listed = {entry.key for entry in catalogue.entries} if catalogue else set()
    needed = {original.key for original in (_printed_on(aid, game, originals) if aid else originals)}
    newer_words: list[Original] = []

    def translate(original: Original) -> Text | None:
        entry = entries[original.key]
        if entry.translation and not entry.is_fuzzy:
            text, faults = read_translation(original, entry.translation, entry.place, game, code)
        else:
            text, faults = None, [_gap(original, entry, original.key in listed, path, updating)]
        if catalogue and original.part == PROGRAM and original.key not in listed:
            newer_words.append(original)
        elif catalogue and original.key in needed and original.part != KEYWORDS:
            (gaps if text is None else reader.faults).extend(faults)
        return text

    in_language = with_translations(game, code, translate)
    if newer_words:  # a stored catalogue must outlast a release that has more words
        message = f'{path.name} lacks some of the program\'s own words, such as "{newer_words[0].text.plain}"'
        hint = f"They are in English meanwhile. To add them: {updating}"
        reader.faults.append(Fault(message, Place(Source(str(path))), hint, "warning"))
    return in_language


def _gap(original: Original, entry: Stored, is_listed: bool, path: Path, updating: str) -> Fault:
    words = original.text.plain
    quote = f'"{words[:_LONGEST_QUOTE]}…"' if len(words) > _LONGEST_QUOTE else f'"{words}"'
    if entry.place is None:
        place = original.text.place or Place(Source(str(path)))
        return Fault(f"{path.name} has no entry for {quote}", place, f"To add it: {updating}")
    if not entry.is_fuzzy:
        return Fault(f"{quote} has no translation", entry.place)
    hint = 'Mend it, and remove its "fuzzy" line ("Needs work" in Poedit).'
    if not is_listed:
        hint = f"Bring the catalogue up to date, and then mend it: {updating}"
    if entry.previous:
        return Fault(f"this translation is of an older text than {quote}", entry.place, hint)
    return Fault(f"the translation of {quote} is still to be checked", entry.place, hint)


def abridged(gaps: Sequence[Fault]) -> list[Fault]:
    """A new catalogue has hundreds, which would bury every other fault."""
    told, rest = gaps[:_MOST_GAPS_TOLD], gaps[_MOST_GAPS_TOLD:]
    if len(rest) < _MOST_GAPS_TOLD:
        return list(gaps)
    hint = 'Poedit lists them, and so does the Languages tab of "player-aids edit".'
    return [*told, Fault(f"{len(rest)} more faults in the translation, from here on", rest[0].place, hint)]


def _printed_on(aid: Aid, game: Game, originals: Iterable[Original]) -> Iterable[Original]:
    """Those of the game as a whole and of the aid's rules, and the titles of the rules above those or named in them."""
    rules = list(shown_rules(game.rules, aid))
    shown = {"", *(rule.path for rule in rules)}
    spans = (span for rule in rules for text in texts_in(rule.body + rule.brief + rule.back) for span in text.spans)
    targets = (game.targets.get(span.placeholder) for span in spans if isinstance(span.placeholder, Reference))
    named = {target.path for target in targets if target}
    read_by_values = (game.targets.get(value.column.rule) for value in game.values.values() if value.column)
    shown |= {target.path for target in read_by_values if target and target.path}
    for original in originals:
        is_named = original.rule in named or any(is_within(path, original.rule) for path in shown)
        if original.part != CHANGES and (original.rule in shown or (original.part == TITLE and is_named)):
            yield original


def in_each_language(reader: Reader, gaps: list[Fault], files: GameFiles, game: Game, aid: Aid) -> list[Game]:
    """The game as each side of an aid with `languages` has it. Empty after a fault in that key."""
    codes = [code for code in map(language_code, aid.languages) if code]
    if len(aid.languages) != 2 or len(set(codes)) != 2:
        hint = "Write the front's and then the back's, as in \"languages: [en, de]\"."
        reader.error(f'the aid "{aid.id}" needs two language codes, not "{", ".join(aid.languages)}"', aid.place, hint)
    elif aid.sides not in (None, 1) or aid.back or aid.is_folded or (aid.is_deck and not aid.has_only_fronts):
        hint = 'Its back is for the second language. Say "sides: 1", without "back" or "panels"; or use --language.'
        reader.error(f'the aid "{aid.id}" has "languages", so it must have one side', aid.place, hint)
    else:
        return [translated(reader, gaps, files, game, code, aid) for code in codes]
    return []
