"""Find the lines that stand out as headings do, by their type or their words, where a file doesn't state them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from itertools import groupby, pairwise
from math import inf
from typing import NamedTuple

from aids.importers.documents.content import (
    Block,
    Heading,
    Line,
    is_all_bold,
    letters,
    text_of,
)
from aids.importers.documents.lists import (
    is_bulleted,
    is_next,
    is_unpunctuated,
    marker_kind,
    number_of,
    with_marker_in_words,
)

MOST_LEVELS = 4
LARGER = 1.1
"""Than the running text, for type that stands out."""
LONGEST_HEADING, LONGEST_PLAIN_HEADING = 100, 50
"""In characters."""
FEWEST_IN_A_LIST = 3

SECTION_NUMBER = re.compile(r"(?:(?P<figures>\d{1,2}(?:\.\d{1,2})+)\.?|[IVX]{1,4}\.)\s+(?=[^\W\d_])")
HEADING_SIGN = re.compile(r"/{2,} (?=\w)")
CAPTION = re.compile(r"(?i)(?:fig(?:ure|ura|\.)|abb(?:ildung|\.)|рис(?:унок|\.)) ?\d")
_NO_NAME = re.compile(r"https?://|www\.|©|\w@\w|^[“\"„«][^“”\"«»]* [^“”\"«»]* [^“”\"«»]*[”\"“»]$")
"""An address, a copyright, or words to be spoken."""
_COUNTED = re.compile(r"(?P<word>(?:[^\W\d]+ )?)(?P<number>\d{1,2}(?:\.\d{1,2})*)\b\W* ")


class HeadingLook(NamedTuple):
    """What makes a line stand out. Sorted, the looks of a document are its levels, from the top."""

    smallness: float
    """Minus its size, if that is larger than the running text's."""
    number_depth: int
    """2 for "4.1"."""
    manner: int
    is_inner: bool = False
    """Indented or smaller, under its like."""


BANDED, CENTERED, MARKED_CAPITALS, CAPITALS, MARKED_BOLD, MARKED, BOLD = range(7)
SECTION, PICTURED, NUMBERED, LETTERED, PLAIN, COLON = range(7, 13)


