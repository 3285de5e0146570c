"""`translate`, and the option that prints its result."""

from __future__ import annotations

from collections import Counter
from pathlib import Path

from aids.diagnostics import Fault, InputError, Progress, UsageError, counted, has_errors
from aids.edition import Edition, Styling, read_edition
from aids.edition.selection import Selection, select_games
from aids.edition.translation import catalogue_path, command_for
from aids.edition.translation.updating import list_entries, updated_catalogue
from aids.files.reader import LARGEST_TEXT, Reader
from aids.files.saving import ChangedMeanwhileError, SaveError, save_file
from aids.format.game import language_code


def parse_language(typed: object) -> str:
    code = language_code(typed) if isinstance(typed, str) else None
    if code is None:
        raise UsageError(f'"{typed}" is not a language code. Write one such as de, pl or pt-BR.')
    return code


def in_language(selection: Selection, language: str) -> Selection:
    code = parse_language(language)
    return Selection(tuple(files._replace(language=code) for files in selection.games), selection.faults)


def translate_game(
    name: str, language: str, house_rules: tuple[str, ...], root: Path | None, progress: Progress
) -> tuple[list[Fault], list[str]]:
    """The faults of the translations that there are, and what to tell the user. Raises InputError."""
    code = parse_language(language)
    selection = select_games((name,), house_rules, root)
    if selection.faults:
        raise InputError(*selection.faults)
    (files,) = selection.games
    # An aid with "languages" lacks its translation until this has been run.
    reading = read_edition(files, Styling(), progress=progress, allows_gaps=True)
    if reading.edition is None or has_errors(reading.faults):
        raise InputError(*reading.faults)
    path = catalogue_path(files, code)
    entries = list_entries(reading.edition, code, _update(reading.edition, code, path))
    states = Counter(entry.state for entry in entries)
    to_do = {"to translate": states["missing"], "to check (marked fuzzy)": states["fuzzy"]}
    tally = ", ".join(f"{count} {what}" for what, count in to_do.items() if count)
    written = f"Wrote {path}: {counted(len(entries) - states['optional'], 'text')}, {tally or 'all translated'}."
    if states["optional"]:
        written += f" The keywords of {counted(states['optional'], 'rule')}, for the phone page, are optional."
    lines = [
        written,
        "Open it in Poedit or a text editor, then:" if tally else "To print it:",
        f"    {command_for('build', files, f'--language {code}')}",
    ]
    return [fault for entry in entries if entry.state == "done" for fault in entry.faults], lines


def _update(edition: Edition, code: str, path: Path) -> bytes:
    """Returns what the catalogue now holds."""
    reader = Reader()
    before = reader.read_bytes(path, None, LARGEST_TEXT) if path.exists() else None
    if reader.faults:
        raise InputError(*reader.faults)
    data = updated_catalogue(edition, code, before)
    try:
        if data != before:
            save_file(path, data, replacing=before)
    except ChangedMeanwhileError:
        raise InputError(Fault(f"another program has just changed {path.name}", None, "Try again.")) from None
    except SaveError as error:
        raise InputError(Fault(str(error))) from None
    return data
