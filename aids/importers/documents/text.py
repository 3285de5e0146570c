"""Plain text to lines: wrapped ones are joined, columns get tabs, and rules and boxes become room and type sizes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import median

from aids.importers.documents.boards import boards_in
from aids.importers.documents.content import Block, Document, Line, Omission, Picture, Words
from aids.importers.documents.headings import ASIDE
from aids.importers.documents.lists import TYPED_MARKER
from aids.model.text import BOLD, PLAIN, Span, is_wide

TEXT_SUFFIXES = (".txt", ".text", "")
_BODY, _UNDERLINED, _DOUBLY_UNDERLINED, _BOXED, _TITLE = 10, 12, 14, 16, 18
"""The type sizes that a typist's ways of showing a heading stand for."""
_EMS_PER_SPACE = 0.5
_CENTERED = 16
"""The least indent of a line in the middle of the page, in characters."""
_FEWEST_RUN_IN_HEADINGS = 3
_SHORTEST_WRAPPED, _LONGEST_WRAPPED = 35, 135
"""In characters."""
_FEWEST_BRANCHES = 5
"""Of an outline: indented short lines, with lines under them that are indented further."""

_RULE = re.compile(r"[-=_*~#+|:.^@$%<>/\\'`,;()\[\]{}\"─-▟—–•·¯ ]+")
_BOX_SIDES = re.compile(r"(?P<side>[|│║┃])(?P<inside>.*)(?P=side)|(?P<sign>[*#])\s(?P<within>.*)\s(?P=sign)")
_SIGNS = r"(?:[-=~#_+─═━—<>]{2,}|\*{3,}|(?:[-=~*] )+[-=~*]|:::*|/\*+|\*+/|=)"
_FLOURISH = re.compile(rf"(?:{_SIGNS}|\*\*(?= )) *(?P<words>.*?\w.*?) *(?:{_SIGNS}|\*\*)")
_OPEN_FLOURISH = re.compile(
    r"(?:[-=~]{3,} +|(?:#+|>>+) *(?=[A-Z])|(?=.*\w *[-=~]{4,}$))(?P<words>\w.*?)(?: *[-=~]{4,})?"
)
_ASCIIDOC_HEADING = re.compile(r"(?P<signs>={1,6}) +(?P<words>[^\W_a-z][^=]*)")
_ASCIIDOC_SETTING = re.compile(r":[a-z][\w-]*:(?: .*)?|\[\[[\w-]+\]\]|////")
_STRESSED = re.compile(r"(?P<sign>[-*_~\[<]) ?(?P<words>[^\W_a-z][^*_~\[\]<>]{1,40}?) ?(?:(?P=sign)|[\]>]):?")
_DEEPER_BULLET = re.compile(r"(?P<sign>[-*+>])(?P<more>(?P=sign){1,4}) ?(?=\w[^*]*$)")
_CLAUSE = re.compile(r"\d{1,3}(?:\.\d{1,2})+[a-z]?[.)]?\s+(?=[^\W\d_a-z])")
_MARGIN = re.compile(r"^\s*[|│║┃][|│║┃\s]*(?=[^|│║┃]*$)|^\s*(?:\* )+(?=\* \w.*[^*\s]\s*$)")
"""Signs that stand for an indent: bars down the left side only, or all but the last of a row of bullets."""
_ALIGNED_SIGN = re.compile(r"(?<=\w)\s+(?=: |[-–] (?:\d+ )?[^\W\d])|(?<=\w:)\s+(?=[^\W\d](?: ?\S){25,}$)")
"""The room before a colon or a dash makes no column, nor does that between a label and its sentence."""
_RUN_IN_HEADING = re.compile(r"(?P<name>[^\d.:]{3,40}?)(?:\.{3}|…|--|\. ) *(?P<text>\w.{30,})")
_BAR = re.compile(r" *[|│║┃] *")
_GAP = re.compile(r"(?<=\S)(?: *\t[ \t]*| *(?:\. ?){4,} *(?=\w)|(?<![.!?]) {3,})(?=\S)")
_STOP = re.compile(r"[.!?:。！？][\"'”’)]*$")
_UNFINISHED = re.compile(r"(?:,| (?:the|an?|of|and|or|to|with|your|their))$")
_LABEL = re.compile(r"[A-Z][\w'’-]*(?: [\w'’-]+){0,2}: ")
_LABELLED_SENTENCE = re.compile(rf"{_LABEL.pattern}(?=[^\W\d])(?:\S+ ){{3}}")