class Page:
    """The blocks, and what is usual among them."""

    def __init__(self, blocks: list[Block]) -> None:
        self.blocks = blocks
        self.lines = {index: block for index, block in enumerate(blocks) if isinstance(block, Line)}
        sizes: Counter[float] = Counter()
        for line in self.lines.values():
            sizes[line.size] += len(text_of(line))
        self.size = max(sizes, key=sizes.__getitem__, default=0)
        prose = Counter(line.size for line in self.lines.values() if len(text_of(line)) > 1.5 * LONGEST_HEADING)
        self._prose_sizes = {size for size, count in prose.items() if count > 1}
        self._usual_sizes = self._sizes_as_seen(sizes)
        short = (
            line
            for line in self.lines.values()
            if is_unpunctuated(line) and len(text_of(line)) <= LONGEST_PLAIN_HEADING
        )
        self._kinds_of_short_lines = {kind for kind, count in Counter(map(marker_kind, short)).items() if count > 1}
        names = (line for line in self.lines.values() if is_all_bold(line.words) and not line.marker)
        self.has_small_headings = sum(text_of(line).islower() and is_unpunctuated(line) for line in names) > 2
        self._is_bold = self._is_usual(lambda line: is_all_bold(line.words))
        self._is_in_capitals = self._is_usual(lambda line: text_of(line).isupper())
        self._is_marked = self._is_usual(lambda line: line.is_marked)

    def _sizes_as_seen(self, sizes: Iterable[float]) -> dict[float, float]:
        """Large sizes that the eye can't tell apart are one, as are those of headings that were shrunk to fit."""
        seen: dict[float, float] = {}
        for size in sorted((size for size in sizes if size >= self.size * LARGER), reverse=True):
            last = min(seen, default=inf)
            seen[size] = seen[last] if last < size * LARGER and seen[last] < size * LARGER**2 else size
        return seen

    def _is_usual(self, has_it: Callable[[Line], bool]) -> bool:
        return sum(len(text_of(line)) * (1 if has_it(line) else -1) for line in self.lines.values()) > 0

    def is_wrapped(self, index: int) -> bool:
        """Whether it is set like a long line that breaks off straight over it, and has room only below."""
        above, line, below = self.lines.get(index - 1), self.lines[index], self.lines.get(index + 1)
        if not (above and below and line.size == above.size > 0) or is_all_bold(line.words) or line.is_marked:
            return False
        is_broken_off = is_unpunctuated(above) and len(text_of(above)) > LONGEST_PLAIN_HEADING
        return is_broken_off and line.room_before < 0.15 and below.room_before > 0.4

    def typed_look(self, index: int) -> HeadingLook | None:
        """By a number such as "4.1", or by its type. Type counts only where the paragraph under it has another."""
        line, below = self.lines[index], self.lines.get(index + 1)
        text = text_of(line)
        following = below or self.lines.get(index + 2)
        paragraph = below if below and len(text_of(below)) > LONGEST_HEADING else Line((), 0)
        is_larger = bool(self.size) and line.size >= self.size * LARGER and line.size > paragraph.size
        is_plain = not (is_all_bold(line.words) or line.is_marked or text.isupper())
        if line.size in self._prose_sizes and is_plain and not (following and following.size == self.size):
            is_larger = False  # a cover or a sidebar may have a larger text of its own
        is_sentence = re.search(r"[,;]$", text) or (re.search(r"[.!]$", text) and len(text.split()) > 4)
        if len(text) > LONGEST_HEADING or is_sentence or not re.search(r"[^\W\d_]{2}", text):
            return None
        if not is_larger and (is_bulleted(line) or line.size < self.size * 0.85 or len(text.split()) > 10):
            return None
        number = SECTION_NUMBER.match(letters(with_marker_in_words(line)))
        depth = len(number["figures"].removesuffix(".0").split(".")) if number and number["figures"] else 1
        is_in_capitals = not self._is_in_capitals and bool(re.match(r"[^a-z]*[^\W\d_]{3}", text))
        name = re.sub(r"\(.*\)", "", text).strip()  # "USA (Light Team)" is not set in capitals
        is_in_capitals = is_in_capitals and (name if len(name) > 4 else text).isupper()
        is_bold = is_all_bold(line.words) and not self._is_bold
        is_stressed = text.endswith(".") and not is_bold
        is_marked = line.is_marked and not (self._is_marked or paragraph.is_marked or is_stressed)
        if is_larger:
            manners = {BANDED: line.is_banded, CENTERED: line.is_centered, CAPITALS: is_in_capitals}
            manner = next((manner for manner, applies in manners.items() if applies), MARKED)
            return HeadingLook(-self._usual_sizes[line.size], depth, manner, is_inner=is_bulleted(line))
        is_small = text[0].islower() and not (is_bold and self.has_small_headings)
        if is_small or (re.match(r"\d+ ", text) and line.indent >= 1 and not line.is_centered):
            return None
        if text.endswith(":") and len(text.split()) > 5 and not (is_marked or (is_bold and _has_capitals(text))):
            return None
        is_set_apart = is_marked and line.room_before > 0.5 and is_unpunctuated(line)
        if re.search(r": +\S", text) and not (is_in_capitals or is_all_bold(line.words) or is_set_apart):
            return None
        manners = {
            BANDED: line.is_banded and (is_in_capitals or is_bold),
            CENTERED: line.is_centered and (is_in_capitals or is_marked or is_bold),
            MARKED_CAPITALS: is_in_capitals and (is_marked or is_all_bold(line.words)),
            CAPITALS: is_in_capitals,
            MARKED_BOLD: is_marked and is_bold,
            MARKED: is_marked,
            BOLD: is_bold,
            SECTION: bool(number) and is_unpunctuated(line) and len(text) <= LONGEST_PLAIN_HEADING,
        }
        return next((HeadingLook(0, depth, manner) for manner, applies in manners.items() if applies), None)

    def worded_look(self, index: int) -> HeadingLook | None:
        """By its words and its neighbours alone."""
        line, above, below = self.lines[index], self.lines.get(index - 1), self.lines.get(index + 1)
        text = re.sub(r" \([^():]+: [^()]+\)$", "", text_of(line))  # a name may have facts after it: "(Cost: 2)"
        first_letter = re.search(r"[^\W_]", text)
        if not first_letter or first_letter[0].islower() or is_bulleted(line) or re.search(r":\s|[=→]| - [a-z]", text):
            return None
        if len(text) > LONGEST_PLAIN_HEADING + 10 * _has_capitals(text) or len(text.split()) > 8:
            return None
        if re.fullmatch(r"\(.*\)", text) and line.room_before < (below.room_before if below else 0) + 0.3:
            return None
        if text.endswith((":", "：")):
            is_name = len(re.sub(r"\(.*\)|:", "", text).split()) <= (6 if _has_capitals(text) else 4)
            return HeadingLook(0, 1, COLON) if is_name and not line.marker else None
        is_question = text.endswith(("?", "!")) and _has_capitals(text) and len(text.split()) > 1
        if not (is_unpunctuated(line) or is_question) or first_letter[0].isdigit():
            return None
        if line.marker:
            beside = [one for one in (above, below) if one and not line.indent < 1 <= one.indent]
            is_alone = not any(one.marker and not is_bulleted(one) for one in beside)
            is_heading = is_alone and marker_kind(line) in self._kinds_of_short_lines
            return HeadingLook(0, 1, NUMBERED if number_of(line) else LETTERED) if is_heading else None
        if above and text_of(above).endswith(":") and line.room_before <= (below.room_before if below else 0):
            return None
        if re.match(r"[\u2190-\u2bff\U0001f000-\U0001faff]", text):
            return HeadingLook(0, 1, PICTURED)
        is_apart = not above or line.room_before > 0.3 or not is_unpunctuated(above) or _has_capitals(text)
        return HeadingLook(0, 1, PLAIN) if is_apart else None


