"""Typewriter quotes to printer's quotes."""

from __future__ import annotations

import re

_ENGLISH = "“”‘’"
_QUOTES = {
    **dict.fromkeys(("de", "cs", "sk", "sl", "bg", "lt", "et"), "„“‚‘"),
    **dict.fromkeys(("pl", "hu", "ro", "hr"), "„”‘’"),
    **dict.fromkeys(("fr", "ru", "uk", "el", "nb", "no"), "«»‘’"),
    **dict.fromkeys(("sv", "fi"), "””’’"),
}
_ICON = "\ufffc"


def curl(texts: list[str], language: str) -> list[str]:
    """Curl the quotes of one paragraph, given in parts; an empty part stands for an icon.

    After a digit a quote means inches or feet and stays straight, unless nothing else could close an open quotation.
    """
    marks = _QUOTES.get(language.partition("-")[0].lower(), _ENGLISH)
    typed = "".join(text or _ICON for text in texts)
    out = list(typed)
    is_open = {'"': False, "'": False}
    for match in re.finditer("[\"']", typed):
        at, quote = match.start(), match[0]
        before, after = typed[at - 1 : at], typed[at + 1 : at + 2]
        opening, closing = (marks[0], marks[1]) if quote == '"' else (marks[2], marks[3])
        starts_word = not before.strip() or before in "([{—–/" or (before in "\"'" and out[at - 1] in marks[::2])
        if starts_word and not after.strip():
            continue
        if starts_word and not (quote == "'" and re.match(r"\d\ds?\b|(?:em|til|tis)\b", typed[at + 1 : at + 6])):
            out[at], is_open[quote] = opening, True
        elif quote == "'" and (after.isalpha() or (not is_open[quote] and not before.isdigit())):
            out[at] = "’"
        elif not before.isdigit() or (is_open[quote] and not _closes_later(typed, at)):
            out[at], is_open[quote] = closing, False
    curled, start = [], 0
    for text in texts:
        curled.append("".join(out[start : start + len(text)]))
        start += len(text) or 1
    return curled


def _closes_later(typed: str, at: int) -> bool:
    following = typed.find(typed[at], at + 1)
    return following > 0 and not typed[following - 1].isspace() and not typed[following - 1].isdigit()
