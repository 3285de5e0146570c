"""Choose a document's title, and give its headings their levels."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise, permutations
from math import inf

from aids.importers.documents.content import (
    TITLE_LEVEL,
    Block,
    Document,
    Heading,
    Line,
    Picture,
    Prose,
    Words,
    cut,
    in_bold,
    letters,
    text_of,
    without_bold,
)
from aids.importers.documents.lists import (
    is_unpunctuated,
    with_marker_in_words,
)
from aids.importers.documents.looks import (
    BOLD,
    CAPITALS,
    CENTERED,
    COLON,
    FEWEST_IN_A_LIST,
    HEADING_SIGN,
    LARGER,
    LONGEST_HEADING,
    MARKED_BOLD,
    MOST_LEVELS,
    PLAIN,
    SECTION_NUMBER,
    HeadingLook,
    Page,
    count_of,
    heading_looks,
)

FIRST_FOUND_LEVEL = 10
"""Under any that a file states."""
OPENING = 5
"""How many lines may stand before the title."""

_USUAL_SECTION = re.compile(
    r"(?i)\W*(?:initial )?(?:(?:the )?game )?(?:set[ -]?up|overview|intro\w*|components|contents|materials|obje\w+"
    r"|(?:\w+ )?goals?|aim|play|movement|scoring|turns?|basics|story)(?: of the game)?\W*"
)
ASIDE = re.compile(r"(?i)(?:note|examples?|nb|important|warning|attention|achtung|hinweis|nota|remarque)\W*$|\([^)]*$")
_PLAYER_COUNT = re.compile(r"(?:\w+ )?\d ?(?:[-–aà]|to|bis) ?\d+ \w+")
_DATE = re.compile(r"(?:\w+ \d\d?,|\d\d?\.? \w+) \d{4}")
_RULES_OF = re.compile(r"(?i)\b(?:rules|rulebook|game|reference|summary|aid|sheet)\b")


def _may_be_title(text: str) -> bool:
    """A name may be a year, as "1830" is; a date, an author, a count of players or a stock number is none."""
    is_other_fact = _DATE.fullmatch(text) or _PLAYER_COUNT.match(text) or re.match(r"(?:An? (?:\w+ ){1,3})?by ", text)
    return len(text) <= LONGEST_HEADING and bool(re.search(r"[^\W\d_]{2}|^\w{2,6}$", text)) and not is_other_fact


def _title_position(page: Page, looks: dict[int, HeadingLook], document: Document) -> int | None:
    opening = list(page.lines)[:OPENING]
    titles = [index for index, line in page.lines.items() if line.heading_level == TITLE_LEVEL]
    heads_sections = len(titles) > FEWEST_IN_A_LIST  # then that style shows the title only on the first line
    stated = [index for index in (opening[:1] if heads_sections else opening) if index in titles]
    if stated or any(isinstance(block, Heading) for block in page.blocks) or len(page.lines) < 2:
        return next(iter(stated), None)
    texts = {index: text_of(page.lines[index]) for index in opening}
    sizes = {index: page.lines[index].size for index, text in texts.items() if _may_be_title(text)}
    largest = max(sizes, key=sizes.__getitem__, default=None)
    later = [line for index, line in page.lines.items() if index not in opening and len(text_of(line)) > 2]
    rest = [line.size for line in later if text_of(line) != texts[opening[0]]]  # a title may open each part
    if largest is not None and sizes[largest] > max([page.size * LARGER, *rest]):
        alike = [index for index in sizes if sizes[index] == sizes[largest]]
        is_label = texts[largest].endswith(":") and not _RULES_OF.search(texts[largest], 1)
        if alike[-1] - largest < len(alike) and not (is_label or _USUAL_SECTION.fullmatch(texts[largest])):
            return largest
    second, greatest = sorted(page.lines, key=lambda index: page.lines[index].size)[-2:]
    name = page.lines[greatest]
    stands_alone = name.size > 1.25 * page.lines[second].size and is_unpunctuated(name)
    if stands_alone and OPENING <= greatest < len(page.blocks) / 3 and _may_be_title(text_of(name)):
        return greatest  # over the middle column, say
    first = opening[0]
    line, text = page.lines[first], text_of(page.lines[first])
    if (
        line.marker
        or not _may_be_title(text)
        or _USUAL_SECTION.fullmatch(text)
        or SECTION_NUMBER.match(text)
        or len(text.split()) > 10
        or re.search(r"[.,;-]$|:.*:", text)
        or (text.endswith(":") and not (line.is_centered and _RULES_OF.search(text, 1)))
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
    is_alone_in_the_middle = line.is_centered and not any(page.lines[one].is_centered for one in looks if one > OPENING)
    runs_on = first + 1 in page.lines and not page.lines[first + 1].room_before and (not look or look.manner == PLAIN)
    if runs_on and is_unlike_the_rest and not is_named and re.fullmatch(r"\w+( [a-z]+){2,}", text):
        document.remarks.doubt("this is taken for the title, but may be the first rule", line.at)
    heads_nothing = first + 1 in looks and (look is None or looks[first + 1] <= look)
    heads_facts = first + 1 in page.lines and re.match(
        r"(?i)by |players:|.*\d\s?(?:-|–|to)\s?\d players", text_of(page.lines[first + 1])
    )
    is_title = is_unlike_the_rest or is_alone_in_the_middle or heads_nothing or is_named
    return first if is_title or (heads_facts and look == HeadingLook(0, 1, PLAIN)) else None


def _is_copy(line: Line, title: Line) -> bool:
    return bool(line.size) and (line.size, text_of(line)) == (title.size, text_of(title))


def _subtitles(page: Page, looks: dict[int, HeadingLook], title: int) -> list[int]:
    """Lines round the title that look like no later heading, such as an author's name or a date."""
    opening = range(title + 1, title + OPENING)
    later = {look for index, look in looks.items() if index >= opening.stop}
    is_at_top = title in list(page.lines)[:OPENING]
    found = [index for index in looks if is_at_top and index < title]
    for index in opening:
        line, below = page.lines.get(index), page.lines.get(index + 1)
        if line is None:
            continue
        if not is_unpunctuated(line) or line.marker or _USUAL_SECTION.fullmatch(text_of(line)):
            break
        is_unique = list(looks.values()).count(looks.get(index, HeadingLook(0, 0, 0))) == 1 and bool(later)
        is_on_cover = line.is_centered and (looks.get(index) not in later or below is None or below.is_centered)
        is_over_its_like = (
            below and looks.get(index + 1) == looks.get(index) and below.words[0].style != line.words[0].style
        )
        is_alone_in_the_middle = line.is_centered and sum(page.lines[one].is_centered for one in looks) == 1
        is_small = text_of(line).islower() and not page.has_small_headings
        is_second = index == title + 1 and (is_small or is_over_its_like or is_alone_in_the_middle)
        if index in looks and (is_unique or is_on_cover or is_second):
            found.append(index)
    return found


