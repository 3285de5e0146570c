"""Find what a document's lines are, in any format: its title, headings and tables. `lists` finds the rest."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from math import inf
from typing import NamedTuple

from aids.format.game import own_words
from aids.importers.documents.content import (
    TITLE_LEVEL,
    Block,
    Contents,
    Document,
    Heading,
    Line,
    Omission,
    Picture,
    Prose,
    Remarks,
    Table,
    Words,
    cut,
    divided,
    in_bold,
    letters,
    trimmed,
    without_bold,
)
from aids.importers.documents.lists import (
    is_bulleted,
    is_next,
    is_unpunctuated,
    marker_kind,
    number_of,
    with_lists,
    with_marker_in_words,
    with_markers_apart,
)
from aids.model.text import Span

FIRST_FOUND_LEVEL = 10
"""Under any that a file states."""
_MOST_LEVELS = 4
_LARGER = 1.1
"""Than the running text, for type that stands out."""
_LONGEST_HEADING, _LONGEST_PLAIN_HEADING = 100, 50
"""In characters."""
_FEWEST_IN_A_LIST = 3
_FEWEST_IN_BARE_CONTENTS = 8
"""Fewer may be a summary, such as the phases of a turn."""
_OPENING = 5
"""How many lines may stand before the title."""

_SECTION_NUMBER = re.compile(r"(?:(?P<figures>\d{1,2}(?:\.\d{1,2})+)\.?|[IVX]{1,4}\.)\s+(?=[^\W\d_])")
_CONTENTS_ENTRY = re.compile(r"(?P<name>.*\w.*?)[\s.…_]+\d{1,3}")
_FIGURE_AFTER_NAME = re.compile(r"[^:\t]{1,20}?(?P<gap>\s+[-–=] +|: *\t+)[-+$]?\d\S*(?: \S+)?")
_HEADING_SIGN = re.compile(r"/{2,} (?=\w)")
_BULLETED = re.compile(r"(?m)^[•●▪◦]")
_USUAL_SECTION = re.compile(
    r"(?i)\W*(?:(?:the )?game )?(?:set[ -]?up|overview|intro\w*|components|contents|materials|obje\w+|(?:\w+ )?goals?"
    r"|aim|play|movement|scoring|turns?|basics|story)(?: of the game)?\W*"
)
_ASIDE = re.compile(r"(?i)(?:note|nb|important|warning|attention|achtung|hinweis|nota|remarque)\W*$|\([^)]*$")
_CAPTION = re.compile(r"(?i)(?:fig(?:ure|ura|\.)|abb(?:ildung|\.)) ?\d")
_PLAYER_COUNT = re.compile(r"(?:\w+ )?\d ?(?:[-–aà]|to|bis) ?\d+ \w+")
_RULES_OF = re.compile(r"(?i)\b(?:rules|rulebook|game|reference|summary|aid|sheet)\b")


def find_outline(blocks: list[Block], document: Document) -> list[Block]:
    """With no `Line` left. The document's title, if its looks show one, is a heading of `TITLE_LEVEL`."""
    states_sections = any(isinstance(block, Heading) and block.level > 1 for block in blocks) or (
        sum(isinstance(block, Heading) for block in blocks) > 1
    )
    blocks = [part for block in blocks for part in _as_lines(block, states_sections)]
    if not any(isinstance(block, Line) for block in blocks):
        return blocks
    blocks = with_markers_apart(blocks)
    blocks = _without_bare_contents(_without_contents(blocks, document.remarks), document.remarks)
    blocks = _with_tables(blocks, document.remarks)
    blocks = _with_headings(_with_sentences_joined(blocks), document)
    return with_lists(blocks, own_words(document.language or "en").get("example", ""))


