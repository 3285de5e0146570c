"""Turn the markup of other card tools into ours: nanDECK, Squib, CardMaker, HTML, BBCode, Markdown and LaTeX."""

from __future__ import annotations

import html
import html.entities
import re
import unicodedata
from pathlib import Path, PurePosixPath

from aids.art.formats import PICTURE_SUFFIXES
from aids.art.icons import bundled_icon
from aids.format.ids import slug
from aids.importers.decks.pictures import PictureFiles, is_picture_name, is_transparent
from aids.importers.decks.values import spelled_out
from aids.model.art import LONGEST_FIGURE

DISC = "on-disc"
"""The game's icon on which the letters of a stand-in, or a number, stand."""

_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_EMPHASIS = {"b|strong": "**", "i|em": "*", "s|strike|del": "~~"}
_REWRITES = (
    (r"(?i)</?br ?/?>(?: *\n)?|\[br\]|\\newline\b ?|(?<!\\)\\(?:r\\)?n|\\1[03]\\|(?<!\d)%n", "\n"),
    (r"(?i)</(?:p|div|ul|ol|h\d)>|<hr ?/?>", "\n\n"),
    (r"(?<!\\)\\d(?![a-z\d])", "\n\n"),  # a divider
    (r"(?i)<li>", "\n- "),
    (r"(?<=[a-zß-ÿ])(?:</?(?:su[pb]|small|big|span)(?: [^<>]*)?>)+(?=\**[A-ZÀ-Þ])", " "),
    (
        r"(?i)</?(?:p|div|ul|ol|li|u|span|font|center|small|big|sup|sub|h\d|a"
        r"|f[sc]?|bgc|[xy]o|ls|push|pop|color|size|link|align|style|mark|nobr|indent|voffset)(?:[ =][^<>]*)?>",
        "",
    ),
    (r"(?i)\[/?(?:u|center|color|size|font|font_size|url|wave|shake)(?:=[^\[\]]*)?\](?<!\[U\])", ""),
    (r"(?i)\[img[^\[\]]*\]([^\[\]]+)\[/img\]", r"![](\1)"),
    (r'^"([-+=][^"]*)"$', r"\1"),  # the quotes kept it from being a formula
    (r"(?<=[a-zA-Z])''(?=[a-z])", "'"),
    (r"\{\{ ?icon[_-]([\w-]+)(?::\w+)? ?\}\}", r"{{\1}}"),
    (r"<c>", ","),
    (r"<q>|``|(?<=\S)''", '"'),
    (r"\\textbf\{([^{}]*)\}", r"**\1**"),
    (r"\\(?:textit|emph)\{([^{}]*)\}", r"*\1*"),
    (r"\\(?:underl|blank)[a-z]*(?:\{\})?", "______"),
    (r"\\([%&$_])", r"\1"),
    (r"(?<!\w)__(?=[^\W_])([^_\n]+)(?<=\S)__(?!\w)", r"**\1**"),
    (r"(?<!\w)_(?=[^\W_])([^_\n]+)(?<=\S)_(?!\w)", r"*\1*"),
    (r"\[([^\[\]\n]+)\]\(https?://[^()\s]+\)", r"\1"),
)
_BAR_FOR_BREAK = re.compile(r"(?<=[^\s|])\|+(?=[^\s|])|(?<=[.!?]) +\| +")
_LONG_WORD, _BARE_COMMA = re.compile(r"\S{25,}"), re.compile(r"(?<=[a-z]),(?=[A-Za-z])")
_NAME = r"[^\W\d_][\w-]*"
_KEYWORD_WITH_VALUES = re.compile(rf"\{{\{{ ?({_NAME}) ?, ?([^{{}}\n]+?) ?\}}\}}")
"""Such as {{armor,2}}."""
_ICON_CODE = re.compile(
    r"""(?i:<(?:img|icon|sprite)(?:=|[^<>]*?(?:src|name)=)["']?(?P<file>[^"'<>;]+)[^<>]*>)|!\[[^\[\]]*\]\((?P<linked>[^()]+)\)"""
    rf"|\{{\{{ ?(?P<doubled>{_NAME}) ?\}}\}}|@\[(?P<defined>{_NAME})\]|(?<![^\W\d]):(?P<colons>{_NAME}):(?![^\W\d])"
    rf"|(?<!\\)\{{(?P<path>[^{{}}\n]+(?i:{'|'.join(map(re.escape, PICTURE_SUFFIXES))}))\}}(?!\}})"
    rf"|(?<!\\)\{{(?P<ours>{_NAME}|\d+{_NAME})\}}|(?<![\\:])\{{(?P<figure>\d{{1,2}}|\w/\w)\}}"
    r"|\\(?P<macro>[A-Za-z]{3,}|(?<![A-Za-z]\\)[A-Za-z]{2})(?:\{\})?"
    rf"|(?P<unsure>(?<!\\)\[{_NAME}\]|<{_NAME}>|\${_NAME}\$?|%{_NAME}%|(?<![\\{{])\{{{_NAME}[ +][\w +]+\}})"
)


