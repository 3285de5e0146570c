"""The lists and titled rules among a document's lines, whether the file states them or they were typed."""

from __future__ import annotations

import re
from collections import Counter
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from aids.importers.documents.content import (
    TITLE_LEVEL,
    Block,
    Box,
    Heading,
    Line,
    Listing,
    Prose,
    Words,
    as_lines,
    cut,
    in_bold,
    letters,
    trimmed,
)
from aids.model.text import Span

TYPED_MARKER = re.compile(
    r"""^(?:
      (?P<bullet> [•●○◦▪▫■☐・◆◇◊❖❑➔‣⁃∙·➢➣➤►▶▸✓✔\ue000-\uf8ff]\ufe0f? \s*
                | (?:[-=]{1,2}>|[-–—*+>→⇒~»\ufffd]|--) \s+(?![\s:])
                | o(?:\t|\s\s+|\s(?=[A-Z])) | [-–*](?=[^\W\d_]{2}|[AI]\s)(?![^*]*\S\*) )
    | (?P<number> \(?\d{1,2}(?:\.?\)|\.(?!\d))(?:\s+|(?=[^\W\d_](?:[^\W\d_]| \w\w))) | \d\ufe0f?\u20e3\s*
                | \d{1,2}(?:\s[-–]\s|\.?-\s?)(?=[A-ZÀ-ÖØ-Þ][a-zß-öø-ÿ]*\s) )
    | (?P<letter> \(?(?:[a-zA-Z]|[ivx]{2,4})\)\s+ | (?:[a-hA-H]|[ivx]{1,4})\.\)?\s+ | [j-z]\.\s+(?!\d) )
    )""",
    re.VERBOSE,
)
_LABEL = re.compile(r"(?P<name>[^\s:.!?,;\"“(][^:.!?,;\t]{0,39}?)\s?(?P<sign>:|\s?[-–—])\s+(?=\S)")
_NOTE = re.compile(r"(?i)(?:please |important )?(?:note|nb|important|remember|reminder|tip|hint|warning|exception)s?")
_MOST_WORDS_IN_A_NAME = 4
_FEWEST_REPEATS = 3
"""Of a label that is taken for a field, such as "Cost", and so names no rule."""
_LONGEST_BARE_ITEM = 75
"""In characters."""
_DEEPEST_LIST = 8
_MOST_LINES_BETWEEN_ITEMS = 3
"""That have no marker or indent, and yet belong to the item above."""
_ROMAN = [tens + units for tens in ("", "x") for units in ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")]
_SAME_INDENT = 0.7
"""In ems."""


def with_markers_apart(blocks: list[Block]) -> list[Block]:
    """A typed bullet or number becomes its line's `marker`. A diamond is a bullet unless the game has suits."""
    has_suits = any(re.search("[♥♠♣]", letters(block.words)) for block in blocks if isinstance(block, Line))
    found = blocks[:]
    for index, block in enumerate(blocks):
        if isinstance(block, Line) and not _is_footnote(block, blocks[index - 1 : index]):
            found[index] = _with_marker_apart(block, has_suits)
    # Next to "-one board", the dash of "-2 pawns" is no minus.
    for index, neighbour in [*pairwise(range(len(found)))][::-1] + [(at, at - 1) for at in range(1, len(found))]:
        line, item, typed = found[index], found[neighbour], blocks[neighbour]
        if isinstance(line, Line) and isinstance(item, Line) and isinstance(typed, Line) and not line.marker:
            is_tight = re.match(r"[-–*][\w(\"“]", letters(line.words)) and letters(typed.words)[1:2].strip()
            if is_tight and item.marker == letters(line.words)[0] == letters(typed.words)[0]:
                found[index] = line._replace(words=cut(line.words, 1), marker=item.marker)
    for marker, run in groupby(range(len(found)), lambda index: getattr(found[index], "marker", "")):
        places = list(run)
        if marker in ("+", ">") and _are_sums([blocks[index] for index in places], blocks[places[0] - 1 : places[0]]):
            found[places[0] : places[-1] + 1] = blocks[places[0] : places[-1] + 1]
    return found


def _are_sums(items: list[Block], above: list[Block]) -> bool:
    """Whether their signs mean "plus" or "over": each has a figure, or they add to a short term such as "d20"."""
    have_figures = all(re.match(r"[+>]\s+\d", letters(as_lines([item]))) for item in items)
    return have_figures or bool(re.fullmatch(r"\w*\d\w*(?: [+-] [\w ]+)*", letters(as_lines(above))))


def _is_footnote(line: Line, above: list[Block]) -> bool:
    """Its star answers one that follows a word just above."""
    return letters(line.words).startswith("*") and bool(re.search(r"^[^*]*\w\*(?!\w)", letters(as_lines(above))))


def _with_marker_apart(line: Line, has_suits: bool) -> Line:
    text = letters(line.words) if has_suits else letters(line.words).replace("♦", "◆")
    found = None if line.marker else TYPED_MARKER.match(text)
    if not found or not text[found.end() :].strip():
        return line
    marker = re.sub("\ufe0f?\u20e3", ".", found[0].strip())
    rest = line._replace(words=trimmed(cut(line.words, found.end())))
    if found["bullet"] and re.match(r"\d\d?\. ", letters(rest.words)):  # marked twice
        return _with_marker_apart(rest, has_suits)
    return rest._replace(marker=marker)


def number_of(line: Line) -> int | None:
    found = re.fullmatch(r"\(?(\d{1,3})[-–.): ]*", line.marker)
    return int(found[1]) if found else None


def is_bulleted(line: Line) -> bool:
    return line.marker == "o" or bool(line.marker and not re.search(r"[^\W_]", line.marker))


def with_marker_in_words(line: Line) -> Words:
    """A bullet says nothing, and goes."""
    if not line.marker or is_bulleted(line):
        return line.words
    return (Span(f"{line.marker} ", line.words[0].style), *line.words)


def is_unpunctuated(line: Line) -> bool:
    return not re.search(r"(?<!etc)[.!?:;,…。！？：][\"'”’)\]]*$", letters(line.words))


def with_lists(blocks: list[Block], example_label: str) -> list[Block]:
    """With no `Line` left."""
    lines = [block for block in blocks if isinstance(block, Line)]
    counts = Counter(label.name for line in lines if (label := _label(line)))
    fields = {name for name, count in counts.items() if count >= _FEWEST_REPEATS and not _NOTE.fullmatch(name)}
    fields.discard(example_label)
    title = "".join(letters(one.words) for one in blocks if isinstance(one, Heading) and one.level == TITLE_LEVEL)
    game_name = tuple(re.findall(r"^[^:]+: \S+", title))  # its colon is no label's
    found: list[Block] = []
    levels: list[int] = []
    for is_line, run in groupby(blocks, lambda block: isinstance(block, Line)):
        members = list(run)
        waiting = _with_bare_lists([line for line in members if isinstance(line, Line)])
        names = [label.name for line in waiting if (label := _label(line))]
        # Deep down, or among fields, a rule of its own would stand apart from the paragraphs round it.
        makes_rules = len(names) == len(waiting) > 1 or (len(levels) < 2 and fields.isdisjoint(names))
        makes_rules = makes_rules and len(set(names)) > len(names) / 2  # "Q" and "A" name nothing
        while waiting:
            if waiting[0].marker:
                found += _take_list(waiting)
            elif letters(waiting[0].words).startswith(game_name):
                found.append(_prose(waiting.pop(0)))
            else:
                found.append(_paragraph(waiting.pop(0), example_label, makes_rules))
        if not is_line:
            found += members
        for heading in members:
            if isinstance(heading, Heading) and heading.level != TITLE_LEVEL:
                levels = [*(level for level in levels if level < heading.level), heading.level]
    return found


def _with_bare_lists(lines: list[Line]) -> list[Line]:
    """Short lines with no stops, one under another, have lost their bullets."""

    def is_bare(line: Line) -> bool:
        is_short = len(letters(line.words)) <= _LONGEST_BARE_ITEM and not letters(line.words).startswith("+ ")
        return is_short and is_unpunctuated(line) and not (line.marker or line.is_centered or _label(line))

    marked = []
    for are_bare, run in groupby(lines, is_bare):
        members = list(run)
        is_list = are_bare and len(members) >= _FEWEST_REPEATS
        marked += [line._replace(marker="•", indent=members[0].indent) if is_list else line for line in members]
    return marked


# Lists.


def marker_kind(line: Line) -> str:
    """The same for each item of one list."""
    return line.marker if is_bulleted(line) else re.sub("[a-z]+", "a", re.sub(r"\d+", "1", line.marker.lower()))


def _counts(line: Line) -> dict[str, int]:
    """What its marker may count, by the first of each series: "i" is the ninth of "a", or the first of "i"."""
    sign = line.marker.strip("()-–.: ")
    if sign.isdecimal():
        return {"1": int(sign)}
    counts = {"i": _ROMAN.index(sign.lower())} if sign and sign.lower() in _ROMAN else {}
    if len(sign) == 1 and sign.isalpha():
        counts["a"] = ord(sign.lower()[0]) - ord("a") + 1
    return {first.upper() if sign.isupper() else first: count for first, count in counts.items()}


def _series(line: Line) -> str:
    """The likeliest: that in which its marker comes earliest."""
    counts = _counts(line)
    return min(counts, key=counts.__getitem__, default="")


def is_next(line: Line, item: Line) -> bool:
    """In the item's own list."""
    if marker_kind(line) != marker_kind(item):
        return False
    counts = _counts(line)
    return is_bulleted(item) or not counts or any(counts.get(one) == at + 1 for one, at in _counts(item).items())


def _is_deeper(line: Line, item: Line) -> bool | None:
    """None if the file shows both at one level."""
    if line.marker and line.list_level != item.list_level:
        return line.list_level > item.list_level
    if line.size < 0.9 * item.size and line.room_before < 0.3 and not line.marker:
        return True
    if abs(line.indent - item.indent) > _SAME_INDENT:
        return line.indent > item.indent and not line.is_centered
    return None


def _lines_within(item: Line, below: list[Line], inner_kinds: set[str]) -> list[Line]:
    """Where no indent tells, what stands between two items is the first's, and so is what earlier items held."""

    def is_peer(line: Line) -> bool:
        counts_alike = marker_kind(line) == marker_kind(item) and _series(line) == _series(item)
        return not _is_deeper(line, item) and (counts_alike or is_next(line, item))

    between = list(takewhile(lambda line: not is_peer(line), below))
    goes_on = len(between) < len(below) and is_next(below[len(between)], item)
    level = [line for line in between if not _is_deeper(line, item)]
    if is_bulleted(item):
        may_hold = all(map(is_bulleted, level))
    else:
        may_hold = sum(not line.marker for line in level) <= _MOST_LINES_BETWEEN_ITEMS
    if may_hold and goes_on and all(_is_deeper(line, item) is None for line in level):
        return between

    def is_within(line: Line) -> bool:
        if (is_deeper := _is_deeper(line, item)) is not None:
            return is_deeper
        if not line.marker:
            return False
        is_announced = marker_kind(line) in inner_kinds or letters(item.words).endswith(":")
        return is_announced or (not is_bulleted(item) and number_of(line) is None and line.room_before < 1)

    return list(takewhile(is_within, between))


def _take_list(waiting: list[Line], depth: int = 0) -> list[Block]:
    """Take the first lines off `waiting`: the items of one list, with what lies within them."""
    first = waiting[0]
    first_number = number_of(first)
    heads: list[Line] = []
    items: list[list[Block]] = []
    inner_kinds: set[str] = set()
    while waiting and (not heads or is_next(waiting[0], heads[-1])):
        heads.append(waiting.pop(0))
        inner = _lines_within(heads[-1], waiting, inner_kinds) if depth < _DEEPEST_LIST else []
        del waiting[: len(inner)]
        inner_kinds |= {marker_kind(line) for line in inner if line.marker}
        items.append([])
        while inner:
            if inner[0].marker:
                items[-1] += _take_list(inner, depth + 1)
            elif any(isinstance(part, Listing) for part in items[-1]):  # a paragraph here would end every open list
                items[-1].append(Listing([[_prose(inner.pop(0))]], None))
            else:
                items[-1].append(_prose(inner.pop(0)))
    labels = [_label(head) for head in heads]
    if len(heads) > 1 and all(labels):
        heads = [head._replace(words=label.words) for head, label in zip(heads, labels, strict=True) if label]
    if first_number is None and not is_bulleted(first):  # a letter stays among the words, and prints for the bullet
        heads = [head._replace(words=(Span(f"{head.marker} "), *head.words)) for head in heads]
    entries = [[Prose(head.words, at=head.at), *rest] for head, rest in zip(heads, items, strict=True)]
    return [Listing(entries, first_number)]


def _prose(line: Line) -> Prose:
    return Prose(with_marker_in_words(line), at=line.at)


# "Name: what it does".


class _Label(NamedTuple):
    name: str
    words: Words
    """Of the whole line, with the name in bold."""
    rest: Words


def _label(line: Line) -> _Label | None:
    text = letters(line.words)
    lead = letters(takewhile(lambda span: span.style.bold or not span.plain.strip(), line.words)).rstrip()
    if 0 < len(lead) <= _LONGEST_BARE_ITEM and (sign := re.match(r"\s*[:：]\s*|\s[-–—]\s+", text[len(lead) :])):
        name, end, start = lead, len(lead) + len(sign[0].rstrip()), len(lead) + sign.end()
    elif 0 < len(lead) <= _LONGEST_BARE_ITEM and re.search(r"[:：.–—-]$", lead):
        name, end, start = lead[:-1], len(lead), len(lead)
    elif 3 < len(lead) <= _LONGEST_BARE_ITEM and _is_run_in_heading(lead, text[len(lead) :]):
        name, end, start = lead, len(lead), len(lead)
    elif (found := _LABEL.match(text)) and _is_name(found["name"], found["sign"]):
        name, end, start = found["name"], found.end("sign"), found.end()
    else:
        return None
    rest = trimmed(cut(line.words, start))
    return _Label(name.strip(), (*in_bold(cut(line.words, 0, end)), Span(" "), *rest), rest) if rest else None


def _is_run_in_heading(lead: str, rest: str) -> bool:
    """Bold words with no sign after them, but several or in capitals, and then a sentence."""
    return bool(re.match(r" +[A-Z][a-z]* [^A-Z].{30}", rest)) and (lead.isupper() or " " in lead)


def _is_name(words: str, sign: str) -> bool:
    """A dash also stands within sentences, so before one a longer name needs its capitals."""
    if (
        len(re.findall(r"\w\S*", words)) > _MOST_WORDS_IN_A_NAME
        or words[0].islower()
        or words.count("(") != words.count(")")
    ):
        return False
    return sign == ":" or (
        words[0].isalpha() and not words[-1].isdigit() and (len(words.split()) <= 2 or words.istitle())
    )


def _paragraph(line: Line, example_label: str, makes_rules: bool) -> Block:
    """A titled rule is given as a list of one item, which is led by bold words."""
    label = _label(line)
    if label is None:
        return _prose(line)
    if label.name.casefold() == example_label.casefold():
        return Box("example", [Prose(label.rest, at=line.at)])  # which prints that word itself
    led = Prose(label.words, at=line.at)
    if _NOTE.fullmatch(label.name):
        return Box("note", [led])
    return Listing([[led]], None) if makes_rules else led