def _as_lines(block: Block, states_sections: bool) -> Iterator[Block]:
    """One for each part between line breaks. Prose is left as it is, where its file has a structure of its own."""
    is_prose = isinstance(block, Prose) and not block.links_line
    if isinstance(block, Line):
        block = block._replace(words=_with_typed_bold(block.words))
    if isinstance(block, Prose) and is_prose and (not states_sections or _BULLETED.search(letters(block.words))):
        block = Line(block.words, block.at, room_before=1)
    if not isinstance(block, Line):
        yield block
        return
    parts = [part for part in divided(block.words, "\n") if letters(part).strip()]
    for index, words in enumerate(parts):
        line = block._replace(words=words if "\t" in letters(trimmed(words)) else trimmed(words))
        if index:
            is_heading = block.heading_level is not None and is_unpunctuated(line)
            line = line._replace(room_before=0, marker="", indent=block.indent + bool(block.marker))
            line = line if is_heading else line._replace(heading_level=None)
        yield line


def _with_typed_bold(words: Words) -> Words:
    for found in reversed(list(re.finditer(r"(?<![\w*])\*\*(?=[^\s*])([^*]+)(?<=\S)\*\*(?![\w*])", letters(words)))):
        words = (*cut(words, 0, found.start()), *in_bold(cut(words, *found.span(1))), *cut(words, found.end()))
    return words


def _text(line: Line) -> str:
    return " ".join(letters(line.words).split())


def _is_bold(words: Words) -> bool:
    with_words = [span for span in words if re.search(r"\w", span.text)]
    return bool(with_words) and all(span.style.bold for span in with_words)


def _runs(blocks: list[Block], belongs: Callable[[Line], object]) -> Iterator[tuple[list[Line], list[Block]]]:
    """Each run of blocks; and first the same again if they are such lines, or else nothing."""
    for is_run, run in groupby(blocks, lambda block: isinstance(block, Line) and bool(belongs(block))):
        members = list(run)
        yield [line for line in members if is_run and isinstance(line, Line)], members


def _with_sentences_joined(blocks: list[Block]) -> list[Block]:
    """Where a long line breaks off, and the next goes on in small letters."""
    joined: list[Block] = []
    for block in blocks:
        above = joined[-1] if joined else None
        if isinstance(above, Line) and isinstance(block, Line) and _breaks_off(above, block):
            joined[-1] = above._replace(words=(*above.words, Span(" "), *block.words))
        else:
            joined.append(block)
    return joined


def _breaks_off(above: Line, line: Line) -> bool:
    is_unfinished = len(_text(above)) > _LONGEST_PLAIN_HEADING + 20 and re.search(r"[\w,]$", _text(above))
    is_cut_rule = re.search(r": \w+ \w+ .*\b[a-z]+$", _text(above)) and _text(line).endswith(".")
    goes_on = _text(line)[0].islower() and _text(above)[0].isupper() and not line.marker
    return bool((is_unfinished or is_cut_rule) and goes_on and above.size == line.size and above.heading_level is None)


def _without_contents(blocks: list[Block], remarks: Remarks) -> list[Block]:
    """Lines that give the page numbers of other lines."""
    texts = {_name(line) for line in blocks if isinstance(line, Line) and not _text(line)[-1].isdigit()}
    kept: list[Block] = []
    for lines, members in _runs(blocks, lambda line: len(_text(line)) < 300 and _CONTENTS_ENTRY.fullmatch(_text(line))):
        pages = [int(re.findall(r"\d+", _text(line))[-1][-3:]) for line in lines]
        named = sum(_name(line) in texts - {""} for line in lines)
        if named >= max(_FEWEST_IN_A_LIST, len(lines) * 0.7) and pages == sorted(pages):
            remarks.leave_out(Omission.CONTENTS, lines[0].at)
            kept.append(Contents())
        else:
            kept += members
    return kept