def _has_capitals(text: str) -> bool:
    """As a title has them: on half of its words or more, and on each long one."""
    words = re.findall(r"[^\W\d_]\S*", text)
    small = [word for word in words if word.islower()]
    return len(small) <= len(words) / 2 and all(len(word) <= 4 for word in small)


def heading_looks(page: Page) -> dict[int, HeadingLook]:
    """Of the lines that are headings though their file doesn't say so, by their positions."""
    unstated = {
        index: line
        for index, line in page.lines.items()
        if line.heading_level is None and not page.is_wrapped(index)
        if not (CAPTION.match(text_of(line)) or _NO_NAME.search(text_of(line)))
    }
    looks = {index: look for index in unstated if (look := page.typed_look(index))}
    in_type = sum(line.heading_level is not None for line in page.lines.values())
    in_type += sum(look.manner not in (CAPITALS, SECTION) for look in looks.values())
    is_typeset = in_type + sum(isinstance(block, Heading) for block in page.blocks) > FEWEST_IN_A_LIST
    for index in unstated.keys() - looks.keys():
        look = page.worded_look(index)
        if look and (look.manner == COLON or not is_typeset):
            looks[index] = look
    indents = {index: page.lines[index].indent for index, look in looks.items() if look.manner == NUMBERED}
    margin = min(indents.values(), default=0)  # numbers further in are a list's
    looks = {index: look for index, look in looks.items() if indents.get(index, margin) < margin + 1}
    looks |= _skipped_numbers(page, looks) | _sentences_in_large_type(page, looks)
    looks = _with_items_alike(page, looks)
    numbered = [index for index, look in looks.items() if look.manner == NUMBERED]
    plain = [index for index, look in looks.items() if look.manner == PLAIN]
    if numbered and sum(index < min(numbered) for index in plain) > max(len(numbered), FEWEST_IN_A_LIST):
        looks |= dict.fromkeys(numbered, HeadingLook(0, 1, COLON))  # a few steps, within one of many sections
    elif numbered:  # "4.1" is the next level, and a colon the last
        looks |= {
            index: look._replace(number_depth=MOST_LEVELS) for index, look in looks.items() if look.manner == COLON
        }
    counts, ragged = Counter(looks.values()), _loosely_centered_sizes(page, looks)
    for index, look in looks.items():  # one in the middle or on a band, or two in large capitals, are no level
        is_placed = look.manner in (CENTERED, BANDED)
        is_rare = (look.smallness or is_placed) and counts[look] < FEWEST_IN_A_LIST - is_placed
        peers = [other for other in counts if other[:2] == look[:2] and other.manner <= BOLD]
        if look.manner == CENTERED and look.smallness in ragged:
            looks[index] = max((peer for peer in peers if peer.manner > CENTERED), key=counts.__getitem__, default=look)
        elif is_rare:
            looks[index] = max(peers, key=counts.__getitem__)
    looks |= _inner_looks(page, looks)
    for _, run in groupby(range(len(page.blocks)), looks.get):
        first, *others = run
        if len(others) + 1 >= FEWEST_IN_A_LIST and first in looks:  # a list, unless its first stands apart
            is_apart = page.lines[first].room_before > page.lines[others[0]].room_before
            last_heads_text = (below := page.lines.get(others[-1] + 1)) and below.room_before < 1 <= (
                page.lines[others[-1]].room_before
            )
            for index in [first] * (not is_apart) + others[: -1 if last_heads_text else None]:
                del looks[index]
    return looks | _signed_looks(page) | _bulleted_looks(page, looks)


