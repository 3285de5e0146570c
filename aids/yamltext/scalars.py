"""Words as one YAML scalar on one line, such that reading it gives the same words."""

from __future__ import annotations

import re

from aids.diagnostics import Fault, InputError
from aids.files.reader import uniform

# Every build imports this module, and few use these patterns, so `re` compiles them when they are first needed.
_NEEDS_NO_QUOTES = r"(?:[\w(]|[^\0-\x7f])(?:[^:#]|:(?=\S))*"
"""Starts with no sign of ASCII but a round bracket; has no #, and no colon at the end of a word."""
_SIGNED_NUMBER = r"[+-]\d[\w .]*"
_SIGN_IN_BRACKETS = r"[,:?\[\]{}]"
_NEEDS_ESCAPE = "[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]"
_SHORT_ESCAPES = {"\n": r"\n", "\t": r"\t", "\r": r"\r", '"': r"\"", "\\": r"\\"}


def scalar(words: str, style: str = "", *, in_brackets: bool = False, bare_numbers: bool = False) -> str:
    """In quotes only if YAML needs them, or `style` is a quotation mark. With `bare_numbers`, +2 goes without."""
    if not is_read_as_typed(words):
        return _escaped(words)
    if style == "'":
        return _in_single_quotes(words)
    if style == '"' or words != words.strip() or (in_brackets and re.search(_SIGN_IN_BRACKETS, words)):
        return quoted(words)
    if re.fullmatch(_NEEDS_NO_QUOTES, words) or (bare_numbers and re.fullmatch(_SIGNED_NUMBER, words)):
        return words
    return quoted(words)


def quoted(words: str) -> str:
    """In the kind of quotes that needs no escapes."""
    return _in_single_quotes(words) if '"' in words or "\\" in words else f'"{words}"'


def is_read_as_typed(words: str) -> bool:
    return not re.search(_NEEDS_ESCAPE, words) and uniform(words) == words


def check_whole_characters(typed: str) -> None:
    """A browser can send one half of an emoji, which no encoding holds."""
    if re.search("[\ud800-\udfff]", typed):
        raise InputError(Fault("half of a character can't be saved", None, "Delete it, and type it again."))


def _in_single_quotes(words: str) -> str:
    return "'" + words.replace("'", "''") + "'"


def _escaped(words: str) -> str:
    check_whole_characters(words)
    escaped = re.sub(rf'["\\]|{_NEEDS_ESCAPE}', lambda letter: _escape(letter[0]), words)
    if uniform(escaped) != escaped:  # the loader would join an accent to the letter before it
        escaped = "".join(letter if letter.isascii() else _escape(letter) for letter in escaped)
    return f'"{escaped}"'


def _escape(letter: str) -> str:
    if letter in _SHORT_ESCAPES:
        return _SHORT_ESCAPES[letter]
    code = f"{ord(letter):04X}"
    return f"\\u{code}" if len(code) == len("FFFF") else f"\\U{ord(letter):08X}"
