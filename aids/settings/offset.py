"""The offset that `calibrate --save` keeps for later builds. Here it is in millimetres, as the user gives it."""

from __future__ import annotations

import os
import sys
from pathlib import Path

from aids.diagnostics import Fault, InputError, has_errors
from aids.impose.plan import Offset
from aids.load.fields import fields, has_known_format, items, word
from aids.load.keys import FORMAT
from aids.load.reader import Reader
from aids.load.tree import read_tree

LARGEST_OFFSET_MM = 20
_REMEDY = 'Save it again with "player-aids calibrate --save X,Y", or delete this file.'


def is_in_range(offset: Offset) -> bool:
    return abs(offset.right) <= LARGEST_OFFSET_MM and abs(offset.down) <= LARGEST_OFFSET_MM


def settings_file() -> Path:
    return _settings_folder() / "player-aids" / "settings.yaml"


def _settings_folder() -> Path:
    if folder := os.environ.get("XDG_CONFIG_HOME"):
        return Path(folder)
    if sys.platform == "win32" and (folder := os.environ.get("APPDATA")):
        return Path(folder)
    home = Path(os.path.expanduser("~"))
    if sys.platform == "darwin":
        return home / "Library" / "Application Support"
    return home / ".config"


def saved_offset() -> Offset:
    """Raises InputError for a damaged file: to ignore it would waste a print."""
    path = settings_file()
    if not os.path.exists(path):
        return Offset()
    reader = Reader()
    offset = _read_offset(reader, path)
    if has_errors(reader.faults):
        # The reader's hints are for a file that the user wrote. The program wrote this one, and can do so again.
        raise InputError(*(Fault(found.message, found.place, _REMEDY, found.severity) for found in reader.faults))
    return offset


def _read_offset(reader: Reader, path: Path) -> Offset:
    tree = read_tree(reader, path)
    if tree is None or not has_known_format(reader, tree):
        return Offset()
    node = fields(reader, tree, ("format", "offset"), "the settings").get("offset")
    if not node:
        return Offset()
    try:
        numbers = [float(word(reader, item, "the offset") or "") for item in items(node)]
    except ValueError:
        numbers = []
    if len(numbers) == 2 and is_in_range(Offset(*numbers)):
        return Offset(*numbers)
    reader.error("the saved offset should be two numbers of mm, such as [0.5, -1]", node.place)
    return Offset()


def settings_text(offset: Offset) -> str:
    return (
        "# Written by player-aids calibrate. The offset moves backs right and down, in mm.\n"
        f"format: {FORMAT}\n"
        f"offset: [{offset.right:g}, {offset.down:g}]\n"
    )
