"""A game's catalogues in the editor: their entries as the page lists them, and what typing makes of their bytes."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import Any

from aids.diagnostics import Fault, InputError, has_errors
from aids.edition import Edition, Styling, read_edition
from aids.edition.selection import GameFiles
from aids.edition.translation import catalogue_languages, catalogue_path
from aids.edition.translation.updating import Entry, list_entries, updated_catalogue
from aids.editor.choices import is_in_working_folder
from aids.editor.drafts import Draft
from aids.editor.history import Texts
from aids.editor.operations import AddLanguage, Translate
from aids.editor.views import in_words
from aids.files.saving import ChangedMeanwhileError, SaveError, save_file


def listing(edition: Edition | None, draft: Draft, language: str) -> dict[str, Any]:
    """With the texts of the game as a whole first. Raises InputError if the game or its catalogue can't be read."""
    edition = _sound(edition)
    data = draft.texts.get(_catalogue(draft, language))
    entries = sorted(list_entries(edition, language, data), key=lambda entry: bool(entry.rule))
    is_finished = all(entry.state in ("done", "optional") for entry in entries)
    return {
        "version": draft.version,
        "entries": [_entry_json(entry) for entry in entries],
        # Some may come from another file's catalogue, and there is no typing left to save them with.
        "mayBeUnsaved": is_finished and updated_catalogue(edition, language, data) != data,
    }


def _entry_json(entry: Entry) -> dict[str, Any]:
    heading, _, part = entry.about.rpartition(": ")
    state = {"fuzzy": "changed"}.get(entry.state, entry.state)
    return {
        "rule": entry.rule,
        "heading": heading or part,
        "part": part if heading else "",
        "context": entry.context,
        "source": entry.source,
        "previous": entry.previous,
        "text": entry.translation,
        "state": "faulty" if state == "done" and has_errors(entry.faults) else state,
        "faults": [_fault_json(fault, entry.source) for fault in entry.faults],
    }


def _fault_json(fault: Fault, source: str) -> dict[str, str]:
    """It stands beside the source, so it needs no place, nor a hint that quotes that."""
    hint = "" if fault.hint.endswith(source) else fault.hint
    return {"severity": fault.severity, "words": in_words(fault._replace(place=None, hint=hint))}


def applied(action: AddLanguage | Translate, edition: Edition | None, draft: Draft, texts: Texts) -> tuple[Path, bytes]:
    """The catalogue's real path, and what it should now be. `edition` is read from `texts`. Raises InputError."""
    edition = _sound(edition)
    file = _catalogue(draft, action.language)
    edits = {}
    if isinstance(action, Translate):
        key = action.context, action.source
        listed = list_entries(edition, action.language, texts.get(file))
        if not any((entry.context, entry.source) == key for entry in listed):
            raise InputError(Fault("the game no longer has that text"))
        edits[key] = action.text
    return file, updated_catalogue(edition, action.language, texts.get(file), edits)


def carry_over(files: GameFiles, new_files: GameFiles) -> None:
    """House rules are a game of their own, which goes on in the languages of the one that they extend.

    A catalogue that can't be made now is left to the user, who is told why on adding its language.
    """
    for language in sorted({*catalogue_languages(files)} - {*catalogue_languages(new_files)}):
        with suppress(InputError, SaveError, ChangedMeanwhileError):
            edition = _sound(read_edition(new_files, Styling(), allows_gaps=True).edition)
            save_file(catalogue_path(new_files, language), updated_catalogue(edition, language, None), replacing=None)


def _catalogue(draft: Draft, language: str) -> Path:
    path = catalogue_path(draft.files, language)
    if not is_in_working_folder(path) or (path.exists() and path.resolve() not in draft.texts):
        raise InputError(Fault(f'"{path.name}" is not a file that the editor may change'))
    return path.resolve()


def _sound(edition: Edition | None) -> Edition:
    """A fault may hide texts, whose translations would then be taken for those of deleted ones."""
    if edition is None or has_errors(edition.faults):
        raise InputError(Fault("the game has an error", None, "Mend that first, and then translate it."))
    return edition
