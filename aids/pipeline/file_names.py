"""Names that Windows can't take. It refuses some, but quietly changes others, or takes them for a device."""

from __future__ import annotations

from pathlib import PurePath

_FORBIDDEN_CHARACTERS = '<>:"|?*'
_DEVICES = {"CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"}
_PORTS = {f"{port}{number}" for port in ("COM", "LPT") for number in "123456789¹²³"}


def windows_objection(path: PurePath) -> str:
    """Why Windows can't make this file, or "" if it can."""
    for name in path.parts:
        if name in (path.anchor, ".."):
            continue
        for character in name:
            if character in _FORBIDDEN_CHARACTERS or character < " ":
                return f"Windows allows no {character!r} in a name"
        if name.endswith((".", " ")):
            return f'Windows allows no dot or space at the end of a name, as in "{name}"'
        stem = name.partition(".")[0].rstrip()
        if stem.upper() in _DEVICES | _PORTS:
            return f'Windows keeps the name "{stem}" for a device'
    return ""
