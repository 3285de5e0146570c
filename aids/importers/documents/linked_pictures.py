"""The pictures that Markdown and HTML name: found on this computer, or left out with a word."""

from __future__ import annotations

import glob
import os
import re
from base64 import b64decode
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from aids.art.pictures import read_art
from aids.diagnostics import Place
from aids.files.reader import Reader, path_from
from aids.importers.documents.content import Document, Omission
from aids.importers.documents.elements import Element
from aids.model.art import Art

_EMBEDDED = re.compile(r"data:image/(?P<kind>[a-z]+)[^,]*;base64,(?P<data>.*)", re.DOTALL)
_ON_THE_WEB = re.compile(r"(?:[a-z][a-z+.-]+:|[/\\]{2})", re.IGNORECASE)
_BADGE = re.compile(r"shields\.io|badge|travis-ci|codecov|licensebuttons|creativecommons\.org", re.IGNORECASE)
_SAYS_NOTHING = re.compile(r"(?:alt|alt[ -]text|image|img|picture|screenshot|logo)?[\s\d]*|.*\.\w{3,4}", re.IGNORECASE)
_SIZE_AFTER_BAR = re.compile(r"\|\s*(?P<width>[0-9]+)(?:x(?P<height>[0-9]+))?\s*$")
_MM_PER_PIXEL = 25.4 / 96
_WIDEST_MM, _TALLEST_MM = 80, 120
"""What a column of a sheet holds with ease."""


class FoundPicture(NamedTuple):
    file: str
    """Its path from the game file."""
    art: Art
    pixels: float
    """Its longer edge, or the size that the notes give it."""
    width: str
    """As a game file gives it; empty if the notes give none."""


def vault_of(notes: Path) -> Path | None:
    """The folder that Obsidian has opened, if the notes lie in one."""
    return next((folder for folder in notes.absolute().parents if os.path.isdir(folder / ".obsidian")), None)


def description_of(picture: Element) -> str:
    """Its words for those who can't see it, unless an editor filled them in, or it is a badge."""
    words = picture.attributes.get("alt", "").partition("|")[0].removesuffix("\\").strip()
    return "" if _SAYS_NOTHING.fullmatch(words) or _is_badge(picture.attributes.get("src", "")) else words


def _is_badge(address: str) -> bool:
    return bool(_ON_THE_WEB.match(address) and _BADGE.search(address))


def _given(picture: Element, dimension: str) -> str:
    """Its width or height: from its style, its attribute, or Obsidian's `![words|200]`."""
    if styled := re.search(rf"(?:^|;)\s*{dimension}\s*:([^;]*)", picture.attributes.get("style", "")):
        return styled[1].strip()
    after_bar = _SIZE_AFTER_BAR.search(picture.attributes.get("alt", ""))
    return picture.attributes.get(dimension, "").strip() or (after_bar and after_bar[dimension]) or ""


def _pixels(given: str) -> float:
    """0 unless it is in pixels."""
    found = re.fullmatch(r"([0-9]{1,6}(?:\.[0-9]+)?)(?:px)?", given)
    return float(found[1]) if found else 0


def _printed_width(width: str, height: str, art: Art) -> str:
    """As large as on the screen, unless a column might not hold that."""
    if share := re.fullmatch(r"([1-9][0-9]{0,2})(?:\.[0-9]+)?\s*%", width):
        return f"{min(int(share[1]), 100)}%"
    width_mm = round((_pixels(width) or _pixels(height) * art.width / art.height) * _MM_PER_PIXEL)
    if width_mm > _WIDEST_MM:
        return "100%"
    if not width_mm or width_mm * art.height / art.width > _TALLEST_MM:
        return ""
    return f"{width_mm}mm"


class Pictures:
    def __init__(self, document: Document, *, is_web_page: bool) -> None:
        """A web page is often saved without its pictures, which is then no cause for a warning."""
        self._document, self._notes, self._remarks = document, document.path, document.remarks
        self._is_web_page = is_web_page

    def find(self, picture: Element) -> FoundPicture | None:
        address = picture.attributes.get("src", "").strip()
        if embedded := _EMBEDDED.match(address):
            found = self._unpack(embedded, picture.line)
        elif _ON_THE_WEB.match(address):
            self._remarks.leave_out(Omission.BADGE if _is_badge(address) else Omission.WEB_PICTURE, picture.line)
            return None
        else:
            found = self._read(unquote(re.sub(r"[?#].*", "", address)).replace("\\", "/"), picture.line)
        if found is None:
            return None
        file, art = found
        width, height = _given(picture, "width"), _given(picture, "height")
        pixels = _pixels(width) or _pixels(height) or max(art.width, art.height)
        return FoundPicture(file, art, pixels, _printed_width(width, height, art))

    def _unpack(self, embedded: re.Match[str], line: int) -> tuple[str, Art] | None:
        try:
            data = b64decode(unquote(embedded["data"]))
        except ValueError:
            data = b""
        return self._document.keep_picture(data, f".{embedded['kind']}", line)

    def _read(self, name: str, line: int) -> tuple[str, Art] | None:
        path = next(filter(os.path.isfile, self._places_to_look(name)), None)
        source, trial = self._document.source, Reader()
        trial.sources[source] = self._notes
        if path and (art := read_art(trial, path_from(self._notes.parent, path), Place(source, line))):
            return path_from(self._document.game.parent, path), art
        if self._is_web_page:
            self._remarks.leave_out(Omission.PICTURE if path else Omission.WEB_PICTURE, line)
        elif path:
            self._remarks.warn(f"{trial.faults[0].message}; it is left out", line, trial.faults[0].hint)
        else:
            self._remarks.warn(f'the picture "{name}" was not found, and is left out', line)
        return None

    def _places_to_look(self, name: str) -> Iterator[Path]:
        relative = name.lstrip("/")
        if not Path(relative).name or "\0" in name:
            return
        yield self._notes.parent / relative
        if name.startswith("/"):  # from the root of a site, which is some folder above
            yield from (folder / relative for folder in self._notes.absolute().parents)
        if vault := vault_of(self._notes):
            yield vault / relative
            yield from sorted(vault.rglob(glob.escape(Path(relative).name)))
        elif "/" not in name:  # a folder of attachments that came along with the notes
            yield from sorted(self._notes.parent.glob(f"*/{glob.escape(name)}"))
        yield self._notes.parent / Path(relative).name  # files that are dropped together lose their folders
