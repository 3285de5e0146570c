"""What the user is told about their notes: warnings, and what was left out."""

from __future__ import annotations

from enum import Enum

from aids.diagnostics import Place, Source
from aids.load.reader import Reader

_MOST_LINES_NAMED = 6


class Omission(Enum):
    FRONT_MATTER = "front matter"
    COMMENT = "comments"
    LINK_TARGET = "link targets (their words are kept)"
    NAVIGATION = "links for getting round a site"
    CONTENTS = "a table of contents"
    BADGE = "badges"
    WEB_PICTURE = "pictures from the web"
    EMBED = "embedded notes, drawings and media"
    SITE_CODE = "code for a site (Liquid, scripts, styles, queries)"


class Remarks:
    def __init__(self, reader: Reader, source: Source) -> None:
        self._reader, self._source = reader, source
        self._lines: dict[Omission, set[int]] = {}

    def warn(self, message: str, line: int, hint: str = "") -> None:
        self._reader.warn(message, Place(self._source, line), hint)

    def leave_out(self, what: Omission, line: int) -> None:
        self._lines.setdefault(what, set()).add(line)

    def left_out(self) -> list[str]:
        return [f"{what.value}: {_named(sorted(self._lines[what]))}" for what in Omission if what in self._lines]


def _named(lines: list[int]) -> str:
    if len(lines) == 1:
        return f"line {lines[0]}"
    named = ", ".join(map(str, lines[:_MOST_LINES_NAMED]))
    if len(lines) > _MOST_LINES_NAMED:
        return f"lines {named} and {len(lines) - _MOST_LINES_NAMED} more"
    return f"lines {named}"
