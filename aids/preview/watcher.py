"""Notice when any file that a build read has changed."""

from __future__ import annotations

import os
import threading
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import watchfiles

_QUIET_MS = 6
"""An editor saves in several steps; a pause this long ends them."""
_RECHECK_MS = 250
_Stamp = tuple[int, int, int] | None


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino


class Watcher:
    """Watches folders, not files, since many editors save by renaming a new file over the old one.

    An event is only the cue to compare the files' stamps, so one that gets lost, as on a network drive, costs a
    moment's delay and no more.
    """

    def __init__(self) -> None:
        self.changes = 0
        self._changed = threading.Condition()
        self._stamps: dict[Path, _Stamp] = {}
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self) -> None:
        self._thread.start()

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        self._thread.join()

    def follow(self, paths: Iterable[Path], read_since_ns: int) -> None:
        """Watch these too. One that was saved while the build read it counts as changed."""
        with self._changed:
            for path in set(paths) - self._stamps.keys():
                stamp = _stamp(path)
                self._stamps[path] = None if stamp and stamp[0] >= read_since_ns else stamp

    def wait(self, seen: int, seconds: float) -> int:
        """The count of changes, as soon as it differs from `seen`, or after `seconds`."""
        with self._changed:
            self._changed.wait_for(lambda: self.changes != seen, seconds)
            return self.changes

    def _folders(self) -> set[str]:
        with self._changed:
            paths = list(self._stamps)
        folders = {str(folder) for path in paths for folder in (path, path.parent, Path(os.path.realpath(path)).parent)}
        return set(filter(os.path.isdir, folders))

    def _compare(self) -> None:
        with self._changed:
            if (stamps := {path: _stamp(path) for path in self._stamps}) != self._stamps:
                self._stamps = stamps
                self.changes += 1
                self._changed.notify_all()

    def _run(self) -> None:
        while not self._stop.wait(0.02):
            self._compare()
            if folders := self._folders():
                with suppress(OSError, RuntimeError):  # a folder has gone, or the system is out of watches
                    self._watch(folders)

    def _watch(self, folders: set[str]) -> None:
        for _ in watchfiles.watch(
            *folders,
            watch_filter=None,
            debounce=10 * _QUIET_MS,
            step=_QUIET_MS,
            stop_event=self._stop,
            rust_timeout=_RECHECK_MS,
            yield_on_timeout=True,
            recursive=False,
        ):
            self._compare()
            if self._folders() != folders:
                return
