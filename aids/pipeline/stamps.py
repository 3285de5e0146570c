"""Tell whether a file has changed, without reading it."""

from __future__ import annotations

from pathlib import Path

from aids.records import NamedTuple


class Stamp(NamedTuple):
    modified_ns: int
    size: int
    inode: int


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return Stamp(status.st_mtime_ns, status.st_size, status.st_ino)
