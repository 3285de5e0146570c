"""Symbol fonts show signs in the places of letters. Here those get the characters that they look like."""

from __future__ import annotations

import re

_PRIVATE_START = 0xF000
"""Windows has the places of a symbol font here too."""
_PRIVATE = re.compile("[\uf020-\uf0ff]")
_STAND_IN = "•"


def _places(rows: dict[int, str]) -> dict[int, str]:
    return {start + offset: sign for start, signs in rows.items() for offset, sign in enumerate(signs)}


_FONTS = {
    "symbol": _places(
        {
            0x21: "!∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼",
            0xA2: "′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…",
            0xC4: "⊗⊕∅∩∪",
            0xD2: "®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑",
        }
    ),
    "wingdings": _places(
        {
            0x21: "✏✂",
            0x36: "⌛",
            0x43: "👍👎☜☞☝☟✋☺😐☹💣☠⚐⚑✈☀💧❄",
            0x6C: "●❍■□□❑❒⬧⧫◆❖⬥",
            0x80: "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿",
            0x9E: "·•▪○○○◉◎○▪◻▲✦★✶✴✹✵",
            0xD7: "◀➢▲▼",
            0xDF: "←→↑↓↖↗↙↘←→↑↓↖↗↙↘⇦⇨⇧⇩⇔⇕",
            0xFB: "✗✓☒☑",
        }
    ),
    "wingdings 2": _places({0x4F: "✗✓☒☑☒☒", 0x69: "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿", 0xA3: "☐"}),
    "wingdings 3": _places({0x21: "←→↑↓", 0x66: "←→↑↓", 0x70: "▲▼△▽◀▶◁▷"}),
    "webdings": _places({0x33: "◀▶▲▼", 0x61: "✓", 0x72: "✗"}),
}


def from_symbol_font(text: str, font: str) -> str:
    """A sign that isn't known becomes a bullet, which most are. The letters of another font stay as they are."""
    signs = _FONTS.get(font.lower())
    if signs is None:  # such signs most often come from the arrows and faces that Word types by itself
        return _PRIVATE.sub(lambda found: from_symbol_font(found[0], "wingdings"), text)
    places = (ord(letter) - _PRIVATE_START if _PRIVATE.match(letter) else ord(letter) for letter in text)
    return "".join(signs.get(place, _STAND_IN) if 0x20 < place <= 0xFF else chr(place) for place in places)
