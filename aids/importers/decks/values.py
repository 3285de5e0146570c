"""What a cell holds: words for people, or something that a program reads, which may yet be put into words."""

from __future__ import annotations

import ast
import re
import warnings
from collections.abc import Sequence

from aids.diagnostics import Place, Source
from aids.files.reader import Reader
from aids.format.fields import Color
from aids.model.color import codes_by_name
from aids.yamltext.nodes import Scalar

WEB_ADDRESS = re.compile(r"(?i)(https?://|www\.|data:)\S+")
_FOR_PROGRAMS = {
    "web addresses": WEB_ADDRESS.pattern,
    "names of files": r"\w+://\S+|[A-Z]:\\.+|(\.{0,2}/)?[\w-]+([/\\][\w -]+)*\.(?=[a-z]{2})[a-z\d]{2,6}"
    r"|(?i:\.{0,2}/?(assets|res|resources|images?|img|art|sprites|textures|icons|cards))[/\\][\w/\\-]+",
    "ids": r"(\w+[-_]|0x)?(?=.*\d)(?=.*[a-fA-F])[\da-fA-F-]{16,}",
    "notes": r"(?i)done|to.?do|wip|in progress|(not.)?(implemented|tested|started)|approved|draft|needs (work|\w+ing)",
    "times of changes": r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d\S*( UTC)?",
    "a designer's sums": r"-?\d+\.\d{4,}%?",
    "styles": r"(\{?(outline|box|font|border|background|text|margin|padding|object)(-[a-z]|[A-Z])[a-zA-Z-]+: ?"
    r"[^{};:]+[;}] *)+",
    "code": r"""(?s)\[\s*[\[{]\s*["'\[\d].*\]|\[\s*\{\s*\w+\s*:.*\]|\{\s*(["']\w+["']\s*:|\w+\s*:\s*["'\[]).*\},?"""
    r"|(?![A-Z][a-z]+\(|\w+\(e?s\))([a-zA-Z_][\w.]{2,}\(([^()]|\([^()]*\))*\)[;,|&\s]*)+"
    r"|([a-z]\w+=[^\s;,|&]++[;,|&\s]*)+",
}
TYPE_OF_DATA = re.compile(
    r"(?i)(u?int\d*|integer|numeric|str(ing)?|float|double|bool(ean)?|enum|list|array)(\[\]|<.*>)?"
)
DASHES = ("-", "--", "---", "–", "—", "~", "n/a")
NOTHING = (*DASHES, "0", "none", "no", "false")
_KEY = re.compile(r"[^\W_]+(_+[^\W_]+)+|([a-z]{2}|[A-Z][a-z]{2})[a-z]*([A-Z][a-z]+)+\d*")
_WITHIN_NAME = re.compile(r"(?<=[a-z])[A-Z](?=[a-z])")
_UNSPACED_WORD = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff]{1,3}")
_NO_VALUE = ("null", "NULL", "nil", "nan", "NaN", "undefined", "[]", "{}")
_HEX_COLOR = re.compile(r"#[\da-fA-F]{6}")
_OTHER_HEX_COLOR = re.compile(r"(?i)(?:#|0x|(?=.*[a-f])(?!.*\dd\d+$))([\da-f]{6})(?:ff)?")
_CHANNEL = re.compile(r"(?i)\b([rgb]) ?[=:] ?(\d{1,3})\b(?!\.)")
_RGB = re.compile(r"(?i)rgba?\( *(\d{1,3})[, ]+(\d{1,3})[, ]+(\d{1,3})\b[^()]*\)")
_COUNT = re.compile(r"[x×]? ?(\d{1,3})(?:\.0+)?(?:E\+00)? ?[x×]?(?: ?\(.*\)| copies| cards)?")


def as_spaced(text: str) -> str:
    """For measuring. Chinese and Japanese have no spaces, and three of their characters say as much as a word."""
    return text if text.isascii() else _UNSPACED_WORD.sub("word ", text).strip()


