"""What is known of this computer's printer: its offset, what was last chosen for it, and the local paper."""

from __future__ import annotations

import os
import re
import sys
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, urlencode

from aids.diagnostics import Fault, InputError, has_errors
from aids.files.reader import Reader
from aids.files.writing import write_files
from aids.format.fields import FORMAT, Forms, Keys, ListOf, Word, format_field, has_known_format
from aids.format.reading import items, word
from aids.impose.plan import Offset
from aids.yamltext.tree import read_tree

LARGEST_OFFSET_MM = 20
KEPT_CHOICES = ("paper", "flip", "method", "ink")
_REMEDY = 'Save it again with "player-aids calibrate --save X,Y", or delete this file.'

_COUNTRIES_WITH_LETTER = {
    "BZ": "Belize",
    "CA": "Canada",
    "CL": "Chile",
    "CO": "Colombia",
    "CR": "Costa Rica",
    "GT": "Guatemala",
    "MX": "Mexico",
    "NI": "Nicaragua",
    "PA": "Panama",
    "PH": "Philippines",
    "PR": "Puerto Rico",
    "SV": "El Salvador",
    "US": "United States",
    "VE": "Venezuela",
}
"""A locale has the code, or the name."""
_LONGEST_REGION_NAME = 16
"""In characters, for the answer of Windows."""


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


class _SettingsKeys(Keys):
    what = "the settings"

    format = format_field()
    offset = Forms(ListOf(Word()))


def _read_offset(reader: Reader, path: Path) -> Offset:
    tree = read_tree(reader, path)
    if tree is None or not has_known_format(reader, tree):
        return Offset()
    node = _SettingsKeys.read(reader, tree).offset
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


def saved_choices() -> dict[str, str]:
    """Of the editor's menus, by name. A damaged file counts as none, since the menus show what is chosen."""
    try:
        saved = dict(parse_qsl(_choices_file().read_text(encoding="ascii").strip()))
    except (OSError, ValueError):
        return {}
    return {name: saved[name] for name in KEPT_CHOICES if name in saved}


def save_choice(name: str, value: str) -> None:
    """Raises InputError."""
    write_files({_choices_file(): urlencode({**saved_choices(), name: value}).encode()})


def _choices_file() -> Path:
    return settings_file().with_name("choices.txt")


def local_paper() -> str:
    if _country() in (*_COUNTRIES_WITH_LETTER, *_COUNTRIES_WITH_LETTER.values()):
        return "letter"
    return "a4"


def _country() -> str:
    """Its code or name; "" if it isn't known.

    Windows and macOS are asked themselves, since terminals there set LANG by their own language, often to en_US.
    """
    if chosen := os.environ.get("LC_ALL") or os.environ.get("LC_PAPER"):
        return _country_of(chosen)
    ask_system = {"win32": _windows_region, "darwin": _macos_region}.get(sys.platform)
    if ask_system:
        return ask_system()
    return _country_of(os.environ.get("LANG", ""))


def _country_of(locale: str) -> str:
    """For a name such as "en_US.UTF-8", "zh-Hans_US" or "English_United States"."""
    found = re.match(r"[^.@]*[_-](?P<country>[^.@]+)", locale)
    return found["country"] if found else ""


def _windows_region() -> str:
    import ctypes

    windows: Any = ctypes  # its `windll` is known to type checkers only on Windows
    name = ctypes.create_unicode_buffer(_LONGEST_REGION_NAME)
    windows.windll.kernel32.GetUserDefaultGeoName(name, len(name))
    return str(name.value)


def _macos_region() -> str:
    """The setting reads "de_DE", or "en_US@rg=dezzzz" where the region is not the language's own."""
    import subprocess

    command = ["/usr/bin/defaults", "read", "-g", "AppleLocale"]
    locale = subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()
    region = re.search(r"[@;]rg=(?P<country>[a-z]{2})", locale)
    return region["country"].upper() if region else _country_of(locale)