@dataclass
class _Typed:
    """A line as it was typed."""

    number: int
    text: str
    """Without its indent."""
    indent: int
    blanks_before: int = 0
    size: int = _BODY
    is_bold: bool = False
    is_over_a_rule: bool = False

    @property
    def end(self) -> int:
        return self.indent + len(self.text)


def is_markdown(lines: Sequence[str]) -> bool:
    """Whatever its file is called."""
    headings = [line for line in lines if re.fullmatch(r"#{1,6} +[^#]*[^#\s]\s*", line)]
    has_markup = any(re.match(r" *```|\*\*\w[^*]*\*\*", line) for line in lines)
    return (1 if has_markup else 2) <= len(headings) <= sum(bool(line.strip()) for line in lines) / 2


def is_wrapped(lines: Sequence[str]) -> bool:
    """Whether the typist broke sentences at a margin."""
    texts = [line.strip() for line in lines]
    typed = [_Typed(0, text, 0, int(not above)) for above, text in pairwise(["", *texts]) if text]
    return bool(_wrapping_width(typed))


def read_text(document: Document) -> list[Block]:
    boards = dict(boards_in(document))
    lines = _with_run_in_headings_apart(_without_ornaments(document, {at for rows in boards for at in rows}))
    if len(lines) > 1 and _BOXED <= lines[0].size == lines[1].size:  # it heads no section
        lines[0].size = _TITLE
    lines = _with_labels_as_headings(lines)
    _enlarge_centered(lines)
    _embolden_stressed(lines)
    for run in _runs(lines):
        _divide_columns(run)
    lines = [line for line in lines if line.text]
    for line in lines:
        if "\t" not in line.text:
            start = len(line.text) - len(_without_marker(line.text))
            line.text = line.text[:start] + _GAP.sub("\t", line.text[start:])
    for index, line in enumerate(lines):  # one row alone is no table
        if not any("\t" in other.text for other in lines[max(index - 1, 0) : index + 2] if other is not line):
            line.text = line.text.replace("\t", " ")
    lines = _as_outline(lines) if _is_outline(lines) else _with_indented_lists(_unwrapped(lines))
    found: list[Line | Picture] = [
        Line(_words(line), line.number, line.size, line.indent * _EMS_PER_SPACE, line.blanks_before) for line in lines
    ]
    return [*sorted([*found, *boards.values()], key=lambda block: block.at)]


def _words(line: _Typed) -> Words:
    is_heading_row = line.is_over_a_rule and "\t" in line.text
    return (Span(line.text, BOLD if line.is_bold or is_heading_row else PLAIN),)


def _without_marker(text: str) -> str:
    marker = TYPED_MARKER.match(text) or _CLAUSE.match(text)
    return text[marker.end() :] if marker else text


# Rules, boxes and pictures that are made of signs.


def _without_ornaments(document: Document, in_boards: set[int]) -> list[_Typed]:
    lines: list[_Typed] = []
    blanks = 1
    rule_above = ""
    is_after_rule = False
    is_asciidoc = any(map(_ASCIIDOC_HEADING.fullmatch, document.source.lines))
    for number, typed in enumerate(document.source.lines, 1):
        if is_asciidoc and _ASCIIDOC_SETTING.fullmatch(typed.rstrip()):
            document.remarks.leave_out(Omission.FRONT_MATTER, number)
            continue
        text = "" if number in in_boards else _ALIGNED_SIGN.sub(" ", typed.replace("\xa0", " "))
        text = re.sub(r"(?<=\w) ?:-\s*$", ":", text)
        if not _is_ornament(text.strip()):
            text = _MARGIN.sub(lambda margin: re.sub(r"\S", " ", margin[0]), text)
        text = text.rstrip()
        indent = len(text.expandtabs(4)) - len(text.expandtabs(4).lstrip())
        text = re.sub(r"^(?=#\d|\d+#)#?(\d{1,2})#?\s", r"\1. ", text.lstrip())
        if marker := TYPED_MARKER.match(text) or _CLAUSE.match(text):
            text = marker[0].expandtabs(4) + text[marker.end() :]
        sides = _BOX_SIDES.fullmatch(text)
        inside = (sides["inside"] or sides["within"] or "") if sides else text
        if _is_ornament(text):
            if blanks or rule_above or not lines or not _underline(lines, text):
                blanks += 1
                is_after_rule = True
            if len(set(text) - set(" +|:")) > 2:
                document.remarks.leave_out(Omission.DECORATION, number)
            rule_above = text
        elif not inside.strip():
            blanks += 1
            rule_above = rule_above if sides else ""
        else:
            line = _Typed(number, inside.strip(), indent, blanks)
            if sides and _BAR.search(inside):
                line.text = _BAR.sub("\t", inside).strip(" ")
            elif lines and "\t" in lines[-1].text and text.endswith("|") and _BAR.search(text[:-1]):  # it has a label
                line.text = _BAR.sub("\t", text[:-1]).strip(" ")
            elif (deeper := _DEEPER_BULLET.match(text)) and not blanks and lines[-1].text[0] == text[0] != text[-1]:
                line.text, line.indent = f"{text[0]} {text[deeper.end() :]}", indent + 2 * len(deeper["more"])
            elif (heading := _ASCIIDOC_HEADING.fullmatch(text)) and blanks and _is_short(text):
                line.text, line.size = (
                    heading["words"],
                    {"=": _TITLE, "==": _BOXED}.get(heading["signs"], _DOUBLY_UNDERLINED),
                )
            elif flourish := _FLOURISH.fullmatch(line.text) or (
                _is_short(line.text) and _OPEN_FLOURISH.fullmatch(line.text)
            ):
                line.text, line.size = flourish["words"], _DOUBLY_UNDERLINED if "=" in text else _UNDERLINED
            elif (
                (rule_above or (is_after_rule and text.endswith(":")))
                and blanks
                and _is_short(line.text)
                and not _BAR.search(text)
            ):
                line.size = _UNDERLINED if len(text.split()) <= 8 or text.endswith(":") else _BODY
            lines.append(line)
            blanks, rule_above, is_after_rule = 0, "", False
    return lines


