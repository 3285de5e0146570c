"""What Excel shows for a value in a number format such as `000`, `0%` or `+0;-0` (ECMA-376, 18.8.31)."""

from __future__ import annotations

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Decimal, localcontext
from fractions import Fraction

_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^\]-]*)[^\]]*\]'
    r"|(?P<condition>\[[<>=][^\]]*\])|(?P<unseen>\[[^\]]*\]|[_*].)"
    r"|(?P<general>(?i:general)|@)"
    r"|(?P<fraction>(?P<whole>[#0]+\\? )?[?#0]+/(?:(?P<denominator>[1-9]\d*)|(?P<places>[?#0]+)))"
    r"|(?P<digits>(?:[#0?][#0?,]*)?\.[#0?]+|[#0?](?:[#0?,]*[#0?])?)"
    r"|(?P<sign>.)"
)
_SECTION = re.compile(r'(?:^|;)((?:"[^"]*"|\\.|[^;])*)')
_GENERAL_DIGITS = 10
"""The significant digits of a decimal in a cell that has no format."""
_SECONDS_IN_HOUR = 3600


def plain_number(value: float) -> str:
    if value == round(value):
        return str(round(value))
    return f"{Decimal(f'{value:.{_GENERAL_DIGITS}g}'):f}"


def shown_number(value: float, number_format: str) -> str | None:
    """None for the rare formats: those with conditions, exponents, scaling, or signs among the digits."""
    sections = _SECTION.findall(number_format)  # for numbers above zero, below zero, and zero
    section, minus = sections[0], ""
    if value < 0 and len(sections) > 1:
        section = sections[1]
    elif value < 0:
        minus = "-"
    elif value == 0 and len(sections) > 2:
        section = sections[2]
    tokens = list(_TOKEN.finditer(section))
    figures = [token for token in tokens if token["digits"] or token["fraction"] or token["general"]]
    signs = [token["sign"] for token in tokens]
    if len(figures) > 1 or "," in signs or any(token["condition"] for token in _TOKEN.finditer(number_format)):
        return None
    size = Decimal(str(abs(value))) * 100 ** signs.count("%")
    return minus + "".join(_shown_token(token, size) for token in tokens).strip()


def _shown_token(token: re.Match[str], size: Decimal) -> str:
    if token["general"]:
        return plain_number(float(size))
    if token["digits"]:
        return _in_digits(size, token["digits"])
    if token["fraction"]:
        return _as_fraction(size, token)
    return token["quoted"] or token["escaped"] or token["currency"] or token["sign"] or ""


def _in_digits(size: Decimal, pattern: str) -> str:
    """A 0 in the pattern is a digit that always shows; # and ? show only where they matter."""
    whole_pattern, _, decimal_pattern = pattern.partition(".")
    with localcontext(rounding=ROUND_HALF_UP):
        whole, _, decimals = f"{size:.{len(decimal_pattern)}f}".partition(".")
    whole = whole.lstrip("0").zfill(whole_pattern.count("0"))
    if "," in whole_pattern:
        whole = re.sub(r"(?<=\d)(?=(?:\d{3})+$)", ",", whole)
    decimals = decimals.rstrip("0").ljust(decimal_pattern.count("0"), "0")
    return f"{whole}.{decimals}" if decimals else whole


def _as_fraction(size: Decimal, token: re.Match[str]) -> str:
    if token["denominator"]:
        denominator = int(token["denominator"])
        numerator = int((size * denominator).to_integral_value(ROUND_HALF_UP))
    else:
        numerator, denominator = Fraction(size).limit_denominator(10 ** len(token["places"]) - 1).as_integer_ratio()
    if not token["whole"]:
        return f"{numerator}/{denominator}"
    whole, numerator = divmod(numerator, denominator)
    if not numerator:
        return str(whole)
    return f"{whole} {numerator}/{denominator}" if whole else f"{numerator}/{denominator}"


def shown_date(value: date | time | timedelta, number_format: str) -> str:
    """A date is given as year-month-day: the order that Excel shows depends on the computer."""
    if isinstance(value, timedelta):
        hours, seconds = divmod(round(value.total_seconds()), _SECONDS_IN_HOUR)
        return _clock(hours, *divmod(seconds, 60), number_format)
    if isinstance(value, time):
        return _clock(value.hour, value.minute, value.second, number_format)
    if isinstance(value, datetime) and value.time() != time():
        return f"{value.date()} {shown_date(value.time(), number_format)}"
    return f"{value:%Y-%m-%d}"


def _clock(hours: int, minutes: int, seconds: int, number_format: str) -> str:
    shown = f"{hours:02}:{minutes:02}" if "hh" in number_format.lower() else f"{hours}:{minutes:02}"
    return f"{shown}:{seconds:02}" if seconds or "ss" in number_format.lower() else shown