def use_to_programs(column: Sequence[str]) -> str:
    """What most of its cells hold, if that is nothing for a player to read."""
    texts = [text for text in column if text not in _NO_VALUE and not color_in(text)]
    for use, pattern in _FOR_PROGRAMS.items():
        if 2 * sum(1 for text in texts if re.fullmatch(pattern, text)) > len(texts):
            return use
    return ""


def are_keys(column: Sequence[str]) -> bool:
    """Such as "draw_two" and "miniGame". Among them, a single word is a key too."""
    return not any(" " in text for text in column) and 4 * sum(map(bool, map(_KEY.fullmatch, column))) > len(column)


def with_words_parted(name: str) -> str:
    """Such as "buy cost", for "buyCost"."""
    return _WITHIN_NAME.sub(lambda capital: f" {capital[0].lower()}", name)


def spelled_out(key: str) -> str:
    """Such as "Buy cost", for "buyCost", "buy_cost" and "BUY_COST"."""
    words = with_words_parted(key).replace("_", " ").strip()
    return words.capitalize() if words.isupper() and "_" in key else words[:1].upper() + words[1:]


def in_words(typed: str) -> str:
    """A value that a program wrote, as a person would have: a list without its brackets, and no "null"."""
    if typed in _NO_VALUE:
        return ""
    if re.fullmatch(r"\w+( \w+){0,2}(;\w+( \w+){0,2})+", typed):
        return typed.replace(";", ", ")
    if re.fullmatch(r"""\{[\w '"-]+(,[\w '"-]+)+\}""", typed):  # a database's list
        return ", ".join(item.strip(' "') for item in typed[1:-1].split(","))
    if not re.fullmatch(r"""(?s)\[\s*["'].*["']\s*\]""", typed):
        return typed
    try:
        with warnings.catch_warnings(action="ignore"):  # of escapes that Python doesn't know
            items = [str(item) for item in ast.literal_eval(typed)]
    except (ValueError, SyntaxError, TypeError):
        return typed
    return ("\n" if any(item.count(" ") > 1 for item in items) else ", ").join(items)


def color_in(typed: str) -> str:
    """As "#8f0085", also for "0x8f0085", "rgb(143, 0, 133)" and "(R=143,G=0,B=133)". Empty for any other words."""
    if _HEX_COLOR.fullmatch(typed):
        return typed
    if found := _OTHER_HEX_COLOR.fullmatch(typed):
        return f"#{found[1]}"
    named = {letter.lower(): figure for letter, figure in _CHANNEL.findall(typed)}
    found = _RGB.fullmatch(typed)
    figures = found.groups() if found else [named[letter] for letter in "rgb" if letter in named]
    if len(figures) < 3 or max(map(int, figures)) > 255 or not typed.endswith(")"):
        return ""
    return f"#{bytes(map(int, figures)).hex()}"


def color_named_in(typed: str) -> str:
    """Such as "gray", for "Colorless (Gray)", and "darkblue" for "DARK_BLUE". Empty unless it names just one."""
    words = re.findall(r"[^\W\d_]+", typed.lower())
    if "".join(words) in codes_by_name():
        return "".join(words)
    names = [word for word in words if word in codes_by_name()]
    return names[0] if len(names) == 1 else ""


def count_in(typed: str) -> str:
    """The figure of "3", "x3", "3.0" or "3 (2 in a duel)". Empty for any other words."""
    found = _COUNT.fullmatch(typed)
    return str(int(found[1])) if found else ""


def is_tick(typed: str) -> bool:
    return typed.lower() in ("x", "y", "yes", "true", "✓", "✔", "•")


def are_ticks(column: Sequence[str]) -> bool:
    return any(column) and all(is_tick(typed) or typed.lower() in ("", "n", "no", "false") for typed in column)


def is_color(typed: str) -> bool:
    reader = Reader()
    Color().read(reader, Scalar(Place(Source("")), typed, "'", 0, 0))
    return not reader.faults