class Markup:
    """Rewrites cells, and gathers the icons that they turn out to need."""

    def __init__(self, pictures: PictureFiles) -> None:
        self._pictures = pictures
        self.files: dict[str, Path] = {}
        self.stand_ins: dict[str, str] = {}
        """The letters of each, by its name."""
        self.has_discs = False
        self.codes: dict[str, None] = {}
        """Those that became icons."""
        self.unsure: dict[str, None] = {}
        """Those that may be codes for icons, or just words, and so print as typed."""

    def rewrite(self, typed: str, *, is_prose: bool = False) -> str:
        if is_picture_name(typed) and (file := self._pictures.find(typed)):
            return "" if is_transparent(file) else f"{{{self._icon_of_file(file)}}}"
        text = typed
        for names, sign in _EMPHASIS.items():
            for pair in (
                rf"<({names})>(.*?)</\1>",
                rf"<({names})>([^<>\s][^<>]*[^<>\s])<\1>",
                rf"\[({names})\](.*?)\[/\1\]",
            ):
                for found in list(re.finditer(pair, text, re.IGNORECASE | re.DOTALL)):
                    text = text.replace(found[0], emphasised(re.sub(*_REWRITES[0], found[2]), sign), 1)
        for pattern, replacement in _REWRITES:
            text = re.sub(pattern, replacement, text)
        text = re.sub(r"\\(\d{2,3})\\", lambda code: bytes([int(code[1]) % 256]).decode("cp1252", "replace"), text)
        if is_prose and len(text.split()) == 1:
            text = _BAR_FOR_BREAK.sub(" / ", text)  # a choice among single words
        elif is_prose:
            text = _BAR_FOR_BREAK.sub(lambda bars: "\n" * bars[0].count("|"), text)
        text = _LONG_WORD.sub(lambda word: _BARE_COMMA.sub(", ", word[0]), text)
        text = _KEYWORD_WITH_VALUES.sub(lambda found: f"{spelled_out(found[1])} {found[2]}", text)
        text = _ICON_CODE.sub(self._icon_for_code, text)
        return re.sub(r"&#?\w+;|&#3[49](?!\d)|&(copy|quot)\b", lambda entity: html.unescape(entity[0]), text).strip()

    def icon(self, typed: str) -> str:
        """The name of an icon that the game will have."""
        name = slug(typed) or "icon"
        if file := self._pictures.find(typed):
            return self._icon_of_file(file)
        if not bundled_icon(name):
            self.stand_ins[name] = re.sub(r"[\W_]", "", typed)[:LONGEST_FIGURE] or "?"
            self.has_discs = True
        return name

    def stand_in_for(self, symbol: str) -> str:
        """Its plain letters, if it has any, as "m2" for a squared m; or a plain arrow for a fancy one."""
        if (plain := unicodedata.normalize("NFKC", symbol)).isascii() and plain.isalnum():
            return plain
        name = slug(unicodedata.name(symbol, f"symbol {ord(symbol):x}"))
        ways = re.findall(r"\b(left|right|up|down)(?:wards|-pointing)", name)
        if len(ways) == 1 and re.search("arrow|triangle|pointer", name):
            return _ARROWS[ways[0]]
        self.stand_ins[name] = "?"
        self.has_discs = True
        return f"{{{name}}}"

    def _icon_of_file(self, file: Path) -> str:
        name = slug(file.stem)
        name = name if name[:1].isalpha() else f"icon-{name}"
        self.files[name] = file
        return name

    def _icon_for_code(self, code: re.Match[str]) -> str:
        typed = code[code.lastgroup or 0]
        if code["figure"]:
            self.has_discs = True
            return f"{{{DISC}:{typed}}}"
        if code["macro"] and (sign := _sign_of_macro(typed)):
            return sign
        if code["unsure"]:
            typed = typed.strip("[]<>$%")
            is_like_icon = typed.islower() and len(typed) > 1 and bundled_icon(slug(typed))
            if not (is_like_icon or self._pictures.find(typed)):
                self.unsure[code[0]] = None
                return code[0]
        if is_picture_name(typed.rpartition("/")[2]) and not self._pictures.find(typed):
            typed = PurePosixPath(typed.replace("\\", "/")).stem
        has_art = bundled_icon(slug(typed)) or self._pictures.find(typed)
        if not has_art and sum(map(str.isalnum, typed)) > LONGEST_FIGURE:
            return spelled_out(typed.replace("-", " "))  # a stand-in would cut it short
        if code["ours"] and (typed == "br" or self.icon(typed) == slug(typed)):
            return code[0]
        self.codes[code[0]] = None
        return f"{{{self.icon(typed)}}}"


def _sign_of_macro(name: str) -> str:
    """LaTeX and HTML have the same names for Greek letters and most signs of arithmetic."""
    sign = html.entities.html5.get(f"{name};", "")
    is_of_formula = len(sign) == 1 and (unicodedata.category(sign) == "Sm" or "GREEK" in unicodedata.name(sign, ""))
    return sign if is_of_formula else ""


def emphasised(words: str, sign: str) -> str:
    """Each line by itself, with the signs against its words."""
    return re.sub(r"\S(?:.*\S)?", lambda line: f"{sign}{line[0]}{sign}", words)
