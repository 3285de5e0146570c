"""Join a PDF's wrapped lines into paragraphs, and its divided words into words."""

from __future__ import annotations

import math
import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby, pairwise, product, takewhile

from aids.geometry import Box
from aids.importers.documents.content import Line, Words, cut, letters, trimmed, without_bold
from aids.importers.documents.pdf.page import (
    BULLETS,
    MARKER,
    Look,
    Run,
    around,
    commonest,
    share_a_line,
    usual_line_gap,
    wrapped_lines,
)
from aids.model.text import Span, is_wide

_ENDS_SENTENCE = re.compile(r"[.!?:…。！？][\"'”’»)\]]*$")
_OPENS_WITH_NAME = re.compile(r"[^\s:.,]+(?: [^\s:.,]+){0,3}(?::| [–—-]) ")
_OPENS_ITEM = re.compile(r"[-–][^\W\d]|\d+(?:\.\d+)+\.? +[^\Wa-z\d]|\d+(?:[+-]|[-–]\d+)[:)] ")
"""What may do so, besides a marker: a dash with no space, "5.1.2", or results such as "7-9:"."""
_UNWANTED_SPACE = re.compile(r"(?<=\() +(?=\ufffc)|(?<=\ufffc) +(?=[.,)])|(?<=\w) +(?=[.,](?: [^.]|$))")
"""An icon or a boxed word has a space on each side, which a bracket or a stop doesn't want."""
_COMPOUND_ENDS = ("based", "sided", "player", "up", "down", "off", "point", "card", "game", "turn", "free")
"""English words that mostly follow a true hyphen."""


@dataclass
class Paragraph:
    lines: list[Run]
    column: Box
    """That of its first line."""
    at: int
    room_before: float


class _Seam:
    """Where a line meets the lines before it, the last of which is in `column`."""

    def __init__(self, lines: list[Run], line: Run, column: Box) -> None:
        self.lines, self.last, self.line, self.column = lines, lines[-1], line, column
        self.first_word = re.split(r"\W", line.text)[0]
        self.opens_small = line.text.lstrip("(“‘\"'")[:1].islower()
        self.is_unfinished = not _ENDS_SENTENCE.search(self.last.text)
        self.reach = self.last.box.right + _first_word_width(line) + line.size / 2
        """How far the last line would have gone with one more word."""
        self.is_full = self.reach > column.right and self.last.box.width > 8 * self.last.size

    @property
    def is_nearly_full(self) -> bool:
        """Words that run round a picture, or stand in a box, have a narrower measure than their column."""
        measure = around(one.box for one in [*self.lines, self.line]).right - self.last.box.x
        return self.reach - self.last.box.x > 0.85 * measure and " " in self.last.text


