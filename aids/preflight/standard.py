"""Which kind of PDF/X a file says that it is, and what that kind asks of it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from aids.diagnostics import Fault
from aids.preflight.objects import RGB_COMPONENTS, get
from aids.records import NamedTuple

_VERSION_IN_XMP = re.compile(rb"GTS_PDFXVersion[^P]{1,200}(PDF/X-\d)")


class Standard(NamedTuple):
    name: str
    allows_tagged_rgb: bool = False
    allows_transparency: bool = False
    needs_info: bool = False
    """Whether the title and the trapping must be in the Info dictionary; later kinds keep them in XMP."""


X_1A = Standard("PDF/X-1a", needs_info=True)
"""The strictest, to which a press file is held if it names none."""
_STANDARDS = {
    "PDF/X-1": X_1A,
    "PDF/X-3": Standard("PDF/X-3", allows_tagged_rgb=True, needs_info=True),
    **{
        name: Standard(name, allows_tagged_rgb=True, allows_transparency=True)
        for name in ("PDF/X-4", "PDF/X-5", "PDF/X-6")
    },
}


def claimed_standard(reader: Any) -> Standard | None:
    version = get(reader.metadata, "/GTS_PDFXVersion")
    xmp = get(reader.root_object, "/Metadata")
    if version is None and hasattr(xmp, "get_data") and (found := _VERSION_IN_XMP.search(xmp.get_data())):
        version = found[1].decode("ascii")
    if version is None:
        return None
    return next((standard for name, standard in _STANDARDS.items() if str(version).startswith(name)), X_1A)


def output_intent(reader: Any) -> Any:
    """The dictionary that names the printing condition, or None."""
    intents = (intent.get_object() for intent in get(reader.root_object, "/OutputIntents") or ())
    return next((intent for intent in intents if get(intent, "/S") == "/GTS_PDFX"), None)


def is_for_rgb_printer(reader: Any) -> bool:
    return bool(get(get(output_intent(reader), "/DestOutputProfile"), "/N") == RGB_COMPONENTS)


def claim_faults(reader: Any, standard: Standard) -> Iterator[Fault]:
    """Of the file as a whole."""
    lacks = []
    if output_intent(reader) is None:
        lacks.append("has no output intent")
    if standard.needs_info and not get(reader.metadata, "/Title"):
        lacks.append("has no Title")
    if standard.needs_info and get(reader.metadata, "/Trapped") not in ("/True", "/False"):
        lacks.append("has no Trapped key of True or False")
    if reader.is_encrypted:
        lacks.append("is encrypted")
    for lack in lacks:
        yield Fault(
            f"this file says that it is {standard.name}, but {lack}", None, f"Export it as {standard.name} again."
        )