def _loosely_centered_sizes(page: Page, looks: dict[int, HeadingLook]) -> set[float]:
    """Those in which some headings are in the middle, and most others are near it, or long enough to fill the line."""
    longest: dict[float, int] = {}
    for index, look in looks.items():
        if look.smallness and look.manner == CENTERED:
            longest[look.smallness] = max(longest.get(look.smallness, 0), len(text_of(page.lines[index])))
    at_margin: Counter[float] = Counter()
    for index, look in looks.items():
        line = page.lines[index]
        if look.smallness in longest and look.manner != CENTERED:
            fills_line = len(text_of(line)) > 0.6 * longest[look.smallness] > 9
            at_margin[look.smallness] += 1 if line.indent < 0.4 and not fills_line else -1
    return {size for size in longest if at_margin[size] <= 0}


def _inner_looks(page: Page, looks: dict[int, HeadingLook]) -> dict[int, HeadingLook]:
    """Where a heading stands straight over an indented, a smaller or a numbered one of its look, that makes a level."""
    in_type = {index: page.lines[index] for index, look in looks.items() if look.manner <= BOLD}
    indents = {index: line.indent for index, line in in_type.items() if not (line.is_centered or line.marker)}
    inner: set[tuple[HeadingLook, str, float | str]] = set()
    for index, line in in_type.items():
        if looks.get(index - 1) == looks[index] and line.size < in_type[index - 1].size:
            inner.add((looks[index], "size", line.size))
        elif looks.get(index - 1) == looks[index] and indents.get(index, 0) > indents.get(index - 1, inf) + 1:
            inner.add((looks[index], "indent", round(line.indent)))
        elif looks.get(index - 1) == looks[index] and line.marker and _is_other_count(line, in_type[index - 1]):
            inner.add((looks[index], "marker", marker_kind(line)))
    return {
        index: looks[index]._replace(is_inner=True)
        for index, line in in_type.items()
        for trait in (("size", line.size), ("indent", round(indents.get(index, -1))), ("marker", marker_kind(line)))
        if (looks[index], *trait) in inner
    }


def _is_other_count(line: Line, above: Line) -> bool:
    return marker_kind(line) != marker_kind(above) if above.marker else not count_of(above)


def _counted_lists(page: Page, looks: dict[int, HeadingLook]) -> list[list[int]]:
    """The positions of the items of each."""
    lists: list[list[int]] = []
    for index, line in page.lines.items():
        if line.marker and not is_bulleted(line):
            recent = [items for items in lists if items[-1] in looks or items in lists[-MOST_LEVELS:]]
            open_lists = [items for items in recent if _is_next_alike(line, page.lines[items[-1]])]
            of_its_kind = [items for items in open_lists if (items[-1] in looks) == (index in looks)]
            if open_lists:
                (of_its_kind or open_lists)[-1].append(index)
            else:
                lists.append([index])
    return lists


def _with_items_alike(page: Page, looks: dict[int, HeadingLook]) -> dict[int, HeadingLook]:
    """The items of one list are headings if most are; but none in a lettered list whose first is none."""
    alike = dict(looks)
    for items in _counted_lists(page, looks):
        headings = [index for index in items if index in looks and not looks[index].smallness]
        is_lettered = number_of(page.lines[items[0]]) is None and page.lines[items[0]].indent >= 1
        if 2 * len(headings) < len(items) or (is_lettered and items[0] not in looks):
            alike = {index: look for index, look in alike.items() if index not in headings}
        elif len(headings) > 1:
            names = (index for index in items if len(text_of(page.lines[index])) <= LONGEST_PLAIN_HEADING)
            alike = {index: looks[headings[0]] for index in names if is_unpunctuated(page.lines[index])} | alike
    return alike


def _is_next_alike(line: Line, item: Line) -> bool:
    is_alike = line.size == item.size and abs(line.indent - item.indent) < 1
    return is_next(line, item) and is_alike and (line.indent >= 1 or line.words[0].style == item.words[0].style)