class Typesetting:
    """How a document's running text is set, and which words it uses."""

    def __init__(self, runs: list[Run]) -> None:
        self.look: Look = commonest(letter.look for run in runs for letter in run.letters)
        wraps = wrapped_lines(runs)
        self._measure = max((above.box.width for above, _ in wraps), default=math.inf)
        self.line_gap = usual_line_gap(runs)
        text = re.sub(r"\w+-\n\w+", "", "\n".join(run.text for run in runs))
        self._is_all_bold = all(run.is_bold for run in runs if run.size == self.look.size)
        large = Counter(run.look for run in runs if run.size > 1.25 * self.look.size and len(run.text) > 2)
        self.heading_looks = {look for look, count in large.items() if count > 2}
        self._has_suits = "♠" in text
        self._words = set(re.findall(r"\w+(?:-\w+)*", text.casefold()))
        divided = re.findall(r"(\w+)-\n(\w+)", "\n".join(run.text for run in runs).casefold())
        is_rare = len(divided) < len(runs) / 30 and len(runs) > 60
        is_justified = sum(abs(above.box.right - below.box.right) < 1 for above, below in wraps) > len(wraps) / 4
        self._divides_words = is_justified or not is_rare or any(start + end in self._words for start, end in divided)
        """If it doesn't, the hyphen that ends a line was typed."""
        self._names = {word for word in re.findall(r"(?<=[^\W\d] )[^\W\d]+", text) if word.istitle()}
        """The words that have a capital even within a sentence."""
        self._openers = {word.title() for word in re.findall(r"[^\W\d]{2,}", text) if word.islower()} - self._names
        """Those that have one only where they open a sentence."""

    def room_between(self, above: Box, below: Run) -> float:
        """In blank lines."""
        return ((below.box.y - above.bottom) / below.size - self.line_gap) / (1 + self.line_gap)

    def continues(self, lines: list[Run], line: Run, column: Box, *, is_in_new_column: bool = False) -> bool:
        """Whether `line` goes on from these, the last of which is in `column`: whether that was wrapped."""
        seam = _Seam(lines, line, column)
        last = seam.last
        if last.tag and last.tag.heading_level and last.tag == line.tag and last.is_bold == line.is_bold:
            return True
        if _look_unrelated(seam):
            return False
        if seam.is_unfinished and not is_in_new_column and self._is_one_heading(last, line):
            return True
        if _are_tagged_apart(seam) or (not is_in_new_column and self._are_far_apart(seam)):
            return False
        if MARKER.match(line.text):
            return seam.is_full and _is_false_marker(lines, line)
        if self._opens_by_its_words(seam):
            return False
        is_tagged_alike = last.tag is not None and last.tag == line.tag
        if is_tagged_alike and seam.is_full and (seam.is_unfinished or not _starts_afresh(lines, line)):
            return True
        return self._goes_on_in_new_column(seam) if is_in_new_column else self._goes_on_below(seam)

    def _are_far_apart(self, seam: _Seam) -> bool:
        """The surer it is that a sentence goes on, the more room there may be, up to that of double spacing."""
        is_sure = seam.opens_small and seam.is_unfinished and seam.is_full and not MARKER.match(seam.line.text)
        most_room = 1.1 if is_sure else 0.45 if seam.opens_small else 0.22
        return not -0.6 < self.room_between(seam.last.box, seam.line) < most_room

    def _opens_by_its_words(self, seam: _Seam) -> bool:
        """As an item does; or with a word that has a capital only where it opens a sentence."""
        line = seam.line
        may_go_on = seam.is_unfinished and (seam.is_full or _ENDS_SENTENCE.search(line.text))
        if _OPENS_ITEM.match(line.text) and (_OPENS_ITEM.match(seam.lines[0].text) or not may_go_on):
            return True
        had_room = seam.reach < seam.column.right + line.size
        return seam.first_word in self._openers and had_room and bool(re.search(r"[\w)]$", seam.last.text))

    def _goes_on_in_new_column(self, seam: _Seam) -> bool:
        last, line, is_alone = seam.last, seam.line, len(seam.lines) == 1
        was_heading = last.is_bold and is_alone and last.box.width <= self._measure / 2
        if was_heading and not line.letters[0].span.style.bold:
            return False
        if seam.opens_small:
            return seam.is_unfinished or seam.is_full
        is_heading = line.is_bold or (line.is_marked and line.box.width < 0.9 * last.box.width)
        return seam.is_unfinished and seam.is_full and not is_heading and len(last.text) > (40 if is_alone else 20)

    def _goes_on_below(self, seam: _Seam) -> bool:
        lines, last, line = seam.lines, seam.last, seam.line
        is_under_name = last.is_bold and not line.is_bold and not seam.opens_small and len(lines) == 1
        is_beside_icon = lines[0].is_led and abs(line.box.x - _text_start(last)) < 1
        if last.text.endswith("-") or (is_beside_icon and not is_under_name):
            return True
        if _is_under_item(last, line):
            return False
        if seam.opens_small:
            is_like_first = lines[0].text[:1].islower() and last.text.endswith(")")
            return seam.is_full or (seam.is_nearly_full and last.box.width > 5 * last.size and not is_like_first)
        if _starts_afresh(lines, line):
            return False
        if not seam.is_unfinished or (seam.is_full and last.box.width > 0.7 * self._measure):
            return seam.is_full
        return seam.is_nearly_full and self._reads_on(seam)

    def _reads_on(self, seam: _Seam) -> bool:
        """Of a short line with no stop, and one that opens with a capital: whether they are one sentence."""
        lines, last, line = seam.lines, seam.last, seam.line
        is_hanging = MARKER.match(lines[0].text) and line.box.x > lines[0].box.x + line.size / 2
        is_cut_short = len(last.text.split()) > 3 and re.search(r"(?:\b[a-z]{1,4}|,|\([^)]*)$", last.text)
        is_prose = len(lines) > 1 or re.search(r"[.,;!?]", last.text + line.text)
        is_long = seam.is_full or len(last.text.split()) > 8 or (len(lines) > 1 and _ENDS_SENTENCE.search(line.text))
        opens_with_name = seam.first_word in self._names and not last.is_bold
        return bool(is_hanging or is_cut_short or (is_prose and (is_long or opens_with_name)))

    def _is_one_heading(self, last: Run, line: Run) -> bool:
        drop = line.letters[0].baseline - last.letters[-1].baseline
        look = line.letters[0].look
        if last.size > 1.2 * self.look.size and " " not in last.text + line.text:  # a name may be in two colours
            look = look._replace(color=last.look.color)
        is_centered = abs(last.box.centre[0] - line.box.centre[0]) < 2 < abs(last.box.x - line.box.x)
        most_drop = max(1.45, 1.1 + self.line_gap) if is_centered else 1.45
        if last.look != look or not 0.5 < drop / last.size < most_drop or MARKER.match(line.text):
            return False
        return last.size > 1.2 * self.look.size or (is_centered and last.is_bold and line.is_bold)

    def join_lines(self, lines: list[Run]) -> Words:
        """Words that are larger than the rest become bold."""
        size = commonest(letter.look.size for line in lines for letter in line.letters)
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
            spans += (_in_bold(one.span) if one.look.size > 1.25 * size else one.span for one in line.letters)
            last = line.text
        words: list[Span] = []
        for (style, icon), group in groupby(spans, lambda span: (span.style, span.icon)):
            same = list(group)
            words += same if icon else [Span(re.sub(" +", " ", "".join(span.text for span in same)), style)]
        return _closed_up(trimmed(words))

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
        if (
            not self._divides_words
            or (end in self._words and below.startswith(f"{tail[0]}-"))  # as in "ready-to-play"
            or tail[0][0].isupper() != head[0].isupper()
            or end in (*_COMPOUND_ENDS, "and", "or", "und", "oder")
        ):
            return False
        return not (start in self._words and end in self._words and len(start) > 2)

    def as_lines(self, paragraph: Paragraph) -> list[Line]:
        """A name in large type that opens it and ends with a colon is a line of its own, as a heading is."""
        line = self._as_line(paragraph)
        painted = [letter for run in paragraph.lines for letter in run.letters if letter.span.text != " "]
        lead = list(takewhile(lambda letter: letter.look.size > 1.25 * line.size, painted))
        name = re.match(r"[^:]{3,}: (?=\S)", letters(line.words))
        if not name or len(name[0].replace(" ", "")) != len(lead):
            return [line]
        size = commonest(letter.look.size for letter in lead)
        heading = line._replace(words=trimmed(cut(line.words, 0, name.end())), size=size, is_centered=False)
        return [heading, line._replace(words=cut(line.words, name.end()), room_before=0)]

    def _as_line(self, paragraph: Paragraph) -> Line:
        first, column = paragraph.lines[0], paragraph.column
        indent = 0 if first.is_led else (first.box.x - column.x) / self.look.size
        is_centered = (
            indent > (0.5 if first.size > 1.2 * self.look.size else 2.5)
            and not MARKER.match(first.text)
            and all(abs(line.box.centre[0] - column.centre[0]) < line.size for line in paragraph.lines)
        )
        if not MARKER.match(first.text) and len(paragraph.lines) > 1:  # a first line's own indent means nothing
            indent = min(indent, max(paragraph.lines[1].box.x - column.x, 0) / self.look.size)
        painted = [letter for line in paragraph.lines for letter in line.letters]
        looks = {letter.look for letter in painted if letter.span.text.isalpha()}
        stands_out = bool(looks) and all(map(self._stands_out, looks))
        words = self.join_lines(paragraph.lines)
        if self._is_all_bold and first.size == self.look.size:  # so it stresses nothing
            words = without_bold(words)
        if (
            first.text[:1] in BULLETS.replace("*", "")
            and first.text[1:2] == " "
            and words[0].text
            and not self._has_suits
        ):
            words = (words[0]._replace(text=f"•{words[0].text[1:]}"), *words[1:])
        return Line(
            words,
            paragraph.at,
            size=commonest([letter.look.size for letter in painted if letter.span.text.isalnum()] or [first.size]),
            indent=round(indent, 1),
            room_before=round(max(paragraph.room_before, 0), 1),
            is_centered=is_centered,
            heading_level=first.tag.heading_level if first.tag else None,
            is_marked=stands_out or all(line.is_marked for line in paragraph.lines),
            is_banded=first.is_banded or min(first.look.color) > 240 > min(self.look.color),
        )

    def _stands_out(self, look: Look) -> bool:
        contrast = max(abs(one - other) for one, other in zip(look.color, self.look.color, strict=True))
        return contrast > 60 or look.typeface != self.look.typeface


