"""The paper that is usual where the user lives."""

from __future__ import annotations

import locale
import os
import re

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
"""A locale has the code, or on Windows the name."""


def local_paper() -> str:
    found = re.search(r"[_-](?P<country>[^.@]+)", _locale_name())
    if found and found["country"] in (*_COUNTRIES_WITH_LETTER, *_COUNTRIES_WITH_LETTER.values()):
        return "letter"
    return "a4"


def _locale_name() -> str:
    """Such as "en_US.UTF-8" or "English_United States"; "" if it isn't known."""
    for variable in ("LC_ALL", "LC_PAPER", "LANG"):
        if name := os.environ.get(variable):
            return name
    try:
        name, _ = locale.getlocale()
    except ValueError:
        return ""
    return name or ""
