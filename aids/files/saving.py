"""Save a file that the user may be editing in another program too: whole or not at all, and never over their work."""

from __future__ import annotations

import errno
import os
import shutil
import stat
from contextlib import suppress
from pathlib import Path

_RANDOM_BYTES = 6


class SaveError(Exception):
    """The file is as it was. The message is for the user."""


class ChangedMeanwhileError(Exception):
    """By another program."""


def save_file(path: Path, data: bytes, *, replacing: bytes | None) -> None:
    """Only if the file holds `replacing`; with None, only if there is none. A link stays, and its target is saved."""
    target = Path(os.path.realpath(path))
    waiting = target.with_name(f".player-aids-{os.urandom(_RANDOM_BYTES).hex()}.tmp")
    try:
        if target.exists() and _is_read_only(target):
            raise PermissionError
        with waiting.open("xb") as file:
            if target.exists():
                shutil.copymode(target, waiting)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        # Last of all, since the disk may take a while over the rest.
        if _contents(target) != replacing:
            raise ChangedMeanwhileError
        os.replace(waiting, target)
    except OSError as error:
        raise SaveError(f"{path.name} can't be saved: {_reason(error)}.") from None
    finally:
        with suppress(OSError):
            waiting.unlink()


def _is_read_only(path: Path) -> bool:
    """A rename would replace it all the same. The mode counts even for an administrator, who may write anything."""
    return not os.access(path, os.W_OK) or not path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)


def _contents(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def _reason(error: OSError) -> str:
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        return "it is read-only or locked, or its folder is"
    if error.errno == errno.ENOSPC:
        return "the disk is full"
    return error.strerror or "it failed"