def _look_unrelated(seam: _Seam) -> bool:
    """By their tabs, icons, sizes or panels."""
    last, line = seam.last, seam.line
    sizes = product((last.size, last.letters[-1].look.size), (line.size, line.letters[0].look.size))
    if "\t" in last.text + line.text or line.is_led or all(abs(one - other) > 0.6 for one, other in sizes):
        return True
    leaves_panel = last.panel != line.panel and not (seam.opens_small and seam.is_unfinished)
    return leaves_panel or _is_name_after_item(seam.lines, line)


def _are_tagged_apart(seam: _Seam) -> bool:
    """The tags are not believed where a typist may have broken a sentence by hand."""
    last, line = seam.last, seam.line
    if not (last.tag and line.tag and last.tag.page == line.tag.page and last.tag != line.tag):
        return False
    may_be_broken_by_hand = seam.is_unfinished and (seam.opens_small or seam.column.width < 20 * last.size)
    return bool(MARKER.match(line.text)) or not may_be_broken_by_hand


def _closed_up(words: Words) -> Words:
    for space in reversed(list(_UNWANTED_SPACE.finditer(letters(words)))):
        words = cut(words, 0, space.start()) + cut(words, space.end())
    return words


def _in_bold(span: Span) -> Span:
    return span._replace(style=span.style._replace(bold=True))