def _without_bare_contents(blocks: list[Block], remarks: Remarks) -> list[Block]:
    """A long run of short lines at the start, each of which comes again, in the same order, over something else."""
    names = [_name(one) if isinstance(one, Line) and len(_text(one)) <= _LONGEST_HEADING else "" for one in blocks]
    for start, first in enumerate(blocks[:_OPENING]):
        if not isinstance(first, Line) or not names[start] or names[start] not in names[start + 1 :]:
            continue
        again = names.index(names[start], start + 1)
        later = iter(names[again:])
        end = next((index for index in range(start, again) if not names[index] or names[index] not in later), again)
        numbers = [number_of(one) if isinstance(one, Line) else None for one in blocks[:again]]
        while start < end < again and names[end] and numbers[end] == (numbers[end - 1] or -2) + 1:
            end += 1  # an entry whose section was renamed
        is_copy = names[start:end] == names[again : again + end - start]
        if end - start >= _FEWEST_IN_BARE_CONTENTS and not is_copy:
            remarks.leave_out(Omission.CONTENTS, first.at)
            return [*blocks[:start], Contents(), *blocks[end:]]
    return blocks


def _name(line: Line) -> str:
    return re.sub(r"[\W\d_]", "", _text(line)).casefold()


# Tables.


def _with_tables(blocks: list[Block], remarks: Remarks) -> list[Block]:
    found: list[Block] = []
    for lines, members in _runs(blocks, _cells):
        is_tabbed = all("\t" in letters(line.words) for line in lines)
        if len(lines) >= (2 if is_tabbed else _FEWEST_IN_A_LIST):
            found += [_table(lines, remarks)]
        else:
            found += [one._replace(words=_untabbed(one.words)) if isinstance(one, Line) else one for one in members]
    return [_with_heading_row(block) if isinstance(block, Table) else block for block in found]


def _untabbed(words: Words) -> Words:
    return trimmed(span._replace(text=re.sub(r"[ \t]+", " ", span.text)) for span in words)


def _cells(line: Line) -> list[Words]:
    """None unless it may be a table's row."""
    text = letters(line.words)
    if line.heading_level is not None or is_bulleted(line):
        return []
    if not line.marker and (found := _FIGURE_AFTER_NAME.fullmatch(text)):
        return [cut(line.words, 0, found.start("gap")), cut(line.words, found.end("gap"))]
    if "\t" in text.rstrip() or (text.endswith("\t") and text.strip()):
        cells = [trimmed(cell) for cell in divided(with_marker_in_words(line), "\t")]
        is_numbered_paragraph = len(cells) == 2 and _SECTION_NUMBER.match(text)
        return [] if is_numbered_paragraph else cells
    return []


def _table(lines: list[Line], remarks: Remarks) -> Table:
    rows = [_cells(line) for line in lines]
    if len({len(row) for row in rows}) > 1:  # tabs were pressed until the columns looked right
        rows = [[cell for cell in row if cell] for row in rows]
    width = max(map(len, rows))
    if len(rows[0]) == width - 1 and all(len(row) == width for row in rows[1:]):
        rows[0].insert(0, ())
    if any(len(row) < width for row in rows):
        remarks.doubt("the rows of this table have unlike numbers of cells: check its columns", lines[0].at)
    rows = [row + [()] * (width - len(row)) for row in rows]
    filled = [column for column in range(width) if any(row[column] for row in rows)]
    return Table([], [[row[column] for column in filled] for row in rows], lines[0].at)


def _with_heading_row(table: Table) -> Table:
    """A first row that is bold, or that has short words over figures or sentences."""
    if table.headings or len(table.rows) < 2:
        return table
    first, *others = table.rows
    texts = [letters(cell) for cell in first]
    is_bold = all(_is_bold(cell) for cell in first if cell) and not all(map(_is_bold, others[0]))
    are_names = not any(re.search(r"\d|[:.]$|.{32}", text) for text in texts) and texts.count("") <= 1 < len(
        texts
    ) - texts.count("")
    is_unlike_the_rest = any(
        sum(
            bool(re.search(r"\d", cell)) or len(cell) > 3 * len(text)
            for cell in (letters(row[column]) for row in others)
        )
        > len(others) * 0.7
        for column, text in enumerate(texts)
        if text
    )
    if any(first) and (is_bold or (are_names and is_unlike_the_rest)):
        return table._replace(headings=[without_bold(cell) for cell in first], rows=others)
    return table


# Headings.


class _Look(NamedTuple):
    """What makes a line stand out. Sorted, the looks of a document are its levels, from the top."""

    smallness: float
    """Minus its size, if that is larger than the running text's."""
    number_depth: int
    """2 for "4.1"."""
    manner: int


