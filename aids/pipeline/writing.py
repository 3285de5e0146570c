"""The only place that writes files: all of them whole, or none."""

from __future__ import annotations

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from aids.diagnostics import Fault, InputError, Place, Source


def write_files(files: Mapping[Path, bytes], overwrite: bool = True) -> None:
    """Raises InputError, with every earlier file as it was, if any can't be written."""
    staged: dict[Path, Path] = {}
    replaced: dict[Path, Path | None] = {}
    made: list[Path] = []
    path = Path()
    try:
        for path, data in files.items():
            for folder in reversed(path.parents):
                if not folder.is_dir():
                    folder.mkdir()
                    made.append(folder)
            if path.is_dir():
                raise IsADirectoryError
            if not overwrite and os.path.lexists(path):
                raise InputError(Fault("this file already exists", Place(Source(str(path))), "Choose another name."))
            if path.exists() and not os.access(path, os.W_OK):
                raise PermissionError
            staged[path] = path.with_name(f".{os.urandom(6).hex()}.new")
            with staged[path].open("xb") as file:
                file.write(data)
        for path, new in staged.items():
            # The old file is set aside, not overwritten, so that it can come back if a later one is locked.
            old = new.with_suffix(".old") if os.path.lexists(path) else None
            if old:
                os.replace(path, old)
            replaced[path] = old
            os.replace(new, path)
    except BaseException as error:
        _undo(staged, replaced, made)
        if isinstance(error, OSError):
            raise InputError(_fault(path, error)) from None
        raise
    remove_files([old for old in replaced.values() if old])


def remove_files(paths: list[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()


def _undo(staged: dict[Path, Path], replaced: dict[Path, Path | None], made: list[Path]) -> None:
    for path, old in replaced.items():
        with suppress(OSError):
            os.replace(old, path) if old else path.unlink()
    remove_files(list(staged.values()))
    for folder in reversed(made):
        with suppress(OSError):
            folder.rmdir()


def _fault(path: Path, error: OSError) -> Fault:
    reason, hint = error.strerror or "it failed", "Choose another folder with --out."
    if isinstance(error, PermissionError):
        reason, hint = "it is locked or read-only", f"Close it in your PDF viewer. Or: {hint}"
    elif isinstance(error, IsADirectoryError):
        reason = "a folder has that name"
    elif isinstance(error, FileExistsError | NotADirectoryError):
        reason = f'"{error.filename}" is a file, not a folder'
    return Fault(f"this file can't be written: {reason}", Place(Source(str(path))), hint)