def _first_word_width(line: Run) -> float:
    word = list(takewhile(lambda letter: letter.span.text != " ", line.letters))
    return word[0 if line.text and is_wide(line.text[0]) else -1].right - word[0].left


def is_broken_by_hand(last: Run, line: Run, measure: float) -> bool:
    has_room = last.box.width + _first_word_width(line) + line.size < measure
    opens_anew = line.text[:1].isupper() or line.text[:1].isdigit()
    return has_room and opens_anew and not last.text.endswith(",") and not share_a_line(last, line)


def _is_false_marker(lines: list[Run], line: Run) -> bool:
    """Whether a dash or a number opens the line only because a sentence was wrapped there."""
    last = lines[-1]
    if re.search(r"\d[-–]$", last.text) and line.text[0].isdigit():
        return True
    number = re.match(r"\((\d)\)", line.text)
    if number and any(f" ({int(number[1]) - 1})" in one.text for one in lines):
        return True
    if line.text[0] in BULLETS or not last.text[-1:].islower() or abs(line.box.x - _text_start(last)) > 1:
        return False
    return bool(MARKER.match(lines[0].text)) or not re.match(r"\(?[1aAi][.)]|- [^a-z]", line.text)


def _is_name_after_item(lines: list[Run], line: Run) -> bool:
    """Whether it is a few words in bold, that don't hang from the item as its own lines would."""
    is_name = line.is_bold and line.text.count(" ") < 5 and bool(re.search(r"[\w:)]$", line.text))
    is_after_item = MARKER.match(lines[0].text) and not lines[-1].letters[-1].span.style.bold
    return is_name and bool(is_after_item) and line.box.x < lines[0].box.x - 1


def _is_under_item(item: Run, line: Run) -> bool:
    """Whether it is indented well beyond an item's words, and hangs from none of them."""
    is_hanging = any(
        space.span.text == " " and letter.left - space.left > item.size / 2 and abs(letter.left - line.box.x) < 1
        for space, letter in pairwise(item.letters)
    )
    is_centered = abs(item.box.centre[0] - line.box.centre[0]) < 2
    is_indented = line.box.x > _text_start(item) + 2 * line.size
    return MARKER.match(item.text) is not None and is_indented and not is_hanging and not is_centered


def _starts_afresh(lines: list[Run], line: Run) -> bool:
    """Whether a line that opens with a capital shows by its indent, its weight or a name that it opens a paragraph."""
    first, last = lines[0], lines[-1]
    if last.is_marked != line.is_marked or (last is first and last.is_bold and not line.letters[0].span.style.bold):
        return True
    if line.text.split()[:1] == first.text.split()[:1] and last is first and not _ENDS_SENTENCE.search(last.text):
        return True
    shift = (line.box.x - _text_start(last)) / line.size
    opens_boldly = line.letters[0].span.style.bold and not last.letters[-1].span.style.bold
    has_name = _OPENS_WITH_NAME.match(line.text) is not None
    is_hanging = abs(line.box.x - first.box.x) < 1 and not first.is_led
    is_outdented = shift < -0.5 and (is_hanging or MARKER.match(first.text) is not None)
    if _ENDS_SENTENCE.search(last.text):
        return shift > 0.5 or is_outdented or opens_boldly or has_name
    is_like_first = (opens_boldly and first.letters[0].span.style.bold) or (
        has_name and _OPENS_WITH_NAME.match(first.text)
    )
    return (is_outdented and last is not first) or (bool(is_like_first) and abs(line.box.x - first.box.x) < 1)


def _text_start(line: Run) -> float:
    """Where its words start, after any marker."""
    marker = MARKER.match(line.text)
    after = [letter for letter in line.letters[marker.end() :] if letter.span.text != " "] if marker else []
    return after[0].left if after else line.box.x


def _is_unspaced(text: str) -> bool:
    """Whether they are Chinese or Japanese, which have no spaces between words."""
    return all(is_wide(letter) and not "가" <= letter <= "힣" for letter in text) and bool(text)