_CENTERED, _MARKED_CAPITALS, _CAPITALS, _MARKED, _BOLD, _SECTION, _PICTURED, _NUMBERED, _LETTERED = range(9)
_PLAIN, _COLON = 9, 10


class _Page:
    """The blocks, and what is usual among them."""

    def __init__(self, blocks: list[Block]) -> None:
        self.blocks = blocks
        self.lines = {index: block for index, block in enumerate(blocks) if isinstance(block, Line)}
        sizes: Counter[float] = Counter()
        for line in self.lines.values():
            sizes[line.size] += len(_text(line))
        self.size = max(sizes, key=sizes.__getitem__, default=0)
        self._usual_sizes = {
            size: max((other for other in sizes if other / _LARGER < size < other * _LARGER), key=sizes.__getitem__)
            for size in sizes.keys() - {0}
        }
        """Sizes that the eye can't tell apart are one."""
        short = (
            line for line in self.lines.values() if is_unpunctuated(line) and len(_text(line)) <= _LONGEST_PLAIN_HEADING
        )
        self._kinds_of_short_lines = {kind for kind, count in Counter(map(marker_kind, short)).items() if count > 1}
        self._is_bold = self._is_usual(lambda line: _is_bold(line.words))
        self._is_in_capitals = self._is_usual(lambda line: _text(line).isupper())
        self._is_marked = self._is_usual(lambda line: line.is_marked)

    def _is_usual(self, has_it: Callable[[Line], bool]) -> bool:
        return sum(len(_text(line)) * (1 if has_it(line) else -1) for line in self.lines.values()) > 0

    def typed_look(self, index: int) -> _Look | None:
        """By a number such as "4.1", or by its type. Type counts only where the paragraph under it has another."""
        line, below = self.lines[index], self.lines.get(index + 1)
        text = _text(line)
        paragraph = below if below and len(_text(below)) > _LONGEST_HEADING else Line((), 0)
        is_larger = bool(self.size) and line.size >= self.size * _LARGER and line.size > paragraph.size
        is_sentence = re.search(r"[,;]$", text) or (re.search(r"[.!]$", text) and len(text.split()) > 4)
        if len(text) > _LONGEST_HEADING or is_sentence or not re.search(r"[^\W\d_]{2}", text):
            return None
        if not is_larger and (is_bulleted(line) or line.size < self.size * 0.85 or len(text.split()) > 10):
            return None
        number = _SECTION_NUMBER.match(letters(with_marker_in_words(line)))
        depth = len(number["figures"].removesuffix(".0").split(".")) if number and number["figures"] else 1
        is_in_capitals = not self._is_in_capitals and bool(re.match(r"[^a-z]*[^\W\d_]{3}", text))
        is_in_capitals = is_in_capitals and re.sub(r"\(.*\)", "", text).isupper()
        is_bold = _is_bold(line.words) and not self._is_bold
        is_stressed = text.endswith(".") and not is_bold
        is_marked = line.is_marked and not (self._is_marked or paragraph.is_marked or is_stressed)
        if is_larger:
            manner = _CENTERED if line.is_centered else _CAPITALS if is_in_capitals else _MARKED
            return _Look(-self._usual_sizes[line.size], depth, manner)
        if text[0].islower() or (re.match(r"\d+ ", text) and line.indent >= 1 and not line.is_centered):
            return None
        if text.endswith(":") and len(text.split()) > 5 and not is_marked:
            return None
        if re.search(r": +\S", text) and not (is_in_capitals or _is_bold(line.words)):
            return None
        manners = {
            _CENTERED: line.is_centered and (is_in_capitals or is_marked or is_bold),
            _MARKED_CAPITALS: is_in_capitals and (is_marked or _is_bold(line.words)),
            _CAPITALS: is_in_capitals,
            _MARKED: is_marked,
            _BOLD: is_bold,
            _SECTION: bool(number) and is_unpunctuated(line),
        }
        return next((_Look(0, depth, manner) for manner, applies in manners.items() if applies), None)

    def worded_look(self, index: int) -> _Look | None:
        """By its words and its neighbours alone."""
        line, above, below = self.lines[index], self.lines.get(index - 1), self.lines.get(index + 1)
        text = re.sub(r" \([^():]+: [^()]+\)$", "", _text(line))  # a name may have facts after it: "(Cost: 2)"
        first_letter = re.search(r"[^\W_]", text)
        if not first_letter or first_letter[0].islower() or is_bulleted(line) or re.search(r":\s|[=→]| - [a-z]", text):
            return None
        if len(text) > _LONGEST_PLAIN_HEADING + 10 * _has_capitals(text) or len(text.split()) > 8:
            return None
        if text.endswith((":", "：")):
            return _Look(0, 1, _COLON) if len(re.sub(r"\(.*\)|:", "", text).split()) <= 4 and not line.marker else None
        is_question = text.endswith(("?", "!")) and _has_capitals(text) and len(text.split()) > 1
        if not (is_unpunctuated(line) or is_question) or first_letter[0].isdigit():
            return None
        if line.marker:
            beside = [one for one in (above, below) if one and not line.indent < 1 <= one.indent]
            is_alone = not any(one.marker and not is_bulleted(one) for one in beside)
            is_heading = is_alone and marker_kind(line) in self._kinds_of_short_lines
            return _Look(0, 1, _NUMBERED if number_of(line) else _LETTERED) if is_heading else None
        if above and _text(above).endswith(":") and line.room_before <= (below.room_before if below else 0):
            return None
        if re.match(r"[\u2190-\u2bff\U0001f000-\U0001faff]", text):
            return _Look(0, 1, _PICTURED)
        is_apart = not above or line.room_before > 0.3 or not is_unpunctuated(above) or _has_capitals(text)
        return _Look(0, 1, _PLAIN) if is_apart else None


