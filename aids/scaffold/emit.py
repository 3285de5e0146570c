"""Text back to markup and YAML, such that reading it again gives the same words."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from aids.load.inlines import is_edge
from aids.load.mend import quoted
from aids.model.text import Paragraph, Span

_PLAIN = re.compile(r"[\w(](?:[^:#]|:(?=\S))*")


def scalar(words: str, *, in_brackets: bool = False) -> str:
    """One line of words, in quotes only if YAML needs them."""
    is_plain = _PLAIN.fullmatch(words) and not (in_brackets and re.search(r"[,:?\[\]{}]", words))
    return words if is_plain else quoted(words)


def path_from(folder: Path, path: Path) -> str:
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # on another drive
        return Path(os.path.abspath(path)).as_posix()


def markup(spans: Sequence[Span]) -> str:
    runs = [
        (2 * bold + italic, "".join(f"{{{span.icon.name}}}" if span.icon else _escaped(span.text) for span in group))
        for (bold, italic), group in groupby(spans, lambda span: (span.bold, span.italic))
    ]
    out = ""
    for at, (stars, words) in enumerate(runs):
        lead, core, trail = words.partition(words.strip() or "\0")
        before, after = (out + lead)[-1:], (trail + (runs[at + 1][1] if at + 1 < len(runs) else ""))[:1]
        # Emphasis opens and closes at word edges only: within a word the letters stay, and it goes.
        can_mark = core and is_edge(before) and is_edge(after) and before != "*"
        out += f"{lead}{'*' * stars}{core}{'*' * stars}{trail}" if can_mark else words
    return " ".join(filter(None, re.split(r"[ \t\n]", out)))


def _escaped(words: str) -> str:
    return re.sub(r"\*|\\(?![\w ])|\\(?=_)|\{(?=[\w-]*(?:\}|$))", r"\\\g<0>", words)


def text_lines(key: str, paragraphs: Sequence[Paragraph]) -> list[str]:
    """A key and its text, on one line if it is one paragraph."""
    lines: list[str] = []
    for at, paragraph in enumerate(paragraphs):
        words, marker, depth = markup(paragraph.spans), paragraph.marker, paragraph.depth
        if at and not (marker and paragraphs[at - 1].marker):
            lines.append("")
        if marker:
            lines.append(f"{'  ' * depth * bool(at)}{marker.replace('•', '-')} {words}")
        else:
            lines.append(re.sub(r"^(\d{1,3}(?=\. )|(?=- ))", r"\1\\", words))
    if len(lines) == 1:
        return [f"{key}: {scalar(lines[0])}"]
    return [f"{key}: |", *(f"  {line}".rstrip() for line in lines)] if lines else []


def item(lines: Sequence[str]) -> list[str]:
    """Keys as one item of a list, indented to stand under the list's own key."""
    return [f"{'    ' if at else '  - '}{line}".rstrip() for at, line in enumerate(lines)]