def _with_run_in_headings_apart(lines: list[_Typed]) -> list[_Typed]:
    """As in "SETUP...Deal five cards", if several paragraphs open so."""
    matches = [_RUN_IN_HEADING.fullmatch(line.text) if line.blanks_before else None for line in lines]
    headings = [found if found and found["name"].replace(" and ", " ").isupper() else None for found in matches]
    if len({found["name"] for found in headings if found and len(found["name"]) > 3}) < _FEWEST_RUN_IN_HEADINGS:
        return lines
    apart = []
    for line, found in zip(lines, headings, strict=True):
        if found and _is_bare(line) and not re.fullmatch("[IVX]+", found["name"]):
            apart.append(replace(line, text=found["name"].strip(), size=_UNDERLINED))
            line.text, line.blanks_before = found["text"], 0
        apart.append(line)
    return apart


def _with_labels_as_headings(lines: list[_Typed]) -> list[_Typed]:
    """Where a few labels have a line of their own and most run into their text, all head sections alike."""
    openings = [line for line in lines if line.blanks_before and not line.indent and _is_bare(line)]
    alone = {line.number for line in openings if _LABEL.fullmatch(f"{line.text} ")}
    labels = {line.number: line.text.partition(":")[0] for line in openings if _LABELLED_SENTENCE.match(line.text)}
    run_in = {number: label for number, label in labels.items() if not ASIDE.match(label)}
    are_within = any(above.number in alone and line.number in run_in for above, line in pairwise(lines))
    if not 0 < 2 * len(alone) <= len(set(run_in.values())) or are_within:
        return lines
    apart = []
    for line in lines:
        if line.number in run_in:
            name, _, text = line.text.partition(": ")
            apart.append(replace(line, text=f"{name}:"))
            line.text, line.blanks_before = text, 0
        apart.append(line)
    return apart


def _enlarge_centered(lines: list[_Typed]) -> None:
    """A short line far to the right of its neighbours is a heading; the first line, the title."""
    margin = min((line.indent for line in lines), default=0)
    for index, line in enumerate(lines[:-1]):
        words = re.sub(r"(?<=[\w)])\.$", "", line.text)
        if line.indent < margin + _CENTERED or words[0].islower() or len(words) > 60 or not _is_short(words):
            continue
        above, below = lines[index - 1], lines[index + 1]
        is_apart = line.blanks_before or (_STOP.search(above.text) and "  " not in above.text)
        if not index:
            line.text, line.size = words, _TITLE
        elif is_apart and _is_bare(line) and line.indent >= max(above.indent, below.indent) + _CENTERED:
            line.text, line.size = words, _UNDERLINED


def _embolden_stressed(lines: list[_Typed]) -> None:
    """Such as "[Setup]" or "*Setup*", if the same sign is used again."""
    stressed = [(line, found) for line in lines if line.blanks_before and (found := _STRESSED.fullmatch(line.text))]
    counts = Counter(found["sign"] for _, found in stressed)
    for line, found in stressed:
        if counts[found["sign"]] > 1:
            line.text, line.is_bold = found["words"], True