def _has_capitals(text: str) -> bool:
    """As a title has them: on half of its words or more, and on each long one."""
    words = re.findall(r"[^\W\d_]\S*", text)
    small = [word for word in words if word.islower()]
    return len(small) <= len(words) / 2 and all(len(word) <= 4 for word in small)


def _looks(page: _Page) -> dict[int, _Look]:
    """Of the lines that are headings though their file doesn't say so, by their positions."""
    unstated = {index: line for index, line in page.lines.items() if line.heading_level is None}
    unstated = {index: line for index, line in unstated.items() if not _CAPTION.match(_text(line))}
    looks = {index: look for index in unstated if (look := page.typed_look(index))}
    in_type = sum(line.heading_level is not None for line in page.lines.values())
    in_type += sum(look.manner not in (_CAPITALS, _SECTION) for look in looks.values())
    is_typeset = in_type + sum(isinstance(block, Heading) for block in page.blocks) > _FEWEST_IN_A_LIST
    for index in unstated.keys() - looks.keys():
        look = page.worded_look(index)
        if look and (look.manner == _COLON or not is_typeset):
            looks[index] = look
    indents = {index: page.lines[index].indent for index, look in looks.items() if look.manner == _NUMBERED}
    margin = min(indents.values(), default=0)  # numbers further in are a list's
    looks = {index: look for index, look in looks.items() if indents.get(index, margin) < margin + 1}
    looks |= _skipped_numbers(page, looks)
    for index in _later_items(page, looks):
        del looks[index]
    numbered = [index for index, look in looks.items() if look.manner == _NUMBERED]
    plain = [index for index, look in looks.items() if look.manner == _PLAIN]
    if numbered and sum(index < min(numbered) for index in plain) > max(len(numbered), _FEWEST_IN_A_LIST):
        looks |= dict.fromkeys(numbered, _Look(0, 1, _COLON))  # a few steps, within one of many sections
    elif numbered:  # "4.1" is the next level, and a colon the last
        looks |= {
            index: look._replace(number_depth=_MOST_LEVELS) for index, look in looks.items() if look.manner == _COLON
        }
    counts = Counter(looks.values())
    for index, look in looks.items():  # one or two in the middle, or in large capitals, are no level
        is_centered = look.manner == _CENTERED
        if (look.smallness or is_centered) and counts[look] < _FEWEST_IN_A_LIST - is_centered:
            peers = [other for other in counts if other[:2] == look[:2] and other.manner <= _BOLD]
            looks[index] = max(peers, key=counts.__getitem__)
    for _, run in groupby(range(len(page.blocks)), looks.get):
        first, *others = run
        if len(others) + 1 >= _FEWEST_IN_A_LIST and first in looks:  # a list, unless its first stands apart
            is_apart = page.lines[first].room_before > page.lines[others[0]].room_before
            last_heads_text = (below := page.lines.get(others[-1] + 1)) and below.room_before < 1 <= (
                page.lines[others[-1]].room_before
            )
            for index in [first] * (not is_apart) + others[: -1 if last_heads_text else None]:
                del looks[index]
    return looks


