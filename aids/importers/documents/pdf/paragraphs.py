"""Join a PDF's wrapped lines into paragraphs, and its divided words into words."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby, pairwise, takewhile

from aids.geometry import Box
from aids.importers.documents.content import Line, Words, trimmed
from aids.importers.documents.pdf.page import BULLETS, MARKER, Look, Run, around, commonest, is_next_line
from aids.model.text import Span, is_wide

_ENDS_SENTENCE = re.compile(r"[.!?:…。！？][\"'”’»)\]]*$")
_OPENS_WITH_NAME = re.compile(r"[^\s:.,]+(?: [^\s:.,]+){0,3}(?::| [–—-]) ")
_COMPOUND_ENDS = ("based", "sided", "player", "up", "down", "off", "point", "card", "game", "turn", "free")
"""English words that mostly follow a true hyphen."""


@dataclass
class Paragraph:
    lines: list[Run]
    column: Box
    """That of its first line."""
    at: int
    room_before: float


class Typesetting:
    """How a document's running text is set, and which words it uses."""

    def __init__(self, runs: list[Run]) -> None:
        self.look: Look = commonest(letter.look for run in runs for letter in run.letters)
        gaps = [
            round((below.box.y - above.box.bottom) / below.size, 2)
            for above, below in pairwise(runs)
            if below.text[:1].islower() and len(above.text) > 20 and is_next_line(above, below, 1.6)
        ]
        self.line_gap = commonest(gaps) if gaps else 0.2
        """Between the lines of a paragraph, in ems."""
        text = re.sub(r"\w+-\n\w+", "", "\n".join(run.text for run in runs))
        self._words = set(re.findall(r"\w+(?:-\w+)*", text.casefold()))

    def room_between(self, above: Box, below: Run) -> float:
        """In blank lines."""
        return ((below.box.y - above.bottom) / below.size - self.line_gap) / (1 + self.line_gap)

    def continues(self, lines: list[Run], line: Run, column: Box, *, is_in_new_column: bool = False) -> bool:
        """Whether `line` goes on from these, the last of which is in `column`: whether that was wrapped."""
        last = lines[-1]
        opens_small = line.text.lstrip("(“‘\"'")[:1].islower()
        is_unfinished = not _ENDS_SENTENCE.search(last.text)
        closing_size = last.letters[-1].look.size
        if "\t" in last.text + line.text or min(abs(line.size - size) for size in (last.size, closing_size)) > 0.6:
            return False
        if not is_in_new_column and not -0.6 < self.room_between(last.box, line) < (0.45 if opens_small else 0.22):
            return False
        word = list(takewhile(lambda letter: letter.span.text != " ", line.letters))
        word = word[:1] if line.text and is_wide(line.text[0]) else word
        needed = last.box.width + word[-1].right - word[0].left + 0.5 * line.size
        is_full = last.box.x + needed > column.right and last.box.width > 8 * last.size
        if MARKER.match(line.text):
            is_hanging = line.box.x > lines[0].box.x + line.size / 2 if MARKER.match(lines[0].text) else True
            is_aligned = abs(line.box.x - _text_start(last)) < 1
            is_in_sentence = last.text[-1:].islower() and line.text[0] not in BULLETS and line.text[0] not in "1a"
            return is_full and is_in_sentence and is_hanging and is_aligned and not MARKER.match(last.text)
        block = around(one.box for one in [*lines, line])
        fills_block = needed > 0.85 * (block.right - last.box.x) and " " in last.text
        if opens_small:
            if is_in_new_column:
                return is_unfinished or is_full
            return is_full or last.text.endswith("-") or (fills_block and last.box.width > 5 * last.size)
        if last.is_marked != line.is_marked or (last.is_bold != line.is_bold and last.is_bold and len(lines) == 1):
            return False
        if is_in_new_column:
            return is_full and is_unfinished and not line.is_bold and (len(lines) > 1 or len(last.text) > 40)
        if line.size > 1.2 * self.look.size:  # a heading of several lines
            return is_unfinished and last.look == line.look
        shift = (line.box.x - _text_start(last)) / line.size
        if MARKER.match(lines[0].text):
            if line.box.x > lines[0].box.x + line.size / 2 and abs(shift) < 0.5:
                return is_full or (is_unfinished and fills_block)
            if shift < -0.5 and (len(lines) > 1 or not is_unfinished):
                return False
        if _OPENS_WITH_NAME.match(line.text) and (not is_unfinished or _OPENS_WITH_NAME.match(last.text)):
            return False
        if not is_unfinished:
            opens_boldly = line.letters[0].span.style.bold and not last.letters[-1].span.style.bold
            return is_full and not opens_boldly and shift < 0.5
        is_in_sentence = len(last.text.split()) > 3 and bool(re.search(r"(?:\b[a-z]{1,4}|,)$", last.text))
        is_listed = line.letters[0].span.style.bold and last.letters[0].span.style.bold and not last.is_bold
        is_prose = len(lines) > 1 or bool(re.search(r"[.,;!?]", line.text))
        return (is_in_sentence and fills_block and not is_listed) or (is_full and is_prose and not is_listed)

    def join_lines(self, lines: Iterable[Run]) -> Words:
        spans: list[Span] = []
        last = ""
        for line in lines:
            if re.search(r"\w[-‐]$", last):
                if self._is_divided(last, line.text):
                    spans.pop()
                elif re.match(r"(?:and|or|und|oder)\b", line.text):  # as in "two- and three-player games"
                    spans.append(Span(" "))
            elif spans and not re.search(r"\S[—/]$", last) and not _is_unspaced(last[-1:] + line.text[:1]):
                spans.append(Span(" ", spans[-1].style))
            spans += (letter.span for letter in line.letters)
            last = line.text
        words: list[Span] = []
        for (style, icon), group in groupby(spans, lambda span: (span.style, span.icon)):
            same = list(group)
            words += same if icon else [Span(re.sub(" +", " ", "".join(span.text for span in same)), style)]
        return trimmed(words)

    def _is_divided(self, above: str, below: str) -> bool:
        """Whether the hyphen that ends a line is no part of its word. The document's other words tell, if they can."""
        head, tail = re.search(r"[\w-]*(?=.$)", above), re.match(r"\w+", below)
        if not head or not tail:
            return False
        start, end = head[0].casefold(), tail[0].casefold()
        if f"{start}-{end}" in self._words or not (start[-1:] + end).isalpha():
            return False
        if start + end in self._words:
            return True
        if tail[0][0].isupper() != head[0].isupper() or end in (*_COMPOUND_ENDS, "and", "or", "und", "oder"):
            return False
        return not (start in self._words and end in self._words and len(start) > 2)

    def as_line(self, paragraph: Paragraph) -> Line:
        first, column = paragraph.lines[0], paragraph.column
        indent = (first.box.x - column.x) / self.look.size
        is_centered = indent > 1 and all(
            abs(line.box.centre[0] - column.centre[0]) < line.size for line in paragraph.lines
        )
        if not MARKER.match(first.text) and len(paragraph.lines) > 1:  # a first line's own indent means nothing
            indent = min(indent, max(paragraph.lines[1].box.x - column.x, 0) / self.look.size)
        looks = {letter.look for line in paragraph.lines for letter in line.letters if letter.span.text.isalpha()}
        stands_out = bool(looks) and all(map(self._stands_out, looks))
        return Line(
            self.join_lines(paragraph.lines),
            paragraph.at,
            size=commonest(letter.look.size for line in paragraph.lines for letter in line.letters),
            indent=round(indent, 1),
            room_before=round(max(paragraph.room_before, 0), 1),
            is_centered=is_centered,
            is_marked=stands_out or all(line.is_marked for line in paragraph.lines),
        )

    def _stands_out(self, look: Look) -> bool:
        contrast = max(abs(one - other) for one, other in zip(look.color, self.look.color, strict=True))
        return contrast > 60 or look.typeface != self.look.typeface


def _text_start(line: Run) -> float:
    """Where its words start, after any marker."""
    marker = MARKER.match(line.text)
    after = [letter for letter in line.letters[marker.end() :] if letter.span.text != " "] if marker else []
    return after[0].left if after else line.box.x


def _is_unspaced(letters: str) -> bool:
    """Whether they are Chinese or Japanese, which have no spaces between words."""
    return all(is_wide(letter) and not "가" <= letter <= "힣" for letter in letters) and bool(letters)