def count_of(line: Line) -> tuple[str, int] | None:
    """What a heading counts, and how far: ("phase ", 2) for "Phase 2: Combat", and ("4.", 1) for "4.1 Ships"."""
    found = _COUNTED.match(f"{letters(with_marker_in_words(line))} ")
    if not found:
        return None
    parent, dot, last = found["number"].rpartition(".")
    return found["word"].casefold() + parent + dot, int(last)


def _may_be_like(line: Line, heading: Line) -> bool:
    is_alike = is_all_bold(line.words) if is_all_bold(heading.words) else is_unpunctuated(line)
    return is_alike and len(text_of(line)) <= LONGEST_PLAIN_HEADING


def _skipped_numbers(page: Page, looks: dict[int, HeadingLook]) -> dict[int, HeadingLook]:
    """Between the like headings "5)" and "7)", a short line "6)" is one too, whatever stands beside it."""
    counts = {index: count for index, line in page.lines.items() if (count := count_of(line))}
    found: dict[int, HeadingLook] = {}
    for look in set(looks.values()):
        for before, after in pairwise(index for index in counts if looks.get(index) == look):
            (series, first), (later_series, last) = counts[before], counts[after]
            skipped = [
                index
                for index, (own_series, number) in counts.items()
                if before < index < after and own_series == series == later_series and first < number < last
                if _may_be_like(page.lines[index], page.lines[before])
            ]
            if len(skipped) == last - first - 1:
                found |= dict.fromkeys(skipped, look)
    return found


def _sentences_in_large_type(page: Page, looks: dict[int, HeadingLook]) -> dict[int, HeadingLook]:
    """A short one is a heading too, if it stands over running text, and several others are set just like it."""

    def type_of(line: Line) -> tuple[float, bool, bool, bool]:
        return line.size, line.is_centered, line.is_marked, is_all_bold(line.words)

    large = Counter((type_of(page.lines[index]), look) for index, look in looks.items() if look.smallness)
    usual = {kind: look for (kind, look), count in large.items() if count >= FEWEST_IN_A_LIST}
    return {
        index: usual[type_of(line)]
        for index, line in page.lines.items()
        if index not in looks and line.heading_level is None and type_of(line) in usual
        if re.fullmatch(r"[^.]{10,60}[.!]", text_of(line)) and page.lines.get(index + 1, line).size < line.size
    }


def _bulleted_looks(page: Page, looks: dict[int, HeadingLook]) -> dict[int, HeadingLook]:
    """A bullet that is only ever on a short line over running text marks headings. The first kind is the higher."""
    found: dict[int, HeadingLook] = {}
    for marker in {line.marker for line in page.lines.values() if is_bulleted(line)}:
        marked = [index for index, line in page.lines.items() if line.marker == marker]
        names = [index for index in marked if _is_lone_name(page.lines[index])]
        over_text = sum(_is_over_text(page, index) for index in names)
        if over_text >= max(FEWEST_IN_A_LIST, 0.75 * len(marked)) and looks.keys().isdisjoint(marked):
            comes_first = all(index > names[0] or index == 0 for index, look in looks.items() if not look.smallness)
            found |= dict.fromkeys(names, HeadingLook(0, 0, MARKED) if comes_first else HeadingLook(0, 1, PICTURED))
    return found


def _is_lone_name(line: Line) -> bool:
    return len(text_of(line)) <= LONGEST_PLAIN_HEADING and is_unpunctuated(line) and line.room_before > 0.5


def _is_over_text(page: Page, index: int) -> bool:
    """Over a sentence, a table or a picture; or over a list of another kind that is indented no further."""
    line, below = page.lines[index], page.lines.get(index + 1)
    if below is None:
        return index + 1 < len(page.blocks)
    if below.marker:
        return below.marker != line.marker and below.indent <= line.indent
    return not is_unpunctuated(below) or len(text_of(below)) > LONGEST_PLAIN_HEADING


def _signed_looks(page: Page) -> dict[int, HeadingLook]:
    """Short lines that open with "//" are sections, if there are several."""
    signed = [
        index
        for index, line in page.lines.items()
        if HEADING_SIGN.match(text_of(line)) and len(text_of(line)) <= LONGEST_PLAIN_HEADING and is_unpunctuated(line)
        if line.heading_level is None and not line.marker
    ]
    return dict.fromkeys(signed, HeadingLook(0, 0, MARKED)) if len(signed) >= FEWEST_IN_A_LIST else {}
