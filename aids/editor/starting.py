"""The start screen: what it offers, and the first file that it makes in the working folder, never over another."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from aids.art.formats import PICTURE_SUFFIXES
from aids.diagnostics import Fault, InputError
from aids.edition import Styling, read_edition
from aids.edition.selection import GameFiles
from aids.editor.choices import Shelf, heading_of
from aids.editor.drafts import free_path, safe_stem
from aids.editor.gathering import MOST_BYTES, MOST_FILES, Gathering
from aids.editor.operations import Start
from aids.editor.views import in_words
from aids.files.writing import create_files, remove_files
from aids.fitting.compositor import Compositor, Sizing
from aids.format.game import languages
from aids.format.spreadsheet_keys import SPREADSHEET_SUFFIXES
from aids.geometry import PAPERS
from aids.importers import DOCUMENT_SUFFIXES, Started, new_file
from aids.importers.starters import STARTERS
from aids.outputs.pages import about_aid
from aids.pdf import write_pdf
from aids.pdf.pixels import as_png, face_page, render

_PICTURE_DPI = 80
_FOR_THE_TERMINAL = re.compile(r"(?<![\w-])--[a-z]|player-aids [a-z]+ |\.yaml\b")

_languages = cache(languages)


def offers(games: dict[str, GameFiles]) -> dict[str, Any]:
    """The games that can be extended, the languages, and what the page must know to sort out the files of a folder."""
    headings = {name: heading_of(files.path) for name, files in games.items()}
    return {
        "games": [
            {"id": name, "title": heading.title}
            for name, heading in headings.items()
            if heading and not heading.is_house_rules
        ],
        "languages": _languages(),
        "documentSuffixes": (*DOCUMENT_SUFFIXES, *SPREADSHEET_SUFFIXES),
        "pictureSuffixes": PICTURE_SUFFIXES,
        "mostBytes": MOST_BYTES,
        "mostFiles": MOST_FILES,
    }


@cache
def starter_pictures(name: str) -> list[bytes]:
    """The front of each of its pieces, as a PNG. Raises LookupError if there is no such starter."""
    file = STARTERS[name]
    edition = read_edition(GameFiles(file, roots=(file.parent,)), Styling()).edition
    assert edition is not None
    set_aid = Compositor(edition, Sizing(), PAPERS["a4"]).set(edition.resolved.aids[0]).set_aid
    assert set_aid is not None
    pages = [face_page(set_aid.faces[piece.front], _PICTURE_DPI) for piece in set_aid.pieces]
    pictures = render(write_pdf(pages, about_aid(edition.game, set_aid)), _PICTURE_DPI)
    return [as_png(picture, _PICTURE_DPI) for picture in pictures]


def start(shelf: Shelf, gathering: Gathering, wish: Start) -> dict[str, Any]:
    """Raises InputError, having left no file behind."""
    games = shelf.games()
    if wish.batch is not None:
        with gathering.taken(wish.batch) as files:
            started = _start_from(files, wish)
    elif wish.extends in games:
        extends = str(games[wish.extends].path)
        started = new_file(_file_name(wish.name), extends=extends, has_examples=False, root=shelf.root)
    elif wish.extends is None and wish.starter in STARTERS:
        started = new_file(_file_name(wish.name), starter=wish.starter, title=wish.name, language=wish.language)
    else:
        raise InputError(Fault(f'there is no game called "{wish.extends or wish.starter}"'))
    return {"game": shelf.add(GameFiles(started.path)), "remarks": started.remarks}


def _start_from(files: dict[str, Path], wish: Start) -> Started:
    """The files are read where they would stay: a lone one beside the game, and several in a new folder there.

    Its remarks are in the player's words, and have the warnings among them.
    """
    if wish.document not in files:
        raise InputError(Fault(f'"{wish.document}" is not among the files'))
    document = files[wish.document]
    stem = _safe_stem(document.stem) or "game"
    file_name = _file_name(wish.name or free_path(stem, ".yaml").stem)
    if len(files) == 1:
        places = {wish.document: free_path(stem, f".{_safe_stem(document.suffix) or 'txt'}")}
    else:
        folder = free_path(f"{Path(file_name).stem}-files", "")
        places = {name: folder / name for name in files}
    notes = places[wish.document]

    def for_player(words: str) -> str:
        return _without_commands(words.replace(str(notes), notes.name).replace(notes.name, document.name))

    used: Iterable[Path] = ()
    copied = []
    try:
        for name, place in places.items():
            create_files({place: files[name].read_bytes()})
            copied.append(place)
        started = new_file(file_name, notes=str(notes), title=wish.name, language=wish.language)
        used = read_edition(GameFiles(started.path, roots=(Path(),)), Styling()).inputs.opened
    except InputError as error:
        raise InputError(*(Fault(for_player(in_words(fault))) for fault in error.reasons)) from None
    finally:
        _remove_unused(copied, used)
    return started._replace(remarks=[*map(for_player, (*started.remarks, *map(in_words, started.warnings)))])


def _remove_unused(paths: list[Path], used: Iterable[Path]) -> None:
    """With the folders that this empties. A game may spell a name otherwise than the disk does."""
    stats = [path.stat() for path in used if os.path.exists(path)]
    identities = {(stat.st_dev, stat.st_ino) for stat in stats}
    remove_files(path for path in paths if (path.stat().st_dev, path.stat().st_ino) not in identities)
    for folder in sorted({folder for path in paths for folder in path.parents[:-1]}, reverse=True):
        with suppress(OSError):
            folder.rmdir()


def _without_commands(remark: str) -> str:
    """Its first sentence says what happened. A later one may say what to type, which is no help in the editor."""
    first, *others = re.split(r"(?<=\.) (?=[A-Z])", remark)
    return " ".join([first, *(sentence for sentence in others if not _FOR_THE_TERMINAL.search(sentence))])


def _file_name(name: str) -> str:
    """The name "Our rules!" gives our-rules.yaml. Raises InputError if that is taken."""
    stem = _safe_stem(re.sub(r"(?i)\.ya?ml\s*$", "", name))
    if not re.search(r"\w", stem):
        raise InputError(Fault("the name needs a letter or a figure"))
    file_name = f"{stem}.yaml"
    if os.path.lexists(file_name):
        raise InputError(Fault(f'this folder already has a file called "{file_name}"', None, "Choose another name."))
    return file_name


def _safe_stem(name: str) -> str:
    return safe_stem(name.lower())
