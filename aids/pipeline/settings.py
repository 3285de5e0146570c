"""What is known of this computer's printer: the local paper, and a saved offset."""

from __future__ import annotations

import locale
import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from aids.diagnostics import InputError, has_errors
from aids.load.fields import fields, has_known_format, items, word
from aids.load.keys import FORMAT
from aids.load.reader import Reader
from aids.load.tree import read_tree

LARGEST_OFFSET = 20
_LETTER = {
    *("US", "CA", "MX", "BZ", "CL", "CO", "CR", "GT", "NI", "PA", "PH", "PR", "SV", "VE"),
    *("United States", "Canada", "Mexico", "Belize", "Chile", "Colombia", "Costa Rica", "Guatemala", "Nicaragua"),
    *("Panama", "Philippines", "Puerto Rico", "El Salvador", "Venezuela"),
}
"""By code, and by the names that Windows gives."""


def local_paper() -> str:
    name = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG"))), None)
    with suppress(ValueError):
        name = name or locale.getlocale()[0]
    country = re.search(r"[_-]([^.@]+)", name or "")
    return "letter" if country and country[1] in _LETTER else "a4"


def settings_file() -> Path:
    if folder := os.environ.get("XDG_CONFIG_HOME") or (os.environ.get("APPDATA") if sys.platform == "win32" else ""):
        return Path(folder, "player-aids", "settings.yaml")
    home = Path(os.path.expanduser("~"))
    return (
        home / ("Library/Application Support" if sys.platform == "darwin" else ".config") / "player-aids/settings.yaml"
    )


def saved_offset() -> tuple[float, float]:
    """In millimetres. A damaged file is an error: to ignore it would waste a print."""
    path, reader = settings_file(), Reader()
    if not os.path.exists(path):
        return 0, 0
    numbers = [0.0, 0.0]
    if (tree := read_tree(reader, path)) and has_known_format(reader, tree):
        node = fields(reader, tree, ("format", "offset"), "the settings").get("offset")
        try:
            numbers = [float(word(reader, item, "the offset") or "") for item in items(node)] if node else numbers
        except ValueError:
            numbers = []
        if node and not (len(numbers) == 2 and all(abs(number) <= LARGEST_OFFSET for number in numbers)):
            reader.error("the saved offset should be two numbers of mm, such as [0.5, -1]", node.place)
    if has_errors(reader.faults):
        hint = 'Save it again with "player-aids calibrate --save X,Y", or delete this file.'
        raise InputError(*(fault._replace(hint=hint) for fault in reader.faults))
    return numbers[0], numbers[1]


def settings_text(offset: tuple[float, float]) -> str:
    return (
        "# Written by player-aids calibrate. The offset moves backs right and down, in mm.\n"
        f"format: {FORMAT}\noffset: [{offset[0]:g}, {offset[1]:g}]\n"
    )