def _is_ornament(text: str) -> bool:
    return len(text) > 2 and bool(_RULE.fullmatch(text.expandtabs()))


def _is_short(text: str) -> bool:
    """Enough for a heading."""
    return len(text) < 100 and not re.search(r"[.,;]$|\t|\S {3,}\S|: [^A-Z]|^[-*•] ", text)


def _underline(lines: list[_Typed], rule: str) -> bool:
    """Whether the rule belongs to the last line, as to a heading or to a table's row."""
    line = lines[-1]
    if _BAR.search(line.text) or _GAP.search(_without_marker(line.text)) or re.search(r"--  +--|[-=─][+┬][-=─]", rule):
        line.is_over_a_rule = bool(line.blanks_before)
        return True
    is_as_long = abs(len(rule) - len(line.text)) <= 2 and not line.text.startswith(("- ", "* ", "• "))
    if not (is_as_long or (line.blanks_before and _is_short(line.text))):
        return False
    is_boxed = line.size > _BODY
    line.size = (_DOUBLY_UNDERLINED if rule[1] in "=═#*" else _UNDERLINED) + is_boxed * (_BOXED - _DOUBLY_UNDERLINED)
    line.blanks_before = max(line.blanks_before, 1)
    return True


# Columns.


def _runs(lines: list[_Typed]) -> Iterator[list[_Typed]]:
    """Of neighbours that may be the rows of one table."""
    run: list[_Typed] = []
    for line in lines:
        has_gap = bool(re.search(r"(?:[^\s.!?]  |\S   |\S ?\t|\S \| )", _without_marker(line.text)))
        carries_on = bool(run) and line.indent > run[0].indent + 4
        if run and (line.blanks_before or not (has_gap or carries_on)):
            yield run
            run = []
        if has_gap or (run and carries_on):
            run.append(line)
    if run:
        yield run


def _divide_columns(run: list[_Typed]) -> None:
    """Put a tab between cells."""
    if any("\t" in line.text for line in run):
        for line in run:
            if len(run) > 1 and not TYPED_MARKER.match(line.text):
                line.text = re.sub(r"(?<=[^\s.!?]) {3,}(?=\S)", "\t", line.text)
        return
    if len(run) > 1 and all(_BAR.search(line.text) for line in run):
        for line in run:
            line.text = _BAR.sub("\t", line.text)
        return
    rows = [" " * line.indent + line.text for line in run]
    ink = "".join("#" if any(row[at : at + 1].strip() for row in rows) else " " for at in range(max(map(len, rows))))
    columns = [found.span() for found in re.finditer(r"#+(?: #+)*", ink)]
    is_list = all(TYPED_MARKER.fullmatch(f"{row[slice(*columns[0])].strip()} ") for row in rows)
    if len(run) > 1 and len(columns) > 1 + is_list:
        above, cells_above = run[0], [""] * len(columns)
        for line, row in zip(run, rows, strict=True):
            cells = [row[start:end].strip() for start, end in columns]
            if line is not run[0] and not cells[0]:  # the row above runs on
                cells = [" ".join(pair).strip() for pair in zip(cells_above, cells, strict=True)]
                line.text = ""
            else:
                above = line
            above.text, above.indent, cells_above = "\t".join(cells), columns[0][0], cells


# Outlines, in which each line is a point and its indent says what it belongs to.


def _is_outline(lines: list[_Typed]) -> bool:
    """Text that is wrapped also steps in, but after a long line."""
    steps = [above for above, line in pairwise(lines) if 0 < above.indent < line.indent - 1 and _may_join(above, line)]
    branches = sum(len(line.text) < _SHORTEST_WRAPPED * 1.5 and not TYPED_MARKER.match(line.text) for line in steps)
    return branches >= max(_FEWEST_BRANCHES, len(steps) / 2, len(lines) / 20)


def _as_outline(lines: list[_Typed]) -> list[_Typed]:
    """A short line at the margin heads the indented ones under it, which are the items of a list."""
    margin = min(line.indent for line in lines)
    for line, below in pairwise(lines):
        if line.indent == margin < below.indent and _is_short(line.text) and not TYPED_MARKER.match(line.text):
            line.size = max(line.size, _UNDERLINED)
    for line in lines:
        if line.indent > margin and _is_bare(line):
            line.text = f"• {line.text}"
    return lines


