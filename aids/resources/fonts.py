"""The bundled font families, by the names that themes use."""

from __future__ import annotations

from aids.model.theme import Family, Font
from aids.resources import FONTS


def _family(folder: str, regular: str, bold: str = "", italic: str = "", bold_italic: str = "") -> Family:
    names = (regular, bold or regular, italic or regular, bold_italic or bold or regular)
    return Family(*(Font(name, FONTS / folder / f"{name}.ttf") for name in names))


FAMILIES = {
    "source-sans-3": _family(
        "source-sans-3", "SourceSans3-Regular", "SourceSans3-Bold", "SourceSans3-It", "SourceSans3-BoldIt"
    ),
    "alegreya-sc": _family("alegreya-sc", "AlegreyaSC-Bold"),
    "play": _family("play", "Play-Bold"),
    "dejavu": _family("dejavu", "DejaVuSans", "DejaVuSans-Bold"),
}
SANS = FAMILIES["source-sans-3"]
LAST_RESORT = (SANS, FAMILIES["dejavu"])