def _later_items(page: _Page, looks: dict[int, _Look]) -> list[int]:
    """In an indented list whose first item is no heading, bold makes none of the others one."""
    lettered = [index for index, line in page.lines.items() if line.indent >= 1 and re.search(r"[a-z]", line.marker)]
    items: set[int] = set()
    for before, index in pairwise(lettered):
        if (before in items or before not in looks) and is_next(page.lines[index], page.lines[before]):
            items.add(index)
    return [index for index in items & looks.keys() if not looks[index].smallness]


def _skipped_numbers(page: _Page, looks: dict[int, _Look]) -> dict[int, _Look]:
    """Between the headings "5)" and "7)", a short line "6)" is one too, whatever stands beside it."""
    numbered = [index for index in sorted(looks) if looks[index].manner == _NUMBERED]
    found = {}
    for before, after in pairwise(numbered):
        skipped = (number_of(page.lines[before]) or 0) + 1
        for index in range(before + 1, after):
            line = page.lines.get(index)
            is_short = line and is_unpunctuated(line) and len(_text(line)) <= _LONGEST_PLAIN_HEADING
            if line and is_short and (number_of(line), number_of(page.lines[after])) == (skipped, skipped + 1):
                found[index] = looks[before]
    return found


def _title_position(page: _Page, looks: dict[int, _Look], document: Document) -> int | None:
    opening = list(page.lines)[:_OPENING]
    stated = [index for index in opening if page.lines[index].heading_level == TITLE_LEVEL]
    if stated or any(isinstance(block, Heading) for block in page.blocks) or len(page.lines) < 2:
        return next(iter(stated), None)
    texts = {index: _text(page.lines[index]) for index in opening}
    sizes = {index: page.lines[index].size for index, text in texts.items() if len(text) <= _LONGEST_HEADING}
    largest = max(sizes, key=sizes.__getitem__, default=None)
    rest = [line.size for index, line in page.lines.items() if index not in opening and len(_text(line)) > 2]
    if largest is not None and sizes[largest] > max([page.size * _LARGER, *rest]):
        alike = [index for index in sizes if sizes[index] == sizes[largest]]
        is_label = texts[largest].endswith(":") and not _RULES_OF.search(texts[largest], 1)
        if alike[-1] - largest < len(alike) and not (is_label or _USUAL_SECTION.fullmatch(texts[largest])):
            return largest
    first = opening[0]
    line, text = page.lines[first], _text(page.lines[first])
    if (
        line.marker
        or re.fullmatch(r"\d+[-./]\d+[-./]\d+", text)
        or _USUAL_SECTION.fullmatch(text)
        or _SECTION_NUMBER.match(text)
        or len(text.split()) > 10
        or re.search(r"[.,;:-]$|:.*:", text)
        or _PLAYER_COUNT.fullmatch(text)
    ):
        return None
    if any(not isinstance(block, Picture) for block in page.blocks[:first]):
        return None
    names = re.findall(r"[^\W\d_]{4,}", f"{document.path.stem} {document.game.stem} {document.title}".casefold())
    is_named = any(name in re.findall(r"\w+", text.casefold()) for name in names) or _RULES_OF.search(text)
    if line.heading_level is not None:
        is_over_its_like = first + 1 in page.lines and page.lines[first + 1].heading_level == line.heading_level
        return first if is_named or is_over_its_like else None
    look = looks.get(first)
    is_unlike_the_rest = look is None or list(looks.values()).count(look) == 1
    is_alone_in_the_middle = line.is_centered and not any(
        page.lines[one].is_centered for one in looks if one > _OPENING
    )
    heads_nothing = first + 1 in looks and (look is None or looks[first + 1] <= look)
    heads_facts = first + 1 in page.lines and re.match(
        r"(?i)by |players:|.*\d\s?(?:-|–|to)\s?\d players", _text(page.lines[first + 1])
    )
    is_title = is_unlike_the_rest or is_alone_in_the_middle or heads_nothing or is_named
    return first if is_title or (heads_facts and look == _Look(0, 1, _PLAIN)) else None