def _ranks(page: Page, looks: dict[int, HeadingLook]) -> list[HeadingLook]:
    """From the top. Of two kinds of type in one size, the higher is seen straight over the other, or less indented."""
    ranks = sorted(set(looks.values()))
    firsts = {look: index for index, look in sorted(looks.items(), reverse=True)}
    pairs = Counter((look, looks[index + 1]) for index, look in looks.items() if index + 1 in looks)
    indents = {look: [page.lines[index].indent for index in looks if looks[index] == look] for look in ranks}
    for upper, lower in permutations(ranks, 2):
        are_repeated = min(len(indents[upper]), len(indents[lower])) > 1
        if are_repeated and lower.manner > CENTERED and max(indents[upper]) + 1 < min(indents[lower]):
            pairs[upper, lower] += 2  # as sure as if it were seen over it twice
    for (upper, lower), count in pairs.items():
        are_peers = upper[:2] == lower[:2] and upper.manner <= BOLD
        is_used_again = upper.manner >= MARKED_BOLD and list(looks.values()).count(upper) > 1
        is_sure = (count > 1 or is_used_again or firsts[upper] < firsts[lower]) and not pairs[lower, upper]
        if are_peers and is_sure and ranks.index(upper) > ranks.index(lower):
            ranks.remove(upper)
            ranks.insert(ranks.index(lower), upper)
    return ranks


def _levels(page: Page, looks: dict[int, HeadingLook]) -> dict[int, float]:
    stated = {
        index: line
        for index, line in page.lines.items()
        if line.heading_level is not None and len(text_of(line)) <= LONGEST_HEADING
        if not (text_of(line).endswith(".") and len(text_of(line).split()) > 8)
    }
    levels: dict[int, float] = {index: max(line.heading_level or 0, 1) for index, line in stated.items()}
    ranks = _ranks(page, looks)
    in_capitals = [index for index, look in looks.items() if look.manner == CAPITALS]
    if len(ranks) == 2 and len(in_capitals) == 1 and in_capitals[0] - 1 not in looks:  # one alone makes no lower level
        looks = looks | {in_capitals[0]: ranks[0]}
    for index, look in looks.items():
        no_larger = [levels[other] for other, line in stated.items() if page.size < line.size <= -look.smallness + 0.5]
        levels[index] = min(no_larger, default=FIRST_FOUND_LEVEL + ranks.index(look))
        if no_larger and all(line.size * LARGER < -look.smallness for line in stated.values()):
            levels[index] = max(levels[index] - 1, 1)
    doubled = [
        index
        for index in sorted(looks)
        if levels.get(index + 1) == levels[index] != levels.get(index - 1) and index + 2 < len(page.blocks)
    ]
    for index in doubled:  # one that stands straight over its like heads those that follow; but once only, not all
        is_inner_label = looks[index].manner == COLON and levels[index] > min(levels.values())
        if len(doubled) > 1 or looks[index].manner == PLAIN or is_inner_label:
            levels[index] -= 0.5
        else:
            levels[index + 1] += 0.5
    return levels


