"""The only place that writes files: all of them whole, or none."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from aids.diagnostics import Fault, InputError, Place, Source

_ANOTHER_FOLDER = "Choose another folder with --out."
_ANOTHER_NAME = "Choose another name."


def write_files(files: Mapping[Path, bytes]) -> None:
    """Raises InputError, with every earlier file as it was, if any can't be written."""
    try:
        _write_all(files, overwrite=True)
    except _WriteError as error:
        hint = f"Close it in your PDF viewer. Or: {_ANOTHER_FOLDER}" if error.is_locked else _ANOTHER_FOLDER
        raise InputError(Fault(error.message, error.place, hint)) from None


def create_files(files: Mapping[Path, bytes]) -> None:
    """Likewise, for files that the user named and that must not exist yet."""
    try:
        _write_all(files, overwrite=False)
    except _WriteError as error:
        raise InputError(Fault(error.message, error.place, _ANOTHER_NAME)) from None


def remove_files(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()


class _WriteError(Exception):
    def __init__(self, path: Path, message: str, is_locked: bool = False) -> None:
        super().__init__(message)
        self.place = Place(Source(str(path)))
        self.message = message
        self.is_locked = is_locked


def _write_all(files: Mapping[Path, bytes], overwrite: bool) -> None:
    transaction = _Transaction(overwrite)
    path = Path()
    try:
        for path, data in files.items():
            transaction.stage(path, data)
        for path in files:
            transaction.put_in_place(path)
    except OSError as error:
        transaction.undo()
        message = f"this file can't be written: {_reason(error)}"
        raise _WriteError(path, message, is_locked=isinstance(error, PermissionError)) from None
    except BaseException:
        transaction.undo()
        raise
    transaction.finish()


class _Transaction:
    """Every file is written under a hidden name first, and takes its own only once all are whole."""

    def __init__(self, overwrite: bool) -> None:
        self._overwrite = overwrite
        self._new_folders: list[Path] = []
        self._staged: dict[Path, Path] = {}
        self._set_aside: dict[Path, Path | None] = {}
        """For each file put in place, where the old one is; None if there was none."""

    def stage(self, path: Path, data: bytes) -> None:
        for folder in reversed(path.parents):
            if not folder.is_dir():
                folder.mkdir()
                self._new_folders.append(folder)
        if path.is_dir():
            raise IsADirectoryError
        if not self._overwrite and os.path.lexists(path):
            raise _WriteError(path, "this file already exists")
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError
        self._staged[path] = path.with_name(f".{os.urandom(6).hex()}.new")
        with self._staged[path].open("xb") as file:
            file.write(data)

    def put_in_place(self, path: Path) -> None:
        """The old file is set aside, not overwritten, so that it can come back if a later one is locked."""
        new = self._staged[path]
        old = None
        if os.path.lexists(path):
            old = new.with_suffix(".old")
            os.replace(path, old)
        self._set_aside[path] = old
        os.replace(new, path)

    def finish(self) -> None:
        remove_files(old for old in self._set_aside.values() if old)

    def undo(self) -> None:
        for path, old in self._set_aside.items():
            with suppress(OSError):
                if old:
                    os.replace(old, path)
                else:
                    path.unlink()
        remove_files(self._staged.values())
        for folder in reversed(self._new_folders):
            with suppress(OSError):
                folder.rmdir()


def _reason(error: OSError) -> str:
    if isinstance(error, PermissionError):
        return "it is locked or read-only"
    if isinstance(error, IsADirectoryError):
        return "a folder has that name"
    if isinstance(error, FileExistsError | NotADirectoryError):
        return f'"{error.filename}" is a file, not a folder'
    return error.strerror or "it failed"