def _subtitles(page: _Page, looks: dict[int, _Look], title: int) -> list[int]:
    """Lines round the title that look like no later heading, such as an author's name or a date."""
    opening = range(title + 1, title + _OPENING)
    later = {look for index, look in looks.items() if index >= opening.stop}
    found = [index for index in looks if index < title]
    for index in opening:
        line, below = page.lines.get(index), page.lines.get(index + 1)
        if line is None:
            continue
        if not is_unpunctuated(line) or line.marker or _USUAL_SECTION.fullmatch(_text(line)):
            break
        is_unique = list(looks.values()).count(looks.get(index, _Look(0, 0, 0))) == 1 and bool(later)
        is_on_cover = line.is_centered and (looks.get(index) not in later or below is None or below.is_centered)
        if index in looks and (is_unique or is_on_cover):
            found.append(index)
    return found


def _ranks(looks: dict[int, _Look]) -> list[_Look]:
    """From the top. Of two kinds of type in one size, the higher is the one that is seen straight over the other."""
    ranks = sorted(set(looks.values()))
    firsts = {look: index for index, look in sorted(looks.items(), reverse=True)}
    pairs = Counter((look, looks[index + 1]) for index, look in looks.items() if index + 1 in looks)
    for (upper, lower), count in pairs.items():
        are_peers = upper[:2] == lower[:2] and upper.manner <= _BOLD
        is_sure = (count > 1 or firsts[upper] < firsts[lower]) and not pairs[lower, upper]
        if are_peers and is_sure and ranks.index(upper) > ranks.index(lower):
            ranks.remove(upper)
            ranks.insert(ranks.index(lower), upper)
    return ranks


def _signed_looks(page: _Page) -> dict[int, _Look]:
    """Short lines that open with "//" are sections, if there are several."""
    signed = [
        index
        for index, line in page.lines.items()
        if _HEADING_SIGN.match(_text(line)) and len(_text(line)) <= _LONGEST_PLAIN_HEADING and is_unpunctuated(line)
        if line.heading_level is None and not line.marker
    ]
    return dict.fromkeys(signed, _Look(0, 0, _MARKED)) if len(signed) >= _FEWEST_IN_A_LIST else {}


def _levels(page: _Page, looks: dict[int, _Look]) -> dict[int, float]:
    stated = {
        index: line
        for index, line in page.lines.items()
        if line.heading_level is not None and len(_text(line)) <= _LONGEST_HEADING
        if not (_text(line).endswith(".") and len(_text(line).split()) > 8)
    }
    levels: dict[int, float] = {index: max(line.heading_level or 0, 1) for index, line in stated.items()}
    ranks = _ranks(looks)
    in_capitals = [index for index, look in looks.items() if look.manner == _CAPITALS]
    if len(ranks) == 2 and len(in_capitals) == 1 and in_capitals[0] - 1 not in looks:  # one alone makes no lower level
        looks = looks | {in_capitals[0]: ranks[0]}
    for index, look in looks.items():
        no_larger = [levels[other] for other, line in stated.items() if page.size < line.size <= -look.smallness + 0.5]
        levels[index] = min(no_larger, default=FIRST_FOUND_LEVEL + ranks.index(look))
    doubled = [
        index
        for index in sorted(looks)
        if levels.get(index + 1) == levels[index] != levels.get(index - 1) and index + 2 < len(page.blocks)
    ]
    for index in doubled:  # one that stands straight over its like heads those that follow; but once only, not all
        is_inner_label = looks[index].manner == _COLON and levels[index] > min(levels.values())
        if len(doubled) > 1 or looks[index].manner == _PLAIN or is_inner_label:
            levels[index] -= 0.5
        else:
            levels[index + 1] += 0.5
    return levels