def _within_series(page: Page, levels: dict[int, float]) -> dict[int, float]:
    """Between "3.1" and "3.2", a heading with no number is the lower, unless the series itself opens under its like."""
    counts = {index: count for index in sorted(levels) if (count := count_of(page.lines[index]))}
    others = [index for index in levels if index not in counts]
    lowered: dict[int, float] = {}
    for level in sorted(set(levels.values())):
        series = [index for index in counts if levels[index] == level]
        opening_levels = {levels[index] for index in others if series and index < series[0]}
        for before, after in pairwise(series):
            if counts[after] == (counts[before][0], counts[before][1] + 1):
                between = [index for index in others if before < index < after and levels[index] not in opening_levels]
                lowered |= {index: level + 0.25 for index in between if levels[index] < level}
    return lowered


def _without_lone_top(levels: dict[int, float]) -> dict[int, float]:
    """One heading that alone outranks the sections before it would take in all those after it, so it joins them."""
    ranked = sorted(levels, key=levels.__getitem__)
    if len(ranked) < FEWEST_IN_A_LIST or levels[ranked[0]] == levels[ranked[1]] or ranked[0] == min(levels):
        return levels
    return _without_lone_top(levels | {ranked[0]: levels[ranked[1]]})


def _lead_ins(looks: dict[int, HeadingLook], levels: dict[int, float]) -> list[int]:
    """Among other headings, a line with a colon that has no fellow in its section only leads in to what follows.

    Not so where section after section is divided by such lines.
    """
    runs = groupby(sorted(levels), lambda index: index in looks and looks[index].manner == COLON)
    colons = [list(run) for has_colon, run in runs if has_colon]
    alone = [run[0] for run in colons if len(run) == 1]
    are_a_level = len(colons) - len(alone) >= max(len(alone), FEWEST_IN_A_LIST)
    return alone if len(levels) - sum(map(len, colons)) >= FEWEST_IN_A_LIST and not are_a_level else []


def _asides(page: Page, looks: dict[int, HeadingLook], levels: dict[int, float]) -> Iterator[int]:
    """Such as "Note" or an opening count of players. As a heading it would take all the text that follows."""
    counts, top = Counter(looks.values()), min(levels.values(), default=0)
    for index, look in looks.items():
        text = text_of(page.lines[index])
        is_like_sections = levels[index] == top and counts[look] >= FEWEST_IN_A_LIST
        if (ASIDE.match(text) and not is_like_sections) or (index == 0 and _PLAYER_COUNT.fullmatch(text)):
            yield index


def _empty_headings(page: Page, levels: dict[int, float]) -> Iterator[int]:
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


def with_headings(blocks: list[Block], document: Document) -> list[Block]:
    page = Page(blocks)
    looks = heading_looks(page)
    title = _title_position(page, looks, document)
    if title is not None:
        looks.pop(title, None)
        for index in _subtitles(page, looks, title):
            del looks[index]
        looks = {index: look for index, look in looks.items() if not _is_copy(page.lines[index], page.lines[title])}
    levels = _levels(page, looks)
    levels = {index: level for index, level in levels.items() if index != title}
    if all(index in looks for index in levels):
        levels = _without_lone_top(levels | _within_series(page, levels))
    unfit = {one for one in _lead_ins(looks, levels) if not _USUAL_SECTION.fullmatch(text_of(page.lines[one]))}
    unfit |= set(_asides(page, looks, levels))
    unfit |= set(_empty_headings(page, {index: level for index, level in levels.items() if index not in unfit}))
    found = list(blocks)
    for index in unfit:  # it still stands out, as a line in bold
        line = page.lines[index]
        if line.heading_level is not None or not (line.marker or looks[index].manner == PLAIN):
            found[index] = Prose(in_bold(with_marker_in_words(line)), at=line.at)
        del levels[index]
    above: list[float] = []
    for index, level in sorted(levels.items()):
        above = [*(other for other in above if other < level), level]
        line = page.lines[index]
        stated_level = level if level < FIRST_FOUND_LEVEL - 1 else FIRST_FOUND_LEVEL + min(len(above), MOST_LEVELS)
        found[index] = Heading(int(stated_level), _heading_words(line), line.at)
    if title is not None:
        found[title] = Heading(TITLE_LEVEL, _heading_words(page.lines[title]), page.lines[title].at)
    return found


def _heading_words(line: Line) -> Words:
    sign = HEADING_SIGN.match(letters(line.words))
    return without_bold(with_marker_in_words(line._replace(words=cut(line.words, sign.end() if sign else 0))))
