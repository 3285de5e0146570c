"""YAML's traps, told in a player's words, each with the mended line."""

from __future__ import annotations

import re
from collections.abc import Iterator

from aids.diagnostics import Fault, Place

_LINE = r"(\s*(?:- +)*(?:[^\s:'\"\[{*&!#>|][^:]{0,40}?: +)?)(\S.*?)\s*"


def as_meant(line: str) -> str:
    """Without what pasting from a web page adds: a code fence, or a no-break space after a key or a dash."""
    if line.startswith("```") and re.fullmatch(r"`+\w* *", line):
        return ""
    if "\xa0" in line and (lead := re.match(r" *(?:-[ \xa0]+)*(?:[\w-]+:[ \xa0]+)?", line)):
        return lead[0].replace("\xa0", " ") + line[lead.end() :]
    return line


def quoted(words: str) -> str:
    if '"' not in words and "\\" not in words:
        return f'"{words}"'
    return "'" + words.replace("'", "''") + "'"


def write_instead(line: str) -> str:
    return f"Write the line like this:\n{line}"


def quote_from(place: Place) -> str:
    """The line, with the value that starts at `place` in quotes."""
    line = place.source.lines[place.line - 1]
    before, value = line[: place.column - 1], line[place.column - 1 :].strip()
    if before.count("[") > before.count("]") or before.count("{") > before.count("}"):
        cell = re.match(r"[^,\]}]*", value)
        assert cell
        return f"{before}{quoted(cell[0].strip())}{value[cell.end() :]}"
    return f"{before.rstrip()} {quoted(value)}" if before.strip() else before + quoted(value)


def mendings(place: Place, line: str) -> Iterator[tuple[Fault, str]]:
    """Guesses at why YAML can't read `line`, likeliest first: the fault to report, and the line mended."""

    def guess(message: str, column: int, mended: str) -> tuple[Fault, str]:
        return Fault(message, place._replace(column=column + 1), write_instead(mended)), mended

    indent = line[: len(line) - len(line.lstrip())]
    if "\t" in indent or "\xa0" in indent:
        what = "a tab" if "\t" in indent else "a no-break space"
        tries = [indent.replace("\t", " " * width).replace("\xa0", " ") for width in (2, 4, 1)]
        # Under a line that has only spaces, a key most likely belongs in line with that line's.
        above = re.match(r"( *(?:- +)?)\w+: +[^\s|>]", place.source.lines[place.line - 2])
        if above and not line.lstrip().startswith("-"):
            tries.insert(0, " " * len(above[1]))
        for spaces in tries:
            yield guess(f"{what} in the indent: indent with spaces only", 0, spaces + line.lstrip())
        return
    if "\t" in line:
        yield guess("a tab: use spaces only", line.index("\t"), line.replace("\t", " "))
    if color := re.search(r"(?<=: )#[0-9a-fA-F]{3,6}\b", line):
        mended = re.sub(r"(?<=: )(#[0-9a-fA-F]{3,6})\b", r'"\1"', line)
        yield guess("a colour needs quotes here, since # starts a comment", color.start(), mended)
    if tight := re.match(r"\s*(?:- +)*[A-Za-z]+:(?=\S)", line):
        yield guess("a key needs a space after its colon", tight.end(), f"{tight[0]} {line[tight.end() :]}")
    if dash := re.match(r"\s*-(?=[A-Za-z]+:)", line):
        yield guess("a dash needs a space after it", dash.end(), f"{dash[0]} {line[dash.end() :]}")
    parts = re.fullmatch(_LINE, line) if len(line) < 5000 else None
    if not parts or not parts[1].strip():
        return
    lead, value = parts.groups()
    if value[0] == "[" and not re.search(r"\b(text|brief|title|notice): +$", lead):
        if "]" not in value:
            yield guess("this [ is never closed", len(lead), f"{lead}{value}]")
        elif value[-1] == "]":
            cells = (cell.strip() for cell in re.findall(r'\s*"[^"]*"\s*(?=,|$)|[^,]+', value[1:-1]))
            safe = (cell if re.fullmatch(r'[\w +./-]*\w\+?|".*"', cell) else quoted(cell) for cell in cells)
            yield guess("an item with signs in it needs quotes", len(lead), f"{lead}[{', '.join(safe)}]")
        else:
            yield guess("text that starts with [ needs quotes", len(lead), lead + quoted(value))
    elif value[0] == value[-1] == '"' and "\\" in value:
        yield guess("a backslash needs single quotes round the text", len(lead), lead + quoted(value[1:-1]))
    elif value[0] in "\"'" and value.count(value[0]) == 1 and "'" not in value[0]:
        yield guess("this quotation mark is never closed", len(lead), lead + quoted(value[1:]))
    elif value[0] in "*{}[]>|\"'&!%@`,?-:":
        start = "a quotation mark" if value[0] in "\"'" else value[:2] if value.startswith("**") else value[0]
        yield guess(f"text that starts with {start} needs quotes", len(lead), lead + quoted(value))
    elif ": " in value or value.endswith(":"):
        yield guess("text with a colon in it needs quotes", len(lead), lead + quoted(value))