def _with_indented_lists(lines: list[_Typed]) -> list[_Typed]:
    """Lines are a list if they are indented under a sentence that is indented itself, or several under a colon."""
    margin = min((line.indent for line in lines), default=0)
    for index, lead in enumerate(lines):
        is_inner = lead.indent > margin and _is_bare(lead)
        if lead.size == _BODY and (lead.text.endswith(":") or (is_inner and _STOP.search(lead.text))):
            end = next((at for at in range(index + 1, len(lines)) if lines[at].indent < lead.indent + 2), len(lines))
            points = [line for line in lines[index + 1 : end] if _is_bare(line)]
            if len(points) >= (1 if is_inner else 2) and points[0] is lines[index + 1]:
                for line in points:
                    line.text = f"• {line.text}"
    return lines


def _is_bare(line: _Typed) -> bool:
    return line.size == _BODY and not line.is_bold and "\t" not in line.text and _without_marker(line.text) == line.text


# Wrapped lines.


def _unwrapped(lines: list[_Typed]) -> list[_Typed]:
    width = _wrapping_width(lines)
    joined = [replace(line) for line in lines[:1]]
    numbers = {int(found[0]) for line in lines if (found := re.match(r"\d{1,2}(?=[.)])", line.text))}
    narrow = _narrowly_wrapped(lines) if width else set()
    for above, line in pairwise(lines):
        # A sentence that ends in a figure may be wrapped just before it.
        figure = re.match(r"\d{1,2}(?=\. )", line.text)
        is_no_step = figure and int(figure[0]) > 1 and numbers.isdisjoint({int(figure[0]) - 1, int(figure[0]) + 1})
        ends_sentence = is_no_step and not line.blanks_before and not _STOP.search(above.text)
        if line.number in narrow or _carries_on(above, line, width) or (ends_sentence and above.end > width * 0.8 > 0):
            is_divided = re.search(r"\w-$", above.text) or (is_wide(above.text[-1]) and is_wide(line.text[0]))
            joined[-1].text += line.text if is_divided else f" {line.text}"
        else:
            joined.append(replace(line))
    return joined


def _narrowly_wrapped(lines: list[_Typed]) -> set[int]:
    """The numbers of those that carry on a sentence, from its capital to its stop, in lines of about one length."""
    found: set[int] = set()
    sentence = lines[:1]
    for above, line in pairwise(lines):
        goes_on = _may_join(above, line) and line.text[0].islower() and not _STOP.search(above.text)
        sentence = [*sentence, line] if goes_on else [line]
        lengths = [len(one.text) for one in sentence]
        is_even = goes_on and min(lengths[:-1]) > max(20, 0.7 * max(lengths))
        if is_even and sentence[0].text[0].isupper() and _STOP.search(line.text):
            found.update(one.number for one in sentence[1:])
    return found


def _wrapping_width(lines: list[_Typed]) -> float:
    """0 unless the typist broke lines at a margin."""
    long = [
        (above, line) for above, line in pairwise(lines) if above.end > _SHORTEST_WRAPPED and _may_join(above, line)
    ]
    ends = [above.end for above, line in long if not _STOP.search(above.text) and line.text[0].islower()]
    if len(ends) <= len(long) / 4 or median(ends) > _LONGEST_WRAPPED:
        return 0
    overlong = sum(line.end > median(ends) * 1.5 for line in lines if "\t" not in line.text)
    return median(ends) if overlong <= len(ends) / 4 else 0


def _may_join(above: _Typed, line: _Typed) -> bool:
    return not (line.blanks_before or above.size != _BODY or above.is_bold or "\t" in above.text) and _is_bare(line)


def _carries_on(above: _Typed, line: _Typed, width: float) -> bool:
    if not _may_join(above, line):
        return False
    has_stop = _STOP.search(above.text)
    is_long = above.end > (width * 0.6 or _SHORTEST_WRAPPED * 1.5)
    hangs = line.indent > above.indent and (above.end > _SHORTEST_WRAPPED or not _is_bare(above))
    pauses = above.text.endswith(",") and above.end > _SHORTEST_WRAPPED
    opens_small = line.text[0].islower() or (line.text[0].isdigit() and above.end > width * 0.8 > 0)
    if not has_stop and opens_small and (is_long or hangs or pauses):
        return True
    is_mid_item = bool(width) and hangs and not has_stop and not _is_bare(above)
    if is_long and (_UNFINISHED.search(above.text) or is_mid_item) and not _LABEL.match(line.text):
        return True
    is_full = bool(width) and width < above.end + 1 + len(line.text.split()[0]) and above.end < width * 1.3
    starts_anew = has_stop and (_LABEL.match(line.text) or line.indent < above.indent)
    return is_full and not starts_anew and not above.text.isupper() and not (has_stop and line.text.isupper())
