"""The bundled font families, by the names that themes use."""

from __future__ import annotations

from aids.model.theme import Family, Font
from aids.resources import FONTS


def _family(folder: str, regular: str, bold: str = "", italic: str = "", bold_italic: str = "") -> Family:
    def font(name: str) -> Font:
        return Font(name, FONTS / folder / f"{name}.ttf")

    return Family(font(regular), font(bold or regular), font(italic or regular), font(bold_italic or bold or regular))


FAMILIES = {
    "source-sans-3": _family(
        "source-sans-3", "SourceSans3-Regular", "SourceSans3-Bold", "SourceSans3-It", "SourceSans3-BoldIt"
    ),
    "alegreya-sc": _family("alegreya-sc", "AlegreyaSC-Bold"),
    "play": _family("play", "Play-Bold"),
    "oswald": _family("oswald", "Oswald-SemiBold"),
    "nunito": _family("nunito", "Nunito-Regular", "Nunito-ExtraBold", "Nunito-Italic", "Nunito-ExtraBoldItalic"),
    "alegreya": _family("alegreya", "Alegreya-Regular", "Alegreya-Bold", "Alegreya-Italic", "Alegreya-BoldItalic"),
    "dejavu": _family("dejavu", "DejaVuSans", "DejaVuSans-Bold"),
    "noto-emoji": _family("noto-emoji", "NotoEmoji-Regular"),
}
SANS = FAMILIES["source-sans-3"]
LAST_RESORT = (SANS, FAMILIES["dejavu"], FAMILIES["noto-emoji"])