def _lead_ins(looks: dict[int, _Look], levels: dict[int, float]) -> list[int]:
    """Among other headings, a line with a colon that has no fellow in its section only leads in to what follows.

    Not so where section after section is divided by such lines.
    """
    runs = groupby(sorted(levels), lambda index: index in looks and looks[index].manner == _COLON)
    colons = [list(run) for has_colon, run in runs if has_colon]
    alone = [run[0] for run in colons if len(run) == 1]
    are_a_level = len(colons) - len(alone) >= max(len(alone), _FEWEST_IN_A_LIST)
    return alone if len(levels) - sum(map(len, colons)) >= _FEWEST_IN_A_LIST and not are_a_level else []


def _asides(page: _Page, looks: dict[int, _Look], levels: dict[int, float]) -> Iterator[int]:
    """Such as "Note" or an opening count of players. As a heading it would take all the text that follows."""
    counts, top = Counter(looks.values()), min(levels.values(), default=0)
    for index, look in looks.items():
        text = _text(page.lines[index])
        is_like_sections = levels[index] == top and counts[look] >= _FEWEST_IN_A_LIST
        if (_ASIDE.match(text) and not is_like_sections) or (index == 0 and _PLAYER_COUNT.fullmatch(text)):
            yield index


def _empty_headings(page: _Page, levels: dict[int, float]) -> Iterator[int]:
    """Those with nothing under them. One that its file doesn't state may itself be the text of the one above."""
    level_below = 0.0
    for index in reversed(range(len(page.blocks))):
        level = levels.get(index, inf)
        if index in levels and level_below <= level:
            yield index
            if page.lines[index].heading_level is None and index - 1 in levels and levels[index - 1] < level:
                level_below = inf
        else:
            level_below = level


def _with_headings(blocks: list[Block], document: Document) -> list[Block]:
    page = _Page(blocks)
    looks = _looks(page) | _signed_looks(page)
    title = _title_position(page, looks, document)
    if title is not None:
        looks.pop(title, None)
        for index in _subtitles(page, looks, title):
            del looks[index]
    levels = _levels(page, looks)
    levels = {index: level for index, level in levels.items() if index != title}
    unfit = {one for one in _lead_ins(looks, levels) if not _USUAL_SECTION.fullmatch(_text(page.lines[one]))}
    unfit |= set(_asides(page, looks, levels))
    unfit |= set(_empty_headings(page, {index: level for index, level in levels.items() if index not in unfit}))
    found = list(blocks)
    for index in unfit:  # it still stands out, as a line in bold
        line = page.lines[index]
        if line.heading_level is not None or not (line.marker or looks[index].manner == _PLAIN):
            found[index] = Prose(in_bold(with_marker_in_words(line)), at=line.at)
        del levels[index]
    above: list[float] = []
    for index, level in sorted(levels.items()):
        above = [*(other for other in above if other < level), level]
        line = page.lines[index]
        stated_level = level if level < FIRST_FOUND_LEVEL - 1 else FIRST_FOUND_LEVEL + min(len(above), _MOST_LEVELS)
        found[index] = Heading(int(stated_level), _heading_words(line), line.at)
    if title is not None:
        found[title] = Heading(TITLE_LEVEL, _heading_words(page.lines[title]), page.lines[title].at)
    return found


def _heading_words(line: Line) -> Words:
    sign = _HEADING_SIGN.match(letters(line.words))
    return without_bold(with_marker_in_words(line._replace(words=cut(line.words, sign.end() if sign else 0))))
