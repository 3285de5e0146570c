"""The paper that is usual where the user lives."""

from __future__ import annotations

import os
import re
import sys
from typing import Any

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
